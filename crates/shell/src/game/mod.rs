//! How the shell hosts a game.
//!
//! A game's crate implements the engine's `Game`, `Teach` and `Course`. The shell asks for two more
//! traits: [`Hosted`], here, and `View`, in `tui`. A line in `games::ALL` then puts it on the menu.

mod ending;
mod formats;
mod hosted;
mod info;
mod settings;

pub use ending::{Ending, Measure};
pub use formats::{Export, Finding, Found, ImportedBoard, Likeness, Unplayable, Upload};
pub use hosted::Hosted;
pub use info::{Column, GameInfo, OddsInfo, WhyInfo};
pub use settings::{difficulty_of, in_brief, schema, settings_of, unusual_mode};
