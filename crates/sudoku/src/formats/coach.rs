//! sudoku.coach's text: `SCv7_32_`, and then JSON that is packed by zlib and written in base 32.

use arcade_engine::Spot;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde_json::Value;

use super::entry::signs_in;
use super::line::word_after;
use super::other_rules::{self, is_set};
use super::packed::{Fault, max_unpacked_bytes};
use super::sections::{Section, note};
use super::{Parsed, variants};
use crate::dealing::progress::Progress;
use crate::rules::cage::Cage;
use crate::rules::digit::Digits;
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::kind::Size;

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
    /// The region of each cell, unless those are the boxes. A Latin square has an empty list.
    regions: Option<Vec<usize>>,
    given_constraints: Vec<Constraint>,
}

/// One rule of a variant.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Constraint {
    #[serde(rename = "type")]
    kind: String,
    /// The rule's cages, lines or other clues. Their form depends on the rule.
    segments: Vec<Value>,
}

pub(super) fn read(text: &str) -> Option<Parsed> {
    let packed = word_after(text, "SCv7_32_")?;
    Some(match unpack(packed) {
        Ok(state) => state.progress(),
        Err(fault) => Err(fault.message(DAMAGED).into()),
    })
}

fn unpack(packed: &str) -> Result<State, Fault> {
    // The text may end in a character that holds only padding bits.
    let spare = usize::from(matches!(packed.len() % 8, 1 | 3 | 6));
    let bytes = data_encoding::BASE32_DNSSEC.decode(&packed.as_bytes()[..packed.len() - spare]);
    let bytes = bytes.map_err(|_| Fault::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, max_unpacked_bytes(bytes.len()));
    let json = json.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Fault::TooLarge,
        _ => Fault::Damaged,
    })?;
    serde_json::from_slice(&json).map_err(|_| Fault::Damaged)
}

impl State {
    fn progress(&self) -> Parsed {
        let mut progress = Progress::blank(self.geometry()?.into());
        if !self.given_digits.is_empty() {
            progress = signs_in(progress.geometry(), &self.given_digits)?;
        }
        if !self.user_digits.is_empty() {
            Section::State.add(&signs_in(progress.geometry(), &self.user_digits)?, &mut progress);
        }
        let size = progress.geometry().size();
        let middles = read_notes(&self.user_cell_candidates, size).ok_or(DAMAGED)?;
        let corners = read_notes(&self.user_box_candidates, size).ok_or(DAMAGED)?;
        for (index, cell) in size.cells().iter().enumerate() {
            note(&mut progress, cell, middles[index] | corners[index]);
        }
        Ok(progress)
    }

    fn geometry(&self) -> Result<Geometry, String> {
        let side = self.grid_size.unwrap_or(Size::Nine.side());
        let size = Size::of_side(side).ok_or_else(|| variants::refusal_of_side(side))?;
        let mut diagonals = Vec::new();
        let mut cages = Vec::new();
        let mut others = Vec::new();
        for constraint in &self.given_constraints {
            match constraint.kind.as_str() {
                "diagonalNegative" => diagonals.push(Diagonal::Falling),
                "diagonalPositive" => diagonals.push(Diagonal::Rising),
                "cage" => cages.extend(&constraint.segments),
                other => others.push(other),
            }
        }
        other_rules::refuse(others.into_iter())?;
        let cages = cages.into_iter().map(|cage| read_cage(cage, size));
        let cages = cages.collect::<Result<_, _>>()?;
        let geometry = Geometry::new(size).with_diagonals(&diagonals);
        let geometry = match self.regions.as_deref() {
            None => Ok(geometry),
            Some([]) => return Err(variants::refusal("a Latin square without boxes")),
            Some(regions) => geometry.with_regions(regions),
        };
        geometry.and_then(|geometry| geometry.with_cages(cages)).map_err(|bad| bad.message)
    }
}

/// Reads a cage, whose cells are numbered along the rows from 0.
fn read_cage(cage: &Value, size: Size) -> Result<Cage, String> {
    let mut parameters = cage["parameters"].as_object().into_iter().flatten();
    if parameters.any(|(key, value)| key != "sum" && is_set(value)) {
        return Err(other_rules::refusal("a cage with a rule other than its total"));
    }
    let spot = |number: &Value| size.spots().nth(number.as_u64()?.try_into().ok()?);
    let numbers = cage["cells"].as_array().ok_or(DAMAGED)?;
    let spots: Option<Vec<Spot>> = numbers.iter().map(spot).collect();
    let total = other_rules::total(&cage["parameters"]["sum"])?;
    Cage::new(size, &spots.ok_or(DAMAGED)?, total).map_err(|bad| bad.message)
}

/// Reads a number for each cell with `-` between them, in which bit 1 stands for the digit 1.
fn read_notes(masks: &str, size: Size) -> Option<Vec<Digits>> {
    let mut all = vec![Digits::NONE; size.area()];
    for (notes, mask) in all.iter_mut().zip(masks.split('-')) {
        if !mask.is_empty() {
            *notes = Digits::from_bits(mask.parse::<u16>().ok()? >> 1)?;
        }
    }
    Some(all)
}
