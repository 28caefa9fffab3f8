//! A killer's short proofs, which the review, hints and a player's questions go by.
//!
//! A killer offers dozens of eliminations at any time, and few of them bear on one cell. So all are
//! made, round after round, and the proof is traced back from the goal through those that it needs.

use super::reach;
use super::route::{Goal, Route};
use super::search::{BASIC, Search};
use crate::rules::board::{Board, Candidate};
use crate::solver::deduction::Deduction;

/// The most steps that a player holds in their head. More would also solve the puzzle for them.
pub(crate) const MAX_STEPS: usize = 8;

/// An elimination, and what of it the proof needs.
pub(crate) struct Elimination {
    pub(crate) deduction: Deduction,
    /// How many eliminations there were in the rounds before its own.
    pub(crate) earlier: usize,
    pub(crate) needed: Vec<Candidate>,
}

impl Elimination {
    pub(crate) fn is_needed(&self) -> bool {
        !self.needed.is_empty()
    }
}

/// Basic eliminations and a last step that meets a goal. None if that takes more than `max_steps`.
pub(crate) fn find(start: &Board, goal: Goal, max_steps: usize, search: &Search) -> Option<Route> {
    let (mut eliminations, last) = work_towards(start, goal, max_steps, search)?;
    let meets_goal = |board: &Board| {
        search.find(last.technique, board).iter().any(|step| goal.is_met_by(board, step))
    };
    mark_needed(start, &mut eliminations, meets_goal);
    let is_short = |eliminations: &[Elimination]| {
        eliminations.iter().filter(|elimination| elimination.is_needed()).count() < max_steps
    };
    if !trace_back(start, &mut eliminations, is_short, search) {
        return None;
    }
    replay(start, &eliminations, goal, search).filter(|route| route.length() <= max_steps)
}

/// Marks all that the needed eliminations rest on. False once the proof is no longer short.
pub(crate) fn trace_back(
    start: &Board,
    eliminations: &mut [Elimination],
    is_short: impl Fn(&[Elimination]) -> bool,
    search: &Search,
) -> bool {
    for index in (0..eliminations.len()).rev() {
        if !eliminations[index].is_needed() {
            continue;
        }
        if !is_short(eliminations) {
            return false;
        }
        let (before, rest) = eliminations.split_at_mut(index);
        let elimination = &rest[0];
        let stands = |board: &Board| {
            let steps = search.find(elimination.deduction.technique, board);
            let is_removed = |one| steps.iter().any(|step| step.effect.removed().contains(one));
            elimination.needed.iter().all(is_removed)
        };
        mark_needed(start, &mut before[..elimination.earlier], stands);
    }
    true
}

/// Makes those of a round's steps that still remove something, and adds them to the eliminations.
/// False if there is none.
pub(crate) fn add_round(
    board: &mut Board,
    round: Vec<Deduction>,
    eliminations: &mut Vec<Elimination>,
) -> bool {
    let earlier = eliminations.len();
    for deduction in round {
        if deduction.effect.removed().iter().any(|&candidate| board.has(candidate)) {
            deduction.effect.apply(board);
            eliminations.push(Elimination { deduction, earlier, needed: Vec::new() });
        }
    }
    eliminations.len() > earlier
}

/// Every elimination of the rounds that it takes until a step meets the goal, and that step.
fn work_towards(
    start: &Board,
    goal: Goal,
    max_rounds: usize,
    search: &Search,
) -> Option<(Vec<Elimination>, Deduction)> {
    let mut board = start.clone();
    let mut eliminations = Vec::new();
    for _ in 0..max_rounds {
        if let Some(last) = goal.step(&board, BASIC, search) {
            return Some((eliminations, last));
        }
        let round = reach::eliminations(&board, BASIC, search);
        if !add_round(&mut board, round, &mut eliminations) {
            break;
        }
    }
    None
}

/// Marks the removals without which a later step does not stand. Those that are marked come free.
pub(crate) fn mark_needed(
    start: &Board,
    eliminations: &mut [Elimination],
    stands: impl Fn(&Board) -> bool,
) {
    let mut base = start.clone();
    for &candidate in eliminations.iter().flat_map(|elimination| &elimination.needed) {
        base.remove(candidate);
    }
    let stands_on = |removals: &[(usize, Candidate)]| {
        let mut board = base.clone();
        for &(_, candidate) in removals {
            board.remove(candidate);
        }
        stands(&board)
    };
    let removals_of = |indices: &[usize]| -> Vec<(usize, Candidate)> {
        let of_elimination = |&index: &usize| {
            eliminations[index].deduction.effect.removed().iter().map(move |&gone| (index, gone))
        };
        indices.iter().flat_map(of_elimination).collect()
    };
    let used = fewest(Vec::from_iter(0..eliminations.len()), |some| stands_on(&removals_of(some)));
    for (index, candidate) in fewest(removals_of(&used), stands_on) {
        eliminations[index].needed.push(candidate);
    }
}

/// Drops ever shorter runs of items, the last ones first, as long as the rest are enough.
fn fewest<T: Copy>(mut items: Vec<T>, are_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    let mut run = items.len().next_power_of_two();
    while run > 0 {
        for first in (0..items.len()).step_by(run).rev() {
            let mut rest = items.clone();
            rest.drain(first..items.len().min(first + run));
            if are_enough(&rest) {
                items = rest;
            }
        }
        run /= 2;
    }
    items
}

/// Finds each needed step again, so that its words are true of the board that the others leave.
fn replay(
    start: &Board,
    eliminations: &[Elimination],
    goal: Goal,
    search: &Search,
) -> Option<Route> {
    let mut board = start.clone();
    let mut steps = Vec::new();
    for elimination in eliminations {
        for &candidate in &elimination.needed {
            if !board.has(candidate) {
                continue;
            }
            let removes = |step: &Deduction| step.effect.removed().contains(&candidate);
            let same =
                search.find(elimination.deduction.technique, &board).into_iter().find(removes);
            let step = same.or_else(|| search.easiest(&board, BASIC, removes).pop())?;
            step.effect.apply(&mut board);
            steps.push(step);
        }
    }
    let last = goal.step(&board, BASIC, search)?;
    Some(Route::through(start, steps, last))
}
