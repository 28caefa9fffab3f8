//! What a review says: of each move, and of the game as a whole.

use crate::{Explanation, Idea, Teach, counted, listed};

/// The reason for which a review stops at a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// A lower-case noun that takes a plain plural, such as `needless guess`.
    pub label: &'static str,
    /// Whether the player could have done better. Bad luck and forced guesses are no mistakes.
    pub mistake: bool,
    /// How much it mattered, from 0 to 1. The heaviest mistake is where the game turned.
    pub weight: f32,
}

/// What a review makes of one move. Its diagrams are drawn on the position before that move.
#[derive(Clone)]
pub struct Assessment<G: Teach> {
    evaluation: f32,
    /// A mark always comes with an explanation.
    mark: Option<Mark>,
    explanation: Option<Explanation<G>>,
}

impl<G: Teach> Assessment<G> {
    /// `evaluation` is how well the game stands after the move. Higher is better, from 0.
    pub fn new(evaluation: f32) -> Self {
        Self { evaluation, mark: None, explanation: None }
    }

    /// Adds a word on a move that the review does not stop at.
    pub fn explained(self, explanation: Explanation<G>) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    /// Makes the review stop at the move.
    pub fn marked(self, mark: Mark, explanation: Explanation<G>) -> Self {
        Self { mark: Some(mark), ..self.explained(explanation) }
    }

    pub fn evaluation(&self) -> f32 {
        self.evaluation
    }

    pub fn mark(&self) -> Option<Mark> {
        self.mark
    }

    pub fn explanation(&self) -> Option<&Explanation<G>> {
        self.explanation.as_ref()
    }
}

/// A marked move that was taken back.
pub(crate) struct UndoneMove<G: Teach> {
    pub(crate) index: usize,
    pub(crate) before: G,
    pub(crate) action: G::Move,
    pub(crate) assessment: Assessment<G>,
}

/// A move that a review stops at.
pub struct Moment<'a, G: Teach> {
    /// The number of moves that stand before it.
    pub index: usize,
    pub mark: Mark,
    pub explanation: &'a Explanation<G>,
    /// For a move that was taken back: the position that it was made in, and the move.
    pub undone: Option<(&'a G, &'a G::Move)>,
}

impl<'a, G: Teach> Moment<'a, G> {
    fn of(index: usize, assessment: &'a Assessment<G>) -> Option<Self> {
        let mark = assessment.mark()?;
        Some(Self { index, mark, explanation: assessment.explanation()?, undone: None })
    }
}

/// The review of one game. [`Walk::assess`](crate::Walk::assess) begins it, and the game adds what
/// it has to say of the whole.
pub struct Report<G: Teach> {
    assessments: Vec<Assessment<G>>,
    undone: Vec<UndoneMove<G>>,
    /// The game's own choice of a turning point, in place of the heaviest mistake.
    turning_point: Option<usize>,
    /// The game's own choice of what to work on, in place of the costliest idea.
    focus: Option<Idea>,
    /// Sentences that follow the count of marks.
    remarks: Vec<String>,
    measures: Vec<(&'static str, f64)>,
}

impl<G: Teach> Report<G> {
    pub(crate) fn new(assessments: Vec<Assessment<G>>, undone: Vec<UndoneMove<G>>) -> Self {
        Self {
            assessments,
            undone,
            turning_point: None,
            focus: None,
            remarks: Vec::new(),
            measures: Vec::new(),
        }
    }

    /// Replaces the assessment of a move that stands, in the light of the whole game.
    pub fn set_assessment(&mut self, index: usize, assessment: Assessment<G>) {
        if let Some(old) = self.assessments.get_mut(index) {
            *old = assessment;
        }
    }

    /// Names the move at which the game turned, where that is not its heaviest mistake.
    pub fn set_turning_point(&mut self, index: usize) {
        self.turning_point = Some(index);
    }

    /// Names the idea to work on, where the marks alone would point to another.
    pub fn set_focus(&mut self, idea: Idea) {
        self.focus = Some(idea);
    }

    /// Adds a sentence about the game as a whole to the summary.
    pub fn add_remark(&mut self, sentence: impl Into<String>) {
        self.remarks.push(sentence.into());
    }

    /// Adds a figure for scripts, under a name that never changes.
    pub fn add_measure(&mut self, name: &'static str, value: f64) {
        self.measures.push((name, value));
    }

    /// An assessment for each move that stands, in order.
    pub fn assessments(&self) -> &[Assessment<G>] {
        &self.assessments
    }

    /// The marked moves, undone ones too, in the order in which they happened.
    pub fn moments(&self) -> Vec<Moment<'_, G>> {
        let undone = self.undone.iter().filter_map(|undone| {
            let moment = Moment::of(undone.index, &undone.assessment)?;
            Some(Moment { undone: Some((&undone.before, &undone.action)), ..moment })
        });
        let standing = self.assessments.iter().enumerate();
        let standing = standing.filter_map(|(index, assessment)| Moment::of(index, assessment));
        let mut moments: Vec<_> = undone.chain(standing).collect();
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    /// The index of the move that mattered most. Of equally heavy mistakes it is the first.
    pub fn turning_point(&self) -> Option<usize> {
        self.turning_point.or_else(|| {
            let latest_first = self.mistakes().into_iter().rev();
            let heaviest = latest_first.max_by(|a, b| a.mark.weight.total_cmp(&b.mark.weight));
            heaviest.map(|moment| moment.index)
        })
    }

    /// The one thing to work on: the idea whose mistakes weigh the most together.
    pub fn focus(&self) -> Option<Idea> {
        self.focus.or_else(|| {
            let mut weights: Vec<(Idea, f32)> = Vec::new();
            for Moment { mark, explanation, .. } in self.mistakes() {
                match weights.iter_mut().find(|(idea, _)| *idea == explanation.idea()) {
                    Some((_, weight)) => *weight += mark.weight,
                    None => weights.push((explanation.idea(), mark.weight)),
                }
            }
            let heaviest = weights.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
            heaviest.map(|(idea, _)| idea)
        })
    }

    pub fn measures(&self) -> &[(&'static str, f64)] {
        &self.measures
    }

    /// The measure `accuracy`, from 0 for blind play to 1 for the best. None with nothing to judge.
    pub fn accuracy(&self) -> Option<f64> {
        self.measures.iter().find(|(name, _)| *name == "accuracy").map(|&(_, value)| value)
    }

    /// A few sentences, such as `3 blunders and 1 slip in 80 moves. Move 41 mattered most.`
    pub fn summary(&self) -> String {
        let mut sentences = vec![self.count_of_marks()];
        if let Some(index) = self.turning_point() {
            sentences.push(format!("Move {} mattered most.", index + 1));
        }
        sentences.extend(self.remarks.iter().cloned());
        sentences.join(" ")
    }

    fn mistakes(&self) -> Vec<Moment<'_, G>> {
        self.moments().into_iter().filter(|moment| moment.mark.mistake).collect()
    }

    fn count_of_marks(&self) -> String {
        let mut kinds: Vec<(Mark, usize)> = Vec::new();
        for Moment { mark, .. } in self.moments() {
            match kinds.iter_mut().find(|(kind, _)| kind.label == mark.label) {
                Some((_, count)) => *count += 1,
                None => kinds.push((mark, 1)),
            }
        }
        kinds.sort_by_key(|(mark, _)| !mark.mistake);
        let found = listed(kinds.iter().map(|(mark, count)| counted(*count, mark.label)), "and");
        let moves = counted(self.assessments.len(), "move");
        match kinds.first() {
            None => format!("No mistakes in {moves}."),
            // Play that left something to work on, such as lucky guesses, is not praised.
            Some((mark, _)) if mark.mistake || self.focus.is_some() => {
                format!("{found} in {moves}.")
            }
            Some(_) => format!("No mistakes in {moves}, and {found}."),
        }
    }
}
