//! Telling, at a small cost on a board of any size, which moves need a closer look.

use arcade_engine::Step;

use super::marks::{self, Finding};
use crate::rules::{Board, Cell, Move};
use crate::teach::diagram::Diagram;
use crate::teach::ideas;

/// A move that was wrong, or that the numbers near it do not prove right.
pub(super) struct Suspect<'a> {
    /// The board as it stood before the move.
    pub board: &'a Board,
    pub action: Move,
    /// The cells that the move opened.
    pub targets: Vec<Cell>,
    /// The covered cells near the move that are safe at a glance.
    safe_nearby: Vec<Cell>,
}

impl<'a> Suspect<'a> {
    /// The move as a suspect. None for most moves.
    pub(super) fn of(board: &'a Board, action: Move) -> Option<Self> {
        let cell = board.layout().grid().find(action.spot())?;
        let mut suspect =
            Self { board, action, targets: board.targets(action), safe_nearby: vec![] };
        if let Move::Flag(_) = action {
            return (!board.layout().is_mine(cell)).then_some(suspect);
        }
        if suspect.targets.is_empty() || board.is_untouched() {
            return None;
        }
        suspect.safe_nearby = board.safe_nearby(action.spot());
        let proved = suspect.targets.iter().all(|target| suspect.safe_nearby.contains(target));
        (!proved).then_some(suspect)
    }

    pub(super) fn is_fatal(&self) -> bool {
        self.targets.iter().any(|&target| self.board.layout().is_mine(target))
    }

    /// What can be said of the move from the cells near it alone.
    pub(super) fn glance(&self) -> Finding {
        let grid = self.board.layout().grid();
        let spot = self.action.spot();
        if let Move::Flag(_) = self.action {
            let diagram = Diagram { safe: vec![spot], ..Diagram::default() };
            let verdict = Step::new(format!("There is no mine at {spot}."), diagram);
            return Finding::new(marks::WRONG_FLAG, ideas::WRONG_FLAG, verdict);
        }
        let mut text = format!("No pattern near {spot} showed that the move was safe");
        let mut diagram = Diagram { guess: Some(spot), ..Diagram::default() };
        let mut mark = marks::UNWEIGHED;
        let others = self.safe_nearby.iter().filter(|cell| !self.targets.contains(cell));
        if let Some(&safe) = others.min_by_key(|&&cell| grid.distance(cell, grid.cell(spot))) {
            text += &format!(", but one showed that {} was", grid.spot(safe));
            diagram.safe.push(grid.spot(safe));
            mark = marks::NEEDLESS;
        }
        text += if self.is_fatal() { ". It hit a mine." } else { "." };
        Finding::new(mark, ideas::BEST_GUESS, Step::new(text, diagram))
    }
}
