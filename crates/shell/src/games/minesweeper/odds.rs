//! The odds in words.

use std::collections::BTreeMap;

use arcade_engine::{Spot, listed};
use arcade_minesweeper::{Minesweeper, Odds, Tile};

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

/// The covered cells beside a number, from the safest, and then all the others as one.
pub fn in_words(game: &Minesweeper, odds: &Odds) -> String {
    let (width, height) = size(game);
    let mut groups = BTreeMap::<_, (String, Vec<Spot>)>::new();
    let mut elsewhere = None;
    for spot in Spot::all(width, height) {
        let Some(chance) = odds.at(spot) else { continue };
        let (order, name) = match chance {
            _ if !touches_number(game, spot) => {
                elsewhere = Some(format!("Any other covered cell: {}.", percent(chance)));
                continue;
            }
            ..=0.0 => (-1, "Safe".into()),
            1.0.. => (i32::MAX, "Mines".into()),
            _ => ((chance * 1000.0).round() as i32, percent(chance)),
        };
        groups.entry(order).or_insert((name, Vec::new())).1.push(spot);
    }
    let heading = if odds.is_exact() {
        "The chance of a mine:"
    } else {
        "An estimate of the chance of a mine:"
    };
    let groups =
        groups.into_values().map(|(name, spots)| format!("{name}: {}.", listed(spots, "and")));
    Vec::from_iter([heading.into()].into_iter().chain(groups).chain(elsewhere)).join("\n")
}
