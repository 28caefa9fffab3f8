//! How high the games of a record have climbed, and how often.

use std::collections::BTreeMap;

use crate::game::Column;
use crate::store::Tally;

/// The most heights that a line names.
const MAX_HEIGHTS: usize = 4;

/// For each height at which a game ended, the share of games that got at least that far.
pub fn reached(climb: Column, tally: &Tally) -> BTreeMap<u64, f64> {
    let mut counts = BTreeMap::<u64, usize>::new();
    for &height in tally.games.iter().filter_map(|game| game.figures.get(climb.id)) {
        *counts.entry(height as u64).or_default() += 1;
    }
    let total: usize = counts.values().sum();
    let mut as_high = total;
    let mut shares = BTreeMap::new();
    for (height, count) in counts {
        shares.insert(height, as_high as f64 / total as f64);
        as_high -= count;
    }
    shares
}

/// The highest climbs in a line, such as `Largest tile: 2048 in 10%, 1024 in 55%, 512 in 100%`.
pub fn in_words(climb: Column, tally: &Tally) -> Option<String> {
    let highest = reached(climb, tally).into_iter().rev().take(MAX_HEIGHTS);
    let percent = |share: f64| (100.0 * share).round().max(1.0);
    let parts =
        Vec::from_iter(highest.map(|(height, share)| format!("{height} in {}%", percent(share))));
    (!parts.is_empty()).then(|| format!("{}: {}", climb.heading, parts.join(", ")))
}
