//! How moves are written, in plain mode and in saved games.

use std::fmt;
use std::str::FromStr;

use arcade_engine::{BadText, Spot, listed};

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::moves::{Change, Edit, Move};
use crate::rules::sheet::Colour;

/// The most edits in a move: the notes, a change to every cell, and the notes that come back.
pub(crate) const MAX_EDITS: usize = 83;

/// The edits that are one word.
const WORDS: [(&str, Edit); 7] = [
    ("notes", Edit::FillNotes),
    ("restore", Edit::RestoreNotes),
    ("uncolour", Edit::ClearColours),
    ("bookmark", Edit::Bookmark),
    ("nest", Edit::NestedBookmark),
    ("return", Edit::Return),
    ("finish", Edit::Finish),
];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.edits().iter().map(Edit::to_string)).join(", "))
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(spot, change) => write!(f, "{spot}{change}"),
            Self::Each(cells, change) => {
                write!(
                    f,
                    "{}{change}",
                    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ")
                )
            }
            _ => f.write_str(WORDS.iter().find(|(_, edit)| edit == self).ok_or(fmt::Error)?.0),
        }
    }
}

/// A change prints as what follows its cell.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place { digit, clear_notes: true } => write!(f, "={digit}"),
            Self::Place { digit, clear_notes: false } => write!(f, "={digit} keep"),
            Self::Toggle(digits) => write!(f, "+{digits}"),
            Self::RuleOut(digits) => write!(f, "-{digits}"),
            Self::Erase => f.write_str("=0"),
            Self::Corner(digits) => write!(f, "^{digits}"),
            Self::Paint(colour) => write!(f, " {colour}"),
            Self::PaintNote(digit, colour) => write!(f, " {digit} {colour}"),
        }
    }
}

impl FromStr for Move {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let edit = |text| read_edit(text).ok_or_else(|| BadText::new(advice(text)));
        text.splitn(MAX_EDITS, [',', ';']).map(edit).collect::<Result<_, _>>().map(Self::of)
    }
}

/// What to write instead of a bad move. A word that follows a cell is taken for a colour.
fn advice(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let stem = text.trim_end().trim_end_matches(char::is_alphabetic);
    if text.trim_end().len() > stem.len() + 2 && read_edit(&format!("{stem} blue")).is_some() {
        return format!("The colours are {}, as in r3c5 blue.", listed(Colour::all(), "and"));
    }
    "Write r3c5=7 to place a digit, r3c5+7 to toggle a note, r3c5=0 to erase, or notes to fill \
     them all in."
        .into()
}

fn read_edit(text: &str) -> Option<Edit> {
    let text = text.trim().to_ascii_lowercase();
    let joined = text.replace(char::is_whitespace, "");
    let whole = match joined.as_str() {
        "fill" | "fillnotes" => "notes",
        "uncolor" => "uncolour",
        other => other,
    };
    if let Some(&(_, edit)) = WORDS.iter().find(|(word, _)| *word == whole) {
        return Some(edit);
    }
    let word =
        ["erase", "note", "corner"].into_iter().find(|word| text.starts_with(word)).unwrap_or("");
    let mut spots = Vec::new();
    let mut rest = &text[word.len()..];
    while let Some((spot, after)) = read_spot(rest) {
        spots.push(spot);
        rest = after;
    }
    let change = read_change(word, &rest.replace(char::is_whitespace, ""))?;
    let cells = || spots.iter().map(|&spot| Cell::at(spot)).collect::<Option<Cells>>();
    match spots[..] {
        [] => None,
        [spot] => Some(Edit::At(spot, change)),
        _ => Some(Edit::each(cells()?, change)),
    }
}

fn read_change(word: &str, text: &str) -> Option<Change> {
    let painted = |colour: Colour| Some((text.strip_suffix(colour.name())?, colour));
    if let Some((digit, colour)) = Colour::all().find_map(painted).filter(|_| word.is_empty()) {
        return Some(match digit {
            "" => Change::Paint(colour),
            _ => Change::PaintNote(read_digits(digit)?.only()?, colour),
        });
    }
    let (sign, value) = text.split_at(usize::from(text.starts_with(['=', '+', '-', '^'])));
    Some(match (word, sign, value) {
        ("erase", "", "") | ("", "=", "" | "0" | ".") | ("", "", "0") => Change::Erase,
        ("note", "" | "=" | "+", _) | ("", "+", _) => Change::Toggle(read_digits(value)?),
        ("corner", "", _) | ("", "^", _) => Change::Corner(read_digits(value)?),
        ("", "-", _) => Change::RuleOut(read_digits(value)?),
        ("", _, _) => {
            let kept = value.strip_suffix("keep");
            let digit = Digit::new(kept.unwrap_or(value).parse().ok()?)?;
            Change::Place { digit, clear_notes: kept.is_none() }
        }
        _ => return None,
    })
}

/// The spot that the text starts with, and the rest of the text.
fn read_spot(text: &str) -> Option<(Spot, &str)> {
    let column = text.split_once('c')?.1.trim_start();
    let rest = column.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn read_digits(text: &str) -> Option<Digits> {
    let digits: Option<Digits> = text.chars().map(Digit::from_char).collect();
    digits.filter(|digits| !digits.is_empty())
}
