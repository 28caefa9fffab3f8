//! All that a player writes on the grid, and what each change does to it.

use std::fmt;
use std::sync::Arc;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::moves::Change;
use crate::rules::notes::Notes;

/// A colour for a cell or a candidate. It means whatever the player wants it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blue,
    Green,
    Yellow,
    Purple,
}

impl Colour {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Blue, Self::Green, Self::Yellow, Self::Purple].into_iter()
    }

    /// The colour's name. No two start with the same letter.
    pub fn name(self) -> &'static str {
        ["blue", "green", "yellow", "purple"][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a cell holds beside its digit. It keeps all of this under a digit, so that erasing the
/// digit brings it back. Only `notes` make claims about the solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) notes: Notes,
    pub(crate) corner: Notes,
    pub(crate) colour: Option<Colour>,
    pub(crate) note_colours: [Option<Colour>; 9],
}

impl Marks {
    /// The digits in either kind of note.
    pub(crate) fn noted(&self) -> Digits {
        self.notes.written() | self.corner.written()
    }

    fn has_colours(&self) -> bool {
        self.colour.is_some() || self.note_colours.iter().any(Option::is_some)
    }

    fn looks_like(&self, other: &Self) -> bool {
        let look =
            |one: &Self| (one.notes.written(), one.corner.written(), one.colour, one.note_colours);
        look(self) == look(other)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) geometry: Arc<Geometry>,
    pub(crate) givens: Grid,
    pub(crate) grid: Grid,
    marks: [Marks; 81],
}

impl Sheet {
    pub(crate) fn new(geometry: Arc<Geometry>, givens: Grid) -> Self {
        Self { geometry, givens, grid: givens, marks: [Marks::default(); 81] }
    }

    /// What shows of a cell's marks: under a digit, only its colour.
    pub(crate) fn marks(&self, cell: Cell) -> Marks {
        let marks = self.marks[cell.index()];
        match self.grid[cell] {
            Some(_) => Marks { colour: marks.colour, ..Marks::default() },
            None => marks,
        }
    }

    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.grid == other.grid
            && Cell::all().all(|cell| self.marks(cell).looks_like(&other.marks(cell)))
    }

    /// The candidates as the player knows them: all that fit, less those ruled out.
    pub(crate) fn board(&self) -> Board {
        let mut board = Board::new(&self.geometry, &self.grid).with_givens(&self.givens);
        for cell in board.blanks().iter() {
            for digit in self.marks[cell.index()].notes.ruled_out().iter() {
                board.remove(Candidate { cell, digit });
            }
        }
        self.credit_combinations(&mut board, None);
        board
    }

    /// Takes off a board the digits that a noted cell leaves out and its cage's total forbids. A
    /// player who pencils 7 and 9 into a cage of 16 has made that step. `spared` stays on it.
    pub(crate) fn credit_combinations(&self, board: &mut Board, spared: Option<Candidate>) {
        for cage in self.geometry.cages() {
            let usable = cage.usable(board.grid());
            for cell in cage.cells.iter() {
                let written = self.marks(cell).notes.written();
                if written.is_empty() {
                    continue;
                }
                for candidate in board.candidates(cell, Digits::ALL - written - usable) {
                    if Some(candidate) != spared {
                        board.remove(candidate);
                    }
                }
            }
        }
    }

    /// The digits that the combinations of a cell's cage allow. All of them, outside a cage.
    pub(crate) fn usable(&self, cell: Cell) -> Digits {
        self.geometry.cage(cell.spot()).map_or(Digits::ALL, |cage| cage.usable(&self.grid))
    }

    /// Whether every blank cell notes exactly the candidates that its cage allows.
    pub(crate) fn has_full_notes(&self, board: &Board) -> bool {
        let full = |cell| board.options(cell) & self.usable(cell);
        Cell::all().all(|cell| self.marks(cell).notes.written() == full(cell))
    }

    pub(crate) fn fill_notes(&mut self) -> Result<(), String> {
        let board = self.board();
        let start = Board::new(&self.geometry, &self.givens);
        if self.has_full_notes(&board) {
            return Err("The notes are already filled in.".into());
        }
        for cell in start.blanks().iter() {
            let options = board.options(cell) & self.usable(cell);
            let notes = &mut self.marks[cell.index()].notes;
            match self.grid[cell] {
                Some(_) => notes.owe(start.options(cell)),
                None => notes.fill(options, start.options(cell) - options),
            }
        }
        Ok(())
    }

    /// Gives back the notes that were taken by digits which have since gone.
    pub(crate) fn restore_notes(&mut self) {
        for cell in Cell::all() {
            let mut fitting = Digits::ALL - self.geometry.seen_from(&self.grid, cell);
            // A cage's combinations are those of its empty cells.
            if self.grid[cell].is_none() {
                fitting = fitting & self.usable(cell);
            } else if self.geometry.cage(cell.spot()).is_some() {
                continue;
            }
            let marks = &mut self.marks[cell.index()];
            marks.notes.restore(fitting);
            marks.corner.restore(fitting);
        }
    }

    pub(crate) fn clear_colours(&mut self) {
        for marks in &mut self.marks {
            marks.colour = None;
            marks.note_colours = [None; 9];
        }
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate, clear_notes: bool) {
        self.grid[cell] = Some(digit);
        if !clear_notes {
            return;
        }
        for peer in self.geometry.peers(cell).iter() {
            let marks = &mut self.marks[peer.index()];
            marks.notes.yield_to(digit);
            marks.corner.yield_to(digit);
        }
    }

    pub(crate) fn change(&mut self, cell: Cell, change: Change) -> Result<(), String> {
        self.check_range(cell, change)?;
        if self.givens[cell].is_some() && !matches!(change, Change::Paint(_)) {
            return Err(format!("That digit came with the puzzle, so {cell} cannot be changed."));
        }
        let marks = &mut self.marks[cell.index()];
        let toggled = |old, colour| (old != Some(colour)).then_some(colour);
        match (change, self.grid[cell]) {
            (Change::Paint(colour), _) => marks.colour = toggled(marks.colour, colour),
            (Change::Place { digit, .. }, Some(held)) if digit == held => {
                return Err(format!("{cell} already holds {digit}."));
            }
            (Change::Place { digit, clear_notes }, _) => {
                self.place(Candidate { cell, digit }, clear_notes)
            }
            (Change::Erase, Some(_)) => self.grid[cell] = None,
            (Change::Erase, None) if marks.noted().is_empty() && !marks.has_colours() => {
                return Err(format!("{cell} is already empty."));
            }
            (Change::Erase, None) => *marks = Marks::default(),
            (_, Some(_)) => {
                return Err(format!("{cell} holds a digit. Erase it to make notes there."));
            }
            (Change::Toggle(digits), None) => marks.notes.toggle(digits),
            (Change::Corner(digits), None) => marks.corner.toggle(digits),
            (Change::RuleOut(digits), None) => {
                require(cell, digits, marks.notes.written())?;
                marks.notes.rule_out(digits);
            }
            (Change::PaintNote(digit, colour), None) => {
                require(cell, digit.into(), marks.noted())?;
                let old = &mut marks.note_colours[digit.index()];
                *old = toggled(*old, colour);
            }
        }
        Ok(())
    }

    /// Refuses a cell or a digit that a small grid lacks.
    fn check_range(&self, cell: Cell, change: Change) -> Result<(), String> {
        let size = self.geometry.size();
        if !size.cells().contains(cell) {
            Err(self.outside())
        } else if !change.digits().is_within(size.digits()) {
            Err(format!("The digits go from 1 to {}.", size.side()))
        } else {
            Ok(())
        }
    }

    /// The refusal of a cell outside the grid.
    pub(crate) fn outside(&self) -> String {
        format!("Rows and columns go from 1 to {}.", self.geometry.size().side())
    }

    /// Changes those of the cells that can be changed. A mark goes on where it is missing, and
    /// comes off only if all have it.
    pub(crate) fn change_each(&mut self, cells: Cells, change: Change) -> Result<(), String> {
        let able: Cells =
            cells.iter().filter(|&cell| self.clone().change(cell, change).is_ok()).collect();
        if able.is_empty() {
            return Err("None of those cells can take that.".into());
        }
        for part in change.digit_by_digit() {
            let lacking: Cells = able.iter().filter(|&cell| !self.has(cell, part)).collect();
            let chosen = if lacking.is_empty() { able } else { lacking };
            chosen.iter().try_for_each(|cell| self.change(cell, part))?;
        }
        Ok(())
    }

    /// Whether the change would take a mark off.
    fn has(&self, cell: Cell, change: Change) -> bool {
        let marks = self.marks(cell);
        match change {
            Change::Toggle(digits) => marks.notes.written() & digits == digits,
            Change::Corner(digits) => marks.corner.written() & digits == digits,
            Change::Paint(colour) => marks.colour == Some(colour),
            Change::PaintNote(digit, colour) => marks.note_colours[digit.index()] == Some(colour),
            Change::Place { .. } | Change::RuleOut(_) | Change::Erase => false,
        }
    }
}

fn require(cell: Cell, digits: Digits, noted: Digits) -> Result<(), String> {
    let missing: Option<Digit> = (digits - noted).first();
    missing.map_or(Ok(()), |digit| Err(format!("{cell} has no note of {digit}.")))
}
