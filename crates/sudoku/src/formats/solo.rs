//! The game ids of Solo, in Simon Tatham's puzzles, alone or in a link.
//!
//! After `3x3:` a digit is a given, a letter is a run of blanks (`a` is one), and `_` is nothing.

use super::not_classic;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::digit::Digit;

pub(super) fn read(text: &str) -> Option<Result<Progress, String>> {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    let (kind, cells) = id.split_once([':', '#']).or_else(|| id.split_once("%3A"))?;
    let (across, rest) = kind.split_once(['x', 'j'])?;
    let is_word = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "_,".contains(c));
    let is_run = |symbol: char| symbol.is_ascii_lowercase();
    let is_seed = id[kind.len()..].starts_with('#') && (1..40).contains(&cells.len());
    if across.parse::<u8>().is_err() || !is_word(rest) || !is_word(cells) {
        return None;
    }
    if is_seed {
        return Some(Err("This is a seed for Solo to deal from. Copy its game ID instead.".into()));
    }
    // Plain cells after a size, as in `9x9:..3.2`, are no id.
    if !cells.contains(is_run) || cells.contains('0') && kind == "9x9" || cells.len() < 8 {
        return None;
    }
    if !kind.starts_with("3x3") || rest.contains(['x', 'k']) || cells.contains(',') {
        return Some(Err(not_classic("Solo id")));
    }
    Some(read_cells(cells))
}

fn read_cells(cells: &str) -> Result<Progress, String> {
    let mut entries = Vec::new();
    for symbol in cells.chars().filter(|&symbol| symbol != '_') {
        match (symbol, Digit::from_char(symbol)) {
            (_, Some(digit)) => entries.push(Entry::Given(digit)),
            ('a'..='z', _) => {
                entries.resize(entries.len() + usize::from(symbol as u8 - b'a') + 1, Entry::BLANK)
            }
            _ => return Err("A Solo id has only small letters, the digits 1 to 9, and _.".into()),
        }
    }
    Progress::from_entries(&entries)
}
