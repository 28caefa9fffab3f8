//! Approximate odds for a position that is too tangled to count.
//!
//! This is belief propagation: each clue in turn tells each of its cells how much likelier a mine
//! there makes it, given what the other clues have said about the rest.

use arcade_engine::Cancel;

use super::census::USUAL_DENSITY;
use super::knowledge::Knowledge;
use crate::rules::Cell;

const ROUNDS: usize = 20;
/// Keeps an estimate from passing for a certainty.
const DOUBT: f64 = 1e-3;
/// Keeps products finite when the count of mines pulls hard against the clues.
const MAX_RATIO: f64 = 1e12;

/// Every unknown cell with its rough chance of a mine.
pub(super) fn estimate(knowledge: &Knowledge, cancel: &Cancel) -> Vec<(Cell, f64)> {
    let grid = knowledge.grid();
    let cells: Vec<Cell> = knowledge.unknown_cells().collect();
    let density = if knowledge.has_total() {
        (knowledge.mines_left() as f64 / cells.len() as f64).clamp(DOUBT, 1.0 - DOUBT)
    } else {
        USUAL_DENSITY
    };
    // These are all ratios of mine to no mine, so that evidence multiplies.
    let mut prior = ratio(density);
    let mut evidence = vec![1.0; grid.table_len()];
    let mut messages: Vec<_> = knowledge.live_clues().map(|clue| (clue, [1.0; 8])).collect();

    for _ in (0..ROUNDS).take_while(|_| !cancel.is_raised()) {
        for (clue, said) in &mut messages {
            let patch = knowledge.unknown_round(*clue);
            let mut ratios = [0.0; 8];
            for (index, cell) in patch.cells(grid).enumerate() {
                evidence[cell] /= said[index];
                ratios[index] = (prior * evidence[cell]).clamp(1.0 / MAX_RATIO, MAX_RATIO);
            }
            for (index, cell) in patch.cells(grid).enumerate() {
                let message = message(&ratios[..patch.len()], index, knowledge.need(*clue));
                // Meeting the last message half way stops a loop of clues from swinging.
                said[index] = (said[index] * message).sqrt();
                evidence[cell] *= said[index];
            }
        }
        let expected: f64 = cells.iter().map(|&cell| chance(prior * evidence[cell])).sum();
        prior *= ratio(density) / ratio(expected / cells.len() as f64);
    }
    cells.into_iter().map(|cell| (cell, chance(prior * evidence[cell]))).collect()
}

/// How much likelier a clue is to get exactly `need` mines with one in the cell at `index`.
fn message(ratios: &[f64], index: usize, need: isize) -> f64 {
    // Entry `n + 1` weighs the ways for the other cells to hold `n` mines.
    let mut ways = [0.0; 10];
    ways[1] = 1.0;
    let need = need as usize;
    for (_, ratio) in ratios.iter().enumerate().filter(|&(other, _)| other != index) {
        for entry in (1..need + 2).rev() {
            ways[entry] += ways[entry - 1] * ratio;
        }
    }
    (ways[need] / ways[need + 1].max(f64::MIN_POSITIVE)).clamp(DOUBT, 1.0 / DOUBT)
}

fn ratio(chance: f64) -> f64 {
    chance / (1.0 - chance)
}

fn chance(ratio: f64) -> f64 {
    (ratio / (1.0 + ratio)).clamp(DOUBT, 1.0 - DOUBT)
}
