//! Where a game comes from: the generator, a recipe, or another program.

pub(crate) mod deal;
pub(crate) mod generator;
pub(crate) mod progress;
pub(crate) mod recipe;
