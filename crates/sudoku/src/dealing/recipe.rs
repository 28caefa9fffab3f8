//! The few numbers that rebuild a puzzle in every later release.
//!
//! Nothing here may change what it returns. The rater plays no part, and the solver is asked only
//! whether a solution is unique, so both are free to improve. A new way of building takes a new
//! [`VERSION`] and leaves this one in place.

use arcade_engine::Dice;

use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::grid::Grid;
use crate::rules::settings::{Aim, Settings};
use crate::rules::symmetry::Symmetry;
use crate::solver::backtracking::Solutions;
use crate::solver::rating::SCALE;
use crate::solver::technique::Technique;

const VERSION: u64 = 0;

/// The bands that need no numbers of their own. They stay as they are if the difficulties move.
const COMMON_BANDS: [Aim; 5] = [
    Aim::Band(10, 15),
    Aim::Band(17, 23),
    Aim::Band(25, 34),
    Aim::Band(36, 52),
    Aim::Band(53, 120),
];
const OTHER_BAND: u64 = 5;
const PRACTICE: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
}

impl Recipe {
    /// The recipe as numbers. The first packs the version, the symmetry and the kind of aim, the
    /// second is the seed, and an uncommon aim adds its own. An imported puzzle has none.
    pub(crate) fn numbers(&self) -> Option<Vec<u64>> {
        let Settings { aim, symmetry } = self.settings;
        let (kind, extra) = match (COMMON_BANDS.iter().position(|&band| band == aim), aim) {
            (Some(index), _) => (index as u64, vec![]),
            (None, Aim::Band(min, max)) => (OTHER_BAND, vec![min.into(), max.into()]),
            (None, Aim::Practice(technique)) => (PRACTICE, vec![technique as u64]),
            (None, Aim::Imported) => return None,
        };
        Some([vec![VERSION * 64 + symmetry as u64 * 8 + kind, self.seed], extra].concat())
    }

    pub(crate) fn from_numbers(numbers: &[u64]) -> Option<Self> {
        let &[head, seed, ref extra @ ..] = numbers else { return None };
        let tenths = |number| u8::try_from(number).ok().filter(|tenths| SCALE.contains(tenths));
        let symmetry = Symmetry::ALL.into_iter().find(|&s| s as u64 == head / 8 % 8)?;
        let aim = match (head % 8, extra) {
            (OTHER_BAND, &[min, max]) if min <= max => Aim::Band(tenths(min)?, tenths(max)?),
            (PRACTICE, &[code]) => Aim::Practice(Technique::all().find(|&t| t as u64 == code)?),
            (index, _) => *COMMON_BANDS.get(index as usize)?,
        };
        let recipe = Self { settings: Settings { aim, symmetry }, seed };
        (recipe.numbers()? == numbers).then_some(recipe)
    }

    /// The givens and their only solution.
    pub(crate) fn build(&self) -> (Grid, Grid) {
        let mut dice = Dice::new(self.seed, VERSION);
        let solution = full_grid(&mut dice);
        (self.dig(&solution, &mut dice), solution)
    }

    /// Takes givens away in random order, each with its twin, wherever the solution stays unique.
    fn dig(&self, solution: &Grid, dice: &mut Dice) -> Grid {
        let twin = |cell| self.settings.symmetry.twin(cell);
        let mut order: Vec<Cell> = Cell::all().filter(|&cell| cell <= twin(cell)).collect();
        dice.shuffle(&mut order);
        let mut givens = *solution;
        let mut count = 81;
        for cell in order {
            let pair = Cells::from(cell) | twin(cell);
            let mut fewer = givens;
            for cell in pair.iter() {
                fewer[cell] = None;
            }
            if count - pair.len() >= self.min_givens() && fewer.solve() != Solutions::Several {
                givens = fewer;
                count -= pair.len();
            }
        }
        givens
    }

    /// Where digging stops. It is early for easy puzzles, since any sparse grid feels hard.
    fn min_givens(&self) -> usize {
        match self.settings.aim {
            Aim::Band(_, ..=11) | Aim::Practice(Technique::LastCell) => 64,
            Aim::Band(_, ..=16) | Aim::Practice(Technique::HiddenSingle) => 36,
            _ => 0,
        }
    }
}

fn full_grid(dice: &mut Dice) -> Grid {
    let mut grid = Grid::EMPTY;
    fill(&mut grid, Cells::ALL, &mut [Digits::NONE; 27], dice);
    grid
}

/// Fills the blanks along the rows with random digits, going back from dead ends. `used` holds
/// each house's digits.
fn fill(grid: &mut Grid, blanks: Cells, used: &mut [Digits; 27], dice: &mut Dice) -> bool {
    let Some(cell) = blanks.first() else { return true };
    let houses = cell.houses().map(|house| house.index());
    let mut options = houses.iter().fold(Digits::ALL, |options, &house| options - used[house]);
    while let Some(digit) = pick(options, dice) {
        grid[cell] = Some(digit);
        for &house in houses.iter() {
            used[house] = used[house] | digit;
        }
        if fill(grid, blanks - cell, used, dice) {
            return true;
        }
        for &house in houses.iter() {
            used[house] = used[house] - digit;
        }
        options = options - digit;
    }
    false
}

fn pick(options: Digits, dice: &mut Dice) -> Option<Digit> {
    match options.len() {
        0 | 1 => options.first(),
        count => options.iter().nth(dice.below(count)),
    }
}
