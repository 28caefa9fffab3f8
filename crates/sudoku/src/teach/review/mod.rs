//! The review: a verdict on each digit, a mark on each move that deserves one, and the sum of them.

mod accuracy;
mod focus;
pub(super) mod guess;
mod hinted;
mod lost_note;
mod path;
mod slow_moment;
mod verdict;
pub(super) mod wrong;

use std::collections::BTreeMap;
use std::time::Duration;

use arcade_engine::{Assessment, Explanation, Idea, Mark, Report, Session, Turn, Walk, counted};

use self::accuracy::Accuracy;
use self::focus::Focus;
use self::verdict::{Placement, Verdict};
use crate::game::Sudoku;
use crate::rules::moves::Edit;
use crate::teach::ideas;
use crate::teach::search::Search;

pub(super) const SLOW_MOMENT: &str = "slow moment";
pub(super) const LUCKY_GUESS: &str = "lucky guess";

/// In a position's evaluation, a wrong digit costs as much as this many right ones gain.
const PENALTY: usize = 3;

/// Why the review stops at a move.
struct Finding {
    mark: Mark,
    explanation: Explanation<Sudoku>,
    /// The idea, with a lesson, that would have served the player here.
    lesson: Idea,
}

impl Finding {
    fn new(mark: Mark, explanation: Explanation<Sudoku>) -> Self {
        Self { mark, lesson: ideas::lesson_for(explanation.idea()), explanation }
    }
}

struct Reviewer<'a> {
    search: Search<'a>,
    /// The longest waits, by the index of the move that ended them.
    slow_moments: BTreeMap<usize, Duration>,
    /// The idea of the last hint before a move, by the index of that move.
    hints: BTreeMap<usize, &'a str>,
    /// How many of the first moves were made for the player.
    skipped: usize,
    accuracy: Accuracy,
    focus: Focus,
}

/// Reviews a game move by move, and then as a whole.
pub(super) fn report(walk: &Walk<Sudoku>) -> Option<Report<Sudoku>> {
    let session = walk.session;
    let mut reviewer = Reviewer {
        search: Search::in_puzzle(session.deal().rating().tenths().into(), walk.cancel),
        slow_moments: slow_moment::longest_waits(session),
        hints: session.hints().collect(),
        skipped: skipped_moves(session),
        accuracy: Accuracy::default(),
        focus: Focus::default(),
    };
    let mut report = walk.assess(|turn| reviewer.assess(turn))?;
    if let Some(idea) = reviewer.focus.idea() {
        report.set_focus(idea);
    }
    if let Some(share) = reviewer.accuracy.share() {
        report.add_measure("accuracy", share);
        report.add_remark(reviewer.accuracy.in_words(share));
    }
    if reviewer.search.is_spent() {
        report.add_remark("With so much to check, late guesses may not be marked.");
    }
    if let Some(index) = session.moves().position(|action| action.finishes()) {
        let singles = counted(session.position_at(index).grid().blanks().len(), "single");
        report.add_remark(format!("The game filled in {singles} for you."));
    }
    if let Some(remark) = hinted::tally(session) {
        report.add_remark(remark);
    }
    if let Some(remark) = path::remark(session, walk.cancel) {
        report.add_remark(remark);
    }
    Some(report)
}

impl Reviewer<'_> {
    fn assess(&mut self, turn: &Turn<Sudoku>) -> Assessment<Sudoku> {
        let assessment = Assessment::new(evaluation(turn.after));
        if !self.is_own_work(turn) {
            return assessment;
        }
        let placements = verdict::placements(turn, &self.search);
        let finding = if let Some(mistake) = self.mistake(turn, &placements) {
            self.accuracy.count(turn, &placements, &self.search);
            Some(mistake)
        } else if let Some(hinted) = self.hinted(turn) {
            Some(hinted)
        } else if turn.is_undone {
            None
        } else {
            self.accuracy.count(turn, &placements, &self.search);
            self.lucky_guess(turn, &placements).or_else(|| self.slow_moment(turn))
        };
        let Some(finding) = finding else { return assessment };
        self.focus.add(&finding);
        assessment.marked(finding.mark, finding.explanation)
    }

    /// Whether the player chose what a move puts on the board.
    fn is_own_work(&self, turn: &Turn<Sudoku>) -> bool {
        let is_automatic = |edit: &Edit| matches!(edit, Edit::Return | Edit::Finish);
        let is_skipped = !turn.is_undone && turn.index < self.skipped;
        !is_skipped && !turn.action.edits().iter().any(is_automatic)
    }

    fn mistake(&self, turn: &Turn<Sudoku>, placements: &[Placement]) -> Option<Finding> {
        match placements.iter().find(|placement| !turn.after.is_true(placement.candidate)) {
            Some(wrong) => wrong::finding(turn, wrong, &self.search),
            None => lost_note::finding(turn, &self.search),
        }
    }

    fn hinted(&self, turn: &Turn<Sudoku>) -> Option<Finding> {
        let id = self.hints.get(&turn.index).filter(|_| !turn.is_undone)?;
        hinted::finding(turn, id, self.search.cancel)
    }

    fn lucky_guess(&self, turn: &Turn<Sudoku>, placements: &[Placement]) -> Option<Finding> {
        let lucky = placements.iter().find(|one| matches!(one.verdict, Verdict::LuckyGuess))?;
        // It did no harm, so it is no mistake. The accuracy and the focus still count it.
        let mark = Mark { label: LUCKY_GUESS, mistake: false, weight: 0.25 };
        guess::finding(turn.before, lucky.candidate, mark, &self.search)
    }

    fn slow_moment(&self, turn: &Turn<Sudoku>) -> Option<Finding> {
        slow_moment::finding(turn, *self.slow_moments.get(&turn.index)?, &self.search)
    }
}

/// How well a game stands: its right cells, givens included, less a penalty for each wrong one.
fn evaluation(game: &Sudoku) -> f32 {
    let wrong = game.wrong_digits().len();
    let right = game.grid().entries().count() - wrong;
    right.saturating_sub(wrong * PENALTY) as f32
}

/// How many moves were made for the player, on the way to a practice puzzle's technique.
pub(super) fn skipped_moves(session: &Session<Sudoku>) -> usize {
    let lead_up = session.deal().lead_up();
    let is_followed = session.moves().take(lead_up.len()).eq(&lead_up);
    let is_instant = (1..lead_up.len()).all(|index| session.thinking_time(index).is_zero());
    if is_followed && is_instant && lead_up.len() > 1 { lead_up.len() } else { 0 }
}
