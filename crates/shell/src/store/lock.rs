//! The locks that keep two windows of one installation off the same game or logbook.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::folder::Folders;
use crate::disk::create_folder;

/// Another copy of the program has the lock.
pub struct InUse;

/// The sole right to write one game. Where the disk takes no lock it guards nothing, and only the
/// check before each write keeps two windows apart.
pub struct GameLock {
    path: PathBuf,
    file: Option<File>,
}

impl GameLock {
    /// Takes the lock of the game with this id.
    pub fn take(folders: &Folders, id: &str) -> Result<Self, InUse> {
        let path = folders.locks().join(format!("{id}.lock"));
        // Its holder may be about to let go: one that is closing the game, or tidying up.
        for _ in 0..5 {
            if let Ok(lock) = Self::try_at(&path) {
                return Ok(lock);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Self::try_at(&path)
    }

    fn try_at(path: &Path) -> Result<Self, InUse> {
        let Ok(file) = open(path) else { return Ok(Self { path: path.into(), file: None }) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(InUse),
            _ if is_at(&file, path) => Ok(Self { path: path.into(), file: Some(file) }),
            _ => Err(InUse),
        }
    }

    /// Takes the lock again if its file was deleted, since it then keeps nobody out.
    pub fn renew(&mut self) -> Result<(), InUse> {
        if !self.is_held() {
            *self = Self::try_at(&self.path)?;
        }
        Ok(())
    }

    fn is_held(&self) -> bool {
        self.file.as_ref().is_some_and(|file| is_at(file, &self.path))
    }

    /// Takes the locks that crashes have left, each with its game's id. Dropping one removes it.
    pub fn abandoned(folders: &Folders) -> Vec<(String, Self)> {
        let files = fs::read_dir(folders.locks()).into_iter().flatten().flatten();
        let take = |path: PathBuf| {
            let id = path.file_stem()?.to_str()?.to_string();
            Some((id, Self::try_at(&path).ok()?))
        };
        files.filter_map(|file| take(file.path())).collect()
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if self.is_held() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Waits for the logbook, and keeps other windows out of it until the file is dropped.
pub fn lock_logbook(folders: &Folders) -> Option<File> {
    let file = open(&folders.state.join("logbook.lock")).ok()?;
    file.lock().ok().map(|()| file)
}

/// Windows cannot lock a file that is open only to append.
fn open(path: &Path) -> io::Result<File> {
    create_folder(path.parent().unwrap_or(path))?;
    File::options().create(true).truncate(false).read(true).write(true).open(path)
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    match (file.metadata(), path.metadata()) {
        (Ok(open), Ok(named)) => open.dev() == named.dev() && open.ino() == named.ino(),
        _ => false,
    }
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}
