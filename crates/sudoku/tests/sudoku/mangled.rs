//! Damaged text never panics or hangs a parser, and what is accepted still works.

use std::sync::LazyLock;

use arcade_engine::{Cancel, Course, Game};
use arcade_grids::numbered;
use arcade_sudoku::{Deal, Progress, Sudoku, Technique, read_progress};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::formats::samples;
use crate::progress::{exact_samples, lossy_samples, packed_samples};
use crate::support::*;
use crate::variant_formats::{coach, f_puzzles, json_samples, small_samples};
use crate::variants::{forum_line, levels};

/// One of the texts, with signs put in, replaced, cut out or repeated.
fn mangled(texts: Vec<String>) -> impl Strategy<Value = String> {
    let likely: Vec<char> = "0123456789....,;|-+= \t\n\"'[]<#rc\u{1b}é│１".chars().collect();
    let sign = prop_oneof![8 => select(likely), 1 => any::<char>()];
    let edits = prop::collection::vec((any::<Index>(), sign, 0..5, 1..40_usize), 0..6);
    (select(texts), edits).prop_map(|(text, edits)| {
        let mut signs: Vec<char> = text.chars().collect();
        for (at, sign, kind, length) in edits {
            let start = at.index(signs.len() + 1);
            let next = signs.len().min(start + 1);
            let end = signs.len().min(start + length);
            let (end, new) = match kind {
                0 => (start, vec![sign]),
                1 | 2 => (next, vec![sign]),
                3 => (end, vec![]),
                _ => (start, signs[start..end].to_vec()),
            };
            signs.splice(start..end, new);
        }
        signs.into_iter().collect()
    })
}

fn moves() -> Vec<String> {
    ["r1c2=3", "r1c2=3 keep", "note r1c2 36", "erase r1c2", "notes, r1c2-67, r1c3-3"]
        .map(String::from)
        .into()
}

fn deal_under_way() -> String {
    let progress = after(&["r1c2=3", "notes", "r2c1-1"]).progress();
    Deal::take_over(&progress, &Cancel::default()).unwrap().to_string()
}

fn drills() -> Vec<String> {
    let deal = deal_under_way();
    let noted = deal.rsplit("; ").next().unwrap();
    vec![noted.into(), format!("{noted}; r1c3"), format!("{}; r9c9", ". ".repeat(81))]
}

/// An easy puzzle of each kind but the classic.
fn variants() -> impl Iterator<Item = Deal> {
    levels().into_iter().filter(|&(name, _)| name == "easy").map(|(_, settings)| deal(settings, 1))
}

fn variant_lines() -> Vec<String> {
    let lines = |puzzle: Deal| {
        let spelled_out = format!("{}: {}", puzzle.geometry(), puzzle.givens());
        let board = Sudoku::start(&puzzle).to_string();
        let forms = [puzzle.puzzle().to_line(), spelled_out, puzzle.puzzle().to_f_puzzles(), board];
        forms.into_iter().chain(forum_line(&puzzle))
    };
    variants().flat_map(lines).chain(small_samples("1.....1..3.....4")).collect()
}

fn deal_lines() -> Vec<String> {
    let classics = (0..5).map(|index| deal(level(index), 1));
    let lines = classics.chain(variants()).map(|puzzle| puzzle.to_string());
    lines.chain([deal_under_way()]).collect()
}

fn mostly_small() -> impl Strategy<Value = u64> {
    prop_oneof![4 => 0..40_u64, 2 => 0..1100_u64, 1 => any::<u64>()]
}

static START: LazyLock<Sudoku> = LazyLock::new(|| after(&["r1c2+67"]));

proptest! {
    #![proptest_config(cases(1))]

    #[test]
    fn files(text in mangled(samples())) {
        for item in read(&text) {
            let line = match item {
                Ok((line, grid)) => {
                    _ = Progress::from(grid).solve();
                    line
                }
                Err(error) => {
                    prop_assert!(!error.message.contains(char::is_control));
                    error.line
                }
            };
            prop_assert!((1..=text.lines().count()).contains(&line));
        }
    }

    #[test]
    fn games_in_progress(text in mangled([exact_samples(), lossy_samples(), packed_samples()].concat())) {
        for item in read_progress(numbered(&text)) {
            match item.and_then(|(_, progress)| progress.position()) {
                Ok(game) => prop_assert!(game.is_over() || explain(&game).is_some()),
                Err(error) => prop_assert!(!error.message.contains(char::is_control)),
            }
        }
    }

    #[test]
    fn puzzles_of_other_kinds(text in mangled(variant_lines())) {
        for item in read_progress(numbered(&text)) {
            match item.and_then(|(_, progress)| progress.position()) {
                Ok(game) => prop_assert!(explain(&game).is_some()),
                Err(error) => prop_assert!(!error.message.contains(char::is_control)),
            }
        }
    }

    #[test]
    fn json_inside_a_link(json in mangled(json_samples())) {
        for text in [f_puzzles(&json), coach(&json)] {
            match read_progress(numbered(&text)).next().unwrap() {
                Ok((_, progress)) => _ = progress.check(),
                Err(error) => prop_assert!(!error.message.contains(char::is_control)),
            }
        }
    }

    #[test]
    fn typed_moves(text in mangled(moves())) {
        if let Ok(action) = START.parse_move(&text) {
            prop_assert_eq!(START.parse_move(&action.to_string()), Ok(action.clone()));
            let mut game = START.clone();
            match game.play(&action) {
                Ok(()) => prop_assert!(START.describe(&action, &game).ends_with('.')),
                Err(_) => prop_assert_eq!(&game, &*START),
            }
        }
    }

    #[test]
    fn deals(text in mangled(deal_lines())) {
        if let Ok(puzzle) = text.parse::<Deal>() {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
            let mut game = Sudoku::start(&puzzle);
            prop_assert_eq!(game.play(explain(&game).unwrap().action().unwrap()), Ok(()));
        }
    }

    #[test]
    fn stored_drills(text in mangled(drills()), technique in select(Vec::from_iter(Technique::all().take(12))), seed: u64) {
        if let Some(mut drill) = Sudoku::recall(technique.idea(), &text, seed, &Cancel::default()) {
            prop_assert_eq!(drill.position.play(drill.solution.action().unwrap()), Ok(()));
        }
    }

    #[test]
    fn recipes(recipe in prop::collection::vec(mostly_small(), 0..5)) {
        if let Some(puzzle) = Sudoku::from_recipe(&recipe, &Cancel::default()) {
            prop_assert_eq!(Sudoku::recipe(&puzzle), Some(recipe));
        }
    }
}

#[test]
fn hints_finish_a_saved_deal_that_lost_its_givens() {
    let line = format!("{}; {SOLUTION}; imported; 1.0 Last cell; recipe none", ".".repeat(81));
    assert!(by_hints(Sudoku::start(&line.parse().unwrap())).len() >= 81);
}
