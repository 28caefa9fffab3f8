//! One line's fields, and whether they look like a board's.

use crate::field::{Field, is_dashes};
use crate::split::{Separator, first_note, is_prose, split, words};
use crate::{Cell, Size};

/// The fields of one line, with any labels and padding still among them.
#[derive(Clone)]
pub struct Row<C> {
    pub(crate) fields: Vec<Field<C>>,
    pub(crate) separator: Separator,
    /// The index of a spreadsheet's first field with words, which may be a note beside the board.
    pub(crate) note: Option<usize>,
    /// The row's text, if its cells are words with only spaces between them. Otherwise it is empty.
    pub(crate) spaced: Box<str>,
    /// The length of the row's first run of two or more dashes that could stand for a cell.
    pub(crate) dashes: Option<usize>,
    /// The number in a name such as `Row 3:`, which is no field.
    pub(crate) number: Option<u16>,
    /// The number of the row's line.
    pub(crate) line: usize,
    /// How many borders stand above the row in its table.
    pub(crate) band: usize,
}

impl<C: Cell> Row<C> {
    pub(crate) fn of(text: &str) -> Self {
        let with_bars = brackets_as_bars(text);
        let (separator, words) = split::<C>(text, with_bars.as_deref());
        let mut row = Self {
            fields: words.iter().copied().map(Field::of).collect(),
            separator,
            note: None,
            spaced: "".into(),
            dashes: None,
            number: None,
            line: 0,
            band: 0,
        };
        if row.is_delimited() {
            row.note = first_note::<C>(&words);
        }
        if !C::PACKED {
            let dashes = words.iter().find(|word| word.len() > 1 && is_dashes(word));
            row.dashes = dashes.map(|word| word.len());
            if row.is_spaced() {
                row.spaced = text.into();
            }
        }
        row
    }

    pub(crate) fn is_delimited(&self) -> bool {
        matches!(self.separator, Separator::Tab | Separator::Comma)
    }

    pub(crate) fn is_spaced(&self) -> bool {
        matches!(self.separator, Separator::Nothing | Separator::Space)
    }

    /// How many fields the row has, the empty ones included.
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

    pub(crate) fn filled_count(&self) -> usize {
        self.fields.iter().filter(|field| field.is_filled()).count()
    }

    /// What each filled field would name, if it were a label.
    pub(crate) fn labels(&self) -> impl Iterator<Item = Option<u16>> {
        self.fields.iter().filter(|field| field.is_filled()).map(|field| field.label)
    }

    pub(crate) fn stray_count(&self) -> usize {
        self.fields.iter().filter(|field| field.is_stray()).count()
    }

    pub(crate) fn has_strays(&self) -> bool {
        self.fields.iter().any(Field::is_stray)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fields.iter().all(Field::is_empty)
    }

    pub(crate) fn is_filled_at(&self, column: usize) -> bool {
        self.fields.get(column).is_some_and(Field::is_filled)
    }

    /// Whether the row has a sign for a blank, in which case an empty field is hardly meant as one.
    pub(crate) fn writes_blanks(&self) -> bool {
        self.fields.iter().any(Field::is_written_blank)
    }

    /// Whether this is a row, if perhaps a mistyped one, and not a title. `text` is its line.
    pub(crate) fn looks_like_cells(&self, text: &str) -> bool {
        if self.note.is_some() {
            return true;
        }
        let strays = self.stray_count();
        let filled = self.filled_count();
        if let Some(side) = C::SIDE {
            let is_padded_title = strays > 0 && strays == filled;
            let is_long_enough = self.width() > side / 2 || self.separator == Separator::Tab;
            return strays * 8 <= self.width() && !is_padded_title && is_long_enough;
        }
        // Where any size goes, a row that is taken for a title leaves a smaller board and no error.
        // So only real words make a title, and in a spreadsheet only near the start of a row.
        let starts_empty = self.width() >= 2 && !self.is_filled_at(0) && !self.is_filled_at(1);
        if strays == 0 || starts_empty {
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

/// The number of rows, and the width of the widest.
pub(crate) fn size_of<C: Cell>(rows: &[Row<C>]) -> Size {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    Size::new(width, rows.len())
}

/// Whether a word could name a value, as in `Score,128,,`. What a failed formula leaves, such as
/// `NA`, `NaN` or `#REF`, names nothing.
fn is_name(word: &str) -> bool {
    word.len() > 2 && word.starts_with(char::is_alphabetic) && word.parse::<f64>().is_err()
}

/// Redraws cells that each have brackets of their own, as in `[ 2][  ][16]`, with bars.
fn brackets_as_bars(text: &str) -> Option<String> {
    if !text.contains(']') || !text.contains("][") && !text.contains("] [") {
        return None;
    }
    let text = text.replace("[]", "[ ]").replace("] [", "|").replace("][", "|");
    Some(text.replace(['[', ']'], "|"))
}
