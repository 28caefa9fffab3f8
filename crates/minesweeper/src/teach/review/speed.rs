//! How fast and how thriftily a game was played.

use std::time::Duration;

use arcade_engine::Session;

use crate::game::Minesweeper;
use crate::rules::{Grid, MAX_SIDE, Move, Typed};

/// The time and the clicks of a game as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed {
    pub time: Duration,
    pub bv3: usize,
    pub bv3_solved: usize,
    /// The clicks of all kinds. Save format 1 does not say what kind its wasted clicks were, so this
    /// may be more than the three kinds add up to.
    pub clicks: usize,
    pub left: usize,
    pub right: usize,
    pub chords: usize,
    /// The clicks of any kind that changed nothing.
    pub wasted: usize,
    /// Whether no flag was ever set.
    pub flagless: bool,
}

impl Speed {
    pub fn of(session: &Session<Minesweeper>) -> Self {
        let made = || session.moves().copied();
        let game = session.position();
        let mut speed = Self {
            time: session.clock(),
            bv3: game.layout().map_or(0, |layout| layout.measures().bv3),
            bv3_solved: game.solved_bv3(),
            clicks: session.clicks(),
            wasted: session.clicks() - session.move_count(),
            flagless: !made().any(|action| matches!(action, Move::Flag(_))),
            ..Self::default()
        };
        for action in made().chain(refused_moves(session).map(|(_, action)| action)) {
            match action {
                Move::Open(_) => speed.left += 1,
                Move::Chord(_) => speed.chords += 1,
                Move::Flag(_) | Move::Question(_) | Move::Clear(_) => speed.right += 1,
            }
        }
        speed
    }

    /// The 3BV solved in a second. None before time has passed and a second move has been made.
    pub fn bv3_per_second(&self) -> Option<f64> {
        let is_timed = !self.time.is_zero() && self.clicks > self.wasted + 1;
        is_timed.then(|| self.bv3_solved as f64 / self.time.as_secs_f64())
    }

    /// The 3BV solved for each click. Chords can take it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| self.bv3_solved as f64 / self.clicks as f64)
    }

    /// The time that the whole board would have taken at this pace.
    pub fn pace(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.bv3 as f64 / self.bv3_per_second()?).ok()
    }
}

/// The clicks that changed nothing, each with the number of moves that stood before it.
pub(super) fn refused_moves(session: &Session<Minesweeper>) -> impl Iterator<Item = (usize, Move)> {
    // A replay's click may lie just off the board, and so off the largest one too.
    let grid = Grid { width: MAX_SIDE + 1, height: MAX_SIDE + 1 };
    session.refused_moves().filter_map(move |(index, text)| match Typed::read(text, grid) {
        Ok(Typed::Move(action)) => Some((index, action)),
        _ => None,
    })
}
