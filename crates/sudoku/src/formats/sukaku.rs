//! 729 characters: nine for each cell, each of them its candidate or a blank. They are on one
//! line, or on a line for each row.

use super::Parsed;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::digit::{Digit, Digits};

pub(super) fn read(word: &str) -> Option<Parsed> {
    if word.len() != 729 {
        return None;
    }
    let entries: Option<Vec<Entry>> = word.as_bytes().chunks(9).map(read_cell).collect();
    let fault = "In 729 characters, each cell has nine: its candidates in their places, and dots.";
    Some(entries.ok_or(fault.into()).and_then(|entries| Progress::from_entries(&entries)))
}

/// One row's 81 characters as a row of pencil marks. They are no puzzle, since each digit stands
/// only in its own column, and there are at least nine.
pub(super) fn as_row(text: &str) -> Option<String> {
    if text.len() < 81 {
        return None;
    }
    let mut signs = text.bytes().filter(|sign| !b" |".contains(sign));
    let mut cells = Vec::new();
    for _ in 0..9 {
        let nine: [u8; 9] = std::array::from_fn(|_| signs.next().unwrap_or(0));
        cells.push(candidates(&nine).filter(|found| !found.is_empty())?);
    }
    // Without a blank it is likelier a full grid that clashes.
    let is_row = signs.next().is_none() && cells.iter().any(|&cell| cell != Digits::ALL);
    is_row.then(|| cells.iter().map(|cell| format!("{cell} ")).collect())
}

fn read_cell(signs: &[u8]) -> Option<Entry> {
    candidates(signs).map(Entry::among)
}

fn candidates(signs: &[u8]) -> Option<Digits> {
    let mut candidates = Digits::NONE;
    for (&sign, digit) in signs.iter().zip(Digit::all()) {
        match Entry::of_sign(sign.into())? {
            Entry::BLANK => {}
            Entry::Given(found) if found == digit => candidates = candidates | digit,
            _ => return None,
        }
    }
    Some(candidates)
}
