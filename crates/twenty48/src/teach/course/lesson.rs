//! What each lesson asks of a slide, by the look of the board alone.

use arcade_engine::Idea;

use crate::teach::ideas;
use crate::teach::reasons::facts;
use crate::teach::reasons::{Comparison, Reason};
use crate::{Board, Direction, Twenty48};

/// The ideas that tell one slide from another, in the order of their lessons.
pub(super) const TACTICS: [Idea; 11] = [
    ideas::KEEP_CORNER,
    ideas::MERGE,
    ideas::MAKE_ROOM,
    ideas::FULL_ROW,
    ideas::REGAIN_CORNER,
    ideas::LINE_UP,
    ideas::KEEP_ORDER,
    ideas::CHAIN,
    ideas::TRAPPED_TILE,
    ideas::FORCED_MOVE,
    ideas::DEAD_END,
];

/// The ideas of a game past 2048.
pub(super) const LATE_TACTICS: [Idea; 3] = [ideas::SNAKE, ideas::MEND_ROW, ideas::SMALL_SPACE];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lesson {
    /// Keep the corner, if there is one, and use one of the [`TACTICS`] or [`LATE_TACTICS`].
    Tactic(Idea),
    /// Find a sound slide, for whatever reason.
    WholeBoard,
}

impl Lesson {
    pub(super) fn of(idea: Idea) -> Option<Self> {
        match idea {
            ideas::WHOLE_BOARD => Some(Self::WholeBoard),
            _ if TACTICS.contains(&idea) || LATE_TACTICS.contains(&idea) => {
                Some(Self::Tactic(idea))
            }
            _ => None,
        }
    }

    pub(super) fn idea(self) -> Idea {
        match self {
            Self::Tactic(idea) => idea,
            Self::WholeBoard => ideas::WHOLE_BOARD,
        }
    }

    /// Why the one slide does the lesson's task and the other does not.
    pub(super) fn reason(self, game: &Twenty48, good: Direction, bad: Direction) -> Option<Reason> {
        let comparison = compare(game, good, bad)?;
        match self {
            Self::Tactic(idea) => comparison.by(ideas::KEEP_CORNER).or_else(|| comparison.by(idea)),
            Self::WholeBoard => comparison.reason(),
        }
    }
}

pub(super) fn compare(game: &Twenty48, good: Direction, bad: Direction) -> Option<Comparison<'_>> {
    Comparison::new(&game.board, game.settings.four_chance(), good, bad)
}

pub(super) fn rivals(board: &Board, direction: Direction) -> impl Iterator<Item = Direction> {
    facts::slides(board).map(|(rival, _)| rival).filter(move |&rival| rival != direction)
}
