//! The best cell to open when none is safe.
//!
//! The safest cell is often not it. Where few layouts are left, `endgame` finds the play that wins
//! most of them. Elsewhere `lookahead` weighs each cell's risk against its `outlook`, after
//! `toss` has said how much of that risk has to be run some time anyway.

mod endgame;
mod lookahead;
mod outlook;
mod toss;

use arcade_engine::Spot;

use crate::rules::{Cell, Position};
use crate::solver::logic::{Census, Knowledge, Odds};

impl Position {
    /// A safe cell if there is one, and otherwise the guess most likely to lead to a win. None when
    /// only mines are left. `odds` must be this position's.
    pub fn best(&self, odds: &Odds) -> Option<Spot> {
        if odds.grid() != self.grid() {
            return None;
        }
        let cell = odds.safe_cells().next().or_else(|| best_guess(&odds.applied_to(self), odds));
        cell.map(|cell| self.grid().spot(cell))
    }
}

/// For a position with no safe cell, whose certain mines are all in `knowledge`.
pub(crate) fn best_guess(knowledge: &Knowledge, odds: &Odds) -> Option<Cell> {
    let reasoned = census(knowledge, odds).and_then(|census| {
        endgame::best(knowledge, &census).or_else(|| lookahead::best(knowledge, &census, odds))
    });
    reasoned.or_else(|| safest(odds))
}

/// Whether a cell is an even chance that nothing can settle, whatever else is opened first.
pub(crate) fn is_coin_toss(position: &Position, odds: &Odds, cell: Cell) -> bool {
    odds.risk(cell).is_some_and(|risk| (risk - 0.5).abs() < 1e-9) && {
        let knowledge = odds.applied_to(position);
        let worth = census(&knowledge, odds).map(|all| toss::worth(&knowledge, &all, odds, cell));
        worth >= Some(toss::SURE)
    }
}

fn census(knowledge: &Knowledge, odds: &Odds) -> Option<Census> {
    odds.is_exact().then(|| Census::take(knowledge).ok()).flatten()
}

fn safest(odds: &Odds) -> Option<Cell> {
    let cells = odds.covered().filter(|&(_, risk)| risk < 1.0);
    cells.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(cell, _)| cell)
}
