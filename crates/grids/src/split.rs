//! Splitting a line into the words of its fields.

use crate::Cell;
use crate::labels::{count_up, label_number};

/// What stands between the fields of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    Nothing,
    Space,
    Bar,
    Tab,
    /// A comma or a semicolon.
    Comma,
}

type Split<'a> = (Separator, Vec<&'a str>);

/// The words of a line's fields. `with_bars` is the same line, if it had to be redrawn with bars.
pub(crate) fn split<'a, C: Cell>(text: &'a str, with_bars: Option<&'a str>) -> Split<'a> {
    barred::<C>(with_bars.unwrap_or(text))
        .or_else(|| delimited::<C>(text))
        .unwrap_or_else(|| spaced::<C>(text))
}

/// Splits a drawn table's row that has a bar after every cell, where a blank may be left as spaces.
fn barred<C: Cell>(text: &str) -> Option<Split<'_>> {
    let text = text.trim();
    let bars = text.matches('|').count();
    if bars == 0 {
        return None;
    }
    // Two bars together are a heavy line, unless they can only enclose an empty cell.
    let has_heavy_lines = match C::SIDE {
        Some(side) => bars > side + 1,
        None => text.contains(' '),
    };
    let mut fields = Vec::new();
    for (index, field) in text.split('|').enumerate() {
        let is_within_line = has_heavy_lines && field.is_empty() && (1..bars).contains(&index);
        if !is_within_line {
            fields.push(field.trim());
        }
    }
    let fits = match C::SIDE {
        // The frame and the boxes of a 4x4 have as many bars as its cells would.
        Some(side) => bars + 1 >= side && (bars > side.isqrt() + 1 || are_single::<C>(&fields)),
        None => are_single::<C>(&fields),
    };
    fits.then_some((Separator::Bar, fields))
}

/// Splits a spreadsheet's row, or a list in a program.
fn delimited<C: Cell>(text: &str) -> Option<Split<'_>> {
    const MARKS: [char; 3] = ['\t', ';', ','];
    const WRAPPING: [char; 8] = [' ', '\t', '"', '\'', '[', ']', '{', '}'];

    if !text.contains(MARKS) {
        return None;
    }
    // A comma before or after a list separates no cells.
    let text = text.rsplit_once([']', '}']).map_or(text, |(list, _)| list);
    let list = text.trim_start_matches([' ', '\t', ',']);
    let text = if list.starts_with(['[', '{']) { list } else { text };

    let mark = MARKS.into_iter().max_by_key(|&mark| text.matches(mark).count())?;
    let fields: Vec<&str> = text.split(mark).map(|field| field.trim_matches(WRAPPING)).collect();
    let cells = &fields[..first_note::<C>(&fields).unwrap_or(fields.len())];
    let fits = are_single::<C>(cells) || C::SIDE.is_some_and(|side| fields.len() >= side);
    let is_header = C::SIDE.is_none() && fields.len() > 2 && are_labels(&fields[1..]);
    let separator = if mark == '\t' { Separator::Tab } else { Separator::Comma };
    (fits || is_header).then_some((separator, fields))
}

/// Splits cells that are written together, in groups, or one by one.
fn spaced<C: Cell>(text: &str) -> Split<'_> {
    let words = words::<C>(text);
    let separator = if words.len() > 1 { Separator::Space } else { Separator::Nothing };
    let is_word_by_word = match C::SIDE {
        _ if !C::PACKED => true,
        Some(side) => {
            let are_whole_rows =
                words.iter().all(|word| word.len() == side) && text.contains(['.', '0']);
            [side, side + 1, side * side].contains(&words.len()) && !are_whole_rows
        }
        None => are_single::<C>(&words) || are_labels(&words),
    };
    if is_word_by_word {
        return (separator, words);
    }
    // A row's label is one field, unless it is a number and digits are cells.
    let has_label = words.len() > 1
        && label_number(words[0]).is_some()
        && (C::read("1").is_none() || words[0].starts_with(['r', 'R']));
    let (label, runs) = words.split_at(has_label.into());
    let mut fields = label.to_vec();
    fields.extend(runs.iter().flat_map(|run| signs(run)));
    (separator, fields)
}

/// Whether a separator has cut a line into single cells, and not into runs of them.
fn are_single<C: Cell>(fields: &[&str]) -> bool {
    let is_single = |field: &&str| {
        let is_short = field.len() <= 1 || label_number(field).is_some() && C::read("1").is_none();
        !field.contains([' ', '\t', '|', ',', ';']) && (is_short || !C::PACKED)
    };
    let [first, rest @ ..] = fields else { return false };
    let leads_cells = rest.iter().filter(|field| !field.is_empty()).count() > 1;
    let is_label = C::SIDE.is_none() && leads_cells && label_number(first).is_some();
    !rest.is_empty() && (is_single(first) || is_label) && rest.iter().all(is_single)
}

fn are_labels(words: &[&str]) -> bool {
    count_up(words.iter().map(|word| label_number(word)))
}

/// The index of the first field with words in it, if a board's row could end before that field.
pub(crate) fn first_note<C: Cell>(fields: &[&str]) -> Option<usize> {
    let first = fields.iter().position(|field| field.split(' ').any(is_prose::<C>))?;
    (first >= C::SIDE.unwrap_or(2)).then_some(first)
}

/// Whether a word is mostly letters that are no cells. Bytes that could not be decoded count too.
pub(crate) fn is_prose<C: Cell>(word: &str) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() || sign == char::REPLACEMENT_CHARACTER;
    let is_foreign_letter = |sign: &&str| sign.starts_with(is_letter) && C::read(sign).is_none();
    let letters = signs(word).filter(is_foreign_letter).count();
    letters >= 2
        && letters * 2 > word.chars().count()
        && C::read(word).is_none()
        && label_number(word).is_none()
}

/// The words of a line, between spaces and whatever punctuation is no cell.
pub(crate) fn words<C: Cell>(text: &str) -> Vec<&str> {
    const PUNCTUATION: [char; 15] =
        [' ', '\t', '|', '!', ':', '=', '/', ',', ';', '"', '\'', '[', ']', '{', '}'];

    let is_separator = |sign: char| {
        PUNCTUATION.contains(&sign) && C::read(sign.encode_utf8(&mut [0; 4])).is_none()
    };
    let mut words = Vec::new();
    for word in text.split(is_separator) {
        // A plus sign may be part of a cell.
        if word.starts_with('+') && C::read(word).is_some() {
            words.push(word);
        } else {
            words.extend(word.split('+').filter(|part| !part.is_empty()));
        }
    }
    words
}

/// Each character of a word, as a text of its own.
fn signs(word: &str) -> impl Iterator<Item = &str> {
    word.matches(|_| true)
}
