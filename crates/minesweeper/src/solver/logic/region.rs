//! Splitting the clues into regions that share no cell, and counting each on its own.

use super::count::{Count, Huge, is_certain};
use super::knowledge::Knowledge;
use super::trellis::{Arrival, Budget, Demand, MAX_SLOTS, Trellis, Uncounted};
use crate::rules::{Cell, Patch};

/// The work for one region, and for all of them together.
const REGION_WORK: usize = 100_000;
const REGIONS_WORK: usize = 40 * REGION_WORK;

/// A walk over some clues that hands their unknown cells, group by group, to a trellis.
pub(super) struct Sweep<'a> {
    knowledge: &'a Knowledge,
    /// For each clue in the walk, the neighbours that are in no group yet.
    waiting: Vec<u8>,
    /// The half-finished clues, oldest first, each with its slot.
    started: Vec<(Cell, u8)>,
    arrivals: Vec<Arrival>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, clues: &[Cell]) -> Self {
        let mut waiting = vec![0; knowledge.grid().table_len()];
        clues.iter().for_each(|&clue| waiting[clue] = knowledge.unknown_round(clue).bits);
        Self { knowledge, waiting, started: Vec::with_capacity(16), arrivals: Vec::new() }
    }

    /// Counts the region of `first`, unless it has been swept already. A region that cannot be
    /// counted is swept all the same, so that the next one starts clean.
    pub(super) fn region<C: Count>(
        &mut self,
        first: Cell,
        budget: &mut Budget,
    ) -> Option<Result<Trellis<C>, Uncounted>> {
        if self.waiting[first] == 0 {
            return None;
        }
        let mut trellis = Trellis::new();
        let mut next = Some(first);
        while let Some(clue) = next {
            let group = self.next_group(clue);
            let mut demands = [Demand::default(); 8];
            let added = self
                .take(group, &mut demands)
                .and_then(|demands| trellis.extend(group, demands, &mut self.arrivals, budget));
            if let Err(fault) = added {
                self.abandon();
                return Some(Err(fault));
            }
            // Finishing the clue with least to go keeps few half finished, and so the states few.
            let started = self.started.iter().map(|&(clue, _)| clue);
            next = started.min_by_key(|&clue| self.waiting[clue].count_ones());
        }
        Some(Ok(trellis))
    }

    fn waiting_round(&self, clue: Cell) -> Patch {
        Patch { centre: clue, bits: self.waiting[clue] }
    }

    /// The clue's first waiting cell, with the others that touch exactly the same clues.
    fn next_group(&self, clue: Cell) -> Patch {
        let grid = self.knowledge.grid();
        let clues_of = |cell| grid.around(cell).into_iter().filter(|&c| self.waiting[c] != 0);
        let around = grid.around(clue);
        let waiting = self.waiting[clue];
        let first = waiting.trailing_zeros() as usize;
        let alike = |&other: &usize| {
            waiting & (1 << other) != 0 && clues_of(around[other]).eq(clues_of(around[first]))
        };
        let others: u8 = (first + 1..8).filter(alike).map(|other| 1 << other).sum();
        Patch { centre: clue, bits: 1 << first | others }
    }

    /// Strikes a group's cells off, and says what the clues round it demand of it.
    fn take<'d>(
        &mut self,
        group: Patch,
        demands: &'d mut [Demand; 8],
    ) -> Result<&'d [Demand], Uncounted> {
        let grid = self.knowledge.grid();
        let mut clues = Patch { centre: group.centre, bits: 0 };
        for cell in group.cells(grid) {
            clues = Patch { centre: cell, bits: 0 };
            for (direction, clue) in grid.around(cell).into_iter().enumerate() {
                clues.bits |= u8::from(self.waiting[clue] != 0) << direction;
                self.waiting[clue] &= !(0x80 >> direction);
            }
        }
        for (demand, clue) in demands.iter_mut().zip(clues.cells(grid)) {
            let need = self.knowledge.need(clue);
            let room = self.waiting_round(clue).len();
            *demand = Demand { slot: self.slot(clue), need: need as u8, room: room as u8 };
        }
        self.started.retain(|&(clue, _)| self.waiting[clue] != 0);
        let demands = &demands[..clues.len()];
        let fits = demands.iter().all(|demand| usize::from(demand.slot) < MAX_SLOTS);
        if fits { Ok(demands) } else { Err(Uncounted::Tangled) }
    }

    fn slot(&mut self, clue: Cell) -> u8 {
        let mut taken = 0u64;
        for &(other, slot) in &self.started {
            if other == clue {
                return slot;
            }
            taken |= 1 << slot;
        }
        let free = taken.trailing_ones() as u8;
        self.started.push((clue, free));
        free
    }

    /// Strikes off the rest of the current region.
    fn abandon(&mut self) {
        let grid = self.knowledge.grid();
        let mut clues: Vec<Cell> = self.started.drain(..).map(|(clue, _)| clue).collect();
        while let Some(clue) = clues.pop() {
            let cells = self.waiting_round(clue).cells(grid);
            self.waiting[clue] = 0;
            let touching = cells.flat_map(|cell| grid.around(cell));
            clues.extend(touching.filter(|&other| self.waiting[other] != 0));
        }
    }
}

/// A region's cells, and the fewest and the most mines that its clues allow in them.
pub(crate) struct Span {
    pub cells: Vec<Cell>,
    pub min_mines: usize,
    pub max_mines: usize,
}

/// The span of each region. None if any is too tangled to count, or cannot be met.
pub(crate) fn spans(knowledge: &Knowledge) -> Option<Vec<Span>> {
    let clues: Vec<Cell> = knowledge.live_clues().collect();
    let mut sweep = Sweep::new(knowledge, &clues);
    let mut budget = Budget { left: REGIONS_WORK };
    let regions = clues.iter().filter_map(|&clue| sweep.region::<Huge>(clue, &mut budget));
    let span = |region: Trellis<Huge>| Span {
        cells: region.groups().flat_map(|group| group.cells(knowledge.grid())).collect(),
        min_mines: region.min_mines(),
        max_mines: region.min_mines() + region.totals().len() - 1,
    };
    regions.map(|region| region.ok().map(span)).collect()
}

/// The cells that these clues settle whatever the count of mines, each with whether it is a mine.
/// A region that is too tangled settles nothing.
pub(crate) fn settled_by(
    knowledge: &Knowledge,
    clues: &[Cell],
) -> Result<Vec<(Cell, bool)>, Uncounted> {
    let mut settled = Vec::new();
    let mut sweep = Sweep::new(knowledge, clues);
    let mut work_left = REGIONS_WORK;
    for &clue in clues {
        let allowed = work_left.min(REGION_WORK);
        let mut budget = Budget { left: allowed };
        match sweep.region::<Huge>(clue, &mut budget) {
            Some(Ok(region)) => region.risks(region.totals(), |group, risk| {
                if is_certain(risk) {
                    settled.extend(group.cells(knowledge.grid()).map(|cell| (cell, risk == 1.0)));
                }
            }),
            None | Some(Err(Uncounted::Tangled)) => {}
            Some(Err(fault)) => return Err(fault),
        }
        work_left -= allowed - budget.left;
    }
    Ok(settled)
}
