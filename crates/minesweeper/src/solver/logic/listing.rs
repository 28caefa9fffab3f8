//! The layouts themselves, one by one, for when a census has found that there are few.

use super::census::Census;
use super::knowledge::Knowledge;
use crate::rules::Cell;

/// The most cells in a listing: a layout has a bit for each.
pub(crate) const MAX_LISTED_CELLS: usize = 64;
/// The branches that may be tried for each layout allowed, since some lead nowhere.
const BRANCHES_PER_LAYOUT: usize = 100;

/// Every way to lay the mines in some cells.
pub(crate) struct Listing {
    pub cells: Vec<Cell>,
    pub layouts: Vec<u64>,
}

impl Census {
    /// The whole board's layouts, if there are at most `max_layouts`.
    pub(crate) fn list(&self, knowledge: &Knowledge, max_layouts: usize) -> Option<Listing> {
        if knowledge.unknown_left() > MAX_LISTED_CELLS || !self.has_at_most(max_layouts) {
            return None;
        }
        let cells = self.risks(knowledge).map(|(cell, _)| cell).collect();
        Listing::of(knowledge, cells, knowledge.mines_left() as u32, max_layouts)
    }

    /// The regions that are a game of their own: their cells touch no other unknown cell, and they
    /// hold the same number of mines in every layout.
    pub(crate) fn pockets(
        &self,
        knowledge: &Knowledge,
        max_layouts: usize,
    ) -> impl Iterator<Item = Listing> {
        let grid = knowledge.grid();
        self.fixed_regions().filter_map(move |(groups, mines)| {
            let cells: Vec<Cell> = groups.iter().flat_map(|(group, _)| group.cells(grid)).collect();
            let mut round =
                cells.iter().flat_map(|&cell| knowledge.unknown_round(cell).cells(grid));
            let closed = cells.len() <= MAX_LISTED_CELLS && round.all(|cell| cells.contains(&cell));
            closed.then(|| Listing::of(knowledge, cells, mines as u32, max_layouts)).flatten()
        })
    }
}

/// Some cells, as bits, and exactly how many mines they hold.
#[derive(Clone, Copy)]
struct Quota {
    cells: u64,
    mines: u32,
}

impl Quota {
    fn can_be_met(self, decided: u64, layout: u64) -> bool {
        let laid = (layout & self.cells).count_ones();
        laid <= self.mines && self.mines <= laid + (self.cells & !decided).count_ones()
    }
}

impl Listing {
    /// Lists the layouts of `cells`, which must hold every unknown cell of each clue that they touch.
    /// They are best in the order of a sweep, which finishes one clue before it starts many more.
    fn of(knowledge: &Knowledge, cells: Vec<Cell>, mines: u32, max_layouts: usize) -> Option<Self> {
        let grid = knowledge.grid();
        let bits_round = |clue| {
            let round = cells.iter().enumerate().filter(|&(_, &cell)| grid.touch(cell, clue));
            round.map(|(index, _)| 1 << index).sum()
        };
        let total = Quota { cells: (0..cells.len()).map(|index| 1 << index).sum(), mines };
        let quotas_of = |&cell: &Cell| {
            let quota =
                |clue| Quota { cells: bits_round(clue), mines: knowledge.need(clue) as u32 };
            knowledge.clues_round(cell).map(quota).chain([total]).collect()
        };
        let quotas: Vec<Vec<Quota>> = cells.iter().map(quotas_of).collect();

        let mut layouts = Vec::new();
        let mut branches = vec![(0, 0u64)];
        for _ in 0..max_layouts * BRANCHES_PER_LAYOUT {
            let Some((next, layout)) = branches.pop() else { return Some(Self { cells, layouts }) };
            // Cells that touch no clue come last, and have only the total to meet.
            if next == cells.len() || layout.count_ones() == mines && quotas[next].len() == 1 {
                layouts.push(layout);
            } else {
                let decided = u64::MAX >> (MAX_LISTED_CELLS - 1 - next);
                let fits =
                    |&layout: &u64| quotas[next].iter().all(|q| q.can_be_met(decided, layout));
                let fitting = [layout, layout | 1 << next].into_iter().filter(fits);
                branches.extend(fitting.map(|layout| (next + 1, layout)));
            }
            if layouts.len() > max_layouts {
                break;
            }
        }
        None
    }
}
