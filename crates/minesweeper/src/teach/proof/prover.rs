//! Finding the simplest argument for a cell: one number before a pattern, a pattern before a chain,
//! and the count of mines last.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use arcade_engine::{Cancel, Idea};

use super::chain::{Supposition, by_every_way};
use super::count::Tally;
use super::patterns::{corners, two_numbers};
use super::trail::Trail;
use super::{Clue, Proof, Reason};
use crate::rules::{Cell, Position, Seen};
use crate::solver::logic::{Knowledge, Odds, is_certain, settled_by};

/// How many cells are tried for the shortest chain.
const MAX_SUPPOSITIONS: usize = 16;

/// A proof, after the proofs of all that it takes as known and the screen does not show.
pub(in crate::teach) struct Argument {
    pub lemmas: Vec<Proof>,
    pub proof: Proof,
}

impl Argument {
    /// How hard it is to follow, with all that it leans on.
    pub(in crate::teach) fn effort(&self) -> usize {
        self.lemmas.iter().chain([&self.proof]).map(Proof::effort).sum()
    }

    /// The part that a player is likeliest to have missed. Of equals, the last.
    pub(in crate::teach) fn hardest(&self) -> &Proof {
        let all = self.lemmas.iter().chain([&self.proof]);
        all.max_by_key(|proof| (proof.uses_total(), proof.effort())).unwrap_or(&self.proof)
    }

    pub(in crate::teach) fn idea(&self) -> Idea {
        self.hardest().idea()
    }

    pub(in crate::teach) fn is_seen_at_a_glance(&self) -> bool {
        matches!(self.hardest().reason, Reason::AllMines | Reason::AllFound | Reason::Pattern(_))
    }
}

/// Finds the arguments for a position's certain cells.
pub(in crate::teach) struct Prover<'a> {
    odds: &'a Odds,
    trail: Trail,
    /// Cells that the numbers settle without the total, each with whether it is a mine.
    by_numbers: BTreeMap<Cell, bool>,
    /// Whether chains and the count of mines may be used.
    allows_long_arguments: bool,
    cancel: &'a Cancel,
}

impl<'a> Prover<'a> {
    /// A prover that takes nothing as known but the numbers.
    pub(in crate::teach) fn new(position: &Position, odds: &'a Odds, cancel: &'a Cancel) -> Self {
        Self::knowing(Knowledge::of(position), odds, cancel)
    }

    /// A prover that takes as known those of the player's flags that are certain to be right.
    pub(in crate::teach) fn with_flags(
        position: &Position,
        odds: &'a Odds,
        cancel: &'a Cancel,
    ) -> Self {
        let mut knowledge = Knowledge::of(position);
        for (cell, risk) in odds.covered() {
            if risk == 1.0 && position.seen(cell) == Seen::Flag {
                knowledge.prove_mine(cell);
            }
        }
        Self::knowing(knowledge, odds, cancel)
    }

    fn knowing(knowledge: Knowledge, odds: &'a Odds, cancel: &'a Cancel) -> Self {
        let clues = knowledge.live_clues().collect();
        Self {
            odds,
            trail: Trail::new(knowledge, clues),
            by_numbers: BTreeMap::new(),
            allows_long_arguments: true,
            cancel,
        }
    }

    /// This prover, kept to single numbers and patterns.
    pub(in crate::teach) fn without_long_arguments(self) -> Self {
        Self { allows_long_arguments: false, ..self }
    }

    /// The simplest argument that settles a wanted cell, and of those the nearest.
    pub(in crate::teach) fn prove(
        mut self,
        wanted: &BTreeSet<Cell>,
        near: Cell,
    ) -> Option<Argument> {
        let grid = self.trail.knowledge().grid();
        while !wanted.is_empty() {
            let found = self.simplest(wanted, near)?;
            let ranked = found.iter().filter_map(|proof| {
                let cells = proof.settled().filter(|cell| wanted.contains(cell));
                let distance = cells.map(|cell| grid.distance(cell, near)).min()?;
                let lemmas = self.trail.behind(proof);
                let effort = proof.effort() + lemmas.iter().map(|l| l.effort()).sum::<usize>();
                Some(((effort, distance, Reverse(proof.safe.len())), lemmas, proof))
            });
            if let Some((_, lemmas, proof)) = ranked.min_by_key(|&(rank, ..)| rank) {
                let lemmas = lemmas.into_iter().cloned().collect();
                return Some(Argument { lemmas, proof: proof.clone() });
            }
            found.into_iter().for_each(|proof| self.trail.record(proof));
        }
        None
    }

    /// The shortest argument for one certain cell. Unlike [`Self::prove`], it takes a pattern or a
    /// chain where that saves a long run of simpler steps.
    pub(in crate::teach) fn prove_briefly(mut self, cell: Cell) -> Option<Argument> {
        let wanted = BTreeSet::from([cell]);
        let is_mine = self.odds.risk(cell)? == 1.0;
        let chain = Supposition::new(self.trail.knowledge(), cell, !is_mine).refuted_by_numbers();
        let mut arguments = Vec::new();
        while self.trail.knowledge().is_unknown(cell) {
            let found = self.simplest(&wanted, cell)?;
            let knowledge = self.trail.knowledge();
            let pairs = knowledge.clues_round(cell).flat_map(|clue| two_numbers(clue, knowledge));
            let bends = knowledge.clues_round(cell).flat_map(|clue| corners(clue, knowledge));
            let patterns = Vec::from_iter(pairs.chain(bends));
            for proof in found.iter().chain(&patterns) {
                if proof.settles(cell) {
                    let lemmas = self.trail.behind(proof).into_iter().cloned().collect();
                    arguments.push(Argument { lemmas, proof: proof.clone() });
                }
            }
            found.into_iter().for_each(|proof| self.trail.record(proof));
        }
        arguments.extend(chain.map(|proof| Argument { lemmas: Vec::new(), proof }));
        arguments.into_iter().min_by_key(Argument::effort)
    }

    /// Proofs of every certain cell, each of which leans only on those before it. The safe cells
    /// come first, the simplest foremost, with only the proofs that they need.
    pub(in crate::teach) fn prove_all(mut self) -> Vec<Proof> {
        let first = self.trail.knowledge().grid().cells().next().unwrap_or_default();
        while let Some(found) = self.simplest(&BTreeSet::new(), first) {
            found.into_iter().for_each(|proof| self.trail.record(proof));
        }
        self.trail.safe_cells_first().into_iter().cloned().collect()
    }

    /// All that one number proves from the start.
    pub(in crate::teach) fn every_single(mut self) -> Vec<Argument> {
        self.trail.singles().into_iter().map(|proof| Argument { lemmas: vec![], proof }).collect()
    }

    /// Every pattern that is left when single numbers have done all they can, with the 1-2s that
    /// a longer row is made of.
    pub(in crate::teach) fn every_pattern(mut self) -> Vec<Argument> {
        while let found @ [_, ..] = &self.trail.singles()[..] {
            found.iter().for_each(|proof| self.trail.record(proof.clone()));
        }
        let mut found = self.trail.patterns();
        let knowledge = self.trail.knowledge();
        found.extend(knowledge.live_clues().flat_map(|clue| two_numbers(clue, knowledge)));
        let lemmas = |proof: &Proof| self.trail.behind(proof).into_iter().cloned().collect();
        found.into_iter().map(|proof| Argument { lemmas: lemmas(&proof), proof }).collect()
    }

    /// New proofs of the simplest kind that there is. None when no cell is left to prove.
    fn simplest(&mut self, wanted: &BTreeSet<Cell>, near: Cell) -> Option<Vec<Proof>> {
        let any = |found: Vec<Proof>| (!found.is_empty()).then_some(found);
        if self.cancel.is_raised() {
            return None;
        }
        let plain = any(self.trail.singles()).or_else(|| any(self.trail.patterns()));
        if plain.is_some() || !self.allows_long_arguments {
            return plain;
        }
        any(self.last_mines())
            .or_else(|| any(self.chains(wanted, near)))
            .or_else(|| any(self.counts(wanted, near)))
    }

    fn last_mines(&self) -> Vec<Proof> {
        let knowledge = self.trail.knowledge();
        if ![0, knowledge.unknown_left() as isize].contains(&knowledge.mines_left()) {
            return Vec::new();
        }
        Tally::bare(knowledge).filter_map(Tally::into_proof).collect()
    }

    fn chains(&mut self, wanted: &BTreeSet<Cell>, near: Cell) -> Vec<Proof> {
        let knowledge = self.trail.knowledge();
        self.by_numbers.retain(|&cell, _| knowledge.is_unknown(cell));
        if self.by_numbers.is_empty() {
            let clues: Vec<Cell> = knowledge.live_clues().collect();
            self.by_numbers.extend(settled_by(knowledge, &clues).unwrap_or_default());
        }
        let certain = self.by_numbers.iter().map(|(&cell, &mine)| (cell, mine));
        let tried = self.likeliest(certain, wanted, near);
        let refuted = |&(cell, mine): &(Cell, bool)| {
            Supposition::new(knowledge, cell, !mine).refuted_by_numbers()
        };
        let mut found: Vec<Proof> = tried.iter().filter_map(refuted).collect();
        found.sort_by_key(Proof::effort);
        if found.is_empty()
            && let Some(&(cell, mine)) = tried.first()
        {
            found.push(by_every_way(knowledge, cell, mine));
        }
        best_one(found, wanted)
    }

    fn counts(&self, wanted: &BTreeSet<Cell>, near: Cell) -> Vec<Proof> {
        let knowledge = self.trail.knowledge();
        let certain: Vec<(Cell, bool)> = (self.odds.covered())
            .filter(|&(cell, risk)| knowledge.is_unknown(cell) && is_certain(risk))
            .map(|(cell, risk)| (cell, risk == 1.0))
            .collect();
        if certain.is_empty() {
            return Vec::new();
        }
        if !knowledge.has_total() {
            // These lie in a region that was too tangled for a chain to be looked for.
            let (cell, mine) = self.likeliest(certain.into_iter(), wanted, near)[0];
            return vec![by_every_way(knowledge, cell, mine)];
        }
        let mut found: Vec<Proof> = Tally::all(knowledge).filter_map(Tally::into_proof).collect();
        if found.is_empty() {
            let tried = self.likeliest(certain.iter().copied(), wanted, near).into_iter();
            let supposed = tried.map(|(cell, mine)| Supposition::new(knowledge, cell, !mine));
            found.extend(supposed.filter_map(Supposition::refuted_by_count));
        }
        if found.is_empty() {
            let cells = |mine| {
                let alike = certain.iter().filter(|&&(_, is_mine)| is_mine == mine);
                alike.map(|&(cell, _)| cell).collect()
            };
            let clues = knowledge.live_clues().map(|cell| Clue::at(cell, knowledge)).collect();
            let safe = cells(false);
            let mines = cells(true);
            found.push(Proof { reason: Reason::EveryWayWithTotal, clues, safe, mines });
        }
        found.sort_by_key(Proof::effort);
        best_one(found, wanted)
    }

    /// The certain cells that are worth a supposition: the wanted ones, and then the nearest.
    fn likeliest(
        &self,
        certain: impl Iterator<Item = (Cell, bool)>,
        wanted: &BTreeSet<Cell>,
        near: Cell,
    ) -> Vec<(Cell, bool)> {
        let grid = self.trail.knowledge().grid();
        let mut cells: Vec<(Cell, bool)> = certain.collect();
        cells.sort_by_key(|&(cell, _)| (!wanted.contains(&cell), grid.distance(cell, near)));
        cells.truncate(MAX_SUPPOSITIONS);
        cells
    }
}

/// The first wanted proof, or else the first. One long argument often leaves the rest to single
/// numbers.
fn best_one(mut sorted: Vec<Proof>, wanted: &BTreeSet<Cell>) -> Vec<Proof> {
    let is_wanted = |proof: &Proof| proof.settled().any(|cell| wanted.contains(&cell));
    match sorted.iter().position(is_wanted) {
        Some(index) => vec![sorted.swap_remove(index)],
        None => sorted.into_iter().take(1).collect(),
    }
}
