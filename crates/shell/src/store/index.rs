//! The cache that spares a list from reading every game.
//!
//! It is never trusted: it counts only while its checksum holds, and a line only while its file has
//! the stamp that the line gives.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::listed::Listed;
use crate::disk::write_atomically;

/// How the index's first line starts. A release that derives other figures reads every game once more.
const EDITION: &str = concat!("arcade ", env!("CARGO_PKG_VERSION"), ", edition 6");
/// Reading this many games costs less than writing the index again.
const MAX_STALE_LINES: usize = 16;
/// Replaying this many moves costs about as much as reading a game.
const MOVES_A_LINE: usize = 500;

/// A file's size, and the nanosecond at which it last changed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stamp(u64, i64);

impl From<Metadata> for Stamp {
    /// A copy can restore the time of the last write, but not that of the inode's last change.
    #[cfg(unix)]
    fn from(file: Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;

        Self(file.len(), file.ctime().wrapping_mul(1_000_000_000).wrapping_add(file.ctime_nsec()))
    }

    #[cfg(not(unix))]
    fn from(file: Metadata) -> Self {
        let modified = file.modified().ok().and_then(|time| jiff::Timestamp::try_from(time).ok());
        Self(file.len(), modified.map_or(0, |time| time.as_nanosecond() as i64))
    }
}

type Line = (Stamp, Arc<Listed>);

pub struct Index {
    path: PathBuf,
    /// The games, by the names of their files.
    lines: HashMap<String, Line>,
    /// How much work the file on the disk would fail to save.
    stale_lines: usize,
}

impl Index {
    pub fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap_or_default();
        let sound = text.split_once('\n').filter(|(first, body)| *first == heading(body));
        let lines = sound.map_or("", |(_, body)| body).lines();
        let lines = lines.filter_map(|line| serde_json::from_str::<Line>(line).ok());
        let lines = lines.map(|line| (line.1.file.clone(), line)).collect();
        Self { path, lines, stale_lines: 0 }
    }

    /// Forgets every game that is not among `files` as it was, and returns the files that it lacks.
    pub fn keep_only(&mut self, files: Vec<(String, Stamp)>) -> Vec<(String, Stamp)> {
        let mut known = std::mem::replace(&mut self.lines, HashMap::with_capacity(files.len()));
        let mut unknown = Vec::new();
        for (file, stamp) in files {
            match known.remove(&file).filter(|line| line.0 == stamp) {
                Some(line) => drop(self.lines.insert(file, line)),
                None => unknown.push((file, stamp)),
            }
        }
        self.stale_lines += known.len();
        unknown
    }

    pub fn insert(&mut self, stamp: Stamp, game: Listed) {
        let (_, moves) = game.length;
        self.stale_lines += 1 + moves / MOVES_A_LINE;
        self.lines.insert(game.file.clone(), (stamp, Arc::new(game)));
    }

    pub fn games(&self) -> impl Iterator<Item = &Arc<Listed>> {
        self.lines.values().map(|(_, game)| game)
    }

    /// Writes the index if that is worth the time. A failure costs only time later.
    pub fn save(&mut self) {
        if self.stale_lines < MAX_STALE_LINES {
            return;
        }
        let mut body = String::new();
        for line in self.lines.values().filter_map(|line| serde_json::to_string(line).ok()) {
            body += &line;
            body.push('\n');
        }
        let text = format!("{}\n{body}", heading(&body));
        let _ = write_atomically(&self.path, text.as_bytes());
        self.stale_lines = 0;
    }
}

/// The first line of an index with this body. Without its checksum, one changed byte could give a
/// game another's id, or a false score.
fn heading(body: &str) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(body.as_bytes());
    format!("\"{EDITION}, checksum {:016x}\"", hasher.finish())
}
