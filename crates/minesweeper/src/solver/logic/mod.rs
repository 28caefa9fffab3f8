//! What follows from a position: first by rules that a player would use, then by counting every
//! layout that fits.

mod census;
mod chains;
mod count;
mod deduce;
mod estimate;
mod fault;
mod knowledge;
mod listing;
mod odds;
mod region;
mod trellis;
mod witness;

pub(crate) use census::Census;
pub(crate) use count::is_certain;
pub(crate) use deduce::Depth;
pub(crate) use knowledge::{Fact, Knowledge};
pub(crate) use listing::{Listing, MAX_LISTED_CELLS};
pub use odds::Odds;
pub(crate) use region::{Span, settled_by, spans};
