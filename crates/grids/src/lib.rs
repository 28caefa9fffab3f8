//! Reading grids as people, programs and spreadsheets write them. A game only says what a [`Cell`]
//! looks like.
//!
//! No format is ever chosen. Each [`Line`] is classed by its own content and split into fields, a
//! [`Table`] gathers the rows, and what is left without labels, frame and padding is a [`Sheet`].
//! [`sheets`] and [`sheet`] do all of that.
//!
//! ```
//! use arcade_grids::{self as grids, Cell};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! struct Lamp(bool);
//!
//! impl Cell for Lamp {
//!     const BLANK: Self = Self(false);
//!
//!     fn read(word: &str) -> Option<Self> {
//!         ["o", "."].contains(&word).then_some(Self(word == "o"))
//!     }
//! }
//!
//! let sheet = grids::sheet::<Lamp>(grids::numbered("Lamps\n,A,B\n1,o,\n2,,o"))?.unwrap();
//! assert_eq!(sheet.rows[1].cells, [Ok(Lamp(false)), Ok(Lamp(true))]);
//! # Ok::<(), arcade_engine::BadText>(())
//! ```

mod fit;
mod gaps;
mod labels;
mod line;
mod row;
mod stream;
mod table;

pub use line::{Line, tidy};
pub use row::Row;
pub use stream::{LARGEST_ITEM, numbered, sheet, sheets};
pub use table::{Sheet, SheetRow, Table};

/// What one game writes in a cell.
pub trait Cell: Copy + PartialEq {
    /// What a cell means that is left empty.
    const BLANK: Self;
    /// Whether a cell can be a single sign, so that a row needs nothing between its cells.
    const PACKED: bool = true;
    /// The rows and the columns, in a game whose boards are all one square.
    const SIDE: Option<usize> = None;

    /// `word` is never empty.
    fn read(word: &str) -> Option<Self>;

    /// Whether a line that might pass for a row stands above a board instead.
    fn is_heading(_line: &str) -> bool {
        false
    }

    /// The size that a heading announces.
    fn size_in(_heading: &str) -> Option<Size> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    fn square(side: usize) -> Self {
        Self::new(side, side)
    }
}
