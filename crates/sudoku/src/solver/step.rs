//! Deductions as paragraphs: a whole solution, or all that one position offers.

use arcade_engine::{BadText, Cancel, Spot};

use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::digit::Digit;
use crate::rules::grid::Grid;
use crate::rules::kind::Variant;
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::ladder::{self, NO_CEILING};
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::solver::techniques::singles;

/// One deduction, in words and as what it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionStep {
    technique: Technique,
    text: String,
    effect: Effect,
}

impl SolutionStep {
    fn new(deduction: Deduction, board: &Board) -> Self {
        let text = deduction.argument(board).in_full(&deduction.effect);
        Self { technique: deduction.technique, text, effect: deduction.effect }
    }

    pub fn technique(&self) -> Technique {
        self.technique
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The digits that the step places.
    pub fn placed(&self) -> Vec<(Spot, Digit)> {
        pairs(self.effect.placed())
    }

    /// The candidates that the step removes.
    pub fn removed(&self) -> Vec<(Spot, Digit)> {
        pairs(self.effect.removed())
    }
}

fn pairs(candidates: &[Candidate]) -> Vec<(Spot, Digit)> {
    candidates.iter().map(|candidate| (candidate.cell.spot(), candidate.digit)).collect()
}

/// The easiest step there is, again and again, until the grid is full.
pub(crate) fn walk_through(mut board: Board, solution: &Grid) -> Vec<SolutionStep> {
    let mut steps = Vec::new();
    while !board.blanks().is_empty()
        && let Some(deduction) = next(&board, solution)
    {
        let step = SolutionStep::new(deduction, &board);
        step.effect.apply(&mut board);
        steps.push(step);
    }
    steps
}

fn next(board: &Board, solution: &Grid) -> Option<Deduction> {
    match ladder::easiest(board, NO_CEILING, &Cancel::default()).into_iter().next() {
        // A killer is solved with notes, and a lone one is plainer than any sum that leans on it.
        Some(step)
            if step.technique.variant() == Variant::Killer && step.effect.placed().is_empty() =>
        {
            singles::naked(board).into_iter().next().or(Some(step))
        }
        Some(step) => Some(step),
        None => ladder::reveal(board, solution),
    }
}

impl Sudoku {
    /// What can be done here, by one technique or by any, easiest first. They are alternatives,
    /// and each proves something that the easier ones do not. Fails if the position has a mistake.
    pub fn steps(&self, technique: Option<Technique>) -> Result<Vec<SolutionStep>, BadText> {
        if let Some(cell) = self.wrong_digits().first() {
            return Err(BadText::new(format!("The digit in {cell} is wrong.")));
        }
        if let Some(cell) = self.wrong_notes().first() {
            return Err(BadText::new(format!("The candidates of {cell} lack its true digit.")));
        }
        let board = self.board();
        let found = match technique {
            Some(technique) => {
                let forms = [technique].into_iter().chain(technique.wider_form());
                forms.flat_map(|form| survey::find(form, &board)).collect()
            }
            None => survey::everything(&board, &Cancel::default()),
        };
        Ok(survey::distinct(&board, found)
            .into_iter()
            .map(|one| SolutionStep::new(one, &board))
            .collect())
    }
}
