//! A right digit that nothing on the board led to.

use arcade_engine::{Explanation, Game, Mark};

use super::route::{Goal, Route};
use super::search::{BASIC, Search};
use super::{Remark, UNPROVED, pointing_at};
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cell;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::diagram::Role;
use crate::teach::hint;

/// The most effort of a pattern that a player may use while there are singles to be had.
const PATTERN: usize = 50;

/// The digit that a move placed, if nothing justified it. Beside a mistake there is no telling.
pub(super) fn placed(before: &Sudoku, after: &Sudoku, search: &Search) -> Option<Candidate> {
    let cell = (after.filled() - before.filled()).only()?;
    let is_unproved =
        before.is_on_track() && !search.is_spent() && !is_justified(&before.board(), cell, search);
    is_unproved.then_some(Candidate { cell, digit: after.grid()[cell]? })
}

pub(super) fn digit(before: &Sudoku, after: &Sudoku, search: &Search) -> Option<Remark> {
    let guess @ Candidate { cell, digit } = placed(before, after, search)?;
    let text = format!("{digit} is right in {cell}, but no step gave it yet.");
    let mut opening = pointing_at(cell.into(), &text);
    let board = before.board();
    opening.diagram.mark(&[guess], Role::Place);
    let explanation = match Route::find(&board, Goal::Fill(cell), survey::ANY, search) {
        Some(route) => route.explain(opening, "It")?.advising(hint::action(before, route.advice())),
        None => {
            opening.text += " The steps to it are left out, as they take too long to find.";
            Explanation::new(Technique::Reveal.idea(), opening)
        }
    };
    Some(Remark { mark: Mark { label: UNPROVED, mistake: false, weight: 0.25 }, explanation })
}

/// Not everyone writes their eliminations down. So the player is credited with any number of basic
/// ones, and with one harder step.
fn is_justified(board: &Board, cell: Cell, search: &Search) -> bool {
    if board.is_single(cell) {
        return true;
    }
    let up_to = |max_effort: usize| {
        Technique::all().filter(move |one| usize::from(one.tenths()) <= max_effort)
    };
    let mut board = board.clone();
    loop {
        let mut basics: Vec<_> =
            up_to(BASIC).flat_map(|technique| search.find(technique, &board)).collect();
        basics.retain(|deduction| deduction.effect.placed().is_empty());
        if basics.is_empty() {
            break;
        }
        for deduction in basics.iter() {
            deduction.effect.apply(&mut board);
        }
    }
    let fills = |deduction: &Deduction| match deduction.effect.placed() {
        [placed] => placed.cell == cell,
        _ => {
            let mut board = board.clone();
            deduction.effect.apply(&mut board);
            board.is_single(cell)
        }
    };
    let has_singles = board.blanks().iter().any(|cell| board.is_single(cell));
    let max_effort = if has_singles { PATTERN } else { survey::ANY };
    let is_within_reach = |one: &Deduction| !has_singles || survey::effort(one) <= PATTERN;
    board.is_single(cell)
        || up_to(max_effort)
            .flat_map(|one| search.find(one, &board))
            .filter(is_within_reach)
            .any(|one| fills(&one))
}
