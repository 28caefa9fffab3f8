//! Deductions made one after another, and which of the earlier ones each leans on.

use std::collections::{BTreeMap, BTreeSet};

use super::patterns::{corners, one_number, two_numbers, whole_row};
use super::{Proof, Reason};
use crate::rules::Cell;
use crate::solver::logic::Knowledge;

/// Deductions in the order of their making.
pub(super) struct Trail {
    knowledge: Knowledge,
    proofs: Vec<Proof>,
    /// The index of the proof that settled a cell.
    proved_by: BTreeMap<Cell, usize>,
    /// The clues that have changed since they were last looked at alone, and with their neighbours.
    due_alone: BTreeSet<Cell>,
    due_together: BTreeSet<Cell>,
}

impl Trail {
    /// An empty trail, which looks at `clues` first.
    pub(super) fn new(knowledge: Knowledge, clues: BTreeSet<Cell>) -> Self {
        Self {
            knowledge,
            proofs: Vec::new(),
            proved_by: BTreeMap::new(),
            due_alone: clues.clone(),
            due_together: clues,
        }
    }

    pub(super) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// What single numbers prove that is new.
    pub(super) fn singles(&mut self) -> Vec<Proof> {
        let due = std::mem::take(&mut self.due_alone);
        let mut found = Vec::from_iter(due.iter().filter_map(|&c| one_number(c, &self.knowledge)));
        found.sort_by_cached_key(|proof| proof.premises().len());
        found
    }

    /// What two numbers prove that is new.
    pub(super) fn pairs(&mut self) -> Vec<Proof> {
        self.take_due().into_iter().flat_map(|clue| two_numbers(clue, &self.knowledge)).collect()
    }

    /// What two numbers and the larger patterns prove that is new, the largest first.
    pub(super) fn patterns(&mut self) -> Vec<Proof> {
        let due = self.take_due();
        let knowledge = &self.knowledge;
        let pairs = due.iter().flat_map(|&clue| two_numbers(clue, knowledge));
        let mut found: Vec<Proof> =
            pairs.map(|pair| whole_row(&pair, knowledge).unwrap_or(pair)).collect();
        found.extend(due.iter().flat_map(|&clue| corners(clue, knowledge)));
        found.sort_by_key(|proof| match proof.reason {
            Reason::Pattern(pattern) => Some(pattern),
            _ => None,
        });
        found
    }

    fn take_due(&mut self) -> Vec<Cell> {
        let due = std::mem::take(&mut self.due_together);
        due.into_iter().filter(|&clue| self.knowledge.is_live_clue(clue)).collect()
    }

    /// Takes a proof on, unless an earlier one has changed its clues. They are then due again.
    pub(super) fn record(&mut self, proof: Proof) {
        let is_unknown = |cell| self.knowledge.is_unknown(cell);
        let seen = proof.clues.iter().flat_map(|clue| clue.unknown.iter().copied());
        if !seen.chain(proof.settled()).all(is_unknown) {
            return;
        }
        proof.safe.iter().for_each(|&cell| self.knowledge.prove_safe(cell));
        proof.mines.iter().for_each(|&cell| self.knowledge.prove_mine(cell));
        for cell in proof.settled() {
            self.proved_by.insert(cell, self.proofs.len());
            self.due_alone.extend(self.knowledge.clues_round(cell));
            self.due_together.extend(self.knowledge.clues_round(cell));
        }
        self.proofs.push(proof);
    }

    /// The proofs that this one leans on, however indirectly, in the order of their making.
    pub(super) fn behind(&self, proof: &Proof) -> Vec<&Proof> {
        if proof.uses_total() { self.proofs.iter().collect() } else { self.of(proof.premises()) }
    }

    /// The proofs that it took to settle these cells, in the order of their making.
    pub(super) fn of(&self, cells: Vec<Cell>) -> Vec<&Proof> {
        let needed = self.indexes_of(cells, &BTreeSet::new());
        needed.into_iter().map(|index| &self.proofs[index]).collect()
    }

    /// The indexes of the proofs that it took to settle these cells, less those that are `told`.
    fn indexes_of(&self, mut cells: Vec<Cell>, told: &BTreeSet<usize>) -> BTreeSet<usize> {
        let mut needed = BTreeSet::new();
        while let Some(cell) = cells.pop() {
            let Some(&index) = self.proved_by.get(&cell) else { continue };
            if told.contains(&index) || !needed.insert(index) {
                continue;
            }
            if self.proofs[index].uses_total() {
                needed.extend((0..index).filter(|earlier| !told.contains(earlier)));
            } else {
                cells.extend(self.proofs[index].premises());
            }
        }
        needed
    }

    /// Every proof: each of a safe cell after those that it needs, the simplest first, and then the
    /// rest.
    pub(super) fn safe_cells_first(&self) -> Vec<&Proof> {
        let mut told = BTreeSet::new();
        let mut safe = Vec::from_iter(self.proofs.iter().filter_map(|proof| proof.safe.first()));
        safe.sort_by_cached_key(|&&cell| {
            let needed = self.indexes_of(vec![cell], &told);
            let hardest = needed.iter().map(|&index| self.proofs[index].effort()).max();
            (hardest, needed.len())
        });
        let mut order = Vec::new();
        for &cell in safe {
            let needed = self.indexes_of(vec![cell], &told);
            order.extend(&needed);
            told.extend(needed);
        }
        order.extend((0..self.proofs.len()).filter(|index| !told.contains(index)));
        order.into_iter().map(|index: usize| &self.proofs[index]).collect()
    }

    pub(super) fn all(&self) -> &[Proof] {
        &self.proofs
    }
}
