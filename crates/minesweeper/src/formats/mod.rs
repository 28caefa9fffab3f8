//! Reading and writing layouts, positions and other programs' replays.

mod count;
mod layout;
mod mbf;
mod plain;
mod position;
mod replay;
mod rows;

pub use layout::read_layouts;
pub(crate) use plain::{symbol, write_board};
pub use position::{looks_like_position, read_positions};
pub use replay::ReplayFormat;
pub(crate) use rows::read_size;
