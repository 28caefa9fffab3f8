//! The W-wing: two cells allow only X and Z, and each sees one of the two places for X in some
//! house. They cannot both be X, so one is Z, and a cell that sees both cannot take Z.

use super::links::{StrongLink, strong_links};
use super::narration::{Node, TRUE_OR_FALSE, follow};
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::solver::argument::{Argument, one_of};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

#[derive(Clone, Copy)]
struct Wing {
    first: Cell,
    last: Cell,
    bridge: StrongLink,
    x: Digit,
    z: Digit,
}

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for x in Digit::all() {
        let pairs = board.cells_with(2) & board.places(x);
        for bridge in strong_links(board, x) {
            let seeing =
                |end: Cells| ((pairs & board.geometry.common_peers(end)) - bridge.cells()).iter();
            for first in seeing(bridge.start) {
                let Some(z) = (board.options(first) - x).only() else { continue };
                let is_twin = |&last: &Cell| first < last && board.options(last).contains(z);
                for last in seeing(bridge.end)
                    .filter(is_twin)
                    .filter(|&last| !board.geometry.sees(first, last))
                {
                    found.extend(Wing { first, last, bridge, x, z }.deduction(board));
                }
            }
        }
    }
    found
}

impl Wing {
    fn deduction(self, board: &Board) -> Option<Deduction> {
        let removed = board
            .candidates(board.geometry.peers(self.first) & board.geometry.peers(self.last), self.z);
        let deduction = Deduction::removing(Technique::WWing, removed, move |b| self.argument(b))?;
        Some(deduction.harder_by(if self.bridge.is_grouped() { 4 } else { 0 }))
    }

    fn argument(self, board: &Board) -> Argument {
        let Self { first, last, bridge, x, z } = self;
        let ends = Cells::from(first) | last;
        let digits = board.options(first);
        let chain = [
            Node::off(first, z),
            Node::on(first, x),
            Node::off(bridge.start, x),
            Node::on(bridge.end, x).within(bridge.house),
            Node::off(last, x),
            Node::on(last, z),
        ];
        Argument {
            look: format!("Look at {ends}, and at where {x} can go in {}.", bridge.house),
            area: ends | bridge.house,
            pattern: format!(
                "{ends} both allow only {}, and the places for {x} in {} join them.",
                digits.listed("and"),
                bridge.house
            ),
            cells: ends,
            legend: TRUE_OR_FALSE,
            points: follow(board, &chain),
            reason: one_of(board, ends, z),
            seen: ends,
            ..Argument::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::{MANY_PAIRS, check};

    #[test]
    fn two_pairs_and_a_bridge() {
        check(
            find,
            MANY_PAIRS,
            "4.4 W-wing: r1c2 and r9c7 both allow only 2 and 5, and the places for 2 in row 2 \
             join them. r1c2 is 2 or 5. If it is not 5, it is 2. r2c2 shares column 2, so it is \
             not 2. The only other place for 2 in row 2 is r2c7, so it is 2. r9c7 shares column \
             7, so it is not 2. It is 5. Either r1c2 or r9c7 is 5. A cell that shares a row, \
             column or box with both cannot be 5, so remove 5 from r9c2.",
        );
    }
}
