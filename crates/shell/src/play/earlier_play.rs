//! Whether a game's deal has been played elsewhere, which makes the game an assisted one.

use std::sync::Arc;

use arcade_engine::{Finish, Summary};

use super::saved_session::SavedSession;
use crate::game::Hosted;
use crate::store::{Listed, stable_hash};

/// When the saved games are searched.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Dealt,
    PickedUp,
    /// The game has just been won or lost. Another window may have played its deal meanwhile.
    Finished,
}

/// Another play of a game's deal.
pub struct EarlierPlay {
    pub occasion: Occasion,
    /// Whether that play has a result which nothing in this game can have helped.
    pub has_result: bool,
}

/// A hash that is equal for two deals if playing one gives the other's answers away.
pub(super) fn fingerprint<G: Hosted>(deal: &G::Deal) -> Option<u64> {
    Some(stable_hash(&[G::NAME, &G::fingerprint(deal)?]))
}

/// A search of the saved games for another play of one game's deal.
pub(super) struct Search {
    occasion: Occasion,
    fingerprint: u64,
    id: String,
    summary: Summary,
}

impl Search {
    /// None while the game's deal has no answers to give away.
    pub(super) fn new<G: Hosted>(game: &SavedSession<G>, occasion: Occasion) -> Option<Self> {
        let fingerprint = fingerprint::<G>(game.session().deal())?;
        Some(Self {
            occasion,
            fingerprint,
            id: game.id().into(),
            summary: game.session().summary(),
        })
    }

    pub(super) fn run(&self, games: &[Arc<Listed>]) -> Option<EarlierPlay> {
        let of_deal = games.iter().filter(|other| other.fingerprint == Some(self.fingerprint));
        let earlier: Vec<_> = of_deal.filter(|other| self.is_helped_by(other)).collect();
        let has_result = earlier.iter().any(|other| {
            let is_clean_line = other.game_id() == self.id && self.summary.help.is_empty();
            self.has_other_result(other) && (self.occasion == Occasion::Dealt || is_clean_line)
        });
        (!earlier.is_empty()).then_some(EarlierPlay { occasion: self.occasion, has_result })
    }

    /// Another game helps once it is begun. Another line of this game helps once it has had help or
    /// has a result, since the list also holds this line and its earlier versions.
    fn is_helped_by(&self, other: &Listed) -> bool {
        if other.game_id() != self.id {
            return other.label.begun.is_some();
        }
        self.has_other_result(other) || (other.has_had_help() && self.summary.help.is_empty())
    }

    fn has_other_result(&self, other: &Listed) -> bool {
        let result = |finish: Finish| (finish.outcome, finish.time_ms);
        let is_own = other.game_id() == self.id
            && other.summary.finish.map(result) == self.summary.finish.map(result);
        other.summary.finish.is_some() && !is_own
    }
}
