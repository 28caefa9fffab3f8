//! What the game tells a player who wants to get better.

mod comment;
mod course;
mod diagram;
mod hint;
mod ideas;
pub(crate) mod reasons;
mod review;
mod verdicts;
mod why;

use arcade_engine::{Cancel, Explanation, Game, Idea, NoProof, Report, Spot, Teach, Walk};

use crate::{Direction, Twenty48};
pub use diagram::{Diagram, Preview};
pub use reasons::words::chance as chance_in_words;
pub use verdicts::{Verdict, Verdicts};

impl Teach for Twenty48 {
    type Diagram = Diagram;
    type Odds = Verdicts;

    fn ideas() -> Vec<Idea> {
        ideas::ALL.to_vec()
    }

    fn explain(&self, _: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>> {
        if cancel.is_raised() || self.is_over() {
            return None;
        }
        Verdicts::for_game(self).hint()
    }

    fn why(&self, slide: &Direction, _: &Cancel) -> Result<Explanation<Self>, NoProof> {
        let answer = Verdicts::for_game(self).why_not(*slide);
        answer.ok_or_else(|| NoProof::new(format!("Nothing slides {slide}.")))
    }

    fn odds(&self, _: &Cancel) -> Option<Verdicts> {
        Some(Verdicts::for_game(self))
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        review::review(walk)
    }
}
