//! A puzzle that is known to have one solution, and the checks that lead to one.

use std::fmt;
use std::str::FromStr;

use arcade_engine::{BadText, Cancel};

use crate::dealing::progress::Progress;
use crate::dealing::recipe::Recipe;
use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::rules::cell::Cell;
use crate::rules::grid::Grid;
use crate::rules::moves::Move;
use crate::rules::settings::Settings;
use crate::solver::ladder::{Ascent, NO_CEILING};
use crate::solver::rating::Rating;
use crate::solver::step::Step;
use crate::solver::technique::Technique;

/// It prints as `givens; solution; level; rating; recipe`, and then `; progress` if it has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
    pub(crate) rating: Rating,
    /// An imported puzzle has none.
    pub(crate) recipe: Option<Recipe>,
    /// The digits and notes with which an imported game starts.
    progress: Option<Box<Progress>>,
}

impl Deal {
    /// Says what is wrong with a grid that is full, clashes, or has no single solution.
    pub fn import(grid: &Grid) -> Result<Self, BadText> {
        Self::take_over(&Progress::from(*grid), &Cancel::default())
    }

    /// A game that goes on from where it was left elsewhere, or starts afresh if it was finished.
    /// Fails as [`Deal::import`] does. Raising `cancel` spoils its rating.
    pub fn take_over(progress: &Progress, cancel: &Cancel) -> Result<Self, BadText> {
        let (board, solution) = progress.problem()?;
        let is_under_way = progress.is_started() && *progress.grid() != solution;
        Ok(Self {
            givens: progress.givens(),
            solution,
            rating: Rating::of(board, cancel),
            recipe: None,
            progress: is_under_way.then(|| Box::new(progress.clone())),
        })
    }

    /// Whether it starts with digits or notes of the player's.
    pub fn has_progress(&self) -> bool {
        self.progress.is_some()
    }

    pub fn givens(&self) -> Grid {
        self.givens
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// For a practice puzzle, the moves from the start to where its technique applies, with the
    /// notes filled in if it needs them. Empty for any other.
    pub fn lead_up(&self) -> Vec<Move> {
        let cancel = Cancel::default();
        let ascent = Ascent::new(&self.givens, NO_CEILING, &cancel);
        let Some(effects) = self.level().technique().and_then(|wanted| ascent.before(wanted))
        else {
            return Vec::new();
        };
        let mut board = Board::new(&self.givens);
        let mut moves = Vec::from_iter(
            self.level().technique().is_some_and(Technique::needs_notes).then(Move::fill_notes),
        );
        for effect in effects {
            // Deductions that were found together often overlap.
            if let Some(effect) = effect.still_to_do(&board) {
                effect.apply(&mut board);
                moves.push(Move::applying(&effect));
            }
        }
        moves
    }

    pub(crate) fn dealt(givens: Grid, solution: Grid, rating: Rating, recipe: Recipe) -> Self {
        Self { givens, solution, rating, recipe: Some(recipe), progress: None }
    }

    pub(crate) fn opening(&self) -> Sudoku {
        let mut game = Sudoku::new(self.givens, self.solution);
        if let Some(progress) = &self.progress {
            progress.write_into(&mut game);
        }
        game
    }

    pub(crate) fn level(&self) -> Settings {
        self.recipe.map_or(Settings::IMPORTED, |recipe| recipe.level)
    }
}

impl Grid {
    /// Fails as [`Deal::import`] does.
    pub fn rate(&self) -> Result<Rating, BadText> {
        Ok(Deal::import(self)?.rating)
    }

    /// Steps that fill the grid, revealing a cell wherever the ladder ends. Fails as
    /// [`Deal::import`] does.
    pub fn explain(&self) -> Result<Vec<Step>, BadText> {
        Progress::from(*self).explain()
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}; {}; {}; recipe", self.givens, self.solution, self.level(), self.rating)?;
        match self.recipe.and_then(|recipe| recipe.numbers()) {
            Some(numbers) => numbers.iter().try_for_each(|number| write!(f, " {number}")),
            None => f.write_str(" none"),
        }?;
        self.progress.iter().try_for_each(|progress| write!(f, "; {}", progress.to_saved()))
    }
}

impl FromStr for Deal {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let parts: Vec<&str> = text.splitn(7, ';').map(str::trim).collect();
        let ([givens, solution, level, rating, recipe]
        | [givens, solution, level, rating, recipe, _]) = parts[..]
        else {
            return Err(BadText::new("Write a deal as: givens; solution; level; rating; recipe."));
        };
        let grid = |text| {
            Grid::from_line(text).ok_or_else(|| BadText::new("A grid is 81 digits and dots."))
        };
        let puzzle = Self {
            givens: grid(givens)?,
            solution: grid(solution)?,
            rating: rating.parse()?,
            recipe: read_recipe(recipe)?,
            progress: parts
                .get(5)
                .map(|text| Progress::from_saved(text).map(Box::new))
                .transpose()?,
        };
        let Self { givens, solution, .. } = puzzle;
        let fits =
            |progress: &Progress| progress.givens() == givens && *progress.grid() != solution;
        if !solution.is_full() || Cell::all().any(|cell| solution.clash(cell).is_some()) {
            Err(BadText::new("The deal's solution breaks the rules."))
        } else if givens.is_full() || !givens.is_part_of(&solution) {
            Err(BadText::new("The deal's givens do not fit its solution."))
        } else if !puzzle.progress.as_deref().is_none_or(fits) {
            Err(BadText::new("The deal's progress does not fit its givens."))
        } else if puzzle.level() != level.parse()? {
            Err(BadText::new("The deal's level does not fit its recipe."))
        } else {
            Ok(puzzle)
        }
    }
}

fn read_recipe(text: &str) -> Result<Option<Recipe>, BadText> {
    let read = |numbers: &str| {
        let numbers: Option<Vec<u64>> = numbers.split(' ').map(|n| n.parse().ok()).collect();
        Recipe::from_numbers(&numbers?)
    };
    match text.strip_prefix("recipe ") {
        Some("none") => Some(None),
        numbers => numbers.and_then(read).map(Some),
    }
    .ok_or_else(|| BadText::new("The deal's recipe is not one that this version knows."))
}
