//! What a player's other games say of this one: their best, and whether a harder level is due.

use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{Finish, Session};

use crate::game::Hosted;
use crate::jobs::{Job, Workers};
use crate::store::{Label, Listed, Store, Tally, tallies};

/// The first frame waits no longer than this for the saved games.
const GRACE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct PastResults {
    /// The clean record of the other games with the same settings.
    tally: Tally,
    /// The best of that record, as it is shown.
    best_text: Option<String>,
    /// The difficulty above this game's, if the player has never tried it.
    pub(super) untried_level: Option<&'static str>,
}

impl PastResults {
    /// Goes through the saved games. A deal that the player brought is compared with none.
    pub fn look_up<G: Hosted>(
        session: &Session<G>,
        label: &Label,
        store: &Store,
        workers: &Workers,
    ) -> Job<Self> {
        let settings = G::settings(session.deal()).to_string();
        let above = level_above::<G>(&settings);
        let id = label.id.clone();
        let can_count = !label.imported;
        let present = store.clock().present();
        let find = move |games: Vec<Arc<Listed>>| {
            let others =
                || games.iter().filter(|game| game.summary.game == G::NAME && game.game_id() != id);
            let alike = others().filter(|game| can_count && game.summary.settings == settings);
            let clean = tallies(alike, present).into_iter().find(|tally| !tally.assisted);
            let tally = clean.unwrap_or_default();
            let is_untried = |&level: &&str| others().all(|game| game.label.difficulty != level);
            Self {
                best_text: tally.best().map(|best| tally.show(Some(best))),
                tally,
                untried_level: above.filter(is_untried),
            }
        };
        workers.await_reply(GRACE, |_, reply| store.list_to(move |games| reply(find(games))))
    }

    /// The best clean score or time.
    pub fn best(&self) -> Option<&str> {
        self.best_text.as_deref()
    }

    pub(super) fn clean_wins(&self) -> usize {
        self.tally.won
    }

    /// Whether `finish` is clean, and better than the best.
    pub(super) fn is_beaten_by(&self, finish: Finish) -> bool {
        let results = Tally::result(finish).zip(self.tally.best());
        !finish.assisted && results.is_some_and(|(result, best)| self.tally.beats(result, best))
    }
}

/// The next rung of a game's ladder, if `settings` are those of one.
fn level_above<G: Hosted>(settings: &str) -> Option<&'static str> {
    let (level, _) = G::difficulties().into_iter().find(|(_, own)| own.to_string() == settings)?;
    G::ladder().into_iter().map(|(name, _)| name).skip_while(|&name| name != level).nth(1)
}
