//! The file of a game that is being played. It is written only while it is as we left it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use super::folder::{Folder, Lock, prepare};
use super::journal;
use super::listed::origin_of;
use super::saved::{MAX_BYTES, SavedGame};

/// A save up to this size is written whole, which costs no more than a change to it would.
const SHORT: usize = 4096;
/// The changes are folded in once they outgrow both this and the save itself.
const FEW_CHANGES: usize = 1 << 16;

pub struct GameFile {
    pub id: String,
    folder: Folder,
    lock: Lock,
    /// What we last read from the file or wrote to it. Empty for a new game.
    bytes: Vec<u8>,
    /// The save that those bytes amount to, if a change can be added to them.
    journalled: Option<String>,
    /// The game as the file has it.
    written: Option<SavedGame>,
    /// The game as it stands, if the disk has not taken it yet.
    pub unwritten: Option<SavedGame>,
    /// Whether the lookup has been told of its deal.
    pub is_filed: bool,
}

impl GameFile {
    pub fn new(folder: Folder, id: String, lock: Lock) -> Self {
        Self {
            id,
            folder,
            lock,
            bytes: Vec::new(),
            journalled: None,
            written: None,
            unwritten: None,
            is_filed: false,
        }
    }

    pub fn was_read(&mut self, bytes: Vec<u8>, saved: SavedGame) {
        (self.bytes, self.written) = (bytes, Some(saved));
    }

    pub fn latest(&self) -> Option<&SavedGame> {
        self.unwritten.as_ref().or(self.written.as_ref())
    }

    /// Whether more than the clock would be lost if the program ended now.
    pub fn has_unwritten_play(&self) -> bool {
        self.unwritten.as_ref().is_some_and(|ours| match &self.written {
            Some(written) => {
                ours.adds_to(written) || ours.record.summary.moves != written.record.summary.moves
            }
            None => !ours.record.turns.is_empty(),
        })
    }

    /// Whether the unwritten game has been played since the written one.
    pub fn is_played_on(&self) -> bool {
        let played = |game: &Option<SavedGame>| game.as_ref().map(|game| game.label.played);
        self.unwritten.is_some() && played(&self.unwritten) != played(&self.written)
    }

    /// Has the next write leave the game in one piece, as any release can read it.
    pub fn fold(&mut self) {
        if self.journalled.take().is_some() {
            self.unwritten = self.latest().cloned();
        }
    }

    /// Writes what is unwritten. With `is_last`, nothing will be added to the file later.
    pub fn write(&mut self, is_last: bool) -> io::Result<()> {
        let Some(saved) = self.unwritten.take() else { return Ok(()) };
        let result = self.write_game(&saved, is_last);
        *if result.is_ok() { &mut self.written } else { &mut self.unwritten } = Some(saved);
        result
    }

    /// Leaves a file that something else has changed. Returns whether the game is gone.
    pub fn remove(self) -> bool {
        let path = self.folder.game(&self.id);
        fs::read(&path).is_ok_and(|bytes| bytes == self.bytes) && fs::remove_file(path).is_ok()
    }

    fn write_game(&mut self, saved: &SavedGame, is_last: bool) -> io::Result<()> {
        match fs::read(self.folder.game(&self.id)) {
            Ok(bytes) if bytes == self.bytes => {}
            Ok(bytes)
                if SavedGame::from_bytes(&bytes).is_ok_and(|theirs| !saved.adds_to(&theirs)) =>
            {
                return Ok(());
            }
            Ok(_) => self.fork(),
            Err(error) if error.kind() == ErrorKind::NotFound => self.journalled = None,
            Err(error) => return Err(error),
        }
        // A lock on a file that was deleted with its folder guards nothing.
        if !self.lock.is_held() {
            match self.folder.lock(&self.id) {
                Ok(lock) => self.lock = lock,
                Err(_) => self.fork(),
            }
        }
        if is_last {
            return self.replace(saved.to_text());
        }
        let text = saved.to_text();
        if text.len() <= SHORT {
            return self.replace(saved.to_text());
        }
        let line = self.journalled.take().map(|old| journal::line(&old, &text));
        let room = (text.len() + text.len().max(FEW_CHANGES)).min(MAX_BYTES);
        match line.filter(|line| self.bytes.len() + line.len() <= room) {
            Some(line) => self.append(&line)?,
            None => self.replace(format!("{text}{}", journal::HEADING))?,
        }
        self.journalled = Some(text);
        Ok(())
    }

    fn replace(&mut self, text: String) -> io::Result<()> {
        self.journalled = None;
        let path = self.folder.game(&self.id);
        let new = prepare(&path, text.as_bytes())?;
        // That took long enough for something else to have written.
        if fs::read(&path).is_ok_and(|bytes| bytes != self.bytes) {
            self.fork();
            return self.replace(text);
        }
        new.commit()?;
        self.bytes = text.into_bytes();
        Ok(())
    }

    fn append(&mut self, line: &str) -> io::Result<()> {
        let mut file = File::options().append(true).open(self.folder.game(&self.id))?;
        let appended = file.write_all(line.as_bytes()).and_then(|()| file.sync_data());
        match appended {
            Ok(()) => self.bytes.extend(line.as_bytes()),
            // Half a line would look like somebody else's change.
            Err(_) => _ = file.set_len(self.bytes.len() as u64),
        }
        appended
    }

    /// Goes on in a file of our own, under a name that shows which game it is a line of.
    fn fork(&mut self) {
        for number in 2.. {
            let id = format!("{}-{number}", origin_of(&self.id));
            if let Ok(lock) = self.folder.lock(&id)
                && !self.folder.game(&id).exists()
            {
                *self = Self::new(self.folder.clone(), id, lock);
                return;
            }
        }
    }
}
