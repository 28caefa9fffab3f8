//! What a review says of each move, and of the hints that were taken.

pub(crate) mod route;
pub(crate) mod search;
mod unproved;
pub(crate) mod wrong;

use std::time::Duration;

use arcade_engine::{
    Assessment, Cancel, Explanation, Game, Help, Idea, Mark, Report, Session, Step, Teach, Walk,
    counted, listed,
};

use self::route::{Goal, Route};
use self::search::Search;
use crate::game::Sudoku;
use crate::rules::cell::Cells;
use crate::rules::moves::{Edit, Move};
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::diagram::Diagram;
use crate::teach::hint;

/// A wrong digit costs as much as this many right ones gain.
const PENALTY: usize = 3;

/// Only this many of a game's longest waits are stalls.
const MAX_STALLS: usize = 3;
const SHORTEST_STALL: Duration = Duration::from_secs(20);

/// A stall of this length weighs half as much as the longest could.
const LONG_STALL: Duration = Duration::from_secs(120);

pub(crate) const STALL: &str = "stall";
pub(crate) const UNPROVED: &str = "unproved digit";

struct Remark {
    mark: Mark,
    explanation: Explanation<Sudoku>,
}

/// The right cells, givens included, less a penalty for each wrong one.
fn standing(game: &Sudoku) -> f32 {
    let wrong = game.wrong_digits().len();
    let right = game.grid().entries().count() - wrong;
    right.saturating_sub(wrong * PENALTY) as f32
}

fn assess_within(
    before: &Sudoku,
    action: &Move,
    after: &Sudoku,
    stall: Option<Duration>,
    search: &Search,
) -> Assessment<Sudoku> {
    let assessment = Assessment::new(standing(after));
    // What these put on the board is not of the player's choosing.
    if action.edits().iter().any(|edit| matches!(edit, Edit::Return | Edit::Finish)) {
        return assessment;
    }
    let remark = wrong::digit(before, after, search)
        .or_else(|| wrong::note(before, after))
        .or_else(|| stalled(before, action, after, stall?, search))
        .or_else(|| unproved::digit(before, after, search));
    match remark {
        Some(Remark { mark, explanation }) => assessment.marked(mark, explanation),
        None => assessment,
    }
}

fn stalled(
    before: &Sudoku,
    action: &Move,
    after: &Sudoku,
    time: Duration,
    search: &Search,
) -> Option<Remark> {
    let mut opening = match time.as_secs() {
        seconds @ ..60 => format!("This move took {seconds} s."),
        seconds => format!("This move took {} min {} s.", seconds / 60, seconds % 60),
    };
    if let Some(placed) = unproved::placed(before, after, search) {
        opening += &format!(" No step gave the {} in {} yet.", placed.digit, placed.cell);
    }
    let to_next_digit = || {
        let board = before.board();
        let filled = after.filled() - before.filled();
        let towards = |goal| Route::find(&board, goal, survey::ANY, search);
        let own = filled.only().filter(|_| after.is_on_track());
        let (route, subject) = match own.and_then(|cell| towards(Goal::Fill(cell))) {
            Some(route) => (route, format!("The digit in {filled}")),
            None => (towards(Goal::AnyDigit)?, "The next digit".into()),
        };
        let explanation = route.explain(pointing_at(route.end().cells(), &opening), &subject)?;
        Some(explanation.advising(hint::action(before, route.advice())))
    };
    let explanation = (before.is_on_track().then(to_next_digit).flatten())
        .or_else(|| retold(&opening, &hint::advise(before, action.spot(), search.cancel)?))?;
    let weight = 0.6 * time.div_duration_f32(time.saturating_add(LONG_STALL));
    Some(Remark { mark: Mark { label: STALL, mistake: false, weight }, explanation })
}

fn pointing_at(cells: Cells, text: &str) -> Step<Diagram> {
    Step::new(text, Diagram { cells: cells.spots(), ..Diagram::default() })
}

/// A hint without its first step, since a review has no need to say where to look.
fn retold(opening: &str, hint: &Explanation<Sudoku>) -> Option<Explanation<Sudoku>> {
    let opening = format!("{opening} {}:", hint.idea().title);
    Some(
        opening_with(&opening, hint.idea(), hint.steps()[1..].to_vec())?
            .advising(hint.action()?.clone()),
    )
}

fn opening_with(
    opening: &str,
    idea: Idea,
    steps: Vec<Step<Diagram>>,
) -> Option<Explanation<Sudoku>> {
    let mut steps = steps.into_iter();
    let mut first = steps.next()?;
    first.text = format!("{opening} {}", first.text);
    Some(Explanation::new(idea, first).then(steps))
}

/// Move by move, and then what was done for the player.
pub(crate) fn report(walk: &Walk<Sudoku>) -> Option<Report<Sudoku>> {
    let Walk { session, cancel, .. } = *walk;
    let search = Search::new(cancel);
    let stalls = session.longest_waits(MAX_STALLS, SHORTEST_STALL);
    let mut report = walk.assess(|turn| {
        let stall = stalls.get(&turn.index).filter(|_| !turn.is_undone);
        assess_within(turn.before, turn.action, turn.after, stall.copied(), &search)
    })?;
    for (index, id) in session.hints() {
        let is_open = report
            .assessments()
            .get(index)
            .is_some_and(|one| !one.mark().is_some_and(|mark| mark.mistake));
        if is_open && let Some(Remark { mark, explanation }) = hinted(session, index, id, cancel) {
            let standing = report.assessments()[index].evaluation();
            report.set_assessment(index, Assessment::new(standing).marked(mark, explanation));
        }
    }
    if search.is_spent() {
        report.add_remark("With so much to explain, late guesses are not marked.");
    }
    let finishes = |&index: &usize| session.move_at(index).is_some_and(|turn| turn.0.finishes());
    if let Some(index) = (0..report.assessments().len()).find(finishes) {
        let singles = counted(session.position_at(index).grid().blanks().len(), "single");
        report.add_remark(format!("The game filled in {singles} for you."));
    }
    let tally = |idea: Idea| match session.hints().filter(|&(_, id)| id == idea.id).count() {
        0 => None,
        1 => Some(idea.title.to_string()),
        times => Some(format!("{} ({times})", idea.title)),
    };
    let taken: Vec<String> = Sudoku::ideas().into_iter().rev().filter_map(tally).collect();
    if !taken.is_empty() {
        report.add_remark(format!("Hints taken: {}.", listed(taken, "and")));
    } else if session.summary().help.contains(&Help::Hint) {
        report.add_remark("Hints were used.");
    }
    Some(report)
}

/// The step that a hint supplied. The harder it was, the more it mattered.
fn hinted(session: &Session<Sudoku>, index: usize, id: &str, cancel: &Cancel) -> Option<Remark> {
    let (technique, game): (Technique, _) = (id.parse().ok()?, session.position_at(index));
    let near = session.move_at(index)?.0.spot();
    let board = game.board();
    let found = survey::distinct(survey::find(technique, &board));
    let hint = match hint::nearest(found, near).filter(|_| game.is_on_track()) {
        Some(deduction) => hint::teach(&game, &board, &deduction),
        None => hint::advise(&game, near, cancel).filter(|hint| hint.idea().id == id)?,
    };
    let weight = f32::from(technique.tenths()) / 360.0;
    Some(Remark {
        mark: Mark { label: "hinted step", mistake: true, weight },
        explanation: retold("A hint supplied this step.", &hint)?,
    })
}
