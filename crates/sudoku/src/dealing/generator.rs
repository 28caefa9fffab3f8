//! Dealing: build one puzzle after another until the rater likes one.

use arcade_engine::{Cancel, Dice, NoDeal};

use crate::dealing::deal::Deal;
use crate::dealing::recipe::Recipe;
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::grid::Grid;
use crate::rules::settings::{Aim, Settings};
use crate::solver::ladder::Rounds;
use crate::solver::rating::Rating;
use crate::solver::technique::Technique;
use crate::solver::techniques::singles;

/// How many cells an easy puzzle offers at a time, at the least.
const OPEN_MOVES: usize = 4;

/// How far above its base rating a technique's longer forms are looked for, in tenths.
const LONGER_FORMS: u8 = 8;

pub(crate) fn deal(
    settings: Settings,
    seed: u64,
    cancel: &Cancel,
) -> Result<Deal, NoDeal<Settings>> {
    let mut dice = Dice::new(seed, 0);
    let recipes = std::iter::repeat_with(|| Recipe { settings, seed: dice.seed() })
        .take_while(|_| !cancel.is_raised());
    let found = match settings.aim {
        Aim::Band(min, max) => in_band(min, max, recipes, cancel),
        Aim::Practice(technique) => needing(technique, recipes, cancel),
        Aim::Imported => None,
    };
    match found {
        _ if cancel.is_raised() => Err(NoDeal::Cancelled),
        Some(deal) => Ok(deal),
        None => Err(unmet(settings)),
    }
}

pub(crate) fn rebuild(recipe: Recipe, cancel: &Cancel) -> Option<Deal> {
    let (givens, solution) = recipe.build();
    let rating = Rating::of(Board::new(&givens), cancel);
    (!cancel.is_raised()).then_some(Deal::dealt(givens, solution, rating, recipe))
}

/// How many puzzles to try before giving up. A count, unlike a time, gives the same answer on
/// every machine. Rating costs far more once chains come into it.
fn attempts(ceiling: u8) -> usize {
    if ceiling < Technique::XChain.tenths() { 30_000 } else { 8_000 }
}

fn in_band(
    min: u8,
    max: u8,
    recipes: impl Iterator<Item = Recipe>,
    cancel: &Cancel,
) -> Option<Deal> {
    recipes.take(attempts(max)).find_map(|recipe| {
        let (givens, solution) = recipe.build();
        let rating = Rating::up_to(max, &givens, cancel).filter(|rating| rating.tenths() >= min)?;
        let deal = Deal::dealt(givens, solution, rating, recipe);
        (max >= Technique::DirectPointing.tenths() || flows(&givens)).then_some(deal)
    })
}

/// Whether hidden singles fill the grid with no bottleneck, at which a beginner would be stuck.
fn flows(givens: &Grid) -> bool {
    let mut board = Board::new(givens);
    while !board.blanks().is_empty() {
        let mut open = singles::hidden_in_boxes(&board);
        open.extend(singles::hidden_in_lines(&board));
        let cells: Cells = open.iter().map(|single| single.effect.cells()).collect();
        if cells.len() < OPEN_MOVES.min(board.blanks().len()) {
            return false;
        }
        for single in open.iter() {
            single.effect.apply(&mut board);
        }
    }
    true
}

/// The first puzzle with the technique as its hardest step, or else the easiest that needs it.
/// No rating names a technique that only hints use, so there the first that needs it will do.
fn needing(
    technique: Technique,
    recipes: impl Iterator<Item = Recipe>,
    cancel: &Cancel,
) -> Option<Deal> {
    let ceiling = technique.tenths() + LONGER_FORMS;
    let is_needed =
        |givens: &Grid| Rounds::new(givens, ceiling, cancel).before(technique).is_some();
    let deals = (recipes.take(attempts(ceiling)))
        .filter(|recipe| is_needed(&recipe.build().0))
        .filter_map(|recipe| rebuild(recipe, cancel));
    let mut others = Vec::new();
    for deal in deals.filter(|deal| !deal.rating.at_least()) {
        if deal.rating.technique() == technique || !technique.is_rated() {
            return Some(deal);
        }
        others.push(deal);
    }
    others.into_iter().min_by_key(|deal| deal.rating.tenths())
}

/// Says that no puzzle was found, and offers the difficulty that the settings lie in.
fn unmet(settings: Settings) -> NoDeal<Settings> {
    let min = settings.min_rating();
    let max = settings.max_rating();
    let reason = match settings.aim {
        Aim::Band(..) => format!("Puzzles rated {min:.1} to {max:.1} are too rare to find."),
        Aim::Practice(technique) => format!("Puzzles that need {technique} are too rare to find."),
        Aim::Imported => "An imported puzzle has no difficulty to deal another from.".into(),
    };
    let mut difficulties =
        Settings::difficulties(settings.symmetry).into_iter().map(|(_, settings)| settings);
    NoDeal::Unmet { reason, instead: difficulties.find(|near| min <= near.max_rating()) }
}
