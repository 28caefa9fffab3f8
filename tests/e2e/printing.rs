//! Sudokus on paper.

use std::fs;

use crate::sandbox::Sandbox;

/// The pieces of text on each page of `out.pdf`, in the order in which they were written.
fn pages(sandbox: &Sandbox) -> Vec<Vec<String>> {
    let pdf = fs::read(sandbox.home.path().join("out.pdf")).unwrap();
    let shown = |line: &str| Some(line.strip_prefix('(')?.strip_suffix(") Tj")?.to_string());
    let texts = |page: &str| page.lines().filter_map(shown).collect();
    String::from_utf8_lossy(&pdf).split("\nstream\n").skip(1).map(texts).collect()
}

#[test]
fn dealt_puzzles_are_printed_with_codes_that_play_them_and_answers_after_them() {
    let sandbox = Sandbox::new();
    let flags = "--variant diagonal --difficulty easy --count 3 --seed 7";
    let run = sandbox.run(&format!("sudoku print {flags} --per-page 2 --answers -o out.pdf"), "");
    assert_eq!(run.status, Some(0), "{run:?}");
    let pages = pages(&sandbox);
    assert_eq!(pages.len(), 3);
    let dealt = sandbox.run(&format!("sudoku generate {flags}"), "").out;
    let answers = sandbox.run("sudoku solve", &dealt).out;
    for (number, answer) in (1..).zip(answers.lines()) {
        assert!(pages[2].concat().contains(&format!("Answer {number}{answer}")));
    }
    assert_eq!(pages[1][0], "3. Diagonal, easy");
    let command = pages[1].iter().find_map(|text| text.strip_prefix("arcade ")).unwrap();
    sandbox.run(&format!("{command} --plain"), "notes\n");
    assert_eq!(sandbox.run("export --format solo", "").out.lines().next(), dealt.lines().last());
}

#[test]
fn a_file_is_printed_without_its_bad_puzzles() {
    let sandbox = Sandbox::new();
    let killer = "4x4, cage 3 r1c1 r1c2, cage 8 r1c3 r1c4 r2c3, cage 5 r3c1 r4c2: 1.....1..3.....4";
    sandbox.write("in.txt", format!("1..4.41..14.4..1\n{killer}"));
    let run = sandbox.run("sudoku print in.txt --output out.pdf", "");
    assert!(run.status == Some(1) && run.err.contains("in.txt, line 1: "), "{run:?}");
    assert_eq!(
        pages(&sandbox)[0][..9],
        ["1. 4x4 killer, easy", "3", "8", "5a", "a", "1", "1", "3", "4"]
    );
}

#[test]
fn nothing_is_written_where_the_order_is_refused() {
    let sandbox = Sandbox::new();
    let puzzles = "1.....1..3.....4\n".repeat(1001);
    sandbox.write("in.txt", &puzzles);
    for (arguments, words) in [
        ("--count 1001 -o out.pdf", "limit of 1,000 puzzles"),
        ("in.txt -o out.pdf", "limit of 1,000 puzzles"),
        ("in.txt --seed 1 -o out.pdf", "cannot be used with"),
        ("--variant jigsaw --size 4 -o out.pdf", "The kinds are"),
        ("in.txt -o ./in.txt", "another name"),
    ] {
        let run = sandbox.run(&format!("sudoku print {arguments}"), "");
        assert!(run.status != Some(0) && run.err.contains(words), "{run:?}");
    }
    assert!(!sandbox.home.path().join("out.pdf").exists());
    assert_eq!(fs::read_to_string(sandbox.home.path().join("in.txt")).unwrap(), puzzles);
}
