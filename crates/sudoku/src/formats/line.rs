//! Telling what one line of a puzzle file is.

use arcade_grids::{self as grids, Row, tidy};

use super::sections::{self, Section};
use super::{coach, entry, exchange, hodoku, pencil_marks, solo, sudokuwiki, sukaku};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::cell::Cell;
use crate::rules::digit::Digits;
use crate::rules::grid::Grid;

pub(super) enum Line {
    Blank,
    /// A border, a comment or a remark of the program that wrote the file.
    Ignored,
    Section(Section),
    /// A line of the list of notes under plain mode's board.
    Notes(Vec<(Cell, Digits)>),
    /// A title or stray text, by its first word.
    Words(String),
    Row(Row<Entry>),
    /// Puzzles that each lie on this line, or what is wrong with them.
    Whole(Vec<Result<Progress, String>>),
    /// Another program's code or link. People put titles and remarks round those.
    Code(Box<Result<Progress, String>>),
}

/// A line with more cells than this is an attempt at a whole puzzle.
const WIDEST_ROW: usize = 20;

/// Gives None for a line that is not in its format.
type Format = fn(&str) -> Option<Result<Progress, String>>;

const CODES: [Format; 5] =
    [hodoku::read, coach::read, sudokuwiki::read, exchange::read, solo::read];

impl Line {
    pub(super) fn classify(text: &str) -> Self {
        if let Some(row) = sukaku::as_row(text) {
            return Self::from_shared(grids::Line::of(&row));
        }
        if let Some(grid) = Grid::from_line(text) {
            return Self::Whole(vec![Ok(grid.into())]);
        }
        let text = tidy(text);
        if let Some(line) = grids::Line::without_cells(&text) {
            return Self::from_shared(line);
        }
        let trimmed = text.trim();
        if let Some(section) = Section::named(trimmed) {
            Self::Section(section)
        } else if let Some(notes) = sections::listed_notes(trimmed) {
            Self::Notes(notes)
        } else if let Some(found) = code(trimmed) {
            Self::Code(Box::new(found))
        } else if let Some(found) = among_words(trimmed) {
            Self::Whole(found)
        } else {
            let text = pencil_marks::without_loose_stars(&text).unwrap_or(text);
            Self::from_shared(grids::Line::of(&text))
        }
    }

    fn from_shared(line: grids::Line<Entry>) -> Self {
        match line {
            grids::Line::Blank => Self::Blank,
            grids::Line::Row(row) if row.width() <= WIDEST_ROW => Self::Row(row),
            grids::Line::Row(row) => {
                Self::Whole(vec![entry::gather(row.into_cells(81).into_iter().map(Result::ok))])
            }
            grids::Line::Words(words) if !is_remark(&words) => {
                Self::Words(words.chars().take_while(|symbol| symbol.is_alphabetic()).collect())
            }
            _ => Self::Ignored,
        }
    }
}

/// Statistics such as `Difficulty: Easy`, markup, and qqwing's sentences.
fn is_remark(text: &str) -> bool {
    let starts = ["The solution ", "There are ", "Puzzle has ", "Puzzle is "];
    text.contains([':', '<', '>'])
        || text.contains(" milliseconds")
        || text.ends_with(" seconds.")
        || starts.iter().any(|start| text.starts_with(start))
}

pub(super) fn whole_puzzles(text: &str) -> Option<Vec<Result<Progress, String>>> {
    code(text).map(|found| vec![found]).or_else(|| among_words(text))
}

fn code(text: &str) -> Option<Result<Progress, String>> {
    CODES.iter().find_map(|read| read(text))
}

/// A puzzle written as one word, among others such as a name, a rating or its solution.
fn among_words(text: &str) -> Option<Vec<Result<Progress, String>>> {
    let words = text.split(|symbol| " \t,;:|=#/&\"'<>[](){}".contains(symbol));
    let is_cell = |&symbol: &char| Entry::of_sign(symbol).is_some();
    let long =
        words.filter(|word| word.chars().filter(is_cell).count() > (word.len() * 7 / 8).max(40));
    let read = |word| sukaku::read(word).unwrap_or_else(|| entry::signs(word));
    let mut found: Vec<_> = long.map(read).collect();
    let is_puzzle = |found: &Result<Progress, String>| {
        found.as_ref().is_ok_and(|progress| !progress.givens().is_full())
    };
    if found.iter().any(is_puzzle) {
        found.retain(is_puzzle);
    } else {
        found.truncate(1);
    }
    (!found.is_empty()).then_some(found)
}

/// The letters and digits that follow `start`, in a link or a code.
pub(super) fn word_after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()
}
