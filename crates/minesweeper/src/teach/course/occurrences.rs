//! The ideas that a finished game used, and those that it missed.

use std::collections::BTreeSet;

use arcade_engine::{Assessment, Cancel, Game, Idea, Mark, Moment, Occurrence, Report, Session};

use super::topic::{Topic, idea_of_move};
use crate::game::Minesweeper;
use crate::rules::{Cell, Move};
use crate::teach::hint::Tutor;
use crate::teach::review::marks::{FORCED, RISKY, UNWEIGHED};

/// The cells that may be read to find what moves used, at a whole board each. It covers every move
/// of a game at any built-in size.
const MAX_CELLS_READ: usize = 400_000;

pub(super) fn of(
    session: &Session<Minesweeper>,
    report: &Report<Minesweeper>,
    cancel: &Cancel,
) -> Vec<Occurrence> {
    let hinted = BTreeSet::from_iter(session.hints().map(|(index, _)| index));
    let mut game = session.position_at(0);
    let max_read = MAX_CELLS_READ / game.settings().grid().area();
    let mut credited = BTreeSet::new();
    let mut occurrences = Vec::new();
    for (index, assessment) in report.assessments().iter().enumerate() {
        let Some((&action, _)) = session.move_at(index) else { break };
        let took = session.thinking_time(index);
        occurrences.extend(match judged(assessment, action) {
            Judged::Missed(idea) => Some(Occurrence::missed(idea)),
            Judged::Nothing => None,
            _ if hinted.contains(&index) => None,
            Judged::Guessed(idea) => Some(Occurrence::found(idea, took)),
            Judged::Sound if index >= max_read || cancel.is_raised() => None,
            Judged::Sound => {
                used(&game, action, &mut credited, cancel).map(|idea| Occurrence::found(idea, took))
            }
        });
        if game.play(&action).is_err() {
            break;
        }
    }
    // A stall, a fatal chord or an undone move may become a drill too, so its idea has to show.
    for Moment { mark, explanation, .. } in report.moments() {
        let Some(idea) = Topic::advised(explanation).map(Topic::idea) else { continue };
        if !occurrences.iter().any(|one| one.idea == idea && (one.took.is_none() || !mark.mistake))
        {
            occurrences.push(Occurrence::missed(idea));
        }
    }
    occurrences
}

enum Judged {
    Missed(Idea),
    /// A guess that was forced, and as good as any.
    Guessed(Idea),
    Sound,
    Nothing,
}

fn judged(assessment: &Assessment<Minesweeper>, action: Move) -> Judged {
    let Some((mark, explanation)) = assessment.mark().zip(assessment.explanation()) else {
        return Judged::Sound;
    };
    let is_guess = Topic::of(explanation.idea()).is_some_and(Topic::is_guess);
    let is = |other: Mark| mark.label == other.label;
    match action {
        // The fault of a chord is its flag's, which has been counted.
        Move::Chord(_) if mark.mistake => Judged::Nothing,
        _ if is(RISKY) || (mark.mistake && !is_guess) => {
            Judged::Missed(Topic::advised(explanation).map_or(explanation.idea(), Topic::idea))
        }
        _ if is(FORCED) => Judged::Guessed(explanation.idea()),
        // It was judged at a glance, which names no idea.
        _ if mark.mistake || is(UNWEIGHED) => Judged::Nothing,
        _ => Judged::Sound,
    }
}

/// The idea that proves a move. One pattern may lead to several moves, and counts for the first.
fn used(
    game: &Minesweeper,
    action: Move,
    credited: &mut BTreeSet<Cell>,
    cancel: &Cancel,
) -> Option<Idea> {
    let board = game.board().filter(|board| !board.is_untouched())?;
    let layout = board.layout();
    let cell = match action {
        // A wrong flag has no mark of its own in a run of them, and is no use of an idea.
        Move::Flag(spot) => layout.grid().find(spot).filter(|&cell| layout.is_mine(cell))?,
        _ => *board.targets(action).first()?,
    };
    if credited.contains(&cell) {
        return None;
    }
    let tutor = Tutor::new(game.position(), action.spot(), cancel)?;
    let argument = tutor.prove(tutor.odds.settles(cell).then_some(cell))?;
    let is_new = argument.hardest().settled().any(|cell| !credited.contains(&cell));
    credited.extend(argument.hardest().settled().chain(argument.proof.settled()));
    Some(idea_of_move(if is_new { argument.idea() } else { argument.proof.idea() }, action))
}
