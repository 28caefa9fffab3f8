//! Never losing a game.

use std::fs;

use serde_json::json;

use crate::sandbox::Sandbox;
use crate::terminal::{eventually, signal};

/// Files that a release wrote. They never change.
const FORMAT_1: [(&str, &str); 3] = [
    ("2048", include_str!("../saves/format-1/2048.toml")),
    ("sudoku", include_str!("../saves/format-1/sudoku.toml")),
    ("minesweeper", include_str!("../saves/format-1/minesweeper.toml")),
];

const FORMAT_3: [(&str, &str); 3] = [
    ("2048", include_str!("../saves/format-3/2048.toml")),
    ("sudoku", include_str!("../saves/format-3/sudoku.toml")),
    ("minesweeper", include_str!("../saves/format-3/minesweeper.toml")),
];

fn put(sandbox: &Sandbox, id: &str, text: &str) {
    sandbox.write(&format!(".local/share/arcade/games/{id}.toml"), text);
}

#[test]
fn a_released_save_opens_whole() {
    for (game, text) in FORMAT_1.into_iter().chain(FORMAT_3) {
        let sandbox = Sandbox::new();
        put(&sandbox, "old", text);
        let id = sandbox.history()[0]["id"].as_str().unwrap().to_string();
        let (_, record) = text.split_once("[record]").unwrap();
        assert!(sandbox.run(&format!("export {id}"), "").out.ends_with(record));
        let moves = sandbox.history()[0]["moves"].as_u64().unwrap();
        let run = sandbox.run(&format!("{game} --plain"), "redo\n");
        assert!(run.out.starts_with("Continuing") && run.err.is_empty(), "{run:?}");
        assert_eq!(sandbox.history()[0]["moves"], moves + 1);
    }
}

#[test]
fn a_released_save_that_ends_in_changes_opens_whole() {
    let sandbox = Sandbox::new();
    put(&sandbox, "old", include_str!("../saves/format-2/changes.toml"));
    let game = &sandbox.history()[0];
    assert_eq!(json!([game["moves"], game["score"], game["assisted"]]), json!([602, 10340, true]));
    assert!(sandbox.run("2048 --plain", "undo\n").out.contains("601 moves"));
}

#[test]
fn fields_of_a_later_release_are_kept_through_play() {
    let sandbox = Sandbox::new();
    let later = FORMAT_1[0].1.replace("[label]", "[label]\nmood = 'calm'")
        + "stars = 3\n[coach]\nlevel = [1, 2]\n";
    put(&sandbox, "later", &later);
    assert!(sandbox.run("2048 --plain", "redo\n").out.contains("Redone"));
    let file: toml::Table = sandbox.run("export later", "").out.parse().unwrap();
    let kept = json!([
        file["format"],
        file["label"]["mood"],
        file["record"]["summary"]["stars"],
        file["coach"]["level"]
    ]);
    assert_eq!(kept, json!([3, "calm", 3, [1, 2]]));
}

#[test]
fn a_move_survives_kill_9() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("sudoku");
    window.sees("Digits").press("i");
    eventually("saved the move", || {
        sandbox.history().first().is_some_and(|game| game["moves"] != 0)
    });
    signal(&window, "KILL");
    window.wait_for_exit();
    assert!(sandbox.run("sudoku --plain", "undo\n").out.contains("Undone"));
}

#[test]
fn a_damaged_save_from_elsewhere_is_left_alone_and_the_others_go_on() {
    let (_, whole) = FORMAT_1[0];
    for damaged in [
        &whole[..whole.len() / 2],
        "",
        &whole.replacen(" left", " lift", 1),
        &whole.replace("score = ", "score = 1"),
    ] {
        let sandbox = Sandbox::new();
        put(&sandbox, "bad", damaged);
        put(&sandbox, "good", FORMAT_1[1].1);
        let run = sandbox.run("2048 --plain", "");
        assert!(run.err.contains("half copied") && run.out.starts_with("A new game"), "{run:?}");
        assert_eq!(fs::read_to_string(sandbox.data("games/bad.toml")).unwrap(), damaged);
        assert_eq!(sandbox.run("history", "").err, "");
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    let sandbox = Sandbox::new();
    let newer = "format = 4\nanything at all";
    put(&sandbox, "new", newer);
    sandbox.open("").sees("newer version").press("1").sees("Score");
    assert_eq!(fs::read_to_string(sandbox.data("games/new.toml")).unwrap(), newer);
}

#[test]
fn a_disk_that_takes_nothing_gives_one_warning_and_a_failure_at_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write(".local/share/arcade", "a file where the folder should be");
    let run = sandbox.run("2048 --plain --seed 1", "left\ndown\nright\n");
    assert!(
        run.status == Some(1)
            && run.out.contains("3 moves")
            && run.err.lines().count() == 2
            && run.err.contains("the last moves of 1 game could not be saved"),
        "{run:?}"
    );
}

#[test]
fn a_game_that_the_disk_refused_is_written_on_quitting() {
    let sandbox = Sandbox::new();
    sandbox.write(".local/share/arcade", "a file where the folder should be");
    let mut window = sandbox.open("2048 --seed 1");
    window.sees("not being saved").press("hj\x1b").sees("Continue medium");
    fs::remove_file(sandbox.home.path().join(".local/share/arcade")).unwrap();
    window.press("q").wait_for_exit();
    assert_eq!(sandbox.history()[0]["moves"], 2);
}

#[test]
fn two_copies_never_play_one_game() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1", "left\n");
    let mut first = sandbox.open("2048");
    first.sees("Welcome back");
    assert!(sandbox.run("2048 --plain", "").out.contains("another window"));
    first.press("jq").wait_for_exit();
    assert_eq!(
        sandbox.history().iter().map(|game| game["moves"].clone()).collect::<Vec<_>>(),
        [2, 0]
    );
}

#[test]
fn the_index_is_rebuilt_when_it_is_missing_wrong_or_stale() {
    let sandbox = Sandbox::new();
    for number in 0..20 {
        let save = FORMAT_1[0].1.replace("[label]", &format!("[label]\nid = '{number}'"));
        put(&sandbox, &format!("g{number:02}"), &save);
    }
    let index = sandbox.home.path().join(".local/state/arcade/index.jsonl");
    let listed = sandbox.history();
    assert_eq!(fs::read_to_string(&index).unwrap().lines().count(), 21);
    fs::write(&index, "[{\"nonsense\n").unwrap();
    assert_eq!(sandbox.history(), listed);
    fs::remove_file(sandbox.data("games/g00.toml")).unwrap();
    put(&sandbox, "g01", FORMAT_1[1].1);
    let games: Vec<_> = sandbox.history().iter().map(|game| game["game"].clone()).collect();
    assert_eq!((games.len(), games.contains(&json!("sudoku"))), (19, true));
}

#[test]
fn an_exported_game_replays_on_another_machine() {
    let here = Sandbox::new();
    let there = Sandbox::new();
    here.run("2048 --plain --seed 1", &"a\ns\nd\nw\n".repeat(200));
    there.write("game.toml", here.run("export", "").out.replace('\n', "\r\n"));
    assert_eq!(there.run("replay game.toml --plain", "").out, here.run("replay --plain", "").out);
    there.open("replay game.toml").sees("mattered most");
    assert!(there.history().is_empty());
}
