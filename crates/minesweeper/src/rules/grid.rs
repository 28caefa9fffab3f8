//! A board's shape, and which cells touch.

use arcade_engine::Spot;

/// The longest side of a board: `.mbf` files keep each coordinate in a byte.
pub(crate) const MAX_SIDE: usize = 255;

/// An index into a table of [`Grid::table_len`] entries.
pub(crate) type Cell = usize;

/// Rows down and columns right to each neighbour. Opposite directions add up to 7.
pub(crate) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A board's size.
///
/// Tables have a rim of spare entries round the board. That gives every cell eight neighbours at
/// fixed distances, so no loop has to test for an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    /// The entries from one row to the next. One rim entry ends a row and starts the next.
    fn stride(self) -> usize {
        self.width + 1
    }

    pub(crate) fn table_len(self) -> usize {
        (self.height + 2) * self.stride() + 1
    }

    /// A table with `inside` for the board's cells and `rim` round them.
    pub(crate) fn table<T: Clone>(self, inside: T, rim: T) -> Vec<T> {
        let mut table = vec![rim; self.table_len()];
        for row in self.rows() {
            table[row].fill(inside.clone());
        }
        table
    }

    pub(crate) fn contains(self, spot: Spot) -> bool {
        spot.row < self.height && spot.column < self.width
    }

    /// The cell at a spot that is known to be on the board.
    pub(crate) fn cell(self, spot: Spot) -> Cell {
        (spot.row + 1) * self.stride() + spot.column + 1
    }

    /// The cell at any spot that a caller may name.
    pub(crate) fn find(self, spot: Spot) -> Option<Cell> {
        self.contains(spot).then(|| self.cell(spot))
    }

    pub(crate) fn spot(self, cell: Cell) -> Spot {
        Spot::new(cell / self.stride() - 1, cell % self.stride() - 1)
    }

    /// The spot that is `index` cells along the rows.
    pub(crate) fn nth(self, index: usize) -> Spot {
        Spot::new(index / self.width, index % self.width)
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = std::ops::Range<Cell>> + Clone {
        (0..self.height).map(move |row| {
            let first = self.cell(Spot::new(row, 0));
            first..first + self.width
        })
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rows().flatten()
    }

    /// The index so many rows down and columns right. It may lie outside the table.
    pub(crate) fn shift(self, cell: Cell, (down, right): (isize, isize)) -> Cell {
        cell.wrapping_add_signed(down * self.stride() as isize + right)
    }

    /// A cell's neighbours in the order of [`DIRECTIONS`], those on the rim included.
    pub(crate) fn around(self, cell: Cell) -> [Cell; 8] {
        let up = cell - self.stride();
        let down = cell + self.stride();
        [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1]
    }

    /// The spots on the board that touch this one.
    pub(crate) fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> {
        DIRECTIONS.into_iter().filter_map(move |(down, right)| {
            let row = spot.row.checked_add_signed(down)?;
            let neighbour = Spot::new(row, spot.column.checked_add_signed(right)?);
            self.contains(neighbour).then_some(neighbour)
        })
    }

    /// The square of the distance between two cells.
    pub(crate) fn distance(self, one: Cell, other: Cell) -> usize {
        let one = self.spot(one);
        let other = self.spot(other);
        one.row.abs_diff(other.row).pow(2) + one.column.abs_diff(other.column).pow(2)
    }

    /// Whether two cells are the same or neighbours.
    pub(crate) fn touch(self, one: Cell, other: Cell) -> bool {
        let gap = one.abs_diff(other);
        gap <= 1 || gap.abs_diff(self.stride()) <= 1
    }
}

/// Some of one cell's neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub centre: Cell,
    /// A bit for each of the [`DIRECTIONS`].
    pub bits: u8,
}

impl Patch {
    pub(crate) fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub(crate) fn cells(self, grid: Grid) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            let direction = DIRECTIONS.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(grid.shift(self.centre, *direction))
        })
    }
}
