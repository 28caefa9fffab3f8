//! Boards that are not written row under row: lists from programs, and hexadecimal digits.

use std::collections::VecDeque;
use std::iter;
use std::sync::LazyLock;

use arcade_engine::thousands;
use arcade_grids::tidy;

use crate::rules::board::{SIDES, TOP_RANK};
use crate::rules::notation::cell_text;

/// No list of a board is longer, even with a line and an indent for each cell.
const MAX_LIST_BYTES: usize = 8192;

/// The same lines, but with each such board rewritten as rows under its first line's number.
pub(crate) fn as_rows(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = (usize, String)> {
    let mut lines = lines.fuse().map(|(number, text)| (number, ungrouped(&tidy(&text))));
    let mut ready = VecDeque::new();
    iter::from_fn(move || {
        if let Some(line) = ready.pop_front() {
            return Some(line);
        }
        let (first, mut text) = lines.next()?;
        if is_comment(&text) || text.trim().is_empty() {
            return Some((first, text));
        }
        ready.push_back((first, text.clone()));
        let mut open = open_brackets(&text);
        while open > 0 && text.len() < MAX_LIST_BYTES {
            let Some((number, line)) = lines.next() else { break };
            open = if line.trim().is_empty() { 0 } else { open + open_brackets(&line) };
            text.extend([" ", &line]);
            ready.push_back((number, line));
        }
        if let Some(rows) = rows_of(text.trim()) {
            ready.clear();
            ready.extend(rows.into_iter().map(|row| (first, row)));
            // A blank line ends the board, so that the next line can hold another.
            ready.push_back((first, String::new()));
        }
        ready.pop_front()
    })
}

/// Each tile from 1,024 up, largest first, with each mark that groups digits, and then without.
static GROUPED_TILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut tiles = Vec::new();
    for tile in (10..=TOP_RANK).rev().map(|rank| 1 << rank) {
        for mark in [",", ".", " ", "'"] {
            let grouped = thousands(tile).replace(',', mark);
            // It keeps its width, so that columns stay lined up.
            let plain = format!("{tile:<0$}", grouped.len());
            tiles.push((grouped, plain));
        }
    }
    tiles
});

/// Writes a tile such as `1,024` without its marks. No group of three in one is a tile itself, so
/// this never joins two cells.
fn ungrouped(text: &str) -> String {
    let is_grouped = |signs: &[u8]| {
        b",. '".contains(&signs[1])
            && signs[0].is_ascii_digit()
            && signs[2..].iter().all(u8::is_ascii_digit)
    };
    let mut text = text.to_string();
    if text.len() < MAX_LIST_BYTES && text.as_bytes().windows(5).any(is_grouped) {
        for (grouped, plain) in GROUPED_TILES.iter() {
            if grouped.len() <= text.len() && text.contains(grouped) {
                text = text.replace(grouped, plain);
            }
        }
    }
    text
}

/// How many more brackets a line opens than it closes.
fn open_brackets(line: &str) -> isize {
    line.matches('[').count() as isize - line.matches(']').count() as isize
}

fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with(['#', '%', '/'])
}

/// The rows of a board that is written as one list or one word.
fn rows_of(text: &str) -> Option<Vec<String>> {
    if text.len() >= MAX_LIST_BYTES {
        return None;
    }
    match text.split_once('[') {
        Some((_, list)) => {
            let list = list.rsplit_once(']')?.0;
            nested(list).or_else(|| flat(list, *SIDES.start()))
        }
        // Nine bare numbers are likelier a Sudoku's row.
        None => hexadecimal(text).or_else(|| slashed(text)).or_else(|| flat(text, 4)),
    }
}

/// Reads a list of rows, such as `[2, 0, 0], [0, 4, 0], …`.
fn nested(list: &str) -> Option<Vec<String>> {
    let inside = |row: &str| Some(row.split_once(']')?.0.trim().to_string());
    let rows: Vec<String> = list.split('[').skip(1).filter_map(inside).collect();
    (rows.len() > 1 && list.trim_start().starts_with('[')).then_some(rows)
}

/// Reads a list of all the cells of a square, along its rows.
fn flat(list: &str, min_side: usize) -> Option<Vec<String>> {
    let cells: Vec<&str> = if list.contains(',') {
        list.trim_end_matches([' ', ',']).split(',').map(str::trim).collect()
    } else {
        list.split_whitespace().collect()
    };
    let side = cells.len().isqrt();
    let is_number =
        |cell: &&&str| cell.starts_with(|c: char| c.is_ascii_digit() || ".\"nN".contains(c));
    let is_square = side * side == cells.len() && (min_side..=*SIDES.end()).contains(&side);
    let is_board = is_square && cells.iter().filter(is_number).count() * 4 >= cells.len() * 3;
    is_board.then(|| cells.chunks(side).map(|row| row.join(",")).collect())
}

/// Reads rows on one line, such as `2 . . / . 4 . / …`.
fn slashed(text: &str) -> Option<Vec<String>> {
    let is_row = |row: &str| {
        row.trim().contains([' ', ','])
            && row.chars().all(|c| c.is_ascii_digit() || " ,.".contains(c))
    };
    let rows = text.split('/');
    (text.contains('/') && rows.clone().all(is_row)).then(|| rows.map(String::from).collect())
}

/// Reads a 4×4 board as 16 digits along the rows, each a tile's power of two.
fn hexadecimal(text: &str) -> Option<Vec<String>> {
    let digits = text.strip_prefix("0x").unwrap_or(text);
    if digits.len() != 16 {
        return None;
    }
    let cell = |digit: char| Some(cell_text(digit.to_digit(16)? as u8));
    let cells: Vec<String> = digits.chars().map(cell).collect::<Option<_>>()?;
    Some(cells.chunks(4).map(|row| row.join(" ")).collect())
}
