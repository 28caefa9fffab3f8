//! The kinds of Sudoku: a variant in a size.

use std::fmt;

use arcade_engine::Spot;

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digits;

/// How many cells a row has, and so how many digits there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    Four = 4,
    Six = 6,
    #[default]
    Nine = 9,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    pub fn of_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The size of a grid that has so many cells.
    pub fn of_area(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == cells)
    }

    pub const fn side(self) -> usize {
        self as usize
    }

    /// How many cells the grid has.
    pub fn area(self) -> usize {
        self.side() * self.side()
    }

    /// The digits from 1 to the side.
    pub fn digits(self) -> Digits {
        Digits::up_to(self.side())
    }

    /// Every cell, along the rows.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.cells().iter().map(Cell::spot)
    }

    /// How many rows a box has.
    pub fn box_height(self) -> usize {
        self.side().isqrt()
    }

    /// How many columns a box has.
    pub fn box_width(self) -> usize {
        self.side() / self.box_height()
    }

    /// The cells of the grid. A small one lies in the top left of a 9x9.
    pub(crate) fn cells(self) -> Cells {
        match self {
            Self::Four => const { Cells::square(4) },
            Self::Six => const { Cells::square(6) },
            Self::Nine => Cells::ALL,
        }
    }

    /// What the digits of a row add up to.
    pub(crate) fn house_total(self) -> usize {
        self.side() * (self.side() + 1) / 2
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

/// The rules that a Sudoku has beside its rows and columns. Share codes hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic = 0,
    /// Cages add up to their totals, and hold no digit twice.
    Killer = 1,
    /// Irregular regions replace the boxes.
    Jigsaw = 2,
    /// The two long diagonals hold each digit once.
    Diagonal = 3,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Killer, Self::Jigsaw, Self::Diagonal];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
        }
    }
}

/// A variant in a size. It prints as `classic`, `6x6`, `killer` or `6x6 killer`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kind {
    pub variant: Variant,
    pub size: Size,
}

impl Kind {
    pub const CLASSIC: Self = Self::new(Variant::Classic, Size::Nine);

    /// The kinds that are dealt, each with its hardest difficulty. Any other can be imported.
    pub const DEALT: [(Self, &str); 7] = [
        (Self::CLASSIC, "master"),
        (Self::new(Variant::Killer, Size::Nine), "expert"),
        (Self::new(Variant::Jigsaw, Size::Nine), "master"),
        (Self::new(Variant::Diagonal, Size::Nine), "master"),
        (Self::new(Variant::Classic, Size::Six), "hard"),
        (Self::new(Variant::Killer, Size::Six), "medium"),
        (Self::new(Variant::Classic, Size::Four), "easy"),
    ];

    pub const fn new(variant: Variant, size: Size) -> Self {
        Self { variant, size }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let in_size = |size| Variant::ALL.map(|variant| Self::new(variant, size));
        Size::ALL.into_iter().flat_map(in_size)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.size, self.variant) {
            (Size::Nine, variant) => f.write_str(variant.name()),
            (size, Variant::Classic) => size.fmt(f),
            (size, variant) => write!(f, "{size} {}", variant.name()),
        }
    }
}
