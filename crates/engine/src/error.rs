//! The ways in which a game says no. Each message is a sentence for the player.

use thiserror::Error;

/// Text that cannot be read: a move, a deal, a board or a puzzle.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct BadText {
    /// The line at fault, counted from 1 within the text that was given.
    pub line: usize,
    pub message: String,
}

impl BadText {
    /// For text of a single line, or a fault of the whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self::at(1, message)
    }

    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    /// The same fault, in a longer text where the faulty one starts at line `first`.
    pub fn below(self, first: usize) -> Self {
        Self { line: (first + self.line).saturating_sub(1).max(1), ..self }
    }
}

/// A setting out of range.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{key} must be {allowed}")]
pub struct BadSetting {
    /// The config key at fault, such as `width`.
    pub key: &'static str,
    /// What would do, such as `from 3 to 8`.
    pub allowed: String,
}

/// Why a well-formed move was not made. The position is unchanged.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("{0}")]
    Illegal(String),
    /// The deal depends on this move: pass it to [`Game::complete`](crate::Game::complete).
    #[error("The board is not dealt yet.")]
    Undealt,
}

impl Refusal {
    pub fn illegal(reason: impl Into<String>) -> Self {
        Self::Illegal(reason.into())
    }
}

/// Why there is no deal.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum NoDeal<Settings> {
    #[error("Dealing was cancelled.")]
    Cancelled,
    /// The settings cannot be met. `instead` holds near ones that can, for the player to accept.
    #[error("{reason}")]
    Unmet { reason: String, instead: Option<Settings> },
}

/// What is said to a question that has no explanation, such as that nothing proves it yet.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct NoProof(pub String);

impl NoProof {
    pub fn new(remark: impl Into<String>) -> Self {
        Self(remark.into())
    }

    /// The result of work that was cancelled, which no player sees.
    pub fn cancelled() -> Self {
        Self::new("The question was dropped.")
    }
}
