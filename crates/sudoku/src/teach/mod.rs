//! What makes a better player: hints, the review and the course.

mod course;
pub(crate) mod diagram;
mod hint;
mod ideas;
mod last_resort;
mod next_digit;
mod proof;
mod reach;
mod review;
mod route;
mod search;
mod why;

use arcade_engine::{Cancel, Explanation, Idea, NoProof, Report, Spot, Teach, Walk};

use self::diagram::Diagram;
use crate::game::Sudoku;
use crate::rules::moves::Move;

impl Teach for Sudoku {
    type Diagram = Diagram;
    type Odds = ();

    fn ideas() -> Vec<Idea> {
        ideas::all()
    }

    fn explain(&self, near: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>> {
        hint::advise(self, near, cancel)
    }

    fn why(&self, question: &Move, cancel: &Cancel) -> Result<Explanation<Self>, NoProof> {
        why::answer(self, question, cancel)
    }

    fn check_move(&self, action: &Move) -> Option<String> {
        let cell = (action.cells() & self.wrong_digits()).first()?;
        Some(format!("The digit in {cell} is not the solution's."))
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        review::report(walk)
    }

    fn alternatives(&self, cancel: &Cancel) -> Vec<Explanation<Self>> {
        hint::alternatives(self, cancel)
    }

    fn carry_over(&self, hint: &Explanation<Self>, after: &Self) -> Option<Explanation<Self>> {
        hint::carry_over(self, hint, after)
    }
}
