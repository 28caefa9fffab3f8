//! The hardest steps of a 4x4 game, rated by networks that were fitted to their exact solutions.

pub mod formation;

use std::sync::LazyLock;

use crate::rules::board::Rank;
use crate::solver::data::inflate;
use crate::solver::neural::{Network, floats};
use crate::solver::packed::{Packed, VIEWS};
use crate::solver::searchable::{Rater, Searchable};
use formation::{Formation, GOALS, PATTERNS, STAGES, layers, stage};

static BLOCK: LazyLock<Solution> = LazyLock::new(|| Solution::new(&inflate!("block.bin")));
static SNAKE: LazyLock<Solution> = LazyLock::new(|| Solution::new(&inflate!("snake.bin")));

/// The least danger of a board whose goal is not made. Without it the search would put off a goal that
/// is certain, and make it at last on a crowded board.
const UNFINISHED: f32 = 1e-5;

/// What is kept of a formation's exact solution. Its file has the ceilings, and then the network.
struct Solution {
    /// The chance of the best board at each stage.
    ceilings: Vec<f32>,
    /// Gives the share of the ceiling that a board falls short by. That keeps it precise where all
    /// good boards are nearly equal.
    network: Network,
}

impl Solution {
    fn new(file: &[u8]) -> Self {
        let (ceilings, network) = file.split_at(STAGES * size_of::<f32>());
        Self { ceilings: floats(ceilings).collect(), network: Network::new(network, PATTERNS) }
    }
}

/// Six large tiles that stand in a [`Formation`] on some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Endgame {
    pub(crate) formation: Formation,
    /// The view of the board that has the walls at its top left.
    view: usize,
    /// The walls as that view shows them.
    walls: Packed,
}

impl Endgame {
    /// The endgame that a board is in, if it is in one.
    pub(crate) fn of(board: Packed) -> Option<Self> {
        if (0..16).filter(|&cell| board.rank(cell) >= *GOALS.start()).count() < 6 {
            return None;
        }
        let in_view = |view| {
            let seen = board.view(view);
            let formation = Formation::ALL.into_iter().find(|it| it.is_shown_by(seen))?;
            Some(Self { formation, view, walls: Packed(seen.0 & formation.walls()) })
        };
        (0..VIEWS).find_map(in_view)
    }

    /// The rank of the tile to make.
    fn goal(self) -> Rank {
        self.walls.rank(self.formation.tip())
    }

    /// What the walls and the goal add up to.
    pub(super) fn last_total(self) -> u32 {
        self.walls.total() + (1 << self.goal())
    }

    /// Whether the walls are where they were.
    pub(super) fn stands_on(self, board: Packed) -> bool {
        board.view(self.view).0 & self.formation.walls() == self.walls.0
    }

    /// The chance of failing to make the goal from a board just after a slide, without a search.
    /// None if the walls have moved.
    fn danger(self, after: Packed) -> Option<f32> {
        if !self.stands_on(after) {
            return None;
        }
        let formation = self.formation;
        let goal = self.goal();
        let seen = after.view(self.view);
        if formation.has_made(seen, goal) {
            return Some(0.0);
        }
        let layer = formation.layer(seen);
        if layer >= layers(goal) {
            return Some(1.0);
        }
        let Solution { ceilings, network } = match formation {
            Formation::Block => &*BLOCK,
            Formation::Snake => &*SNAKE,
        };
        let shortfall = network.danger(&formation.input(seen, goal, layer));
        Some(1.0 - ceilings[stage(goal, layer)] * (1.0 - shortfall) * (1.0 - UNFINISHED))
    }
}

impl Rater for Endgame {
    // Games are decided in their endgames, whose networks are the quickest too.
    const CALM: f32 = 0.25;

    /// The general network takes over once the walls have moved.
    fn rate(self, after: Packed) -> f32 {
        self.danger(after).unwrap_or_else(|| after.danger())
    }
}

/// Rates the boards on the way to an endgame. The general network plays one far worse than it will be
/// played, so the search would otherwise see too little reason to get into a formation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Forming;

impl Rater for Forming {
    fn rate(self, board: Packed) -> f32 {
        let danger = board.danger();
        let endgame = (board.count_from_256() == 6).then(|| Endgame::of(board)).flatten();
        let Some(endgame) = endgame else { return danger };
        let relief = match endgame.formation {
            Formation::Block => 0.5,
            Formation::Snake => 0.7,
        };
        (relief * danger).max(endgame.danger(board).unwrap_or(1.0))
    }
}
