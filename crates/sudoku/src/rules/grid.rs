//! Digits written in cells, right or wrong.

use std::fmt;
use std::ops::{Index, IndexMut};

use arcade_engine::Spot;

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::kind::Size;

/// A digit or a blank in each cell. It prints as one line along the rows, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    /// The digits by [`Cell::index`]. A small grid has none outside its size.
    digits: [Option<Digit>; 81],
    size: Size,
}

impl Grid {
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digit in a cell. A spot outside the grid is empty.
    pub fn digit(&self, spot: Spot) -> Option<Digit> {
        self[Cell::at(spot)?]
    }

    pub(crate) const fn blank(size: Size) -> Self {
        Self { digits: [None; 81], size }
    }

    /// Reads exactly 81 digits and dots. A 0 is a blank too.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let symbols: &[u8; 81] = line.as_bytes().try_into().ok()?;
        let is_plain = symbols.iter().all(|symbol| matches!(symbol, b'.' | b'0'..=b'9'));
        is_plain.then(|| symbols.map(|symbol| Digit::new(symbol.wrapping_sub(b'0'))).into())
    }

    /// Reads a digit or a dot for each cell of a grid of some size. A 0 is a blank too.
    pub(crate) fn from_line_of(size: Size, line: &str) -> Option<Self> {
        if line.len() != size.area() {
            return None;
        }
        let mut grid = Self::blank(size);
        for (cell, symbol) in size.cells().iter().zip(line.chars()) {
            if !matches!(symbol, '.' | '0') {
                grid[cell] = Some(Digit::from_char(symbol).filter(|&d| size.digits().contains(d))?);
            }
        }
        Some(grid)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub(crate) fn blanks(&self) -> Cells {
        self.size.cells() & Cell::all().filter(|&cell| self[cell].is_none()).collect::<Cells>()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.size.cells().iter().all(|cell| self[cell].is_some())
    }

    /// Whether `other` has every digit of this grid in the same place.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.entries().all(|(cell, digit)| other[cell] == Some(digit))
    }

    pub(crate) fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// What the digits in some cells add up to.
    pub(crate) fn sum(&self, cells: Cells) -> usize {
        cells.iter().filter_map(|cell| self[cell]).map(|digit| usize::from(digit.get())).sum()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell.index()]
    }
}

impl From<[Option<Digit>; 81]> for Grid {
    fn from(digits: [Option<Digit>; 81]) -> Self {
        Self { digits, size: Size::Nine }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut symbols = self.digits.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        let side = self.size.side();
        for row in 1..side {
            symbols.copy_within(row * 9..row * 9 + side, row * side);
        }
        f.pad(str::from_utf8(&symbols[..self.size.area()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
