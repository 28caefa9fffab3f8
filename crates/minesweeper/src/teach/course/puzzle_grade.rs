//! Judging the answer to a puzzle: a cell that is certainly safe, or the best guess if none is.

use arcade_engine::{Cancel, Grade, Step};

use super::guessing;
use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Cell, Move};
use crate::teach::diagram::Diagram;
use crate::teach::hint::{Advice, Tutor, advice, with_steps};
use crate::teach::witness;

/// The grade of a move. None if it opens no cell, as a flag does, or the work was cancelled.
pub(super) fn grade(
    game: &Minesweeper,
    answer: Move,
    cancel: &Cancel,
) -> Option<Grade<Minesweeper>> {
    let targets = game.board()?.targets(answer);
    let tutor =
        Tutor::new(game.position(), game.settings().grid().spot(*targets.first()?), cancel)?;
    let (cell, risk) = tutor.riskiest(&targets)?;
    if risk == 0.0 {
        let argument = tutor.prove([cell])?;
        let explanation = advice(argument.idea(), tutor.wording().argument(&argument))?;
        return Some(Grade::Right(explanation.advising(answer)));
    }
    if let Some(solution) = tutor.safe_cell() {
        return wrong(objection(cell, risk, &tutor)?, &solution);
    }
    let solution = guessing::best_guess(&tutor)?;
    if risk == 1.0 {
        return wrong(objection(cell, risk, &tutor)?, &solution);
    }
    match guessing::grade(Topic::BestGuess, cell, &tutor)? {
        Grade::Wrong(why) => wrong(why.conclusion().clone(), &solution),
        right => Some(right),
    }
}

/// Why a cell was not certain to be safe.
fn objection(cell: Cell, risk: f64, tutor: &Tutor) -> Option<Step<Diagram>> {
    if risk < 1.0 {
        return witness::against(cell, false, tutor);
    }
    let mut step = tutor.wording().gist(&tutor.prove([cell])?, cell);
    step.text.push('.');
    Some(step)
}

/// What is wrong with an answer, and then the right one.
fn wrong(objection: Step<Diagram>, solution: &Advice) -> Option<Grade<Minesweeper>> {
    let mut steps = vec![objection];
    steps.extend_from_slice(solution.steps());
    Some(Grade::Wrong(with_steps(solution, steps)?))
}
