//! The game ids of Solo, in Simon Tatham's puzzles, alone or in a link.
//!
//! An id is `HEADER:GIVENS[,REGIONS][,CAGES,TOTALS]`. In the givens and the totals a letter is a run
//! of blanks (`a` is one), and `_` parts two numbers. In the regions and the cages a letter is a run
//! of open edges and then a wall, and `_` is a wall alone.

use std::iter;

use arcade_engine::Spot;

use super::{Parsed, variants, walls};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::cage::Cage;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::kind::Size;

/// The open edges that `z` stands for. Unlike the other letters it has no wall after them.
const LONGEST_RUN: usize = 25;

/// Fewer characters than this after a size are a word, and no id.
const MIN_CELLS_BYTES: usize = 7;

/// Reads the first id in a line, among whatever else it holds.
pub(super) fn read(text: &str) -> Option<Parsed> {
    if !text.contains([':', '#', '%']) {
        return None;
    }
    let text = text.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    text.match_indices([':', '#']).find_map(|(index, mark)| {
        let header = text[..index].rsplit(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
        let is_outside = |sign: char| !sign.is_ascii_alphanumeric() && !"_,".contains(sign);
        let cells = text[index + 1..].split(is_outside).next()?.trim_end_matches(',');
        let header = Header::read(header)?;
        if mark == "#" { refuse_seed(cells) } else { read_id(&header, cells) }
    })
}

/// What stands before the colon, such as `3x3`, `2x3k` or `9jx`.
struct Header {
    side: usize,
    box_height: usize,
    is_jigsaw: bool,
    is_killer: bool,
    is_diagonal: bool,
}

impl Header {
    fn read(word: &str) -> Option<Self> {
        let (number, rest) = word.split_once(['x', 'j'])?;
        let number = usize::from(number.parse::<u8>().ok()?);
        let is_jigsaw = word.contains('j');
        let side = match rest.chars().next().and_then(|sign| sign.to_digit(10)) {
            Some(other) => number * other as usize,
            None if is_jigsaw => number,
            None => return None,
        };
        let is_killer = rest.contains('k');
        let is_diagonal = rest.contains('x');
        // Solo has no larger grid, and `9x9:` stands before plain cells.
        (side <= 31).then_some(Self { side, box_height: number, is_jigsaw, is_killer, is_diagonal })
    }
}

fn refuse_seed(seed: &str) -> Option<Parsed> {
    let advice = "This is a seed for Solo to deal from. Copy its game ID instead.";
    (1..40).contains(&seed.len()).then(|| Err(advice.into()))
}

fn read_id(header: &Header, cells: &str) -> Option<Parsed> {
    if cells.len() < MIN_CELLS_BYTES || !cells.contains(|sign: char| sign.is_ascii_lowercase()) {
        return None;
    }
    Some(match Size::of_side(header.side) {
        Some(size) => read_parts(header, size, cells),
        None => Err(variants::refusal_of_side(header.side)),
    })
}

fn read_parts(header: &Header, size: Size, text: &str) -> Parsed {
    let parts = Vec::from_iter(text.split(','));
    let expected = 1 + usize::from(header.is_jigsaw) + 2 * usize::from(header.is_killer);
    if parts.len() != expected {
        return Err("This Solo id is cut short or mistyped. Copy all of it again.".into());
    }
    let mut geometry = Geometry::new(size);
    if header.is_jigsaw {
        let labels = walls::labels(size, &read_areas(parts[1], size)?);
        geometry = geometry.with_regions(&labels).map_err(|bad| bad.message)?;
    } else if header.box_height != size.box_height() {
        let height = header.box_height;
        let label = |spot: Spot| spot.row / height * height + spot.column / (size.side() / height);
        let labels = Vec::from_iter(size.spots().map(label));
        geometry = geometry.with_regions(&labels).map_err(|bad| bad.message)?;
    }
    if header.is_diagonal {
        geometry = geometry.with_diagonals(&Diagonal::BOTH);
    }
    if header.is_killer
        && let [.., areas, totals] = &parts[..]
    {
        geometry =
            geometry.with_cages(read_cages(areas, totals, size)?).map_err(|bad| bad.message)?;
    }
    let entry = |number| Digit::of_total(number).map_or(Entry::BLANK, Entry::Given);
    let entries = Vec::from_iter(read_numbers(parts[0], 1, size)?.into_iter().map(entry));
    Progress::from_entries_in(geometry.into(), &entries)
}

/// The number in each cell, or 0. Each has at most `width` digits.
fn read_numbers(text: &str, width: usize, size: Size) -> Result<Vec<usize>, String> {
    let mut numbers = Vec::new();
    let mut rest = text.trim_start_matches('_');
    while let Some(symbol) = rest.chars().next() {
        let length = rest.bytes().take(width).take_while(u8::is_ascii_digit).count();
        match rest[..length].parse() {
            Ok(number @ 1..) => numbers.push(number),
            _ if symbol.is_ascii_lowercase() => numbers.extend(iter::repeat_n(0, run_of(symbol))),
            _ => return Err("A Solo id has only small letters, the digits 1 to 9, and _.".into()),
        }
        if numbers.len() > size.area() {
            return Err(format!("This Solo id has more than {} cells.", size.area()));
        }
        rest = rest[length.max(1)..].trim_start_matches('_');
    }
    Ok(numbers)
}

fn run_of(letter: char) -> usize {
    usize::from(letter as u8 - b'a') + 1
}

/// Each pair of cells that touch: those side by side along the rows, and then the others down the
/// columns.
fn edges(size: Size) -> impl Iterator<Item = Cells> {
    let side = size.side();
    let pairs = (0..side).flat_map(move |line| (1..side).map(move |at| (line, at)));
    let across = pairs.clone().map(|(row, at)| [Spot::new(row, at - 1), Spot::new(row, at)]);
    let down = pairs.map(|(column, at)| [Spot::new(at - 1, column), Spot::new(at, column)]);
    across.chain(down).map(|pair| pair.into_iter().filter_map(Cell::at).collect())
}

/// The areas into which some walls divide the grid.
fn read_areas(text: &str, size: Size) -> Result<Vec<Cells>, String> {
    let fault =
        || "The walls of this Solo id do not fit its grid. Copy all of it again.".to_string();
    let edge_count = edges(size).count();
    let mut are_open = Vec::new();
    for symbol in text.chars().take(edge_count + 2) {
        match symbol {
            '_' => are_open.push(false),
            'z' => are_open.extend([true; LONGEST_RUN]),
            'a'..='y' => are_open.extend(iter::repeat_n(true, run_of(symbol)).chain([false])),
            _ => return Err(fault()),
        }
    }
    // The last run ends in a wall that is no edge.
    if are_open.len() != edge_count + 1 {
        return Err(fault());
    }
    let open = edges(size).zip(are_open).filter(|&(_, is_open)| is_open);
    Ok(walls::areas(size, open.map(|(pair, _)| pair)))
}

fn read_cages(areas: &str, totals: &str, size: Size) -> Result<Vec<Cage>, String> {
    let totals = read_numbers(totals, 2, size)?;
    if totals.len() != size.area() {
        return Err("The totals of this Solo id do not fit its grid. Copy all of it again.".into());
    }
    let cage = |cells: Cells| {
        let own = size.cells().iter().zip(&totals).filter(|(cell, _)| cells.contains(*cell));
        let total = own.map(|(_, total)| total).sum();
        Cage { cells, total: Some(total).filter(|&total| total > 0) }
    };
    Ok(read_areas(areas, size)?.into_iter().map(cage).collect())
}

impl Progress {
    /// The puzzle as Solo's game id. None if Solo cannot play it: it has one diagonal, an area in
    /// several pieces, or cages that lack a total or leave cells out.
    pub fn to_solo(&self) -> Option<String> {
        let geometry = self.geometry();
        let size = geometry.size();
        let mut header = format!("{}x{}", size.box_height(), size.box_width());
        let givens = self.givens();
        let mut parts = vec![write_numbers(size, |cell| Some(givens[cell]?.get().into()))];
        if geometry.has_regions() {
            header = format!("{}j", size.side());
            parts.push(write_areas(&geometry.regions(), size)?);
        }
        match geometry.diagonals().len() {
            0 => {}
            1 => return None,
            _ => header.push('x'),
        }
        if !geometry.cages().is_empty() {
            let cages = geometry.cages();
            let with_totals = cages.iter().filter(|cage| cage.total.is_some());
            header.push('k');
            parts.push(write_areas(&Vec::from_iter(with_totals.map(|cage| cage.cells)), size)?);
            let total = |cell| cages.iter().find(|cage| cage.cells.first() == Some(cell))?.total;
            parts.push(write_numbers(size, total));
        }
        Some(format!("{header}:{}", parts.join(",")))
    }
}

fn write_numbers(size: Size, number_in: impl Fn(Cell) -> Option<usize>) -> String {
    let numbers = Vec::from_iter(size.cells().iter().map(number_in));
    let mut text = String::new();
    for run in numbers.chunk_by(|one, next| one.is_some() == next.is_some()) {
        if run[0].is_some() {
            text += &Vec::from_iter(run.iter().flatten().map(usize::to_string)).join("_");
        } else {
            text.extend(run.chunks(26).map(|blanks| letter_of(blanks.len())));
        }
    }
    text
}

/// The walls between some areas. None unless they cover the grid, each in one piece.
fn write_areas(areas: &[Cells], size: Size) -> Option<String> {
    let covered: Cells = areas.iter().copied().collect();
    if covered != size.cells() || !areas.iter().all(|area| area.is_connected()) {
        return None;
    }
    let are_open = edges(size).map(|pair| areas.iter().any(|&area| pair.is_within(area)));
    let mut text = String::new();
    for run in Vec::from_iter(are_open).split(|is_open| !is_open) {
        let long_runs = run.len().saturating_sub(1) / LONGEST_RUN;
        text += &"z".repeat(long_runs);
        text.push(if run.is_empty() {
            '_'
        } else {
            letter_of(run.len() - long_runs * LONGEST_RUN)
        });
    }
    Some(text)
}

fn letter_of(run: usize) -> char {
    char::from(b'a' + run as u8 - 1)
}
