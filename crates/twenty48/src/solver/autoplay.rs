//! The adviser plays a whole game.

use arcade_engine::Game;

use crate::solver::choose;
use crate::{Deal, Effort, Settings, Twenty48};

/// How far a game of the adviser's got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub moves: u64,
    pub score: u64,
    pub largest: u64,
}

/// Plays the game that `settings` and `seed` deal, past the target, until no move is left or
/// `max_moves` are made. On a large board only `max_moves` ends it in any reasonable time.
pub fn autoplay(settings: &Settings, seed: u64, effort: Effort, max_moves: Option<u64>) -> Played {
    let mut game = Twenty48::start(&Deal::new(*settings, seed));
    while max_moves.is_none_or(|max| (game.moves() as u64) < max) {
        let Some(direction) = choose(game.board(), settings.four_chance(), effort) else { break };
        if game.play(&direction).is_err() {
            break;
        }
    }
    Played {
        moves: game.moves() as u64,
        score: game.score().unwrap_or_default(),
        largest: game.board().largest(),
    }
}
