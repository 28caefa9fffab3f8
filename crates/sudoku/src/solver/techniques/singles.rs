//! Singles: a digit with one place left in a house, or a cell with one digit left.

use arcade_engine::listed;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::grid::Grid;
use crate::rules::house::{House, Shape};
use crate::solver::argument::Argument;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// The full grid, if singles alone lead to one without a clash.
pub(crate) fn fill(mut board: Board) -> Option<Grid> {
    while !board.blanks().is_empty() {
        let finders = [naked, hidden_in_boxes, hidden_in_lines];
        let single = finders.iter().find_map(|find| find(&board).into_iter().next())?;
        single.effect.apply(&mut board);
    }
    board.geometry.allows(board.grid()).then_some(*board.grid())
}

/// A house with one blank cell.
pub(crate) fn last_cells(board: &Board) -> Vec<Deduction> {
    let last_cell = |house: House| {
        let cell = (board.blanks() & house).only()?;
        let digit = board.options(cell).only()?;
        Some(Deduction::placing(Technique::LastCell, Candidate { cell, digit }, move |_| {
            Argument {
                look: format!("Look at {house}."),
                area: house.cells(),
                pattern: format!("Only {cell} is still empty in {house}."),
                cells: cell.into(),
                reason: format!("The {} has every digit but {digit}", house.shape().name()),
                ..Argument::default()
            }
        }))
    };
    board.geometry.houses().filter_map(last_cell).collect()
}

pub(crate) fn hidden_in_boxes(board: &Board) -> Vec<Deduction> {
    hidden(board, board.geometry.boxes(), 0)
}

/// Hidden singles in rows and columns, which are harder to see than those in boxes.
pub(crate) fn hidden_in_lines(board: &Board) -> Vec<Deduction> {
    hidden(board, board.geometry.lines(), 3)
}

/// A digit that fits in only one cell of a house.
fn hidden(board: &Board, houses: impl Iterator<Item = House>, harder_by: u8) -> Vec<Deduction> {
    let mut found = Vec::new();
    for house in houses {
        for digit in board.lone_digits(house.cells()).iter() {
            let Some(cell) = (board.places(digit) & house).only() else { continue };
            let single = Candidate { cell, digit };
            let teach = move |board: &Board| hidden_argument(board, house, single);
            let deduction = Deduction::placing(Technique::HiddenSingle, single, teach);
            found.push(deduction.harder_by(harder_by));
        }
    }
    found
}

fn hidden_argument(board: &Board, house: House, Candidate { cell, digit }: Candidate) -> Argument {
    let others = (board.blanks() & house) - cell;
    let blockers = blockers(board, digit, others);
    let mut pattern =
        format!("Where can {digit} go in {house}? It is ruled out of every empty cell but one.");
    // A killer has few digits to scan from, so most cells have lost the note by a sum.
    let is_in_sight = |other| board.geometry.seen_from(board.grid(), other).contains(digit);
    let by_notes: Cells = others.iter().filter(|&other| !is_in_sight(other)).collect();
    if !board.geometry.cages().is_empty() && !by_notes.is_empty() {
        pattern += &format!(" The notes of {by_notes} have no {digit}.");
    }
    Argument {
        look: format!("Look at {house}."),
        area: house.cells(),
        pattern,
        houses: Some(house.cells() | sight_lines(board, blockers, others)),
        cells: blockers,
        reason: format!("No other cell of {house} can take {digit}"),
        ..Argument::default()
    }
}

/// The stretches of rows and columns from some digits to the cells that they see. Whole lines would
/// shade most of the grid.
fn sight_lines(board: &Board, blockers: Cells, cells: Cells) -> Cells {
    let mut lines = Cells::NONE;
    for blocker in blockers.iter() {
        for seen in (board.geometry.peers(blocker) & cells).iter() {
            let Some(house) = board.geometry.house_between(blocker, seen) else { continue };
            let stretch = blocker.min(seen)..=blocker.max(seen);
            if matches!(house.shape(), Shape::Row | Shape::Column | Shape::Diagonal) {
                lines = lines
                    | Cells::from_iter(house.cells().iter().filter(|one| stretch.contains(one)));
            }
        }
    }
    lines
}

/// The cells that hold `digit` and so keep it out of some of `cells`.
fn blockers(board: &Board, digit: Digit, cells: Cells) -> Cells {
    (board.grid().entries())
        .filter(|&(cell, held)| held == digit && !(board.geometry.peers(cell) & cells).is_empty())
        .map(|(cell, _)| cell)
        .collect()
}

/// A cell that can take only one digit.
pub(crate) fn naked(board: &Board) -> Vec<Deduction> {
    let single = |cell| {
        let single = Candidate { cell, digit: board.options(cell).only()? };
        Some(Deduction::placing(Technique::NakedSingle, single, move |b| naked_argument(b, single)))
    };
    board.blanks().iter().filter_map(single).collect()
}

fn naked_argument(board: &Board, Candidate { cell, digit }: Candidate) -> Argument {
    let seen = board.geometry.seen_from(board.grid(), cell);
    let is_plain = seen | digit == board.geometry.size().digits();
    let own = board.geometry.nouns(cell).into_iter().map(|noun| format!("its {noun}"));
    let (pattern, reason) = if is_plain {
        (
            format!("Which digits can {cell} take? Check {}.", listed(own, "and")),
            format!("Between them they hold every digit but {digit}"),
        )
    } else {
        (
            format!("Which digits can {cell} take? Earlier steps have ruled some out."),
            format!("Only {digit} is left"),
        )
    };
    Argument {
        look: format!("Look for a cell with few choices in {}.", board.geometry.box_of(cell)),
        area: board.geometry.box_of(cell).cells(),
        pattern,
        houses: Some(if is_plain { board.geometry.around(cell) } else { cell.into() }),
        cells: cell.into(),
        reason,
        ..Argument::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_house_with_one_blank() {
        check(
            last_cells,
            "7 3 . | 1 2 . | 8 9 6
             8 6 4 | 9 7 . | 5 1 .
             9 2 . | 5 . 8 | 4 3 7
             ------+-------+------
             4 5 7 | 3 . 6 | 2 8 1
             1 . 2 | 7 . 5 | 9 . 3
             6 9 3 | 8 . 2 | 7 4 5
             ------+-------+------
             3 4 6 | 2 . 9 | . 7 8
             . 1 8 | . 3 7 | 6 2 9
             2 7 9 | . 8 1 | . 5 4",
            "1.0 Last cell: Only r2c9 is still empty in the top-right box. The box has every \
             digit but 2, so r2c9 is 2.",
        );
    }

    #[test]
    fn a_digit_with_one_place() {
        check(
            hidden_in_boxes,
            "7 . . | . . . | 8 . 6
             8 . 4 | . 7 . | 5 1 .
             9 2 . | 5 . . | . . .
             ------+-------+------
             4 . . | 3 . . | 2 8 .
             1 . 2 | 7 . 5 | 9 . 3
             . 9 3 | . . 2 | . . 5
             ------+-------+------
             . . . | . . 9 | . 7 8
             . 1 8 | . 3 . | 6 . 9
             2 . 9 | . . . | . . 4",
            "1.2 Hidden single: Where can 9 go in the top-right box? It is ruled out of every \
             empty cell but one. No other cell of the top-right box can take 9, so r1c8 is 9.",
        );
    }

    #[test]
    fn a_cell_with_one_digit() {
        check(
            naked,
            ". . 7 | . 2 8 | . . 3
             . . 8 | 3 7 4 | 5 . .
             3 . . | . 5 9 | 7 . .
             ------+-------+------
             9 1 6 | 5 8 7 | . . .
             8 3 5 | 4 1 2 | 9 7 6
             . 7 . | 9 6 3 | 8 5 1
             ------+-------+------
             . . . | 8 . 1 | . . 7
             . . 1 | 7 . . | 4 . .
             7 . . | 2 4 . | 1 . .",
            "2.3 Naked single: Which digits can r1c7 take? Check its row, its column and its \
             box. Between them they hold every digit but 6, so r1c7 is 6.",
        );
    }
}
