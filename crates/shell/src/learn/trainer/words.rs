//! What both front ends say about a lesson or a drill.

use std::time::Duration;

use arcade_engine::counted;
use jiff::tz::TimeZone;

use super::Trainer;
use crate::game::Hosted;
use crate::learn::progress::{Progress, Status};
use crate::learn::round::Round;

impl<G: Hosted> Trainer<G> {
    pub fn aim(&self) -> String {
        format!("Now you: {} pass the lesson.", counted(self.syllabus.answers, "right answer"))
    }

    /// What is asked of the player.
    pub fn task(&self) -> String {
        let task = [Some(self.lesson().task.as_str()), self.round().and_then(Round::cue)];
        Vec::from_iter(task.into_iter().flatten()).join(" ")
    }

    /// Over the task.
    pub fn heading(&self) -> String {
        let played = self.drill().map(|due| due.played.to_zoned(TimeZone::system()));
        played.map_or("Your turn".into(), |day| format!("Your game of {}", day.strftime("%-d %b")))
    }

    /// How far the player has got, in a few words.
    pub fn tally(&self, progress: &Progress) -> String {
        let standing = progress.standing(&self.syllabus, self.lesson);
        match self.drills_left() {
            Some(0) => format!("the last in {}", G::INFO.title),
            Some(left) => format!("{left} more in {}", G::INFO.title),
            None if standing.status == Status::Passed => "passed".into(),
            None => format!("{} of {} right", standing.right, self.syllabus.answers),
        }
    }

    /// What the answer that has just been made comes to.
    pub fn verdict(&self, took: Option<Duration>, progress: &Progress) -> String {
        let Some(took) = took else {
            let fate =
                if self.drills.is_some() { "It comes back tomorrow." } else { "Try another." };
            return format!("Only a first try without a hint counts. {fate}");
        };
        let right = progress.standing(&self.syllabus, self.lesson).right;
        let onward = match (self.drills_left(), self.following()) {
            (Some(0), _) => format!("That is all of {} for today.", G::INFO.title),
            (Some(left), _) => format!("{} to go.", counted(left, "drill")),
            _ if right < self.syllabus.answers => {
                format!("{} more to pass.", self.syllabus.answers - right)
            }
            (_, Some(next)) if self.has_just_passed => {
                format!("The next lesson is {}.", next.idea.title)
            }
            (_, None) if self.has_just_passed => "That was the last lesson.".into(),
            _ => format!("That makes {right}."),
        };
        format!("You found it in {:.1} seconds.\n\n{onward}", took.as_secs_f64())
    }
}
