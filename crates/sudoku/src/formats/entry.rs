//! What is written in one cell of a grid, `.sdx` files and forums' pencil marks included.

use std::sync::Arc;

use arcade_grids as grids;

use super::Parsed;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::kind::Size;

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

/// Makes a classic game of its cells along the rows, with None for one that cannot be read.
pub(super) fn gather(cells: impl Iterator<Item = Option<Entry>>) -> Parsed {
    gather_in(&Geometry::usual(Size::Nine), cells.collect())
}

/// Makes a game of the cells that a line holds. Their number gives its size.
pub(super) fn gather_line(cells: Vec<Result<Entry, String>>) -> Parsed {
    let size = Size::of_area(cells.len()).unwrap_or(Size::Nine);
    gather_in(&Geometry::usual(size), cells.into_iter().map(Result::ok).collect())
}

/// As [`gather`], in any geometry.
pub(super) fn gather_in(geometry: &Arc<Geometry>, cells: Vec<Option<Entry>>) -> Parsed {
    let entries: Vec<Entry> = cells.iter().map(|cell| cell.unwrap_or(Entry::BLANK)).collect();
    let progress = Progress::from_entries_in(Arc::clone(geometry), &entries)?;
    let size = geometry.size();
    match size.spots().zip(cells).find(|(_, cell)| cell.is_none()) {
        Some((spot, _)) => {
            let side = size.side();
            Err(format!("The cell {spot} is neither a digit from 1 to {side} nor a blank."))
        }
        None => Ok(progress),
    }
}

/// Makes a classic game of a word that has a sign for each cell.
pub(super) fn signs(word: &str) -> Parsed {
    gather(word.chars().map(Entry::of_sign))
}

/// As [`signs`], in any geometry.
pub(super) fn signs_in(geometry: &Arc<Geometry>, word: &str) -> Parsed {
    gather_in(geometry, word.chars().map(Entry::of_sign).collect())
}
