//! `arcade export`.

use std::io::{self, Write};

use anyhow::{Error, Result, anyhow};

use super::saved;
use crate::game::Export;
use crate::lobby::any_game::{AnyGame, Games, named};
use crate::store::SavedGame;
use crate::text::{choose, plain_name};

/// Which of a game's exports to look among.
#[derive(Clone, Copy)]
enum Among {
    Positions,
    All,
}

pub fn run(games: Games, file_or_id: Option<String>, format: &str) -> Result<()> {
    let export = find(games, file_or_id, format)?;
    Ok(io::stdout().write_all(&export.bytes)?)
}

/// The export to print. Where no game is named, a position comes from the game that was played
/// last, and anything else from the last finished game that has the format.
fn find(games: Games, file_or_id: Option<String>, format: &str) -> Result<Export> {
    let is_named = file_or_id.is_some();
    let last_played = |among| if is_named { None } else { of_last_played(games, format, among) };
    let position = last_played(Among::Positions);
    let found = saved::find(games, file_or_id).and_then(|game| {
        let export = in_format(games, &game, format)?;
        Ok((game, export))
    });
    match (found, position) {
        // A format may be one game's deal and another's position.
        (Ok((game, export)), _) if export.gives_answers => {
            saved::mark_as_assisted(games, named(games, &game.record.summary.game)?, &game)?;
            Ok(export)
        }
        (_, Some(position)) => Ok(position),
        (Ok((_, export)), None) => Ok(export),
        (Err(why), None) if is_named => Err(why),
        (Err(why), None) => {
            last_played(Among::All).ok_or_else(|| lack_of(games, format).unwrap_or(why))
        }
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

/// Each game that knows `format`, with the save of it that was played last.
fn last_of_each(games: Games, format: &str) -> Vec<(&'static dyn AnyGame, SavedGame)> {
    let store = saved::store(games);
    let all = store.list();
    let with_last = |&game: &&'static dyn AnyGame| {
        let last = all.iter().find(|listed| listed.summary.game == game.name())?;
        Some((game, store.read(last)?))
    };
    games.iter().filter(|game| game.extensions().contains(&format)).filter_map(with_last).collect()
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
fn of_last_played(games: Games, format: &str, among: Among) -> Option<Export> {
    let format = plain_name(format);
    if format == "toml" {
        return None;
    }
    last_of_each(games, &format).into_iter().find_map(|(game, saved)| {
        let exports = match among {
            Among::Positions => game.positions(&saved),
            Among::All => game.exports(&saved),
        };
        exports.ok()?.into_iter().find(|export| export.format == format && !export.gives_answers)
    })
}
