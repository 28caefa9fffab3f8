//! Going over a whole game: its guesses and slips, where the time went, and why it was lost.

mod accuracy;
mod certainty;
mod focus;
mod judge;
pub(super) mod marks;
mod pace;
mod runs;
mod speed;
mod suspect;
mod verdict;

use std::collections::BTreeMap;
use std::time::Duration;

use arcade_engine::{Assessment, Cancel, Game, Outcome, Report, Session, Spot, Turn, Walk};

use self::accuracy::Accuracy;
use self::focus::Focus;
use self::judge::Judge;
use self::marks::Finding;
use self::runs::Runs;
pub use self::speed::Speed;
use self::verdict::Verdict;
use super::hint::{Advice, Tutor, with_steps};
use crate::game::Minesweeper;
use crate::rules::Move;

/// The review of a game. None if it was cancelled.
pub(super) fn review(walk: &Walk<Minesweeper>) -> Option<Report<Minesweeper>> {
    let mut reviewer = Reviewer::new(walk.session, walk.cancel);
    let mut report = walk.assess(|turn| reviewer.assess(turn))?;
    reviewer.sum_up(&mut report);
    Some(report)
}

/// What the review says of the move that lost, drawn on the lost board.
pub(super) fn post_mortem(session: &Session<Minesweeper>, cancel: &Cancel) -> Option<Advice> {
    let after = session.position();
    if after.outcome() != Some(Outcome::Lost) {
        return None;
    }
    let last = session.move_count().checked_sub(1)?;
    let (&fatal, _) = session.move_at(last)?;
    let before = session.position_at(last);
    let finding = Judge::new(&before, cancel).verdict(&before, fatal, true).into_finding()?;

    let spots = Spot::all(after.settings().width(), after.settings().height());
    let opened = Vec::from_iter(spots.filter(|&spot| after.is_open(spot) && !before.is_open(spot)));
    let mut steps = finding.explanation.steps().to_vec();
    for (index, step) in steps.iter_mut().enumerate() {
        step.diagram.covered.clone_from(&opened);
        step.diagram.hides_mines = index > 0;
    }
    with_steps(&finding.explanation, steps).filter(|_| !cancel.is_raised())
}

/// All that is gathered on the walk through a game.
struct Reviewer<'a> {
    session: &'a Session<Minesweeper>,
    cancel: &'a Cancel,
    waits: BTreeMap<usize, Duration>,
    wasted: BTreeMap<usize, Vec<Move>>,
    /// The judge of the moves that stand. The undone ones have their own, so neither goes short.
    judge: Judge<'a>,
    judge_of_undone: Judge<'a>,
    accuracy: Accuracy,
    runs: Runs,
    focus: Focus,
}

impl<'a> Reviewer<'a> {
    fn new(session: &'a Session<Minesweeper>, cancel: &'a Cancel) -> Self {
        Self {
            session,
            cancel,
            waits: pace::slow_waits(session),
            wasted: pace::wasted_clicks(session),
            judge: Judge::new(session.position(), cancel),
            judge_of_undone: Judge::new(session.position(), cancel),
            accuracy: Accuracy::default(),
            runs: Runs::default(),
            focus: Focus::default(),
        }
    }

    fn assess(&mut self, turn: &Turn<Minesweeper>) -> Assessment<Minesweeper> {
        let assessment = Assessment::new(turn.after.cleared_share() as f32);
        let Some(finding) = self.verdict(turn).into_finding().or_else(|| self.slow_moment(turn))
        else {
            return match self.wasted.get(&turn.index) {
                Some(clicks) => {
                    assessment.explained(pace::explain_waste(clicks, turn.before.settings().grid()))
                }
                None => assessment,
            };
        };
        self.focus.add(&finding);
        let is_slip = finding.mark.mistake || finding.mark == marks::UNWEIGHED;
        if is_slip && self.runs.absorbs(turn, finding.mark) {
            assessment.explained(finding.explanation)
        } else {
            assessment.marked(finding.mark, finding.explanation)
        }
    }

    /// Judges a move, and counts it towards the accuracy. An undone one can only count against it.
    fn verdict(&mut self, turn: &Turn<Minesweeper>) -> Verdict {
        let verdict = if turn.is_undone {
            self.judge_of_undone.verdict(turn.before, *turn.action, false)
        } else {
            self.judge.verdict(turn.before, *turn.action, turn.after.is_over())
        };
        // A glance finds only some kinds of mistake, so the accuracy is that of the moves before it.
        let judge = if turn.is_undone { &self.judge_of_undone } else { &self.judge };
        let counts = !turn.is_undone || matches!(verdict, Verdict::Mistake(_));
        if counts && !judge.has_glanced() {
            self.accuracy.add(turn.before, *turn.action, &verdict);
        }
        verdict
    }

    fn slow_moment(&self, turn: &Turn<Minesweeper>) -> Option<Finding> {
        if turn.is_undone || !turn.before.has_begun() {
            return None;
        }
        let wait = *self.waits.get(&turn.index)?;
        let (previous, _) = self.session.move_at(turn.index.checked_sub(1)?)?;
        let tutor = Tutor::new(turn.before.position(), previous.spot(), self.cancel)?;
        pace::slow_moment(&tutor, previous.spot(), wait)
    }

    fn sum_up(&self, report: &mut Report<Minesweeper>) {
        let game = self.session.position();
        let speed = Speed::of(self.session);
        self.runs.add_to(report);
        if let Some(idea) = self.focus.idea() {
            report.set_focus(idea);
        }
        if let Some(accuracy) = self.accuracy.value(game.outcome() == Some(Outcome::Won)) {
            // Rounding must not make a flawed game read 100%.
            let percent = (accuracy * 100.0).round().min(if accuracy < 1.0 { 99.0 } else { 100.0 });
            report.add_remark(format!("Accuracy: {percent}%."));
            report.add_measure("accuracy", accuracy);
        }
        for remark in
            [pace::time_lost(&self.waits, &speed), pace::waste(&speed)].into_iter().flatten()
        {
            report.add_remark(remark);
        }
        if self.judge.has_glanced() || self.judge_of_undone.has_glanced() {
            report.add_remark(
                "With so many guesses, the later ones were judged only by the numbers near them.",
            );
        }
        let zini = game.layout().map_or(0, |layout| layout.zini());
        report.add_measure("seconds", speed.time.as_secs_f64());
        report.add_measure("bv3", speed.bv3 as f64);
        report.add_measure("bv3_solved", speed.bv3_solved as f64);
        report.add_measure("zini", zini as f64);
        report.add_measure("left", speed.left as f64);
        report.add_measure("right", speed.right as f64);
        report.add_measure("chords", speed.chords as f64);
        report.add_measure("wasted", speed.wasted as f64);
    }
}
