//! Sudoku Exchange's short links.
//!
//! Each character after `s=` is a number in base 62. Its units are a cell, and its tens say how
//! many blanks follow that cell. A link with 81 digits needs no reader of its own.

use super::Parsed;
use super::line::word_after;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::digit::Digit;

const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub(super) fn read(text: &str) -> Option<Parsed> {
    let query = text.split_once("sudokuexchange.com")?.1;
    let word = word_after(query, "?s=").or_else(|| word_after(query, "&s="))?;
    if !word.contains(|symbol: char| symbol.is_ascii_alphabetic()) {
        return None;
    }
    let mut entries = Vec::new();
    for number in word.chars().filter_map(|symbol| BASE_62.find(symbol)) {
        entries.push(Digit::new((number % 10) as u8).map_or(Entry::BLANK, Entry::Given));
        entries.resize(entries.len() + number / 10, Entry::BLANK);
    }
    Some(Progress::from_entries(&entries))
}
