//! The shape of the n-tuple network: which weights a board adds up.
//!
//! ```text
//! 6-tuples  ####  ....  ###.  ....     4-tuples  ####  ....  ##..  .##.
//!           ##..  ####  ###.  ###.               ....  ####  ##..  .##.
//!           ....  ##..  ....  ###.               ....  ....  ....  ....
//!           ....  ....  ....  ....               ....  ....  ....  ....
//! ```
//!
//! Each is read in all eight rotations and reflections. The 6-tuples see every tile from 1024 up
//! as the same wall, which keeps their tables small and lets what is learned beside a 2048 serve
//! beside a 16384. The 4-tuples see true ranks, and so keep the large tiles in order.

use super::packed::Packed;

const WALL: u32 = 10;
const SYMBOLS: u32 = WALL + 1;
const SIX: u32 = SYMBOLS.pow(6);
const FOUR: u32 = 1 << 16;

pub const WEIGHTS: usize = 4 * (FOUR + SIX) as usize;

/// What 1 stands for in a stored weight.
pub const WEIGHT_UNIT: f32 = 1.0 / 512.0;
/// The byte that stands in the network's file before a weight that takes two bytes.
pub const WIDE: u8 = 0x80;

/// Two neighbouring cells as two digits in base [`SYMBOLS`].
const PAIRS: [u8; 256] = {
    let mut pairs = [0; 256];
    let mut cells = 0;
    while cells < 256 {
        pairs[cells as usize] = (symbol(cells & 15) * SYMBOLS + symbol(cells >> 4)) as u8;
        cells += 1;
    }
    pairs
};

const fn symbol(rank: u32) -> u32 {
    if rank < WALL { rank } else { WALL }
}

/// A row, and its first two, three and four cells as numbers in base [`SYMBOLS`].
#[derive(Clone, Copy)]
struct Row {
    ranks: u32,
    two: u32,
    three: u32,
    four: u32,
}

impl Row {
    fn new(ranks: u16) -> Self {
        let [two, rest] = ranks.to_le_bytes().map(|pair| u32::from(PAIRS[usize::from(pair)]));
        let ranks = u32::from(ranks);
        let three = two * SYMBOLS + symbol(ranks >> 8 & 15);
        Self { ranks, two, three, four: two * SYMBOLS.pow(2) + rest }
    }
}

/// The indexes of the weights that one board adds up.
pub type Indexes = [u32; 64];

pub fn indexes(board: Packed) -> Indexes {
    let turned = board.transposed();
    let views = [board, board.mirrored(), turned, turned.mirrored()];
    let mut indexes = [0; _];
    for (view, indexes) in views.into_iter().zip(indexes.chunks_exact_mut(16)) {
        let [a, b, c, d] = view.rows();
        let [a, b, c, d] = [Row::new(a), Row::new(b), Row::new(c), Row::new(d)];
        indexes.copy_from_slice([tuples(a, b, c), tuples(d, c, b)].as_flattened());
    }
    indexes
}

#[inline(always)]
fn tuples(edge: Row, second: Row, third: Row) -> [u32; 8] {
    let square = |shift: u32| (edge.ranks >> shift & 255) << 8 | second.ranks >> shift & 255;
    let axe = |long: Row, short: Row| long.four * SYMBOLS.pow(2) + short.two;
    let block = |upper: Row, lower: Row| upper.three * SYMBOLS.pow(3) + lower.three;
    [
        edge.ranks,
        FOUR + second.ranks,
        2 * FOUR + square(0),
        3 * FOUR + square(4),
        4 * FOUR + axe(edge, second),
        4 * FOUR + SIX + axe(second, third),
        4 * FOUR + 2 * SIX + block(edge, second),
        4 * FOUR + 3 * SIX + block(second, third),
    ]
}

/// The index of the same pattern's mirror image, if that comes later in the same table. A board
/// adds up both or neither, so the two learn the same weight.
pub fn later_twin(index: usize) -> Option<usize> {
    const LAST_TABLE: u32 = 4 * FOUR + 3 * SIX;
    const ROW: u32 = SYMBOLS.pow(3);
    let index = index as u32;
    let twin = if let Some(block) = index.checked_sub(LAST_TABLE) {
        LAST_TABLE + block % ROW * ROW + block / ROW
    } else {
        let [a, b, c, d] = [12, 8, 4, 0].map(|shift| index >> shift & 15);
        let table = index / FOUR;
        let cells = match table {
            0 | 1 => [d, c, b, a],
            2 => [d, b, c, a],
            3 => [b, a, d, c],
            _ => return None,
        };
        cells.into_iter().fold(table, |twin, rank| twin << 4 | rank)
    };
    (twin > index).then_some(twin as usize)
}

/// Turns a sum of weights into the chance of losing within the next few hundred moves.
///
/// The sum is the log-odds of surviving, so each flaw in a position multiplies its danger. The
/// exponential is taken by squaring because `exp` rounds differently from one system to another.
pub fn danger(sum: f32) -> f32 {
    // A board of which nothing is known counts as safe, which makes the learner try it.
    const OPTIMISM: f32 = 3.0;
    let odds = (0..8).fold(1.0 + (sum + OPTIMISM) / 256.0, |power, _| power * power);
    1.0 / (1.0 + odds)
}
