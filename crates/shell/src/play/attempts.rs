//! How a player has fared at one position that they practise again and again.

use arcade_engine::{Game, Outcome, Session};

#[derive(Clone, Copy, Default)]
pub struct Attempts {
    made: usize,
    tried: usize,
}

impl Attempts {
    /// Counts one more attempt. One that is dropped part of the way has failed, and undo saves none.
    pub(super) fn and<G: Game>(self, attempt: &Session<G>) -> Self {
        let is_made = attempt.finish().is_some_and(|finish| finish.outcome == Outcome::Won);
        let is_tried = attempt.redo_limit() > 0 || attempt.finish().is_some();
        Self { made: self.made + usize::from(is_made), tried: self.tried + usize::from(is_tried) }
    }

    pub(super) fn in_words(self) -> String {
        let Self { made, tried } = self;
        format!("Made {made} of {tried} from this board ({}%).", 100 * made / tried.max(1))
    }
}
