//! Sudoku's course: exercises for each idea, their grading, and what a played game shows.

mod bank;
mod claim;
mod disguise;
mod drill;
mod finder;
mod grade;
mod occurrences;
mod proving;
mod puzzle;
mod puzzle_grade;
mod scene;
mod singles;
#[cfg(test)]
mod skill_tests;
mod slips;
#[cfg(test)]
mod tests;

use arcade_engine::{
    Cancel, Course, Dice, Drill, Exercise, Grade, Idea, Moment, Occurrence, Puzzle, Report, Session,
};

use self::scene::Scene;
use self::slips::Slip;
use crate::game::Sudoku;
use crate::rules::moves::Move;
use crate::solver::technique::Technique;
use crate::teach::ideas::{self, GUESS};
use crate::{Deal, Settings, Symmetry};

impl Course for Sudoku {
    fn exercise(idea: Idea, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>> {
        let mut dice = Dice::new(seed, 0);
        if idea == GUESS {
            return proving::exercise(&mut dice, cancel);
        }
        if let Some(slip) = Slip::of(idea) {
            return slip.exercise(&mut dice, cancel);
        }
        let technique = taught(idea)?;
        finder::scene(technique, &mut dice, cancel)?.exercise(technique, &mut dice)
    }

    fn grade(&self, idea: Idea, answer: &Move, cancel: &Cancel) -> Grade<Self> {
        let mut after = self.clone();
        if after.make(answer).is_err() {
            return Grade::Working;
        }
        let grade = if let Some(technique) = Technique::of(idea) {
            grade::technique(technique, self, answer, &after, cancel)
        } else if let Some(slip) = Slip::of(idea) {
            slip.grade(self, answer, &after)
        } else {
            proving::grade(self, answer, &after, cancel)
        };
        grade.unwrap_or(Grade::Working)
    }

    fn puzzle(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Self>> {
        puzzle::find(rating, seed, cancel)
    }

    fn grade_puzzle(&self, answer: &Move, cancel: &Cancel) -> Grade<Self> {
        if answer.finishes() {
            return beside(grade::NO_FINISHING);
        }
        puzzle_grade::grade(self, answer, cancel).unwrap_or(Grade::Working)
    }

    fn ladder() -> Vec<(&'static str, u16)> {
        puzzle::ladder()
    }

    fn drill(&self, moment: &Moment<Self>, cancel: &Cancel) -> Option<Drill> {
        drill::of(self, moment, cancel)
    }

    fn recall(idea: Idea, position: &str, seed: u64, _: &Cancel) -> Option<Exercise<Self>> {
        Scene::read(position)?.exercise(taught(idea)?, &mut Dice::new(seed, 0))
    }

    fn occurrences(
        session: &Session<Self>,
        report: &Report<Self>,
        cancel: &Cancel,
    ) -> Vec<Occurrence> {
        occurrences::of(session, report, cancel)
    }

    fn settings_for(idea: Idea) -> Option<Settings> {
        let technique = Technique::of(idea).filter(|technique| technique.can_be_practised())?;
        Some(Settings::practice(technique, Symmetry::Rotational))
    }

    fn practised_idea(deal: &Deal) -> Option<Idea> {
        deal.settings().technique().map(Technique::idea)
    }

    fn lead_up(deal: &Deal) -> Vec<Move> {
        deal.lead_up()
    }
}

/// The technique that an idea is, if it has a lesson of its own.
fn taught(idea: Idea) -> Option<Technique> {
    Technique::of(idea).filter(|_| ideas::lesson_for(idea) == idea)
}

/// An answer that is not made, and costs nothing.
fn beside(remark: impl Into<String>) -> Grade<Sudoku> {
    Grade::Beside { remark: remark.into(), stands: false }
}
