//! A grid with its candidates: all that a technique may look at.

use std::fmt;
use std::sync::Arc;

use arcade_engine::listed;

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;

/// A digit that might go in a cell. It prints as the move that puts it there, `r3c5=7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// A grid and its candidates. They are kept by cell and by digit, since techniques ask both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) geometry: Arc<Geometry>,
    grid: Grid,
    /// The cells that have no given.
    open: Cells,
    blanks: Cells,
    options: [Digits; 81],
    places: [Cells; 9],
}

impl Board {
    /// A board with every candidate that no digit of the grid rules out. Its digits are all givens.
    pub(crate) fn new(geometry: &Arc<Geometry>, grid: &Grid) -> Self {
        let blanks = grid.blanks();
        let mut places = [Cells::NONE; 9];
        places[..grid.size().side()].fill(blanks);
        for (cell, digit) in grid.entries() {
            places[digit.index()] = places[digit.index()] - geometry.peers(cell);
        }
        let mut options = [Digits::NONE; 81];
        for digit in Digit::all() {
            for cell in places[digit.index()].iter() {
                options[cell.index()] = options[cell.index()] | digit;
            }
        }
        Self { geometry: Arc::clone(geometry), grid: *grid, open: blanks, blanks, options, places }
    }

    /// The same board, on which only some of the digits are givens.
    pub(crate) fn with_givens(self, givens: &Grid) -> Self {
        Self { open: givens.blanks() | self.blanks, ..self }
    }

    pub(crate) fn givens(&self) -> Grid {
        let mut givens = self.grid;
        for cell in self.open.iter() {
            givens[cell] = None;
        }
        givens
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn blanks(&self) -> Cells {
        self.blanks
    }

    /// The digits that a cell can still take. A filled cell has none.
    pub(crate) fn options(&self, cell: Cell) -> Digits {
        self.options[cell.index()]
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.options(candidate.cell).contains(candidate.digit)
    }

    pub(crate) fn all_options(&self) -> Vec<Digits> {
        self.options.into()
    }

    /// The digits that any of the cells can take.
    pub(crate) fn options_in(&self, cells: Cells) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.options(cell))
    }

    /// The digits that exactly one of the cells can take.
    pub(crate) fn lone_digits(&self, cells: Cells) -> Digits {
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        for cell in (cells & self.blanks).iter() {
            twice = twice | (once & self.options(cell));
            once = once | self.options(cell);
        }
        once - twice
    }

    /// A cell's options, less those that are in no sum for its cage's total.
    pub(crate) fn fitting(&self, cell: Cell) -> Digits {
        let options = self.options(cell);
        let Some(cage) = self.geometry.cage(cell.spot()) else { return options };
        let open = self.options_in(cage.cells & self.blanks);
        let ways = cage.completions(&self.grid).filter(|way| way.is_within(open));
        ways.reduce(|all, way| all | way).map_or(options, |used| options & used)
    }

    /// Cells with their candidates, which a small window may not show: `r1c1 (25) and r1c2 (259)`.
    pub(crate) fn spelled_out(&self, cells: Cells) -> String {
        listed(cells.iter().map(|cell| format!("{cell} ({})", self.options(cell))), "and")
    }

    /// The blank cells that can still take a digit.
    pub(crate) fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    /// Whether the cell has one option left, or is the last place for a digit in some house.
    pub(crate) fn is_single(&self, cell: Cell) -> bool {
        self.options(cell).iter().any(|digit| self.forces(Candidate { cell, digit }))
    }

    /// Whether a candidate is its cell's last option, or its digit's last place in some house.
    pub(crate) fn forces(&self, candidate: Candidate) -> bool {
        let Candidate { cell, digit } = candidate;
        let is_alone = |house| (self.places(digit) & house).len() == 1;
        self.has(candidate)
            && (self.options(cell).len() == 1 || self.geometry.houses_of(cell).any(is_alone))
    }

    /// The cells that are singles.
    pub(crate) fn singles(&self) -> Cells {
        self.blanks.iter().filter(|&cell| self.is_single(cell)).collect()
    }

    /// The same digits, with every candidate that they allow.
    pub(crate) fn without_removals(&self) -> Self {
        Self { open: self.open, ..Self::new(&self.geometry, &self.grid) }
    }

    /// The cells that have exactly so many options.
    pub(crate) fn cells_with(&self, options: usize) -> Cells {
        self.blanks.iter().filter(|&cell| self.options(cell).len() == options).collect()
    }

    /// The candidates for any of these digits in any of these cells.
    pub(crate) fn candidates(
        &self,
        cells: impl Into<Cells>,
        digits: impl Into<Digits>,
    ) -> Vec<Candidate> {
        let cells = cells.into();
        let mut candidates = Vec::new();
        for digit in digits.into().iter() {
            for cell in (self.places(digit) & cells).iter() {
                candidates.push(Candidate { cell, digit });
            }
        }
        candidates
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.blanks = self.blanks - cell;
        for digit in self.options(cell).iter() {
            self.remove(Candidate { cell, digit });
        }
        for cell in (self.places(digit) & self.geometry.peers(cell)).iter() {
            self.remove(Candidate { cell, digit });
        }
    }

    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell.index()] = self.options(cell) - digit;
        self.places[digit.index()] = self.places(digit) - cell;
    }
}
