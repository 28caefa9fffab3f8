//! What is done with a stored game besides playing it.

use std::sync::Arc;

use arcade_engine::{BadText, Session};
use thiserror::Error;

use super::earlier_play::fingerprint;
use super::saved_session::{SavedSession, is_begun};
use crate::game::{Hosted, unusual_mode};
use crate::store::{Findings, Label, Listed, SavedGame, Store, Unopened};

/// Claims a game, and replays the line of play from which it goes on.
pub(super) fn open<G: Hosted>(store: &Store, line: &Listed) -> Result<SavedSession<G>, Unopened> {
    let claim = store.claim(line.game_id())?;
    let saved = claim.open(line)?;
    let Label { begun, helped, .. } = line.label;
    let label = Label { begun, helped, ..saved.label };
    match Session::resume(&saved.record) {
        Ok(session) => Ok(SavedSession::new(session, label, claim)),
        Err(bad) => Err(claim.refuse(line, format!("{}, {bad}", G::INFO.title))),
    }
}

/// Opens the game that a list calls `id`.
pub(super) fn open_by_id<G: Hosted>(store: &Store, id: &str) -> Result<SavedSession<G>, Unopened> {
    let games = store.list();
    let line = games.iter().find(|line| line.id == id && line.summary.game == G::NAME);
    open(store, line.ok_or(Unopened::Unreadable)?)
}

/// What a list keeps of a save. Only a game with a result is replayed, to check that result and
/// derive its figures.
pub fn examine<G: Hosted>(saved: &SavedGame) -> Result<Findings, BadText> {
    let record = &saved.record;
    let deal = record.deal::<G>()?;
    let own_moves = record.turns.lines().skip(usize::from(G::first_move(&deal).is_some())).count();
    let mut findings = Findings {
        fingerprint: fingerprint::<G>(&deal),
        is_begun: is_begun(own_moves, &record.summary),
        mode: unusual_mode::<G>(&G::settings(&deal)).filter(|_| !saved.label.imported),
        ..Findings::default()
    };
    if record.summary.finish.is_some() {
        let values = G::column_values(&Session::resume(record)?);
        let finite = G::INFO.columns.iter().zip(values).filter(|(_, value)| value.is_finite());
        findings.figures = finite.map(|(column, value)| (column.id.into(), value)).collect();
    }
    Ok(findings)
}

/// Throws a game away. After real play it stays, as one that was given up. Returns whether it did.
pub fn throw_away<G: Hosted>(store: &Store, line: &Listed) -> Result<bool, Unopened> {
    Ok(open::<G>(store, line)?.throw_away())
}

/// Why the answers of an unfinished game may not be shown.
#[derive(Debug, Error)]
pub enum Unmarked {
    #[error(transparent)]
    Unreadable(#[from] BadText),
    #[error(transparent)]
    Unopened(#[from] Unopened),
    #[error("That makes it an assisted one, which cannot be saved.")]
    Unsaved,
}

/// To be called before the answers of `saved` are shown. If it is unfinished, every clean game that
/// goes on with its deal becomes assisted. Returns whether one did.
pub fn mark_as_assisted<G: Hosted>(store: &Store, saved: &SavedGame) -> Result<bool, Unmarked> {
    let fingerprint = fingerprint::<G>(&saved.record.deal::<G>()?);
    if saved.record.summary.over || fingerprint.is_none() {
        return Ok(false);
    }
    let is_spoilt = |game: &Arc<Listed>| {
        let is_at_stake =
            game.label.is_for_the_record() && !game.summary.over && !game.is_assisted();
        game.fingerprint == fingerprint && is_at_stake
    };
    let spoilt: Vec<_> = store.list().into_iter().filter(is_spoilt).collect();
    for game in &spoilt {
        open::<G>(store, game)?.note_answers_seen();
        store.flush().map_err(|_| Unmarked::Unsaved)?;
    }
    Ok(!spoilt.is_empty())
}
