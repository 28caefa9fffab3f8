//! What the player sees.

use arcade_engine::Spot;

use crate::rules::{Cell, Grid, MAX_SIDE, Tile};

/// What the player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    Covered,
    /// A flag, which is only the player's opinion, so no reasoning rests on it.
    Flag,
    /// A mine in plain view, such as one that went off.
    Mine,
    Open(u8),
}

/// The open numbers, the flags and the count of mines. It does not know where the mines are.
///
/// ```
/// use arcade_engine::{Cancel, Spot};
/// use arcade_minesweeper::Position;
///
/// let position: Position = "3x2x2\n121\nHHH".parse()?;
/// let odds = position.odds(&Cancel::default())?;
/// assert_eq!(odds.at(Spot::new(1, 0)), Some(1.0));
/// assert_eq!(position.best(&odds), Some(Spot::new(1, 1)));
/// # Ok::<(), arcade_engine::BadText>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    /// All the mines of the board. A position from a forum may not say.
    mines: Option<usize>,
    seen: Vec<Seen>,
}

impl Position {
    /// A position from its cells along the rows. Any that are left out are covered.
    pub(crate) fn new(
        grid: Grid,
        mines: Option<usize>,
        cells: impl IntoIterator<Item = Seen>,
    ) -> Self {
        let mut seen = vec![Seen::Covered; grid.table_len()];
        for (cell, sight) in grid.cells().zip(cells) {
            seen[cell] = sight;
        }
        Self { grid, mines, seen }
    }

    /// A position with every cell covered. None if its size or its count is out of range.
    pub fn blank(width: usize, height: usize, mines: usize) -> Option<Self> {
        let is_in_range = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
        (is_in_range && mines <= width * height)
            .then(|| Self::new(Grid { width, height }, Some(mines), []))
    }

    /// What a cell looks like. A spot that is off the board counts as covered.
    pub fn tile(&self, spot: Spot) -> Tile {
        match self.grid.find(spot).map(|cell| self.seen[cell]) {
            None | Some(Seen::Covered) => Tile::Covered,
            Some(Seen::Flag) => Tile::Flag,
            Some(Seen::Mine) => Tile::Mine,
            Some(Seen::Open(number)) => Tile::Open(number),
        }
    }

    /// This position with one cell changed. None if that is off the board, or the number is over 8.
    pub fn with_tile(&self, spot: Spot, tile: Tile) -> Option<Self> {
        let seen = match tile {
            Tile::Open(9..) => return None,
            Tile::Open(number) => Seen::Open(number),
            Tile::Covered | Tile::Question => Seen::Covered,
            Tile::Flag | Tile::WrongFlag => Seen::Flag,
            Tile::Mine | Tile::Fatal => Seen::Mine,
        };
        let mut changed = self.clone();
        changed.set(self.grid.find(spot)?, seen);
        Some(changed)
    }

    /// The mines less those that are flagged or given. None if the position has no count.
    pub fn mines_left(&self) -> Option<i64> {
        Some(self.mines? as i64 - self.marked() as i64)
    }

    /// This position with so many mines left, or with no count. None if there is no room for them.
    pub fn with_mines_left(&self, left: Option<usize>) -> Option<Self> {
        let mines = left.map(|left| left.saturating_add(self.marked()));
        (mines <= Some(self.grid.area())).then(|| Self { mines, ..self.clone() })
    }

    fn marked(&self) -> usize {
        self.count(Seen::Flag) + self.count(Seen::Mine)
    }

    pub(crate) fn has_numbers(&self) -> bool {
        self.seen.iter().any(|seen| matches!(seen, Seen::Open(_)))
    }

    pub fn width(&self) -> usize {
        self.grid.width
    }

    pub fn height(&self) -> usize {
        self.grid.height
    }

    /// Whether the player has a flag on a cell.
    pub fn is_flagged(&self, spot: Spot) -> bool {
        self.grid.find(spot).is_some_and(|cell| self.seen[cell] == Seen::Flag)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// All the mines of the board, flagged or not. None if the position does not say.
    pub fn mines(&self) -> Option<usize> {
        self.mines
    }

    pub(crate) fn seen(&self, cell: Cell) -> Seen {
        self.seen[cell]
    }

    pub(crate) fn set(&mut self, cell: Cell, seen: Seen) {
        self.seen[cell] = seen;
    }

    /// How many cells look like this.
    pub(crate) fn count(&self, seen: Seen) -> usize {
        self.grid.cells().filter(|&cell| self.seen[cell] == seen).count()
    }
}
