//! The step to be drilled where a player went wrong or was stuck.

use arcade_engine::{Cancel, Drill, Moment};

use super::scene::Scene;
use super::taught;
use crate::game::Sudoku;
use crate::rules::cell::Cell;
use crate::rules::moves::Move;
use crate::solver::survey;
use crate::teach::hint;
use crate::teach::review::STALL;
use crate::teach::review::route::{Goal, Route};
use crate::teach::review::search::Search;

/// Trying digits out takes too long for a drill.
const MAX_EFFORT: usize = survey::TRIAL - 1;

/// The step that the review named, if it was there to be made. Or else the hardest on the way to
/// the cell in question, or failing that the easiest on the board.
pub(super) fn of(game: &Sudoku, moment: &Moment<Sudoku>, cancel: &Cancel) -> Option<Drill> {
    let Moment { mark, explanation, .. } = moment;
    if !mark.mistake && mark.label != STALL {
        return None;
    }
    let pointed_at = explanation.steps()[0].diagram.cells.first().copied();
    let spot = explanation.action().and_then(Move::spot).or(pointed_at)?;
    let board = game.sound_board(None);
    let search = Search::new(cancel);
    let named = || {
        let mut found = search.find(taught(explanation.idea())?, &board);
        found.retain(|step| survey::effort(step) <= MAX_EFFORT);
        // A single elsewhere has nothing to do with it.
        let is_about = |cell: Cell| cell.spot() == spot || cell.peers().spots().contains(&spot);
        found.retain(|step| step.effect.cells().iter().any(is_about));
        Some((board.clone(), hint::nearest(survey::distinct(found), Some(spot))?))
    };
    let towards = |goal| Route::find(&board, goal, MAX_EFFORT, &search).map(Route::crux);
    let (board, step) = named()
        .or_else(|| towards(Goal::Fill(Cell::at(spot)?)))
        .or_else(|| towards(Goal::AnyDigit))
        .filter(|(_, step)| hint::holds(game, step))?;
    let scene = Scene::of(game.givens(), &board, &step).focused_on(&step);
    scene.as_it_is(step.technique)?;
    Some(Drill::new(step.technique.idea(), scene.to_string()))
}
