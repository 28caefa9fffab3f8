//! The commands that look at saved games without playing them.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use arcade_engine::BadText;
use serde_json::json;

use crate::config::data_folder;
use crate::game::{Column, Export};
use crate::lobby::any_game::{AnyGame, Games, named, title_of};
use crate::lobby::climb;
use crate::lobby::replays;
use crate::store::{Listed, SavedGame, Store, Tally, tallies};
use crate::text::{choose, plain_name, print, warn};
use crate::tui::app::Lobby;

pub fn store(games: Games) -> Store {
    Store::new(data_folder(), games.examiner(), warn)
}

/// To be called before a game's answers are shown.
pub fn give_away(games: Games, game: &dyn AnyGame, saved: &SavedGame) -> Result<()> {
    let refusal = |why| anyhow!("this would show the answers of an unfinished game. {why}");
    if game.give_away(&store(games), saved).map_err(refusal)? {
        warn("this game is unfinished, and now counts as assisted.");
    }
    Ok(())
}

/// The game in a file or with an id, or else the last finished one.
pub fn find(games: Games, which: Option<String>) -> Result<SavedGame> {
    if let Some(path) = which.as_deref().map(Path::new).filter(|path| path.exists()) {
        if let Some(replay) = replays::read(games, path)? {
            return Ok(replay);
        }
        return SavedGame::read(path).map_err(|why| anyhow!("{} {why}.", path.display()));
    }
    let store = store(games);
    let games = store.list();
    let listed = match &which {
        Some(id) => {
            (games.iter().find(|game| game.id.eq_ignore_ascii_case(id))).with_context(|| {
                format!("{id} is neither a file nor an id that `arcade history` lists.")
            })?
        }
        None => (games
            .iter()
            .filter(|game| game.summary.finish.is_some())
            .min_by_key(|game| !game.summary.over))
        .context("no game has been finished yet.")?,
    };
    store.read(listed.id.clone()).context("the game cannot be read.")
}

pub fn export(games: Games, which: Option<String>, format: &str) -> Result<()> {
    let is_unnamed = which.is_none();
    let last = |exports| is_unnamed.then(|| of_last_played(games, format, exports)).flatten();
    let position = last(|game, saved| game.positions(saved));
    let export =
        match (find(games, which).and_then(|saved| in_format(games, saved, format)), position) {
            // A format may be one game's deal and another's position.
            (Ok((saved, export)), _) if export.gives_answers => {
                give_away(games, named(games, &saved.record.summary.game)?, &saved)?;
                export
            }
            (_, Some(position)) => position,
            (Ok((_, export)), None) => export,
            (Err(why), None) => last(|game, saved| game.exports(saved)).ok_or(why)?,
        };
    Ok(io::stdout().write_all(&export.bytes)?)
}

fn in_format(games: Games, saved: SavedGame, format: &str) -> Result<(SavedGame, Export)> {
    let mut exports = named(games, &saved.record.summary.game)?.exports(&saved)?;
    let formats: Vec<_> = exports.iter().map(|export| export.format).collect();
    let index =
        choose(format, &formats).map_err(|why| anyhow!("This game has no such format. {why}"))?;
    Ok((saved, exports.swap_remove(index)))
}

type Exports = fn(&dyn AnyGame, &SavedGame) -> Result<Vec<Export>, BadText>;

/// Of the last game played, finished or not, that has this format among its `exports`. None that
/// would give its answers away.
fn of_last_played(games: Games, format: &str, exports: Exports) -> Option<Export> {
    let format = plain_name(format);
    let has_it =
        |game: &&&dyn AnyGame| format != "toml" && game.extensions().contains(&format.as_str());
    let store = store(games);
    let listed = store.list();
    games.iter().filter(has_it).find_map(|game| {
        let last = listed.iter().find(|listed| listed.summary.game == game.name())?;
        let exports = exports(*game, &store.read(last.id.clone())?).ok()?;
        exports.into_iter().find(|export| export.format == format && !export.gives_answers)
    })
}

pub fn history(games: Games, is_json: bool) -> Result<()> {
    let games = store(games).list();
    let lines =
        games.iter().map(|game| if is_json { game_in_json(game) } else { game_in_words(game) });
    match games.len() {
        0 if is_json => Ok(()),
        0 => Ok(print("No games yet.")?),
        _ => Ok(print(lines.collect::<Vec<_>>().join("\n"))?),
    }
}

fn game_in_json(game: &Listed) -> String {
    let Listed { id, label, summary, .. } = game;
    let fields = json!({
        "id": id,
        "game": summary.game,
        "difficulty": label.difficulty,
        "settings": summary.settings,
        "status": game.status(),
        "over": summary.over,
        "left": game.is_left(),
        "moves": summary.moves,
        "score": summary.score,
        "seconds": summary.clock_ms as f64 / 1000.0,
        "assisted": game.is_assisted(),
        "code": summary.code,
        "daily": label.daily,
        "played": label.played,
    });
    fields.to_string()
}

fn game_in_words(game: &Listed) -> String {
    let Listed { id, label, summary, .. } = game;
    let copy = game.is_copy().then(|| format!("counts as one with {}", game.origin()));
    let notes = [
        label.daily.map(|_| "daily"),
        game.is_assisted().then_some("assisted"),
        summary.code.as_deref(),
        copy.as_deref(),
    ];
    format!(
        "{id}  {}  {:11}  {:12}  {:7}  {:>14}  {:>12}  {}",
        game.when(),
        summary.game,
        label.difficulty,
        game.state(),
        game.progress(),
        game.moves(),
        notes.into_iter().flatten().collect::<Vec<_>>().join("  ")
    )
}

pub fn stats(games: Games, is_json: bool) -> Result<()> {
    let tallies = tallies(&store(games).list());
    let climb_in = |tally: &Tally| named(games, &tally.game).ok()?.info().climb;
    if is_json {
        return Ok(tallies
            .iter()
            .try_for_each(|tally| print(tally_in_json(tally, climb_in(tally))))?);
    }
    if tallies.is_empty() {
        return Ok(print("No finished games yet.")?);
    }
    let row = |name: &str, cells: [String; 6], settings: &str| {
        let cells =
            cells.iter().zip(Tally::HEADINGS).map(|(cell, (_, width))| format!("{cell:>width$}"));
        print(format_args!("{name:24}{}  {settings}", cells.collect::<String>()))
    };
    for of_game in tallies.chunk_by(|a, b| a.game == b.game) {
        row(
            title_of(games, &of_game[0].game),
            Tally::HEADINGS.map(|(heading, _)| heading.into()),
            "",
        )?;
        for tally in of_game {
            row(&format!("  {}", tally.name()), tally.cells(), &tally.settings)?;
            if let Some(line) = climb_in(tally).and_then(|it| climb::in_words(it, tally)) {
                print(format_args!("    {line}"))?;
            }
        }
    }
    Ok(())
}

fn tally_in_json(tally: &Tally, climb: Option<Column>) -> serde_json::Value {
    let figure = |result: Option<u64>| {
        if tally.for_points { json!(result) } else { json!(result.map(|ms| ms as f64 / 1000.0)) }
    };
    json!({
        "game": tally.game,
        "difficulty": tally.difficulty,
        "settings": tally.settings,
        "assisted": tally.assisted,
        "played": tally.games.len(),
        "won": tally.won,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "unit": if tally.for_points { "points" } else { "seconds" },
        "best": figure(tally.best()),
        "median": figure(tally.median()),
        "trend": tally.trend(),
        "reached": climb.map(|it| climb::reached(it, tally)),
    })
}
