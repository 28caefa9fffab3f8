//! Finding the numbers or letters that name a table's rows and columns.

use super::Cell;
use super::row::{Field, Row};

/// Wide boards write the digits of their columns' numbers one under another.
const MAX_HEADER_ROWS: usize = 3;

/// The row or column that a label such as `3`, `r3` or `C` names.
pub(super) fn place_in(word: &str) -> Option<u16> {
    match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((letter & 0x1f).into()),
        [b'0', _, ..] => None,
        _ => {
            let word = word.trim_end_matches([':', ')']);
            let number = word.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
            let name = &word[..word.len() - number.len()];
            let names = ["", "r", "c", "row", "col", "column"];
            let is_named = names.iter().any(|known| name.eq_ignore_ascii_case(known));
            number.parse().ok().filter(|&place| is_named && place < 1000)
        }
    }
}

/// Whether there are several places, and they go up by one from 0 or 1.
pub(super) fn count_up(places: impl Iterator<Item = Option<u16>>) -> bool {
    let places: Vec<Option<u16>> = places.collect();
    let go_up_from =
        |first| places.iter().zip(first..).all(|(&found, n)| found.map(u32::from) == Some(n));
    places.len() > 1 && (go_up_from(0) || go_up_from(1))
}

/// Whether a row could be the columns' labels, perhaps after a word in the corner.
pub(super) fn could_be_header<C: Cell>(row: &Row<C>) -> bool {
    let filled: Vec<&Field<C>> = row.fields.iter().filter(|field| !field.is_empty()).collect();
    let from = |first: usize| count_up(filled.iter().skip(first).map(|field| field.place));
    from(0) || filled.len() > 3 && filled[0].is_stray() && from(1)
}

/// Takes off a first row of labels that cannot be cells.
pub(super) fn drop_header<C: Cell>(rows: &mut Vec<Row<C>>) {
    if let Some(first) = rows.iter().position(|row| !row.is_empty())
        && rows[first].has_strays()
        && could_be_header(&rows[first])
    {
        rows.drain(..=first);
    }
}

/// Takes off the rows' labels on either side, and any header above the first of them. Returns
/// whether there were any on the left. Nothing is taken that would leave a row under `width`.
pub(super) fn drop_row_labels<C: Cell>(rows: &mut Vec<Row<C>>, width: Option<usize>) -> bool {
    let headers = if C::SIDE.is_some() { 0 } else { MAX_HEADER_ROWS };
    let found = (0..=headers.min(rows.len())).find_map(|above| {
        let (header, body) = rows.split_at(above);
        let is_used = |column| body.iter().any(|row| row.fields.get(column).is_some_and(is_filled));
        let column = (0..body.first()?.width()).find(|&column| is_used(column))?;
        let lacks_corner = |row: &Row<C>| {
            row.width() < body[0].width() || !row.fields.get(column).is_some_and(is_filled)
        };
        let is_header = |row: &Row<C>| lacks_corner(row) && !row.is_empty();
        let has_room = body.iter().all(|row| row.width() > column + width.unwrap_or(1));
        let is_expected = width.is_some() || above > 0;
        let are_labels = has_room
            && header.iter().all(is_header)
            && are_labels(body.iter().map(|row| &row.fields[column]).collect(), is_expected);
        are_labels.then_some((above, column))
    });
    if let Some((above, column)) = found {
        rows.drain(..above);
        rows.iter_mut().for_each(|row| _ = row.fields.drain(..=column));
    }
    if rows.iter().all(|row| row.width() > width.unwrap_or(1))
        && are_labels(rows.iter().flat_map(|row| row.fields.last()).collect(), width.is_some())
    {
        rows.iter_mut().for_each(|row| _ = row.fields.pop());
    }
    found.is_some()
}

fn is_filled<C: Cell>(field: &Field<C>) -> bool {
    !field.is_empty()
}

/// Digits that could be cells are labels only if something else says that they `are_expected`.
fn are_labels<C: Cell>(column: Vec<&Field<C>>, are_expected: bool) -> bool {
    let strays = column.iter().filter(|field| field.is_stray()).count();
    let counts_up = count_up(column.iter().map(|field| field.place));
    counts_up && (are_expected || strays > 0) || C::SIDE.is_some() && strays == column.len()
}
