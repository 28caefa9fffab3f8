//! One figure for how much of a game was worked out: 0 for blind digits, and 1 for proved ones.
//!
//! On an easy board most cells are within reach at any time, so someone who copies the solution
//! would seem to prove most of it. So only the proved digits beyond what chance would give earn
//! anything, and they are set against the digits that were wrong or guessed.

use arcade_engine::{Turn, counted};

use super::verdict::{Placement, Verdict};
use crate::game::Sudoku;
use crate::rules::cell::Cells;
use crate::teach::reach;
use crate::teach::search::Search;

/// A wrong or guessed digit weighs as much as this many proved ones. A few lucky guesses can do
/// all of a puzzle's hard work, and leave only singles to be proved.
const FAULT_WEIGHT: f64 = 3.0;

#[derive(Default)]
pub(super) struct Accuracy {
    proved: usize,
    lucky: usize,
    wrong: usize,
    /// The wrong digits that followed from another. They weigh no more than proved ones.
    misled: usize,
    /// How many of the right digits would have been within reach in cells chosen at random.
    by_chance: f64,
    /// The cells whose right digit has been counted. Writing it in again proves nothing more.
    counted: Cells,
}

impl Accuracy {
    /// Counts the digits of a move that no hint supplied.
    pub(super) fn count(&mut self, turn: &Turn<Sudoku>, placements: &[Placement], search: &Search) {
        // This has a bound of its own, one search for each cell, and so is not on the budget.
        let search = Search::in_puzzle(search.hardest, search.cancel);
        for Placement { candidate, verdict } in placements {
            match verdict {
                Verdict::Unknown => continue,
                Verdict::Misled if !turn.before.wrong_digits().is_empty() => {
                    self.misled += 1;
                    continue;
                }
                Verdict::Misled | Verdict::Clash | Verdict::Overlooked | Verdict::WrongGuess => {
                    self.wrong += 1;
                    continue;
                }
                _ if self.counted.contains(candidate.cell) => continue,
                Verdict::Proved => self.proved += 1,
                Verdict::LuckyGuess => self.lucky += 1,
            }
            self.counted = self.counted | candidate.cell;
            let board = turn.before.sound_board(None);
            let within_reach = reach::cells(&board, &search).len();
            self.by_chance += within_reach as f64 / board.blanks().len().max(1) as f64;
        }
    }

    fn placed(&self) -> usize {
        self.proved + self.lucky + self.wrong + self.misled
    }

    /// The accuracy, from 0 to 1. None until the player has placed a digit of their own.
    pub(super) fn share(&self) -> Option<f64> {
        if self.placed() == 0 {
            return None;
        }
        if self.proved == self.placed() {
            return Some(1.0);
        }
        let earned = (self.proved as f64 - self.by_chance).max(0.0);
        let lost = FAULT_WEIGHT * (self.lucky + self.wrong) as f64 + self.misled as f64;
        Some(earned / (earned + lost))
    }

    /// The remark that goes with an accuracy of `share`.
    pub(super) fn in_words(&self, share: f64) -> String {
        let percent = (share * 100.0).round();
        let by_chance = self.by_chance.round() as usize;
        let proved = format!("You proved {} of {}", self.proved, counted(self.placed(), "digit"));
        let reason = if self.proved == 0 {
            "No digit was proved".into()
        } else if self.proved == self.placed() {
            "Each digit of your own was proved".into()
        } else if self.proved <= by_chance {
            format!("{proved}, no more than chance would")
        } else if self.lucky > 0 {
            format!("{proved}, but {by_chance} would look proved by chance")
        } else {
            proved
        };
        format!("Accuracy: {percent}%. {reason}.")
    }
}
