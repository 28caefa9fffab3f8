//! Gathering rows into boards.

use std::mem;

use arcade_engine::BadText;

use crate::field::Field;
use crate::fit::fit;
use crate::labels::columns_named;
use crate::order::columns_fault;
use crate::row::{Row, size_of};
use crate::split::Separator;
use crate::{Cell, Heading, Size};

/// A board's cells, without the labels and the padding round them. Whether its rows are as many
/// and as long as they should be is for the game to say. Only an exact heading can have no rows.
#[derive(Debug)]
pub struct Sheet<C> {
    /// The number of the board's first line, which is its heading's if it has one.
    pub line: usize,
    /// The line above the board that [`Cell::heading`] knew, or an empty text.
    pub heading: String,
    pub rows: Vec<SheetRow<C>>,
    /// Whether the rows were numbered or lettered.
    pub is_labelled: bool,
    /// The line of words straight below the board, or an empty text.
    pub footer: String,
}

/// One row of a [`Sheet`].
#[derive(Debug)]
pub struct SheetRow<C> {
    /// The number of the row's line.
    pub line: usize,
    /// Each cell, or the word that stands where it should be.
    pub cells: Vec<Result<C, String>>,
}

/// The boards that a line ends, or why they are refused.
type Ended<C> = Vec<Result<Sheet<C>, BadText>>;

/// The rows since the last board ended. Each method returns the boards that its line ends.
pub struct Table<C> {
    rows: Vec<Row<C>>,
    /// How many of the first rows may be no part of the board, such as the columns' numbers. In a
    /// board of a fixed size they count only if it is short without them.
    doubtful: usize,
    /// How many rows stood above each blank line.
    breaks: Vec<usize>,
    borders: usize,
    writes_blanks: bool,
    heading: Option<HeadingLine>,
    /// The line above the rows whose labels are out of order, if there is one.
    misordered_line: Option<usize>,
}

struct HeadingLine {
    number: usize,
    text: String,
    says: Heading,
}

impl<C> Default for Table<C> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            doubtful: 0,
            breaks: Vec::new(),
            borders: 0,
            writes_blanks: false,
            heading: None,
            misordered_line: None,
        }
    }
}

impl<C: Cell> Table<C> {
    /// Whether no board has begun since the last one ended.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.misordered_line.is_none()
    }

    /// Adds the row on line number `line`. A board of a fixed size ends at its last row.
    pub fn row(&mut self, line: usize, row: Row<C>) -> Ended<C> {
        let row = Row { line, band: self.borders, ..row };
        match C::SIDE {
            Some(side) => self.row_of_fixed_size(row, side),
            None => self.row_of_any_size(row),
        }
    }

    fn row_of_fixed_size(&mut self, row: Row<C>, side: usize) -> Ended<C> {
        let cells = row.filled_count() - row.stray_count();
        let is_doubtful = row.separator != Separator::Nothing
            && (cells == 0 || cells == side && columns_named(&row).is_some());
        if is_doubtful && self.rows.len() == self.doubtful {
            if self.doubtful == side {
                self.rows.remove(0);
            } else {
                self.doubtful += 1;
            }
        }
        self.rows.push(row);
        if self.rows.len() - self.doubtful == side { self.close() } else { Vec::new() }
    }

    fn row_of_any_size(&mut self, row: Row<C>) -> Ended<C> {
        if self.is_padding(&row) {
            // With spaces between them, the empty fields were dashes that rule a line.
            return if row.separator == Separator::Space { Vec::new() } else { self.blank() };
        }
        self.writes_blanks |= row.writes_blanks();
        let is_lone_number = !C::PACKED && row.width() == 1;
        let is_header = || row.has_strays() && columns_named(&row).is_some();
        if self.rows.len() == self.doubtful && (is_lone_number || row.is_empty() || is_header()) {
            self.doubtful += 1;
        }
        self.rows.push(row);
        Vec::new()
    }

    pub(crate) fn border(&mut self) {
        self.borders += 1;
    }

    /// Takes a blank line, which ends a board unless it only spaces out its rows or its bands.
    pub fn blank(&mut self) -> Ended<C> {
        if self.rows.is_empty() {
            return Vec::new();
        }
        // A first band is whole only with its doubtful row.
        if C::SIDE == Some(self.rows.len() * 3) && self.doubtful == 1 && self.breaks.is_empty() {
            self.doubtful = 0;
        }
        // An empty row may be the first of a board whose rows are spaced out.
        if C::SIDE.is_none() && self.rows.len() == 1 && self.rows[0].is_empty() {
            return Vec::new();
        }
        let rows = self.rows.len() - self.doubtful;
        let goes_on = match (C::SIDE, self.expected()) {
            (Some(side), _) => {
                let rows_per_break = self.breaks.first().copied().unwrap_or(rows);
                [1, side / 3].contains(&rows_per_break) && rows.is_multiple_of(rows_per_break)
            }
            (None, Some(Heading::Exact(size))) => rows < size.height,
            (None, _) => {
                rows == self.breaks.len() + 1 || self.breaks.is_empty() && self.may_go_on()
            }
        };
        if !goes_on {
            return self.close();
        }
        if self.breaks.last() != Some(&rows) {
            self.breaks.push(rows);
        }
        Vec::new()
    }

    /// Whether to wait and see if the rows after a first blank line complete these. Cells that are
    /// words make no board of two rows, and a spreadsheet's may have been cut anywhere.
    fn may_go_on(&self) -> bool {
        let rows = &self.rows[self.doubtful..];
        let Some(last) = rows.last() else { return false };
        let size = Size::new(last.width(), rows.len());
        let looks_whole = size.width == size.height || C::STANDARD_SIZES.contains(&size);
        !C::PACKED && rows.len() == 2 || last.is_delimited() && !looks_whole
    }

    /// Takes a line of words, which ends a board and may be the heading of the next.
    pub fn words(&mut self, line: usize, words: &str) -> Ended<C> {
        let heading = C::heading(words);
        let mut ended = Vec::new();
        if !self.rows.is_empty() || heading.is_some() {
            ended = self.close();
        }
        if let Some(Ok(last)) = ended.last_mut() {
            last.footer = words.into();
        }
        if let Some(says) = heading {
            self.heading = Some(HeadingLine { number: line, text: words.into(), says });
        }
        ended
    }

    /// Takes a [`Line::MisorderedLabels`](crate::Line), which ends a board and refuses the next.
    pub fn misordered_labels(&mut self, line: usize) -> Ended<C> {
        let ended = if self.rows.is_empty() { Vec::new() } else { self.close() };
        self.misordered_line.get_or_insert(line);
        ended
    }

    /// Ends the boards that the rows so far amount to. The table starts afresh.
    pub fn close(&mut self) -> Ended<C> {
        if self.is_empty() && self.heading.is_none() {
            *self = Self::default();
            return Vec::new();
        }
        let mut rows = mem::take(&mut self.rows);
        if let Some(side) = C::SIDE {
            let is_short = rows.len() < side || rows.len() == self.doubtful;
            let surplus = if is_short { self.doubtful } else { rows.len() - side };
            rows.drain(..surplus);
        }
        let mut second = None;
        if let Some(above) = self.breaks.last().map(|rows| rows + self.doubtful)
            && self.is_two_boards(&rows, above)
        {
            second = sheet_of(rows.split_off(above), None);
        }
        let first = match self.misordered_line {
            Some(line) => Some(Err(columns_fault(line))),
            None => sheet_of(rows, self.heading.as_ref()),
        };
        *self = Self::default();
        first.into_iter().chain(second).collect()
    }

    /// Whether the rows after the last blank line are a board apart from the rows `above` it. They
    /// are one if that has an expected size, or if they would be too few on their own.
    fn is_two_boards(&self, rows: &[Row<C>], above: usize) -> bool {
        if matches!(self.expected(), Some(Heading::Exact(_))) || above + 1 >= rows.len() {
            return false;
        }
        let Some(Ok(joined)) = sheet_of(rows.to_vec(), self.heading.as_ref()) else { return true };
        let size = Size::new(joined.rows[0].cells.len(), joined.rows.len());
        let is_expected = self.heading.is_some() || C::STANDARD_SIZES.contains(&size);
        let is_rectangle = joined.rows.iter().all(|row| row.cells.len() == size.width);
        let are_too_few =
            if C::PACKED { above == 1 } else { above <= 2 && rows.len() - above <= 2 };
        !(is_rectangle && (is_expected || are_too_few))
    }

    /// Whether a row of separators alone is as good as a blank line, as it is among rows that have
    /// a sign for a blank.
    pub(crate) fn is_padding(&self, row: &Row<C>) -> bool {
        self.writes_blanks && row.separator != Separator::Bar && row.is_empty()
    }

    fn expected(&self) -> Option<Heading> {
        expected::<C>(self.heading.as_ref())
    }
}

/// What the game or else a heading says of a board's size.
fn expected<C: Cell>(heading: Option<&HeadingLine>) -> Option<Heading> {
    match C::SIDE {
        Some(side) => Some(Heading::Exact(Size::new(side, side))),
        None => heading.map(|heading| heading.says),
    }
}

/// The board in some rows, or None if they hold nothing.
fn sheet_of<C: Cell>(
    mut rows: Vec<Row<C>>,
    heading: Option<&HeadingLine>,
) -> Option<Result<Sheet<C>, BadText>> {
    let is_announced = heading.is_some_and(|heading| matches!(heading.says, Heading::Exact(_)));
    let surround = match fit(&mut rows, expected::<C>(heading)) {
        _ if !is_announced && rows.iter().all(Row::is_empty) => return None,
        Ok(surround) => surround,
        Err(doubt) => return Some(Err(doubt)),
    };
    if let Some(fault) = heading.and_then(|heading| heading.disagreement(&rows)) {
        return Some(Err(fault));
    }
    let first_line = rows.first().map_or(1, |row| row.line);
    let sheet_row = |row: Row<C>| SheetRow {
        line: row.line,
        cells: row.fields.into_iter().map(Field::into_cell).collect(),
    };
    Some(Ok(Sheet {
        line: heading.map_or(first_line, |heading| heading.number),
        heading: heading.map(|heading| heading.text.clone()).unwrap_or_default(),
        rows: rows.into_iter().map(sheet_row).collect(),
        is_labelled: surround.has_row_labels,
        footer: String::new(),
    }))
}

impl HeadingLine {
    /// The fault of a rectangle that has not the sides which this line gives.
    fn disagreement<C: Cell>(&self, rows: &[Row<C>]) -> Option<BadText> {
        let Heading::Sides(one, other) = self.says else { return None };
        let Size { width, height } = size_of(rows);
        let agrees = [one, other] == [width, height] || [other, one] == [width, height];
        if agrees || rows.iter().any(|row| row.width() != width) {
            return None;
        }
        let message =
            format!("The board is {width} by {height}, but this line says {one} by {other}.");
        Some(BadText::at(self.number, message))
    }
}
