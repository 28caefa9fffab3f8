//! The lesson on guessing, in which any digit passes that the board proves, and no other.

use arcade_engine::{Cancel, Dice, Exercise, Explanation, Grade, Step};

use super::claim::Claim;
use super::singles::Single;
use super::{beside, finder};
use crate::dealing::progress::Progress;
use crate::game::Sudoku;
use crate::rules::board::Candidate;
use crate::rules::moves::Move;
use crate::solver::technique::Technique;
use crate::teach::hint;
use crate::teach::ideas::GUESS;
use crate::teach::reach;
use crate::teach::review::{guess, wrong};
use crate::teach::route::Goal;
use crate::teach::search::Search;

/// The most singles on an exercise's board, so that a guess is unlikely to hit one.
const MAX_SINGLES: usize = 6;

/// The start of a puzzle that has only a few singles.
pub(super) fn exercise(dice: &mut Dice, cancel: &Cancel) -> Option<Exercise<Sudoku>> {
    let search = Search::new(cancel);
    while !cancel.is_raised() {
        let givens = finder::built(Technique::NakedSingle, dice.seed()).givens;
        let game = Progress::from(givens).position().ok()?;
        let board = game.board();
        if (2..=MAX_SINGLES).contains(&board.singles().len()) {
            let hint = hint::teach(&game, &board, search.singles(&board).first()?);
            let solution = hint::explanation(GUESS, hint.steps().to_vec())?;
            return Some(Exercise::new(game, solution.advising(hint.action()?.clone())));
        }
    }
    None
}

/// Grades an answer. None for a move that places no digit.
pub(super) fn grade(
    game: &Sudoku,
    answer: &Move,
    after: &Sudoku,
    cancel: &Cancel,
) -> Option<Grade<Sudoku>> {
    let claims = Claim::all(game, answer, after, &game.sound_board(None));
    let mut digits = claims.iter().filter(|claim| matches!(claim, Claim::Is(_)));
    let tried = digits.next()?.candidate();
    if digits.next().is_some() {
        return Some(beside("Put in one digit at a time."));
    }
    // Notes are no proof, since the player may have taken any of them off.
    let board = game.sound_board(Some(tried)).without_removals();
    if !board.has(tried) {
        return Single::Naked.grade(game, tried);
    }
    let Candidate { cell, digit } = tried;
    let search = Search::new(cancel);
    if game.is_true(tried) {
        let without_notes = usize::from(Technique::Pointing.tenths()) - 1;
        if let Some(step) = Goal::Fill(cell).step(&board, without_notes, &search) {
            let why = hint::explanation(GUESS, hint::steps(&step, &board))?;
            return Some(Grade::Right(why.advising(answer.clone())));
        }
        if reach::is_within(&board, cell, &search) == Some(true) {
            return Some(beside("True, but that takes several steps. Find one that takes one."));
        }
    }
    let open = board.options(cell).listed("or");
    let luck = if game.is_true(tried) { " It happens to be right." } else { "" };
    let text = format!("{digit} in {cell} is a guess: the cell can still be {open}.{luck}");
    let why = Explanation::new(GUESS, Step::new(text, guess::still_open(&board, cell)));
    wrong::drawn_on(game, &board, why).map(Grade::Wrong)
}
