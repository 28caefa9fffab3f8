//! Where the mines are.

use crate::rules::{Cell, Grid};

/// Where the mines are. As text it is rows of `*` for a mine and `.` for none.
///
/// ```
/// use arcade_minesweeper::Layout;
///
/// let layout: Layout = "*..\n...".parse()?;
/// assert_eq!(layout.to_mbf(), [3, 2, 0, 1, 0, 0]);
/// # Ok::<(), arcade_engine::BadText>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    mined: Vec<bool>,
    /// How many mines each cell touches.
    numbers: Vec<u8>,
}

impl Layout {
    pub(crate) fn new(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Self {
        let len = grid.table_len();
        let mut layout = Self { grid, mined: vec![false; len], numbers: vec![0; len] };
        for cell in mines {
            layout.toggle(cell);
        }
        layout
    }

    /// A layout from whether each cell, along the rows, is a mine.
    pub(crate) fn from_cells(grid: Grid, mined: impl IntoIterator<Item = bool>) -> Self {
        Self::new(grid, grid.cells().zip(mined).filter_map(|(cell, mine)| mine.then_some(cell)))
    }

    /// Lays a mine or lifts one, and returns what that adds to the numbers round it.
    pub(crate) fn toggle(&mut self, cell: Cell) -> i8 {
        self.mined[cell] ^= true;
        let change = if self.mined[cell] { 1 } else { -1 };
        for neighbour in self.grid.around(cell) {
            self.numbers[neighbour] = self.numbers[neighbour].wrapping_add_signed(change);
        }
        change
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    pub(crate) fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Whether a cell is safe and touches no mine, so that opening it opens its neighbours.
    pub(crate) fn is_zero(&self, cell: Cell) -> bool {
        !self.mined[cell] && self.numbers[cell] == 0
    }

    pub(crate) fn mines(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.mined[cell])
    }
}
