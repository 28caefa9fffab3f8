//! The [`Game`] trait: the rules of a game, as every front end and tool plays them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BadText, Cancel, NoDeal, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
}

/// A position in a game, and the rules that lead to the next one.
///
/// Every method is pure: the same arguments give the same answer on any machine. `Display` prints
/// the board in ASCII with row and column numbers, as plain mode shows it.
///
/// The shell's menu hosts a `Game` that also has [`Teach`](crate::Teach), [`Course`](crate::Course)
/// and the shell's own `Hosted` and `View`. Its list of them is `games::ALL`.
pub trait Game: Clone + Display + Send + Sync + 'static {
    /// The name in commands, the config and saved games.
    const NAME: &'static str;
    /// Whether undo tells the player something that they should not know.
    const UNDO_IS_HELP: bool = true;
    /// Whether a session keeps each refused move, for a review that counts clicks.
    const KEEPS_REFUSALS: bool = false;

    /// What a difficulty chooses. It prints as a few ASCII words, such as `9x9, 10 mines, classic`,
    /// that differ whenever the settings do: records are kept under that text.
    type Settings: Clone + Debug + Display + PartialEq + Send + Sync;
    /// All that is needed to start a game, its rules included. It prints as one line, and parsing
    /// that line never calls a generator or a solver.
    type Deal: Clone + Debug + Display + FromStr<Err = BadText> + PartialEq + Send + Sync;
    /// A move. It prints as one line that [`Game::parse_move`] reads back.
    type Move: Clone + Debug + Display + PartialEq + Send + Sync;

    /// The built-in difficulties, easiest first.
    fn difficulties() -> Vec<(&'static str, Self::Settings)>;

    /// Deals a game. A seed gives the same deal in every release.
    fn deal(
        settings: &Self::Settings,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Self::Deal, NoDeal<Self::Settings>>;

    /// Finishes a deal that depends on the first move. Without one, the game picks it.
    fn complete(
        deal: &Self::Deal,
        _first: Option<&Self::Move>,
        _cancel: &Cancel,
    ) -> Result<Self::Deal, NoDeal<Self::Settings>> {
        Ok(deal.clone())
    }

    /// The move that a completed deal was built around. A session makes it and never undoes it.
    fn first_move(_deal: &Self::Deal) -> Option<Self::Move> {
        None
    }

    /// The settings that a deal was made with.
    fn settings(deal: &Self::Deal) -> Self::Settings;

    /// A few small numbers that rebuild the deal in every later release, for a share code.
    /// Imported and incomplete deals have none.
    fn recipe(deal: &Self::Deal) -> Option<Vec<u64>>;

    /// The deal that has exactly this recipe.
    fn from_recipe(recipe: &[u64], cancel: &Cancel) -> Option<Self::Deal>;

    /// Text that is equal for two deals if playing one gives the other's answers away, whatever
    /// their settings and codes. None while a deal has no answers yet.
    fn fingerprint(deal: &Self::Deal) -> Option<String>;

    /// The position before any move.
    fn start(deal: &Self::Deal) -> Self;

    /// False while the deal waits for a first move. The clock waits with it.
    fn is_dealt(&self) -> bool {
        true
    }

    /// Reads a move as it is saved, or in any shorter form that a player may type.
    fn parse_move(&self, text: &str) -> Result<Self::Move, BadText>;

    /// The moves that a player means by `action`, where one key stands for several.
    fn unfold(&self, action: Self::Move) -> Vec<Self::Move> {
        vec![action]
    }

    /// Whether a move would do the player's work for them, and so counts as help.
    fn is_shortcut(&self, _action: &Self::Move) -> bool {
        false
    }

    /// A player's move as a session makes and saves it. A saved move is replayed as it stands, so
    /// this is where a game can mend what a move does without changing its old saves.
    fn amend(&self, action: Self::Move) -> Self::Move {
        action
    }

    /// Makes a move. One that would change nothing is refused.
    fn play(&mut self, action: &Self::Move) -> Result<(), Refusal>;

    /// Says in a sentence or two what the move that led from here to `after` did.
    fn describe(&self, action: &Self::Move, after: &Self) -> String;

    /// Whether the game is won or lost. None while it is neither.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether no move is left. A game may go on after it is won.
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The points, in a game that is played for points and not against the clock.
    fn score(&self) -> Option<u64> {
        None
    }

    /// The position with its solution shown, for a player who gives up.
    fn revealed(&self) -> Self {
        self.clone()
    }

    /// False while the position holds a mistake that the rules let stand.
    fn is_on_track(&self) -> bool {
        true
    }
}
