//! 2048's files.

use arcade_engine::{BadText, Cancel, Game, Record, Session};
use arcade_twenty48::{Board, Deal, Twenty48, read_boards};

use crate::config::Difficulty;
use crate::game::{Export, Finding, ImportedBoard, Likeness, Upload, settings_of};

pub(super) fn find(upload: &Upload) -> Finding {
    let rows = upload.sample().filter(|line| looks_like_a_row(line)).count();
    let has_tile = upload.sample().flat_map(numbers).any(|number| number > 1);
    let is_ours = has_tile && rows * 2 > upload.sample().count();
    let is_ours = is_ours || is_run_together(upload);
    let likeness = if is_ours { Likeness::Strong } else { Likeness::None };
    Finding { items: upload.read(read_boards), likeness }
}

pub(super) fn positions(game: &Twenty48) -> Vec<Export> {
    vec![Export::position("txt", "The board as text", &game.board().to_string())]
}

fn numbers(line: &str) -> impl Iterator<Item = u64> {
    let words = line.split(|c: char| c.is_whitespace() || ",;|│\"[]".contains(c));
    words.filter_map(|word| if word == "." { Some(0) } else { word.parse().ok() })
}

/// Whether a line's numbers are mostly tiles, or all tiles in a row as long as a Sudoku's.
fn looks_like_a_row(line: &str) -> bool {
    let tiles = numbers(line).filter(|&number| number != 1 && number.count_ones() <= 1).count();
    match numbers(line).count() {
        0 => false,
        1 => tiles == 1 && line.contains([',', ';', '|', '│', '\t']),
        all @ ..=8 => tiles * 2 >= all,
        all => tiles == all,
    }
}

/// Whether the rows are such as `2..4`, with nothing between their cells.
fn is_run_together(upload: &Upload) -> bool {
    let is_run = |line: &str| {
        (3..=10).contains(&line.len()) && line.chars().all(|sign| ".-0123468".contains(sign))
    };
    let has_no_odd_number =
        |line: &str| !line.replace("16", "").replace("32", "").contains(['1', '3']);
    let rows = || upload.sample().map(str::trim).filter(|line| is_run(line));
    (2..=8).contains(&rows().count())
        && rows().all(has_no_odd_number)
        && rows().any(|row| row.contains(['2', '4', '8']))
}

impl ImportedBoard for Board {
    fn caption(&self) -> String {
        let row = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
        self.to_string().lines().map(row).collect::<Vec<_>>().join(" / ")
    }

    fn check(&self) -> Result<(), BadText> {
        Deal::from_board(self.clone(), &Twenty48::difficulties()[0].1, 0).map(drop)
    }

    fn deal(&self, difficulty: &Difficulty, seed: u64, _: &Cancel) -> Result<Record, BadText> {
        let rules =
            settings_of::<Twenty48>(difficulty).map_err(|bad| BadText::new(bad.to_string()))?;
        Ok(Session::<Twenty48>::new(Deal::from_board(self.clone(), &rules, seed)?).record())
    }
}
