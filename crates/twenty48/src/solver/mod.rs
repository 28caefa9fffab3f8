//! Rates the four directions from the board alone.
//!
//! Inside, everything is *danger*: the chance, from 0 to 1, of losing in the stretch ahead. A
//! network gives it on boards up to 4x4 and a rule of thumb on others, and a search refines either.

pub(crate) mod autoplay;
mod data;
mod four_by_four;
pub mod hashed;
mod mixer;
pub mod networks;
pub mod packed;
pub(crate) mod search;
pub(crate) mod searchable;
mod small;
pub(crate) mod steady;
mod tidiness;
pub mod tuples;

use crate::{Board, Direction};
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
}

/// The adviser's ratings of the slides of one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    best: Option<Direction>,
    /// What each slide leads to, in the order of [`Direction::ALL`].
    outlooks: [Option<Outlook>; 4],
    /// The points still to come if the danger passes.
    stake: f32,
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
        Some(Rating { value: self.stake * (1.0 - danger), risk })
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
    let dangers = dangers(board, four_chance, effort);
    let best = least_dangerous(dangers);
    let dangers = reconsider(board, four_chance, effort, dangers);
    let outlooks = Direction::ALL.map(|direction| {
        let (after, _) = board.slide(direction)?;
        let risk = risk(&after, four_chance);
        // The search does not follow every tile, so the exact risk can tell more.
        let floor = if best == Some(direction) || board.is_small() { 0.0 } else { risk };
        Some(Outlook { danger: dangers[direction as usize]?.clamp(floor, 1.0), risk })
    });
    Advice { best, outlooks, stake: stake(board) }
}

/// [`Rating::risk`] of the board that a slide leaves.
pub(crate) fn risk(after: &Board, four_chance: f64) -> f32 {
    match searchable::pack(after) {
        Some(packed) => search::risk(&packed, chance(four_chance), RISK_MOVES),
        None => search::risk(after, chance(four_chance), RISK_MOVES),
    }
}

/// The direction that [`advise`] would call best, without the cost of working out risks.
pub(crate) fn choose(board: &Board, four_chance: f64, effort: Effort) -> Option<Direction> {
    least_dangerous(dangers(board, four_chance, effort))
}

fn dangers(board: &Board, four_chance: f64, effort: Effort) -> [Option<f32>; 4] {
    if let Some(small) = Small::new(board) {
        return small.dangers(chance(four_chance), effort);
    }
    match searchable::pack(board) {
        Some(packed) => search::dangers(&packed, chance(four_chance), effort.budget(board)),
        None => search::dangers(board, chance(four_chance), effort.budget(board)),
    }
}

/// Prices the poorer slides. The search of a small board has given each a hearing already.
fn reconsider(
    board: &Board,
    four_chance: f64,
    effort: Effort,
    dangers: [Option<f32>; 4],
) -> [Option<f32>; 4] {
    if Small::new(board).is_some() {
        return dangers;
    }
    let budget = effort.budget(board);
    match searchable::pack(board) {
        Some(packed) => search::reconsider(&packed, chance(four_chance), budget, dangers),
        None => search::reconsider(board, chance(four_chance), budget, dangers),
    }
}

/// Whether a network rates this board. The rule of thumb for the others gives no true chances.
pub(crate) fn has_network(board: &Board) -> bool {
    Small::new(board).is_some() || searchable::pack(board).is_some()
}

fn least_dangerous(dangers: [Option<f32>; 4]) -> Option<Direction> {
    let open = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction, dangers[direction as usize]?)));
    open.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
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
        _ => 450_000.0,
    };
    let scored: u64 = board.tiles().map(|tile| tile * u64::from(tile.ilog2() - 1)).sum();
    // A game that has come through its usual end still has a good way to go.
    f32::max(usual - scored as f32, usual / 2.0)
}
