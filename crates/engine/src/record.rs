//! A session as it is stored. Nothing here depends on the kind of game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::annotations::{Annotations, Kind, THEN};
use crate::{BadText, Game, Outcome};

/// What makes a game an assisted one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Hint,
    Odds,
    Autoplay,
    Undo,
    /// Moves were checked against the solution.
    Check,
    /// The player had seen the deal before.
    Retry,
}

/// A game's first outcome, which is the only one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub outcome: Outcome,
    pub time_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    pub assisted: bool,
    /// False while a game that goes on after its win can still add to the score.
    pub(crate) settled: bool,
}

/// What a list of games needs to know without replaying any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub settings: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The moves that stand. Any further ones in the record were undone and can be redone.
    pub moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    pub clock_ms: u64,
    pub(crate) wasted_clicks: usize,
    pub help: BTreeSet<Help>,
    pub(crate) given_up: bool,
    /// Whether no move is left. A game can have a finish and go on.
    pub over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
}

impl Summary {
    /// Whether this game has all the help that `other` had, and its result if it has one.
    pub fn holds(&self, other: &Self) -> bool {
        let holds_finish = other.finish.is_none_or(|theirs| {
            self.finish.is_some_and(|ours| {
                ours.outcome == theirs.outcome
                    && ours.time_ms == theirs.time_ms
                    && ours.score >= theirs.score
                    && ours.assisted >= theirs.assisted
            })
        });
        holds_finish && self.help.is_superset(&other.help) && self.given_up >= other.given_up
    }

    /// Notes help that came before the result, though it is known only now.
    pub fn mark_assisted(&mut self, help: Help) {
        self.help.insert(help);
        if let Some(finish) = &mut self.finish {
            finish.assisted = true;
        }
    }
}

/// All that is stored of a session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The deal, as it prints.
    pub deal: String,
    /// A line for each move: the milliseconds that it took, a space, and its notation.
    pub turns: String,
    /// A line for each hint, refused move and run of undone moves, which a review may speak of.
    #[serde(rename = "asides", default, skip_serializing_if = "String::is_empty")]
    pub annotations: String,
    pub summary: Summary,
}

impl Record {
    /// The deal alone, which is quick however long the game.
    pub fn deal<G: Game>(&self) -> Result<G::Deal, BadText> {
        self.deal.parse().map_err(|why| BadText::new(format!("the deal: {why}")))
    }

    /// Whether all of `other`, a record of the same game, is in this one too.
    pub fn holds(&self, other: &Self) -> bool {
        self.summary.holds(&other.summary) && self.holds_play_of(other)
    }

    /// Whether this game went through all the moves and annotations of `other`, even if it has
    /// since undone some and played over them.
    pub fn holds_play_of(&self, other: &Self) -> bool {
        let Some(since) = self.annotations.strip_prefix(&other.annotations) else { return false };
        let mut moves: Vec<&str> = self.notations().collect();
        let since = Annotations::from_text(since);
        for dropped in since.latest_first().filter(|annotation| annotation.kind == Kind::Dropped) {
            moves.truncate(dropped.index);
            moves.extend(dropped.detail.split(THEN));
        }
        // A deal that waits for its first move changes with it.
        let is_same_deal = self.deal == other.deal || other.turns.is_empty();
        is_same_deal && moves.starts_with(&other.notations().collect::<Vec<_>>())
    }

    fn notations(&self) -> impl Iterator<Item = &str> {
        self.turns.lines().map(|line| line.trim().split_once(' ').map_or(line, |(_, text)| text))
    }
}
