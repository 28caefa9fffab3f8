//! The reasons for which a review stops at a move.

use arcade_engine::{Idea, Mark, Step};

use crate::rules::Move;
use crate::teach::diagram::Diagram;
use crate::teach::hint::Advice;

pub(super) const WRONG_FLAG: Mark = Mark { label: "wrong flag", mistake: true, weight: 0.2 };
pub(super) const FATAL_CHORD: Mark = Mark { label: "fatal chord", mistake: true, weight: 1.0 };
pub(super) const MISSED_MINE: Mark = Mark { label: "missed mine", mistake: true, weight: 1.0 };
pub(super) const NEEDLESS: Mark = Mark { label: "needless guess", mistake: true, weight: 0.2 };
pub(in crate::teach) const RISKY: Mark = Mark { label: "risky guess", mistake: true, weight: 0.2 };
pub(in crate::teach) const FORCED: Mark =
    Mark { label: "forced guess", mistake: false, weight: 0.2 };
/// A guess past the limit of a review, with no safe cell near it.
pub(in crate::teach) const UNWEIGHED: Mark = Mark { label: "guess", mistake: false, weight: 0.2 };
pub(super) const SLOW: Mark = Mark { label: "slow moment", mistake: false, weight: 0.1 };

/// What a review has to say of a move. Its first step is a verdict that stands alone, and any others
/// prove it.
pub(super) struct Finding {
    pub mark: Mark,
    pub explanation: Advice,
}

impl Finding {
    pub(super) fn new(mark: Mark, idea: Idea, verdict: Step<Diagram>) -> Self {
        Self { mark, explanation: Advice::new(idea, verdict) }
    }

    pub(super) fn then(self, steps: impl IntoIterator<Item = Step<Diagram>>) -> Self {
        Self { explanation: self.explanation.then(steps), ..self }
    }

    pub(super) fn advising(self, better: Move) -> Self {
        Self { explanation: self.explanation.advising(better), ..self }
    }
}
