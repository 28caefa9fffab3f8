//! A puzzle that is known to have one solution, and the checks that lead to one.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use arcade_engine::{BadText, Cancel};

use crate::dealing::progress::Progress;
use crate::dealing::recipe::{Built, Recipe};
use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::moves::Move;
use crate::rules::settings::Settings;
use crate::solver::ladder::{NO_CEILING, Rounds};
use crate::solver::rating::Rating;
use crate::solver::technique::Technique;

/// A puzzle with its one solution. It prints as `givens; solution; level; rating; recipe`, and then
/// `; progress` if it has any. Any geometry but the classic stands before the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) geometry: Arc<Geometry>,
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
    pub(crate) rating: Rating,
    /// What rebuilds the puzzle, unless it was imported.
    pub(crate) recipe: Option<Recipe>,
    /// The digits and notes with which an imported game starts.
    progress: Option<Box<Progress>>,
}

impl Deal {
    /// A game that goes on from where it was left elsewhere, or starts afresh if it was finished.
    /// Fails as [`Progress::check`] does. Raising `cancel` spoils its rating.
    pub fn take_over(progress: &Progress, cancel: &Cancel) -> Result<Self, BadText> {
        let (board, solution) = progress.problem()?;
        let is_under_way = progress.is_started() && *progress.grid() != solution;
        Ok(Self {
            geometry: Arc::clone(progress.geometry()),
            givens: progress.givens(),
            solution,
            rating: Rating::of(board, cancel),
            recipe: None,
            progress: is_under_way.then(|| Box::new(progress.clone())),
        })
    }

    pub fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    /// The puzzle as it was set: its geometry and its givens.
    pub fn puzzle(&self) -> Progress {
        Progress::of_givens(Arc::clone(&self.geometry), self.givens)
    }

    pub fn solution(&self) -> Grid {
        self.solution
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
        let Some(technique) = self.settings().technique() else { return Vec::new() };
        let cancel = Cancel::default();
        let board = Board::new(&self.geometry, &self.givens);
        let rounds = Rounds::new(board, NO_CEILING, &cancel);
        let Some(effects) = rounds.before(technique) else { return Vec::new() };
        let mut moves = Vec::new();
        let has_notes =
            technique.needs_notes() || effects.iter().any(|effect| effect.placed().is_empty());
        // Filling in a killer's notes would make the steps on combinations.
        if has_notes && technique.tenths() > Technique::Combinations.tenths() {
            moves.push(Move::fill_notes());
        }
        let mut game = self.opening();
        moves.retain(|action| game.make(action).is_ok());
        for effect in effects {
            // Deductions that were found together often overlap.
            if let Some(effect) = effect.still_to_do(&game.board()) {
                let action = game.supplying_notes(Move::applying(&effect));
                if game.make(&action).is_ok() {
                    moves.push(action);
                }
            }
        }
        moves
    }

    pub(crate) fn dealt(built: Built, rating: Rating, recipe: Recipe) -> Self {
        let Built { geometry, givens, solution } = built;
        Self { geometry, givens, solution, rating, recipe: Some(recipe), progress: None }
    }

    pub(crate) fn opening(&self) -> Sudoku {
        let mut game = Sudoku::new(&self.geometry, self.givens, self.solution);
        if let Some(progress) = &self.progress {
            progress.write_into(&mut game);
        }
        game
    }

    pub(crate) fn settings(&self) -> Settings {
        let imported = Settings::IMPORTED.of_kind(self.geometry.kind());
        self.recipe.map_or(imported, |recipe| recipe.settings)
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}; {}; {}; {}; recipe",
            self.geometry.prefix(),
            self.givens,
            self.solution,
            self.settings(),
            self.rating
        )?;
        match self.recipe.and_then(|recipe| recipe.numbers()) {
            Some(numbers) => {
                for number in numbers {
                    write!(f, " {number}")?;
                }
            }
            None => f.write_str(" none")?,
        }
        if let Some(progress) = &self.progress {
            write!(f, "; {}", progress.to_saved())?;
        }
        Ok(())
    }
}

impl FromStr for Deal {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let parts: Vec<&str> = text.splitn(7, ';').map(str::trim).collect();
        let ([givens, solution, settings, rating, recipe]
        | [givens, solution, settings, rating, recipe, _]) = parts[..]
        else {
            return Err(BadText::new("Write a deal as: givens; solution; level; rating; recipe."));
        };
        let (geometry, givens) = Geometry::split_prefix(givens)?;
        let size = geometry.size();
        let grid = |text| {
            let fault = || BadText::new(format!("A grid is {} digits and dots.", size.area()));
            Grid::from_line_of(size, text).ok_or_else(fault)
        };
        let deal = Self {
            geometry,
            givens: grid(givens)?,
            solution: grid(solution)?,
            rating: rating.parse()?,
            recipe: read_recipe(recipe)?,
            progress: parts
                .get(5)
                .map(|text| Progress::from_saved(text).map(Box::new))
                .transpose()?,
        };
        let Self { givens, solution, .. } = deal;
        let fits = |progress: &Progress| {
            *progress.geometry() == deal.geometry
                && progress.givens() == givens
                && *progress.grid() != solution
        };
        if !solution.is_full() || !deal.geometry.allows(&solution) {
            Err(BadText::new("The deal's solution breaks the rules."))
        } else if givens.is_full() || !givens.is_part_of(&solution) {
            Err(BadText::new("The deal's givens do not fit its solution."))
        } else if !deal.progress.as_deref().is_none_or(fits) {
            Err(BadText::new("The deal's progress does not fit its givens."))
        } else if deal.settings() != settings.parse()? {
            Err(BadText::new("The deal's level does not fit its recipe."))
        } else {
            Ok(deal)
        }
    }
}

fn read_recipe(text: &str) -> Result<Option<Recipe>, BadText> {
    let unknown = || BadText::new("The deal's recipe is not one that this version knows.");
    let words = text.strip_prefix("recipe ").ok_or_else(unknown)?;
    if words == "none" {
        return Ok(None);
    }
    let numbers: Result<Vec<u64>, _> = words.split(' ').map(str::parse).collect();
    let numbers = numbers.map_err(|_| unknown())?;
    Recipe::from_numbers(&numbers).map(Some).ok_or_else(unknown)
}
