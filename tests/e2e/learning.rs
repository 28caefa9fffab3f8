//! Lessons and drills in plain mode, and the logbook that keeps them.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::pipes::output_of;
use crate::sandbox::Sandbox;
use crate::terminal::{eventually, signal};

const LOG: &str = ".local/share/arcade/learn/log.jsonl";
const SAMPLE: &str = include_str!("../saves/learn-1/log.jsonl");
const LESSON: &str = "learn 2048 keep-corner --plain --seed 3";
/// Each is wrong, beside the point or right, so together they answer at least one exercise.
const EVERY_WAY: &str = "left\ndown\nright\nup\n";

fn lessons_that_are(status: &str, sandbox: &Sandbox) -> Vec<String> {
    let lessons = sandbox.run("learn --list --json", "").items();
    let id = |lesson: &Value| lesson["lesson"].as_str().unwrap().to_string();
    lessons.iter().filter(|lesson| lesson["status"] == status).map(id).collect()
}

fn logbook(sandbox: &Sandbox) -> String {
    let files = fs::read_dir(sandbox.data("learn")).into_iter().flatten().flatten();
    files.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

fn lines(sandbox: &Sandbox) -> usize {
    logbook(sandbox).lines().count()
}

#[test]
fn a_seed_gives_the_same_lesson_and_hints_do_not_pass_it() {
    let sandbox = Sandbox::new();
    let hints = "hint\n".repeat(40);
    let run = sandbox.run(LESSON, &hints);
    assert!(run.out.contains("An example:") && run.out.contains("first try"), "{run:?}");
    assert_eq!(Sandbox::new().run(LESSON, &hints).out, run.out);
    assert_eq!(lessons_that_are("started", &sandbox), ["keep-corner"]);
    assert!(sandbox.history().is_empty());
}

#[test]
fn a_wrong_name_is_wrong_usage_and_the_near_one_is_offered() {
    for (words, near) in [("learn sudokku", "`sudoku`"), ("learn sudoku x-wng", "`x-wing`")] {
        let run = Sandbox::new().run(&format!("{words} --plain"), "");
        assert!(run.status == Some(2) && run.err.contains(near), "{run:?}");
    }
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_to_the_game() {
    let sandbox = Sandbox::new();
    let run =
        sandbox.run("sudoku --plain --seed 1", "hint\nlesson\nback\nhint\nhint\nhint\nhint\n");
    assert!(run.out.contains("a lesson in Sudoku"), "{run:?}");
    assert_ne!(sandbox.history()[0]["moves"], 0);
}

#[test]
fn practice_is_judged() {
    let start = "sudoku --plain --technique pointing --seed 1";
    let hinted = Sandbox::new().run(start, &format!("skip\n{}", "hint\n".repeat(8)));
    assert!(!hinted.out.contains("Correct."), "{hinted:?}");
    let marks = (1..=9).flat_map(|row| {
        (1..=9).map(move |column| format!("r{row}c{column}+1\nundo\nr{row}c{column}+2\n"))
    });
    let run = Sandbox::new().run(start, &format!("skip\n{}", String::from_iter(marks)));
    assert!(run.out.contains("Wrong."), "{run:?}");
}

#[test]
fn finished_games_become_drills_once() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1", &EVERY_WAY.repeat(500));
    let listed = sandbox.run("drill --list --json", "");
    assert!((1..=3).contains(&listed.items().len()), "{listed:?}");
    assert_eq!((sandbox.run("drill --list --json", "").out, lines(&sandbox)), (listed.out, 1));
    let run = sandbox.run("drill --plain", "lesson\nback\ndrop\ndrop\ndrop\n");
    assert!(run.out.contains("An example:"), "{run:?}");
    assert!(sandbox.run("drill --plain", "").out.contains("No drills"));
}

#[test]
fn an_idea_that_is_drilled_counts_as_missed() {
    let ones = String::from_iter((1..=9).map(|column| format!("r1c{column}=1\n"))) + "give up\n";
    for (game, moves) in [("sudoku", ones), ("2048", EVERY_WAY.repeat(500))] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{game} --plain --seed 1"), &moves);
        assert!(!sandbox.run("drill --list --json", "").items().is_empty());
        let line = logbook(&sandbox);
        let study = &serde_json::from_str::<Value>(&line).unwrap()["deed"]["study"];
        for drill in study["drills"].as_array().unwrap() {
            let missed = &study["ideas"][drill["idea"].as_str().unwrap()]["missed"];
            assert!(missed.as_u64() > Some(0), "{line}");
        }
    }
}

#[test]
fn the_frozen_logbook_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write(LOG, SAMPLE);
    assert_eq!(lessons_that_are("passed", &sandbox), ["hidden-single"]);
    assert_eq!(lessons_that_are("started", &sandbox), ["keep-corner"]);
    let drills = sandbox.run("drill --list --json", "").out;
    let count = SAMPLE.matches("\"position\"").count() - SAMPLE.matches("\"drop\"").count();
    assert_eq!(drills.lines().count(), count);
    for game in ["2048", "sudoku", "minesweeper"] {
        let run = sandbox.run(&format!("drill {game} --plain"), "next\nnext\nnext\n");
        assert!(run.out.contains("Your game of") && run.err.is_empty(), "{run:?}");
    }
    assert_eq!(fs::read_to_string(sandbox.home.path().join(LOG)).unwrap(), SAMPLE);
}

#[test]
fn damage_is_told_once_and_left_alone_and_the_rest_still_counts() {
    let sandbox = Sandbox::new();
    let later = "{\"format\":99,\"deed\":\"unheard of\"}\n";
    let damaged = format!("\u{feff}{later}\0\0\0\r\n{}", SAMPLE.replace('\n', "\r\n"));
    sandbox.write(LOG, &damaged);
    assert!(sandbox.run("learn --list", "").err.contains("damaged"));
    assert_eq!(sandbox.run("learn --list", "").err, "");
    assert_eq!(lessons_that_are("passed", &sandbox), ["hidden-single"]);
    assert_eq!(logbook(&sandbox), damaged);
}

#[test]
fn a_logbook_that_is_half_copied_is_neither_damaged_nor_cut() {
    let sandbox = Sandbox::new();
    let half = &SAMPLE[..SAMPLE.len() - 20];
    sandbox.write(LOG, half);
    assert_eq!(sandbox.run("learn --list", "").err, "");
    assert_eq!(logbook(&sandbox), half);
}

#[test]
fn a_line_that_a_full_disk_cut_short_takes_no_other_with_it() {
    let sandbox = Sandbox::new();
    sandbox.run(LESSON, "hint\n");
    let file = fs::read_dir(sandbox.data("learn")).unwrap().next().unwrap().unwrap().path();
    fs::write(file, logbook(&sandbox) + "{\"format\":2,\"at").unwrap();
    assert_eq!(sandbox.run(LESSON, "hint\n").err, "");
    assert_eq!((lines(&sandbox), sandbox.run("learn --list", "").err.len()), (2, 0));
}

#[test]
fn a_drill_that_was_answered_under_a_fast_clock_can_still_be_learned() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1", &EVERY_WAY.repeat(500));
    sandbox.run("drill --plain", "hint\n");
    let file = fs::read_dir(sandbox.data("learn")).unwrap().next().unwrap().unwrap().path();
    let elsewhere = Sandbox::new();
    elsewhere.write(
        LOG,
        fs::read_to_string(file).unwrap().replace("\":\"20", "\":\"30").replace("3048", "2048"),
    );
    for _ in 0..3 {
        elsewhere.run("drill --plain", "hint\n");
    }
    assert!(elsewhere.run("drill --plain", "").out.contains("No drills are due"));
}

#[test]
fn a_conflict_copy_is_merged() {
    let sandbox = Sandbox::new();
    let whole = Sandbox::new();
    let lines = Vec::from_iter(SAMPLE.split_inclusive('\n'));
    sandbox.write(LOG, lines[..lines.len() - 2].concat());
    sandbox.write(&LOG.replace("log.", "log (conflict)."), lines[2..].concat());
    whole.write(LOG, SAMPLE);
    for list in ["learn --list --json", "drill --list --json"] {
        assert_eq!(sandbox.run(list, "").out, whole.run(list, "").out);
    }
}

#[test]
fn two_copies_lose_no_answer() {
    let sandbox = Sandbox::new();
    let alone = Sandbox::new();
    let input = EVERY_WAY.repeat(10);
    alone.run(LESSON, &input);
    let mut copies = [(); 3].map(|()| sandbox.command(LESSON).spawn().unwrap());
    for copy in &mut copies {
        copy.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    }
    for copy in copies {
        output_of(copy);
    }
    assert!(lines(&alone) >= 10);
    assert_eq!(lines(&sandbox), 3 * lines(&alone));
}

#[test]
fn an_answer_on_the_full_screen_outlives_a_kill() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("learn 2048 keep-corner");
    window.sees("example").press("n").sees("Your turn").press("t");
    eventually("written", || lines(&sandbox) == 1);
    signal(&window, "KILL");
    assert_eq!(lessons_that_are("started", &sandbox), ["keep-corner"]);
}

#[test]
fn a_plain_minesweeper_lesson_names_its_moves_and_its_cells() {
    let lesson =
        |id, input| Sandbox::new().run(&format!("learn mines {id} --plain --seed 1"), input);
    let run = lesson("chord", "open r5c4\nopen r3c6\n");
    assert!(run.out.contains("To open all round it, chord r5c4."), "{run:?}");
    assert!(run.out.contains("Shown as mines, besides the flags: r3c5, r3c6"), "{run:?}");
    let run = lesson("chain", "");
    assert!(run.out.contains("that this proves. Look at the "), "{run:?}");
    let run = lesson("hole", "hint\nhint\n");
    assert!(!run.out.contains("A hole: A hole"), "{run:?}");
}

#[test]
fn the_frozen_logbook_of_format_2_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write(LOG, include_str!("../saves/learn-2/log.jsonl"));
    let progress = sandbox.run("progress --json", "");
    let figures = |game: &Value| json!([game["rating"], game["answered"], game["best_rush"]]);
    let figures = Vec::from_iter(progress.items().iter().map(figures));
    assert_eq!(json!(figures), json!([[1653, 6, 0], [1171, 4, null], [1849, 5, null]]));
    assert_eq!(progress.err, "");
    assert_eq!(lessons_that_are("passed", &sandbox), ["last-cell"]);
    assert_eq!(lessons_that_are("started", &sandbox), ["wrong-digit"]);
    assert_eq!(sandbox.run("drill --list --json", "").items().len(), 6);
}

#[test]
fn in_plain_mode_the_five_minutes_run_to_their_result() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain", "left\ndown\nright\n");
    let input = "1\n".to_string() + &"left\nup\nright\ndown\n".repeat(40);
    let run = sandbox.run("today --plain", &input);
    assert!(run.out.contains("Done for today") && run.err.is_empty(), "{run:?}");
    let answered = |game: &Value| game["answered"].clone();
    let answered = Vec::from_iter(sandbox.run("progress --json", "").items().iter().map(answered));
    assert_eq!(answered, [8, 0, 0]);
}

#[test]
fn a_window_sees_the_answers_that_another_has_given() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("today");
    window.sees("10 puzzles to get a rating");
    sandbox.run("puzzles sudoku --plain", "hint\n");
    window.press("\t").sees("PROGRESS").press("\x1b").sees("A guess, for 9 more puzzles");
}

#[test]
fn a_puzzle_that_another_window_has_answered_does_not_count_again() {
    let sandbox = Sandbox::new();
    let mut first = sandbox.command("puzzles sudoku --plain").spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Your first puzzle")));
    sandbox.run("puzzles sudoku --plain", "hint\n");
    first.stdin.take().unwrap().write_all("hint\n".repeat(8).as_bytes()).unwrap();
    assert_eq!(lines.filter(|line| line.contains("Another window answered")).count(), 1);
    assert!(first.wait().unwrap().success());
}

#[test]
fn a_solved_puzzle_names_the_idea_that_it_needed() {
    let run = Sandbox::new().run("puzzles 2048 --plain", &"hint\n".repeat(30));
    assert!(run.out.contains("The idea: ") && !run.out.contains("The idea: Weigh"), "{run:?}");
}

#[test]
fn plain_today_shows_how_a_daily_game_has_just_ended() {
    let out = Sandbox::new().run("today --plain", "2048\nleft\ndown\ngive up\nquit\nquit\n").out;
    let rows = Vec::from_iter(out.lines().filter(|line| line.contains("2048 of the day")));
    assert!(
        matches!(rows[..], [before, after] if before.ends_with("new") && after.contains("lost")),
        "{out}"
    );
}

#[test]
fn blind_slides_earn_no_strongest_idea() {
    for round in ["left\ndown\nright\nup\n".into(), "left\ndown\n".repeat(15) + "right\nleft\n"] {
        let sandbox = Sandbox::new();
        for seed in 1..=3 {
            let slides = round.repeat(200) + "give up\n";
            sandbox.run(&format!("2048 --plain --seed {seed}"), &slides);
        }
        let progress = &sandbox.run("progress 2048 --json", "").items()[0];
        assert_eq!(progress["strongest"], serde_json::json!([]));
        assert_ne!(progress["weakest"], serde_json::json!([]));
    }
}

#[test]
fn a_mistake_in_the_config_is_told_once_on_the_way_to_the_puzzles() {
    let sandbox = Sandbox::new();
    sandbox.write(".config/arcade/config.toml", "mouse = 7");
    let mut window = sandbox.open("puzzles sudoku");
    window.sees("has a mistake").press("\r").sees("Your turn").press("\x1b").sees("q quit");
}
