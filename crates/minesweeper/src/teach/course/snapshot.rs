//! A game in play with its mines, in a form that can be cut down, turned and stored.

use std::fmt::{self, Write};

use arcade_engine::{Game, Spot};

use crate::game::Minesweeper;
use crate::rules::{Cell, Grid, Layout, Move};

/// The longest side of an exercise, which has to fit beside its explanation.
pub(super) const MAX_EXERCISE_SIDE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Square {
    Open,
    Safe,
    Mine,
    FlaggedMine,
}

impl Square {
    const ALL: [Self; 4] = [Self::Open, Self::Safe, Self::Mine, Self::FlaggedMine];

    fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Safe => '#',
            Self::Mine => '*',
            Self::FlaggedMine => 'F',
        }
    }
}

/// A game in play, with its mines.
pub(super) struct Snapshot {
    grid: Grid,
    /// The cells along the rows.
    squares: Vec<Square>,
}

impl Snapshot {
    /// A snapshot of a layout. Only a mine can be flagged in it, and only a safe cell open.
    pub(super) fn new(
        layout: &Layout,
        is_open: impl Fn(Cell) -> bool,
        is_flagged: impl Fn(Cell) -> bool,
    ) -> Self {
        let square = |cell| match layout.is_mine(cell) {
            true if is_flagged(cell) => Square::FlaggedMine,
            true => Square::Mine,
            false if is_open(cell) => Square::Open,
            false => Square::Safe,
        };
        Self { grid: layout.grid(), squares: layout.grid().cells().map(square).collect() }
    }

    /// Reads what [`fmt::Display`] writes.
    pub(super) fn read(text: &str) -> Option<Self> {
        let rows = Vec::from_iter(text.split('/'));
        let grid = Grid { width: rows[0].len(), height: rows.len() };
        if grid.width.max(grid.height) > MAX_EXERCISE_SIDE
            || rows.iter().any(|row| row.len() != grid.width)
        {
            return None;
        }
        let square = |symbol| Square::ALL.into_iter().find(|square| square.symbol() == symbol);
        Some(Self { grid, squares: rows.concat().chars().map(square).collect::<Option<_>>()? })
    }

    /// The part with this top left corner, as a board of its own. The numbers along a cut lose the
    /// mines beyond it.
    pub(super) fn cut(&self, corner: Spot, grid: Grid) -> Self {
        self.mapped(grid, |spot| Spot::new(corner.row + spot.row, corner.column + spot.column))
    }

    /// The snapshot turned and mirrored in one of the eight ways.
    pub(super) fn turned(&self, way: usize) -> Self {
        let Grid { width, height } = self.grid;
        let flips = way & 1 != 0;
        let mirrors = way & 2 != 0;
        let transposes = way & 4 != 0;
        let grid = if transposes { Grid { width: height, height: width } } else { self.grid };
        self.mapped(grid, |spot| {
            let Spot { row, column } =
                if transposes { Spot::new(spot.column, spot.row) } else { spot };
            Spot::new(
                if flips { height - 1 - row } else { row },
                if mirrors { width - 1 - column } else { column },
            )
        })
    }

    fn mapped(&self, grid: Grid, source: impl Fn(Spot) -> Spot) -> Self {
        let spots = Spot::all(grid.width, grid.height).map(source);
        let squares = spots.map(|spot| self.squares[spot.row * self.grid.width + spot.column]);
        Self { grid, squares: squares.collect() }
    }

    /// The game that the snapshot shows. None unless it has begun and is not over.
    pub(super) fn to_game(&self) -> Option<Minesweeper> {
        let mined = self.squares.iter().map(|it| matches!(it, Square::Mine | Square::FlaggedMine));
        let mut game = Minesweeper::from_layout(Layout::from_cells(self.grid, mined))?;
        for (spot, square) in Spot::all(self.grid.width, self.grid.height).zip(&self.squares) {
            match square {
                Square::Open if !game.is_open(spot) => game.play(&Move::Open(spot)).ok()?,
                Square::FlaggedMine => game.play(&Move::Flag(spot)).ok()?,
                _ => {}
            }
        }
        (self.squares.contains(&Square::Open) && !game.is_over()).then_some(game)
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, square) in self.squares.iter().enumerate() {
            if index > 0 && index.is_multiple_of(self.grid.width) {
                f.write_char('/')?;
            }
            f.write_char(square.symbol())?;
        }
        Ok(())
    }
}
