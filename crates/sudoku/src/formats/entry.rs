//! What is written in one cell of a grid, `.sdx` files and forums' pencil marks included.

use arcade_grids as grids;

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
    pub(super) fn of_sign(symbol: char) -> Option<Self> {
        let blank = ".0_*xX-?".contains(symbol).then_some(Self::BLANK);
        Digit::from_char(symbol).map(Self::Given).or(blank)
    }
}

/// Different digits among pointers. Several may have one more sign, as in `a68` or `4-7`.
fn with_marks(word: &str) -> Option<Entry> {
    let digits: Digits = word.chars().filter_map(Digit::from_char).collect();
    let pointers = word.matches(|symbol| POINTERS.contains(symbol)).count();
    let others = word.matches(|symbol: char| !symbol.is_ascii_digit()).count() - pointers;
    let repeats = word.chars().count() - pointers - others - digits.len();
    let is_readable = !digits.is_empty() && repeats == 0 && others <= usize::from(digits.len() > 1);
    is_readable.then(|| Entry::among(digits))
}

/// From a puzzle's cells along the rows, with None for one that cannot be read.
pub(super) fn gather(cells: impl Iterator<Item = Option<Entry>>) -> Result<Progress, String> {
    let cells: Vec<Option<Entry>> = cells.collect();
    let entries: Vec<Entry> = cells.iter().map(|cell| cell.unwrap_or(Entry::BLANK)).collect();
    let progress = Progress::from_entries(&entries)?;
    match cells.iter().position(Option::is_none) {
        Some(index) => {
            let (row, column) = (index / 9 + 1, index % 9 + 1);
            Err(format!("The cell r{row}c{column} is neither a digit from 1 to 9 nor a blank."))
        }
        None => Ok(progress),
    }
}

/// From a sign for each cell.
pub(super) fn signs(word: &str) -> Result<Progress, String> {
    gather(word.chars().map(Entry::of_sign))
}
