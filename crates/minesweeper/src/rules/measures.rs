//! How much work a board is.

use crate::rules::{Cell, Grid, Layout};

/// How much work a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measures {
    /// The fewest clicks that clear the board without flags: one for each opening, and one for each
    /// number that touches no zero.
    pub bv3: usize,
    /// The connected groups of zeros.
    pub openings: usize,
    /// The connected groups of numbers that touch no zero.
    pub islands: usize,
}

impl Layout {
    /// The board's 3BV, openings and islands.
    pub fn measures(&self) -> Measures {
        let grid = self.grid();
        let openings = self.openings();
        let mut lone = vec![false; grid.table_len()];
        grid.cells().for_each(|cell| lone[cell] = !self.is_mine(cell));
        for &zero in openings.iter().flatten() {
            lone[zero] = false;
            grid.around(zero).into_iter().for_each(|cell| lone[cell] = false);
        }
        let islands = connected(grid, lone);
        Measures {
            bv3: openings.len() + islands.iter().map(Vec::len).sum::<usize>(),
            openings: openings.len(),
            islands: islands.len(),
        }
    }

    /// The zeros of each opening.
    pub(crate) fn openings(&self) -> Vec<Vec<Cell>> {
        let mut zeros = vec![false; self.grid().table_len()];
        self.grid().cells().for_each(|cell| zeros[cell] = self.is_zero(cell));
        connected(self.grid(), zeros)
    }
}

/// Splits the chosen cells into groups that touch, diagonals included.
fn connected(grid: Grid, mut chosen: Vec<bool>) -> Vec<Vec<Cell>> {
    let mut groups = Vec::new();
    for first in grid.cells() {
        if !std::mem::take(&mut chosen[first]) {
            continue;
        }
        let mut group = vec![first];
        let mut visited = 0;
        while let Some(&cell) = group.get(visited) {
            let neighbours = grid.around(cell).into_iter();
            group.extend(neighbours.filter(|&next| std::mem::take(&mut chosen[next])));
            visited += 1;
        }
        groups.push(group);
    }
    groups
}
