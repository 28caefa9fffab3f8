//! Telling a board's empty cells from the padding round it.
//!
//! An empty field keeps its column, but a spreadsheet or a trailing separator adds more at the
//! edges. Such an edge is settled only if exactly one reading has a size that is expected.

use std::ops::Range;

use arcade_engine::{BadText, listed};

use crate::field::Field;
use crate::row::{Row, size_of};
use crate::{Cell, Size};

/// How far a board reaches across a table's columns, or down its rows.
pub(crate) struct Extent {
    certain: Range<usize>,
    /// The certain part, and the empty rows or columns on either side of it.
    possible: Range<usize>,
}

impl Extent {
    /// Makes the whole extent certain, from index `start` on.
    pub(crate) fn claim_from(&mut self, start: usize) {
        self.certain = start..self.possible.end;
    }

    /// Settles the extent at this length, if there is only one way to.
    pub(crate) fn settle(&mut self, length: usize) {
        if let Some(range) = self.only_range(length) {
            self.certain = range.clone();
            self.possible = range;
        }
    }

    fn is_in_doubt(&self) -> bool {
        self.certain != self.possible
    }

    fn allows(&self, length: usize) -> bool {
        (self.certain.len()..=self.possible.len()).contains(&length)
    }

    /// Where a board of this length lies, if it can lie in only one way.
    fn only_range(&self, length: usize) -> Option<Range<usize>> {
        let earliest = self.certain.end.saturating_sub(length).max(self.possible.start);
        let latest = self.possible.end.checked_sub(length)?.min(self.certain.start);
        (earliest == latest).then_some(earliest..earliest + length)
    }

    /// The runs of rows or columns that may be cells or padding.
    fn doubts(&self) -> impl Iterator<Item = Range<usize>> {
        let before = self.possible.start..self.certain.start;
        let after = self.certain.end..self.possible.end;
        [before, after].into_iter().filter(|range| !range.is_empty())
    }

    /// The doubts in words, such as `rows 1 and 5 to 7`. `noun` is `row` or `column`.
    fn describe_doubts(&self, noun: &str) -> Option<String> {
        let mut parts = Vec::new();
        for range in self.doubts() {
            if range.len() > 2 {
                parts.push(format!("{} to {}", range.start + 1, range.end));
            } else {
                parts.extend(range.map(|index| (index + 1).to_string()));
            }
        }
        match self.possible.len() - self.certain.len() {
            0 => None,
            1 => Some(format!("{noun} {}", parts[0])),
            _ => Some(format!("{noun}s {}", listed(parts, "and"))),
        }
    }
}

/// The part of a table that is taken for the board.
pub(crate) struct Area {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Area {
    /// Cuts off all that lies outside the area.
    pub(crate) fn crop<C: Cell>(&self, rows: &mut Vec<Row<C>>) {
        rows.truncate(self.rows.end);
        rows.drain(..self.rows.start);
        for row in rows {
            row.fields.truncate(self.columns.end);
            row.fields.drain(..self.columns.start.min(row.width()));
        }
    }
}

/// What is known of where a board lies in its table.
pub(crate) struct Edges {
    pub(crate) columns: Extent,
    pub(crate) rows: Extent,
}

impl Edges {
    /// The edges of a table, going only by which fields are filled.
    pub(crate) fn of<C: Cell>(rows: &[Row<C>]) -> Self {
        let Size { width, height } = size_of(rows);
        let left = rows.iter().filter_map(|row| row.fields.iter().position(Field::is_filled)).min();
        let right =
            rows.iter().filter_map(|row| row.fields.iter().rposition(Field::is_filled)).max();
        let top = rows.iter().position(|row| !row.is_empty());
        let bottom = rows.iter().rposition(|row| !row.is_empty());
        let extent = |first: Option<usize>, last: Option<usize>, length| Extent {
            certain: first.unwrap_or(0)..last.map_or(length, |last| last + 1),
            possible: 0..length,
        };
        Self { columns: extent(left, right, width), rows: extent(top, bottom, height) }
    }

    pub(crate) fn are_in_doubt(&self) -> bool {
        self.columns.is_in_doubt() || self.rows.is_in_doubt()
    }

    /// Whether the table has one of these sizes as it is written, but only with an empty column.
    pub(crate) fn need_an_empty_column(&self, sizes: &[Size]) -> bool {
        sizes.contains(&self.written()) && self.columns.is_in_doubt() && !self.rows.is_in_doubt()
    }

    fn written(&self) -> Size {
        Size::new(self.columns.possible.len(), self.rows.possible.len())
    }

    pub(crate) fn allow(&self, size: Size) -> bool {
        self.columns.allows(size.width) && self.rows.allows(size.height)
    }

    /// The area with every empty edge taken as cells.
    pub(crate) fn widest(&self) -> Area {
        Area { columns: self.columns.possible.clone(), rows: self.rows.possible.clone() }
    }

    /// The area as it is written, if that has one of these sizes, or else the only one that has.
    pub(crate) fn area_among(&self, sizes: &[Size]) -> Option<Area> {
        if sizes.contains(&self.written()) {
            return Some(self.widest());
        }
        let mut allowed = sizes.iter().filter(|&&size| self.allow(size));
        let size = allowed.next()?;
        if allowed.any(|other| other != size) {
            return None;
        }
        Some(Area {
            columns: self.columns.only_range(size.width)?,
            rows: self.rows.only_range(size.height)?,
        })
    }

    /// Says which rows and columns are in doubt, and how to write them.
    pub(crate) fn question<C>(&self, rows: &[Row<C>]) -> BadText {
        let doubts = [self.rows.describe_doubts("row"), self.columns.describe_doubts("column")];
        let doubts: Vec<String> = doubts.into_iter().flatten().collect();
        let first_row = self.rows.doubts().next().map_or(0, |range| range.start);
        let message = format!(
            "The board's size is unclear: empty {} may be cells or padding. Write . in every \
             blank cell, and take any padding out.",
            doubts.join(" and ")
        );
        BadText::at(rows[first_row].line, message)
    }
}
