//! sudoku.coach's text: `SCv7_32_`, and then JSON that is packed by zlib and written in base 32.

use arcade_grids::LARGEST_ITEM;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::entry::signs;
use super::line::word_after;
use super::not_classic;
use super::sections::{Section, note};
use crate::dealing::progress::Progress;
use crate::rules::cell::Cell;
use crate::rules::digit::Digits;

const DAMAGED: &str = "This sudoku.coach text is cut short or mistyped. Copy all of it again.";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: String,
    user_digits: String,
    /// A number for each cell with `-` between them, in which bit 1 stands for the digit 1.
    user_cell_candidates: String,
    /// The rules of a variant.
    given_constraints: Vec<IgnoredAny>,
}

pub(super) fn read(text: &str) -> Option<Result<Progress, String>> {
    let packed = word_after(text, "SCv7_32_")?;
    Some(unpack(packed).and_then(|state| state.progress()))
}

fn unpack(packed: &str) -> Result<State, String> {
    // The text may end in a character that holds only padding bits.
    let spare = usize::from(matches!(packed.len() % 8, 1 | 3 | 6));
    let bytes = data_encoding::BASE32_DNSSEC.decode(&packed.as_bytes()[..packed.len() - spare]);
    let json = decompress_to_vec_zlib_with_limit(&bytes.map_err(|_| DAMAGED)?, LARGEST_ITEM);
    let json = json.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => "Unpacked, this item is larger than the limit of 1 MiB.",
        _ => DAMAGED,
    })?;
    serde_json::from_slice(&json).map_err(|_| DAMAGED.into())
}

impl State {
    fn progress(&self) -> Result<Progress, String> {
        if self.grid_size.is_some_and(|size| size != 9) || !self.given_constraints.is_empty() {
            return Err(not_classic("sudoku.coach text"));
        }
        let mut progress = signs(&self.given_digits)?;
        if !self.user_digits.is_empty() {
            Section::State.add(&signs(&self.user_digits)?, &mut progress);
        }
        let masks = self.user_cell_candidates.split_terminator('-');
        for (cell, mask) in Cell::all().zip(masks).filter(|(_, mask)| !mask.is_empty()) {
            let notes = mask.parse::<u16>().ok().and_then(|mask| Digits::from_bits(mask >> 1));
            note(&mut progress, cell, notes.ok_or(DAMAGED)?);
        }
        Ok(progress)
    }
}
