//! The card on which every game ends, and on which its review opens.

use std::time::Duration;

use arcade_engine::{Help, Idea, Outcome, Report, Session, thousands};

use super::past_results::PastResults;
use crate::game::{Ending, Hosted, Measure};
use crate::store::{Store, Tally};
use crate::text::fine_clock;

/// A win that is at least this accurate, and not the first, shows that a level is outgrown.
const READY_ACCURACY: f64 = 0.8;

/// The memo that is there while the player wants the expert's figures.
const FIGURES_MEMO: &str = "figures";

/// What a card takes from a game's review.
#[derive(Clone, Copy)]
pub struct Takeaway {
    /// The one thing to work on.
    pub focus: Option<Idea>,
    accuracy: Option<f64>,
}

impl Takeaway {
    /// Nothing is to be worked on in a game that autoplay played.
    pub fn of<G: Hosted>(session: &Session<G>, report: &Report<G>) -> Self {
        let is_own = !session.summary().help.contains(&Help::Autoplay);
        Self { focus: report.focus().filter(|_| is_own), accuracy: report.accuracy() }
    }
}

/// What happened, one measure beside the player's best, and the one thing to work on.
pub struct Card {
    pub has_won: bool,
    pub is_new_best: bool,
    pub ending: Ending,
    pub measures: Vec<Measure>,
    pub focus: Option<Idea>,
    /// The sentence that suggests a harder level, if this game has earned it.
    pub suggestion: Option<String>,
}

impl Card {
    /// `past` and `takeaway` are None until their jobs are done.
    pub fn new<G: Hosted>(
        session: &Session<G>,
        past: Option<&PastResults>,
        takeaway: Option<Takeaway>,
    ) -> Self {
        let finish = session.finish();
        let is_new_best = past.zip(finish).is_some_and(|(past, finish)| past.is_beaten_by(finish));
        let best = past
            .and_then(PastResults::best)
            .map(|best| Measure::new(if is_new_best { "Next best" } else { "Your best" }, best));
        Self {
            has_won: session.position().outcome() == Some(Outcome::Won),
            is_new_best,
            ending: ending(session),
            measures: main_measure(session).into_iter().chain(best).collect(),
            focus: takeaway.and_then(|takeaway| takeaway.focus),
            suggestion: None,
        }
    }
}

fn ending<G: Hosted>(session: &Session<G>) -> Ending {
    let shown = session.position().outcome();
    let counted = session.finish().map(|finish| finish.outcome);
    let mut ending = match shown {
        Some(_) => G::ending(session),
        None if session.is_given_up() => Ending::new("You gave up", ""),
        None => Ending::new("Not finished", ""),
    };
    if shown != counted && !G::is_practice(session.deal()) {
        let is_won = counted == Some(Outcome::Won);
        ending.add(if is_won { "Your win stands." } else { "It counts as a loss." });
    }
    ending
}

/// The score; or else the time of a win; or else how far the player got.
fn main_measure<G: Hosted>(session: &Session<G>) -> Option<Measure> {
    let position = session.position();
    if let Some(score) = position.score() {
        return Some(Measure::new("Score", thousands(score)));
    }
    if position.outcome() != Some(Outcome::Won) {
        return position.progress();
    }
    let first_win = session.finish().and_then(Tally::result);
    let time = first_win.map_or(session.clock(), Duration::from_millis);
    Some(Measure::new("Time", fine_clock(time)))
}

/// The harder level that this game shows the player to be ready for. Each is suggested only once.
pub fn suggest_level<G: Hosted>(
    session: &Session<G>,
    past: &PastResults,
    takeaway: Takeaway,
    store: &Store,
) -> Option<String> {
    let finish = session.finish()?;
    let is_sound_win = finish.outcome == Outcome::Won
        && !finish.assisted
        && takeaway.accuracy.is_some_and(|accuracy| accuracy >= READY_ACCURACY);
    let level = past.untried_level.filter(|_| is_sound_win && past.clean_wins() > 0)?;
    let memo = format!("{}-{level}-suggested", G::NAME);
    if store.memo(&memo).is_some() {
        return None;
    }
    store.set_memo(&memo, Some(String::new()));
    Some(format!("You are ready for {level}. Choose it in the menu."))
}

/// Whether the player has asked for the expert's figures, in this run or an earlier one.
pub fn wants_figures(store: &Store) -> bool {
    store.memo(FIGURES_MEMO).is_some()
}

pub fn set_wants_figures(store: &Store, is_wanted: bool) {
    store.set_memo(FIGURES_MEMO, is_wanted.then(String::new));
}
