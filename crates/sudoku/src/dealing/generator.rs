//! Dealing: build one puzzle after another until the rater likes one.

use arcade_engine::{Cancel, Dice, NoDeal, listed};

use crate::dealing::deal::Deal;
use crate::dealing::recipe::{Built, Recipe};
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::kind::{Kind, Size, Variant};
use crate::rules::settings::{Aim, Settings};
use crate::solver::ladder::Rounds;
use crate::solver::rating::{DIFFICULTIES, Rating};
use crate::solver::technique::Technique;
use crate::solver::techniques::singles;

/// How far above its base rating a technique's longer forms are looked for, in tenths.
const LONGER_FORMS: u8 = 8;

pub(crate) fn deal(
    settings: Settings,
    seed: u64,
    cancel: &Cancel,
) -> Result<Deal, NoDeal<Settings>> {
    check_kind(settings)?;
    let mut dice = Dice::new(seed, 0);
    let recipes = std::iter::repeat_with(|| Recipe { settings, seed: dice.seed() })
        .take_while(|_| !cancel.is_raised());
    let kind = settings.kind;
    let found = match settings.aim {
        Aim::Band(min, max) => in_band(min, max, recipes.take(attempts(kind, max)), cancel),
        Aim::Practice(technique) => {
            let ceiling = technique.tenths() + LONGER_FORMS;
            let recipes = recipes.take(attempts(kind, ceiling));
            match kind {
                Kind::CLASSIC => needing(technique, ceiling, recipes, cancel),
                _ => using(technique, ceiling, recipes, cancel),
            }
        }
        Aim::Imported => None,
    };
    match found {
        _ if cancel.is_raised() => Err(NoDeal::Cancelled),
        Some(deal) => Ok(deal),
        None => Err(unmet(settings)),
    }
}

pub(crate) fn rebuild(recipe: Recipe, cancel: &Cancel) -> Option<Deal> {
    let built = Some(recipe.build()).filter(Built::is_unique)?;
    let rating = Rating::of(built.board(), cancel);
    (!cancel.is_raised()).then(|| Deal::dealt(built, rating, recipe))
}

/// How many puzzles to try before giving up. A count, unlike a time, gives the same answer on
/// every machine. Rating costs far more once chains or a variant's rules come into it.
fn attempts(kind: Kind, ceiling: u8) -> usize {
    if kind.variant != Variant::Classic && kind.size == Size::Nine {
        2_000
    } else if ceiling < Technique::XChain.tenths() {
        30_000
    } else {
        8_000
    }
}

/// The first puzzle in a band. One that the ladder finishes without a uniqueness argument, as it
/// does any killer, has one solution.
fn in_band(
    min: u8,
    max: u8,
    mut recipes: impl Iterator<Item = Recipe>,
    cancel: &Cancel,
) -> Option<Deal> {
    recipes.find_map(|recipe| {
        let built = recipe.build();
        let is_killer = recipe.settings.kind.variant == Variant::Killer;
        // Finding a second solution takes less time than the upper rungs do.
        if max > Technique::NakedSingle.tenths() && !built.is_unique() {
            return None;
        }
        let rating = Rating::up_to(max, built.board(), cancel).filter(|one| one.tenths() >= min)?;
        let suits = max >= Technique::DirectPointing.tenths() || is_killer || flows(built.board());
        suits.then(|| Deal::dealt(built, rating, recipe))
    })
}

/// Whether hidden singles fill the grid with no bottleneck, at which a beginner would be stuck.
fn flows(mut board: Board) -> bool {
    let min_open = board.geometry.size().side() / 2;
    while !board.blanks().is_empty() {
        let mut open = singles::hidden_in_boxes(&board);
        open.extend(singles::hidden_in_lines(&board));
        let cells: Cells = open.iter().map(|single| single.effect.cells()).collect();
        if cells.len() < min_open.min(board.blanks().len()) {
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
    ceiling: u8,
    recipes: impl Iterator<Item = Recipe>,
    cancel: &Cancel,
) -> Option<Deal> {
    let deals = recipes
        .filter(|recipe| is_needed(technique, &recipe.build(), ceiling, cancel))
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

/// The first puzzle that needs the technique and nothing much harder. A killer's basic techniques
/// are hardly ever its hardest, so a variant is not held to that.
fn using(
    technique: Technique,
    ceiling: u8,
    mut recipes: impl Iterator<Item = Recipe>,
    cancel: &Cancel,
) -> Option<Deal> {
    recipes.find_map(|recipe| {
        let built =
            Some(recipe.build()).filter(|one| is_needed(technique, one, ceiling, cancel))?;
        let rating = Rating::up_to(ceiling, built.board(), cancel)?;
        Some(Deal::dealt(built, rating, recipe))
    })
}

fn is_needed(technique: Technique, built: &Built, ceiling: u8, cancel: &Cancel) -> bool {
    Rounds::new(built.board(), ceiling, cancel).before(technique).is_some()
}

/// Refuses a kind that is not dealt, or not that hard, and lists those that are.
fn check_kind(settings: Settings) -> Result<(), NoDeal<Settings>> {
    let kind = settings.kind;
    let mut offered = Settings::difficulties(settings.symmetry).into_iter();
    let (fault, instead) = match Kind::DEALT.into_iter().find(|&(dealt, _)| dealt == kind) {
        None => {
            let instead = settings.of_kind(Kind { size: Size::Nine, ..kind });
            (format!("There is no {kind} Sudoku."), Some(instead))
        }
        Some((_, hardest)) => match offered.find(|&(name, _)| name == hardest) {
            Some((_, top)) if settings.min_rating() > top.max_rating() => (
                format!("A {kind} Sudoku is never harder than {hardest}."),
                Some(top.of_kind(kind)),
            ),
            _ => return check_technique(settings),
        },
    };
    let easiest = DIFFICULTIES[0].0;
    let kinds = Kind::DEALT.map(|(kind, hardest)| {
        if hardest == easiest {
            format!("{kind} ({easiest})")
        } else {
            format!("{kind} (to {hardest})")
        }
    });
    let reason = format!("{fault} The kinds are {}.", listed(kinds, "and"));
    Err(NoDeal::Unmet { reason, instead })
}

/// Refuses to practise a technique in a kind that has no use for it.
fn check_technique(settings: Settings) -> Result<(), NoDeal<Settings>> {
    let kind = settings.kind;
    match settings.technique() {
        Some(technique) if !technique.is_sound_with(|variant| variant == kind.variant) => {
            let reason = format!("{technique} is no technique of a {kind} Sudoku.");
            Err(NoDeal::Unmet {
                reason,
                instead: Some(Settings::practice(technique, settings.symmetry)),
            })
        }
        _ => Ok(()),
    }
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
    let mut difficulties = Settings::difficulties(settings.symmetry)
        .into_iter()
        .map(|(_, one)| one.of_kind(settings.kind));
    NoDeal::Unmet { reason, instead: difficulties.find(|near| min <= near.max_rating()) }
}
