//! A session as it is stored. Nothing here depends on the kind of game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) deal: String,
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
}
