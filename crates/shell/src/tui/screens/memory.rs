//! What the full screen remembers from one start to the next: the game that was played last, and
//! the difficulties that were chosen in the menu.
//!
//! A choice is kept with what the config's file said of the difficulty at the time. If the file
//! says something else now, its choice is the later one. That needs no clock and no file's date.

use super::context::Context;
use crate::config::Difficulty;

const LAST_PLAYED: &str = "last-played";

fn choice_memo(game: &str) -> String {
    format!("{game}-difficulty")
}

impl Context {
    /// Takes up what the last run left. It reads a few small memos, and lists no games.
    pub(super) fn recall(&mut self) {
        let games = Vec::from_iter(self.config.games.iter().map(|game| game.name));
        let last = self.library.store.memo(LAST_PLAYED);
        self.last_played = games.iter().copied().find(|&game| last.as_deref() == Some(game));
        // The defaults that stand in for a file with a mistake are nobody's choice.
        if self.config.problem().is_some() {
            return;
        }
        for game in games {
            if let Some(difficulty) = self.standing_choice(game) {
                self.config.choose(game, difficulty);
            }
        }
    }

    pub fn note_played(&mut self, game: &'static str) {
        if self.last_played != Some(game) {
            self.last_played = Some(game);
            self.library.store.set_memo(LAST_PLAYED, Some(game.into()));
        }
    }

    /// Chooses the difficulty of a game's next deal, in this run and in later ones.
    pub fn choose_for_good(&mut self, game: &'static str, difficulty: Difficulty) {
        let memo = format!("{}\n{}", difficulty.name, self.config.game(game).difficulty_as_written);
        self.library.store.set_memo(&choice_memo(game), Some(memo));
        self.config.choose(game, difficulty);
    }

    /// Forgets the choices that an edit of the config's file has overruled.
    pub fn forget_overruled_choices(&self) {
        for game in &self.config.games {
            self.standing_choice(game.name);
        }
    }

    /// The difficulty that was chosen in the menu. One that the file has overruled is forgotten.
    fn standing_choice(&self, game: &str) -> Option<Difficulty> {
        let memo = self.library.store.memo(&choice_memo(game))?;
        let (name, written_then) = memo.split_once('\n')?;
        let config = self.config.game(game);
        if written_then != config.difficulty_as_written {
            self.library.store.set_memo(&choice_memo(game), None);
            return None;
        }
        let difficulty = config.difficulties.iter().find(|known| known.name == name)?;
        let exists = self.config.file.schema(game).ceiling_of(difficulty).is_none();
        exists.then(|| difficulty.clone())
    }
}
