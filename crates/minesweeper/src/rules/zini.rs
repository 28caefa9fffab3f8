//! ZiNi: an estimate of the fewest clicks that clear a board with flags and chords.
//!
//! This is the greedy kind. It chords wherever that saves most clicks, and where no chord pays, it
//! opens a cell that counts towards 3BV. Ties go to the first cell down the columns, from the left.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use arcade_engine::Spot;

use crate::rules::{Cell, Layout};

impl Layout {
    /// The clicks of a player who knows where the mines are, and always takes the best chord.
    pub fn zini(&self) -> usize {
        let mut player = Player::new(self);
        let mut in_order = player.order.clone().into_iter();
        loop {
            if let Some(&(_, rank)) = player.paying.first() {
                player.chord(player.order[rank]);
            } else if let Some(cell) = in_order.find(|&cell| player.work_at(cell).is_some()) {
                player.clicks += 1;
                player.open(cell);
            } else {
                return player.clicks;
            }
            player.reconsider();
        }
    }
}

/// The player who knows the mines.
struct Player<'a> {
    layout: &'a Layout,
    /// The cells in the order that breaks ties, and each one's rank in it. The rim has none.
    order: Vec<Cell>,
    ranks: Vec<Option<usize>>,
    /// The unit of 3BV that opening a cell solves, named by a cell of it.
    units: Vec<Option<Cell>>,
    /// Whether each cell is open or flagged.
    done: Vec<bool>,
    /// What a chord on each cell would save, and those that lose nothing, best first.
    savings: Vec<isize>,
    paying: BTreeSet<(Reverse<isize>, usize)>,
    /// The cells whose savings may have changed.
    stale: Vec<Cell>,
    clicks: usize,
}

impl<'a> Player<'a> {
    fn new(layout: &'a Layout) -> Self {
        let grid = layout.grid();
        let down_columns = Spot::all(grid.height, grid.width).map(|s| Spot::new(s.column, s.row));
        let order: Vec<Cell> = down_columns.map(|spot| grid.cell(spot)).collect();
        let mut ranks = grid.table(None, None);
        let mut units = grid.table(None, None);
        for (rank, &cell) in order.iter().enumerate() {
            ranks[cell] = Some(rank);
            units[cell] = (!layout.is_mine(cell)).then_some(cell);
        }
        for zeros in layout.openings() {
            zeros.iter().flat_map(|&zero| grid.around(zero)).for_each(|cell| units[cell] = None);
            zeros.iter().for_each(|&zero| units[zero] = Some(zeros[0]));
        }
        let done = grid.table(false, true);
        let savings = grid.table(-1, -1);
        let stale = order.clone();
        let paying = BTreeSet::new();
        let mut player =
            Self { layout, order, ranks, units, done, savings, paying, stale, clicks: 0 };
        player.reconsider();
        player
    }

    fn work_at(&self, cell: Cell) -> Option<Cell> {
        self.units[cell].filter(|_| !self.done[cell])
    }

    /// The 3BV that a chord here solves, less the clicks that it takes.
    fn saving(&self, cell: Cell) -> isize {
        let around = self.layout.grid().around(cell);
        let solved = around.into_iter().chain([cell]).filter_map(|cell| self.work_at(cell));
        let solved = BTreeSet::from_iter(solved).len();
        let flags = around.iter().filter(|&&c| self.layout.is_mine(c) && !self.done[c]).count();
        solved as isize - (usize::from(!self.done[cell]) + flags + 1) as isize
    }

    fn reconsider(&mut self) {
        while let Some(cell) = self.stale.pop() {
            let Some(rank) = self.ranks[cell].filter(|_| !self.layout.is_mine(cell)) else {
                continue;
            };
            self.paying.remove(&(Reverse(self.savings[cell]), rank));
            self.savings[cell] = self.saving(cell);
            if self.savings[cell] >= 0 {
                self.paying.insert((Reverse(self.savings[cell]), rank));
            }
        }
    }

    fn chord(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.done[cell]) + 1;
        self.open(cell);
        for neighbour in self.layout.grid().around(cell) {
            if !self.layout.is_mine(neighbour) {
                self.open(neighbour);
            } else if self.finish(neighbour) {
                self.clicks += 1;
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        let mut cells = vec![cell];
        while let Some(cell) = cells.pop() {
            if self.finish(cell) && self.layout.is_zero(cell) {
                cells.extend(self.layout.grid().around(cell));
            }
        }
    }

    /// Marks a cell as done, and says whether it was still to do.
    fn finish(&mut self, cell: Cell) -> bool {
        if std::mem::replace(&mut self.done[cell], true) {
            return false;
        }
        self.stale.push(cell);
        self.stale.extend(self.layout.grid().around(cell));
        true
    }
}
