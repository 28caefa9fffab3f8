//! Rated puzzles: positions on the way through fresh games, and how hard each is.

use arcade_engine::{Cancel, Dice, PUZZLE_RATINGS, Puzzle};

use super::finder;
use super::puzzle_grade::Answers;
use crate::dealing::progress::Progress;
use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::solver::deduction::Deduction;
use crate::solver::ladder::Rounds;
use crate::solver::rating::DIFFICULTIES;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::ideas;

/// The rating of a step of some effort, where about one empty cell in ten offers such a step.
/// Efforts in between are rated in proportion.
const SCALE: [(usize, usize); 12] = [
    (10, 500),
    (12, 650),
    (15, 800),
    (17, 950),
    (23, 1150),
    (26, 1250),
    (30, 1350),
    (34, 1500),
    (40, 1650),
    (45, 1800),
    (52, 2000),
    (survey::TRIAL - 1, 2400),
];

/// The most that having few or many such steps adds to a rating, or takes from it.
const MAX_SCARCITY: usize = 180;

/// How far a puzzle may be from the wanted rating at first. It widens as games go by without one.
const TOLERANCE: usize = 40;
const GAMES_PER_POINT: usize = 3;

/// At most one in so many of a puzzle's notes is a right answer.
const NOTES_PER_ANSWER: usize = 6;

/// A game with fewer empty cells is as good as over.
const MIN_BLANKS: usize = 20;

pub(super) fn find(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Sudoku>> {
    let scale = PUZZLE_RATINGS;
    let wanted = rating.clamp(*scale.start(), *scale.end());
    let mut dice = Dice::new(seed, 0);
    (0..)
        .map(|games| TOLERANCE + games / GAMES_PER_POINT)
        .take_while(|_| !cancel.is_raised())
        .find_map(|tolerance| in_a_game(dice.seed(), wanted, tolerance, cancel))
}

/// Each difficulty, from the rating of the easiest step that sets it apart from the one before.
pub(super) fn ladder() -> Vec<(&'static str, u16)> {
    let mut ladder = Vec::new();
    for (name, easiest, _) in DIFFICULTIES {
        let ready = if ladder.is_empty() { 0 } else { rating_of_effort(easiest.into()) };
        ladder.push((name, ready as u16));
    }
    ladder
}

/// The first position of a game, played by hints, that makes a puzzle of about the wanted rating.
fn in_a_game(seed: u64, wanted: u16, tolerance: usize, cancel: &Cancel) -> Option<Puzzle<Sudoku>> {
    let highest = usize::from(wanted) + tolerance + MAX_SCARCITY;
    let efforts = (0..survey::TRIAL).take_while(|&effort| rating_of_effort(effort) <= highest);
    let ceiling = efforts.last()? as u8;
    let is_easy = ceiling < Technique::DirectPointing.tenths();
    let kind = if is_easy { Technique::HiddenSingle } else { Technique::Pointing };
    let mut rounds = Rounds::new(finder::built(kind, seed).board(), ceiling, cancel);
    while rounds.board().blanks().len() >= MIN_BLANKS {
        // A puzzle's digits are all givens, so it has no avoidable rectangle.
        let board = rounds.board().clone().with_givens(rounds.board().grid());
        let easiest = rounds.next_by_hints()?;
        let rating = measure(&board, &easiest);
        let technique = easiest[0].technique;
        if technique == Technique::AvoidableRectangle {
            continue;
        }
        if usize::from(rating.abs_diff(wanted)) <= tolerance && is_fair(&board, technique, cancel) {
            let idea = ideas::lesson_for(technique.idea());
            return Some(Puzzle { position: pose(&board, technique)?, moves: 1, rating, idea });
        }
    }
    None
}

/// How hard it is to find one of a board's easiest steps.
fn measure(board: &Board, easiest: &[Deduction]) -> u16 {
    let answers: Cells = easiest.iter().map(|step| step.effect.cells()).collect();
    // Each halving of the share of cells that offer a step adds 60 points.
    let half_steps = (board.blanks().len().pow(2) / answers.len().pow(2)).ilog2() as usize;
    let scarcity = (30 * half_steps).min(2 * MAX_SCARCITY);
    let rating = rating_of_effort(survey::effort(&easiest[0])) + scarcity - MAX_SCARCITY;
    let scale = PUZZLE_RATINGS;
    (rating as u16).clamp(*scale.start(), *scale.end())
}

fn rating_of_effort(effort: usize) -> usize {
    for (&(low, from), &(high, to)) in SCALE.iter().zip(&SCALE[1..]) {
        if effort <= high {
            return from + (to - from) * effort.saturating_sub(low) / (high - low);
        }
    }
    SCALE[SCALE.len() - 1].1
}

/// Whether the screen shows all that the step needs, and a blind answer is seldom right.
fn is_fair(board: &Board, easiest: Technique, cancel: &Cancel) -> bool {
    if !easiest.needs_notes() && board.all_options() != board.without_removals().all_options() {
        return false;
    }
    let notes = board.candidates(Cells::ALL, Digits::ALL).len();
    let answers = Answers::on(board, cancel);
    // Without notes a blind digit is any of nine, and so is seldom right anyway.
    let digits = if easiest.needs_notes() { answers.digit_count() } else { 0 };
    digits.max(answers.removal_count()) * NOTES_PER_ANSWER <= notes
}

/// A board as a position. All its digits are givens, so that none can be erased and put back.
fn pose(board: &Board, easiest: Technique) -> Option<Sudoku> {
    let progress = Progress::of(board.grid(), board);
    let progress = if easiest.needs_notes() { progress } else { progress.without_notes() };
    let mut position = progress.position().ok()?;
    position.posed = Some(board.clone().into());
    Some(position)
}
