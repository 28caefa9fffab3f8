//! The config while the program runs: read again when it is edited, with the player's choices of
//! difficulty on top.

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};

use super::file::ConfigFile;
use super::knob::{Knob, Value, Values};
use super::read::Config;
use super::schema::Difficulty;

pub struct LiveConfig {
    pub file: ConfigFile,
    in_force: Config,
    /// What the file gave when it was last read, so that only an edit replaces what is in force.
    last_read: Result<Config, String>,
    /// The difficulty of each game's next deal, where the player has chosen one since.
    chosen: HashMap<&'static str, Difficulty>,
}

impl LiveConfig {
    /// Reads the file. The defaults are in force if the file has a mistake.
    pub fn load(file: ConfigFile) -> Self {
        let last_read = file.load().map_err(|problem| problem.to_string());
        let in_force = last_read.clone().unwrap_or_else(|_| Config::defaults(&file.schemas));
        Self { file, in_force, last_read, chosen: HashMap::new() }
    }

    /// What was wrong with the file when it was last read.
    pub fn problem(&self) -> Option<&String> {
        self.last_read.as_ref().err()
    }

    /// Reads the file again, and says whether it was edited. A mistake is reported only once.
    pub fn reload(&mut self) -> Result<bool, String> {
        let read = self.file.load().map_err(|problem| problem.to_string());
        if read == self.last_read {
            return Ok(false);
        }
        self.last_read = read;
        let config = self.last_read.clone()?;
        for (new, old) in config.games.iter().zip(&self.in_force.games) {
            if new.chosen() != old.chosen() || new.difficulties != old.difficulties {
                self.chosen.insert(new.name, new.chosen().clone());
            }
        }
        self.in_force = config;
        Ok(true)
    }

    /// The difficulty that the player has asked for, on the screen or in the file.
    pub fn requested(&self, game: &str) -> Option<&Difficulty> {
        self.chosen.get(game).or(self.game(game).requested())
    }

    pub fn choose(&mut self, game: &'static str, difficulty: Difficulty) {
        self.chosen.insert(game, difficulty);
    }

    /// Sets a knob in all of a game's difficulties, and not in the file.
    pub fn set_everywhere(&mut self, game: &'static str, knob: Knob, value: Value) {
        let schema = self.file.schema(game);
        let change = Values::from_iter([(knob, value)]);
        let config = self.in_force.games.iter_mut().filter(|known| known.name == game);
        let all =
            config.flat_map(|config| &mut config.difficulties).chain(self.chosen.get_mut(game));
        for difficulty in all.filter(|difficulty| schema.reaches(&knob, &difficulty.name)) {
            if let Ok(tuned) = (schema.tune)(difficulty, &change) {
                *difficulty = tuned;
            }
        }
    }
}

impl Deref for LiveConfig {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.in_force
    }
}

impl DerefMut for LiveConfig {
    fn deref_mut(&mut self) -> &mut Config {
        &mut self.in_force
    }
}
