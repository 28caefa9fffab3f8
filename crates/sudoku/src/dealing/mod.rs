//! Where a game comes from: the generator, a recipe, or another program.

pub(crate) mod deal;
mod filler;
pub(crate) mod generator;
mod layout;
pub(crate) mod progress;
pub(crate) mod recipe;
