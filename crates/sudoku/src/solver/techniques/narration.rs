//! A chain in words: a point for each cell that it passes, with the reason and the house.

use std::fmt::Display;

use super::inference::Fact;
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::House;
use crate::solver::argument::Point;
use crate::teach::diagram::Legend;

pub(super) const TRUE_OR_FALSE: Option<Legend> = Legend::of("then true", "then false");

/// That one of the cells holds the digit, or that none does.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cells: Cells,
    pub(super) digit: Digit,
    pub(super) holds: bool,
    /// The house that it follows in, where the pattern has already named one.
    house: Option<House>,
}

impl Node {
    pub(super) fn on(cells: impl Into<Cells>, digit: Digit) -> Self {
        Self { cells: cells.into(), digit, holds: true, house: None }
    }

    pub(super) fn off(cells: impl Into<Cells>, digit: Digit) -> Self {
        Self { holds: false, ..Self::on(cells, digit) }
    }

    pub(super) fn within(self, house: House) -> Self {
        Self { house: Some(house), ..self }
    }
}

impl From<Fact> for Node {
    fn from(Fact { candidate, holds }: Fact) -> Self {
        Self { cells: candidate.cell.into(), digit: candidate.digit, holds, house: None }
    }
}

/// The points of a chain, whose first node is supposed false and leads to each of the others.
pub(super) fn follow(board: &Board, chain: &[Node]) -> Vec<Point> {
    let mut points = Vec::new();
    let mut from = Cells::NONE;
    for visit in chain.chunk_by(|one, next| one.cells == next.cells) {
        let arrival = visit[0];
        let then = visit.get(1).map(|node| node.digit);
        let house = arrival.house.or_else(|| link_house(board, from, arrival));
        let text = match house {
            None if from.is_empty() => supposition(board, arrival, then),
            // Cells that count as one can be seen through a different house each.
            None => weak_link("see", from, arrival, then),
            Some(house) if arrival.holds => strong_link(house, arrival, then),
            Some(house) => weak_link("share", house, arrival, then),
        };
        let candidates = |holds: bool| {
            let nodes = visit.iter().filter(|node| node.holds == holds);
            nodes.flat_map(|node| board.candidates(node.cells, node.digit)).collect()
        };
        points.push(Point {
            text,
            cells: arrival.cells,
            from,
            houses: house.into_iter().collect(),
            marked: candidates(true),
            opposite: candidates(false),
            ..Point::default()
        });
        from = arrival.cells;
    }
    points
}

/// The house in which a node follows from the cells before it: a line, if there is one.
fn link_house(board: &Board, from: Cells, node: Node) -> Option<House> {
    let both = from | node.cells;
    if from.is_empty() {
        None
    } else if node.holds {
        let carries = |&house: &House| board.places(node.digit) & house == both;
        board.geometry.common_houses(both).filter(carries).last()
    } else {
        board.geometry.shared_house(both)
    }
}

fn supposition(board: &Board, Node { cells, digit, .. }: Node, then: Option<Digit>) -> String {
    match then {
        Some(other) => {
            let both = board.options_in(cells).listed("or");
            format!("{cells} is {both}. If it is not {digit}, it is {other}.")
        }
        None if cells.len() == 1 => format!("Suppose that {cells} is not {digit}."),
        None => format!("Suppose that {cells} are not {digit}."),
    }
}

fn strong_link(house: House, Node { cells, digit, .. }: Node, then: Option<Digit>) -> String {
    let link = match cells.len() {
        1 => format!("The only other place for {digit} in {house} is {cells}, so it is {digit}"),
        _ => format!("The other places for {digit} in {house} are {cells}, so one is {digit}"),
    };
    match then {
        Some(other) => format!("{link}, and not {other}."),
        None => format!("{link}."),
    }
}

fn weak_link(
    verb: &str,
    object: impl Display,
    Node { cells, digit, .. }: Node,
    then: Option<Digit>,
) -> String {
    let link = match cells.len() {
        1 => format!("{cells} {verb}s {object}, so it is not {digit}."),
        _ => format!("{cells} {verb} {object}, so they are not {digit}."),
    };
    match then {
        Some(other) => format!("{link} It is {other}."),
        None => link,
    }
}
