//! Lets a technique's test show its grid.

use crate::dealing::progress::Progress;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cell;
use crate::rules::digit::Digit;
use crate::rules::grid::Grid;
use crate::solver::deduction::Deduction;

/// Checks that `find` teaches `expected`, written as `rating technique: argument`. In `grid` one
/// digit is placed, several are candidates, and a dot is a cell with every candidate that fits.
#[track_caller]
pub(super) fn check(find: impl Fn(&Board) -> Vec<Deduction>, grid: &str, expected: &str) {
    let board = read(grid);
    let tell = |deduction: &Deduction| {
        let Deduction { tenths, technique, effect, .. } = deduction;
        let argument = deduction.argument(&board).in_full(effect);
        format!("{}.{} {technique}: {argument}", tenths / 10, tenths % 10)
    };
    let found: Vec<String> = find(&board).iter().map(tell).collect();
    assert!(found.iter().any(|argument| argument == expected), "found only {found:#?}");
}

fn read(text: &str) -> Board {
    let words: Vec<&str> = text.split_whitespace().filter(|w| !w.contains(['|', '-'])).collect();
    let line: String = words.iter().map(|&word| if word.len() == 1 { word } else { "." }).collect();
    let mut board = Progress::from(Grid::from_line(&line).expect("81 cells")).fitting();
    for (cell, word) in Cell::all().zip(words).filter(|(_, word)| word.len() > 1) {
        for digit in Digit::all().filter(|digit| !word.contains(&digit.to_string())) {
            board.remove(Candidate { cell, digit });
        }
    }
    board
}
