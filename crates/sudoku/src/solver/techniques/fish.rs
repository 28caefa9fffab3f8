//! Fish: in so many rows a digit fits only in so many columns, or the other way round. The rows
//! then supply the digit to every one of those columns.

use arcade_engine::listed;

use super::choose::narrow_choices;
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::{House, Shape};
use crate::solver::argument::Argument;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

pub(crate) fn find(board: &Board, size: usize, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let places = board.places(digit);
        for (base, cover) in [(Shape::Row, Shape::Column), (Shape::Column, Shape::Row)] {
            for area in base_lines(board, places, base, cover, size, size) {
                let cells = places & area;
                let covered: Cells =
                    cells.iter().map(|cell| board.geometry.line_of(cell, cover)).collect();
                let teach = move |board: &Board| {
                    let bases = name_lines(board, base, cells);
                    let covers = name_lines(board, cover, cells);
                    Argument {
                        look: format!("Look at where {digit} can go in {bases}."),
                        area,
                        pattern: format!("The only places for {digit} in {bases} lie in {covers}."),
                        cells,
                        marked: board.candidates(cells, digit),
                        reason: format!(
                            "Each of those {}s gets its {digit} from one of these {}s",
                            cover.name(),
                            base.name()
                        ),
                        ..Argument::default()
                    }
                };
                let removed = board.candidates(covered - area, digit);
                found.extend(Deduction::removing(technique, removed, teach));
            }
        }
    }
    found
}

/// Every `size` lines whose places lie in at most `width` of the lines that cross them.
pub(super) fn base_lines(
    board: &Board,
    places: Cells,
    base: Shape,
    cover: Shape,
    size: usize,
    width: usize,
) -> Vec<Cells> {
    let crossings = |line: House| {
        (places & line).iter().map(|cell| 1 << board.geometry.line_of(cell, cover).number()).sum()
    };
    narrow_choices(
        board.geometry.parallel(base).iter().copied().map(|line| (line, crossings(line))),
        size,
        width,
    )
}

/// Such as `rows 2 and 7`.
pub(super) fn name_lines(board: &Board, shape: Shape, cells: Cells) -> String {
    let lines =
        board.geometry.parallel(shape).iter().copied().filter(|&line| !(cells & line).is_empty());
    format!("{}s {}", shape.name(), listed(lines.map(House::number), "and"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn an_x_wing_in_columns() {
        check(
            |board| find(board, 2, Technique::XWing),
            "9   345  345   | 8  24 7  | 1245  6    134
             6   8    1     | 3  24 5  | 2479  47   49
             345 2    7     | 6  1  9  | 45    345  8
             ---------------+----------+----------------
             45  1    2459  | 27 8  3  | 4579  457  6
             34  3469 23489 | 27 5  16 | 14789 1347 1349
             7   356  358   | 4  9  16 | 158   2    13
             ---------------+----------+----------------
             8   35   35    | 1  7  4  | 6     9    2
             1   49   49    | 5  6  2  | 3     8    7
             2   7    6     | 9  3  8  | 14    14   5",
            "3.2 X-wing: The only places for 3 in columns 1 and 8 lie in rows 3 and 5. Each of \
             those rows gets its 3 from one of these columns, so remove 3 from r5c2, r5c3 and \
             r5c9.",
        );
    }

    #[test]
    fn a_swordfish_in_rows() {
        check(
            |board| find(board, 3, Technique::Swordfish),
            "4   1267  8  | 9  27 3   | 26 126   5
             69  2569  3  | 56 1  28  | 4  2689  7
             679 12569 26 | 56 4  278 | 3  12689 269
             -------------+-----------+-------------
             5   8     69 | 2  3  4   | 7  69    1
             1   4     29 | 7  5  6   | 8  3     29
             3   26    7  | 1  8  9   | 26 5     4
             -------------+-----------+-------------
             679 369   1  | 8  29 27  | 5  4     36
             8   37    5  | 4  6  1   | 9  27    23
             2   679   4  | 3  79 5   | 1  67    8",
            "3.8 Swordfish: The only places for 6 in rows 1, 6 and 9 lie in columns 2, 7 and 8. \
             Each of those columns gets its 6 from one of these rows, so remove 6 from r2c2, \
             r2c8, r3c2, r3c8, r4c8 and r7c2.",
        );
    }
}
