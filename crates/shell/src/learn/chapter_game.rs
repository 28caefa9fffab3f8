//! The whole game in which a chapter ends.

use std::sync::Arc;

use arcade_engine::Outcome;

use super::syllabus::Syllabus;
use crate::config::Difficulty;
use crate::play::Start;
use crate::store::Listed;

pub struct ChapterGame<'a> {
    difficulty: &'a Difficulty,
    /// The last such game, if it is not over.
    unfinished: Option<&'a Listed>,
    /// Whether one has been won without help.
    pub is_won: bool,
}

impl<'a> ChapterGame<'a> {
    /// The game that follows the lesson at `index`, if that is the last of its chapter.
    pub fn after(syllabus: &'a Syllabus, index: usize, saved: &'a [Arc<Listed>]) -> Option<Self> {
        let difficulty = syllabus.game_after(index)?;
        let is_one = |game: &&Listed| {
            let is_dealt_so = game.summary.settings == difficulty.text;
            game.label.detour && game.summary.game == syllabus.game && is_dealt_so
        };
        let mut games = saved.iter().map(AsRef::as_ref).filter(is_one);
        let unfinished = games.clone().next().filter(|game| game.outcome().is_none());
        let is_won = games.any(|game| game.outcome() == Some(Outcome::Won) && !game.has_had_help());
        Some(Self { difficulty, unfinished, is_won })
    }

    pub fn status(&self) -> &'static str {
        match self.unfinished {
            Some(_) => "begun",
            None if self.is_won => "won",
            None => "",
        }
    }

    /// Goes on with the unfinished game, or else deals one.
    pub fn start(&self, seed: u64) -> Start {
        match self.unfinished {
            Some(game) => Start::Saved(game.id.clone()),
            None => {
                Start::ForLesson { difficulty: self.difficulty.clone(), seed, skips_ahead: false }
            }
        }
    }
}
