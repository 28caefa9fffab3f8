//! Looking for steps on a budget, so that a game of many mistakes is still reviewed at once.

use std::cell::Cell;

use arcade_engine::Cancel;

use crate::rules::board::Board;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;

/// The most effort that a step has which players make in their heads: up to a hidden triple.
pub(crate) const BASIC: usize = 40;

pub(crate) const SINGLES: [Technique; 3] =
    [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];

/// What one [`Search`] may spend, in looks for a basic technique. It counts work and not time, so
/// that the same question always has the same answer.
const BUDGET: usize = 60_000;

pub(crate) struct Search<'a> {
    pub(crate) cancel: &'a Cancel,
    /// The rating of the puzzle's hardest step, in tenths, if it is known. Otherwise [`BASIC`].
    pub(crate) hardest: usize,
    spent: Cell<usize>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(cancel: &'a Cancel) -> Self {
        Self::in_puzzle(BASIC, cancel)
    }

    pub(crate) fn in_puzzle(hardest: usize, cancel: &'a Cancel) -> Self {
        Self { cancel, hardest, spent: Cell::new(0) }
    }

    /// Whether the budget is used up. An explanation that has been begun is still finished.
    pub(crate) fn is_spent(&self) -> bool {
        self.spent.get() >= BUDGET
    }

    /// Every deduction of a technique. It finds nothing once the search is cancelled.
    pub(crate) fn find(&self, technique: Technique, board: &Board) -> Vec<Deduction> {
        let cost = match survey::min_effort(technique) {
            _ if !technique.is_sound_in(&board.geometry) => 0,
            ..=BASIC => 1,
            _ if technique == Technique::AlsXz || technique.tenths() >= 65 => 100,
            _ => 5,
        };
        self.spent.set(self.spent.get() + cost);
        if self.cancel.is_raised() { Vec::new() } else { survey::find(technique, board) }
    }

    /// Every single, the plainest first.
    pub(crate) fn singles(&self, board: &Board) -> Vec<Deduction> {
        SINGLES.into_iter().flat_map(|technique| self.find(technique, board)).collect()
    }

    pub(crate) fn easiest(
        &self,
        board: &Board,
        max_effort: usize,
        wanted: impl Fn(&Deduction) -> bool,
    ) -> Vec<Deduction> {
        survey::easiest_of(board, |technique| self.find(technique, board), max_effort, wanted)
    }
}
