//! ALS-XZ. An *almost locked set* is some cells of a house with one more candidate than cells: if
//! it loses any digit, it needs all the others.
//!
//! Take two of them in which every X of one sees every X of the other. One set must do without X,
//! and so holds Z, another digit that they share. A cell that sees every Z of both cannot take it.
//! With two such X, each set loses one, so that every other digit is locked in its set.

use super::choose::cell_groups;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::{Digit, Digits};
use crate::rules::house::House;
use crate::solver::argument::{Argument, Point, one_of};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::teach::diagram::Legend;

/// An almost locked set.
#[derive(Clone, Copy)]
pub(super) struct Set {
    pub(super) house: House,
    pub(super) cells: Cells,
    pub(super) digits: Digits,
}

/// Two sets, and the digits that at most one of them can hold.
#[derive(Clone, Copy)]
struct Pair {
    sets: [Set; 2],
    restricted: Digits,
}

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let sets = sets(board);
    // For each set and digit, the other places that see all of that digit in the set.
    let sights: Vec<Vec<Cells>> = sets
        .iter()
        .map(|set| Digit::all().map(|d| seeing(board, set.cells, d)).collect())
        .collect();
    let mut found = Vec::new();
    for (index, (&first, sight)) in sets.iter().zip(&sights).enumerate() {
        for (&second, other_sight) in sets[..index].iter().zip(&sights) {
            let shared = first.digits & second.digits;
            if shared.len() < 2 || !(first.cells & second.cells).is_empty() {
                continue;
            }
            let is_restricted =
                |x: &Digit| (second.cells & board.places(*x)).is_within(sight[x.index()]);
            let restricted: Digits = shared.iter().filter(is_restricted).collect();
            let pair = Pair { sets: [second, first], restricted };
            if board.geometry.common_houses(pair.cells()).next().is_some() {
                // In one house they are just a naked subset.
                continue;
            }
            match restricted.len() {
                1 => found.extend((shared - restricted).iter().filter_map(|z| {
                    pair.singly_linked(board, z, sight[z.index()] & other_sight[z.index()])
                })),
                2 => found.extend(pair.doubly_linked(board)),
                _ => {}
            }
        }
    }
    found
}

pub(super) fn sets(board: &Board) -> Vec<Set> {
    let mut sets = Vec::new();
    for house in board.geometry.houses() {
        for size in 1..(board.blanks() & house).len() {
            for cells in cell_groups(board, house.cells(), size, size + 1) {
                let digits = board.options_in(cells);
                if digits.len() == size + 1
                    && board.geometry.common_houses(cells).last() == Some(house)
                {
                    sets.push(Set { house, cells, digits });
                }
            }
        }
    }
    sets
}

/// The places for a digit that see all of its places among some cells.
fn seeing(board: &Board, cells: Cells, digit: Digit) -> Cells {
    board.geometry.common_peers(cells & board.places(digit)) & board.places(digit)
}

impl Pair {
    fn cells(self) -> Cells {
        self.sets[0].cells | self.sets[1].cells
    }

    fn singly_linked(self, board: &Board, z: Digit, losers: Cells) -> Option<Deduction> {
        if losers.is_empty() {
            return None;
        }
        self.deduction(board.candidates(losers, z), move |board| {
            let x = self.restricted;
            let holders = self.cells() & board.places(z);
            let text = format!("The set without {x} needs all its other digits, and {z} is one.");
            let mut argument = self.argument(board);
            argument.points.push(Point {
                text,
                marked: board.candidates(holders, z),
                ..Point::default()
            });
            Argument { reason: one_of(board, holders, z), seen: holders, ..argument }
        })
    }

    fn doubly_linked(self, board: &Board) -> Option<Deduction> {
        let losers = |cells: Cells, digit| {
            board.candidates(seeing(board, cells, digit) - self.cells(), digit)
        };
        let mut removed: Vec<Candidate> =
            self.restricted.iter().flat_map(|x| losers(self.cells(), x)).collect();
        for set in self.sets {
            removed
                .extend((set.digits - self.restricted).iter().flat_map(|z| losers(set.cells, z)));
        }
        removed.sort_unstable();
        removed.dedup();
        self.deduction(removed, move |board| {
            let text = format!(
                "Neither set can lose both {}, so each holds one of them, and all its other digits.",
                self.restricted.listed("and")
            );
            let mut argument = self.argument(board);
            let marked = board.candidates(self.cells(), Digits::ALL - self.restricted);
            argument.points.push(Point { text, marked, ..Point::default() });
            let reason = "A cell that sees every place of such a digit cannot take it".into();
            Argument { reason, ..argument }
        })
    }

    fn deduction(
        self,
        removed: Vec<Candidate>,
        teach: impl Fn(&Board) -> Argument + 'static,
    ) -> Option<Deduction> {
        Some(Deduction::removing(Technique::AlsXz, removed, teach)?.of_size(self.cells().len()))
    }

    fn argument(self, board: &Board) -> Argument {
        let describe = |Set { house, cells, digits }: Set| {
            let digits = digits.listed("and");
            let (text, houses) = match cells.len() {
                1 => (format!("{cells} is a set by itself, with only {digits}."), Cells::NONE),
                _ => (
                    format!("In {house}, {} have only {digits}.", board.spelled_out(cells)),
                    house.cells(),
                ),
            };
            Point { text, cells, houses, set: cells, ..Point::default() }
        };
        let restrict = |x: Digit| {
            let places = self.cells() & board.places(x);
            let house = board.geometry.shared_house(places);
            let shared =
                house.map_or("see each other".into(), |house| format!("all lie in {house}"));
            Point {
                text: format!("Their {x}s {shared}, so at most one set holds {x}."),
                houses: house.into_iter().collect(),
                opposite: board.candidates(places, x),
                ..Point::default()
            }
        };
        Argument {
            look: format!("Look at the candidates of {}.", self.cells()),
            area: self.cells(),
            pattern: "Two sets of cells have just one digit to spare each.".into(),
            legend: Legend::of("needed", "in one set only"),
            points: self
                .sets
                .map(describe)
                .into_iter()
                .chain(self.restricted.iter().map(restrict))
                .collect(),
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::{MANY_PAIRS, check};

    #[test]
    fn one_restricted_digit() {
        check(
            find,
            MANY_PAIRS,
            "5.7 ALS-XZ: Two sets of cells have just one digit to spare each. In row 2, r2c3 (15) \
             and r2c7 (25) have only 1, 2 and 5. In row 9, r9c2 (15) and r9c7 (25) have only 1, 2 \
             and 5. Their 2s all lie in column 7, so at most one set holds 2. The set without 2 \
             needs all its other digits, and 1 is one. Either r2c3 or r9c2 is 1. A cell that \
             shares a row, column or box with both cannot be 1, so remove 1 from r2c2.",
        );
    }

    #[test]
    fn two_restricted_digits() {
        check(
            find,
            "7 4  8  | 6 3   9  | 15  25 12
             1 9  5  | 7 4   2  | 6   8  3
             3 2  6  | 1 8   5  | 4   9  7
             --------+----------+----------
             2 8  17 | 9 57  36 | 135 4  16
             4 56 17 | 8 257 36 | 135 25 9
             9 56 3  | 4 25  1  | 8   7  26
             --------+----------+----------
             6 3  2  | 5 9   8  | 7   1  4
             5 1  4  | 2 6   7  | 9   3  8
             8 7  9  | 3 1   4  | 2   6  5",
            "5.7 ALS-XZ: Two sets of cells have just one digit to spare each. In row 4, r4c3 (17), \
             r4c5 (57) and r4c9 (16) have only 1, 5, 6 and 7. In row 6, r6c5 (25) and r6c9 (26) \
             have only 2, 5 and 6. Their 5s all lie in column 5, so at most one set holds 5. Their \
             6s all lie in column 9, so at most one set holds 6. Neither set can lose both 5 and \
             6, so each holds one of them, and all its other digits. A cell that sees every place \
             of such a digit cannot take it, so remove 1 from r4c7 and 5 from r5c5.",
        );
    }
}
