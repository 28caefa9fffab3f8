//! How a steady corner player fares from a 4x4 board.
//!
//! The adviser can rescue nearly any board, so its figures say little about what hurts a person.
//! These come from watching a player of a person's strength, which `examples/train/steady.rs` holds.

mod features;

use std::sync::LazyLock;

use crate::solver::data::inflate;
use crate::solver::packed::Packed;
use crate::solver::search::average_over_new_tiles;
use crate::solver::{hashed, position, tuples};
use crate::{Board, Direction};
use features::{WEIGHTS, indexes, next_big_rank};

/// The network for losing soon, and then the one for missing the next big tile.
static NETWORKS: LazyLock<Vec<u8>> = LazyLock::new(|| inflate!("steady.bin"));

/// It seldom makes a larger tile, and whoever does has outgrown it.
const LARGEST_KNOWN: u64 = 4096;

/// A board that the steady player knows, just after a slide.
#[derive(Clone, Copy)]
pub(crate) struct Steady {
    after: Packed,
    four_chance: f32,
}

impl Steady {
    pub(crate) fn knows(board: &Board) -> bool {
        board.largest() <= LARGEST_KNOWN && position::pack(board).is_some()
    }

    pub(crate) fn after(board: &Board, way: Direction, four_chance: f64) -> Option<Self> {
        Some(Self { after: position::pack(&board.slide(way)?.0)?, four_chance: four_chance as f32 })
    }

    /// The chance of losing in the next hundred moves or so.
    pub(crate) fn danger(self) -> f32 {
        self.look_ahead(self.depth(), &|after| guess(&NETWORKS[..WEIGHTS], after))
    }

    /// The chance of making `tile`, which is the next big tile of this board or of the one before.
    pub(crate) fn chance_of(self, tile: u64) -> f32 {
        let miss = |after: Packed| match 1 << after.largest() >= tile {
            true => 0.0,
            false => guess(&NETWORKS[WEIGHTS..], after),
        };
        if 1 << self.after.largest() >= tile {
            1.0
        } else {
            1.0 - self.look_ahead(self.depth(), &miss)
        }
    }

    /// As far as a person looks, which also evens out the network's errors.
    fn depth(self) -> usize {
        if self.after.room() <= 4 { 2 } else { 1 }
    }

    fn look_ahead(self, depth: usize, guess: &dyn Fn(Packed) -> f32) -> f32 {
        if depth == 0 {
            return guess(self.after);
        }
        let average = average_over_new_tiles(&self.after, self.four_chance, |board, _| {
            let slides = board.slides().into_iter().flatten();
            slides
                .map(|after| Self { after, ..self }.look_ahead(depth - 1, guess))
                .fold(1.0, f32::min)
        });
        average.min(1.0)
    }
}

/// Twice the largest tile, and at least 512.
pub(crate) fn next_big_tile(board: &Board) -> Option<u64> {
    position::pack(board).map(|board| 1 << next_big_rank(board))
}

fn guess(network: &[u8], after: Packed) -> f32 {
    tuples::danger(hashed::sum(indexes(after).map(|index| network[index as usize])))
}
