//! An explanation, and how far the player has got in it.

use arcade_engine::{Explanation, Idea, Step, Teach};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepDirection {
    Back,
    Forward,
}

impl StepDirection {
    pub fn refusal(self) -> &'static str {
        if self == Self::Back { "There is no earlier step." } else { "There is no further step." }
    }
}

/// An explanation, with the step that is being read.
#[derive(Clone)]
pub struct Walkthrough<G: Teach> {
    explanation: Explanation<G>,
    current: usize,
    /// How many steps the player has been shown. Going back does not hide them again.
    shown: usize,
}

impl<G: Teach> Walkthrough<G> {
    /// Shows only the first step, as for a hint, which gives away no more than was asked for.
    pub fn step_by_step(explanation: Explanation<G>) -> Self {
        Self { explanation, current: 0, shown: 1 }
    }

    pub fn whole(explanation: Explanation<G>) -> Self {
        Self { shown: explanation.steps().len(), explanation, current: 0 }
    }

    /// The same step in what is left of the explanation after a move.
    pub(super) fn carried_over(self, before: &G, after: &G) -> Option<Self> {
        let explanation = before.carry_over(&self.explanation, after)?;
        (explanation.steps().len() >= self.shown).then_some(Self { explanation, ..self })
    }

    pub fn explanation(&self) -> &Explanation<G> {
        &self.explanation
    }

    /// Whether the idea is named yet. That would give a hint away, so it waits for the second step.
    pub fn is_named(&self) -> bool {
        self.shown > 1 || self.is_at_end()
    }

    pub fn idea(&self) -> Idea {
        self.explanation.idea()
    }

    pub fn title(&self) -> &'static str {
        if self.is_named() { self.idea().title } else { "Hint" }
    }

    pub fn shown(&self) -> &[Step<G::Diagram>] {
        &self.explanation.steps()[..self.shown]
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn step(&self) -> &Step<G::Diagram> {
        &self.explanation.steps()[self.current]
    }

    pub fn is_at_end(&self) -> bool {
        self.current + 1 == self.explanation.steps().len()
    }

    pub fn has_step(&self, direction: StepDirection) -> bool {
        if direction == StepDirection::Forward { !self.is_at_end() } else { self.current > 0 }
    }

    /// Goes to the step before or after, and says whether there was one.
    pub fn turn(&mut self, direction: StepDirection) -> bool {
        if !self.has_step(direction) {
            return false;
        }
        self.current =
            if direction == StepDirection::Forward { self.current + 1 } else { self.current - 1 };
        self.shown = self.shown.max(self.current + 1);
        true
    }
}
