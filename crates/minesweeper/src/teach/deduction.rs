//! All that is certain in a position, and why.

use arcade_engine::{BadText, Cancel, Idea, Spot};

use super::proof::{Proof, Prover};
use super::wording::Wording;
use crate::rules::{Cell, Position};

/// One step of [`Position::explain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub idea: Idea,
    /// The cells whose numbers prove it, with what earlier deductions settled.
    pub numbers: Vec<Spot>,
    pub safe: Vec<Spot>,
    pub mines: Vec<Spot>,
    pub text: String,
}

impl Position {
    /// Settles every certain cell without opening any, in the words of a hint. The safe cells come
    /// first, with only the steps that they need. Flags count as covered cells, and the errors are
    /// those of [`Position::odds`].
    ///
    /// ```
    /// use arcade_engine::Cancel;
    /// use arcade_minesweeper::Position;
    ///
    /// let position: Position = "5x2x2\nH121H\nHHHHH".parse()?;
    /// assert_eq!(position.explain(&Cancel::default())?[0].idea.id, "1-2-1");
    /// # Ok::<(), arcade_engine::BadText>(())
    /// ```
    pub fn explain(&self, cancel: &Cancel) -> Result<Vec<Deduction>, BadText> {
        let odds = self.odds(cancel)?;
        let proofs = Prover::new(self, &odds, cancel).prove_all();
        Ok(proofs.iter().map(|proof| self.deduction(proof)).collect())
    }

    fn deduction(&self, proof: &Proof) -> Deduction {
        let spot = |&cell: &Cell| self.grid().spot(cell);
        let sentences = Wording { position: self }.proof(proof).into_iter().map(|step| step.text);
        Deduction {
            idea: proof.idea(),
            numbers: proof.clues.iter().map(|clue| spot(&clue.cell)).collect(),
            safe: proof.safe.iter().map(spot).collect(),
            mines: proof.mines.iter().map(spot).collect(),
            text: Vec::from_iter(sentences).join(" "),
        }
    }
}
