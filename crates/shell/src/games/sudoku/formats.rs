//! Sudoku's files.

use arcade_engine::{BadText, Cancel, Record, Session};
use arcade_grids::{self as grids, Size, numbered};
use arcade_sudoku::{Deal, Progress, Sudoku, holds_a_code, read_progress};

use crate::config::Difficulty;
use crate::game::{Export, Finding, ImportedBoard, Likeness, Upload};

/// How many lines are searched for a sign of what an upload is.
const MAX_LINES_SEARCHED: usize = 100;

pub(super) fn find(upload: &Upload) -> Finding {
    let side = side_of_square(upload);
    let likeness = if let Some(side) = side.filter(|side| FOREIGN_SIDES.contains(side)) {
        Likeness::other(format!("a Sudoku of {side}x{side}, which arcade does not play."), &[])
    } else if side.is_some() || upload.head().lines().take(MAX_LINES_SEARCHED).any(holds_a_code) {
        Likeness::Strong
    } else if has_many_digits(upload)
        || has_small_rows(upload)
        || has_an_unknown_code(upload)
        || has_a_sites_link(upload)
    {
        Likeness::Slight
    } else {
        Likeness::None
    };
    Finding { items: upload.read(read_progress), likeness }
}

pub(super) fn positions(game: &Sudoku) -> Vec<Export> {
    let progress = game.progress();
    let mut exports = Vec::new();
    // These formats have no room for other rules or sizes.
    if game.geometry().is_classic() {
        exports = vec![
            Export::position(
                "marks",
                "A pencil-mark grid, for forums",
                &progress.to_pencil_marks(),
            ),
            Export::position("hodoku", "A line for HoDoKu", &progress.to_hodoku()),
            Export::position("sudokuwiki", "A link to SudokuWiki", &progress.to_sudokuwiki()),
        ];
    }
    exports.push(Export::position("fpuzzles", "A link to f-puzzles", &progress.to_f_puzzles()));
    if let Some(id) = progress.to_solo() {
        exports.push(Export::position("solo", "The puzzle as Solo's id", &id));
    }
    exports
}

pub(super) fn exports(session: &Session<Sudoku>) -> Vec<Export> {
    vec![Export::position("sdm", "The puzzle alone", &session.deal().puzzle().to_line())]
}

/// Whether lines as long as a row hold several different digits.
fn has_many_digits(upload: &Upload) -> bool {
    let cells =
        |line: &str| line.matches(|c: char| c.is_numeric() || "._*,;|\t".contains(c)).count();
    let rows = upload.sample().filter(|line| cells(line) >= 8 && cells(line) * 4 >= line.len());
    ('1'..='9').filter(|&digit| rows.clone().any(|row| row.contains(digit))).count() >= 3
}

/// Whether there are short rows of digits and blanks, with a 3, which is no tile of 2048.
fn has_small_rows(upload: &Upload) -> bool {
    let is_row = |line: &&str| {
        (4..=24).contains(&line.len()) && line.chars().all(|c| "01234567._,;| \t".contains(c))
    };
    let rows = upload.sample().filter(is_row);
    rows.clone().count() >= 3 && rows.clone().any(|row| row.contains('3'))
}

fn has_a_sites_link(upload: &Upload) -> bool {
    let sites = ["f-puzzles.com/", "sudokupad.app/", "sudoku.coach/"];
    upload.sample().any(|line| sites.iter().any(|site| line.contains(site)))
}

/// Whether there is XML of games, or a long word that may be another program's packed puzzle.
fn has_an_unknown_code(upload: &Upload) -> bool {
    let is_code = |word: &str| {
        word.len() >= 16
            && word.contains([':', '_', '#'])
            && word.matches(char::is_numeric).count() >= 6
    };
    upload.sample().flat_map(str::split_whitespace).any(is_code) || upload.head().contains("<game")
}

/// A cell of a Sudoku of any size. A blank is 0.
#[derive(Clone, Copy, PartialEq)]
struct Number(u8);

impl grids::Cell for Number {
    const BLANK: Self = Self(0);
    const STANDARD_SIZES: &[Size] = &[Size::new(4, 4), Size::new(6, 6)];

    fn read(word: &str) -> Option<Self> {
        let number = u8::from_str_radix(word, if word.len() == 1 { 17 } else { 10 });
        if word == "." { Some(Self::BLANK) } else { number.ok().map(Self) }
    }
}

/// The sides, other than 9, of the Sudokus that are played.
const SMALL_SIDES: [usize; 2] = [4, 6];
/// The sides of the Sudokus that are refused by name.
const FOREIGN_SIDES: [usize; 3] = [8, 12, 16];

/// The side of a square that is not 9 wide, in whose rows the numbers up to that side do not repeat.
fn side_of_square(upload: &Upload) -> Option<usize> {
    let lines = numbered(upload.head()).take(MAX_LINES_SEARCHED);
    let rows = grids::sheets::<Number>(lines, "").next()?.ok()?.rows;
    let mut numbers = Vec::new();
    for cell in rows.iter().flat_map(|row| &row.cells) {
        numbers.push(usize::from(cell.as_ref().ok()?.0));
    }
    let mut sides = SMALL_SIDES.into_iter().chain(FOREIGN_SIDES);
    let side = sides.find(|side| side * side == numbers.len())?;
    let is_square = rows.len() == 1 || rows.iter().all(|row| row.cells.len() == side);
    let is_row = |row: &[usize]| {
        let is_once = |number| row.iter().filter(|&&other| other == number).count() == 1;
        row.iter().all(|&number| number == 0 || number <= side && is_once(number))
    };
    // Even numbers alone would be a board of 2048, and ones alone would be mines.
    let has_odd = numbers.iter().any(|number| number % 2 == 1);
    let has_more_than_ones = numbers.iter().any(|&number| number > 1);
    (is_square && numbers.chunks(side).all(is_row) && has_odd && has_more_than_ones).then_some(side)
}

impl ImportedBoard for Progress {
    fn caption(&self) -> String {
        format!("{}{}", self.to_line(), if self.is_started() { ", under way" } else { "" })
    }

    fn check(&self) -> Result<(), BadText> {
        Progress::check(self)
    }

    fn deal(&self, _: &Difficulty, _: u64, cancel: &Cancel) -> Result<Record, BadText> {
        Ok(Session::<Sudoku>::new(Deal::take_over(self, cancel)?).record())
    }
}
