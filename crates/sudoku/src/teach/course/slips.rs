//! The lessons on the rules, in which the player mends a slip: a digit that clashes, or a note that
//! is missing.

use arcade_engine::{Cancel, Dice, Exercise, Explanation, Grade, Idea, Step};

use super::claim::Claim;
use super::singles::Single;
use super::{beside, finder};
use crate::dealing::progress::Progress;
use crate::game::Sudoku;
use crate::rules::board::Candidate;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digits;
use crate::rules::moves::Move;
use crate::solver::technique::Technique;
use crate::teach::diagram::{Diagram, Legend, Role};
use crate::teach::hint;
use crate::teach::ideas::{MISSING_NOTE, WRONG_DIGIT};
use crate::teach::review::guess;

/// How many right digits the player is supposed to have placed already.
const PLACED: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Slip {
    Clash,
    MissingNote,
}

impl Slip {
    pub(super) fn of(idea: Idea) -> Option<Self> {
        let slips = [(WRONG_DIGIT, Self::Clash), (MISSING_NOTE, Self::MissingNote)];
        slips.into_iter().find(|(known, _)| known.id == idea.id).map(|(_, slip)| slip)
    }

    pub(super) fn exercise(self, dice: &mut Dice, cancel: &Cancel) -> Option<Exercise<Sudoku>> {
        let tries = std::iter::repeat_with(|| {
            let (game, blanks) = under_way(dice)?;
            match self {
                Self::Clash => blanks.iter().find_map(|&cell| with_clash(&game, cell)),
                Self::MissingNote => blanks.iter().find_map(|&cell| with_missing_note(&game, cell)),
            }
        });
        tries.take_while(|_| !cancel.is_raised()).flatten().next()
    }

    /// Grades an answer. None for a move that is no answer.
    pub(super) fn grade(
        self,
        game: &Sudoku,
        answer: &Move,
        after: &Sudoku,
    ) -> Option<Grade<Sudoku>> {
        let claims = Claim::all(game, answer, after, &game.sound_board(None));
        for &claim in &claims {
            if let Claim::Is(tried) = claim
                && !(game.is_true(tried) && game.sound_board(Some(tried)).forces(tried))
            {
                return Single::Naked.grade(game, tried);
            }
        }
        match self {
            Self::Clash => grade_erasure(game, after, &claims),
            Self::MissingNote => grade_note(game, after, &claims),
        }
    }
}

/// An easy game that has been begun, and its blank cells in any order.
fn under_way(dice: &mut Dice) -> Option<(Sudoku, Vec<Cell>)> {
    let givens = finder::built(Technique::HiddenSingle, dice.seed()).givens;
    let mut game = Progress::from(givens).position().ok()?;
    let mut blanks = Vec::from_iter(givens.blanks().iter());
    dice.shuffle(&mut blanks);
    for cell in blanks.split_off(blanks.len() - PLACED) {
        game.make(&Move::place(cell.spot(), game.solution()[cell]?, true)).ok()?;
    }
    Some((game, blanks))
}

/// An exercise whose digit clashes with one given alone, so that it is plain which has to go.
fn with_clash(game: &Sudoku, cell: Cell) -> Option<Exercise<Sudoku>> {
    let holders = |digit| {
        game.geometry().peers(cell).iter().filter(move |&peer| game.grid()[peer] == Some(digit))
    };
    let mut seen = game.geometry().seen_from(game.givens(), cell).iter();
    let digit = seen.find(|&digit| holders(digit).count() == 1)?;
    let mut game = game.clone();
    game.make(&Move::place(cell.spot(), digit, true)).ok()?;
    let solution = hint::wrong_digit(&game, cell)?;
    // Plain mode prints a given like any other digit.
    let own = game.filled();
    let shaded = Diagram { area: own.spots(), ..Diagram::default() };
    let cue = Step::new(format!("Yours are in {}.", own.listed("and")), shaded);
    Some(Exercise::new(game, solution).cued(cue))
}

fn with_missing_note(game: &Sudoku, cell: Cell) -> Option<Exercise<Sudoku>> {
    let mut game = game.clone();
    let digit = game.solution()[cell].filter(|_| game.board().options(cell).len() >= 3)?;
    game.make(&Move::fill_notes()).ok()?;
    game.make(&Move::rule_out(cell.spot(), digit)).ok()?;
    let solution = missing_note(&game, Candidate { cell, digit });
    let cue = Step::new(format!("The cell is {cell}."), solution.steps()[0].diagram.clone());
    Some(Exercise::new(game, solution).cued(cue))
}

fn missing_note(
    game: &Sudoku,
    missing @ Candidate { cell, digit }: Candidate,
) -> Explanation<Sudoku> {
    let area = game.geometry().around(cell).spots();
    let around = Diagram { area, cells: vec![cell.spot()], ..Diagram::default() };
    let mut mended = Diagram { legend: Legend::of("the missing note", ""), ..around.clone() };
    mended.mark(&[missing], Role::Pattern);
    let seen = game.seen_from(cell);
    let look = format!("Look at the row, the column and the box of {cell}.");
    let left = format!(
        "Between them they hold {}. That leaves {}.",
        seen.listed("and"),
        (Digits::ALL - seen).listed("and")
    );
    let mend = format!("Of those, the notes of {cell} lack {digit}, so write it in.");
    Explanation::new(MISSING_NOTE, Step::new(look, around.clone()))
        .then([Step::new(left, around), Step::new(mend, mended)])
        .advising(Move::note(cell.spot(), digit))
}

fn grade_erasure(game: &Sudoku, after: &Sudoku, claims: &[Claim]) -> Option<Grade<Sudoku>> {
    let is_changed = |&cell: &Cell| game.grid()[cell] != after.grid()[cell];
    let changed: Cells = game.filled().iter().filter(is_changed).collect();
    if let Some(cell) = (changed - game.wrong_digits()).first() {
        let digit = game.grid()[cell]?;
        let text =
            format!("The {digit} in {cell} is right: its row, column and box have no other.");
        let area = game.geometry().around(cell).spots();
        let diagram = Diagram { area, cells: vec![cell.spot()], ..Diagram::default() };
        return Some(Grade::Wrong(Explanation::new(WRONG_DIGIT, Step::new(text, diagram))));
    }
    match changed.first() {
        Some(cell) => hint::wrong_digit(game, cell).map(Grade::Right),
        None if claims.iter().any(|claim| matches!(claim, Claim::Is(_))) => {
            Some(beside("That digit is right, but first erase the one that clashes."))
        }
        None => None,
    }
}

fn grade_note(game: &Sudoku, after: &Sudoku, claims: &[Claim]) -> Option<Grade<Sudoku>> {
    for cell in game.grid().blanks().iter() {
        let added = after.notes(cell.spot()) - game.notes(cell.spot());
        if let Some(digit) = (added & game.seen_from(cell)).first() {
            return Single::Naked.grade(game, Candidate { cell, digit });
        }
    }
    if let Some(&Claim::IsNot(Candidate { cell, digit })) = claims.first() {
        let text = format!("{digit} fits in {cell}, so that note stays. Look for a missing one.");
        let diagram = guess::still_open(&game.sound_board(None), cell);
        return Some(Grade::Wrong(Explanation::new(MISSING_NOTE, Step::new(text, diagram))));
    }
    let cell = game.wrong_notes().first()?;
    let digit = game.solution()[cell]?;
    let changes_notes = |cell: Cell| after.notes(cell.spot()) != game.notes(cell.spot());
    if claims.is_empty() && after.notes(cell.spot()).contains(digit) {
        Some(Grade::Right(missing_note(game, Candidate { cell, digit })))
    } else if !claims.is_empty() || Cell::all().any(changes_notes) {
        Some(beside(format!(
            "Only add a note to {cell}: the digit that fits there, but is missing."
        )))
    } else {
        None
    }
}
