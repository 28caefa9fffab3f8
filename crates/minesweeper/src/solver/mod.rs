//! What follows from a position, and the best guess where nothing does.

mod autoplay;
pub(crate) mod guess;
pub(crate) mod logic;
mod unproved;

pub use autoplay::autoplay;
pub use guess::{BestGuess, Drawback, SaferCell};
pub use logic::Odds;
pub(crate) use unproved::NEARBY;
