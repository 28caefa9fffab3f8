//! What the search needs of a board, and the kinds of board that provide it.

use std::hash::Hash;

use super::packed::Packed;
use super::{four_by_four, tidiness};
use crate::rules::board::Rank;
use crate::{Board, Direction};

/// The usual [`Searchable::CALM`].
const CALM: f32 = 0.004;

/// A board that the search can slide, deal on and rate.
pub(crate) trait Searchable: Clone + Eq + Hash {
    /// The least danger for which a board is searched, however safe it is.
    const CALM: f32 = CALM;

    /// The boards before their new tile, in the order of [`Direction::ALL`].
    fn slides(&self) -> [Option<Self>; 4];

    fn empty_cells(&self) -> impl Iterator<Item = usize>;

    fn room(&self) -> usize {
        self.empty_cells().count()
    }

    fn with_tile(&self, cell: usize, rank: Rank) -> Self;

    /// How much trouble the board is in, from 0 to 1, just after a slide and without a search.
    fn danger(&self) -> f32;
}

impl Searchable for Board {
    fn slides(&self) -> [Option<Self>; 4] {
        Direction::ALL.map(|direction| Some(self.slide(direction)?.0))
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        Board::empty_cells(self)
    }

    fn with_tile(&self, cell: usize, rank: Rank) -> Self {
        let mut board = self.clone();
        board.put(cell, rank);
        board
    }

    fn danger(&self) -> f32 {
        tidiness::danger(self)
    }
}

impl Searchable for Packed {
    fn slides(&self) -> [Option<Self>; 4] {
        Packed::slides(*self)
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        Packed::empty_cells(*self)
    }

    fn room(&self) -> usize {
        Packed::room(*self)
    }

    fn with_tile(&self, cell: usize, rank: Rank) -> Self {
        Packed::with_tile(*self, cell, rank)
    }

    fn danger(&self) -> f32 {
        four_by_four::danger(*self)
    }
}

/// Another way to rate a packed board than by the general network alone.
pub(super) trait Rater: Copy + Eq + Hash {
    /// The [`Searchable::CALM`] of the boards that this rates.
    const CALM: f32 = CALM;

    /// The [`Searchable::danger`] of a board.
    fn rate(self, after: Packed) -> f32;
}

/// A packed board, with what rates it and all the boards that follow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Rated<R> {
    pub(super) rater: R,
    pub(super) board: Packed,
}

impl<R: Rater> Searchable for Rated<R> {
    const CALM: f32 = R::CALM;

    fn slides(&self) -> [Option<Self>; 4] {
        self.board.slides().map(|after| Some(Self { board: after?, ..*self }))
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        self.board.empty_cells()
    }

    fn room(&self) -> usize {
        self.board.room()
    }

    fn with_tile(&self, cell: usize, rank: Rank) -> Self {
        Self { board: self.board.with_tile(cell, rank), ..*self }
    }

    fn danger(&self) -> f32 {
        self.rater.rate(self.board)
    }
}

/// A 4x4 board as the network knows it, with no tile above 16384.
///
/// Larger tiles are halved into the ranks that are missing below them, highest gap first. Tiles
/// keep their order and equal tiles stay equal, so the same slides are open and the position plays
/// alike. There is none for other sizes, or if too few ranks are missing.
pub(crate) fn pack(board: &Board) -> Option<Packed> {
    const TOP: Rank = 14;
    if (board.width(), board.height()) != (4, 4) {
        return None;
    }
    let mut ranks: [Rank; 16] = board.ranks().try_into().ok()?;
    while let Some(&largest) = ranks.iter().max().filter(|&&largest| largest > TOP) {
        // New tiles are 2s and 4s, so nothing may be halved into one of those.
        let gap = (3..largest).rfind(|rank| !ranks.contains(rank))?;
        ranks = ranks.map(|rank| rank - Rank::from(rank > gap));
    }
    let mut packed = Packed(0);
    for (cell, rank) in ranks.into_iter().enumerate() {
        packed = packed.with_tile(cell, rank);
    }
    Some(packed)
}

/// A packed board as a plain one.
pub(crate) fn unpack(packed: Packed) -> Board {
    let mut board = Board::empty(4, 4);
    for cell in 0..16 {
        board.put(cell, packed.rank(cell));
    }
    board
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn board(ranks: [Rank; 16]) -> Board {
        let mut board = Board::empty(4, 4);
        (0..16).for_each(|cell| board.put(cell, ranks[cell]));
        board
    }

    /// Any 16 cells, drawn from so few ranks that many of them merge.
    fn boards(top: Rank) -> impl Strategy<Value = Board> {
        let palette = prop::collection::vec(prop_oneof![1 => Just(0), 4 => 1..=top], 1..12);
        let ranks =
            palette.prop_flat_map(|ranks| prop::array::uniform16(prop::sample::select(ranks)));
        ranks.prop_map(board)
    }

    fn as_it_is(board: Board) -> Packed {
        Packed(board.ranks().iter().rev().fold(0, |bits, &rank| bits << 4 | u64::from(rank)))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(2048),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn packed_boards_follow_the_plain_rules(board in boards(14)) {
            let packed = pack(&board).unwrap();
            prop_assert_eq!(packed.slides(), board.slides().map(|after| after.map(as_it_is)));
            prop_assert!(packed.empty_cells().eq(board.empty_cells()));
            prop_assert_eq!(packed.room(), board.room());
        }

        #[test]
        fn halving_large_tiles_keeps_their_order(board in boards(50)) {
            let packed = pack(&board).unwrap();
            let halved = |cell: usize| packed.0 >> (4 * cell) & 15;
            for (a, b) in (0..256).map(|pair| (pair / 16, pair % 16)) {
                prop_assert_eq!(halved(a).cmp(&halved(b)), board.ranks()[a].cmp(&board.ranks()[b]));
            }
        }
    }

    #[test]
    fn only_the_tiles_above_a_gap_are_halved() {
        let late = board([16, 15, 14, 9, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(pack(&late), Some(Packed(0x4321_9cde)));
    }

    #[test]
    fn a_board_without_a_gap_is_not_packed() {
        assert_eq!(pack(&board(std::array::from_fn(|cell| cell as Rank + 1))), None);
    }
}
