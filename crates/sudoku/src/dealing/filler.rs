//! Random full grids. As in a recipe, nothing here may change what it returns.

use arcade_engine::Dice;

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;

/// How many digits are tried before a search gives up. Some regions allow no grid at all.
const MAX_TRIES: usize = 400;

/// A full grid for the usual boxes, with or without diagonals.
pub(super) fn full_grid(geometry: &Geometry, dice: &mut Dice) -> Grid {
    let max_tries = if geometry.diagonals().is_empty() { usize::MAX } else { MAX_TRIES };
    loop {
        if let Some(grid) = Filler::run(geometry, max_tries, dice) {
            return grid;
        }
    }
}

/// A full grid for any regions, if one is soon found.
pub(super) fn try_full_grid(geometry: &Geometry, dice: &mut Dice) -> Option<Grid> {
    Filler::run(geometry, MAX_TRIES, dice)
}

struct Filler<'a> {
    geometry: &'a Geometry,
    grid: Grid,
    /// The digits of each house.
    used: [Digits; 32],
    tries_left: usize,
    /// Whether to go along the rows. With regions or diagonals, dead ends would show too late.
    is_in_order: bool,
}

impl<'a> Filler<'a> {
    fn run(geometry: &'a Geometry, max_tries: usize, dice: &mut Dice) -> Option<Grid> {
        let mut filler = Self {
            geometry,
            grid: Grid::blank(geometry.size()),
            used: [Digits::NONE; 32],
            tries_left: max_tries,
            is_in_order: geometry.diagonals().is_empty() && !geometry.has_regions(),
        };
        filler.fill(geometry.size().cells(), dice).then_some(filler.grid)
    }

    /// Fills the blanks with random digits, going back from dead ends.
    fn fill(&mut self, blanks: Cells, dice: &mut Dice) -> bool {
        let next = if self.is_in_order {
            blanks.first()
        } else {
            blanks.iter().min_by_key(|&cell| self.options(cell).len())
        };
        let Some(cell) = next else { return true };
        let mut options = self.options(cell);
        while self.tries_left > 0
            && let Some(digit) = pick(options, dice)
        {
            self.tries_left -= 1;
            self.grid[cell] = Some(digit);
            for house in self.geometry.house_indices(cell) {
                self.used[house] = self.used[house] | digit;
            }
            if self.fill(blanks - cell, dice) {
                return true;
            }
            for house in self.geometry.house_indices(cell) {
                self.used[house] = self.used[house] - digit;
            }
            options = options - digit;
        }
        false
    }

    fn options(&self, cell: Cell) -> Digits {
        let houses = self.geometry.house_indices(cell);
        houses.fold(self.geometry.size().digits(), |options, house| options - self.used[house])
    }
}

fn pick(options: Digits, dice: &mut Dice) -> Option<Digit> {
    match options.len() {
        0 | 1 => options.first(),
        count => options.iter().nth(dice.below(count)),
    }
}
