//! Counting a puzzle's solutions, by whichever search suits its geometry.

use std::sync::Arc;

use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::solver::{backtracking, general};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
    /// The search gave up after some seconds. It never does on a classic 9x9.
    Undecided,
}

impl Solutions {
    /// What to say of [`Solutions::Undecided`].
    pub const TOOK_TOO_LONG: &str = "The search for a solution took too long. Is a clue mistyped?";
}

impl Grid {
    /// The grid's solutions in a geometry. Clashing givens have none.
    pub(crate) fn solve_in(&self, geometry: &Arc<Geometry>) -> Solutions {
        if geometry.is_classic() {
            backtracking::solve_grid(self)
        } else {
            Board::new(geometry, self).solve()
        }
    }
}

impl Board {
    /// The solutions that keep to the candidates.
    pub(crate) fn solve(&self) -> Solutions {
        if self.geometry.is_classic() {
            return backtracking::solve_board(self);
        }
        match general::first_two(self).as_deref() {
            None => Solutions::Undecided,
            Some([]) => Solutions::None,
            Some(&[solution]) => Solutions::One(solution),
            Some(_) => Solutions::Several,
        }
    }

    /// The cells in which two of the solutions differ.
    pub(crate) fn ambiguous_cells(&self) -> Cells {
        match general::first_two(self).as_deref() {
            Some([one, other]) => self.blanks().iter().filter(|&c| one[c] != other[c]).collect(),
            _ => Cells::NONE,
        }
    }
}
