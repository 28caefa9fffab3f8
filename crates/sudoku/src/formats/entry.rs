//! What is written in one cell of a grid, `.sdx` files and forums' pencil marks included.

use arcade_grids as grids;

use super::Parsed;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::digit::{Digit, Digits};

/// What forums put beside a cell to point it out.
const POINTERS: &str = "*#^@%&$()";

impl grids::Cell for Entry {
    const BLANK: Self = Self::BLANK;
    const SIDE: Option<usize> = Some(9);

    fn read(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [symbol] | [symbol, b'.', b'0'] | [symbol, b'E', b'+', b'0', b'0'] => {
                Self::of_sign(symbol.into())
            }
            [b'u' | b'U' | b'+', digit] => Digit::from_char(digit.into()).map(Self::Placed),
            [b'(', digit, b')'] => {
                Digit::from_char(digit.into()).map(|last| Self::Notes(last.into()))
            }
            // A row that is commented out may start like this.
            [b'#', _] => None,
            _ => with_marks(word),
        }
    }
}

impl Entry {
    /// The given or the blank that one character stands for.
    pub(super) fn of_sign(symbol: char) -> Option<Self> {
        let blank = ".0_*xX-?".contains(symbol).then_some(Self::BLANK);
        Digit::from_char(symbol).map(Self::Given).or(blank)
    }
}

/// Reads different digits among pointers. Where there are several, each may be struck by a dash
/// before it, as in `3-4-79`, and the cell may have one more sign, as in `a68`. A struck digit is
/// still a candidate: the grid shows the position before the step that removes it.
fn with_marks(word: &str) -> Option<Entry> {
    let mut digits = Digits::NONE;
    let mut strikes = 0;
    let mut others = 0;
    let mut symbols = word.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if let Some(digit) = Digit::from_char(symbol) {
            if digits.contains(digit) {
                return None;
            }
            digits = digits | digit;
        } else if symbol == '0' {
            return None;
        } else if symbol == '-' && symbols.peek().is_some_and(char::is_ascii_digit) {
            strikes += 1;
        } else if !POINTERS.contains(symbol) {
            others += 1;
        }
    }
    let is_readable = match digits.len() {
        0 => false,
        1 => strikes + others == 0,
        _ => others <= 1,
    };
    is_readable.then(|| Entry::among(digits))
}

/// Makes a game of its cells along the rows, with None for one that cannot be read.
pub(super) fn gather(cells: impl Iterator<Item = Option<Entry>>) -> Parsed {
    let cells: Vec<Option<Entry>> = cells.collect();
    let entries: Vec<Entry> = cells.iter().map(|cell| cell.unwrap_or(Entry::BLANK)).collect();
    let progress = Progress::from_entries(&entries)?;
    match cells.iter().position(Option::is_none) {
        Some(index) => {
            let row = index / 9 + 1;
            let column = index % 9 + 1;
            Err(format!("The cell r{row}c{column} is neither a digit from 1 to 9 nor a blank."))
        }
        None => Ok(progress),
    }
}

/// Makes a game of a word that has a sign for each cell.
pub(super) fn signs(word: &str) -> Parsed {
    gather(word.chars().map(Entry::of_sign))
}
