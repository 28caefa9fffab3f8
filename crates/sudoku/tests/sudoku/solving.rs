//! Counting solutions, and importing.

use arcade_engine::Cancel;
use arcade_sudoku::{Deal, Progress, Solutions};
use proptest::prelude::*;

use crate::support::*;

fn solve(line: &str) -> Solutions {
    Progress::from(grid(line)).solve()
}

/// Plain backtracking, as a second opinion. It stops at two solutions.
fn count(cells: &mut [u8]) -> usize {
    let sees = |a: usize, b: usize| {
        a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
    };
    let fits =
        |cells: &[u8], at, digit| (0..81).all(|peer| cells[peer] != digit || !sees(at, peer));
    if (0..81).any(|at| cells[at] != b'.' && !fits(cells, at, cells[at])) {
        return 0;
    }
    let options = |at| (b'1'..=b'9').filter(|&digit| fits(cells, at, digit)).collect::<Vec<u8>>();
    let blanks = (0..81).filter(|&at| cells[at] == b'.').map(|at| (at, options(at)));
    let Some((at, options)) = blanks.min_by_key(|(_, options)| options.len()) else { return 1 };
    let mut found = 0;
    for digit in options {
        cells[at] = digit;
        found += if found < 2 { count(cells) } else { 0 };
    }
    cells[at] = b'.';
    found.min(2)
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn the_count_agrees_with_backtracking(
        seed: u64,
        changes in prop::collection::vec((0..81_usize, 0..18_usize), 0..4),
    ) {
        let mut cells = deal(level(0), seed).givens().to_string().into_bytes();
        for (at, sign) in changes {
            cells[at] = b"123456789........."[sign];
        }
        let found = match solve(str::from_utf8(&cells).unwrap()) {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several => 2,
            Solutions::Undecided => panic!("a classic grid is always decided"),
        };
        prop_assert_eq!(found, count(&mut cells));
    }
}

#[test]
fn the_one_solution_is_given() {
    assert_eq!(solve(GIVENS), Solutions::One(grid(SOLUTION)));
    assert_eq!(solve(SOLUTION), Solutions::One(grid(SOLUTION)));
}

/// Three digits share two cells of a house here. A search that guesses elsewhere first never ends.
#[test]
fn a_contradiction_in_a_sparse_grid_is_found() {
    for line in [
        ".....1...............5.6....2...........2................6...1..........6..1.5..2",
        "...4...2.......4..2..5.3..1123.........1.....5..........5........1......3.....14.",
    ] {
        assert_eq!(solve(line), Solutions::None);
    }
}

#[test]
fn each_fault_of_an_import_has_its_own_message() {
    for (line, message) in [
        (GIVENS.replacen("4.", "44", 1), "The givens clash: r1c1 and r1c2 both hold 4 in row 1."),
        (GIVENS.replacen("4.", "46", 1), "The puzzle has no solution. Is a given mistyped?"),
        (".".repeat(81), "The puzzle has several solutions. Is a given missing?"),
        (SOLUTION.into(), "The grid is already full, so there is nothing to solve."),
    ] {
        let progress = Progress::from(grid(&line));
        assert_eq!(Deal::take_over(&progress, &Cancel::default()).unwrap_err().message, message);
        assert_eq!(progress.explain().unwrap_err().message, message);
    }
}
