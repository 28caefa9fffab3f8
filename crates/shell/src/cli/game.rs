//! What a game's flags ask for, and its tools.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use arcade_engine::listed;
use clap::ArgMatches;
use clap::parser::ValueSource;

use crate::config::{Config, ConfigFile, Difficulty, Knob, Schema, Value, Values};
use crate::lobby::any_game::{AnyGame, Games};
use crate::lobby::import;
use crate::play::{Start, fresh_seed};
use crate::store::Clock;
use crate::text::warn;
use crate::tools::{Batch, Deals, Order, Unanswered};

/// A mistake on the command line that clap could not know to be one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(pub String);

/// A flag's value. None if it was not given, or if this command has no such flag.
fn flag<T: Clone + Send + Sync + 'static>(flags: &ArgMatches, name: &str) -> Option<T> {
    flags.try_get_one(name).ok()?.cloned()
}

/// The difficulty that the flags ask for, if they ask for one.
fn difficulty(schema: &Schema, config: &Config, flags: &ArgMatches) -> Result<Option<Difficulty>> {
    let game = config.game(schema.name);
    let named = match flag::<String>(flags, "difficulty") {
        Some(name) => {
            let index = schema.find(&name, &game.difficulties).map_err(WrongUsage)?;
            Some(&game.difficulties[index])
        }
        None => None,
    };
    let changes = given_knobs(schema, flags);
    if changes.is_empty() {
        return Ok(named.cloned());
    }
    let base = named.unwrap_or(game.chosen());
    let values: Values = changes.iter().copied().collect();
    let mut difficulty = tuned(schema, base, &values)?;
    let last_change = changes.iter().rfind(|(knob, _)| !schema.is_everywhere(knob));
    if let Some((knob, _)) = last_change
        && difficulty.text != base.text
    {
        difficulty.name = custom_name(schema, knob).into();
    }
    // Where no level was named, a mode that lacks the usual one is played at its hardest.
    let ceiling = schema.ceiling_of(&difficulty).filter(|_| named.is_none());
    if let Some(hardest) =
        ceiling.and_then(|name| game.difficulties.iter().find(|one| one.name == name))
    {
        difficulty = tuned(schema, hardest, &values)?;
    }
    Ok(Some(difficulty))
}

/// The knobs that the flags set, with their values.
fn given_knobs(schema: &Schema, flags: &ArgMatches) -> Vec<(Knob, Value)> {
    schema.knobs.iter().filter_map(|knob| Some((*knob, flag(flags, knob.key)?))).collect()
}

/// The name of a difficulty in which `knob` was changed: that of the form which has the knob.
fn custom_name(schema: &Schema, knob: &Knob) -> &'static str {
    let form =
        schema.forms.iter().find(|form| form.knobs.iter().any(|known| known.key == knob.key));
    form.map_or("custom", |form| form.name)
}

fn flag_name(key: &str) -> String {
    format!("--{}", key.replace('_', "-"))
}

/// The name of the daily game that the flags ask for.
fn daily_name(schema: &Schema, config: &Config, flags: &ArgMatches) -> Result<String> {
    let level =
        flag::<String>(flags, "difficulty").map(|typed| schema.find(&typed, &schema.built_in));
    let level = level
        .transpose()
        .map_err(|why| WrongUsage(format!("Only a built-in difficulty has a daily game. {why}")))?;
    let changes = Values::from_iter(given_knobs(schema, flags));
    let like = tuned(schema, config.game(schema.name).chosen(), &changes)?;
    let name = schema.daily_name(&like, level.map(|index| schema.built_in[index].name.as_str()));
    let has_no_mode = schema.mode_of(&like).is_none() && changes != Values::default();
    let names = Vec::from_iter(schema.dailies().into_iter().map(|daily| daily.name));
    if has_no_mode || !names.contains(&name) {
        bail!(WrongUsage(format!(
            "There is no such daily game. They are {}.",
            listed(names, "and")
        )));
    }
    Ok(name)
}

fn tuned(schema: &Schema, base: &Difficulty, changes: &Values) -> Result<Difficulty, WrongUsage> {
    (schema.tune)(base, changes)
        .map_err(|bad| WrongUsage(format!("{} must be {}", flag_name(bad.key), bad.allowed)))
}

/// The game that the flags ask for, and the difficulty, if they ask for one. Where they do not, a
/// new game is at the `usual` one.
pub fn start(
    schema: &Schema,
    config: &Config,
    usual: &Difficulty,
    flags: &ArgMatches,
) -> Result<(Start, Option<Difficulty>)> {
    if flags.get_flag("daily") {
        return Ok((Start::Daily(Clock::SYSTEM.today(), daily_name(schema, config, flags)?), None));
    }
    let asked = difficulty(schema, config, flags)?;
    let insist = asked.is_some();
    let given_seed = flag(flags, "seed");
    let next = asked.as_ref().unwrap_or(usual).clone();
    let seed = given_seed.unwrap_or_else(fresh_seed);
    let start = if flags.get_flag("new") || given_seed.is_some() {
        Start::New(next, seed)
    } else {
        Start::Latest { otherwise: next, seed, insist }
    };
    Ok((start, asked))
}

/// Refuses a game's flags in front of a tool's name, which the tool would pass over in silence.
pub fn refuse_flags_before(tool: &str, flags: &ArgMatches) -> Result<()> {
    for id in flags.ids().map(|id| id.as_str()) {
        if id != "config" && flags.value_source(id) == Some(ValueSource::CommandLine) {
            bail!(WrongUsage(format!("{} must come after `{tool}`", flag_name(id))));
        }
    }
    Ok(())
}

pub fn run_tool(
    game: &dyn AnyGame,
    file: &ConfigFile,
    name: &str,
    flags: &ArgMatches,
) -> Result<()> {
    let config = file.load()?;
    let difficulty = difficulty(file.schema(game.name()), &config, flags)?;
    if let Some(caution) = difficulty.as_ref().and_then(|asked| asked.caution.as_ref()) {
        warn(caution);
    }
    let jobs = flag::<u16>(flags, "jobs").map(usize::from);
    let batch =
        Batch::new(flag(flags, "json").unwrap_or(false), jobs, flag::<PathBuf>(flags, "file"))?;
    let settings = difficulty.unwrap_or_else(|| config.game(game.name()).chosen().clone());
    let count = flag(flags, "count").unwrap_or(1);
    let seed = flag(flags, "seed").unwrap_or_else(fresh_seed);
    game.run_tool(name, Order { batch, settings, games: Deals { count, seed }, flags })
}

/// Where a tool could answer nothing, says what its input is instead, if that is known. Faults that
/// it found in another game's file would only mislead.
pub fn with_advice(games: Games, game: &str, tool: &str, error: anyhow::Error) -> anyhow::Error {
    let Some(input) = error.downcast_ref::<Unanswered>() else { return error };
    let mut description = None;
    if let Some((owner, found)) = import::identify(games, &input.start) {
        if owner.name() != game {
            return anyhow!("{} is {}", input.name, found.description);
        }
        // A tool that reads such input has already said what is wrong with it.
        if !found.tools.contains(&tool) {
            description = Some(found.description);
        }
    }
    input.faults.iter().for_each(warn);
    match description {
        Some(description) => anyhow!("{error} It is {description}"),
        None => error,
    }
}
