//! Why a true digit should have stayed in a cell's notes.

use arcade_engine::{Explanation, Mark, Step, Turn};

use super::{Finding, guess, wrong};
use crate::game::Sudoku;
use crate::rules::board::Candidate;
use crate::rules::cell::Cell;
use crate::teach::diagram::{Diagram, Legend, Role};
use crate::teach::hint;
use crate::teach::ideas::MISSING_NOTE;
use crate::teach::route::Goal;
use crate::teach::search::{BASIC, Search};

/// The finding on a move that takes a cell's true digit off its notes.
pub(super) fn finding(turn: &Turn<Sudoku>, search: &Search) -> Option<Finding> {
    let Turn { before, after, .. } = *turn;
    let cell = (after.wrong_notes() - before.wrong_notes() - before.filled()).first()?;
    let lost = Candidate { cell, digit: after.solution()[cell]? };
    let mark = if after.has_bookmark() {
        Mark { label: "trial note", mistake: false, weight: 0.1 }
    } else {
        Mark { label: "lost note", mistake: true, weight: 0.5 }
    };
    Some(Finding::new(mark, reason(before, lost, search)?))
}

fn reason(game: &Sudoku, lost: Candidate, search: &Search) -> Option<Explanation<Sudoku>> {
    let Candidate { cell, digit } = lost;
    let mut diagram = Diagram {
        area: game.geometry().around(cell).spots(),
        cells: vec![cell.spot()],
        legend: Legend::of("has to stay", ""),
        mistake: true,
        ..Diagram::default()
    };
    diagram.mark(&[lost], Role::Pattern);
    let mut text = format!("This took {digit} off the notes of {cell}, where it belongs.");

    let holds_it = |peer: &Cell| game.grid()[*peer] == Some(digit);
    if let Some(rival) = game.geometry().peers(cell).iter().find(holds_it) {
        text += &format!(" The {digit} in {rival} seemed to rule it out, but that one is wrong.");
        diagram.mark(&[Candidate { cell: rival, digit }], Role::Remove);
        return Some(Explanation::new(MISSING_NOTE, Step::new(text, diagram)));
    }

    text += &format!(
        " Its {} had no {digit}, and no step removed it.",
        game.geometry().in_words(cell, "and")
    );
    text += wrong::left_out(game, cell);
    let opening = Explanation::new(MISSING_NOTE, Step::new(text, diagram));
    let board = game.sound_board(None);
    let Some(proof) = Goal::Fill(cell).step(&board, BASIC, search) else {
        let instead = guess::step_instead(game, &board, cell, search);
        return guess::with_step_instead(opening, game, &board, instead.as_ref());
    };
    let mut steps = hint::steps(&proof, &board);
    let first = steps.first_mut()?;
    first.text = format!("The cell was already certain. {}: {}", proof.technique, first.text);
    let explanation = wrong::drawn_on(game, &board, opening.then(steps))?;
    Some(explanation.advising(hint::action(game, &proof.effect)))
}
