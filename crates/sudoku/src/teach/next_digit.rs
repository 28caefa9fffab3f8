//! Which of a killer's dozens of eliminations to hint: the first of the shortest proof of a digit.

use super::proof::{self, Elimination};
use super::reach::{self, PATTERN};
use super::search::{BASIC, Search};
use crate::rules::board::{Board, Candidate};
use crate::solver::deduction::Deduction;
use crate::solver::survey;

/// The most effort of a step that every killer player knows: up to a small cage's needed digit.
const PLAIN: usize = 23;

/// The most effort of a step on a killer's totals: outies of several houses.
const SUMS: usize = 41;

/// The effort of a proof that is too short to be worth harder steps: about two plain eliminations.
const SHORT_ENOUGH: usize = 45;

/// How many singles have their proofs traced, which bounds the time that a hint takes.
const MAX_TRACED: usize = 3;

/// The first step of a proof, and the effort of all its eliminations together.
struct Opening {
    step: Deduction,
    effort: usize,
}

/// The steps that place a digit, or else one elimination that the next digit needs. There are none
/// if it takes more than patterns to reach a digit.
pub(super) fn steps(start: &Board, search: &Search) -> Vec<Deduction> {
    let placing = search.easiest(start, BASIC, |step| !step.effect.placed().is_empty());
    if !placing.is_empty() {
        return placing;
    }
    let mut best = shortest(start, PLAIN, usize::MAX, search);
    let to_beat = best.as_ref().map_or(usize::MAX, |opening| opening.effort);
    if to_beat > SHORT_ENOUGH {
        best = shortest(start, SUMS, to_beat, search).or(best);
    }
    let best = best.or_else(|| shortest(start, PATTERN, usize::MAX, search));
    Vec::from_iter(best.map(|opening| opening.step))
}

/// How the proof of least effort opens, of those whose steps keep under a ceiling. None unless it
/// takes less than `to_beat`.
fn shortest(start: &Board, ceiling: usize, mut to_beat: usize, search: &Search) -> Option<Opening> {
    let (mut eliminations, singles) = rounds_to_a_single(start, ceiling, search);
    let mut endings = Vec::new();
    for single in singles {
        proof::mark_needed(start, &mut eliminations, |board| board.forces(single));
        endings.push((effort(&eliminations), take_marks(&mut eliminations)));
    }
    endings.sort_by_key(|&(effort, _)| effort);
    let mut best = None;
    for (_, marks) in endings.into_iter().take(MAX_TRACED) {
        for (elimination, needed) in eliminations.iter_mut().zip(marks) {
            elimination.needed = needed;
        }
        let is_short = |eliminations: &[Elimination]| effort(eliminations) < to_beat;
        if proof::trace_back(start, &mut eliminations, is_short, search)
            && let Some(step) = first_step(start, &eliminations, search)
        {
            to_beat = effort(&eliminations);
            best = Some(Opening { step, effort: to_beat });
        }
    }
    best
}

/// Every elimination up to some effort, round after round, and the first singles that they leave.
fn rounds_to_a_single(
    start: &Board,
    ceiling: usize,
    search: &Search,
) -> (Vec<Elimination>, Vec<Candidate>) {
    let mut board = start.clone();
    let mut eliminations = Vec::new();
    while board.singles().is_empty() {
        let mut round = reach::eliminations(&board, ceiling, search);
        round.retain(|step| survey::effort(step) <= ceiling);
        if !proof::add_round(&mut board, round, &mut eliminations) {
            break;
        }
    }
    let mut singles = board.candidates(board.singles(), board.geometry.size().digits());
    singles.retain(|&candidate| board.forces(candidate));
    (eliminations, singles)
}

/// The effort of all the eliminations that are needed.
fn effort(eliminations: &[Elimination]) -> usize {
    let needed = eliminations.iter().filter(|elimination| elimination.is_needed());
    needed.map(|elimination| survey::effort(&elimination.deduction)).sum()
}

/// Takes off what is needed of each elimination, so that another proof can be traced.
fn take_marks(eliminations: &mut [Elimination]) -> Vec<Vec<Candidate>> {
    eliminations.iter_mut().map(|elimination| std::mem::take(&mut elimination.needed)).collect()
}

/// The earliest needed elimination, which rests on no other, as the starting board has it.
fn first_step(start: &Board, eliminations: &[Elimination], search: &Search) -> Option<Deduction> {
    let first = eliminations.iter().find(|elimination| elimination.is_needed())?;
    let mut steps = search.find(first.deduction.technique, start);
    steps.retain(|step| step.effect.removed().contains(&first.needed[0]));
    steps.into_iter().min_by_key(survey::effort)
}
