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

/// It exists while the odds are switched on.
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

    /// Says whether the odds have just come.
    pub fn collect(&mut self) -> bool {
        let Some(odds) = Job::collect(&mut self.job) else { return false };
        self.latest = odds;
        true
    }

    /// For a moment they may be of the position before, which is better than a flicker.
    pub fn odds(&self) -> Odds<'_, G> {
        match &self.latest {
            _ if self.job.is_some() && self.next_change().is_none() => Odds::Counting,
            Some(odds) => Odds::Known(odds),
            None => Odds::Off,
        }
    }

    /// When that moment ends, if the count goes on.
    pub fn next_change(&self) -> Option<Instant> {
        Some(self.started + GRACE).filter(|&end| self.job.is_some() && Instant::now() < end)
    }
}
