//! Cutting a drill out of a player's own board.

use arcade_engine::{Cancel, Drill, Game, Grade, Spot};

use super::grade::grade;
use super::guessing::can_be_estimated;
use super::snapshot::Snapshot;
use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Grid, Move, Tile};
use crate::solver::logic::{Fact, Knowledge, Rules};
use crate::teach::hint::{Advice, Tutor};

/// However it is turned, a drill is then no taller than an exercise.
const SIDE: usize = 9;
/// The rows or columns by which a cut is moved, where it would spoil the argument.
const SHIFTS: [isize; 5] = [0, -1, 1, -2, 2];

/// From what a review said of the move that was made here. Where that leans on more than a small
/// board can hold, the simplest step near it serves, if it is of the same idea.
pub(super) fn of(game: &Minesweeper, told: &Advice, cancel: &Cancel) -> Option<Drill> {
    let (topic, spot) = (Topic::advised(told)?, told.action()?.spot());
    let tutor = Tutor::new(game.position(), spot, cancel)?;
    let cutter = Cutter { game, tutor: &tutor, cancel };
    cutter.drill(told).or_else(|| match topic {
        Topic::WrongFlag | Topic::CoinToss | Topic::BestGuess => None,
        _ => cutter.drill(&tutor.safe_cell().filter(|near| near.idea() == topic.idea())?),
    })
}

/// A cut may have left out the number that proved a flag, which would then give a mine away.
pub(super) fn with_proved_flags(mut game: Minesweeper, cancel: &Cancel) -> Option<Minesweeper> {
    let (odds, grid) = (game.position().odds(cancel).ok()?, game.settings().grid());
    for spot in odds.covered().filter(|&(_, risk)| risk < 1.0).map(|(cell, _)| grid.spot(cell)) {
        if game.tile(spot) == Tile::Flag {
            game.play(&Move::Clear(spot)).ok()?;
        }
    }
    Some(game)
}

struct Cutter<'a> {
    game: &'a Minesweeper,
    tutor: &'a Tutor<'a>,
    cancel: &'a Cancel,
}

impl Cutter<'_> {
    /// A part of the board in which the advised move is still right, and by the same idea.
    fn drill(&self, advice: &Advice) -> Option<Drill> {
        let (topic, mine) = (Topic::advised(advice)?, matches!(advice.action()?, Move::Flag(_)));
        let target = match *advice.action()? {
            Move::Chord(_) => *advice.conclusion().diagram.safe.first()?,
            action => action.spot(),
        };
        let (whole, size) = (self.snapshot(topic)?, self.tutor.position.grid());
        let grid = Grid { width: size.width.min(SIDE), height: size.height.min(SIDE) };
        corners(&self.needed(topic, advice, target), size, grid).into_iter().find_map(|corner| {
            let (part, spot) = (whole.cut(corner, grid), within(target, corner, grid)?);
            let (game, answer) =
                (part.to_game()?, if mine { Move::Flag(spot) } else { Move::Open(spot) });
            let is_right = matches!(grade(&game, topic, answer, self.cancel)?, Grade::Right(_));
            let tutor = Tutor::new(game.position(), spot, self.cancel).filter(|_| is_right)?;
            if topic == Topic::BestGuess && !can_be_estimated(&tutor) {
                return None;
            }
            topic.pose(game, &tutor).map(|_| Drill::new(topic.idea(), part.to_string()))
        })
    }

    /// The player's flags that are certain. Beyond the basics, also those that are plain to see.
    fn snapshot(&self, topic: Topic) -> Option<Snapshot> {
        let (tutor, mut plain) = (self.tutor, Knowledge::of(&self.tutor.position));
        if !topic.is_basic() {
            plain.deduce(Rules::Singles).ok()?;
        }
        let is_flagged = |cell| {
            plain.fact(cell) == Fact::Mine
                || (tutor.is_flagged(cell) && tutor.odds.risk(cell) == Some(1.0))
        };
        Some(Snapshot::new(self.game.layout()?, |cell| plain.fact(cell) == Fact::Clue, is_flagged))
    }

    /// The cells that the cut has to hold. Odds and counts rest on every cell that is in doubt.
    fn needed(&self, topic: Topic, advice: &Advice, target: Spot) -> Vec<Spot> {
        let mut spots = vec![target];
        if topic.is_guess() || topic == Topic::MineCount {
            let doubtful = self.tutor.odds.covered().filter(|(_, risk)| risk.fract() > 0.0);
            spots.extend(doubtful.map(|(cell, _)| self.tutor.position.grid().spot(cell)));
        }
        spots.extend(&advice.conclusion().diagram.clues);
        spots
    }
}

/// The top left corners of cuts that hold all of these spots, from the one with them in its middle.
fn corners(spots: &[Spot], board: Grid, cut: Grid) -> Vec<Spot> {
    let starts = |along: fn(&Spot) -> usize, length: usize, side: usize| {
        let (first, last) = (spots.iter().map(along).min(), spots.iter().map(along).max());
        let middle = (first.unwrap_or(0) + last.unwrap_or(0) + 1).saturating_sub(side) / 2;
        SHIFTS.map(|shift| middle.saturating_add_signed(shift).min(length - side))
    };
    let mut corners = Vec::new();
    for row in starts(|spot| spot.row, board.height, cut.height) {
        for column in starts(|spot| spot.column, board.width, cut.width) {
            let corner = Spot::new(row, column);
            let holds_all = spots.iter().all(|&spot| within(spot, corner, cut).is_some());
            if holds_all && !corners.contains(&corner) {
                corners.push(corner);
            }
        }
    }
    corners
}

/// Where a spot of the board is in a cut.
fn within(spot: Spot, corner: Spot, cut: Grid) -> Option<Spot> {
    let (row, column) =
        (spot.row.checked_sub(corner.row)?, spot.column.checked_sub(corner.column)?);
    Some(Spot::new(row, column)).filter(|&spot| cut.contains(spot))
}
