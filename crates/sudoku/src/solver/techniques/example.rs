//! Lets a technique's test show its grid.

use crate::dealing::progress::Progress;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cell;
use crate::rules::digit::Digit;
use crate::rules::grid::Grid;
use crate::solver::deduction::Deduction;

/// A grid near its end, whose cells with two candidates make several patterns.
pub(super) const MANY_PAIRS: &str = "
     3  25  6  | 7 1 4 | 9  8 25
     4  125 15 | 3 8 9 | 25 6 7
     7  9   8  | 5 6 2 | 4  3 1
     ----------+-------+--------
     5  6   9  | 4 3 7 | 1  2 8
     8  4   3  | 9 2 1 | 7  5 6
     12 7   12 | 6 5 8 | 3  9 4
     ----------+-------+--------
     9  8   25 | 1 4 3 | 6  7 25
     6  3   4  | 2 7 5 | 8  1 9
     12 15  7  | 8 9 6 | 25 4 3";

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
