//! What a hint offers where the easiest step is a trial.
//!
//! The shortest trial often removes a note that leads nowhere, and another trial has to follow. So
//! a longer chain comes first, and then the trial that does most for its length.

use arcade_engine::Cancel;

use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::solver::deduction::Deduction;
use crate::solver::ladder::Rounds;
use crate::solver::survey;
use crate::solver::technique::Technique;

/// How much more effort than the shortest trial a step may take.
const MARGIN: usize = 16;

/// The best of the `wanted` steps, on a board whose easiest is the trial `shortest`.
pub(super) fn steps(
    board: &Board,
    shortest: &Deduction,
    wanted: impl Fn(&Deduction) -> bool,
    cancel: &Cancel,
) -> Vec<Deduction> {
    let max_effort = survey::effort(shortest) + MARGIN;
    let search = |technique| {
        if survey::is_trial(technique) { Vec::new() } else { survey::find(technique, board) }
    };
    let chains = survey::easiest_of(board, search, max_effort, &wanted);
    if !chains.is_empty() {
        return chains;
    }
    let techniques = Technique::all().filter(|&technique| survey::is_trial(technique));
    let mut trials = Vec::from_iter(techniques.flat_map(|one| survey::find(one, board)));
    trials.retain(|trial| survey::effort(trial) <= max_effort && wanted(trial));
    let cost =
        |trial: &Deduction| 1000 * trial.size.unwrap_or(1) / gain(board, trial, cancel).max(1);
    trials.into_iter().min_by_key(cost).into_iter().collect()
}

/// How many candidates go with a step, and with the basic steps that follow it.
fn gain(board: &Board, step: &Deduction, cancel: &Cancel) -> usize {
    let count = |board: &Board| board.candidates(Cells::ALL, Digits::ALL).len();
    let mut rounds = Rounds::new(board.after(&step.effect), Technique::HiddenPair.tenths(), cancel);
    rounds.by_ref().for_each(drop);
    count(board) - count(rounds.board())
}
