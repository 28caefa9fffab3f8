//! BUG, the bivalue universal grave: every blank has two candidates, and every candidate has two
//! places in each of its houses. Such a grid has no solution or several. So where one digit in a
//! few cells is all that keeps a puzzle from it, one of those cells takes the digit.

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::solver::argument::Argument;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let cells = board.cells_with(3);
    if board.cells_with(2) | cells != board.blanks() {
        return Vec::new();
    }
    (Digit::all())
        .filter(|&extra| is_grave_without(board, cells, extra))
        .filter_map(|extra| deduce(board, cells, extra))
        .collect()
}

fn is_grave_without(board: &Board, cells: Cells, extra: Digit) -> bool {
    let is_paired = |digit| {
        let places = board.places(digit) - if digit == extra { cells } else { Cells::NONE };
        board.geometry.houses().all(|house| matches!((places & house).len(), 0 | 2))
    };
    !cells.is_empty() && cells.is_within(board.places(extra)) && Digit::all().all(is_paired)
}

fn deduce(board: &Board, cells: Cells, digit: Digit) -> Option<Deduction> {
    let teach = move |board: &Board| Argument {
        look: "Count the candidates: nearly every empty cell has exactly two.".into(),
        area: board.blanks(),
        pattern: format!(
            "Without the {digit} in {cells}, every candidate would be one of two in its \
             cell, {}. Such a grid never has just one solution.",
            board.geometry.in_words(board.blanks(), "and")
        ),
        cells,
        marked: board.candidates(cells, digit),
        reason: format!("Only placing {digit} in {} prevents that", cells.listed("or")),
        ..Argument::default()
    };
    match cells.only() {
        Some(cell) => Some(Deduction::placing(Technique::Bug, Candidate { cell, digit }, teach)),
        None => {
            let removed = board.candidates(board.geometry.common_peers(cells), digit);
            Some(Deduction::removing(Technique::Bug, removed, teach)?.harder_by(1))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn one_cell_with_three_candidates() {
        check(
            find,
            "8  34 1   | 35 6 2  | 45 7  9
             29 5  23  | 39 4 7  | 1  6  8
             7  49 6   | 1  8 59 | 3  45 2
             ----------+---------+--------
             5  38 38  | 7  9 1  | 6  2  4
             4  2  9   | 8  5 6  | 7  1  3
             1  6  7   | 4  2 3  | 8  9  5
             ----------+---------+--------
             6  7  4   | 59 3 59 | 2  8  1
             29 89 258 | 6  1 48 | 45 3  7
             3  1  58  | 2  7 48 | 9  45 6",
            "5.6 BUG: Without the 8 in r8c3, every candidate would be one of two in its cell, row, \
             column and box. Such a grid never has just one solution. Only placing 8 in r8c3 \
             prevents that, so r8c3 is 8.",
        );
    }
}
