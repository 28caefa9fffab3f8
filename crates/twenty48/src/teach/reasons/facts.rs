//! What a person can see on a board: the corner, its row, pairs, and tiles that are out of place.
//!
//! A board here is mostly one just after a slide, before its new tile.

use std::cmp::Reverse;
use std::fmt;

use arcade_engine::Spot;

use crate::{Board, Direction};

/// A tile and where it is. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile {
    pub(crate) number: u64,
    pub(crate) spot: Spot,
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number.fmt(f)
    }
}

pub(crate) fn tile_at(board: &Board, spot: Spot) -> Option<Tile> {
    board.tile(spot).map(|number| Tile { number, spot })
}

pub(crate) fn tiles(board: &Board) -> impl Iterator<Item = Tile> {
    Spot::all(board.width(), board.height()).filter_map(|spot| tile_at(board, spot))
}

fn neighbours(board: &Board, Spot { row, column }: Spot) -> impl Iterator<Item = Spot> {
    let above = row.wrapping_sub(1);
    let left = column.wrapping_sub(1);
    [(above, column), (row + 1, column), (row, left), (row, column + 1)]
        .into_iter()
        .filter(|&(row, column)| row < board.height() && column < board.width())
        .map(|(row, column)| Spot::new(row, column))
}

pub(crate) fn tiles_beside(board: &Board, spot: Spot) -> impl Iterator<Item = Tile> {
    neighbours(board, spot).filter_map(|spot| tile_at(board, spot))
}

pub(crate) fn numbered(board: &Board, number: u64) -> impl Iterator<Item = Tile> {
    tiles(board).filter(move |tile| tile.number == number)
}

/// The largest tile. Of several, it is one in a corner.
pub(crate) fn largest(board: &Board) -> Option<Tile> {
    corner(board).or_else(|| numbered(board, board.largest()).next())
}

/// Where a slide takes a tile.
pub(crate) fn moved(board: &Board, direction: Direction, tile: Tile) -> Option<Tile> {
    let travel = board.travels(direction).into_iter().find(|travel| travel.from == tile.spot)?;
    Some(Tile { spot: travel.to, ..tile })
}

/// Whether some slide would merge two tiles of this number.
pub(crate) fn has_pair(board: &Board, number: u64) -> bool {
    let pairs = [Direction::Left, Direction::Up].map(|direction| mergeable(board, direction));
    pairs.into_iter().flatten().any(|tile| tile.number == number)
}

/// Every slide that moves something, with the board that it leaves.
pub(crate) fn slides(board: &Board) -> impl Iterator<Item = (Direction, Board)> {
    Direction::ALL.into_iter().filter_map(|direction| Some((direction, board.slide(direction)?.0)))
}

/// The largest tile, if it is in a corner. Most players build along the bottom, so that comes
/// first.
pub(crate) fn corner(board: &Board) -> Option<Tile> {
    let bottom = board.height() - 1;
    let right = board.width() - 1;
    let largest = board.largest();
    [(bottom, 0), (bottom, right), (0, 0), (0, right)]
        .into_iter()
        .filter_map(|(row, column)| tile_at(board, Spot::new(row, column)))
        .find(|tile| tile.number == largest)
}

pub(crate) fn is_corner(board: &Board, Spot { row, column }: Spot) -> bool {
    [0, board.height() - 1].contains(&row) && [0, board.width() - 1].contains(&column)
}

/// Whether the largest tile was in a corner and is still there, perhaps merged.
pub(crate) fn keeps_corner(before: &Board, after: &Board) -> bool {
    corner(before).is_some_and(|tile| after.tile(tile.spot) >= Some(tile.number))
}

/// Whether the corner matters. Before a 64 it is soon regained, and on a small board it often has
/// to be left.
pub(crate) fn minds_corner(board: &Board) -> bool {
    board.largest() >= 64 && !board.is_small()
}

/// Whether a slide takes the largest tile out of the corner that it is in.
pub(crate) fn gives_up_corner(board: &Board, direction: Direction) -> bool {
    corner(board).is_some()
        && board.slide(direction).is_some_and(|(after, _)| !keeps_corner(board, &after))
}

/// Whether two cells lie along the same edge of the board.
pub(crate) fn share_an_edge(board: &Board, a: Spot, b: Spot) -> bool {
    let share_a_row = a.row == b.row && [0, board.height() - 1].contains(&a.row);
    let share_a_column = a.column == b.column && [0, board.width() - 1].contains(&a.column);
    share_a_row || share_a_column
}

/// Whether there is a move, and every move takes the largest tile out of its corner.
pub(crate) fn is_forced(board: &Board) -> bool {
    corner(board).is_some()
        && !slides(board).any(|(_, after)| keeps_corner(board, &after))
        && !board.is_stuck()
}

/// One way in which the new tile can fall.
pub(crate) struct Fall {
    pub(crate) tile: Tile,
    pub(crate) board: Board,
    pub(crate) chance: f64,
}

/// Every way in which the new tile can fall, the 2s first.
pub(crate) fn falls(after: &Board, four_chance: f64) -> impl Iterator<Item = Fall> {
    let room = after.empty_cells().count() as f64;
    let ranks = [(1, 1.0 - four_chance), (2, four_chance)];
    ranks.into_iter().filter(|&(_, chance)| chance > 0.0).flat_map(move |(rank, chance)| {
        after.empty_cells().map(move |cell| {
            let mut board = after.clone();
            board.put(cell, rank);
            Fall {
                tile: Tile { number: 1 << rank, spot: after.spot(cell) },
                board,
                chance: chance / room,
            }
        })
    })
}

/// The new tiles after which the largest would have to leave its corner.
pub(crate) fn traps(after: &Board, four_chance: f64) -> Vec<Fall> {
    falls(after, four_chance).filter(|fall| is_forced(&fall.board)).collect()
}

/// Whether any new tile, however rare, would force the largest out of its corner.
pub(crate) fn can_be_forced(after: &Board) -> bool {
    corner(after).is_some() && falls(after, 0.5).any(|fall| is_forced(&fall.board))
}

/// A new tile that would leave no move.
pub(crate) fn fatal(after: &Board, four_chance: f64) -> Option<Fall> {
    falls(after, four_chance).find(|fall| fall.board.is_stuck())
}

/// The chance that the next move can put the largest tile in a corner, or leave it there.
pub(crate) fn chance_of_corner(after: &Board, four_chance: f64) -> f64 {
    let is_open = |fall: &Fall| slides(&fall.board).any(|(_, next)| corner(&next).is_some());
    falls(after, four_chance).filter(is_open).map(|fall| fall.chance).sum()
}

/// The row or column that a player builds along: of the two edges at the corner, the heavier.
pub(crate) struct Home {
    /// The cells of the line, from the corner outwards.
    pub(crate) spots: Vec<Spot>,
}

impl Home {
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let Spot { row, column } = corner(board)?.spot;
        let across = (0..board.width()).map(|step| Spot::new(row, column.abs_diff(step)));
        let along = (0..board.height()).map(|step| Spot::new(row.abs_diff(step), column));
        let across = Vec::from_iter(across);
        let along = Vec::from_iter(along);
        let weight =
            |spots: &[Spot]| spots.iter().filter_map(|&spot| board.tile(spot)).sum::<u64>();
        Some(Self { spots: if weight(&across) >= weight(&along) { across } else { along } })
    }

    pub(crate) fn is_row(&self) -> bool {
        self.spots[0].row == self.spots[1].row
    }

    pub(crate) fn name(&self) -> &'static str {
        match (self.is_row(), self.spots[0]) {
            (true, Spot { row: 0, .. }) => "top row",
            (true, _) => "bottom row",
            (false, Spot { column: 0, .. }) => "left column",
            (false, _) => "right column",
        }
    }

    /// This line from the corner outwards, and then the next line on the way back.
    pub(crate) fn winding_path(&self) -> Vec<Spot> {
        let way_back = self.spots.iter().rev().map(|&spot| self.beside(spot));
        self.spots.iter().copied().chain(way_back).collect()
    }

    /// The cell of the next line that touches a cell of this one.
    pub(crate) fn beside(&self, Spot { row, column }: Spot) -> Spot {
        let inward = |edge: usize| if edge == 0 { 1 } else { edge - 1 };
        if self.is_row() { Spot::new(inward(row), column) } else { Spot::new(row, inward(column)) }
    }

    /// The name of the line that holds a cell of the [`Self::winding_path`].
    pub(crate) fn name_of_line(&self, spot: Spot) -> String {
        if self.spots.contains(&spot) {
            self.name().into()
        } else if self.is_row() {
            format!("second row from the {}", if self.spots[0].row == 0 { "top" } else { "bottom" })
        } else {
            format!(
                "second column from the {}",
                if self.spots[0].column == 0 { "left" } else { "right" }
            )
        }
    }

    /// Whether this line is full and has no pair, so that no slide along it moves it.
    pub(crate) fn is_locked(&self, board: &Board) -> bool {
        let numbers = Vec::from_iter(self.spots.iter().map(|&spot| board.tile(spot)));
        !numbers.contains(&None) && numbers.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The largest tile of this line that a slide pulls off it.
    pub(crate) fn lifted(&self, board: &Board, direction: Direction) -> Option<Tile> {
        let travels = board.travels(direction).into_iter();
        travels
            .filter(|travel| self.spots.contains(&travel.from) && !self.spots.contains(&travel.to))
            .map(|travel| Tile { number: travel.tile, spot: travel.to })
            .max_by_key(|tile| tile.number)
    }

    /// The largest tile that has a smaller one on its inner side: towards the corner if it is on
    /// this line, and otherwise towards the line.
    pub(crate) fn worst_misfit(&self, board: &Board) -> Option<Misfit> {
        let corner = self.spots[0];
        let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
        let misfit = |outer: Tile| {
            let Spot { row, column } = outer.spot;
            let inward = if self.is_row() != self.spots.contains(&outer.spot) {
                Spot::new(towards(row, corner.row), column)
            } else {
                Spot::new(row, towards(column, corner.column))
            };
            let inner = tile_at(board, inward).filter(|inner| inner.number < outer.number)?;
            Some(Misfit { outer, inner })
        };
        let others = tiles(board).filter(|tile| tile.spot != corner);
        others.filter_map(misfit).max_by_key(|misfit| misfit.outer.number)
    }
}

/// Whether the largest tile is in a corner, with its line full and the larger tiles in order.
pub(crate) fn is_tidy(board: &Board) -> bool {
    Home::of(board).is_some_and(|home| {
        home.is_locked(board) && home.worst_misfit(board).is_none_or(|it| it.outer.number <= 8)
    })
}

/// Two neighbours in the wrong order.
pub(crate) struct Misfit {
    pub(crate) outer: Tile,
    pub(crate) inner: Tile,
}

/// The tiles that a slide makes.
pub(crate) fn merges(board: &Board, direction: Direction) -> impl Iterator<Item = Tile> {
    let pairs = board.travels(direction).into_iter().filter(|travel| travel.merges).step_by(2);
    pairs.map(|one| Tile { number: 2 * one.tile, spot: one.to })
}

pub(crate) fn largest_merge(board: &Board, direction: Direction) -> Option<Tile> {
    merges(board, direction).min_by_key(|tile| Reverse(tile.number))
}

/// The tiles that a slide would merge.
pub(crate) fn mergeable(board: &Board, direction: Direction) -> impl Iterator<Item = Tile> {
    let pairs = board.travels(direction).into_iter().filter(|travel| travel.merges);
    pairs.map(|one| Tile { number: one.tile, spot: one.from })
}

/// The tiles that have an equal one beside them.
pub(crate) fn paired(board: &Board) -> Vec<Tile> {
    let has_twin = |tile: &Tile| tiles_beside(board, tile.spot).any(|it| it.number == tile.number);
    tiles(board).filter(has_twin).collect()
}

/// A tile with a larger one on every side that is not a wall.
pub(crate) struct Trapped {
    pub(crate) tile: Tile,
    /// The smallest of its neighbours, which is at least four times as large.
    pub(crate) wall: u64,
}

/// The trapped tile that is behind the highest wall.
pub(crate) fn worst_trapped(board: &Board) -> Option<Trapped> {
    let trapped = tiles(board).filter_map(|tile| {
        let wall = neighbours(board, tile.spot).map(|spot| board.tile(spot).unwrap_or(0)).min()?;
        (wall >= 4 * tile.number).then_some(Trapped { tile, wall })
    });
    trapped.max_by_key(|trapped| trapped.wall)
}

/// A tile between two in its row or column that are both at least four times as large.
#[derive(Clone, Copy)]
pub(crate) struct Wedge {
    pub(crate) tile: Tile,
    /// The smaller of the two tiles that it parts.
    pub(crate) low: Tile,
    pub(crate) high: Tile,
}

pub(crate) fn wedges(board: &Board) -> Vec<Wedge> {
    let mut wedges = Vec::new();
    for tile in tiles(board) {
        let Spot { row, column } = tile.spot;
        let across = [Spot::new(row, column.wrapping_sub(1)), Spot::new(row, column + 1)];
        let along = [Spot::new(row.wrapping_sub(1), column), Spot::new(row + 1, column)];
        for sides in [across, along] {
            let [Some(one), Some(other)] = sides.map(|spot| tile_at(board, spot)) else { continue };
            let low = if one.number <= other.number { one } else { other };
            let high = if low == one { other } else { one };
            if low.number >= 4 * tile.number {
                wedges.push(Wedge { tile, low, high });
            }
        }
    }
    wedges
}
