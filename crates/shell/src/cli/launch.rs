//! The commands that play, each on the full screen or in plain mode.

use std::path::Path;

use anyhow::{Context, Result};
use arcade_engine::counted;
use clap::ArgMatches;

use super::{game, learn, saved, today};
use crate::config::{Config, ConfigFile};
use crate::lobby;
use crate::lobby::any_game::{AnyGame, Games, named};
use crate::lobby::import::{self, Boards, Import};
use crate::plain::{Console, ReviewFormat};
use crate::play::{Start, fresh_seed};
use crate::store::SavedGame;
use crate::text::{choose, warn};
use crate::tui::event_loop;
use crate::tui::screens::Go;

/// A list of more boards than this is too long to read out.
const MAX_LISTED: usize = 20;

pub fn console(games: Games, file: &ConfigFile) -> Result<Console> {
    let config = file.load().unwrap_or_else(|problem| {
        warn(format_args!("{problem}\nGoing on with the defaults."));
        Config::defaults(&file.schemas)
    });
    Ok(Console::open(config, saved::store(games))?)
}

/// The index of the game with this name or alias. The error says which there are.
pub fn game_called(file: &ConfigFile, typed: &str) -> Result<usize, String> {
    let names = Vec::from_iter(file.schemas.iter().map(|schema| schema.name));
    let by_alias = file.schemas.iter().position(|schema| choose(typed, schema.aliases).is_ok());
    match by_alias {
        Some(index) => Ok(index),
        None => choose(typed, &names),
    }
}

pub fn menu(games: Games, file: ConfigFile, is_plain: bool) -> Result<()> {
    if !is_plain {
        return event_loop::run(games, file, |_| Ok(Go::Stay));
    }
    let mut console = console(games, &file)?;
    let saved = console.store.list();
    for (number, game) in (1..).zip(games) {
        let status = match saved.iter().find(|listed| listed.can_go_on(game.name())) {
            Some(listed) => format!("continue {}, {}", listed.level(), listed.progress()),
            None => console.config.game(game.name()).chosen().name.clone(),
        };
        console.say(format_args!("{number}. {} ({status})", game.title()))?;
    }
    console.say(format_args!("{}. Learn", games.len() + 1))?;
    console.say(format_args!("{}. Today", games.len() + 2))?;
    let by_name = |typed: &str| {
        let other = choose(typed, &["learn", "today"]).map(|index| games.len() + index);
        game_called(&file, typed).or(other).ok()
    };
    let Some(index) = console.pick(games.len() + 2, by_name)? else { return Ok(()) };
    if index == games.len() {
        return learn::browse(games, &file, None, fresh_seed(), &mut console);
    }
    if index > games.len() {
        return today::browse(games, &file, &mut console);
    }
    let otherwise = console.config.game(games[index].name()).chosen().clone();
    let start = Start::Latest { otherwise, seed: fresh_seed(), insist: false };
    games[index].play_plain(start, None, &mut console)
}

pub fn game(
    games: Games,
    game: &dyn AnyGame,
    file: ConfigFile,
    flags: &ArgMatches,
    is_plain: bool,
) -> Result<()> {
    if is_plain {
        let mut console = console(games, &file)?;
        let usual = console.config.game(game.name()).chosen();
        let (start, requested) =
            game::start(file.schema(game.name()), &console.config, usual, flags)?;
        return game.play_plain(start, requested, &mut console);
    }
    event_loop::run(games, file, |cx| {
        let usual = cx.next_difficulty(game.name());
        let start = game::start(cx.config.file.schema(game.name()), &cx.config, usual, flags);
        // A preset is unknown where the config that has it could not be read.
        if start.is_err()
            && let Some(problem) = cx.config.problem()
        {
            warn(problem);
        }
        let (start, requested) = start?;
        if let Some(requested) = requested {
            cx.config.choose(game.name(), requested);
        }
        Ok(Go::Play(game.name(), start))
    })
}

/// Plays a share code, or a board from a file.
pub fn import(games: Games, file: ConfigFile, what: &str, is_plain: bool) -> Result<()> {
    let path = Path::new(what);
    let imported =
        if path.exists() { import::read(games, path) } else { import::recognise(games, what) }?;
    match imported {
        Import::Finished(_) => Err(import::only_for_replay(what, "a saved game")),
        Import::Replay(_) => Err(import::only_for_replay(what, "a replay")),
        _ if !is_plain => event_loop::run(games, file, |cx| lobby::open(imported, cx)),
        Import::Code(game, code) => {
            game.play_plain(Start::Code(code), None, &mut console(games, &file)?)
        }
        Import::Analysis(analysis) => analysis.plain(&mut console(games, &file)?),
        Import::Boards(boards) => play_a_board(&boards, &mut console(games, &file)?),
    }
}

fn play_a_board(boards: &Boards, console: &mut Console) -> Result<()> {
    let Some(index) = choose_board(boards, console)? else { return Ok(()) };
    let game = boards.game(index);
    let start = boards.start(index, console.config.game(game.name()).chosen(), fresh_seed())?;
    game.play_plain(start, None, console)
}

fn choose_board(boards: &Boards, console: &mut Console) -> Result<Option<usize>> {
    let count = boards.count();
    if count == 1 {
        return Ok(Some(0));
    }
    console.say(format_args!("There are {} of {}.", counted(count, "board"), boards.titles))?;
    for index in 0..count.min(MAX_LISTED) {
        console.say(format_args!("{}. {}", index + 1, boards.caption(index)))?;
    }
    Ok(console.pick(count, |_| None)?)
}

pub fn replay(
    games: Games,
    file: ConfigFile,
    saved: SavedGame,
    flags: &ArgMatches,
    is_plain: bool,
) -> Result<()> {
    const FAILURE: &str = "the game cannot be replayed";
    let game = named(games, &saved.record.summary.game).context(FAILURE)?;
    // This replays every move, so that a damaged game is refused before it costs a clean one.
    game.positions(&saved).context(FAILURE)?;
    saved::mark_as_assisted(games, game, &saved)?;
    let format = if flags.get_flag("json") {
        ReviewFormat::Json
    } else if flags.get_flag("step") {
        ReviewFormat::Interactive(Box::new(console(games, &file)?))
    } else if is_plain {
        ReviewFormat::Text
    } else {
        return event_loop::run(games, file, |cx| Ok(Go::Push(game.replay(saved, cx))));
    };
    game.replay_plain(&saved, format).context(FAILURE)
}
