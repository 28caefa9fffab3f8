//! The deductions beyond two numbers that a no-guess board may ask for.
//!
//! Boards of the `chains` logic are built against exactly these, so proving more or less here needs
//! a new version of the generator.

use std::collections::BTreeMap;

use super::census::Census;
use super::count::is_certain;
use super::knowledge::Knowledge;
use crate::rules::Cell;

/// The most unknown cells among which a player can add up the last mines.
const ENDGAME_CELLS: usize = 20;

impl Knowledge {
    /// Settles every cell that a chain proves or, failing that, those that a count of the last mines
    /// does. Says whether there were any.
    pub(crate) fn follow_chains(&mut self) -> bool {
        let coast = self.unknown_cells().filter(|&cell| self.touches_clue(cell));
        let mut proved: Vec<(Cell, bool)> = coast
            .flat_map(|cell| [(cell, false), (cell, true)])
            .filter(|&(cell, mine)| self.breaks_a_number(cell, !mine))
            .collect();
        if proved.is_empty()
            && self.unknown_left() <= ENDGAME_CELLS
            && let Ok(census) = Census::take(self)
        {
            let certain = census.risks(self).filter(|&(_, risk)| is_certain(risk));
            proved.extend(certain.map(|(cell, risk)| (cell, risk == 1.0)));
        }
        proved.iter().for_each(|&(cell, mine)| self.prove(cell, mine));
        !proved.is_empty()
    }

    /// Whether a supposition, followed one number at a time, leads to one that cannot be met.
    fn breaks_a_number(&self, cell: Cell, mine: bool) -> bool {
        let mut supposed = BTreeMap::from([(cell, mine)]);
        let mut due: Vec<Cell> = self.clues_round(cell).collect();
        while let Some(clue) = due.pop() {
            let cells = self.unknown_round(clue).cells(self.grid());
            let with = |value| cells.clone().filter(|c| supposed.get(c).copied() == value).count();
            let need = self.need(clue) - with(Some(true)) as isize;
            let room = with(None) as isize;
            if need < 0 || need > room {
                return true;
            }
            if need == 0 || need == room {
                for cell in cells {
                    supposed.entry(cell).or_insert_with(|| {
                        due.extend(self.clues_round(cell));
                        need > 0
                    });
                }
            }
        }
        false
    }
}
