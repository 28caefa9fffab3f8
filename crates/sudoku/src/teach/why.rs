//! Answering a player's own question about a digit in a cell.

use arcade_engine::{Cancel, Explanation, NoProof, Step};

use super::diagram::Diagram;
use super::hint;
use super::ideas::{CLASH, WRONG_DIGIT};
use super::proof::{self, MAX_STEPS};
use super::reach;
use super::review::wrong;
use super::route::{Goal, Route};
use super::search::{BASIC, Search};
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::moves::{Edit, Move};
use crate::solver::survey;

/// The most steps of a proof of a killer's first digit, to which there is no shorter way.
const MAX_STEPS_TO_A_FIRST_DIGIT: usize = 100;
/// The least effort that a step of a longer proof is reckoned at, against one step that does it all.
const STEP_EFFORT: usize = 25;

/// Why a digit cannot go in a cell, or why it must. What is said of one that nothing settles does
/// not tell which it is.
pub(super) fn answer(
    game: &Sudoku,
    question: &Move,
    cancel: &Cancel,
) -> Result<Explanation<Sudoku>, NoProof> {
    let candidate = subject(game, question)?;
    let Candidate { cell, digit } = candidate;
    let board = game.sound_board(Some(candidate));
    let left_out = wrong::left_out(game, cell);
    let search = Search::new(cancel);
    let proof = if game.is_true(candidate) {
        let opening = format!("{cell} must be {digit}.{left_out}");
        why_it_must(game, &board, candidate, opening, &search)
    } else {
        let opening = format!("{cell} cannot be {digit}.{left_out}");
        why_it_cannot(game, &board, candidate, &opening, &search)
    };
    proof.ok_or_else(|| {
        NoProof::new(format!(
            "Nothing settles {digit} in {cell} yet, within {MAX_STEPS} steps. Ask for a hint first."
        ))
    })
}

/// The one cell and digit that a move names.
fn subject(game: &Sudoku, question: &Move) -> Result<Candidate, NoProof> {
    let named = question.edits().iter().find_map(|edit| match *edit {
        Edit::At(spot, change) => Some((spot, change.digits().only()?)),
        _ => None,
    });
    let (spot, digit) = named.ok_or_else(|| NoProof::new("Ask about one digit in one cell."))?;
    let cell = game.geometry().cell(spot);
    let cell = cell.ok_or_else(|| NoProof::new(format!("{spot} is off the grid.")))?;
    if let Some(given) = game.givens()[cell] {
        return Err(NoProof::new(format!("{cell} is given as {given}.")));
    }
    if !game.solution().entries().any(|(_, used)| used == digit) {
        return Err(NoProof::new(format!("This grid has no {digit}.")));
    }
    Ok(Candidate { cell, digit })
}

fn why_it_must(
    game: &Sudoku,
    board: &Board,
    right: Candidate,
    opening: String,
    search: &Search,
) -> Option<Explanation<Sudoku>> {
    let route = shortest(board, Goal::Fill(right.cell), search)
        .or_else(|| by_elimination(board, right, search))?;
    // An edited puzzle may have several solutions, and then a step can lead to another.
    if route.end().placed() != [right] {
        return None;
    }
    let diagram = Diagram { cells: vec![right.cell.spot()], ..Diagram::default() };
    let proof = route.prove(Step::new(opening, diagram))?;
    let proof = wrong::drawn_on(game, board, proof)?;
    let is_done = game.grid()[right.cell].is_some();
    Some(if is_done { proof } else { proof.advising(hint::action(game, route.end())) })
}

fn why_it_cannot(
    game: &Sudoku,
    board: &Board,
    wrong: Candidate,
    opening: &str,
    search: &Search,
) -> Option<Explanation<Sudoku>> {
    let proof = match wrong::clash(board, wrong, opening) {
        Some(clash) => clash,
        None => {
            let route = shortest(board, Goal::RuleOut(wrong), search)?;
            wrong::refutation(&route, wrong, opening)?
        }
    };
    let proof = wrong::drawn_on(game, board, proof)?;
    let spot = wrong.cell.spot();
    if game.digit(spot) == Some(wrong.digit) {
        return Some(proof.advising(Move::erase(spot)));
    }
    let is_noted = game.notes(spot).contains(wrong.digit);
    let proof = unplayed(&proof, wrong, is_noted)?;
    Some(if is_noted { proof.advising(Move::rule_out(spot, wrong.digit)) } else { proof })
}

/// The refutation of a digit that was only asked about. That is no mistake, and the digit is struck
/// out only where it stands among the notes: alone in its cell it would seem to have been entered.
fn unplayed(
    proof: &Explanation<Sudoku>,
    Candidate { cell, digit }: Candidate,
    is_noted: bool,
) -> Option<Explanation<Sudoku>> {
    let mut steps = proof.steps().to_vec();
    for Step { diagram, .. } in &mut steps {
        diagram.mistake = false;
        let notes = diagram.notes.as_ref();
        if !notes.map_or(is_noted, |notes| notes[cell.index()].contains(digit)) {
            diagram.candidates.retain(|mark| mark.spot != cell.spot() || mark.digit != digit);
        }
    }
    let idea = if proof.idea() == WRONG_DIGIT { CLASH } else { proof.idea() };
    hint::explanation(idea, steps)
}

/// Proves a digit by ruling out the rest of its cell, or its other places in a house.
fn by_elimination(board: &Board, right: Candidate, search: &Search) -> Option<Route> {
    let Candidate { cell, digit } = right;
    let mut choices = vec![board.candidates(cell, board.options(cell) - digit)];
    for house in board.geometry.houses_of(cell) {
        choices.push(board.candidates(Cells::from(house) - cell, digit));
    }
    choices.retain(|rivals| rivals.len() < MAX_STEPS);
    choices.sort_by_key(Vec::len);
    choices.iter().find_map(|rivals| past_rivals(board, right, rivals, search))
}

/// Rules out a digit's rivals in turn until it is a single. None if that takes too many steps.
fn past_rivals(
    start: &Board,
    right: Candidate,
    rivals: &[Candidate],
    search: &Search,
) -> Option<Route> {
    let mut board = start.clone();
    let mut steps = Vec::new();
    for &rival in rivals {
        if !board.has(rival) || board.forces(right) {
            continue;
        }
        for step in shortest(&board, Goal::RuleOut(rival), search)?.into_steps() {
            if step.effect.placed() == [right] {
                return Some(Route::through(start, steps, step));
            }
            step.effect.apply(&mut board);
            steps.push(step);
            if steps.len() >= MAX_STEPS {
                return None;
            }
        }
    }
    let single = Goal::Fill(right.cell).step(&board, BASIC, search)?;
    Some(Route::through(start, steps, single))
}

/// The proof that the review of a killer goes by. None in a puzzle without cages.
fn by_cages(board: &Board, goal: Goal, search: &Search) -> Option<Route> {
    if board.geometry.cages().is_empty() {
        return None;
    }
    let max_steps = match goal {
        Goal::Fill(cell) if reach::first_digits(board, search).contains(cell) => {
            MAX_STEPS_TO_A_FIRST_DIGIT
        }
        _ => MAX_STEPS,
    };
    proof::find(board, goal, max_steps, search)
}

/// The shorter way to a goal: one step of any kind, or a few of the easiest.
fn shortest(board: &Board, goal: Goal, search: &Search) -> Option<Route> {
    let within = |max_effort| {
        Route::find(board, goal, max_effort, search).filter(|route| route.length() <= MAX_STEPS)
    };
    let basic = [within(BASIC), by_cages(board, goal, search)];
    let basic = basic.into_iter().flatten().min_by_key(Route::length);
    let max_effort = basic.as_ref().map_or(survey::ANY, |route| route.length() * STEP_EFFORT);
    if basic.as_ref().is_none_or(|route| route.length() > 1)
        && let Some(step) = goal.step(board, max_effort, search)
    {
        return Some(Route::of(board, step));
    }
    basic.or_else(|| within(survey::ANY))
}
