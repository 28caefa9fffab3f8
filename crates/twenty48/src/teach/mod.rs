//! What the game tells a player who wants to get better.

mod course;
mod diagram;
mod hint;
mod ideas;
pub(crate) mod reasons;
mod review;

use arcade_engine::{Cancel, Explanation, Game, Idea, Report, Spot, Teach, Walk};

use crate::{Advice, Effort, Twenty48, advise};
pub use diagram::{Diagram, Preview};
pub use hint::explain;

impl Teach for Twenty48 {
    type Diagram = Diagram;
    type Odds = Advice;

    fn ideas() -> Vec<Idea> {
        ideas::ALL.to_vec()
    }

    fn explain(&self, _: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>> {
        if cancel.is_raised() || self.is_over() {
            return None;
        }
        let four_chance = self.settings.four_chance();
        explain(&self.board, four_chance, &advise(&self.board, four_chance, Effort::Normal))
    }

    fn odds(&self, _: &Cancel) -> Option<Advice> {
        Some(advise(&self.board, self.settings.four_chance(), Effort::Normal))
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        review::review(walk)
    }
}
