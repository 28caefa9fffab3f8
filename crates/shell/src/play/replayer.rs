//! Going over a game: a position in it, the review's word on the move made there, and help.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use arcade_engine::{Assessment, Explanation, Idea, Mark, Moment, Report, Session};

use super::card::{Card, Takeaway};
use super::coach::{Coach, CoachResult, NO_HINT, NO_ODDS};
use super::end::last_open_move_count;
use super::odds::Odds;
use super::past_results::PastResults;
use super::walkthrough::{StepDirection, Walkthrough};
use crate::game::Hosted;
use crate::jobs::{Job, Workers};

#[derive(Clone, Copy)]
pub enum ReplayTarget {
    /// The position after this many moves, or the nearest that there is.
    AfterMoves(usize),
    /// The nearest marked move that way, going round at the ends.
    Mark(StepDirection),
    TurningPoint,
}

/// What the review says of the move that is made from the position on show.
pub struct Comment<G: Hosted> {
    pub action: G::Move,
    /// What the move did.
    pub description: String,
    pub mark: Option<Mark>,
    pub walkthrough: Option<Walkthrough<G>>,
    /// Whether the player took the move back.
    pub was_undone: bool,
}

struct Review<G: Hosted> {
    report: Report<G>,
    post_mortem: Option<Explanation<G>>,
}

pub struct Replayer<G: Hosted> {
    session: Session<G>,
    move_count: usize,
    /// Which of the report's moments is on show. Several may share a move.
    moment: Option<usize>,
    position: G,
    /// The word on the next move. There is none at the end of the game.
    comment: Option<Comment<G>>,
    report: Option<Report<G>>,
    takeaway: Option<Takeaway>,
    /// Why the game ended as it did, which is told at its end.
    post_mortem: Option<Walkthrough<G>>,
    reviewing: Option<Job<Option<Review<G>>>>,
    reviewed: Arc<AtomicUsize>,
    coach: Coach<G>,
}

impl<G: Hosted> Replayer<G> {
    /// Opens at the end of the game.
    pub fn new(session: Session<G>, workers: &Workers) -> Self {
        let reviewed = Arc::new(AtomicUsize::new(0));
        let copy = session.clone();
        let count = reviewed.clone();
        let review = move |cancel: &_| {
            let report = copy.review(cancel, &|done| count.store(done, Ordering::Relaxed))?;
            Some(Review { report, post_mortem: G::post_mortem(&copy, cancel) })
        };
        let mut replayer = Self {
            move_count: session.move_count(),
            moment: None,
            position: session.position().clone(),
            session,
            comment: None,
            report: None,
            takeaway: None,
            post_mortem: None,
            reviewing: Some(workers.start(Duration::from_millis(30), review)),
            reviewed,
            coach: Coach::new(workers.clone()),
        };
        let _ = replayer.poll();
        replayer
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// The game's card. `past` is None until the saved games have been gone through.
    pub fn card(&self, past: Option<&PastResults>) -> Card {
        Card::new(&self.session, past, self.takeaway)
    }

    /// Whether the game's card is on show, and not a move, a hint or a later step of its end.
    pub fn shows_card(&self) -> bool {
        let is_reading_on = self.walkthrough().is_some_and(|walkthrough| walkthrough.current() > 0);
        self.comment.is_none() && self.hint().is_none() && !is_reading_on
    }

    /// The idea whose lesson the player may take: the card's, or that of the explanation on show.
    pub fn lesson_idea(&self) -> Option<Idea> {
        let focus = self.takeaway.filter(|_| self.shows_card()).and_then(|takeaway| takeaway.focus);
        focus.or(self.walkthrough().map(Walkthrough::idea))
    }

    pub fn move_count(&self) -> usize {
        self.move_count
    }

    pub fn position(&self) -> &G {
        &self.position
    }

    pub fn comment(&self) -> Option<&Comment<G>> {
        self.comment.as_ref()
    }

    pub fn report(&self) -> Option<&Report<G>> {
        self.report.as_ref()
    }

    /// The moves that are done, while the review is being made.
    pub fn progress(&self) -> Option<usize> {
        self.reviewing.as_ref().map(|_| self.reviewed.load(Ordering::Relaxed))
    }

    pub fn hint(&self) -> Option<&Walkthrough<G>> {
        self.coach.hint.as_ref()
    }

    /// The hint, or else the review's explanation.
    pub fn walkthrough(&self) -> Option<&Walkthrough<G>> {
        self.hint().or(match &self.comment {
            Some(comment) => comment.walkthrough.as_ref(),
            None => self.post_mortem.as_ref(),
        })
    }

    pub fn odds(&self) -> Odds<'_, G> {
        self.coach.odds()
    }

    pub fn shows_odds(&self) -> bool {
        self.coach.shows_odds()
    }

    /// The clock when the position on show came about.
    pub fn clock(&self) -> Duration {
        let last =
            self.move_count.checked_sub(1).and_then(|move_count| self.session.move_at(move_count));
        last.map_or(Duration::ZERO, |(_, time)| time)
    }

    /// The moves that a new game would keep if it went on from here.
    pub fn branch_point(&self) -> usize {
        self.move_count.min(last_open_move_count(&self.session))
    }

    /// Shows the position at `target`, and says whether there is one.
    pub fn go_to(&mut self, target: ReplayTarget) -> bool {
        let moments = self.report.as_ref().map(Report::moments).unwrap_or_default();
        let Some((move_count, moment)) = self.locate(target, &moments) else { return false };
        let (position, comment) = self.look_up(move_count, moment.map(|index| &moments[index]));
        self.move_count = move_count;
        self.moment = moment;
        self.position = position;
        self.comment = comment;
        self.coach.follow(&self.position);
        true
    }

    /// The move count at `target`, and the index of the moment to show there, if any.
    fn locate(
        &self,
        target: ReplayTarget,
        moments: &[Moment<G>],
    ) -> Option<(usize, Option<usize>)> {
        let standing_at = |index: usize| {
            moments.iter().position(|moment| moment.index == index && moment.undone.is_none())
        };
        match target {
            ReplayTarget::AfterMoves(wanted) => {
                let move_count =
                    wanted.min(self.session.move_count()).max(self.session.undo_limit());
                Some((move_count, standing_at(move_count)))
            }
            ReplayTarget::Mark(direction) => {
                let moment = self.next_moment(moments, direction)?;
                Some((moments[moment].index, Some(moment)))
            }
            ReplayTarget::TurningPoint => {
                let index = self.report()?.turning_point()?;
                let mistake =
                    moments.iter().rposition(|moment| moment.index == index && moment.mark.mistake);
                Some((index, mistake.or(standing_at(index))))
            }
        }
    }

    /// Starts on a hint for the position on show, or shows more of it.
    pub fn ask_for_hint(&mut self) {
        self.step_back_from_the_end();
        match &mut self.coach.hint {
            Some(hint) => _ = hint.turn(StepDirection::Forward),
            None => self.coach.think(&self.position, None),
        }
    }

    /// Starts to answer a question about the position on show.
    pub fn ask_why(&mut self, question: G::Move) {
        self.step_back_from_the_end();
        self.coach.ask(&self.position, question);
    }

    /// Goes to another step of the explanation on show, and says whether there was one.
    pub fn turn(&mut self, direction: StepDirection) -> bool {
        let commented = match &mut self.comment {
            Some(comment) => comment.walkthrough.as_mut(),
            None => self.post_mortem.as_mut(),
        };
        self.coach
            .hint
            .as_mut()
            .or(commented)
            .is_some_and(|walkthrough| walkthrough.turn(direction))
    }

    pub fn switch_odds(&mut self) -> Result<(), &'static str> {
        if G::INFO.odds.is_none() {
            return Err(NO_ODDS);
        }
        if self.shows_odds() {
            self.coach.hide_odds();
        } else {
            self.step_back_from_the_end();
            self.coach.show_odds(&self.position);
        }
        Ok(())
    }

    pub fn can_cancel(&self) -> bool {
        self.coach.has_hint() || self.reviewing.is_some()
    }

    /// Closes the hint, or else stops the review.
    pub fn cancel(&mut self) {
        if !self.coach.has_hint() {
            self.reviewing = None;
        }
        self.coach.close_hint();
    }

    /// Takes in what the workers have finished, and says whether there is more to read.
    pub fn poll(&mut self) -> Result<bool, String> {
        let mut has_news = false;
        if let Some(Some(Review { report, post_mortem })) = Job::collect(&mut self.reviewing) {
            self.takeaway = Some(Takeaway::of(&self.session, &report));
            self.post_mortem = post_mortem.map(Walkthrough::step_by_step);
            self.report = Some(report);
            if !self.coach.has_hint() {
                has_news = self.go_to(ReplayTarget::AfterMoves(self.move_count));
            }
        }
        while let Some(result) = self.coach.collect() {
            match result {
                CoachResult::Hint | CoachResult::Answer => has_news = true,
                CoachResult::NoHint => return Err(NO_HINT.into()),
                CoachResult::NoProof(remark) => return Err(remark.to_string()),
                CoachResult::Odds | CoachResult::Alternatives => {}
            }
        }
        Ok(has_news)
    }

    pub fn next_change(&self) -> Option<Instant> {
        self.coach.next_change()
    }

    /// Steps back from a position with no move left, which has no hint and no odds.
    pub fn step_back_from_the_end(&mut self) {
        if self.position.is_over() {
            self.go_to(ReplayTarget::AfterMoves(self.branch_point()));
        }
    }

    fn next_moment(&self, moments: &[Moment<G>], direction: StepDirection) -> Option<usize> {
        if moments.is_empty() {
            return None;
        }
        let count = moments.len();
        // A move that was undone here came before the one that stands.
        let later = moments.partition_point(|moment| moment.index <= self.move_count);
        let index = match (direction, self.moment) {
            (StepDirection::Forward, Some(index)) => index + 1,
            (StepDirection::Forward, None) => later,
            (StepDirection::Back, index) => index.unwrap_or(later) + count - 1,
        };
        Some(index % count)
    }

    fn look_up(&self, move_count: usize, moment: Option<&Moment<G>>) -> (G, Option<Comment<G>>) {
        let undone = moment.and_then(|moment| moment.undone);
        let (position, action) = match (undone, self.session.move_at(move_count)) {
            (Some((position, action)), _) => (position.clone(), action),
            (None, Some((action, _))) if move_count < self.session.move_count() => {
                (self.session.position_at(move_count), action)
            }
            (None, _) => return (self.session.position_at(move_count), None),
        };
        let mut after = position.clone();
        let description = after.play(action).map(|()| position.describe(action, &after));
        let assessed = self.report().and_then(|report| report.assessments().get(move_count));
        let remark = assessed.and_then(Assessment::explanation);
        let explanation = moment.map(|moment| moment.explanation).or(remark);
        let comment = Comment {
            action: action.clone(),
            description: description.unwrap_or_default(),
            mark: moment.map(|moment| moment.mark),
            walkthrough: explanation.cloned().map(Walkthrough::whole),
            was_undone: undone.is_some(),
        };
        (position, Some(comment))
    }
}
