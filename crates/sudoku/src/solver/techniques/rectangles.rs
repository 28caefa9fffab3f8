//! Rectangles that lean on a digit's places in their rows and columns. As in any unique rectangle,
//! four corners in two boxes must not end up with only the digits A and B.

use super::uniqueness::deadly_pattern;
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::house::Shape;
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

#[derive(Clone, Copy)]
struct Rectangle {
    /// A corner that allows only A and B.
    floor: Cell,
    /// The corner diagonally across from it.
    far: Cell,
    /// The other two corners.
    sides: Cells,
    a: Digit,
    b: Digit,
}

/// In the far corner's row and column, A fits only in the rectangle. So that corner is not B.
pub(crate) fn hidden(board: &Board) -> Vec<Deduction> {
    let deduce = |rectangle: Rectangle| {
        let Rectangle { floor, far, sides, a, b } = rectangle;
        let row = board.geometry.line_of(far, Shape::Row);
        let column = board.geometry.line_of(far, Shape::Column);
        let lines = row.cells() | column;
        let removed = board.candidates(far, b);
        let teach = move |board: &Board| {
            let text = format!(
                "In {row} and {column}, {a} fits only in those corners. If {far} were {b}, {sides} \
                 would be {a}, and {floor} would be {b}."
            );
            rectangle.argument(board, text, lines)
        };
        rectangle
            .confines_a(board, lines)
            .then(|| Deduction::removing(Technique::HiddenRectangle, removed, teach))?
    };
    rectangles(board).into_iter().filter_map(deduce).collect()
}

/// Type 6: two opposite corners allow only A and B, and in both rows or both columns A fits only
/// in the rectangle. So the other two corners are not A.
pub(crate) fn type_six(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for rectangle in rectangles(board) {
        let Rectangle { floor, far, sides, a, b } = rectangle;
        for shape in [Shape::Row, Shape::Column] {
            let one = board.geometry.line_of(floor, shape);
            let other = board.geometry.line_of(far, shape);
            let lines = one.cells() | other;
            if floor < far && board.options(far).len() == 2 && rectangle.confines_a(board, lines) {
                let teach = move |board: &Board| {
                    let text = format!(
                        "In {one} and {other}, {a} fits only in those corners (type 6). If {} were \
                         {a}, both would be, and {floor} and {far} would be {b}.",
                        sides.listed("or")
                    );
                    rectangle.argument(board, text, lines)
                };
                let removed = board.candidates(sides, a);
                let deduction = Deduction::removing(Technique::UniqueRectangle, removed, teach);
                found.extend(deduction.map(|deduction| deduction.harder_by(1)));
            }
        }
    }
    found
}

/// Each rectangle from each of its floors, with its digits both ways round.
fn rectangles(board: &Board) -> Vec<Rectangle> {
    let mut rectangles = Vec::new();
    for floor in board.cells_with(2).iter() {
        for a in board.options(floor).iter() {
            let Some(b) = (board.options(floor) - a).only() else { continue };
            let able = board.places(a) & board.places(b);
            for far in (able - board.geometry.peers(floor) - floor).iter() {
                let sides = other_corners(board, floor, far);
                if sides.is_within(able) && can_swap(board, sides, sides | floor | far) {
                    rectangles.push(Rectangle { floor, far, sides, a, b });
                }
            }
        }
    }
    rectangles
}

/// The rest of the rectangle that has two cells as opposite corners.
pub(super) fn other_corners(board: &Board, near: Cell, far: Cell) -> Cells {
    let crossing = |one: Cell, other: Cell| {
        board.geometry.line_of(one, Shape::Row).cells()
            & board.geometry.line_of(other, Shape::Column)
    };
    crossing(near, far) | crossing(far, near)
}

/// Whether two digits could be swapped round the corners: each house has two neighbouring ones.
pub(super) fn can_swap(board: &Board, sides: Cells, corners: Cells) -> bool {
    let mut houses = corners.iter().flat_map(|cell| board.geometry.houses_of(cell));
    houses.all(|house| (corners & house).len() == 2 && (sides & house).len() == 1)
}

impl Rectangle {
    fn corners(self) -> Cells {
        self.sides | self.floor | self.far
    }

    fn confines_a(self, board: &Board, lines: Cells) -> bool {
        (board.places(self.a) & lines).is_within(self.corners())
    }

    fn argument(self, board: &Board, text: String, lines: Cells) -> Argument {
        Argument {
            points: vec![Point { text, houses: lines, ..Point::default() }],
            reason: "The four corners could then be swapped".into(),
            ..deadly_pattern(board, self.corners(), Digits::from(self.a) | self.b)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_hidden_rectangle() {
        check(
            hidden,
            "7 8   2   | 9  1   5  | 6   3 4
             5 3   9   | 47 6   47 | 8   1 2
             4 1   6   | 3  8   2  | 5   9 7
             ----------+-----------+--------
             1 247 347 | 5  9   47 | 237 6 8
             6 5   37  | 8  27  1  | 237 4 9
             9 247 8   | 6  247 3  | 27  5 1
             ----------+-----------+--------
             3 6   47  | 2  47  9  | 1   8 5
             8 47  1   | 47 5   6  | 9   2 3
             2 9   5   | 1  3   8  | 4   7 6",
            "4.7 Hidden rectangle: If r4c3, r4c7, r5c3 and r5c7 held only 3 and 7, the two could \
             be swapped for a second solution, and a puzzle has only one. In row 4 and column 7, \
             3 fits only in those corners. If r4c7 were 7, r4c3 and r5c7 would be 3, and r5c3 \
             would be 7. The four corners could then be swapped, so remove 7 from r4c7.",
        );
    }

    #[test]
    fn a_digit_confined_to_both_lines() {
        check(
            type_six,
            "139 6 13   | 7  8  5 | 4   2  19
             19  2 5    | 4  3  6 | 179 79 8
             4   8 7    | 1  2  9 | 3   5  6
             -----------+---------+-----------
             6   5 23   | 9  4  1 | 27  8  37
             7   9 28   | 28 6  3 | 5   1  4
             13  4 1238 | 28 5  7 | 29  6  39
             -----------+---------+-----------
             8   7 6    | 3  19 2 | 19  4  5
             2   3 4    | 5  19 8 | 6   79 179
             5   1 9    | 6  7  4 | 8   3  2",
            "4.6 Unique rectangle: If r5c3, r5c4, r6c3 and r6c4 held only 2 and 8, the two could \
             be swapped for a second solution, and a puzzle has only one. In row 5 and row 6, 8 \
             fits only in those corners (type 6). If r5c4 or r6c3 were 8, both would be, and r5c3 \
             and r6c4 would be 2. The four corners could then be swapped, so remove 8 from r5c4 \
             and r6c3.",
        );
    }
}
