//! A rule of thumb for the boards that the network does not cover.
//!
//! A board is safe while its tiles fall away evenly from one corner and it has room to spare.

use crate::Board;
use crate::rules::board::Rank;

/// What a step between neighbours counts for, beside a line that both rises and falls.
const STEP_COST: f32 = 0.2;
/// The share of an empty cell that two tiles are worth when they are ready to merge.
const PAIR_ROOM: f32 = 0.7;
/// Room that every board is given, so that its last empty cells do not outweigh its order.
const SPARE_ROOM: f32 = 4.0;

/// A score from 0 to 1 that rises with disorder and crowding. It is no measured chance.
pub(super) fn danger(board: &Board) -> f32 {
    let ranks = board.ranks();
    let width = board.width();
    let mut survey = Survey::default();
    for row in board.rows() {
        survey.add(row.iter().copied());
    }
    for column in 0..width {
        survey.add(ranks[column..].iter().copied().step_by(width));
    }
    let mess = survey.bends as f32 + STEP_COST * survey.steps as f32;
    let room = board.empty_cells().count() as f32 + PAIR_ROOM * survey.pairs as f32 + SPARE_ROOM;
    // A large board forgives far more than a small one.
    let leniency = (2 * ranks.len().pow(2)) as f32;
    mess / (mess + leniency * room)
}

/// Totals over the rows and columns. A tile is as high as the square of its rank.
#[derive(Default)]
struct Survey {
    /// Height gained against the main slope of a line.
    bends: u32,
    /// Height gained or lost between neighbours.
    steps: u32,
    /// Equal tiles with nothing between them.
    pairs: u32,
}

impl Survey {
    fn add(&mut self, line: impl Iterator<Item = Rank>) {
        let mut rise = 0;
        let mut fall = 0;
        let mut behind = None;
        let mut last_tile = 0;
        for height in line.map(|rank| u32::from(rank).pow(2)) {
            let behind = behind.replace(height).unwrap_or(height);
            rise += height.saturating_sub(behind);
            fall += behind.saturating_sub(height);
            if height > 0 {
                self.pairs += u32::from(height == last_tile);
                last_tile = height;
            }
        }
        self.bends += rise.min(fall);
        self.steps += rise + fall;
    }
}
