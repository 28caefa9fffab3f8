//! Expectimax along a beam.
//!
//! Every move adds 2 or 4 to the total of the tiles, so boards fall into layers by their total, and
//! on a small board many lines meet again in the same one. The search goes forward a layer at a
//! time, following only the boards that are likeliest to come about, and then works back.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::shape::Tally;
use super::{Effort, Network, Packed};
use crate::solver::mixer::Mixer;

/// A slide that looks worse than the best by this share of the points to come is half as likely to
/// be followed.
const DOUBT: f32 = 0.04;

/// The final score to be expected after each slide, or None where nothing moves.
pub(super) fn final_scores(
    network: &Network,
    board: Packed,
    four_chance: f32,
    effort: Effort,
) -> [Option<f32>; 4] {
    let glance = search(network, board, four_chance, Beam { width: 4, depth: 3 });
    let largest = match effort {
        Effort::Fast => return glance,
        Effort::Normal => Beam { width: 280, depth: 16 },
        Effort::Strong => Beam { width: 1200, depth: 28 },
    };
    let size = need(network, board, glance);
    let beam = Beam {
        width: (size * largest.width as f32) as usize + 8,
        depth: (size.sqrt() * largest.depth as f32) as usize + 4,
    };
    search(network, board, four_chance, beam)
}

/// How much of the largest beam a board deserves, from 0 to 1: a game is decided in its few tight
/// spots, and there only if the best slide is in doubt. The networks build in a corner, and are
/// least to be trusted about other boards.
fn need(network: &Network, board: Packed, glance: [Option<f32>; 4]) -> f32 {
    let mut scores = Vec::from_iter(glance.into_iter().flatten());
    scores.sort_unstable_by(|a, b| b.total_cmp(a));
    let [best, second, ..] = scores[..] else { return 0.0 };
    let tally = Tally::of(board);
    let ceiling = network.shape.ceiling(tally.total);
    let danger = (ceiling - best) / (ceiling - tally.score);
    if second - tally.score < (best - tally.score) / 3.0 {
        return 0.0;
    }
    let strangeness = if network.shape.has_largest_in_corner(board) { 0.0 } else { 0.5 };
    let alarm = ((danger + strangeness) / network.alarm).clamp(0.0, 1.0);
    alarm * alarm * alarm
}

struct Beam {
    /// The boards that are followed in each layer.
    width: usize,
    depth: usize,
}

fn search(network: &Network, board: Packed, four_chance: f32, beam: Beam) -> [Option<f32>; 4] {
    let Beam { width, depth } = beam;
    let mut search = Search {
        network,
        nodes: Vec::with_capacity(4 * width * depth),
        ids: HashMap::with_capacity_and_hasher(4 * width * depth, Default::default()),
        layers: vec![Vec::new(); depth + 2],
        falls: Vec::new(),
    };
    let first = search.slide(board, 0, 1.0);
    // A slide that looks poor may only be unfamiliar, so each gets a fair hearing.
    for node in &mut search.nodes {
        node.likelihood = node.likelihood.max(0.3);
    }
    for layer in 0..depth {
        for id in search.likeliest(layer, width) {
            search.follow(id, layer, four_chance);
        }
    }
    search.work_back();
    first.map(|id| Some(search.nodes[id? as usize].final_score))
}

/// A node's index in the list of them.
type NodeId = u32;

/// A board just after a slide.
struct Node {
    board: Packed,
    score: f32,
    final_score: f32,
    /// Roughly the chance that play comes here.
    likelihood: f32,
}

/// One way in which the new tile can fall on a node, and the slides from there.
struct Fall {
    from: NodeId,
    chance: f32,
    /// The points that a [`Tally`] counts for a new 4, which was never merged.
    unearned: f32,
    slides: [Option<NodeId>; 4],
}

struct Search<'a> {
    network: &'a Network,
    nodes: Vec<Node>,
    ids: HashMap<Packed, NodeId, BuildHasherDefault<Mixer>>,
    layers: Vec<Vec<NodeId>>,
    /// Every fall that was followed, layer by layer, and those of one node together.
    falls: Vec<Fall>,
}

impl Search<'_> {
    fn likeliest(&mut self, layer: usize, width: usize) -> Vec<NodeId> {
        let mut ids = std::mem::take(&mut self.layers[layer]);
        let likelihood = |&id: &NodeId| self.nodes[id as usize].likelihood;
        // Ties go by index, so that they fall the same way with every compiler.
        ids.sort_unstable_by(|a, b| likelihood(b).total_cmp(&likelihood(a)).then(a.cmp(b)));
        ids.truncate(width);
        ids
    }

    fn follow(&mut self, from: NodeId, layer: usize, four_chance: f32) {
        let Node { board, likelihood, .. } = self.nodes[from as usize];
        let room = self.network.shape.walled(board);
        for (rank, chance, unearned) in [(1, 1.0 - four_chance, 0.0), (2, four_chance, 4.0)] {
            let chance = chance / room.room() as f32;
            for cell in room.empty_cells() {
                let dealt = board.with_tile(cell, rank);
                let slides = self.slide(dealt, layer + usize::from(rank), likelihood * chance);
                self.falls.push(Fall { from, chance, unearned, slides });
            }
        }
    }

    /// Finds the nodes that a board slides to, and hands its likelihood on to them.
    fn slide(&mut self, board: Packed, layer: usize, likelihood: f32) -> [Option<NodeId>; 4] {
        let slides =
            self.network.shape.slides(board).map(|after| Some(self.node_for(after?, layer)));
        let best = self.best_of(slides).unwrap_or(0.0);
        for id in slides.into_iter().flatten() {
            let node = &mut self.nodes[id as usize];
            let shortfall = (best - node.final_score) / (DOUBT * (best - node.score).abs() + 4.0);
            node.likelihood += likelihood / (1.0 + shortfall * shortfall);
        }
        slides
    }

    fn node_for(&mut self, board: Packed, layer: usize) -> NodeId {
        *self.ids.entry(board).or_insert_with(|| {
            let tally = Tally::of(board);
            let id = self.nodes.len() as NodeId;
            let final_score = self.network.final_score(board, tally);
            self.nodes.push(Node { board, score: tally.score, final_score, likelihood: 0.0 });
            self.layers[layer].push(id);
            id
        })
    }

    fn best_of(&self, slides: [Option<NodeId>; 4]) -> Option<f32> {
        let scores = slides.into_iter().flatten().map(|id| self.nodes[id as usize].final_score);
        scores.reduce(f32::max)
    }

    fn work_back(&mut self) {
        for falls in std::mem::take(&mut self.falls).chunk_by(|a, b| a.from == b.from).rev() {
            let from = falls[0].from as usize;
            let so_far = self.nodes[from].score;
            let gain = |fall: &Fall| match self.best_of(fall.slides) {
                Some(final_score) => fall.chance * (final_score - fall.unearned - so_far),
                None => 0.0,
            };
            self.nodes[from].final_score = so_far + falls.iter().map(gain).sum::<f32>();
        }
    }
}
