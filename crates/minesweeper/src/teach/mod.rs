//! Minesweeper as a teacher: hints before a move, and what a review says after it.

mod course;
mod deduction;
mod diagram;
mod hint;
mod ideas;
mod proof;
mod review;
mod wording;

use arcade_engine::{Cancel, Explanation, Game, Idea, Outcome, Report, Session, Spot, Teach, Walk};

pub use self::deduction::Deduction;
pub use self::diagram::{Diagram, Reduced};
use self::hint::Tutor;
use self::review::Judge;
pub use self::review::Speed;
use crate::game::Minesweeper;
use crate::rules::Move;
use crate::solver::logic::Odds;

impl Teach for Minesweeper {
    type Diagram = Diagram;
    type Odds = Odds;

    fn ideas() -> Vec<Idea> {
        ideas::ALL.to_vec()
    }

    fn explain(&self, near: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>> {
        if self.is_over() {
            return None;
        }
        let grid = self.settings().grid();
        let hint = if self.board().is_none_or(|board| board.is_untouched()) {
            hint::begin_at(self.start_spot())
        } else {
            let near = near.filter(|&spot| grid.contains(spot)).unwrap_or(self.start_spot());
            Tutor::new(self.position(), near, cancel)?.advise()?
        };
        (!cancel.is_raised()).then_some(hint)
    }

    fn odds(&self, cancel: &Cancel) -> Option<Odds> {
        self.position().odds(cancel).ok()
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        review::review(walk)
    }

    fn post_mortem(session: &Session<Self>, cancel: &Cancel) -> Option<Explanation<Self>> {
        let last = session.move_count().checked_sub(1)?;
        let (fatal, _) = session.move_at(last)?;
        let before = session.position_at(last);
        let after = session.position();
        if after.outcome() != Some(Outcome::Lost) {
            return None;
        }
        let why = before.why_fatal(*fatal, cancel).filter(|_| !cancel.is_raised())?;
        let spots = Spot::all(after.settings().width(), after.settings().height());
        let opened: Vec<Spot> = spots.filter(|&s| after.is_open(s) && !before.is_open(s)).collect();
        let steps = why.steps().iter().cloned().map(|mut step| {
            step.diagram.covered.clone_from(&opened);
            step
        });
        let told = hint::advice(why.idea(), steps)?;
        Some(why.action().copied().into_iter().fold(told, Explanation::advising))
    }
}

impl Minesweeper {
    fn why_fatal(&self, fatal: Move, cancel: &Cancel) -> Option<Explanation<Self>> {
        Some(Judge::new(self, cancel).find(self, fatal, None)?.explanation)
    }
}
