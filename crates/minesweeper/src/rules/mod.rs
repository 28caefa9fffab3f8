//! The board, the moves on it, and the settings that choose one.

mod board;
mod grid;
mod layout;
mod measures;
mod moves;
mod notation;
mod position;
mod settings;
mod zini;

pub use board::Tile;
pub(crate) use board::{Board, Cover, FlagsInOpenings};
pub(crate) use grid::{Cell, DIRECTIONS, Grid, MAX_SIDE, Patch};
pub use layout::Layout;
pub use measures::Measures;
pub use moves::Move;
pub(crate) use notation::{Typed, off_the_board};
pub use position::Position;
pub(crate) use position::Seen;
pub use settings::{Logic, Mode, Settings};
