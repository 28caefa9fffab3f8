//! A chain in words: a point for each cell that it passes, with the reason and the house.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::almost_locked::Set;
use super::inference::Fact;
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::House;
use crate::solver::argument::Point;
use crate::teach::diagram::{Legend, Strength};

pub(super) const TRUE_OR_FALSE: Option<Legend> = Legend::of("then true", "then false");

/// That one of the cells holds the digit, or that none does.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cells: Cells,
    pub(super) digit: Digit,
    pub(super) holds: bool,
    /// The house that it follows in, where the pattern has already named one.
    house: Option<House>,
    /// The almost locked set that needs the digit, having lost the one before.
    set: Option<Set>,
}

impl Node {
    pub(super) fn on(cells: impl Into<Cells>, digit: Digit) -> Self {
        Self { cells: cells.into(), digit, holds: true, house: None, set: None }
    }

    pub(super) fn off(cells: impl Into<Cells>, digit: Digit) -> Self {
        Self { holds: false, ..Self::on(cells, digit) }
    }

    pub(super) fn within(self, house: House) -> Self {
        Self { house: Some(house), ..self }
    }

    pub(super) fn locked_in(self, set: Set) -> Self {
        Self { set: Some(set), ..self.within(set.house) }
    }
}

impl From<Fact> for Node {
    fn from(Fact { candidate, holds }: Fact) -> Self {
        Self { holds, ..Self::on(candidate.cell, candidate.digit) }
    }
}

/// The points of a chain, whose first node is supposed false and leads to each of the others.
pub(super) fn follow(board: &Board, chain: &[Node]) -> Vec<Point> {
    let mut points = Vec::new();
    let mut from = Cells::NONE;
    let mut lost = None;
    for visit in chain.chunk_by(|one, next| one.cells == next.cells && next.set.is_none()) {
        let arrival = visit[0];
        let then = visit.get(1).map(|node| node.digit);
        let house = arrival.house.or_else(|| link_house(board, from, arrival));
        let text = match house {
            _ if let Some((set, lost)) = arrival.set.zip(lost) => {
                set_link(board, set, lost, arrival, then)
            }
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
            from: if from == arrival.cells { Cells::NONE } else { from },
            strength: Some(if arrival.holds { Strength::Strong } else { Strength::Weak }),
            set: arrival.set.map_or(Cells::NONE, |set| set.cells),
            houses: house.map_or(from, House::cells),
            marked: candidates(true),
            opposite: candidates(false),
            ..Point::default()
        });
        from = arrival.cells;
        lost = visit.last().map(|node| node.digit);
    }
    points
}

/// A chain in Eureka notation, where `=` is a strong link and `-` a weak one.
pub(super) fn eureka(chain: &[Node]) -> String {
    let mut links = Vec::new();
    for link in chain.chunks_exact(2) {
        let off = link[0];
        let on = link[1];
        links.push(if off.digit == on.digit {
            format!("({}){}={}", on.digit, shorthand(off.cells), shorthand(on.cells))
        } else {
            let cells = on.set.map_or(on.cells, |set| set.cells);
            format!("({}={}){}", off.digit, on.digit, shorthand(cells))
        });
    }
    links.join(" - ")
}

/// Cells as Eureka notation has them: `r1c23`, `r12c3` or `r1c1,r2c2`.
fn shorthand(cells: Cells) -> String {
    let spots = cells.spots();
    let rows = BTreeSet::from_iter(spots.iter().map(|spot| spot.row + 1));
    let columns = BTreeSet::from_iter(spots.iter().map(|spot| spot.column + 1));
    if rows.len() * columns.len() == spots.len() {
        let joined = |lines: BTreeSet<usize>| String::from_iter(lines.iter().map(usize::to_string));
        return format!("r{}c{}", joined(rows), joined(columns));
    }
    Vec::from_iter(spots.iter().map(ToString::to_string)).join(",")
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

fn set_link(board: &Board, set: Set, lost: Digit, node: Node, then: Option<Digit>) -> String {
    let link = format!(
        "Without {lost}, {} have only {} to share, so {} is {}",
        board.spelled_out(set.cells),
        (set.digits - lost).listed("and"),
        node.cells.listed("or"),
        node.digit
    );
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
