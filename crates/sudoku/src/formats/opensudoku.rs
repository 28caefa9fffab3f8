//! The `data` of a game in OpenSudoku's XML.
//!
//! In a collection it is 81 digits. In an export it is `version: N`, and then fields that each end
//! in `|`. A cell has its digit, its notes, perhaps other notes and a colour, and last whether the
//! player may change it. Version 1 lists notes as `3,5,` and later ones have a bit for each.

use super::Parsed;
use super::entry::{gather, signs};
use crate::dealing::progress::Entry;
use crate::rules::digit::{Digit, Digits};

pub(super) fn read(data: &str) -> Parsed {
    let Some(export) = data.strip_prefix("version:") else { return signs(data.trim()) };
    let (version, cells) = export.trim().split_once(char::is_whitespace).unwrap_or_default();
    let per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err("This is from a version of OpenSudoku that arcade does not know.".into()),
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    gather(fields.chunks(per_cell).map(|fields| read_cell(fields, version == "1")))
}

fn read_cell(fields: &[&str], are_listed: bool) -> Option<Entry> {
    let [value, notes @ .., is_editable] = fields else { return None };
    let read_notes = |field: &str| {
        if are_listed {
            Some(field.chars().filter_map(Digit::from_char).collect())
        } else {
            Digits::from_bits(field.parse().ok()?)
        }
    };
    match (*value, *is_editable) {
        ("0", _) => {
            let mut all = Digits::NONE;
            for field in notes.iter().take(2) {
                all = all | read_notes(field)?;
            }
            Some(Entry::Notes(all))
        }
        (_, "0") => Digit::new(value.parse().ok()?).map(Entry::Given),
        (_, "1") => Digit::new(value.parse().ok()?).map(Entry::Placed),
        _ => None,
    }
}
