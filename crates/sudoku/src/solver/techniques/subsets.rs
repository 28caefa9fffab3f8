//! Subsets: so many cells of a house that share out exactly so many digits.
//!
//! In a naked subset the cells allow no other digits, so the digits go nowhere else. In a hidden
//! one the digits fit nowhere else, so the cells take no others.

use super::choose::{cell_groups, digit_groups};
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::rules::house::House;
use crate::solver::argument::Argument;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::teach::diagram::Legend;

pub(crate) fn naked(board: &Board, size: usize, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    for house in roomy_houses(board, size) {
        for cells in cell_groups(board, house.cells(), size, size) {
            let digits = board.options_in(cells);
            let removed = board.candidates(house.cells() - cells, digits);
            found.extend(Deduction::removing(technique, removed, move |board| Argument {
                look: format!("Look at the cells with few candidates in {house}."),
                area: house.cells(),
                pattern: format!("In {house}, {cells} can take only {}.", digits.listed("or")),
                cells,
                marked: board.candidates(cells, digits),
                reason: format!(
                    "Between them they use those digits up for the whole {}",
                    house.shape().name()
                ),
                ..Argument::default()
            }));
        }
    }
    found
}

pub(crate) fn hidden(board: &Board, size: usize, technique: Technique) -> Vec<Deduction> {
    let removal = |subset: Hidden| {
        let removed = board.candidates(subset.cells, Digits::ALL - subset.digits);
        Deduction::removing(technique, removed, move |board| Argument {
            reason: "They leave no room there for other digits".into(),
            ..subset.argument(board)
        })
    };
    hidden_subsets(board, size).filter_map(removal).collect()
}

/// A hidden subset that leaves another digit one place in the house. Only that placement is kept,
/// as it is for a player who writes no notes.
pub(crate) fn direct_hidden(board: &Board, size: usize, technique: Technique) -> Vec<Deduction> {
    let single = |subset: Hidden| {
        let Hidden { house, digits, cells } = subset;
        let last_place = |digit| Some((((board.places(digit) & house) - cells).only()?, digit));
        let (cell, digit) = (board.options_in(cells) - digits).iter().find_map(last_place)?;
        let teach = move |board: &Board| Argument {
            reason: format!(
                "No other digit can go in those cells. That leaves one place for {digit} in {house}"
            ),
            opposite: board.candidates(cells | cell, digit),
            legend: Legend::of("the pattern", "the digit to place"),
            ..subset.argument(board)
        };
        Some(Deduction::placing(technique, Candidate { cell, digit }, teach))
    };
    hidden_subsets(board, size).filter_map(single).collect()
}

/// The houses with more blanks than a subset has cells.
fn roomy_houses(board: &Board, size: usize) -> impl Iterator<Item = House> {
    board.geometry.houses().filter(move |&house| (board.blanks() & house).len() > size)
}

#[derive(Clone, Copy)]
struct Hidden {
    house: House,
    digits: Digits,
    cells: Cells,
}

fn hidden_subsets(board: &Board, size: usize) -> impl Iterator<Item = Hidden> {
    roomy_houses(board, size).flat_map(move |house| {
        digit_groups(board, house.cells(), size).into_iter().map(move |digits| {
            let cells = digits.iter().map(|digit| board.places(digit) & house).collect();
            Hidden { house, digits, cells }
        })
    })
}

impl Hidden {
    fn argument(self, board: &Board) -> Argument {
        let Self { house, digits, cells } = self;
        Argument {
            look: format!("Look for digits with few places in {house}."),
            area: house.cells(),
            pattern: format!(
                "The only places for {} in {house} are {cells}.",
                digits.listed("and")
            ),
            cells,
            marked: board.candidates(cells, digits),
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_naked_pair() {
        check(
            |board| naked(board, 2, Technique::NakedPair),
            "267 2679 8  | 1679 5   3   | 29  4   16
             26  1    5  | 8    69  4   | 29  7   3
             4   679  3  | 2    679 17  | 5   689 168
             ------------+--------------+-------------
             257 8    4  | 17   3   157 | 6   25  9
             256 26   1  | 469  469 58  | 7   3   2458
             3   67   9  | 467  2   578 | 48  1   458
             ------------+--------------+-------------
             1   3    2  | 47   478 6   | 489 589 4578
             8   4    67 | 5    1   9   | 3   26  267
             9   5    67 | 3    478 2   | 1   68  4678",
            "3.0 Naked pair: In the top-right box, r1c7 and r2c7 can take only 2 or 9. Between \
             them they use those digits up for the whole box, so remove 9 from r3c8.",
        );
    }

    #[test]
    fn a_naked_triple() {
        check(
            |board| naked(board, 3, Technique::NakedTriple),
            "489 489 6    | 58 3  7   | 59    2   1
             2   5   3    | 68 1  9   | 4     68  7
             1   89  7    | 2  4  56  | 3569  368 359
             -------------+-----------+--------------
             6   3   25   | 4  8  1   | 7     9   25
             58  7   1    | 9  6  2   | 358   4   35
             89  289 4    | 7  5  3   | 28    1   6
             -------------+-----------+--------------
             345 124 259  | 56 7  456 | 12369 36  8
             7   12  289  | 3  29 68  | 1269  5   4
             345 6   2589 | 1  29 458 | 239   7   239",
            "3.6 Naked triple: In row 9, r9c5, r9c7 and r9c9 can take only 2, 3 or 9. Between \
             them they use those digits up for the whole row, so remove 3 from r9c1; 2 and 9 \
             from r9c3.",
        );
    }

    #[test]
    fn a_hidden_pair() {
        check(
            |board| hidden(board, 2, Technique::HiddenPair),
            "3   5 78  | 4    2   1   | 679  69  678
             48  6 478 | 589  3   589 | 57   1   2
             1   2 9   | 568  68  7   | 45   3   458
             ----------+--------------+--------------
             468 1 5   | 3678 9   268 | 3467 26  3467
             7   3 268 | 1    4   268 | 56   256 9
             46  9 246 | 367  5   26  | 1    8   3467
             ----------+--------------+--------------
             569 4 136 | 2    7   569 | 8    569 1356
             2   8 136 | 569  16  4   | 3569 7   1356
             569 7 16  | 5689 168 3   | 2    4   156",
            "3.4 Hidden pair: The only places for 3 and 7 in the centre box are r4c4 and r6c4. \
             They leave no room there for other digits, so remove 6 and 8 from r4c4; 6 from r6c4.",
        );
    }

    #[test]
    fn a_hidden_pair_leaves_a_single() {
        check(
            |board| direct_hidden(board, 2, Technique::DirectHiddenPair),
            ". 2 7 | 4 . . | . . .
             . . . | . 2 7 | . . 4
             4 8 3 | 9 6 1 | 7 2 5
             ------+-------+------
             . 4 . | . . . | . 1 .
             2 5 6 | 1 3 9 | 4 7 8
             . 7 . | . 4 . | . 5 .
             ------+-------+------
             8 . . | . . . | 9 4 .
             . . 4 | 6 1 . | 5 . .
             . . . | . 9 4 | 3 . .",
            "2.0 Direct hidden pair: The only places for 3 and 9 in column 8 are r1c8 and r2c8. \
             No other digit can go in those cells. That leaves one place for 6 in column 8, so \
             r9c8 is 6.",
        );
    }
}
