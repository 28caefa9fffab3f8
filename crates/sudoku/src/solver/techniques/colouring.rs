//! Simple colouring: wherever a digit has two places in a house, give them opposite colours. Of
//! the cells that are joined in this way, all of one colour hold the digit and none of the other.
//!
//! A cell that sees both colours cannot take it (a *trap*), and a colour that appears twice in a
//! house is the false one (a *wrap*).

use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::rules::house::House;
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::teach::diagram::{Legend, Strength};

const COLOURS: [&str; 2] = ["first colour", "second colour"];

/// A cell that takes its colour from another.
#[derive(Clone, Copy)]
struct Branch {
    from: Cell,
    house: House,
    cell: Cell,
}

#[derive(Clone)]
struct Cluster {
    digit: Digit,
    root: Cell,
    branches: Vec<Branch>,
    /// The cells of each colour.
    sides: [Cells; 2],
}

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let mut uncoloured = board.places(digit);
        while let Some(root) = uncoloured.first() {
            let cluster = Cluster::grow(board, digit, root);
            uncoloured = uncoloured - cluster.cells();
            // One pair alone is pointing or claiming.
            if cluster.branches.len() > 1 {
                found.extend([0, 1].into_iter().filter_map(|side| cluster.wrap(board, side)));
                found.extend(cluster.trap(board));
            }
        }
    }
    found
}

impl Cluster {
    fn grow(board: &Board, digit: Digit, root: Cell) -> Self {
        let sides = [root.into(), Cells::NONE];
        let mut cluster = Self { digit, root, branches: Vec::new(), sides };
        cluster.spread(board, root);
        cluster
    }

    fn spread(&mut self, board: &Board, from: Cell) {
        for house in Vec::from_iter(board.geometry.houses_of(from)).into_iter().rev() {
            if let Some(cell) = ((board.places(self.digit) & house) - from).only()
                && !self.cells().contains(cell)
            {
                let side = 1 - self.side(from);
                self.sides[side] = self.sides[side] | cell;
                self.branches.push(Branch { from, house, cell });
                self.spread(board, cell);
            }
        }
    }

    fn cells(&self) -> Cells {
        self.sides[0] | self.sides[1]
    }

    fn side(&self, cell: Cell) -> usize {
        usize::from(self.sides[1].contains(cell))
    }

    fn wrap(&self, board: &Board, side: usize) -> Option<Deduction> {
        let cells = self.sides[side];
        let house = board.geometry.houses().find(|&house| (cells & house).len() > 1)?;
        let reason = format!(
            "{} share {house} and the {}. That cannot be the colour of the {}s",
            cells & house,
            COLOURS[side],
            self.digit
        );
        self.deduction(board, cells, cells & house, reason)
    }

    fn trap(&self, board: &Board) -> Option<Deduction> {
        let sees_both =
            |&cell: &Cell| self.sides.iter().all(|&s| !(s & board.geometry.peers(cell)).is_empty());
        let outside = board.places(self.digit) - self.cells();
        let trapped: Cells = outside.iter().filter(sees_both).collect();
        let witnesses =
            |cell: Cell| self.sides.map(|side| (side & board.geometry.peers(cell)).first());
        let seen: Cells = trapped.iter().flat_map(witnesses).flatten().collect();
        let digit = self.digit;
        let reason = format!(
            "Every cell of one colour is {digit}. A cell that shares a {} with \
             each colour (here {seen}) cannot be {digit}",
            board.geometry.in_words(seen, "or")
        );
        self.deduction(board, trapped, seen, reason)
    }

    fn deduction(
        &self,
        board: &Board,
        losers: Cells,
        seen: Cells,
        reason: String,
    ) -> Option<Deduction> {
        let cluster = self.clone();
        let removed = board.candidates(losers, self.digit);
        let teach = move |board: &Board| Argument {
            reason: reason.clone(),
            seen,
            ..cluster.argument(board)
        };
        Some(
            Deduction::removing(Technique::SimpleColouring, removed, teach)?
                .of_size(self.cells().len()),
        )
    }

    fn argument(&self, board: &Board) -> Argument {
        let Self { digit, root, .. } = *self;
        let colour = |cell: Cell, text: String| Point {
            text,
            cells: cell.into(),
            marked: board.candidates(self.sides[0] & cell, digit),
            opposite: board.candidates(self.sides[1] & cell, digit),
            ..Point::default()
        };
        let mut points =
            vec![colour(root, format!("Give the {digit} in {root} the {}.", COLOURS[0]))];
        points.extend(self.branches.iter().map(|&Branch { from, house, cell }| {
            let text = format!(
                "In {house}, {digit} is in {from} or {cell}, so {cell} takes the {}.",
                COLOURS[self.side(cell)]
            );
            let strength = Some(Strength::Strong);
            Point { from: from.into(), strength, houses: house.cells(), ..colour(cell, text) }
        }));
        let boxes = board.geometry.boxes_noun();
        Argument {
            look: format!("Look for rows, columns and {boxes} with two places for {digit}."),
            area: board.places(digit),
            pattern: format!(
                "Where {digit} has two places, exactly one is right. Give them opposite colours."
            ),
            legend: Legend::of(COLOURS[0], COLOURS[1]),
            points,
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_cell_sees_both_colours() {
        check(
            find,
            "4 6   35  | 35 8 9   | 1    7   2
             2 7   359 | 35 6 1   | 589  4   89
             8 59  1   | 2  7 4   | 6    59  3
             ----------+----------+------------
             3 1   4   | 9  5 7   | 2    8   6
             6 58  58  | 1  4 2   | 39   39  7
             9 2   7   | 6  3 8   | 4    1   5
             ----------+----------+------------
             1 39  69  | 8  2 356 | 7    359 4
             7 389 2   | 4  1 35  | 3589 6   89
             5 4   68  | 7  9 36  | 38   2   1",
            "4.5 Simple colouring: Where 9 has two places, exactly one is right. Give them \
             opposite colours. Give the 9 in r2c3 the first colour. In column 3, 9 is in r2c3 or \
             r7c3, so r7c3 takes the second colour. In the top-left box, 9 is in r2c3 or r3c2, so \
             r3c2 takes the second colour. In row 3, 9 is in r3c2 or r3c8, so r3c8 takes the \
             first colour. Every cell of one colour is 9. A cell that shares a row, column or box \
             with each colour (here r3c8 and r7c3) cannot be 9, so remove 9 from r7c8.",
        );
    }

    #[test]
    fn a_colour_sees_itself() {
        check(
            find,
            "6   79  27   | 8   29 5    | 4  3  1
             359 4   35   | 379 1  379  | 2  6  8
             8   1   23   | 34  6  234  | 7  9  5
             -------------+-------------+--------
             2   3   8    | 147 47 147  | 9  5  6
             4   59  6    | 59  3  28   | 1  28 7
             79  579 1    | 569 29 2689 | 3  28 4
             -------------+-------------+--------
             1   6   34   | 349 5  349  | 8  7  2
             57  2   9    | 167 8  167  | 56 4  3
             357 8   3457 | 2   47 3467 | 56 1  9",
            "4.5 Simple colouring: Where 9 has two places, exactly one is right. Give them \
             opposite colours. Give the 9 in r1c2 the first colour. In row 1, 9 is in r1c2 or \
             r1c5, so r1c5 takes the second colour. In column 5, 9 is in r1c5 or r6c5, so r6c5 \
             takes the first colour. In the top-left box, 9 is in r1c2 or r2c1, so r2c1 takes the \
             second colour. In column 1, 9 is in r2c1 or r6c1, so r6c1 takes the first colour. \
             r6c1 and r6c5 share row 6 and the first colour. That cannot be the colour of the 9s, \
             so remove 9 from r1c2, r6c1 and r6c5.",
        );
    }
}
