//! Plain mode: any game, line by line, for screen readers, dumb terminals and scripts.

mod console;
pub mod explanation;
mod lesson;
mod play;
mod review;

pub use console::{Console, is_quit};
pub use lesson::{Exit, lesson};
pub use play::play;
pub use review::{ReviewFormat, review};
