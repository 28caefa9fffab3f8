//! How hard a position is as a puzzle, and which boards a player of some rating is ready for.

use arcade_engine::{Cancel, Idea, PUZZLE_RATINGS, Puzzle};

use super::guessing;
use crate::game::Minesweeper;
use crate::rules::{Cell, Seen};
use crate::solver::logic::Knowledge;
use crate::teach::hint::Tutor;
use crate::teach::ideas;
use crate::teach::proof::{Argument, Pattern, Proof, Reason};

/// The rating from which a puzzle needs two numbers at once.
pub(super) const FIRST_PATTERN: u16 = 850;
/// The rating above which a puzzle needs more than two numbers at once.
pub(super) const FIRST_CHAIN: u16 = 1500;

/// Each difficulty, from the rating at which the puzzles need what it does.
pub(super) const LADDER: [(&str, u16); 5] = [
    ("beginner", 0),
    ("intermediate", FIRST_PATTERN),
    ("expert", 1200),
    ("evil", FIRST_CHAIN),
    ("fiendish", 1850),
];

/// The rating of weighing the odds, where the lesson's estimate finds the answer.
const GUESS: f64 = 1600.0;
/// What a pattern gains if known mines have to be taken off its numbers.
const REDUCED: f64 = 150.0;
/// What each link of a chain, or each number in a count, adds.
const PER_LINK: f64 = 110.0;
/// What each proof adds that the last one leans on.
const PER_LEMMA: f64 = 60.0;
/// What a puzzle gains when it has twice the wrong cells beside its numbers for each right one.
const PER_DOUBLING: f64 = 70.0;
/// The wrong cells for each right one that add nothing.
const USUAL_TEMPTATION: f64 = 3.0;

/// The most links in a puzzle's chain, or numbers in its count.
const MAX_LINKS: usize = 6;
/// The most proofs that a puzzle's last one may lean on.
const MAX_LEMMAS: usize = 6;
/// The fewest cells that a puzzle has open.
const MIN_OPEN: usize = 15;
/// The fewest cells to choose from for each right one, which holds a blind player to a fifth.
const MIN_CHOICES_PER_ANSWER: usize = 5;

/// What the easiest answer to a puzzle takes.
struct Answer {
    idea: Idea,
    rating: f64,
    /// All the cells that are right.
    cells: Vec<Cell>,
}

/// A position as a puzzle. None if it would be unfair, or easy to solve blindly.
pub(super) fn rate(position: Minesweeper, cancel: &Cancel) -> Option<Puzzle<Minesweeper>> {
    let tutor = Tutor::new(position.position(), position.start_spot(), cancel)?;
    let grid = tutor.position.grid();
    if grid.area() - tutor.odds.covered().count() < MIN_OPEN {
        return None;
    }
    let choices =
        Vec::from_iter(grid.cells().filter(|&cell| tutor.position.seen(cell) == Seen::Covered));
    let max_answers = choices.len() / MIN_CHOICES_PER_ANSWER;
    let answer = match Vec::from_iter(tutor.odds.safe_cells()) {
        safe if safe.is_empty() => guess(&tutor)?,
        safe if safe.len() <= max_answers => proof(safe, &tutor)?,
        _ => return None,
    };
    if answer.cells.len() > max_answers {
        return None;
    }

    let knowledge = Knowledge::of(&tutor.position);
    let is_tempting = |cell: &&Cell| knowledge.touches_clue(**cell) && !answer.cells.contains(cell);
    let temptation =
        choices.iter().filter(is_tempting).count().max(1) as f64 / answer.cells.len() as f64;
    let rating = answer.rating + PER_DOUBLING * (temptation / USUAL_TEMPTATION).log2();
    Some(Puzzle { position, moves: 1, rating: on_scale(rating.round() as u16), idea: answer.idea })
}

/// The nearest rating that a puzzle can have.
pub(super) fn on_scale(rating: u16) -> u16 {
    rating.clamp(*PUZZLE_RATINGS.start(), *PUZZLE_RATINGS.end())
}

fn guess(tutor: &Tutor) -> Option<Answer> {
    let cells = guessing::has_clear_best(tutor).then(|| guessing::passing(tutor))?;
    Some(Answer { idea: ideas::BEST_GUESS, rating: GUESS, cells })
}

fn proof(cells: Vec<Cell>, tutor: &Tutor) -> Option<Answer> {
    let argument = tutor.prove(cells.iter().copied())?;
    let Argument { lemmas, proof } = &argument;
    // A number with all of its flags gives itself away to anyone who tries a chord on each.
    let can_be_chorded = lemmas.is_empty() && matches!(proof.reason, Reason::AllFound);
    if can_be_chorded || lemmas.len() > MAX_LEMMAS {
        return None;
    }
    let rating = rung(argument.hardest())? + PER_LEMMA * lemmas.len() as f64;
    Some(Answer { idea: argument.idea(), rating, cells })
}

/// The rating of one deduction. None if it is too long to be fair.
fn rung(proof: &Proof) -> Option<f64> {
    let linked = |links: usize| (links <= MAX_LINKS).then_some(PER_LINK * links as f64);
    Some(match &proof.reason {
        Reason::AllMines | Reason::AllFound => 450.0,
        Reason::Pattern(pattern) if proof.is_reduced() => pattern_rung(*pattern) + REDUCED,
        Reason::Pattern(pattern) => pattern_rung(*pattern),
        Reason::Count(tally) if tally.groups.is_empty() => 900.0,
        Reason::Count(_) => 1450.0 + linked(proof.clues.len())?,
        Reason::Chain(chain) if proof.uses_total() => 1900.0 + linked(chain.links.len())?,
        Reason::Chain(chain) => 1650.0 + linked(chain.links.len())?,
        Reason::EveryWay | Reason::EveryWayWithTotal => return None,
    })
}

fn pattern_rung(pattern: Pattern) -> f64 {
    match pattern {
        Pattern::OneOne => 900.0,
        Pattern::OneTwoOne => 950.0,
        Pattern::Hole | Pattern::OneTwoTwoOne => 1000.0,
        Pattern::OneTwo => 1100.0,
        Pattern::Overlap => 1300.0,
        Pattern::OneThreeOneCorner | Pattern::TwoTwoTwoCorner => 1500.0,
    }
}
