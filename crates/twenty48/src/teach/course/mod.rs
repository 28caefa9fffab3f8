//! The course: boards on which one slide is right, and what is said of each answer.

mod basics;
mod choice;
mod finder;
mod late_finder;
mod lesson;
mod puzzle;
mod puzzle_rating;
mod solution;

use arcade_engine::{
    Cancel, Comment, Course, Dice, Drill, Exercise, Game, Grade, Idea, Moment, Occurrence, Puzzle,
    Report, Session,
};

use super::{Verdicts, comment, ideas};
use crate::rules::board::VIEWS;
use crate::{Deal, Direction, Formation, Settings, Twenty48};
use basics::Basic;
use choice::Choice;
use lesson::{LATE_TACTICS, Lesson, TACTICS};

impl Course for Twenty48 {
    fn exercise(idea: Idea, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>> {
        let mut dice = Dice::new(seed, 0);
        if let Some(basic) = Basic::of(idea) {
            return basic.exercise(&mut dice, cancel);
        }
        let lesson = Lesson::of(idea)?;
        let tactic = match lesson {
            Lesson::Tactic(tactic) => tactic,
            Lesson::WholeBoard => TACTICS[dice.below(TACTICS.len())],
        };
        let find = if LATE_TACTICS.contains(&tactic) { late_finder::find } else { finder::find };
        find(tactic, &mut dice, cancel)?.exercise(lesson)
    }

    fn grade(&self, idea: Idea, answer: &Direction, _: &Cancel) -> Grade<Self> {
        let grade = match Basic::of(idea) {
            Some(basic) => basic.grade(self, *answer),
            None => Lesson::of(idea).and_then(|lesson| Choice::new(self)?.grade(lesson, *answer)),
        };
        grade.unwrap_or_else(|| Grade::Beside {
            remark: format!("Sliding {answer} is no answer here."),
            stands: false,
        })
    }

    fn puzzle(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Self>> {
        puzzle::find(rating, seed, cancel)
    }

    fn grade_puzzle(&self, answer: &Direction, _: &Cancel) -> Grade<Self> {
        puzzle::grade(self, *answer).unwrap_or(Grade::Working)
    }

    fn ladder() -> Vec<(&'static str, u16)> {
        puzzle::LADDER.to_vec()
    }

    /// A game on the original's board, to the first tile that is hard to make without the idea.
    fn settings_for(idea: Idea) -> Option<Settings> {
        let target = match idea {
            ideas::SLIDING | ideas::MERGING => 64,
            ideas::KEEP_CORNER | ideas::MERGE | ideas::MAKE_ROOM => 256,
            ideas::FULL_ROW | ideas::REGAIN_CORNER => 512,
            ideas::LINE_UP | ideas::KEEP_ORDER | ideas::CHAIN | ideas::TRAPPED_TILE => 1024,
            ideas::FORCED_MOVE | ideas::DEAD_END | ideas::WHOLE_BOARD => 2048,
            ideas::SNAKE | ideas::MEND_ROW => 4096,
            ideas::SMALL_SPACE => return Settings::just_before(16384, Formation::Block).ok(),
            _ => return None,
        };
        Settings::new(4, 4, target, 0.1).ok()
    }

    /// A mistake is drilled under the review's idea if that lesson's task is enough to find the
    /// slide.
    fn drill(&self, moment: &Moment<Self>, _: &Cancel) -> Option<Drill> {
        let choice = Choice::new(self).filter(|_| moment.mark.mistake)?;
        let mut lessons = [moment.explanation.idea(), ideas::WHOLE_BOARD].into_iter();
        let idea = lessons.find(|&idea| Lesson::of(idea).is_some_and(|it| choice.suits(it)))?;
        let deal = Deal::from_board(self.board.clone(), &self.settings, 0).ok()?;
        Some(Drill::new(idea, deal.to_string()))
    }

    fn recall(idea: Idea, position: &str, seed: u64, _: &Cancel) -> Option<Exercise<Self>> {
        let lesson = Lesson::of(idea)?;
        let stored = Self::start(&position.parse().ok()?);
        let first = Dice::new(seed, 0).below(VIEWS);
        let choice_in = |view| {
            let deal = Deal::from_board(stored.board.view(view % VIEWS), &stored.settings, seed);
            Choice::new(&Self::start(&deal.ok()?))
        };
        // The search can rate two views a hair apart, so a close call may not hold in all of them.
        // One that an earlier adviser made may hold in none, and the drill is still asked.
        let suited = (first..first + VIEWS).filter_map(choice_in).find(|it| it.suits(lesson));
        suited.or_else(|| choice_in(first))?.exercise(lesson)
    }

    /// An idea comes up where it tells a sound slide from one that the review would fault.
    fn occurrences(
        session: &Session<Self>,
        report: &Report<Self>,
        cancel: &Cancel,
    ) -> Vec<Occurrence> {
        let mut occurrences = Vec::new();
        for (index, assessment) in report.assessments().iter().enumerate() {
            let Some((&played, _)) = session.move_at(index).filter(|_| !cancel.is_raised()) else {
                break;
            };
            occurrences.extend(assessment.explanation().and_then(|remark| {
                if remark.action().is_some() {
                    return Some(Occurrence::missed(remark.idea()));
                }
                let idea = choice::idea_behind(&remark.conclusion().diagram.verdicts, played)?;
                Some(Occurrence::found(idea, session.thinking_time(index)))
            }));
        }
        occurrences.retain(|occurrence| Lesson::of(occurrence.idea).is_some());
        occurrences
    }

    fn practice(&self, seed: u64) -> Option<Deal> {
        Deal::practice(self, seed).ok()
    }

    fn is_practice(deal: &Deal) -> bool {
        deal.settings.is_practice()
    }

    fn par(deal: &Deal) -> Option<String> {
        comment::par(&Self::start(deal))
    }

    fn comment(&self, slide: &Direction) -> Option<Comment> {
        Verdicts::for_game(self).comment(*slide)
    }
}
