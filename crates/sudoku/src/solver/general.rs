//! Finding solutions by search, in any geometry. No step of it is meant for people.
//!
//! Between guesses it places singles and fits each sum to its candidates. Beside the cages' sums it
//! has those that the rule of 45 gives, without which a hard killer takes minutes.

use crate::rules::board::Board;
use crate::rules::cage::combinations;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::span::Span;
use crate::solver::balance::{Balance, Side, Sum};

/// How many guesses a search may make, which takes a few seconds. The hardest published killers
/// need a small part of that.
const MAX_GUESSES: usize = 1_000_000;

/// A set of sums is the bits of a `u128`.
const MAX_SUMS: usize = 128;

/// The most cells of a sum in which digits may repeat. A longer one rules out too little.
const MAX_LOOSE_CELLS: usize = 6;

/// Up to two solutions that keep to a board's candidates. None if the search gave up.
pub(super) fn first_two(board: &Board) -> Option<Vec<Grid>> {
    let geometry = &*board.geometry;
    let sums = sums(board);
    let mut sum_bits = [0; 81];
    let mut options = [Digits::NONE; 81];
    for (index, sum) in sums.iter().enumerate() {
        for cell in sum.cells.iter() {
            sum_bits[cell.index()] |= 1 << index;
        }
    }
    for cell in board.blanks().iter() {
        options[cell.index()] = board.options(cell);
    }
    for (cell, digit) in board.grid().entries() {
        options[cell.index()] = digit.into();
    }
    if !geometry.allows(board.grid()) || !board.cells_with(0).is_empty() {
        return Some(Vec::new());
    }
    let state = State {
        options,
        open: board.blanks(),
        singles: board.cells_with(1),
        changed_houses: board.blanks().iter().fold(0, |bits, c| bits | geometry.house_bits(c)),
        changed_sums: sum_bits.iter().fold(0, |all, bits| all | bits),
    };
    let mut search = Search {
        geometry,
        houses: geometry.houses().map(Cells::from).collect(),
        digits: geometry.size().digits(),
        sums,
        sum_bits,
        dead_ends: [0; 81],
        guesses: 0,
        found: Vec::new(),
    };
    search.run(state);
    (search.guesses <= MAX_GUESSES).then_some(search.found)
}

/// The cages' sums, and then those of innies and outies, the shortest first.
fn sums(board: &Board) -> Vec<Sum> {
    let geometry = &*board.geometry;
    if geometry.cages().is_empty() {
        return Vec::new();
    }
    let mut sums = Vec::from_iter(geometry.cages().iter().filter_map(|cage| Sum::of(cage, board)));
    let mut derived = Vec::new();
    for span in Span::single(geometry).chain(Span::several(geometry)) {
        for side in [Side::Innies, Side::Outies] {
            derived.extend(Balance::of(board, span, side).and_then(|balance| balance.sum(board)));
        }
    }
    derived.retain(|sum| sum.cells.len() <= MAX_LOOSE_CELLS);
    derived.sort_by_key(|sum| sum.cells.len());
    for sum in derived {
        if sums.len() < MAX_SUMS && !sums.contains(&sum) {
            sums.push(sum);
        }
    }
    sums
}

/// Cells that cannot all be filled any more.
struct DeadEnd(Cells);

#[derive(Clone)]
struct State {
    options: [Digits; 81],
    /// The cells whose digit has not been taken from their peers.
    open: Cells,
    /// The open cells with one option.
    singles: Cells,
    /// A bit for each house, and for each sum, that has lost an option since it was looked at.
    changed_houses: u32,
    changed_sums: u128,
}

struct Search<'a> {
    geometry: &'a Geometry,
    houses: Vec<Cells>,
    digits: Digits,
    sums: Vec<Sum>,
    /// For each cell, a bit for each sum that it is a part of.
    sum_bits: [u128; 81],
    /// How many dead ends each cell has been a part of. Guessing goes where they are.
    dead_ends: [u32; 81],
    guesses: usize,
    found: Vec<Grid>,
}

impl Search<'_> {
    /// Tries a digit in a cell, then goes on without it, until a second solution turns up.
    fn run(&mut self, mut state: State) {
        while self.found.len() < 2 && self.guesses <= MAX_GUESSES {
            if let Err(DeadEnd(cells)) = self.settle(&mut state) {
                for cell in cells.iter() {
                    self.dead_ends[cell.index()] += 1;
                }
                return;
            }
            let Some(cell) = self.best_guess(&state) else { return self.note_solution(&state) };
            let options = state.options[cell.index()];
            let tried = Digits::from_iter(options.first());
            self.guesses += 1;
            let mut guess = state.clone();
            if self.keep(&mut guess, cell, tried).is_ok() {
                self.run(guess);
            }
            if self.keep(&mut state, cell, options - tried).is_err() {
                return;
            }
        }
    }

    fn best_guess(&self, state: &State) -> Option<Cell> {
        state.open.iter().max_by_key(|cell| {
            let options = state.options[cell.index()].len() as u32;
            (self.dead_ends[cell.index()] + 1) * 64 / options.pow(2)
        })
    }

    fn note_solution(&mut self, state: &State) {
        let mut grid = Grid::blank(self.geometry.size());
        for cell in self.geometry.size().cells().iter() {
            grid[cell] = state.options[cell.index()].only();
        }
        self.found.push(grid);
    }

    /// Applies the rules, the cheapest first, until nothing changes.
    fn settle(&self, state: &mut State) -> Result<(), DeadEnd> {
        loop {
            if let Some(cell) = state.singles.first() {
                self.place(state, cell)?;
            } else if state.changed_houses != 0 {
                let house = self.houses[state.changed_houses.trailing_zeros() as usize];
                state.changed_houses &= state.changed_houses - 1;
                self.fill_house(state, house)?;
            } else if state.changed_sums != 0 {
                let sum = &self.sums[state.changed_sums.trailing_zeros() as usize];
                state.changed_sums &= state.changed_sums - 1;
                self.fit_sum(state, sum).map_err(|_| DeadEnd(sum.cells))?;
            } else {
                return Ok(());
            }
        }
    }

    /// Takes from a cell every option but `kept`.
    #[inline]
    fn keep(&self, state: &mut State, cell: Cell, kept: Digits) -> Result<(), DeadEnd> {
        let options = &mut state.options[cell.index()];
        if options.is_within(kept) {
            return Ok(());
        }
        *options = *options & kept;
        if options.is_empty() {
            return Err(DeadEnd(cell.into()));
        }
        if options.only().is_some() {
            state.singles = state.singles | cell;
        }
        state.changed_houses |= self.geometry.house_bits(cell);
        state.changed_sums |= self.sum_bits[cell.index()];
        Ok(())
    }

    fn place(&self, state: &mut State, cell: Cell) -> Result<(), DeadEnd> {
        state.singles = state.singles - cell;
        state.open = state.open - cell;
        let others = Digits::ALL - state.options[cell.index()];
        for peer in (self.geometry.peers(cell) & state.open).iter() {
            self.keep(state, peer, others)?;
        }
        Ok(())
    }

    /// Gives each digit that has one place left in a house that place.
    fn fill_house(&self, state: &mut State, house: Cells) -> Result<(), DeadEnd> {
        let open = house & state.open;
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        for cell in open.iter() {
            twice = twice | (once & state.options[cell.index()]);
            once = once | state.options[cell.index()];
        }
        if once.len() < open.len() {
            return Err(DeadEnd(open));
        }
        if once == twice {
            return Ok(());
        }
        for cell in open.iter() {
            let hidden = state.options[cell.index()] - twice;
            match hidden.len() {
                0 => {}
                1 => self.keep(state, cell, hidden)?,
                _ => return Err(DeadEnd(open)),
            }
        }
        Ok(())
    }

    fn fit_sum(&self, state: &mut State, sum: &Sum) -> Result<(), DeadEnd> {
        let open = sum.cells & state.open;
        let filled: usize = (sum.cells - open).iter().map(|c| state.options[c.index()].sum()).sum();
        let total = sum.total.checked_sub(filled).ok_or(DeadEnd(open))?;
        match open.is_empty() {
            true if total == 0 => Ok(()),
            true => Err(DeadEnd(open)),
            false if sum.is_distinct => self.fit_combinations(state, open, total),
            false => self.fit_loosely(state, open, total),
        }
    }

    /// Keeps the options that some combination uses, and takes a digit that all of them use from
    /// the cells that see its places.
    fn fit_combinations(
        &self,
        state: &mut State,
        cells: Cells,
        total: usize,
    ) -> Result<(), DeadEnd> {
        let mut buffer = [Digits::NONE; 9];
        let mut count = 0;
        let mut available = Digits::NONE;
        for (options, cell) in buffer.iter_mut().zip(cells.iter()) {
            *options = state.options[cell.index()];
            available = available | *options;
            count += 1;
        }
        let options = &buffer[..count];
        let mut usable = [Digits::NONE; 9];
        let mut needed = self.digits;
        for &combination in combinations(count, total) {
            if combination.is_within(available)
                && let Some(pinned) = pinned_digits(options, combination)
            {
                needed = needed & combination;
                for (usable, &options) in usable.iter_mut().zip(options) {
                    let own = options & combination;
                    *usable = *usable | if own.only().is_some() { own } else { own - pinned };
                }
            }
        }
        for (cell, usable) in cells.iter().zip(usable) {
            self.keep(state, cell, usable)?;
        }
        needed.iter().try_for_each(|digit| self.confine(state, cells, digit))
    }

    /// Acts on knowing that one of some cells holds a digit.
    fn confine(&self, state: &mut State, cells: Cells, digit: Digit) -> Result<(), DeadEnd> {
        let places: Cells =
            cells.iter().filter(|c| state.options[c.index()].contains(digit)).collect();
        if let Some(cell) = places.only() {
            return self.keep(state, cell, digit.into());
        }
        for cell in (self.geometry.common_peers(places) & state.open).iter() {
            self.keep(state, cell, Digits::ALL - digit)?;
        }
        Ok(())
    }

    /// Keeps the options with which the cells can make a total, if digits were free to repeat.
    fn fit_loosely(&self, state: &mut State, cells: Cells, total: usize) -> Result<(), DeadEnd> {
        // Bit n of `reached[index]` says that the cells before that index can add up to n.
        let mut reached = [1_u64; MAX_LOOSE_CELLS + 1];
        let mut ordered = [None; MAX_LOOSE_CELLS];
        for (index, cell) in cells.iter().enumerate() {
            let digits = state.options[cell.index()].iter();
            reached[index + 1] = digits.fold(0, |all, digit| all | reached[index] << digit.get());
            ordered[index] = Some(cell);
        }
        let mut wanted = 1_u64.checked_shl(total as u32).unwrap_or(0);
        for (index, cell) in ordered.into_iter().enumerate().rev() {
            let Some(cell) = cell else { continue };
            let leads_on = |digit: &Digit| wanted >> digit.get() & reached[index] != 0;
            let usable: Digits = state.options[cell.index()].iter().filter(leads_on).collect();
            self.keep(state, cell, usable)?;
            wanted = usable.iter().fold(0, |all, digit| all | wanted >> digit.get());
        }
        Ok(())
    }
}

/// The digits of a combination that are some cell's only share of it. None if a cell has no share,
/// or two have only the same digit.
fn pinned_digits(options: &[Digits], combination: Digits) -> Option<Digits> {
    let mut pinned = Digits::NONE;
    for &options in options {
        let own = options & combination;
        if own.is_within(pinned) {
            return None;
        }
        if own.only().is_some() {
            pinned = pinned | own;
        }
    }
    Some(pinned)
}
