//! Saved games and the logbook, and what follows from them. `docs/reference/saves.md` describes
//! the files.
//!
//! Any copy of the folders can be merged into any other, by three rules:
//!
//! 1. A file has one writer: the installation that holds its [backup](folder::Folders::backup).
//! 2. What is derived depends on the files' contents alone. See [`merge`].
//! 3. A date in the future is not believed. See [`clock::Present`].

mod catalogue;
mod clock;
pub mod daily;
mod entry;
mod folder;
mod game_file;
mod index;
mod journal;
mod library;
mod listed;
mod lock;
mod logbook;
mod memo;
mod merge;
mod notices;
mod open_games;
mod saved;
mod tally;
mod thread;
mod unknown;

pub use clock::{Clock, Present, local_date};
pub use entry::{
    DrillId, Entry, ExerciseAnswer, IdeaCounts, LogEvent, PuzzleAnswer, Quota, StoredDrill, Study,
};
#[cfg(test)]
pub use folder::Folders;
pub use library::Library;
pub use listed::{Examiner, Findings, Listed, stable_hash};
pub use logbook::Revision;
pub use open_games::Unopened;
pub use saved::{Label, Left, SavedGame};
pub use tally::{Tally, tallies};
pub use thread::{Claim, Store};
