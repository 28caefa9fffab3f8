//! What one cage tells: its last cell, its combinations, and a digit that it must hold.

use std::ops::RangeInclusive;

use arcade_engine::listed;

use super::fitting::{Fit, ways_without, written_out};
use crate::rules::board::{Board, Candidate};
use crate::rules::cage::Cage;
use crate::rules::digit::{Digit, Digits};
use crate::solver::argument::{Argument, Point, capitalised, one_of};
use crate::solver::balance::Sum;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// How many empty cells a cage has whose candidates are taken in at a glance, and the other sizes.
pub(crate) const SMALL: RangeInclusive<usize> = 2..=3;
pub(crate) const MEDIUM: RangeInclusive<usize> = 4..=4;
pub(crate) const LARGE: RangeInclusive<usize> = 5..=9;
pub(crate) const ANY_SIZE: RangeInclusive<usize> = 2..=9;

/// The tenths that a step on so many empty cells adds.
fn harder_by(sum: Sum) -> u8 {
    match sum.cells.len() {
        count if SMALL.contains(&count) => 0,
        count if MEDIUM.contains(&count) => 7,
        _ => 17,
    }
}

/// The cages that have a total and so many empty cells, each with what is left of it.
fn open_cages(board: &Board, blanks: RangeInclusive<usize>) -> impl Iterator<Item = (Cage, Sum)> {
    let cages = board.geometry.cages().iter();
    let sized = cages.filter(move |cage| blanks.contains(&(cage.cells & board.blanks()).len()));
    sized.filter_map(|cage| Some((*cage, Sum::of(cage, board)?)))
}

/// A cage with one empty cell.
pub(crate) fn last_cells(board: &Board) -> Vec<Deduction> {
    let last_cell = |(cage, sum): (Cage, Sum)| {
        let cell = sum.cells.first()?;
        let last = Candidate { cell, digit: Digit::of_total(sum.total)? };
        let teach = move |board: &Board| Argument {
            pattern: format!("Only {cell} is still empty in {}.", name(board, cage)),
            reason: match subtraction(board, cage, sum) {
                Some(subtraction) => format!("The other digits leave {subtraction}"),
                None => "The cage has no other cell".into(),
            },
            ..looking_at(board, cage)
        };
        board.has(last).then(|| Deduction::placing(Technique::CageLastCell, last, teach))
    };
    open_cages(board, 1..=1).filter_map(last_cell).collect()
}

/// Digits that are in none of the sums that make a cage's total, whatever its notes are.
pub(crate) fn combinations(board: &Board) -> Vec<Deduction> {
    let removal = |(cage, sum): (Cage, Sum)| {
        let used = cage.completions(board.grid()).reduce(|all, digits| all | digits)?;
        let unused = board.options_in(sum.cells) - used;
        let teach = move |board: &Board| {
            let ways = Vec::from_iter(cage.completions(board.grid()));
            let held = board.grid().digits_in(cage.cells);
            let without = match held {
                Digits::NONE => String::new(),
                _ => format!(", and no second {}", held.listed("or")),
            };
            let count = sum.cells.len();
            Argument {
                pattern: what_is_left(board, cage, sum, sum.cells.to_string()),
                marked: board.candidates(sum.cells, used),
                reason: format!(
                    "With {count} different digits{without}, {}",
                    ways_without(sum.total, &ways, unused)
                ),
                ..looking_at(board, cage)
            }
        };
        Deduction::removing(Technique::Combinations, board.candidates(sum.cells, unused), teach)
    };
    open_cages(board, ANY_SIZE).filter_map(removal).collect()
}

/// Candidates of a cage that the other cells' candidates cannot complete to its total.
pub(crate) fn fits(board: &Board, blanks: RangeInclusive<usize>) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (cage, sum) in open_cages(board, blanks) {
        for misfit in Fit::of(board, sum).misfits(board) {
            let teach = move |board: &Board| Argument {
                pattern: what_is_left(board, cage, sum, board.spelled_out(sum.cells)),
                reason: misfit.reason(board, sum),
                ..looking_at(board, cage)
            };
            let deduction =
                Deduction::removing(Technique::CageFit, misfit.candidates(board, sum), teach);
            found.extend(deduction.map(|deduction| deduction.harder_by(harder_by(sum))));
        }
    }
    found
}

/// A digit that is in every combination that fits a cage, and so in no cell that sees its places.
pub(crate) fn needed_digits(board: &Board, blanks: RangeInclusive<usize>) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (cage, sum) in open_cages(board, blanks) {
        let ways = Fit::of(board, sum).combinations;
        let needed = ways.into_iter().reduce(|all, digits| all & digits).unwrap_or_default();
        for digit in needed.iter() {
            let places = board.places(digit) & sum.cells;
            // A digit with one place is left to the cage's fit, and then to a naked single.
            if places.len() < 2 {
                continue;
            }
            let teach = move |board: &Board| {
                let ways = Fit::of(board, sum).combinations;
                let text = match ways.len() {
                    1 => format!("From those notes that is {}.", written_out(&ways)),
                    _ => format!(
                        "From those notes that is {}. Each has {digit}.",
                        written_out(&ways)
                    ),
                };
                Argument {
                    pattern: what_is_left(board, cage, sum, board.spelled_out(sum.cells)),
                    points: vec![Point {
                        text,
                        houses: cage.cells,
                        marked: board.candidates(places, digit),
                        ..Point::default()
                    }],
                    reason: one_of(board, places, digit),
                    seen: places,
                    ..looking_at(board, cage)
                }
            };
            let removed = board.candidates(board.geometry.common_peers(places), digit);
            let deduction = Deduction::removing(Technique::CageDigit, removed, teach);
            found.extend(deduction.map(|deduction| deduction.harder_by(harder_by(sum))));
        }
    }
    found
}

fn name(board: &Board, cage: Cage) -> String {
    cage.house(board.geometry.size()).to_string()
}

fn looking_at(board: &Board, cage: Cage) -> Argument {
    Argument {
        look: format!("Look at {}.", name(board, cage)),
        area: cage.cells,
        cells: cage.cells & board.blanks(),
        ..Argument::default()
    }
}

/// A sentence that says what a cage's empty cells, as `cells` names them, have to make.
fn what_is_left(board: &Board, cage: Cage, sum: Sum, cells: String) -> String {
    let name = name(board, cage);
    match subtraction(board, cage, sum) {
        Some(subtraction) => {
            let held = listed(board.grid().digits_in(cage.cells).iter(), "and");
            format!("{} holds {held}, so {cells} make {subtraction}.", capitalised(&name))
        }
        None => format!("In {name}, {cells} make {}.", sum.total),
    }
}

/// A cage's total less its digits, such as `17 - 3 - 5 = 9`. None if it has no digit.
fn subtraction(board: &Board, cage: Cage, sum: Sum) -> Option<String> {
    let held = board.grid().digits_in(cage.cells);
    let terms: String = held.iter().map(|digit| format!(" - {digit}")).collect();
    (!held.is_empty()).then_some(format!("{}{terms} = {}", cage.total?, sum.total))
}
