//! What is done with a stored game besides playing it, and what one game says about another.

use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{BadText, Session};

use super::saved_session::{GLANCE, SavedSession};
use crate::game::Hosted;
use crate::store::{
    Claim, Findings, Listed, SavedGame, Store, Unopened, Wanted, fingerprint, origin_of,
};

pub(super) fn open<G: Hosted>(store: &Store, id: String) -> Result<SavedSession<G>, Unopened> {
    let (claim, saved) = store.claim(id)?;
    load(claim, saved.ok_or(Unopened::Unreadable)?)
}

pub(super) fn load<G: Hosted>(claim: Claim, saved: SavedGame) -> Result<SavedSession<G>, Unopened> {
    match Session::resume(&saved.record) {
        Ok(session) => Ok(SavedSession::new(session, saved.label, claim)),
        Err(bad) => Err(claim.set_aside(format!("{}, {bad}", G::INFO.title))),
    }
}

fn secret<G: Hosted>(deal: &G::Deal) -> Option<u64> {
    Some(fingerprint(G::NAME.bytes().chain(G::fingerprint(deal)?.bytes())))
}

/// Only a game with a result is replayed, to check that result and derive its figures.
pub fn examine<G: Hosted>(saved: &SavedGame) -> Result<Findings, BadText> {
    let mut findings =
        Findings { secret: secret::<G>(&saved.record.deal::<G>()?), ..Findings::default() };
    if saved.record.summary.finish.is_some() {
        let values = G::column_values(&Session::resume(&saved.record)?);
        let finite = G::INFO.columns.iter().zip(values).filter(|(_, value)| value.is_finite());
        findings.figures = finite.map(|(column, value)| (column.id.into(), value)).collect();
    }
    Ok(findings)
}

/// After real play the game stays, as one that was given up. Returns whether it did.
pub fn throw_away<G: Hosted>(store: &Store, id: String) -> Result<bool, Unopened> {
    Ok(open::<G>(store, id)?.throw_away())
}

/// To be called before the answers of `saved` are shown. If it is unfinished, every clean game that
/// goes on with its deal becomes assisted. Returns whether one did.
pub fn give_away<G: Hosted>(store: &Store, saved: &SavedGame) -> Result<bool, String> {
    let secret = secret::<G>(&saved.record.deal::<G>().map_err(|bad| bad.message)?);
    if saved.record.summary.over || secret.is_none() {
        return Ok(false);
    }
    let is_spoilt = |game: &Arc<Listed>| {
        let is_at_stake =
            game.label.is_for_the_record() && !game.summary.over && !game.is_assisted();
        game.secret == secret && is_at_stake
    };
    let spoilt = Vec::from_iter(store.list().into_iter().filter(is_spoilt));
    for game in &spoilt {
        open::<G>(store, game.id.clone()).map_err(|why| why.to_string())?.give_away();
        store.flush().map_err(|_| "That makes it an assisted one, which cannot be saved.")?;
    }
    Ok(!spoilt.is_empty())
}

/// Gives the work of telling whether the deal of `game` has been played in another game.
pub(super) fn has_been_played<G: Hosted>(
    game: &SavedSession<G>,
) -> Option<impl FnOnce() -> bool + Send + use<G>> {
    let secret = secret::<G>(game.session().deal()).filter(|_| game.label().is_for_the_record())?;
    let (origin, given_moves) = (origin_of(game.id()).to_string(), game.session().undo_limit());
    let is_played = move |other: Arc<Listed>| {
        let clock = Duration::from_millis(other.summary.clock_ms);
        let has_play = other.turns > given_moves || clock >= GLANCE || other.gives_away_its_deal();
        has_play && other.origin() != origin
    };
    let store = game.store().clone();
    Some(move || store.find(Wanted::Deal(secret)).any(is_played))
}
