//! Two or three strong links on one digit: skyscrapers, kites, turbot fish and their kin.
//!
//! A strong link is a house in which the digit has two places, so that if it is not in one it is
//! in the other. Where the end of each link sees the start of the next, the digit is at one end
//! of the whole, and cells that see both ends cannot take it. In a *grouped* link, a place may be
//! several cells that share a box and a line.

use arcade_engine::listed;

use super::narration::{Node, TRUE_OR_FALSE, follow};
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::{House, Shape};
use crate::solver::argument::{Argument, one_of};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct StrongLink {
    pub(super) house: House,
    pub(super) start: Cells,
    pub(super) end: Cells,
}

impl StrongLink {
    pub(super) fn cells(self) -> Cells {
        self.start | self.end
    }

    pub(super) fn is_grouped(self) -> bool {
        self.cells().len() > 2
    }
}

pub(crate) fn two(board: &Board) -> Vec<Deduction> {
    find(board, 2)
}

pub(crate) fn three(board: &Board) -> Vec<Deduction> {
    find(board, 3)
}

fn find(board: &Board, length: usize) -> Vec<Deduction> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let links = strong_links(board, digit);
        let mut visit = |path: &[StrongLink]| found.extend(deduce(board, digit, path));
        for &first in &links {
            extend(board, &mut vec![first], length, &links, &mut visit);
        }
    }
    found
}

/// Each strong link among a digit's places, both ways round.
pub(super) fn strong_links(board: &Board, digit: Digit) -> Vec<StrongLink> {
    let places = board.places(digit);
    let mut links = Vec::new();
    for house in board.geometry.houses() {
        let cells = places & house;
        if cells.len() < 2 {
            continue;
        }
        let crossings = cells
            .iter()
            .flat_map(|cell| board.geometry.houses_of(cell))
            .filter(|&other| crosses(house, other));
        let is_one_place =
            |rest: Cells| board.geometry.common_houses(rest).any(|other| crosses(house, other));
        for crossing in crossings.filter(|&crossing| is_one_place(cells - crossing)) {
            let start = cells & crossing;
            let end = cells - crossing;
            let link = StrongLink { house, start, end };
            if !links.contains(&link) {
                links.extend([link, StrongLink { house, start: end, end: start }]);
            }
        }
    }
    links
}

/// Whether one house is a box and the other a line.
fn crosses(house: House, other: House) -> bool {
    house.is_box() != other.is_box()
}

/// Visits every way to bring `path` to `length` links.
fn extend(
    board: &Board,
    path: &mut Vec<StrongLink>,
    length: usize,
    links: &[StrongLink],
    visit: &mut impl FnMut(&[StrongLink]),
) {
    let Some(last) = path.last().filter(|_| path.len() < length) else { return visit(path) };
    let seen = board.geometry.common_peers(last.end);
    let used: Cells = path.iter().map(|link| link.cells()).collect();
    for &next in links.iter().filter(|next| next.start.is_within(seen)) {
        if (next.cells() & used).is_empty() {
            path.push(next);
            extend(board, path, length, links, visit);
            path.pop();
        }
    }
}

fn deduce(board: &Board, digit: Digit, path: &[StrongLink]) -> Option<Deduction> {
    let first = path.first()?;
    let last = path.last()?;
    // Every path is found from both of its ends.
    if first.start.first() > last.end.first() {
        return None;
    }
    let cells: Cells = path.iter().map(|link| link.cells()).collect();
    let seeing_both = board.geometry.common_peers(first.start | last.end) & board.places(digit);
    if seeing_both.is_within(cells) {
        return None;
    }
    let (technique, harder_by) = classify(path);
    let path = path.to_vec();
    let teach = move |board: &Board| argument(board, digit, &path);
    let removed = board.candidates(seeing_both - cells, digit);
    Some(Deduction::removing(technique, removed, teach)?.harder_by(harder_by))
}

/// The technique, and the tenths that this form of it adds.
fn classify(path: &[StrongLink]) -> (Technique, u8) {
    let is_box = |link: &StrongLink| link.house.is_box();
    let is_straight = |link: &StrongLink| matches!(link.house.shape(), Shape::Row | Shape::Column);
    let grouped = path.iter().any(|link| link.is_grouped());
    let parallel =
        path.iter().all(|link| is_straight(link) && link.house.shape() == path[0].house.shape());
    match path.len() {
        2 if path.iter().any(|link| is_box(link) && link.is_grouped()) => {
            (Technique::EmptyRectangle, 0)
        }
        2 if grouped => (Technique::GroupedLinks, 0),
        2 if parallel => (Technique::Skyscraper, 0),
        2 if !path.iter().all(is_straight) => (Technique::TurbotFish, 0),
        2 => (Technique::TwoStringKite, 0),
        _ if grouped => (Technique::ThreeLinks, 3),
        _ => (Technique::ThreeLinks, u8::from(!parallel)),
    }
}

fn argument(board: &Board, digit: Digit, path: &[StrongLink]) -> Argument {
    let nodes = |link: &StrongLink| {
        [Node::off(link.start, digit), Node::on(link.end, digit).within(link.house)]
    };
    let chain: Vec<Node> = path.iter().flat_map(nodes).collect();
    let ends = path[0].start | path[path.len() - 1].end;
    let houses = listed(path.iter().map(|link| link.house), "and");
    let pattern = if path.iter().any(|link| link.is_grouped()) {
        format!(
            "In each of {houses}, {digit} has two places, if cells in line in a {} count as one.",
            board.geometry.box_noun()
        )
    } else {
        format!("In each of {houses}, {digit} has only two places.")
    };
    Argument {
        look: format!("Look at where {digit} can go in {houses}."),
        area: path.iter().map(|link| link.house).collect(),
        pattern,
        cells: path.iter().map(|link| link.cells()).collect(),
        legend: TRUE_OR_FALSE,
        points: follow(board, &chain),
        reason: one_of(board, ends, digit),
        seen: ends,
        ..Argument::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_skyscraper() {
        check(
            two,
            "19   47 2 | 379 1379 5  | 1479 8    6
             19   6  3 | 279 8    4  | 179  5    127
             8    47 5 | 279 179  6  | 3    2479 127
             ----------+-------------+--------------
             2    9  7 | 6   5    1  | 8    3    4
             356  35 4 | 8   37   9  | 17   267  127
             36   1  8 | 4   2    37 | 5    67   9
             ----------+-------------+--------------
             3457 35 6 | 1   3479 37 | 2    479  8
             47   2  9 | 5   47   8  | 6    1    3
             347  8  1 | 379 6    2  | 479  479  5",
            "4.0 Skyscraper: In each of row 6 and row 9, 3 has only two places. Suppose that r6c6 \
             is not 3. The only other place for 3 in row 6 is r6c1, so it is 3. r9c1 shares \
             column 1, so it is not 3. The only other place for 3 in row 9 is r9c4, so it is 3. \
             Either r6c6 or r9c4 is 3. A cell that shares a row, column or box with both cannot \
             be 3, so remove 3 from r7c6.",
        );
    }

    #[test]
    fn a_two_string_kite() {
        check(
            two,
            "18  2 9  | 3 7   6   | 5   18 4
             148 7 14 | 9 18  5   | 2   3  6
             6   5 3  | 4 128 128 | 18  9  7
             ---------+-----------+-----------
             7   9 5  | 2 6   38  | 138 4  18
             3   8 6  | 1 5   4   | 7   2  9
             24  1 24 | 7 38  9   | 38  6  5
             ---------+-----------+-----------
             12  6 12 | 8 4   7   | 9   5  3
             9   4 8  | 5 123 123 | 6   7  12
             5   3 7  | 6 9   12  | 4   18 128",
            "4.1 Two-string kite: In each of column 6 and row 6, 8 has only two places. Suppose \
             that r3c6 is not 8. The only other place for 8 in column 6 is r4c6, so it is 8. r6c5 \
             shares the centre box, so it is not 8. The only other place for 8 in row 6 is r6c7, \
             so it is 8. Either r3c6 or r6c7 is 8. A cell that shares a row, column or box with \
             both cannot be 8, so remove 8 from r3c7.",
        );
    }

    #[test]
    fn a_turbot_fish() {
        check(
            two,
            "47 6  2 | 1  78 39 | 5   34   89
             9  47 8 | 2  5  36 | 1   34   67
             3  1  5 | 4  78 69 | 67  28   289
             --------+----------+-------------
             5  3  7 | 6  2  1  | 8   9    4
             8  2  6 | 7  9  4  | 3   1    5
             1  9  4 | 5  3  8  | 2   67   67
             --------+----------+-------------
             47 5  3 | 89 6  2  | 479 78   1
             26 78 1 | 89 4  5  | 679 2678 3
             26 48 9 | 3  1  7  | 46  5    28",
            "4.1 Turbot fish: In each of the top-right box and column 2, 7 has only two places. \
             Suppose that r3c7 is not 7. The only other place for 7 in the top-right box is r2c9, \
             so it is 7. r2c2 shares row 2, so it is not 7. The only other place for 7 in column \
             2 is r8c2, so it is 7. Either r3c7 or r8c2 is 7. A cell that shares a row, column or \
             box with both cannot be 7, so remove 7 from r8c7.",
        );
    }

    #[test]
    fn an_empty_rectangle() {
        check(
            two,
            "1   27  6   | 5  8   237  | 9  237   4
             4   3   79  | 16 679 127  | 8  1267  5
             579 257 8   | 4  69  1237 | 67 12367 367
             ------------+-------------+-------------
             79  167 179 | 2  4   5    | 3  67    8
             8   4   5   | 7  3   6    | 2  9     1
             3   67  2   | 9  1   8    | 5  4     67
             ------------+-------------+-------------
             57  8   17  | 16 2   9    | 4  3567  367
             2   157 4   | 3  567 17   | 67 8     9
             6   9   3   | 8  57  4    | 1  57    2",
            "4.3 Empty rectangle: In each of row 6 and the bottom-left box, 7 has two places, if \
             cells in line in a box count as one. Suppose that r6c9 is not 7. The only other \
             place for 7 in row 6 is r6c2, so it is 7. r8c2 shares column 2, so it is not 7. The \
             other places for 7 in the bottom-left box are r7c1 and r7c3, so one is 7. Either \
             r6c9, r7c1 or r7c3 is 7. A cell that shares a row, column or box with each cannot be \
             7, so remove 7 from r7c9.",
        );
    }

    #[test]
    fn a_grouped_skyscraper() {
        check(
            two,
            "8   357 1357 | 1259 6   13 | 4   1235  1239
             2   9   135  | 158  38  4  | 6   7     13
             4   135 6    | 1259 23  7  | 359 1235  8
             -------------+-------------+---------------
             35  6   18   | 4    9   13 | 7   12358 123
             37  128 4    | 127  5   6  | 389 138   139
             357 12  9    | 127  237 8  | 35  6     4
             -------------+-------------+---------------
             1   358 358  | 6    4   9  | 2   38    7
             6   4   78   | 3    78  2  | 1   9     5
             9   378 2    | 78   1   5  | 38  4     6",
            "4.3 Grouped strong links: In each of row 4 and row 7, 8 has two places, if cells in \
             line in a box count as one. Suppose that r4c3 is not 8. The only other place for 8 \
             in row 4 is r4c8, so it is 8. r7c8 shares column 8, so it is not 8. The other places \
             for 8 in row 7 are r7c2 and r7c3, so one is 8. Either r4c3, r7c2 or r7c3 is 8. A \
             cell that shares a row, column or box with each cannot be 8, so remove 8 from r8c3.",
        );
    }

    #[test]
    fn three_links() {
        check(
            three,
            "12   3   12789 | 5   19 168  | 12678 4   128
             1245 256 12589 | 689 7  1468 | 3     26  128
             14   67  178   | 3   2  1468 | 1678  9   5
             ---------------+-------------+--------------
             125  8   12357 | 29  34 157  | 2459  25  6
             6    4   125   | 289 19 158  | 2589  3   7
             9    257 2357  | 268 34 5678 | 2458  1   248
             ---------------+-------------+--------------
             7    1   25    | 4   8  9    | 256   256 3
             8    25  4     | 1   6  3    | 25    7   9
             3    9   6     | 7   5  2    | 14    8   14",
            "5.5 Three strong links: In each of column 1, column 8 and row 8, 5 has only two \
             places. Suppose that r2c1 is not 5. The only other place for 5 in column 1 is r4c1, \
             so it is 5. r4c8 shares row 4, so it is not 5. The only other place for 5 in column \
             8 is r7c8, so it is 5. r8c7 shares the bottom-right box, so it is not 5. The only \
             other place for 5 in row 8 is r8c2, so it is 5. Either r2c1 or r8c2 is 5. A cell \
             that shares a row, column or box with both cannot be 5, so remove 5 from r2c2.",
        );
    }
}
