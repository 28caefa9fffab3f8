//! Saved games, and what follows from them. `docs/saves.md` describes the files.

mod catalogue;
pub mod daily;
mod draft;
mod folder;
mod game_file;
mod journal;
mod library;
mod listed;
mod logbook;
mod lookup;
mod notices;
mod save_dir;
mod saved;
mod tally;
mod thread;
mod unknown;

pub use library::Library;
pub use listed::{Examiner, Findings, Listed, fingerprint, origin_of};
pub use logbook::{Deed, DrillId, Entry, RECENT, Showing, StoredDrill, Study};
pub use lookup::Wanted;
pub use save_dir::Unopened;
pub use saved::{Label, Left, SavedGame};
pub use tally::{Tally, tallies};
pub use thread::{Claim, Store};
