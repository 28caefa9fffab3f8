//! Whether a move is a use of a technique, and if not, what it is.

use arcade_engine::{Cancel, Explanation, Grade, Step};

use super::beside;
use super::claim::Claim;
use super::finder::is_in_reach;
use super::singles::Single;
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::moves::Move;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::solver::techniques::forcing;
use crate::teach::diagram::{Diagram, Legend, Role};
use crate::teach::hint;
use crate::teach::ideas::WRONG_DIGIT;
use crate::teach::reach::PATTERN;
use crate::teach::review::{guess, wrong};
use crate::teach::route::{Goal, Route};
use crate::teach::search::{BASIC, Search};

/// The most steps in a proof that an answer is wrong. More would be a lesson of their own.
const MAX_LEGS: usize = 3;

/// The most effort of a dead end that proves an answer wrong. It has about six links.
const SHORT_TRIAL: usize = survey::TRIAL + 14;

pub(super) const NO_FINISHING: &str = "That would fill in the whole grid. Make one move yourself.";

/// Grades an answer, with earlier mistakes set aside. None for a move that is no answer.
pub(super) fn technique(
    technique: Technique,
    game: &Sudoku,
    answer: &Move,
    after: &Sudoku,
    cancel: &Cancel,
) -> Option<Grade<Sudoku>> {
    if answer.finishes() {
        return Some(beside(NO_FINISHING));
    }
    let judge =
        Judge { technique, game, board: game.sound_board(None), search: Search::new(cancel) };
    let claims = Claim::all(game, answer, after, &judge.board);
    if claims.is_empty() {
        return None;
    }
    let is_trying = game.filled().iter().any(|cell| game.is_on_trial(cell.spot()));
    // A trial is not judged even if it is right, or a guesser could try every digit for free.
    let is_placing = claims.iter().any(|claim| matches!(claim, Claim::Is(_)));
    if is_trying || (after.has_bookmark() && is_placing) {
        let remark = "That is on trial. Return to the bookmark before you answer.".into();
        return Some(Grade::Beside { remark, stands: true });
    }
    let uses = Vec::from_iter(claims.iter().map_while(|&claim| judge.use_for(claim)));
    if uses.len() == claims.len() {
        return Some(Grade::Right(uses.into_iter().next()?.advising(answer.clone())));
    }
    let faulty =
        *claims.iter().find(|claim| !claim.is_true_of(game)).unwrap_or(&claims[uses.len()]);
    match faulty {
        Claim::Is(tried) if let Some(single) = Single::of(technique) => single.grade(game, tried),
        _ if faulty.is_true_of(game) => judge.aside(faulty),
        Claim::Is(wrong) => {
            why_not(game, wrong, judge.effort_limit(), &judge.search).map(Grade::Wrong)
        }
        Claim::IsNot(lost) => judge.why_it_stays(lost).map(Grade::Wrong),
    }
}

/// Why a false digit cannot go in: its clash, or a short proof by easy enough steps or by a dead end.
fn why_not(
    game: &Sudoku,
    tried: Candidate,
    max_effort: usize,
    search: &Search,
) -> Option<Explanation<Sudoku>> {
    let Candidate { cell, digit } = tried;
    let board = game.sound_board(Some(tried));
    let mut opening = format!("{digit} cannot go in {cell}.{}", wrong::left_out(game, cell));
    let proof = || {
        short_route(&board, Goal::RuleOut(tried), max_effort, search)
            .or_else(|| short_trial(&board, tried))
    };
    let explanation = if let Some(clash) = wrong::clash(&board, tried, &opening) {
        clash
    } else if let Some(route) = proof() {
        wrong::refutation(&route, tried, &opening)?
    } else {
        opening += " It clashes with nothing yet, but the grid cannot be finished with it.";
        Explanation::new(WRONG_DIGIT, Step::new(opening, wrong::pointing_out(tried)))
    };
    wrong::drawn_on(game, &board, explanation)
}

/// The dead end that a digit leads to, if that is soon reached.
fn short_trial(board: &Board, tried: Candidate) -> Option<Route> {
    let found = forcing::contradiction(board, tried)?;
    (survey::effort(&found) <= SHORT_TRIAL).then(|| Route::of(board, found))
}

fn short_route(board: &Board, goal: Goal, max_effort: usize, search: &Search) -> Option<Route> {
    Route::find(board, goal, max_effort, search).filter(|route| route.length() <= MAX_LEGS)
}

/// A removal and then the single that it leaves, if that is `placed`.
pub(super) fn single_after(
    step: &Deduction,
    placed: Candidate,
    board: &Board,
    search: &Search,
) -> Option<Vec<Step<Diagram>>> {
    let after = board.after(&step.effect);
    if !step.effect.placed().is_empty() || !after.forces(placed) {
        return None;
    }
    let single = search.singles(&after).into_iter().find(|one| one.effect.placed() == [placed])?;
    let mut steps = hint::steps(step, board);
    steps.extend(hint::steps(&single, &after).pop());
    Some(steps)
}

struct Judge<'a> {
    technique: Technique,
    game: &'a Sudoku,
    board: Board,
    search: Search<'a>,
}

impl Judge<'_> {
    /// The most effort of a step in a reason: that of singles, or of what the course has come to.
    fn effort_limit(&self) -> usize {
        let singles = Technique::NakedSingle.tenths().into();
        survey::min_effort(self.technique).clamp(singles, survey::TRIAL - 1)
    }

    /// How the technique proves a claim, if it does.
    fn use_for(&self, claim: Claim) -> Option<Explanation<Sudoku>> {
        let on = |board: &Board| {
            let steps = self.proof(claim, board).or_else(|| self.sequel(claim, board))?;
            let explanation = hint::explanation(self.technique.idea(), steps)?;
            wrong::drawn_on(self.game, board, explanation)
        };
        match claim {
            _ if !claim.is_true_of(self.game) => None,
            _ if self.technique.needs_notes() => on(&self.board),
            // The player may have written down the first half of a direct step.
            Claim::Is(_) => on(&self.board.without_removals()).or_else(|| on(&self.board)),
            Claim::IsNot(_) => None,
        }
    }

    fn proof(&self, claim: Claim, board: &Board) -> Option<Vec<Step<Diagram>>> {
        let found = match (self.technique, claim) {
            (Technique::ForcingChains, Claim::IsNot(gone)) => {
                forcing::cases_against(board, |candidate| candidate == gone)
            }
            _ => self.search.find(self.technique, board),
        };
        let proofs =
            found.into_iter().filter(|step| claim.follows_from(&step.effect, self.game.geometry()));
        let proofs = proofs.filter(is_in_reach);
        Some(hint::steps(&proofs.min_by_key(survey::effort)?, board))
    }

    /// A digit that becomes a single once the technique has removed its notes.
    fn sequel(&self, claim: Claim, board: &Board) -> Option<Vec<Step<Diagram>>> {
        let Claim::Is(placed) = claim else { return None };
        let removing = match self.technique {
            _ if board.is_single(placed.cell) => return None,
            Technique::DirectPointing => Technique::Pointing,
            Technique::DirectHiddenPair => Technique::HiddenPair,
            Technique::DirectHiddenTriple => Technique::HiddenTriple,
            other => other,
        };
        let mut found = self.search.find(removing, board);
        found.retain(is_in_reach);
        found.sort_by_key(survey::effort);
        found.iter().find_map(|step| single_after(step, placed, board, &self.search))
    }

    /// The grade of a true claim that the technique does not prove.
    fn aside(&self, claim: Claim) -> Option<Grade<Sudoku>> {
        let proves = |step: &Deduction| claim.follows_from(&step.effect, self.game.geometry());
        let max_effort = self.effort_limit().max(PATTERN);
        let other = self.search.easiest(&self.board, max_effort, proves).into_iter().next();
        let wanted = self.technique;
        let is_preparing = matches!(claim, Claim::IsNot(_)) && !wanted.needs_notes();
        match other {
            Some(step) if is_preparing && survey::effort(&step) <= BASIC => None,
            Some(step) => Some(beside(format!("True, but by another idea: {}.", step.technique))),
            None => {
                let text =
                    format!("{}, as it happens, but {wanted} does not show that.", claim.words());
                let diagram = guess::still_open(&self.board, claim.candidate().cell);
                let why = Explanation::new(wanted.idea(), Step::new(text, diagram));
                wrong::drawn_on(self.game, &self.board, why).map(Grade::Wrong)
            }
        }
    }

    fn why_it_stays(&self, lost: Candidate) -> Option<Explanation<Sudoku>> {
        let Candidate { cell, digit } = lost;
        let board = &self.board;
        let mut diagram = Diagram { cells: vec![cell.spot()], mistake: true, ..Diagram::default() };
        diagram.notes = Some(board.all_options());
        diagram.legend = Legend::of("has to stay", "");
        diagram.mark(&[lost], Role::Pattern);
        let mut opening = Step::new(format!("The {digit} in {cell} has to stay."), diagram);
        let idea = self.technique.idea();
        if let Some(mut pattern) = self.pattern_with(lost) {
            pattern.text += &format!(
                " That {digit} is a part of the pattern, which removes other notes and not its own."
            );
            return Some(Explanation::new(idea, opening).then([pattern]));
        }
        if Single::of(self.technique).is_none()
            && let Some(route) =
                short_route(board, Goal::Fill(cell), self.effort_limit(), &self.search)
        {
            return wrong::drawn_on(self.game, board, route.explain(opening, "The proof was")?);
        }
        opening.text += &format!(
            " Its {} have no {digit} yet, and {} does not remove it. In the \
             solution, {cell} is {digit}.",
            board.geometry.in_words(cell, "and"),
            self.technique
        );
        opening.diagram.area = board.geometry.around(cell).spots();
        Some(Explanation::new(idea, opening))
    }

    /// The step that shows a pattern of the technique which is made of this candidate and others.
    fn pattern_with(&self, part: Candidate) -> Option<Step<Diagram>> {
        // Almost any candidate is on some chain.
        let found = self.search.find(self.technique, &self.board);
        let mut patterns =
            found.iter().filter(|step| step.size.is_none() && step.effect.placed().is_empty());
        let step = patterns.find(|step| step.argument(&self.board).marked.contains(&part))?;
        hint::steps(step, &self.board).into_iter().next()
    }
}
