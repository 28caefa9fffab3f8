//! The game ids of Solo, in Simon Tatham's puzzles, alone or in a link.
//!
//! After `3x3:` a digit is a given, a letter is a run of blanks (`a` is one), and `_` is nothing.

use super::Parsed;
use super::variants::{self, DIAGONAL, JIGSAW, KILLER};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::digit::Digit;

/// Fewer characters than this after a size are a word, and no id.
const MIN_CELLS_BYTES: usize = 8;

/// Reads the first id in a line, among whatever else it holds.
pub(super) fn read(text: &str) -> Option<Parsed> {
    if !text.contains([':', '#', '%']) {
        return None;
    }
    let text = text.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    text.match_indices([':', '#']).find_map(|(index, mark)| {
        let kind = text[..index].rsplit(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
        let is_outside = |sign: char| !sign.is_ascii_alphanumeric() && !"_,".contains(sign);
        let cells = text[index + 1..].split(is_outside).next()?.trim_end_matches(',');
        let kind = Kind::read(kind)?;
        if mark == "#" { refuse_seed(cells) } else { read_id(&kind, cells) }
    })
}

/// What stands before the colon, such as `3x3`, `2x3k` or `9jx`.
struct Kind {
    side: usize,
    is_jigsaw: bool,
    is_killer: bool,
    is_diagonal: bool,
}

impl Kind {
    fn read(word: &str) -> Option<Self> {
        let (number, rest) = word.split_once(['x', 'j'])?;
        let number = usize::from(number.parse::<u8>().ok()?);
        let is_jigsaw = word.contains('j');
        let side = match rest.chars().next().and_then(|sign| sign.to_digit(10)) {
            Some(other) => number * other as usize,
            None if is_jigsaw => number,
            None => return None,
        };
        let is_killer = rest.contains('k');
        let is_diagonal = rest.contains('x');
        // Solo has no larger grid, and `9x9:` stands before plain cells.
        (side <= 31).then_some(Self { side, is_jigsaw, is_killer, is_diagonal })
    }
}

fn refuse_seed(seed: &str) -> Option<Parsed> {
    let advice = "This is a seed for Solo to deal from. Copy its game ID instead.";
    (1..40).contains(&seed.len()).then(|| Err(advice.into()))
}

fn read_id(kind: &Kind, cells: &str) -> Option<Parsed> {
    if cells.len() < MIN_CELLS_BYTES || !cells.contains(|sign: char| sign.is_ascii_lowercase()) {
        return None;
    }
    let side = kind.side;
    let variant = match kind {
        Kind { is_killer: true, .. } => KILLER,
        Kind { is_jigsaw: true, .. } => JIGSAW,
        Kind { is_diagonal: true, .. } => DIAGONAL,
        _ if side != 9 => &format!("a {side}x{side} Sudoku"),
        _ if cells.contains(',') => "a Sudoku with regions or cages",
        _ => return Some(read_cells(cells)),
    };
    Some(Err(variants::refusal(variant)))
}

fn read_cells(cells: &str) -> Parsed {
    let mut entries = Vec::new();
    for symbol in cells.chars().filter(|&symbol| symbol != '_') {
        if let Some(digit) = Digit::from_char(symbol) {
            entries.push(Entry::Given(digit));
        } else if symbol.is_ascii_lowercase() {
            let blanks = usize::from(symbol as u8 - b'a') + 1;
            entries.resize(entries.len() + blanks, Entry::BLANK);
        } else {
            return Err("A Solo id has only small letters, the digits 1 to 9, and _.".into());
        }
        if entries.len() > 81 {
            return Err("This Solo id has more than 81 cells.".into());
        }
    }
    Progress::from_entries(&entries)
}
