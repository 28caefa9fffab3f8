//! A killer's cages, and the sets of digits that make a total.

use std::sync::LazyLock;

use arcade_engine::{BadText, Spot, counted};

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digits;
use crate::rules::grid::Grid;
use crate::rules::house::{House, Shape};
use crate::rules::kind::Size;

/// What all nine digits add up to.
const MAX_TOTAL: usize = 45;

/// Cells that hold no digit twice, and that add up to a total if the cage has one. They need not
/// touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub(crate) cells: Cells,
    pub(crate) total: Option<usize>,
}

impl Cage {
    /// A cage in a grid of some size. Fails unless different digits of that grid can fill it.
    pub fn new(size: Size, spots: &[Spot], total: Option<usize>) -> Result<Self, BadText> {
        let mut cells = Cells::NONE;
        for &spot in spots {
            match Cell::at(spot).filter(|&cell| size.cells().contains(cell)) {
                Some(cell) => cells = cells | cell,
                None => return Err(BadText::new(format!("A {size} grid has no cell {spot}."))),
            }
        }
        let cage = Self { cells, total };
        cage.check(size)?;
        Ok(cage)
    }

    /// The cage's cells along the rows. Its total is printed in the first.
    pub fn spots(&self) -> Vec<Spot> {
        self.cells.spots()
    }

    pub fn contains(&self, spot: Spot) -> bool {
        Cell::at(spot).is_some_and(|cell| self.cells.contains(cell))
    }

    pub fn total(&self) -> Option<usize> {
        self.total
    }

    pub(super) fn check(&self, size: Size) -> Result<(), BadText> {
        let first = self.cells.first().ok_or_else(|| BadText::new("A cage needs a cell."))?;
        let count = self.cells.len();
        let side = size.side();
        let has = format!("The cage at {first} has {}", counted(count, "cell"));
        if count > side || !self.cells.is_within(size.cells()) {
            return Err(BadText::new(format!("{has}, and does not fit a {size} Sudoku.")));
        }
        let least = count * (count + 1) / 2;
        let most = least + count * (side - count);
        match self.total {
            Some(total) if !(least..=most).contains(&total) => Err(BadText::new(format!(
                "{has}, so its total is from {least} to {most}, and not {total}."
            ))),
            _ => Ok(()),
        }
    }

    /// The cage as a name in a sentence: `the 17 cage at r1c1`.
    pub(crate) fn house(&self, size: Size) -> House {
        House::new(Shape::Cage, self.total.unwrap_or(0), self.cells, size)
    }

    /// What the cage's empty cells have to add up to. None without a total, or past it.
    pub(crate) fn remainder(&self, grid: &Grid) -> Option<usize> {
        self.total?.checked_sub(grid.sum(self.cells))
    }

    /// The sets of digits that the empty cells can take, by the total and the cage's own digits.
    pub(crate) fn completions(&self, grid: &Grid) -> impl Iterator<Item = Digits> + use<> {
        let count = self.cells.iter().filter(|&cell| grid[cell].is_none()).count();
        let unused = grid.size().digits() - grid.digits_in(self.cells);
        let all = self.remainder(grid).map_or(&[][..], |total| combinations(count, total));
        all.iter().copied().filter(move |digits| digits.is_within(unused))
    }

    /// The digits that are in some completion. All of them, where there is none to go by.
    pub(crate) fn usable(&self, grid: &Grid) -> Digits {
        self.completions(grid).reduce(|all, one| all | one).unwrap_or(Digits::ALL)
    }

    /// Whether the cage's digits miss its total, or leave no way to reach it.
    pub(crate) fn is_broken(&self, grid: &Grid) -> bool {
        self.total.is_some() && self.completions(grid).next().is_none()
    }
}

/// Every set of `count` different digits that add up to `total`, in the order in which they are read.
pub(crate) fn combinations(count: usize, total: usize) -> &'static [Digits] {
    static TABLE: LazyLock<[[Vec<Digits>; MAX_TOTAL + 1]; 10]> = LazyLock::new(|| {
        let mut table: [[Vec<Digits>; MAX_TOTAL + 1]; 10] =
            std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
        let mut sets = Vec::from_iter((0..=Digits::ALL.bits()).filter_map(Digits::from_bits));
        sets.sort_by(|one, other| one.iter().cmp(other.iter()));
        for digits in sets {
            table[digits.len()][digits.sum()].push(digits);
        }
        table
    });
    TABLE.get(count).and_then(|by_total| by_total.get(total)).map_or(&[], Vec::as_slice)
}
