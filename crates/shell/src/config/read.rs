//! From a config's text to the settings in force.

use super::knob::{Knob, Value, Values};
use super::options;
use super::schema::{Difficulty, Schema};
use super::theme::{Theme, Themes};
use crate::keys::Keymap;
use crate::text::{Document, Entry, Problem, choose, plain_name, printable};

const MAX_PRESETS: usize = 100;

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
    /// The built-in ones, then the player's.
    pub difficulties: Vec<Difficulty>,
    chosen: usize,
    /// Whether the file says which difficulty to play, or changes the default one.
    is_deliberate: bool,
    pub options: Values,
}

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
            let is_alias = |schema: &&Schema| choose(&entry.key, schema.aliases).is_ok();
            let key = match schemas.iter().find(is_alias) {
                Some(schema) => schema.name,
                None => keys[entry.among(&keys).map_err(|why| misplaced(&entry, schemas, why))?],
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
            options: schema.options.iter().copied().collect(),
        }
    }

    fn read(&mut self, section: &Entry, schema: &Schema) -> Result<(), Problem> {
        let mut keys = vec!["difficulty", "presets"];
        keys.extend(schema.knobs.iter().map(|knob| knob.key));
        keys.extend(schema.options.iter().map(|(knob, _)| knob.key));
        let (mut named, mut changes, mut presets) = (None, Vec::new(), None);
        for entry in section.table()? {
            let key = keys[entry.among(&keys).map_err(|why| strayed(&entry, why))?];
            match schema.knobs.iter().find(|knob| knob.key == key) {
                Some(knob) => changes.push((knob, entry)),
                None if key == "difficulty" => named = Some(entry),
                None if key == "presets" => presets = Some(entry),
                None => set_option(&mut self.options, schema.options, key, &entry)?,
            }
        }
        let own_keys = presets.map(|presets| self.read_presets(&presets, schema)).transpose()?;
        self.is_deliberate = named.is_some() || !changes.is_empty();
        if let Some(entry) = named {
            let found = schema.find(&entry.text()?, &self.difficulties);
            self.chosen = found.map_err(|why| entry.problem(why))?;
        }
        for (index, difficulty) in self.difficulties.iter_mut().enumerate() {
            let is_own =
                |knob: &Knob| own_keys.iter().flatten().any(|own| *own == (index, knob.key));
            let applies = |knob| match schema.is_everywhere(knob) {
                true => !is_own(knob) && schema.reaches(knob, &difficulty.name),
                false => index == self.chosen,
            };
            let changes: Vec<_> = changes.iter().filter(|(knob, _)| applies(knob)).collect();
            *difficulty = tune(schema, difficulty, &changes)?;
        }
        Ok(())
    }

    /// A preset starts from the built-in difficulty of its name, or else from the default one.
    /// Returns each key that a preset sets, after that preset's index.
    fn read_presets(
        &mut self,
        presets: &Entry,
        schema: &Schema,
    ) -> Result<Vec<(usize, &'static str)>, Problem> {
        let keys: Vec<_> = schema.knobs.iter().map(|knob| knob.key).collect();
        let (usual, mut own_keys) = (self.chosen().clone(), Vec::new());
        for (count, preset) in presets.table()?.iter().enumerate() {
            let name = printable(&plain_name(&preset.key)).replace('\n', "?");
            if count >= MAX_PRESETS || name.is_empty() || name.chars().count() > 20 {
                let limits = format!("up to {MAX_PRESETS} presets, with names of 1 to 20 letters");
                return Err(preset.problem(format!("A game can have {limits}.")));
            }
            let changes: Vec<_> = (preset.table()?.into_iter())
                .map(|entry| Ok((&schema.knobs[entry.among(&keys)?], entry)))
                .collect::<Result<_, Problem>>()?;
            let known = self.difficulties.iter().position(|known| known.name == name);
            let index = known.unwrap_or(self.difficulties.len());
            match known {
                None => self.difficulties.push(Difficulty { name, ..usual.clone() }),
                Some(_) if schema.newer.contains(&name.as_str()) => {
                    self.difficulties[index] = Difficulty { name, ..usual.clone() }
                }
                Some(_) => {}
            }
            self.difficulties[index] =
                tune(schema, &self.difficulties[index], &Vec::from_iter(&changes))?;
            own_keys.extend(changes.iter().map(|(knob, _)| (index, knob.key)));
        }
        Ok(own_keys)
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

fn tune(
    schema: &Schema,
    base: &Difficulty,
    changes: &[&(&Knob, Entry)],
) -> Result<Difficulty, Problem> {
    let Some((_, last)) = changes.last() else { return Ok(base.clone()) };
    let values = changes.iter().map(|(knob, entry)| Ok((**knob, value(knob, entry)?)));
    (schema.tune)(base, &values.collect::<Result<_, Problem>>()?).map_err(|bad| {
        let at_fault = changes.iter().find(|(knob, _)| knob.key == bad.key);
        let entry = at_fault.map_or(last, |(_, entry)| entry);
        entry.problem(format!("`{}` must be {}.", bad.key, bad.allowed))
    })
}

/// A better complaint about a game's key that stands above every section.
fn misplaced(entry: &Entry, schemas: &[Schema], otherwise: Problem) -> Problem {
    let has = |schema: &&Schema| {
        let options = schema.options.iter().map(|(knob, _)| knob);
        let keys: Vec<_> = schema.knobs.iter().chain(options).map(|knob| knob.key).collect();
        choose(&entry.key, &[&keys[..], &["difficulty"]].concat()).is_ok()
    };
    schemas.iter().find(has).map_or(otherwise, |Schema { name, .. }| {
        entry.problem(format!("`{}` belongs under a game's heading, such as [{name}].", entry.key))
    })
}

/// A better complaint about a key for the whole arcade that was added at the end of the file.
fn strayed(entry: &Entry, otherwise: Problem) -> Problem {
    let keys = [&["theme"], &options::ALL.map(|(knob, _)| knob.key)[..]].concat();
    choose(&entry.key, &keys).map_or(otherwise, |index| {
        entry.problem(format!(
            "`{}` belongs under [general], or at the top of the file.",
            keys[index]
        ))
    })
}
