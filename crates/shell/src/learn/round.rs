//! One exercise, drill or puzzle, from the moment that it is shown to its answer.

use std::time::{Duration, Instant};

use arcade_engine::{Course, Exercise, Explanation, Idea, Outcome};

use crate::play::{StepDirection, Walkthrough};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The lesson's text is shown beside the board of its example.
    Text,
    Example,
    /// The example's move has been made.
    Shown,
    Asked,
    Hinted,
    /// The last answer was wrong, and the player may try again.
    Wrong,
    /// A wrong answer has ended a puzzle.
    Failed,
    /// It is answered: in this time, if at the first try and without help.
    Solved(Option<Duration>),
    /// A rush has ended with this board unanswered.
    TimeUp,
}

/// What a round has beyond an exercise if it is a puzzle.
#[derive(Clone)]
pub(super) struct PuzzleState {
    pub id: u64,
    pub rating: u16,
    /// The right moves made so far, and how many more it takes.
    pub moves: Vec<String>,
    pub moves_left: usize,
}

#[derive(Clone)]
pub struct Round<G: Course> {
    /// The idea that it needs.
    idea: Idea,
    exercise: Exercise<G>,
    pub(super) puzzle: Option<PuzzleState>,
    /// The position after each of the player's working marks.
    marked: Vec<G>,
    stage: Stage,
    walkthrough: Option<Walkthrough<G>>,
    /// Once the answer is made: the position after it, and why it was right.
    answered: Option<(G, Explanation<G>)>,
    began: Instant,
    /// Whether the player has had neither a wrong answer nor help.
    is_clean: bool,
}

impl<G: Course> Round<G> {
    pub(super) fn new(idea: Idea, exercise: Exercise<G>, stage: Stage) -> Self {
        Self {
            idea,
            exercise,
            puzzle: None,
            marked: Vec::new(),
            stage,
            walkthrough: None,
            answered: None,
            began: Instant::now(),
            is_clean: true,
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The idea that it needs. In a failed puzzle it is the one that the wrong move missed.
    pub fn idea(&self) -> Idea {
        let refutation = self.walkthrough().filter(|_| self.stage == Stage::Failed);
        refutation.map_or(self.idea, Walkthrough::idea)
    }

    pub fn is_puzzle(&self) -> bool {
        self.puzzle.is_some()
    }

    pub fn takes_answers(&self) -> bool {
        matches!(self.stage, Stage::Asked | Stage::Hinted | Stage::Wrong)
    }

    pub(super) fn is_clean(&self) -> bool {
        self.is_clean
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// The position to show. An explanation is always of the one before the answer.
    pub fn position(&self) -> &G {
        match &self.answered {
            Some((after, _)) if self.walkthrough.is_none() => after,
            _ => self.asked(),
        }
    }

    /// The position in which the answer is given.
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
        match self.walkthrough() {
            Some(walkthrough) => walkthrough.has_step(direction),
            None => self.answered.is_some() && direction == StepDirection::Forward,
        }
    }

    /// Whether an explanation is on show that the player can do without.
    pub fn can_close(&self) -> bool {
        self.walkthrough.is_some() && !matches!(self.stage, Stage::Example | Stage::Failed)
    }

    /// Says whether there was a step that way. After the answer, it first opens the reason.
    pub(super) fn turn(&mut self, direction: StepDirection) -> bool {
        if let Some(walkthrough) = &mut self.walkthrough {
            return walkthrough.turn(direction);
        }
        self.walkthrough = self.reason().cloned().map(Walkthrough::whole);
        self.walkthrough.is_some()
    }

    /// Starts on the solution or shows more of it. Returns false when only its move is left.
    pub(super) fn reveal(&mut self) -> bool {
        self.stage = match self.stage {
            Stage::Example | Stage::Hinted => return self.turn(StepDirection::Forward),
            Stage::Text => Stage::Example,
            _ => Stage::Hinted,
        };
        // The solution was worked out without the player's marks.
        self.marked.clear();
        self.walkthrough = Some(Walkthrough::step_by_step(self.exercise.solution.clone()));
        self.is_clean = false;
        true
    }

    pub(super) fn close(&mut self) {
        self.walkthrough = None;
        if self.takes_answers() {
            self.stage = Stage::Asked;
        }
    }

    /// Takes a move that is no answer, but stays on the board.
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
        self.stage = if self.is_puzzle() { Stage::Failed } else { Stage::Wrong };
        self.walkthrough = Some(Walkthrough::whole(why));
        self.is_clean = false;
    }

    /// Goes on to the next position of a puzzle, after a right move that does not end it.
    pub(super) fn advance(&mut self, action: &G::Move, next: Exercise<G>) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.moves.push(action.to_string());
            puzzle.moves_left -= 1;
        }
        self.exercise = next;
        self.marked.clear();
    }

    pub(super) fn solve(&mut self, after: G, why: Explanation<G>) {
        // The best guess is right even where it would have lost.
        let has_lost = after.outcome() == Some(Outcome::Lost);
        let after = if has_lost { self.asked().clone() } else { after };
        self.stage = match self.stage {
            Stage::Example => Stage::Shown,
            _ => Stage::Solved(self.is_clean.then(|| self.elapsed())),
        };
        self.walkthrough = None;
        self.answered = Some((after, why));
    }

    pub(super) fn time_up(&mut self) {
        self.stage = Stage::TimeUp;
        self.walkthrough = None;
    }
}
