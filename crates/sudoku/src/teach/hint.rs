//! The next thing to do, from the player's own digits and notes.

use std::cmp::Reverse;

use arcade_engine::{Cancel, Explanation, Game, Idea, Spot, Step};

use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::rules::moves::Move;
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::ladder::{self, NO_CEILING};
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::solver::techniques::singles;
use crate::teach::diagram::{Diagram, MarkedCandidate, Role};
use crate::teach::ideas::{MISSING_NOTE, WRONG_DIGIT};
use crate::teach::search::Search;
use crate::teach::{last_resort, next_digit};

/// How many steps of one technique a list of alternatives has at most.
const MAX_OF_A_KIND: usize = 3;

type Hint = Explanation<Sudoku>;

/// The hint for a position. Mistakes come first, since nothing deduced from one can be trusted.
pub(crate) fn advise(game: &Sudoku, near: Option<Spot>, cancel: &Cancel) -> Option<Hint> {
    let nearest = |cells: Cells| cells.iter().min_by_key(|&cell| distance(near, cell.into()));
    let advice = if let Some(cell) = nearest(game.wrong_digits()) {
        wrong_digit(game, cell)
    } else if let Some(cell) = nearest(game.wrong_notes()) {
        wrong_note(game, cell)
    } else {
        next_step(game, near, cancel)
    };
    advice.filter(|_| !cancel.is_raised())
}

pub(crate) fn distance(near: Option<Spot>, cells: Cells) -> Option<usize> {
    let near = Cell::at(near?)?.spot();
    let steps = |spot: Spot| spot.row.abs_diff(near.row) + spot.column.abs_diff(near.column);
    cells.iter().map(Cell::spot).map(steps).min()
}

pub(crate) fn wrong_digit(game: &Sudoku, cell: Cell) -> Option<Hint> {
    let digit = game.grid()[cell]?;
    let why = match game.geometry().describe_clash(game.grid(), cell) {
        Some(clash) => format!("{clash}."),
        None => "it clashes with nothing yet, but the grid cannot be finished with it.".into(),
    };
    let texts = [
        format!("A digit of yours in {} is wrong.", game.geometry().box_of(cell)),
        format!("The {digit} in {cell} is wrong: {why}"),
        format!("Erase the {digit} from {cell}, and check what you worked out from it."),
    ];
    let advice = mistake(game, WRONG_DIGIT, texts, Candidate { cell, digit }, Role::Remove);
    Some(advice.advising(Move::erase(cell.spot())))
}

fn wrong_note(game: &Sudoku, cell: Cell) -> Option<Hint> {
    let digit = game.solution()[cell]?;
    let texts = [
        format!("You removed a note in {} that is still needed.", game.geometry().box_of(cell)),
        format!("The notes of {cell} no longer hold its true digit."),
        format!("Nothing rules {digit} out of {cell}, so put that note back."),
    ];
    let advice = mistake(game, MISSING_NOTE, texts, Candidate { cell, digit }, Role::Place);
    Some(advice.advising(Move::note(cell.spot(), digit)))
}

fn mistake(
    game: &Sudoku,
    idea: Idea,
    [look, what, mend]: [String; 3],
    at: Candidate,
    role: Role,
) -> Hint {
    let area = game.geometry().box_of(at.cell).cells().spots();
    let area = Diagram { area, mistake: true, ..Diagram::default() };
    let cell = Diagram { cells: vec![at.cell.spot()], ..area.clone() };
    let mut digit = cell.clone();
    digit.mark(&[at], role);
    Explanation::new(idea, Step::new(look, area))
        .then([Step::new(what, cell), Step::new(mend, digit)])
}

/// The step that is easiest to follow in a position that holds no mistake.
fn next_step(game: &Sudoku, near: Option<Spot>, cancel: &Cancel) -> Option<Hint> {
    let board = game.board();
    let mut easiest = practised(game, &board, cancel);
    // A killer has dozens of eliminations on offer, and few of them lead anywhere.
    if easiest.is_empty() && !board.geometry.cages().is_empty() {
        easiest = next_digit::steps(&board, &Search::new(cancel));
        easiest.retain(|deduction| holds(game, deduction));
    }
    if easiest.is_empty() {
        let is_sound = |deduction: &Deduction| holds(game, deduction);
        easiest = survey::easiest(&board, survey::ANY, is_sound, cancel);
        if let Some(trial) = easiest.first().filter(|step| survey::is_trial(step.technique)) {
            easiest = last_resort::steps(&board, trial, is_sound, cancel);
        }
    }
    // Direct steps are for a player without notes. With them, a lone note is plainer.
    if easiest.iter().any(|deduction| deduction.tenths >= Technique::DirectPointing.tenths()) {
        let mut lone = singles::naked(&board);
        lone.retain(|single| {
            single.effect.cells().iter().all(|cell| game.notes(cell.spot()).len() == 1)
        });
        easiest = if lone.is_empty() { easiest } else { lone };
    }
    let deduction = nearest(easiest, near).or_else(|| ladder::reveal(&board, game.solution()))?;
    Some(teach(game, &board, &deduction))
}

/// The steps of the technique that is being practised, once the ladder has come to it.
fn practised(game: &Sudoku, board: &Board, cancel: &Cancel) -> Vec<Deduction> {
    let Some(technique) = game.practice else { return Vec::new() };
    let mut steps = ladder::easiest(board, NO_CEILING, cancel);
    steps.retain(|deduction| deduction.technique == technique && holds(game, deduction));
    steps
}

/// Whether a deduction agrees with the solution. An edited save can hold a puzzle with several
/// solutions, where uniqueness arguments fail.
pub(crate) fn holds(game: &Sudoku, Deduction { effect, .. }: &Deduction) -> bool {
    let is_true = |&candidate: &Candidate| game.is_true(candidate);
    effect.placed().iter().all(is_true) && !effect.removed().iter().any(is_true)
}

/// The deduction nearest to a spot. Of equally near ones, the one that removes most.
pub(crate) fn nearest(found: Vec<Deduction>, near: Option<Spot>) -> Option<Deduction> {
    found.into_iter().min_by_key(|Deduction { effect, .. }| {
        (distance(near, effect.cells()), Reverse(effect.removed().len()))
    })
}

/// A few steps of each technique that finds any, easiest first.
pub(crate) fn alternatives(game: &Sudoku, cancel: &Cancel) -> Vec<Hint> {
    if !game.is_on_track() {
        return Vec::new();
    }
    let board = game.board();
    let mut hints: Vec<Hint> = Vec::new();
    for deduction in survey::distinct(&board, survey::everything(&board, cancel)) {
        let of_its_kind = hints.iter().filter(|hint| hint.idea() == deduction.technique.idea());
        if of_its_kind.count() < MAX_OF_A_KIND && holds(game, &deduction) {
            hints.push(teach(game, &board, &deduction));
        }
    }
    hints
}

pub(crate) fn teach(game: &Sudoku, board: &Board, deduction: &Deduction) -> Hint {
    let argument = deduction.argument(board);
    let ground = ground(board, deduction);
    Explanation::new(deduction.technique.idea(), argument.first_step(&ground))
        .then(argument.steps(board, &deduction.effect, &ground))
        .advising(action(game, &deduction.effect))
}

/// A deduction's steps, without the one that says where to look.
pub(crate) fn steps(deduction: &Deduction, board: &Board) -> Vec<Step<Diagram>> {
    deduction.argument(board).steps(board, &deduction.effect, &ground(board, deduction))
}

/// Some steps as an explanation. None if there are none.
pub(crate) fn explanation(idea: Idea, steps: Vec<Step<Diagram>>) -> Option<Explanation<Sudoku>> {
    let mut steps = steps.into_iter();
    Some(Explanation::new(idea, steps.next()?).then(steps))
}

/// A hint for a review: it starts with `opening`, and has no need to say where to look.
pub(crate) fn retold(opening: &str, hint: &Hint) -> Option<Hint> {
    let mut steps = hint.steps()[1..].to_vec();
    let first = steps.first_mut()?;
    first.text = format!("{opening} {}: {}", hint.idea().title, first.text);
    Some(explanation(hint.idea(), steps)?.advising(hint.action()?.clone()))
}

/// The move that has an effect. A removal needs notes to remove, so it writes them first.
pub(crate) fn action(game: &Sudoku, effect: &Effect) -> Move {
    let action = Move::applying(effect);
    if effect.removed().is_empty() {
        return action;
    }
    // Full notes would bury the grid.
    let noted = game.with_own_notes(&action);
    if game.clone().make(&noted).is_ok() { noted } else { game.with_notes(action) }
}

/// What a deduction is drawn over: the candidates, unless the placed digits alone show it.
pub(crate) fn ground(board: &Board, deduction: &Deduction) -> Diagram {
    let is_plain = ladder::without_notes(&board.without_removals())
        .any(|plain| plain.tenths == deduction.tenths && plain.effect == deduction.effect);
    Diagram { notes: (!is_plain).then(|| board.all_options()), ..Diagram::default() }
}

/// What is left of a hint after a move. It stands while no digit changes and nothing but its own
/// removals is ruled out, until the last of those is made. Notes that are written on the way leave
/// out what their cage forbids, which does not count.
pub(crate) fn carry_over(before: &Sudoku, hint: &Hint, after: &Sudoku) -> Option<Hint> {
    let old = before.board();
    let board = after.board();
    let conclusion = &hint.conclusion().diagram;
    let removals = conclusion.candidates.iter().filter(|mark| mark.role == Role::Remove);
    let removals: Vec<_> = removals
        .filter_map(|mark| Some(Candidate { cell: Cell::at(mark.spot)?, digit: mark.digit }))
        .collect();
    let is_unchanged = |candidate: Candidate| {
        let is_unusable = !before.sheet.usable(candidate.cell).contains(candidate.digit);
        old.has(candidate) == board.has(candidate) || removals.contains(&candidate) || is_unusable
    };
    let mut candidates =
        Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }));
    if conclusion.mistake || before.grid() != after.grid() || !candidates.all(is_unchanged) {
        return None;
    }
    if removals.is_empty() {
        return Some(hint.clone());
    }
    let left = Effect::Remove(removals).still_to_do(&board)?;
    let is_left = |&MarkedCandidate { spot, digit, .. }: &MarkedCandidate| {
        Cell::at(spot).is_some_and(|cell| board.has(Candidate { cell, digit }))
    };
    let mut steps = hint.steps().to_vec();
    for step in &mut steps {
        step.diagram.candidates.retain(is_left);
        step.diagram.notes = Some(board.all_options());
    }
    Some(explanation(hint.idea(), steps)?.advising(action(after, &left)))
}
