//! A player's progress as a screen has it: read, and added to from their games, in the background.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{Cancel, Help};

use super::progress::{Progress, RECENT};
use crate::jobs::{Job, Workers};
use crate::store::{Entry, Library, Listed, LogEvent, SavedGame, Store, Study};

/// Studies a saved game of any kind, under the id that it is given.
pub trait Studier: Copy + Send + 'static {
    fn study(self, id: String, saved: &SavedGame, cancel: &Cancel) -> Option<Study>;
}

pub struct Learner {
    store: Store,
    workers: Workers,
    progress: Progress,
    reading: Option<Job<Progress>>,
    /// The games that wait to be studied, the latest at the end. None until a list has been seen.
    unstudied: Option<Vec<Arc<Listed>>>,
    studying: Option<Job<Option<Entry>>>,
}

impl Learner {
    /// It knows nothing until it is refreshed.
    pub fn new(store: Store, workers: Workers) -> Self {
        let progress = Progress::of(Vec::new(), store.clock());
        Self { store, workers, progress, reading: None, unstudied: None, studying: None }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Reads what other copies have added, and looks for new games at the next chance.
    pub fn refresh(&mut self) {
        self.unstudied = None;
        let clock = self.store.clock();
        self.reading = Some(self.workers.await_reply(Duration::ZERO, |_, reply| {
            self.store.logbook_to(move |entries| reply(Progress::of(entries, clock)));
        }));
    }

    /// The same, for a screen that must not go by an old logbook.
    pub fn read(&mut self) {
        self.refresh();
        self.wait();
    }

    fn wait(&mut self) {
        if let Some(progress) = self.reading.take().and_then(Job::wait) {
            self.progress = progress;
        }
    }

    pub(super) fn log(&mut self, game: &str, event: LogEvent) {
        self.note(Entry::new(self.store.clock().now(), game, event));
    }

    fn note(&mut self, entry: Entry) {
        self.wait();
        self.store.log(entry.clone());
        self.progress.add(entry);
    }

    /// Goes on studying the recent games, one at a time, for as long as it is called. Says
    /// whether the progress has changed.
    pub fn keep_up(&mut self, library: &Library, studier: impl Studier) -> bool {
        let mut has_changed = false;
        if let Some(progress) = Job::collect(&mut self.reading) {
            (self.progress, has_changed) = (progress, true);
        }
        if self.unstudied.is_none() && self.reading.is_none() && library.is_up_to_date() {
            self.unstudied = Some(recent(library.games()));
        }
        loop {
            if let Some(Some(entry)) = Job::collect(&mut self.studying) {
                self.note(entry);
                has_changed = true;
            }
            let waiting = self.unstudied.as_mut().filter(|_| self.studying.is_none());
            let Some(game) = waiting.and_then(Vec::pop) else { return has_changed };
            if !self.progress.has_studied(&game.summary.game, game.game_id()) {
                let store = self.store.clone();
                let clock = store.clock();
                self.studying = Some(self.workers.start(Duration::ZERO, move |cancel| {
                    let saved = store.read(&game)?;
                    // Held on to, it would keep the program from ending.
                    drop(store);
                    let study = studier.study(game.game_id().into(), &saved, cancel)?;
                    Some(Entry::new(
                        clock.now(),
                        &game.summary.game,
                        LogEvent::Study(Box::new(study)),
                    ))
                }));
            }
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.studying.is_none() && self.unstudied.as_ref().is_some_and(Vec::is_empty)
    }
}

/// The last finished games of each kind that the player played for themselves, the latest last.
fn recent(games: &[Arc<Listed>]) -> Vec<Arc<Listed>> {
    let (mut counts, mut origins) = (HashMap::<&str, usize>::new(), HashSet::new());
    let mut recent = Vec::new();
    for game in games {
        let count = counts.entry(&game.summary.game).or_default();
        let is_own = game.summary.over && !game.summary.help.contains(&Help::Autoplay);
        if *count < RECENT && is_own && origins.insert(game.game_id()) {
            *count += 1;
            recent.push(game.clone());
        }
    }
    recent.reverse();
    recent
}
