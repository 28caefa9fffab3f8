//! Cells, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use arcade_engine::{Spot, listed};

/// A [`Spot`] that is known to lie in a 9x9 grid.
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
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spot().fmt(f)
    }
}

/// A set of cells. It prints as a sentence has them: `r1c1, r1c2 and r1c3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u128);

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << 81) - 1);

    /// The first `side` cells of the first `side` rows.
    pub(crate) const fn square(side: u32) -> Self {
        let first_column = ((1 << (9 * side)) - 1) / 0x1ff;
        Self(first_column * ((1 << side) - 1))
    }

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

    /// The other cells that touch one of these along a side.
    pub(crate) fn neighbours(self) -> Self {
        const FIRST_COLUMN: u128 = Cells::ALL.0 / 0x1ff;
        let sideways = (self.0 << 1 & !FIRST_COLUMN) | (self.0 & !FIRST_COLUMN) >> 1;
        (Self(sideways | self.0 << 9 | self.0 >> 9) & Self::ALL) - self
    }

    /// Whether the cells form one piece.
    pub(crate) fn is_connected(self) -> bool {
        let mut reached = Self::from_iter(self.first());
        loop {
            let next = reached.neighbours() & self;
            if next.is_empty() {
                return reached == self;
            }
            reached = reached | next;
        }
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
