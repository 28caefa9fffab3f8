//! The games that this copy of the program has open, and so may write.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use arcade_engine::counted;
use thiserror::Error;

use super::folder::{Folders, random_id, unique_name};
use super::game_file::{GameFile, Written};
use super::lock::GameLock;
use super::notices::Notices;
use super::saved::{SavedGame, Unreadable};

/// Why a game was not opened.
#[derive(Clone, Copy, Debug, Error, PartialEq)]
pub enum Unopened {
    #[error("That game is open in another window.")]
    InUse,
    /// The player has been told why.
    #[error("That game cannot be opened.")]
    Unreadable,
}

/// Play or progress that the disk would not take.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct Unsaved(pub(super) String);

struct OpenGame {
    file: GameFile,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Claimed,
    /// It is kept only until the disk takes it.
    Released,
}

pub struct OpenGames {
    folders: Folders,
    notices: Notices,
    /// The games by their ids.
    games: BTreeMap<String, OpenGame>,
    last_error: Option<ErrorKind>,
}

impl OpenGames {
    pub fn new(folders: Folders, notices: Notices) -> Self {
        Self { folders, notices, games: BTreeMap::new(), last_error: None }
    }

    /// Takes the sole right to the game with this id, which other installations may have too.
    pub fn claim(&mut self, id: &str) -> Result<(), Unopened> {
        match self.games.get_mut(id) {
            Some(game) if game.state == State::Claimed => Err(Unopened::InUse),
            Some(game) => {
                game.state = State::Claimed;
                Ok(())
            }
            None => self.add(id, unique_name(id)),
        }
    }

    /// Takes the sole right to a new game, and returns its id.
    pub fn claim_new(&mut self) -> String {
        loop {
            let id = random_id();
            let is_free = !self.folders.game(&id).exists() && !self.games.contains_key(&id);
            if is_free && self.add(&id, id.clone()).is_ok() {
                return id;
            }
        }
    }

    fn add(&mut self, id: &str, file: String) -> Result<(), Unopened> {
        let lock = GameLock::take(&self.folders, id).map_err(|_| Unopened::InUse)?;
        let file = GameFile::new(self.folders.clone(), id.into(), file, lock);
        self.games.insert(id.into(), OpenGame { file, state: State::Claimed });
        Ok(())
    }

    /// Reads the line of play in `file`, from which the claimed game `id` goes on.
    pub fn open(&mut self, id: &str, file: &str) -> Result<SavedGame, Unopened> {
        let game = self.games.get_mut(id).ok_or(Unopened::Unreadable)?;
        game.file.open(file).map_err(|why| self.refuse(file, why))
    }

    /// Reads the line of play in `file`, without any right to change it.
    pub fn read(&self, file: &str) -> Result<SavedGame, Unopened> {
        let mut open = self.games.values().map(|game| &game.file);
        match open.find(|open| open.name() == file).and_then(GameFile::unwritten) {
            Some(saved) => Ok(saved.clone()),
            None => SavedGame::read(&self.folders.game(file)).map_err(|why| self.refuse(file, why)),
        }
    }

    /// Tells the player why `file` cannot be opened.
    pub fn refuse(&self, file: &str, why: Unreadable) -> Unopened {
        self.notices.of_unreadable(vec![(file.into(), why)]);
        Unopened::Unreadable
    }

    pub fn save(&mut self, id: &str, saved: SavedGame) {
        if let Some(game) = self.games.get_mut(id).filter(|game| game.state == State::Claimed) {
            game.file.update(saved);
        }
        self.write_all();
    }

    pub fn release(&mut self, id: &str) {
        if let Some(game) = self.games.get_mut(id) {
            game.state = State::Released;
            game.file.fold();
        }
        self.write_all();
    }

    /// Throws a game away, and releases it.
    pub fn discard(&mut self, id: &str) {
        if let Some(game) = self.games.get_mut(id) {
            game.file.discard();
        }
        self.release(id);
    }

    /// The games that the disk would not take, each with the name of its file. They last, and stay
    /// ours, while the program runs.
    pub fn unwritten(&self) -> Vec<(String, SavedGame)> {
        let files = self.games.values().map(|game| &game.file);
        files.filter_map(|file| Some((file.name().into(), file.unwritten()?.clone()))).collect()
    }

    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.write_all();
        let lost = self.games.values().filter(|game| game.file.has_unwritten_play()).count();
        match self.last_error.filter(|_| lost > 0) {
            Some(cause) => Err(Unsaved(format!(
                "the last moves of {} could not be saved in {} ({cause}).",
                counted(lost, "game"),
                self.folders.games().display()
            ))),
            None => Ok(()),
        }
    }

    /// Writes what is new, and tries again with every game that the disk would not take before.
    fn write_all(&mut self) {
        for (id, game) in &mut self.games {
            match game.file.write(game.state == State::Released) {
                Ok(Written::InPlace) => {}
                Ok(Written::Forked) => {
                    let notice = "Something else has changed this game's file. Both lines of play \
                                  are kept, under Saved games, and they count as one game.";
                    self.notices.once(&format!("fork of {id}"), notice.into());
                }
                Err(error) => {
                    let cause = error.kind();
                    let folder = self.folders.data.display();
                    let notice = format!(
                        "Games are not being saved ({cause}). You can play on. See {folder}"
                    );
                    self.notices.once("unsaved games", notice);
                    self.last_error = Some(cause);
                }
            }
        }
        self.games
            .retain(|_, game| game.state == State::Claimed || game.file.unwritten().is_some());
    }
}
