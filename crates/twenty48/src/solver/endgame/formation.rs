//! The formations in which the hardest steps of a game are played.
//!
//! ```text
//! block  ###.     snake  ####
//!        ##T.            #T..
//!        ....            ....
//!        ....            ....
//! ```
//!
//! Six large tiles stand still as walls, and the other ten cells build a twin for the smallest of
//! them, the *tip*. That game is small enough to solve exactly.

use std::ops::RangeInclusive;

use crate::solver::neural::{HEADS, Input};
use crate::solver::packed::Packed;

/// The ranks of the tip for which there is a solution: 128, 256 and 512.
pub const GOALS: RangeInclusive<u8> = 7..=9;

/// The tiles that a free cell can hold, no tile included.
const SYMBOLS: usize = *GOALS.end() as usize;
const TUPLES: usize = 8;
const TUPLE_PATTERNS: usize = SYMBOLS.pow(4);

/// The most layers that a goal has.
const MAX_LAYERS: usize = layers(*GOALS.end());
/// The number of values that [`stage`] can give.
pub const STAGES: usize = HEADS * MAX_LAYERS;
/// The number of patterns that a network knows: those of each tuple, and each goal's layers.
pub const PATTERNS: usize = TUPLES * TUPLE_PATTERNS + STAGES;

/// Where the walls stand, as seen with their corner at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Formation {
    Block,
    Snake,
}

impl Formation {
    pub const ALL: [Self; 2] = [Self::Block, Self::Snake];

    pub fn name(self) -> &'static str {
        match self {
            Self::Block => "block",
            Self::Snake => "snake",
        }
    }

    /// The bits of a packed board that the walls take.
    pub const fn walls(self) -> u64 {
        match self {
            Self::Block => 0x0fff_0fff,
            Self::Snake => 0x00ff_ffff,
        }
    }

    /// The cell of the smallest wall, where its twin can reach it.
    pub const fn tip(self) -> usize {
        match self {
            Self::Block => 6,
            Self::Snake => 5,
        }
    }

    /// The cells of the large tiles, largest first: the six walls, and the best cell for a seventh.
    pub const fn order(self) -> [usize; 7] {
        match self {
            Self::Block => [0, 1, 2, 4, 5, 6, 3],
            Self::Snake => [3, 2, 1, 0, 4, 5, 6],
        }
    }

    /// A board of up to seven different tiles that add up to `total`, in [`Self::order`].
    pub fn holding(self, total: u32) -> Packed {
        let ranks = (1..16).rev().filter(|rank| total >> rank & 1 == 1);
        let mut board = Packed(0);
        for (cell, rank) in self.order().into_iter().zip(ranks) {
            board = board.with_tile(cell, rank);
        }
        board
    }

    /// The six walls that lack only a twin for their tip to make `tile`, with the largest at the left.
    pub fn before(self, tile: u32) -> Packed {
        let walls = self.holding(tile - tile / 64);
        if self == Self::Snake { walls.mirrored() } else { walls }
    }

    /// Whether a board has its six largest tiles here, all different, with a goal at the tip.
    pub fn is_shown_by(self, board: Packed) -> bool {
        let goal = board.rank(self.tip());
        if !GOALS.contains(&goal) || self.has_made(board, goal) {
            return false;
        }
        let walls = Packed(board.0 & self.walls());
        let ranks = (0..8).fold(0u16, |ranks, cell| ranks | 1 << walls.rank(cell));
        (ranks >> goal).count_ones() == 6
    }

    /// The free cells of the top two rows.
    pub const fn pocket(self) -> [usize; 2] {
        match self {
            Self::Block => [3, 7],
            Self::Snake => [6, 7],
        }
    }

    /// The groups of free cells whose tiles a network reads together.
    const fn tuples(self) -> [[usize; 4]; TUPLES] {
        let [first, second, third] = match self {
            Self::Block => [[3, 7, 11, 15], [3, 7, 11, 10], [7, 10, 9, 8]],
            Self::Snake => [[6, 7, 10, 11], [6, 10, 9, 8], [6, 7, 11, 15]],
        };
        [
            first,
            second,
            third,
            [8, 9, 10, 11],
            [12, 13, 14, 15],
            [8, 9, 12, 13],
            [9, 10, 13, 14],
            [10, 11, 14, 15],
        ]
    }

    /// Half of what the free cells add up to. Every move goes one or two layers on.
    pub fn layer(self, board: Packed) -> usize {
        Packed(board.0 & !self.walls()).total() as usize / 2
    }

    /// Whether a free cell holds a tile of the goal's rank or more.
    pub fn has_made(self, board: Packed, goal: u8) -> bool {
        Packed(board.0 & !self.walls()).largest() >= goal
    }

    /// What a network reads on a board in this layer, on which the goal is not yet made.
    #[inline]
    pub fn input(self, board: Packed, goal: u8, layer: usize) -> Input<{ TUPLES + 1 }> {
        let mut patterns = [(TUPLES * TUPLE_PATTERNS + stage(goal, layer)) as u32; _];
        for (table, cells) in self.tuples().iter().enumerate() {
            let mut pattern = table;
            for &cell in cells {
                pattern = pattern * SYMBOLS + usize::from(board.rank(cell));
            }
            patterns[table] = pattern as u32;
        }
        Input { patterns, head: usize::from(goal - GOALS.start()) }
    }
}

/// The layers that are solved for a goal. Whoever gathers 128 more than the goal without making it
/// is counted as lost.
pub const fn layers(goal: u8) -> usize {
    ((1 << goal) + 128) / 2
}

/// A number for each layer of each goal.
pub fn stage(goal: u8, layer: usize) -> usize {
    usize::from(goal - GOALS.start()) * MAX_LAYERS + layer
}
