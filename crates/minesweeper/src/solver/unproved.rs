//! Telling whether anything proves a move, at a small cost on a board of any size.

use arcade_engine::{Cancel, Spot};

use super::logic::{Depth, Fact, Knowledge};
use crate::rules::{Board, Cell, Cover, Layout, Move};

/// How far round a move to look, before the whole board is considered.
pub(crate) const NEARBY: usize = 5;

impl Board {
    /// The covered cells near a spot that are safe at a glance.
    pub(crate) fn safe_nearby(&self, centre: Spot) -> Vec<Cell> {
        let (window, corner) = self.window(centre, NEARBY);
        let mut knowledge = Knowledge::of(&window);
        if knowledge.deduce(Depth::Pairs).is_err() {
            return Vec::new();
        }
        let safe = window.grid().cells().filter(|&cell| knowledge.fact(cell) == Fact::Safe);
        let spots = safe.map(|cell| window.grid().spot(cell));
        let spots = spots.map(|spot| Spot::new(corner.row + spot.row, corner.column + spot.column));
        let cells = spots.map(|spot| self.layout().grid().cell(spot));
        cells.filter(|&cell| self.cover(cell) != Cover::Open).collect()
    }

    /// A layout that fits all that is open, and in which a lucky move hits a mine. None if the move
    /// is proved, or hits one anyway.
    pub(crate) fn layout_against(&self, action: Move) -> Option<Layout> {
        let mut targets = self.targets(action);
        let is_fatal = targets.iter().any(|&cell| self.layout().is_mine(cell));
        if targets.is_empty() || is_fatal || self.is_untouched() {
            return None;
        }
        let safe = self.safe_nearby(action.spot());
        targets.retain(|cell| !safe.contains(cell));
        targets.into_iter().find_map(|cell| self.layout_with_a_mine_at(cell))
    }

    /// A layout that fits, with a mine in a covered cell. The other mines stay where they can.
    fn layout_with_a_mine_at(&self, cell: Cell) -> Option<Layout> {
        let real = self.layout();
        let mut knowledge = Knowledge::of(&self.position());
        knowledge.prove_mine(cell);
        knowledge.settle_coast(|other, _| real.is_mine(other), &Cancel::default())?;
        let mut inland = Vec::from_iter(knowledge.unknown_cells());
        inland.sort_by_key(|&other| !real.is_mine(other));
        inland.truncate(usize::try_from(knowledge.mines_left()).ok()?);
        let settled = real.grid().cells().filter(|&other| knowledge.fact(other) == Fact::Mine);
        Some(Layout::new(real.grid(), settled.chain(inland)))
    }
}
