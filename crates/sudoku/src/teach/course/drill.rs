//! The step to be drilled where a player went wrong, guessed or was stuck.

use arcade_engine::{Cancel, Drill, Moment, Spot};

use super::scene::Scene;
use super::taught;
use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::rules::cell::Cell;
use crate::rules::moves::Move;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::hint;
use crate::teach::ideas::{GUESS, MISSING_NOTE};
use crate::teach::review::{LUCKY_GUESS, SLOW_MOMENT};
use crate::teach::route::{Goal, Route};
use crate::teach::search::Search;

/// The most effort of a drill's step. Trying digits out takes too long.
const MAX_EFFORT: usize = survey::TRIAL - 1;

/// The step that the review showed, if it was there to be made. Or else the hardest on the way to
/// the cell in question, or failing that to any digit.
pub(super) fn of(game: &Sudoku, moment: &Moment<Sudoku>, cancel: &Cancel) -> Option<Drill> {
    let Moment { mark, explanation, .. } = moment;
    if !mark.mistake && ![SLOW_MOMENT, LUCKY_GUESS].contains(&mark.label) {
        return None;
    }
    let pointed_at = explanation.steps()[0].diagram.cells.first().copied();
    let spot = explanation.action().and_then(Move::spot).or(pointed_at)?;
    let board = game.sound_board(None);
    let search = Search::new(cancel);
    let shown = match taught(explanation.idea()) {
        Some(technique) => step_about(spot, technique, &board, &search),
        None if [GUESS, MISSING_NOTE].contains(&explanation.idea()) => {
            easiest_step_in(spot, &board, &search)
        }
        None => None,
    };
    let towards = |goal| Route::find(&board, goal, MAX_EFFORT, &search).map(Route::crux);
    let (board, step) = shown
        .map(|step| (board.clone(), step))
        .or_else(|| towards(Goal::Fill(Cell::at(spot)?)))
        .or_else(|| towards(Goal::AnyDigit))
        .filter(|(_, step)| hint::holds(game, step))?;
    let scene = Scene::of(game.givens(), &board, &step).focused_on(&step);
    scene.as_it_is(step.technique)?;
    Some(Drill::new(step.technique.idea(), scene.to_string()))
}

/// A step of a technique that changes a cell or one of its peers.
fn step_about(spot: Spot, wanted: Technique, board: &Board, search: &Search) -> Option<Deduction> {
    let cell = Cell::at(spot)?;
    let around = board.geometry.around(cell);
    let mut found = search.find(wanted, board);
    found.retain(|step| survey::effort(step) <= MAX_EFFORT);
    found.retain(|step| !(step.effect.cells() & around).is_empty());
    hint::nearest(survey::distinct(board, found), Some(spot))
}

/// The easiest step that changes a cell.
fn easiest_step_in(spot: Spot, board: &Board, search: &Search) -> Option<Deduction> {
    let cell = Cell::at(spot)?;
    let found = search.easiest(board, MAX_EFFORT, |step| step.effect.cells().contains(cell));
    hint::nearest(found, Some(spot))
}
