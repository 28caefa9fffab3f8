//! A game as another program left it: the givens, the player's digits and their notes, kept apart.

use std::sync::Arc;

use arcade_engine::{BadText, Spot};

use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cell;
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::kind::Size;
use crate::rules::moves::Move;
use crate::solver::solutions::Solutions;
use crate::solver::step::{self, SolutionStep};

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Given(Digit),
    Placed(Digit),
    /// An empty cell's notes, of which there may be none.
    Notes(Digits),
}

impl Entry {
    pub(crate) const BLANK: Self = Self::Notes(Digits::NONE);

    fn digits(self) -> Digits {
        match self {
            Self::Given(digit) | Self::Placed(digit) => digit.into(),
            Self::Notes(digits) => digits,
        }
    }

    /// A cell of a format that lists candidates and nothing else, where a lone one is a given.
    pub(crate) fn among(candidates: Digits) -> Self {
        candidates.only().map_or(Self::Notes(candidates), Self::Given)
    }
}

/// A puzzle, with whatever a player has written in it.
///
/// If every blank cell has notes, they are its candidates, and the digits that they lack are ruled
/// out. Notes in only some cells are a player's reminders, and rule nothing out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    geometry: Arc<Geometry>,
    givens: Grid,
    /// The givens and the placed digits.
    grid: Grid,
    notes: [Digits; 81],
}

impl Progress {
    /// A puzzle from its rules and its givens. Fails if a cell or a digit is not one of that grid.
    pub fn new(
        geometry: impl Into<Arc<Geometry>>,
        givens: impl IntoIterator<Item = (Spot, Digit)>,
    ) -> Result<Self, BadText> {
        let mut progress = Self::blank(geometry.into());
        let size = progress.geometry.size();
        for (spot, digit) in givens {
            match progress.geometry.cell(spot).filter(|_| size.digits().contains(digit)) {
                Some(cell) => progress.set(cell, Entry::Given(digit)),
                None => {
                    return Err(BadText::new(format!("A {size} Sudoku has no {digit} in {spot}.")));
                }
            }
        }
        Ok(progress)
    }

    pub fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    /// The cells in which two of the puzzle's solutions differ. There are none unless it has several.
    pub fn ambiguous_cells(&self) -> Vec<Spot> {
        Board::new(&self.geometry, &self.givens).ambiguous_cells().spots()
    }

    pub fn givens(&self) -> Grid {
        self.givens
    }

    /// Whether the puzzle has any placed digit or note.
    pub fn is_started(&self) -> bool {
        self.grid != self.givens || self.notes.iter().any(|notes| !notes.is_empty())
    }

    /// The solutions of the givens. Where those allow several and the placed digits and candidates
    /// only one, it is that one.
    pub fn solve(&self) -> Solutions {
        self.solve_from().0
    }

    /// Says what is wrong, unless there is one solution and something left to solve.
    pub fn check(&self) -> Result<(), BadText> {
        self.problem().map(drop)
    }

    /// Steps that fill the grid, with a cell revealed wherever the ladder ends. They start from the
    /// givens, unless those need the candidates. Fails as [`Progress::check`] does.
    pub fn explain(&self) -> Result<Vec<SolutionStep>, BadText> {
        let (board, solution) = self.problem()?;
        Ok(step::walk_through(board, &solution))
    }

    /// The position to play on from. Fails as [`Progress::check`] does.
    pub fn position(&self) -> Result<Sudoku, BadText> {
        let (_, solution) = self.problem()?;
        let mut game = Sudoku::new(&self.geometry, self.givens, solution);
        self.write_into(&mut game);
        Ok(game)
    }

    /// A board's digits, with its candidates as the notes.
    pub(crate) fn of(givens: &Grid, board: &Board) -> Self {
        let notes = board.all_options().try_into().unwrap_or([Digits::NONE; 81]);
        Self { geometry: Arc::clone(&board.geometry), givens: *givens, grid: *board.grid(), notes }
    }

    pub(crate) fn of_givens(geometry: Arc<Geometry>, givens: Grid) -> Self {
        Self { geometry, givens, grid: givens, notes: [Digits::NONE; 81] }
    }

    pub(crate) fn blank(geometry: Arc<Geometry>) -> Self {
        let givens = Grid::blank(geometry.size());
        Self::of_givens(geometry, givens)
    }

    pub(crate) fn without_notes(self) -> Self {
        Self { notes: [Digits::NONE; 81], ..self }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn entry(&self, cell: Cell) -> Entry {
        match (self.givens[cell], self.grid[cell]) {
            (Some(digit), _) => Entry::Given(digit),
            (None, Some(digit)) => Entry::Placed(digit),
            (None, None) => Entry::Notes(self.notes[cell.index()]),
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, entry: Entry) {
        self.givens[cell] = None;
        self.grid[cell] = None;
        self.notes[cell.index()] = Digits::NONE;
        match entry {
            Entry::Given(digit) => {
                self.givens[cell] = Some(digit);
                self.grid[cell] = Some(digit);
            }
            Entry::Placed(digit) => self.grid[cell] = Some(digit),
            Entry::Notes(notes) => self.notes[cell.index()] = notes,
        }
    }

    /// The classic puzzle whose cells hold `entries`, along the rows.
    pub(crate) fn from_entries(entries: &[Entry]) -> Result<Self, String> {
        Self::from_entries_in(Geometry::usual(Size::Nine), entries)
    }

    /// The puzzle of any geometry whose cells hold `entries`, along the rows.
    pub(crate) fn from_entries_in(
        geometry: Arc<Geometry>,
        entries: &[Entry],
    ) -> Result<Self, String> {
        let size = geometry.size();
        if entries.len() != size.area() {
            return Err(format!(
                "The puzzle has {} cells, and needs {}.",
                entries.len(),
                size.area()
            ));
        }
        let allowed = size.digits();
        let mut progress = Self::blank(geometry);
        for (cell, &entry) in size.cells().iter().zip(entries) {
            if let Some(digit) = (entry.digits() - allowed).first() {
                return Err(format!(
                    "{cell} holds {digit}, and a {size} Sudoku has no such digit."
                ));
            }
            progress.set(cell, entry);
        }
        Ok(progress)
    }

    /// The digits, with every candidate that they allow.
    pub(crate) fn fitting(&self) -> Board {
        Board::new(&self.geometry, &self.grid)
    }

    fn has_candidates(&self) -> bool {
        let fitting = self.fitting();
        let is_noted =
            |cell: Cell| !self.notes[cell.index()].is_empty() || fitting.options(cell).is_empty();
        self.grid.blanks().iter().all(is_noted)
    }

    /// The digits that fit, less those that the notes rule out.
    pub(crate) fn board(&self) -> Board {
        let mut board = self.fitting();
        if self.has_candidates() {
            for cell in board.blanks().iter() {
                for digit in (board.options(cell) - self.notes[cell.index()]).iter() {
                    board.remove(Candidate { cell, digit });
                }
            }
        }
        board
    }

    /// The solutions, and the board if it took more than the givens to leave only one.
    fn solve_from(&self) -> (Solutions, Option<Board>) {
        let of_givens = self.givens.solve_in(&self.geometry);
        if of_givens == Solutions::Several && self.is_started() {
            let board = self.board();
            if let one @ Solutions::One(_) = board.solve() {
                return (one, Some(board));
            }
        }
        (of_givens, None)
    }

    /// The board that is to be rated, and its one solution.
    pub(crate) fn problem(&self) -> Result<(Board, Grid), BadText> {
        let (solutions, board) = self.solve_from();
        let board = board.unwrap_or_else(|| Board::new(&self.geometry, &self.givens));
        let part = if self.geometry.cages().is_empty() { "a given" } else { "a cage" };
        let fault = match solutions {
            Solutions::One(solution) if !board.blanks().is_empty() => return Ok((board, solution)),
            Solutions::One(_) => "The grid is already full, so there is nothing to solve.".into(),
            Solutions::Several => format!("The puzzle has several solutions. Is {part} missing?"),
            Solutions::Undecided => Solutions::TOOK_TOO_LONG.into(),
            Solutions::None => {
                match Cell::all().find_map(|cell| self.geometry.describe_clash(&self.givens, cell))
                {
                    Some(clash) => format!("The givens clash: {clash}."),
                    None => format!("The puzzle has no solution. Is {part} mistyped?"),
                }
            }
        };
        Err(BadText::new(fault))
    }

    /// Makes the moves that a player would have made, in a game that has only the givens.
    pub(crate) fn write_into(&self, game: &mut Sudoku) {
        // A move is refused only where it would change nothing.
        for (cell, digit) in self.grid.entries().filter(|&(cell, _)| self.givens[cell].is_none()) {
            _ = game.make(&Move::place(cell.spot(), digit, false));
        }
        if self.has_candidates() {
            _ = game.make(&Move::fill_notes());
        }
        for cell in self.grid.blanks().iter() {
            let wanted = self.notes[cell.index()];
            let written = game.notes(cell.spot());
            for digit in (wanted - written).iter().chain((written - wanted).iter()) {
                _ = game.make(&Move::note(cell.spot(), digit));
            }
        }
    }

    /// A word for each cell: `=5` is a given, `+5` a placed digit, `35` notes and `.` none. Any
    /// geometry but the classic stands before them.
    pub(crate) fn to_saved(&self) -> String {
        let word = |cell| match self.entry(cell) {
            Entry::Given(digit) => format!("={digit}"),
            Entry::Placed(digit) => format!("+{digit}"),
            Entry::Notes(Digits::NONE) => ".".into(),
            Entry::Notes(notes) => notes.to_string(),
        };
        let words = Vec::from_iter(self.geometry.size().cells().iter().map(word));
        format!("{}{}", self.geometry.prefix(), words.join(" "))
    }

    pub(crate) fn from_saved(text: &str) -> Result<Self, BadText> {
        let entry = |word: &str| match *word.as_bytes() {
            [b'=', digit] => Digit::from_char(digit.into()).map(Entry::Given),
            [b'+', digit] => Digit::from_char(digit.into()).map(Entry::Placed),
            [b'.'] => Some(Entry::BLANK),
            _ => word.chars().map(Digit::from_char).collect::<Option<_>>().map(Entry::Notes),
        };
        let (geometry, text) = Geometry::split_prefix(text)?;
        let entries: Option<Vec<Entry>> = text.split_whitespace().map(entry).collect();
        entries
            .and_then(|entries| Self::from_entries_in(geometry, &entries).ok())
            .ok_or_else(|| BadText::new("The deal's progress does not fit its grid."))
    }
}

/// The puzzle with those givens, the usual boxes and no other rule.
impl From<Grid> for Progress {
    fn from(givens: Grid) -> Self {
        Self::of_givens(Geometry::usual(givens.size()), givens)
    }
}

impl Sudoku {
    /// The digits, and in each blank cell the candidates that a hint would start from: all that
    /// fit, less those that the player has ruled out. Nothing in it comes from the solution.
    pub fn progress(&self) -> Progress {
        Progress::of(self.givens(), &self.board())
    }
}
