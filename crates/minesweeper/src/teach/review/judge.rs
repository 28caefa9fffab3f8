//! Judging one move after another, within what a review can afford.

use arcade_engine::Cancel;

use super::marks;
use super::suspect::Suspect;
use super::verdict::{Case, Verdict};
use crate::game::Minesweeper;
use crate::rules::Move;
use crate::teach::hint::Tutor;

/// The most moves for which the whole board is counted, which is the costly part of a review.
const MAX_COUNTS: usize = 200;
/// The most cells that are counted in all. Only a game of blind clicks comes to it.
const MAX_CELLS_COUNTED: usize = 2_000_000;
/// The work, in the units of `Odds::work`, for which a tangled board is charged one more count.
const WORK_PER_COUNT: usize = 40_000;
/// The most guesses that are compared with the best one, where they are no mistake anyway.
const MAX_COMPARISONS: usize = 12;
/// The counts that a search for the best guess is charged as, once those are used up.
const COUNTS_PER_SEARCH: usize = 40;

/// Gives verdicts by the whole board while it can afford to, and then by the cells near each move.
pub(super) struct Judge<'a> {
    counts_left: usize,
    comparisons_left: usize,
    has_glanced: bool,
    cancel: &'a Cancel,
}

impl<'a> Judge<'a> {
    pub(super) fn new(game: &Minesweeper, cancel: &'a Cancel) -> Self {
        let counts_left = MAX_COUNTS.min(MAX_CELLS_COUNTED / game.settings().grid().area());
        Self { counts_left, comparisons_left: MAX_COMPARISONS, has_glanced: false, cancel }
    }

    /// Whether a move has been judged by the cells near it alone.
    pub(super) fn has_glanced(&self) -> bool {
        self.has_glanced
    }

    /// The verdict on a move. The one that ends the game `is_last`, and is always judged in full.
    pub(super) fn verdict(&mut self, before: &Minesweeper, action: Move, is_last: bool) -> Verdict {
        let punished = before.punished(action);
        let board = punished.as_ref().or(before.board());
        let Some(suspect) = board.and_then(|board| Suspect::of(board, action)) else {
            return Verdict::Proved;
        };
        if (self.counts_left > 0 || is_last)
            && let Some(verdict) = self.examine(&suspect, is_last)
        {
            return verdict;
        }
        self.has_glanced = true;
        let finding = suspect.glance();
        if finding.mark == marks::UNWEIGHED {
            Verdict::FairGuess(finding)
        } else {
            Verdict::Mistake(finding)
        }
    }

    fn examine(&mut self, suspect: &Suspect, is_last: bool) -> Option<Verdict> {
        let tutor = Tutor::new(suspect.board.position(), suspect.action.spot(), self.cancel)?;
        let cost = 1 + (tutor.odds.work() - tutor.position.grid().table_len()) / WORK_PER_COUNT;
        self.counts_left = self.counts_left.saturating_sub(cost);
        let is_thorough = self.comparisons_left > 0 || is_last;
        let verdict = Case { suspect, tutor: &tutor, is_thorough }.verdict()?;
        let was_forced = !tutor.odds.has_safe_cell() && !suspect.targets.is_empty();
        if was_forced && self.comparisons_left > 0 {
            self.comparisons_left -= 1;
        } else if was_forced && !matches!(verdict, Verdict::FairGuess(_)) {
            self.counts_left = self.counts_left.saturating_sub(COUNTS_PER_SEARCH);
        }
        Some(verdict)
    }
}
