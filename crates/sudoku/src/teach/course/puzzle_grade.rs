//! Whether a move is the next step of a rated puzzle: one that some named step proves.

use arcade_engine::{Cancel, Explanation, Grade, Step};

use super::claim::Claim;
use super::grade::single_after;
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::moves::Move;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::diagram::{Diagram, Legend, Role};
use crate::teach::review::{guess, wrong};
use crate::teach::search::{BASIC, Search};
use crate::teach::{hint, ideas};

/// The steps that make an answer right, easiest first.
pub(super) struct Answers<'a> {
    board: &'a Board,
    steps: Vec<Deduction>,
}

impl<'a> Answers<'a> {
    pub(super) fn on(board: &'a Board, cancel: &Cancel) -> Self {
        let mut steps = if board.singles().is_empty() {
            survey::everything(board, cancel)
        } else {
            // Beside a single, a chain can remove nearly any false note, and nobody looks for one.
            let basic = Technique::all().filter(|&one| survey::min_effort(one) <= BASIC);
            basic.flat_map(|one| survey::find(one, board)).collect()
        };
        steps.sort_by_key(survey::effort);
        Self { board, steps }
    }

    /// How many cells a step fills, or leaves a single in.
    pub(super) fn digit_count(&self) -> usize {
        let settled = |step: &Deduction| match step.effect.placed() {
            [] => self.board.after(&step.effect).singles(),
            _ => step.effect.cells(),
        };
        self.steps.iter().map(settled).collect::<Cells>().len()
    }

    /// How many notes the steps remove.
    pub(super) fn removal_count(&self) -> usize {
        let mut removed = Vec::from_iter(self.steps.iter().flat_map(|step| step.effect.removed()));
        removed.sort_unstable();
        removed.dedup();
        removed.len()
    }

    /// The easiest proof of a claim: one step, or a removal and the single that it leaves.
    fn proof(&self, claim: Claim, search: &Search) -> Option<Explanation<Sudoku>> {
        let proves = |step: &&Deduction| match claim {
            Claim::Is(placed) => step.effect.placed() == [placed],
            Claim::IsNot(gone) => step.effect.removed().contains(&gone),
        };
        let (step, told) = match (self.steps.iter().find(proves), claim) {
            (Some(step), _) => (step, hint::steps(step, self.board)),
            (None, Claim::Is(placed)) => (self.steps.iter())
                .find_map(|step| Some((step, single_after(step, placed, self.board, search)?)))?,
            (None, Claim::IsNot(_)) => return None,
        };
        hint::explanation(ideas::lesson_for(step.technique.idea()), told)
    }
}

/// Grades an answer. None for a move that is no answer.
pub(super) fn grade(game: &Sudoku, answer: &Move, cancel: &Cancel) -> Option<Grade<Sudoku>> {
    let mut after = game.clone();
    after.make(answer).ok()?;
    // Writing a note back in and taking it off again must not pass for a step.
    let board = game.posed.as_deref().cloned().unwrap_or_else(|| game.sound_board(None));
    let claims = Claim::all(game, answer, &after, &board);
    if claims.is_empty() {
        return None;
    }
    let answers = Answers::on(&board, cancel);
    let search = Search::new(cancel);
    let mut proofs = Vec::new();
    for claim in claims {
        match answers.proof(claim, &search).filter(|_| claim.is_true_of(game)) {
            Some(proof) => proofs.push(proof),
            None => return correction(game, &board, claim, &search).map(Grade::Wrong),
        }
    }
    Some(Grade::Right(proofs.into_iter().next()?.advising(answer.clone())))
}

/// Why a claim is no answer, and then the step that there was.
fn correction(
    game: &Sudoku,
    board: &Board,
    claim: Claim,
    search: &Search,
) -> Option<Explanation<Sudoku>> {
    let step = guess::step_instead(game, board, claim.candidate().cell, search)?;
    let idea = ideas::lesson_for(step.technique.idea());
    let opening = Explanation::new(idea, objection(game, board, claim));
    guess::with_step_instead(opening, game, board, Some(&step))
}

fn objection(game: &Sudoku, board: &Board, claim: Claim) -> Step<Diagram> {
    let tried @ Candidate { cell, digit } = claim.candidate();
    let open = board.options(cell).listed("or");
    let mut diagram = Diagram { mistake: true, ..guess::still_open(board, cell) };
    let text = match claim {
        _ if claim.is_true_of(game) => {
            format!("{}, as it happens, but no one step shows that yet.", claim.words())
        }
        Claim::Is(_) => {
            let opening = format!("{digit} cannot go in {cell}.");
            if let Some(clash) = wrong::clash(board, tried, &opening) {
                return clash.conclusion().clone();
            }
            diagram.mark(&[tried], Role::Remove);
            if board.has(tried) {
                format!("{digit} is wrong in {cell}, though it is one of those that fit: {open}.")
            } else {
                format!("{opening} It was already ruled out, which left {open}.")
            }
        }
        Claim::IsNot(_) => {
            diagram.candidates.clear();
            diagram.legend = Legend::of("has to stay", "");
            diagram.mark(&[tried], Role::Pattern);
            format!("The {digit} in {cell} has to stay: it is that cell's digit.")
        }
    };
    Step::new(text, diagram)
}
