//! Telling what one line of a puzzle file is.

use arcade_grids::{self as grids, Row, tidy};

use super::listed_rules::ListedRules;
use super::sections::{self, Section};
use super::{
    Parsed, coach, entry, exchange, f_puzzles, forum_killer, hodoku, one_line, pencil_marks, solo,
    sudokuwiki, sukaku, variants, walls,
};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::cell::Cell;
use crate::rules::digit::Digits;
use crate::rules::grid::Grid;

/// What one line of a puzzle file is.
pub(super) enum LineKind {
    Blank,
    Border,
    /// The labels of columns that are out of order.
    MisorderedLabels,
    /// A comment, or a remark of the program that wrote the file.
    Remark,
    Section(Section),
    /// A line of the list of notes under plain mode's board.
    Notes(Vec<(Cell, Digits)>),
    /// A line of the rules under plain mode's board.
    Rules(ListedRules),
    /// A link alone that holds no puzzle. It may only say where the next one is from.
    EmptyLink,
    /// A title or stray text, by its first word.
    Title(String),
    Row(Row<Entry>),
    /// Puzzles that each lie on this line, or what is wrong with them.
    Whole(Vec<Parsed>),
    /// Another program's code or link. People put titles and remarks round those.
    Code(Box<Parsed>),
}

/// A line with more cells than this is an attempt at a whole puzzle.
const MAX_ROW_WIDTH: usize = 20;
/// No code is shorter than Solo's `3x3#1`.
const MIN_CODE_BYTES: usize = 5;

/// The reader of a code or a link. It gives None for a line that is not in its format.
type Format = fn(&str) -> Option<Parsed>;

const CODES: [Format; 9] = [
    f_puzzles::read,
    forum_killer::read,
    one_line::read_with_geometry,
    hodoku::read,
    coach::read,
    sudokuwiki::read,
    exchange::read,
    solo::read,
    variants::read,
];

impl LineKind {
    pub(super) fn of(text: &str) -> Self {
        if let Some(row) = sukaku::as_row(text) {
            return Self::from_grids(grids::Line::of(&row));
        }
        if let Some(grid) = Grid::from_line(text)
            && !(grid.is_full() && variants::is_map_of_regions(text))
        {
            return Self::Whole(vec![Ok(grid.into())]);
        }
        if let Some(progress) = one_line::read_small(text.trim()) {
            return Self::Whole(vec![Ok(progress)]);
        }
        // Tidying would take a killer's pointers for quotation marks.
        if let Some(found) = forum_killer::read(text) {
            return Self::Code(Box::new(found));
        }
        let text = tidy(text);
        if let Some(line) = grids::Line::without_cells(&text) {
            return Self::from_grids(line);
        }
        let trimmed = text.trim();
        if walls::has_only_corners(trimmed) {
            Self::Border
        } else if let Some(section) = Section::named(trimmed) {
            Self::Section(section)
        } else if let Some(notes) = sections::listed_notes(trimmed) {
            Self::Notes(notes)
        } else if let Some(rules) = ListedRules::of(trimmed) {
            Self::Rules(rules)
        } else if let Some(found) = code(trimmed) {
            Self::Code(Box::new(found))
        } else if let Some(found) = among_words(trimmed) {
            Self::Whole(found)
        } else if let Some(progress) = small_among_signs(trimmed) {
            Self::Whole(vec![Ok(progress)])
        } else if let Some(cells) = listed_rows(trimmed) {
            Self::Whole(vec![entry::signs(&cells)])
        } else if is_link(trimmed) {
            Self::EmptyLink
        } else {
            let text = walls::without_walls(&text);
            let without_stars = pencil_marks::without_loose_stars(&text);
            Self::from_grids(grids::Line::of(without_stars.as_deref().unwrap_or(&text)))
        }
    }

    fn from_grids(line: grids::Line<Entry>) -> Self {
        match line {
            grids::Line::Blank => Self::Blank,
            grids::Line::Border => Self::Border,
            grids::Line::Comment => Self::Remark,
            grids::Line::MisorderedLabels => Self::MisorderedLabels,
            grids::Line::Row(row) if row.width() <= MAX_ROW_WIDTH => Self::Row(row),
            grids::Line::Row(row) => Self::Whole(vec![entry::gather_line(row.into_cells(81))]),
            grids::Line::Words(words) if is_remark(&words) => Self::Remark,
            grids::Line::Words(words) => {
                Self::Title(words.chars().take_while(|symbol| symbol.is_alphabetic()).collect())
            }
        }
    }
}

/// A small puzzle that stands before other words, or whose rows are listed on one line.
fn small_among_signs(text: &str) -> Option<Progress> {
    if text.starts_with('[') || text.contains('/') {
        return one_line::read_small(&text.replace(['[', ']', '/', ',', ' '], ""));
    }
    one_line::read_small(text.split([' ', ',']).next()?)
}

fn is_link(text: &str) -> bool {
    let starts =
        ["http://", "https://", "www.", "f-puzzles.com/", "sudokupad.app/", "sudoku.coach/"];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains([' ', '\t'])
}

/// Whether words are statistics such as `Difficulty: Easy`, markup, or one of qqwing's sentences.
fn is_remark(text: &str) -> bool {
    let starts = ["The solution ", "There are ", "Puzzle has ", "Puzzle is "];
    text.contains([':', '<', '>'])
        || text.contains(" milliseconds")
        || text.ends_with(" seconds.")
        || starts.iter().any(|start| text.starts_with(start))
}

/// The puzzles that lie wholly in some text, as a code or as a word each.
pub(super) fn whole_puzzles(text: &str) -> Option<Vec<Parsed>> {
    code(text).map(|found| vec![found]).or_else(|| among_words(text))
}

/// The first code or link in some text.
pub(super) fn code(text: &str) -> Option<Parsed> {
    if text.len() < MIN_CODE_BYTES {
        return None;
    }
    CODES.iter().find_map(|read| read(text))
}

/// The puzzles that are written as one word, among others such as a name, a rating or a solution.
fn among_words(text: &str) -> Option<Vec<Parsed>> {
    let is_mostly_cells = |word: &&str| {
        let cells = word.chars().filter(|&symbol| Entry::of_sign(symbol).is_some()).count();
        cells > (word.len() * 7 / 8).max(40)
    };
    let words = text.split(|symbol| " \t,;:|=#/&\"'`<>[](){}".contains(symbol));
    let mut found: Vec<Parsed> = words.filter(is_mostly_cells).map(read_word).collect();
    let is_puzzle =
        |found: &Parsed| found.as_ref().is_ok_and(|progress| !progress.givens().is_full());
    if found.iter().any(is_puzzle) {
        found.retain(is_puzzle);
    } else {
        found.truncate(1);
    }
    (!found.is_empty()).then_some(found)
}

fn read_word(word: &str) -> Parsed {
    if let Some(parsed) = sukaku::read(word) {
        return parsed;
    }
    match without_row_ends(word) {
        Some(cells) => entry::signs(&cells),
        None => entry::signs(without_punctuation(word)),
    }
}

/// The cells of a line that lists nine rows. Without a blank they would be one row's candidates.
fn listed_rows(text: &str) -> Option<String> {
    let words = text.split([' ', '\t', ',', ';', '|', '"', '\'', '[', ']']);
    let rows = words.filter(|word| !word.is_empty());
    let is_row =
        |row: &str| row.len() == 9 && row.chars().all(|sign| Entry::of_sign(sign).is_some());
    let are_rows = rows.clone().all(is_row) && rows.clone().count() == 9;
    (are_rows && text.contains(['.', '0'])).then(|| rows.collect())
}

/// The cells of nine rows that have the same sign between them, and perhaps after the last.
fn without_row_ends(word: &str) -> Option<String> {
    if !word.is_ascii() || ![89, 90].contains(&word.len()) {
        return None;
    }
    let mark = word.as_bytes()[9];
    let ends_each_row = word.bytes().skip(9).step_by(10).all(|sign| sign == mark);
    let rows = (0..9).map(|row| &word[row * 10..][..9]);
    (ends_each_row && mark.is_ascii_punctuation()).then(|| rows.collect())
}

/// A puzzle without the stars of bold type or the end of a sentence, where it has other blanks.
fn without_punctuation(word: &str) -> &str {
    for marks in [&['.', '?', '!'][..], &['?', '!'], &['*']] {
        let cells = word.trim_start_matches('*').trim_end_matches(marks);
        if cells.len() == 81 && !cells.contains(marks) && !cells.contains('*') {
            return cells;
        }
    }
    word
}

/// The letters and digits that follow `start`, in a link or a code.
pub(super) fn word_after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()
}
