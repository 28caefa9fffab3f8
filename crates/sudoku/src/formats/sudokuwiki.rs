//! SudokuWiki's packed positions, alone or in a link. Each has two characters for a cell.
//!
//! - After `S9B` they are a number in base 36: 1 to 9 is a given, 10 to 18 a placed digit, and
//!   anything higher is 18 more than a bit for each candidate.
//! - The older form is in base 32. Its lowest bit marks a given, and the others are the candidates.

use super::line::word_after;
use super::{Parsed, variants};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::cell::Cell;
use crate::rules::digit::{Digit, Digits};

const LINK: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";

/// The length of a packed position, without any `S9B`.
const PACKED_BYTES: usize = 162;

/// Reads the first packed position in a line, among whatever else it holds.
pub(super) fn read(text: &str) -> Option<Parsed> {
    let linked = word_after(text, "bd=").and_then(|word| read_word(word, true));
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    linked.or_else(|| words.find_map(|word| read_word(word, false)))
}

fn read_word(word: &str, is_linked: bool) -> Option<Parsed> {
    let is_packed = word.len() > 100 && word.contains(|symbol: char| symbol.is_ascii_lowercase());
    let entries = match word.as_bytes() {
        [b'S', b'9', b'B', _, ..] => unpack(&word[3..], 36, newer_entry),
        _ if !is_packed => return None,
        [b'A'..=b'Z', b'9', b'B', ..] => {
            return Some(Err(variants::refusal("one of SudokuWiki's variants")));
        }
        _ => match unpack(word, 32, older_entry) {
            // Outside a link, only reading it shows that a word is in this format.
            None if !is_linked => return None,
            entries => entries,
        },
    };
    let fault = "This SudokuWiki position is cut short or mistyped. Copy all of it again.";
    Some(entries.ok_or(fault.into()).and_then(|entries| Progress::from_entries(&entries)))
}

fn unpack(pairs: &str, base: u32, entry: fn(u16) -> Option<Entry>) -> Option<Vec<Entry>> {
    if pairs.len() != PACKED_BYTES {
        return None;
    }
    let read = |pair| entry(u16::from_str_radix(str::from_utf8(pair).ok()?, base).ok()?);
    pairs.as_bytes().chunks(2).map(read).collect()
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
    /// The game as a link to SudokuWiki's solver, with givens, placed digits and candidates kept apart.
    pub fn to_sudokuwiki(&self) -> String {
        let board = self.board();
        let number = |cell| match self.entry(cell) {
            Entry::Given(digit) => u32::from(digit.get()),
            Entry::Placed(digit) => u32::from(digit.get()) + 9,
            Entry::Notes(_) if board.options(cell).is_empty() => 0,
            Entry::Notes(_) => u32::from(board.options(cell).bits()) + 18,
        };
        let symbols = Cell::all().map(number).flat_map(|number| [number / 36, number % 36]);
        let pairs: String = symbols.filter_map(|symbol| char::from_digit(symbol, 36)).collect();
        format!("{LINK}S9B{pairs}")
    }
}
