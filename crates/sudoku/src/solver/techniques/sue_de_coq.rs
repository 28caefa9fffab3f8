//! Sue de Coq: some cells where a line crosses a box, some more of the line and some more of the
//! box have as many digits as cells. The last two groups share no digit, so none can be used twice,
//! and each is used once. That takes it from the rest of its line or box.

use super::choose::cell_groups;
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::rules::house::House;
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::teach::diagram::Legend;

/// The cells that join the crossing from one of its two houses.
#[derive(Clone, Copy)]
struct Arm {
    house: House,
    cells: Cells,
    digits: Digits,
}

#[derive(Clone, Copy)]
struct Pattern {
    crossing: Cells,
    line: Arm,
    block: Arm,
}

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for block in board.geometry.boxes() {
        for line in board.geometry.lines() {
            let crossings =
                (2..=3).flat_map(|size| cell_groups(board, block.cells() & line, size, 9));
            for crossing in
                crossings.filter(|&cells| board.options_in(cells).len() >= cells.len() + 2)
            {
                let blocks = arms(board, crossing, block);
                for line in arms(board, crossing, line) {
                    let patterns = blocks.iter().map(|&block| Pattern { crossing, line, block });
                    found.extend(patterns.filter_map(|pattern| pattern.deduction(board)));
                }
            }
        }
    }
    found
}

/// The groups of a house that bring more cells than new digits.
fn arms(board: &Board, crossing: Cells, house: House) -> Vec<Arm> {
    let rest = (board.blanks() & house) - crossing;
    let known = board.options_in(crossing);
    (1..rest.len())
        .flat_map(|size| cell_groups(board, rest, size, 7))
        .map(|cells| Arm { house, cells, digits: board.options_in(cells) })
        .filter(|arm| (arm.digits - known).len() < arm.cells.len())
        .collect()
}

impl Pattern {
    fn cells(self) -> Cells {
        self.crossing | self.line.cells | self.block.cells
    }

    fn deduction(self, board: &Board) -> Option<Deduction> {
        let Self { line, block, crossing } = self;
        let cells = self.cells();
        let digits = line.digits | block.digits | board.options_in(crossing);
        if !(line.digits & block.digits).is_empty() || digits.len() != cells.len() {
            return None;
        }
        let mut removed = board.candidates(line.house.cells() - cells, digits - block.digits);
        removed.extend(board.candidates(block.house.cells() - cells, digits - line.digits));
        removed.sort_unstable();
        removed.dedup();
        let deduction =
            Deduction::removing(Technique::SueDeCoq, removed, move |b| self.argument(b));
        Some(deduction?.of_size(cells.len()))
    }

    fn argument(self, board: &Board) -> Argument {
        let Self { line, block, .. } = self;
        let cells = self.cells();
        let digits = board.options_in(self.cells());
        let confined = |arm: Arm, other: Arm| Point {
            text: format!(
                "Among them, {} fit only in {}, so none of those is used twice.",
                (digits - other.digits).listed("and"),
                arm.house
            ),
            houses: arm.house.cells(),
            ..Point::default()
        };
        Argument {
            look: format!("Look at where {} crosses {}.", line.house, block.house),
            area: line.house.cells() | block.house,
            pattern: format!(
                "The {} cells {} have as many digits: {}.",
                cells.len(),
                board.spelled_out(cells),
                digits.listed("and")
            ),
            cells,
            marked: board.candidates(cells, digits - block.digits),
            opposite: board.candidates(cells, block.digits),
            legend: Legend::of("in the line", "in the box"),
            points: vec![confined(line, block), confined(block, line)],
            reason: format!(
                "Each digit is then used once, and is used up for its {} or {}",
                line.house.shape().name(),
                block.house.shape().name()
            ),
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_line_and_a_box_share_out_their_digits() {
        check(
            find,
            "7  3  5  | 168 2  9  | 16  4   68
             19 68 2  | 4   7  13 | 5   69  368
             19 68 4  | 168 36 5  | 139 2   7
             ---------+-----------+------------
             3  4  6  | 9   5  2  | 8   7   1
             8  2  19 | 7   4  13 | 69  369 5
             5  7  19 | 16  36 8  | 2   39  4
             ---------+-----------+------------
             6  9  8  | 3   1  7  | 4   5   2
             4  5  3  | 2   8  6  | 7   1   9
             2  1  7  | 5   9  4  | 36  8   36",
            "5.6 Sue de Coq: The 4 cells r2c6 (13), r3c2 (68), r3c4 (168) and r3c5 (36) have as \
             many digits: 1, 3, 6 and 8. Among them, 6 and 8 fit only in row 3, so none of those \
             is used twice. Among them, 1 and 3 fit only in the top-middle box, so none of those \
             is used twice. Each digit is then used once, and is used up for its row or box, so \
             remove 1 from r1c4.",
        );
    }
}
