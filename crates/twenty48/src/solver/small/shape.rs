//! The two small boards, and which weights each adds up.
//!
//! A small board lies in the top left of a [`Packed`] one.

use super::Packed;
use super::hashed::{index, mask};

/// The size of a small board, and the masks of its network.
pub struct Shape {
    /// The columns: three or four. There are always three rows.
    pub width: usize,
    masks: &'static [u64],
    /// So many masks, from the first, see every tile from 256 up as the same wall. What they learn
    /// beside a 512 then serves beside a 2048.
    blurred: usize,
    pub weights: usize,
}

pub const THREE_BY_THREE: Shape = Shape {
    width: 3,
    masks: &[
        mask(["###.", "###.", "...."]),
        mask(["###.", "##..", "#..."]),
        mask(["##..", "###.", ".##."]),
        mask(["###.", "#.#.", "#..."]),
    ],
    blurred: 0,
    weights: 350_000,
};

pub const FOUR_BY_THREE: Shape = Shape {
    width: 4,
    masks: &[
        mask(["###.", "###.", "...."]),
        mask(["##..", "##..", "##.."]),
        mask([".##.", ".##.", ".##."]),
        mask(["####", "##..", "...."]),
        mask(["##..", "####", "...."]),
        mask(["###.", "##..", "#..."]),
        mask(["####", "#...", "...."]),
        mask([".#..", "####", "...."]),
    ],
    blurred: 5,
    weights: 950_000,
};

/// The indexes of the weights that one board adds up.
pub type Indexes = [u32; 32];

impl Shape {
    /// The boards after left, right, up and down, with None where nothing moves.
    #[inline(always)]
    pub fn slides(&self, board: Packed) -> [Option<Packed>; 4] {
        let [left, right, up, down] = board.slid();
        [left, self.back_from_the_right(right), up, Packed(down.0 >> 16)]
            .map(|after| (after != board).then_some(after))
    }

    fn back_from_the_right(&self, board: Packed) -> Packed {
        Packed(board.0 >> (4 * (4 - self.width)))
    }

    /// The board with a wall of tiles round it, so that its empty cells are its own.
    pub fn walled(&self, board: Packed) -> Packed {
        Packed(board.0 | if self.width == 3 { 0xffff_f000_f000_f000 } else { 0xffff << 48 })
    }

    pub fn has_largest_in_corner(&self, board: Packed) -> bool {
        let largest = board.largest();
        [0, self.width - 1, 8, self.width + 7].iter().any(|&cell| board.rank(cell) == largest)
    }

    /// A little more than the final score to be expected from the best boards with this total. The
    /// network says how much of the way there is in danger.
    pub fn ceiling(&self, total: usize) -> f32 {
        let total = total as f32;
        match self.width {
            3 => 5_700.0 + 2.0 * total + total * total / 330.0,
            _ => 50_000.0 + total * total / 800.0,
        }
    }

    pub fn final_score(&self, tally: Tally, danger: f32) -> f32 {
        let ceiling = self.ceiling(tally.total);
        ceiling - (ceiling - tally.score) * danger
    }

    /// The board in its four reflections, and the same again turned if it is a square.
    #[inline(always)]
    fn views(&self, board: Packed) -> [[u64; 4]; 2] {
        let reflections = |board: Packed| {
            let upside_down = |rows: u64| rows >> 32 | rows & 0xffff_0000 | (rows & 0xffff) << 32;
            let mirrored = self.back_from_the_right(board.mirrored());
            [board.0, mirrored.0, upside_down(board.0), upside_down(mirrored.0)]
        };
        let turned = if self.width == 3 { board.transposed() } else { board };
        [reflections(board), reflections(turned)]
    }

    /// The weights that a board adds up. A square has twice the views, and so half the masks.
    #[inline(always)]
    pub fn indexes(&self, board: Packed) -> Indexes {
        let views = self.views(board);
        let mut indexes = [0; _];
        for (group, indexes) in indexes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let number = group % self.masks.len();
            *indexes = views[group / self.masks.len()].map(|view| {
                let view = if number < self.blurred { blur(view) } else { view };
                index(view & self.masks[number], number, self.weights)
            });
        }
        indexes
    }
}

/// The cells with every rank from 8 up as 8.
fn blur(cells: u64) -> u64 {
    let high = cells & 0x8888_8888_8888;
    cells & !(high - (high >> 3))
}

/// What the tiles of a board add up to, and what building them all from 2s scores.
#[derive(Clone, Copy)]
pub struct Tally {
    pub total: usize,
    pub score: f32,
}

/// For each pair of cells, the total in the low half and the score in the high half.
const TALLIES: [u64; 256] = {
    const fn tally(rank: u64) -> u64 {
        if rank == 0 { 0 } else { (1 + ((rank - 1) << 32)) << rank }
    }
    let mut tallies = [0; 256];
    let mut pair = 0;
    while pair < 256 {
        tallies[pair as usize] = tally(pair & 15) + tally(pair >> 4);
        pair += 1;
    }
    tallies
};

impl Tally {
    pub fn of(board: Packed) -> Self {
        let pairs = board.0.to_le_bytes();
        let both: u64 = pairs[..6].iter().map(|&pair| TALLIES[usize::from(pair)]).sum();
        Self { total: both as u32 as usize, score: (both >> 32) as u32 as f32 }
    }
}
