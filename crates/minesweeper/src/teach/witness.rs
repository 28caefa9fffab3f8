//! Why a cell is not certain: a way to lay the mines in which it is the opposite.

use arcade_engine::{Step, counted};

use crate::rules::Cell;
use crate::solver::logic::Fact;
use crate::teach::diagram::{Diagram, guess_at};
use crate::teach::hint::Tutor;
use crate::teach::wording::chance;

/// A way to lay the mines that goes against what the player took an uncertain cell for. It is made
/// up from the numbers, so it tells nothing of where the mines really are.
pub(super) fn against(cell: Cell, as_mine: bool, tutor: &Tutor) -> Option<Step<Diagram>> {
    let grid = tutor.position.grid();
    let mut knowledge = tutor.knowledge();
    let spot = grid.spot(cell);
    let risk = tutor.odds.risk(cell)?;
    let claim = format!("Nothing proves {spot} {}.", if as_mine { "a mine" } else { "safe" });
    if !knowledge.touches_clue(cell) {
        let chance = chance(risk, &tutor.odds);
        let text = format!("{claim} It touches no number, and its chance of a mine is {chance}.");
        return Some(guess_at(spot, text));
    }
    knowledge.prove(cell, !as_mine);
    knowledge.settle_coast(|_, risk| risk > 0.5, tutor.cancel)?;
    let mines = grid.cells().filter(|&c| knowledge.fact(c) == Fact::Mine && !tutor.is_flagged(c));
    let (coast, inland): (Vec<Cell>, Vec<Cell>) = mines.partition(|&c| knowledge.touches_clue(c));
    let here = if as_mine { "none is" } else { "one is" };
    let mut text = format!(
        "{claim} The mines could lie as shown: they fit every number, and {here} at {spot}."
    );
    if knowledge.has_total()
        && let rest @ 1.. = inland.len() + knowledge.mines_left() as usize
    {
        text += &format!(" That leaves {} for cells that touch no number.", counted(rest, "mine"));
    }
    let supposed_mines = coast.into_iter().map(|mine| grid.spot(mine)).collect();
    let supposed_safe = Vec::from_iter(as_mine.then_some(spot));
    Some(Step::new(text, Diagram { supposed_mines, supposed_safe, ..Diagram::default() }))
}
