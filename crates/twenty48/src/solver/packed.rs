//! A 4x4 board in one word, which slides by table.

use std::sync::LazyLock;

pub use crate::rules::board::VIEWS;

/// The lowest bit of every cell.
const CELLS: u64 = 0x1111_1111_1111_1111;

/// A 4x4 board as four bits of rank for each cell along the rows, from the lowest bits up. The
/// largest tile is therefore 32768, and two of those do not merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packed(pub u64);

/// What two neighbouring cells add up to.
const PAIR_TOTALS: [u32; 256] = {
    let mut totals = [0; 256];
    let mut pair = 0;
    while pair < 256 {
        totals[pair] = (1 << (pair & 15) & !1) + (1 << (pair >> 4) & !1);
        pair += 1;
    }
    totals
};

/// Every row, slid left and slid right.
static SLID: LazyLock<Box<[[u16; 2]]>> = LazyLock::new(|| {
    let reverse = |row: u16| Packed(row.into()).mirrored().0 as u16;
    (0..=u16::MAX).map(|row| [slide_left(row), reverse(slide_left(reverse(row)))]).collect()
});

fn slide_left(row: u16) -> u16 {
    let mut slid = 0;
    let mut filled = 0;
    let mut unmerged = 0;
    for rank in (0..4).map(|cell| row >> (4 * cell) & 15).filter(|&rank| rank > 0) {
        if rank == unmerged && rank < 15 {
            slid += 1 << (4 * (filled - 1));
            unmerged = 0;
        } else {
            slid |= rank << (4 * filled);
            filled += 1;
            unmerged = rank;
        }
    }
    slid
}

impl Packed {
    /// The boards after left, right, up and down, with None where nothing moves.
    pub fn slides(self) -> [Option<Self>; 4] {
        self.slid().map(|to| (to != self).then_some(to))
    }

    /// The boards after left, right, up and down, with the board as it is where nothing moves.
    #[inline]
    pub fn slid(self) -> [Self; 4] {
        let [left, right] = self.slide_rows();
        let [up, down] = self.transposed().slide_rows();
        [left, right, up.transposed(), down.transposed()]
    }

    fn slide_rows(self) -> [Self; 2] {
        let table = &**SLID;
        let rows = self.rows().map(|row| table[usize::from(row)]);
        [0, 1].map(|direction| {
            Self(rows.iter().rev().fold(0, |all, row| all << 16 | row[direction] as u64))
        })
    }

    pub fn rows(self) -> [u16; 4] {
        [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16)
    }

    /// This board with rows for columns. It swaps cells within each 2x2 block, then the blocks.
    pub fn transposed(self) -> Self {
        self.swap_bits(0x0000_f0f0_0000_f0f0, 12).swap_bits(0x0000_0000_ff00_ff00, 24)
    }

    /// This board with left for right.
    pub fn mirrored(self) -> Self {
        self.swap_bits(0x0f0f_0f0f_0f0f_0f0f, 4).swap_bits(0x00ff_00ff_00ff_00ff, 8)
    }

    /// This board with top for bottom.
    #[inline]
    pub fn upended(self) -> Self {
        Self(self.0.rotate_left(32)).swap_bits(0x0000_ffff_0000_ffff, 16)
    }

    /// This board in one of its [`VIEWS`]. The first is the board as it is.
    #[inline]
    pub fn view(self, number: usize) -> Self {
        let mut board = self;
        if number & 1 != 0 {
            board = board.mirrored();
        }
        if number & 2 != 0 {
            board = board.upended();
        }
        if number & 4 != 0 {
            board = board.transposed();
        }
        board
    }

    fn swap_bits(self, mask: u64, distance: u32) -> Self {
        let differing = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ differing ^ differing << distance)
    }

    pub fn rank(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    /// The largest tile's rank.
    #[inline]
    pub fn largest(self) -> u8 {
        (0..16).map(|cell| self.rank(cell)).fold(0, u8::max)
    }

    /// Whether a corner holds the largest tile.
    pub fn has_largest_in_corner(self) -> bool {
        [0, 3, 12, 15].map(|cell| self.rank(cell)).contains(&self.largest())
    }

    /// What the tiles add up to.
    #[inline]
    pub fn total(self) -> u32 {
        self.0.to_le_bytes().iter().map(|&pair| PAIR_TOTALS[usize::from(pair)]).sum()
    }

    /// What the tiles of this rank or more add up to.
    pub fn total_from(self, least: u8) -> u32 {
        (0..16)
            .map(|cell| self.rank(cell))
            .filter(|&rank| rank >= least)
            .map(|rank| 1 << rank)
            .sum()
    }

    /// The number of tiles of 256 or more.
    pub fn count_from_256(self) -> u32 {
        (self.0 >> 3 & CELLS).count_ones()
    }

    pub fn room(self) -> usize {
        self.vacancies().count_ones() as usize
    }

    pub fn empty_cells(self) -> impl Iterator<Item = usize> {
        let mut left = self.vacancies();
        std::iter::from_fn(move || {
            let cell = (left != 0).then(|| left.trailing_zeros() as usize / 4)?;
            left &= left - 1;
            Some(cell)
        })
    }

    fn vacancies(self) -> u64 {
        let folded = self.0 | self.0 >> 2;
        !(folded | folded >> 1) & CELLS
    }

    /// This board with one more tile. `cell` must be empty.
    pub fn with_tile(self, cell: usize, rank: u8) -> Self {
        Self(self.0 | u64::from(rank) << (4 * cell))
    }
}
