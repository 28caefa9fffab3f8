//! Starting a game among so many that they are looked up, and not listed.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::{eventually, signal};
use crate::two_writers::last_file;

const PLAY: &str = "left\ndown\nright\nup\nleft\ndown\n";

/// With sixty finished games, and a lookup that is in step.
fn crowded() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 99", "left\ngive up\n");
    let file = last_file(&sandbox);
    for number in 1..60 {
        fs::copy(&file, file.with_file_name(format!("{number:08x}.toml"))).unwrap();
    }
    sandbox.history();
    sandbox
}

/// Only a full list writes the index.
fn without_a_list(sandbox: &Sandbox, arguments: &str, input: &str) -> String {
    let _ = fs::remove_file(sandbox.data("index.jsonl"));
    let run = sandbox.run(arguments, input);
    assert!(!sandbox.data("index.jsonl").exists() && run.err.is_empty(), "{arguments}: {run:?}");
    run.out
}

#[test]
fn no_start_lists_the_games() {
    let sandbox = crowded();
    let starts = [
        ("2048 --plain --size 5", PLAY, "A new game"),
        ("2048 --plain --size 6", PLAY, "A new game"),
        ("2048 --plain", "give up\n", "Continuing 2048, custom (6x6"),
        ("--plain", "1\n", "Continuing 2048, custom (5x5"),
        ("sudoku --plain --daily", "notes\n", "A new game"),
        ("sudoku --plain --daily", "", "Continuing"),
        ("2048 --plain --seed 99", "", "played this deal before"),
        ("mines --plain --seed 4", "r5c5\ngive up\n", "A new game"),
        ("mines --plain --seed 4", "r5c5\n", "played this deal before"),
    ];
    for (arguments, input, expected) in starts {
        let out = without_a_list(&sandbox, arguments, input);
        assert!(out.contains(expected), "{arguments}: {out}");
    }
}

#[test]
fn games_that_something_else_has_written_are_found() {
    let (sandbox, elsewhere) = (crowded(), Sandbox::new());
    sandbox.run("2048 --plain --size 5", PLAY);
    let cases = [
        ("2048 --plain --size 7", "2048 --plain", "Continuing 2048, custom (7x7"),
        ("2048 --plain --daily", "2048 --plain --daily", "Continuing"),
        ("2048 --plain --seed 5", "2048 --plain --seed 5", "played this deal before"),
    ];
    for (number, (there, here, expected)) in cases.into_iter().enumerate() {
        elsewhere.run(there, PLAY);
        let file = sandbox.data(&format!("games/abcdef0{number}.toml"));
        fs::copy(last_file(&elsewhere), file).unwrap();
        assert!(sandbox.run(here, "").out.contains(expected), "{here}");
        assert!(without_a_list(&sandbox, here, "").contains(expected), "{here}");
    }
}

#[test]
fn a_game_written_during_play_is_found_afterwards() {
    let sandbox = crowded();
    let mut window = sandbox.open("2048 --size 8");
    window.sees("Score");
    eventually("saved", || sandbox.history().len() == 61);
    let released = include_str!("../saves/format-1/sudoku.toml");
    fs::write(sandbox.data("games/old.toml"), released).unwrap();
    window.press("hjq").wait_for_exit();
    assert!(sandbox.run("sudoku --plain", "").out.starts_with("Continuing"));
}

#[test]
fn unfinished_games_come_back_in_turn_however_many_there_are() {
    let sandbox = crowded();
    let start = |power| format!("2048 --plain --size 8 --target {}", 1 << power);
    (10..22).for_each(|power| drop(sandbox.run(&start(power), PLAY)));
    for power in (10..22).rev() {
        let out = sandbox.run("2048 --plain", "give up\n").out;
        assert!(out.starts_with("Continuing") && out.contains(&format!("target {},", 1 << power)));
    }
}

#[test]
fn two_copies_and_kill_9_hide_no_game() {
    let sandbox = crowded();
    let mut window = sandbox.open("2048 --size 8");
    window.sees("Score").press("h");
    eventually("saved", || sandbox.history().len() == 61);
    let second = sandbox.run("2048 --plain", &format!("{PLAY}give up\n"));
    assert!(second.out.contains("another window"), "{second:?}");
    signal(&window, "KILL");
    window.wait_for_exit();
    assert!(sandbox.run("2048 --plain", "").out.contains("Continuing 2048, custom (8x8"));
}

#[test]
fn a_lookup_that_is_cut_short_or_gone_is_made_again() {
    let sandbox = crowded();
    sandbox.run("2048 --plain --size 5", PLAY);
    let head = fs::read(sandbox.data("lookup/head.json")).unwrap();
    fs::write(sandbox.data("lookup/head.json"), &head[..head.len() / 2]).unwrap();
    assert!(sandbox.run("2048 --plain", "").out.contains("5x5"));
    fs::remove_dir_all(sandbox.data("lookup")).unwrap();
    assert!(sandbox.run("2048 --plain --seed 99", "").out.contains("played this deal before"));
    without_a_list(&sandbox, "2048 --plain", "");
}
