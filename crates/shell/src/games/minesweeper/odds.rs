//! The odds in words.

use std::collections::BTreeMap;

use arcade_engine::{Spot, listed};
use arcade_minesweeper::{BestGuess, Forecast, Minesweeper, Tile};

pub const NO_COUNT: &str =
    "No count of mines is given, so the chances suppose a mine in every five cells.";

pub fn percent(odds: f64) -> String {
    format!("{:.1}%", odds * 100.0)
}

pub fn size(game: &Minesweeper) -> (usize, usize) {
    (game.settings().width(), game.settings().height())
}

/// A spot and its neighbours.
pub fn around(game: &Minesweeper, spot: Spot) -> impl Iterator<Item = Spot> {
    let (width, height) = size(game);
    let near = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
    let columns = near(spot.column, width);
    near(spot.row, height).flat_map(move |row| columns.clone().map(move |c| Spot::new(row, c)))
}

pub fn touches_number(game: &Minesweeper, spot: Spot) -> bool {
    around(game, spot).any(|near| matches!(game.tile(near), Tile::Open(_)))
}

/// The covered cells beside a number from the safest, all the others as one, the wrong flags, and
/// the best guess.
pub fn in_words(game: &Minesweeper, Forecast { odds, best_guess }: &Forecast) -> String {
    let (width, height) = size(game);
    let mut groups: BTreeMap<i32, Vec<Spot>> = BTreeMap::new();
    let mut wrong_flags = Vec::new();
    let mut elsewhere = None;
    for spot in Spot::all(width, height) {
        let Some(chance) = odds.at(spot) else { continue };
        if chance == 0.0 && game.tile(spot) == Tile::Flag {
            wrong_flags.push(spot);
        } else if touches_number(game, spot) {
            groups.entry(rank(chance)).or_default().push(spot);
        } else {
            elsewhere = Some(chance);
        }
    }
    let heading = if odds.is_exact() { "The chance" } else { "An estimate of the chance" };
    let mut lines = vec![format!("{heading} of a mine:")];
    if !wrong_flags.is_empty() {
        lines.push(format!("Safe, so the flag is wrong: {}.", listed(wrong_flags, "and")));
    }
    for (rank, spots) in groups {
        let name = match rank {
            i32::MIN => "Safe".to_owned(),
            i32::MAX => "Mines".to_owned(),
            per_mille => percent(f64::from(per_mille) / 1000.0),
        };
        lines.push(format!("{name}: {}.", listed(spots, "and")));
    }
    lines.extend(elsewhere.map(|chance| format!("Any other covered cell: {}.", percent(chance))));
    if !odds.has_total() {
        lines.push(NO_COUNT.into());
    }
    lines.extend(best_guess.as_ref().map(BestGuess::text));
    lines.join("\n")
}

/// A chance in thousandths, with the certain ones at the two ends.
fn rank(chance: f64) -> i32 {
    match chance {
        ..=0.0 => i32::MIN,
        1.0.. => i32::MAX,
        _ => (chance * 1000.0).round() as i32,
    }
}
