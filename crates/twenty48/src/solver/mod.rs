//! Rates the four directions from the board alone.
//!
//! Inside, everything is *danger*: the chance, from 0 to 1, of losing in the stretch ahead. A
//! network gives it on boards up to 4x4 and a rule of thumb on others, and a search refines either.

pub(crate) mod autoplay;
pub(crate) mod chances;
mod data;
pub(crate) mod endgame;
mod four_by_four;
pub mod hashed;
pub mod logistic;
mod mixer;
pub mod networks;
pub mod neural;
pub mod packed;
pub(crate) mod search;
pub(crate) mod searchable;
mod small;
pub(crate) mod steady;
mod tidiness;

use crate::{Board, Direction};
use endgame::{Endgame, Forming};
use search::{Care, Dangers};
use searchable::Rated;
use small::Small;

/// The moves that a rating's risk covers, the rated one included.
pub(crate) const RISK_MOVES: usize = 4;

/// How hard the adviser thinks. Each is a number of positions, never a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Fast,
    Normal,
    Strong,
}

impl Effort {
    fn budget(self, board: &Board) -> f32 {
        let budget = match self {
            Self::Fast => 200.0,
            Self::Normal => 4_000.0,
            Self::Strong => 40_000.0,
        };
        // A larger board takes longer to rate, so it gets fewer positions.
        budget * 16.0 / board.ranks().len().max(16) as f32
    }
}

/// The adviser's figures for one slide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The points expected still to come, comparable between the directions of one board.
    pub value: f32,
    /// The chance of losing within four moves even with the most careful play, from 0 to 1.
    pub risk: f32,
    /// The chance of making [`Advice::goal`] with the best play, from 0 to 1.
    pub chance: Option<f32>,
}

/// The adviser's ratings of the slides of one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    best: Option<Direction>,
    /// What each slide leads to, in the order of [`Direction::ALL`].
    outlooks: [Option<Outlook>; 4],
    /// The points still to come if the danger passes.
    stake: f32,
    /// The next big tile, and each slide's chance of it, where those are known.
    prospects: Option<(u64, [Option<f32>; 4])>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Outlook {
    danger: f32,
    risk: f32,
}

impl Advice {
    /// The slide with the highest value. None when no move is left.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The rating of a slide. None if it moves nothing.
    pub fn rating(&self, direction: Direction) -> Option<Rating> {
        let Outlook { danger, risk } = self.outlooks[direction as usize]?;
        let chance = self.prospects.and_then(|(_, chances)| chances[direction as usize]);
        Some(Rating { value: self.stake * (1.0 - danger), risk, chance })
    }

    /// The next big tile, on a board where its chance is known: 4x4, up to 32768.
    pub fn goal(&self) -> Option<u64> {
        self.prospects.map(|(goal, _)| goal)
    }

    /// The chance of one more `goal` with the best play, on the board that this advice is about.
    pub(crate) fn best_chance_of(&self, board: &Board, four_chance: f64, goal: u64) -> Option<f32> {
        let dangers = self.outlooks.map(|outlook| Some(outlook?.danger));
        let chances = chances::chances(board, four_chance, goal, dangers, Effort::Normal)?;
        chances.into_iter().flatten().reduce(f32::max)
    }

    /// The share of the best direction's value that this one gives up, from 0 to 1.
    pub fn cost(&self, direction: Direction) -> Option<f32> {
        Some(share_lost(self.least_danger(), self.outlooks[direction as usize]?.danger))
    }

    pub(crate) fn danger(&self, direction: Direction) -> f32 {
        self.outlooks[direction as usize].map_or(1.0, |outlook| outlook.danger)
    }

    fn least_danger(&self) -> f32 {
        self.best.map_or(1.0, |best| self.danger(best))
    }
}

/// The share of the points still to come that goes when the danger rises.
pub(crate) fn share_lost(before: f32, after: f32) -> f32 {
    ((after - before) / (1.0 - before).max(f32::EPSILON)).clamp(0.0, 1.0)
}

/// Rates each slide of a board. The same arguments give the same advice on every machine.
pub fn advise(board: &Board, four_chance: f64, effort: Effort) -> Advice {
    let dangers = dangers(board, four_chance, effort, Care::EverySlide);
    let best = dangers.best;
    let dangers = dangers.of_slides;
    let outlooks = Direction::ALL.map(|direction| {
        let (after, _) = board.slide(direction)?;
        let risk = risk(&after, four_chance);
        // The search does not follow every tile, so the exact risk can tell more.
        let floor = if best == Some(direction) || board.is_small() { 0.0 } else { risk };
        Some(Outlook { danger: dangers[direction as usize]?.clamp(floor, 1.0), risk })
    });
    let goal = chances::next_big_tile(board);
    let dangers = outlooks.map(|outlook| Some(outlook?.danger));
    let prospects =
        chances::chances(board, four_chance, goal, dangers, effort).map(|it| (goal, it));
    Advice { best, outlooks, stake: stake(board), prospects }
}

/// [`Rating::risk`] of the board that a slide leaves.
pub(crate) fn risk(after: &Board, four_chance: f64) -> f32 {
    match searchable::pack(after) {
        Some(packed) => search::risk(&packed, chance(four_chance), RISK_MOVES),
        None => search::risk(after, chance(four_chance), RISK_MOVES),
    }
}

/// The direction that [`advise`] would call best, without the cost of working out risks.
pub fn choose(board: &Board, four_chance: f64, effort: Effort) -> Option<Direction> {
    dangers(board, four_chance, effort, Care::BestSlide).best
}

fn dangers(board: &Board, four_chance: f64, effort: Effort, care: Care) -> Dangers {
    let four_chance = chance(four_chance);
    if let Some(small) = Small::new(board) {
        // The search of a small board gives each slide a hearing anyway.
        return Dangers::new(small.dangers(four_chance, effort));
    }
    let budget = effort.budget(board);
    let Some(packed) = searchable::pack(board) else {
        return search::dangers(board, four_chance, budget, care);
    };
    match Endgame::of(packed) {
        Some(rater) => search::dangers(&Rated { rater, board: packed }, four_chance, budget, care),
        None => {
            search::dangers(&Rated { rater: Forming, board: packed }, four_chance, budget, care)
        }
    }
}

/// Whether a network rates this board. The rule of thumb for the others gives no true chances.
pub(crate) fn has_network(board: &Board) -> bool {
    Small::new(board).is_some() || searchable::pack(board).is_some()
}

/// Brings any number, NaN too, within 0 to 1.
fn chance(number: f64) -> f32 {
    if number > 0.0 { number.min(1.0) as f32 } else { 0.0 }
}

/// Roughly what the adviser goes on to score from a safe board: its usual score at that size, less
/// what the tiles have scored already. Large boards can last for weeks, and are counted as a 4x4.
fn stake(board: &Board) -> f32 {
    if let Some(small) = Small::new(board) {
        return small.stake();
    }
    let usual = match board.ranks().len() {
        ..=15 => 100_000.0,
        _ => 600_000.0,
    };
    let scored: u64 = board.tiles().map(|tile| tile * u64::from(tile.ilog2() - 1)).sum();
    // A game that has come through its usual end still has a good way to go.
    f32::max(usual - scored as f32, usual / 2.0)
}
