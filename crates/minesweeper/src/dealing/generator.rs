//! Laying the mines.
//!
//! A no-guess board starts as a random one, which the rules of `logic` then play. Where they stick,
//! a mine and a safe cell swap places among the cells that are still unknown. That spoils no
//! earlier deduction: one number settles all of its cells, and two leave unknown only those that
//! they share, where a swap changes both alike. One mine moves at a time and at random, so the
//! mines do not clump. A swap can spoil a chain, though, so a board that leans on one is played again.
//!
//! Share codes rest on this file. Every choice in it depends only on the dice and on which cells
//! the rules can settle, and a change to any of them needs a new [`VERSION`] beside this one.

use arcade_engine::{Cancel, Dice, NoDeal, Spot, counted};

use crate::rules::{Cell, Layout, Logic, Mode, Settings};
use crate::solver::logic::{Depth, Fact, Knowledge, Odds};

pub(super) const VERSION: u64 = 1;

/// The visits to each cell after which a board counts as too dense. Raising it changes no board
/// that was ever dealt.
const WORK_PER_CELL: usize = 100_000;
/// The visits to all cells after which a board counts as too dense, which is a second or two.
const MAX_WORK: usize = 40_000_000;
/// The draws without progress, for each unknown cell, after which a pass is given up.
const PATIENCE: usize = 12;
/// After this much work on one board, chains are no longer looked for, so that its mending ends.
const CHAIN_WORK: usize = 3_000_000;
/// How often a fiendish board needs more than two numbers at once, at the least.
const FIENDISH_STEPS: usize = 2;

pub(super) fn lay(
    settings: Settings,
    start: Spot,
    seed: u64,
    cancel: &Cancel,
) -> Result<Layout, NoDeal<Settings>> {
    let settings = settings.in_mode(settings.mode().dealt_as());
    let grid = settings.grid();
    let start = grid.cell(start);
    let is_kept_clear = |cell| match settings.mode() {
        Mode::Classic => cell == start,
        Mode::Opening | Mode::NoGuess | Mode::Strict => grid.touch(cell, start),
    };
    let room: Vec<Cell> = grid.cells().filter(|&cell| !is_kept_clear(cell)).collect();
    if room.len() < settings.mines() {
        return Err(too_dense(settings, "for the first click to open an area", Mode::Classic));
    }
    let mut dealer = Dealer { settings, start, room, dice: Dice::new(seed, 0), work: 0, cancel };
    if settings.mode() != Mode::NoGuess {
        return Ok(dealer.scatter());
    }
    loop {
        let mut layout = dealer.scatter();
        let chains_until =
            if settings.logic() == Logic::Chains { dealer.work + CHAIN_WORK } else { 0 };
        while !dealer.mend(&mut layout, chains_until)? {}
        let too_easy = (settings == Settings::EVIL
            && unknown_after(Depth::Singles, &layout, start) == 0)
            || (settings == Settings::FIENDISH && hard_steps(&layout, start) < FIENDISH_STEPS);
        if !too_easy {
            return Ok(layout);
        }
    }
}

fn too_dense(settings: Settings, purpose: &str, instead: Mode) -> NoDeal<Settings> {
    let width = settings.width();
    let height = settings.height();
    let mines = counted(settings.mines(), "mine");
    NoDeal::Unmet {
        reason: format!("A {width}x{height} board with {mines} is too dense {purpose}."),
        instead: Some(settings.in_mode(instead)),
    }
}

/// How many cells the rules leave unknown, starting from a safe cell.
pub(super) fn unknown_after(depth: Depth, layout: &Layout, start: Cell) -> usize {
    let mut knowledge = Knowledge::new(layout.grid(), layout.mines().count());
    knowledge.prove_safe(start);
    knowledge.explore(depth, |cell| layout.number(cell));
    knowledge.unknown_left()
}

/// How often two numbers are not enough, for a player who then finds every certain cell at once.
fn hard_steps(layout: &Layout, start: Cell) -> usize {
    let mut knowledge = Knowledge::new(layout.grid(), layout.mines().count());
    knowledge.prove_safe(start);
    let mut steps = 0;
    loop {
        knowledge.explore(Depth::Pairs, |cell| layout.number(cell));
        let left = knowledge.unknown_left();
        if Odds::of(&mut knowledge, &Cancel::default()).is_err() || knowledge.unknown_left() == left
        {
            return steps;
        }
        steps += 1;
    }
}

struct Dealer<'a> {
    settings: Settings,
    start: Cell,
    /// The cells that may hold a mine.
    room: Vec<Cell>,
    dice: Dice,
    work: usize,
    cancel: &'a Cancel,
}

impl Dealer<'_> {
    /// A layout in which every choice of cells is equally likely.
    fn scatter(&mut self) -> Layout {
        for laid in 0..self.settings.mines() {
            let chosen = laid + self.dice.below(self.room.len() - laid);
            self.room.swap(laid, chosen);
        }
        Layout::new(self.settings.grid(), self.room[..self.settings.mines()].iter().copied())
    }

    /// Plays the board from the start, moving mines where the rules stick. True if they finish it.
    /// Chains count among the rules until so much work has been done.
    fn mend(&mut self, layout: &mut Layout, chains_until: usize) -> Result<bool, NoDeal<Settings>> {
        self.spend(self.settings.grid().area())?;
        let mut knowledge = Knowledge::new(self.settings.grid(), self.settings.mines());
        let depth =
            if self.settings.logic() == Logic::Simple { Depth::Singles } else { Depth::Pairs };
        knowledge.prove_safe(self.start);
        knowledge.explore(depth, |cell| layout.number(cell));
        let mut chained = self.follow_chains(layout, &mut knowledge, chains_until)?;
        let mut spoilt = false;
        let mut unknown: Vec<Cell> = knowledge.unknown_cells().collect();
        let mut idle = 0;
        while let left @ 1.. = knowledge.unknown_left() {
            self.spend(1)?;
            let one = self.draw_unknown(&mut unknown, &knowledge);
            if idle > PATIENCE * left {
                self.break_in(layout, one);
                return Ok(false);
            }
            if knowledge.touches_clue(one) {
                let other = self.draw_unknown(&mut unknown, &knowledge);
                if layout.is_mine(one) != layout.is_mine(other) {
                    self.spend(4)?;
                    toggle(one, layout, &mut knowledge);
                    toggle(other, layout, &mut knowledge);
                    spoilt |= chained;
                    knowledge.explore(depth, |cell| layout.number(cell));
                    if knowledge.unknown_left() < left {
                        chained |= self.follow_chains(layout, &mut knowledge, chains_until)?;
                    }
                }
            }
            idle = if knowledge.unknown_left() < left { 0 } else { idle + 1 };
        }
        Ok(!spoilt)
    }

    /// Plays on for as long as a chain or a count leads anywhere, and says whether one did.
    fn follow_chains(
        &mut self,
        layout: &Layout,
        knowledge: &mut Knowledge,
        until: usize,
    ) -> Result<bool, NoDeal<Settings>> {
        let left = knowledge.unknown_left();
        while self.work < until && knowledge.follow_chains() {
            self.spend(self.settings.grid().area())?;
            knowledge.explore(Depth::Pairs, |cell| layout.number(cell));
        }
        if self.work < until {
            self.spend(self.settings.grid().area())?;
        }
        Ok(knowledge.unknown_left() < left)
    }

    /// A random unknown cell. Those in `cells` that have been settled are dropped as they turn up.
    fn draw_unknown(&mut self, cells: &mut Vec<Cell>, knowledge: &Knowledge) -> Cell {
        loop {
            let index = self.dice.below(cells.len());
            if knowledge.is_unknown(cells[index]) {
                return cells[index];
            }
            cells.swap_remove(index);
        }
    }

    /// Breaks into a last pocket that no swap within it solves: trades one of its cells,
    /// or of the mines that wall it in, with a cell anywhere. That may spoil a deduction, so a
    /// new pass must follow.
    fn break_in(&mut self, layout: &mut Layout, pocket: Cell) {
        let mut choices = vec![pocket];
        choices.extend(layout.grid().around(pocket).into_iter().filter(|&c| layout.is_mine(c)));
        let one = choices[self.dice.below(choices.len())];
        // An unknown pocket holds both a mine and a safe cell, so the room has one of each.
        loop {
            let other = self.room[self.dice.below(self.room.len())];
            if layout.is_mine(one) != layout.is_mine(other) {
                layout.toggle(one);
                layout.toggle(other);
                return;
            }
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), NoDeal<Settings>> {
        self.work += work;
        if self.cancel.is_raised() {
            Err(NoDeal::Cancelled)
        } else if self.work > MAX_WORK.min(WORK_PER_CELL * self.settings.grid().area()) {
            Err(too_dense(self.settings, "to deal without guessing", Mode::Opening))
        } else {
            Ok(())
        }
    }
}

/// Lays or lifts a mine in an unknown cell, and corrects the open numbers round it.
fn toggle(cell: Cell, layout: &mut Layout, knowledge: &mut Knowledge) {
    let change = layout.toggle(cell);
    for neighbour in layout.grid().around(cell) {
        if knowledge.fact(neighbour) == Fact::Clue {
            knowledge.adjust(neighbour, change);
        }
    }
}
