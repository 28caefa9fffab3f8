//! Boards that are not written row under row: lists from programs, and hexadecimal digits.

use std::collections::VecDeque;
use std::iter;

use arcade_engine::thousands;
use arcade_grids::tidy;

use crate::rules::board::{SIDES, TOP_RANK};
use crate::rules::notation::cell_text;

/// No list of a board is longer, even with a line and an indent for each cell.
const LONGEST_LIST: usize = 8192;

/// The same lines, but with each such board rewritten as rows under its first line's number.
pub(crate) fn as_rows(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = (usize, String)> {
    let mut lines = lines.fuse().map(|(number, text)| (number, ungrouped(tidy(&text))));
    let mut ready = VecDeque::new();
    iter::from_fn(move || {
        if let Some(line) = ready.pop_front() {
            return Some(line);
        }
        let (first, mut text) = lines.next()?;
        let mut taken = vec![(first, text.clone())];
        while is_open_list(&text) && text.len() < LONGEST_LIST {
            let Some((number, line)) = lines.next() else { break };
            text.extend([" ", &line]);
            let is_blank = line.trim().is_empty();
            taken.push((number, line));
            if is_blank {
                break;
            }
        }
        match rows_of(&text) {
            // The blank line ends the board, so that the next line can hold another.
            Some(rows) => {
                ready.extend(rows.into_iter().chain([String::new()]).map(|row| (first, row)))
            }
            None => ready.extend(taken),
        }
        ready.pop_front()
    })
}

/// Writes a tile such as `1,024` without its marks. No group of three in one is a tile itself, so
/// this never joins two cells.
fn ungrouped(mut text: String) -> String {
    for mark in [",", ".", " ", "'"] {
        let starts_group =
            |part: &str| part.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
        if text.len() < LONGEST_LIST && text.split(mark).skip(1).any(starts_group) {
            for tile in (10..=TOP_RANK).rev().map(|rank| 1 << rank) {
                let grouped = thousands(tile).replace(',', mark);
                text = text.replace(&grouped, &format!("{tile:<0$}", grouped.len()));
            }
        }
    }
    text
}

fn is_open_list(text: &str) -> bool {
    !is_comment(text) && text.matches('[').count() > text.matches(']').count()
}

fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with(['#', '%', '/'])
}

fn rows_of(text: &str) -> Option<Vec<String>> {
    let text = Some(text.trim()).filter(|text| text.len() < LONGEST_LIST && !is_comment(text))?;
    match text.split_once('[') {
        Some((_, list)) => {
            let list = list.rsplit_once(']')?.0;
            nested(list).or_else(|| flat(list, *SIDES.start()))
        }
        // Nine bare numbers are likelier a Sudoku's row.
        None => hexadecimal(text).or_else(|| slashed(text)).or_else(|| flat(text, 4)),
    }
}

/// `[2, 0, 0], [0, 4, 0], …`
fn nested(list: &str) -> Option<Vec<String>> {
    let rows = list.split('[').skip(1).filter_map(|row| Some(row.split_once(']')?.0.trim().into()));
    Some(Vec::from_iter(rows)).filter(|rows| rows.len() > 1 && list.trim_start().starts_with('['))
}

/// All the cells of a square, along its rows.
fn flat(list: &str, least_side: usize) -> Option<Vec<String>> {
    let cells: Vec<&str> = match list.contains(',') {
        true => list.trim_end_matches([' ', ',']).split(',').map(str::trim).collect(),
        false => list.split_whitespace().collect(),
    };
    let side = cells.len().isqrt();
    let is_number =
        |cell: &&&str| cell.starts_with(|c: char| c.is_ascii_digit() || ".\"nN".contains(c));
    let is_square = side * side == cells.len() && (least_side..=*SIDES.end()).contains(&side);
    let is_board = is_square && cells.iter().filter(is_number).count() * 4 >= cells.len() * 3;
    is_board.then(|| cells.chunks(side).map(|row| row.join(",")).collect())
}

/// `2 . . / . 4 . / …`
fn slashed(text: &str) -> Option<Vec<String>> {
    let is_row = |row: &str| {
        row.trim().contains([' ', ','])
            && row.chars().all(|c| c.is_ascii_digit() || " ,.".contains(c))
    };
    let rows = text.split('/');
    (text.contains('/') && rows.clone().all(is_row)).then(|| rows.map(String::from).collect())
}

/// A 4×4 board as 16 digits along the rows, each a tile's power of two.
fn hexadecimal(text: &str) -> Option<Vec<String>> {
    let digits = text.strip_prefix("0x").unwrap_or(text);
    let cell = |digit: char| Some(cell_text(digit.to_digit(16)? as u8));
    let cells: Vec<String> = digits.chars().map(cell).collect::<Option<_>>()?;
    (cells.len() == 16).then(|| cells.chunks(4).map(|row| row.join(" ")).collect())
}
