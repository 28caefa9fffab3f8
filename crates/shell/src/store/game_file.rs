//! The file of a game that is being played. It is written only while it is ours, and as we left it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::folder::{Folders, unique_name};
use super::journal;
use super::lock::GameLock;
use super::saved::{MAX_BYTES, SavedGame, Unreadable};
use crate::disk::{self, create_folder, write_atomically};

/// A save up to this size is written whole, which costs no more than a change to it would.
const SHORT: usize = 4096;
/// The changes are folded in once they outgrow both this and the save itself.
const FEW_CHANGES: usize = 1 << 16;

pub struct GameFile {
    folders: Folders,
    id: String,
    lock: GameLock,
    /// The name of the file that is written, without its extension.
    name: String,
    /// What we last read from that file or wrote to it. Empty before it exists.
    bytes: Vec<u8>,
    /// The save that those bytes amount to, if a change can be added to them.
    journalled: Option<String>,
    /// The game as the disk has it.
    written: Option<SavedGame>,
    /// The game as it stands, if the disk has not taken it yet.
    unwritten: Option<SavedGame>,
}

/// How a write went.
#[derive(PartialEq)]
pub enum Written {
    InPlace,
    /// Something else had put other play into the file, so the game went on in a new one.
    Forked,
}

impl GameFile {
    /// A game that has no file yet, and will get one of this name.
    pub fn new(folders: Folders, id: String, name: String, lock: GameLock) -> Self {
        let bytes = Vec::new();
        Self { folders, id, lock, name, bytes, journalled: None, written: None, unwritten: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn unwritten(&self) -> Option<&SavedGame> {
        self.unwritten.as_ref()
    }

    /// Reads the line of play in `file`. Play goes on in that file only if it is ours.
    pub fn open(&mut self, file: &str) -> Result<SavedGame, Unreadable> {
        if let Some(unwritten) = &self.unwritten {
            return Ok(unwritten.clone());
        }
        let path = self.folders.game(file);
        let bytes = SavedGame::read_bytes(&path)?;
        let saved = SavedGame::from_bytes(&bytes)?;
        if self.folders.is_own(&path) {
            self.name = file.into();
            self.bytes = bytes;
        }
        self.written = Some(saved.clone());
        Ok(saved)
    }

    /// Has the next write save this version of the game.
    pub fn update(&mut self, saved: SavedGame) {
        self.unwritten = Some(saved);
    }

    /// Whether more than the clock would be lost if the program ended now.
    pub fn has_unwritten_play(&self) -> bool {
        let Some(SavedGame { record: ours, .. }) = &self.unwritten else { return false };
        match &self.written {
            Some(SavedGame { record: written, .. }) => {
                !written.holds(ours) || written.summary.moves != ours.summary.moves
            }
            None => !ours.turns.is_empty(),
        }
    }

    /// Has the next write leave the game in one piece, without a journal.
    pub fn fold(&mut self) {
        if self.journalled.take().is_some() && self.unwritten.is_none() {
            self.unwritten = self.written.clone();
        }
    }

    /// Writes what is unwritten. With `is_last`, nothing will be added to the file later.
    pub fn write(&mut self, is_last: bool) -> io::Result<Written> {
        let Some(saved) = self.unwritten.take() else { return Ok(Written::InPlace) };
        let result = self.write_game(&saved, is_last);
        if result.is_ok() {
            self.written = Some(saved);
        } else {
            self.unwritten = Some(saved);
        }
        result
    }

    /// Throws the game away. If it was continued from another file, this one stays and says so.
    pub fn discard(&mut self) {
        let latest = self.unwritten.take().or_else(|| self.written.clone());
        if self.name != self.id {
            self.unwritten = latest.map(|mut saved| {
                saved.label.id.clone_from(&self.id);
                saved.label.revision = saved.label.revision.saturating_add(1);
                saved.label.discarded = true;
                saved
            });
        } else if fs::read(self.path()).is_ok_and(|bytes| bytes == self.bytes) {
            let _ = fs::remove_file(self.path());
            let _ = fs::remove_file(self.backup());
        }
        self.journalled = None;
    }

    fn path(&self) -> PathBuf {
        self.folders.game(&self.name)
    }

    fn backup(&self) -> PathBuf {
        self.folders.backup(&self.path())
    }

    fn write_game(&mut self, saved: &SavedGame, is_last: bool) -> io::Result<Written> {
        let mut outcome = Written::InPlace;
        match fs::read(self.path()) {
            Ok(bytes) if bytes == self.bytes => {}
            Ok(bytes) => {
                let theirs = SavedGame::from_bytes(&bytes).map(|theirs| theirs.record);
                // An older version of our own, or half a copy of one, is no second line of play.
                if theirs.is_ok_and(|theirs| {
                    !saved.record.holds(&theirs) && !theirs.holds(&saved.record)
                }) {
                    outcome = Written::Forked;
                }
                self.fork();
            }
            Err(error) if error.kind() == ErrorKind::NotFound => self.journalled = None,
            Err(error) => return Err(error),
        }
        if self.lock.renew().is_err() && self.name == self.id {
            outcome = Written::Forked;
            self.fork();
        }
        self.write_text(saved.to_text(), is_last)?;
        Ok(outcome)
    }

    fn write_text(&mut self, text: String, is_last: bool) -> io::Result<()> {
        if is_last || text.len() <= SHORT {
            return self.replace(text);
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
        write_atomically(&self.path(), text.as_bytes())?;
        self.bytes = text.into_bytes();
        write_backup(&self.backup(), &self.bytes);
        Ok(())
    }

    fn append(&mut self, line: &str) -> io::Result<()> {
        let mut file = File::options().append(true).open(self.path())?;
        if let Err(error) = file.write_all(line.as_bytes()).and_then(|()| disk::sync(&file)) {
            // Half a line would look like somebody else's change.
            let _ = File::options().write(true).open(self.path())?.set_len(self.bytes.len() as u64);
            return Err(error);
        }
        self.bytes.extend(line.as_bytes());
        let backup = File::options().append(true).open(self.backup());
        if backup.and_then(|mut backup| backup.write_all(line.as_bytes())).is_err() {
            write_backup(&self.backup(), &self.bytes);
        }
        Ok(())
    }

    /// Goes on under a new name, and leaves the old file to whatever changed it.
    fn fork(&mut self) {
        self.name = unique_name(&self.id);
        self.bytes.clear();
        self.journalled = None;
    }
}

/// The file itself is safe on the disk by now, so its backup is not synced, and may fail.
fn write_backup(path: &Path, bytes: &[u8]) {
    if fs::write(path, bytes).is_err() && create_folder(path.parent().unwrap_or(path)).is_ok() {
        let _ = fs::write(path, bytes);
    }
}

/// Brings back play that a file of ours has lost, and says whether it did. `found` is what the
/// file holds now, if that can be read.
///
/// The play gets a new name, because whatever replaced the file would do so again. That file
/// is left to it, since it may still be writing.
pub fn restore(folders: &Folders, file: &str, backup: &[u8], found: Option<&SavedGame>) -> bool {
    let Ok(ours) = SavedGame::from_bytes(backup) else { return false };
    let is_whole = |found: &SavedGame| {
        found.record.holds(&ours.record) && found.label.revision >= ours.label.revision
    };
    if found.is_some_and(is_whole) {
        return false;
    }
    let path = folders.game(&unique_name(&ours.label.id));
    if write_atomically(&path, backup).is_err() {
        return false;
    }
    write_backup(&folders.backup(&path), backup);
    let _ = fs::remove_file(folders.backup(&folders.game(file)));
    true
}
