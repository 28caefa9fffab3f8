//! The rules: what each move does to a board whose mines are laid.

use std::sync::Arc;

use arcade_engine::{Outcome, Refusal, Spot, counted};

use crate::rules::{Cell, Grid, Layout, Move, Position, Seen};

/// What a cell looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Covered,
    /// The player's flag, or any mine after a win.
    Flag,
    Question,
    Open(u8),
    /// A mine without a flag, after a loss.
    Mine,
    /// A mine that was hit.
    Fatal,
    /// A flag without a mine, after a loss.
    WrongFlag,
}

/// What the player has done to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    Plain,
    Flag,
    Question,
    Open,
    Rim,
}

impl Cover {
    fn can_open(self) -> bool {
        matches!(self, Self::Plain | Self::Question)
    }
}

/// What becomes of a flag in the way of an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagsInOpenings {
    /// The flag is plainly wrong, and is swept off.
    Swept,
    /// The flag stays, as it does in the classic programs.
    Stand,
}

/// A layout, and which of its cells are open or marked. The counters are kept up as cells change,
/// so that no move has to look at the whole board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    layout: Arc<Layout>,
    /// The layout that was dealt. It differs only once strict mode has punished a guess.
    dealt: Arc<Layout>,
    covers: Vec<Cover>,
    in_openings: FlagsInOpenings,
    mines: usize,
    flags: usize,
    safe_left: usize,
    solved_bv3: usize,
    lost: bool,
}

impl Board {
    pub(crate) fn new(layout: Arc<Layout>, in_openings: FlagsInOpenings) -> Self {
        let grid = layout.grid();
        let mines = layout.mines().count();
        Self {
            covers: grid.table(Cover::Plain, Cover::Rim),
            in_openings,
            mines,
            flags: 0,
            safe_left: grid.area() - mines,
            solved_bv3: 0,
            lost: false,
            dealt: layout.clone(),
            layout,
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn dealt(&self) -> &Layout {
        &self.dealt
    }

    /// This board over other mines, which must fit all that is open.
    pub(crate) fn relaid(&self, layout: Layout) -> Self {
        Self { layout: Arc::new(layout), ..self.clone() }
    }

    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        self.covers[cell]
    }

    /// Whether no cell has been opened yet.
    pub(crate) fn is_untouched(&self) -> bool {
        self.safe_left + self.mines == self.layout.grid().area()
    }

    pub(crate) fn flags(&self) -> usize {
        self.flags
    }

    /// The safe cells that are still covered.
    pub(crate) fn safe_left(&self) -> usize {
        self.safe_left
    }

    pub(crate) fn solved_bv3(&self) -> usize {
        match self.in_openings {
            FlagsInOpenings::Swept => self.solved_bv3,
            FlagsInOpenings::Stand => self.count_solved_bv3(),
        }
    }

    /// Counts the solved 3BV afresh. An opening that a flag held back needs all of its zeros open.
    fn count_solved_bv3(&self) -> usize {
        let grid = self.layout.grid();
        let is_open = |cell: Cell| self.covers[cell] == Cover::Open;
        let is_whole = |zeros: &&Vec<Cell>| zeros.iter().all(|&zero| is_open(zero));
        let is_lone = |cell: Cell| {
            !(self.layout.is_mine(cell) || self.layout.is_zero(cell) || self.touches_zero(cell))
        };
        let lone_numbers = grid.cells().filter(|&cell| is_open(cell) && is_lone(cell)).count();
        self.layout.openings().iter().filter(is_whole).count() + lone_numbers
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        // The loss comes first: one chord can open both a mine and the last safe cell.
        if self.lost { Some(Outcome::Lost) } else { (self.safe_left == 0).then_some(Outcome::Won) }
    }

    pub(crate) fn give_up(&mut self) {
        self.lost |= self.safe_left > 0;
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        match (self.covers[cell], self.layout.is_mine(cell), self.outcome()) {
            (Cover::Open, true, _) => Tile::Fatal,
            (Cover::Open, false, _) => Tile::Open(self.layout.number(cell)),
            (Cover::Flag, false, Some(Outcome::Lost)) => Tile::WrongFlag,
            (Cover::Flag, ..) | (_, true, Some(Outcome::Won)) => Tile::Flag,
            (_, true, Some(Outcome::Lost)) => Tile::Mine,
            (Cover::Question, ..) => Tile::Question,
            (Cover::Plain | Cover::Rim, ..) => Tile::Covered,
        }
    }

    pub(crate) fn position(&self) -> Position {
        let grid = self.layout.grid();
        Position::new(grid, Some(self.mines), grid.cells().map(|cell| self.seen(cell)))
    }

    /// What is seen within `reach` of a spot, as a small position without a count, and where its
    /// corner is. Numbers at the full reach speak of cells outside it, so they are covered up.
    pub(crate) fn window(&self, centre: Spot, reach: usize) -> (Position, Spot) {
        let grid = self.layout.grid();
        let corner =
            Spot::new(centre.row.saturating_sub(reach), centre.column.saturating_sub(reach));
        let width = grid.width.min(centre.column + reach + 1) - corner.column;
        let height = grid.height.min(centre.row + reach + 1) - corner.row;
        let cells = Spot::all(width, height).map(|within| {
            let spot = Spot::new(corner.row + within.row, corner.column + within.column);
            let away = spot.row.abs_diff(centre.row).max(spot.column.abs_diff(centre.column));
            if away < reach { self.seen(grid.cell(spot)) } else { Seen::Covered }
        });
        (Position::new(Grid { width, height }, None, cells), corner)
    }

    fn seen(&self, cell: Cell) -> Seen {
        match self.covers[cell] {
            Cover::Open if self.layout.is_mine(cell) => Seen::Mine,
            Cover::Open => Seen::Open(self.layout.number(cell)),
            Cover::Flag => Seen::Flag,
            Cover::Plain | Cover::Question | Cover::Rim => Seen::Covered,
        }
    }

    /// Makes a move whose spot is on the board.
    pub(crate) fn play(&mut self, action: Move) -> Result<(), Refusal> {
        let spot = action.spot();
        let cell = self.layout.grid().cell(spot);
        let refuse = |fault: &str| Err(Refusal::illegal(format!("{spot} {fault}.")));
        match (action, self.covers[cell]) {
            (Move::Chord(_), Cover::Open) => return self.chord(cell),
            (Move::Chord(_), _) => return refuse("is covered, and only an open number chords"),
            (Move::Open(_), Cover::Open) if self.can_chord(cell) => {
                return refuse(&format!("is already open. To open all round it, chord {spot}"));
            }
            (_, Cover::Open) => return refuse("is already open"),
            (Move::Open(_), Cover::Flag) => return refuse("has a flag; remove it first"),
            (Move::Flag(_), Cover::Flag) => return refuse("already has a flag"),
            (Move::Question(_), Cover::Question) => return refuse("already has a question mark"),
            (Move::Clear(_), Cover::Plain) => return refuse("has no flag or question mark"),
            (Move::Open(_), _) => self.open(cell),
            (Move::Flag(_), _) => self.set_cover(cell, Cover::Flag),
            (Move::Question(_), _) => self.set_cover(cell, Cover::Question),
            (Move::Clear(_), _) => self.set_cover(cell, Cover::Plain),
        }
        Ok(())
    }

    /// The cells that a move opens directly, before any opening spreads.
    pub(crate) fn targets(&self, action: Move) -> Vec<Cell> {
        let grid = self.layout.grid();
        let mut cells = match (action, grid.find(action.spot())) {
            (Move::Open(_), Some(cell)) => vec![cell],
            (Move::Chord(_), Some(cell)) => grid.around(cell).to_vec(),
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.covers[cell].can_open());
        cells
    }

    fn flags_round(&self, cell: Cell) -> usize {
        let around = self.layout.grid().around(cell);
        around.iter().filter(|&&cell| self.covers[cell] == Cover::Flag).count()
    }

    fn can_chord(&self, cell: Cell) -> bool {
        self.flags_round(cell) == usize::from(self.layout.number(cell))
            && self.layout.grid().around(cell).iter().any(|&cell| self.covers[cell].can_open())
    }

    fn chord(&mut self, cell: Cell) -> Result<(), Refusal> {
        let grid = self.layout.grid();
        let spot = grid.spot(cell);
        let number = self.layout.number(cell);
        let around = grid.around(cell);
        if !around.iter().any(|&cell| self.covers[cell].can_open()) {
            return Err(Refusal::illegal(format!("Nothing is left to open round {spot}.")));
        }
        let flags = self.flags_round(cell);
        if flags != usize::from(number) {
            let needed = counted(number.into(), "flag");
            let fault = format!(
                "The {number} at {spot} needs {needed} to open all round it, and has {flags}."
            );
            return Err(Refusal::illegal(fault));
        }
        for neighbour in around {
            if self.covers[neighbour].can_open() {
                self.open(neighbour);
            }
        }
        Ok(())
    }

    fn open(&mut self, cell: Cell) {
        self.set_cover(cell, Cover::Open);
        if self.layout.is_mine(cell) {
            self.lost = true;
            return;
        }
        self.safe_left -= 1;
        if self.layout.is_zero(cell) {
            self.solved_bv3 += 1;
            self.spread(cell);
        } else if !self.touches_zero(cell) {
            self.solved_bv3 += 1;
        }
    }

    /// Opens the rest of a zero's opening.
    fn spread(&mut self, zero: Cell) {
        let mut zeros = vec![zero];
        while let Some(zero) = zeros.pop() {
            for cell in self.layout.grid().around(zero) {
                let swept =
                    self.covers[cell] == Cover::Flag && self.in_openings == FlagsInOpenings::Swept;
                if swept || self.covers[cell].can_open() {
                    self.set_cover(cell, Cover::Open);
                    self.safe_left -= 1;
                    if self.layout.is_zero(cell) {
                        zeros.push(cell);
                    }
                }
            }
        }
    }

    fn touches_zero(&self, cell: Cell) -> bool {
        let around = self.layout.grid().around(cell);
        around.iter().any(|&cell| self.covers[cell] != Cover::Rim && self.layout.is_zero(cell))
    }

    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        self.flags -= usize::from(self.covers[cell] == Cover::Flag);
        self.flags += usize::from(cover == Cover::Flag);
        self.covers[cell] = cover;
    }
}
