//! The rows of a 4x4 or a 6x6.
//!
//! A short row may also be a title, or a row of a 9x9 that has lost its last blanks. So the lines
//! are kept until they end, and are read as any others unless they have the shape of a small grid.

use arcade_engine::BadText;
use arcade_grids::{self as grids, Line, Sheet, SheetRow, tidy};

use super::line::LineKind;
use super::walls::without_walls;
use crate::dealing::progress::Entry;
use crate::rules::kind::Size;

/// No drawing of a small grid has more lines.
const MAX_LINES: usize = 32;
/// Fewer short rows than this may be a title, such as a number and a date.
const MIN_ROWS: usize = 3;
/// The rows of a box, after which a blank line may stand.
const BAND_ROWS: usize = 2;
/// A row of six with a label and a frame has no more fields.
const MAX_FIELDS: usize = 8;

pub(super) const NO_WHOLE_GRID: &str =
    "These rows are no whole grid. Write 4 rows of 4 cells, 6 of 6, or 9 of 9.";

/// A cell of a grid that has `SIDE` rows.
#[derive(Clone, Copy, PartialEq)]
struct SmallCell<const SIDE: usize>(Entry);

impl<const SIDE: usize> grids::Cell for SmallCell<SIDE> {
    const BLANK: Self = Self(Entry::BLANK);
    const SIDE: Option<usize> = Some(SIDE);

    fn read(word: &str) -> Option<Self> {
        <Entry as grids::Cell>::read(word).map(Self)
    }
}

/// What a line does to a [`SmallGrid`].
#[derive(Clone, Copy)]
pub(super) enum Part {
    Row,
    /// A spreadsheet's row of which one field is no cell.
    Mistyped,
    /// A border or a comment.
    Between,
    /// A blank line, which may stand after the grid or between its bands.
    Gap,
    /// A row too long for a small grid, which shows that the rows above were none either.
    LongRow,
    /// Anything else.
    End,
}

impl Part {
    pub(super) fn of(kind: &LineKind, text: &str) -> Self {
        match kind {
            LineKind::Row(row) if row.width() <= MAX_FIELDS => Self::Row,
            // As a row of nine, `1.0,2.0,3.0,` has a cell for each sign.
            LineKind::Row(_) if row_width(text).is_some_and(|width| width <= MAX_FIELDS) => {
                Self::Row
            }
            LineKind::Row(_) => Self::LongRow,
            LineKind::MisorderedLabels => Self::Row,
            LineKind::Blank | LineKind::Border | LineKind::Remark | LineKind::Title(_)
                if row_width(text).is_some() =>
            {
                Self::Row
            }
            LineKind::Title(_) if stray_in_row(text).is_some() => Self::Mistyped,
            LineKind::Blank => Self::Gap,
            LineKind::Border => Self::Between,
            LineKind::Remark if text.trim_start().starts_with(['#', '/', '%']) => Self::Between,
            _ => Self::End,
        }
    }
}

/// How many fields a line has, if it could be a row of a small grid.
fn row_width(text: &str) -> Option<usize> {
    let text = tidy(text);
    width_in::<4>(&text).or_else(|| width_in::<6>(&text))
}

/// The one field that is no cell, in a line that has a small grid's fields and is no padded title.
fn stray_in_row(text: &str) -> Option<&str> {
    let fields = Vec::from_iter(text.split([',', ';']).map(str::trim));
    let is_stray =
        |field: &&str| !field.is_empty() && <Entry as grids::Cell>::read(field).is_none();
    let [stray] = Vec::from_iter(fields.iter().copied().filter(is_stray))[..] else { return None };
    let is_small = [Size::Four.side(), Size::Six.side()].contains(&fields.len());
    let is_title = fields[1..].iter().all(|field| field.is_empty());
    (is_small && !is_title).then_some(stray)
}

fn width_in<const SIDE: usize>(text: &str) -> Option<usize> {
    match Line::<SmallCell<SIDE>>::of(text) {
        Line::Row(row) => Some(row.width()),
        _ => None,
    }
}

/// The lines that may turn out to be a small grid.
#[derive(Default)]
pub(super) struct SmallGrid {
    pub(super) lines: Vec<(usize, String)>,
    rows: usize,
    rows_since_gap: usize,
}

impl SmallGrid {
    pub(super) fn add(&mut self, number: usize, text: &str, part: Part) {
        self.lines.push((number, text.into()));
        match part {
            Part::Row | Part::Mistyped => {
                self.rows += 1;
                self.rows_since_gap += 1;
            }
            Part::Gap => self.rows_since_gap = 0,
            _ => {}
        }
    }

    /// Whether a blank line here only spaces out the rows or the bands.
    pub(super) fn goes_on_after_gap(&self) -> bool {
        self.rows_since_gap <= BAND_ROWS && self.rows < Size::Six.side() && self.sheet().is_none()
    }

    /// What is wrong with lines that have not the shape of a small grid. None if they may be
    /// something else: titles, a narrower board, or a 9x9 without the tabs of its last blanks.
    pub(super) fn fault(&self) -> Option<BadText> {
        let (line, _) = self.lines.first()?;
        let texts = || self.lines.iter().map(|(_, text)| text);
        if texts().any(|text| matches!(LineKind::of(text), LineKind::MisorderedLabels)) {
            return grids::sheet::<SmallCell<6>>(self.lines.iter().cloned()).err();
        }
        let is_fault = self.rows >= MIN_ROWS
            && !texts().any(|text| text.contains('\t'))
            && texts().any(|text| row_width(text) >= Some(Size::Four.side()));
        let mistyped = self.lines.iter().find_map(|(line, text)| {
            let stray = stray_in_row(text)?;
            Some(BadText::at(*line, format!("\"{stray}\" is neither a digit nor a blank.")))
        });
        is_fault.then(|| mistyped.unwrap_or_else(|| BadText::at(*line, NO_WHOLE_GRID)))
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.lines.len() > MAX_LINES
    }

    /// The size and the cells, if the lines have the shape of a small grid.
    pub(super) fn sheet(&self) -> Option<(Size, Sheet<Entry>)> {
        let four = || Some((Size::Four, self.sheet_of::<4>()?));
        let six = || Some((Size::Six, self.sheet_of::<6>()?));
        four().or_else(six)
    }

    fn sheet_of<const SIDE: usize>(&self) -> Option<Sheet<Entry>> {
        if self.lines.len() < SIDE {
            return None;
        }
        let lines = self.lines.iter().map(|(number, text)| (*number, without_walls(text).into()));
        let sheet = grids::sheet::<SmallCell<SIDE>>(lines).ok()??;
        let Sheet { line, heading, rows, is_labelled, footer } = sheet;
        let whole_rows = rows.iter().filter(|row| row.cells.len() == SIDE).count();
        if rows.len() != SIDE || whole_rows * 2 <= SIDE {
            return None;
        }
        // A spreadsheet's empty row may be blanks or padding. With one of each, either could be.
        let is_empty = |text: &str| text.contains([',', ';']) && !text.contains(char::is_numeric);
        let empty_lines = self.lines.iter().filter(|(_, text)| is_empty(text)).count();
        let is_blank = |cell: &Result<_, _>| *cell == Ok(SmallCell(Entry::BLANK));
        let blank_rows = rows.iter().filter(|row| row.cells.iter().all(is_blank)).count();
        if (1..empty_lines).contains(&blank_rows) {
            return None;
        }
        let row_of_entries = |row: SheetRow<SmallCell<SIDE>>| {
            let cells = row.cells.into_iter().map(|cell| cell.map(|SmallCell(entry)| entry));
            SheetRow { line: row.line, cells: cells.collect() }
        };
        let rows = rows.into_iter().map(row_of_entries).collect();
        Some(Sheet { line, heading, rows, is_labelled, footer })
    }
}
