//! What an explanation draws on the board.

use arcade_engine::Spot;

use crate::rules::board::Candidate;
use crate::rules::digit::{Digit, Digits};

/// All that one step of an explanation shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The cells to shade.
    pub area: Vec<Spot>,
    /// The pattern's cells.
    pub cells: Vec<Spot>,
    /// The marked candidates. Of two roles for one candidate, the later counts.
    pub candidates: Vec<MarkedCandidate>,
    /// The 81 sets of candidates that the step reasons from, if it needs notes. A cell that has
    /// some counts as empty, even if the player put a digit there.
    pub notes: Option<Vec<Digits>>,
    /// The digits whose places the step reasons from. A crowded cell of the area shows those.
    pub subject: Digits,
    /// Whether the step points out a mistake of the player's.
    pub mistake: bool,
    /// The lettered cells of a chain, as far as it has been followed.
    pub links: Vec<Link>,
    /// The rest of that chain, which later steps come to.
    pub later_links: Vec<Link>,
    /// The cells that this step's own letter stands for.
    pub focus: Vec<Spot>,
    pub legend: Option<Legend>,
    /// Digits that earlier steps of the explanation placed.
    pub digits: Vec<(Spot, Digit)>,
}

/// A candidate that a step points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedCandidate {
    pub spot: Spot,
    pub digit: Digit,
    pub role: Role,
}

/// A cell of a chain, or a few cells that count as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub letter: char,
    pub cells: Vec<Spot>,
    /// The cells that the link follows from.
    pub from: Vec<Spot>,
    /// The almost locked set that the link brings in. Most have none.
    pub set: Vec<Spot>,
    /// None in a trial, where one digit forces the next.
    pub strength: Option<Strength>,
}

/// How a link of a chain follows from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// The one before is false, so this one is true.
    Strong,
    /// The one before is true, so this one is false.
    Weak,
}

/// What [`Role::Pattern`] and [`Role::Opposite`] mean in a diagram, in two or three words each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legend {
    pub pattern: &'static str,
    pub opposite: &'static str,
}

impl Legend {
    pub(crate) const fn of(pattern: &'static str, opposite: &'static str) -> Option<Self> {
        Some(Self { pattern, opposite })
    }
}

impl Diagram {
    pub(crate) fn mark(&mut self, candidates: &[Candidate], role: Role) {
        for &Candidate { cell, digit } in candidates {
            self.candidates.push(MarkedCandidate { spot: cell.spot(), digit, role });
        }
    }
}

/// A candidate's part in a step. What is placed or removed is drawn over the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pattern,
    /// The other colour: every other link of a chain, or a wing's pivot.
    Opposite,
    Place,
    Remove,
}
