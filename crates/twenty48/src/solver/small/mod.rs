//! Boards of 3x3 and 4x3, where a network and a deep search come close to perfect play.
//!
//! Here a board is rated by the final score to be expected from it, since on so small a board the
//! end is never far off.

mod search;
pub mod shape;

use std::sync::LazyLock;

use super::packed::Packed;
use super::{Effort, hashed, logistic};
use crate::Board;
use crate::solver::data::inflate;
use shape::{FOUR_BY_THREE, Shape, THREE_BY_THREE, Tally};

static SQUARE: Network =
    Network { shape: THREE_BY_THREE, weights: LazyLock::new(|| inflate!("3x3.bin")), alarm: 0.85 };
static OBLONG: Network =
    Network { shape: FOUR_BY_THREE, weights: LazyLock::new(|| inflate!("4x3.bin")), alarm: 1.1 };

/// A board that one of the networks knows.
pub(super) struct Small {
    board: Packed,
    /// Whether the board is 3x4, and lies on its side.
    is_turned: bool,
    network: &'static Network,
}

impl Small {
    /// The board for its network. None for other sizes, and for more in tiles than a game can make.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let (network, is_turned, max_total) = match (board.width(), board.height()) {
            (3, 3) => (&SQUARE, false, 2048),
            (4, 3) => (&OBLONG, false, 8192),
            (3, 4) => (&OBLONG, true, 8192),
            _ => return None,
        };
        if board.tiles().sum::<u64>() >= max_total {
            return None;
        }
        let mut packed = Packed(0);
        for (cell, &rank) in board.ranks().iter().enumerate() {
            let spot = board.spot(cell);
            packed = packed.with_tile(4 * spot.row + spot.column, rank);
        }
        let board = if is_turned { packed.transposed() } else { packed };
        Some(Self { board, is_turned, network })
    }

    /// The points that a board as good as any could still expect.
    pub(super) fn stake(&self) -> f32 {
        let tally = Tally::of(self.board);
        self.network.shape.ceiling(tally.total) - tally.score
    }

    /// The share of the stake that is lost after each slide, or None where nothing moves.
    pub(super) fn dangers(&self, four_chance: f32, effort: Effort) -> [Option<f32>; 4] {
        let scores = search::final_scores(self.network, self.board, four_chance, effort);
        let so_far = Tally::of(self.board).score;
        let stake = self.stake();
        let [left, right, up, down] = scores.map(|score| Some(1.0 - (score? - so_far) / stake));
        if self.is_turned { [up, down, left, right] } else { [left, right, up, down] }
    }
}

struct Network {
    shape: Shape,
    weights: LazyLock<Vec<u8>>,
    /// The danger that calls for the largest search. It keeps a game's average under a millisecond.
    alarm: f32,
}

impl Network {
    /// The final score to be expected just after a slide, without a search.
    fn final_score(&self, after: Packed, tally: Tally) -> f32 {
        let weights = &self.weights[..];
        let sum = hashed::sum(self.shape.indexes(after).map(|index| weights[index as usize]));
        self.shape.final_score(tally, logistic::danger(sum))
    }
}
