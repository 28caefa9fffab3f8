//! The reasons that are about tiles out of place, on a board with or without a corner.

use arcade_engine::Spot;

use super::facts::{self, Wedge};
use super::words::a;
use super::{Comparison, Reason};
use crate::teach::ideas;

/// The least tile that it matters to part from a larger one.
const MIN_PARTED: u64 = 16;

impl Comparison<'_> {
    /// The largest tile stays against a wall, which is the next best thing to a corner.
    pub(super) fn stay_on_edge(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let largest = facts::largest(board)?;
        let kept = facts::moved(board, good.direction, largest)?;
        let lifted = facts::moved(board, bad.direction, largest)?;
        let stays = |to: Spot| facts::share_an_edge(board, largest.spot, to);
        if !stays(kept.spot) || stays(lifted.spot) || facts::is_corner(board, lifted.spot) {
            return None;
        }
        Some(Reason {
            idea: ideas::REGAIN_CORNER,
            merit: format!("keeps the {largest} on its edge"),
            flaw: format!("{} pulls the {largest} off its edge.", bad.name),
            previews: vec![good.preview([kept]), bad.preview([lifted])],
            stake: largest.number,
        })
    }

    pub(super) fn trapped_tile(&self) -> Option<Reason> {
        let Self { good, bad, .. } = self;
        let facts::Trapped { tile, wall } = facts::worst_trapped(&bad.after)?;
        if facts::worst_trapped(&good.after).is_some() {
            return None;
        }
        let trapped = facts::worst_trapped(self.board);
        let freed = trapped.and_then(|it| facts::moved(self.board, good.direction, it.tile));
        Some(Reason {
            idea: ideas::TRAPPED_TILE,
            merit: match freed {
                Some(tile) => format!("frees the trapped {tile}"),
                None => "walls no small tile in".into(),
            },
            flaw: format!(
                "{} leaves {} walled in by tiles of {wall} or more.",
                bad.name,
                a(tile.number)
            ),
            previews: vec![good.preview(freed), bad.preview([tile])],
            stake: wall,
        })
    }

    /// The worse slide leaves more small tiles between large ones, counting from the largest down.
    pub(super) fn wedge(&self) -> Option<Reason> {
        let Self { good, bad, .. } = self;
        let ours = facts::wedges(&good.after);
        let theirs = facts::wedges(&bad.after);
        let count =
            |wedges: &[Wedge], least| wedges.iter().filter(|it| it.low.number >= least).count();
        let sizes = ours.iter().chain(&theirs).map(|wedge| wedge.low.number);
        let size = sizes.filter(|&size| count(&ours, size) != count(&theirs, size)).max()?;
        if size < MIN_PARTED || count(&ours, size) > count(&theirs, size) {
            return None;
        }
        // One that the better slide leaves too would be no reason.
        let numbers = |wedge: &Wedge| [wedge.tile, wedge.low, wedge.high].map(|tile| tile.number);
        let is_own = |wedge: &&Wedge| ours.iter().all(|our| numbers(our) != numbers(wedge));
        let &Wedge { tile, low, high } =
            theirs.iter().filter(is_own).find(|it| it.low.number == size)?;
        // A tile that is walled in on every side has a reason of its own.
        if facts::worst_trapped(&bad.after).is_some_and(|trapped| trapped.tile == tile) {
            return None;
        }
        let parted = if high.number == size {
            format!("two {size}s")
        } else {
            format!("the {high} and {}", a(size))
        };
        let amount = if count(&ours, size) == 0 { "no small tile" } else { "fewer small tiles" };
        Some(Reason {
            idea: ideas::KEEP_ORDER,
            merit: format!("leaves {amount} wedged between tiles of {size} or more"),
            flaw: format!("{} leaves {} wedged between {parted}.", bad.name, a(tile.number)),
            previews: vec![good.preview([]), bad.preview([tile, low, high])],
            stake: size / 2,
        })
    }
}
