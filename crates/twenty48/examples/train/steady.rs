//! A steady corner player, and the two networks that learn how it fares from any board.
//!
//! It stands for a person who plays soundly. It keeps its corner when it can, looks two moves ahead
//! for a tidy board, expects every new tile to be a 2, and plays without thought once in fifty
//! moves.

use arcade_engine::Dice;
use arcade_twenty48::networks::logistic::danger;
use arcade_twenty48::networks::packed::Packed;
use arcade_twenty48::networks::steady::{WEIGHTS, indexes, next_big_rank};

use crate::learner::{self, Learner};
use crate::{Training, add_tile, any_slide};

const HORIZON: f32 = 120.0;
const MOVES_A_ROUND: usize = 4_000_000;
const SLIPS: usize = 50;

pub(crate) struct SteadyPlayer {
    /// How much the player likes each row that there can be.
    likings: Vec<f32>,
}

impl SteadyPlayer {
    pub(crate) fn new() -> Self {
        Self { likings: (0..=u16::MAX).map(line_liking).collect() }
    }

    fn liking(&self, board: Packed) -> f32 {
        let lines = board.rows().into_iter().chain(board.transposed().rows());
        lines.map(|line| self.likings[usize::from(line)]).sum()
    }

    fn foresight(&self, after: Packed) -> f32 {
        let best_reply = |cell| {
            let replies = loyal_slides(after.with_tile(cell, 1)).into_iter().flatten();
            replies.map(|next| self.liking(next)).fold(-1e5, f32::max)
        };
        after.empty_cells().map(best_reply).sum::<f32>() / after.room() as f32
    }

    /// The boards after each slide, until the game is lost.
    fn play(&self, start: Packed, dice: &mut Dice) -> Vec<Packed> {
        let mut path = vec![start];
        loop {
            let board = path[path.len() - 1];
            let slides = loyal_slides(add_tile(board, board, dice).0);
            let chosen = if dice.below(SLIPS) == 0 {
                any_slide(slides, dice)
            } else {
                let rated =
                    slides.into_iter().flatten().map(|after| (after, self.foresight(after)));
                rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(after, _)| after)
            };
            let Some(after) = chosen else { return path };
            path.push(after);
        }
    }
}

/// The slides that leave the largest tile in a corner, or all of them if none does.
fn loyal_slides(board: Packed) -> [Option<Packed>; 4] {
    let slides = board.slides();
    let largest = board.largest();
    let is_loyal = |after: &Packed| [0, 3, 12, 15].iter().any(|&cell| after.rank(cell) >= largest);
    let loyal = slides.map(|after| after.filter(is_loyal));
    if loyal == [None; 4] { slides } else { loyal }
}

/// How much the player likes a line. It should slope one way, in small steps, and have room or a
/// pair.
fn line_liking(line: u16) -> f32 {
    let ranks = [0, 1, 2, 3].map(|cell| f32::from(Packed(line.into()).rank(cell)));
    let steps = [0, 1, 2].map(|cell| ranks[cell + 1].powi(3) - ranks[cell].powi(3));
    let rise: f32 = steps.iter().map(|step| step.max(0.0)).sum();
    let fall: f32 = steps.iter().map(|step| (-step).max(0.0)).sum();
    let tiles = Vec::from_iter(ranks.into_iter().filter(|&rank| rank > 0.0));
    let pairs = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let bulk: f32 = tiles.iter().map(|rank| rank.powi(3)).sum();
    8.0 * (4 - tiles.len() + pairs) as f32 - rise.min(fall) - 0.25 * bulk
}

impl Training for SteadyPlayer {
    type Model = [Learner; 2];

    const ROUNDS: u64 = 12;

    fn model(&self) -> Self::Model {
        [Learner::new(WEIGHTS), Learner::new(WEIGHTS)]
    }

    fn file(&self, learners: &Self::Model) -> Vec<u8> {
        learner::file(learners)
    }

    fn round(&mut self, round: u64, mut dice: Dice, learners: &mut Self::Model) -> String {
        let rate = if round + 2 <= Self::ROUNDS { 0.1 } else { 0.02 };
        let [soon, next_tile] = learners;
        let mut moves = 0;
        let mut largest = Vec::new();
        let mut tenths = [Tenth::default(); 10];
        while moves < MOVES_A_ROUND {
            let mut path = self.play(Packed(1), &mut dice);
            largest.push(path[path.len() - 1].largest());
            // Each game is played on from a late board too, after a slide that may lose the corner.
            for _ in 0..3 {
                let boards = Vec::from_iter(path.iter().map(|&board| indexes(board)));
                soon.learn(&boards, 1.0, HORIZON, rate);
                let mut rest = &boards[..];
                for leg in path.chunk_by(|&a, &b| next_big_rank(a) == next_big_rank(b)) {
                    let (boards, later) = rest.split_at(leg.len());
                    let chance = 1.0 - danger(next_tile.sum(&boards[0]));
                    tenths[((chance * 10.0) as usize).min(9)].add(!later.is_empty());
                    next_tile.learn(boards, f32::from(later.is_empty()), f32::INFINITY, rate);
                    rest = later;
                }
                moves += path.len();
                let board = path[path.len() - 1 - dice.below(path.len().min(600))];
                let start = any_slide(add_tile(board, board, &mut dice).0.slides(), &mut dice);
                path = self.play(start.unwrap_or(board), &mut dice);
            }
        }
        let share =
            |rank| largest.iter().filter(|&&it| it >= rank).count() as f32 / largest.len() as f32;
        let shares = [10, 11, 12].map(share);
        let made = tenths.map(Tenth::share);
        format!(
            "1024, 2048 and 4096 in {shares:.2?}; by tenth of the chance foretold, made {made:.2?}"
        )
    }
}

/// How often the next big tile was made, from the boards that were given about the same chance.
#[derive(Clone, Copy, Default)]
struct Tenth {
    made: u32,
    tries: u32,
}

impl Tenth {
    fn add(&mut self, made: bool) {
        self.made += u32::from(made);
        self.tries += 1;
    }

    fn share(self) -> f32 {
        self.made as f32 / self.tries as f32
    }
}
