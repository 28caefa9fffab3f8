//! One position, played again and again with fresh tiles, to a goal that is a few minutes away.

use arcade_engine::{BadText, Cancel, Game, NoDeal};

use crate::rules::board::Rank;
use crate::solver::chances::next_big_tile;
use crate::solver::endgame::Endgame;
use crate::solver::searchable::{pack, unpack};
use crate::teach::reasons::facts;
use crate::{Board, Deal, Effort, Formation, Settings, Twenty48, solver};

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
    let big_tile = pack(board).map(|_| next_big_tile(board));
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

/// A tidy board that is 30 to 60 moves short of the target, or the settings' formation with a few
/// small tiles. The adviser plays its way there, so each seed gives another.
pub(crate) fn typical(
    settings: &Settings,
    seed: u64,
    cancel: &Cancel,
) -> Result<Deal, NoDeal<Settings>> {
    let unmet = |reason: String| NoDeal::Unmet { reason, instead: None };
    let formation = settings.formation();
    let offered = Settings::just_before(settings.target(), formation.unwrap_or(Formation::Block));
    if offered.ok() != Some(*settings) {
        return Err(unmet("There is no typical board for this practice.".into()));
    }
    let mut attempt = seed;
    while !cancel.is_raised() {
        let position = match formation {
            Some(formation) => settle(settings, formation, attempt),
            None => approach(settings, attempt),
        };
        if let Some(position) = position {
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
        play_on(&mut game)?;
    }
}

/// The formation in the bottom left corner, after the adviser's first moves in it.
fn settle(settings: &Settings, formation: Formation, seed: u64) -> Option<Twenty48> {
    const MOVES: usize = 12;
    const MIN_ROOM: usize = 3;
    let walls = formation.before(settings.target() as u32);
    let board = unpack(walls.with_tile(8, 1).with_tile(10, 1).upended());
    let mut game = Twenty48::start(&Deal::from_board(board, settings, seed).ok()?);
    for _ in 0..MOVES {
        play_on(&mut game)?;
    }
    game.settings = *settings;
    let board = pack(&game.board).filter(|board| board.room() >= MIN_ROOM)?;
    Endgame::of(board).filter(|it| it.formation == formation).map(|_| game)
}

fn play_on(game: &mut Twenty48) -> Option<()> {
    game.play(&solver::choose(&game.board, game.settings.four_chance(), Effort::Fast)?).ok()
}
