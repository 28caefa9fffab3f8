//! What an explanation draws on the board.

use arcade_engine::{Spot, Step};

/// All that one step of an explanation shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The numbers that the step speaks of.
    pub clues: Vec<Spot>,
    /// Those of them that count for less, once the known mines are taken off.
    pub reduced: Vec<Reduced>,
    /// The one of them that a supposition leaves unable to be met.
    pub broken: Option<Spot>,
    /// Whether the step also rests on the board's count of mines.
    pub counts_mines: bool,
    /// Cells that count together: those that two numbers share, or the terms of a sum.
    pub areas: Vec<Vec<Spot>>,
    /// What it leans on: the flags that are certain, and what earlier steps proved.
    pub known_mines: Vec<Spot>,
    pub known_safe: Vec<Spot>,
    /// What a chain has supposed, with all that would follow so far.
    pub supposed_mines: Vec<Spot>,
    pub supposed_safe: Vec<Spot>,
    /// What it proves.
    pub safe: Vec<Spot>,
    pub mines: Vec<Spot>,
    pub guess: Option<Spot>,
    /// Clicks that changed nothing.
    pub wasted: Vec<Spot>,
    /// After a loss, the safe cells that the fatal chord opened, in reading order. The step speaks of
    /// them as covered.
    pub covered: Vec<Spot>,
    /// Whether the mines of a lost board are covered again, so that the step shows what was known.
    pub hides_mines: bool,
}

/// A number, and the mines that it still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reduced {
    pub spot: Spot,
    pub to: u8,
}

/// A step that shows nothing but a guess.
pub(super) fn guess_at(spot: Spot, text: String) -> Step<Diagram> {
    Step::new(text, Diagram { guess: Some(spot), ..Diagram::default() })
}
