//! Fitting a sum to its cells' candidates, which cages, innies and outies share.

use arcade_engine::listed;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::solver::argument::{Argument, Point, one_of};
use crate::solver::balance::Sum;

/// The most combinations that a sentence lists.
const MAX_LISTED: usize = 8;

/// The ways in which the candidates can make a sum.
pub(super) struct Fit {
    sum: Sum,
    /// For each cell in turn, the candidates that some way uses.
    usable: [Digits; 9],
    /// The sets of digits that the ways use, if their digits differ.
    pub(super) combinations: Vec<Digits>,
}

/// Candidates that no way to make a sum uses.
#[derive(Clone, Copy)]
pub(super) enum Misfit {
    /// These digits are in none of its combinations.
    Digits(Digits),
    /// The other cells cannot go with these digits in this cell.
    InCell(Cell, Digits),
}

/// Digits that every way to make a sum uses, and the cells that can take them.
#[derive(Clone, Copy)]
pub(super) struct Needed {
    digits: Digits,
    places: Cells,
}

impl Fit {
    pub(super) fn of(board: &Board, sum: Sum) -> Self {
        let mut fit = Self { sum, usable: [Digits::NONE; 9], combinations: Vec::new() };
        if sum.is_distinct {
            fit.complete_distinct(board, sum.cells, Digits::NONE, sum.total, &mut [None; 512]);
            fit.combinations.sort_by(|one, other| one.iter().cmp(other.iter()));
        } else {
            fit.complete_loose(board, sum.cells, &mut Vec::new(), sum.total);
        }
        fit
    }

    /// Whether the cells can make `total` without the `used` digits. That depends on nothing but
    /// those digits, so `known` keeps each answer.
    fn complete_distinct(
        &mut self,
        board: &Board,
        cells: Cells,
        used: Digits,
        total: usize,
        known: &mut [Option<bool>; 512],
    ) -> bool {
        if let Some(answer) = known[usize::from(used.bits())] {
            return answer;
        }
        let mut answer = false;
        if let Some(cell) = cells.first() {
            for digit in (board.options(cell) - used).iter() {
                let Some(rest) = total.checked_sub(digit.get().into()) else { break };
                if self.complete_distinct(board, cells - cell, used | digit, rest, known) {
                    self.usable[used.len()] = self.usable[used.len()] | digit;
                    answer = true;
                }
            }
        } else if total == 0 {
            self.combinations.push(used);
            answer = true;
        }
        known[usize::from(used.bits())] = Some(answer);
        answer
    }

    /// Whether the cells can make `total`, with no digit that a `chosen` peer has.
    fn complete_loose(
        &mut self,
        board: &Board,
        cells: Cells,
        chosen: &mut Vec<Candidate>,
        total: usize,
    ) -> bool {
        let Some(cell) = cells.first() else { return total == 0 };
        if total > cells.len() * board.geometry.size().side() {
            return false;
        }
        let peers = chosen.iter().filter(|other| board.geometry.sees(cell, other.cell));
        let taken: Digits = peers.map(|other| other.digit).collect();
        let mut answer = false;
        for digit in (board.options(cell) - taken).iter() {
            let Some(rest) = total.checked_sub(digit.get().into()) else { break };
            chosen.push(Candidate { cell, digit });
            let completes = self.complete_loose(board, cells - cell, chosen, rest);
            chosen.pop();
            if completes {
                self.usable[chosen.len()] = self.usable[chosen.len()] | digit;
                answer = true;
            }
        }
        answer
    }

    /// The digits that every combination has, and that other cells lose by it. Those whose places
    /// the same cells see come together. One with a single place is left to [`Fit::misfits`], and
    /// then to a naked single.
    pub(super) fn needed_digits(&self, board: &Board) -> Vec<Needed> {
        let in_all = self.combinations.iter().copied().reduce(|all, digits| all & digits);
        let onlookers = |places| board.geometry.common_peers(places) - self.sum.cells;
        let mut groups: Vec<Needed> = Vec::new();
        for digit in in_all.unwrap_or_default().iter() {
            let places = board.places(digit) & self.sum.cells;
            if places.len() < 2 || (onlookers(places) & board.places(digit)).is_empty() {
                continue;
            }
            match groups.iter_mut().find(|group| onlookers(group.places) == onlookers(places)) {
                Some(group) => {
                    group.digits = group.digits | digit;
                    group.places = group.places | places;
                }
                None => groups.push(Needed { digits: digit.into(), places }),
            }
        }
        groups
    }

    /// What can go: whole digits if any can, since that is plainer, or else some of each cell's.
    pub(super) fn misfits(&self, board: &Board) -> Vec<Misfit> {
        if self.usable[0].is_empty() {
            return Vec::new();
        }
        let used = self.combinations.iter().fold(Digits::NONE, |all, &digits| all | digits);
        let unused = board.options_in(self.sum.cells) - used;
        if self.sum.is_distinct && !unused.is_empty() {
            return vec![Misfit::Digits(unused)];
        }
        let cells = self.sum.cells.iter().zip(self.usable);
        let lost = cells.map(|(cell, usable)| (cell, board.options(cell) - usable));
        lost.filter(|(_, digits)| !digits.is_empty())
            .map(|(cell, digits)| Misfit::InCell(cell, digits))
            .collect()
    }
}

impl Misfit {
    pub(super) fn candidates(self, board: &Board, sum: Sum) -> Vec<Candidate> {
        match self {
            Self::Digits(digits) => board.candidates(sum.cells, digits),
            Self::InCell(cell, digits) => board.candidates(cell, digits),
        }
    }

    /// Why the candidates go, as a clause that `, so` completes.
    pub(super) fn reason(self, board: &Board, sum: Sum) -> String {
        match self {
            Self::Digits(unused) => {
                let ways = Fit::of(board, sum).combinations;
                format!("{}, {}", premise(board, sum), ways_without(sum.total, &ways, unused))
            }
            Self::InCell(cell, digits) => without_partners(board, sum, cell, digits),
        }
    }
}

impl Needed {
    /// The candidates that see all of the places.
    pub(super) fn candidates(self, board: &Board) -> Vec<Candidate> {
        board.candidates(board.geometry.common_peers(self.places), self.digits)
    }

    /// Adds to an argument about a sum that it needs the digits, which other cells then lose.
    pub(super) fn conclude(self, mut argument: Argument, board: &Board, sum: Sum) -> Argument {
        let Self { digits, places } = self;
        let ways = Fit::of(board, sum).combinations;
        let subject = format!("{}, {}", premise(board, sum), sum.total);
        let all = digits.listed("and");
        let text = match ways.len() {
            1 => format!("{subject} is {}.", written_out(&ways)),
            ..=MAX_LISTED => format!("{subject} is {}. Each has {all}.", written_out(&ways)),
            _ => format!("{subject} always takes {all}."),
        };
        let marked = board.candidates(places, digits);
        argument.points.push(Point { text, houses: sum.cells, marked, ..Point::default() });
        let reason = match digits.only() {
            Some(digit) => one_of(board, places, digit),
            None => format!(
                "{places} hold {all} between them. A cell that sees {} cannot be {}",
                if places.len() == 2 { "both" } else { "them all" },
                digits.listed("or")
            ),
        };
        Argument { reason, seen: places, ..argument }
    }
}

/// Whether each of some cells can still take any digit, so that their notes tell nothing.
fn is_unnoted(board: &Board, cells: Cells) -> bool {
    cells.iter().all(|cell| board.options(cell) == board.geometry.size().digits())
}

/// What a sum's combinations follow from. A step spells out the notes that it goes by, since a
/// crowded cell does not show them and an earlier step may be out of sight.
pub(super) fn premise(board: &Board, sum: Sum) -> String {
    if is_unnoted(board, sum.cells) {
        format!("In {} cells", sum.cells.len())
    } else {
        format!("From the notes of {}", board.spelled_out(sum.cells))
    }
}

/// Says what the other cells would have to make beside some digits in one cell.
fn without_partners(board: &Board, sum: Sum, cell: Cell, digits: Digits) -> String {
    let others = sum.cells - cell;
    let tried = digits.listed("or");
    let rest = |digit: Digit| sum.total.saturating_sub(digit.get().into());
    if digits.iter().all(|digit| rest(digit) < others.len()) {
        return format!("If {cell} were {tried}, too little would be left for {others}");
    }
    let rests = listed(digits.iter().map(rest), "or");
    let repeats = digits.iter().any(|digit| rest(digit) == usize::from(digit.get()));
    let (verb, obstacle) = match others.len() {
        1 if repeats => ("be", "It cannot be, without a clash"),
        1 => ("be", "It has no such note"),
        _ => ("make", "Their notes cannot, without a clash"),
    };
    let others = board.spelled_out(others);
    format!("If {cell} were {tried}, {others} would have to {verb} {rests}. {obstacle}")
}

/// Says that no way to make a total has the `unused` digits, and lists the ways if they are few.
pub(super) fn ways_without(total: usize, ways: &[Digits], unused: Digits) -> String {
    if ways.len() > MAX_LISTED {
        format!("no way to make {total} has {}", unused.listed("or"))
    } else {
        format!("{total} can only be {}", written_out(ways))
    }
}

/// Some combinations as sums: `1+4 or 2+3`.
fn written_out(ways: &[Digits]) -> String {
    let as_sum = |way: &Digits| Vec::from_iter(way.iter().map(|digit| digit.to_string())).join("+");
    listed(ways.iter().map(as_sum), "or")
}
