//! The course: exercises and puzzles, their grading, and what a played game shows of its player.

mod difficulty;
mod drill;
mod exercise;
mod grade;
mod guessing;
mod occurrences;
mod puzzle;
mod puzzle_grade;
mod snapshot;
mod topic;

use arcade_engine::{
    Cancel, Course, Dice, Drill, Exercise, Explanation, Grade, Idea, Moment, Occurrence, Puzzle,
    Report, Session,
};

use self::snapshot::Snapshot;
pub(super) use self::topic::Topic;
use super::hint::Tutor;
use crate::game::Minesweeper;
use crate::rules::{Move, Settings};

impl Course for Minesweeper {
    fn exercise(idea: Idea, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>> {
        exercise::find(Topic::of(idea)?, seed, cancel)
    }

    fn grade(&self, idea: Idea, answer: &Move, cancel: &Cancel) -> Grade<Self> {
        let graded = Topic::of(idea).and_then(|topic| grade::grade(self, topic, *answer, cancel));
        graded.unwrap_or_else(|| grade::beside("That move could not be judged."))
    }

    fn explain_refusal(&self, answer: &Move) -> Option<Explanation<Self>> {
        grade::explain_refusal(self, *answer)
    }

    fn puzzle(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Self>> {
        puzzle::find(rating, seed, cancel)
    }

    fn grade_puzzle(&self, answer: &Move, cancel: &Cancel) -> Grade<Self> {
        puzzle_grade::grade(self, *answer, cancel).unwrap_or(Grade::Working)
    }

    fn ladder() -> Vec<(&'static str, u16)> {
        difficulty::LADDER.to_vec()
    }

    fn settings_for(idea: Idea) -> Option<Settings> {
        Topic::of(idea)?.settings()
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
