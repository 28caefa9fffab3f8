//! One of the layouts that fit, to show that a cell could be the opposite of what it was taken for.

use arcade_engine::Cancel;

use super::knowledge::Knowledge;
use super::odds::Odds;
use crate::rules::Cell;

impl Knowledge {
    /// Settles every cell that touches a number, in a way that fits. Where there is a choice,
    /// `is_mine` makes it from the cell and its risk. None if no layout fits, or none was found.
    pub(crate) fn settle_coast(
        &mut self,
        is_mine: impl Fn(Cell, f64) -> bool,
        cancel: &Cancel,
    ) -> Option<()> {
        while !cancel.is_raised() {
            let odds = Odds::of(self, cancel).ok()?;
            let Some(next) = self.unknown_cells().find(|&cell| self.touches_clue(cell)) else {
                return Some(());
            };
            self.prove(next, is_mine(next, odds.risk(next)?));
        }
        None
    }
}
