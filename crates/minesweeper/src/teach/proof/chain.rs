//! Supposing the opposite about a cell, and following the numbers until one cannot be met.

use std::collections::BTreeSet;

use super::count::Tally;
use super::trail::Trail;
use super::{Clue, Proof, Reason};
use crate::rules::Cell;
use crate::solver::logic::{Knowledge, settled_by};

/// The most clues in an argument that is worth trimming. Nobody will follow a longer one anyway.
const MAX_TRIMMED: usize = 64;

/// A supposition, followed to its contradiction.
#[derive(Clone)]
pub(in crate::teach) struct Chain {
    pub cell: Cell,
    /// What is supposed, wrongly.
    pub as_mine: bool,
    /// What would follow, each from one number or two.
    pub links: Vec<Proof>,
    pub failure: Failure,
}

/// What a wrong supposition breaks.
#[derive(Clone)]
pub(in crate::teach) enum Failure {
    TooMany(Clue),
    TooFew(Clue),
    /// The greedy number needs more than its own cells and the modest one can give it.
    Overlap {
        modest: Clue,
        greedy: Clue,
    },
    Count(Tally),
}

impl Failure {
    pub(in crate::teach) fn clues(&self) -> Vec<&Clue> {
        match self {
            Self::TooMany(clue) | Self::TooFew(clue) => vec![clue],
            Self::Overlap { modest, greedy } => vec![modest, greedy],
            Self::Count(tally) => tally.clues().collect(),
        }
    }

    pub(super) fn effort(&self) -> usize {
        match self {
            Self::TooMany(_) | Self::TooFew(_) => 1,
            Self::Overlap { .. } => 3,
            Self::Count(tally) => tally.effort(),
        }
    }

    fn premises(&self) -> Vec<Cell> {
        match self {
            Self::TooMany(clue) => clue.known_mines.clone(),
            Self::TooFew(clue) => clue.known_safe.clone(),
            _ => self.clues().into_iter().flat_map(Clue::known).collect(),
        }
    }

    fn of_one_number(cell: Cell, knowledge: &Knowledge) -> Option<Self> {
        let need = knowledge.need(cell);
        let room = knowledge.unknown_round(cell).len() as isize;
        if need < 0 {
            Some(Self::TooMany(Clue::at(cell, knowledge)))
        } else if need > room {
            Some(Self::TooFew(Clue::at(cell, knowledge)))
        } else {
            None
        }
    }

    fn of_two_numbers(cell: Cell, knowledge: &Knowledge) -> Option<Self> {
        let ours = Clue::at(cell, knowledge);
        let others = ours.unknown.iter().flat_map(|&shared| knowledge.clues_round(shared));
        let mut others = others.map(|other| Clue::at(other, knowledge));
        others.find_map(|theirs| {
            let mut modest = theirs;
            let mut greedy = ours.clone();
            if greedy.need < modest.need {
                std::mem::swap(&mut modest, &mut greedy);
            }
            let available = modest.need + greedy.apart_from(&modest).len() as isize;
            (greedy.need > available).then_some(Self::Overlap { modest, greedy })
        })
    }
}

/// All that would follow if a cell were not what it is.
pub(super) struct Supposition<'a> {
    before: &'a Knowledge,
    cell: Cell,
    as_mine: bool,
    trail: Trail,
    /// The clues that it has changed.
    touched: BTreeSet<Cell>,
}

impl<'a> Supposition<'a> {
    pub(super) fn new(before: &'a Knowledge, cell: Cell, as_mine: bool) -> Self {
        let mut supposed = before.clone();
        supposed.prove(cell, as_mine);
        let touched: BTreeSet<Cell> = before.clues_round(cell).collect();
        Self { before, cell, as_mine, trail: Trail::new(supposed, touched.clone()), touched }
    }

    /// The proof that it fails on the numbers, with only the links that lead there.
    pub(super) fn refuted_by_numbers(mut self) -> Option<Proof> {
        let failure = self.follow_singles().or_else(|| self.follow_pairs())?;
        let links = self.trail.of(failure.premises()).into_iter().cloned().collect();
        Some(self.proof(links, failure))
    }

    /// The proof that it takes too many mines or too few.
    pub(super) fn refuted_by_count(mut self) -> Option<Proof> {
        if self.follow_singles().is_some() {
            return None;
        }
        let tally = Tally::all(self.trail.knowledge()).find(|tally| tally.slack() < 0)?;
        let links = self.trail.all().to_vec();
        Some(self.proof(links, Failure::Count(tally)))
    }

    fn follow_singles(&mut self) -> Option<Failure> {
        loop {
            let links = self.trail.singles();
            if links.is_empty() {
                return None;
            }
            if let Some(failure) = self.take(links) {
                return Some(failure);
            }
        }
    }

    fn follow_pairs(&mut self) -> Option<Failure> {
        loop {
            let knowledge = self.trail.knowledge();
            let clashes =
                self.touched.iter().filter_map(|&c| Failure::of_two_numbers(c, knowledge));
            let soonest = clashes.min_by_key(|clash| self.trail.of(clash.premises()).len());
            let links = self.trail.pairs();
            if soonest.is_some() || links.is_empty() {
                return soonest;
            }
            if let Some(failure) = self.take(links).or_else(|| self.follow_singles()) {
                return Some(failure);
            }
        }
    }

    /// Takes links on until one of them breaks a number.
    fn take(&mut self, links: Vec<Proof>) -> Option<Failure> {
        for link in links {
            let cells: Vec<Cell> = link.settled().collect();
            self.trail.record(link);
            let knowledge = self.trail.knowledge();
            for clue in cells.into_iter().flat_map(|cell| knowledge.clues_round(cell)) {
                self.touched.insert(clue);
                if let Some(failure) = Failure::of_one_number(clue, knowledge) {
                    return Some(failure);
                }
            }
        }
        None
    }

    fn proof(&self, links: Vec<Proof>, failure: Failure) -> Proof {
        let used = links.iter().flat_map(|link| &link.clues).chain(failure.clues());
        let used: BTreeSet<Cell> = used.map(|clue| clue.cell).collect();
        let clues = used.into_iter().map(|cell| Clue::at(cell, self.before)).collect();
        let chain = Chain { cell: self.cell, as_mine: self.as_mine, links, failure };
        Proof::of_one_cell(Reason::Chain(Box::new(chain)), clues, self.cell, !self.as_mine)
    }
}

/// The proof of a cell that the numbers settle though no chain shows it, with no number to spare.
pub(super) fn by_every_way(knowledge: &Knowledge, cell: Cell, mine: bool) -> Proof {
    let suffice = |clues: &[Cell]| {
        settled_by(knowledge, clues).is_ok_and(|settled| settled.contains(&(cell, mine)))
    };
    let mut clues = linked_clues(knowledge, cell);
    let lengths = std::iter::successors(Some(4), |length| Some(length * 2));
    let enough = lengths.take_while(|&n| n < clues.len()).find(|&n| suffice(&clues[..n]));
    clues.truncate(enough.unwrap_or(usize::MAX));
    if clues.len() <= MAX_TRIMMED {
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !suffice(&clues) {
                clues.insert(index, clue);
            }
        }
    }
    clues.sort_unstable();
    let clues = clues.into_iter().map(|clue| Clue::at(clue, knowledge)).collect();
    Proof::of_one_cell(Reason::EveryWay, clues, cell, mine)
}

/// The clues that bear on a cell through shared unknown cells, nearest first.
pub(super) fn linked_clues(knowledge: &Knowledge, cell: Cell) -> Vec<Cell> {
    let mut clues: Vec<Cell> = knowledge.clues_round(cell).collect();
    let mut seen: BTreeSet<Cell> = clues.iter().copied().collect();
    let mut visited = 0;
    while let Some(&clue) = clues.get(visited) {
        let cells = knowledge.unknown_round(clue).cells(knowledge.grid());
        clues.extend(cells.flat_map(|c| knowledge.clues_round(c)).filter(|&c| seen.insert(c)));
        visited += 1;
    }
    clues
}
