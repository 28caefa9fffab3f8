//! How a steady corner player fares from a 4x4 board.
//!
//! The adviser can rescue nearly any board, so its figures say little about what hurts a person.
//! These come from watching a player of a person's strength, which `examples/train/steady.rs`
//! holds.

pub mod features;

use std::sync::LazyLock;

use crate::solver::chances::next_big_tile;
use crate::solver::data::inflate;
use crate::solver::packed::Packed;
use crate::solver::search::average_over_new_tiles;
use crate::solver::{hashed, logistic, searchable};
use crate::{Board, Direction};
use features::{WEIGHTS, indexes};

/// The network for losing soon, and then the one for missing the next big tile.
static NETWORKS: LazyLock<Vec<u8>> = LazyLock::new(|| inflate!("steady.bin"));

/// The largest tile that the steady player knows. Whoever makes a larger one has outgrown it.
const LARGEST_KNOWN: u64 = 4096;

/// A board that the steady player knows, just after a slide.
#[derive(Clone, Copy)]
pub(crate) struct Steady {
    after: Packed,
    four_chance: f32,
}

impl Steady {
    pub(crate) fn knows(board: &Board) -> bool {
        board.largest() <= LARGEST_KNOWN && searchable::pack(board).is_some()
    }

    /// Whether [`Self::chance_of`] is known for this tile. It was learned with the original's 4s.
    pub(crate) fn foretells(board: &Board, four_chance: f64, tile: u64) -> bool {
        Self::knows(board) && four_chance == 0.1 && tile == next_big_tile(board)
    }

    pub(crate) fn after(board: &Board, direction: Direction, four_chance: f64) -> Option<Self> {
        Some(Self {
            after: searchable::pack(&board.slide(direction)?.0)?,
            four_chance: four_chance as f32,
        })
    }

    /// The chance of losing in the next hundred moves or so.
    pub(crate) fn danger(self) -> f32 {
        self.look_ahead(self.depth(), &|after| guess(&NETWORKS[..WEIGHTS], after))
    }

    /// The chance of making `tile`, which is the next big tile of this board or of the one before.
    pub(crate) fn chance_of(self, tile: u64) -> f32 {
        let miss = |after: Packed| {
            if 1 << after.largest() >= tile { 0.0 } else { guess(&NETWORKS[WEIGHTS..], after) }
        };
        if 1 << self.after.largest() >= tile {
            1.0
        } else {
            1.0 - self.look_ahead(self.depth(), &miss)
        }
    }

    /// How many moves to look ahead: as far as a person does, which evens out the network's errors.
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

fn guess(network: &[u8], after: Packed) -> f32 {
    logistic::danger(hashed::sum(indexes(after).map(|index| network[index as usize])))
}
