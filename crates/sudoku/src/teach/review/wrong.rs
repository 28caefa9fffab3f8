//! Why a wrong digit could not be right, and why a note should have stayed.

use arcade_engine::{Explanation, Mark, Step};

use super::Remark;
use super::route::{Goal, Route};
use super::search::{BASIC, Search};
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::moves::Move;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::solver::techniques::forcing;
use crate::teach::diagram::{Diagram, Role};
use crate::teach::hint;

/// The most effort of a contradiction that is easier to follow than a route with hard steps. It has
/// about six links.
pub(crate) const SHORT_TRIAL: usize = survey::TRIAL + 14;

pub(super) fn digit(before: &Sudoku, after: &Sudoku, search: &Search) -> Option<Remark> {
    let is_new = |&cell: &Cell| before.grid()[cell] != after.grid()[cell];
    let cell = after.wrong_digits().iter().find(is_new)?;
    let digit = after.grid()[cell]?;
    let right = after.solution()[cell]?;
    let wrong = Candidate { cell, digit };
    // A clash shows at once. A quiet mistake spoils more, the more cells are still to be filled.
    let weight = match after.grid().clash(cell) {
        Some(_) => 0.3,
        None => 0.6 + after.grid().blanks().len() as f32 / 81.0 * 0.4,
    };
    let mark = if after.has_bookmark() {
        Mark { label: "trial digit", mistake: false, weight: 0.1 }
    } else {
        Mark { label: "wrong digit", mistake: true, weight }
    };
    let opening = format!("{digit} is wrong in {cell}: that cell is {right}.");
    let prove = |board: &Board| {
        ruling_out(board, wrong, search)
            .ok_or("The proof is left out, as it takes too long to find.")
    };
    let explanation = why_not(before, wrong, opening, prove)?;
    Some(Remark { mark, explanation: explanation.advising(Move::place(cell.spot(), right, true)) })
}

/// What rules out a digit that the player is about to place. Unless it clashes, `prove` gives
/// the way there, or a sentence in its stead.
pub(crate) fn why_not(
    game: &Sudoku,
    wrong: Candidate,
    mut opening: String,
    prove: impl Fn(&Board) -> Result<Route, &'static str>,
) -> Option<Explanation<Sudoku>> {
    opening += left_out(game, wrong.cell);
    let board = game.sound_board(Some(wrong));
    drawn_on(game, &board, refute(&board, wrong, &opening, prove)?)
}

/// A sentence to add, if the player has wrong digits in other cells.
pub(crate) fn left_out(game: &Sudoku, cell: Cell) -> &'static str {
    if (game.wrong_digits() - cell).is_empty() {
        ""
    } else {
        " Digits that were wrong already are left out here."
    }
}

fn pointing_out(wrong: Candidate) -> Diagram {
    let mut diagram =
        Diagram { cells: vec![wrong.cell.spot()], mistake: true, ..Diagram::default() };
    diagram.mark(&[wrong], Role::Remove);
    diagram
}

/// None unless the digit is in the cell's row, column or box already.
pub(crate) fn clash(board: &Board, wrong: Candidate, opening: &str) -> Option<Explanation<Sudoku>> {
    let Candidate { cell, digit } = wrong;
    let rival = cell.peers().iter().find(|&peer| board.grid()[peer] == Some(digit))?;
    let house = cell.house_with(rival)?;
    let mut diagram = Diagram { area: house.cells().spots(), ..pointing_out(wrong) };
    diagram.mark(&[Candidate { cell: rival, digit }], Role::Pattern);
    let a = if digit.get() == 8 { "an" } else { "a" };
    let text = format!("{opening} There was already {a} {digit} in {house}, in {rival}.");
    Some(Explanation::new(hint::WRONG_DIGIT, Step::new(text, diagram)))
}

fn refute(
    board: &Board,
    wrong: Candidate,
    opening: &str,
    prove: impl Fn(&Board) -> Result<Route, &'static str>,
) -> Option<Explanation<Sudoku>> {
    if let Some(clash) = clash(board, wrong, opening) {
        return Some(clash);
    }
    let Candidate { cell, digit } = wrong;
    let pointed_out = pointing_out(wrong);
    let route = match prove(board) {
        Ok(route) => route,
        Err(instead) => {
            let text = format!("{opening} {instead}");
            return Some(Explanation::new(hint::WRONG_DIGIT, Step::new(text, pointed_out)));
        }
    };
    let explanation = route.explain(Step::new(opening, pointed_out), "The proof")?;
    let Some(rival) = route.end().placed().iter().find(|placed| placed.cell != cell) else {
        return Some(explanation);
    };
    let house = rival.cell.house_with(cell)?;
    let mut diagram = explanation.conclusion().diagram.clone();
    diagram.area = Cells::from(house).spots();
    diagram.mark(&[wrong], Role::Remove);
    let text = format!("{cell} shares {house} with it, so it is not {digit}.");
    Some(explanation.then([Step::new(text, diagram)]))
}

/// The proof that is easiest to follow. Several steps that the puzzle asks for anyway are a better
/// lesson than one long trial.
fn ruling_out(board: &Board, wrong: Candidate, search: &Search) -> Option<Route> {
    let goal = Goal::RuleOut(wrong);
    let step = |max_effort| Some(Route::of(board, goal.step(board, max_effort, search)?));
    let trial = |max_effort| trial(board, wrong, max_effort);
    if search.is_spent() {
        return step(Technique::NakedSingle.tenths().into()).or_else(|| trial(SHORT_TRIAL));
    }
    Route::find(board, goal, BASIC, search)
        .or_else(|| step(survey::TRIAL - 1))
        .or_else(|| trial(SHORT_TRIAL))
        .or_else(|| Route::find(board, goal, survey::ANY, search))
        .or_else(|| trial(survey::ANY))
}

/// The dead end that a digit leads to, unless it takes more effort than `max_effort`.
pub(crate) fn trial(board: &Board, wrong: Candidate, max_effort: usize) -> Option<Route> {
    let found = forcing::contradiction(board, wrong)?;
    (survey::effort(&found) <= max_effort).then(|| Route::of(board, found))
}

/// Where `board` lacks some of the game's digits, shows the candidates throughout, which draws
/// those cells as empty.
pub(crate) fn drawn_on(
    game: &Sudoku,
    board: &Board,
    explanation: Explanation<Sudoku>,
) -> Option<Explanation<Sudoku>> {
    if board.grid() == game.grid() {
        return Some(explanation);
    }
    let mut steps = explanation.steps().iter().cloned().map(|mut step| {
        let mut board = board.clone();
        for &(spot, digit) in &step.diagram.digits {
            if let Some(cell) = Cell::at(spot) {
                board.place(Candidate { cell, digit });
            }
        }
        step.diagram.notes.get_or_insert_with(|| board.all_options());
        step
    });
    Some(Explanation::new(explanation.idea(), steps.next()?).then(steps))
}

pub(super) fn note(before: &Sudoku, after: &Sudoku) -> Option<Remark> {
    let cell = (after.wrong_notes() - before.wrong_notes() - before.filled()).first()?;
    let digit = after.solution()[cell]?;
    let text = format!("This took {digit} off the notes of {cell}, where it belongs.");
    let diagram = hint::wrong_note(after, cell)?.conclusion().diagram.clone();
    let mark = if after.has_bookmark() {
        Mark { label: "trial note", mistake: false, weight: 0.1 }
    } else {
        Mark { label: "lost note", mistake: true, weight: 0.5 }
    };
    Some(Remark {
        mark,
        explanation: Explanation::new(hint::MISSING_NOTE, Step::new(text, diagram)),
    })
}
