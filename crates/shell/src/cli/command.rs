//! The one definition of the command line, from which help, completions and the man page come.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use crate::config::{Kind, Schema};
use crate::lobby::any_game::{AnyGame, Games};
use crate::text::one_of;
use crate::tools::{Source, Usage, count_flag};

const DESCRIPTION: &str = "Puzzle games for the terminal. Without a command it opens the menu, and \
    ? shows the rules and the keys of any screen. Every game is saved after every move.";

fn command(name: &'static str, about: impl Into<String>, example: &str) -> Command {
    Command::new(name).about(about.into()).after_help(format!("Example:\n  arcade {example}"))
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn plain() -> Arg {
    switch("plain", "Line by line, for screen readers, dumb terminals and scripts")
}

fn json() -> Arg {
    switch("json", "Print one JSON object a line")
}

fn seed(help: &'static str) -> Arg {
    Arg::new("seed").long("seed").value_name("N").value_parser(value_parser!(u64)).help(help)
}

pub fn definition(games: Games) -> Command {
    let config = Arg::new("config")
        .long("config")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .global(true)
        .display_order(100)
        .help("Use this config file");
    command("arcade", env!("CARGO_PKG_DESCRIPTION"), &format!("{} --new", games[0].name()))
        .version(env!("CARGO_PKG_VERSION"))
        .long_about(DESCRIPTION)
        .max_term_width(100)
        .args([plain(), config])
        .subcommands(games.iter().map(|&game| game_command(game)))
        .subcommands([
            command("today", "Your five minutes, the games of the day, and your ratings", "today")
                .arg(plain()),
            puzzles_command(games),
            command(
                "progress",
                "Show your rating, and your weakest and strongest ideas",
                "progress --json",
            )
            .args([game_name(games), json()]),
            learn_command(games),
            drill_command(games),
            play_command(),
            replay_command(),
            export_command(),
            command("history", "List all games, newest first", "history --json").arg(json()),
            command("stats", "Show the records of each game and difficulty", "stats").arg(json()),
            config_command(),
            completions_command(),
            command("man", "Print the man page", "man > arcade.1"),
        ])
}

fn game_name(games: Games) -> Arg {
    let names: Vec<_> = games.iter().map(|game| game.name()).collect();
    Arg::new("game").value_name("GAME").help(one_of(&names))
}

fn saved_game() -> Arg {
    Arg::new("game").value_name("ID|FILE").help("The last finished game by default")
}

fn learn_command(games: Games) -> Command {
    let lesson = Arg::new("lesson").value_name("LESSON").help("One that --list names");
    command("learn", "Take a game's course, or one lesson of it", "learn --list").args([
        game_name(games),
        lesson.conflicts_with("list"),
        plain(),
        seed("The same seed gives the same exercises"),
        switch("list", "List the lessons, and where you stand with each"),
        json().requires("list"),
    ])
}

fn puzzles_command(games: Games) -> Command {
    let example = format!("puzzles {}", games[0].name());
    command("puzzles", "Solve rated puzzles at your level", &example).args([
        game_name(games),
        plain(),
        switch("rush", "Three minutes of rising puzzles, unrated"),
    ])
}

fn drill_command(games: Games) -> Command {
    command("drill", "Practise the mistakes from your games that are due", "drill").args([
        game_name(games),
        plain(),
        switch("list", "List the drills, and when each is due"),
        json().requires("list"),
    ])
}

fn play_command() -> Command {
    command("play", "Play a share code, a puzzle file or a board file", "play puzzle.sdk")
        .args([Arg::new("what").value_name("CODE|FILE").required(true), plain()])
}

fn replay_command() -> Command {
    let step = switch("step", "As --plain, and then go through the game move by move");
    command("replay", "Replay and review a game", "replay").args([
        saved_game(),
        plain(),
        json(),
        step.conflicts_with("json"),
    ])
}

fn export_command() -> Command {
    let format = Arg::new("format")
        .long("format")
        .value_name("FORMAT")
        .default_value("toml")
        .help("toml for the whole game, or a format of its deal or its position");
    command("export", "Print a game as a file that opens on any machine", "export > game.toml")
        .args([saved_game(), format])
}

fn completions_command() -> Command {
    let shell =
        Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    command("completions", "Print completions for a shell", "completions bash > arcade.bash")
        .arg(shell)
}

fn config_command() -> Command {
    command("config", "Find, write, check, show or edit the config", "config init")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            command("path", "Print where the config is looked for", "config path"),
            command("init", "Write the commented default, unless there is a config", "config init"),
            command("check", "Report a mistake in the config", "config check --config other.toml"),
            command("show", "Print the settings in force", "config show --json").arg(json()),
            command("edit", "Open the config in $VISUAL or $EDITOR, then check it", "config edit"),
        ])
}

fn game_command(game: &dyn AnyGame) -> Command {
    let schema = game.schema();
    let example =
        format!("{} --difficulty {}", schema.name, schema.built_in[schema.built_in.len() / 2].name);
    let dealing = dealing_flags(&schema);
    let others = dealing.iter().map(|flag| flag.get_id().clone());
    let others = others.filter(|id| id != "difficulty" && !schema.picks_a_daily(id.as_str()));
    let others: Vec<_> = others.chain(["new".into()]).collect();
    command(schema.name, format!("Continue a game of {}, or deal one", schema.title), &example)
        .visible_aliases(schema.aliases)
        .args([
            switch("new", "Deal a new game; an unfinished one is kept"),
            switch("daily", "Play today's game; each built-in difficulty has one")
                .conflicts_with_all(others),
            plain(),
        ])
        .args(dealing)
        .subcommands(game.tools().into_iter().map(|tool| tool_command(tool, &schema)))
}

fn dealing_flags(schema: &Schema) -> Vec<Arg> {
    let names: Vec<&str> = schema.built_in.iter().map(|known| known.name.as_str()).collect();
    let difficulty = Arg::new("difficulty").long("difficulty").short('d').value_name("NAME");
    let mut flags = vec![
        difficulty.help(format!("{}, or a preset of your own", names.join(", "))),
        seed("The same seed and settings give the same game"),
    ];
    flags.extend(schema.knobs.iter().map(|&knob| {
        let (value, help) = match knob.kind {
            Kind::Word(words) => ("NAME", format!("{} One of {}", knob.about, one_of(&words()))),
            _ => ("N", knob.about.trim_end_matches('.').into()),
        };
        let flag = Arg::new(knob.key).long(knob.key.replace('_', "-")).value_name(value).help(help);
        flag.value_parser(move |text: &str| knob.parse(text))
    }));
    flags
}

fn tool_command(tool: Usage, schema: &Schema) -> Command {
    let jobs = Arg::new("jobs")
        .long("jobs")
        .short('j')
        .value_name("N")
        .value_parser(value_parser!(u16).range(1..=1024));
    let jobs = jobs.help("Use this many cores, and not all; the result is the same");
    let example = format!("{} {} {}", schema.name, tool.name, tool.example);
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    let dealing = |flag, default| {
        let count = count_flag("count", "How many").long(flag).default_value(default);
        [vec![count], dealing_flags(schema)].concat()
    };
    let source_flags = match tool.source {
        Source::Read => vec![file.help("Standard input by default")],
        Source::Dealt { flag, default } => dealing(flag, default),
        Source::Either { default } => {
            let mut flags = dealing("count", default);
            let file = file.conflicts_with_all(flags.iter().map(Arg::get_id));
            flags.push(file.help("Take these and deal none; - is standard input"));
            flags
        }
    };
    command(tool.name, tool.about, &example)
        .args(source_flags)
        .args(tool.flags)
        .args(tool.has_json.then(json))
        .arg(jobs)
}
