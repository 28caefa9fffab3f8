//! One exercise, from the moment that it is shown to its answer.

use std::time::{Duration, Instant};

use arcade_engine::{Course, Exercise, Explanation, Outcome};

use crate::play::{StepDirection, Walkthrough};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The lesson's text, beside the board of its example.
    Text,
    Example,
    /// The example's move has been made.
    Shown,
    Asked,
    Hinted,
    /// The last answer was wrong, and the player may try again.
    Wrong,
    /// With the time that it took, if it was found at the first try and without help.
    Solved(Option<Duration>),
}

pub struct Round<G: Course> {
    exercise: Exercise<G>,
    /// The position after each of the player's working marks.
    marked: Vec<G>,
    stage: Stage,
    walkthrough: Option<Walkthrough<G>>,
    /// Once the answer is made: the position after it, and why it was right.
    answered: Option<(G, Explanation<G>)>,
    /// None once the player has been wrong or has had help.
    began: Option<Instant>,
}

impl<G: Course> Round<G> {
    pub(super) fn new(exercise: Exercise<G>, stage: Stage) -> Self {
        let began = Some(Instant::now());
        Self { exercise, marked: Vec::new(), stage, walkthrough: None, answered: None, began }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn takes_answers(&self) -> bool {
        matches!(self.stage, Stage::Asked | Stage::Hinted | Stage::Wrong)
    }

    pub(super) fn is_clean(&self) -> bool {
        self.began.is_some()
    }

    /// The position to show. An explanation is always of the one before the answer.
    pub fn position(&self) -> &G {
        match &self.answered {
            Some((after, _)) if self.walkthrough.is_none() => after,
            _ => self.asked(),
        }
    }

    pub(super) fn asked(&self) -> &G {
        self.marked.last().unwrap_or(&self.exercise.position)
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough<G>> {
        self.walkthrough.as_ref()
    }

    pub fn cue(&self) -> Option<&str> {
        self.exercise.cue.as_ref().map(|cue| cue.text.as_str())
    }

    pub fn diagram(&self) -> Option<&G::Diagram> {
        let cue = self.exercise.cue.as_ref().filter(|_| self.stage == Stage::Asked);
        self.walkthrough().map(Walkthrough::step).or(cue).map(|step| &step.diagram)
    }

    pub fn solution(&self) -> &Explanation<G> {
        &self.exercise.solution
    }

    /// Why the answer that was made is right.
    pub fn reason(&self) -> Option<&Explanation<G>> {
        self.answered.as_ref().map(|(_, reason)| reason)
    }

    pub fn can_turn(&self, direction: StepDirection) -> bool {
        self.walkthrough()
            .map_or(self.answered.is_some() && direction == StepDirection::Forward, |it| {
                it.has_step(direction)
            })
    }

    /// Whether an explanation is on show that the player can do without.
    pub fn can_close(&self) -> bool {
        self.walkthrough.is_some() && self.stage != Stage::Example
    }

    /// Says whether there was a step that way. After the answer, it first opens the reason.
    pub(super) fn turn(&mut self, direction: StepDirection) -> bool {
        match (&mut self.walkthrough, &self.answered) {
            (Some(walkthrough), _) => return walkthrough.turn(direction),
            (None, Some((_, reason))) => {
                self.walkthrough = Some(Walkthrough::whole(reason.clone()))
            }
            (None, None) => {}
        }
        self.walkthrough.is_some()
    }

    /// Starts on the solution or shows more of it. Returns false when only its move is left.
    pub(super) fn reveal(&mut self) -> bool {
        let stage = match self.stage {
            Stage::Example | Stage::Hinted => return self.turn(StepDirection::Forward),
            Stage::Text => Stage::Example,
            _ => Stage::Hinted,
        };
        // The solution was worked out without the player's marks.
        self.marked.clear();
        self.walkthrough = Some(Walkthrough::step_by_step(self.exercise.solution.clone()));
        (self.stage, self.began) = (stage, None);
        true
    }

    pub(super) fn close(&mut self) {
        self.walkthrough = None;
        if self.takes_answers() {
            self.stage = Stage::Asked;
        }
    }

    pub(super) fn mark(&mut self, after: G) {
        self.marked.push(after);
        if self.stage == Stage::Wrong {
            self.close();
        }
    }

    pub fn has_marks(&self) -> bool {
        !self.marked.is_empty()
    }

    pub(super) fn unmark(&mut self) {
        self.marked.pop();
    }

    pub(super) fn refute(&mut self, why: Explanation<G>) {
        (self.stage, self.walkthrough, self.began) =
            (Stage::Wrong, Some(Walkthrough::whole(why)), None);
    }

    pub(super) fn solve(&mut self, after: G, why: Explanation<G>) {
        // The best guess is right even where it would have lost.
        let after =
            if after.outcome() == Some(Outcome::Lost) { self.asked().clone() } else { after };
        self.stage = match self.stage {
            Stage::Example => Stage::Shown,
            _ => Stage::Solved(self.began.map(|began| began.elapsed())),
        };
        (self.walkthrough, self.answered) = (None, Some((after, why)));
    }
}
