//! The odds of the position on show, counted again whenever that changes.

use std::time::{Duration, Instant};

use crate::game::Hosted;
use crate::jobs::{GRACE, Job, Workers};

pub enum Odds<'a, G: Hosted> {
    Off,
    Counting,
    Known(&'a G::Odds),
}

impl<'a, G: Hosted> Odds<'a, G> {
    pub fn known(&self) -> Option<&'a G::Odds> {
        if let Self::Known(odds) = self { Some(odds) } else { None }
    }
}

/// Counts the odds of each position, for as long as they are switched on.
pub(super) struct OddsCounter<G: Hosted> {
    job: Option<Job<Option<G::Odds>>>,
    started: Instant,
    latest: Option<G::Odds>,
}

impl<G: Hosted> OddsCounter<G> {
    pub fn new(position: &G, workers: &Workers) -> Self {
        let mut counter = Self { job: None, started: Instant::now(), latest: None };
        counter.count(position, workers);
        counter
    }

    pub fn count(&mut self, position: &G, workers: &Workers) {
        let position = position.clone();
        self.started = Instant::now();
        self.job = Some(workers.start(Duration::from_millis(1), move |stop| position.odds(stop)));
    }

    /// Takes in the odds, and says whether they have just come.
    pub fn collect(&mut self) -> bool {
        let Some(odds) = Job::collect(&mut self.job) else { return false };
        self.latest = odds;
        true
    }

    /// The odds to show. For a moment they may be the last position's, which beats a flicker.
    pub fn odds(&self) -> Odds<'_, G> {
        match &self.latest {
            _ if self.job.is_some() && self.next_change().is_none() => Odds::Counting,
            Some(odds) => Odds::Known(odds),
            None => Odds::Off,
        }
    }

    /// When the last position's odds stop being shown, if the count goes on.
    pub fn next_change(&self) -> Option<Instant> {
        let end = self.started + GRACE;
        (self.job.is_some() && Instant::now() < end).then_some(end)
    }
}
