//! A player's progress as a screen has it: read, and added to from their games, in the background.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{Cancel, Help};

use super::progress::{Progress, RECENT};
use crate::jobs::{Job, Workers};
use crate::store::{Entry, Library, Listed, LogEvent, Revision, SavedGame, Store, Study};

/// Studies a saved game of any kind.
pub trait Studier: Copy + Send + 'static {
    fn study(self, saved: &SavedGame, cancel: &Cancel) -> Option<Study>;
}

pub struct Learner {
    store: Store,
    workers: Workers,
    progress: Progress,
    /// The revision of the logbook that `progress` stands for, once it has been read.
    revision: Option<Revision>,
    /// The reading of the logbook. It gives None if no other copy has added to it.
    reading: Option<Job<Option<(Revision, Progress)>>>,
    /// The games that wait to be studied, the latest at the end. None until a list has been seen.
    unstudied: Option<Vec<Arc<Listed>>>,
    /// The study of one game, with that game's name.
    studying: Option<Job<Option<(String, Study)>>>,
}

impl Learner {
    /// A learner that knows nothing until it is refreshed.
    pub fn new(store: Store, workers: Workers) -> Self {
        let progress = Progress::of(Vec::new(), store.clock());
        Self {
            store,
            workers,
            progress,
            revision: None,
            reading: None,
            unstudied: None,
            studying: None,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Starts to read what other copies have added, and looks for new games at the next chance.
    pub fn refresh(&mut self) {
        self.unstudied = None;
        if self.reading.is_some() {
            return;
        }
        let clock = self.store.clock();
        let progress = move |(revision, entries)| (revision, Progress::of(entries, clock));
        self.reading = Some(self.workers.await_reply(Duration::ZERO, |_, reply| {
            self.store.logbook_to(self.revision, move |read| reply(read.map(progress)));
        }));
    }

    /// Refreshes and waits, for a screen that must not go by an old logbook.
    pub fn read(&mut self) {
        self.refresh();
        self.wait();
    }

    fn wait(&mut self) {
        let read = self.reading.take().and_then(Job::wait);
        self.take_in(read.flatten());
    }

    fn take_in(&mut self, read: Option<(Revision, Progress)>) {
        if let Some((revision, progress)) = read {
            self.revision = Some(revision);
            self.progress = progress;
        }
    }

    /// Adds an event in the game of this name to the logbook, and to the progress.
    pub(super) fn log(&mut self, game: &str, event: LogEvent) {
        self.wait();
        let entry = Entry::new(self.store.clock().now(), game, event);
        self.store.log(entry.clone());
        self.progress.add(entry);
        self.revision = self.revision.map(|revision| revision + 1);
    }

    /// Goes on studying the recent games, one at a time, for as long as it is called. Says
    /// whether the progress may have changed.
    pub fn keep_up(&mut self, library: &Library, studier: impl Studier) -> bool {
        let mut has_changed = false;
        if let Some(read) = Job::collect(&mut self.reading) {
            has_changed = true;
            self.take_in(read);
        }
        if self.unstudied.is_none() && self.reading.is_none() && library.is_up_to_date() {
            has_changed = true;
            self.unstudied = Some(recent(library.games()));
        }
        loop {
            if let Some(Some((game, study))) = Job::collect(&mut self.studying) {
                self.log(&game, LogEvent::Study(Box::new(study)));
                has_changed = true;
            }
            let waiting = self.unstudied.as_mut().filter(|_| self.studying.is_none());
            let Some(game) = waiting.and_then(Vec::pop) else { return has_changed };
            if !self.progress.has_studied(&game.summary.game, game.game_id()) {
                self.start_study(game, studier);
            }
        }
    }

    fn start_study(&mut self, game: Arc<Listed>, studier: impl Studier) {
        let store = self.store.clone();
        self.studying = Some(self.workers.start(Duration::ZERO, move |cancel| {
            let saved = store.read(&game)?;
            // Held on to, the store would keep the program from ending.
            drop(store);
            Some((game.summary.game.clone(), studier.study(&saved, cancel)?))
        }));
    }

    pub fn is_up_to_date(&self) -> bool {
        self.studying.is_none() && self.unstudied.as_ref().is_some_and(Vec::is_empty)
    }
}

/// The last finished games of each kind that the player played for themselves, the latest last.
fn recent(games: &[Arc<Listed>]) -> Vec<Arc<Listed>> {
    let mut counts = HashMap::<&str, usize>::new();
    let mut ids = HashSet::new();
    let mut recent = Vec::new();
    for game in games {
        let count = counts.entry(&game.summary.game).or_default();
        let is_own = game.summary.over && !game.summary.help.contains(&Help::Autoplay);
        if *count < RECENT && is_own && ids.insert(game.game_id()) {
            *count += 1;
            recent.push(game.clone());
        }
    }
    recent.reverse();
    recent
}
