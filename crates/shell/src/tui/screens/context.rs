//! What all screens share.

use std::path::{Path, PathBuf};

use arcade_engine::{Dice, Idea};

use super::screen::Go;
use crate::config::{ConfigFile, Difficulty, LiveConfig, options};
use crate::jobs::Workers;
use crate::keys::{Binding, Keyboard, ScreenKeys};
use crate::learn::{Learner, Topic};
use crate::play::fresh_seed;
use crate::store::{Library, Store};
use crate::tui::look::{Abilities, Look};

pub struct Context {
    pub config: LiveConfig,
    pub look: Look,
    pub library: Library,
    pub learner: Learner,
    pub workers: Workers,
    pub outside: Outside,
    /// The name of the game that was last played on the full screen.
    pub last_played: Option<&'static str>,
}

/// All that comes from or goes to the machine, which a test replaces.
pub struct Outside {
    pub abilities: Abilities,
    pub keyboard: Keyboard,
    pub dice: Dice,
    pub clipboard: Option<String>,
    pub export_folder: PathBuf,
    pub home: Option<PathBuf>,
}

impl Context {
    pub fn new(file: ConfigFile, store: Store, workers: Workers, abilities: Abilities) -> Self {
        let config = LiveConfig::load(file);
        let mut variables = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
        // `C.UTF-8` names an encoding, and leaves the language to the next variable.
        let locale = variables.find(|locale| locale.starts_with(char::is_lowercase));
        let outside = Outside {
            abilities,
            keyboard: Keyboard::of_locale(&locale.unwrap_or_default()),
            dice: Dice::new(fresh_seed(), fresh_seed()),
            clipboard: None,
            export_folder: PathBuf::new(),
            home: std::env::home_dir(),
        };
        let learner = Learner::new(store.clone(), workers.clone());
        let look = Look::new(&config, abilities);
        let library = Library::new(store, workers.clone());
        let mut cx = Self { config, look, library, learner, workers, outside, last_played: None };
        cx.recall();
        cx
    }

    /// Makes the look anew. To be called after a change to the theme or the options.
    pub fn restyle(&mut self) {
        self.look = Look::new(&self.config, self.outside.abilities);
    }

    pub fn keys(&self, table: &[Binding]) -> ScreenKeys {
        let keyboard = match self.config.options.word(&options::KEYBOARD) {
            Some("qwerty") => Keyboard::Qwerty,
            Some("azerty") => Keyboard::Azerty,
            _ => self.outside.keyboard,
        };
        self.config.keymap.within(table, keyboard)
    }

    /// The config file's name, as short as a shell would take it.
    pub fn config_path(&self) -> String {
        let path = &self.config.file.path;
        let home = self.outside.home.as_ref();
        match home.and_then(|home| path.strip_prefix(home).ok()) {
            Some(rest) => Path::new("~").join(rest).display().to_string(),
            None => path.display().to_string(),
        }
    }

    pub fn next_difficulty(&self, game: &str) -> &Difficulty {
        let configured = self.config.game(game);
        // Where none is requested, more of what is being played.
        let as_unfinished = || {
            let last = self.library.unfinished(game)?;
            configured.difficulties.iter().find(|known| last.is_at(&known.name, &known.text))
        };
        self.config.requested(game).or_else(as_unfinished).unwrap_or(configured.chosen())
    }

    pub fn lesson(&mut self, game: &'static str, idea: Idea) -> Go {
        Go::Learn(game, Topic::Lesson(idea.id), self.outside.dice.seed())
    }
}
