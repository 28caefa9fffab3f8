//! Splitting a line into fields.

use super::Cell;
use super::labels::{count_up, place_in};

/// What is written where a cell could be.
#[derive(Clone)]
pub(super) struct Field<C> {
    pub(super) content: Content<C>,
    /// Which row or column it would name, if it were a label.
    pub(super) place: Option<u16>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Content<C> {
    Cell(C),
    /// Nothing between two separators: a blank, or padding round the table.
    Empty,
    /// A label, a word or a slip of the finger.
    Stray(Box<str>),
}

impl<C: Cell> Field<C> {
    pub(super) const EMPTY: Self = Self { content: Content::Empty, place: None };

    /// In place of one that may or may not be a blank. It is a word of no letters, for the game to
    /// refuse.
    pub(super) fn unclear() -> Self {
        Self { content: Content::Stray("".into()), place: None }
    }

    fn of(word: &str) -> Self {
        if word.is_empty() || !C::PACKED && word == "-" {
            return Self::EMPTY;
        }
        if !C::PACKED && word == "_" {
            return Self { content: Content::Cell(C::BLANK), place: None };
        }
        let content = C::read(word).map_or_else(|| Content::Stray(word.into()), Content::Cell);
        Self { content, place: place_in(word) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.content == Content::Empty
    }

    pub(super) fn is_stray(&self) -> bool {
        matches!(self.content, Content::Stray(_))
    }

    /// What a stray says.
    pub(super) fn word(&self) -> Option<&str> {
        if let Content::Stray(word) = &self.content { Some(word) } else { None }
    }

    pub(super) fn into_cell(self) -> Result<C, String> {
        match self.content {
            Content::Cell(cell) => Ok(cell),
            Content::Empty => Ok(C::BLANK),
            Content::Stray(word) => Err(word.into()),
        }
    }
}

/// What stands between the fields of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Nothing,
    Space,
    Bar,
    Tab,
    /// Or a semicolon.
    Comma,
}

/// The fields of one line, with any labels and padding still among them.
#[derive(Clone)]
pub struct Row<C> {
    pub(super) fields: Vec<Field<C>>,
    pub(super) separator: Separator,
    /// The field of a spreadsheet at which some words start that may stand beside the board.
    pub(super) note: Option<usize>,
    /// Its line, if its cells are words with only spaces between them.
    pub(super) spaced: Box<str>,
    pub(super) line: usize,
    /// How many borders stand above it in its table.
    pub(super) band: usize,
}

impl<C: Cell> Row<C> {
    pub(super) fn split(text: &str) -> Self {
        let with_bars = brackets_as_bars(text);
        let (separator, words) = barred::<C>(with_bars.as_deref().unwrap_or(text))
            .or_else(|| delimited::<C>(text))
            .unwrap_or_else(|| spaced::<C>(text));
        let fields = words.iter().copied().map(Field::of).collect();
        let mut row = Self { fields, separator, note: None, spaced: "".into(), line: 0, band: 0 };
        if row.is_delimited() {
            row.note = note_among::<C>(&words);
        } else if row.is_spaced() && !C::PACKED {
            row.spaced = text.into();
        }
        row
    }

    pub(super) fn is_delimited(&self) -> bool {
        matches!(self.separator, Separator::Tab | Separator::Comma)
    }

    pub(super) fn is_spaced(&self) -> bool {
        matches!(self.separator, Separator::Nothing | Separator::Space)
    }

    /// How many fields it has, the empty ones included.
    pub fn width(&self) -> usize {
        self.fields.len()
    }

    /// For a whole board on one line: its cells, less the empty fields after the first `count`.
    pub fn into_cells(mut self, count: usize) -> Vec<Result<C, String>> {
        while self.fields.len() > count && self.fields.last().is_some_and(Field::is_empty) {
            self.fields.pop();
        }
        self.fields.into_iter().map(Field::into_cell).collect()
    }

    pub(super) fn has_strays(&self) -> bool {
        self.fields.iter().any(Field::is_stray)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.fields.iter().all(Field::is_empty)
    }

    /// Whether it has a sign for a blank, in which case an empty field is hardly meant as one.
    pub(super) fn writes_blanks(&self) -> bool {
        self.fields.iter().any(|field| field.content == Content::Cell(C::BLANK))
    }

    /// Whether it is a row, if perhaps a mistyped one, and not a title. `text` is its line.
    pub(super) fn looks_like_cells(&self, text: &str) -> bool {
        if self.note.is_some() {
            return true;
        }
        let strays = self.fields.iter().filter(|field| field.is_stray()).count();
        let filled = self.fields.iter().filter(|field| !field.is_empty()).count();
        if let Some(side) = C::SIDE {
            let is_padded_title = strays > 0 && strays == filled;
            let is_long_enough = self.width() > side / 2 || self.separator == Separator::Tab;
            return strays * 8 <= self.width() && !is_padded_title && is_long_enough;
        }
        // Where any size goes, a row that is taken for a title leaves a smaller board and no error.
        // So only real words make a title, and in a spreadsheet only near the start of a row.
        if strays == 0 || self.fields.iter().take(2).filter(|field| field.is_empty()).count() == 2 {
            return true;
        }
        let words = words::<C>(text);
        let prose = words.iter().filter(|word| is_prose::<C>(word)).count();
        let starts_as_prose = words.first().is_some_and(|word| is_prose::<C>(word));
        let names_a_value = starts_as_prose && filled == 2 && is_name(words[0]);
        let leads_cells = strays == 1 && self.width() >= 3 && filled > 1 && !names_a_value;
        leads_cells || !starts_as_prose && prose * 2 < words.len()
    }
}

/// Whether a word is mostly letters that are no cells. Bytes that could not be decoded count too.
pub(super) fn is_prose<C: Cell>(word: &str) -> bool {
    let is_letter = |sign: &&str| {
        sign.starts_with(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
    };
    let letters = signs(word).filter(is_letter).filter(|sign| C::read(sign).is_none()).count();
    let is_cell_or_label = || C::read(word).is_some() || place_in(word).is_some();
    letters >= 2 && letters * 2 > word.chars().count() && !is_cell_or_label()
}

/// As in `Score,128,,`. What a failed formula leaves, such as `NA`, `NaN` or `#REF`, names nothing.
fn is_name(word: &str) -> bool {
    word.len() > 2 && word.starts_with(char::is_alphabetic) && word.parse::<f64>().is_err()
}

/// The first field with words in it, if a board's row could end before it.
fn note_among<C: Cell>(fields: &[&str]) -> Option<usize> {
    let first = fields.iter().position(|field| field.split(' ').any(is_prose::<C>))?;
    (first >= C::SIDE.unwrap_or(2)).then_some(first)
}

fn signs(word: &str) -> impl Iterator<Item = &str> {
    word.matches(|_| true)
}

fn words<C: Cell>(text: &str) -> Vec<&str> {
    let is_separator = |symbol: char| {
        " \t|!:=/,;\"'[]{}".contains(symbol) && C::read(symbol.encode_utf8(&mut [0; 4])).is_none()
    };
    // A plus sign may be part of a cell.
    let parts = |word| {
        let is_cell = str::starts_with(word, '+') && C::read(word).is_some();
        word.split(move |symbol| symbol == '+' && !is_cell)
    };
    text.split(is_separator).flat_map(parts).filter(|word| !word.is_empty()).collect()
}

/// Whether a separator has cut a line into single cells, and not into runs of them.
fn are_single<C: Cell>(fields: &[&str]) -> bool {
    let is_one = |field: &&str| {
        let is_short = field.len() <= 1 || place_in(field).is_some() && C::read("1").is_none();
        !field.contains([' ', '\t', '|', ',', ';']) && (is_short || !C::PACKED)
    };
    let [first, rest @ ..] = fields else { return false };
    let leads_cells = rest.iter().filter(|field| !field.is_empty()).count() > 1;
    let is_label = C::SIDE.is_none() && leads_cells && place_in(first).is_some();
    !rest.is_empty() && (is_one(first) || is_label) && rest.iter().all(is_one)
}

/// Cells that each have brackets of their own, as in `[ 2][  ][16]`.
fn brackets_as_bars(text: &str) -> Option<String> {
    let text = Some(text).filter(|text| text.contains("][") || text.contains("] ["))?;
    let text = text.replace("[]", "[ ]").replace("] [", "|").replace("][", "|");
    Some(text.replace(['[', ']'], "|"))
}

/// A drawn table with a bar after every cell, so that a blank may be left as spaces.
fn barred<C: Cell>(text: &str) -> Option<(Separator, Vec<&str>)> {
    let text = text.trim();
    let bars = text.matches('|').count();
    // Two bars together are a heavy line, unless they can only enclose an empty cell.
    let has_heavy_lines = C::SIDE.map_or(text.contains(' '), |side| bars > side + 1);
    let is_within_line =
        |index, field: &str| has_heavy_lines && field.is_empty() && (1..bars).contains(&index);
    let fields =
        text.split('|').enumerate().filter(|&(index, field)| !is_within_line(index, field));
    let fields: Vec<&str> = fields.map(|(_, field)| field.trim()).collect();
    let fits = C::SIDE.map_or_else(|| are_single::<C>(&fields), |side| bars + 1 >= side);
    fits.then_some((Separator::Bar, fields))
}

/// A spreadsheet's row, or a list in a program.
fn delimited<C: Cell>(text: &str) -> Option<(Separator, Vec<&str>)> {
    // A comma before or after a list separates no cells.
    let text = text.rsplit_once([']', '}']).map_or(text, |(list, _)| list);
    let list = text.trim_start_matches([' ', '\t', ',']);
    let text = if list.starts_with(['[', '{']) { list } else { text };
    let mark = ['\t', ';', ','].into_iter().max_by_key(|&mark| text.matches(mark).count())?;
    let fields = text.split(mark).map(|field| field.trim_matches(|c| " \t\"'[]{}".contains(c)));
    let fields: Vec<&str> = fields.collect();
    let cells = &fields[..note_among::<C>(&fields).unwrap_or(fields.len())];
    let fits = are_single::<C>(cells) || C::SIDE.is_some_and(|side| fields.len() >= side);
    let is_header = C::SIDE.is_none() && fields.len() > 2 && count_up_words(&fields[1..]);
    let separator = if mark == '\t' { Separator::Tab } else { Separator::Comma };
    (fits || is_header).then_some((separator, fields))
}

/// Cells that are written together, in groups, or one by one.
fn spaced<C: Cell>(text: &str) -> (Separator, Vec<&str>) {
    let words = words::<C>(text);
    let separator = if words.len() > 1 { Separator::Space } else { Separator::Nothing };
    let is_word_by_word = match C::SIDE {
        _ if !C::PACKED => true,
        Some(side) => {
            let are_whole_rows =
                words.iter().all(|word| word.len() == side) && text.contains(['.', '0']);
            [side, side + 1, side * side].contains(&words.len()) && !are_whole_rows
        }
        None => are_single::<C>(&words) || words.len() > 1 && count_up_words(&words),
    };
    if is_word_by_word {
        return (separator, words);
    }
    // A row's label is one field, unless it is a number and digits are cells.
    let has_label = words.len() > 1
        && place_in(words[0]).is_some()
        && (C::read("1").is_none() || words[0].starts_with(['r', 'R']));
    let (label, runs) = words.split_at(has_label.into());
    (separator, label.iter().copied().chain(runs.iter().flat_map(|run| signs(run))).collect())
}

fn count_up_words(words: &[&str]) -> bool {
    count_up(words.iter().map(|word| place_in(word)))
}
