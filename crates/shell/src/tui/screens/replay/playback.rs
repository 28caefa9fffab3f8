//! Playing a game back at its own pace.

use std::time::{Duration, Instant};

use crate::game::Hosted;
use crate::play::Replayer;

const MIN_WAIT: Duration = Duration::from_millis(30);
/// The longest wait for a move. What is left of a longer one is skipped.
const MAX_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Playback {
    /// While playing, when the next move is due.
    due: Option<Instant>,
    /// The speed, as a power of two.
    gear: i32,
}

impl Playback {
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }

    /// Waits as long as the player did for the next move, and stops if there is none.
    pub fn go_on<G: Hosted>(&mut self, replayer: &Replayer<G>) {
        let next = replayer.comment().and(replayer.session().move_at(replayer.move_count()));
        let wait = next.map(|(_, time)| (time - replayer.clock()).clamp(MIN_WAIT, MAX_WAIT));
        self.due = wait.map(|wait| Instant::now() + wait.div_f32(self.speed()));
    }

    pub fn stop(&mut self) {
        self.due = None;
    }

    pub fn shift<G: Hosted>(&mut self, gears: i32, replayer: &Replayer<G>) {
        self.gear = (self.gear + gears).clamp(-2, 5);
        self.go_on(replayer);
    }

    pub fn caption(&self) -> String {
        self.due.map(|_| format!("playing ×{}", self.speed())).unwrap_or_default()
    }

    fn speed(&self) -> f32 {
        2f32.powi(self.gear)
    }
}
