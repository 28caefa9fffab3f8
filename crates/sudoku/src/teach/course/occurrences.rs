//! The ideas that a player used in a game, and those that they missed.

use arcade_engine::{Cancel, Explanation, Game, Idea, Occurrence, Report, Session};

use super::claim::Claim;
use super::slips::Slip;
use super::taught;
use crate::game::Sudoku;
use crate::rules::moves::Move;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::hint::WRONG_DIGIT;
use crate::teach::review;
use crate::teach::review::search::Search;

/// Each mistake, hint and unproved digit is a miss. Any other move counts for the easiest step that
/// proves it, and the eliminations of one step count once.
pub(super) fn of(
    session: &Session<Sudoku>,
    report: &Report<Sudoku>,
    cancel: &Cancel,
) -> Vec<Occurrence> {
    let mut misses = report.moments();
    misses.retain(|moment| moment.mark.mistake || moment.mark.label == review::UNPROVED);
    let ideas = misses.iter().filter_map(|moment| idea_missed(moment.explanation));
    let mut occurrences = Vec::from_iter(ideas.map(Occurrence::missed));

    let search = Search::new(cancel);
    let mut last = None::<Deduction>;
    let first = skipped(session);
    let mut game = session.position_at(first);
    for index in first..report.assessments().len() {
        let Some((action, _)) = session.move_at(index) else { break };
        let before = game.clone();
        if game.play(action).is_err() || search.is_spent() {
            break;
        }
        let Some(claim) = own_claim(&before, action, &game) else { continue };
        let is_rest_of = |step: &Deduction| claim.follows_from(&step.effect);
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

/// A review may refute a digit by a trial that the puzzle never asked for.
fn idea_missed(explanation: &Explanation<Sudoku>) -> Option<Idea> {
    let idea = explanation.idea();
    let is_refuting = explanation.steps()[0].diagram.mistake;
    match taught(idea) {
        Some(Technique::DynamicChains) if is_refuting => Some(WRONG_DIGIT),
        Some(_) => Some(idea),
        None => Slip::of(idea).map(|_| idea),
    }
}

/// How many moves were made for the player, on the way to a practice puzzle's technique.
fn skipped(session: &Session<Sudoku>) -> usize {
    let lead_up = session.deal().lead_up();
    let is_instant = (1..lead_up.len()).all(|index| session.thinking_time(index).is_zero());
    if is_instant && lead_up.len() > 1 { lead_up.len() } else { 0 }
}

/// Beside a mistake, there is no telling how a move was found.
fn own_claim(before: &Sudoku, action: &Move, after: &Sudoku) -> Option<Claim> {
    let is_telling = before.is_on_track() && after.is_on_track() && !action.finishes();
    Claim::all(before, action, after, &before.board()).first().copied().filter(|_| is_telling)
}

fn step_behind(claim: Claim, game: &Sudoku, search: &Search) -> Option<Deduction> {
    let board = game.board();
    let cell = claim.candidate().cell;
    let proves = |step: &Deduction| match claim {
        Claim::Is(_) => claim.follows_from(&step.effect),
        Claim::IsNot(gone) => step.effect.removed().contains(&gone),
    };
    // A cell's last note is plainer than anything else that gives its digit.
    let lone =
        (game.notes(cell.spot()).len() == 1).then(|| search.find(Technique::NakedSingle, &board));
    let lone = lone.into_iter().flatten().find(proves);
    lone.or_else(|| search.easiest(&board, survey::TRIAL - 1, proves).into_iter().next())
}
