//! The saved games as a screen has them: a list that is brought up to date in the background.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use super::listed::Listed;
use super::tally::{Tally, tallies};
use super::thread::Store;
use crate::jobs::{Job, Workers};

/// The longest that a screen waits for the list before it is drawn without it.
const GRACE: Duration = Duration::from_millis(8);

pub struct Library {
    pub store: Store,
    workers: Workers,
    games: Vec<Arc<Listed>>,
    /// The games that can go on. The menu asks about these and the dailies for every frame.
    unfinished: Vec<Arc<Listed>>,
    dailies: Vec<Arc<Listed>>,
    /// The records, once somebody has asked.
    tallies: OnceCell<Vec<Tally>>,
    listing: Option<Job<Vec<Arc<Listed>>>>,
}

impl Library {
    pub fn new(store: Store, workers: Workers) -> Self {
        Self {
            store,
            workers,
            games: Vec::new(),
            unfinished: Vec::new(),
            dailies: Vec::new(),
            tallies: OnceCell::new(),
            listing: None,
        }
    }

    /// Every game, the last played first, as of the last [`Library::refresh`].
    pub fn games(&self) -> &[Arc<Listed>] {
        &self.games
    }

    /// The game of this kind that "continue" would open.
    pub fn unfinished(&self, game: &str) -> Option<&Listed> {
        self.unfinished.iter().find(|listed| listed.can_go_on(game)).map(AsRef::as_ref)
    }

    pub fn unfinished_count(&self) -> usize {
        self.unfinished.len()
    }

    pub fn dailies(&self) -> &[Arc<Listed>] {
        &self.dailies
    }

    pub fn tallies(&self, game: &str) -> impl Iterator<Item = &Tally> {
        let all = self.tallies.get_or_init(|| tallies(&self.games, self.store.clock().present()));
        all.iter().filter(move |tally| tally.game == game)
    }

    /// Brings the list up to date: at once where there are few games, and otherwise soon.
    pub fn refresh(&mut self) {
        let grace = if self.store.has_many_games() { Duration::ZERO } else { GRACE };
        self.listing = Some(self.workers.await_reply(grace, |_, reply| self.store.list_to(reply)));
        self.collect();
    }

    pub fn collect(&mut self) {
        if let Some(games) = Job::collect(&mut self.listing) {
            self.take_in(games);
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.listing.is_none()
    }

    /// Waits for the list, for an action that must not go by an old list.
    pub fn wait(&mut self) {
        if let Some(games) = self.listing.take().and_then(Job::wait) {
            self.take_in(games);
        }
    }

    fn take_in(&mut self, games: Vec<Arc<Listed>>) {
        self.unfinished = games.iter().filter(|game| !game.summary.over).cloned().collect();
        self.dailies = games.iter().filter(|game| game.label.daily.is_some()).cloned().collect();
        self.games = games;
        self.tallies = OnceCell::new();
    }
}
