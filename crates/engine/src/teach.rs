//! The [`Teach`] trait: what a game adds to its rules in order to make its player a better one.

use std::fmt::Debug;

use crate::{Cancel, Explanation, Game, Idea, NoProof, Report, Session, Spot, Walk};

/// Hints, odds, the reason for a loss, and the review.
///
/// Every method is pure, as in [`Game`]. Those that take a [`Cancel`] or a [`Walk`] may take a
/// moment, and are never called on a thread that a player waits for.
pub trait Teach: Game {
    /// What one step of an explanation draws on the board.
    type Diagram: Clone + Debug + Send + Sync;
    /// What the odds key shows of a position: `()` in a game without odds.
    type Odds: Send + 'static;

    /// Every idea that an explanation can have, easiest first.
    fn ideas() -> Vec<Idea>;

    /// The next thing to do, with its move. `near` is where the player is looking, and breaks ties.
    /// Of several steps the first only says where to look, and the idea is named from the second
    /// on. There is none once the game is over or `cancel` is raised.
    fn explain(&self, near: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>>;

    /// Answers a player's own question, which is put as a move: why it is right, or why it is not.
    /// The first step gives the answer, and the proof is the shortest that is found.
    fn why(&self, _question: &Self::Move, _cancel: &Cancel) -> Result<Explanation<Self>, NoProof> {
        Err(NoProof::new("This game cannot say why."))
    }

    /// Every hint that could be given here, easiest first, for a player who wants another.
    fn alternatives(&self, _cancel: &Cancel) -> Vec<Explanation<Self>> {
        Vec::new()
    }

    /// What is left of this position's hint after a move, such as one that does part of it by hand.
    /// It has as many steps as the hint.
    fn carry_over(&self, _hint: &Explanation<Self>, _after: &Self) -> Option<Explanation<Self>> {
        None
    }

    /// The odds of this position, in a game that has them.
    fn odds(&self, _cancel: &Cancel) -> Option<Self::Odds> {
        None
    }

    /// What a check against the solution finds wrong with the move that led here.
    fn check_move(&self, _action: &Self::Move) -> Option<String> {
        None
    }

    /// Goes over a whole game by way of [`Walk::assess`]. None if the walk was cancelled.
    fn review(walk: &Walk<Self>) -> Option<Report<Self>>;

    /// Why a game that has just ended went as it did. It is drawn on the last position.
    fn post_mortem(_session: &Session<Self>, _cancel: &Cancel) -> Option<Explanation<Self>> {
        None
    }
}
