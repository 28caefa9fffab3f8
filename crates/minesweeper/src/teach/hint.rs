//! Choosing the next thing to show a player.

use std::collections::BTreeSet;

use arcade_engine::{Cancel, Explanation, Idea, Spot, Step};

use super::diagram::Diagram;
use super::ideas;
use super::proof::{Argument, Proof, Prover, Reason};
use super::wording::Wording;
use crate::game::Minesweeper;
use crate::rules::{Cell, Move, Position, Seen};
use crate::solver::BestGuess;
use crate::solver::logic::{Knowledge, Odds};

pub(super) type Advice = Explanation<Minesweeper>;

/// An explanation made of these steps. None if there are none.
pub(super) fn advice(idea: Idea, steps: impl IntoIterator<Item = Step<Diagram>>) -> Option<Advice> {
    let mut steps = steps.into_iter();
    Some(Advice::new(idea, steps.next()?).then(steps))
}

/// An explanation with other steps, but the same idea and move. None if there are no steps.
pub(super) fn with_steps(explanation: &Advice, steps: Vec<Step<Diagram>>) -> Option<Advice> {
    let changed = advice(explanation.idea(), steps)?;
    Some(match explanation.action() {
        Some(&action) => changed.advising(action),
        None => changed,
    })
}

/// The hint for a board on which nothing is open.
pub(super) fn begin_at(start: Spot) -> Advice {
    let look = "Nothing is open yet, and the first click is always safe.";
    let diagram = Diagram { safe: vec![start], ..Diagram::default() };
    Advice::new(ideas::FIRST_CLICK, Step::new(look, Diagram::default()))
        .then([Step::new(format!("{start} is a good place to start."), diagram)])
        .advising(Move::Open(start))
}

/// A position with its odds, and the cell that the player is looking at.
pub(super) struct Tutor<'a> {
    pub position: Position,
    pub odds: Odds,
    near: Cell,
    pub cancel: &'a Cancel,
}

impl<'a> Tutor<'a> {
    pub(super) fn new(position: Position, near: Spot, cancel: &'a Cancel) -> Option<Self> {
        let odds = position.odds(cancel).ok()?;
        Some(Self::with_odds(position, odds, near, cancel))
    }

    pub(super) fn with_odds(
        position: Position,
        odds: Odds,
        near: Spot,
        cancel: &'a Cancel,
    ) -> Self {
        let near = position.grid().cell(near);
        Self { position, odds, near, cancel }
    }

    /// The hint: a wrong flag first, then the simplest safe cell, and a guess only if there is none.
    pub(super) fn advise(&self) -> Option<Advice> {
        self.wrong_flag()
            .or_else(|| self.safe_cell())
            .or_else(|| self.mine_to_flag())
            .or_else(|| self.guess())
    }

    /// The simplest argument for any of these cells, which are all certain.
    pub(super) fn prove(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Argument> {
        let wanted: BTreeSet<Cell> = cells.into_iter().collect();
        if wanted.is_empty() {
            return None;
        }
        self.prover().prove(&wanted, self.near)
    }

    /// The simplest argument for any of these cells that takes only single numbers and patterns.
    pub(super) fn prove_at_a_glance(
        &self,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Option<Argument> {
        self.prover().without_long_arguments().prove(&cells.into_iter().collect(), self.near)
    }

    /// The simplest argument that trusts no flag, for a player who has to tell right from wrong.
    pub(super) fn prove_afresh(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Argument> {
        let wanted = cells.into_iter().collect();
        Prover::new(&self.position, &self.odds, self.cancel).prove(&wanted, self.near)
    }

    pub(super) fn prover(&self) -> Prover<'_> {
        Prover::with_flags(&self.position, &self.odds, self.cancel)
    }

    pub(super) fn wording(&self) -> Wording<'_> {
        Wording { position: &self.position }
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        self.position.grid().spot(cell)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        self.position.grid().cell(spot)
    }

    /// All that is certain in the position.
    pub(super) fn knowledge(&self) -> Knowledge {
        self.odds.applied_to(&self.position)
    }

    /// The one of these cells that is nearest to where the player is looking.
    pub(super) fn nearest(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Spot> {
        let grid = self.position.grid();
        let nearest = cells.into_iter().min_by_key(|&cell| grid.distance(cell, self.near));
        nearest.map(|cell| grid.spot(cell))
    }

    /// The one of these covered cells that is likeliest to be a mine, with that chance.
    pub(super) fn riskiest(&self, cells: &[Cell]) -> Option<(Cell, f64)> {
        let risks = cells.iter().filter_map(|&cell| Some((cell, self.odds.risk(cell)?)));
        risks.max_by(|(_, one), (_, other)| one.total_cmp(other))
    }

    /// The move that opens a cell, or the one that has to come first.
    pub(super) fn opening(&self, spot: Spot) -> Move {
        let flagged = self.is_flagged(self.cell(spot));
        if flagged { Move::Clear(spot) } else { Move::Open(spot) }
    }

    pub(super) fn is_flagged(&self, cell: Cell) -> bool {
        self.position.seen(cell) == Seen::Flag
    }

    pub(super) fn wrong_flags(&self) -> impl Iterator<Item = Cell> {
        self.odds.safe_cells().filter(|&cell| self.is_flagged(cell))
    }

    fn wrong_flag(&self) -> Option<Advice> {
        self.unflagging(&self.prove(self.wrong_flags())?)
    }

    /// The advice to take a flag off, from an argument that its cell is safe.
    pub(super) fn unflagging(&self, argument: &Argument) -> Option<Advice> {
        let safe = argument.proof.safe.iter().copied();
        let flag = self.nearest(safe.filter(|&cell| self.is_flagged(cell)))?;
        let mut look = self.wording().look(argument);
        look.text.insert_str(0, "A flag is wrong. ");
        let mut steps = self.wording().argument(argument);
        steps.last_mut()?.text += &format!(" The flag at {flag} should come off.");
        Some(Advice::new(ideas::WRONG_FLAG, look).then(steps).advising(Move::Clear(flag)))
    }

    pub(super) fn safe_cell(&self) -> Option<Advice> {
        let argument = self.prove(self.odds.safe_cells())?;
        let action = match self.chord_for(&argument.proof) {
            Some(chord) => chord,
            None => self.opening(self.nearest(argument.proof.safe.iter().copied())?),
        };
        Some(self.argued(&argument).advising(action))
    }

    /// The chord that carries out a proof, where its number has several safe cells and just the
    /// right flags.
    pub(super) fn chord_for(&self, proof: &Proof) -> Option<Move> {
        if !matches!(proof.reason, Reason::AllFound) {
            return None;
        }
        let clue = &proof.clues[0];
        let grid = self.position.grid();
        let flags = grid.around(clue.cell).into_iter().filter(|&cell| self.is_flagged(cell));
        let pays = proof.safe.len() > 1 && flags.eq(clue.known_mines.iter().copied());
        pays.then(|| Move::Chord(grid.spot(clue.cell)))
    }

    /// A mine that makes the odds of a guess plainer, for a player who flags.
    fn mine_to_flag(&self) -> Option<Advice> {
        if self.position.count(Seen::Flag) == 0 {
            return None;
        }
        let knowledge = Knowledge::of(&self.position);
        let grid = self.position.grid();
        let is_mine = |cell| self.odds.risk(cell) == Some(1.0);
        let bears_on_more = |mine| {
            let clues = knowledge.clues_round(mine);
            !clues.flat_map(|clue| knowledge.unknown_round(clue).cells(grid)).all(is_mine)
        };
        let mines = knowledge.unknown_cells().filter(|&c| is_mine(c) && !self.is_flagged(c));
        let argument = self.prove(mines.filter(|&mine| bears_on_more(mine)))?;
        let mine = self.nearest(argument.proof.mines.iter().copied())?;
        Some(self.argued(&argument).advising(Move::Flag(mine)))
    }

    fn argued(&self, argument: &Argument) -> Advice {
        let wording = self.wording();
        Advice::new(argument.idea(), wording.look(argument)).then(wording.argument(argument))
    }

    /// The best guess. None while a cell is safe.
    pub(super) fn best_guess(&self) -> Option<BestGuess> {
        self.position.best_guess(&self.odds)
    }

    fn guess(&self) -> Option<Advice> {
        let guess = self.best_guess()?;
        let look = if guess.is_exact {
            "No cell is certain to be safe, so you have to guess."
        } else if !self.odds.has_total() {
            "The numbers alone prove no cell safe. The count of mines left might."
        } else {
            "No safe cell was found, and the position is too tangled to count in full."
        };
        let advice = Advice::new(ideas::of_guess(&guess), Step::new(look, Diagram::default()));
        Some(advice.then(guess.steps()).advising(self.opening(guess.spot)))
    }
}
