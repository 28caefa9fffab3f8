//! Minesweeper as a teacher: hints before a move, and what a review says after it.

mod course;
mod deduction;
mod diagram;
mod hint;
mod ideas;
mod proof;
mod review;
mod why;
mod witness;
mod wording;

use arcade_engine::{Cancel, Explanation, Game, Idea, NoProof, Report, Session, Spot, Teach, Walk};

pub use self::deduction::Deduction;
pub use self::diagram::{Diagram, Reduced};
use self::hint::Tutor;
pub use self::review::Speed;
use crate::game::Minesweeper;
use crate::rules::Move;
use crate::solver::{BestGuess, Odds};

/// What the odds key shows of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub odds: Odds,
    /// The guess that a hint would make, where no cell is safe.
    pub best_guess: Option<BestGuess>,
}

impl Teach for Minesweeper {
    type Diagram = Diagram;
    type Odds = Forecast;

    fn ideas() -> Vec<Idea> {
        ideas::ALL.to_vec()
    }

    fn explain(&self, near: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>> {
        if self.is_over() || cancel.is_raised() {
            return None;
        }
        let grid = self.settings().grid();
        if !self.has_begun() {
            return Some(hint::begin_at(self.start_spot()));
        }
        let near = near.filter(|&spot| grid.contains(spot)).unwrap_or(self.start_spot());
        let hint = Tutor::new(self.position(), near, cancel)?.advise()?;
        (!cancel.is_raised()).then_some(hint)
    }

    fn why(&self, question: &Move, cancel: &Cancel) -> Result<Explanation<Self>, NoProof> {
        why::answer(self, question.spot(), cancel)
    }

    fn odds(&self, cancel: &Cancel) -> Option<Forecast> {
        let position = self.position();
        let odds = position.odds(cancel).ok()?;
        let is_in_play = self.has_begun() && !self.is_over() && !cancel.is_raised();
        let best_guess = if is_in_play { position.best_guess(&odds) } else { None };
        Some(Forecast { odds, best_guess })
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        review::review(walk)
    }

    fn post_mortem(session: &Session<Self>, cancel: &Cancel) -> Option<Explanation<Self>> {
        review::post_mortem(session, cancel)
    }
}
