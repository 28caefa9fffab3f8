//! The command line: which command was asked for, and what its failure means for the exit status.

mod command;
mod completions;
mod config;
mod export;
mod game;
mod launch;
mod learn;
mod lists;
mod man;
mod saved;
mod today;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ArgMatches;

use self::game::WrongUsage;
use crate::config::ConfigFile;
use crate::lobby::any_game::{Games, named};
use crate::text::{is_control_code, print, printable, warn};
use crate::tui::event_loop::NoTerminal;

pub fn run(games: Games) -> ExitCode {
    let Err(error) = dispatch(games) else { return ExitCode::SUCCESS };
    let io_error = error.downcast_ref::<io::Error>().map(io::Error::kind);
    if io_error == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    ExitCode::from(if error.is::<WrongUsage>() || error.is::<NoTerminal>() { 2 } else { 1 })
}

/// Prints the help or a usage error, and exits. An error may quote control codes that were typed.
fn exit_with(error: clap::Error) -> ! {
    let has_control_codes = |word: OsString| word.to_string_lossy().contains(is_control_code);
    if error.use_stderr() && std::env::args_os().any(has_control_codes) {
        let _ = write!(io::stderr(), "{}", printable(&error.to_string()));
        std::process::exit(error.exit_code());
    }
    error.exit()
}

fn dispatch(games: Games) -> Result<()> {
    let schemas: Vec<_> = games.iter().map(|game| game.schema()).collect();
    // With nothing to parse, the first frame need not wait for the definition to be built.
    if std::env::args_os().len() == 1 {
        return launch::menu(games, ConfigFile::find(None, schemas), false);
    }
    let matches =
        command::definition(games).try_get_matches().unwrap_or_else(|error| exit_with(error));
    let file = ConfigFile::find(matches.get_one::<PathBuf>("config").cloned(), schemas);
    let is_plain = |flags: &ArgMatches| matches.get_flag("plain") || flags.get_flag("plain");
    let text = |flags: &ArgMatches, name| flags.get_one::<String>(name).cloned();
    let Some((name, flags)) = matches.subcommand() else {
        return launch::menu(games, file, matches.get_flag("plain"));
    };
    match name {
        "play" => {
            let what = text(flags, "what").unwrap_or_default();
            launch::import(games, file, &what, is_plain(flags))
        }
        "replay" => {
            let saved = saved::find(games, text(flags, "game"))?;
            launch::replay(games, file, saved, flags, is_plain(flags))
        }
        "export" => {
            let format = text(flags, "format").unwrap_or_default();
            export::run(games, text(flags, "game"), &format)
        }
        "learn" => learn::learn(games, file, flags, is_plain(flags)),
        "drill" => learn::drill(games, file, flags, is_plain(flags)),
        "today" => today::today(games, file, is_plain(flags)),
        "puzzles" => today::puzzles(games, file, flags, is_plain(flags)),
        "progress" => today::progress(games, &file, flags),
        "history" => lists::history(games, flags.get_flag("json")),
        "stats" => lists::stats(games, flags.get_flag("json")),
        "config" => config::run(&file, flags),
        "completions" => {
            let shell = flags.get_one("shell").context("name a shell")?;
            Ok(io::stdout().write_all(&completions::script(games, *shell))?)
        }
        "man" => Ok(print(man::page(games)?)?),
        game => match flags.subcommand() {
            Some((tool, tool_flags)) => {
                game::refuse_flags_before(tool, flags)?;
                let done = game::run_tool(named(games, game)?, &file, tool, tool_flags);
                done.map_err(|error| game::with_advice(games, game, tool, error))
            }
            None => launch::game(games, named(games, game)?, file, flags, is_plain(flags)),
        },
    }
}
