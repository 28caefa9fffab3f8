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
const MAX_GUESSES: usize = 500_000;

/// A set of sums is the bits of a `u128`.
const MAX_SUMS: usize = 128;

/// The most innies or outies in a sum. More of them rule out too little to pay for their time.
const MAX_DERIVED_CELLS: usize = 6;

/// Up to two solutions that keep to a board's candidates. None if the search gave up.
pub(super) fn first_two(board: &Board) -> Option<Vec<Grid>> {
    if !board.geometry.allows(board.grid()) || !board.cells_with(0).is_empty() {
        return Some(Vec::new());
    }
    let mut search = GeneralSearch::new(&board.geometry, sums(board));
    search.run(search.start(board));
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
    derived.retain(|sum| sum.cells.len() <= MAX_DERIVED_CELLS);
    derived.sort_by_key(|sum| sum.cells.len());
    for sum in derived {
        if sums.len() < MAX_SUMS && !sums.contains(&sum) {
            sums.push(sum);
        }
    }
    sums
}

/// A dead end counts this many times more against the guess that led to it than against its cells.
const GUESS_WEIGHT: u32 = 3;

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

struct GeneralSearch<'a> {
    geometry: &'a Geometry,
    /// The cells of each house and of each sum, which are quicker to go through as lists.
    houses: Vec<Vec<Cell>>,
    sum_cells: Vec<Vec<Cell>>,
    digits: Digits,
    sums: Vec<Sum>,
    /// For each cell, a bit for each sum that it is a part of.
    sum_bits: [u128; 81],
    /// The bits of the first sums, as many as there are cages.
    cage_bits: u128,
    /// How many dead ends each cell has been a part of. Guessing goes where they are.
    dead_ends: [u32; 81],
    last_guess: Option<Cell>,
    guesses: usize,
    found: Vec<Grid>,
}

impl<'a> GeneralSearch<'a> {
    fn new(geometry: &'a Geometry, sums: Vec<Sum>) -> Self {
        let mut sum_bits = [0; 81];
        for (index, sum) in sums.iter().enumerate() {
            for cell in sum.cells.iter() {
                sum_bits[cell.index()] |= 1 << index;
            }
        }
        Self {
            geometry,
            houses: geometry.houses().map(|house| house.cells().iter().collect()).collect(),
            sum_cells: sums.iter().map(|sum| sum.cells.iter().collect()).collect(),
            digits: geometry.size().digits(),
            sums,
            sum_bits,
            cage_bits: (1 << geometry.cages().len()) - 1,
            dead_ends: [0; 81],
            last_guess: None,
            guesses: 0,
            found: Vec::new(),
        }
    }

    /// A board's candidates, with every house and sum still to be looked at.
    fn start(&self, board: &Board) -> State {
        let mut state = State {
            options: [Digits::NONE; 81],
            open: board.blanks(),
            singles: board.cells_with(1),
            changed_houses: 0,
            changed_sums: 0,
        };
        for (cell, digit) in board.grid().entries() {
            state.options[cell.index()] = digit.into();
        }
        for cell in board.blanks().iter() {
            state.options[cell.index()] = board.options(cell);
            state.changed_houses |= self.geometry.house_bits(cell);
            state.changed_sums |= self.sum_bits[cell.index()];
        }
        state
    }

    /// Tries a digit in a cell, then goes on without it, until a second solution turns up.
    fn run(&mut self, mut state: State) {
        while self.found.len() < 2 && self.guesses <= MAX_GUESSES {
            if let Err(DeadEnd(cells)) = self.settle(&mut state) {
                return self.note_dead_end(cells);
            }
            let Some(cell) = self.best_guess(&state) else { return self.note_solution(&state) };
            let options = state.options[cell.index()];
            let tried = Digits::from_iter(options.first());
            self.guesses += 1;
            self.last_guess = Some(cell);
            let mut guess = state.clone();
            if self.keep(&mut guess, cell, tried).is_ok() {
                self.run(guess);
            }
            self.last_guess = Some(cell);
            if self.keep(&mut state, cell, options - tried).is_err() {
                return;
            }
        }
    }

    fn best_guess(&self, state: &State) -> Option<Cell> {
        state.open.iter().max_by_key(|cell| {
            let options = state.options[cell.index()].len() as u32;
            u64::from(self.dead_ends[cell.index()] + 1) * 4096 / u64::from(options.pow(3))
        })
    }

    fn note_dead_end(&mut self, cells: Cells) {
        for cell in cells.iter() {
            self.dead_ends[cell.index()] += 1;
        }
        if let Some(cell) = self.last_guess {
            self.dead_ends[cell.index()] += GUESS_WEIGHT;
        }
    }

    fn note_solution(&mut self, state: &State) {
        let mut grid = Grid::blank(self.geometry.size());
        for cell in self.geometry.size().cells().iter() {
            grid[cell] = state.options[cell.index()].only();
        }
        self.found.push(grid);
    }

    /// Applies the rules, the most fruitful first, until nothing changes.
    fn settle(&self, state: &mut State) -> Result<(), DeadEnd> {
        loop {
            if let Some(cell) = state.singles.first() {
                self.place(state, cell)?;
            } else if state.changed_sums & self.cage_bits != 0 {
                self.fit_next_sum(state)?;
            } else if state.changed_houses != 0 {
                let house = &self.houses[state.changed_houses.trailing_zeros() as usize];
                state.changed_houses &= state.changed_houses - 1;
                self.fill_house(state, house)?;
            } else if state.changed_sums != 0 {
                self.fit_next_sum(state)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Takes from a cell every option but `kept`.
    #[inline(always)]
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
    fn fill_house(&self, state: &mut State, house: &[Cell]) -> Result<(), DeadEnd> {
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        let mut placed = Digits::NONE;
        for cell in house {
            let options = state.options[cell.index()];
            twice = twice | (once & options);
            once = once | options;
            placed = placed | options.if_alone();
        }
        let dead_end =
            |state: &State| DeadEnd(state.open & house.iter().copied().collect::<Cells>());
        if once != self.digits {
            return Err(dead_end(state));
        }
        let hidden = once - twice - placed;
        if hidden.is_empty() {
            return Ok(());
        }
        for &cell in house {
            let own = state.options[cell.index()] & hidden;
            if own != own.if_alone() {
                return Err(dead_end(state));
            } else if !own.is_empty() {
                self.keep(state, cell, own)?;
            }
        }
        Ok(())
    }

    /// Fits the first sum that has changed. A dead end counts against all its cells.
    fn fit_next_sum(&self, state: &mut State) -> Result<(), DeadEnd> {
        let index = state.changed_sums.trailing_zeros() as usize;
        state.changed_sums &= state.changed_sums - 1;
        self.fit_sum(state, index).map_err(|_| DeadEnd(self.sums[index].cells))
    }

    fn fit_sum(&self, state: &mut State, index: usize) -> Result<(), DeadEnd> {
        let sum = &self.sums[index];
        let all = &self.sum_cells[index];
        let mut open = [all[0]; 9];
        let mut count = 0;
        let mut filled = 0;
        for &cell in all {
            match state.options[cell.index()].only() {
                Some(digit) => filled += usize::from(digit.get()),
                None => {
                    open[count] = cell;
                    count += 1;
                }
            }
        }
        match (&open[..count], sum.total.checked_sub(filled)) {
            ([], Some(0)) => Ok(()),
            ([], _) | (_, None) => Err(DeadEnd(sum.cells)),
            (open, Some(total)) if sum.is_distinct => self.fit_combinations(state, open, total),
            (open, Some(total)) => self.fit_loosely(state, open, total),
        }
    }

    /// Keeps the options that some combination uses, and takes a digit that all of them use from
    /// the cells that see its places.
    fn fit_combinations(
        &self,
        state: &mut State,
        cells: &[Cell],
        total: usize,
    ) -> Result<(), DeadEnd> {
        let mut buffer = [Digits::NONE; 9];
        let mut available = Digits::NONE;
        for (options, cell) in buffer.iter_mut().zip(cells) {
            *options = state.options[cell.index()];
            available = available | *options;
        }
        let options = &buffer[..cells.len()];
        let mut usable = [Digits::NONE; 9];
        let mut needed = self.digits;
        for &combination in combinations(cells.len(), total) {
            if combination.is_within(available)
                && let Some(pinned) = pinned_digits(options, combination)
            {
                needed = needed & combination;
                for (usable, &options) in usable.iter_mut().zip(options) {
                    let own = options & combination;
                    *usable = *usable | (own - pinned) | own.if_alone();
                }
            }
        }
        for (&cell, usable) in cells.iter().zip(usable) {
            self.keep(state, cell, usable)?;
        }
        needed.iter().try_for_each(|digit| self.confine(state, cells, digit))
    }

    /// Acts on knowing that one of some cells holds a digit.
    fn confine(&self, state: &mut State, cells: &[Cell], digit: Digit) -> Result<(), DeadEnd> {
        let mut places = Cells::NONE;
        let mut seeing_all = state.open;
        for &cell in cells.iter().filter(|cell| state.options[cell.index()].contains(digit)) {
            places = places | cell;
            seeing_all = seeing_all & self.geometry.peers(cell);
        }
        match places.only() {
            Some(cell) => self.keep(state, cell, digit.into()),
            None => seeing_all.iter().try_for_each(|c| self.keep(state, c, Digits::ALL - digit)),
        }
    }

    /// Keeps the options with which the cells can make a total, if digits were free to repeat.
    fn fit_loosely(&self, state: &mut State, cells: &[Cell], total: usize) -> Result<(), DeadEnd> {
        // Bit n of `reached[index]` says that the cells before that index can add up to n.
        let mut reached = [1_u64; MAX_DERIVED_CELLS + 1];
        for (index, cell) in cells.iter().enumerate() {
            let digits = state.options[cell.index()].iter();
            reached[index + 1] = digits.fold(0, |all, digit| all | reached[index] << digit.get());
        }
        let mut wanted = 1_u64.checked_shl(total as u32).unwrap_or(0);
        for (&cell, reached) in cells.iter().zip(reached).rev() {
            let leads_on = |digit: &Digit| wanted >> digit.get() & reached != 0;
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
        pinned = pinned | own.if_alone();
    }
    Some(pinned)
}
