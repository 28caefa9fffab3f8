//! The one place where a lesson is taken or drills are done: commands go in, and events come out.

mod words;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use arcade_engine::{Cancel, Dice, Exercise, Grade};
use jiff::civil::Date;

use super::drills::Due;
use super::learner::Learner;
use super::progress::Progress;
use super::round::{Round, Stage};
use super::syllabus::{Lesson, Syllabus};
use crate::config::Difficulty;
use crate::game::{Hosted, difficulty_of};
use crate::jobs::{GRACE, Job, Workers};
use crate::play::StepDirection;
use crate::store::LogEvent;

#[derive(Clone, Copy)]
pub enum Topic {
    /// The lesson that teaches the idea with this id.
    Lesson(&'static str),
    /// Those that are due on this day.
    Drills(Date),
}

pub enum Command<G: Hosted> {
    Answer(G::Move),
    /// The next step of the example or the hint, and at last its move.
    Reveal,
    Turn(StepDirection),
    /// Closes the explanation on show.
    Close,
    /// Takes back a working mark.
    Undo,
    /// The next exercise or drill, whether or not this one is answered.
    Next,
    /// The lesson's text and example again.
    Reread,
    NextLesson,
    /// Gives this drill up for good.
    Drop,
}

pub enum Event<G: Hosted> {
    /// Another board is on show.
    Began,
    Explained,
    /// A working mark, or the answer: the round's stage says which.
    Moved {
        before: G,
        action: G::Move,
    },
    Undone,
    /// Nothing counts for or against the player.
    Remarked(String),
    /// There is nothing more to show.
    Finished,
}

struct Graded<G: Hosted> {
    action: G::Move,
    after: G,
    grade: Grade<G>,
}

pub struct Trainer<G: Hosted> {
    syllabus: Syllabus,
    /// In drills, that of the one on show.
    lesson: usize,
    drills: Option<Drills>,
    round: Option<Round<G>>,
    /// Whether the answer on show is the one that passed the lesson.
    has_just_passed: bool,
    making: Option<Job<Option<Round<G>>>>,
    grading: Option<Job<Graded<G>>>,
    dice: Dice,
    workers: Workers,
    events: Vec<Event<G>>,
}

struct Drills {
    today: Date,
    current: Option<Due>,
    waiting: VecDeque<Due>,
}

impl<G: Hosted> Trainer<G> {
    /// The first [`Trainer::poll`] tells of the first board.
    pub fn new(topic: Topic, progress: &Progress, workers: Workers, seed: u64) -> Self {
        let mut trainer = Self {
            syllabus: Syllabus::of::<G>(),
            lesson: 0,
            drills: None,
            round: None,
            has_just_passed: false,
            making: None,
            grading: None,
            dice: Dice::new(seed, 0),
            workers,
            events: Vec::new(),
        };
        match topic {
            Topic::Lesson(idea) => trainer.open(trainer.syllabus.teaching(idea).unwrap_or(0)),
            Topic::Drills(today) => {
                let waiting = progress.due(today).into_iter().filter(|due| due.game == G::NAME);
                trainer.drills = Some(Drills { today, current: None, waiting: waiting.collect() });
                trainer.next();
            }
        }
        trainer
    }

    pub fn apply(&mut self, command: Command<G>, learner: &mut Learner) -> Vec<Event<G>> {
        if !self.is_busy() {
            self.obey(command, learner);
        }
        self.poll(learner)
    }

    /// Takes in what the workers have finished.
    pub fn poll(&mut self, learner: &mut Learner) -> Vec<Event<G>> {
        while let Some(made) = Job::collect(&mut self.making) {
            match made {
                Some(round) => {
                    (self.round, self.has_just_passed) = (Some(round), false);
                    self.events.push(Event::Began);
                }
                // It would be due, and fail, for ever.
                None if self.drills.is_some() && !self.workers.is_quitting() => {
                    self.drop_drill(learner)
                }
                None => self.events.push(Event::Finished),
            }
        }
        if let Some(graded) = Job::collect(&mut self.grading) {
            self.take_grade(graded, learner);
        }
        mem::take(&mut self.events)
    }

    pub fn round(&self) -> Option<&Round<G>> {
        self.round.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.making.is_some() || self.grading.is_some()
    }

    pub fn lesson(&self) -> &Lesson {
        &self.syllabus.lessons[self.lesson]
    }

    /// The lesson after this one, if this is a lesson.
    pub fn following(&self) -> Option<&Lesson> {
        self.syllabus.lessons.get(self.lesson + 1).filter(|_| self.drills.is_none())
    }

    /// For whole games that need the idea, if there are any.
    pub fn practice(&self) -> Option<Difficulty> {
        G::settings_for(self.lesson().idea)
            .map(|settings| difficulty_of::<G>("practice", &settings))
    }

    pub fn has_just_passed(&self) -> bool {
        self.has_just_passed
    }

    /// After the one on show. None in a lesson.
    pub fn drills_left(&self) -> Option<usize> {
        self.drills.as_ref().map(|drills| drills.waiting.len())
    }

    fn drill(&self) -> Option<&Due> {
        self.drills.as_ref()?.current.as_ref()
    }

    fn obey(&mut self, command: Command<G>, learner: &mut Learner) {
        let Some(round) = &mut self.round else { return };
        match command {
            Command::Answer(action) if round.takes_answers() => self.grade(action),
            Command::Reveal if round.reason().is_none() => self.reveal(learner),
            Command::Answer(_) | Command::Reveal => {}
            Command::Turn(direction) if round.turn(direction) => self.events.push(Event::Explained),
            Command::Turn(direction) => self.remark(direction.refusal()),
            Command::Close => round.close(),
            Command::Undo if round.has_marks() && round.takes_answers() => {
                round.unmark();
                self.events.push(Event::Undone);
            }
            Command::Undo => self.remark("There is nothing to undo."),
            Command::Next => self.next(),
            Command::Reread if self.drills.is_none() => self.open(self.lesson),
            Command::NextLesson if self.following().is_some() => self.open(self.lesson + 1),
            Command::Reread | Command::NextLesson => self.remark("There is no further lesson."),
            Command::Drop if self.drills.is_some() => {
                self.drop_drill(learner);
                self.remark("That drill is dropped for good.");
            }
            Command::Drop => self.remark("Only a drill can be dropped."),
        }
    }

    fn remark(&mut self, remark: impl Into<String>) {
        self.events.push(Event::Remarked(remark.into()));
    }

    fn open(&mut self, lesson: usize) {
        self.lesson = lesson;
        let Lesson { idea, example, .. } = *self.lesson();
        self.make(Stage::Text, move |cancel| G::exercise(idea, example, cancel));
    }

    fn next(&mut self) {
        let (seed, idea) = (self.dice.seed(), self.lesson().idea);
        let Some(drills) = &mut self.drills else {
            return self.make(Stage::Asked, move |cancel| G::exercise(idea, seed, cancel));
        };
        while let Some(due) = drills.waiting.pop_front() {
            // A later release may have stored a drill of an idea that this one lacks.
            if let Some(lesson) = self.syllabus.teaching(&due.drill.idea) {
                let (idea, position) =
                    (self.syllabus.lessons[lesson].idea, due.drill.position.clone());
                (self.lesson, drills.current) = (lesson, Some(due));
                return self.make(Stage::Asked, move |stop| G::recall(idea, &position, seed, stop));
            }
        }
        self.round = None;
        self.events.push(Event::Finished);
    }

    fn make(
        &mut self,
        stage: Stage,
        exercise: impl FnOnce(&Cancel) -> Option<Exercise<G>> + Send + 'static,
    ) {
        let make = move |cancel: &_| exercise(cancel).map(|exercise| Round::new(exercise, stage));
        self.making = Some(self.workers.start(GRACE, make));
    }

    fn drop_drill(&mut self, learner: &mut Learner) {
        if let Some(due) = self.drill() {
            learner.log(G::NAME, LogEvent::Drop(due.id.clone()));
        }
        self.next();
    }

    fn reveal(&mut self, learner: &mut Learner) {
        if self.round().is_some_and(Round::takes_answers) {
            self.record(None, learner);
        }
        let Some(round) = &mut self.round else { return };
        if round.reveal() {
            return self.events.push(Event::Explained);
        }
        let (solution, before) = (round.solution().clone(), round.asked().clone());
        let Some(action) = solution.action().map(|action| before.amend(action.clone())) else {
            return;
        };
        let mut after = before.clone();
        let _ = after.play(&action);
        round.solve(after, solution);
        self.events.push(Event::Moved { before, action });
    }

    fn grade(&mut self, action: G::Move) {
        let (Some(round), idea) = (self.round(), self.lesson().idea) else { return };
        let before = round.asked().clone();
        // Where one key stands for several moves, the first speaks for them.
        let Some(action) = before.unfold(action).into_iter().next() else { return };
        let (action, mut after) = (before.amend(action), before.clone());
        match after.play(&action) {
            Ok(()) => {
                self.grading = Some(self.workers.start(GRACE, move |cancel| Graded {
                    grade: before.grade(idea, &action, cancel),
                    action,
                    after,
                }));
            }
            Err(refusal) => match before.explain_refusal(&action) {
                Some(why) => {
                    let graded = Graded { grade: Grade::Wrong(why), action, after };
                    self.grading = Some(self.workers.start(GRACE, move |_| graded));
                }
                None => self.remark(refusal.to_string()),
            },
        }
    }

    fn take_grade(&mut self, Graded { action, after, grade }: Graded<G>, learner: &mut Learner) {
        if matches!(grade, Grade::Wrong(_)) {
            self.record(None, learner);
        }
        let Some(round) = &mut self.round else { return };
        let moved = Event::Moved { before: round.asked().clone(), action };
        match grade {
            Grade::Right(why) => {
                round.solve(after, why);
                if let Stage::Solved(took @ Some(_)) = round.stage() {
                    self.record(took, learner);
                }
                self.events.push(moved);
            }
            Grade::Wrong(why) => {
                round.refute(why);
                self.events.push(Event::Explained);
            }
            Grade::Beside { remark, stands } => {
                if stands {
                    round.mark(after);
                    self.events.push(moved);
                }
                self.remark(remark);
            }
            _ => {
                round.mark(after);
                self.events.push(moved);
            }
        }
    }

    /// Only the first thing that a player does with an exercise counts, and it is kept at once.
    fn record(&mut self, took: Option<Duration>, learner: &mut Learner) {
        if !self.round().is_some_and(Round::is_clean) {
            return;
        }
        let deed = match (&self.drills, self.drill()) {
            (Some(drills), Some(due)) => {
                LogEvent::Drill { of: due.id.clone(), day: drills.today, right: took.is_some() }
            }
            _ => LogEvent::Exercise {
                lesson: self.lesson().idea.id.into(),
                ms: took.map(|took| took.as_millis() as u64),
            },
        };
        learner.log(G::NAME, deed);
        let right = learner.progress().standing(&self.syllabus, self.lesson).right;
        self.has_just_passed =
            self.drills.is_none() && took.is_some() && right == self.syllabus.answers;
    }
}
