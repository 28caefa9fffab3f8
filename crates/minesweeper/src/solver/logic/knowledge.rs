//! What has been proved about each cell so far.

use crate::rules::{Cell, Grid, Patch, Position, Seen};

/// The three neighbours on each side of a cell, as the bits of a [`Patch`].
const ABOVE: u8 = 0b0000_0111;
const BELOW: u8 = 0b1110_0000;
const LEFT: u8 = 0b0010_1001;
const RIGHT: u8 = 0b1001_0100;

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Unknown,
    Mine,
    /// Holds no mine, but its number has not been seen.
    Safe,
    /// Open, with its number seen.
    Clue,
    Rim,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    fact: Fact,
    /// The unknown neighbours, as the bits of a [`Patch`].
    unknown: u8,
    /// The number, or 0 while it is unseen, less the known mines round it.
    need: i8,
    /// Whether the cell is in `Knowledge::changed`.
    changed: bool,
}

impl Entry {
    fn is_live_clue(&self) -> bool {
        self.fact == Fact::Clue && self.unknown != 0
    }
}

/// What has been proved of each cell, with the clues that are due another look.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    grid: Grid,
    entries: Vec<Entry>,
    unknown_left: usize,
    /// The mines among the unknown cells. Negative only in an impossible position.
    mines_left: isize,
    /// Whether `mines_left` is true. Otherwise it is more than can ever be found.
    has_total: bool,
    /// Cells proved safe that nobody has collected yet.
    safe: Vec<Cell>,
    /// Clues that are down to no mines, or to nothing but mines, or are past either.
    ripe: Vec<Cell>,
    /// Clues that have changed since they were last compared with their neighbours.
    changed: Vec<Cell>,
}

impl Knowledge {
    /// A board on which nothing is open.
    pub(crate) fn new(grid: Grid, mines: usize) -> Self {
        let entry = |fact| Entry { fact, unknown: u8::MAX, need: 0, changed: false };
        let mut entries = grid.table(entry(Fact::Unknown), entry(Fact::Rim));
        for (index, row) in grid.rows().enumerate() {
            entries[row.start].unknown &= !LEFT;
            entries[row.end - 1].unknown &= !RIGHT;
            if index == 0 {
                entries[row.clone()].iter_mut().for_each(|entry| entry.unknown &= !ABOVE);
            }
            if index == grid.height - 1 {
                entries[row].iter_mut().for_each(|entry| entry.unknown &= !BELOW);
            }
        }
        Self {
            grid,
            entries,
            unknown_left: grid.area(),
            mines_left: mines as isize,
            has_total: true,
            safe: Vec::new(),
            ripe: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// What a position shows, with nothing deduced yet.
    pub(crate) fn of(position: &Position) -> Self {
        let mut knowledge = Self::new(position.grid(), position.mines().unwrap_or(0));
        if position.mines().is_none() {
            knowledge.forget_total();
        }
        for cell in position.grid().cells() {
            match position.seen(cell) {
                Seen::Open(number) => knowledge.reveal(cell, number),
                Seen::Mine => knowledge.prove_mine(cell),
                Seen::Covered | Seen::Flag => {}
            }
        }
        knowledge
    }

    /// Leaves the clues to speak for themselves, by claiming more mines than can ever be found.
    pub(crate) fn forget_total(&mut self) {
        self.mines_left = isize::MAX;
        self.has_total = false;
    }

    pub(crate) fn has_total(&self) -> bool {
        self.has_total
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn unknown_left(&self) -> usize {
        self.unknown_left
    }

    pub(crate) fn mines_left(&self) -> isize {
        self.mines_left
    }

    pub(crate) fn fact(&self, cell: Cell) -> Fact {
        self.entries[cell].fact
    }

    pub(crate) fn is_unknown(&self, cell: Cell) -> bool {
        self.fact(cell) == Fact::Unknown
    }

    pub(crate) fn unknown_round(&self, cell: Cell) -> Patch {
        Patch { centre: cell, bits: self.entries[cell].unknown }
    }

    /// The mines that a clue still needs among its unknown neighbours.
    pub(crate) fn need(&self, clue: Cell) -> isize {
        self.entries[clue].need.into()
    }

    /// Whether any index, even one outside the table, is a clue with an unknown neighbour.
    pub(crate) fn is_live_clue(&self, cell: Cell) -> bool {
        self.entries.get(cell).is_some_and(Entry::is_live_clue)
    }

    pub(crate) fn live_clues(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..).zip(&self.entries).filter(|(_, entry)| entry.is_live_clue()).map(|(cell, _)| cell)
    }

    pub(crate) fn unknown_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.entries.len()).filter(|&cell| self.is_unknown(cell))
    }

    /// The unknown cells that touch no clue. The others are the coast.
    pub(crate) fn inland_cells(&self) -> impl Iterator<Item = Cell> {
        self.unknown_cells().filter(|&cell| !self.touches_clue(cell))
    }

    pub(crate) fn clues_round(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.around(cell).into_iter().filter(|&cell| self.fact(cell) == Fact::Clue)
    }

    pub(crate) fn touches_clue(&self, cell: Cell) -> bool {
        self.clues_round(cell).next().is_some()
    }

    pub(crate) fn prove_mine(&mut self, cell: Cell) {
        self.mines_left -= 1;
        self.settle(cell, Fact::Mine);
    }

    pub(crate) fn prove_safe(&mut self, cell: Cell) {
        self.safe.push(cell);
        self.settle(cell, Fact::Safe);
    }

    /// Records a cell that is certain either way.
    pub(crate) fn prove(&mut self, cell: Cell, mine: bool) {
        if mine { self.prove_mine(cell) } else { self.prove_safe(cell) }
    }

    /// Records the number in a cell that was unknown or proved safe.
    pub(crate) fn reveal(&mut self, cell: Cell, number: u8) {
        if self.is_unknown(cell) {
            self.settle(cell, Fact::Safe);
        }
        self.entries[cell].fact = Fact::Clue;
        self.adjust(cell, number as i8);
    }

    /// Changes a clue's number, as moving a mine does.
    pub(crate) fn adjust(&mut self, clue: Cell, change: i8) {
        self.entries[clue].need += change;
        self.notice(clue);
    }

    /// A cell that has been proved safe since the last call.
    pub(crate) fn take_safe(&mut self) -> Option<Cell> {
        self.safe.pop()
    }

    pub(super) fn take_ripe(&mut self) -> Option<Cell> {
        self.ripe.pop()
    }

    pub(super) fn take_changed(&mut self) -> Option<Cell> {
        let clue = self.changed.pop()?;
        self.entries[clue].changed = false;
        Some(clue)
    }

    fn settle(&mut self, cell: Cell, fact: Fact) {
        self.entries[cell].fact = fact;
        self.unknown_left -= 1;
        for (direction, neighbour) in self.grid.around(cell).into_iter().enumerate() {
            let entry = &mut self.entries[neighbour];
            entry.unknown &= !(0x80 >> direction);
            entry.need -= i8::from(fact == Fact::Mine);
            if entry.fact == Fact::Clue {
                self.notice(neighbour);
            }
        }
    }

    /// Queues a clue that has changed for whichever rule may now apply to it.
    pub(super) fn notice(&mut self, clue: Cell) {
        let entry = &mut self.entries[clue];
        if entry.need > 0 && entry.need < entry.unknown.count_ones() as i8 {
            if !std::mem::replace(&mut entry.changed, true) {
                self.changed.push(clue);
            }
        } else if entry.unknown != 0 || entry.need != 0 {
            self.ripe.push(clue);
        }
    }
}
