//! Telling a board's empty cells from the padding round it.
//!
//! An empty field keeps its place, but a spreadsheet or a trailing separator adds more at the
//! edges. So the board is cut to the size that is wanted, or else to a square if it can be one.

use super::labels::{drop_header, drop_row_labels};
use super::row::{Field, Row, Separator};
use super::{Cell, Size, gaps};

/// What stands above a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Above {
    Nothing,
    Title,
    /// A line that gives its size.
    Heading,
}

/// Leaves only the board's cells in `rows`, and returns whether the rows had labels.
pub(super) fn fit<C: Cell>(rows: &mut Vec<Row<C>>, wanted: Option<Size>, above: Above) -> bool {
    let width = wanted.map(|size| size.width);
    restore_tabs(rows, width);
    let had_notes = drop_side_notes(rows, width);
    if C::SIDE.is_none() {
        drop_lone_numbers(rows);
        drop_header(rows);
        drop_spacers(rows);
    }
    gaps::mark(rows);
    let is_framed = drop_frame(rows, 1, width);
    let is_labelled = drop_row_labels(rows, width);
    let is_framed = is_framed || is_labelled && drop_frame(rows, 0, width);
    gaps::settle(rows, is_labelled);
    // Whoever draws a cell means it.
    let is_drawn = wanted.is_none() && (is_framed || rows.iter().all(Row::is_spaced));
    let margins = if is_drawn { Margins::default() } else { Margins::of(rows) };
    let (most, writes_blanks) = (size_of(rows), rows.iter().any(Row::writes_blanks));
    let least = margins.inside(most);
    let side = match writes_blanks {
        true => least.width.max(least.height),
        false => most.width.min(most.height),
    };
    let aim = wanted.unwrap_or(Size::square(side));
    let nearest = Size::new(
        aim.width.clamp(least.width, most.width),
        aim.height.clamp(least.height, most.height),
    );
    let is_ragged = rows.iter().any(|row| row.width() < most.width);
    // Beside signs for blanks, one empty column may be the board's, but hardly two.
    // Where empty fields are the blanks, only one at the end of a row can be a stray separator,
    // or two that kept a note away from the board.
    let spare = 1 + usize::from(had_notes && !C::PACKED);
    let is_far_fetched = wanted.is_none()
        && if writes_blanks { aim.width > least.width + 1 } else { aim.width + spare < most.width };
    let is_met =
        nearest == aim && !is_far_fetched && rows.iter().all(|row| row.width() >= aim.width);
    if !is_met && (is_ragged || writes_blanks) && close_up(rows, width) {
        return is_labelled;
    }
    let without_separator = Size::new(most.width - margins.right.min(1), most.height);
    let is_known = is_met || wanted.is_some();
    margins.crop(rows, if is_known { nearest } else { without_separator }, above != Above::Nothing);
    // It may as well set the title apart as be the board's first row.
    if !is_known && above == Above::Title && margins.top > 0 {
        rows[0].fields.insert(0, Field::unclear());
    }
    is_labelled
}

fn size_of<C: Cell>(rows: &[Row<C>]) -> Size {
    Size::new(rows.iter().map(Row::width).max().unwrap_or(0), rows.len())
}

/// Editors strip the tabs of empty cells from the end of a line.
fn restore_tabs<C: Cell>(rows: &mut [Row<C>], width: Option<usize>) {
    let is_tabbed = |row: &Row<C>| row.separator == Separator::Tab;
    if rows.iter().any(is_tabbed) && (C::SIDE.is_some() || !rows.iter().any(Row::writes_blanks)) {
        let width = width.unwrap_or(size_of(rows).width);
        for row in rows.iter_mut().filter(|row| is_tabbed(row) || row.width() == 1) {
            row.fields.resize(width.max(row.width()), Field::EMPTY);
        }
    }
}

/// Cuts a spreadsheet off before a column that holds nothing but notes. Unless the board is
/// complete without them or every row has one, an empty column must show that they are no slips.
fn drop_side_notes<C: Cell>(rows: &mut [Row<C>], width: Option<usize>) -> bool {
    let Some(edge) = rows.iter().filter_map(|row| row.note).min() else { return false };
    let has_no_cells = |column| {
        let is_empty = |row: &Row<C>| row.fields.get(column).is_none_or(Field::is_empty);
        rows.iter().all(|row| row.note == Some(column) || is_empty(row))
    };
    let is_complete = width.map_or(edge == rows.len(), |width| edge >= width)
        || rows.iter().all(|row| row.note.is_some());
    let are_beside = has_no_cells(edge) && (is_complete || has_no_cells(edge - 1));
    if are_beside {
        rows.iter_mut().for_each(|row| row.fields.truncate(edge));
    }
    are_beside
}

/// A number on a line of its own, above or below, is a title or a score.
fn drop_lone_numbers<C: Cell>(rows: &mut Vec<Row<C>>) {
    if C::PACKED || gaps::is_square(rows) {
        return;
    }
    // Such as `2..4`, which is a row that lacks its spaces.
    let is_run_of_cells =
        |field: &Field<C>| field.word().is_some_and(|word| word.len() < 20 && word.contains(".."));
    let is_lone = |row: &Row<C>| matches!(&row.fields[..], [field] if !is_run_of_cells(field));
    rows.drain(..rows.iter().take_while(|row| is_lone(row)).count());
    while rows.pop_if(|row| is_lone(row)).is_some() {}
}

/// Takes out the lines of bars that are no rows: those that make a drawing's cells taller, and the
/// empty header that a Markdown table must have.
fn drop_spacers<C: Cell>(rows: &mut Vec<Row<C>>) {
    if rows.iter().any(|row| row.separator != Separator::Bar) {
        return;
    }
    let bands: Vec<&[Row<C>]> = rows.chunk_by(|a, b| a.band == b.band).collect();
    let filled = |band: &[Row<C>]| band.iter().filter(|row| !row.is_empty()).count();
    if matches!(bands[..], [[header], _] if header.band == 0 && header.is_empty()) {
        rows.remove(0);
    } else if bands.len() >= 3 && bands.iter().all(|band| filled(band) <= 1) {
        let one =
            |band: &[Row<C>]| band.iter().find(|row| !row.is_empty()).unwrap_or(&band[0]).clone();
        *rows = bands.into_iter().map(one).collect();
    }
}

/// Takes off the empty field after a closing bar, and `opening` (0 or 1) before an opening one.
fn drop_frame<C: Cell>(rows: &mut [Row<C>], opening: usize, width: Option<usize>) -> bool {
    let has_frame = |row: &Row<C>| {
        row.separator == Separator::Bar
            && row.width() > width.unwrap_or(1) + opening
            && row.fields[..opening].iter().chain(row.fields.last()).all(Field::is_empty)
    };
    let is_framed = rows.iter().all(has_frame);
    for row in rows.iter_mut().filter(|_| is_framed) {
        row.fields.pop();
        row.fields.drain(..opening);
    }
    is_framed
}

/// Takes out every empty field, if that leaves a rectangle: doubled separators only aligned it.
fn close_up<C: Cell>(rows: &mut Vec<Row<C>>, width: Option<usize>) -> bool {
    let filled = |row: &Row<C>| row.fields.iter().filter(|field| !field.is_empty()).count();
    let width = width.or(rows.iter().map(filled).max());
    let is_rectangle = rows.iter().all(|row| row.is_empty() || Some(filled(row)) == width);
    if is_rectangle {
        rows.retain(|row| !row.is_empty());
        rows.iter_mut().for_each(|row| row.fields.retain(|field| !field.is_empty()));
    }
    is_rectangle
}

/// How many wholly empty rows or columns there are at each edge.
#[derive(Default)]
struct Margins {
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

impl Margins {
    fn of<C: Cell>(rows: &[Row<C>]) -> Self {
        let is_filled = |field: &Field<C>| !field.is_empty();
        let first = rows.iter().filter_map(|row| row.fields.iter().position(is_filled)).min();
        let last = rows.iter().filter_map(|row| row.fields.iter().rposition(is_filled)).max();
        let Some((left, last)) = first.zip(last) else { return Self::default() };
        Self {
            left,
            right: size_of(rows).width - 1 - last,
            top: rows.iter().take_while(|row| row.is_empty()).count(),
            bottom: rows.iter().rev().take_while(|row| row.is_empty()).count(),
        }
    }

    fn inside(&self, size: Size) -> Size {
        Size::new(size.width - self.left - self.right, size.height - self.top - self.bottom)
    }

    /// Padding is likeliest on the right, and under a title or else at the bottom.
    fn crop<C: Cell>(&self, rows: &mut Vec<Row<C>>, size: Size, is_titled: bool) {
        let now = size_of(rows);
        let (columns, spare) = (now.width - size.width, now.height - size.height);
        let top = if is_titled { spare.min(self.top) } else { spare.saturating_sub(self.bottom) };
        rows.drain(..top);
        rows.truncate(size.height);
        for row in rows {
            row.fields.drain(..columns.saturating_sub(self.right).min(row.width()));
            row.fields.truncate(size.width);
        }
    }
}
