//! Slow, obvious reasoning that shares nothing with the crate, to hold the crate to.

use std::collections::{BTreeMap, BTreeSet};

use arcade_engine::Spot;
use arcade_minesweeper::{Minesweeper, Tile};

use crate::support::all_spots;

pub(crate) type Cells = BTreeSet<Spot>;

pub(crate) fn touch(one: Spot, other: Spot) -> bool {
    one != other && one.row.abs_diff(other.row) <= 1 && one.column.abs_diff(other.column) <= 1
}

pub(crate) fn covered(game: &Minesweeper) -> Vec<Spot> {
    all_spots(game).filter(|&spot| !matches!(game.tile(spot), Tile::Open(_))).collect()
}

fn numbers(game: &Minesweeper) -> impl Iterator<Item = (Spot, usize)> {
    all_spots(game).filter_map(|spot| match game.tile(spot) {
        Tile::Open(number) => Some((spot, number.into())),
        _ => None,
    })
}

/// Every set of mines that fits a small game's numbers, found by trying them all.
pub(crate) fn layouts(game: &Minesweeper) -> Vec<Cells> {
    let covered = covered(game);
    let round =
        |spot| (0..covered.len()).filter(|&i| touch(spot, covered[i])).map(|i| 1 << i).sum();
    let clues: Vec<(u32, usize)> = numbers(game).map(|(spot, n)| (round(spot), n)).collect();
    (0..1u32 << covered.len())
        .filter(|bits| bits.count_ones() as usize == game.settings().mines())
        .filter(|bits| clues.iter().all(|&(round, n)| (bits & round).count_ones() as usize == n))
        .map(|bits| (0..covered.len()).filter(|i| bits >> i & 1 == 1).map(|i| covered[i]).collect())
        .collect()
}

pub(crate) fn risk(layouts: &[Cells], spot: Spot) -> f64 {
    layouts.iter().filter(|mines| mines.contains(&spot)).count() as f64 / layouts.len() as f64
}

/// The cells that perfect play may open next. None if trying every line would take too long.
pub(crate) fn best_clicks(game: &Minesweeper) -> Option<Cells> {
    let covered = covered(game);
    let layouts = layouts(game);
    if layouts.len() > 24 || covered.len() > 10 {
        return None;
    }
    let layouts: Vec<&Cells> = layouts.iter().collect();
    let wins: Vec<usize> =
        covered.iter().map(|&spot| wins_after(spot, &covered, &layouts)).collect();
    let most = wins.iter().max()?;
    Some(
        covered
            .iter()
            .zip(&wins)
            .filter(|&(_, wins)| wins == most)
            .map(|(&spot, _)| spot)
            .collect(),
    )
}

/// The chance that perfect play wins from `spot`. None if trying every line would take too long.
pub(crate) fn win_chance(game: &Minesweeper, spot: Spot) -> Option<f64> {
    let covered = covered(game);
    let layouts = layouts(game);
    let is_small = layouts.len() <= 24 && covered.len() <= 10;
    is_small.then(|| {
        wins_after(spot, &covered, &Vec::from_iter(&layouts)) as f64 / layouts.len() as f64
    })
}

/// How many of the layouts perfect play wins after opening `spot`.
fn wins_after(spot: Spot, covered: &[Spot], layouts: &[&Cells]) -> usize {
    let mut by_number: BTreeMap<usize, Vec<&Cells>> = BTreeMap::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&spot)) {
        let number = mines.iter().filter(|&&mine| touch(spot, mine)).count();
        by_number.entry(number).or_default().push(mines);
    }
    let rest: Vec<Spot> = covered.iter().copied().filter(|&other| other != spot).collect();
    let wins = |alike: &Vec<&Cells>| {
        let safe = rest.iter().find(|spot| alike.iter().all(|mines| !mines.contains(spot)));
        match safe {
            _ if alike.len() == 1 => 1,
            Some(&safe) => wins_after(safe, &rest, alike),
            None => rest.iter().map(|&next| wins_after(next, &rest, alike)).max().unwrap_or(0),
        }
    };
    by_number.values().map(wins).sum()
}

/// The cells that set arithmetic on one number, on two if `pairs`, or on the total proves safe. The
/// mines that it proves are added to `mines`.
pub(crate) fn deduce(game: &Minesweeper, mines: &mut Cells, pairs: bool) -> Cells {
    let unknown: Cells = covered(game).into_iter().filter(|spot| !mines.contains(spot)).collect();
    let mut facts = vec![(Cells::new(), 0)];
    for (spot, number) in numbers(game).filter(|&(_, number)| number > 0) {
        let rows = spot.row.saturating_sub(1)..=spot.row + 1;
        let columns = spot.column.saturating_sub(1)..=spot.column + 1;
        let round: Cells =
            rows.flat_map(|r| columns.clone().map(move |c| Spot::new(r, c))).collect();
        if !round.is_disjoint(&unknown) {
            facts.push((&round & &unknown, number - (&round & mines).len()));
        }
    }
    let total = (unknown, game.settings().mines() - mines.len());
    let mut safe = Cells::new();
    let mut compare = |(more, high): &(Cells, usize), (fewer, low): &(Cells, usize)| {
        if *high == low + more.difference(fewer).count() {
            mines.extend(more - fewer);
            safe.extend(fewer - more);
        }
    };
    for one in facts.iter().chain([&total]) {
        compare(one, &facts[0]);
        compare(&facts[0], one);
    }
    for one in facts.iter().filter(|_| pairs) {
        facts.iter().filter(|other| !one.0.is_disjoint(&other.0)).for_each(|o| compare(one, o));
    }
    safe
}
