//! One position, played again and again with fresh tiles, to a goal that is a few minutes away.

use arcade_engine::{BadText, Cancel, Game, NoDeal};

use crate::rules::board::Rank;
use crate::solver::steady::{Steady, next_big_tile};
use crate::teach::reasons::facts;
use crate::{Board, Deal, Effort, Settings, Twenty48, solver};

impl Deal {
    /// A game from this position that ends at a near goal. Each seed deals other tiles.
    pub fn practice(position: &Twenty48, seed: u64) -> Result<Self, BadText> {
        let Twenty48 { board, settings, .. } = position;
        let has_goal = settings.is_practice() && !position.has_target();
        let tile = if has_goal { settings.target() } else { goal(board) };
        Ok(Self::from_board(board.clone(), settings, seed)?.practising(tile.ilog2() as Rank))
    }
}

/// The most that the smaller tiles may lack of the next big tile, for it to be the goal.
const BIG_TILE_REACH: u64 = 512;

/// The tile that practice from this board aims at. It is the next big tile, in which a review
/// prices a mistake, unless that is far off or only a slide away.
pub(crate) fn goal(board: &Board) -> u64 {
    let is_in_reach = |&tile: &u64| {
        tile.saturating_sub(board.total_from(0)) <= BIG_TILE_REACH
            && !facts::has_pair(board, tile / 2)
    };
    let big_tile = next_big_tile(board).filter(|_| Steady::knows(board));
    big_tile.filter(is_in_reach).unwrap_or_else(|| near_goal(board))
}

/// The largest tile that the smaller ones are near to making: within about 120 moves, or 30 on 3x3.
/// One that they all but add up to is nothing to practise, so then it is the next that is not.
fn near_goal(board: &Board) -> u64 {
    let cells = board.ranks().len();
    let reach: u64 = if cells <= 9 { 64 } else { 256 };
    let total = board.total_from(0);
    let short = |tile: u64| tile.saturating_sub(total - board.total_from(tile));
    let tiles = (reach.ilog2()..=(cells as u32 + 1).min(62)).map(|rank| 1 << rank);
    let mut goals = tiles.filter(|&tile| short(tile) >= reach / 8);
    goals.clone().rfind(|&tile| short(tile) <= reach).or_else(|| goals.next()).unwrap_or(reach)
}

/// A tidy board that is 30 to 60 moves short of the target. The adviser plays its way there, so
/// each seed gives another.
pub(crate) fn typical(
    settings: &Settings,
    seed: u64,
    cancel: &Cancel,
) -> Result<Deal, NoDeal<Settings>> {
    let unmet = |reason: String| NoDeal::Unmet { reason, instead: None };
    if Settings::just_before(settings.target()).ok() != Some(*settings) {
        return Err(unmet("There is no typical board for this practice.".into()));
    }
    let mut attempt = seed;
    while !cancel.is_raised() {
        if let Some(position) = approach(settings, attempt) {
            return Deal::practice(&position, seed).map_err(|bad| unmet(bad.message));
        }
        attempt = attempt.wrapping_add(1 << 32);
    }
    Err(NoDeal::Cancelled)
}

fn approach(settings: &Settings, seed: u64) -> Option<Twenty48> {
    let mut game = Twenty48::start(&Deal::new(*settings, seed));
    loop {
        let short = settings.target().checked_sub(game.board.total_from(0))?;
        if short <= 128
            && facts::is_tidy(&game.board)
            && 2 * game.board.largest() == settings.target()
        {
            return (short >= 64).then_some(game);
        }
        game.play(&solver::choose(&game.board, settings.four_chance(), Effort::Fast)?).ok()?;
    }
}
