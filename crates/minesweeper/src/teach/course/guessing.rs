//! The lessons in which no cell is safe.

use arcade_engine::{Grade, Step};

use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Cell, Move};
use crate::solver::BestGuess;
use crate::solver::guess::{ROUNDING, is_coin_toss};
use crate::solver::logic::Knowledge;
use crate::teach::diagram::Diagram;
use crate::teach::hint::{Advice, Tutor, advice};
use crate::teach::ideas;
use crate::teach::wording::chance;

/// How far above the least risk a guess still passes. Nobody can tell closer.
const AS_GOOD: f64 = 0.04;
/// How far above the least risk every guess that fails an exercise has to be.
const CLEARLY_WORSE: f64 = 0.08;
/// The fewest cells that an exercise leaves to choose from.
const MIN_CHOICES: usize = 8;

fn is_toss(cell: Cell, tutor: &Tutor) -> bool {
    is_coin_toss(&tutor.position, &tutor.odds, cell)
}

fn tosses(tutor: &Tutor) -> Vec<Cell> {
    tutor.odds.doubtful().map(|(cell, _)| cell).filter(|&cell| is_toss(cell, tutor)).collect()
}

/// Whether there is nothing left but to guess, and enough to choose from.
fn is_open_choice(tutor: &Tutor) -> bool {
    let is_settled = |(cell, risk)| risk < 1.0 || tutor.is_flagged(cell);
    !tutor.odds.has_safe_cell()
        && tutor.odds.covered().all(is_settled)
        && tutor.odds.doubtful().count() >= MIN_CHOICES
}

/// The cells whose risk is near enough to the least to pass.
pub(super) fn passing(tutor: &Tutor) -> Vec<Cell> {
    let least = tutor.odds.least_risk();
    tutor
        .odds
        .doubtful()
        .filter(|&(_, risk)| risk <= least + AS_GOOD)
        .map(|(cell, _)| cell)
        .collect()
}

pub(super) fn has_clear_toss(tutor: &Tutor) -> bool {
    is_open_choice(tutor)
        && tosses(tutor).len() == 2
        && tutor.best_guess().is_some_and(|best| best.is_coin_toss)
}

/// Whether the lesson's estimate, the share of mines of a cell's worst number, puts every guess that
/// passes before every other.
pub(super) fn can_be_estimated(tutor: &Tutor) -> bool {
    let knowledge = tutor.knowledge();
    let least = tutor.odds.least_risk();
    let share = |clue| knowledge.need(clue) as f64 / knowledge.unknown_round(clue).len() as f64;
    let mut passing = 0.0_f64;
    let mut failing = 1.0_f64;
    for (cell, risk) in tutor.odds.doubtful() {
        let estimate = knowledge.clues_round(cell).map(share).reduce(f64::max).unwrap_or(risk);
        if risk <= least + AS_GOOD {
            passing = passing.max(estimate);
        } else {
            failing = failing.min(estimate);
        }
    }
    passing + AS_GOOD < failing && passing <= least + CLEARLY_WORSE
}

/// Whether a few cells are the safest, as a player can tell, and a hint would choose one of them too.
pub(super) fn has_clear_best(tutor: &Tutor) -> bool {
    let least = tutor.odds.least_risk();
    let within = |gap: f64| tutor.odds.doubtful().filter(|&(_, risk)| risk <= least + gap).count();
    let is_safest = |spot| tutor.odds.at(spot).is_some_and(|risk| risk <= least + AS_GOOD);
    is_open_choice(tutor)
        && can_be_estimated(tutor)
        && within(AS_GOOD) == within(CLEARLY_WORSE)
        && 3 * within(AS_GOOD) <= tutor.odds.doubtful().count()
        && tosses(tutor).is_empty()
        && tutor.position.best(&tutor.odds).is_some_and(is_safest)
}

pub(super) fn coin_toss(tutor: &Tutor) -> Option<Advice> {
    let look = "No cell is certain. Look for two that every number touches alike.";
    let best = tutor.best_guess().filter(|best| best.is_coin_toss);
    let best = best.map(|best| tutor.cell(best.spot));
    // A drill may have a safe cell, and so no best guess.
    let cell = best.or_else(|| tosses(tutor).first().copied())?;
    let look = Advice::new(ideas::COIN_TOSS, Step::new(look, Diagram::default()));
    Some(look.then(why_toss(cell, tutor)).advising(Move::Open(tutor.spot(cell))))
}

fn why_toss(cell: Cell, tutor: &Tutor) -> [Step<Diagram>; 2] {
    let grid = tutor.position.grid();
    let knowledge = tutor.knowledge();
    let mut cells = tosses(tutor);
    cells.retain(|&other| {
        grid.touch(cell, other) || knowledge.clues_round(cell).any(|clue| grid.touch(clue, other))
    });
    let spot = grid.spot(cell);
    let area = Vec::from_iter(cells.iter().map(|&cell| grid.spot(cell)));
    let diagram = Diagram { areas: vec![area], ..Diagram::default() };
    let why = match cells[..] {
        [one, other] => format!(
            "One of {} and {} is a mine. No number tells which, and no cell that you could still \
             open would.",
            grid.spot(one),
            grid.spot(other)
        ),
        _ => format!(
            "{spot} is an even chance, and no cell that you could still open would settle it."
        ),
    };
    let so = format!(
        "Waiting cannot improve the odds, so open {spot} now. If it is a mine, you have wasted no \
         time on the rest."
    );
    [Step::new(why, diagram.clone()), Step::new(so, Diagram { guess: Some(spot), ..diagram })]
}

pub(super) fn best_guess(tutor: &Tutor) -> Option<Advice> {
    let best = tutor.best_guess()?;
    let look = "No cell is certain. Weigh the mines that each number needs against its cells.";
    let look = Advice::new(ideas::BEST_GUESS, Step::new(look, Diagram::default()));
    let cell = tutor.cell(best.spot);
    Some(look.then(weighed(cell, Some(&best), tutor)).advising(Move::Open(best.spot)))
}

/// The worst guess beside a number, the chance away from the numbers, this cell, and the best.
fn weighed(cell: Cell, best: Option<&BestGuess>, tutor: &Tutor) -> Vec<Step<Diagram>> {
    let knowledge = tutor.knowledge();
    let coast = tutor.odds.doubtful().filter(|&(other, _)| knowledge.touches_clue(other));
    let worst = coast.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(worst, _)| worst);
    let inland = knowledge.inland_cells().next().filter(|_| knowledge.touches_clue(cell));
    let mut steps = Vec::new();
    for other in worst.filter(|&worst| worst != cell).into_iter().chain(inland) {
        steps.push(odds_of(other, &knowledge, tutor));
    }
    let mut own = odds_of(cell, &knowledge, tutor);
    let gap = tutor.odds.risk(cell).unwrap_or_default() - tutor.odds.least_risk();
    if gap <= ROUNDING {
        own.text += " No cell is safer.";
    } else if gap <= AS_GOOD {
        own.text += " No cell is much safer.";
    }
    match best {
        Some(best) if best.spot == tutor.spot(cell) => {
            own.text += " It is the best guess.";
            steps.push(own);
            steps.extend(best.reasons());
        }
        _ => {
            steps.push(own);
            steps.extend(best.into_iter().flat_map(BestGuess::steps));
        }
    }
    steps
}

/// A cell's chance, with its worst number.
fn odds_of(cell: Cell, knowledge: &Knowledge, tutor: &Tutor) -> Step<Diagram> {
    tutor.wording().odds(cell, &tutor.odds, knowledge)
}

/// Grades the opening of a cell that may or may not be a mine.
pub(super) fn grade(topic: Topic, cell: Cell, tutor: &Tutor) -> Option<Grade<Minesweeper>> {
    let spot = tutor.spot(cell);
    let risk = tutor.odds.risk(cell)?;
    let knowledge = tutor.knowledge();
    let explanation = |steps: Vec<Step<Diagram>>| advice(topic.idea(), steps);
    let mut own = odds_of(cell, &knowledge, tutor);
    let least = tutor.odds.least_risk();
    let best = tutor.best_guess();
    let is_best = best.as_ref().is_some_and(|best| best.spot == spot);
    Some(match topic {
        Topic::CoinToss if is_toss(cell, tutor) => {
            Grade::Right(explanation(why_toss(cell, tutor).into())?.advising(Move::Open(spot)))
        }
        Topic::CoinToss => {
            own.text +=
                " That guess can wait for more numbers. Find two cells that none could tell apart.";
            Grade::Wrong(explanation(vec![own])?)
        }
        _ if risk <= least + AS_GOOD || is_best => {
            let steps = weighed(cell, best.as_ref(), tutor);
            Grade::Right(explanation(steps)?.advising(Move::Open(spot)))
        }
        _ => {
            own.text += &format!(" The safest cell has {}.", chance(least, &tutor.odds));
            Grade::Wrong(explanation(vec![own])?)
        }
    })
}
