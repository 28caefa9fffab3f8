//! The forced move, told and shown.

use arcade_engine::listed;

use super::words::percent;
use crate::teach::Preview;
use crate::teach::reasons::facts;
use crate::{Board, Direction};

/// How a new tile can force the largest out of its corner.
pub(crate) struct Trap {
    pub(crate) text: String,
    pub(crate) previews: Vec<Preview>,
}

impl Trap {
    /// The trap that a slide leaves, if any. `fallen` is the board with the tile that did come, to
    /// be shown in place of the likeliest.
    pub(crate) fn after(
        after: &Board,
        direction: Direction,
        four_chance: f64,
        fallen: Option<&Board>,
    ) -> Option<Self> {
        let traps = facts::traps(after, four_chance);
        let chance = percent(traps.iter().map(|fall| fall.chance).sum());
        let fall = traps.iter().find(|fall| fallen.is_none_or(|board| *board == fall.board))?;
        let largest = facts::corner(&fall.board)?;
        let directions = listed(facts::slides(&fall.board).map(|(direction, _)| direction), "or");
        let (forced, out) = facts::slides(&fall.board).next()?;
        let moved = facts::moved(&fall.board, forced, largest).map(|tile| tile.spot);
        Some(Self {
            text: format!(
                "After {direction}, a new {} in the wrong gap leaves only {directions}, which \
                 pulls the {largest} out of its corner. The chance of such a tile is {chance}.",
                fall.tile
            ),
            previews: vec![
                Preview::after(direction, &fall.board).with_new_tile(Some(fall.tile.spot)),
                Preview::new("Then, forced", &out).marking(moved),
            ],
        })
    }
}
