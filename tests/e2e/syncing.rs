//! Two machines, two windows and wrong clocks, through the real binary.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::terminal::eventually;
use crate::two_writers::last_file;

const SLIDES: &str = "left\ndown\nright\nup\n";
const SUDOKU: &str = "sudoku --plain --difficulty easy --seed 1";

/// Copies `games` and `learn`, over any files of the same names.
fn copy(from: &Sandbox, to: &Sandbox) {
    for folder in ["games", "learn"] {
        for file in fs::read_dir(from.data(folder)).into_iter().flatten().flatten() {
            let path = format!(".local/share/arcade/{folder}/{}", file.file_name().display());
            to.write(&path, fs::read(file.path()).unwrap());
        }
    }
}

/// The moves that solve [`SUDOKU`].
fn answers() -> Vec<String> {
    let sandbox = Sandbox::new();
    let puzzle = sandbox.run("sudoku generate --difficulty easy --seed 1", "").out;
    let solved = &sandbox.run("sudoku solve --json", &puzzle).items()[0];
    let cells = puzzle.chars().zip(solved["solution"].as_str().unwrap().chars()).enumerate();
    let blanks = cells.filter(|(_, (given, _))| *given == '.');
    blanks.map(|(at, (_, digit))| format!("r{}c{}={digit}\n", at / 9 + 1, at % 9 + 1)).collect()
}

fn records(sandbox: &Sandbox) -> Vec<Value> {
    let row = |row: &Value| json!([row["played"], row["won"], row["assisted"]]);
    sandbox.run("stats --json", "").items().iter().map(row).collect()
}

fn statuses(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.history().iter().map(|game| game["status"].clone()).collect()
}

#[test]
fn a_game_goes_back_and_forth_as_one_game_with_one_id() {
    let desk = Sandbox::new();
    let laptop = Sandbox::new();
    desk.run("2048 --plain --size 8 --seed 1", SLIDES);
    let id = desk.history()[0]["id"].clone();
    for (from, to) in [(&desk, &laptop), (&laptop, &desk), (&desk, &laptop)] {
        copy(from, to);
        to.run("2048 --plain", &format!("undo\nundo\n{SLIDES}"));
    }
    let [game] = &laptop.history()[..] else { panic!("{:?}", laptop.history()) };
    assert_eq!((&game["id"], &game["moves"]), (&id, &json!(10)));
}

#[test]
fn a_look_at_the_daily_game_elsewhere_keeps_its_win() {
    let desk = Sandbox::new();
    let laptop = Sandbox::new();
    desk.run("sudoku --daily --plain", &"hint\n".repeat(400));
    laptop.run("sudoku --daily --plain", "");
    copy(&laptop, &desk);
    assert_eq!(statuses(&desk), ["won"]);
}

#[test]
fn an_older_version_that_is_copied_over_a_game_loses_none_of_it() {
    let desk = Sandbox::new();
    let laptop = Sandbox::new();
    let answers = answers();
    desk.run(SUDOKU, &answers[0]);
    copy(&desk, &laptop);
    desk.run("sudoku --plain", &answers[1..].concat());
    for _ in 0..2 {
        copy(&laptop, &desk);
        assert_eq!(statuses(&desk), ["won"]);
    }
}

#[test]
fn a_hint_in_any_line_before_the_win_makes_it_assisted_and_a_later_one_does_not() {
    for is_hint_first in [true, false] {
        let desk = Sandbox::new();
        let laptop = Sandbox::new();
        desk.run(SUDOKU, "notes\n");
        copy(&desk, &laptop);
        let mut plays = [(&laptop, "hint\n".to_string()), (&desk, answers().concat())];
        if !is_hint_first {
            plays.reverse();
        }
        for (home, input) in plays {
            home.run("sudoku --plain", &input);
        }
        copy(&laptop, &desk);
        assert_eq!(records(&desk), [json!([1, 1, is_hint_first])]);
    }
}

#[test]
fn a_deal_that_is_rehearsed_in_a_second_window_is_not_won_clean() {
    let sandbox = Sandbox::new();
    let answers = answers();
    let mut window = sandbox.open(SUDOKU);
    window.sees("Type help");
    sandbox.run(SUDOKU, &answers[1..].concat());
    window.press(&answers.concat()).sees("played this deal before");
    eventually("saved", || records(&sandbox) == [json!([1, 1, true])]);
}

#[test]
fn an_old_copy_lowers_no_best_score() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1 --target 64", &SLIDES.repeat(16));
    let file = last_file(&sandbox);
    let early = fs::read(&file).unwrap();
    sandbox.run("2048 --plain", &SLIDES.repeat(500));
    let before = sandbox.run("stats --json", "").out;
    fs::write(file.with_file_name("old copy.toml"), early).unwrap();
    sandbox.run("2048 --plain", "");
    assert_eq!(sandbox.run("stats --json", "").out, before);
}

#[test]
fn a_win_that_is_undone_and_played_over_at_once_stands() {
    let sandbox = Sandbox::new();
    let answers = answers();
    let other_digit = answers.last().unwrap().replace('=', "+");
    sandbox.run(SUDOKU, &format!("{}undo\n{other_digit}", answers.concat()));
    assert_eq!(records(&sandbox), [json!([1, 1, false])]);
}

#[test]
fn a_loss_that_is_dated_in_the_future_ends_no_later_streak() {
    let sandbox = Sandbox::new();
    sandbox.run("sudoku --plain --difficulty easy --seed 2", "give up\n");
    let file = last_file(&sandbox);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("ed = \"2", "ed = \"3")).unwrap();
    sandbox.run(SUDOKU, &answers().concat());
    assert_eq!(sandbox.run("stats --json", "").items()[0]["streak"], 1);
}

#[test]
fn a_game_that_is_dated_in_the_future_was_not_played_lately() {
    let sandbox = Sandbox::new();
    sandbox.run(SUDOKU, "notes\n");
    let file = last_file(&sandbox);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("ed = \"2", "ed = \"3")).unwrap();
    sandbox.run("2048 --plain --seed 1", SLIDES);
    let only_2048 = Sandbox::new();
    only_2048.run("2048 --plain --seed 1", SLIDES);
    assert_eq!(sandbox.run("today --plain", "").out, only_2048.run("today --plain", "").out);
}

#[test]
fn a_game_from_elsewhere_can_be_thrown_away_without_touching_its_file() {
    let desk = Sandbox::new();
    let laptop = Sandbox::new();
    desk.run("2048 --plain", "left\n");
    copy(&desk, &laptop);
    let file = last_file(&laptop);
    laptop.run("2048 --plain", "new\n");
    assert_eq!(laptop.history().len(), 1);
    assert_eq!(fs::read(file).unwrap(), fs::read(last_file(&desk)).unwrap());
}

#[test]
fn each_machine_keeps_its_lessons_whatever_is_copied_over_them() {
    let desk = Sandbox::new();
    let laptop = Sandbox::new();
    desk.run("learn 2048 keep-corner --plain", "hint\n");
    copy(&desk, &laptop);
    desk.run("learn sudoku x-wing --plain", "hint\n");
    laptop.run("learn sudoku pointing --plain", "hint\n");
    copy(&laptop, &desk);
    let lessons = desk.run("learn --list --json", "").items();
    assert_eq!(lessons.iter().filter(|lesson| lesson["status"] == "started").count(), 3);
}
