//! Counting mines: adding up what the numbers take, to see what is left for the other cells.

use std::collections::BTreeSet;

use super::chain::linked_clues;
use super::{Clue, Proof, Reason};
use crate::rules::Cell;
use crate::solver::logic::{Fact, Knowledge, Span, spans};

/// The choices that are tried in looking for numbers that share no cell.
const PACKING_WORK: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::teach) enum Bound {
    AtLeast,
    AtMost,
}

/// The cells of one number, which hold exactly so many mines, or of several that overlap, for which
/// it is the tally's bound.
#[derive(Clone)]
pub(in crate::teach) struct Group {
    pub clues: Vec<Clue>,
    pub cells: Vec<Cell>,
    pub mines: usize,
}

/// Every unknown cell, sorted into groups that share none, and the rest.
#[derive(Clone)]
pub(in crate::teach) struct Tally {
    pub bound: Bound,
    pub groups: Vec<Group>,
    pub rest: Vec<Cell>,
    pub mines_left: isize,
    pub known_mines: Vec<Cell>,
    pub known_safe: Vec<Cell>,
}

impl Tally {
    /// The tallies that need no number, and then the tightest each way.
    pub(super) fn all(knowledge: &Knowledge) -> impl Iterator<Item = Self> {
        let tightest = BOUNDS.into_iter().filter_map(|bound| {
            let spans = spans(knowledge)?.into_iter();
            let groups = spans.flat_map(|span| groups_of(span, bound, knowledge)).collect();
            Some(Self::new(bound, groups, knowledge))
        });
        Self::bare(knowledge).chain(tightest)
    }

    pub(super) fn bare(knowledge: &Knowledge) -> impl Iterator<Item = Self> {
        BOUNDS.into_iter().map(|bound| Self::new(bound, Vec::new(), knowledge))
    }

    fn new(bound: Bound, groups: Vec<Group>, knowledge: &Knowledge) -> Self {
        let grouped: BTreeSet<&Cell> = groups.iter().flat_map(|group| &group.cells).collect();
        let rest = knowledge.unknown_cells().filter(|cell| !grouped.contains(cell)).collect();
        let known =
            |fact| knowledge.grid().cells().filter(|&c| knowledge.fact(c) == fact).collect();
        let known_mines = known(Fact::Mine);
        let known_safe = known(Fact::Safe);
        Self { bound, groups, rest, mines_left: knowledge.mines_left(), known_mines, known_safe }
    }

    pub(in crate::teach) fn taken(&self) -> usize {
        self.groups.iter().map(|group| group.mines).sum()
    }

    /// The room that the count leaves. At 0 the rest are all safe or all mines, and below 0 it cannot
    /// be met.
    pub(super) fn slack(&self) -> isize {
        let spare = self.mines_left - self.taken() as isize;
        match self.bound {
            Bound::AtLeast => spare,
            Bound::AtMost => self.rest.len() as isize - spare,
        }
    }

    pub(super) fn into_proof(self) -> Option<Proof> {
        if self.slack() != 0 || self.rest.is_empty() {
            return None;
        }
        let mut safe = Vec::new();
        let mut mines = Vec::new();
        match self.bound {
            Bound::AtLeast => safe.clone_from(&self.rest),
            Bound::AtMost => mines.clone_from(&self.rest),
        }
        let clues = self.clues().cloned().collect();
        Some(Proof { reason: Reason::Count(self), clues, safe, mines })
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.groups.iter().flat_map(|group| &group.clues)
    }

    /// How hard it is to follow. A group of several numbers has to be worked out, and one is only read.
    pub(super) fn effort(&self) -> usize {
        self.groups.iter().map(|group| 4 * group.clues.len() - 3).sum()
    }
}

const BOUNDS: [Bound; 2] = [Bound::AtLeast, Bound::AtMost];

/// Numbers that share no cell and reach a region's bound by themselves, or else the region whole.
fn groups_of(span: Span, bound: Bound, knowledge: &Knowledge) -> Vec<Group> {
    let clues = linked_clues(knowledge, span.cells[0]);
    let mut clues: Vec<Clue> = clues.into_iter().map(|cell| Clue::at(cell, knowledge)).collect();
    let mines = match bound {
        Bound::AtLeast => span.min_mines,
        Bound::AtMost => span.max_mines,
    };
    // A region has the most mines when it has the fewest safe cells.
    let wanted = match bound {
        Bound::AtLeast => mines,
        Bound::AtMost => span.cells.len() - mines,
    };
    let mut packing = Packing { bound, chosen: Vec::new(), work_left: PACKING_WORK };
    if packing.reaches(wanted, &clues) {
        let alone = |clue: &Clue| Group {
            clues: vec![clue.clone()],
            cells: clue.unknown.clone(),
            mines: clue.need as usize,
        };
        return packing.chosen.into_iter().map(alone).collect();
    }
    clues.sort_by_key(|clue| clue.cell);
    vec![Group { clues, cells: span.cells, mines }]
}

/// A search for numbers that share no cell.
struct Packing<'a> {
    bound: Bound,
    chosen: Vec<&'a Clue>,
    work_left: usize,
}

impl<'a> Packing<'a> {
    /// The mines that a number is sure to hold, or for an upper bound its safe cells.
    fn worth(&self, clue: &Clue) -> usize {
        match self.bound {
            Bound::AtLeast => clue.need as usize,
            Bound::AtMost => clue.unknown.len() - clue.need as usize,
        }
    }

    fn reaches(&mut self, wanted: usize, clues: &'a [Clue]) -> bool {
        if wanted == 0 {
            return true;
        }
        for (index, clue) in clues.iter().enumerate() {
            let Some(work_left) = self.work_left.checked_sub(1 + self.chosen.len() / 8) else {
                return false;
            };
            self.work_left = work_left;
            let shares = |other: &&Clue| other.unknown.iter().any(|c| clue.unknown.contains(c));
            if !self.chosen.iter().any(shares) {
                self.chosen.push(clue);
                if self.reaches(wanted.saturating_sub(self.worth(clue)), &clues[index + 1..]) {
                    return true;
                }
                self.chosen.pop();
            }
        }
        false
    }
}
