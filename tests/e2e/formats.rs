//! Boards on their way in and out through the command line.

use std::fs::File;
use std::process::Command;

use crate::sandbox::Sandbox;

/// The last board that plain mode printed, from the numbers of its columns on.
fn last_board(out: &str) -> &str {
    out.rsplit_once("Time ").unwrap().1.split_once('\n').unwrap().1
}

#[test]
fn a_position_is_exported_mid_game_and_reads_back_the_same() {
    for (game, moves, formats) in [
        ("sudoku", "r1c2=3\nnotes\nr2c1-1\n", &["marks", "hodoku", "sudokuwiki", "fpuzzles"][..]),
        ("2048", "left\ndown\n", &["txt"]),
    ] {
        let here = Sandbox::new();
        let there = Sandbox::new();
        let played = here.run(&format!("{game} --plain --seed 1"), &format!("{moves}board\n")).out;
        for format in formats {
            there.write("position", here.run(&format!("export --format {format}"), "").out);
            let opened = there.run("play position --plain", "board\n").out;
            let cells = |out| last_board(out).split("Score").next();
            assert_eq!(cells(&opened), cells(&played), "{format}");
        }
        assert_eq!(here.history()[0]["assisted"], false);
    }
}

#[test]
fn a_minesweeper_position_has_the_same_odds_as_a_file_and_as_plain_mode_prints_it() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("minesweeper --plain --seed 1", "r5c5\nflag r9c9\nboard\n").out;
    let exported = sandbox.run("export --format mine", "").out;
    assert!(exported.starts_with("9x9x10\n") && exported.ends_with("F\n"), "{exported}");
    let odds = |text| sandbox.run("minesweeper analyze --json", text).items();
    assert_eq!((odds(&exported).len(), odds(&exported)), (1, odds(last_board(&played))));
    assert_eq!(sandbox.history()[0]["assisted"], false);
}

#[test]
fn a_binary_board_is_read_from_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("board", [10, 13, 0, 2, 0, 0, 9, 12]);
    let input = File::open(sandbox.home.path().join("board")).unwrap();
    let mut command = Command::new(&sandbox.binary);
    command.args(["minesweeper", "rate"]).env_clear().envs(sandbox.env.clone()).stdin(input);
    assert!(command.output().unwrap().stdout.starts_with(b"3BV 1,"));
}

#[test]
fn a_tool_says_which_command_takes_what_it_cannot() {
    for (tool, input, advice) in [
        ("sudoku solve", "5x2x1\n01HHH\n01HHH", "`arcade minesweeper analyze`"),
        (
            "minesweeper analyze",
            "2 . .\n. 16 .\n. . 64",
            "a board of 2048, which `arcade play` opens",
        ),
        ("sudoku rate", &"1 . 3 . 5 . 7 .\n".repeat(8), "a Sudoku of 8x8"),
    ] {
        let run = Sandbox::new().run(tool, input);
        assert!(run.status == Some(1) && run.err.contains(advice), "{run:?}");
    }
}

#[test]
fn a_tool_finds_no_fault_with_another_games_file() {
    let sandbox = Sandbox::new();
    sandbox.write("x.mine", "5x2x1\n01HHH\n01HHH");
    sandbox.write("x.mbf", [9, 9, 0, 1, 3, 4]);
    sandbox.write("x.sdm", "oops");
    for (file, start) in [
        ("x.mine", "arcade: x.mine is a Minesweeper position."),
        ("x.mbf", "arcade: x.mbf is a board of Minesweeper"),
        ("x.sdm", "arcade: x.sdm, line 1: This is not a puzzle."),
    ] {
        let run = sandbox.run(&format!("sudoku solve {file}"), "");
        assert!(run.status == Some(1) && run.err.starts_with(start), "{run:?}");
    }
}

#[test]
fn without_an_id_an_unfinished_game_gives_its_puzzle_but_not_its_mines() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku --plain --seed 1", "notes\n");
    sandbox.run("minesweeper --plain --seed 1", "r5c5\n");
    let puzzle = sandbox.run("sudoku generate --seed 1", "").out;
    assert_eq!(sandbox.run("export --format sdm", "").out, puzzle);
    assert_eq!(sandbox.run("export --format mbf", "").status, Some(1));
    assert!(sandbox.history().iter().all(|game| game["assisted"] == false));
}

#[test]
fn a_minefield_that_grows_without_its_mines_is_remarked_on() {
    let sandbox = Sandbox::new();
    sandbox.write("wide.toml", "[minesweeper]\nwidth = 30");
    for command in [
        "minesweeper --plain --width 30",
        "minesweeper generate --width 30",
        "config check --config wide.toml",
    ] {
        let run = sandbox.run(command, "");
        assert!(run.status == Some(0) && (run.out + &run.err).contains("few mines"), "{command}");
    }
}

#[test]
fn a_format_that_the_last_puzzle_lacks_is_refused_for_that_reason() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku --plain --variant killer --seed 1", "notes\n");
    let error = sandbox.run("export --format hodoku", "").err;
    assert!(error.contains("cannot be written as hodoku") && error.contains("fpuzzles"), "{error}");
}

#[test]
fn an_export_never_passes_an_older_game_off_as_the_last() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku --plain --seed 1", "r1c2=3\ngive up\n");
    assert_eq!(sandbox.run("export --format hodoku", "").err, "");
    sandbox.run("2048 --plain --seed 1", "left\ndown\n");
    let older = sandbox.run("export --format hodoku", "");
    assert!(older.status == Some(0) && older.err.contains("not of the game played last"));
    sandbox.run("sudoku --plain --variant killer --seed 1", "notes\n");
    assert!(sandbox.run("export --format hodoku", "").err.contains("cannot be written as"));
}
