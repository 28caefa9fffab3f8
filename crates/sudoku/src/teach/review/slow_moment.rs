//! A long wait, and the way on that there was.

use std::collections::BTreeMap;
use std::time::Duration;

use arcade_engine::{Explanation, Game, Mark, Session, Step, Turn};

use super::{Finding, SLOW_MOMENT};
use crate::game::Sudoku;
use crate::solver::survey;
use crate::teach::diagram::Diagram;
use crate::teach::hint;
use crate::teach::route::{Goal, Route};
use crate::teach::search::Search;

/// Only this many of a game's longest waits are slow moments.
const MAX_SLOW_MOMENTS: usize = 3;
const MIN_WAIT: Duration = Duration::from_secs(20);

/// A wait of this length weighs half as much as the longest could.
const LONG_WAIT: Duration = Duration::from_secs(120);

/// The waits that count as slow moments, by the index of the move that ended them.
pub(super) fn longest_waits(session: &Session<Sudoku>) -> BTreeMap<usize, Duration> {
    session.longest_waits(MAX_SLOW_MOMENTS, MIN_WAIT)
}

/// The finding on a move that was made after a long wait.
pub(super) fn finding(turn: &Turn<Sudoku>, wait: Duration, search: &Search) -> Option<Finding> {
    let opening = match wait.as_secs() {
        seconds @ ..60 => format!("This move took {seconds} s."),
        seconds => format!("This move took {} min {} s.", seconds / 60, seconds % 60),
    };
    let explanation = match way_to_a_digit(turn, &opening, search) {
        Some(explanation) => explanation,
        None => {
            let hint = hint::advise(turn.before, turn.action.spot(), search.cancel)?;
            hint::retold(&opening, &hint)?
        }
    };
    let weight = 0.6 * wait.div_duration_f32(wait.saturating_add(LONG_WAIT));
    Some(Finding::new(Mark { label: SLOW_MOMENT, mistake: false, weight }, explanation))
}

/// The steps to the digit that the move placed, or else to the next one. None beside a mistake.
fn way_to_a_digit(
    turn: &Turn<Sudoku>,
    opening: &str,
    search: &Search,
) -> Option<Explanation<Sudoku>> {
    let Turn { before, after, .. } = *turn;
    if !before.is_on_track() {
        return None;
    }
    let board = before.board();
    let filled = after.filled() - before.filled();
    let towards = |goal| Route::find(&board, goal, survey::ANY, search);
    let (route, subject) = match filled.only().and_then(|cell| towards(Goal::Fill(cell))) {
        Some(route) => (route, format!("The digit in {filled}")),
        None => (towards(Goal::AnyDigit)?, "The next digit".into()),
    };
    let diagram = Diagram { cells: route.end().cells().spots(), ..Diagram::default() };
    let explanation = route.explain(Step::new(opening, diagram), &format!("{subject} was"))?;
    Some(explanation.advising(hint::action(before, route.advice())))
}
