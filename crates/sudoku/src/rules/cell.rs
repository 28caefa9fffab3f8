//! The shape of the grid: cells, sets of cells, and the houses that they lie in.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use arcade_engine::{Spot, listed};

/// A [`Spot`] that is known to lie in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) fn at(spot: Spot) -> Option<Self> {
        (spot.row < 9 && spot.column < 9).then(|| Self((spot.row * 9 + spot.column) as u8))
    }

    /// Every cell, along the rows.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn spot(self) -> Spot {
        Spot::new(self.index() / 9, self.index() % 9)
    }

    /// The cell's box, row and column, in that order.
    pub(crate) const fn houses(self) -> [House; 3] {
        let row = self.0 / 9;
        let column = self.0 % 9;
        [House(row / 3 * 3 + column / 3), House(9 + row), House(18 + column)]
    }

    pub(crate) fn house(self, shape: Shape) -> House {
        self.houses()[shape as usize]
    }

    /// The twenty other cells of a cell's houses: those that it *sees*.
    pub(crate) fn peers(self) -> Cells {
        PEERS[self.index()]
    }

    /// The line that two cells lie on, or else their box.
    pub(crate) fn house_with(self, other: Self) -> Option<House> {
        (Cells::from(self) | other).common_houses().last()
    }

    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spot().fmt(f)
    }
}

/// A set of cells. It prints as a sentence has them: `r1c1, r1c2 and r1c3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells(u128);

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << 81) - 1);

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(first)
        })
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cell, if there is exactly one.
    pub(crate) fn only(self) -> Option<Cell> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// The cells that see every one of these.
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The houses that hold every one of these.
    pub(crate) fn common_houses(self) -> impl Iterator<Item = House> {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.is_within(house.cells()))
    }

    /// The houses through which these cells see the others: a line where there is one.
    pub(crate) fn houses_shared_with(self, others: Self) -> Self {
        let shared = |cell: Cell| {
            (others & cell.peers()).iter().filter_map(move |other| cell.house_with(other))
        };
        self.iter().flat_map(shared).collect()
    }

    pub(crate) fn spots(self) -> Vec<Spot> {
        self.iter().map(Cell::spot).collect()
    }

    /// The cells in few words: `r1c1 and r1c2`, or `r1c1 and 2 more`.
    pub(crate) fn in_brief(self) -> String {
        match self.first() {
            Some(first) if self.len() > 2 => format!("{first} and {} more", self.len() - 1),
            _ => self.to_string(),
        }
    }

    pub(crate) fn listed(self, conjunction: &str) -> String {
        listed(self.iter(), conjunction)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl From<House> for Cells {
    fn from(house: House) -> Self {
        house.cells()
    }
}

impl<T: Into<Self>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for Cells {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.listed("and"))
    }
}

/// The three kinds of house. Rows and columns are also called lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Box,
    Row,
    Column,
}

impl Shape {
    pub(crate) fn houses(self) -> impl Iterator<Item = House> + Clone {
        let first = self as u8 * 9;
        (first..first + 9).map(House)
    }

    pub(crate) fn name(self) -> &'static str {
        ["box", "row", "column"][self as usize]
    }
}

/// Nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct House(u8);

impl House {
    /// Every house. Boxes come first, because people look there first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub(crate) fn lines() -> impl Iterator<Item = Self> + Clone {
        (9..27).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn shape(self) -> Shape {
        [Shape::Box, Shape::Row, Shape::Column][self.index() / 9]
    }

    /// The house's number among those of its shape, from 1.
    pub(crate) fn number(self) -> usize {
        self.index() % 9 + 1
    }

    pub(crate) fn cells(self) -> Cells {
        HOUSES[self.index()]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The board numbers its rows and columns but not its boxes, so those go by position.
        const BOXES: [[&str; 3]; 3] = [
            ["top-left", "top-middle", "top-right"],
            ["middle-left", "centre", "middle-right"],
            ["bottom-left", "bottom-middle", "bottom-right"],
        ];
        match self.shape() {
            Shape::Box => write!(f, "the {} box", BOXES.as_flattened()[self.index()]),
            line => write!(f, "{} {}", line.name(), self.number()),
        }
    }
}

static HOUSES: [Cells; 27] = {
    let mut houses = [Cells::NONE; 27];
    let mut index = 0;
    while index < 81 {
        let [block, row, column] = Cell(index).houses();
        houses[block.0 as usize].0 |= 1 << index;
        houses[row.0 as usize].0 |= 1 << index;
        houses[column.0 as usize].0 |= 1 << index;
        index += 1;
    }
    houses
};

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut index = 0;
    while index < 81 {
        let [House(block), House(row), House(column)] = Cell(index).houses();
        let lines = HOUSES[row as usize].0 | HOUSES[column as usize].0;
        peers[index as usize].0 = (HOUSES[block as usize].0 | lines) & !(1 << index);
        index += 1;
    }
    peers
};
