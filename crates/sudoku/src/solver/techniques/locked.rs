//! Locked candidates: a digit's places in one house all lie in a second, so the rest of the second
//! cannot take it. From a box to a line that is pointing, and from a line to a box claiming.
//! Diagonals have a technique of their own.

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::House;
use crate::solver::argument::Argument;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

pub(crate) fn pointing(board: &Board) -> Vec<Deduction> {
    let locks = locks(board, board.geometry.boxes());
    locks.into_iter().filter_map(|lock| lock.removal(board, Technique::Pointing)).collect()
}

pub(crate) fn claiming(board: &Board) -> Vec<Deduction> {
    let locks = locks(board, board.geometry.lines().filter(|line| !line.is_diagonal()));
    locks.into_iter().filter_map(|lock| lock.removal(board, Technique::Claiming)).collect()
}

/// Pointing that leaves a hidden single. Direct claiming would only find the same singles.
pub(crate) fn direct_pointing(board: &Board) -> Vec<Deduction> {
    locks(board, board.geometry.boxes()).into_iter().filter_map(|lock| lock.single(board)).collect()
}

/// In `base`, the digit fits only in `cells`, which all lie in `cover`.
#[derive(Clone, Copy)]
struct Lock {
    digit: Digit,
    base: House,
    cover: House,
    cells: Cells,
}

fn locks(board: &Board, bases: impl Iterator<Item = House>) -> Vec<Lock> {
    let mut locks = Vec::new();
    for base in bases {
        for digit in Digit::all() {
            let cells = board.places(digit) & base;
            if cells.len() > 1
                && let Some(cover) =
                    board.geometry.common_houses(cells).find(|&cover| cover != base)
                && !cover.is_diagonal()
                && !(board.places(digit) & cover).is_within(cells)
            {
                locks.push(Lock { digit, base, cover, cells });
            }
        }
    }
    locks
}

impl Lock {
    fn removal(self, board: &Board, technique: Technique) -> Option<Deduction> {
        let Self { digit, base, cover, .. } = self;
        let removed = board.candidates(cover.cells() - base, digit);
        Deduction::removing(technique, removed, move |board| Argument {
            reason: format!("Whichever it is, {cover} has its {digit} there"),
            ..self.argument(board)
        })
    }

    /// The hidden single that the removal would leave in another box.
    fn single(self, board: &Board) -> Option<Deduction> {
        let Self { digit, base, cover, .. } = self;
        let (house, cell) = ((board.places(digit) & cover) - base).iter().find_map(|removed| {
            let house = board.geometry.box_of(removed);
            Some((house, ((board.places(digit) & house) - cover).only()?))
        })?;
        Some(Deduction::placing(
            Technique::DirectPointing,
            Candidate { cell, digit },
            move |board| Argument {
                look: format!("Look at where {digit} can go in {base} and in {house}."),
                area: base.cells() | house,
                reason: format!(
                    "That keeps {digit} out of the rest of {cover}, and leaves it one place in {house}"
                ),
                ..self.argument(board)
            },
        ))
    }

    fn argument(self, board: &Board) -> Argument {
        let Self { digit, base, cover, cells } = self;
        Argument {
            look: format!("Look at where {digit} can go in {base}."),
            area: base.cells(),
            pattern: format!(
                "The only places for {digit} in {base} are {cells}, which lie in \
                 {cover}."
            ),
            cells,
            marked: board.candidates(cells, digit),
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_box_points_along_a_line() {
        check(
            pointing,
            "2457 23457  35  | 235  9    1   | 348   3478 6
             1    34     9   | 6    7    8   | 2     34   5
             257  8      6   | 4    235  25  | 13    137  9
             ----------------+---------------+----------------
             3    9      8   | 1    45   57  | 6     2    47
             45   145    2   | 3578 3458 6   | 9     1478 1478
             46   146    7   | 28   248  9   | 148   5    3
             ----------------+---------------+----------------
             9    1235   135 | 258  1258 4   | 7     6    18
             8    157    4   | 57   6    3   | 15    9    2
             2567 123567 135 | 9    1258 257 | 13458 1348 148",
            "2.6 Pointing: The only places for 7 in the top-right box are r1c8 and r3c8, which \
             lie in column 8. Whichever it is, column 8 has its 7 there, so remove 7 from r5c8.",
        );
    }

    #[test]
    fn a_line_claims_a_box() {
        check(
            claiming,
            "56 3  9 | 1 26 7 | 8   46 2456
             4  27 1 | 9 8  5 | 3   67 26
             56 27 8 | 3 26 4 | 567 9  1
             --------+--------+------------
             2  5  4 | 8 9  6 | 17  17 3
             8  1  3 | 4 7  2 | 69  5  69
             7  9  6 | 5 3  1 | 4   2  8
             --------+--------+------------
             3  6  2 | 7 15 8 | 159 14 459
             1  8  5 | 6 4  9 | 2   3  7
             9  4  7 | 2 15 3 | 156 8  56",
            "2.8 Claiming: The only places for 6 in row 2 are r2c8 and r2c9, which lie in the \
             top-right box. Whichever it is, the top-right box has its 6 there, so remove 6 from \
             r1c8, r1c9 and r3c7.",
        );
    }

    #[test]
    fn pointing_leaves_a_single() {
        check(
            direct_pointing,
            ". . 4 | 2 . 6 | . 8 .
             1 6 8 | . . 5 | . 2 .
             2 . 3 | 8 . 9 | . . .
             ------+-------+------
             4 1 . | 9 2 8 | . . .
             5 8 . | . 6 1 | . 9 4
             . . . | 4 5 . | . 1 8
             ------+-------+------
             . . 5 | 1 . 2 | 7 4 .
             . 4 1 | 6 . . | 8 5 2
             . 2 . | 5 . 4 | 1 . .",
            "1.7 Direct pointing: The only places for 3 in the middle-left box are r6c1 and \
             r6c2, which lie in row 6. That keeps 3 out of the rest of row 6, and leaves it one \
             place in the centre box, so r5c4 is 3.",
        );
    }
}
