//! Small grids, and the formats that hold a variant's rules.

use arcade_engine::{Cancel, Game};
use arcade_grids::numbered;
use arcade_sudoku::{Deal, Progress, Sudoku, read_progress};
use serde_json::{Value, json};

use crate::support::*;
use crate::variants::{levels, with_more_rules};

const FOUR: &str = "1.....1..3.....4";
const SIX: &str = ".......14...3.61.51.24.6...26.......";

/// A 4x4 with every kind of rule.
const MIXED: &str = "4x4, regions 1112132233423444, rising diagonal, cage 3 r1c1 r1c2, \
                     cage r3c3 r4c4: 1...............";

/// Each item as its line and its puzzle, or its line and its fault.
fn summary(text: &str) -> Vec<String> {
    let tell = |item| match item {
        Ok((line, progress)) => format!("{line}: {}", Progress::to_line(&progress)),
        Err(arcade_engine::BadText { line, message }) => format!("{line}: {message}"),
    };
    read_progress(numbered(text)).map(tell).collect()
}

/// A small puzzle's rows, each between `edge`s.
fn rows(puzzle: &str, edge: &str, between: &str, blank: &str) -> Vec<String> {
    let cells = Vec::from_iter(puzzle.chars().map(|cell| cell.to_string().replace('.', blank)));
    let rows = cells.chunks(puzzle.len().isqrt());
    rows.map(|row| format!("{edge}{}{edge}\n", row.join(between))).collect()
}

#[test]
fn a_grid_whose_columns_are_labelled_backwards_is_refused() {
    for (header, puzzle) in [("D,C,B,A", FOUR), ("c6,c5,c4,c3,c2,c1", SIX)] {
        let text = format!("{header}\n{}", rows(puzzle, "", ",", "").concat());
        assert!(only(&text).unwrap_err().contains("labels are out of order"));
    }
}

pub(crate) fn small_samples(puzzle: &str) -> Vec<String> {
    let packed = rows(puzzle, "", "", ".");
    let bands = |rows: Vec<String>, between| {
        Vec::from_iter(rows.chunks(2).map(<[String]>::concat)).join(between)
    };
    let as_a_float =
        |sign: char| if sign.is_ascii_digit() { format!("{sign}.0") } else { sign.into() };
    let halves = |row: &String| {
        let (left, right) = row.trim().split_at(row.len() / 2);
        format!("|{left}|{right}|\n")
    };
    vec![
        puzzle.into(),
        format!("{puzzle}  1.2 easy"),
        packed.concat(),
        format!("Puzzle 1\n{}", rows(puzzle, "", " ", "0").concat()),
        rows(puzzle, "", ",", "").concat(),
        rows(puzzle, "", "\t", "").concat(),
        format!("Puzzle,3,,\n{}", rows(puzzle, "", ",", "").concat()),
        rows(puzzle, "", ",", "").concat().chars().map(as_a_float).collect(),
        format!("Monday{}\n{}", ",".repeat(packed.len() - 1), rows(puzzle, "", ",", "").concat()),
        rows(puzzle, "|", "|", " ").join("+---+---+\n"),
        bands(rows(puzzle, "", " ", "_"), "\n"),
        bands(packed.iter().map(halves).collect(), "|---+---|\n"),
        packed.concat().trim().replace('\n', "/"),
    ]
}

#[test]
fn a_small_grid_is_read_however_it_is_written() {
    for puzzle in [FOUR, SIX] {
        for text in small_samples(puzzle) {
            let found = read(&format!("{text}\n\n{text}\n\n{GIVENS}"));
            let grids = found.into_iter().map(|item| item.map(|(_, grid)| grid.to_string()));
            let expected = [puzzle, puzzle, GIVENS].map(|cells| Ok(cells.to_string()));
            assert_eq!(Vec::from_iter(grids), expected, "\n{text}");
        }
    }
}

#[test]
fn a_bad_small_grid_is_reported_and_the_next_is_read() {
    for (bad, fault) in [
        ("1...\n..1\n.3..\n...4", "2: This row has 3 cells, and needs 4."),
        ("1...\n..1.\n.3..", "1: These rows are no whole grid."),
        ("1...\n..1.\n....\n.3..\n...4", "1: These rows are no whole grid."),
        (",,,\n1,,,\n,,,\n,3,,\n,,,4", "1: These rows are no whole grid."),
        ("1,,,\n,n/a,1,\n,3,,\n,,,4", "2: \"n/a\" is neither a digit nor a blank."),
        ("1,,,NaN\n,,1,\n,3,,\n,,,4", "1: \"NaN\" is neither a digit nor a blank."),
        ("1...\n..7.\n.3..\n...4", "1: r2c3 holds 7, and a 4x4 Sudoku has no such digit."),
    ] {
        let found = summary(&format!("{bad}\n\n{}", rows(FOUR, "", "", ".").concat()));
        assert!(found[0].starts_with(fault), "{found:?}");
        assert_eq!(found[1..], [format!("{}: {FOUR}", bad.lines().count() + 2)]);
    }
}

#[test]
fn short_rows_at_the_top_of_a_classic_are_no_small_grid() {
    let text = format!("{}{}", "1\t\t\t2\n".repeat(4), "\t\t\t\t\t\t\t\t3\n".repeat(5));
    let puzzle = format!("{}{}", "1..2.....".repeat(4), "........3".repeat(5));
    assert_eq!(summary(&text), [format!("1: {puzzle}")]);
}

#[test]
fn every_kind_comes_back_from_its_link_and_its_plain_board() {
    for (_, settings) in levels() {
        let dealt = deal(settings, 6);
        for puzzle in [dealt.puzzle(), with_more_rules(&dealt)] {
            let mut game = Sudoku::start(&Deal::take_over(&puzzle, &Cancel::default()).unwrap());
            assert_eq!(only(&game.progress().to_f_puzzles()).as_ref(), Ok(&puzzle));
            assert_eq!(only(&game.to_string()).as_ref(), Ok(&puzzle), "\n{game}");
            play(&mut game, "notes");
            let noted = only(&game.to_string()).unwrap().position().unwrap();
            assert_eq!(noted.to_string(), game.to_string());
        }
    }
}

#[test]
fn a_link_keeps_placed_digits_and_what_was_ruled_out() {
    let progress = after(&["r1c2=3", "notes", "r2c1-1"]).progress();
    assert_eq!(only(&progress.to_f_puzzles()), Ok(progress));
}

#[test]
fn rules_below_a_board_meet_its_title_and_are_never_dropped() {
    let board = "1 | 1 . . .\n2 | . . 1 .\n3 | . 3 . .\n4 | . . . 4";
    let killer = format!("Killer Sudoku\n{board}\nCages: 3 r1c1 r1c2");
    assert_eq!(summary(&killer), [format!("2: 4x4, cage 3 r1c1 r1c2: {FOUR}")]);
    for (text, fault) in [
        (killer.replace("Killer", "Thermo"), "2: This is a thermometer Sudoku"),
        (format!("{board}\nCages: 3 r1c1 r5c1"), "5: A 4x4 grid has no cell r5c1."),
        (format!("{board}\nDiagonal: r1c1 to r3c3"), "5: A diagonal is r1c1 to r4c4"),
        (format!("{board}\n\nCages: 3 r1c1 r1c2"), "6: These rules belong to no grid."),
    ] {
        assert!(summary(&text).last().unwrap().starts_with(fault), "{:?}", summary(&text));
    }
}

#[test]
fn a_jigsaw_that_has_lost_a_wall_is_not_read_as_boxes() {
    let board = "\
1 | 1   .   . | . |
  +   +---+---+   +
2 | . | . | .   . |
  +---+   +---+   +
3 | .   . | . | . |
  +   +---+   +---+
4 | . | .   .   . |";
    assert!(only(board).unwrap().geometry().has_regions());
    let fault = only(&board.replacen(". | . |", ".   . |", 1)).unwrap_err();
    assert_eq!(fault, "The region of r1c1 has 8 cells, and needs 4.");
}

/// [`MIXED`] as f-puzzles writes it.
fn f_puzzles_json() -> Value {
    json!({
        "size": 4,
        "title": "A little of each",
        "ruleset": "Normal rules apply.",
        "grid": [
            [{ "value": 1, "given": true }, {}, { "region": 0 }, { "c": "#FFA0A0" }],
            [{}, { "region": 2 }, {}, {}],
            [{}, {}, {}, { "region": 1 }],
            [{}, { "region": 3 }, {}, {}],
        ],
        "diagonal+": true,
        "antiknight": false,
        "arrow": [],
        "cage": [{ "value": "msgcorrect: Well done" }],
        "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }, { "cells": ["R3C3", "R4C4"] }],
    })
}

/// [`MIXED`] as sudoku.coach writes it.
fn coach_json() -> Value {
    json!({
        "gridSize": 4,
        "givenDigits": "1000000000000000",
        "regions": [1, 1, 1, 2, 1, 3, 2, 2, 3, 3, 4, 2, 3, 4, 4, 4],
        "givenConstraints": [
            { "type": "diagonalPositive", "segments": [] },
            { "type": "cage", "segments": [
                { "cells": [0, 1], "parameters": { "sum": 3 } },
                { "cells": [10, 15], "parameters": {} },
            ] },
        ],
    })
}

pub(crate) fn json_samples() -> Vec<String> {
    vec![f_puzzles_json().to_string(), coach_json().to_string()]
}

pub(crate) fn f_puzzles(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

pub(crate) fn coach(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

#[test]
fn each_form_of_link_gives_the_same_rules() {
    let packed = lz_str::compress_to_base64(f_puzzles_json().to_string().as_str());
    let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("Try [this](https://sudokupad.app/fpuzzles{escaped}), it is fun."),
        format!("https://sudokupad.app/fpuz{packed}?setting-nogrid=0"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
        coach(&coach_json().to_string()),
    ] {
        assert_eq!(only(&text).map(|puzzle| puzzle.to_line()).as_deref(), Ok(MIXED), "{text}");
    }
}

#[test]
fn a_rule_that_is_not_played_is_refused_by_name() {
    let with = |mut json: Value, key: &str, value: Value| {
        json[key] = value;
        json.to_string()
    };
    let link = |key, value| f_puzzles(&with(f_puzzles_json(), key, value));
    let code = |key, value| coach(&with(coach_json(), key, value));
    let clues = || json!([{ "cells": ["R1C1", "R1C2"], "value": ">4" }]);
    let rules = json!([{ "type": "antiKing" }, { "type": "cage" }, { "type": "thermometer" }]);
    let product = json!([{ "cells": [0, 1], "parameters": { "product": 2 } }]);
    let mut large = vec![vec![json!({}); 8]; 8];
    let eight = f_puzzles(&json!({ "size": 8, "grid": large }).to_string());
    large.truncate(4);
    for (text, words) in [
        (link("thermometer", clues()), "has thermometers, which arcade does not play"),
        (link("antiknight", json!(true)), "the anti-knight rule"),
        (link("ratio", clues()), "Kropki dots"),
        (link("cage", clues()), "drawn clues"),
        (link("fog\u{1b}light", clues()), "the rule \"foglight\""),
        (link("killercage", clues()), "a cage whose clue is no total"),
        (link("killercage", json!("R1C1")), "cut short"),
        (link("grid", json!(large)), "cut short"),
        (link("title", json!("a".repeat(400_000))), "limit of 1 MiB"),
        (eight, "8x8, which arcade does not play"),
        (code("givenConstraints", rules), "the anti-king rule and thermometers"),
        (code("givenConstraints", json!([{ "type": "cage", "segments": product }])), "other than"),
        (code("regions", json!([])), "without boxes"),
        (code("gridSize", json!(16)), "16x16"),
        ("https://sudokupad.app/sclN4IgxgpgNlDO".into(), "a drawing"),
    ] {
        let fault = only(&text).unwrap_err();
        assert!(fault.contains(words), "{words}: {fault}");
    }
}

#[test]
fn a_link_without_a_puzzle_says_so_unless_it_is_a_grids_source() {
    let short = "https://sudokupad.app/abc123";
    let long = f_puzzles(&f_puzzles_json().to_string());
    assert!(only(short).unwrap_err().contains("fetches nothing"));
    let list = read(&[short, &long, short, short, &long].join("\n"));
    assert!(matches!(list[..], [Err(_), Ok(_), Err(_), Err(_), Ok(_)]), "{list:?}");
    assert_eq!(summary(&[short, GIVENS, short].join("\n")), [format!("2: {GIVENS}")]);
}
