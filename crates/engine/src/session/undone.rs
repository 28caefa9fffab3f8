//! Finding again the moves that were undone, and the positions that they were made in.

use std::time::Duration;

use super::Session;
use crate::Game;
use crate::annotations::{Annotation, Kind, THEN};
use crate::history::{History, TimedMove};

/// Moves that were made one after another, and then undone.
pub(crate) struct UndoneRun<G: Game> {
    /// The number of moves before them that still stand.
    pub(crate) index: usize,
    pub(crate) start: G,
    pub(crate) moves: Vec<G::Move>,
}

impl<G: Game> Session<G> {
    /// The runs of undone moves, latest first. Each annotation is relative to the moves of its own
    /// time, so a copy of the history is wound back through them.
    pub(crate) fn undone_runs(&self) -> impl Iterator<Item = UndoneRun<G>> {
        let redoable = UndoneRun {
            index: self.move_count,
            start: self.position.clone(),
            moves: self.history.since(self.move_count).cloned().collect(),
        };
        let mut history = self.history.clone();
        let earlier = self.annotations.latest_first().filter_map(move |annotation| {
            let run = match annotation.kind {
                Kind::Dropped => wind_back(&mut history, &annotation)?,
                Kind::Undone => last_move_of(&history, &annotation)?,
                Kind::Hint | Kind::Refused => return None,
            };
            Some(UndoneRun { index: annotation.surviving.min(self.move_count), ..run })
        });
        [redoable].into_iter().chain(earlier)
    }
}

/// Puts dropped moves back into `history`, and returns those that were not made again as they were.
fn wind_back<G: Game>(history: &mut History<G>, dropped: &Annotation) -> Option<UndoneRun<G>> {
    let moves = read_moves(history, dropped)?;
    let is_repeated = |(offset, action): &(usize, &G::Move)| {
        history.get(dropped.index + offset).is_some_and(|timed| timed.action == **action)
    };
    let repeated = moves.iter().enumerate().take_while(is_repeated).count();
    let index = dropped.index + repeated;
    let moves = moves[repeated..].to_vec();
    let start = history.position(index);
    history.truncate(index);
    let mut position = start.clone();
    for action in &moves {
        position.play(action).ok()?;
        let timed = TimedMove { action: action.clone(), time: Duration::ZERO, bytes: 0 };
        history.push(timed, &position);
    }
    Some(UndoneRun { index, start, moves })
}

fn last_move_of<G: Game>(history: &History<G>, undone: &Annotation) -> Option<UndoneRun<G>> {
    let mut lead_up = read_moves(history, undone)?;
    let mistake = lead_up.pop()?;
    let mut start = history.position(undone.index);
    for action in &lead_up {
        start.play(action).ok()?;
    }
    Some(UndoneRun { index: undone.index, start, moves: vec![mistake] })
}

/// The moves of an annotation. None unless all are legal, since a file can hold anything.
fn read_moves<G: Game>(history: &History<G>, annotation: &Annotation) -> Option<Vec<G::Move>> {
    if annotation.index > history.len() {
        return None;
    }
    let mut position = history.position(annotation.index);
    let read = |text| {
        let action = position.parse_move(text).ok()?;
        position.play(&action).ok()?;
        Some(action)
    };
    annotation.detail.split(THEN).map(read).collect()
}
