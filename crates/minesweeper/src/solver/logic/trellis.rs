//! Every way to lay mines in a chain of groups, as paths through a layered graph.
//!
//! A node stands for how many mines each half-finished clue has so far. Layouts that agree on that
//! have the same futures, so they share a node, and the graph stays small where a list would not.

use std::ops::Range;

use super::count::{Count, add_scaled, dot, risk};
use crate::rules::{Cell, Patch};

/// How many clues can be half finished at once: a state holds four bits for each.
pub(super) const MAX_SLOTS: usize = 32;

/// What one clue asks of a group.
#[derive(Clone, Copy, Default)]
pub(super) struct Demand {
    /// Where a state keeps this clue's mines so far.
    pub slot: u8,
    pub need: u8,
    /// How many of the clue's cells come in later groups.
    pub room: u8,
}

/// Why layouts were not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uncounted {
    /// No layout fits the clues round this one.
    Clash(Cell),
    /// The clues can be met, but not with the mines that are left.
    WrongTotal,
    /// Counting would take more work than was allowed.
    Tangled,
}

/// The work that counting may still do, in table entries. It bounds both time and memory.
pub(crate) struct Budget {
    pub left: usize,
}

impl Budget {
    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Uncounted> {
        self.left = self.left.checked_sub(work).ok_or(Uncounted::Tangled)?;
        Ok(())
    }
}

/// A state that a group can lead to, with the node that it leaves and the mines that it lays.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival {
    state: u128,
    from: u32,
    mines: u32,
}

struct Node {
    state: u128,
    /// The fewest and the most mines on any path that leads here.
    min_mines: u32,
    max_mines: u32,
    /// Where this node's entries start in a table that has one for each of those totals.
    first: u32,
}

impl Node {
    fn entries(&self) -> Range<usize> {
        self.first as usize..(self.first + self.max_mines - self.min_mines + 1) as usize
    }
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u32,
}

/// A group is cells that touch exactly the same clues, so that only their count of mines matters.
struct Layer {
    group: Patch,
    edges: Range<usize>,
}

/// The layouts of one region's cells.
pub(super) struct Trellis<C> {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: Vec<Layer>,
    /// Where the nodes of the last layer start.
    tips: usize,
    /// For each node and total of mines, the ways to get there.
    ways: Vec<C>,
}

/// The ways to choose some of up to eight cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let cells = index / 9;
        let chosen = index % 9;
        if chosen == 0 {
            table[cells][0] = 1.0;
        } else if cells > 0 {
            table[cells][chosen] = table[cells - 1][chosen - 1] + table[cells - 1][chosen];
        }
        index += 1;
    }
    table
};

impl<C: Count> Trellis<C> {
    pub(super) fn new() -> Self {
        let mut trellis = Self {
            nodes: Vec::with_capacity(32),
            edges: Vec::with_capacity(64),
            layers: Vec::with_capacity(16),
            tips: 0,
            ways: Vec::with_capacity(64),
        };
        trellis.nodes.push(Node { state: 0, min_mines: 0, max_mines: 0, first: 0 });
        trellis.ways.push(C::of(1.0));
        trellis
    }

    /// Adds a layer for the next group. `arrivals` is scratch space.
    pub(super) fn extend(
        &mut self,
        group: Patch,
        demands: &[Demand],
        arrivals: &mut Vec<Arrival>,
        budget: &mut Budget,
    ) -> Result<(), Uncounted> {
        self.find_arrivals(group, demands, arrivals);
        if arrivals.is_empty() {
            return Err(Uncounted::Clash(group.centre));
        }
        budget.spend(4 * arrivals.len())?;
        arrivals.sort_unstable();
        self.tips = self.nodes.len();
        let first_edge = self.edges.len();
        for same_state in arrivals.chunk_by(|one, other| one.state == other.state) {
            let first = self.ways.len() as u32;
            let mut node =
                Node { state: same_state[0].state, min_mines: u32::MAX, max_mines: 0, first };
            for &Arrival { from, mines, .. } in same_state {
                node.min_mines = node.min_mines.min(self.nodes[from as usize].min_mines + mines);
                node.max_mines = node.max_mines.max(self.nodes[from as usize].max_mines + mines);
                self.edges.push(Edge { from, to: self.nodes.len() as u32, mines });
            }
            budget.spend(node.entries().len())?;
            self.ways.resize(node.entries().end, C::ZERO);
            self.nodes.push(node);
        }
        for &edge in &self.edges[first_edge..] {
            let (from, to) = self.ends(edge);
            let (before, after) = self.ways.split_at_mut(to);
            add_scaled(after, &before[from], C::of(CHOOSE[group.len()][edge.mines as usize]));
        }
        self.layers.push(Layer { group, edges: first_edge..self.edges.len() });
        Ok(())
    }

    /// Lists each state that the group can lead to, with the node that it leaves and its mines.
    fn find_arrivals(&self, group: Patch, demands: &[Demand], found: &mut Vec<Arrival>) {
        let mut per_mine = 0;
        let mut finished = 0;
        for demand in demands {
            per_mine += 1u128 << (4 * demand.slot);
            if demand.room == 0 {
                finished += u128::from(demand.need) << (4 * demand.slot);
            }
        }
        found.clear();
        for (from, node) in self.nodes.iter().enumerate().skip(self.tips) {
            let mut min_mines = 0;
            let mut max_mines = group.len() as u8;
            for demand in demands {
                let lacking = demand.need - ((node.state >> (4 * demand.slot)) as u8 & 0xf);
                min_mines = min_mines.max(lacking.saturating_sub(demand.room));
                max_mines = max_mines.min(lacking);
            }
            for mines in min_mines..max_mines + 1 {
                let state = node.state + per_mine * u128::from(mines) - finished;
                found.push(Arrival { state, from: from as u32, mines: mines.into() });
            }
        }
    }

    /// The entries that an edge leaves, and the one at which the first of them arrives.
    fn ends(&self, edge: Edge) -> (Range<usize>, usize) {
        let from = &self.nodes[edge.from as usize];
        let to = &self.nodes[edge.to as usize];
        (from.entries(), (to.first + from.min_mines + edge.mines - to.min_mines) as usize)
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = Patch> {
        self.layers.iter().map(|layer| layer.group)
    }

    pub(super) fn cells(&self) -> usize {
        self.groups().map(Patch::len).sum()
    }

    /// The fewest mines in any layout. With every clue finished, there is only one last node.
    pub(super) fn min_mines(&self) -> usize {
        self.nodes[self.tips].min_mines as usize
    }

    /// How many layouts have the fewest mines, one more, and so on.
    pub(super) fn totals(&self) -> &[C] {
        &self.ways[self.nodes[self.tips].entries()]
    }

    /// Reports each group with the chance of a mine in a cell of it, where a layout counts for the
    /// entry of `weights` that matches its entry in [`Self::totals`].
    pub(super) fn risks(&self, weights: &[C], mut report: impl FnMut(Patch, f64)) {
        let mut onward = vec![C::ZERO; self.ways.len()];
        onward[self.nodes[self.tips].entries()].copy_from_slice(weights);
        for layer in self.layers.iter().rev() {
            let cells = layer.group.len();
            let mut mined = C::ZERO;
            let mut clear = C::ZERO;
            for &edge in &self.edges[layer.edges.clone()] {
                let (from, to) = self.ends(edge);
                let mines = edge.mines as usize;
                let choices = C::of(CHOOSE[cells][mines]);
                let (before, after) = onward.split_at_mut(to);
                let through = dot(&self.ways[from.clone()], after) * choices;
                mined = mined + through * C::of(mines as f64);
                clear = clear + through * C::of((cells - mines) as f64);
                add_scaled(&mut before[from], after, choices);
            }
            report(layer.group, risk(mined, clear));
        }
    }
}
