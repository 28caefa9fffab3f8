//! The reasons that are about merges: those that a slide makes, and those that it sets up.

use arcade_engine::{counted, listed};

use super::{Comparison, Reason, chain};
use crate::teach::ideas;
use crate::teach::reasons::facts::{self, Tile};
use crate::teach::reasons::words::a;

/// The most empty cells of a board on which each one counts.
const CROWDED: usize = 4;

impl Comparison<'_> {
    pub(super) fn merge(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let made = facts::largest_merge(board, good.direction)?;
        if facts::merges(board, bad.direction).any(|tile| tile.number >= made.number) {
            return None;
        }
        let half = made.number / 2;
        let is_parted = !facts::has_pair(&bad.after, half);
        let fate = if is_parted { "apart" } else { "waiting" };
        Some(Reason {
            idea: ideas::MERGE,
            merit: format!("merges two {half}s into {}", a(made.number)),
            flaw: format!("{} leaves the {half}s {fate}.", bad.name),
            previews: vec![good.preview([made]), bad.preview(facts::numbered(&bad.after, half))],
            stake: if is_parted { made.number } else { half },
        })
    }

    pub(super) fn line_up(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let chain = chain::best(&good.after);
        let first = *chain.first()?;
        let prize = chain::yield_of(&chain);
        let other = chain::best(&bad.after);
        let made = facts::largest_merge(board, bad.direction).map_or(0, |tile| tile.number);
        if prize <= chain::yield_of(&other).max(made) {
            return None;
        }
        let gain = prize - chain::yield_of(&other);
        let previews = vec![good.preview(chain.iter().copied()), bad.preview([])];
        if chain.len() == 2 {
            return Some(Reason {
                idea: ideas::LINE_UP,
                merit: format!("leaves two {first}s side by side, ready to merge"),
                flaw: format!("{} leaves no two {first}s together.", bad.name),
                previews,
                stake: gain / 2,
            });
        }
        Some(Reason {
            idea: ideas::CHAIN,
            merit: format!("leaves {} in a chain that ends in {}", listed(&chain, "and"), a(prize)),
            flaw: format!("{} sets up no chain of merges to {}.", bad.name, a(prize)),
            previews,
            // The large tiles of a chain stay where they are. Only its first links are at stake.
            stake: (gain / 4).min(2 * first.number),
        })
    }

    /// A pair that only the better slide leaves, though it is not the largest on the board. One
    /// that the worse slide has merged already does not count.
    pub(super) fn extra_pair(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let ours = facts::paired(&good.after);
        let theirs = facts::paired(&bad.after);
        let count = |tiles: &[Tile], number| tiles.iter().filter(|it| it.number == number).count();
        let largest_extra = |these: &[Tile], those: &[Tile]| {
            let numbers = these.iter().map(|tile| tile.number);
            numbers.filter(|&number| count(these, number) > count(those, number)).max()
        };
        let number = largest_extra(&ours, &theirs)?;
        let is_ahead = ours.len() > theirs.len() || Some(number) > largest_extra(&theirs, &ours);
        let is_merged = facts::mergeable(board, bad.direction).any(|tile| tile.number == number);
        if !is_ahead || is_merged || good.room() < bad.room() {
            return None;
        }
        let ours = Vec::from_iter(ours.into_iter().filter(|tile| tile.number == number));
        let theirs = Vec::from_iter(theirs.into_iter().filter(|tile| tile.number == number));
        let more = if theirs.is_empty() { "two" } else { "more" };
        let fewer = if theirs.is_empty() { "no two" } else { "fewer" };
        Some(Reason {
            idea: ideas::LINE_UP,
            merit: format!("leaves {more} {number}s side by side, ready to merge"),
            flaw: format!("{} leaves {fewer} {number}s together.", bad.name),
            previews: vec![good.preview(ours), bad.preview(theirs)],
            stake: 0,
        })
    }

    pub(super) fn make_room(&self) -> Option<Reason> {
        let Self { good, bad, .. } = self;
        let more = good.room();
        let fewer = bad.room();
        (more > fewer).then(|| Reason {
            idea: ideas::MAKE_ROOM,
            merit: format!("leaves {more} cells empty"),
            flaw: format!("{} leaves room for only {}.", bad.name, counted(fewer, "tile")),
            previews: self.previews(),
            stake: if fewer <= CROWDED { (32 * (more - fewer) / fewer) as u64 } else { 1 },
        })
    }
}
