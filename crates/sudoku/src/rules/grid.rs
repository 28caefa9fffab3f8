//! Digits written in cells, right or wrong.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};

/// A digit or a blank in each cell. It prints as one line along the rows, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub(crate) const EMPTY: Self = Self([None; 81]);

    /// Reads exactly 81 digits and dots. A 0 is a blank too.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let symbols: &[u8; 81] = line.as_bytes().try_into().ok()?;
        let is_plain = symbols.iter().all(|symbol| matches!(symbol, b'.' | b'0'..=b'9'));
        is_plain.then(|| Self(symbols.map(|symbol| Digit::new(symbol.wrapping_sub(b'0')))))
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub(crate) fn blanks(&self) -> Cells {
        Cell::all().filter(|&cell| self[cell].is_none()).collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// Whether `other` has every digit of this grid in the same place.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.entries().all(|(cell, digit)| other[cell] == Some(digit))
    }

    /// The digits in a cell's row, column and box, apart from its own.
    pub(crate) fn seen_from(&self, cell: Cell) -> Digits {
        cell.peers().iter().filter_map(|peer| self[peer]).collect()
    }

    /// A peer that holds the same digit.
    pub(crate) fn clash(&self, cell: Cell) -> Option<Cell> {
        let digit = self[cell]?;
        cell.peers().iter().find(|&peer| self[peer] == Some(digit))
    }

    /// A cell's clash in words, such as `r1c1 and r1c5 both hold 7 in row 1`.
    pub(crate) fn describe_clash(&self, cell: Cell) -> Option<String> {
        let pair = Cells::from(cell) | self.clash(cell)?;
        Some(format!("{pair} both hold {} in {}", self[cell]?, pair.common_houses().last()?))
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl From<[Option<Digit>; 81]> for Grid {
    fn from(digits: [Option<Digit>; 81]) -> Self {
        Self(digits)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbols = self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        f.pad(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
