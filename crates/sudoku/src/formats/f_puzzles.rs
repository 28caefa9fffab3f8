//! The links of f-puzzles, which SudokuPad takes too: JSON that is packed by lz-string.

use arcade_engine::Spot;
use serde_json::{Map, Value, json};

use super::other_rules::{self, is_set};
use super::{Parsed, lz_string, variants};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::cage::Cage;
use crate::rules::cell::Cell;
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::kind::Size;

const LINK: &str = "https://www.f-puzzles.com/?load=";
const SUDOKUPAD_HOSTS: [&str; 3] = ["sudokupad.app/", "svencodes.com/", "crackingthecryptic.com/"];

/// How packed JSON starts, whatever it holds.
const PACKED_START: &str = "N4";
/// The starts of the links in SudokuPad's own forms, which say what to draw.
const DRAWING_STARTS: [&str; 2] = ["sclN4", "ctcN4"];

const DAMAGED: &str = "This f-puzzles link is cut short or mistyped. Copy all of it again.";
const DRAWING: &str = "This SudokuPad link holds a drawing, whose rules arcade cannot tell. It \
                       reads the links that have fpuz or fpuzzles after the slash.";

const DIAGONALS: [(&str, Diagonal); 2] =
    [("diagonal-", Diagonal::Falling), ("diagonal+", Diagonal::Rising)];
/// The members that are read, and those that are no rules. Any other may be one.
const KNOWN_KEYS: [&str; 13] = [
    "size",
    "grid",
    "diagonal-",
    "diagonal+",
    "killercage",
    "cage",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// Reads the first link in a line, among whatever else it holds.
pub(super) fn read(text: &str) -> Option<Parsed> {
    let Some(packed) = packed_in(text) else {
        return is_drawing(text).then(|| Err(DRAWING.into()));
    };
    let mut packed = packed.to_string();
    // A plus that was taken for a space on the way comes back as `%20`.
    for (escape, sign) in [("%2B", "+"), ("%2b", "+"), ("%20", "+"), ("%2F", "/"), ("%2f", "/")] {
        packed = packed.replace(escape, sign);
    }
    Some(match lz_string::unpack(&packed) {
        Ok(json) => read_json(&json),
        Err(fault) => Err(fault.message(DAMAGED).into()),
    })
}

/// The rest of a line, from where a link's puzzle starts.
fn packed_in(text: &str) -> Option<&str> {
    ["load=", "fpuzzles", "fpuz"].into_iter().find_map(|mark| {
        let (_, rest) = text.split_once(mark)?;
        rest.starts_with(PACKED_START).then_some(rest)
    })
}

fn is_drawing(text: &str) -> bool {
    let path = SUDOKUPAD_HOSTS.into_iter().find_map(|host| Some(text.split_once(host)?.1));
    path.is_some_and(|path| DRAWING_STARTS.iter().any(|start| path.contains(start)))
}

fn read_json(json: &str) -> Parsed {
    let puzzle: Value = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    let rows = items(&puzzle["grid"]);
    let side = rows.len();
    let is_square = rows.iter().all(|row| items(row).len() == side);
    if side == 0 || !is_square || is_set(&puzzle["size"]) && puzzle["size"] != side {
        return Err(DAMAGED.into());
    }
    let size = Size::of_side(side).ok_or_else(|| variants::refusal_of_side(side))?;
    let cells = Vec::from_iter(rows.iter().flat_map(items));
    refuse_other_rules(&puzzle, &cells)?;
    let diagonals = DIAGONALS.into_iter().filter(|(key, _)| is_set(&puzzle[key]));
    let diagonals = Vec::from_iter(diagonals.map(|(_, diagonal)| diagonal));
    let cages = list(&puzzle["killercage"])?.iter().map(|cage| read_cage(cage, size));
    let cages = cages.collect::<Result<_, _>>()?;
    let geometry = Geometry::new(size)
        .with_diagonals(&diagonals)
        .with_regions(&read_regions(&cells, size)?)
        .and_then(|geometry| geometry.with_cages(cages))
        .map_err(|bad| bad.message)?;
    let entries: Option<Vec<Entry>> = cells.into_iter().map(read_cell).collect();
    Progress::from_entries_in(geometry.into(), &entries.ok_or(DAMAGED)?)
}

/// The items of a list, or none if the value is no list.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The items of a list that may be left out, but may be nothing else.
fn list(value: &Value) -> Result<&[Value], &'static str> {
    if value.is_array() || !is_set(value) { Ok(items(value)) } else { Err(DAMAGED) }
}

fn refuse_other_rules(puzzle: &Value, cells: &[&Value]) -> Result<(), String> {
    let members = puzzle.as_object().into_iter().flatten();
    let keys = members.filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str());
    let mut keys = Vec::from_iter(keys.filter(|key| !KNOWN_KEYS.contains(key)));
    // A `cage` is only drawn. One without cells holds a title or a message.
    if items(&puzzle["cage"]).iter().any(|cage| is_set(&cage["cells"])) {
        keys.push("cosmetic");
    }
    if cells.iter().any(|cell| is_set(&cell["givenPencilMarks"])) {
        keys.push("givenPencilMarks");
    }
    other_rules::refuse(keys.into_iter())
}

/// The region of each cell. It is written only where it is not the cell's box.
fn read_regions(cells: &[&Value], size: Size) -> Result<Vec<usize>, String> {
    let boxes = Geometry::usual(size);
    let mut regions = Vec::new();
    for (spot, cell) in size.spots().zip(cells) {
        let region = match cell.get("region") {
            Some(Value::Null) => return Err(other_rules::refusal("cells outside every box")),
            Some(region) if *region != -1 => region.as_u64().map(|region| region as usize),
            _ => boxes.region(spot),
        };
        regions.push(region.ok_or(DAMAGED)?);
    }
    Ok(regions)
}

fn read_cage(cage: &Value, size: Size) -> Result<Cage, String> {
    let spots = items(&cage["cells"]).iter().map(|name| name.as_str()?.parse().ok());
    let spots: Option<Vec<Spot>> = spots.collect();
    let total = other_rules::total(&cage["value"])?;
    Cage::new(size, &spots.ok_or(DAMAGED)?, total).map_err(|bad| bad.message)
}

fn read_cell(cell: &Value) -> Option<Entry> {
    let value = &cell["value"];
    if is_set(value) && *value != 0 {
        let digit = read_digit(value)?;
        let is_given = is_set(&cell["given"]);
        return Some(if is_given { Entry::Given(digit) } else { Entry::Placed(digit) });
    }
    let marks = items(&cell["centerPencilMarks"]).iter().chain(items(&cell["cornerPencilMarks"]));
    marks.map(read_digit).collect::<Option<Digits>>().map(Entry::Notes)
}

fn read_digit(value: &Value) -> Option<Digit> {
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
    Digit::new(number.try_into().ok()?)
}

impl Progress {
    /// The game as a link to f-puzzles, with all its rules. The candidates are in it only if some
    /// have been ruled out, so that a fresh game is a clean puzzle.
    pub fn to_f_puzzles(&self) -> String {
        let geometry = self.geometry();
        let size = geometry.size();
        let has_marks = self.board().all_options() != self.fitting().all_options();
        let cells = size.cells().iter().map(|cell| self.write_cell(cell, has_marks));
        let cells = Vec::from_iter(cells);
        let rows = cells.chunks(size.side()).map(Value::from);
        let mut puzzle = json!({ "size": size.side(), "grid": Value::from_iter(rows) });
        for (key, diagonal) in DIAGONALS {
            if geometry.diagonals().contains(&diagonal) {
                puzzle[key] = true.into();
            }
        }
        if !geometry.cages().is_empty() {
            puzzle["killercage"] = geometry.cages().iter().map(write_cage).collect();
        }
        format!("{LINK}{}", lz_string::pack(&puzzle.to_string()))
    }

    fn write_cell(&self, cell: Cell, has_marks: bool) -> Value {
        let mut members = match self.entry(cell) {
            Entry::Given(digit) => json!({ "value": digit.get(), "given": true }),
            Entry::Placed(digit) => json!({ "value": digit.get() }),
            Entry::Notes(notes) if has_marks => {
                json!({ "centerPencilMarks": Value::from_iter(notes.iter().map(Digit::get)) })
            }
            Entry::Notes(_) => Map::new().into(),
        };
        if self.geometry().has_regions() {
            members["region"] = self.geometry().region(cell.spot()).into();
        }
        members
    }
}

fn write_cage(cage: &Cage) -> Value {
    let names = cage.cells.iter().map(|cell| cell.to_string().to_ascii_uppercase());
    let mut members = json!({ "cells": Value::from_iter(names) });
    if let Some(total) = cage.total {
        members["value"] = total.to_string().into();
    }
    members
}
