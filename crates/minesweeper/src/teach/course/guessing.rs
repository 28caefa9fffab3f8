//! The lessons in which no cell is safe.

use arcade_engine::{Grade, Step};

use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Cell, Move};
use crate::solver::guess::is_coin_toss;
use crate::solver::logic::Knowledge;
use crate::teach::diagram::Diagram;
use crate::teach::hint::{Advice, Tutor, advice};
use crate::teach::ideas;
use crate::teach::wording::chance;

/// A guess passes if its chance of a mine is within this of the least. Nobody can tell closer.
const AS_GOOD: f64 = 0.04;
/// In an exercise, every guess that does not pass is worse than the best by this much.
const CLEARLY_WORSE: f64 = 0.08;
/// The fewest cells that an exercise leaves to choose from.
const MIN_CHOICES: usize = 8;

/// The cells that may or may not be mines, with their chances.
fn choices(tutor: &Tutor) -> impl Iterator<Item = (Cell, f64)> + Clone {
    tutor.odds.covered().filter(|(_, risk)| risk.fract() > 0.0)
}

fn least_risk(tutor: &Tutor) -> f64 {
    choices(tutor).map(|(_, risk)| risk).fold(1.0, f64::min)
}

fn is_toss(cell: Cell, tutor: &Tutor) -> bool {
    is_coin_toss(&tutor.position, &tutor.odds, cell)
}

fn tosses(tutor: &Tutor) -> Vec<Cell> {
    choices(tutor).map(|(cell, _)| cell).filter(|&cell| is_toss(cell, tutor)).collect()
}

fn is_forced(tutor: &Tutor) -> bool {
    tutor.odds.safe_cells().next().is_none()
}

/// Whether there is nothing left but to guess, and enough to choose from.
fn is_open_choice(tutor: &Tutor) -> bool {
    let is_settled = |(cell, risk)| risk < 1.0 || tutor.is_flagged(cell);
    is_forced(tutor)
        && tutor.odds.covered().all(is_settled)
        && choices(tutor).count() >= MIN_CHOICES
}

pub(super) fn has_clear_toss(tutor: &Tutor) -> bool {
    is_open_choice(tutor) && tosses(tutor).len() == 2
}

/// Whether the lesson's estimate, the share of mines of a cell's worst number, puts every guess that
/// passes before every other.
pub(super) fn can_be_estimated(tutor: &Tutor) -> bool {
    let knowledge = tutor.odds.applied_to(&tutor.position);
    let least = least_risk(tutor);
    let share = |clue| knowledge.need(clue) as f64 / knowledge.unknown_round(clue).len() as f64;
    let mut passing = 0.0_f64;
    let mut failing = 1.0_f64;
    for (cell, risk) in choices(tutor) {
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
    let least = least_risk(tutor);
    let within = |gap: f64| choices(tutor).filter(|&(_, risk)| risk <= least + gap).count();
    let is_safest = |spot| tutor.odds.at(spot).is_some_and(|risk| risk <= least + AS_GOOD);
    is_open_choice(tutor)
        && can_be_estimated(tutor)
        && within(AS_GOOD) == within(CLEARLY_WORSE)
        && 3 * within(AS_GOOD) <= choices(tutor).count()
        && tosses(tutor).is_empty()
        && tutor.position.best(&tutor.odds).is_some_and(is_safest)
}

pub(super) fn coin_toss(tutor: &Tutor) -> Option<Advice> {
    let look = "No cell is certain. Look for two that every number touches alike.";
    let cell = *tosses(tutor).first()?;
    let look = Advice::new(ideas::COIN_TOSS, Step::new(look, Diagram::default()));
    Some(look.then(why_toss(cell, tutor)).advising(Move::Open(tutor.position.grid().spot(cell))))
}

fn why_toss(cell: Cell, tutor: &Tutor) -> [Step<Diagram>; 2] {
    let grid = tutor.position.grid();
    let knowledge = tutor.odds.applied_to(&tutor.position);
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
        "Waiting cannot improve the odds, so open {spot} now. If it is a mine, you have wasted no time on the rest."
    );
    [Step::new(why, diagram.clone()), Step::new(so, Diagram { guess: Some(spot), ..diagram })]
}

pub(super) fn best_guess(tutor: &Tutor) -> Option<Advice> {
    let least = least_risk(tutor);
    let safest = choices(tutor).filter(|&(_, risk)| risk <= least + 1e-9).map(|(cell, _)| cell);
    let spot = tutor.nearest(safest).filter(|_| is_forced(tutor))?;
    let look = "No cell is certain. Weigh the mines that each number needs against its cells.";
    let look = Advice::new(ideas::BEST_GUESS, Step::new(look, Diagram::default()));
    let cell = tutor.position.grid().cell(spot);
    Some(look.then(weighed(cell, tutor)).advising(Move::Open(spot)))
}

/// The worst guess beside a number, the chance away from the numbers, and then this cell.
fn weighed(cell: Cell, tutor: &Tutor) -> Vec<Step<Diagram>> {
    let knowledge = tutor.odds.applied_to(&tutor.position);
    let coast = choices(tutor).filter(|&(other, _)| knowledge.touches_clue(other));
    let worst = coast.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(worst, _)| worst);
    let inland = knowledge.inland_cells().next().filter(|_| knowledge.touches_clue(cell));
    let mut steps = Vec::new();
    for other in worst.filter(|&worst| worst != cell).into_iter().chain(inland) {
        steps.push(odds_of(other, &knowledge, tutor));
    }
    let mut last = odds_of(cell, &knowledge, tutor);
    last.text += match tutor.odds.risk(cell) {
        Some(risk) if risk <= least_risk(tutor) + 1e-9 => " No cell is safer.",
        Some(risk) if risk <= least_risk(tutor) + AS_GOOD => " No cell is much safer.",
        _ => " Others are safer, but less likely to lead to a win.",
    };
    steps.push(last);
    steps
}

/// A cell's chance, with its worst number.
fn odds_of(cell: Cell, knowledge: &Knowledge, tutor: &Tutor) -> Step<Diagram> {
    tutor.wording().odds(cell, &tutor.odds, knowledge)
}

/// Grades the opening of a cell that may or may not be a mine.
pub(super) fn grade(topic: Topic, cell: Cell, tutor: &Tutor) -> Option<Grade<Minesweeper>> {
    let spot = tutor.position.grid().spot(cell);
    let risk = tutor.odds.risk(cell)?;
    let knowledge = tutor.odds.applied_to(&tutor.position);
    let explanation = |steps: Vec<Step<Diagram>>| advice(topic.idea(), steps);
    let mut own = odds_of(cell, &knowledge, tutor);
    Some(match topic {
        Topic::CoinToss if is_toss(cell, tutor) => {
            Grade::Right(explanation(why_toss(cell, tutor).into())?.advising(Move::Open(spot)))
        }
        Topic::CoinToss => {
            own.text +=
                " That guess can wait for more numbers. Find two cells that none could tell apart.";
            Grade::Wrong(explanation(vec![own])?)
        }
        _ if risk <= least_risk(tutor) + AS_GOOD
            || tutor.position.best(&tutor.odds) == Some(spot) =>
        {
            Grade::Right(explanation(weighed(cell, tutor))?.advising(Move::Open(spot)))
        }
        _ => {
            own.text +=
                &format!(" The safest cell has {}.", chance(least_risk(tutor), &tutor.odds));
            Grade::Wrong(explanation(vec![own])?)
        }
    })
}
