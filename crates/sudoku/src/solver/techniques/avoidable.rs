//! Rectangles whose corners no longer all allow both digits.
//!
//! Four corners without a given never end up as A, B, B and A, which could be swapped for a second
//! solution. That depends on the givens alone. So it still holds once a corner has lost A or B, in
//! an *incomplete* rectangle, or has been filled, in an *avoidable* one.

use super::rectangles::{can_swap, other_corners};
use super::uniqueness;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digits;
use crate::rules::house::House;
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::solutions::Solutions;
use crate::solver::technique::Technique;

/// A way to fill four corners that could be swapped.
#[derive(Clone, Copy)]
struct Filling {
    corners: [Candidate; 4],
}

/// The steps of avoidable rectangles, or those of incomplete ones.
pub(crate) fn find(board: &Board, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    for filling in fillings(board) {
        if filling.technique(board) == Some(technique) {
            found.extend(filling.by_supposing(board, technique));
            found.extend(filling.by_extras(board, technique));
        }
    }
    // An imported puzzle may owe its one solution to its candidates, and then a swap proves nothing.
    let is_unique = || matches!(board.givens().solve_in(&board.geometry), Solutions::One(_));
    if !found.is_empty() && is_unique() { found } else { Vec::new() }
}

/// Every such filling that the board still allows.
fn fillings(board: &Board) -> Vec<Filling> {
    let open = board.givens().blanks();
    let digits = |cell: Cell| board.grid()[cell].map_or(board.options(cell), Digits::from);
    let mut fillings = Vec::new();
    for near in open.iter() {
        let is_across = |far: &Cell| far.spot().column > near.spot().column;
        for far in open.iter().filter(|far| far.spot().row > near.spot().row).filter(is_across) {
            let shared = digits(near) & digits(far);
            let sides = other_corners(board, near, far);
            if shared.is_empty() || !sides.is_within(open) {
                continue;
            }
            let Some(upper) = sides.first() else { continue };
            let Some(lower) = (sides - upper).first() else { continue };
            let crossing = digits(upper) & digits(lower);
            if crossing.is_empty() || !can_swap(board, sides, sides | near | far) {
                continue;
            }
            for a in shared.iter() {
                for b in (crossing - a).iter() {
                    let corners = [(near, a), (upper, b), (lower, b), (far, a)];
                    let corners = corners.map(|(cell, digit)| Candidate { cell, digit });
                    fillings.push(Filling { corners });
                }
            }
        }
    }
    fillings
}

impl Filling {
    fn cells(self) -> Cells {
        self.corners.iter().map(|corner| corner.cell).collect()
    }

    fn digits(self) -> Digits {
        self.corners.iter().map(|corner| corner.digit).collect()
    }

    /// None for a plain unique rectangle.
    fn technique(self, board: &Board) -> Option<Technique> {
        if !self.cells().is_within(board.blanks()) {
            return Some(Technique::AvoidableRectangle);
        }
        let is_whole = self.cells().iter().all(|cell| self.digits().is_within(board.options(cell)));
        (!is_whole).then_some(Technique::IncompleteRectangle)
    }

    /// Types 1, 4 and 6, and hidden rectangles: one corner would force all the others.
    fn by_supposing(self, board: &Board, technique: Technique) -> Vec<Deduction> {
        let deduce = |supposed: Candidate| {
            let forced = self.forced_by(board, supposed)?;
            Deduction::removing(technique, vec![supposed], move |board| {
                let Candidate { cell, digit } = supposed;
                let text = format!("Suppose that {cell} is {digit}.");
                let mut points = vec![Point { text, opposite: vec![supposed], ..Point::default() }];
                points.extend(forced.iter().map(Forced::point));
                let reason = "The four corners could then be swapped".into();
                Argument { points, reason, ..self.argument(board) }
            })
        };
        self.corners.into_iter().filter(|&corner| board.has(corner)).filter_map(deduce).collect()
    }

    /// How one corner leads to each other empty one, in order. None unless it leads to them all.
    fn forced_by(self, board: &Board, supposed: Candidate) -> Option<Vec<Forced>> {
        let mut known = Cells::from(supposed.cell);
        let mut forced = Vec::new();
        while !(self.cells() & board.blanks()).is_within(known) {
            let mut rest = self.corners.into_iter().filter(|one| !known.contains(one.cell));
            let next = rest.find_map(|corner| self.forcing(board, known, corner))?;
            known = known | next.corner.cell;
            forced.push(next);
        }
        Some(forced)
    }

    /// How a neighbour among the `known` corners forces this one, if it does.
    fn forcing(self, board: &Board, known: Cells, corner: Candidate) -> Option<Forced> {
        let Candidate { cell, digit } = corner;
        let mut houses = board.geometry.houses_of(cell).filter(|&one| !(known & one).is_empty());
        if board.options(cell) == self.digits() {
            return houses.last().map(|house| Forced { corner, house, is_last_place: false });
        }
        let house = houses.find(|&one| (board.places(digit) & one) - known == cell.into())?;
        Some(Forced { corner, house, is_last_place: true })
    }

    /// Types 2, 3 and 5: some corner takes one of its other candidates.
    fn by_extras(self, board: &Board, technique: Technique) -> Vec<Deduction> {
        let retell = |plain: Deduction| {
            let removed = plain.effect.removed().to_vec();
            let harder_by = plain.tenths - plain.technique.tenths();
            let teach = move |board: &Board| {
                let Argument { opposite, reason, .. } = plain.argument(board);
                Argument { opposite, reason, ..self.argument(board) }
            };
            Some(Deduction::removing(technique, removed, teach)?.harder_by(harder_by))
        };
        let found = uniqueness::by_extras(board, self.cells(), self.digits());
        found.into_iter().filter_map(retell).collect()
    }

    fn argument(self, board: &Board) -> Argument {
        let cells = self.cells();
        let both = self.digits().listed("and");
        let filled = cells - board.blanks();
        let remark = if filled.is_empty() {
            "It makes no difference that a corner has lost one of them.".into()
        } else {
            format!("It makes no difference that you have filled {filled}.")
        };
        Argument {
            look: format!("Look for a rectangle without a given that could end up as {both}."),
            pattern: format!(
                "None of {cells} is a given. If they held only {both}, the two could be swapped \
                 for a second solution, and a puzzle has only one. {remark}"
            ),
            ..uniqueness::deadly_pattern(board, cells, self.digits())
        }
    }
}

/// A corner that follows from its neighbour in a house.
struct Forced {
    corner: Candidate,
    house: House,
    /// Whether the digit has no other place left there. Otherwise the cell has no other digit.
    is_last_place: bool,
}

impl Forced {
    fn point(&self) -> Point {
        let Candidate { cell, digit } = self.corner;
        let house = self.house;
        let text = if self.is_last_place {
            format!("Then {cell} is the only place for {digit} in {house}.")
        } else {
            format!("Then {cell}, which shares {house}, has only {digit} left.")
        };
        Point { text, houses: house.cells(), opposite: vec![self.corner], ..Point::default() }
    }
}
