//! The grid, what a player may write on it, and how that is written down.

mod amending;
pub(crate) mod board;
pub(crate) mod cage;
pub(crate) mod cell;
pub(crate) mod digit;
pub(crate) mod geometry;
pub(crate) mod geometry_text;
pub(crate) mod grid;
pub(crate) mod house;
pub(crate) mod kind;
pub(crate) mod moves;
pub(crate) mod notation;
pub(crate) mod notes;
mod picture;
pub(crate) mod prose;
pub(crate) mod settings;
pub(crate) mod sheet;
pub(crate) mod span;
pub(crate) mod symmetry;
