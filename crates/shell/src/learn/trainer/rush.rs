//! Three minutes of rising puzzles, which are not rated.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use arcade_engine::PUZZLE_RATINGS;

use super::{Mode, Trainer, TrainerEvent};
use crate::game::Hosted;
use crate::learn::learner::Learner;
use crate::learn::round::Round;
use crate::store::LogEvent;

const LENGTH: Duration = Duration::from_secs(180);
const MISS_SECONDS: u64 = 10;
/// Runs of right answers, each with the seconds that it adds.
const BONUSES: [(u32, u64); 4] = [(5, 3), (12, 5), (20, 7), (30, 10)];
/// Each puzzle is this much harder than the last.
const RISE: u32 = 60;

pub(super) struct Rush<G: Hosted> {
    /// The time that was left when the clock last stopped.
    left: Duration,
    /// When the clock was started. It stands still while a puzzle is dealt.
    running_since: Option<Instant>,
    pub solved: u32,
    /// The right answers since the last miss.
    run: u32,
    pub misses: u32,
    /// The missed puzzles that have not been gone over.
    missed: VecDeque<Round<G>>,
    /// Once it is over: the best scores before it, of the day and of all time.
    pub earlier_bests: Option<(Option<u32>, Option<u32>)>,
}

impl<G: Hosted> Default for Rush<G> {
    fn default() -> Self {
        Self {
            left: LENGTH,
            running_since: None,
            solved: 0,
            run: 0,
            misses: 0,
            missed: VecDeque::new(),
            earlier_bests: None,
        }
    }
}

impl<G: Hosted> Rush<G> {
    pub(super) fn is_over(&self) -> bool {
        self.earlier_bests.is_some()
    }

    pub(super) fn time_left(&self) -> Duration {
        self.left.saturating_sub(self.running_since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    pub(super) fn next_second(&self) -> Option<Instant> {
        let rest = Duration::from_nanos(self.time_left().subsec_nanos().into());
        self.running_since.map(|_| Instant::now() + rest)
    }

    pub(super) fn next_rating(&self) -> u16 {
        let rating = u32::from(*PUZZLE_RATINGS.start()) + RISE * (self.solved + self.misses);
        rating.min((*PUZZLE_RATINGS.end()).into()) as u16
    }

    pub(super) fn start_clock(&mut self) {
        self.running_since = Some(Instant::now());
    }

    fn stop_clock(&mut self) {
        self.left = self.time_left();
        self.running_since = None;
    }

    /// Counts a solved puzzle, and says what it has earned.
    pub(super) fn score(&mut self) -> String {
        self.stop_clock();
        self.solved += 1;
        self.run += 1;
        match BONUSES.into_iter().find(|&(run, _)| run == self.run) {
            Some((run, seconds)) => {
                self.left += Duration::from_secs(seconds);
                format!("{run} in a row: {seconds} seconds more.")
            }
            None => format!("That makes {}.", self.solved),
        }
    }

    /// Counts a missed puzzle, and says what it has cost.
    pub(super) fn miss(&mut self, round: Round<G>) -> String {
        self.stop_clock();
        self.left = self.left.saturating_sub(Duration::from_secs(MISS_SECONDS));
        self.run = 0;
        self.misses += 1;
        self.missed.push_back(round);
        format!("That costs {MISS_SECONDS} seconds.")
    }

    pub(super) fn missed_left(&self) -> usize {
        self.missed.len()
    }

    pub(super) fn next_missed(&mut self) -> Option<Round<G>> {
        self.missed.pop_front()
    }
}

impl<G: Hosted> Trainer<G> {
    /// Ends a rush whose time is up, and says whether it did. An answer that is being judged counts.
    pub(super) fn end_rush_if_due(&mut self, learner: &mut Learner) -> bool {
        let is_up = self.rush().is_some_and(|rush| rush.time_left().is_zero());
        let is_due = is_up && self.is_rushing() && !self.is_busy();
        if is_due {
            self.end_rush(learner);
        }
        is_due
    }

    pub(super) fn end_rush(&mut self, learner: &mut Learner) {
        let (Mode::Rush(rush), Some(round)) = (&mut self.mode, &mut self.round) else { return };
        if rush.is_over() {
            return;
        }
        rush.stop_clock();
        rush.earlier_bests = Some(learner.progress().best_rushes(G::NAME));
        round.time_up();
        let score = rush.solved;
        if score + rush.misses > 0 {
            self.log(LogEvent::Rush { score }, learner);
        }
        self.events.push(TrainerEvent::TimeUp);
    }
}
