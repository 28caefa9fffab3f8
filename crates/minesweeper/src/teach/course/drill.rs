//! Cutting a drill out of a player's own board.

use arcade_engine::{Cancel, Drill, Game, Grade, Spot};

use super::grade::grade;
use super::guessing::can_be_estimated;
use super::snapshot::Snapshot;
use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Grid, Move, Tile};
use crate::solver::logic::{Depth, Fact, Knowledge};
use crate::teach::hint::{Advice, Tutor};

/// The longest side of a drill. However it is turned, it is then no taller than an exercise.
const MAX_DRILL_SIDE: usize = 9;
/// The rows or columns by which a cut is moved, where it would spoil the argument.
const SHIFTS: [isize; 5] = [0, -1, 1, -2, 2];

/// The drill for what a review said of the move that was made here. Where that leans on more than a
/// small board can hold, the simplest step near it serves, if it is of the same idea.
pub(super) fn of(game: &Minesweeper, explanation: &Advice, cancel: &Cancel) -> Option<Drill> {
    let topic = Topic::advised(explanation)?;
    let spot = explanation.action()?.spot();
    let tutor = Tutor::new(game.position(), spot, cancel)?;
    let cutter = Cutter { game, tutor: &tutor, cancel };
    cutter.drill(explanation).or_else(|| match topic {
        Topic::WrongFlag | Topic::CoinToss | Topic::BestGuess => None,
        _ => cutter.drill(&tutor.safe_cell().filter(|near| near.idea() == topic.idea())?),
    })
}

/// The game without its unproved flags. A cut may have left out the number that proved one.
pub(super) fn with_proved_flags(mut game: Minesweeper, cancel: &Cancel) -> Option<Minesweeper> {
    let odds = game.position().odds(cancel).ok()?;
    let grid = game.settings().grid();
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
        let topic = Topic::advised(advice)?;
        let mine = matches!(advice.action()?, Move::Flag(_));
        let target = match *advice.action()? {
            Move::Chord(_) => *advice.conclusion().diagram.safe.first()?,
            action => action.spot(),
        };
        let whole = self.snapshot(topic)?;
        let size = self.tutor.position.grid();
        let grid =
            Grid { width: size.width.min(MAX_DRILL_SIDE), height: size.height.min(MAX_DRILL_SIDE) };
        corners(&self.needed(topic, advice, target), size, grid).into_iter().find_map(|corner| {
            let part = whole.cut(corner, grid);
            let spot = within(target, corner, grid)?;
            let game = part.to_game()?;
            let answer = if mine { Move::Flag(spot) } else { Move::Open(spot) };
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
        let tutor = self.tutor;
        let mut plain = Knowledge::of(&self.tutor.position);
        if !topic.is_basic() {
            plain.deduce(Depth::Singles).ok()?;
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
            let doubtful = self.tutor.odds.doubtful();
            spots.extend(doubtful.map(|(cell, _)| self.tutor.spot(cell)));
        }
        spots.extend(&advice.conclusion().diagram.clues);
        spots
    }
}

/// The top left corners of cuts that hold all of these spots, from the one with them in its middle.
fn corners(spots: &[Spot], board: Grid, cut: Grid) -> Vec<Spot> {
    let starts = |along: fn(&Spot) -> usize, length: usize, side: usize| {
        let first = spots.iter().map(along).min();
        let last = spots.iter().map(along).max();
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
    let row = spot.row.checked_sub(corner.row)?;
    let column = spot.column.checked_sub(corner.column)?;
    Some(Spot::new(row, column)).filter(|&spot| cut.contains(spot))
}
