//! Diagonal pointing: a cell that sees every place of a digit in some house cannot take it, where
//! that house is a diagonal or the cell looks along one.

use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::rules::house::House;
use crate::solver::argument::{Argument, one_of};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

pub(crate) fn pointing(board: &Board) -> Vec<Deduction> {
    let geometry = &board.geometry;
    let mut found = Vec::new();
    for house in geometry.houses() {
        for digit in Digit::all() {
            let places = board.places(digit) & house;
            if places.len() < 2 {
                continue;
            }
            let needs_a_diagonal = |&cell: &Cell| {
                let mut diagonals = geometry.houses_of(cell).filter(|one| one.is_diagonal());
                house.is_diagonal() || diagonals.any(|diagonal| !(places & diagonal).is_empty())
            };
            let seeing_all = geometry.common_peers(places) & board.places(digit);
            let losers: Cells = seeing_all.iter().filter(needs_a_diagonal).collect();
            let teach = move |board: &Board| argument(board, house, digit);
            let removed = board.candidates(losers, digit);
            found.extend(Deduction::removing(Technique::DiagonalPointing, removed, teach));
        }
    }
    found
}

fn argument(board: &Board, house: House, digit: Digit) -> Argument {
    let places = board.places(digit) & house;
    Argument {
        look: format!("Look at where {digit} can go in {house}."),
        area: house.cells(),
        pattern: format!("The only places for {digit} in {house} are {places}."),
        cells: places,
        marked: board.candidates(places, digit),
        reason: one_of(board, places, digit),
        seen: places,
        ..Argument::default()
    }
}
