//! Telling what one line of a grid's text is.

use std::borrow::Cow;

use crate::Cell;
use crate::field::is_dashes;
use crate::order::is_misordered_header;
use crate::row::Row;
use crate::split::is_prose;

/// What a spreadsheet writes in a cell whose formula has failed.
const FORMULA_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// What one line of a grid's text is.
pub enum Line<C> {
    Blank,
    Comment,
    Border,
    /// A title, a heading, a remark or stray text.
    Words(String),
    /// The labels of columns that are out of order, as in `C,B,A`.
    MisorderedLabels,
    Row(Row<C>),
}

impl<C: Cell> Line<C> {
    /// Classes a line that has been through [`tidy`].
    pub fn of(text: &str) -> Self {
        let (number, text) = split_row_name(text);
        match Self::of_unnamed(&text) {
            Self::Row(row) => Self::Row(Row { number, ..row }),
            other => other,
        }
    }

    fn of_unnamed(text: &str) -> Self {
        if let Some(line) = Self::without_cells(text) {
            return line;
        }
        if let Some(row) = row_with_hashes(text) {
            return Self::Row(row);
        }
        let text = without_comment::<C>(text);
        let row = Row::of(text);
        if row.has_strays() && is_misordered_header::<C>(text) {
            return Self::MisorderedLabels;
        }
        if C::heading(text).is_some() || is_date(text) || is_framed_title::<C>(text) {
            return Self::Words(text.trim().into());
        }
        if row.fields.is_empty() {
            Self::Comment
        } else if row.has_strays()
            && row.note.is_none()
            && let Some(row) = row_before_remark(text)
        {
            Self::Row(row)
        } else if row.looks_like_cells(text) {
            Self::Row(row)
        } else {
            Self::Words(text.trim().into())
        }
    }

    /// Classes a blank line, a comment or a border: those in which a game need look for no board.
    pub fn without_cells(text: &str) -> Option<Self> {
        let trimmed = text.trim();
        if trimmed.is_empty() {
            // A spreadsheet's empty row is copied as tabs alone.
            let tabs_in_a_row = C::SIDE.map_or(2, |side| side - 1);
            let is_row = text.matches('\t').count() >= tabs_in_a_row;
            (!is_row).then_some(Self::Blank)
        } else if is_comment::<C>(trimmed) && row_with_hashes::<C>(text).is_none() {
            Some(Self::Comment)
        } else {
            is_border::<C>(trimmed).then_some(Self::Border)
        }
    }
}

/// Turns full-width signs, box drawing and typographers' marks into the ASCII that they stand for,
/// and takes out the tags with which forums enclose a board.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if !text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        text = text.chars().filter_map(plain_sign).collect();
    }
    if text.contains('[') {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
            if text.contains(tag) {
                text = text.replace(tag, "").into();
            }
        }
    }
    text
}

/// The ASCII that a sign stands for, or else the sign itself. None for one that is invisible.
fn plain_sign(sign: char) -> Option<char> {
    Some(match sign {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' | '\r' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(sign as u32 - 0xfee0)?,
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '─'..='╿' => '=',
        '·' | '•' | '・' | '∙' | '⋅' | '□' | '。' => '.',
        '‐'..='―' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        _ if sign != '\t' && sign.is_whitespace() => ' ',
        _ => sign,
    })
}

/// Takes off `Row 1:`, and returns its number and the rest. Without its colon it may be a
/// spreadsheet's cell, and becomes the label `r1`.
fn split_row_name(text: &str) -> (Option<u16>, Cow<'_, str>) {
    let start = text.trim_start_matches([' ', '"']);
    let after_name = ["Row ", "row ", "ROW "].into_iter().find_map(|name| start.strip_prefix(name));
    let Some(after_name) = after_name else { return (None, text.into()) };
    let digits = after_name.bytes().take_while(u8::is_ascii_digit).count();
    let (number, after_number) = after_name.split_at(digits);
    if number.is_empty() || after_number.trim().len() <= 1 {
        return (None, text.into());
    }
    match after_number.strip_prefix(':') {
        Some(cells) => (number.parse().ok(), cells.into()),
        None => (None, format!("r{after_name}").into()),
    }
}

/// The index at which a `#` starts a comment. If it can be a cell too, it must stand alone before
/// some words.
fn hash_comment<C: Cell>(text: &str) -> Option<usize> {
    let (before, after) = text.split_once('#')?;
    let is_comment = if C::read("#").is_some() {
        let has_words = after.matches(char::is_alphabetic).any(|sign| C::read(sign).is_none());
        let is_alone = (before.is_empty() || before.ends_with(' ')) && after.starts_with(' ');
        has_words && is_alone && !before.trim().contains(' ') && !after.contains('#')
    } else {
        !FORMULA_ERRORS.iter().any(|error| text[before.len()..].starts_with(error))
    };
    is_comment.then_some(before.len())
}

/// A row in which `#` marks a cell, where it would otherwise start a comment.
fn row_with_hashes<C: Cell>(text: &str) -> Option<Row<C>> {
    let side = C::SIDE?;
    if text.len() < side {
        return None;
    }
    let (before, _) = text.split_once('#')?;
    let row = Row::of(text);
    let is_whole =
        row.width() == side || row.width() == side + 1 && Row::<C>::of(before).width() != side;
    (is_whole && !row.has_strays()).then_some(row)
}

fn is_comment<C: Cell>(text: &str) -> bool {
    let text = text.trim_start_matches('"');
    ["//", "%", "```", "sep="].iter().any(|mark| text.starts_with(mark))
        || text.starts_with('#') && hash_comment::<C>(text).is_some()
}

fn without_comment<C: Cell>(mut text: &str) -> &str {
    if text.contains(['/', '<', '>', '←', '→']) {
        let starts = ["//", " <-", " ->", "←", "→"].into_iter().filter_map(|mark| text.find(mark));
        text = &text[..starts.min().unwrap_or(text.len())];
    }
    &text[..hash_comment::<C>(text).unwrap_or(text.len())]
}

/// Whether a line only rules off or frames some rows.
fn is_border<C: Cell>(text: &str) -> bool {
    if text.contains(|sign: char| sign.is_ascii_alphanumeric()) {
        return false;
    }
    match C::SIDE {
        Some(side) => is_border_of_fixed_size(text, side),
        None => is_border_of_any_size::<C>(text),
    }
}

fn is_border_of_fixed_size(text: &str, side: usize) -> bool {
    let dashes = text.matches(['-', '=', '~']).count();
    // Dashes that could each be a cell are a row of blanks.
    let is_blank_row = dashes == side && !has_any(text, &["=", "+", "~", "---|", "---!"]);
    let is_ruled = dashes >= 3 && !is_blank_row && has_only(text, "-=~+|*.:'!/\\,;\" \t");
    let signs = text.bytes().filter(|&byte| byte != b' ').count();
    let is_spacer = (1..=4).contains(&signs) && has_only(text, "[]{};| ");
    let is_underline =
        ![side, side * side].contains(&text.len()) && (has_only(text, "*") || has_only(text, "_"));
    is_ruled || is_spacer || is_underline
}

fn is_border_of_any_size<C: Cell>(text: &str) -> bool {
    const RULES: [char; 5] = ['-', '=', '~', '+', '_'];

    if !text.contains(RULES) || !has_only(text, "-=~+_|*.:'!/\\,;\" \t") {
        return false;
    }
    if C::PACKED {
        return text.matches(RULES).count() > text.matches(['*', '.']).count();
    }
    // Dashes that stand apart may be a row of empty cells, which only the other rows can tell.
    let are_single = text.len() >= 5 && !has_any(text, &["--", "__", "|-", ":", "=", "+", "~"]);
    let mut runs = text.split([' ', '\t', ',', ';']).filter(|&run| !["", "|"].contains(&run));
    let are_runs = runs.clone().count() >= 3 && runs.all(is_dashes);
    !are_single && !are_runs
}

fn has_only(text: &str, signs: &str) -> bool {
    text.chars().all(|sign| signs.contains(sign))
}

fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

/// Whether a line is such as `2024-01-15`, whose signs would otherwise pass for cells.
fn is_date(text: &str) -> bool {
    let text = text.trim();
    let has_the_shape = |separator: char| {
        let lengths = text.split(separator).map(str::len);
        lengths.clone().eq([4, 2, 2]) || lengths.eq([2, 2, 4])
    };
    text.len() == 10
        && text.bytes().filter(u8::is_ascii_digit).count() == 8
        && ['-', '.', '/'].into_iter().any(has_the_shape)
}

/// Whether a line is such as `*** Level 2 ***`, whose stars would otherwise pass for a row.
fn is_framed_title<C: Cell>(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let Some(first) = words.next() else { return false };
    let Some(second) = words.next() else { return false };
    words.next_back() == Some(first) && is_prose::<C>(second)
}

/// The row that stands before some words, as in `.6.....4. (me)` or `..*.. 2 mines here`.
fn row_before_remark<C: Cell>(text: &str) -> Option<Row<C>> {
    let words: Vec<&str> = text.split_inclusive(' ').collect();
    let remark = words.iter().position(|word| {
        let bare = word.trim().trim_matches(['[', ']', '"', '!', '?', ',']);
        word.starts_with(['(', '<', ':']) || is_prose::<C>(bare)
    })?;
    // The remark may start with a number or a dash. Only a fixed size tells if that is a cell.
    let may_open_it = |index: &usize| C::SIDE.is_some() || C::read(words[*index].trim()).is_none();
    let opening = remark.checked_sub(1).filter(may_open_it);
    let is_whole = |row: &Row<C>| {
        let is_enough = C::SIDE.map_or(row.width() >= 3, |side| row.width() == side);
        is_enough && !row.has_strays()
    };
    let ends = [remark].into_iter().chain(opening).filter(|&end| end > 0);
    ends.map(|end| Row::of(&words[..end].concat())).find(is_whole)
}
