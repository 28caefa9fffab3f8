//! Gathering rows into boards.

use super::fit::{Above, fit};
use super::labels::could_be_header;
use super::row::{Field, Row, Separator};
use super::{Cell, Size};

/// A board's cells, without the labels and the padding round them. Whether its rows are as many
/// and as long as they should be is for the game to say. Only a heading with a size can have none.
#[derive(Debug)]
pub struct Sheet<C> {
    /// The number of its first line, which is its heading's if it has one.
    pub line: usize,
    /// The line above it that [`Cell::is_heading`] knew, or nothing.
    pub heading: String,
    pub rows: Vec<SheetRow<C>>,
    /// Whether its rows were numbered or lettered.
    pub is_labelled: bool,
    /// The line of words straight below it, or nothing.
    pub footer: String,
}

#[derive(Debug)]
pub struct SheetRow<C> {
    pub line: usize,
    /// Where something else stands in a cell's place, the word. It is empty for a gap that may or may
    /// not be a blank, and so leaves the board's size unclear.
    pub cells: Vec<Result<C, String>>,
}

/// The rows since the last board ended.
pub struct Table<C> {
    rows: Vec<Row<C>>,
    /// How many of the first rows may be no part of the board, such as the columns' numbers. In a
    /// board of a fixed size they count only if it is short without them.
    doubtful: usize,
    /// How many rows stood above each blank line.
    gaps: Vec<usize>,
    borders: usize,
    writes_blanks: bool,
    is_titled: bool,
    heading: Option<(usize, String)>,
}

impl<C> Default for Table<C> {
    fn default() -> Self {
        let (rows, gaps) = (Vec::new(), Vec::new());
        Self {
            rows,
            doubtful: 0,
            gaps,
            borders: 0,
            writes_blanks: false,
            is_titled: false,
            heading: None,
        }
    }
}

impl<C: Cell> Table<C> {
    /// Each method returns the boards that its line ends. One of a fixed size ends at its last row.
    pub fn row(&mut self, line: usize, row: Row<C>) -> Vec<Sheet<C>> {
        let row = Row { line, band: self.borders, ..row };
        let Some(side) = C::SIDE else {
            if self.is_padding(&row) {
                // With spaces between them, the empty fields were dashes that rule a line.
                return if row.separator == Separator::Space { Vec::new() } else { self.blank() };
            }
            self.writes_blanks |= row.writes_blanks();
            let is_title =
                !C::PACKED && row.width() == 1 || row.has_strays() && could_be_header(&row);
            self.doubtful +=
                usize::from((is_title || row.is_empty()) && self.rows.len() == self.doubtful);
            self.rows.push(row);
            return Vec::new();
        };
        if self.rows.len() == self.doubtful && is_doubtful(&row, side) {
            match self.doubtful == side {
                true => _ = self.rows.remove(0),
                false => self.doubtful += 1,
            }
        }
        self.rows.push(row);
        if self.rows.len() - self.doubtful == side { self.close() } else { Vec::new() }
    }

    pub(super) fn border(&mut self) {
        self.borders += 1;
    }

    /// A blank line ends a board, unless it only spaces out its rows or its bands.
    pub fn blank(&mut self) -> Vec<Sheet<C>> {
        if self.rows.is_empty() {
            return Vec::new();
        }
        if C::SIDE == Some(self.rows.len() * 3) && self.doubtful == 1 && self.gaps.is_empty() {
            self.doubtful = 0;
        }
        let rows = self.rows.len() - self.doubtful;
        // An empty row may be the first of a board whose rows are spaced out.
        if C::SIDE.is_none() && self.rows.len() == 1 && self.rows[0].is_empty() {
            return Vec::new();
        }
        let is_gap = match (C::SIDE, self.announced()) {
            (Some(side), _) => {
                let rows_per_gap = self.gaps.first().copied().unwrap_or(rows);
                [1, side / 3].contains(&rows_per_gap) && rows.is_multiple_of(rows_per_gap)
            }
            (None, Some(size)) => rows < size.height,
            (None, None) => rows == self.gaps.len() + 1 || self.gaps.is_empty() && self.may_go_on(),
        };
        if !is_gap {
            return self.close();
        }
        if self.gaps.last() != Some(&rows) {
            self.gaps.push(rows);
        }
        Vec::new()
    }

    /// Whether to wait and see if the rows after a first blank line complete these. Cells that are
    /// words make no board of two rows, and a spreadsheet's may have been cut anywhere.
    fn may_go_on(&self) -> bool {
        let rows = &self.rows[self.doubtful..];
        let is_oblong_sheet = |row: &Row<C>| row.is_delimited() && row.width() != rows.len();
        !C::PACKED && rows.len() == 2 || rows.last().is_some_and(is_oblong_sheet)
    }

    /// Words end a board, and may be the title or the heading of the next.
    pub fn words(&mut self, line: usize, words: &str) -> Vec<Sheet<C>> {
        let ends_one = !self.rows.is_empty() || C::is_heading(words);
        let mut sheets = if ends_one { self.close() } else { Vec::new() };
        if let Some(last) = sheets.last_mut() {
            last.footer = words.into();
        }
        self.is_titled = true;
        if C::is_heading(words) {
            self.heading = Some((line, words.into()));
        }
        sheets
    }

    /// What the rows so far amount to. The table starts afresh.
    pub fn close(&mut self) -> Vec<Sheet<C>> {
        let mut rows = std::mem::take(&mut self.rows);
        if let Some(side) = C::SIDE {
            let is_short = rows.len() < side || rows.len() == self.doubtful;
            rows.drain(..if is_short { self.doubtful } else { rows.len() - side });
        }
        let mut second = None;
        if let Some(gap) = self.gaps.last().map(|gap| gap + self.doubtful)
            && self.is_two_boards(&rows, gap)
        {
            second = self.sheet(rows.split_off(gap));
        }
        let sheets = self.sheet(rows).into_iter().chain(second).collect();
        *self = Self::default();
        sheets
    }

    /// Whether a run of rows after the last gap is a board of its own, and what stands above it a
    /// bad one. They are one board if they make a square, or if one row of signs would be left.
    fn is_two_boards(&self, rows: &[Row<C>], gap: usize) -> bool {
        if self.wanted().is_some() || gap + 1 >= rows.len() {
            return false;
        }
        let Some(Sheet { rows, .. }) = self.sheet(rows.to_vec()) else { return false };
        let width = if C::PACKED && gap == 1 { rows[0].cells.len() } else { rows.len() };
        rows.iter().any(|row| row.cells.len() != width)
    }

    /// Among rows that have a sign for a blank, separators alone are as good as a blank line.
    pub(super) fn is_padding(&self, row: &Row<C>) -> bool {
        self.writes_blanks && row.separator != Separator::Bar && row.is_empty()
    }

    fn announced(&self) -> Option<Size> {
        C::size_in(&self.heading.as_ref()?.1)
    }

    fn wanted(&self) -> Option<Size> {
        C::SIDE.map(Size::square).or_else(|| self.announced())
    }

    fn sheet(&self, mut rows: Vec<Row<C>>) -> Option<Sheet<C>> {
        let above = match self.heading {
            Some(_) => Above::Heading,
            None if self.is_titled => Above::Title,
            None => Above::Nothing,
        };
        let is_labelled = fit(&mut rows, self.wanted(), above);
        if self.announced().is_none() && rows.iter().all(Row::is_empty) {
            return None;
        }
        let first = rows.first().map_or(1, |row| row.line);
        let (line, heading) = self.heading.clone().unwrap_or((first, String::new()));
        let cells = |row: Row<C>| SheetRow {
            line: row.line,
            cells: row.fields.into_iter().map(Field::into_cell).collect(),
        };
        let rows = rows.into_iter().map(cells).collect();
        Some(Sheet { line, heading, rows, is_labelled, footer: String::new() })
    }
}

fn is_doubtful<C: Cell>(row: &Row<C>, side: usize) -> bool {
    let cells = row.fields.iter().filter(|field| !field.is_empty() && !field.is_stray()).count();
    row.separator != Separator::Nothing && (cells == 0 || cells == side && could_be_header(row))
}
