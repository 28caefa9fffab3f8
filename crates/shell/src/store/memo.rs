//! Small things that one installation remembers, such as a board that is being typed in.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::disk::write_atomically;

/// No more of a memo than this is read.
const MAX_BYTES: u64 = 64 * 1024;

/// The text of a memo, if there is one that can be read.
pub fn read(path: &Path) -> Option<String> {
    io::read_to_string(File::open(path).ok()?.take(MAX_BYTES)).ok()
}

/// Replaces a memo, or removes it if there is no `text`.
pub fn write(path: &Path, text: Option<&str>) -> io::Result<()> {
    match text {
        Some(text) => write_atomically(path, text.as_bytes()),
        None if path.exists() => fs::remove_file(path),
        None => Ok(()),
    }
}
