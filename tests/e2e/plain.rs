//! Plain mode.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn the_menu_is_numbered_and_moves_are_told_in_words() {
    let run = Sandbox::new().run("--plain", "7\n3\nr5c5\nquit\n");
    assert!(
        run.out.contains("3. Minesweeper")
            && run.out.contains("Mines left")
            && run.out.contains("Opened"),
        "{run:?}"
    );
    assert!(run.out.is_ascii() && !run.out.contains('\x1b'));
}

#[test]
fn a_menu_takes_every_word_for_leaving() {
    for word in ["quit", "Q", "exit"] {
        let run = Sandbox::new().run("--plain", &format!("{word}\n1\n"));
        assert!(!run.out.contains("A new game"), "{run:?}");
    }
}

#[test]
fn a_bad_line_gets_a_message_and_costs_nothing() {
    let sandbox = Sandbox::new();
    let long = "x".repeat(2 << 20);
    let run = sandbox
        .run("2048 --plain --seed 1", &format!("LEFT\r\nsideways\x1b[2J\n{long}\n\ns\nundo\nredo"));
    assert!(
        run.out.contains("Type help for more")
            && run.out.contains("1 MiB")
            && !run.out.contains('\x1b')
    );
    assert_eq!((run.status, &sandbox.history()[0]["moves"]), (Some(0), &2.into()));
}

#[test]
fn hints_alone_finish_an_expert_sudoku() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .run("sudoku --plain --difficulty expert --seed 1", &("hint\n".repeat(600) + "review\n"));
    assert!(run.out.contains("Solved. ") && run.out.contains("Hints taken"));
}

#[test]
fn sudoku_lists_its_steps_in_play_and_as_a_tool() {
    let sandbox = Sandbox::new();
    let out = sandbox
        .run("sudoku --plain --technique aic --seed 1", "skip\nsteps\nstep 2\nstep 99\n")
        .out;
    assert!(out.contains("\n2. ") && out.contains("No step of that number"), "{out}");
    let puzzle = sandbox.run("sudoku generate --difficulty master --seed 1", "").out;
    let out = sandbox.run("sudoku steps --technique pointing", &puzzle).out;
    assert!(
        out.trim().lines().skip(1).all(|line| line.contains(". Pointing: ")) && out.contains("2. "),
        "{out}"
    );
}

#[test]
fn it_shares_its_saves_with_the_full_screen() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1", "left\ndown\n");
    sandbox.open("2048").sees("Welcome back").press("uuq").wait_for_exit();
    assert!(sandbox.run("2048 --plain", "redo\n").out.contains("2 moves"));
}

#[test]
fn flags_say_whether_to_continue_or_to_deal() {
    let sandbox = Sandbox::new();
    let steps = [
        ("", 1),
        ("", 1),
        ("--difficulty Medium", 1),
        ("--new", 2),
        ("-d easy", 3),
        ("", 3),
        ("--seed 4", 4),
        ("--daily", 5),
        ("--daily", 5),
    ];
    for (flags, games) in steps {
        sandbox.run(&format!("2048 --plain {flags}"), "left\ndown\n");
        assert_eq!(sandbox.history().len(), games, "{flags}");
    }
}

#[test]
fn a_file_of_many_puzzles_lets_the_player_choose() {
    let sandbox = Sandbox::new();
    let puzzles = sandbox.run("sudoku generate --count 3 --seed 1", "").out;
    sandbox.write("three.sdm", &puzzles);
    sandbox.run("play three.sdm --plain", "2\ngive up\n");
    assert_eq!(sandbox.run("export --format sdm", "").out.trim(), puzzles.lines().nth(1).unwrap());
}

#[test]
fn a_2048_win_is_announced_once_and_play_goes_on() {
    let run = Sandbox::new().run("2048 --plain --seed 1 --target 16", &"a\ns\nd\nw\n".repeat(10));
    let (_, after) = run.out.split_once("You made 16").unwrap();
    assert!(after.contains("Slid") && !after.contains("You made"), "{after}");
}

#[test]
fn minesweeper_is_played_to_its_end_with_odds_and_steps_that_go_back() {
    let sandbox = Sandbox::new();
    let lines = format!("r5c5\nodds\nhint\nlater\nearlier\n{}", "hint\n".repeat(400));
    let out = sandbox.run("minesweeper --plain --seed 1", &lines).out;
    let (_, after) = out.split_once("The chance of a mine:\nSafe: ").unwrap();
    let first = after.lines().find_map(|line| line.strip_prefix("Hint: ")).unwrap();
    let (_, after) = after.split_once(first).unwrap();
    let (second, _) = after.split_once(first).unwrap();
    assert!(second.trim().lines().count() > 1 && !second.contains("Mines left"), "{second}");
    assert!(out.contains("Cleared. You got round") && sandbox.history()[0]["assisted"] == true);
}

#[test]
fn a_hint_names_its_idea_once_and_not_for_a_step_that_leads_up_to_it() {
    let sandbox = Sandbox::new();
    let told = |rows: &str| {
        sandbox.write("board.txt", rows);
        sandbox.run("play board.txt --plain", &"hint\n".repeat(4)).out
    };
    let plain = told(".....\n.....\n.....\n.*.*.\n");
    assert!(plain.contains("\nA 1-2-1 from") && !plain.contains("1-2-1:"), "{plain}");
    let led_up_to = told(".....\n.....\n*...*\n.*.*.\n");
    assert!(led_up_to.contains("\n1-2-1: First, the 1 at"), "{led_up_to}");
    assert_eq!(led_up_to.matches("1-2-1:").count(), 1, "{led_up_to}");
}

#[test]
fn an_unproved_answer_is_told_where_the_mines_could_be() {
    let lines = String::from_iter((1..=90).map(|cell| format!("open {cell}\n")));
    let out = Sandbox::new().run("learn minesweeper all-mines --plain --seed 1", &lines).out;
    let (_, after) = out.split_once("could lie as shown").unwrap();
    assert!(after.lines().nth(1).unwrap().starts_with("Shown as mines"), "{after}");
}

#[test]
fn a_review_is_stepped_through_and_printed_for_scripts() {
    let sandbox = Sandbox::new();
    let puzzle = sandbox.run("sudoku generate --seed 1", "").out;
    let solution = sandbox.run("sudoku solve", &puzzle).out;
    let cell = puzzle.find('.').unwrap();
    let wrong = format!("r1c{}={}", cell + 1, (solution.as_bytes()[cell] - b'0') % 9 + 1);
    let played = sandbox.run(
        "sudoku --plain --seed 1",
        &format!("{wrong}\ngive up\nreview\nnext\nxyz\nhint\nlater\nearlier\nforward\n"),
    );
    let replayed = sandbox.run("replay --step", "next\nforward\n");
    for out in [played.out, replayed.out] {
        let (_, after) = out.split_once("Before move 1 of 1:").unwrap();
        assert!(after.contains("Wrong digit. ") && after.contains("The end."), "{out}");
    }
    let review: Value = serde_json::from_str(&sandbox.run("replay --json", "").out).unwrap();
    let mark = &review["marks"][0];
    assert_eq!(
        json!([
            review["game"],
            review["status"],
            review["moves"],
            review["turning_point"],
            mark["move"],
            mark["mistake"],
            mark["idea"]
        ]),
        json!(["sudoku", "lost", 1, 1, 1, true, "wrong-digit"])
    );
}

#[test]
fn a_restart_says_when_it_makes_a_clean_game_assisted() {
    let sandbox = Sandbox::new();
    let twice = sandbox.run("2048 --plain --seed 1", "left\ndown\nrestart\nleft\ndown\nrestart\n");
    assert_eq!(twice.out.matches("assisted").count(), 1, "{}", twice.out);
    assert_eq!(sandbox.history()[0]["assisted"], true);
    let free = sandbox.run("sudoku --plain --seed 1", "notes\nrestart\n");
    assert!(free.out.contains("Back at the start") && !free.out.contains("assisted"), "{free:?}");
}

#[test]
fn why_is_answered_in_play_and_in_a_review_without_a_move() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", ".*.*.\n.....\n.....\n");
    let lines = "why\nwhy r1c2?\ngive up\nreview\nwhy r1c3\n";
    let run = sandbox.run("play board.txt --plain", lines);
    for words in ["as in: why r3c5", "r1c2 is a mine.", "r1c3 is safe."] {
        assert!(run.out.contains(words), "{words}: {run:?}");
    }
    let game = &sandbox.history()[0];
    assert_eq!((&game["moves"], &game["assisted"]), (&json!(1), &json!(true)));
}

#[test]
fn a_position_is_edited_and_asked_about_and_leaves_no_game() {
    let sandbox = Sandbox::new();
    sandbox.write("stuck.txt", "?1???\n?1???\n");
    let lines = "why r1c5\nmines 1\nwhy r1c5\nr1c2=7\nundo\nodds\n";
    let run = sandbox.run("play stuck.txt --plain", lines);
    for words in ["do not settle r1c5", "r1c5 is safe.", "no layout fits the 7 at r1c2", "25.0%"] {
        assert!(run.out.contains(words), "{words}: {run:?}");
    }
    assert!(sandbox.history().is_empty());
}
