//! A digit that nothing proved, and the step that could have been made instead.

use arcade_engine::{Explanation, Idea, Mark, Step};

use super::{Finding, wrong};
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cell;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::teach::diagram::{Diagram, Legend, Role};
use crate::teach::hint;
use crate::teach::ideas::{self, GUESS};
use crate::teach::search::{BASIC, SINGLES, Search};

/// Says that a digit was a guess, right or wrong, and shows what there was to find.
pub(super) fn finding(
    game: &Sudoku,
    guess: Candidate,
    mark: Mark,
    search: &Search,
) -> Option<Finding> {
    let Candidate { cell, digit } = guess;
    let board = game.sound_board(Some(guess));
    let right = game.solution()[cell]?;
    let open = board.fitting(cell).listed("or");
    let mut text = if digit == right {
        format!("{digit} is right in {cell}, but it was a guess: the cell could still be {open}.")
    } else {
        format!("{digit} in {cell} was a guess: the cell could still be {open}. It is {right}.")
    };
    text += wrong::left_out(game, cell);
    let diagram = Diagram { mistake: mark.mistake, ..still_open(&board, cell) };
    let opening = Explanation::new(GUESS, Step::new(text, diagram));
    let step = step_instead(game, &board, cell, search);
    let explanation = with_step_instead(opening, game, &board, step.as_ref())?;
    Some(Finding { mark, explanation, lesson: lesson(step.as_ref()) })
}

/// A cell with the digits that it can still take, and the houses that rule out the others.
pub(crate) fn still_open(board: &Board, cell: Cell) -> Diagram {
    let mut diagram = Diagram {
        area: board.geometry.around(cell).spots(),
        cells: vec![cell.spot()],
        legend: Legend::of("still fits", ""),
        ..Diagram::default()
    };
    diagram.mark(&board.candidates(cell, board.fitting(cell)), Role::Pattern);
    diagram
}

/// The step that is easiest to follow on a board, and of those the nearest to a cell.
pub(crate) fn step_instead(
    game: &Sudoku,
    board: &Board,
    near: Cell,
    search: &Search,
) -> Option<Deduction> {
    let max_effort = if search.is_spent() { BASIC } else { survey::ANY };
    let found = search.easiest(board, max_effort, |step| hint::holds(game, step));
    hint::nearest(found, Some(near.spot()))
}

/// What a guess calls for. With a single on the board that is the habit of proving a digit, and
/// otherwise it is the technique that the player lacked.
pub(crate) fn lesson(instead: Option<&Deduction>) -> Idea {
    match instead {
        Some(step) if !SINGLES.contains(&step.technique) => {
            ideas::lesson_for(step.technique.idea())
        }
        _ => GUESS,
    }
}

/// An explanation that goes on to teach a step which was there to be found on `board`, if any was.
pub(crate) fn with_step_instead(
    opening: Explanation<Sudoku>,
    game: &Sudoku,
    board: &Board,
    instead: Option<&Deduction>,
) -> Option<Explanation<Sudoku>> {
    let Some(step) = instead else { return wrong::drawn_on(game, board, opening) };
    let mut steps = hint::steps(step, board);
    let first = steps.first_mut()?;
    first.text = format!("This could have been found instead. {}: {}", step.technique, first.text);
    let explanation = wrong::drawn_on(game, board, opening.then(steps))?;
    Some(explanation.advising(hint::action(game, &step.effect)))
}
