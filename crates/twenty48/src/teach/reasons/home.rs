//! The reasons that are about the corner's row or column.

use super::{Comparison, Reason, Slide};
use crate::teach::ideas;
use crate::teach::reasons::facts::{self, Home};
use crate::teach::reasons::words::a;

impl Comparison<'_> {
    /// The player's own line, while both slides leave its corner alone.
    pub(super) fn home(&self) -> Option<Home> {
        let keeps = |slide: &Slide| facts::keeps_corner(self.board, &slide.after);
        Home::of(self.board).filter(|_| keeps(&self.good) && keeps(&self.bad))
    }

    pub(super) fn full_row(&self) -> Option<Reason> {
        let Self { good, bad, .. } = self;
        let home = self.home()?;
        if !home.is_locked(&good.after) || home.is_locked(&bad.after) {
            return None;
        }
        let line = home.name();
        let directions = if home.is_row() { "left and right" } else { "up and down" };
        let has_gap = home.spots.iter().any(|&spot| bad.after.tile(spot).is_none());
        let flaw = if has_gap { "a gap" } else { "a pair" };
        let marked = |slide: &Slide| slide.preview([]).marking(home.spots.clone());
        Some(Reason {
            idea: ideas::FULL_ROW,
            merit: format!("leaves the {line} full, so {directions} cannot shift it"),
            flaw: format!("{} leaves {flaw} in the {line}, so it can slip.", bad.name),
            previews: vec![marked(good), marked(bad)],
            // A pair there is soon merged, but a gap lets any new tile in.
            stake: if has_gap { 16 } else { 2 },
        })
    }

    pub(super) fn stay_home(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let home = self.home()?;
        let lifted = home.lifted(board, bad.direction)?;
        if home.lifted(board, good.direction).is_some_and(|tile| tile.number >= lifted.number) {
            return None;
        }
        let line = home.name();
        Some(Reason {
            idea: ideas::FULL_ROW,
            merit: format!("keeps the {lifted} in the {line}"),
            flaw: format!("{} pulls the {lifted} off the {line}.", bad.name),
            previews: vec![good.preview([]).marking(home.spots), bad.preview([lifted])],
            stake: 2 * lifted.number,
        })
    }

    pub(super) fn keep_order(&self) -> Option<Reason> {
        let Self { good, bad, .. } = self;
        let home = self.home()?;
        let facts::Misfit { outer, inner } = home.worst_misfit(&bad.after)?;
        // A 2 behind a 4 is mended in a move.
        if outer.number < 8 {
            return None;
        }
        let merit = match home.worst_misfit(&good.after) {
            None => format!("keeps the tiles growing towards the {}", home.name()),
            Some(misfit) if misfit.outer.number < outer.number => {
                format!("keeps every tile from {outer} up in order")
            }
            Some(_) => return None,
        };
        let line = home.name();
        let small = a(inner.number);
        let whereabouts = match [outer, inner].map(|tile| home.spots.contains(&tile.spot)) {
            [true, _] => format!("between the {outer} and the corner"),
            [false, true] => format!("in the {line}, shut in by the {outer}"),
            [false, false] => format!("between the {outer} and the {line}"),
        };
        Some(Reason {
            idea: ideas::KEEP_ORDER,
            merit,
            flaw: format!("{} leaves {small} {whereabouts}.", bad.name),
            previews: vec![good.preview([]), bad.preview([outer, inner])],
            stake: outer.number / 2,
        })
    }
}
