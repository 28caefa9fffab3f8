//! Finding the numbers or letters that name a table's rows and columns.

use arcade_engine::BadText;

use crate::Cell;
use crate::field::Field;
use crate::order::{are_misordered, columns_fault, rows_fault};
use crate::row::Row;

/// Wide boards write the digits of their columns' numbers one under another.
const MAX_HEADER_ROWS: usize = 3;

/// The row or column that a label such as `3`, `r3` or `C` names.
pub(crate) fn label_number(word: &str) -> Option<u16> {
    const NAMES: [&str; 6] = ["", "r", "c", "row", "col", "column"];

    match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(u16::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        [sign] => char::from(sign).to_digit(10).map(|digit| digit as u16),
        [b'0', ..] => None,
        _ => {
            let word = word.trim_end_matches([':', ')']);
            let digits = word.trim_start_matches(|sign: char| sign.is_ascii_alphabetic());
            let name = &word[..word.len() - digits.len()];
            let is_named = NAMES.iter().any(|known| name.eq_ignore_ascii_case(known));
            digits.parse().ok().filter(|&number| is_named && number < 1000)
        }
    }
}

/// Whether there are several numbers, and they go up by one from 0 or 1.
pub(crate) fn count_up(mut numbers: impl Iterator<Item = Option<u16>>) -> bool {
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let mut last = first;
    for number in numbers {
        last += 1;
        if number != Some(last) {
            return false;
        }
    }
    last > first
}

/// How many columns a row names, if it could be their labels, perhaps after a word in the corner.
pub(crate) fn columns_named<C: Cell>(row: &Row<C>) -> Option<usize> {
    let filled: Vec<&Field<C>> = row.fields.iter().filter(|field| field.is_filled()).collect();
    let are_labels = |fields: &[&Field<C>]| count_up(fields.iter().map(|field| field.label));
    if are_labels(&filled) {
        Some(filled.len())
    } else if filled.len() > 3 && filled[0].is_stray() && are_labels(&filled[1..]) {
        Some(filled.len() - 1)
    } else {
        None
    }
}

/// Takes off a first row of labels that cannot be cells, and returns how many columns it names.
pub(crate) fn drop_header<C: Cell>(rows: &mut Vec<Row<C>>) -> Option<usize> {
    let first = rows.iter().position(|row| !row.is_empty())?;
    if !rows[first].has_strays() {
        return None;
    }
    let columns = columns_named(&rows[first])?;
    rows.drain(..=first);
    Some(columns)
}

/// Takes off the labels to the left of the rows, and any header above the first of them. Returns
/// whether there were any. Nothing is taken that would leave a row under `width`. `named` is how
/// many columns had labels in a header that is gone already.
pub(crate) fn drop_left_labels<C: Cell>(
    rows: &mut Vec<Row<C>>,
    width: Option<usize>,
    named: Option<usize>,
) -> Result<bool, BadText> {
    let max_header_rows = if C::SIDE.is_some() { 0 } else { MAX_HEADER_ROWS };
    for header_rows in 0..=max_header_rows.min(rows.len()) {
        let (header, body) = rows.split_at(header_rows);
        let Some(column) = column_for_labels(header, body, width) else { continue };
        let fields: Vec<_> = body.iter().map(|row| &row.fields[column]).collect();
        let misordered_header = header.last().filter(|row| are_misordered(row.labels()));
        let named = named
            .or_else(|| columns_named(header.last()?))
            .or(misordered_header.map(Row::filled_count));
        let has_spare_column = named.is_some_and(|named| body[0].width() > column + named);
        if are_misordered_row_labels(&fields, has_spare_column) {
            return Err(rows_fault(body[0].line));
        }
        if !are_row_labels(&fields, width.is_some() || !header.is_empty() || has_spare_column) {
            continue;
        }
        if let Some(header) = misordered_header {
            return Err(columns_fault(header.line));
        }
        rows.drain(..header_rows);
        for row in rows {
            row.fields.drain(..=column);
        }
        return Ok(true);
    }
    Ok(false)
}

/// Takes off the labels to the right of the rows, unless that would leave a row under `width`.
pub(crate) fn drop_right_labels<C: Cell>(
    rows: &mut [Row<C>],
    width: Option<usize>,
) -> Result<(), BadText> {
    if rows.iter().any(|row| row.width() <= width.unwrap_or(1)) {
        return Ok(());
    }
    let last_fields: Vec<_> = rows.iter().filter_map(|row| row.fields.last()).collect();
    if are_misordered_row_labels(&last_fields, false) {
        return Err(rows_fault(rows[0].line));
    }
    if are_row_labels(&last_fields, width.is_some()) {
        for row in rows {
            row.fields.pop();
        }
    }
    Ok(())
}

/// The first column that `body` uses, if the board can spare it and `header` leaves it out.
fn column_for_labels<C: Cell>(
    header: &[Row<C>],
    body: &[Row<C>],
    width: Option<usize>,
) -> Option<usize> {
    let first_filled = |row: &Row<C>| row.fields.iter().position(Field::is_filled);
    let column = body.iter().filter_map(first_filled).min()?;
    let is_header = |row: &Row<C>| {
        let lacks_corner = row.width() < body[0].width() || !row.is_filled_at(column);
        lacks_corner && !row.is_empty()
    };
    let has_room = body.iter().all(|row| row.width() > column + width.unwrap_or(1));
    (has_room && header.iter().all(is_header)).then_some(column)
}

/// Whether a column names its rows. Digits that could be cells do so only if something else says
/// that labels `are_expected`.
fn are_row_labels<C: Cell>(column: &[&Field<C>], are_expected: bool) -> bool {
    let strays = column.iter().filter(|field| field.is_stray()).count();
    let counts_up = count_up(column.iter().map(|field| field.label));
    counts_up && (are_expected || strays > 0) || C::SIDE.is_some() && strays == column.len()
}

/// Whether a column names its rows out of order. Digits could be cells, and so do that only if a
/// header says that labels `are_expected`.
fn are_misordered_row_labels<C: Cell>(column: &[&Field<C>], are_expected: bool) -> bool {
    let mut strays = column.iter().filter_map(|field| field.stray_word());
    let are_labels = are_expected || strays.any(|word| word.starts_with(char::is_alphabetic));
    are_labels && are_misordered(column.iter().map(|field| field.label))
}
