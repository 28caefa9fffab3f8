//! The best result so far with a game's settings, and whether this game has beaten it.

use std::sync::Arc;
use std::time::Duration;

use crate::game::Hosted;
use crate::jobs::Job;
use crate::play::SavedSession;
use crate::store::{Listed, Present, Tally, tallies};
use crate::tui::screens::Context;

/// The first frame waits no longer than this for the record.
const GRACE: Duration = Duration::from_millis(2);

pub struct Best {
    tally: Tally,
    result: u64,
    text: String,
}

impl Best {
    /// Starts to look for the record. There is none without a clean result, or for an imported deal.
    pub fn look_up<G: Hosted>(played: &SavedSession<G>, cx: &Context) -> Job<Option<Self>> {
        let own = played.session().summary();
        let id = played.id().to_string();
        let can_count = !played.label().imported;
        let is_rival = move |game: &&Arc<Listed>| {
            let is_alike = game.summary.game == own.game && game.summary.settings == own.settings;
            is_alike && game.game_id() != id && can_count
        };
        let store = &cx.library.store;
        let present = store.clock().present();
        cx.workers.await_reply(GRACE, |_, reply| {
            store.list_to(move |games| reply(Self::of(games.iter().filter(is_rival), present)));
        })
    }

    fn of<'a>(games: impl Iterator<Item = &'a Arc<Listed>>, present: Present) -> Option<Self> {
        let tally = tallies(games, present).into_iter().find(|tally| !tally.assisted)?;
        let result = tally.best()?;
        Some(Self { text: tally.show(Some(result)), result, tally })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_beaten<G: Hosted>(&self, played: &SavedSession<G>) -> bool {
        let result = played.session().finish().filter(|finish| !finish.assisted);
        result.and_then(Tally::result).is_some_and(|result| self.tally.beats(result, self.result))
    }
}
