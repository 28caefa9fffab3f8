//! Leaving only a board's cells in the rows of a table.

use arcade_engine::BadText;

use crate::edges::Edges;
use crate::field::Field;
use crate::labels::{drop_header, drop_left_labels, drop_right_labels};
use crate::order::{are_misordered, rows_fault};
use crate::row::{Row, size_of};
use crate::split::Separator;
use crate::{Cell, Heading, Size, gaps};

const GAPS: &str = "Gaps leave the board's size unclear. Write . in every blank cell.";
const STRIPPED: &str = "The board's size is unclear: its rows differ in length, so empty columns \
                        may be missing on the right. Write . in every blank cell.";

/// What stood round a board's cells, which says where its edges are.
#[derive(Default)]
pub(crate) struct Surround {
    pub(crate) has_row_labels: bool,
    /// How many columns had labels.
    columns_named: Option<usize>,
    is_framed: bool,
}

/// Takes notes, labels, frame and padding out of `rows`. Fails if their size or order is in doubt.
pub(crate) fn fit<C: Cell>(
    rows: &mut Vec<Row<C>>,
    heading: Option<Heading>,
) -> Result<Surround, BadText> {
    if are_misordered(rows.iter().map(|row| row.number)) {
        return Err(rows_fault(rows[0].line));
    }
    let sizes = match heading {
        Some(Heading::Exact(size)) => vec![size],
        Some(Heading::Sides(one, other)) => vec![Size::new(one, other), Size::new(other, one)],
        None => C::STANDARD_SIZES.to_vec(),
    };
    let exact = match heading {
        Some(Heading::Exact(size)) => Some(size),
        _ => None,
    };
    let width = exact.map(|size| size.width);
    let mut surround = Surround::default();

    // Rows that are just as their heading says have no labels, whatever they look like.
    let is_bare = |row: &Row<C>| row.separator == Separator::Nothing;
    if heading.is_some() && sizes.contains(&size_of(rows)) && rows.iter().all(is_bare) {
        return Ok(surround);
    }

    let was_stripped = restore_tabs(rows, width);
    drop_side_notes(rows, width, &sizes);
    if C::SIDE.is_none() {
        drop_rules(rows, &sizes);
        drop_lone_numbers(rows);
        surround.columns_named = drop_header(rows);
        drop_spacers(rows);
    }
    let has_gaps = gaps::fill(rows);
    surround.is_framed = drop_frame(rows, 1, width);
    surround.has_row_labels = drop_left_labels(rows, width, surround.columns_named)?;
    drop_right_labels(rows, width)?;
    if surround.has_row_labels && !surround.is_framed {
        surround.is_framed = drop_frame(rows, 0, width);
    }
    drop_padding(rows, &surround, exact, &sizes)?;

    let size = size_of(rows);
    let is_labelled = surround.has_row_labels && surround.columns_named == Some(size.width);
    if exact.is_some() || is_labelled || sizes.contains(&size) {
        return Ok(surround);
    }
    let is_wider = |other: &Size| other.height == size.height && other.width > size.width;
    match rows.first() {
        Some(first) if has_gaps => Err(BadText::at(first.line, GAPS)),
        Some(first) if was_stripped && sizes.iter().any(is_wider) => {
            Err(BadText::at(first.line, STRIPPED))
        }
        _ => Ok(surround),
    }
}

/// Takes off the empty edges that are no cells. `exact` is a size that the board must have.
fn drop_padding<C: Cell>(
    rows: &mut Vec<Row<C>>,
    surround: &Surround,
    exact: Option<Size>,
    sizes: &[Size],
) -> Result<(), BadText> {
    let mut edges = Edges::of(rows);
    if exact.is_none() {
        // Whoever draws or names a cell means it.
        if surround.is_framed || rows.iter().all(Row::is_spaced) {
            edges.columns.claim_from(0);
            edges.rows.claim_from(has_empty_header(rows).into());
        }
        if surround.has_row_labels {
            edges.rows.claim_from(0);
        }
        if let Some(columns) = surround.columns_named {
            edges.columns.settle(columns);
        }
    }
    let area = edges.area_among(sizes);
    let is_sure = area.is_some() && (exact.is_some() || !edges.are_in_doubt());
    let may_close_up = exact.is_some() || rows.iter().any(Row::writes_blanks);
    if !is_sure && may_close_up && close_up(rows, exact.map(|size| size.width)) {
        // The signs for blanks say that the column is padding, and the size that it is cells.
        if edges.need_an_empty_column(sizes) {
            return Err(edges.question(rows));
        }
        return Ok(());
    }
    match (area, exact) {
        (Some(area), _) => area.crop(rows),
        // The game says what is wrong with rows that cannot have their size.
        (None, Some(size)) if !edges.allow(size) => {
            edges.columns.settle(size.width);
            edges.widest().crop(rows);
        }
        (None, _) if edges.are_in_doubt() => return Err(edges.question(rows)),
        (None, _) => edges.widest().crop(rows),
    }
    Ok(())
}

/// Whether the first row is empty and ruled off from the rest, as a Markdown table's must be.
fn has_empty_header<C: Cell>(rows: &[Row<C>]) -> bool {
    let [header, first, rest @ ..] = rows else { return false };
    let is_ruled_off = header.band == 0 && first.band > 0;
    header.is_empty() && is_ruled_off && rest.iter().all(|row| row.band == first.band)
}

/// Takes out every empty field, if that leaves a rectangle, and returns whether it did. Beside
/// signs for blanks, such fields only pad or align the board.
fn close_up<C: Cell>(rows: &mut Vec<Row<C>>, width: Option<usize>) -> bool {
    let width = width.or(rows.iter().map(Row::filled_count).max());
    let is_rectangle = rows.iter().all(|row| row.is_empty() || Some(row.filled_count()) == width);
    if is_rectangle {
        rows.retain(|row| !row.is_empty());
        for row in rows {
            row.fields.retain(Field::is_filled);
        }
    }
    is_rectangle
}

/// Puts back the tabs of empty cells, which editors strip from the end of a line. Returns whether
/// any were missing.
fn restore_tabs<C: Cell>(rows: &mut [Row<C>], width: Option<usize>) -> bool {
    let is_tabbed = |row: &Row<C>| row.separator == Separator::Tab;
    let blanks_are_empty = C::SIDE.is_some() || !rows.iter().any(Row::writes_blanks);
    if !rows.iter().any(is_tabbed) || !blanks_are_empty {
        return false;
    }
    let width = width.unwrap_or(size_of(rows).width);
    // One long row among many short ones must not take memory out of proportion to its text.
    let written: usize = rows.iter().map(Row::width).sum();
    if width.saturating_mul(rows.len()) > 8 * written + 100 {
        return false;
    }
    let mut were_missing = false;
    for row in rows {
        if row.width() < width && (is_tabbed(row) || row.width() == 1) {
            row.fields.resize(width, Field::EMPTY);
            were_missing = true;
        }
    }
    were_missing
}

/// Cuts a spreadsheet off before a column that holds nothing but notes. Unless the board is
/// complete without them or every row has one, an empty column must show that they are no slips.
fn drop_side_notes<C: Cell>(rows: &mut [Row<C>], width: Option<usize>, sizes: &[Size]) {
    let Some(edge) = rows.iter().filter_map(|row| row.note).min() else { return };
    let has_no_cells =
        |column| rows.iter().all(|row| row.note == Some(column) || !row.is_filled_at(column));
    let is_complete = width.is_some_and(|width| edge >= width)
        || sizes.contains(&Size::new(edge, rows.len()))
        || rows.iter().all(|row| row.note.is_some());
    if has_no_cells(edge) && (is_complete || has_no_cells(edge - 1)) {
        for row in rows {
            row.fields.truncate(edge);
        }
    }
}

/// Makes borders of rows such as `--- --- ---`, unless the board writes its empty cells so.
fn drop_rules<C: Cell>(rows: &mut Vec<Row<C>>, sizes: &[Size]) {
    if rows.iter().all(Row::is_spaced) && sizes.contains(&size_of(rows)) {
        return;
    }
    let in_cells = rows.iter().filter(|row| !row.is_empty()).find_map(|row| row.dashes);
    let is_rule = |row: &Row<C>| row.is_empty() && row.dashes.is_some() && row.dashes != in_cells;
    let mut rules = 0;
    for row in rows.iter_mut() {
        rules += usize::from(is_rule(row));
        row.band += rules;
    }
    rows.retain(|row| !is_rule(row));
}

/// Takes off numbers on lines of their own, above or below, which are titles or scores.
fn drop_lone_numbers<C: Cell>(rows: &mut Vec<Row<C>>) {
    if C::PACKED || gaps::could_all_be_rows(rows) {
        return;
    }
    // A word such as `2..4` is a row that lacks its spaces.
    let is_run_of_cells = |word: &str| word.len() < 20 && word.contains("..");
    let is_lone =
        |row: &Row<C>| row.width() == 1 && !row.fields[0].stray_word().is_some_and(is_run_of_cells);
    let above = rows.iter().take_while(|row| is_lone(row)).count();
    rows.drain(..above);
    while rows.last().is_some_and(is_lone) {
        rows.pop();
    }
}

/// Takes out the lines of bars that only make a drawing's cells taller.
fn drop_spacers<C: Cell>(rows: &mut Vec<Row<C>>) {
    if rows.iter().any(|row| row.separator != Separator::Bar) {
        return;
    }
    let bands: Vec<&[Row<C>]> = rows.chunk_by(|a, b| a.band == b.band).collect();
    let filled = |band: &[Row<C>]| band.iter().filter(|row| !row.is_empty()).count();
    if bands.len() >= 3 && bands.iter().all(|band| filled(band) <= 1) {
        let row_of =
            |band: &[Row<C>]| band.iter().find(|row| !row.is_empty()).unwrap_or(&band[0]).clone();
        *rows = bands.into_iter().map(row_of).collect();
    }
}

/// Takes off the empty field after a closing bar, and `opening` (0 or 1) before an opening one.
/// Returns whether the rows had such a frame.
fn drop_frame<C: Cell>(rows: &mut [Row<C>], opening: usize, width: Option<usize>) -> bool {
    let has_frame = |row: &Row<C>| {
        row.separator == Separator::Bar
            && row.width() > width.unwrap_or(1) + opening
            && row.fields[..opening].iter().chain(row.fields.last()).all(Field::is_empty)
    };
    if !rows.iter().all(has_frame) {
        return false;
    }
    for row in rows {
        row.fields.pop();
        row.fields.drain(..opening);
    }
    true
}
