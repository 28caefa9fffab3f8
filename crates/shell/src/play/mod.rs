//! Playing a game and going over one, with no terminal in it.
//!
//! A front end turns input into commands, and shows the events that come back.

mod assisted;
mod attempts;
mod autoplay;
mod card;
mod coach;
mod command;
mod controller;
mod earlier_play;
mod end;
mod odds;
mod past_results;
mod preferences;
mod replayer;
mod saved_session;
pub mod share;
mod start;
mod stored;
mod walkthrough;

pub use assisted::{COST_OF_HELP, why_assisted};
pub use card::{Card, set_wants_figures, wants_figures};
pub use coach::{Coach, CoachResult};
pub use command::{Command, Event, Greeting, Jump, PLAYED_BEFORE};
pub use controller::Controller;
pub use odds::Odds;
pub use past_results::PastResults;
pub use preferences::Preferences;
pub use replayer::{ReplayTarget, Replayer};
pub use saved_session::to_save;
pub use start::{Begun, NoStart, Start, fresh_seed};
pub use stored::{Unmarked, examine, mark_as_assisted, throw_away};
pub use walkthrough::{StepDirection, Walkthrough};
