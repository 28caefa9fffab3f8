//! The screens that host one game, whichever it is, and the small ones that any screen may open.

mod card;
mod context;
mod dialog;
mod form;
mod help;
mod lesson;
mod memory;
mod play;
mod replay;
mod screen;
pub mod sharing;
mod waiting;

pub use context::Context;
pub use dialog::Dialog;
pub use form::FormScreen;
pub use help::HelpScreen;
pub use lesson::lesson;
pub use play::play;
pub use replay::{no_replay, replay};
pub use screen::{AnswerSlot, Go, MIN_SIZE, Manual, Screen};
