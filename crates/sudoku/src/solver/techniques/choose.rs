//! The search that subsets, fish and wings share: a few things with few options between them.

use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::{Digit, Digits};

/// Every choice of `size` items that have at most `width` options between them. Each item comes
/// with its options, as the bits of a number. One with a single option is a single, and left out.
pub(super) fn narrow_choices<T: Copy, Choice: FromIterator<T>>(
    items: impl Iterator<Item = (T, u16)>,
    size: usize,
    width: usize,
) -> Vec<Choice> {
    let fits = |options: u16| options.count_ones() as usize <= width;
    let items: Vec<(T, u16)> =
        items.filter(|&(_, options)| options.count_ones() > 1 && fits(options)).collect();
    let mut choices = Vec::new();
    extend(&items, size, 0, 0, &fits, &mut |chosen| {
        let picked = items.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        choices.push(picked.map(|(_, &(item, _))| item).collect());
    });
    choices
}

/// Every choice of `size` items.
pub(super) fn choices<T: Copy, Choice: FromIterator<T>>(
    items: impl Iterator<Item = T>,
    size: usize,
) -> Vec<Choice> {
    narrow_choices(items.map(|item| (item, u16::MAX)), size, usize::MAX)
}

/// Adds `missing` more of `items` to those whose bits are in `chosen`, from the last backwards.
fn extend<T>(
    items: &[(T, u16)],
    missing: usize,
    chosen: u16,
    options: u16,
    fits: &impl Fn(u16) -> bool,
    found: &mut impl FnMut(u16),
) {
    let Some(missing) = missing.checked_sub(1) else { return found(chosen) };
    for index in missing..items.len() {
        let options = options | items[index].1;
        if fits(options) {
            extend(&items[..index], missing, chosen | 1 << index, options, fits, found);
        }
    }
}

/// Every `size` of a house's cells that have at most `width` digits between them.
pub(super) fn cell_groups(board: &Board, among: Cells, size: usize, width: usize) -> Vec<Cells> {
    let cells = (among & board.blanks()).iter();
    narrow_choices(cells.map(|cell| (cell, board.options(cell).bits())), size, width)
}

/// Every `size` digits that have at most as many places between them among a house's cells.
pub(super) fn digit_groups(board: &Board, among: Cells, size: usize) -> Vec<Digits> {
    let mut places = [0; 9];
    for (index, cell) in (among & board.blanks()).iter().enumerate() {
        for digit in board.options(cell).iter() {
            places[digit.index()] |= 1 << index;
        }
    }
    narrow_choices(Digit::all().zip(places), size, size)
}
