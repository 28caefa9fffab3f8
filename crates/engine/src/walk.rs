//! The one walk through a game's moves, on which every review is built.

use crate::report::UndoneMove;
use crate::{Assessment, Cancel, Game, Outcome, Report, Session, Teach};

/// A game that is being reviewed. [`Walk::assess`] is the only way to a [`Report`], so no review
/// can pass over the moves that were undone.
pub struct Walk<'a, G: Teach> {
    pub session: &'a Session<G>,
    pub cancel: &'a Cancel,
    progress: &'a dyn Fn(usize),
}

/// One move, as a review meets it.
pub struct Turn<'a, G: Game> {
    /// The number of moves before this one. For an undone move, only those that still stand.
    pub index: usize,
    pub before: &'a G,
    pub action: &'a G::Move,
    pub after: &'a G,
    /// Whether the player took the move back.
    pub is_undone: bool,
}

impl<G: Teach> Session<G> {
    /// Reviews this game, and tells `progress` how many moves are done. None if cancelled.
    pub fn review(&self, cancel: &Cancel, progress: &dyn Fn(usize)) -> Option<Report<G>> {
        let report = G::review(&Walk { session: self, cancel, progress })?;
        (!cancel.is_raised()).then_some(report)
    }
}

impl<G: Teach> Walk<'_, G> {
    /// Gives `assess` each move that stands, in order, and then each move that was undone. Of the
    /// undone ones the report keeps the mistakes and those that lost. None if cancelled.
    pub fn assess(&self, mut assess: impl FnMut(&Turn<G>) -> Assessment<G>) -> Option<Report<G>> {
        let standing = self.assess_standing(&mut assess)?;
        let undone = self.assess_undone(&mut assess)?;
        Some(Report::new(standing, undone))
    }

    fn assess_standing(
        &self,
        assess: &mut impl FnMut(&Turn<G>) -> Assessment<G>,
    ) -> Option<Vec<Assessment<G>>> {
        let mut positions = Positions::at(self.session.position_at(0));
        let mut assessments = Vec::with_capacity(self.session.move_count());
        for (index, action) in self.session.moves().enumerate() {
            if self.cancel.is_raised() {
                return None;
            }
            assessments.push(positions.step(action, |before, after| {
                assess(&Turn { index, before, action, after, is_undone: false })
            })?);
            (self.progress)(index + 1);
        }
        Some(assessments)
    }

    fn assess_undone(
        &self,
        assess: &mut impl FnMut(&Turn<G>) -> Assessment<G>,
    ) -> Option<Vec<UndoneMove<G>>> {
        let mut runs = Vec::new();
        for run in self.session.undone_runs() {
            let index = run.index;
            let mut positions = Positions::at(run.start);
            let mut kept = Vec::new();
            for action in &run.moves {
                if self.cancel.is_raised() {
                    return None;
                }
                positions.step(action, |before, after| {
                    let assessment =
                        assess(&Turn { index, before, action, after, is_undone: true });
                    let has_lost = after.outcome() == Some(Outcome::Lost);
                    if assessment.mark().is_some_and(|mark| mark.mistake || has_lost) {
                        let before = before.clone();
                        kept.push(UndoneMove { index, before, action: action.clone(), assessment });
                    }
                })?;
            }
            runs.push(kept);
        }
        // The runs come latest first.
        Some(runs.into_iter().rev().flatten().collect())
    }
}

/// The positions on both sides of a move. Playing it twice costs less than copying a large board.
struct Positions<G> {
    before: G,
    after: G,
}

impl<G: Game> Positions<G> {
    fn at(position: G) -> Self {
        Self { before: position.clone(), after: position }
    }

    fn step<T>(&mut self, action: &G::Move, look: impl FnOnce(&G, &G) -> T) -> Option<T> {
        self.after.play(action).ok()?;
        let seen = look(&self.before, &self.after);
        self.before.play(action).ok()?;
        Some(seen)
    }
}
