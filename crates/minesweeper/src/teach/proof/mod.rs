//! Why a cell is certain, as a player would argue it. `wording` puts these proofs into sentences.

mod chain;
mod count;
mod patterns;
mod prover;
mod trail;

use arcade_engine::Idea;

pub(super) use self::chain::{Chain, Failure};
pub(super) use self::count::{Bound, Tally};
pub(super) use self::patterns::Pattern;
pub(super) use self::prover::{Argument, Prover};
use super::ideas;
use crate::rules::Cell;
use crate::solver::logic::{Fact, Knowledge};

/// A number, with its neighbours as they stood when a proof used it.
#[derive(Clone, PartialEq)]
pub(super) struct Clue {
    pub cell: Cell,
    /// The number less the known mines.
    pub need: isize,
    pub unknown: Vec<Cell>,
    pub known_mines: Vec<Cell>,
    /// The neighbours that are proved safe, but not open.
    pub known_safe: Vec<Cell>,
}

impl Clue {
    pub(super) fn at(cell: Cell, knowledge: &Knowledge) -> Self {
        let round = |fact| {
            let cells = knowledge.grid().around(cell).into_iter();
            cells.filter(|&neighbour| knowledge.fact(neighbour) == fact).collect()
        };
        Self {
            cell,
            need: knowledge.need(cell),
            unknown: round(Fact::Unknown),
            known_mines: round(Fact::Mine),
            known_safe: round(Fact::Safe),
        }
    }

    pub(super) fn number(&self) -> isize {
        self.need + self.known_mines.len() as isize
    }

    pub(super) fn shared_with(&self, other: &Self) -> Vec<Cell> {
        self.unknown.iter().copied().filter(|cell| other.unknown.contains(cell)).collect()
    }

    /// Its unknown cells that the other number does not touch.
    pub(super) fn apart_from(&self, other: &Self) -> Vec<Cell> {
        self.unknown.iter().copied().filter(|cell| !other.unknown.contains(cell)).collect()
    }

    fn known(&self) -> impl Iterator<Item = Cell> {
        self.known_mines.iter().chain(&self.known_safe).copied()
    }
}

#[derive(Clone)]
pub(super) enum Reason {
    /// One number has only just room for its mines.
    AllMines,
    /// One number has all of its mines.
    AllFound,
    Pattern(Pattern),
    Chain(Box<Chain>),
    Count(Tally),
    /// No short argument was found, but every way to meet the clues agrees.
    EveryWay,
    /// No short argument was found, but every way to meet the clues and the total agrees.
    EveryWayWithTotal,
}

/// One deduction, from its clues and what was known round them.
#[derive(Clone)]
pub(super) struct Proof {
    pub reason: Reason,
    pub clues: Vec<Clue>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Proof {
    fn of_one_cell(reason: Reason, clues: Vec<Clue>, cell: Cell, mine: bool) -> Self {
        let safe = Vec::from_iter((!mine).then_some(cell));
        let mines = Vec::from_iter(mine.then_some(cell));
        Self { reason, clues, safe, mines }
    }

    pub(super) fn idea(&self) -> Idea {
        match self.reason {
            _ if self.uses_total() => ideas::MINE_COUNT,
            Reason::AllMines | Reason::AllFound => ideas::ONE_NUMBER,
            Reason::Pattern(pattern) => pattern.idea(),
            _ => ideas::CHAIN,
        }
    }

    /// Whether it rests on the count of mines left, and so on all that is known.
    pub(super) fn uses_total(&self) -> bool {
        match &self.reason {
            Reason::Count(_) | Reason::EveryWayWithTotal => true,
            Reason::Chain(chain) => matches!(chain.failure, Failure::Count(_)),
            _ => false,
        }
    }

    /// Whether a known mine has to be taken off one of its numbers.
    pub(super) fn is_reduced(&self) -> bool {
        self.clues.iter().any(|clue| !clue.known_mines.is_empty())
    }

    pub(super) fn settled(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }

    pub(super) fn settles(&self, cell: Cell) -> bool {
        self.safe.contains(&cell) || self.mines.contains(&cell)
    }

    /// Two of its numbers that settle a cell by themselves: the one that limits the other first.
    pub(super) fn pair_that_settles(&self, cell: Cell) -> Option<(&Clue, &Clue)> {
        for modest in &self.clues {
            for greedy in &self.clues {
                let own = greedy.apart_from(modest);
                let is_tight = greedy.need - modest.need == own.len() as isize;
                let is_settled = own.contains(&cell) || modest.apart_from(greedy).contains(&cell);
                if is_tight && is_settled && !modest.shared_with(greedy).is_empty() {
                    return Some((modest, greedy));
                }
            }
        }
        None
    }

    /// The known cells round its clues that it could not do without.
    fn premises(&self) -> Vec<Cell> {
        match self.reason {
            Reason::AllMines => self.clues[0].known_safe.clone(),
            Reason::AllFound => self.clues[0].known_mines.clone(),
            _ => self.clues.iter().flat_map(Clue::known).collect(),
        }
    }

    /// How hard it is to follow, roughly in sentences.
    fn effort(&self) -> usize {
        match &self.reason {
            Reason::AllMines | Reason::AllFound => 1,
            Reason::Pattern(pattern) if pattern.is_corner() => 5,
            Reason::Pattern(_) => 3,
            Reason::Chain(chain) => {
                let links: usize = chain.links.iter().map(Self::effort).sum();
                5 + links + chain.failure.effort()
            }
            Reason::Count(tally) => 5 + tally.effort(),
            Reason::EveryWay | Reason::EveryWayWithTotal => 100,
        }
    }
}
