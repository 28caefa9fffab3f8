//! Autoplay, which is a hint taken at every turn.

use std::time::{Duration, Instant};

use arcade_engine::{Spot, Teach};

use crate::jobs::{Job, Workers};

pub(super) enum Turn<Move> {
    Wait,
    Play(Move),
    Stuck,
}

pub(super) struct Autoplay<G: Teach> {
    thinking: Option<Job<Option<G::Move>>>,
    due: Instant,
    /// The moves that stood when autoplay was switched on.
    pub start: usize,
}

impl<G: Teach> Autoplay<G> {
    pub fn new(start: usize) -> Self {
        Self { thinking: None, due: Instant::now(), start }
    }

    /// When the next move is due. None while a worker is thinking, since that will wake us.
    pub fn next_change(&self) -> Option<Instant> {
        self.thinking.is_none().then_some(self.due)
    }

    pub fn turn(
        &mut self,
        position: &G,
        near: Option<Spot>,
        pause: Duration,
        workers: &Workers,
    ) -> Turn<G::Move> {
        if self.thinking.is_none() && Instant::now() >= self.due {
            let position = position.clone();
            let choose = move |cancel: &_| position.explain(near, cancel)?.action().cloned();
            self.due = Instant::now() + pause;
            self.thinking = Some(workers.start(Duration::ZERO, choose));
        }
        match Job::collect(&mut self.thinking) {
            Some(Some(action)) => Turn::Play(action),
            Some(None) => Turn::Stuck,
            None => Turn::Wait,
        }
    }
}
