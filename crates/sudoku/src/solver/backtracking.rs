//! Finding a classic 9x9's solutions, as fast as possible. No step of it is meant for people.
//!
//! Everything is inlined into [`Backtracker::run`], which is compiled once for each kind of processor
//! and chosen when the program runs.

use fearless_simd::{Level, dispatch, prelude::*};

use super::bands::{
    Band, PEERS, Places, cells_by_count, first_lane, load, places_in, places_on, settle, unload,
};
use crate::rules::board::Board;
use crate::rules::grid::Grid;
use crate::solver::solutions::Solutions;

pub(super) fn solve_grid(grid: &Grid) -> Solutions {
    Backtracker::through(places_in(grid))
}

/// The solutions that keep to a board's candidates.
pub(super) fn solve_board(board: &Board) -> Solutions {
    Backtracker::through(places_on(board))
}

/// The dead ends of an ordinary search. Few of the hardest known puzzles have more.
const PATIENCE: u64 = 500;

struct Backtracker {
    found: Solutions,
    last_guess: usize,
    /// The dead ends so far, by the slot of the guess that led to them.
    dead_ends: [u32; 96],
    all_dead_ends: u64,
}

impl Backtracker {
    fn through(places: Places) -> Solutions {
        let mut search =
            Self { found: Solutions::None, last_guess: 0, dead_ends: [0; _], all_dead_ends: 0 };
        dispatch!(Level::new(), simd => search.run(simd, load(simd, places)));
        search.found
    }

    /// Tries a digit in a cell, then goes on without it, until a second solution turns up.
    fn run<S: Simd>(&mut self, simd: S, mut bands: [Band<S>; 3]) {
        simd.vectorize(
            #[inline(always)]
            || {
                while self.found != Solutions::Several {
                    if !settle(simd, &mut bands) {
                        return self.note_dead_end();
                    }
                    let words = bands.each_ref().map(|band| &band.as_slice()[..9]);
                    let Some(slot) = self.best_guess(words) else {
                        return self.note_solution(words);
                    };
                    let band = slot / 32;
                    let holders = bands[band] & (1 << (slot % 32));
                    let tried = first_lane(simd, holders);
                    let mut guess = bands;
                    guess[band] ^= holders ^ tried;
                    self.last_guess = slot;
                    self.run(simd, guess);
                    self.last_guess = slot;
                    bands[band] ^= tried;
                }
            },
        );
    }

    fn note_dead_end(&mut self) {
        self.dead_ends[self.last_guess] = self.dead_ends[self.last_guess].saturating_add(1);
        self.all_dead_ends += 1;
    }

    fn note_solution(&mut self, bands: [&[u32]; 3]) {
        self.found = match self.found {
            Solutions::None => Solutions::One(unload(bands)),
            _ => Solutions::Several,
        };
    }

    /// The slot to guess in next. None if the grid is solved.
    #[inline(always)]
    fn best_guess(&self, bands: [&[u32]; 3]) -> Option<usize> {
        let [open, over_two, over_three] = cells_by_count(bands);
        if self.all_dead_ends > PATIENCE {
            // A sparse grid can hide a contradiction in a corner that the usual choice reaches
            // last, and meets again under every earlier guess. So go where the dead ends are.
            return best_of(open, |slot| {
                let holders = bands[slot / 32].iter().map(|word| word >> (slot % 32) & 1);
                (u64::from(self.dead_ends[slot]) + 1) * 64 / u64::from(holders.sum::<u32>())
            });
        }
        // Preferring the cell that sees the most open cells halves the guesses on hard puzzles.
        let fewest = [open & !over_two, open & !over_three, open].into_iter().find(|&c| c != 0)?;
        best_of(fewest, |slot| (PEERS[slot] & open).count_ones().into())
    }
}

#[inline(always)]
fn best_of(mut cells: u128, score: impl Fn(usize) -> u64) -> Option<usize> {
    let mut best = None;
    while cells != 0 {
        let slot = cells.trailing_zeros();
        best = best.max(Some(score(slot as usize) << 8 | u64::from(slot)));
        cells &= cells - 1;
    }
    best.map(|scored| usize::from(scored as u8))
}
