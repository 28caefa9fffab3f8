//! The one place where lessons, drills and puzzles are done: commands go in, and events come out.

mod grading;
mod posing;
mod rush;
mod words;

use std::collections::VecDeque;
use std::mem;
use std::time::Instant;

use arcade_engine::{Dice, Idea};

use self::grading::Graded;
use self::rush::Rush;
use super::drills::Due;
use super::learner::Learner;
use super::plan::Part;
use super::progress::Progress;
use super::round::{Round, Stage};
use super::syllabus::{Lesson, Syllabus};
use crate::config::Difficulty;
use crate::game::Hosted;
use crate::jobs::{Job, Workers};
use crate::play::StepDirection;

/// What a trainer is asked to do.
#[derive(Clone, Copy)]
pub enum Topic {
    /// The lesson that teaches the idea with this id.
    Lesson(&'static str),
    /// The drills that are due.
    Drills,
    Puzzles,
    Rush,
    /// What is left of one part of today's five minutes.
    Today(Part),
}

pub enum TrainerCommand<G: Hosted> {
    Answer(G::Move),
    /// Shows the next step of the example or the hint, and at last makes its move.
    Reveal,
    Turn(StepDirection),
    /// Closes the explanation on show.
    Close,
    /// Takes back a working mark.
    Undo,
    /// Goes to the next board. Only a lesson or a drill lets one be skipped.
    Next,
    /// Shows the lesson's text and example again.
    Reread,
    NextLesson,
    /// Gives this drill up for good.
    Drop,
    /// Ends a rush before its time.
    Stop,
}

pub enum TrainerEvent<G: Hosted> {
    /// Another board is on show.
    Began,
    Explained,
    /// A working mark or a right move was made. The round's stage says whether it ended the round.
    Moved {
        before: G,
        action: G::Move,
    },
    Undone,
    /// Something is said that counts neither for nor against the player.
    Remarked(String),
    /// An answer was right or wrong, and the player is going straight on.
    Scored {
        is_right: bool,
        text: String,
    },
    /// A rush has ended, and has a result.
    TimeUp,
    /// There is nothing more to show.
    Finished,
}

enum Mode<G: Hosted> {
    Lesson {
        index: usize,
        /// Whether the answer on show is the one that passed it.
        has_just_passed: bool,
    },
    Drills {
        current: Option<Due>,
        waiting: VecDeque<Due>,
    },
    Puzzles {
        /// Whether another window had answered the last puzzle first.
        is_repeat: bool,
    },
    Rush(Rush<G>),
}

pub struct Trainer<G: Hosted> {
    syllabus: Syllabus,
    mode: Mode<G>,
    /// The part of today's five minutes that this is, and ends with.
    part: Option<Part>,
    /// Whether anything has been added to the logbook.
    has_logged: bool,
    round: Option<Round<G>>,
    posing: Option<Job<Option<Round<G>>>>,
    grading: Option<Job<Graded<G>>>,
    dice: Dice,
    workers: Workers,
    events: Vec<TrainerEvent<G>>,
}

impl<G: Hosted> Trainer<G> {
    /// The first [`Trainer::poll`] tells of the first board.
    pub fn new(topic: Topic, progress: &Progress, workers: Workers, seed: u64) -> Self {
        let syllabus = Syllabus::of::<G>();
        let day = progress.game(G::NAME).day.as_ref();
        let lesson = |id: Option<&str>| {
            let index = id.and_then(|id| syllabus.teaching(id)).unwrap_or(0);
            Mode::Lesson { index, has_just_passed: false }
        };
        let mode = match topic {
            Topic::Lesson(id) => lesson(Some(id)),
            Topic::Today(Part::Lesson) => lesson(day.and_then(|day| day.lesson())),
            Topic::Drills | Topic::Today(Part::Drills) => {
                Mode::Drills { current: None, waiting: progress.due_in(&syllabus).into() }
            }
            Topic::Puzzles | Topic::Today(Part::Puzzles) => Mode::Puzzles { is_repeat: false },
            Topic::Rush => Mode::Rush(Rush::default()),
        };
        let mut trainer = Self {
            syllabus,
            mode,
            part: if let Topic::Today(part) = topic { Some(part) } else { None },
            has_logged: false,
            round: None,
            posing: None,
            grading: None,
            dice: Dice::new(seed, 0),
            workers,
            events: Vec::new(),
        };
        let is_under_way = trainer.part.zip(day).is_some_and(|(part, day)| day.has_begun(part));
        match trainer.mode {
            Mode::Lesson { index, .. } if !is_under_way => trainer.open_lesson(index),
            _ => trainer.pose_next(progress),
        }
        trainer
    }

    pub fn apply(
        &mut self,
        command: TrainerCommand<G>,
        learner: &mut Learner,
    ) -> Vec<TrainerEvent<G>> {
        let was_too_late = self.end_rush_if_due(learner);
        if !self.is_busy() && !was_too_late {
            self.obey(command, learner);
        }
        self.poll(learner)
    }

    /// Takes in what the workers and the clock have done.
    pub fn poll(&mut self, learner: &mut Learner) -> Vec<TrainerEvent<G>> {
        if let Some(graded) = Job::collect(&mut self.grading) {
            self.take_grade(graded, learner);
        }
        while let Some(round) = Job::collect(&mut self.posing) {
            self.take_round(round, learner);
        }
        self.end_rush_if_due(learner);
        mem::take(&mut self.events)
    }

    /// When the clock of a rush will show another second.
    pub fn next_change(&self) -> Option<Instant> {
        self.rush()?.next_second()
    }

    pub fn round(&self) -> Option<&Round<G>> {
        self.round.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.posing.is_some() || self.grading.is_some()
    }

    /// The lesson that is being taken, if it is one.
    pub fn lesson(&self) -> Option<&Lesson> {
        Some(&self.syllabus.lessons[self.lesson_index()?])
    }

    fn lesson_index(&self) -> Option<usize> {
        if let Mode::Lesson { index, .. } = self.mode { Some(index) } else { None }
    }

    /// The lesson that follows this one. Today's five minutes have only one.
    pub fn following(&self) -> Option<&Lesson> {
        self.syllabus.lessons.get(self.lesson_index()? + 1).filter(|_| self.part.is_none())
    }

    /// The idea whose lesson can be opened from a drill or a puzzle. A puzzle keeps it to itself
    /// until it is over.
    pub fn lesson_to_offer(&self) -> Option<Idea> {
        let round = self.round().filter(|_| self.lesson().is_none())?;
        let is_over = matches!(round.stage(), Stage::Failed | Stage::Solved(_));
        (is_over || !round.is_puzzle()).then(|| round.idea())
    }

    /// The settings of a whole game that needs the idea of this lesson or drill, or ends its chapter.
    pub fn practice(&self) -> Option<&Difficulty> {
        let round = self.round().filter(|round| !round.is_puzzle())?;
        let index = self.syllabus.teaching(round.idea().id)?;
        self.syllabus.lessons[index].practice.as_ref().or(self.syllabus.game_after(index))
    }

    pub fn has_just_passed(&self) -> bool {
        matches!(self.mode, Mode::Lesson { has_just_passed: true, .. })
    }

    pub fn is_drill(&self) -> bool {
        matches!(self.mode, Mode::Drills { .. })
    }

    pub fn is_rush(&self) -> bool {
        self.rush().is_some()
    }

    /// Whether the clock of a rush is running, or about to.
    pub fn is_rushing(&self) -> bool {
        self.rush().is_some_and(|rush| !rush.is_over())
    }

    /// Whether the board on show can be left without an answer.
    pub fn can_skip(&self) -> bool {
        let is_free = self.part.is_none() && (self.lesson().is_some() || self.is_drill());
        !self.awaits_first_try() || is_free
    }

    /// Whether today's five minutes should go on to their next part, once this one is finished.
    pub fn leads_on(&self) -> bool {
        self.part.is_some() && self.has_logged
    }

    /// How many more boards will be asked after this one, where that is known.
    pub fn boards_left(&self, progress: &Progress) -> Option<usize> {
        let today = self
            .left_today(progress)
            .map(|left| left.saturating_sub(self.awaits_first_try().into()));
        let own = match &self.mode {
            Mode::Drills { waiting, .. } => Some(waiting.len()),
            Mode::Rush(rush) => rush.is_over().then(|| rush.missed_left()),
            Mode::Lesson { .. } | Mode::Puzzles { .. } => None,
        };
        today.into_iter().chain(own).min()
    }

    /// How many first tries this part of today's five minutes still lacks.
    fn left_today(&self, progress: &Progress) -> Option<usize> {
        Some(progress.game(G::NAME).day.as_ref()?.left(self.part?))
    }

    fn awaits_first_try(&self) -> bool {
        self.round().is_some_and(|round| round.takes_answers() && round.is_clean())
    }

    fn rush(&self) -> Option<&Rush<G>> {
        if let Mode::Rush(rush) = &self.mode { Some(rush) } else { None }
    }

    fn obey(&mut self, command: TrainerCommand<G>, learner: &mut Learner) {
        let is_rushing = self.is_rushing();
        let can_skip = self.can_skip();
        let lesson = self.lesson_index();
        let Some(round) = &mut self.round else { return };
        match command {
            TrainerCommand::Answer(action) if round.takes_answers() => self.grade(action, learner),
            TrainerCommand::Answer(_) => {}
            TrainerCommand::Reveal if is_rushing => self.remark("A rush has no hints."),
            TrainerCommand::Reveal => self.reveal(learner),
            TrainerCommand::Turn(direction) => {
                let has_turned = round.turn(direction);
                if has_turned {
                    self.events.push(TrainerEvent::Explained);
                } else {
                    self.remark(direction.refusal());
                }
            }
            TrainerCommand::Close => round.close(),
            TrainerCommand::Undo if round.has_marks() && round.takes_answers() => {
                round.unmark();
                self.events.push(TrainerEvent::Undone);
            }
            TrainerCommand::Undo => self.remark("There is nothing to undo."),
            TrainerCommand::Next if can_skip => self.pose_next(learner.progress()),
            TrainerCommand::Next => self.remark("This one waits for your answer, or a hint."),
            TrainerCommand::Reread if let Some(index) = lesson => self.open_lesson(index),
            TrainerCommand::NextLesson
                if let Some(index) = lesson
                    && self.following().is_some() =>
            {
                self.open_lesson(index + 1);
            }
            TrainerCommand::Reread | TrainerCommand::NextLesson => {
                self.remark("There is no further lesson.");
            }
            TrainerCommand::Drop if self.is_drill() => {
                self.drop_drill(learner);
                self.remark("That drill is dropped for good.");
            }
            TrainerCommand::Drop => self.remark("Only a drill can be dropped."),
            TrainerCommand::Stop => self.end_rush(learner),
        }
    }

    fn remark(&mut self, remark: impl Into<String>) {
        self.events.push(TrainerEvent::Remarked(remark.into()));
    }
}
