//! The course: exercises, their grading, and what a played game shows of its player.

mod drill;
mod exercise;
mod grade;
mod guessing;
mod occurrences;
mod snapshot;
mod topic;
mod witness;

use arcade_engine::{
    Cancel, Course, Dice, Drill, Exercise, Grade, Idea, Moment, Occurrence, Report, Session,
};

use self::snapshot::Snapshot;
pub(super) use self::topic::Topic;
use super::hint::Tutor;
use crate::game::Minesweeper;
use crate::rules::Move;

impl Course for Minesweeper {
    fn exercise(idea: Idea, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>> {
        exercise::find(Topic::of(idea)?, seed, cancel)
    }

    fn grade(&self, idea: Idea, answer: &Move, cancel: &Cancel) -> Grade<Self> {
        let graded = Topic::of(idea).and_then(|topic| grade::grade(self, topic, *answer, cancel));
        graded.unwrap_or_else(|| grade::beside("That move could not be judged."))
    }

    fn drill(&self, moment: &Moment<Self>, cancel: &Cancel) -> Option<Drill> {
        drill::of(self, moment.explanation, cancel)
    }

    fn recall(idea: Idea, position: &str, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>> {
        let game = Snapshot::read(position)?.turned(Dice::new(seed, 0).below(8)).to_game()?;
        let game = drill::with_proved_flags(game, cancel)?;
        let tutor = Tutor::new(game.position(), game.start_spot(), cancel)?;
        Topic::of(idea)?.pose(game, &tutor)
    }

    fn occurrences(
        session: &Session<Self>,
        report: &Report<Self>,
        cancel: &Cancel,
    ) -> Vec<Occurrence> {
        occurrences::of(session, report, cancel)
    }
}
