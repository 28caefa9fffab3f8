//! The command line: tools, config commands, codes and exit statuses.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::pipes::{in_time, output_of};
use crate::sandbox::Sandbox;

const PUZZLE: &str =
    "18.6..7...72...4.....7...2...9..32.7.1..8..4.8.72..9...6...2.....4...17...1..6.92";

#[test]
fn the_number_of_jobs_never_changes_a_result() {
    let sandbox = Sandbox::new();
    for tool in [
        "sudoku generate --count 20 --difficulty hard",
        "mines generate --count 20 --difficulty expert",
        "mines autoplay --games 30 --mode classic",
        "2048 autoplay --games 5 --effort fast --max-moves 200",
    ] {
        let [one, three] =
            [1, 3].map(|jobs| sandbox.run(&format!("{tool} --seed 9 --json --jobs {jobs}"), ""));
        assert!(one.status == Some(0) && one.err.is_empty() && !one.items().is_empty(), "{one:?}");
        assert_eq!(one.out, three.out);
    }
}

#[test]
fn a_bad_item_is_named_and_the_others_are_answered() {
    let cases = [
        ("sudoku rate", format!("{PUZZLE}\n\n\n\n{}\n{PUZZLE}", PUZZLE.replacen('.', "1", 1))),
        (
            "2048 analyze",
            "2 2 0\n0 0 0\n0 0 0\n\n2 3 0\n0 0 0\n0 0 0\n\n. . .\n. 4 .\n. . .".into(),
        ),
        ("mines rate", "*.\n..\n\n*..\n..\n\n.*\n*.".into()),
    ];
    for (tool, input) in cases {
        let run = Sandbox::new().run(&format!("{tool} --json"), &input);
        assert!(
            run.status == Some(1) && run.items().len() == 2 && run.err.contains("line 5:"),
            "{run:?}"
        );
    }
}

#[test]
fn tools_answer_in_the_documented_fields() {
    let first = |tool: &str, input: &str| {
        Sandbox::new().run(&format!("{tool} --json"), input).items().remove(0)
    };
    let slide = first("2048 analyze", "2 2 0\n0 0 0\n0 0 0");
    assert_eq!(
        (&slide["moves"]["up"], &slide["moves"]["left"]["after"][0]),
        (&json!(null), &json!([4, 0, 0]))
    );
    assert_eq!(
        first("mines analyze", "2x2x1\n1H\n1H")["probabilities"],
        json!([[null, 0.5], [null, 0.5]])
    );
    assert_eq!(
        first("mines rate", "*..\n...\n..."),
        json!({"bv3": 1, "openings": 1, "islands": 0, "zini": 1})
    );
    let step = &first("mines explain", "3x2x2\n121\nHHH")["steps"][0];
    assert_eq!(
        [&step["pattern"], &step["numbers"], &step["safe"], &step["mines"]],
        [
            &json!("1-2-1"),
            &json!([[1, 1], [1, 2], [1, 3]]),
            &json!([[2, 2]]),
            &json!([[2, 1], [2, 3]])
        ]
    );
    assert_eq!(first("sudoku solve", &".".repeat(81))["solutions"], 2);
    assert_eq!(first("sudoku rate", PUZZLE)["difficulty"], "medium");
    assert_eq!(
        first("sudoku explain", PUZZLE)["steps"][0]["place"][0].as_array().unwrap().len(),
        3
    );
}

#[test]
fn answers_stream_and_a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("sudoku solve").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    writeln!(input, "{PUZZLE}").unwrap();
    let answer = in_time(move || BufReader::new(stdout).lines().next().unwrap().unwrap());
    let is_closed = (0..1_000_000).any(|_| writeln!(input, "{PUZZLE}").is_err());
    assert!(is_closed, "the tool went on reading");
    let output = output_of(child);
    assert_eq!((answer.len(), output.status.code(), output.stderr), (81, Some(0), vec![]));
}

#[test]
fn a_failure_has_its_status_and_names_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("clash.txt", PUZZLE.replacen('.', "1", 1));
    sandbox.write("ragged.txt", "2 4 8\n2 4\n2 4 8");
    sandbox.write("short.txt", &PUZZLE[1..]);
    let cases = [
        ("sudoku --difficulty hrad --plain", 2, "Did you mean `hard`?"),
        ("mines --mines 81 --plain", 2, "--mines must be"),
        ("sudoku --daily --seed 1", 2, "--daily"),
        ("sudoku --daily --variant killer --size 4", 2, "6x6 killer medium and 4x4 easy"),
        ("sudoku --daily --size 6 --difficulty master", 2, "no such daily game"),
        ("sudoku --seed 1 generate", 2, "after `generate`"),
        ("play 211K-9", 1, "typo"),
        ("play missing.sdk", 1, "no such file"),
        ("play clash.txt", 1, "r1c3"),
        ("play ragged.txt", 1, "line 2"),
        ("play short.txt", 1, "80"),
        ("play /dev/zero", 1, "16 MiB"),
        ("replay /dev/zero", 1, "16 MiB"),
        ("replay", 1, "no game"),
        ("sudoku solve /dev/zero", 1, "1 MiB"),
        ("config check --config /dev/zero", 1, "1 MiB"),
        ("config check --config missing.toml", 1, "no such file"),
    ];
    for (arguments, status, cause) in cases {
        let run = sandbox.run(arguments, "");
        assert!(run.status == Some(status) && run.err.contains(cause), "{arguments}: {run:?}");
    }
}

#[test]
fn a_small_sudoku_needs_no_difficulty_and_has_a_daily_game() {
    for arguments in ["sudoku --size 4 --plain", "sudoku --size 4 --daily --plain"] {
        let run = Sandbox::new().run(arguments, "r1c5=1\n");
        assert!(run.status == Some(0) && run.out.contains("4x4"), "{arguments}: {run:?}");
    }
}

#[test]
fn the_config_is_found_in_order_and_init_overwrites_nothing() {
    let mut sandbox = Sandbox::new();
    let theme = |sandbox: &Sandbox, flag| {
        sandbox.run(&format!("config show --json {flag}"), "").items()[0]["theme"].clone()
    };
    assert_eq!(sandbox.run("config init", "").status, Some(0));
    let path = sandbox.run("config path", "").out.trim().to_string();
    fs::write(&path, "theme = 'light'").unwrap();
    assert_eq!(
        (sandbox.run("config init", "").status, theme(&sandbox, "")),
        (Some(1), json!("light"))
    );

    sandbox.write("variable.toml", "theme = 'terminal'");
    sandbox.write("flag.toml", "theme = 'Own'");
    sandbox.write("themes/own.toml", "accent = 'red'");
    sandbox.env.push(("ARCADE_CONFIG", "variable.toml".into()));
    assert_eq!([theme(&sandbox, ""), theme(&sandbox, "--config flag.toml")], ["terminal", "own"]);
}

#[test]
fn config_edit_runs_the_editor_and_then_checks() {
    let mut sandbox = Sandbox::new();
    sandbox.env.push(("EDITOR", "/bin/sh -c 'echo mouse = 7 > \"$0\"'".into()));
    let run = sandbox.run("config edit", "");
    assert!(run.status == Some(1) && run.err.contains("line 1"), "{run:?}");
}

#[test]
fn share_codes_are_pinned() {
    let pins = [
        ("211K-8", "4x4 target=2048 fours=0.1 seed=1"),
        ("s1vjtkhwan4", PUZZLE),
        ("M10R-23HX", "start r5c5 mines 10000100282900a200000"),
    ];
    for (code, deal) in pins {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("play {code} --plain"), "give up\n");
        let saved = sandbox.run("export", "").out;
        assert!(saved.contains(deal), "{saved}");
    }
}

#[test]
fn stats_count_each_finished_game_once() {
    let sandbox = Sandbox::new();
    for moves in ["a\ns\ngive up\n", "hint\ngive up\n", "a\ns\n"] {
        sandbox.run("2048 --plain --new", moves);
    }
    let rows: Vec<_> = sandbox
        .run("stats --json", "")
        .items()
        .iter()
        .map(|row| json!([row["assisted"], row["played"]]))
        .collect();
    assert_eq!(rows, [json!([false, 1]), json!([true, 1])]);
}

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_man_page() {
    let sandbox = Sandbox::new();
    let man = sandbox.run("man", "").out;
    let completions = sandbox.run("completions bash", "").out;
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = sandbox.run(&format!("{command} --help"), "").out;
        assert!(help.contains(&format!("Example:\n  arcade{command}")), "{help}");
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        for name in listed
            .filter_map(|line| line[2..].split(' ').next())
            .filter(|name| !["", "help"].contains(name))
        {
            commands.push(format!("{command} {name}"));
            assert!(
                man.contains(&format!("arcade{command} {name}").to_uppercase())
                    && completions.contains(name),
                "{name}"
            );
        }
    }
}

#[test]
fn today_in_plain_mode_has_the_daily_game_of_each_kind() {
    let out = Sandbox::new().run("today --plain", "4x4\nquit\n6x6 killer easy\nquit\n").out;
    assert!(out.contains("Or type a kind: killer, jigsaw"), "{out}");
    assert!(out.contains("Sudoku, 4x4 easy") && out.contains("Sudoku, 6x6 killer easy"), "{out}");
}
