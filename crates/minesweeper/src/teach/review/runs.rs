//! Runs of like slips, which a review marks once.

use arcade_engine::{Assessment, Game, Mark, Outcome, Report, Turn, counted};

use crate::game::Minesweeper;
use crate::teach::hint::with_steps;

/// The most moves from one slip of a run to the next.
const MAX_GAP: usize = 3;
/// The most that a run weighs, which is less than a fatal move.
const MAX_WEIGHT: f32 = 0.99;

/// Slips of one kind, close after one another.
struct Run {
    /// The first slip's mark, with the weight of them all.
    mark: Mark,
    first: usize,
    last: usize,
    length: usize,
    is_undone: bool,
}

/// The runs of a game's slips, in the order of the walk.
#[derive(Default)]
pub(super) struct Runs {
    runs: Vec<Run>,
}

impl Runs {
    /// Notes a slip, and says whether it goes on with a run. A fatal one never does.
    pub(super) fn absorbs(&mut self, turn: &Turn<Minesweeper>, mark: Mark) -> bool {
        let Turn { index, is_undone, .. } = *turn;
        let is_fatal = turn.after.outcome() == Some(Outcome::Lost);
        if let Some(run) = self.runs.iter_mut().rfind(|run| run.mark.label == mark.label)
            && !is_fatal
            && run.mark.weight < 1.0
            && run.is_undone == is_undone
            && run.last.abs_diff(index) <= MAX_GAP
        {
            // Weights are risks, and join as such.
            let weight = 1.0 - (1.0 - run.mark.weight) * (1.0 - mark.weight);
            run.mark.weight = weight.min(MAX_WEIGHT);
            run.last = index;
            run.length += 1;
            return true;
        }
        self.runs.push(Run { mark, first: index, last: index, length: 1, is_undone });
        false
    }

    /// Has the first slip of each run speak for the rest, and the summary give their whole number.
    pub(super) fn add_to(&self, report: &mut Report<Minesweeper>) {
        for run in self.runs.iter().filter(|run| run.length > 1 && !run.is_undone) {
            let first = &report.assessments()[run.first];
            let Some(explanation) = first.explanation() else { continue };
            let mut steps = explanation.steps().to_vec();
            steps[0].text += &run.rest_in_words();
            let Some(explanation) = with_steps(explanation, steps) else { continue };
            let assessment = Assessment::new(first.evaluation()).marked(run.mark, explanation);
            report.set_assessment(run.first, assessment);
        }
        let of_mistakes = || self.runs.iter().filter(|run| run.mark.mistake);
        let mistakes: usize = of_mistakes().map(|run| run.length).sum();
        if mistakes > of_mistakes().count() {
            let mistakes = counted(mistakes, "mistake");
            report.add_remark(format!(
                "A run of like slips counts once: there were {mistakes} in all."
            ));
        }
    }
}

impl Run {
    fn rest_in_words(&self) -> String {
        let last = self.last + 1;
        match self.length - 1 {
            1 => format!(" Move {last} was a {} too.", self.mark.label),
            more => format!(
                " {} followed, up to move {last}.",
                counted(more, &format!("more {}", self.mark.label))
            ),
        }
    }
}
