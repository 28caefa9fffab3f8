//! The few numbers that rebuild a puzzle in every later release.
//!
//! Nothing here may change what it returns. The rater plays no part, and the solver is asked only
//! whether a solution is unique, so both are free to improve. A new way of building takes a new
//! [`VERSION`] and leaves this one in place.

use std::sync::Arc;

use arcade_engine::Dice;

use crate::dealing::{filler, layout};
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::grid::Grid;
use crate::rules::kind::{Kind, Size, Variant};
use crate::rules::settings::{Aim, Settings};
use crate::rules::symmetry::Symmetry;
use crate::solver::rating::SCALE;
use crate::solver::solutions::Solutions;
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

/// What a kind's number is multiplied by in a recipe's first number.
const KIND_UNIT: u64 = 128;

/// What a recipe builds. It has one solution, except that a killer may have others.
pub(crate) struct Built {
    pub(crate) geometry: Arc<Geometry>,
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
}

impl Built {
    pub(crate) fn board(&self) -> Board {
        Board::new(&self.geometry, &self.givens)
    }

    pub(crate) fn is_unique(&self) -> bool {
        self.geometry.cages().is_empty() || self.board().solve() == Solutions::One(self.solution)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
}

impl Recipe {
    /// The recipe as numbers. The first packs the kind of Sudoku, the version, the symmetry and the
    /// aim, the second is the seed, and an uncommon aim adds its own. An imported puzzle has none.
    pub(crate) fn numbers(&self) -> Option<Vec<u64>> {
        let Settings { aim, symmetry, kind } = self.settings;
        let (aim, extra) = match (COMMON_BANDS.iter().position(|&band| band == aim), aim) {
            (Some(index), _) => (index as u64, vec![]),
            (None, Aim::Band(min, max)) => (OTHER_BAND, vec![min.into(), max.into()]),
            (None, Aim::Practice(technique)) => (PRACTICE, vec![technique as u64]),
            (None, Aim::Imported) => return None,
        };
        let head = kind_number(kind) * KIND_UNIT + VERSION * 64 + symmetry as u64 * 8 + aim;
        Some([vec![head, self.seed], extra].concat())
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
        let mut kinds = Kind::DEALT.into_iter().map(|(kind, _)| kind);
        let kind = kinds.find(|&kind| kind_number(kind) == head / KIND_UNIT)?;
        let recipe = Self { settings: Settings { aim, symmetry, kind }, seed };
        (recipe.numbers()? == numbers).then_some(recipe)
    }

    pub(crate) fn build(&self) -> Built {
        let mut dice = Dice::new(self.seed, VERSION);
        let Kind { variant, size } = self.settings.kind;
        let usual = Geometry::usual(size);
        let (geometry, solution) = match variant {
            Variant::Classic => {
                let solution = filler::full_grid(&usual, &mut dice);
                (usual, solution)
            }
            Variant::Diagonal => {
                let geometry = Geometry::clone(&usual).with_diagonals(&Diagonal::BOTH);
                let solution = filler::full_grid(&geometry, &mut dice);
                (geometry.into(), solution)
            }
            Variant::Jigsaw => {
                let (geometry, solution) = layout::jigsaw(&usual, &mut dice);
                (geometry.into(), solution)
            }
            Variant::Killer => {
                let solution = filler::full_grid(&usual, &mut dice);
                let cages = layout::cages(&solution, self.cage_sizes(), &mut dice);
                (Geometry::assemble(size, &usual.regions(), Vec::new(), cages).into(), solution)
            }
        };
        let givens = self.dig(&geometry, &solution, &mut dice);
        Built { geometry, givens, solution }
    }

    /// Takes givens away in random order, each with its twin, wherever the solution stays unique.
    /// A killer loses most of its givens or all, so there the solver is not asked.
    fn dig(&self, geometry: &Arc<Geometry>, solution: &Grid, dice: &mut Dice) -> Grid {
        let size = solution.size();
        let twin = |cell| self.settings.symmetry.twin(cell, size);
        let mut order: Vec<Cell> = size.cells().iter().filter(|&cell| cell <= twin(cell)).collect();
        dice.shuffle(&mut order);
        let min_givens = self.min_givens() * size.area() / 81;
        let mut givens = *solution;
        let mut count = size.area();
        for cell in order {
            let pair = Cells::from(cell) | twin(cell);
            let mut fewer = givens;
            for cell in pair.iter() {
                fewer[cell] = None;
            }
            let is_naked_single = |cell| geometry.seen_from(&fewer, cell).len() + 1 == size.side();
            let stays_unique = || match self.settings.kind.variant {
                Variant::Killer => true,
                _ if !geometry.is_classic() && pair.iter().all(is_naked_single) => true,
                _ => matches!(fewer.solve_in(geometry), Solutions::One(_)),
            };
            if count - pair.len() >= min_givens && stays_unique() {
                givens = fewer;
                count -= pair.len();
            }
        }
        givens
    }

    /// Where digging stops in a 9x9. It is early for easy puzzles, since any sparse grid feels hard.
    fn min_givens(&self) -> usize {
        let variant = self.settings.kind.variant;
        let is_killer = variant == Variant::Killer;
        match self.settings.aim {
            Aim::Band(_, ..=11) | Aim::Practice(Technique::LastCell) => 64,
            Aim::Practice(Technique::CageLastCell) => 30,
            Aim::Band(_, ..=16) | Aim::Practice(Technique::Combinations) if is_killer => 18,
            Aim::Band(_, ..=16) | Aim::Practice(Technique::HiddenSingle) => 36,
            Aim::Band(_, ..=23) if matches!(variant, Variant::Jigsaw | Variant::Diagonal) => 24,
            _ => 0,
        }
    }

    /// The sizes that a killer's cages are drawn from. Small cages have few combinations.
    fn cage_sizes(&self) -> &'static [usize] {
        match self.settings.aim {
            Aim::Band(..=24, _)
            | Aim::Practice(Technique::CageLastCell | Technique::Combinations) => &[2, 2, 2, 2, 3],
            Aim::Band(36.., _) => &[2, 2, 3, 3, 3, 4, 4],
            _ => &[2, 2, 2, 3, 3, 4],
        }
    }
}

fn kind_number(Kind { variant, size }: Kind) -> u64 {
    let size = match size {
        Size::Nine => 0,
        Size::Six => 1,
        Size::Four => 2,
    };
    size * 4 + variant as u64
}
