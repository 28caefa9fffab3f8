//! Finned fish: a fish but for some extra places in one box, its *fin*. Either the fin holds the
//! digit or the fish is real, so what both would remove can go. If the fish lacks a corner where
//! the fin is, it is called *sashimi*, and the argument is the same.

use super::choose::choices;
use super::fish::{base_lines, name_lines};
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::{House, Shape};
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::teach::diagram::Legend;

#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    base: Shape,
    cover: Shape,
    bases: Cells,
    covers: Cells,
    fin: Cells,
    fin_box: House,
}

pub(crate) fn find(board: &Board, size: usize, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let places = board.places(digit);
        for (base, cover) in [(Shape::Row, Shape::Column), (Shape::Column, Shape::Row)] {
            // A box is three lines wide, and one of them must be the fish's own.
            for bases in base_lines(board, places, base, cover, size, size + 2) {
                let crossed = board
                    .geometry
                    .parallel(cover)
                    .iter()
                    .copied()
                    .filter(|&line| !(places & bases & line).is_empty());
                for covers in choices::<_, Cells>(crossed, size) {
                    let fin = (places & bases) - covers;
                    let Some(fin_box) =
                        board.geometry.common_houses(fin).find(|house| house.is_box())
                    else {
                        continue;
                    };
                    let fish = Fish { digit, base, cover, bases, covers, fin, fin_box };
                    let removed = board.candidates((covers & fin_box) - bases, digit);
                    if !removed.is_empty() && fish.body_in_lines(board).all(|count| count > 0) {
                        found.extend(Deduction::removing(technique, removed, move |b| {
                            fish.argument(b)
                        }));
                    }
                }
            }
        }
    }
    found
}

impl Fish {
    fn body(self, board: &Board) -> Cells {
        board.places(self.digit) & self.bases & self.covers
    }

    /// How many places each base line has outside the fin.
    fn body_in_lines(self, board: &Board) -> impl Iterator<Item = usize> {
        let lines = board
            .geometry
            .parallel(self.base)
            .iter()
            .copied()
            .filter(move |line| line.cells().is_within(self.bases));
        lines.map(move |line| (self.body(board) & line).len())
    }

    fn argument(self, board: &Board) -> Argument {
        let Self { digit, base, cover, fin, fin_box, .. } = self;
        let body = self.body(board);
        let bases = name_lines(board, base, body);
        let covers = name_lines(board, cover, body);
        let is_sashimi = self.body_in_lines(board).any(|count| count == 1);
        let sashimi = if is_sashimi { " With a corner missing, it is called sashimi." } else { "" };
        let case = |text: String, houses: Cells| Point { text, houses, ..Point::default() };
        Argument {
            look: format!("Look at where {digit} can go in {bases}."),
            area: self.bases,
            pattern: format!(
                "The places for {digit} in {bases} lie in {covers}, but for a fin: {fin}.{sashimi}"
            ),
            cells: body | fin,
            marked: board.candidates(body, digit),
            opposite: board.candidates(fin, digit),
            legend: Legend::of("fish", "fin"),
            points: vec![
                case(
                    format!("If the fin has no {digit}, {covers} get their {digit}s from {bases}."),
                    self.covers,
                ),
                case(
                    format!("If the fin has the {digit}, the rest of {fin_box} has none."),
                    fin_box.cells(),
                ),
            ],
            reason: format!(
                "Either way, no other cell of those {}s in that {} is {digit}",
                cover.name(),
                fin_box.shape().name()
            ),
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    const GRID: &str = "
         3  25  6   | 7 1 4 | 9  8 25
         4  125 125 | 3 8 9 | 25 6 7
         7  9   8   | 5 6 2 | 4  3 1
         -----------+-------+--------
         5  6   9   | 4 3 7 | 1  2 8
         8  4   3   | 9 2 1 | 7  5 6
         12 7   12  | 6 5 8 | 3  9 4
         -----------+-------+--------
         9  8   25  | 1 4 3 | 6  7 25
         6  3   4   | 2 7 5 | 8  1 9
         12 125 7   | 8 9 6 | 25 4 3";

    #[test]
    fn a_finned_x_wing() {
        check(
            |board| find(board, 2, Technique::FinnedXWing),
            GRID,
            "4.2 Finned X-wing: The places for 2 in columns 2 and 7 lie in rows 2 and 9, but for \
             a fin: r1c2. If the fin has no 2, rows 2 and 9 get their 2s from columns 2 and 7. If \
             the fin has the 2, the rest of the top-left box has none. Either way, no other cell \
             of those rows in that box is 2, so remove 2 from r2c3.",
        );
    }

    #[test]
    fn a_sashimi_swordfish() {
        check(
            |board| find(board, 3, Technique::FinnedSwordfish),
            GRID,
            "5.3 Finned swordfish: The places for 2 in rows 1, 6 and 7 lie in columns 1, 3 and 9, \
             but for a fin: r1c2. With a corner missing, it is called sashimi. If the fin has no \
             2, columns 1, 3 and 9 get their 2s from rows 1, 6 and 7. If the fin has the 2, the \
             rest of the top-left box has none. Either way, no other cell of those columns in \
             that box is 2, so remove 2 from r2c3.",
        );
    }
}
