//! Which weights a board adds up in the steady player's two networks.

use super::Packed;
use super::hashed::{index, mask};

/// The number of weights in each network.
pub const WEIGHTS: usize = 80_000;

const MASKS: [u64; 4] = [
    mask(["####", "#...", "...."]),
    mask(["....", "####", "...."]),
    mask(["###.", "##..", "...."]),
    mask([".##.", ".##.", "...."]),
];

/// The rank of the next big tile: twice the largest, and at least 512.
pub fn next_big_rank(board: Packed) -> u8 {
    (board.largest() + 1).max(9)
}

/// The indexes of the weights that one board adds up.
pub fn indexes(board: Packed) -> [u32; 36] {
    let turned = board.transposed();
    let upright = [board, board.mirrored(), turned, turned.mirrored()];
    let mut indexes = [0; _];
    let views = upright.into_iter().chain(upright.map(Packed::upended));
    for (view, indexes) in views.zip(indexes.as_chunks_mut::<4>().0) {
        *indexes = [0, 1, 2, 3].map(|number| index(view.0 & MASKS[number], number, WEIGHTS));
    }
    // No mask can tell which tile is the largest, how far off the next is, or how full the board.
    let stage = u64::from(board.largest()) << 1 | u64::from(board.has_largest_in_corner());
    let total = u64::from(board.total());
    let room = board.room() as u64;
    for (number, fact) in [total / 16, total / 128, room, total % 256 / 8].into_iter().enumerate() {
        indexes[32 + number] = index(fact << 8 | stage, MASKS.len() + number, WEIGHTS);
    }
    indexes
}
