//! A killer as forums write it: 81 characters, along the rows.
//!
//! One cell of a cage has its total in base 62, or `0` for none. Each of the others points at a
//! neighbour, and so on to that one.

use arcade_engine::Spot;

use super::Parsed;
use crate::dealing::progress::Progress;
use crate::rules::cage::Cage;
use crate::rules::cell::{Cell, Cells};
use crate::rules::geometry::Geometry;
use crate::rules::kind::Size;

const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Each pointer, with the rows and the columns that it goes on by.
const POINTERS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

/// The pointers that a classic grid has no use for.
const ARROWS: [char; 6] = ['<', '>', '^', 'v', '`', '\''];

/// A word with fewer arrows or totals than these is something else, such as a border.
const MIN_ARROWS: usize = 10;
const MIN_TOTALS: usize = 5;

/// Reads the first such word in a line.
pub(super) fn read(text: &str) -> Option<Parsed> {
    let is_killer = |word: &&str| {
        word.len() == 81
            && word.matches(ARROWS).count() >= MIN_ARROWS
            && word.matches(|sign| TOTALS.contains(sign)).count() >= MIN_TOTALS
            && word.contains(|sign| sign != 'v' && ARROWS.contains(&sign))
    };
    text.split([' ', '\t', '\r', '"']).find(is_killer).map(|word| read_word(word.as_bytes()))
}

fn read_word(signs: &[u8]) -> Parsed {
    let mut groups = [Cells::NONE; 81];
    for cell in Cell::all() {
        let head = head_of(cell, signs)?.index();
        groups[head] = groups[head] | cell;
    }
    let mut cages = Vec::new();
    for (cells, &sign) in groups.into_iter().zip(signs) {
        let total = TOTALS.find(char::from(sign)).filter(|&total| total > 0);
        // A lone cell without a total is in no cage.
        if total.is_some() || cells.len() > 1 {
            cages.push(Cage { cells, total });
        }
    }
    let geometry = Geometry::new(Size::Nine).with_cages(cages).map_err(|bad| bad.message)?;
    Ok(Progress::blank(geometry.into()))
}

/// The cell with the total that a cell's pointers lead to.
fn head_of(start: Cell, signs: &[u8]) -> Result<Cell, String> {
    let mut cell = start;
    for _ in 0..signs.len() {
        let sign = signs[cell.index()];
        if TOTALS.contains(char::from(sign)) {
            return Ok(cell);
        }
        let Some((_, down, right)) = POINTERS.into_iter().find(|pointer| pointer.0 == sign) else {
            return Err(format!("In this killer, {cell} is neither a total nor a pointer."));
        };
        let Spot { row, column } = cell.spot();
        let next = row.checked_add_signed(down).zip(column.checked_add_signed(right));
        cell = (next.and_then(|(row, column)| Cell::at(Spot::new(row, column))))
            .ok_or_else(|| format!("In this killer, {cell} points out of the grid."))?;
    }
    Err(format!("In this killer, the pointers from {start} go round in a circle."))
}
