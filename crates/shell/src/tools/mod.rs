//! What a game's command-line tools are made of.

mod batch;
mod tool;

pub use batch::{Batch, Binary, Unanswered};
pub use tool::{Deals, Order, Source, Tool, Usage, count_flag};
