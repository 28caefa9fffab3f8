//! A game's card in plain mode, and what it remembers from one run to the next.

use serde_json::Value;

use crate::sandbox::Sandbox;

const WALL: &str = ".....\n.....\n*...*\n.*.*.\n";

fn lose_minesweeper(sandbox: &Sandbox, then: &str) -> String {
    sandbox.write("board.txt", WALL);
    sandbox.run("play board.txt --plain", &format!("r3c1\n{then}")).out
}

/// Solves an easy Sudoku without help, in the order in which its digits can be proved.
fn solve_sudoku(sandbox: &Sandbox, seed: u32) -> String {
    let deal = format!("--difficulty easy --seed {seed}");
    let puzzle = sandbox.run(&format!("sudoku generate {deal}"), "").out;
    let explained: Value =
        serde_json::from_str(&sandbox.run("sudoku explain --json", &puzzle).out).unwrap();
    let mut moves = String::new();
    for step in explained["steps"].as_array().unwrap() {
        let placed = &step["place"][0];
        moves += &format!("r{}c{}={}\n", placed[0], placed[1], placed[2]);
    }
    sandbox.run(&format!("sudoku --plain {deal}"), &moves).out
}

#[test]
fn a_loss_is_told_with_one_measure_and_the_thing_to_work_on() {
    let sandbox = Sandbox::new();
    let out = lose_minesweeper(&sandbox, "lesson\n");
    assert_eq!(out.lines().next().unwrap().matches("imported").count(), 1, "{out}");
    let card = "You hit a mine. Cleared 81%. To work on: Just enough room. Type lesson,";
    let (_, lesson) = out.split_once(card).expect(&out);
    assert!(lesson.contains("Just enough room") && !out.contains("3BV"), "{out}");

    let review: Value = serde_json::from_str(&sandbox.run("replay --json", "").out).unwrap();
    assert_eq!(review["focus"], "all-mines");
}

#[test]
fn the_figures_stay_on_from_run_to_run_until_they_are_turned_off() {
    let sandbox = Sandbox::new();
    assert_eq!(lose_minesweeper(&sandbox, "figures\n").matches("ZiNi").count(), 1);
    sandbox.open("replay").sees("3BV").press("q").wait_for_exit();
    let out = lose_minesweeper(&sandbox, "figures\n");
    assert!(out.contains("ZiNi") && out.contains("The figures are off."), "{out}");
    assert!(!lose_minesweeper(&sandbox, "").contains("ZiNi"));
    assert!(sandbox.run("sudoku --plain", "figures\n").out.contains("no further figures"));
}

#[test]
fn a_second_sound_win_has_a_time_to_compare_and_suggests_the_next_level_once() {
    let sandbox = Sandbox::new();
    for (seed, has_best, is_ready) in [(1, false, false), (2, true, true), (3, true, false)] {
        let out = solve_sudoku(&sandbox, seed);
        let (_, card) = out.split_once("Solved. ").expect(&out);
        assert!(card.contains("Time 00:") && !card.contains("To work on"), "{card}");
        assert_eq!(card.contains(" best 00:"), has_best, "{card}");
        assert_eq!(card.contains("You are ready for medium."), is_ready, "{card}");
    }
}
