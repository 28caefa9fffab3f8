//! The techniques that a puzzle asks for.

use arcade_engine::{Cancel, Game, Session, listed};

use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::solver::ladder::{NO_CEILING, Rounds};
use crate::solver::technique::Technique;

/// Names the techniques on the ladder's path, easiest first. None for an unsolved puzzle, which it
/// would spoil, or for one that singles solve.
pub(super) fn remark(session: &Session<Sudoku>, cancel: &Cancel) -> Option<String> {
    let game = session.position();
    if !game.is_over() || game.needs_only_singles() {
        return None;
    }
    let mut rounds = Rounds::new(Board::new(game.geometry(), game.givens()), NO_CEILING, cancel);
    let used = Vec::from_iter(rounds.by_ref().map(|round| round[0].technique));
    let names = listed(Technique::all().filter(|technique| used.contains(technique)), "and");
    rounds.is_solved().then(|| format!("On this puzzle's path: {names}."))
}
