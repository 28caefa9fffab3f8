//! Going over a whole game: its guesses and slips, where the time went, and the wasted clicks.

mod speed;
pub(super) mod verdict;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use arcade_engine::{Assessment, Cancel, Report, Session, Spot, Step, Walk, counted, listed};

pub use self::speed::Speed;
use self::speed::refused_moves;
use self::verdict::{Finding, Suspect, slow_moment};
use super::diagram::Diagram;
use super::hint::Advice;
use super::ideas;
use crate::game::Minesweeper;
use crate::rules::Move;

/// Counting a whole board is the one costly part of a review. It is done for so many moves at most,
/// and for so many cells in all, which only a game of blind clicks comes to.
const MAX_COUNTS: usize = 200;
const MAX_CELLS_COUNTED: usize = 4_000_000;

/// A slow moment is one of the few longest waits, and long both by the clock and for this player.
const SLOW_MOMENTS: usize = 3;
const LONG_WAIT: Duration = Duration::from_secs(1);
const TIMES_THE_USUAL: u32 = 4;

/// The most wasted clicks that a sentence names.
const MAX_NAMED: usize = 3;

/// A long wait, and where the player had last clicked.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub length: Duration,
    pub near: Spot,
}

/// Judges moves one after another.
pub(super) struct Judge<'a> {
    counts_left: usize,
    /// Whether a move has been judged by the cells near it alone.
    has_glanced: bool,
    cancel: &'a Cancel,
}

impl<'a> Judge<'a> {
    pub(super) fn new(game: &Minesweeper, cancel: &'a Cancel) -> Self {
        let counts_left = MAX_COUNTS.min(MAX_CELLS_COUNTED / game.settings().grid().area());
        Self { counts_left, has_glanced: false, cancel }
    }

    pub(super) fn find(
        &mut self,
        before: &Minesweeper,
        action: Move,
        wait: Option<Wait>,
    ) -> Option<Finding> {
        let board = before.board()?;
        let fault = Suspect::of(board, action).and_then(|suspect| self.weigh(&suspect));
        fault.or_else(|| {
            let Wait { length, near } = wait.filter(|_| !board.is_untouched())?;
            slow_moment(board, near, length, self.cancel)
        })
    }

    fn weigh(&mut self, suspect: &Suspect) -> Option<Finding> {
        if self.counts_left == 0 && !suspect.is_fatal() {
            self.has_glanced = true;
            return Some(suspect.glance());
        }
        self.counts_left = self.counts_left.saturating_sub(1);
        suspect.examine(self.cancel)
    }
}

pub(super) fn assessment(finding: Option<Finding>, after: &Minesweeper) -> Assessment<Minesweeper> {
    let assessment = Assessment::new(after.cleared_share() as f32);
    match finding {
        Some(Finding { mark, explanation }) => assessment.marked(mark, explanation),
        None => assessment,
    }
}

pub(super) fn review(walk: &Walk<Minesweeper>) -> Option<Report<Minesweeper>> {
    let session = walk.session;
    let waits = longest_waits(session);
    let mut wasted: BTreeMap<usize, Vec<Move>> = BTreeMap::new();
    for (index, action) in refused_moves(session) {
        wasted.entry(index).or_default().push(action);
    }
    let mut judge = Judge::new(session.position(), walk.cancel);
    let mut report = walk.assess(|turn| {
        let wait = waits.get(&turn.index).filter(|_| !turn.is_undone);
        let finding = judge.find(turn.before, *turn.action, wait.copied());
        match (finding, wasted.get(&turn.index)) {
            (None, Some(clicks)) => assessment(None, turn.after).explained(wasted_clicks(clicks)),
            (finding, _) => assessment(finding, turn.after),
        }
    })?;
    let speed = Speed::of(session);
    let glanced = judge.has_glanced.then(|| {
        "With so many guesses, the later ones were judged only by the numbers near them.".to_owned()
    });
    for remark in [time_lost(&waits, &speed), waste(&speed), glanced].into_iter().flatten() {
        report.add_remark(remark);
    }
    let zini = session.position().layout().map_or(0, |layout| layout.zini());
    report.add_measure("seconds", speed.time.as_secs_f64());
    report.add_measure("bv3", speed.bv3 as f64);
    report.add_measure("bv3_solved", speed.bv3_solved as f64);
    report.add_measure("zini", zini as f64);
    report.add_measure("left", speed.left as f64);
    report.add_measure("right", speed.right as f64);
    report.add_measure("chords", speed.chords as f64);
    report.add_measure("wasted", speed.wasted as f64);
    Some(report)
}

/// By the place of the move that ended each.
fn longest_waits(session: &Session<Minesweeper>) -> BTreeMap<usize, Wait> {
    let wait_before = |place: usize| {
        let ((last, since), (_, until)) = session.move_at(place - 1).zip(session.move_at(place))?;
        Some((place, Wait { length: until - since, near: last.spot() }))
    };
    let mut waits: Vec<(usize, Wait)> = (1..session.move_count()).filter_map(wait_before).collect();
    waits.sort_by_key(|(_, wait)| Reverse(wait.length));
    let usual = waits.get(waits.len() / 2).map_or(Duration::ZERO, |(_, wait)| wait.length);
    let long = LONG_WAIT.max(usual.saturating_mul(TIMES_THE_USUAL));
    waits.into_iter().take(SLOW_MOMENTS).filter(|(_, wait)| wait.length >= long).collect()
}

fn wasted_clicks(clicks: &[Move]) -> Advice {
    let named = clicks.iter().take(MAX_NAMED).map(Move::to_string);
    let more = (clicks.len() > MAX_NAMED).then(|| format!("{} more", clicks.len() - MAX_NAMED));
    let count = counted(clicks.len(), "click");
    let which = listed(named.chain(more), "and");
    let text = format!("Before this move, {count} changed nothing: {which}.");
    let wasted = clicks.iter().map(|click| click.spot()).collect();
    Advice::new(ideas::EFFICIENCY, Step::new(text, Diagram { wasted, ..Diagram::default() }))
}

fn time_lost(waits: &BTreeMap<usize, Wait>, speed: &Speed) -> Option<String> {
    let lost: Duration = waits.values().map(|wait| wait.length).sum();
    let slowest = match waits.len() {
        0 => return None,
        1 => "The slowest move".to_owned(),
        moves => format!("The {moves} slowest moves"),
    };
    Some(format!("{slowest} took {:.1} of {:.1} s.", lost.as_secs_f64(), speed.time.as_secs_f64()))
}

fn waste(speed: &Speed) -> Option<String> {
    let wasted = counted(speed.wasted, "click");
    (speed.wasted > 0).then(|| format!("{wasted} of {} changed nothing.", speed.clicks))
}
