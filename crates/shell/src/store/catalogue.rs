//! The list of all saved games.

use std::fs;
use std::sync::Arc;

use rayon::prelude::*;

use super::clock::Clock;
use super::folder::Folders;
use super::game_file::restore;
use super::index::{Index, Stamp};
use super::listed::{Examiner, Listed};
use super::lock::GameLock;
use super::merge::merge;
use super::notices::Notices;
use super::saved::{SavedGame, Unreadable};

/// Up to this many games are read sooner than threads are started.
const FEW_GAMES: usize = 16;

pub struct Catalogue {
    folders: Folders,
    clock: Clock,
    examine: Examiner,
    notices: Notices,
    /// The index, once a list has been asked for.
    index: Option<Index>,
}

/// What a file that the index lacks turned out to hold.
struct Examined {
    game: Result<Listed, Unreadable>,
    /// Whether its backup held more, and has become another file.
    is_restored: bool,
}

impl Catalogue {
    pub fn new(folders: Folders, clock: Clock, examine: Examiner, notices: Notices) -> Self {
        Self { folders, clock, examine, notices, index: None }
    }

    /// Every game that can be read, the last played first. `unwritten` holds games that the disk
    /// has not taken, each with the name of its file.
    pub fn list(&mut self, unwritten: &[(String, SavedGame)]) -> Vec<Arc<Listed>> {
        let mut index = self.index.take().unwrap_or_else(|| {
            self.tidy();
            Index::read(self.folders.index())
        });
        let has_restored = self.update(&mut index);
        if has_restored {
            self.update(&mut index);
        }
        index.save();

        let unwritten_in = |name: &str| unwritten.iter().find(|(file, _)| file == name);
        let written = index.games().filter(|game| unwritten_in(&game.file).is_none());
        let mut lines: Vec<_> = written.cloned().collect();
        for (file, saved) in unwritten {
            lines.extend(Listed::of(file, saved, &self.examine).map(Arc::new));
        }
        self.index = Some(index);
        merge(lines, self.clock.present(), |line| match unwritten_in(&line.file) {
            Some((_, saved)) => Some(saved.record.clone()),
            None => Some(SavedGame::read(&self.folders.game(&line.file)).ok()?.record),
        })
    }

    /// Brings the index up to date, and says whether a backup was restored on the way.
    fn update(&self, index: &mut Index) -> bool {
        let unknown = index.keep_only(self.files());
        let examine = |(file, _): &(String, Stamp)| self.examine(file);
        let examined: Vec<Examined> = match unknown.len() {
            ..=FEW_GAMES => unknown.iter().map(examine).collect(),
            _ => unknown.par_iter().map(examine).collect(),
        };
        let has_restored = examined.iter().any(|examined| examined.is_restored);
        let mut unreadable = Vec::new();
        for ((file, stamp), examined) in unknown.into_iter().zip(examined) {
            match examined.game {
                Ok(game) => index.insert(stamp, game),
                // Something is still writing it.
                Err(_) if self.stamp(&file) != Some(stamp) => {}
                Err(why) => unreadable.push((file, why)),
            }
        }
        self.notices.of_unreadable(unreadable);
        has_restored
    }

    fn examine(&self, file: &str) -> Examined {
        let path = self.folders.game(file);
        // A backup is written after its file, so one that is read first is never ahead by chance.
        let backup = fs::read(self.folders.backup(&path)).ok();
        let bytes = match SavedGame::read_bytes(&path) {
            Ok(bytes) => bytes,
            Err(why) => return Examined { game: Err(why), is_restored: false },
        };
        let saved = SavedGame::from_bytes(&bytes);
        let checked = saved.and_then(|saved| Ok((Listed::of(file, &saved, &self.examine)?, saved)));
        let found = checked.as_ref().ok().map(|(_, saved)| saved);
        let differing = backup.filter(|backup| *backup != bytes);
        let is_restored =
            differing.is_some_and(|backup| restore(&self.folders, file, &backup, found));
        Examined { game: checked.map(|(listed, _)| listed), is_restored }
    }

    fn files(&self) -> Vec<(String, Stamp)> {
        let entries = fs::read_dir(self.folders.games()).into_iter().flatten().flatten();
        let game = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let file = name.strip_suffix(".toml").filter(|file| !file.starts_with('.'))?;
            Some((file.to_string(), entry.metadata().ok()?.into()))
        };
        entries.filter_map(game).collect()
    }

    fn stamp(&self, file: &str) -> Option<Stamp> {
        fs::symlink_metadata(self.folders.game(file)).ok().map(Stamp::from)
    }

    /// Removes what a crash has left: locks, and the temporary files of the games that they locked.
    fn tidy(&self) {
        let crashed = GameLock::abandoned(&self.folders);
        if crashed.is_empty() {
            return;
        }
        for entry in fs::read_dir(self.folders.games()).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_of = |(id, _): &(String, GameLock)| name.starts_with(&format!(".{id}"));
            if name.contains(".toml.") && crashed.iter().any(is_of) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
