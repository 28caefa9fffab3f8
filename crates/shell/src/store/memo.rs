//! Small things that one installation remembers, such as a board that is being typed in.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::Folders;
use super::notices::Notices;
use crate::disk::write_atomically;

/// No more of a memo than this is read.
const MAX_BYTES: u64 = 64 * 1024;

/// The texts that wait to be written, by their memos' names. None removes a memo.
type Unwritten = HashMap<String, Option<String>>;

/// The memos, which any thread reads without waiting for the one that writes.
#[derive(Clone)]
pub struct Memos {
    folders: Folders,
    notices: Notices,
    unwritten: Arc<Mutex<Unwritten>>,
}

impl Memos {
    pub fn new(folders: Folders, notices: Notices) -> Self {
        Self { folders, notices, unwritten: Arc::default() }
    }

    /// The text of a memo, if there is one that can be read.
    pub fn get(&self, name: &str) -> Option<String> {
        if let Some(text) = self.unwritten().get(name) {
            return text.clone();
        }
        io::read_to_string(File::open(self.folders.memo(name)).ok()?.take(MAX_BYTES)).ok()
    }

    /// Replaces a memo, or removes it if there is no `text`. [`Memos::write`] must follow.
    pub fn set(&self, name: &str, text: Option<String>) {
        self.unwritten().insert(name.into(), text);
    }

    /// Puts what was last set on the disk.
    pub fn write(&self, name: &str) {
        let Some(text) = self.unwritten().get(name).cloned() else { return };
        let path = self.folders.memo(name);
        if let Err(error) = replace(&path, text.as_deref()) {
            let notice = format!("{} cannot be written ({}).", path.display(), error.kind());
            self.notices.once("memo", notice);
        }
        // It may have been set again meanwhile.
        let mut unwritten = self.unwritten();
        if unwritten.get(name) == Some(&text) {
            unwritten.remove(name);
        }
    }

    fn unwritten(&self) -> MutexGuard<'_, Unwritten> {
        self.unwritten.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn replace(path: &Path, text: Option<&str>) -> io::Result<()> {
    match text {
        Some(text) => write_atomically(path, text.as_bytes()),
        None if path.exists() => fs::remove_file(path),
        None => Ok(()),
    }
}
