//! Where the time and the clicks went.

use std::collections::BTreeMap;
use std::time::Duration;

use arcade_engine::{Session, Spot, Step, counted, listed};

use super::certainty::{Lead, safe_alternative};
use super::marks::{self, Finding};
use super::speed::{Speed, refused_moves};
use super::verdict::was_best;
use crate::game::Minesweeper;
use crate::rules::{Grid, Move};
use crate::teach::diagram::{Diagram, guess_at};
use crate::teach::hint::{Advice, Tutor};
use crate::teach::ideas;

/// The most waits that are marked as slow moments.
const MAX_SLOW_MOMENTS: usize = 3;
/// The shortest wait that is slow by the clock.
const LONG_WAIT: Duration = Duration::from_secs(1);
/// How many times the player's usual wait a slow one has to be.
const TIMES_THE_USUAL: u32 = 4;
/// The most wasted clicks that a sentence names.
const MAX_NAMED: usize = 3;

/// The few waits that were long both by the clock and for this player, by their moves' index.
pub(super) fn slow_waits(session: &Session<Minesweeper>) -> BTreeMap<usize, Duration> {
    let mut waits =
        Vec::from_iter((1..session.move_count()).map(|index| session.thinking_time(index)));
    waits.sort_unstable();
    let usual = waits.get(waits.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    session.longest_waits(MAX_SLOW_MOMENTS, LONG_WAIT.max(usual.saturating_mul(TIMES_THE_USUAL)))
}

/// What was there to see during a long wait. `near` is where the player last clicked.
pub(super) fn slow_moment(tutor: &Tutor, near: Spot, wait: Duration) -> Option<Finding> {
    let took = format!("This move took {:.1} s.", wait.as_secs_f64());
    if let Some(safe) = safe_alternative(tutor, tutor.cell(near)) {
        let finding = safe.finding(marks::SLOW, &Lead::plain(took), tutor);
        return Some(finding.advising(safe.opening(tutor)));
    }
    let best = tutor.best_guess()?;
    let text = format!("{took} No safe cell was waiting, and {}.", was_best(&best, tutor));
    let finding = Finding::new(marks::SLOW, ideas::of_guess(&best), guess_at(best.spot, text));
    Some(finding.then(best.reasons()).advising(tutor.opening(best.spot)))
}

/// The clicks that changed nothing, by the index of the move that followed them.
pub(super) fn wasted_clicks(session: &Session<Minesweeper>) -> BTreeMap<usize, Vec<Move>> {
    let mut wasted: BTreeMap<usize, Vec<Move>> = BTreeMap::new();
    for (index, action) in refused_moves(session) {
        wasted.entry(index).or_default().push(action);
    }
    wasted
}

/// A word on the clicks that changed nothing before one move.
pub(super) fn explain_waste(clicks: &[Move], grid: Grid) -> Advice {
    let name = |click: &Move| {
        if grid.contains(click.spot()) { click.to_string() } else { "one off the board".to_owned() }
    };
    let named = clicks.iter().take(MAX_NAMED).map(name);
    let more = (clicks.len() > MAX_NAMED).then(|| format!("{} more", clicks.len() - MAX_NAMED));
    let count = counted(clicks.len(), "click");
    let which = listed(named.chain(more), "and");
    let text = format!("Before this move, {count} changed nothing: {which}.");
    let wasted =
        clicks.iter().map(|click| click.spot()).filter(|&spot| grid.contains(spot)).collect();
    Advice::new(ideas::EFFICIENCY, Step::new(text, Diagram { wasted, ..Diagram::default() }))
}

/// The summary's sentence on the slow moments, if there were any.
pub(super) fn time_lost(waits: &BTreeMap<usize, Duration>, speed: &Speed) -> Option<String> {
    let lost: Duration = waits.values().sum();
    let slowest = match waits.len() {
        0 => return None,
        1 => "The slowest move".to_owned(),
        moves => format!("The {moves} slowest moves"),
    };
    Some(format!("{slowest} took {:.1} of {:.1} s.", lost.as_secs_f64(), speed.time.as_secs_f64()))
}

/// The summary's sentence on the wasted clicks, if there were any.
pub(super) fn waste(speed: &Speed) -> Option<String> {
    let wasted = counted(speed.wasted, "click");
    (speed.wasted > 0).then(|| format!("{wasted} of {} changed nothing.", speed.clicks))
}
