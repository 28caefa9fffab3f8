//! Shrinks learners to the files that the crate reads.

use arcade_twenty48::networks::hashed;
use arcade_twenty48::networks::tuples::{WEIGHT_UNIT, WEIGHTS, WIDE, later_twin};

use crate::learner::Learner;

/// The bytes that the network may take, before twins share their weights.
const BUDGET: usize = 3_000_000;
const MASK_BYTES: usize = WEIGHTS.div_ceil(64) * 8;

/// Every weight of every learner, each as the nearest that a byte can stand for.
pub(crate) fn whole(learners: &[Learner]) -> Vec<u8> {
    let nearest = |&weight: &f32| {
        let miss = |byte: u8| (hashed::sum([byte]) - weight).abs();
        (0..=u8::MAX).min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(0)
    };
    learners.iter().flat_map(|learner| &learner.weights).map(nearest).collect()
}

/// The 4x4 network, as `src/solver/four_by_four.rs` reads it.
pub(crate) fn pruned(learner: &Learner) -> Vec<u8> {
    let mut weights = worth_keeping(learner);
    let mut file = vec![0; MASK_BYTES];
    for index in 0..WEIGHTS {
        let weight = weights[index];
        if let Some(twin) = later_twin(index) {
            weights[twin] -= weight;
        }
        if weight != 0 {
            file[index / 8] |= 1 << (index % 8);
            file.extend(encode(weight));
        }
    }
    file
}

/// As many weights as fit, with 0 for those whose loss would be felt least.
fn worth_keeping(learner: &Learner) -> Vec<i16> {
    let units = |index: usize| (learner.weights[index] / WEIGHT_UNIT).round() as i16;
    // The errors that a weight has seen tell how often it is used, and in what danger.
    let worth = |index: usize| {
        let weight = learner.weights[index];
        weight * weight * learner.errors[index].absolute
    };
    let mut ranked = Vec::from_iter((0..WEIGHTS).filter(|&index| units(index) != 0));
    ranked.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
    let mut weights = vec![0; WEIGHTS];
    let mut size = MASK_BYTES;
    for index in ranked {
        size += encode(units(index)).len();
        if size > BUDGET {
            break;
        }
        weights[index] = units(index);
    }
    weights
}

fn encode(units: i16) -> Vec<u8> {
    let [low, high] = units.to_le_bytes();
    if (-127..=127).contains(&units) { vec![low] } else { vec![WIDE, low, high] }
}
