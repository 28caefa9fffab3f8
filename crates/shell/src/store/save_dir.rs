//! The games that this copy of the program has open, and so may write.

use std::collections::BTreeMap;
use std::fmt;
use std::io::ErrorKind;

use arcade_engine::{Dice, counted};

use super::draft;
use super::folder::Folder;
use super::game_file::GameFile;
use super::listed::{Examiner, Listed};
use super::logbook::Logbook;
use super::lookup::{Change, Leads, Lookup, Wanted};
use super::notices::Notices;
use super::saved::{SavedGame, Unreadable};

#[derive(Debug)]
pub enum Unopened {
    /// Another copy of the program is playing it.
    InUse,
    /// The player has been told why.
    Unreadable,
}

impl fmt::Display for Unopened {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::InUse => "That game is open in another window.",
            Self::Unreadable => "That game cannot be opened.",
        })
    }
}

/// Play that the disk would not take.
#[derive(Debug)]
pub struct Unsaved(String);

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Unsaved {}

struct Open {
    file: GameFile,
    /// False once it is kept only because the disk has not taken it.
    is_claimed: bool,
}

pub struct SaveDir {
    folder: Folder,
    /// Under the id that each was opened by.
    open: BTreeMap<String, Open>,
    last_error: Option<ErrorKind>,
    pub logbook: Logbook,
    notices: Notices,
    lookup: Lookup,
    examine: Examiner,
}

impl SaveDir {
    pub fn new(folder: Folder, notices: Notices, examine: Examiner) -> Self {
        let lookup = Lookup(folder.clone());
        let logbook = Logbook::new(folder.clone(), notices.clone());
        Self { folder, open: BTreeMap::new(), last_error: None, logbook, notices, lookup, examine }
    }

    pub fn read_draft(&self, game: &str) -> Option<String> {
        draft::read(&self.folder.draft(game))
    }

    pub fn write_draft(&self, game: &str, text: Option<&str>) {
        if let Err(error) = draft::write(&self.folder.draft(game), text) {
            self.notices.once("draft", format!("What you are typing cannot be kept: {error}."));
        }
    }

    /// The lookup knows only what the disk has taken.
    pub fn leads(&self, wanted: Wanted) -> Leads {
        let has_unwritten = self.open.values().any(|open| open.file.unwritten.is_some());
        if has_unwritten { Leads::unknown() } else { self.lookup.leads(wanted) }
    }

    /// None if its file has gone.
    pub fn listed(&self, id: &str) -> Result<Option<Listed>, Unreadable> {
        let read = || Listed::read(&self.folder, id, &self.examine);
        self.folder.game(id).exists().then(read).transpose()
    }

    /// Takes the sole right to the game with this id, and returns it if there is one.
    pub fn claim(&mut self, id: &str) -> Result<Option<SavedGame>, Unopened> {
        if let Some(open) = self.open.get_mut(id) {
            let was_claimed = std::mem::replace(&mut open.is_claimed, true);
            return if was_claimed {
                Err(Unopened::InUse)
            } else {
                Ok(open.file.latest().cloned())
            };
        }
        let _change = self.lookup.change();
        let lock = self.folder.lock(id).map_err(|_| Unopened::InUse)?;
        let mut file = GameFile::new(self.folder.clone(), id.into(), lock);
        if self.folder.game(id).exists() {
            let read = SavedGame::read_with_bytes(&self.folder.game(id));
            let (bytes, saved) = read.map_err(|why| self.refuse(id, why))?;
            file.was_read(bytes, saved);
        }
        let saved = file.latest().cloned();
        self.open.insert(id.into(), Open { file, is_claimed: true });
        Ok(saved)
    }

    /// The same for an id that no game has.
    pub fn claim_new(&mut self, seed: u64) -> String {
        let mut dice = Dice::new(seed, 0);
        loop {
            let id = format!("{:08x}", dice.seed());
            let is_free = !self.folder.game(&id).exists() && !self.open.contains_key(&id);
            if is_free && self.claim(&id).is_ok() {
                return id;
            }
        }
    }

    pub fn read(&mut self, id: &str) -> Result<SavedGame, Unopened> {
        let unwritten = self.unwritten().into_iter().find(|(own, _)| own == id);
        match unwritten {
            Some((_, saved)) => Ok(saved),
            None => SavedGame::read(&self.folder.game(id)).map_err(|why| self.refuse(id, why)),
        }
    }

    pub fn refuse(&mut self, id: &str, why: Unreadable) -> Unopened {
        self.notices.of_unreadable(&self.folder, vec![(id.into(), why)]);
        Unopened::Unreadable
    }

    pub fn write(&mut self, id: &str, saved: SavedGame) {
        if let Some(open) = self.open.get_mut(id) {
            open.file.unwritten = Some(saved);
        }
        self.write_all();
    }

    pub fn release(&mut self, id: &str) {
        if let Some(open) = self.open.get_mut(id) {
            open.is_claimed = false;
            open.file.fold();
        }
        self.write_all();
    }

    pub fn remove(&mut self, id: &str) {
        if let Some(open) = self.open.remove(id) {
            let mut change = self.lookup.change();
            let id = open.file.id.clone();
            if open.file.remove() {
                change.forget(&id);
            }
        }
    }

    /// The games that the disk would not take, each under its file's id. They last, and stay
    /// ours, while the program runs.
    pub fn unwritten(&self) -> Vec<(String, SavedGame)> {
        let files = self.open.values().map(|open| &open.file);
        files.filter_map(|file| Some((file.id.clone(), file.unwritten.clone()?))).collect()
    }

    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.write_all();
        let learned = self.logbook.flush().map_err(|error| {
            let (place, cause) = (self.logbook.path(), error.kind());
            Unsaved(format!(
                "your last answers could not be saved in {} ({cause}).",
                place.display()
            ))
        });
        let lost = self.open.values().filter(|open| open.file.has_unwritten_play()).count();
        match self.last_error.filter(|_| lost > 0) {
            Some(cause) => Err(Unsaved(format!(
                "the last moves of {} could not be saved in {} ({cause}).",
                counted(lost, "game"),
                self.folder.games().display()
            ))),
            None => learned,
        }
    }

    /// Tries again with every game that the disk would not take before.
    fn write_all(&mut self) {
        if self.open.values().all(|open| open.is_claimed && open.file.unwritten.is_none()) {
            return;
        }
        let mut change = self.lookup.change();
        for Open { file, is_claimed } in self.open.values_mut() {
            let (id, is_played_on) = (file.id.clone(), file.is_played_on());
            if let Err(error) = file.write(!*is_claimed) {
                let (cause, folder) = (error.kind(), self.folder.0.display());
                self.last_error = Some(cause);
                self.notices.once(
                    "",
                    format!("Games are not being saved ({cause}). You can play on. See {folder}"),
                );
            } else if is_played_on || file.id != id {
                follow(file, &mut change, &self.examine);
            }
            if file.id != id {
                let notice = "Something else has changed this game's file. Both lines of play are \
                              kept, under Saved games, and they count as one game.";
                self.notices.once(&file.id, notice.into());
            }
        }
        self.open.retain(|_, open| open.is_claimed || open.file.unwritten.is_some());
    }
}

/// Tells the lookup of a game that has just been written.
fn follow(file: &mut GameFile, change: &mut Change, examine: &Examiner) {
    let Some(saved) = file.latest().filter(|_| change.is_followed()) else { return };
    change.played(&file.id, &saved.record.summary.game, saved.record.summary.over);
    if !file.is_filed
        && let Ok(listed) = Listed::of(&file.id, saved, examine)
    {
        change.dealt(&listed);
        // A board that waits for its first click has no secret yet.
        file.is_filed = listed.secret.is_some();
    }
}
