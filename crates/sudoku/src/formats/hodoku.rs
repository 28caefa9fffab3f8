//! HoDoKu's line: `:technique:digits:cells:removed:…`.
//!
//! A `+` before a cell's digit says that the player placed it. Each removed candidate is its digit,
//! its row and its column. The later fields describe a step, and are not read.

use arcade_engine::Spot;

use super::Parsed;
use super::entry::gather;
use crate::dealing::progress::{Entry, Progress};
use crate::rules::board::Candidate;
use crate::rules::cell::Cell;
use crate::rules::digit::Digit;

pub(super) fn read(text: &str) -> Option<Parsed> {
    // Words or a bracket may stand before the line.
    let mut rest = text;
    while let Some((_, line)) = rest.split_once(':') {
        let mut fields = line.split(':');
        if fields.next().is_some_and(is_technique)
            && let Some(cells) = fields.nth(1).filter(|cells| cells.len() > 40)
        {
            let removed = fields.next().unwrap_or("");
            return Some(read_cells(cells).and_then(|progress| remove(progress, removed)));
        }
        rest = line;
    }
    None
}

/// Whether a field is a technique's number, such as `0000` or `0311-2-x`.
fn is_technique(field: &str) -> bool {
    let number = field.split('-').next().unwrap_or(field);
    number.len() == 4 && number.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_cells(cells: &str) -> Parsed {
    let mut signs = cells.chars();
    gather(std::iter::from_fn(|| {
        Some(match signs.next()? {
            '+' => signs.next().and_then(Digit::from_char).map(Entry::Placed),
            sign => Entry::of_sign(sign),
        })
    }))
}

/// Gives each blank cell its candidates, less those `removed`. With none there are no notes.
fn remove(mut progress: Progress, removed: &str) -> Parsed {
    if removed.trim().is_empty() {
        return Ok(progress);
    }
    let mut board = progress.fitting();
    for word in removed.split_whitespace() {
        let candidate = read_candidate(word).ok_or(
            "In a HoDoKu line each removed candidate is a digit, a row and a column, as in 213.",
        )?;
        if board.options(candidate.cell).only() == Some(candidate.digit) {
            return Err(format!("The line removes every candidate of {}.", candidate.cell));
        }
        board.remove(candidate);
    }
    for cell in board.blanks().iter() {
        progress.set(cell, Entry::Notes(board.options(cell)));
    }
    Ok(progress)
}

fn read_candidate(word: &str) -> Option<Candidate> {
    let digits: Vec<Digit> = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [digit, row, column] = digits[..] else { return None };
    Some(Candidate { cell: Cell::at(Spot::new(row.index(), column.index()))?, digit })
}

impl Progress {
    /// The game as a line that HoDoKu pastes, with givens, placed digits and candidates kept apart.
    pub fn to_hodoku(&self) -> String {
        let sign = |cell| match self.entry(cell) {
            Entry::Given(digit) => digit.to_string(),
            Entry::Placed(digit) => format!("+{digit}"),
            Entry::Notes(_) => ".".into(),
        };
        let fitting = self.fitting();
        let board = self.board();
        let mut removed = Vec::new();
        for cell in board.blanks().iter().filter(|&cell| !board.options(cell).is_empty()) {
            let row = cell.spot().row + 1;
            let column = cell.spot().column + 1;
            let digits = fitting.options(cell) - board.options(cell);
            removed.extend(digits.iter().map(|digit| format!("{digit}{row}{column}")));
        }
        format!(":0000:x:{}:{}::", Cell::all().map(sign).collect::<String>(), removed.join(" "))
    }
}
