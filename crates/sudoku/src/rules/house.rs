//! Groups of cells in which no digit repeats, and their names.

use std::fmt;

use crate::rules::cell::Cells;
use crate::rules::kind::Size;

/// The kinds of house. Rows, columns and diagonals are also called lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    Row,
    Column,
    Diagonal,
    /// A cage need not hold every digit, so it is named only as a reason why cells see each other.
    Cage,
}

impl Shape {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Region => "region",
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::Cage => "cage",
        }
    }
}

/// Cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct House {
    cells: Cells,
    shape: Shape,
    /// The house's number among those of its shape, from 1. For a cage it is the total, or 0.
    number: u8,
    size: Size,
}

impl House {
    pub(super) fn new(shape: Shape, number: usize, cells: Cells, size: Size) -> Self {
        Self { cells, shape, number: number as u8, size }
    }

    pub(crate) fn shape(self) -> Shape {
        self.shape
    }

    /// Whether the house is a box, or a region in place of one.
    pub(crate) fn is_box(self) -> bool {
        matches!(self.shape, Shape::Box | Shape::Region)
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.shape == Shape::Diagonal
    }

    /// The house's number among those of its shape, from 1.
    pub(crate) fn number(self) -> usize {
        self.number.into()
    }

    pub(crate) fn cells(self) -> Cells {
        self.cells
    }

    /// Where a box lies. The board numbers its rows and columns, but not its boxes.
    fn position(self) -> &'static str {
        let positions: &[&str] = match self.size {
            Size::Four => &["top-left", "top-right", "bottom-left", "bottom-right"],
            Size::Six => &[
                "top-left",
                "top-right",
                "middle-left",
                "middle-right",
                "bottom-left",
                "bottom-right",
            ],
            Size::Nine => &[
                "top-left",
                "top-middle",
                "top-right",
                "middle-left",
                "centre",
                "middle-right",
                "bottom-left",
                "bottom-middle",
                "bottom-right",
            ],
        };
        positions[self.number() - 1]
    }
}

impl From<House> for Cells {
    fn from(house: House) -> Self {
        house.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first = self.cells.first().ok_or(fmt::Error)?;
        match self.shape {
            Shape::Box => write!(f, "the {} box", self.position()),
            Shape::Region => write!(f, "the region of {first}"),
            Shape::Row | Shape::Column => write!(f, "{} {}", self.shape.name(), self.number),
            Shape::Diagonal => write!(f, "the diagonal from {first}"),
            Shape::Cage if self.number == 0 => write!(f, "the cage at {first}"),
            Shape::Cage => write!(f, "the {} cage at {first}", self.number),
        }
    }
}
