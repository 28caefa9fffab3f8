//! The ideas that a player used in a game, and those that they missed.

use arcade_engine::{Cancel, Game, Idea, Moment, Occurrence, Report, Session};

use super::claim::Claim;

use crate::game::Sudoku;
use crate::rules::cell::Cell;
use crate::rules::moves::Move;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::ideas::{self, GUESS};
use crate::teach::review::{self, guess};
use crate::teach::search::Search;

/// The ideas that came up in a game. Each mistake, hint and guess is a miss. Any other move counts
/// for the easiest step that proves it, and the eliminations of one step count once.
pub(super) fn of(
    session: &Session<Sudoku>,
    report: &Report<Sudoku>,
    cancel: &Cancel,
) -> Vec<Occurrence> {
    let mut misses = report.moments();
    misses.retain(|moment| moment.mark.mistake || moment.mark.label == review::LUCKY_GUESS);
    let search = Search::new(cancel);
    let missed = misses.iter().flat_map(|moment| ideas_missed(session, moment, &search));
    let mut occurrences = Vec::from_iter(missed.map(Occurrence::missed));

    let search = Search::new(cancel);
    let mut last: Option<Deduction> = None;
    let first = review::skipped_moves(session);
    let mut game = session.position_at(first);
    for index in first..report.assessments().len() {
        let Some((action, _)) = session.move_at(index) else { break };
        let before = game.clone();
        if game.play(action).is_err() || search.is_spent() {
            break;
        }
        let Some(claim) = own_claim(&before, action, &game) else { continue };
        let is_rest_of = |step: &Deduction| claim.follows_from(&step.effect, game.geometry());
        if last.as_ref().is_some_and(is_rest_of) {
            continue;
        }
        last = step_behind(claim, &before, &search);
        let is_missed =
            misses.iter().any(|moment| moment.index == index && moment.undone.is_none());
        let found = last.as_ref().filter(|_| !is_missed).map(|step| step.technique.idea());
        occurrences.extend(found.map(|idea| Occurrence::found(idea, session.thinking_time(index))));
    }
    occurrences
}

/// What a marked move shows that the player missed. A guess that was made for want of a technique
/// misses that too.
fn ideas_missed(session: &Session<Sudoku>, moment: &Moment<Sudoku>, search: &Search) -> Vec<Idea> {
    let idea = moment.explanation.idea();
    let mut missed = vec![ideas::lesson_for(idea)];
    let guessed = moment.explanation.steps()[0].diagram.cells.first();
    if idea == GUESS
        && let Some(cell) = guessed.and_then(|&spot| Cell::at(spot))
    {
        let game = match moment.undone {
            Some((before, _)) => before.clone(),
            None => session.position_at(moment.index),
        };
        let instead = guess::step_instead(&game, &game.sound_board(None), cell, search);
        missed.push(guess::lesson(instead.as_ref()));
        missed.dedup();
    }
    missed
}

/// The first thing that a move claims, if the player made it and it is true.
fn own_claim(before: &Sudoku, action: &Move, after: &Sudoku) -> Option<Claim> {
    let claim = *Claim::all(before, action, after, &before.sound_board(None)).first()?;
    (claim.is_true_of(before) && !action.finishes()).then_some(claim)
}

fn step_behind(claim: Claim, game: &Sudoku, search: &Search) -> Option<Deduction> {
    let board = game.sound_board(None);
    let cell = claim.candidate().cell;
    let proves = |step: &Deduction| match claim {
        Claim::Is(_) => claim.follows_from(&step.effect, game.geometry()),
        Claim::IsNot(gone) => step.effect.removed().contains(&gone),
    };
    // A cell's last note is plainer than anything else that gives its digit.
    let lone =
        (game.notes(cell.spot()).len() == 1).then(|| search.find(Technique::NakedSingle, &board));
    let lone = lone.into_iter().flatten().find(proves);
    lone.or_else(|| search.easiest(&board, survey::TRIAL - 1, proves).into_iter().next())
}
