//! A board that is being typed in, kept so that quitting does not lose it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::disk::write_atomically;

/// No more of a draft than this is read.
const MAX_BYTES: u64 = 64 * 1024;

/// The text of a draft, if there is one that can be read.
pub fn read(path: &Path) -> Option<String> {
    io::read_to_string(File::open(path).ok()?.take(MAX_BYTES)).ok()
}

/// Replaces a draft, or removes it if there is no `text`.
pub fn write(path: &Path, text: Option<&str>) -> io::Result<()> {
    match text {
        Some(text) => write_atomically(path, text.as_bytes()),
        None if path.exists() => fs::remove_file(path),
        None => Ok(()),
    }
}
