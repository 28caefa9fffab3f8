//! Wings: a few cells with few candidates, one of which must hold a digit Z. A cell that sees
//! every Z among them cannot take it.

use arcade_engine::listed;

use super::choose::cell_groups;
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::house::House;
use crate::solver::argument::{Argument, one_of};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::teach::diagram::Legend;

const LEGEND: Option<Legend> = Legend::of("one must be true", "the links");

/// A pivot with X or Y sees one wing with X or Z and another with Y or Z.
pub(crate) fn xy(board: &Board) -> Vec<Deduction> {
    pivoted(board, 2, Technique::XyWing)
}

/// An XY-wing whose pivot allows Z as well.
pub(crate) fn xyz(board: &Board) -> Vec<Deduction> {
    pivoted(board, 3, Technique::XyzWing)
}

fn pivoted(board: &Board, pivot_options: usize, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(pivot_options).iter() {
        let wings = (pairs & board.geometry.peers(pivot)).iter();
        for left in wings.clone() {
            for right in wings.clone().filter(|&right| left < right) {
                let lefts = board.options(left);
                let rights = board.options(right);
                let Some(z) = (lefts & rights).only() else { continue };
                if board.options(pivot) | z == lefts | rights {
                    let cells = Cells::from_iter([pivot, left, right]);
                    let teach = move |board: &Board| pivot_argument(board, pivot, [left, right], z);
                    let removed =
                        board.candidates(board.geometry.common_peers(cells & board.places(z)), z);
                    found.extend(Deduction::removing(technique, removed, teach));
                }
            }
        }
    }
    found
}

fn pivot_argument(board: &Board, pivot: Cell, wings: [Cell; 2], z: Digit) -> Argument {
    let cells = Cells::from_iter(wings) | pivot;
    let [left, right] =
        wings.map(|wing| format!("If it is {}, {wing} is {z}.", board.options(wing) - z));
    Argument {
        look: format!(
            "Look at {pivot}, and at the cells with two candidates in its {}.",
            board.geometry.in_words(pivot, "and")
        ),
        area: board.geometry.around(pivot),
        pattern: format!("{pivot} is {}. {left} {right}", board.options(pivot).listed("or")),
        cells,
        marked: board.candidates(cells, z),
        opposite: board.candidates(cells, Digits::ALL - z),
        legend: LEGEND,
        houses: Some(board.geometry.houses_between(Cells::from(pivot), cells)),
        reason: one_of(board, cells & board.places(z), z),
        seen: cells & board.places(z),
        ..Argument::default()
    }
}

/// A wing of `size` cells. All but one lie in a house and have one digit to spare. The last, the
/// tip, holds X or Z and sees every X among them: if it is X, they need all their other digits.
pub(crate) fn large(board: &Board, size: usize, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    let pairs = board.cells_with(2);
    for house in board.geometry.houses() {
        for body in cell_groups(board, house.cells(), size - 1, size) {
            let digits = board.options_in(body);
            for x in digits.iter() {
                let seeing_x =
                    board.geometry.common_peers(body & board.places(x)) & board.places(x);
                for tip in ((seeing_x & pairs) - house).iter() {
                    let Some(z) = ((board.options(tip) - x) & digits).only() else { continue };
                    let wing = LargeWing { house, body, tip, x, z };
                    let removed =
                        board.candidates(board.geometry.common_peers(wing.holders(board)), z);
                    found
                        .extend(Deduction::removing(technique, removed, move |b| wing.argument(b)));
                }
            }
        }
    }
    found
}

#[derive(Clone, Copy)]
struct LargeWing {
    house: House,
    body: Cells,
    tip: Cell,
    x: Digit,
    z: Digit,
}

impl LargeWing {
    /// The cells of which one holds Z.
    fn holders(self, board: &Board) -> Cells {
        (self.body | self.tip) & board.places(self.z)
    }

    fn argument(self, board: &Board) -> Argument {
        let Self { house, body, tip, x, z } = self;
        let left = (board.options_in(body) - x).listed("and");
        let losers = (body & board.places(x)).iter();
        let losers = losers.filter_map(|cell| {
            Some(format!("{cell} through {}", board.geometry.house_between(cell, tip)?))
        });
        Argument {
            look: format!("Look at {tip}, and at the cells with few candidates in {house}."),
            area: house.cells() | tip,
            pattern: format!(
                "{tip} is {z} or {x}. If it is {x}, it takes {x} from {}. Then in {house}, {} have \
                 only {left} left, and need every one.",
                listed(losers, "and"),
                board.spelled_out(body)
            ),
            cells: body | tip,
            marked: board.candidates(body | tip, z),
            opposite: board.candidates(body | tip, x),
            legend: LEGEND,
            houses: Some(
                house.cells()
                    | board.geometry.houses_between(Cells::from(tip), body & board.places(x)),
            ),
            reason: one_of(board, self.holders(board), z),
            seen: self.holders(board),
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn an_xy_wing() {
        check(
            xy,
            "4   6  15 | 7 9 8 | 12 3  25
             9   7  58 | 2 1 3 | 4  58 6
             13  38 2  | 5 6 4 | 18 7  9
             ----------+-------+---------
             8   1  7  | 3 2 6 | 5  9  4
             5   2  4  | 9 7 1 | 3  6  8
             36  9  36 | 4 8 5 | 7  2  1
             ----------+-------+---------
             26  4  68 | 1 3 7 | 9  58 25
             7   5  9  | 8 4 2 | 6  1  3
             123 38 13 | 6 5 9 | 28 4  7",
            "4.2 XY-wing: r7c3 is 6 or 8. If it is 6, r6c3 is 3. If it is 8, r9c2 is 3. Either \
             r6c3 or r9c2 is 3. A cell that shares a row, column or box with both cannot be 3, \
             so remove 3 from r9c3.",
        );
    }

    #[test]
    fn an_xyz_wing() {
        check(
            xyz,
            "6 18  3  | 9   7    28  | 12  4  5
             2 15  7  | 45  14   3   | 6   8  9
             4 158 9  | 258 128  6   | 3   12 7
             ---------+--------------+----------
             5 46  12 | 248 2489 7   | 128 69 3
             3 47  8  | 24  6    149 | 5   79 12
             9 67  12 | 3   5    128 | 128 67 4
             ---------+--------------+----------
             1 39  6  | 7   239  29  | 4   5  8
             7 2   5  | 1   48   48  | 9   3  6
             8 39  4  | 6   39   5   | 7   12 12",
            "4.4 XYZ-wing: r3c5 is 1, 2 or 8. If it is 8, r1c6 is 2. If it is 1, r3c8 is 2. \
             Either r1c6, r3c5 or r3c8 is 2. A cell that shares a row, column or box with each \
             cannot be 2, so remove 2 from r3c4.",
        );
    }

    #[test]
    fn a_wxyz_wing() {
        check(
            |board| large(board, 4, Technique::WxyzWing),
            "3   9     1568  | 16 4   2   | 1568 7   158
             7   4     156   | 16 9   8   | 3    2   15
             126 128   1268  | 3  5   7   | 168  4   9
             ----------------+------------+-------------
             4   12578 12368 | 58 367 36  | 9    368 157
             56  578   368   | 2  1   9   | 45   368 457
             156 178   9     | 58 367 4   | 15   368 2
             ----------------+------------+-------------
             125 6     12    | 7  8   35  | 24   9   34
             9   25    7     | 4  36  356 | 28   1   38
             8   3     4     | 9  2   1   | 7    5   6",
            "5.5 WXYZ-wing: r5c7 is 5 or 4. If it is 4, it takes 4 from r7c7 through column 7. \
             Then in row 7, r7c1 (125), r7c3 (12) and r7c7 (24) have only 1, 2 and 5 left, and \
             need every one. Either r5c7 or r7c1 is 5. A cell that shares a row, column or box \
             with both cannot be 5, so remove 5 from r5c1.",
        );
    }
}
