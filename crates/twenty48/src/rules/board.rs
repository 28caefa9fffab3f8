//! Tiles on a board of any size, and how they slide.

use std::ops::RangeInclusive;

use arcade_engine::Spot;

use crate::Direction;

/// The most cells along one side of a board.
const MAX_SIDE: usize = 8;
/// The lengths that a side of a board can have.
pub(crate) const SIDES: RangeInclusive<usize> = 3..=MAX_SIDE;

/// The number of ways to turn and mirror a board.
pub const VIEWS: usize = 8;

/// A tile as its power of two: 1 is a 2 and 11 is a 2048. An empty cell is 0.
pub(crate) type Rank = u8;

/// The largest tile that can be typed. A whole board of them merges, and scores, within a `u64`.
pub(crate) const TOP_RANK: Rank = 50;

/// The rank of a number that is a tile.
pub(crate) fn rank_of(tile: u64) -> Option<Rank> {
    (tile >= 2 && tile.is_power_of_two()).then(|| tile.ilog2() as Rank)
}

fn number_of(rank: Rank) -> Option<u64> {
    (rank > 0).then(|| 1 << rank)
}

/// A grid of tiles, from 3x3 to 8x8.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
    /// The cells, along the rows. Those past the last row stay empty.
    cells: [Rank; MAX_SIDE * MAX_SIDE],
}

/// Where a slide takes one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub from: Spot,
    pub to: Spot,
    /// The tile as it was before the slide.
    pub tile: u64,
    /// Whether the tile merges, which is true of both tiles of a pair.
    pub merges: bool,
}

impl Board {
    /// A board with no tiles. Both sides must be within [`SIDES`].
    pub(crate) fn empty(width: usize, height: usize) -> Self {
        Self { width: width as u8, height: height as u8, cells: [0; _] }
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The number on a tile. None for an empty cell, or one off the board.
    pub fn tile(&self, spot: Spot) -> Option<u64> {
        let is_on_board = spot.row < self.height() && spot.column < self.width();
        number_of(is_on_board.then(|| self.cells[spot.row * self.width() + spot.column])?)
    }

    /// The number on the largest tile, or 0 on an empty board.
    pub fn largest(&self) -> u64 {
        number_of(self.cells.into_iter().fold(0, Rank::max)).unwrap_or(0)
    }

    /// The largest tile, if it is 512 or more and larger than any that `before` has.
    pub(crate) fn milestone_since(&self, before: &Self) -> Option<u64> {
        Some(self.largest()).filter(|&tile| tile >= 512 && tile > before.largest())
    }

    /// The board before its new tile and the points won, or None if nothing moves.
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        let mut after = Self { cells: [0; _], ..*self };
        let mut points = 0;
        self.trace(direction, |from, to| {
            let merges = after.cells[to] > 0;
            after.cells[to] = self.cells[from] + Rank::from(merges);
            if merges {
                points += 1 << after.cells[to];
            }
        });
        (after != *self).then_some((after, points))
    }

    /// What a slide does to every tile, those that stay included.
    pub fn travels(&self, direction: Direction) -> Vec<Travel> {
        let mut travels: Vec<Travel> = Vec::new();
        self.trace(direction, |from, to| {
            let tile = 1 << self.cells[from];
            let from = self.spot(from);
            let to = self.spot(to);
            let partner = travels.last_mut().filter(|ahead| ahead.to == to);
            let merges = partner.is_some();
            if let Some(partner) = partner {
                partner.merges = true;
            }
            travels.push(Travel { from, to, tile, merges });
        });
        travels
    }

    /// The rule of the slide: tells `land` the cell that each tile leaves and the one it ends in.
    /// Tiles go from the far wall back, and a tile made by a merge does not merge again.
    fn trace(&self, direction: Direction, mut land: impl FnMut(usize, usize)) {
        let width = self.width();
        let height = self.height();
        let (lines, length, line_gap, wall, step) = match direction {
            Direction::Left => (height, width, width, 0, 1),
            Direction::Right => (height, width, width, width - 1, -1),
            Direction::Up => (width, height, 1, 0, width as isize),
            Direction::Down => (width, height, 1, width * (height - 1), -(width as isize)),
        };
        for line in 0..lines {
            let cell = |depth| (wall + line * line_gap).wrapping_add_signed(depth as isize * step);
            let mut filled = 0;
            let mut unmerged = 0;
            for from in (0..length).map(cell).filter(|&from| self.cells[from] > 0) {
                let merges = self.cells[from] == unmerged;
                unmerged = if merges { 0 } else { self.cells[from] };
                filled += usize::from(!merges);
                land(from, cell(filled - 1));
            }
        }
    }

    /// One of the [`VIEWS`] of this board: turned, mirrored or both. The first is the board itself.
    pub(crate) fn view(&self, number: usize) -> Self {
        let mirrors = number & 1 != 0;
        let upends = number & 2 != 0;
        let transposes = number & 4 != 0;
        let width = self.width();
        let height = self.height();
        let mut view = if transposes { Self::empty(height, width) } else { self.clone() };
        for (cell, &rank) in self.ranks().iter().enumerate() {
            let Spot { row, column } = self.spot(cell);
            let column = if mirrors { width - 1 - column } else { column };
            let row = if upends { height - 1 - row } else { row };
            view.put(if transposes { column * height + row } else { row * width + column }, rank);
        }
        view
    }

    /// Whether this board is 3x3, 4x3 or 3x4.
    pub(crate) fn is_small(&self) -> bool {
        self.ranks().len() <= 12
    }

    /// Whether no slide moves a tile.
    pub(crate) fn is_stuck(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }

    /// Every cell, along the rows.
    pub(crate) fn ranks(&self) -> &[Rank] {
        &self.cells[..self.width() * self.height()]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Rank]> {
        self.ranks().chunks(self.width())
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = u64> {
        self.ranks().iter().copied().filter_map(number_of)
    }

    /// What the tiles of at least this size add up to.
    pub(crate) fn total_from(&self, least: u64) -> u64 {
        self.tiles().filter(|&tile| tile >= least).sum()
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        self.ranks().iter().enumerate().filter(|&(_, &rank)| rank == 0).map(|(cell, _)| cell)
    }

    pub(crate) fn put(&mut self, cell: usize, rank: Rank) {
        self.cells[cell] = rank;
    }

    pub(crate) fn spot(&self, cell: usize) -> Spot {
        Spot::new(cell / self.width(), cell % self.width())
    }
}
