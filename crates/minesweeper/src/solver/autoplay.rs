//! A whole game played by the adviser, to measure its strength.

use arcade_engine::{Cancel, NoDeal, Outcome, Spot};

use crate::dealing::Deal;
use crate::rules::{Layout, Settings};
use crate::solver::guess::choose;
use crate::solver::logic::{Depth, Knowledge, Odds};

/// Deals a board from `seed` and plays it, opening safe cells while there are any and then making
/// the same guess that a hint would.
pub fn autoplay(settings: &Settings, seed: u64) -> Result<Outcome, NoDeal<Settings>> {
    let deal =
        Deal::blank(*settings, seed).completed(Some(settings.best_start()), &Cancel::default())?;
    let won = deal.laid().is_some_and(|(layout, start)| wins(layout, start));
    Ok(if won { Outcome::Won } else { Outcome::Lost })
}

/// Whether the adviser wins a board. The layout only answers clicks: every choice is made from
/// `Knowledge`, which cannot reach it.
fn wins(layout: &Layout, start: Spot) -> bool {
    let never = Cancel::default();
    let mut knowledge = Knowledge::new(layout.grid(), layout.mines().count());
    knowledge.prove_safe(layout.grid().cell(start));
    loop {
        knowledge.explore(Depth::Pairs, |cell| layout.number(cell));
        if knowledge.unknown_left() == 0 {
            return true;
        }
        let Ok(odds) = Odds::of(&mut knowledge, &never) else { return false };
        if !odds.has_safe_cell() {
            match choose(&knowledge, &odds).map(|choice| choice.cell) {
                Some(cell) if layout.is_mine(cell) => return false,
                Some(cell) => knowledge.prove_safe(cell),
                None => return true,
            }
        }
    }
}
