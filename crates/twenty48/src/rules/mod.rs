//! The board, its four moves, its notation and the settings of a game.

pub(crate) mod board;
pub(crate) mod direction;
pub(crate) mod notation;
pub(crate) mod settings;
