//! The cells whose digit a player could have worked out in their head.
//!
//! Not everyone writes their eliminations down. So the player is credited with any number of basic
//! ones, and then with one harder step.

use super::search::{BASIC, Search};
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;

/// The most effort of a step that a player may look for while basic ones still give a digit.
pub(crate) const PATTERN: usize = 50;

/// How many rounds of unwritten eliminations a killer's player is credited with. More would solve
/// most killers outright, and so make any digit look proved.
const MAX_KILLER_ROUNDS: usize = 2;

/// Whether a cell's digit is within reach. None if the search has no budget left to tell.
pub(crate) fn is_within(board: &Board, cell: Cell, search: &Search) -> Option<bool> {
    if board.is_single(cell) || certain_cells(board, search).contains(cell) {
        return Some(true);
    }
    if search.is_spent() {
        return None;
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

/// The singles, and in a killer the digits that a total gives at once.
fn certain_cells(board: &Board, search: &Search) -> Cells {
    let by_totals = [Technique::CageLastCell, Technique::RuleOf45];
    let steps = by_totals.into_iter().flat_map(|technique| search.find(technique, board));
    board.singles() | steps.map(|step| step.effect.cells()).collect::<Cells>()
}

fn after_basic_steps(board: &Board, search: &Search) -> Board {
    let is_basic = |one: &Technique| one.needs_notes() && survey::min_effort(*one) <= BASIC;
    let max_rounds = if board.geometry.cages().is_empty() { usize::MAX } else { MAX_KILLER_ROUNDS };
    let mut board = board.clone();
    for _ in 0..max_rounds {
        let basics = Technique::all().filter(is_basic);
        let steps: Vec<Deduction> = basics.flat_map(|one| search.find(one, &board)).collect();
        if steps.is_empty() {
            break;
        }
        for step in steps {
            step.effect.apply(&mut board);
        }
    }
    board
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
