//! The search's view of the candidates, and the rules that it applies between guesses.
//!
//! A *band* is three boxes side by side. One digit's places in a band fit a 32-bit word, and the
//! nine digits' words fit one SIMD vector, so each rule runs on all digits at once without a
//! branch. In a word each row takes ten bits: nine cells, and a spare bit that catches the carry
//! when the three rows are added to or subtracted from together.
//!
//! A set of cells is the three bands' words in one number, and a *slot* is a cell's bit there.

use fearless_simd::{prelude::*, u32x16};

use crate::rules::board::Board;
use crate::rules::cell::Cell;
use crate::rules::digit::Digit;
use crate::rules::grid::Grid;

/// One band's words, with a lane for each digit. The other seven stay zero.
pub(super) type Band<S> = u32x16<S>;

/// Multiplying a row's bits by this repeats them in all three rows.
const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
const CELLS: u32 = 0o777 * EACH_ROW;
const SPARE: u32 = 0o1000 * EACH_ROW;
/// The first cell of each *triad*, the three cells that a row and a box share.
const TRIADS: u32 = 0o111 * EACH_ROW;

/// A cell's band, and its bit there.
fn locate(cell: Cell) -> (usize, u32) {
    let within = cell.index() % 27;
    (cell.index() / 27, 1 << (within + within / 9))
}

/// The words of each band. The last lane holds the cells that can take any digit.
pub(super) type Places = [[u32; 16]; 3];

pub(super) fn places_in(grid: &Grid) -> Places {
    // Blanks gather in the last lane, which saves an unpredictable branch on every cell.
    let mut held = [[0; 16]; 3];
    for cell in Cell::all() {
        let (band, bit) = locate(cell);
        held[band][grid[cell].map_or(15, Digit::index)] |= bit;
    }
    held
}

pub(super) fn places_on(board: &Board) -> Places {
    let mut held = [[0; 16]; 3];
    for cell in Cell::all() {
        let (band, bit) = locate(cell);
        for digit in board.options(cell).iter().chain(board.grid()[cell]) {
            held[band][digit.index()] |= bit;
        }
    }
    held
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, [top, middle, bottom]: Places) -> [Band<S>; 3] {
    [load_band(simd, top), load_band(simd, middle), load_band(simd, bottom)]
}

#[inline(always)]
fn load_band<S: Simd>(simd: S, held: [u32; 16]) -> Band<S> {
    (Band::load_array(simd, held) | held[15]) & digit_lanes(simd)
}

#[inline(always)]
fn digit_lanes<S: Simd>(simd: S) -> Band<S> {
    Band::from_fn(simd, |lane| if lane < 9 { u32::MAX } else { 0 })
}

pub(super) fn unload(bands: [&[u32]; 3]) -> Grid {
    let mut digits = [None; 81];
    for (band, words) in digits.chunks_mut(27).zip(bands) {
        for (digit, word) in Digit::all().zip(words) {
            for (row, cells) in band.chunks_mut(9).enumerate() {
                cells[(word >> (10 * row)).trailing_zeros() as usize] = Some(digit);
            }
        }
    }
    digits.into()
}

/// The cells with more than one, two and three digits.
#[inline(always)]
pub(super) fn cells_by_count(bands: [&[u32]; 3]) -> [u128; 3] {
    let mut cells = [0; 3];
    for (band, words) in bands.into_iter().enumerate() {
        let [_, counts @ ..] = words.iter().fold([0; 4], |[one, two, three, four], word| {
            [one | word, two | one & word, three | two & word, four | three & word]
        });
        for (cells, count) in cells.iter_mut().zip(counts) {
            *cells |= u128::from(count) << (32 * band);
        }
    }
    cells
}

/// Keeps only the first lane that is not zero.
#[inline(always)]
pub(super) fn first_lane<S: Simd>(simd: S, band: Band<S>) -> Band<S> {
    let first = band.simd_ne(0).to_bitmask().trailing_zeros();
    Band::from_fn(simd, |lane| lane as u32).simd_eq(first).select(band, Band::splat(simd, 0))
}

/// The cells in the houses of each slot.
pub(super) static PEERS: [u128; 96] = {
    let mut peers = [0; 96];
    let mut slot = 0;
    while slot < 96 {
        let band = slot / 32;
        let row = slot % 32 / 10;
        let column = slot % 32 % 10;
        let in_band = 0o777 << (10 * row) | (0o7 * EACH_ROW as u128) << (column / 3 * 3);
        let in_column = (EACH_ROW as u128 * (1 | 1 << 32 | 1 << 64)) << column;
        peers[slot] = in_band << (32 * band) | in_column;
        slot += 1;
    }
    peers
};

/// Applies the rules until nothing changes. False if a cell or a digit is left with no choice.
#[inline(always)]
pub(super) fn settle<S: Simd>(simd: S, bands: &mut [Band<S>; 3]) -> bool {
    loop {
        let before = *bands;
        *bands = fit_columns([fit_rows(before[0]), fit_rows(before[1]), fit_rows(before[2])]);
        let mut changed = Band::splat(simd, 0);
        let mut fillable = Band::splat(simd, CELLS);
        for (band, before) in bands.iter_mut().zip(before) {
            let rivals = other_lanes(*band);
            fillable &= rivals | *band;
            *band = keep_naked_singles(*band, rivals) & !other_lanes(alone_in_row(*band));
            changed |= *band ^ before;
        }
        let fewest_places = bands[0].min(bands[1]).min(bands[2]) | !digit_lanes(simd);
        if (fillable.simd_ne(CELLS) | fewest_places.simd_eq(0)).any_true() {
            return false;
        }
        if changed.simd_eq(0).all_true() {
            return true;
        }
    }
}

/// A digit takes one triad in each row and box of a band. So a triad can have it only if the
/// other two rows can have it in the other two boxes, one way round or the other.
#[inline(always)]
fn fit_rows<S: Simd>(band: Band<S>) -> Band<S> {
    let triads = (band | band >> 1 | band >> 2) & TRIADS;
    let next_box = triads >> 3 & (0o011 * EACH_ROW) | triads << 6 & (0o100 * EACH_ROW);
    let last_box = triads >> 6 & EACH_ROW | triads << 3 & (0o110 * EACH_ROW);
    let fitting = triads & next_row(next_box & next_row(last_box) | last_box & next_row(next_box));
    band & ((fitting << 3) - fitting)
}

/// The same downwards: a band can have a digit in a column only if the other two bands can have
/// it in the other two columns of those boxes.
#[inline(always)]
fn fit_columns<S: Simd>([top, middle, bottom]: [Band<S>; 3]) -> [Band<S>; 3] {
    let (top_next, top_last) = other_columns(top);
    let (middle_next, middle_last) = other_columns(middle);
    let (bottom_next, bottom_last) = other_columns(bottom);
    [
        top & (middle_next & bottom_last | middle_last & bottom_next),
        middle & (top_next & bottom_last | top_last & bottom_next),
        bottom & (top_next & middle_last | top_last & middle_next),
    ]
}

/// For each cell, whether the digit has a place in the next column of its box, and in the last.
#[inline(always)]
fn other_columns<S: Simd>(band: Band<S>) -> (Band<S>, Band<S>) {
    let columns = band | next_row(band) | band >> 20 | band << 10;
    (
        columns >> 1 & (0b011 * TRIADS) | columns << 2 & (0b100 * TRIADS),
        columns >> 2 & TRIADS | columns << 1 & (0b110 * TRIADS),
    )
}

/// A digit that has a cell to itself leaves the rest of that row. Of two such cells in a row it
/// keeps the first, so that the second shows up as empty.
#[inline(always)]
fn keep_naked_singles<S: Simd>(band: Band<S>, rivals: Band<S>) -> Band<S> {
    let singles = band & !rivals;
    let borrowed = (singles | SPARE) - EACH_ROW;
    band & (singles & !borrowed | !whole_rows(borrowed))
}

/// The places that are a digit's last in their row.
#[inline(always)]
fn alone_in_row<S: Simd>(band: Band<S>) -> Band<S> {
    let all_but_first = band & ((band | SPARE) - EACH_ROW);
    band & !whole_rows(all_but_first + CELLS)
}

/// Every cell of the rows whose spare bit is set.
#[inline(always)]
fn whole_rows<S: Simd>(flags: Band<S>) -> Band<S> {
    let spare = flags & SPARE;
    spare - (spare >> 9)
}

/// Gives each row the bits of the one below it, and the last those of the first.
#[inline(always)]
fn next_row<S: Simd>(band: Band<S>) -> Band<S> {
    band >> 10 | band << 20
}

/// Gives each lane the union of all the others: first within its block of four, then across.
#[inline(always)]
fn other_lanes<S: Simd>(band: Band<S>) -> Band<S> {
    let near = band.slide_within_blocks::<1>(band)
        | band.slide_within_blocks::<2>(band)
        | band.slide_within_blocks::<3>(band);
    let block = near | band;
    near | block.slide::<4>(block) | block.slide::<8>(block) | block.slide::<12>(block)
}
