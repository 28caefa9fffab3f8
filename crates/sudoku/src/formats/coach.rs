//! sudoku.coach's text: `SCv7_32_`, and then JSON that is packed by zlib and written in base 32.

use arcade_grids::MAX_ITEM_BYTES;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde_json::Value;

use super::Parsed;
use super::entry::signs;
use super::line::word_after;
use super::sections::{Section, note};
use super::variants::{self, DIAGONAL, JIGSAW, KILLER};
use crate::rules::cell::Cell;
use crate::rules::digit::Digits;

/// A puzzle unpacks to far less than this many times its size. A text that unpacks to more would
/// take time out of proportion to its length.
const MAX_GROWTH: usize = 100;
const TOO_LARGE: &str =
    "Unpacked, this item is larger than the limit of 1 MiB, or of 100 times its packed size.";
const DAMAGED: &str = "This sudoku.coach text is cut short or mistyped. Copy all of it again.";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: String,
    user_digits: String,
    /// The notes in the middle of each cell, as [`read_notes`] takes them.
    user_cell_candidates: String,
    /// The notes in the corners of each cell.
    user_box_candidates: String,
    /// The region of each cell. A classic puzzle has none, or the boxes.
    regions: Option<Vec<Value>>,
    /// The rules of a variant.
    given_constraints: Vec<Constraint>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Constraint {
    #[serde(rename = "type")]
    kind: String,
}

pub(super) fn read(text: &str) -> Option<Parsed> {
    let packed = word_after(text, "SCv7_32_")?;
    Some(unpack(packed).and_then(|state| state.progress()))
}

fn unpack(packed: &str) -> Result<State, String> {
    // The text may end in a character that holds only padding bits.
    let spare = usize::from(matches!(packed.len() % 8, 1 | 3 | 6));
    let bytes = data_encoding::BASE32_DNSSEC.decode(&packed.as_bytes()[..packed.len() - spare]);
    let bytes = bytes.map_err(|_| DAMAGED)?;
    let limit = MAX_ITEM_BYTES.min(MAX_GROWTH * bytes.len());
    let json = decompress_to_vec_zlib_with_limit(&bytes, limit);
    let json = json.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => TOO_LARGE,
        _ => DAMAGED,
    })?;
    serde_json::from_slice(&json).map_err(|_| DAMAGED.into())
}

impl State {
    fn progress(&self) -> Parsed {
        if let Some(variant) = self.variant() {
            return Err(variants::refusal(&variant));
        }
        let mut progress = signs(&self.given_digits)?;
        if !self.user_digits.is_empty() {
            Section::State.add(&signs(&self.user_digits)?, &mut progress);
        }
        let middles = read_notes(&self.user_cell_candidates).ok_or(DAMAGED)?;
        let corners = read_notes(&self.user_box_candidates).ok_or(DAMAGED)?;
        for cell in Cell::all() {
            note(&mut progress, cell, middles[cell.index()] | corners[cell.index()]);
        }
        Ok(progress)
    }

    /// What the puzzle is, unless it is a classic.
    fn variant(&self) -> Option<String> {
        if let Some(constraint) = self.given_constraints.first() {
            return Some(constraint.variant());
        }
        if let Some(side) = self.grid_size.filter(|&side| side != 9) {
            return Some(format!("a {side}x{side} Sudoku"));
        }
        let regions = self.regions.as_deref().unwrap_or_default();
        (!regions.is_empty() && !variants::are_boxes(regions)).then(|| JIGSAW.into())
    }
}

impl Constraint {
    /// What a puzzle with this rule is.
    fn variant(&self) -> String {
        let name: String = self.kind.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
        match name.as_str() {
            "cage" => KILLER.into(),
            "diagonalPositive" | "diagonalNegative" => DIAGONAL.into(),
            "" => "a Sudoku with more rules".into(),
            _ => format!("a Sudoku with the rule \"{name}\""),
        }
    }
}

/// Reads a number for each cell with `-` between them, in which bit 1 stands for the digit 1.
fn read_notes(masks: &str) -> Option<[Digits; 81]> {
    let mut all = [Digits::NONE; 81];
    for (notes, mask) in all.iter_mut().zip(masks.split('-')) {
        if !mask.is_empty() {
            *notes = Digits::from_bits(mask.parse::<u16>().ok()? >> 1)?;
        }
    }
    Some(all)
}
