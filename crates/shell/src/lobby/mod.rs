//! All that deals with every game at once: the menu, the screens behind it, and the one face
//! through which they and the command line reach a game.

mod about;
pub mod any_game;
mod boards;
pub mod climb;
pub mod import;
mod learn;
mod logo;
mod menu;
mod open;
mod progress;
mod records;

mod results;
mod saved_games;
mod settings;
mod today;

pub use boards::open;
pub use learn::{LearnScreen, LearnStart};
pub use today::{TodayScreen, daily_game, daily_status};

use std::sync::Arc;

use arcade_engine::Cancel;

use self::any_game::{Games, named};
use crate::learn::{Studier, Topic};
use crate::play::Start;
use crate::store::{Examiner, Findings, SavedGame, Study};
use crate::tui::app::Lobby;
use crate::tui::screens::{Context, Screen, no_replay};

impl Lobby for Games {
    /// Checks a saved game by its own rules. A game of a later release is taken at its word.
    fn examiner(&self) -> Examiner {
        let games = *self;
        Arc::new(move |saved| match named(games, &saved.record.summary.game) {
            Ok(game) => game.examine(saved).map_err(|bad| format!("{}, {bad}", game.title())),
            Err(_) => Ok(Findings::default()),
        })
    }

    fn menu(&self, cx: &Context) -> Box<dyn Screen> {
        Box::new(menu::Menu::new(self, cx))
    }

    fn play(&self, game: &str, start: Start, cx: &Context) -> Option<Box<dyn Screen>> {
        Some(named(self, game).ok()?.play(start, cx))
    }

    fn replay(&self, saved: SavedGame, cx: &Context) -> Box<dyn Screen> {
        match named(self, &saved.record.summary.game) {
            Ok(game) => game.replay(saved, cx),
            Err(why) => Box::new(no_replay(&why)),
        }
    }

    fn lesson(&self, game: &str, topic: Topic, seed: u64, cx: &Context) -> Option<Box<dyn Screen>> {
        Some(named(self, game).ok()?.lesson(topic, seed, cx))
    }
}

impl Studier for Games {
    fn study(self, saved: &SavedGame, cancel: &Cancel) -> Option<Study> {
        named(self, &saved.record.summary.game).ok()?.study(saved, cancel)
    }
}
