//! The deductions that a player makes at a glance: one number, two that overlap, and the last
//! mines.
//!
//! No-guess boards are built against exactly these rules. Their order is free to change, but a rule
//! that proves more or less needs a new version of the generator.

use super::knowledge::Knowledge;
use crate::rules::{Cell, DIRECTIONS, Patch};

/// One deduction. The patches are centred on the clues that prove them, which for a single number
/// are the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inference {
    pub mines: Patch,
    pub safe: Patch,
}

/// How far to reason. The last mines are counted at either depth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    Singles,
    Pairs,
}

/// A clue that cannot be met.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash(pub Cell);

/// Where a second clue may stand, and the neighbours that the two then share, seen from each.
#[derive(Clone, Copy)]
struct Overlap {
    offset: (isize, isize),
    ours: u8,
    theirs: u8,
}

const OVERLAPS: [Overlap; 24] = {
    let mut overlaps = [Overlap { offset: (0, 0), ours: 0, theirs: 0 }; 24];
    let mut index = 0;
    while index < 24 {
        // The cells of a 5x5 square, skipping its centre.
        let offset = (index + index / 12) as isize;
        let down = offset / 5 - 2;
        let right = offset % 5 - 2;
        let ours = touching(down, right);
        let theirs = touching(-down, -right);
        overlaps[index] = Overlap { offset: (down, right), ours, theirs };
        index += 1;
    }
    overlaps
};

/// The directions from a cell that lead next to the cell at this offset from it.
const fn touching(down: isize, right: isize) -> u8 {
    let mut bits = 0;
    let mut direction = 0;
    while direction < 8 {
        let (row, column) = DIRECTIONS[direction];
        if (row - down).abs() <= 1 && (column - right).abs() <= 1 {
            bits |= 1 << direction;
        }
        direction += 1;
    }
    bits
}

impl Knowledge {
    /// A number that has all of its mines, or only just room for them.
    pub(crate) fn single(&self, clue: Cell) -> Option<Inference> {
        let all = self.unknown_round(clue);
        let none = Patch { bits: 0, ..all };
        match self.need(clue) {
            0 => Some(Inference { mines: none, safe: all }),
            need if need == all.len() as isize => Some(Inference { mines: all, safe: none }),
            _ => None,
        }
    }

    /// Two numbers that share cells, where one needs as many more mines than the other as it has
    /// cells of its own. Those are mines, and the other's own cells are safe.
    pub(crate) fn pairs(&self, clue: Cell) -> impl Iterator<Item = Inference> {
        let ours = self.unknown_round(clue);
        OVERLAPS.iter().filter_map(move |overlap| {
            let other = self.grid().shift(clue, overlap.offset);
            if ours.bits & overlap.ours == 0 || !self.is_live_clue(other) {
                return None;
            }
            let theirs = self.unknown_round(other);
            let our_own = Patch { bits: ours.bits & !overlap.ours, ..ours };
            let their_own = Patch { bits: theirs.bits & !overlap.theirs, ..theirs };
            let excess = self.need(clue) - self.need(other);
            if our_own.bits | their_own.bits == 0 {
                None
            } else if excess == our_own.len() as isize {
                Some(Inference { mines: our_own, safe: their_own })
            } else if -excess == their_own.len() as isize {
                Some(Inference { mines: their_own, safe: our_own })
            } else {
                None
            }
        })
    }

    /// Proves all that the rules can without opening a cell.
    pub(crate) fn deduce(&mut self, depth: Depth) -> Result<(), Clash> {
        while self.advance(depth)? {}
        Ok(())
    }

    /// Opens every cell that the rules prove safe, until they prove no more. `number` says what a
    /// safe cell shows.
    pub(crate) fn explore(&mut self, depth: Depth, number: impl Fn(Cell) -> u8) {
        loop {
            while let Some(cell) = self.take_safe() {
                self.reveal(cell, number(cell));
            }
            // The numbers of a real layout never clash.
            if !self.advance(depth).unwrap_or(false) {
                return;
            }
        }
    }

    /// Makes the cheapest deduction there is, and says whether there was one.
    fn advance(&mut self, depth: Depth) -> Result<bool, Clash> {
        while let Some(clue) = self.take_ripe() {
            let unknown = self.unknown_round(clue).len();
            if !(0..=unknown as isize).contains(&self.need(clue)) {
                return Err(Clash(clue));
            }
            if let Some(inference) = self.single(clue).filter(|_| unknown > 0) {
                self.apply(inference);
                return Ok(true);
            }
        }
        while depth == Depth::Pairs
            && let Some(clue) = self.take_changed()
        {
            let inference = self.is_live_clue(clue).then(|| self.pairs(clue).next()).flatten();
            if let Some(inference) = inference {
                self.apply(inference);
                // It may pair with another neighbour too.
                self.notice(clue);
                return Ok(true);
            }
        }
        Ok(self.count_last_mines())
    }

    pub(crate) fn apply(&mut self, inference: Inference) {
        inference.mines.cells(self.grid()).for_each(|cell| self.prove_mine(cell));
        inference.safe.cells(self.grid()).for_each(|cell| self.prove_safe(cell));
    }

    fn count_last_mines(&mut self) -> bool {
        let mines = self.mines_left();
        let unknown = self.unknown_left();
        let settled = unknown > 0 && (mines == 0 || mines == unknown as isize);
        if settled {
            let cells: Vec<Cell> = self.unknown_cells().collect();
            cells.into_iter().for_each(|cell| self.prove(cell, mines > 0));
        }
        settled
    }
}
