//! What there is to see of a game that is over.

use std::time::Duration;

use arcade_engine::{Explanation, Session, Teach};

use super::walkthrough::Walkthrough;
use crate::jobs::{Job, Workers};

pub(super) struct GameOver<G: Teach> {
    /// The last position. After giving up, it shows the solution.
    pub last: G,
    /// The last position that had a move in it, which hints and odds are then about.
    pub last_open: G,
    examining: Option<Job<Option<Explanation<G>>>>,
    pub post_mortem: Option<Walkthrough<G>>,
}

impl<G: Teach> GameOver<G> {
    pub fn of(session: &Session<G>, workers: &Workers) -> Self {
        let position = session.position();
        let copy = session.clone();
        let examine = move |cancel: &_| G::post_mortem(&copy, cancel);
        Self {
            last: if session.is_given_up() { position.revealed() } else { position.clone() },
            last_open: session.position_at(last_open_move_count(session)),
            examining: Some(workers.start(Duration::from_millis(2), examine)),
            post_mortem: None,
        }
    }

    /// Takes in the post-mortem, and says whether it has just come.
    pub fn collect(&mut self) -> bool {
        let Some(Some(explanation)) = Job::collect(&mut self.examining) else { return false };
        self.post_mortem = Some(Walkthrough::whole(explanation));
        true
    }
}

/// The moves that led to the last position that had a move in it.
pub(super) fn last_open_move_count<G: Teach>(session: &Session<G>) -> usize {
    session.move_count().saturating_sub(session.position().is_over().into())
}
