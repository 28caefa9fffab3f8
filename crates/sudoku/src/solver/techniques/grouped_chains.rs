//! Chains in which one end of a strong link may be several cells: a *group* that shares a line and
//! a box, or a digit's places in an almost locked set. Such a set that loses one digit needs all
//! its others, so any two of its digits are strongly linked.
//!
//! The search supposes each candidate true, and looks for the shortest chain that rules it out.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::almost_locked::{self, Set};
use super::inference::all_candidates;
use super::links::strong_links;
use super::narration::{Node, TRUE_OR_FALSE, eureka, follow};
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::house::House;
use crate::solver::argument::{Argument, one_of};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// The most cells of a set in a chain. Larger sets are hard to see, and seldom prove more.
const MAX_SET_SIZE: usize = 5;

/// The chains that pass through a group, and through no set of several cells.
pub(crate) fn through_groups(board: &Board) -> Vec<Deduction> {
    let graph = Graph::new(board, &[]);
    graph
        .deductions(Technique::GroupedChain, |link| link.from.cells.len() + link.to.cells.len() > 2)
}

/// The chains that pass through an almost locked set of several cells.
pub(crate) fn through_sets(board: &Board) -> Vec<Deduction> {
    let mut sets = almost_locked::sets(board);
    sets.retain(|set| (2..=MAX_SET_SIZE).contains(&set.cells.len()));
    let graph = Graph::new(board, &sets);
    graph.deductions(Technique::AlsChain, |link| matches!(link.basis, Basis::Set(_)))
}

/// One end of a strong link: the claim that one of some cells holds a digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct End {
    cells: Cells,
    digit: Digit,
}

impl End {
    /// The candidates that are false if this end is true.
    fn rivals(self, board: &Board) -> Vec<Candidate> {
        let mut rivals = board.candidates(board.geometry.common_peers(self.cells), self.digit);
        if let Some(cell) = self.cells.only() {
            rivals.extend(board.candidates(cell, board.options(cell) - self.digit));
        }
        rivals
    }

    fn in_words(self) -> String {
        format!("{} is {}", self.cells.listed("or"), self.digit)
    }
}

impl From<Candidate> for End {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: cell.into(), digit }
    }
}

/// Why a link is strong.
#[derive(Clone, Copy)]
enum Basis {
    /// A cell has only two candidates.
    Cell,
    /// A digit has no other place in the house.
    House(House),
    Set(Set),
}

/// Two ends, of which the second is true if the first is false.
#[derive(Clone, Copy)]
struct ChainLink {
    from: End,
    to: End,
    basis: Basis,
}

impl ChainLink {
    /// How many parts the link adds to an argument.
    fn size(&self) -> usize {
        match self.basis {
            Basis::Cell => 2,
            Basis::House(_) => 2 + usize::from((self.from.cells | self.to.cells).len() > 2),
            Basis::Set(set) => 1 + set.cells.len(),
        }
    }

    fn nodes(&self) -> [Node; 2] {
        let on = Node::on(self.to.cells, self.to.digit);
        let on = match self.basis {
            Basis::Cell => on,
            Basis::House(house) => on.within(house),
            Basis::Set(set) => on.locked_in(set),
        };
        [Node::off(self.from.cells, self.from.digit), on]
    }
}

/// Every strong link of a board, both ways round.
fn all_links(board: &Board, sets: &[Set]) -> Vec<ChainLink> {
    let mut links = Vec::new();
    let mut link_digits = |cells: Cells, basis: Basis| {
        let digits = board.options_in(cells);
        let end = |digit| End { cells: cells & board.places(digit), digit };
        for lost in digits.iter() {
            for kept in (digits - lost).iter() {
                links.push(ChainLink { from: end(lost), to: end(kept), basis });
            }
        }
    };
    for cell in board.cells_with(2).iter() {
        link_digits(cell.into(), Basis::Cell);
    }
    for &set in sets {
        link_digits(set.cells, Basis::Set(set));
    }
    for digit in Digit::all() {
        for link in strong_links(board, digit) {
            let from = End { cells: link.start, digit };
            let to = End { cells: link.end, digit };
            links.push(ChainLink { from, to, basis: Basis::House(link.house) });
        }
    }
    links
}

/// A strong link as the search sees it, with its link and its ends by their indices.
#[derive(Clone, Copy)]
struct Edge {
    link: usize,
    from: usize,
    to: usize,
    size: usize,
}

struct Graph<'a> {
    board: &'a Board,
    links: Vec<ChainLink>,
    indices: HashMap<End, usize>,
    /// For each end, the strong links that start there.
    strong: Vec<Vec<Edge>>,
    /// For each end, those that are false if it is true.
    weak: Vec<Vec<usize>>,
}

impl<'a> Graph<'a> {
    fn new(board: &'a Board, sets: &[Set]) -> Self {
        let links = all_links(board, sets);
        let mut ends = Vec::from_iter(all_candidates(board).into_iter().map(End::from));
        let mut indices: HashMap<End, usize> = ends.iter().copied().zip(0..).collect();
        let mut index_of = |end: End| {
            *indices.entry(end).or_insert_with(|| {
                ends.push(end);
                ends.len() - 1
            })
        };
        let mut edges = Vec::new();
        for (index, link) in links.iter().enumerate() {
            let from = index_of(link.from);
            let to = index_of(link.to);
            edges.push(Edge { link: index, from, to, size: link.size() });
        }
        let weak = weak_links(board, &ends, &indices);
        let mut strong = vec![Vec::new(); ends.len()];
        for edge in edges.into_iter().filter(|edge| !weak[edge.to].is_empty()) {
            strong[edge.from].push(edge);
        }
        Self { board, links, indices, strong, weak }
    }

    /// The shortest chain against each candidate, if it has a link that `is_typical`.
    fn deductions(
        &self,
        technique: Technique,
        is_typical: impl Fn(&ChainLink) -> bool,
    ) -> Vec<Deduction> {
        let mut found = Vec::new();
        let mut joined = HashSet::new();
        for candidate in all_candidates(self.board) {
            let Some(chain) = self.chain_against(candidate) else { continue };
            let [first, .., last] = chain[..] else { continue };
            let is_wanted = chain.iter().any(&is_typical) && is_plain(&chain);
            if is_wanted && joined.insert((first.from, last.to)) {
                found.extend(deduce(self.board, technique, chain));
            }
        }
        found
    }

    /// The shortest chain whose ends both conflict with a candidate, by Dijkstra's algorithm.
    fn chain_against(&self, candidate: Candidate) -> Option<Vec<ChainLink>> {
        let start = self.indices[&End::from(candidate)];
        let count = self.weak.len();
        let mut sizes = vec![usize::MAX; count];
        let mut true_by: Vec<Option<Edge>> = vec![None; count];
        let mut false_by: Vec<Option<usize>> = vec![None; count];
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        sizes[start] = 0;
        while false_by[start].is_none() {
            let Reverse((size, end)) = queue.pop()?;
            if size > sizes[end] {
                continue;
            }
            for &rival in &self.weak[end] {
                if false_by[rival].is_some() {
                    continue;
                }
                false_by[rival] = Some(end);
                for &edge in &self.strong[rival] {
                    if size + edge.size < sizes[edge.to] {
                        sizes[edge.to] = size + edge.size;
                        true_by[edge.to] = Some(edge);
                        queue.push(Reverse((size + edge.size, edge.to)));
                    }
                }
            }
        }
        let mut chain = Vec::new();
        let mut end = false_by[start]?;
        while let Some(edge) = true_by[end] {
            chain.push(self.links[edge.link]);
            end = false_by[edge.from]?;
        }
        chain.reverse();
        Some(chain)
    }
}

/// For each end, the indices of those that cannot be true with it.
fn weak_links(board: &Board, ends: &[End], indices: &HashMap<End, usize>) -> Vec<Vec<usize>> {
    let mut by_digit: [Vec<usize>; 9] = Default::default();
    for (index, end) in ends.iter().enumerate() {
        by_digit[end.digit.index()].push(index);
    }
    let rivals = |end: &End| {
        let seen = board.geometry.common_peers(end.cells);
        let same_digit = by_digit[end.digit.index()].iter().copied();
        let mut rivals = Vec::from_iter(same_digit.filter(|&one| ends[one].cells.is_within(seen)));
        if let Some(cell) = end.cells.only() {
            let others = board.options(cell) - end.digit;
            rivals.extend(others.iter().map(|digit| indices[&End { digit, ..*end }]));
        }
        rivals
    };
    ends.iter().map(rivals).collect()
}

/// Whether no link ends where another starts. A claim that is both true and false on the way would
/// be baffling, but the last link may come back to the first.
fn is_plain(chain: &[ChainLink]) -> bool {
    chain[1..].iter().all(|link| chain.iter().all(|other| other.to != link.from))
        && chain[..chain.len() - 1].iter().all(|link| link.to != chain[0].from)
}

fn deduce(board: &Board, technique: Technique, chain: Vec<ChainLink>) -> Option<Deduction> {
    let first = chain.first()?.from;
    let last = chain.last()?.to;
    let of_last = last.rivals(board);
    let mut removed = first.rivals(board);
    removed.retain(|candidate| of_last.contains(candidate));
    let size = chain.iter().map(ChainLink::size).sum();
    let teach = move |board: &Board| {
        let nodes = Vec::from_iter(chain.iter().flat_map(ChainLink::nodes));
        Argument {
            look: format!(
                "Look at the {} in {}, and at what depends on it.",
                first.digit, first.cells
            ),
            area: first.cells,
            pattern: pattern(board, technique),
            legend: TRUE_OR_FALSE,
            points: follow(board, &nodes),
            reason: reason(board, first, last),
            seen: first.cells | last.cells,
            notation: Some(eureka(&nodes)),
            ..Argument::default()
        }
    };
    Some(Deduction::removing(technique, removed, teach)?.of_size(size))
}

fn pattern(board: &Board, technique: Technique) -> String {
    match technique {
        Technique::AlsChain => {
            "Follow a chain through sets of cells with just one digit to spare. \
                                A set that loses a digit needs all its others."
                .into()
        }
        _ => format!(
            "Follow a chain in which cells in line in a {} count as one place.",
            board.geometry.box_noun()
        ),
    }
}

/// What follows from the two ends, of which one is true.
fn reason(board: &Board, first: End, last: End) -> String {
    if first == last {
        return format!("The supposition contradicts itself: {}", first.in_words());
    }
    if first.digit == last.digit {
        return one_of(board, first.cells | last.cells, first.digit);
    }
    let either = format!("Either {}, or {}", first.in_words(), last.in_words());
    if first.cells == last.cells {
        return either;
    }
    let mut sentences = vec![either];
    for (end, other) in [(first, last), (last, first)] {
        let losers = board.geometry.common_peers(other.cells) & board.places(other.digit);
        if let Some(cell) = end.cells.only().filter(|&cell| losers.contains(cell)) {
            sentences.push(format!(
                "{cell} sees {}, and is not {} either way",
                other.cells, other.digit
            ));
        }
    }
    sentences.join(". ")
}
