//! Why a wrong digit could not be right.

use arcade_engine::{Cancel, Explanation, Mark, Step, Turn};

use super::verdict::{Placement, Verdict};
use super::{Finding, guess};
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::teach::diagram::{Diagram, Role};
use crate::teach::hint;
use crate::teach::ideas::{MISSING_NOTE, WRONG_DIGIT};
use crate::teach::route::{Goal, Route};
use crate::teach::search::{BASIC, Search};

/// The finding on a move that places a wrong digit.
pub(super) fn finding(
    turn: &Turn<Sudoku>,
    placement: &Placement,
    search: &Search,
) -> Option<Finding> {
    let game = turn.before;
    let wrong = placement.candidate;
    let Candidate { cell, digit } = wrong;
    let right = game.solution()[cell]?;
    let mark = mark(turn.after, placement);
    let mut opening = format!("{digit} is wrong in {cell}: that cell is {right}.");
    let board = game.sound_board(Some(wrong));
    let explanation = match &placement.verdict {
        Verdict::Proved | Verdict::LuckyGuess | Verdict::Unknown => return None,
        Verdict::WrongGuess => return guess::finding(game, wrong, mark, search),
        Verdict::Misled => misled(game, wrong, &opening)?,
        Verdict::Clash => {
            opening += left_out(game, cell);
            drawn_on(game, &board, clash(&board, wrong, &opening)?)?
        }
        Verdict::Overlooked => {
            opening += left_out(game, cell);
            let step = Goal::RuleOut(wrong).step(&board, BASIC, search)?;
            let advice = hint::action(game, &step.effect);
            let proof = refutation(&Route::of(&board, step), wrong, &opening)?;
            drawn_on(game, &board, proof)?.advising(advice)
        }
    };
    Some(Finding::new(mark, explanation))
}

fn mark(after: &Sudoku, Placement { candidate, verdict }: &Placement) -> Mark {
    if after.has_bookmark() {
        return Mark { label: "trial digit", mistake: false, weight: 0.1 };
    }
    // A clash shows at once. A quiet mistake spoils more, the more cells are still to be filled.
    let weight = match verdict {
        Verdict::Misled => 0.05,
        _ if after.geometry().describe_clash(after.grid(), candidate.cell).is_some() => 0.3,
        _ => 0.6 + after.grid().blanks().len() as f32 / after.grid().size().area() as f32 * 0.4,
    };
    Mark { label: "wrong digit", mistake: true, weight }
}

/// Points to the earlier mistakes that made a wrong digit look like a single.
fn misled(game: &Sudoku, wrong: Candidate, opening: &str) -> Option<Explanation<Sudoku>> {
    let digits = game.wrong_digits();
    let (idea, cells, cause) = if digits.is_empty() {
        (MISSING_NOTE, game.wrong_notes(), "the true digit was missing from the notes of")
    } else if digits.len() == 1 {
        (WRONG_DIGIT, digits, "there was a wrong digit in")
    } else {
        (WRONG_DIGIT, digits, "there were wrong digits in")
    };
    let text = format!("{opening} It only looked certain because {cause} {}.", cells.in_brief());
    let mut diagram = pointing_out(wrong);
    diagram.cells.extend(cells.spots());
    let mending = hint::advise(game, Some(wrong.cell.spot()), &Cancel::default())?;
    Some(Explanation::new(idea, Step::new(text, diagram)).advising(mending.action()?.clone()))
}

/// A sentence to add, if the player has wrong digits in other cells.
pub(crate) fn left_out(game: &Sudoku, cell: Cell) -> &'static str {
    if (game.wrong_digits() - cell).is_empty() {
        ""
    } else {
        " Digits that were wrong already are left out here."
    }
}

/// A diagram that strikes a wrong digit out.
pub(crate) fn pointing_out(wrong: Candidate) -> Diagram {
    let mut diagram =
        Diagram { cells: vec![wrong.cell.spot()], mistake: true, ..Diagram::default() };
    diagram.mark(&[wrong], Role::Remove);
    diagram
}

/// Shows that a digit is in its cell's row, column or box already. None if it is not.
pub(crate) fn clash(board: &Board, wrong: Candidate, opening: &str) -> Option<Explanation<Sudoku>> {
    let Candidate { cell, digit } = wrong;
    let rival =
        board.geometry.peers(cell).iter().find(|&peer| board.grid()[peer] == Some(digit))?;
    let house = board.geometry.house_between(cell, rival)?;
    let mut diagram = Diagram { area: house.cells().spots(), ..pointing_out(wrong) };
    diagram.mark(&[Candidate { cell: rival, digit }], Role::Pattern);
    let a = if digit.get() == 8 { "an" } else { "a" };
    let text = format!("{opening} There is already {a} {digit} in {house}, in {rival}.");
    Some(Explanation::new(WRONG_DIGIT, Step::new(text, diagram)))
}

/// The route that rules a digit out, in words that start with `opening` and end on that digit.
pub(crate) fn refutation(
    route: &Route,
    wrong: Candidate,
    opening: &str,
) -> Option<Explanation<Sudoku>> {
    let Candidate { cell, digit } = wrong;
    let explanation = route.prove(Step::new(opening, pointing_out(wrong)))?;
    let Some(rival) = route.end().placed().iter().find(|placed| placed.cell != cell) else {
        return Some(explanation);
    };
    let house = route.geometry().house_between(rival.cell, cell)?;
    let mut diagram = explanation.conclusion().diagram.clone();
    diagram.area = Cells::from(house).spots();
    diagram.mark(&[wrong], Role::Remove);
    let text = format!("{cell} shares {house} with it, so it is not {digit}.");
    Some(explanation.then([Step::new(text, diagram)]))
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
    let mut steps = explanation.steps().to_vec();
    for step in &mut steps {
        let mut board = board.clone();
        for &(spot, digit) in &step.diagram.digits {
            if let Some(cell) = Cell::at(spot) {
                board.place(Candidate { cell, digit });
            }
        }
        step.diagram.notes.get_or_insert_with(|| board.all_options());
    }
    hint::explanation(explanation.idea(), steps)
}
