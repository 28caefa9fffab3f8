//! What is written between two separators.

use crate::Cell;
use crate::labels::label_number;

/// What is written where a cell could be.
#[derive(Clone)]
pub(crate) struct Field<C> {
    content: Content<C>,
    /// The row or column that the field would name, if it were a label.
    pub(crate) label: Option<u16>,
}

#[derive(Clone, PartialEq)]
enum Content<C> {
    Cell(C),
    /// Nothing between two separators: a blank, or padding round the table.
    Empty,
    /// A label, a word or a slip of the finger.
    Stray(Box<str>),
}

impl<C: Cell> Field<C> {
    pub(crate) const EMPTY: Self = Self { content: Content::Empty, label: None };

    pub(crate) fn of(word: &str) -> Self {
        if !C::PACKED && word == "_" {
            return Self { content: Content::Cell(C::BLANK), label: None };
        }
        if word.is_empty() || !C::PACKED && is_dashes(word) {
            return Self::EMPTY;
        }
        let content = match C::read(word) {
            Some(cell) => Content::Cell(cell),
            None => Content::Stray(word.into()),
        };
        Self { content, label: label_number(word) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self.content, Content::Empty)
    }

    pub(crate) fn is_filled(&self) -> bool {
        !self.is_empty()
    }

    /// Whether the field holds a sign for a blank, such as `.`.
    pub(crate) fn is_written_blank(&self) -> bool {
        matches!(self.content, Content::Cell(cell) if cell == C::BLANK)
    }

    pub(crate) fn is_stray(&self) -> bool {
        self.stray_word().is_some()
    }

    pub(crate) fn stray_word(&self) -> Option<&str> {
        match &self.content {
            Content::Stray(word) => Some(word),
            _ => None,
        }
    }

    pub(crate) fn into_cell(self) -> Result<C, String> {
        match self.content {
            Content::Cell(cell) => Ok(cell),
            Content::Empty => Ok(C::BLANK),
            Content::Stray(word) => Err(word.into()),
        }
    }
}

/// Whether a word is such as `-`, `--` or `___`: an empty cell, or a piece of a rule.
pub(crate) fn is_dashes(word: &str) -> bool {
    let is_all = |sign| word.bytes().all(|byte| byte == sign);
    !word.is_empty() && (is_all(b'-') || is_all(b'_'))
}
