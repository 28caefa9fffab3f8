//! Reading grids as people, programs and spreadsheets write them. A game only says what a [`Cell`]
//! looks like.
//!
//! No format is ever chosen. Each [`Line`] is classed by its own content and split into fields, a
//! [`Table`] gathers the rows, and what is left without labels, frame and padding is a [`Sheet`].
//! [`sheets`] and [`sheet`] do all of that. A board whose size or order is in doubt is refused,
//! with advice on how to write it.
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

mod edges;
mod field;
mod fit;
mod gaps;
mod labels;
mod line;
mod order;
mod row;
mod split;
mod stream;
mod table;

pub use line::{Line, tidy};
pub use row::Row;
pub use stream::{MAX_ITEM_BYTES, numbered, sheet, sheets};
pub use table::{Sheet, SheetRow, Table};

/// What one game writes in a cell.
pub trait Cell: Copy + PartialEq {
    /// What a cell means that is left empty.
    const BLANK: Self;
    /// Whether a cell can be a single sign, so that a row needs nothing between its cells.
    const PACKED: bool = true;
    /// The number of rows and of columns, in a game whose boards are all one square.
    const SIDE: Option<usize> = None;
    /// The sizes that are usual enough to settle whether an empty edge is cells or padding.
    const STANDARD_SIZES: &[Size] = &[];

    /// The cell that `word` stands for. `word` is never empty.
    fn read(word: &str) -> Option<Self>;

    /// What `line` says, if it is no row but gives the size of the board below it.
    fn heading(_line: &str) -> Option<Heading> {
        None
    }
}

/// What a line above a board says of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// The width and the height. The game checks that the rows agree.
    Exact(Size),
    /// The two sides, in either order.
    Sides(usize, usize),
}

/// A board's size in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }
}
