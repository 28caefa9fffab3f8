//! What one cage tells: its last cell, its combinations, and a digit that it must hold.

use std::ops::RangeInclusive;

use arcade_engine::{capitalised, listed};

use super::fitting::{Fit, premise, ways_without};
use crate::rules::board::{Board, Candidate};
use crate::rules::cage::Cage;
use crate::rules::digit::{Digit, Digits};
use crate::solver::argument::{Argument, Point};
use crate::solver::balance::Sum;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// How many empty cells a cage has whose candidates are taken in at a glance, and the other sizes.
pub(crate) const SMALL: RangeInclusive<usize> = 2..=3;
pub(crate) const MEDIUM: RangeInclusive<usize> = 4..=4;
pub(crate) const LARGE: RangeInclusive<usize> = 5..=9;
pub(crate) const ANY_SIZE: RangeInclusive<usize> = 2..=9;

/// The tenths that it adds if a house, and not the total, gives a cage its needed digit.
const FORCED_BY_A_HOUSE: u8 = 15;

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
                marked: board.candidates(sum.cells, used),
                reason: format!(
                    "With {count} different digits{without}, {}",
                    ways_without(sum.total, &ways, unused)
                ),
                ..with_its_sum(board, cage, sum)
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
                reason: misfit.reason(board, sum),
                ..with_its_sum(board, cage, sum)
            };
            let deduction =
                Deduction::removing(Technique::CageFit, misfit.candidates(board, sum), teach);
            found.extend(deduction.map(|deduction| deduction.harder_by(harder_by(sum))));
        }
    }
    found
}

/// Digits that are in every combination that fits a cage, and so in no cell that sees their places.
pub(crate) fn needed_digits(board: &Board, blanks: RangeInclusive<usize>) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (cage, sum) in open_cages(board, blanks) {
        for needed in Fit::of(board, sum).needed_digits(board) {
            let teach =
                move |board: &Board| needed.conclude(with_its_sum(board, cage, sum), board, sum);
            let removed = needed.candidates(board);
            let deduction = Deduction::removing(Technique::CageDigit, removed, teach);
            found.extend(deduction.map(|deduction| deduction.harder_by(harder_by(sum))));
        }
    }
    found
}

/// A digit whose places in a house all lie in one cage, which then has no combination without it.
pub(crate) fn forced_digits(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (cage, sum) in open_cages(board, ANY_SIZE) {
        let ways = Fit::of(board, sum).combinations;
        for house in board.geometry.houses().filter(|&house| (sum.cells & house).len() > 1) {
            for digit in board.options_in(sum.cells & house).iter() {
                let places = board.places(digit) & house;
                if places.len() < 2 || !places.is_within(sum.cells) {
                    continue;
                }
                let ways = Vec::from_iter(ways.iter().copied().filter(|way| way.contains(digit)));
                let unused = ways.iter().fold(board.options_in(sum.cells), |rest, &way| rest - way);
                if ways.is_empty() {
                    continue;
                }
                let mut removed = board.candidates(sum.cells, unused);
                removed.extend(board.candidates(sum.cells - house, digit));
                let teach = move |board: &Board| {
                    let mut argument = with_its_sum(board, cage, sum);
                    argument.points.push(Point {
                        text: format!(
                            "The {digit} of {house} is in {}, so in this cage.",
                            places.listed("or")
                        ),
                        houses: house.cells(),
                        marked: board.candidates(places, digit),
                        ..Point::default()
                    });
                    let reason = match unused {
                        Digits::NONE => format!("The cage has no second {digit}"),
                        _ => format!(
                            "{}, with that {digit}, {}",
                            premise(board, sum),
                            ways_without(sum.total, &ways, unused)
                        ),
                    };
                    let source = Some(format!("{} and the {digit} of {house}", name(board, cage)));
                    let houses = Some(cage.cells | house.cells());
                    Argument { reason, source, houses, ..argument }
                };
                let deduction = Deduction::removing(Technique::CageDigit, removed, teach);
                found.extend(deduction.map(|deduction| deduction.harder_by(FORCED_BY_A_HOUSE)));
            }
        }
    }
    found
}

/// The start of an argument from what a cage's empty cells have to make.
fn with_its_sum(board: &Board, cage: Cage, sum: Sum) -> Argument {
    Argument { pattern: what_is_left(board, cage, sum), ..looking_at(board, cage) }
}

fn name(board: &Board, cage: Cage) -> String {
    cage.house(board.geometry.size()).to_string()
}

fn looking_at(board: &Board, cage: Cage) -> Argument {
    Argument {
        look: format!("Look at {}.", name(board, cage)),
        source: Some(name(board, cage)),
        area: cage.cells,
        cells: cage.cells & board.blanks(),
        ..Argument::default()
    }
}

/// A sentence that says what a cage's empty cells have to make.
fn what_is_left(board: &Board, cage: Cage, sum: Sum) -> String {
    let cells = sum.cells;
    let name = name(board, cage);
    match subtraction(board, cage, sum) {
        Some(subtraction) => {
            let held = listed(board.grid().digits_in(cage.cells).iter(), "and");
            format!("{} holds {held}, so {cells} make {subtraction}.", capitalised(&name))
        }
        None => format!("{cells} make a cage of {}.", sum.total),
    }
}

/// A cage's total less its digits, such as `17 - 3 - 5 = 9`. None if it has no digit.
fn subtraction(board: &Board, cage: Cage, sum: Sum) -> Option<String> {
    let held = board.grid().digits_in(cage.cells);
    let terms: String = held.iter().map(|digit| format!(" - {digit}")).collect();
    (!held.is_empty()).then_some(format!("{}{terms} = {}", cage.total?, sum.total))
}
