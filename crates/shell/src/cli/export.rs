//! `arcade export`.

use std::io::{self, Write};

use anyhow::{Error, Result, anyhow};

use super::saved;
use crate::game::Export;
use crate::lobby::any_game::{AnyGame, Games, named};
use crate::store::SavedGame;
use crate::text::{choose, plain_name, warn};

/// Which of a game's exports to look among.
#[derive(Clone, Copy)]
enum Among {
    Positions,
    All,
}

/// An export, and the game that it is of.
struct Found {
    saved: SavedGame,
    export: Export,
}

pub fn run(games: Games, file_or_id: Option<String>, format: &str) -> Result<()> {
    let is_named = file_or_id.is_some();
    let Found { saved, export } =
        if is_named { of_named(games, file_or_id, format) } else { of_latest(games, format) }?;
    let game = named(games, &saved.record.summary.game)?;
    if export.gives_answers {
        saved::mark_as_assisted(games, game, &saved)?;
    }
    let id = &saved.label.id;
    if !is_named && saved::store(games).list().first().is_some_and(|last| last.game_id() != id) {
        warn(format_args!("this is of {} {id}, and not of the game played last.", game.title()));
    }
    Ok(io::stdout().write_all(&export.bytes)?)
}

/// The export of the game in a file or with an id, or else of the last finished one.
fn of_named(games: Games, file_or_id: Option<String>, format: &str) -> Result<Found> {
    let saved = saved::find(games, file_or_id)?;
    let export = in_format(games, &saved, format)?;
    Ok(Found { saved, export })
}

/// A position comes from the game that was played last, and anything else from the last finished
/// game, if that has the format.
fn of_latest(games: Games, format: &str) -> Result<Found> {
    let position = of_last_played(games, format, Among::Positions);
    match (of_named(games, None, format), position) {
        // A format may be one game's deal and another's position.
        (Ok(finished), _) if finished.export.gives_answers => Ok(finished),
        (_, Some(position)) => Ok(position),
        (Ok(finished), None) => lack_of(games, format).map_or(Ok(finished), Err),
        (Err(why), None) => of_last_played(games, format, Among::All)
            .ok_or_else(|| lack_of(games, format).unwrap_or(why)),
    }
}

/// The error for a format that a game has, but not for the deal that was played last.
fn lack_of(games: Games, format: &str) -> Option<Error> {
    let name = plain_name(format);
    let (game, saved) = last_of_each(games, &name).into_iter().next()?;
    let formats = Vec::from_iter(game.exports(&saved).ok()?.iter().map(|export| export.format));
    if formats.contains(&name.as_str()) {
        return None;
    }
    Some(anyhow!(
        "the last game of {} cannot be written as {name}. Its formats are {}.",
        game.title(),
        formats.join(", ")
    ))
}

/// Each game that knows `format`, with the save of it that was played last. The latest is first.
fn last_of_each(games: Games, format: &str) -> Vec<(&'static dyn AnyGame, SavedGame)> {
    let store = saved::store(games);
    let mut knowing = games.to_vec();
    knowing.retain(|game| game.extensions().contains(&format));
    let mut last = Vec::new();
    for listed in store.list() {
        if let Some(index) = knowing.iter().position(|game| game.name() == listed.summary.game) {
            let game = knowing.remove(index);
            last.extend(store.read(&listed).map(|saved| (game, saved)));
        }
    }
    last
}

fn in_format(games: Games, saved: &SavedGame, format: &str) -> Result<Export> {
    let mut exports = named(games, &saved.record.summary.game)?.exports(saved)?;
    let formats: Vec<_> = exports.iter().map(|export| export.format).collect();
    let index =
        choose(format, &formats).map_err(|why| anyhow!("This game has no such format. {why}"))?;
    Ok(exports.swap_remove(index))
}

/// The export in `format` of the last game played that has one, finished or not. It is never one
/// that gives answers away.
fn of_last_played(games: Games, format: &str, among: Among) -> Option<Found> {
    let format = plain_name(format);
    if format == "toml" {
        return None;
    }
    last_of_each(games, &format).into_iter().find_map(|(game, saved)| {
        let exports = match among {
            Among::Positions => game.positions(&saved),
            Among::All => game.exports(&saved),
        };
        let is_wanted = |export: &Export| export.format == format && !export.gives_answers;
        let export = exports.ok()?.into_iter().find(is_wanted)?;
        Some(Found { saved, export })
    })
}
