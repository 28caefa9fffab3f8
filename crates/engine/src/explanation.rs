//! An argument that keeps its parts: the idea behind it, and steps that a player can check one by
//! one.

use crate::Teach;

/// Something that a player can learn, such as the X-wing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idea {
    /// Lower case with hyphens, and unique in its game. It is stored, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// A sentence or two that hold on any board, for the glossary.
    pub summary: &'static str,
}

impl Idea {
    pub const fn new(id: &'static str, title: &'static str, summary: &'static str) -> Self {
        Self { id, title, summary }
    }
}

/// A sentence, and all that the board shows while it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Step<Diagram> {
    pub text: String,
    pub diagram: Diagram,
    /// The letter that ties the sentence to a part of the diagram.
    pub letter: Option<char>,
}

impl<Diagram> Step<Diagram> {
    pub fn new(text: impl Into<String>, diagram: Diagram) -> Self {
        Self { text: text.into(), diagram, letter: None }
    }

    pub fn lettered(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }
}

/// A hint, a review's remark, or the reason for a loss.
#[derive(Clone)]
pub struct Explanation<G: Teach> {
    idea: Idea,
    /// The steps, of which there is at least one.
    steps: Vec<Step<G::Diagram>>,
    action: Option<G::Move>,
}

impl<G: Teach> Explanation<G> {
    pub fn new(idea: Idea, first: Step<G::Diagram>) -> Self {
        Self { idea, steps: vec![first], action: None }
    }

    pub fn then(mut self, steps: impl IntoIterator<Item = Step<G::Diagram>>) -> Self {
        self.steps.extend(steps);
        self
    }

    /// Names the move that it argues for: a hint's move, or the better one in a review.
    pub fn advising(self, action: G::Move) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn idea(&self) -> Idea {
        self.idea
    }

    pub fn steps(&self) -> &[Step<G::Diagram>] {
        &self.steps
    }

    pub fn conclusion(&self) -> &Step<G::Diagram> {
        &self.steps[self.steps.len() - 1]
    }

    pub fn action(&self) -> Option<&G::Move> {
        self.action.as_ref()
    }

    /// All the steps as one paragraph.
    pub fn text(&self) -> String {
        let texts: Vec<&str> = self.steps.iter().map(|step| step.text.as_str()).collect();
        texts.join(" ")
    }
}
