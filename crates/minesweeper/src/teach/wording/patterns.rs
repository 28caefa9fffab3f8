//! One number, and the patterns.

use std::collections::BTreeSet;

use arcade_engine::{Step, counted};

use super::{Steps, Wording, its_mines, need, sentence};
use crate::rules::Cell;
use crate::teach::diagram::Diagram;
use crate::teach::proof::{Clue, Pattern, Proof, Reason};

impl Wording<'_> {
    /// The step for one number. It shows only what it leans on, since nothing else need be proved.
    pub(super) fn one_number(&self, proof: &Proof) -> Step<Diagram> {
        let clue = &proof.clues[0];
        let mut diagram = Diagram { clues: vec![self.spot(clue.cell)], ..Diagram::default() };
        let claim = if matches!(proof.reason, Reason::AllMines) {
            let mines = all_mines(&[clue]);
            diagram.known_safe = self.spots(&clue.known_safe);
            diagram.mines = self.spots(&mines);
            let room = counted(mines.len(), "covered cell");
            let but = if clue.known_safe.is_empty() { "" } else { " that may hold a mine" };
            format!("touches only {room}{but}. So {}", self.are_mines(&mines))
        } else {
            diagram.known_mines = self.spots(&clue.known_mines);
            diagram.safe = self.spots(&proof.safe);
            let why = match &clue.known_mines[..] {
                [] => "touches no mine".to_owned(),
                mines => format!("already has {}, at {}", its_mines(clue), self.cells(mines)),
            };
            format!("{why}. So {}", self.are_safe(&proof.safe))
        };
        Step::new(sentence(format!("{} {claim}.", self.clue(clue))), diagram)
    }

    /// The step that advises a chord on a number that has a flag on each of its mines.
    pub(in crate::teach) fn chord(&self, proof: &Proof) -> Step<Diagram> {
        let clue = &proof.clues[0];
        let cells = proof.safe.len();
        let opened = match cells {
            1 => "that cell".to_owned(),
            2 => "both cells in one move".to_owned(),
            _ => format!("all {cells} cells in one move"),
        };
        let text =
            format!("Its flags are in place, so a chord on {} opens {opened}.", self.clue(clue));
        Step::new(text, self.concluding(proof))
    }

    /// Several numbers that each touch just as many covered cells.
    pub(super) fn plain_mines(&self, proofs: &[&Proof]) -> Step<Diagram> {
        let clues: Vec<&Clue> = proofs.iter().map(|proof| &proof.clues[0]).collect();
        let mines = all_mines(&clues);
        let text = format!(
            "{} each touch only as many covered cells as they show. So {}.",
            self.clues(clues.iter().copied()),
            self.are_mines(&mines)
        );
        let clues = self.spots(clues.iter().map(|clue| &clue.cell));
        let mines = self.spots(&mines);
        Step::new(sentence(text), Diagram { clues, mines, ..Diagram::default() })
    }

    /// The reduction if there is one, the reason, and what follows.
    pub(super) fn pattern(&self, pattern: Pattern, proof: &Proof) -> Steps {
        let shared = proof.clues.windows(2).map(|pair| self.spots(&pair[0].shared_with(&pair[1])));
        let areas = match pattern {
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => Vec::new(),
            _ => shared.collect(),
        };
        let why = Diagram { areas: areas.clone(), ..self.setting(&proof.clues) };
        let conclusion = Diagram { areas, ..self.concluding(proof) };
        let mut steps = Vec::from_iter(proof.is_reduced().then(|| self.reduction(&proof.clues)));
        steps.push(Step::new(self.why(pattern, &proof.clues), why));
        steps.push(Step::new(self.conclusion(pattern, proof), conclusion));
        steps
    }

    fn reduction(&self, clues: &[Clue]) -> Step<Diagram> {
        let row = |number: fn(&Clue) -> isize| {
            Vec::from_iter(clues.iter().map(|clue| number(clue).to_string())).join("-")
        };
        let shown = row(Clue::number);
        let reduced = row(|clue| clue.need);
        let location = self.location(clues);
        let text = format!("Subtract the known mines, and the {shown} {location} reads {reduced}.");
        Step::new(text, self.setting(clues))
    }

    fn location(&self, clues: &[Clue]) -> String {
        let first = self.spot(clues[0].cell);
        let last = self.spot(clues[clues.len() - 1].cell);
        if clues.len() == 2 {
            format!("at {first} and {last}")
        } else {
            format!("from {first} to {last}")
        }
    }

    fn why(&self, pattern: Pattern, clues: &[Clue]) -> String {
        let location = self.location(clues);
        match pattern {
            Pattern::OneTwoTwoOne => format!(
                "A 1-2-2-1 {location}: each 2 can have only one mine next to its 1, and has just one \
                 cell that the 1 does not touch."
            ),
            Pattern::OneTwoOne => format!(
                "A 1-2-1 {location}: neither 1 can touch both mines of the 2, so the 2 has one at \
                 each end."
            ),
            Pattern::OneThreeOneCorner => format!(
                "A 1-3-1 corner {location}: each 1 allows one mine in the cells it shares with the 3, \
                 and the 3 has just one other cell."
            ),
            Pattern::TwoTwoTwoCorner => format!(
                "A 2-2-2 corner {location}: each outer 2 has just one cell of its own, so it shares a \
                 mine with the middle 2. That fills the middle 2."
            ),
            Pattern::Hole => format!("A hole: {}", self.why_pair(&clues[0], &clues[1])),
            Pattern::OneTwo => format!("A 1-2: {}", self.why_pair(&clues[0], &clues[1])),
            Pattern::OneOne => format!("A 1-1: {}", self.why_pair(&clues[0], &clues[1])),
            Pattern::Overlap => sentence(self.why_pair(&clues[0], &clues[1])),
        }
    }

    fn why_pair(&self, modest: &Clue, greedy: &Clue) -> String {
        let greedy_name = self.clue(greedy);
        let modest_name = self.clue(modest);
        match greedy.apart_from(modest).len() {
            0 => format!(
                "{greedy_name} needs {}, and every cell it has left touches {modest_name}. That gives \
                 {} all it needs.",
                need(greedy),
                self.spot(modest.cell)
            ),
            own => format!(
                "{greedy_name} needs {}, but {modest_name} allows only {} in the cells they share, \
                 and {} has just {}.",
                need(greedy),
                modest.need,
                self.spot(greedy.cell),
                counted(own, "other cell")
            ),
        }
    }

    fn conclusion(&self, pattern: Pattern, proof: &Proof) -> String {
        if proof.safe.is_empty() || proof.mines.is_empty() {
            return format!("So {}.", self.outcome(proof));
        }
        let mines = self.are_mines(&proof.mines);
        let safe = self.are_safe(&proof.safe);
        match pattern {
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                format!("So {mines}. Those are all that these numbers need, so {safe}.")
            }
            Pattern::OneThreeOneCorner => {
                format!("So {mines}. Each 1 has its mine in the shared cells, so {safe}.")
            }
            Pattern::TwoTwoTwoCorner => {
                format!("So {safe}. Each outer 2 needs its own cell too, so {mines}.")
            }
            _ => {
                let modest = self.spot(proof.clues[0].cell);
                format!("So {mines}. The shared cells hold all that {modest} needs, so {safe}.")
            }
        }
    }
}

/// The mines round numbers that have only just room for them, known before or not.
fn all_mines(clues: &[&Clue]) -> Vec<Cell> {
    let cells = clues.iter().flat_map(|clue| clue.unknown.iter().chain(&clue.known_mines));
    BTreeSet::from_iter(cells.copied()).into_iter().collect()
}
