//! The settings in force: where their file is, how it is read, and how it is changed.

mod file;
mod knob;
mod live;
pub mod options;
mod read;
mod schema;
mod show;
mod theme;

pub use file::ConfigFile;
pub use knob::{Kind, Knob, Value, Values};
pub use live::LiveConfig;
pub use read::Config;
pub use schema::{Difficulty, Form, Mode, Schema};
pub use theme::Theme;
#[cfg(test)]
pub use theme::Themes;
