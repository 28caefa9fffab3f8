//! The reasons of a game past 2048: the snake, the walls of a small space, and a broken row.

use arcade_engine::Spot;

use super::facts::{self, Home, Tile};
use super::words::a;
use super::{Comparison, Reason, Slide};
use crate::solver::endgame::Endgame;
use crate::solver::searchable::pack;
use crate::teach::{Preview, ideas};
use crate::{Board, Direction};

/// The least largest tile of a game to which these reasons apply.
const MIN_LARGEST: u64 = 2048;
/// The least tile that it matters to keep in the snake.
const MIN_STRAY: u64 = 32;
/// The least tile that a smaller one can break a row in front of.
const MIN_PARTED: u64 = 128;

impl Comparison<'_> {
    fn late_home(&self) -> Option<Home> {
        self.home().filter(|_| self.board.largest() >= MIN_LARGEST)
    }

    pub(super) fn snake(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let home = self.late_home()?;
        let ours = snake(&good.after, &home);
        let theirs = snake(&bad.after, &home);
        let stray = largest_outside(&bad.after, &theirs).filter(|it| it.number >= MIN_STRAY)?;
        let loose = largest_outside(&good.after, &ours).map_or(0, |tile| tile.number);
        let least = ours.iter().rfind(|tile| tile.number > loose)?;
        // The stray tile has to be in the better snake, and not merely unmade.
        let large = |snake: &[Tile]| -> u64 {
            snake.iter().map(|tile| tile.number).filter(|&number| number > loose).sum()
        };
        let is_whole = loose < stray.number && large(&ours) > large(&theirs);
        // A snake that has not turned into the second line is only a row.
        if !is_whole
            || ours.len() <= home.spots.len()
            || snake(board, &home).len() < home.spots.len()
        {
            return None;
        }
        let tail = theirs.last()?;
        let outside =
            if stray.number == tail.number { format!("another {stray}") } else { a(stray.number) };
        Some(Reason {
            idea: ideas::SNAKE,
            merit: format!("has every tile from {least} up in the snake"),
            flaw: format!(
                "{} leaves {outside} outside the snake, which stops at the {tail}.",
                bad.name
            ),
            previews: vec![good.preview(ours), bad.preview([stray])],
            stake: stray.number,
        })
    }

    pub(super) fn mend_row(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let home = self.late_home()?;
        let intruder = intruder(board, &home)?;
        let feeder = home.beside(intruder.spot);
        let has_grown = |slide: &Slide| {
            facts::merges(board, slide.direction).any(|made| made.spot == intruder.spot)
        };
        let has_twin = |slide: &Slide| {
            slide.after.tile(intruder.spot) == Some(intruder.number)
                && slide.after.tile(feeder) == Some(intruder.number)
        };
        if has_grown(bad) || has_twin(bad) || home.lifted(board, good.direction).is_some() {
            return None;
        }
        let line = home.name();
        let (merit, marked) = if has_grown(good) {
            let grown = a(2 * intruder.number);
            (format!("grows the {intruder} in the {line} into {grown}"), vec![intruder.spot])
        } else if has_twin(good) {
            let twin = a(intruder.number);
            (format!("puts {twin} against the one in the {line}"), vec![intruder.spot, feeder])
        } else {
            return None;
        };
        let left = facts::moved(board, bad.direction, intruder)?;
        let flaw = match facts::tile_at(&bad.after, feeder) {
            _ if left.spot != intruder.spot => format!("shifts the {intruder} in the {line}"),
            Some(lid) if lid.number > intruder.number => {
                format!("leaves the {intruder} in the {line} covered by {}", a(lid.number))
            }
            _ => format!("brings no twin to the {intruder} in the {line}"),
        };
        Some(Reason {
            idea: ideas::MEND_ROW,
            merit,
            flaw: format!("{} {flaw}.", bad.name),
            previews: vec![good.preview([]).marking(marked), bad.preview([left])],
            stake: MIN_PARTED,
        })
    }

    /// The worse slide opens the second line, in which some of six large tiles stand.
    pub(super) fn lock_walls(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let home = self.home()?;
        let second = Home { spots: home.spots.iter().map(|&spot| home.beside(spot)).collect() };
        let wall = walls(board)?.into_iter().find(|wall| second.spots.contains(&wall.spot))?;
        let stands = |slide: &Slide| slide.after.tile(wall.spot) == Some(wall.number);
        let has_gap = second.spots.iter().any(|&spot| bad.after.tile(spot).is_none());
        if !stands(good) || !stands(bad) || !second.is_locked(&good.after) || !has_gap {
            return None;
        }
        let line = if home.is_row() { "row" } else { "column" };
        let marked = |slide: &Slide| slide.preview([]).marking(second.spots.clone());
        Some(Reason {
            idea: ideas::SMALL_SPACE,
            merit: format!("leaves the {wall}'s {line} full, so it cannot slip"),
            flaw: format!("{} leaves a gap in the {wall}'s {line}, so it can slip.", bad.name),
            previews: vec![marked(good), marked(bad)],
            stake: MIN_STRAY,
        })
    }

    /// The worse slide moves one of six large tiles, or lets a new tile force that.
    pub(super) fn keep_walls(&self) -> Option<Reason> {
        let Self { board, good, bad, four_chance } = self;
        let walls = walls(board)?;
        let shifted = |after: &Board| walls.iter().find(|it| after.tile(it.spot) < Some(it.number));
        let is_forced = |board: &Board| {
            !board.is_stuck() && facts::slides(board).all(|(_, after)| shifted(&after).is_some())
        };
        let can_be_forced = facts::falls(&good.after, 0.5).any(|fall| is_forced(&fall.board));
        if shifted(&good.after).is_some() {
            return None;
        }
        let (merit, flaw, shown) = if let Some(&wall) = shifted(&bad.after) {
            let moved = facts::moved(board, bad.direction, wall);
            let flaw = format!("{} moves the {wall}.", bad.name);
            ("moves none of the six large tiles", flaw, bad.preview(moved))
        } else {
            let mut falls = facts::falls(&bad.after, *four_chance);
            let fall = falls.find(|fall| !can_be_forced && is_forced(&fall.board))?;
            let flaw = format!(
                "After {}, a new {} can leave only slides that move a large tile.",
                bad.direction, fall.tile
            );
            let shown = Preview::after(bad.direction, &fall.board);
            let merit = "lets no new tile force you to move one of the six large tiles";
            (merit, flaw, shown.with_new_tile(Some(fall.tile.spot)))
        };
        Some(Reason {
            idea: ideas::SMALL_SPACE,
            merit: merit.into(),
            flaw,
            stake: walls.last()?.number,
            previews: vec![good.preview(walls), shown],
        })
    }
}

/// The tiles from the corner along its line and back along the next, for as long as none is larger
/// than the one before.
pub(crate) fn snake(board: &Board, home: &Home) -> Vec<Tile> {
    let mut snake: Vec<Tile> = Vec::new();
    for spot in home.winding_path() {
        let is_in_order = |tile: &Tile| snake.last().is_none_or(|last| tile.number <= last.number);
        let Some(tile) = facts::tile_at(board, spot).filter(is_in_order) else { break };
        snake.push(tile);
    }
    snake
}

fn largest_outside(board: &Board, snake: &[Tile]) -> Option<Tile> {
    facts::tiles(board).filter(|tile| !snake.contains(tile)).max_by_key(|tile| tile.number)
}

/// The tile that breaks the corner's line: the next one out is large, and four times its size.
pub(crate) fn intruder(board: &Board, home: &Home) -> Option<Tile> {
    let breaks = |pair: &[Spot]| {
        let inner = facts::tile_at(board, pair[0])?;
        let outer = board.tile(pair[1])?;
        (outer >= MIN_PARTED && outer >= 4 * inner.number).then_some(inner)
    };
    home.spots.windows(2).find_map(breaks)
}

/// The six large tiles of a board that is in a formation, largest first.
pub(crate) fn walls(board: &Board) -> Option<Vec<Tile>> {
    Endgame::of(pack(board)?)?;
    let mut tiles = Vec::from_iter(facts::tiles(board));
    tiles.sort_by_key(|tile| std::cmp::Reverse(tile.number));
    tiles.truncate(6);
    Some(tiles)
}

/// Whether a slide moves a tile of this size or more, other than by merging another into it.
pub(crate) fn shifts(board: &Board, direction: Direction, least: u64) -> bool {
    let travels = board.travels(direction);
    travels.iter().any(|travel| travel.tile >= least && travel.from != travel.to && !travel.merges)
}
