//! Sudoku's files.

use std::any::Any;

use arcade_engine::{BadText, Cancel, Session};
use arcade_grids::{self as grids, numbered};
use arcade_sudoku::{Deal, Progress, Sudoku, read_progress};

use crate::config::Difficulty;
use crate::game::{Export, Finding, ImportedBoard, Likeness, Upload};

pub(super) fn find(upload: &Upload) -> Finding {
    let likeness = match other_size(&upload.text) {
        Some(side) => Likeness::other(
            format!("a {side}x{side} Sudoku, and arcade plays only those of 9x9."),
            None,
        ),
        None if has_many_digits(upload) || has_a_code(upload) => Likeness::Slight,
        None => Likeness::None,
    };
    Finding { items: upload.read(read_progress), likeness }
}

pub(super) fn positions(game: &Sudoku) -> Vec<Export> {
    let progress = game.progress();
    vec![
        Export::position("marks", "A pencil-mark grid, for forums", &progress.to_pencil_marks()),
        Export::position("hodoku", "A line for HoDoKu", &progress.to_hodoku()),
        Export::position("sudokuwiki", "A link to SudokuWiki", &progress.to_sudokuwiki()),
    ]
}

pub(super) fn exports(session: &Session<Sudoku>) -> Vec<Export> {
    let bytes = format!("{}\n", session.deal().givens()).into_bytes();
    vec![Export {
        format: "sdm",
        about: "The puzzle alone",
        bytes,
        gives_answers: false,
        opens_with: Some("play"),
    }]
}

/// In lines as long as a row.
fn has_many_digits(upload: &Upload) -> bool {
    let cells =
        |line: &str| line.matches(|c: char| c.is_numeric() || "._*,;|\t".contains(c)).count();
    let rows = upload.sample().filter(|line| cells(line) >= 8 && cells(line) * 4 >= line.len());
    ('1'..='9').filter(|&digit| rows.clone().any(|row| row.contains(digit))).count() >= 3
}

/// A long word such as another program's packed puzzle.
fn has_a_code(upload: &Upload) -> bool {
    let is_code = |word: &str| {
        word.len() >= 16
            && word.contains([':', '_', '#'])
            && word.matches(char::is_numeric).count() >= 6
    };
    let is_solos = |word: &str| word.starts_with("3x3") && word.contains([':', '#']);
    upload.sample().flat_map(str::split_whitespace).any(|word| is_code(word) || is_solos(word))
        || upload.text.contains("<game")
}

/// A cell of a Sudoku of any size. A blank is 0.
#[derive(Clone, Copy, PartialEq)]
struct Number(u8);

impl grids::Cell for Number {
    const BLANK: Self = Self(0);

    fn read(word: &str) -> Option<Self> {
        let number = u8::from_str_radix(word, if word.len() == 1 { 17 } else { 10 });
        if word == "." { Some(Self::BLANK) } else { number.ok().map(Self) }
    }
}

/// The side of a square that is not 9 wide, in whose rows the numbers up to that side do not repeat.
fn other_size(text: &str) -> Option<usize> {
    let rows = grids::sheets::<Number>(numbered(text).take(100), "").next()?.ok()?.rows;
    let side = Some(rows.len()).filter(|side| [4, 6, 8, 12, 16].contains(side))?;
    // Even numbers alone would be a board of 2048, and ones alone would be mines.
    let (mut has_odd, mut has_more_than_ones) = (false, false);
    for row in rows.into_iter().map(|row| row.cells) {
        let mut numbers: Vec<u8> =
            row.iter().map(|cell| Some(cell.as_ref().ok()?.0)).collect::<Option<_>>()?;
        numbers.retain(|&number| number != 0);
        numbers.sort_unstable();
        let is_in_range = numbers.last().is_none_or(|&last| usize::from(last) <= side);
        if row.len() != side || !is_in_range || !numbers.is_sorted_by(|a, b| a < b) {
            return None;
        }
        has_odd |= numbers.iter().any(|number| number % 2 == 1);
        has_more_than_ones |= numbers.last().is_some_and(|&last| last > 1);
    }
    (has_odd && has_more_than_ones).then_some(side)
}

impl ImportedBoard for Progress {
    fn caption(&self) -> String {
        format!("{}{}", self.givens(), if self.is_started() { ", under way" } else { "" })
    }

    fn check(&self) -> Result<(), BadText> {
        Progress::check(self)
    }

    fn deal(&self, _: &Difficulty, _: u64, cancel: &Cancel) -> Result<Box<dyn Any>, BadText> {
        Ok(Box::new(Deal::take_over(self, cancel)?))
    }
}
