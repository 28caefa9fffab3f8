//! A cell that a player could have proved, as a review shows it.

use arcade_engine::{Mark, Step};

use super::marks::Finding;
use crate::rules::{Cell, Move, Seen};
use crate::solver::NEARBY;
use crate::teach::diagram::Diagram;
use crate::teach::hint::Tutor;
use crate::teach::proof::Argument;

/// A certain cell, and the argument for it.
pub(super) struct Certainty {
    pub cell: Cell,
    pub argument: Argument,
}

/// The sentence that comes before an argument.
#[derive(Default)]
pub(super) struct Lead {
    pub text: String,
    /// The cell whose flag the sentence calls wrong.
    pub wrong_flag: Option<Cell>,
}

impl Lead {
    /// A sentence that speaks of no flag.
    pub(super) fn plain(text: String) -> Self {
        Self { text, wrong_flag: None }
    }
}

impl Certainty {
    /// Where a long pattern leans on other proofs and two of its numbers need none, those two serve.
    pub(super) fn new(cell: Cell, argument: Argument, tutor: &Tutor) -> Self {
        let is_long = !argument.lemmas.is_empty() && argument.proof.clues.len() > 2;
        if is_long && argument.is_seen_at_a_glance() {
            let is_direct = |other: &Argument| other.lemmas.is_empty() && other.proof.settles(cell);
            if let Some(argument) = tutor.prover().every_pattern().into_iter().find(is_direct) {
                return Self { cell, argument };
            }
        }
        Self { cell, argument }
    }

    /// A finding that opens with `lead`, and goes on to prove the cell.
    pub(super) fn finding(&self, mark: Mark, lead: &Lead, tutor: &Tutor) -> Finding {
        Finding::new(mark, self.argument.idea(), self.verdict(lead, tutor)).then(self.proof(tutor))
    }

    /// `lead`, and then the argument in one sentence.
    pub(super) fn verdict(&self, lead: &Lead, tutor: &Tutor) -> Step<Diagram> {
        let is_news = tutor.is_flagged(self.cell) && lead.wrong_flag != Some(self.cell);
        let gist = tutor.wording().gist(&self.argument, self.cell);
        let flag = if is_news { ", despite your flag" } else { "" };
        Step::new(format!("{} {}{flag}.", lead.text, gist.text).trim_start(), gist.diagram)
    }

    /// The argument step by step, unless its one sentence is the whole of it.
    pub(super) fn proof(&self, tutor: &Tutor) -> Vec<Step<Diagram>> {
        let mut steps = tutor.wording().argument(&self.argument);
        if steps.len() == 1 {
            steps.clear();
        }
        steps
    }

    /// The move that opens the cell, or the one that has to come first.
    pub(super) fn opening(&self, tutor: &Tutor) -> Move {
        tutor.opening(tutor.spot(self.cell))
    }
}

/// The simplest safe cell near this one. One elsewhere serves if that takes a long argument and it
/// does not, or if this cell touches no number, so that the player was reading none.
pub(super) fn safe_alternative(tutor: &Tutor, near: Cell) -> Option<Certainty> {
    let grid = tutor.position.grid();
    let is_number = |cell| matches!(tutor.position.seen(cell), Seen::Open(_));
    let is_blind = !is_number(near) && !grid.around(near).into_iter().any(is_number);
    let is_near = |&cell: &Cell| is_blind || grid.distance(cell, near) <= NEARBY * NEARBY;
    let anywhere = || tutor.odds.safe_cells();
    let nearby = || anywhere().filter(is_near);
    let argument = tutor
        .prove_at_a_glance(nearby())
        .or_else(|| tutor.prove_at_a_glance(anywhere()))
        .or_else(|| tutor.prove(nearby()))
        .or_else(|| tutor.prove(anywhere()))?;
    // Of a pattern's safe cells, one that two numbers show takes the fewest words.
    let proof = &argument.proof;
    let rank = |&cell: &Cell| {
        (proof.pair_that_settles(cell).is_none(), tutor.is_flagged(cell), grid.distance(cell, near))
    };
    let cell = proof.safe.iter().copied().min_by_key(rank)?;
    Some(Certainty::new(cell, argument, tutor))
}
