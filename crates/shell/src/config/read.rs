//! From a config's text to the settings in force.

use std::collections::HashSet;

use super::knob::{Knob, Value, Values};
use super::options;
use super::schema::{Difficulty, Schema};
use super::theme::{Theme, Themes};
use crate::keys::Keymap;
use crate::text::{Document, Entry, Problem, is_same_name, plain_name, printable};

const MAX_PRESETS: usize = 100;
const MAX_PRESET_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub theme_name: String,
    pub theme: Theme,
    pub options: Values,
    pub keymap: Keymap,
    pub games: Vec<GameConfig>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameConfig {
    pub name: &'static str,
    /// The built-in difficulties, then the player's.
    pub difficulties: Vec<Difficulty>,
    chosen: usize,
    /// Whether the file says which difficulty to play, or changes the default one.
    is_deliberate: bool,
    /// The difficulty that the file names and its changes to that one, to tell when they are edited.
    pub difficulty_as_written: String,
    pub options: Values,
}

/// A knob that the file sets, and the line that does so.
struct Change<'a> {
    knob: &'a Knob,
    entry: Entry<'a>,
}

/// The knobs that presets set for themselves, each as the difficulty's index and the knob's key.
type PresetKeys = HashSet<(usize, &'static str)>;

impl Config {
    pub fn defaults(schemas: &[Schema]) -> Self {
        let theme = Themes::default().load(Themes::DEFAULT).unwrap_or_default();
        Self {
            theme_name: Themes::DEFAULT.into(),
            theme,
            options: options::ALL.into_iter().collect(),
            keymap: Keymap::new(schemas.iter().map(|schema| (schema.title, schema.actions))),
            games: schemas.iter().map(GameConfig::defaults).collect(),
        }
    }

    pub fn read(document: &Document, schemas: &[Schema], themes: &Themes) -> Result<Self, Problem> {
        let mut config = Self::defaults(schemas);
        let mut keys = vec!["theme", "keys", options::SECTION];
        keys.extend(options::ALL.map(|(knob, _)| knob.key));
        keys.extend(schemas.iter().map(|schema| schema.name));
        for entry in document.entries_with(options::SECTION)? {
            let is_alias = |schema: &&Schema| {
                schema.aliases.iter().any(|alias| is_same_name(&entry.key, alias))
            };
            let key = match schemas.iter().find(is_alias) {
                Some(schema) => schema.name,
                None => {
                    let complaint = |why| needs_game_heading(&entry, schemas).unwrap_or(why);
                    keys[entry.among(&keys).map_err(complaint)?]
                }
            };
            match schemas.iter().position(|schema| schema.name == key) {
                Some(index) => config.games[index].read(&entry, &schemas[index])?,
                None if key == "keys" => config.keymap.remap(&entry.table()?)?,
                None if key == "theme" => {
                    config.theme_name =
                        themes.find(&entry.text()?).map_err(|why| entry.problem(why))?;
                }
                None => set_option(&mut config.options, &options::ALL, key, &entry)?,
            }
        }
        if config.theme_name != Themes::DEFAULT || themes.has_files() {
            config.theme = themes.load(&config.theme_name)?;
        }
        Ok(config)
    }

    pub fn game(&self, name: &str) -> &GameConfig {
        self.games.iter().find(|game| game.name == name).expect("every game has a config")
    }

    /// The options of a game, or else those of the whole arcade.
    pub fn options_mut(&mut self, game: Option<&str>) -> &mut Values {
        let game = self.games.iter_mut().find(|known| Some(known.name) == game);
        game.map_or(&mut self.options, |game| &mut game.options)
    }
}

impl GameConfig {
    pub fn chosen(&self) -> &Difficulty {
        &self.difficulties[self.chosen]
    }

    /// The chosen difficulty, if the file has gone out of its way to choose it.
    pub fn requested(&self) -> Option<&Difficulty> {
        self.is_deliberate.then(|| self.chosen())
    }

    fn defaults(schema: &Schema) -> Self {
        Self {
            name: schema.name,
            difficulties: schema.built_in.clone(),
            chosen: schema.find(schema.default, &schema.built_in).unwrap_or(0),
            is_deliberate: false,
            difficulty_as_written: String::new(),
            options: schema.options.iter().copied().collect(),
        }
    }

    fn read(&mut self, section: &Entry, schema: &Schema) -> Result<(), Problem> {
        let mut keys = vec!["difficulty", "presets"];
        keys.extend(schema.knobs.iter().map(|knob| knob.key));
        keys.extend(schema.options.iter().map(|(knob, _)| knob.key));
        let mut difficulty = None;
        let mut presets = None;
        let mut changes = Vec::new();
        for entry in section.table()? {
            let complaint = |why| needs_general_heading(&entry).unwrap_or(why);
            let key = keys[entry.among(&keys).map_err(complaint)?];
            match schema.knobs.iter().find(|knob| knob.key == key) {
                Some(knob) => changes.push(Change { knob, entry }),
                None if key == "difficulty" => difficulty = Some(entry),
                None if key == "presets" => presets = Some(entry),
                None => set_option(&mut self.options, schema.options, key, &entry)?,
            }
        }
        let preset_keys = match presets {
            Some(presets) => self.read_presets(&presets, schema)?,
            None => PresetKeys::new(),
        };
        self.is_deliberate = difficulty.is_some() || !changes.is_empty();
        if let Some(entry) = &difficulty {
            let found = schema.find(&entry.text()?, &self.difficulties);
            self.chosen = found.map_err(|why| entry.problem(why))?;
            self.difficulty_as_written = self.chosen().name.clone();
        }
        for Change { knob, entry } in changes.iter().filter(|it| !schema.is_everywhere(it.knob)) {
            self.difficulty_as_written += &format!(" {}={}", knob.key, entry.text()?);
        }
        for (index, difficulty) in self.difficulties.iter_mut().enumerate() {
            let applies = |knob: &Knob| {
                if !schema.is_everywhere(knob) {
                    return index == self.chosen;
                }
                !preset_keys.contains(&(index, knob.key)) && schema.reaches(knob, &difficulty.name)
            };
            let changes: Vec<_> = changes.iter().filter(|change| applies(change.knob)).collect();
            *difficulty = tune(schema, difficulty, &changes)?;
        }
        // Where no level was named, a mode that lacks the usual one is played at its hardest.
        let is_open =
            difficulty.is_none() && changes.iter().all(|one| schema.is_everywhere(one.knob));
        if is_open && let Some(hardest) = schema.ceiling_of(self.chosen()) {
            self.chosen = schema.find(hardest, &self.difficulties).unwrap_or(self.chosen);
        }
        Ok(())
    }

    /// Adds the player's presets to the difficulties. A preset starts from the built-in difficulty
    /// of its name, or else from the default one.
    fn read_presets(&mut self, presets: &Entry, schema: &Schema) -> Result<PresetKeys, Problem> {
        let keys: Vec<_> = schema.knobs.iter().map(|knob| knob.key).collect();
        let default = self.chosen().clone();
        let mut preset_keys = PresetKeys::new();
        for (count, preset) in presets.table()?.iter().enumerate() {
            let name = printable(&plain_name(&preset.key)).replace('\n', "?");
            if count >= MAX_PRESETS || !(1..=MAX_PRESET_NAME).contains(&name.chars().count()) {
                return Err(preset.problem(format!(
                    "A game can have up to {MAX_PRESETS} presets, with names of 1 to \
                     {MAX_PRESET_NAME} letters."
                )));
            }
            let mut changes = Vec::new();
            for entry in preset.table()? {
                let knob = &schema.knobs[entry.among(&keys)?];
                changes.push(Change { knob, entry });
            }
            let known = self.difficulties.iter().position(|known| known.name == name);
            let index = known.unwrap_or(self.difficulties.len());
            let is_newer = schema.newer.contains(&name.as_str());
            let from_default = Difficulty { name, ..default.clone() };
            if known.is_none() {
                self.difficulties.push(from_default);
            } else if is_newer {
                self.difficulties[index] = from_default;
            }
            let changes: Vec<_> = changes.iter().collect();
            self.difficulties[index] = tune(schema, &self.difficulties[index], &changes)?;
            preset_keys.extend(changes.iter().map(|change| (index, change.knob.key)));
        }
        Ok(preset_keys)
    }
}

fn value(knob: &Knob, entry: &Entry) -> Result<Value, Problem> {
    knob.parse(&entry.text()?).map_err(|why| entry.problem(why))
}

fn set_option(
    values: &mut Values,
    options: &[(Knob, Value)],
    key: &str,
    entry: &Entry,
) -> Result<(), Problem> {
    for (knob, _) in options.iter().filter(|(knob, _)| knob.key == key) {
        values.set(knob, value(knob, entry)?);
    }
    Ok(())
}

/// `base` with `changes` made. If the game refuses them, the problem shows the line at fault.
fn tune(schema: &Schema, base: &Difficulty, changes: &[&Change]) -> Result<Difficulty, Problem> {
    let Some(last) = changes.last() else { return Ok(base.clone()) };
    let mut values = Values::default();
    for Change { knob, entry } in changes {
        values.set(knob, value(knob, entry)?);
    }
    (schema.tune)(base, &values).map_err(|bad| {
        let at_fault = changes.iter().find(|change| change.knob.key == bad.key).unwrap_or(last);
        at_fault.entry.problem(format!("`{}` must be {}.", bad.key, bad.allowed))
    })
}

/// The complaint about a game's key that stands above every section, if `entry` is one.
fn needs_game_heading(entry: &Entry, schemas: &[Schema]) -> Option<Problem> {
    let has_key = |schema: &&Schema| {
        let options = schema.options.iter().map(|(knob, _)| knob);
        let keys = schema.knobs.iter().chain(options).map(|knob| knob.key);
        keys.chain(["difficulty"]).any(|key| is_same_name(&entry.key, key))
    };
    let game = schemas.iter().find(has_key)?.name;
    let key = &entry.key;
    Some(entry.problem(format!("`{key}` belongs under a game's heading, such as [{game}].")))
}

/// The complaint about a general key that stands in a game's section, if `entry` is one.
fn needs_general_heading(entry: &Entry) -> Option<Problem> {
    let keys = options::ALL.iter().map(|(knob, _)| knob.key);
    let key = keys.chain(["theme"]).find(|key| is_same_name(&entry.key, key))?;
    Some(entry.problem(format!("`{key}` belongs under [general], or at the top of the file.")))
}
