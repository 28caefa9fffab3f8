//! What there is to see of a game that is over.

use std::time::Duration;

use arcade_engine::{Explanation, Session};

use super::card::Takeaway;
use super::walkthrough::Walkthrough;
use crate::game::Hosted;
use crate::jobs::{Job, Workers};

/// A review of up to this many moves takes under a second, so a front end may wait for it.
const QUICK_REVIEW: usize = 1000;

pub(super) struct GameOver<G: Hosted> {
    /// The last position. After giving up, it shows the solution.
    pub last: G,
    /// The last position that had a move in it, which hints and odds are then about.
    pub last_open: G,
    examining: Option<Job<Option<Explanation<G>>>>,
    pub post_mortem: Option<Walkthrough<G>>,
    reviewing: Option<Job<Option<Takeaway>>>,
    pub takeaway: Option<Takeaway>,
}

impl<G: Hosted> GameOver<G> {
    pub fn of(session: &Session<G>, workers: &Workers) -> Self {
        let position = session.position();
        let copy = session.clone();
        let examine = move |cancel: &_| G::post_mortem(&copy, cancel);
        let copy = session.clone();
        let review = move |cancel: &_| Some(Takeaway::of(&copy, &copy.review(cancel, &|_| ())?));
        let can_review = !workers.makes_caller_wait() || session.move_count() <= QUICK_REVIEW;
        Self {
            last: if session.is_given_up() { position.revealed() } else { position.clone() },
            last_open: session.position_at(last_open_move_count(session)),
            examining: Some(workers.start(Duration::from_millis(2), examine)),
            post_mortem: None,
            reviewing: can_review.then(|| workers.start(Duration::ZERO, review)),
            takeaway: None,
        }
    }

    /// Takes in the post-mortem, and says whether it has just come.
    pub fn collect_post_mortem(&mut self) -> bool {
        let Some(Some(explanation)) = Job::collect(&mut self.examining) else { return false };
        self.post_mortem = Some(Walkthrough::step_by_step(explanation));
        true
    }

    pub fn collect_takeaway(&mut self) {
        if let Some(takeaway) = Job::collect(&mut self.reviewing) {
            self.takeaway = takeaway;
        }
    }
}

/// The moves that led to the last position that had a move in it.
pub(super) fn last_open_move_count<G: Hosted>(session: &Session<G>) -> usize {
    session.move_count().saturating_sub(session.position().is_over().into())
}
