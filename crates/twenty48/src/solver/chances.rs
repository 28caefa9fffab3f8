//! The chance of making a tile with the best play.
//!
//! The way to a tile is a row of *steps*, each of which makes one more 256. A step is as risky as
//! the number of large tiles that stand on the board meanwhile. The search says how much worse this
//! board is than the usual one of its step.

use super::endgame::Endgame;
use super::endgame::formation::Formation;
use super::packed::Packed;
use super::searchable::{Rated, Rater, Searchable, pack};
use super::{Effort, chance, search};
use crate::Board;
use crate::rules::board::Rank;

/// The tile that each step makes.
const STEP: u32 = 256;
/// The share of steps that the best play comes through, by the number of large tiles. The last two
/// are a little under the exact figures of a block, and the rest are estimates.
const SURVIVAL: [f32; 8] = [1.0, 1.0, 1.0, 0.9999, 0.9997, 0.999, 0.991, 0.83];
/// What a snake's chance in the last step is of a block's, with perfect play.
const SNAKE_SHARE: f32 = 0.724 / 0.834;
/// The share of a slight danger that is real. The network foresees play without a search, and a
/// search mends most small troubles.
const UNMENDED: f32 = 0.35;
/// The first step towards the last 512 before 32768, where there is no room to mend anything.
const FIRST_TIGHT_STEP: u32 = 126;
/// The least risk of a board from which the tile is not certain.
const MIN_RISK: f32 = 1e-4;
/// The largest tile whose chance is known.
const MAX_GOAL: u64 = 32768;
/// The largest tile whose chance is known whatever the share of 4s, up to [`MAX_FOUR_CHANCE`]. The
/// tight steps beyond it were measured with the original's share alone.
const MAX_ROOMY_GOAL: u64 = 8192;
const MAX_FOUR_CHANCE: f64 = 0.3;
/// The most positions that are searched for a way to a tile that is only merges away.
const MAX_FINISHING_BUDGET: f32 = 2_000.0;

/// The next big tile of a board: twice the largest, and at least 512.
pub(crate) fn next_big_tile(board: &Board) -> u64 {
    (2 * board.largest()).max(512)
}

/// Each slide's chance of making one more `goal`, given its danger by the search. None on a board
/// for which that is not known.
pub(super) fn chances(
    board: &Board,
    four_chance: f64,
    goal: u64,
    dangers: [Option<f32>; 4],
    effort: Effort,
) -> Option<[Option<f32>; 4]> {
    let next = next_big_tile(board).max(goal);
    let is_known = next <= MAX_ROOMY_GOAL && four_chance <= MAX_FOUR_CHANCE
        || next <= MAX_GOAL && four_chance == 0.1;
    let packed = pack(board).filter(|_| is_known)?;
    let rank = goal.ilog2() as Rank;
    let aim = Aim { rank, total: packed.total_from(rank) + goal as u32 };
    let last_step = aim.total / STEP;
    let step = packed.total_from(STEP.ilog2() as Rank) / STEP;
    let survival_from = |step: u32| (step..last_step).map(survival).product::<f32>();

    let mut chances = match Endgame::of(packed).filter(|it| it.last_total() <= aim.total) {
        Some(endgame) => {
            let mut later = survival_from(endgame.last_total().div_ceil(STEP));
            // With the 2048 in its row, a snake is still one in the last step.
            let is_last_snake = (30720..32768).contains(&endgame.last_total()) && last_step == 128;
            if endgame.formation == Formation::Snake && is_last_snake {
                later *= SNAKE_SHARE;
            }
            let least = dangers.into_iter().flatten().fold(1.0, f32::min);
            let slides = packed.slides();
            std::array::from_fn(|index| {
                let danger = dangers[index]?;
                // The general network has rated a slide that moves a wall, and it is too gloomy.
                Some(if endgame.stands_on(slides[index]?) {
                    later * (1.0 - danger)
                } else {
                    later * (1.0 - least) * (1.0 - real_risk(danger, least, step))
                })
            })
        }
        None => {
            let usual = usual_danger(packed);
            let risk = |danger| real_risk(danger, usual, step).max(MIN_RISK);
            let survival = survival_from(step);
            dangers.map(|danger| Some(survival * (1.0 - risk(danger?))))
        }
    };
    // A board may be doomed, and yet make the tile first.
    if packed.total() + 8 >= aim.total {
        let budget = effort.budget(board).min(MAX_FINISHING_BUDGET);
        let slides = Rated { rater: aim, board: packed }.slides();
        for (known, after) in chances.iter_mut().zip(slides) {
            let Some((known, after)) = known.as_mut().zip(after) else { continue };
            // A chance that is nearly certain has little to gain.
            let miss = search::danger(after, chance(four_chance), budget * (1.0 - *known).sqrt());
            *known = known.max(1.0 - miss);
        }
    }
    Some(chances)
}

/// The chance of coming through a step. Its number in binary is its large tiles.
fn survival(step: u32) -> f32 {
    SURVIVAL[(step.count_ones() as usize).min(SURVIVAL.len() - 1)]
}

/// The chance of a loss that comes of a danger beyond the usual.
fn real_risk(danger: f32, usual: f32, step: u32) -> f32 {
    let excess = super::share_lost(usual, danger);
    if step >= FIRST_TIGHT_STEP { excess } else { excess * (UNMENDED + (1.0 - UNMENDED) * excess) }
}

/// The danger that the network sees in a good board with as much on it.
fn usual_danger(board: Packed) -> f32 {
    let large = board.total_from(STEP.ilog2() as Rank);
    let danger_at =
        |total| Formation::Block.holding(total).with_tile(8, 1).with_tile(9, 2).danger();
    let now = danger_at(large);
    let next = danger_at(large + STEP);
    // A harder step casts its shadow ahead.
    let progress = ((board.total() - large) as f32 / STEP as f32).min(1.0);
    now + progress * (next - now).max(0.0)
}

/// A tile to make. Once it is made, nothing more can go wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Aim {
    rank: Rank,
    /// What the tiles of that rank or more add up to once it is made.
    total: u32,
}

impl Rater for Aim {
    fn rate(self, after: Packed) -> f32 {
        if after.total_from(self.rank) >= self.total { 0.0 } else { after.danger() }
    }
}
