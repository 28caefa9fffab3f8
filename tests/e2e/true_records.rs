//! No free answers, and no result that counts twice or never happened.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::two_writers::last_file;

fn played_and_won(sandbox: &Sandbox) -> Vec<Value> {
    let rows = sandbox.run("stats --json", "").items();
    rows.iter().map(|row| json!([row["played"], row["won"]])).collect()
}

#[test]
fn the_answers_of_an_unfinished_game_make_it_assisted() {
    let cases = [
        ("replay --plain", true),
        ("replay --json", true),
        ("export", true),
        ("export --format sdm", false),
    ];
    for (command, is_assisted) in cases {
        let sandbox = Sandbox::new();
        sandbox.run("sudoku --plain", "notes\n");
        fs::copy(last_file(&sandbox), sandbox.home.path().join("copy.toml")).unwrap();
        let run = sandbox.run(&format!("{command} copy.toml"), "");
        assert_eq!((run.status, run.err.contains("assisted")), (Some(0), is_assisted), "{run:?}");
        assert_eq!(sandbox.history()[0]["assisted"], is_assisted, "{command}");
        assert!(!run.out.contains("help = []"));
    }
}

#[test]
fn a_game_that_is_being_played_gives_no_answers() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku --plain", "notes\n");
    let mut window = sandbox.open("sudoku");
    window.sees("Welcome back");
    let run = sandbox.run(&format!("export {}", last_file(&sandbox).display()), "");
    assert!(run.status == Some(1) && run.out.is_empty() && run.err.contains("another window"));
}

#[test]
fn conflict_copies_count_once() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1", "left\ngive up\n");
    let file = last_file(&sandbox);
    let id = file.file_stem().unwrap().display();
    for name in [
        format!("{id} (conflicted copy)"),
        format!("{id}.sync-conflict-20261225-ABCDEFG"),
        format!("20270102-{id}"),
        "renamed".into(),
    ] {
        fs::copy(&file, file.with_file_name(name + ".toml")).unwrap();
    }
    assert_eq!((sandbox.history().len(), played_and_won(&sandbox)), (1, vec![json!([1, 0])]));
}

#[test]
fn an_outcome_that_the_moves_do_not_show_gives_way_to_the_true_one() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku --plain", "give up\n");
    let file = last_file(&sandbox);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("\"lost\"", "\"won\"")).unwrap();
    assert_eq!(played_and_won(&sandbox), [json!([1, 0])]);
    assert!(fs::read_to_string(&file).unwrap().contains("\"won\""), "a copy may be writing it");
}

#[test]
fn new_in_plain_mode_counts_the_game_that_it_leaves() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --size 8", "a\ns\nd\nw\na\ns\nd\nnew\na\nnew\n");
    assert_eq!((sandbox.history().len(), played_and_won(&sandbox)), (2, vec![json!([1, 0])]));
}

#[test]
fn a_deal_is_the_same_under_another_code() {
    let cases = [
        ("mines --seed 4", "r5c5\ngive up\n", "mines --seed 4", "r5c6\n"),
        ("sudoku --seed 4 --max-rating 2.4", "give up\n", "sudoku --seed 4", ""),
        ("2048 --seed 4 --target 4096", "hint\n", "2048 --seed 4", ""),
    ];
    for (first, shown, second, played) in cases {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{first} --plain"), shown);
        sandbox.run(&format!("{second} --plain"), played);
        let games = sandbox.history();
        assert!(games[0]["assisted"] == true && games[0]["code"] != games[1]["code"], "{games:?}");
    }
}

#[test]
fn looking_at_a_game_that_was_left_does_not_take_it_out_of_the_clean_record() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --size 8", "a\ns\nd\nw\na\ns\nd\nnew\n");
    let before = sandbox.run("stats --json", "").out;
    sandbox.run(&format!("replay --plain {}", sandbox.history()[1]["id"].as_str().unwrap()), "");
    assert_eq!(
        (sandbox.run("stats --json", "").out, &sandbox.history()[1]["assisted"]),
        (before, &true.into())
    );
}

#[test]
fn undoing_after_an_assisted_win_does_not_lower_its_score() {
    let sandbox = Sandbox::new();
    let rounds = "left\ndown\nright\ndown\n".repeat(5);
    sandbox.run("2048 --plain --target 8 --seed 1", &format!("hint\n{rounds}"));
    let best = || sandbox.run("stats --json", "").items()[0]["best"].clone();
    let before = best();
    sandbox.run("2048 --plain", &("undo\n".repeat(6) + "give up\n"));
    assert!(sandbox.history()[0]["score"].as_f64() < before.as_f64());
    assert_eq!(best(), before);
}
