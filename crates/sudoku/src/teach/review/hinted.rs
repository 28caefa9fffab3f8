//! The steps that hints supplied.

use arcade_engine::{Cancel, Game, Help, Mark, Session, Turn, listed};

use super::Finding;
use crate::game::Sudoku;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::{hint, ideas};

/// The finding on a move that came after a hint with the idea `id`, if that is a technique.
pub(super) fn finding(turn: &Turn<Sudoku>, id: &str, cancel: &Cancel) -> Option<Finding> {
    let technique: Technique = id.parse().ok()?;
    let game = turn.before;
    let near = turn.action.spot();
    let board = game.board();
    let mut found = survey::find(technique, &board);
    let was_made = |step: &Deduction| hint::action(game, &step.effect) == *turn.action;
    if found.iter().any(was_made) {
        found.retain(was_made);
    }
    let found = survey::distinct(&board, found);
    let hint = match hint::nearest(found, near).filter(|_| game.is_on_track()) {
        Some(deduction) => hint::teach(game, &board, &deduction),
        None => hint::advise(game, near, cancel).filter(|hint| hint.idea().id == id)?,
    };
    // The harder the step was, the more it mattered.
    let weight = f32::from(technique.tenths()) / 360.0;
    let mark = Mark { label: "hinted step", mistake: true, weight };
    Some(Finding::new(mark, hint::retold("A hint supplied this step.", &hint)?))
}

/// A sentence that counts a game's hints, the hardest first. None if it had none.
pub(super) fn tally(session: &Session<Sudoku>) -> Option<String> {
    let mut taken = Vec::new();
    for idea in ideas::all().into_iter().rev() {
        match session.hints().filter(|&(_, id)| id == idea.id).count() {
            0 => {}
            1 => taken.push(idea.title.to_string()),
            times => taken.push(format!("{} ({times})", idea.title)),
        }
    }
    if taken.is_empty() {
        return session.summary().help.contains(&Help::Hint).then(|| "Hints were used.".into());
    }
    Some(format!("Hints taken: {}.", listed(taken, "and")))
}
