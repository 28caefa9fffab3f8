//! Telling what one line of a grid's text is.

use std::borrow::Cow;

use super::Cell;
use super::row::{Row, is_prose};

pub enum Line<C> {
    Blank,
    Comment,
    Border,
    /// A title, a remark or stray text.
    Words(String),
    Row(Row<C>),
}

impl<C: Cell> Line<C> {
    /// `text` has been through [`tidy`].
    pub fn of(text: &str) -> Self {
        let text = &*without_row_name(text);
        if let Some(line) = Self::without_cells(text).or_else(|| with_marks(text).map(Self::Row)) {
            return line;
        }
        let text = without_comment::<C>(text);
        if C::is_heading(text) || is_date(text) || is_framed_title::<C>(text) {
            return Self::Words(text.trim().into());
        }
        let row = Row::split(text);
        match before_remark(text) {
            _ if row.fields.is_empty() => Self::Comment,
            Some(cut) if row.has_strays() && row.note.is_none() => Self::Row(cut),
            _ if row.looks_like_cells(text) => Self::Row(row),
            _ => Self::Words(text.trim().into()),
        }
    }

    /// A blank line, a comment or a border: those in which a game need look for nothing else.
    pub fn without_cells(text: &str) -> Option<Self> {
        let trimmed = text.trim();
        // A spreadsheet's empty row is copied as tabs alone.
        let tabs_in_a_row = C::SIDE.map_or(2, |side| side - 1);
        if trimmed.is_empty() && text.matches('\t').count() < tabs_in_a_row {
            Some(Self::Blank)
        } else if is_comment::<C>(trimmed) && with_marks::<C>(text).is_none() {
            Some(Self::Comment)
        } else {
            is_border::<C>(trimmed).then_some(Self::Border)
        }
    }
}

/// Full-width signs, box drawing and typographers' marks become the ASCII that they stand for, and
/// the tags with which forums enclose a board go.
pub fn tidy(text: &str) -> String {
    let plain = |symbol| {
        Some(match symbol {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' | '\r' => return None,
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0)?,
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
            '─'..='╿' => '=',
            '·' | '•' | '・' | '∙' | '⋅' | '□' | '。' => '.',
            '‐'..='―' | '−' => '-',
            '“' | '”' | '‘' | '’' => '"',
            _ if symbol != '\t' && symbol.is_whitespace() => ' ',
            _ => symbol,
        })
    };
    let mut text: String = text.chars().filter_map(plain).collect();
    if text.contains('[') {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
            text = text.replace(tag, "");
        }
    }
    text
}

/// `Row 1:` goes. Without its colon it may be a spreadsheet's cell, and becomes a label of one word.
fn without_row_name(text: &str) -> Cow<'_, str> {
    let named = |name| text.trim_start_matches([' ', '"']).strip_prefix(name);
    let Some(number) = ["Row ", "row ", "ROW "].into_iter().find_map(named) else {
        return text.into();
    };
    let rest = number.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    match rest.strip_prefix(':') {
        _ if rest == number || rest.trim().len() <= 1 => text.into(),
        Some(cells) => cells.into(),
        None => format!("r{number}").into(),
    }
}

/// What a spreadsheet writes in a cell whose formula has failed.
const FORMULA_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Where a `#` starts a comment. If it can be a cell too, it must stand alone before some words.
fn hash_in<C: Cell>(text: &str) -> Option<usize> {
    let at = text.find('#')?;
    let (before, after) = (&text[..at], &text[at + 1..]);
    let is_comment = match C::read("#") {
        None => !FORMULA_ERRORS.iter().any(|error| text[at..].starts_with(error)),
        Some(_) => {
            let has_words = after.matches(char::is_alphabetic).any(|sign| C::read(sign).is_none());
            let is_alone = (before.is_empty() || before.ends_with(' ')) && after.starts_with(' ');
            has_words && is_alone && !before.trim().contains(' ') && !after.contains('#')
        }
    };
    is_comment.then_some(at)
}

/// A row in which `#` marks a cell, where it would otherwise start a comment.
fn with_marks<C: Cell>(text: &str) -> Option<Row<C>> {
    let (side, (before, _)) = C::SIDE.zip(text.split_once('#'))?;
    let row = Row::split(text);
    let is_whole =
        row.width() == side || row.width() == side + 1 && Row::<C>::split(before).width() != side;
    (is_whole && !row.has_strays()).then_some(row)
}

fn is_comment<C: Cell>(text: &str) -> bool {
    let text = text.trim_start_matches('"');
    ["//", "%", "```", "sep="].iter().any(|mark| text.starts_with(mark))
        || hash_in::<C>(text) == Some(0)
}

fn without_comment<C: Cell>(text: &str) -> &str {
    let starts = ["//", " <-", " ->", "←", "→"].into_iter().filter_map(|mark| text.find(mark));
    let text = &text[..starts.min().unwrap_or(text.len())];
    &text[..hash_in::<C>(text).unwrap_or(text.len())]
}

/// Dashes that could each be a cell are a row of blanks instead.
fn is_border<C: Cell>(text: &str) -> bool {
    const RULES: [char; 5] = ['-', '=', '~', '+', '_'];

    let has_only = |signs: &str| text.chars().all(|symbol| signs.contains(symbol));
    let has_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    let dashes = text.matches(['-', '=', '~']).count();
    let Some(side) = C::SIDE else {
        let stand_apart = text.len() >= 5 && !has_any(&["--", "__", "|-", ":", "=", "+", "~"]);
        let is_ruled = text.contains(RULES) && has_only("-=~+_|*.:'!/\\,;\" \t");
        let cells = text.matches(['*', '.']).count();
        return is_ruled
            && if C::PACKED { text.matches(RULES).count() > cells } else { !stand_apart };
    };
    let is_blank_row = dashes == side && !has_any(&["=", "+", "~", "---|", "---!"]);
    let is_ruled = dashes >= 3 && !is_blank_row && has_only("-=~+|*.:'!/\\,;\" \t");
    let is_spacer = (1..=4).contains(&text.replace(' ', "").len()) && has_only("[]{};| ");
    let is_underline =
        ![0, side, side * side].contains(&text.len()) && (has_only("*") || has_only("_"));
    is_ruled || is_spacer || is_underline
}

/// Such as `2024-01-15`, whose signs would otherwise pass for cells.
fn is_date(text: &str) -> bool {
    let lengths = |separator| text.trim().split(separator).map(str::len).collect::<Vec<_>>();
    let has_the_shape = |parts: Vec<usize>| matches!(parts[..], [4, 2, 2] | [2, 2, 4]);
    text.matches(|symbol: char| symbol.is_ascii_digit()).count() == 8
        && ['-', '.', '/'].map(lengths).into_iter().any(has_the_shape)
}

/// Such as `*** Level 2 ***`, whose stars would otherwise pass for a row before a remark.
fn is_framed_title<C: Cell>(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    matches!(words[..], [first, second, .., last] if first == last && is_prose::<C>(second))
}

/// The row that stands before some words, as in `.6.....4. [solved]` or `..*.. 2 mines here`.
fn before_remark<C: Cell>(text: &str) -> Option<Row<C>> {
    let words: Vec<&str> = text.split_inclusive(' ').collect();
    let remark = words.iter().position(|word| is_prose::<C>(word.trim()))?;
    let is_whole = |row: &Row<C>| {
        let is_enough = C::SIDE.map_or(row.fields.len() >= 3, |side| row.fields.len() == side);
        is_enough && !row.has_strays()
    };
    // The remark may start with a number that is no cell.
    let number = remark.checked_sub(1).filter(|&index| C::read(words[index].trim()).is_none());
    let ends = [remark].into_iter().chain(number);
    ends.map(|end| Row::split(&words[..end].concat())).find(is_whole)
}
