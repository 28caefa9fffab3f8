//! The hint, the answer to a question and the odds for one position, in play and in a replay alike.

use std::time::Instant;

use arcade_engine::{Explanation, NoProof, Spot};

use super::odds::{Odds, OddsCounter};
use super::walkthrough::Walkthrough;
use crate::game::Hosted;
use crate::jobs::{GRACE, Job, Workers};

pub(super) const NO_HINT: &str = "There is no hint here.";
pub(super) const NO_LIST: &str = "There are no other steps to list here.";
pub(super) const NO_ODDS: &str = "This game has no odds to show.";

/// What a worker has just finished.
pub enum CoachResult {
    Hint,
    NoHint,
    /// The answer to a question, which takes the hint's place.
    Answer,
    NoProof(NoProof),
    Alternatives,
    Odds,
}

pub struct Coach<G: Hosted> {
    workers: Workers,
    thinking: Option<Job<Option<Explanation<G>>>>,
    answering: Option<Job<Result<Explanation<G>, NoProof>>>,
    pub hint: Option<Walkthrough<G>>,
    listing: Option<Job<Vec<Explanation<G>>>>,
    /// The hints that the player can choose from, once they have asked.
    pub alternatives: Vec<Explanation<G>>,
    counter: Option<OddsCounter<G>>,
}

impl<G: Hosted> Coach<G> {
    pub fn new(workers: Workers) -> Self {
        Self {
            workers,
            thinking: None,
            answering: None,
            hint: None,
            listing: None,
            alternatives: Vec::new(),
            counter: None,
        }
    }

    /// Starts to look for a hint, which [`Coach::collect`] then takes in.
    pub fn think(&mut self, position: &G, near: Option<Spot>) {
        if self.thinking.is_none() {
            self.answering = None;
            let position = position.clone();
            let explain = move |cancel: &_| position.explain(near, cancel);
            self.thinking = Some(self.workers.start(GRACE, explain));
        }
    }

    /// Starts to answer a question in place of any hint, which [`Coach::collect`] then takes in.
    pub fn ask(&mut self, position: &G, question: G::Move) {
        self.close_hint();
        let position = position.clone();
        self.answering = Some(self.workers.start(GRACE, move |stop| position.why(&question, stop)));
    }

    /// Starts to list the hints that could be given, which [`Coach::collect`] then takes in.
    pub fn list(&mut self, position: &G) {
        let position = position.clone();
        self.listing = Some(self.workers.start(GRACE, move |cancel| position.alternatives(cancel)));
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some() || self.answering.is_some() || self.listing.is_some()
    }

    pub fn has_hint(&self) -> bool {
        self.is_thinking() || self.hint.is_some()
    }

    pub fn close_hint(&mut self) {
        self.thinking = None;
        self.answering = None;
        self.hint = None;
        self.listing = None;
        self.alternatives.clear();
    }

    pub fn shows_odds(&self) -> bool {
        self.counter.is_some()
    }

    /// Switches the odds on, and closes the hint, which would cover them.
    pub fn show_odds(&mut self, position: &G) {
        self.close_hint();
        self.counter = Some(OddsCounter::new(position, &self.workers));
    }

    pub fn hide_odds(&mut self) {
        self.counter = None;
    }

    pub fn odds(&self) -> Odds<'_, G> {
        self.counter.as_ref().map_or(Odds::Off, OddsCounter::odds)
    }

    /// Takes note of a new position: a hint goes, and the odds are counted again.
    pub fn follow(&mut self, position: &G) {
        self.close_hint();
        if let Some(counter) = &mut self.counter {
            counter.count(position, &self.workers);
        }
    }

    /// Takes in one piece of finished work, and says which it was.
    pub fn collect(&mut self) -> Option<CoachResult> {
        if let Some(found) = Job::collect(&mut self.thinking) {
            self.hint = found.map(Walkthrough::step_by_step);
            return Some(if self.hint.is_some() { CoachResult::Hint } else { CoachResult::NoHint });
        }
        match Job::collect(&mut self.answering) {
            Some(Ok(answer)) => {
                self.hint = Some(Walkthrough::whole(answer));
                return Some(CoachResult::Answer);
            }
            Some(Err(remark)) => return Some(CoachResult::NoProof(remark)),
            None => {}
        }
        if let Some(found) = Job::collect(&mut self.listing) {
            self.alternatives = found;
            return Some(CoachResult::Alternatives);
        }
        self.counter.as_mut()?.collect().then_some(CoachResult::Odds)
    }

    pub fn next_change(&self) -> Option<Instant> {
        self.counter.as_ref()?.next_change()
    }
}
