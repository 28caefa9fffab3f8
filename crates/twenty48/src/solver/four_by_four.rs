//! The trained network, which rates 4x4 boards.
//!
//! `data/network.bin` starts with a bit for each weight, set if the trainer kept it. The kept ones
//! follow, each a signed byte, or [`WIDE`] and then two bytes. The rest are zero. A weight is
//! added to its later twin too, which therefore seldom needs one of its own.

use std::sync::LazyLock;

use super::packed::Packed;
use super::tuples::{self, WEIGHT_UNIT, WEIGHTS, WIDE};
use crate::solver::data::inflate;

/// The weights. They are unpacked at the first advice, so a player who asks for none never waits.
static NETWORK: LazyLock<Box<[i16]>> = LazyLock::new(|| {
    let file = inflate!("network.bin");
    let (masks, mut kept) = file.split_at(WEIGHTS.div_ceil(64) * 8);
    let mut weights = vec![0; WEIGHTS];
    for (word, &mask) in masks.as_chunks().0.iter().enumerate() {
        let mut mask = u64::from_le_bytes(mask);
        while mask != 0 {
            let index = 64 * word + mask.trailing_zeros() as usize;
            let weight = take_weight(&mut kept);
            weights[index] += weight;
            if let Some(twin) = tuples::later_twin(index) {
                weights[twin] = weight;
            }
            mask &= mask - 1;
        }
    }
    weights.into()
});

/// Reads one weight off the front of `bytes`.
fn take_weight(bytes: &mut &[u8]) -> i16 {
    match *bytes {
        [WIDE, low, high, rest @ ..] => {
            *bytes = rest;
            i16::from_le_bytes([*low, *high])
        }
        [byte, rest @ ..] => {
            *bytes = rest;
            byte.cast_signed().into()
        }
        [] => unreachable!("the trainer writes a weight for every bit that it sets"),
    }
}

/// The danger of a board just after a slide, without a search.
pub(super) fn danger(board: Packed) -> f32 {
    let weights = &**NETWORK;
    let sum: i32 = tuples::indexes(board).iter().map(|&i| i32::from(weights[i as usize])).sum();
    tuples::danger(sum as f32 * WEIGHT_UNIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_unpacks_to_the_weights_that_were_trained() {
        let terms = NETWORK.iter().zip((0..1009).cycle()).map(|(&it, at)| i64::from(it) * at);
        assert_eq!(terms.sum::<i64>(), -13_002_421_930);
    }
}
