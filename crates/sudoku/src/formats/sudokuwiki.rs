//! SudokuWiki's packed positions, alone or in a link. Each has two characters for a cell.
//!
//! - After `S9B` they are a number in base 36: 1 to 9 is a given, 10 to 18 a placed digit, and
//!   anything higher is 18 more than a bit for each candidate.
//! - The older form is in base 32. Its lowest bit marks a given, and the others are the candidates.

use super::line::word_after;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::cell::Cell;
use crate::rules::digit::{Digit, Digits};

const LINK: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";

pub(super) fn read(text: &str) -> Option<Result<Progress, String>> {
    let linked = word_after(text, "bd=");
    let word = linked.unwrap_or(text);
    let is_packed = word.len() > 100 && word.contains(|symbol: char| symbol.is_ascii_lowercase());
    let entries = match word.strip_prefix("S9B") {
        Some(pairs) => unpack(pairs, 36, newer_entry),
        None if !is_packed => return None,
        None if linked.is_some() => unpack(word, 32, older_entry),
        // Outside a link, only reading it shows that it is in this format.
        None => Some(unpack(word, 32, older_entry)?),
    };
    let fault = "This SudokuWiki position is cut short or mistyped. Copy all of it again.";
    Some(entries.ok_or(fault.into()).and_then(|entries| Progress::from_entries(&entries)))
}

fn unpack(pairs: &str, base: u32, entry: fn(u16) -> Option<Entry>) -> Option<Vec<Entry>> {
    let read = |pair| entry(u16::from_str_radix(str::from_utf8(pair).ok()?, base).ok()?);
    (pairs.len() == 162).then(|| pairs.as_bytes().chunks(2).map(read).collect())?
}

fn newer_entry(number: u16) -> Option<Entry> {
    match number {
        0 => Some(Entry::BLANK),
        1..=9 => Digit::new(number as u8).map(Entry::Given),
        10..=18 => Digit::new(number as u8 - 9).map(Entry::Placed),
        _ => Digits::from_bits(number - 18).map(Entry::Notes),
    }
}

fn older_entry(number: u16) -> Option<Entry> {
    let digits = Digits::from_bits(number >> 1)?;
    match number & 1 {
        1 => digits.only().map(Entry::Given),
        _ => Some(digits.only().map_or(Entry::Notes(digits), Entry::Placed)),
    }
}

impl Progress {
    /// As a link to SudokuWiki's solver, with givens, placed digits and candidates kept apart.
    pub fn to_sudokuwiki(&self) -> String {
        let board = self.board();
        let number = |cell| match self.entry(cell) {
            Entry::Given(digit) => u32::from(digit.get()),
            Entry::Placed(digit) => u32::from(digit.get()) + 9,
            Entry::Notes(_) if board.options(cell).is_empty() => 0,
            Entry::Notes(_) => u32::from(board.options(cell).bits()) + 18,
        };
        let places = Cell::all().map(number).flat_map(|number| [number / 36, number % 36]);
        let pairs: String = places.filter_map(|place| char::from_digit(place, 36)).collect();
        format!("{LINK}S9B{pairs}")
    }
}
