//! The cells whose digit a player could have worked out in their head.
//!
//! Not everyone writes their eliminations down. So the player is credited with any number of basic
//! ones, and then with one harder step. In a killer, basic ones would prove almost any digit, so
//! there the credit is for a short proof, or for the first digits that there are to find.

use super::proof::{self, MAX_STEPS};
use super::route::Goal;
use super::search::{BASIC, Search};
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::solver::{ladder, survey};

/// The most effort of a step that a player may look for while basic ones still give a digit.
pub(crate) const PATTERN: usize = 50;

/// How far above a killer's own rating the eliminations go that its player is credited with.
const KILLER_MARGIN: usize = 9;

/// A killer's player is credited with one more round of them for each so many tenths of its rating.
const TENTHS_PER_ROUND: usize = 8;

/// The rating of the hardest step on a killer's totals, in tenths: outies of several houses.
const HARDEST_SUM: u8 = 41;

/// Whether a cell's digit is within reach. None if the search has no budget left to tell.
pub(crate) fn is_within(board: &Board, cell: Cell, search: &Search) -> Option<bool> {
    if board.is_single(cell) || certain_cells(board, search).contains(cell) {
        return Some(true);
    }
    if search.is_spent() {
        return None;
    }
    if !board.geometry.cages().is_empty() {
        let first = first_digits(board, search);
        if !first.is_empty() {
            return Some(first.contains(cell) || has_short_proof(board, cell, search));
        }
    }
    let board = after_basic_steps(board, search);
    if board.is_single(cell) {
        return Some(true);
    }
    let max_effort = if board.singles().is_empty() { survey::ANY } else { PATTERN };
    let mut steps = harder_steps(&board, max_effort, search);
    Some(steps.any(|step| settled_by(&step, &board).contains(cell)))
}

/// The cells that are within reach without a chain or a large pattern.
pub(super) fn cells(board: &Board, search: &Search) -> Cells {
    let board = after_basic_steps(board, search);
    let settled = harder_steps(&board, PATTERN, search).map(|step| settled_by(&step, &board));
    certain_cells(&board, search) | settled.collect::<Cells>()
}

/// The cells that a killer's basic eliminations settle first. However many those take, the player
/// has no shorter way on.
pub(crate) fn first_digits(board: &Board, search: &Search) -> Cells {
    certain_cells(&until_a_digit(board, search), search) | first_by_the_ladder(board, search)
}

/// The cells that are settled when the easiest steps, taken in order, first place a digit.
fn first_by_the_ladder(board: &Board, search: &Search) -> Cells {
    let mut board = board.clone();
    loop {
        let steps = ladder::easiest(&board, HARDEST_SUM, search.cancel);
        let placed = steps.iter().flat_map(|step| step.effect.placed());
        let placed: Cells = placed.map(|candidate| candidate.cell).collect();
        if steps.is_empty() || !placed.is_empty() {
            return placed | board.singles();
        }
        for step in &steps {
            step.effect.apply(&mut board);
        }
    }
}

/// Whether a killer's digit has a short proof. An easy killer has one for most cells at any time, so
/// the cell must also be near by steps like those that the puzzle asks for.
fn has_short_proof(board: &Board, cell: Cell, search: &Search) -> bool {
    let is_near = certain_cells(&after_basic_steps(board, search), search).contains(cell);
    is_near && proof::find(board, Goal::Fill(cell), MAX_STEPS, search).is_some()
}

fn until_a_digit(board: &Board, search: &Search) -> Board {
    let mut board = board.clone();
    while certain_cells(&board, search).is_empty() && make_round(&mut board, BASIC, search) {}
    board
}

/// The singles, and in a killer the digits that a total gives at once.
fn certain_cells(board: &Board, search: &Search) -> Cells {
    let by_totals = [Technique::CageLastCell, Technique::RuleOf45];
    let steps = by_totals.into_iter().flat_map(|technique| search.find(technique, board));
    board.singles() | steps.map(|step| step.effect.cells()).collect::<Cells>()
}

fn after_basic_steps(board: &Board, search: &Search) -> Board {
    let mut board = board.clone();
    if board.geometry.cages().is_empty() {
        while make_round(&mut board, BASIC, search) {}
        return board;
    }
    // Basic eliminations solve most killers outright, which would make any digit look proved. So
    // they go on only until there is a digit, and then further the harder the puzzle is.
    board = until_a_digit(&board, search);
    let max_effort = BASIC.min(search.hardest + KILLER_MARGIN);
    for _ in 0..search.hardest.min(PATTERN).div_ceil(TENTHS_PER_ROUND) {
        make_round(&mut board, max_effort, search);
    }
    board
}

/// Makes at once every elimination of the techniques up to some effort. False if there is none.
fn make_round(board: &mut Board, max_effort: usize, search: &Search) -> bool {
    let steps = eliminations(board, max_effort, search);
    for step in &steps {
        step.effect.apply(board);
    }
    !steps.is_empty()
}

/// Every elimination of the techniques up to some effort, the easiest first.
pub(crate) fn eliminations(board: &Board, max_effort: usize, search: &Search) -> Vec<Deduction> {
    let is_wanted = |one: &Technique| one.needs_notes() && survey::min_effort(*one) <= max_effort;
    let techniques = Technique::all().filter(is_wanted);
    let mut steps: Vec<Deduction> = techniques.flat_map(|one| search.find(one, board)).collect();
    steps.sort_by_key(survey::effort);
    steps
}

fn harder_steps(
    board: &Board,
    max_effort: usize,
    search: &Search,
) -> impl Iterator<Item = Deduction> {
    let is_harder = move |one: &Technique| {
        let tenths = usize::from(one.tenths());
        tenths > BASIC && tenths <= max_effort
    };
    Technique::all()
        .filter(is_harder)
        .flat_map(|technique| search.find(technique, board))
        .filter(move |step| survey::effort(step) <= max_effort)
}

/// The cell that a step fills, or the singles that there are after its removals.
fn settled_by(step: &Deduction, board: &Board) -> Cells {
    if let [placed] = step.effect.placed() {
        return placed.cell.into();
    }
    board.after(&step.effect).singles()
}
