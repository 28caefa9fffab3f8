//! How much better than blind clicks a player chose the cells to open.
//!
//! An opening is right if it was proved or the best guess, and wrong if it was a mistake. A blind
//! click can be right by chance, so the mistakes are set against those that a blind player would
//! have made in the same positions, with the luck never to hit a mine.

use super::verdict::Verdict;
use crate::game::Minesweeper;
use crate::rules::Move;
use crate::solver::logic::{Depth, Knowledge};

/// The fewest openings for which a game without a mistake is given an accuracy.
const MIN_OPENINGS: usize = 5;
/// How likely a blind player has to be to slip, for a game without a mistake to show anything.
const BEYOND_LUCK: f64 = 0.9;
/// The blind mistakes to which a game that has a mistake and was not won is filled up.
const MIN_BLIND_MISTAKES: f64 = 10.0;
/// The cells that may be read for each opening. On a larger board, openings share an estimate.
const CELLS_PER_OPENING: usize = 1000;

/// The openings of a game, counted.
#[derive(Default)]
pub(super) struct Accuracy {
    openings: usize,
    mistakes: usize,
    /// The mistakes that a lucky blind player would have made.
    blind_mistakes: f64,
    /// How far that count varies by chance, as a variance.
    blind_variance: f64,
    /// The chance that such a player would have made any mistake at all.
    blind_any: f64,
    /// The latest estimate of that player's chance of a mistake.
    blind_chance: f64,
}

impl Accuracy {
    /// Counts a move, if it opens a cell and was either right or wrong.
    pub(super) fn add(&mut self, before: &Minesweeper, action: Move, verdict: &Verdict) {
        let is_opening = matches!(action, Move::Open(_) | Move::Chord(_)) && before.has_begun();
        if !is_opening || matches!(verdict, Verdict::FairGuess(_)) {
            return;
        }
        if self.openings.is_multiple_of(before.settings().grid().area().div_ceil(CELLS_PER_OPENING))
        {
            self.blind_chance = unproved_share(before);
        }
        self.openings += 1;
        self.mistakes += usize::from(matches!(verdict, Verdict::Mistake(_)));
        self.blind_mistakes += self.blind_chance;
        self.blind_variance += self.blind_chance * (1.0 - self.blind_chance);
        self.blind_any += self.blind_chance * (1.0 - self.blind_any);
    }

    /// The accuracy, from 0 to 1. None if the game is too short to show any.
    pub(super) fn value(&self, is_won: bool) -> Option<f64> {
        if self.mistakes == 0 {
            return (self.openings >= MIN_OPENINGS && self.blind_any >= BEYOND_LUCK).then_some(1.0);
        }
        // What luck alone could have saved earns no credit.
        let mistakes = self.mistakes as f64;
        let luck = self.blind_variance.sqrt().min(mistakes);
        let avoided = (self.blind_mistakes - mistakes - luck).max(0.0);
        let floor = if is_won { 1.0 } else { MIN_BLIND_MISTAKES };
        Some(avoided / self.blind_mistakes.max(floor))
    }
}

/// The share of the safe cells still covered that one number or two do not prove.
fn unproved_share(game: &Minesweeper) -> f64 {
    let mut knowledge = Knowledge::of(&game.position());
    let safe = knowledge.unknown_left() as isize - knowledge.mines_left();
    // The numbers of a real layout never clash.
    let _ = knowledge.deduce(Depth::Pairs);
    let unproved = knowledge.unknown_left() as isize - knowledge.mines_left();
    unproved as f64 / safe.max(1) as f64
}
