//! Unique rectangles and loops.
//!
//! Take blank cells that lie two to every house that they touch. If they held only the digits A
//! and B, the two could be swapped for a second solution. A puzzle has one solution, so some cell
//! with an extra candidate, a *roof*, must take that instead.

use super::choose::cell_groups;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::rules::house::House;
use crate::solver::argument::Argument;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

#[derive(Clone, Copy, PartialEq)]
struct Loop {
    digits: Digits,
    cells: Cells,
    roofs: Cells,
}

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let mut loops = Vec::new();
    let mut starts = Cells::NONE;
    for start in board.cells_with(2).iter() {
        let digits = board.options(start);
        let able = digits.iter().fold(Cells::ALL, |able, digit| able & board.places(digit));
        // A loop is found from the first of its cells that have no extra candidate.
        let done: Cells = starts.iter().filter(|&cell| board.options(cell) == digits).collect();
        let search = LoopFinder { board, digits, able: able - done };
        search.grow([start.into(), Cells::NONE], &mut loops);
        starts = starts | start;
    }
    loops.into_iter().flat_map(|found| found.deductions(board)).collect()
}

/// What follows if several cells of a loop have extra candidates, whatever its cells have lost.
pub(super) fn by_extras(board: &Board, cells: Cells, digits: Digits) -> Vec<Deduction> {
    let roofs: Cells =
        cells.iter().filter(|&cell| !board.options(cell).is_within(digits)).collect();
    let pattern = Loop { digits, cells, roofs };
    let mut found = Vec::new();
    if roofs.len() >= 2 {
        found.extend(pattern.one_extra_digit(board));
    }
    if roofs.len() == 2 {
        for house in board.geometry.common_houses(roofs) {
            found.extend(pattern.subsets(board, house));
        }
    }
    found
}

struct LoopFinder<'a> {
    board: &'a Board,
    digits: Digits,
    /// The cells that allow both digits.
    able: Cells,
}

impl LoopFinder<'_> {
    /// Finds the loops that extend `sides`, the cells that would take the one digit and the other.
    /// Each of their houses needs exactly one cell of each side.
    fn grow(&self, sides: [Cells; 2], loops: &mut Vec<Loop>) {
        let cells = sides[0] | sides[1];
        let roofs: Cells = cells.iter().filter(|&c| self.board.options(c) != self.digits).collect();
        if roofs.len() > 2 && (self.board.options_in(roofs) - self.digits).len() > 1 {
            return;
        }
        let mut houses = cells.iter().flat_map(|cell| self.board.geometry.houses_of(cell));
        let Some(lonely) = houses.find(|&house| (cells & house).only().is_some()) else {
            return loops.push(Loop { digits: self.digits, cells, roofs });
        };
        let side = usize::from((sides[1] & lonely).is_empty());
        for next in ((self.able & lonely) - cells).iter() {
            if (self.board.geometry.peers(next) & sides[side]).is_empty() {
                let mut sides = sides;
                sides[side] = sides[side] | next;
                self.grow(sides, loops);
            }
        }
    }
}

impl Loop {
    fn deductions(self, board: &Board) -> Vec<Deduction> {
        if self.roofs.len() < 2 {
            return self.one_roof(board).into_iter().collect();
        }
        let mut found = Vec::from_iter(self.one_extra_digit(board));
        for house in board.geometry.common_houses(self.roofs).filter(|_| self.roofs.len() == 2) {
            found.extend(self.locked_digit(board, house));
            found.extend(self.subsets(board, house));
        }
        found
    }

    /// Type 1: the only roof takes neither A nor B.
    fn one_roof(self, board: &Board) -> Option<Deduction> {
        let removed = board.candidates(self.roofs, self.digits);
        self.deduction(removed, Vec::new(), move |_| {
            format!("Only {} has another candidate to prevent that (type 1)", self.roofs)
        })
    }

    /// Types 2 and 5: the roofs have the same extra digit, so one of them takes it.
    fn one_extra_digit(self, board: &Board) -> Option<Deduction> {
        let extra = self.extras(board).only()?;
        let removed = board.candidates(board.geometry.common_peers(self.roofs), extra);
        self.deduction(removed, board.candidates(self.roofs, extra), move |board| {
            let kind =
                if board.geometry.common_houses(self.roofs).next().is_some() { 2 } else { 5 };
            format!("To prevent that, {} must be {extra} (type {kind})", self.roofs.listed("or"))
        })
    }

    /// Type 3: two roofs act as one cell with their extra digits, in a naked subset.
    fn subsets(self, board: &Board, house: House) -> Vec<Deduction> {
        let extras = self.extras(board);
        let others = (board.blanks() & house) - self.roofs;
        let mut found = Vec::new();
        for size in extras.len().max(2)..=others.len() {
            for partners in cell_groups(board, others, size - 1, size) {
                let digits = board.options_in(partners) | extras;
                if digits.len() != size || !(digits & self.digits).is_empty() {
                    continue;
                }
                let removed = board.candidates(others - partners, digits);
                let subset = board.candidates(partners | self.roofs, digits);
                let deduction = self.deduction(removed, subset, move |board| {
                    let roofs = self.roofs;
                    let extras = extras.listed("or");
                    let digits = digits.listed("and");
                    let partners = board.spelled_out(partners);
                    format!(
                        "One of {roofs} must be {extras}. With {partners}, that uses up {digits} \
                         in {house} (type 3)"
                    )
                });
                // A large naked subset is rated as the small hidden one that it leaves.
                let smaller = size.min(others.len() + 2 - size);
                found.extend(deduction.map(|deduction| deduction.harder_by(smaller as u8 - 1)));
            }
        }
        found
    }

    /// Type 4: in their house, A fits only in the two roofs, so neither takes B.
    fn locked_digit(self, board: &Board, house: House) -> Option<Deduction> {
        let locked = self.digits.iter().find(|&d| board.places(d) & house == self.roofs)?;
        let other = self.digits - locked;
        self.deduction(board.candidates(self.roofs, other), Vec::new(), move |_| {
            let roofs = self.roofs.listed("or");
            format!(
                "In {house}, {locked} must go in {roofs}. With {other} in the other, the swap \
                 would work (type 4)"
            )
        })
    }

    fn extras(self, board: &Board) -> Digits {
        board.options_in(self.roofs) - self.digits
    }

    fn deduction(
        self,
        removed: Vec<Candidate>,
        opposite: Vec<Candidate>,
        reason: impl Fn(&Board) -> String + 'static,
    ) -> Option<Deduction> {
        let Self { digits, cells, .. } = self;
        let (technique, harder_by) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let deduction = Deduction::removing(technique, removed, move |board| Argument {
            opposite: opposite.clone(),
            reason: reason(board),
            ..deadly_pattern(board, cells, digits)
        });
        Some(deduction?.harder_by(harder_by))
    }
}

pub(super) fn deadly_pattern(board: &Board, cells: Cells, digits: Digits) -> Argument {
    let shape = if cells.len() == 4 { "rectangle" } else { "loop" };
    let both = digits.listed("and");
    Argument {
        look: format!("Look for a {shape} of cells that all allow both {both}."),
        area: cells.iter().map(|cell| board.geometry.box_of(cell)).collect(),
        pattern: format!(
            "If {cells} held only {both}, the two could be swapped for a second solution, and a \
             puzzle has only one."
        ),
        cells,
        marked: board.candidates(cells, digits),
        ..Argument::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn one_roof() {
        check(
            find,
            "67  9   4  | 1 2  78 | 68  5   3
             8   5   3  | 4 9  6  | 7   1   2
             167 2   17 | 3 5  78 | 689 469 469
             -----------+---------+------------
             5   48  68 | 9 1  3  | 2   468 7
             9   148 2  | 6 7  5  | 3   48  14
             3   17  67 | 8 4  2  | 169 69  5
             -----------+---------+------------
             147 78  5  | 2 68 14 | 169 3   169
             14  6   9  | 7 3  14 | 5   2   8
             2   3   18 | 5 68 9  | 4   7   16",
            "4.5 Unique rectangle: If r7c1, r7c6, r8c1 and r8c6 held only 1 and 4, the two could \
             be swapped for a second solution, and a puzzle has only one. Only r7c1 has another \
             candidate to prevent that (type 1), so remove 1 and 4 from r7c1.",
        );
    }

    #[test]
    fn roofs_with_one_extra_digit() {
        check(
            find,
            "4  9   367 | 5   238  68 | 12   37 16
             56 23  1   | 37  237  69 | 4    8  569
             8  235 367 | 39  4    1  | 29   37 569
             -----------+-------------+------------
             16 4   2   | 139 139  7  | 1369 5  8
             9  35  36  | 8   15   2  | 16   4  7
             15 7   8   | 6   1359 4  | 139  2  19
             -----------+-------------+------------
             7  1   4   | 2   6    5  | 8    9  3
             3  6   5   | 4   89   89 | 7    1  2
             2  8   9   | 17  17   3  | 5    6  4",
            "4.5 Unique rectangle: If r1c3, r1c8, r3c3 and r3c8 held only 3 and 7, the two could \
             be swapped for a second solution, and a puzzle has only one. To prevent that, r1c3 \
             or r3c3 must be 6 (type 2), so remove 6 from r2c1 and r5c3.",
        );
    }

    #[test]
    fn roofs_in_a_naked_pair() {
        check(
            find,
            "18 137 1237 | 6    28  23  | 5   9   4
             68 9   35   | 135  7   4   | 138 16  2
             4  356 25   | 1359 258 39  | 138 7   36
             ------------+--------------+-----------
             69 346 49   | 2    36  1   | 7   8   5
             7  2   8    | 4    9   5   | 6   3   1
             5  136 13   | 7    36  8   | 4   2   9
             ------------+--------------+-----------
             19 8   49   | 35   245 236 | 123 156 7
             2  57  57   | 8    1   369 | 39  4   36
             3  14  6    | 59   245 7   | 129 15  8",
            "4.6 Unique rectangle: If r4c2, r4c5, r6c2 and r6c5 held only 3 and 6, the two could \
             be swapped for a second solution, and a puzzle has only one. One of r4c2 and r6c2 \
             must be 1 or 4. With r9c2 (14), that uses up 1 and 4 in column 2 (type 3), so remove \
             1 from r1c2.",
        );
    }

    #[test]
    fn roofs_with_a_locked_digit() {
        check(
            find,
            "289 39  4    | 135 56 36 | 289 128 7
             7   5   236  | 13  8  9  | 26  12  4
             689 1   69   | 7   4  2  | 689 5   3
             -------------+-----------+----------
             39  49  1    | 8   7  5  | 23  24  6
             36  2   8    | 39  69 4  | 1   7   5
             5   467 67   | 2   1  36 | 38  48  9
             -------------+-----------+----------
             4   789 579  | 6   2  78 | 57  3   1
             26  67  2567 | 4   3  1  | 57  9   8
             1   378 37   | 59  59 78 | 4   6   2",
            "4.5 Unique rectangle: If r7c2, r7c6, r9c2 and r9c6 held only 7 and 8, the two could \
             be swapped for a second solution, and a puzzle has only one. In column 2, 8 must go \
             in r7c2 or r9c2. With 7 in the other, the swap would work (type 4), so remove 7 from \
             r7c2 and r9c2.",
        );
    }

    #[test]
    fn a_loop_of_six() {
        check(
            find,
            "9  457 3   | 6   2 48 | 578 47  1
             6  1   2   | 5   7 48 | 3   9   48
             57 8   45  | 9   3 1  | 2   467 56
             -----------+----------+-----------
             1  6   9   | 37  8 2  | 4   5   37
             58 2   58  | 4   6 37 | 9   1   37
             4  3   7   | 1   9 5  | 68  2   68
             -----------+----------+-----------
             3  9   1   | 27  4 6  | 57  8   25
             78 47  6   | 278 5 9  | 1   3   24
             2  457 458 | 378 1 37 | 67  467 9",
            "4.6 Unique loop: If r4c4, r4c9, r5c6, r5c9, r9c4 and r9c6 held only 3 and 7, the two \
             could be swapped for a second solution, and a puzzle has only one. Only r9c4 has \
             another candidate to prevent that (type 1), so remove 3 and 7 from r9c4.",
        );
    }
}
