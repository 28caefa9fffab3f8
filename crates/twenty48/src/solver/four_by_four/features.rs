//! The patterns that the general network reads on a board.
//!
//! Seventeen are tuples of four cells: the rows, the columns and the 2x2 squares. They see every
//! tile from 1024 up as the same wall, so that what is learned beside a 2048 serves beside a 16384.
//! Two more tell where the large tiles stand, and the last two how far the game has come.

use crate::solver::neural::Input;
use crate::solver::packed::{Packed, VIEWS};

const WALL: u32 = 10;
const SYMBOLS: u32 = WALL + 1;
const TUPLES: usize = 17;
/// The number of ways in which three tiles can stand, each in a cell or [`ABSENT`].
const TRIOS: u32 = 17 * 17 * 17;
const ABSENT: u32 = 16;

/// The number of patterns in each table.
const TABLES: [u32; TUPLES + 4] = {
    let mut tables = [SYMBOLS.pow(4); _];
    tables[TUPLES] = 4 * TRIOS;
    tables[TUPLES + 1] = TRIOS;
    tables[TUPLES + 2] = 256;
    tables[TUPLES + 3] = 64;
    tables
};

/// The number of patterns before each table, and last that of them all.
const STARTS: [u32; TABLES.len() + 1] = {
    let mut starts = [0; _];
    let mut table = 0;
    while table < TABLES.len() {
        starts[table + 1] = starts[table] + TABLES[table];
        table += 1;
    }
    starts
};

pub const PATTERNS: usize = STARTS[TABLES.len()] as usize;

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

/// What the network reads on a board. All eight views of a board give the same.
#[inline]
pub fn input(board: Packed) -> Input<{ TABLES.len() }> {
    // The greatest number is the view with the largest corner in the last cell.
    let board = Packed((0..VIEWS).fold(0, |greatest, view| board.view(view).0.max(greatest)));
    let across = pairs(board.0);
    let middle = pairs(board.0 >> 4);
    let down = pairs(board.transposed().0);
    let join = |first: u32, second: u32| first * SYMBOLS.pow(2) + second;

    let mut patterns = [0; _];
    for line in 0..4 {
        patterns[line] = join(across[2 * line], across[2 * line + 1]);
        patterns[4 + line] = join(down[2 * line], down[2 * line + 1]);
    }
    for row in 0..3 {
        patterns[8 + 3 * row] = join(across[2 * row], across[2 * row + 2]);
        patterns[9 + 3 * row] = join(middle[2 * row], middle[2 * row + 2]);
        patterns[10 + 3 * row] = join(across[2 * row + 1], across[2 * row + 3]);
    }
    let large = LargeTiles::of(board);
    let total = board.total();
    patterns[TUPLES] = large.next_to_merge();
    patterns[TUPLES + 1] = large.greatest();
    patterns[TUPLES + 2] = total % 1024 / 4;
    patterns[TUPLES + 3] = (total / 1024).min(63);
    for (pattern, start) in patterns.iter_mut().zip(STARTS) {
        *pattern += start;
    }
    Input { patterns, head: head(total) }
}

/// The second layer for the opening, for the roomy parts of a long game, or for its tight ones.
fn head(total: u32) -> usize {
    let large_tiles = (total / 256).count_ones();
    match large_tiles {
        _ if total < 2048 => 0,
        ..5 => 1,
        _ => 2,
    }
}

#[inline]
fn pairs(cells: u64) -> [u32; 8] {
    let mut pairs = [0; 8];
    for (pair, cells) in pairs.iter_mut().zip(cells.to_le_bytes()) {
        *pair = PAIRS[usize::from(cells)].into();
    }
    pairs
}

/// The tiles from 256 up, as a set in which each rank has sixteen bits, one for each cell.
#[derive(Clone, Copy)]
struct LargeTiles(u128);

impl LargeTiles {
    #[inline]
    fn of(board: Packed) -> Self {
        let mut set = 0;
        let mut left = board.0 & 0x8888_8888_8888_8888;
        while left != 0 {
            let cell = left.trailing_zeros() as usize / 4;
            set |= 1 << (16 * usize::from(board.rank(cell) - 8) + cell);
            left &= left - 1;
        }
        Self(set)
    }

    /// The cells of the three smallest, and whether each would merge into the next.
    #[inline]
    fn next_to_merge(self) -> u32 {
        let mut left = self.0;
        let mut cells = 0;
        let mut ranks = [0; 3];
        for rank in &mut ranks {
            let bit = left.trailing_zeros();
            cells = 17 * cells + if left == 0 { ABSENT } else { bit % 16 };
            *rank = bit / 16;
            left &= left.wrapping_sub(1);
        }
        let has_pair = u32::from(ranks[0] == ranks[1]);
        let has_double = u32::from(ranks[1] + 1 == ranks[2]);
        (2 * has_pair + has_double) * TRIOS + cells
    }

    /// The cells of the three greatest from 2048 up.
    #[inline]
    fn greatest(self) -> u32 {
        let mut left = self.0 >> 48;
        let mut cells = 0;
        for _ in 0..3 {
            let bit = left.checked_ilog2();
            cells = 17 * cells + bit.map_or(ABSENT, |bit| bit % 16);
            left &= !(1 << bit.unwrap_or(0));
        }
        cells
    }
}
