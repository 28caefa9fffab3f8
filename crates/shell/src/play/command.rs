//! What a player can ask of a game, and what comes of it.

use arcade_engine::{Comment, Game, Help, Spot};

use super::start::NoStart;
use super::walkthrough::StepDirection;
use crate::config::Difficulty;

pub const PLAYED_BEFORE: &str =
    "You have played this deal before, so this game is assisted: it cannot set a record.";

pub enum Command<G: Game> {
    Play(G::Move),
    Undo,
    Redo,
    /// Takes every move back. Once the game has a result, it starts a new one on the same deal.
    /// In practice it starts the next attempt.
    Restart,
    /// Leaves this game for practice from its position after so many moves.
    Practise(usize),
    /// Goes back to before the mistake that a hint has found.
    Rewind,
    /// Goes to where a practice puzzle's technique applies.
    Skip,
    GiveUp,
    /// Starts on a hint near this spot or shows more of it, and at last makes its move.
    Hint(Option<Spot>),
    /// Asks why a move is right or wrong. Without one it only gets ready to, so that a player with
    /// a clean game is warned before they choose their question.
    Why(Option<G::Move>),
    /// Lists the hints that could be given here.
    ListHints,
    /// Starts on one from that list.
    ChooseHint(usize),
    /// Steps through the explanation on show.
    Turn(StepDirection),
    /// Switches the odds on or off.
    Odds,
    Autoplay,
    /// Opens the review. It has hints in it, so in a game that goes on after its win it is help.
    Review,
    /// Stops autoplay or a deal, or else closes the hint.
    Cancel,
    /// Leaves this game for a new one, of another difficulty if one is given.
    Next(Option<Difficulty>),
}

pub enum Event<G: Game> {
    /// Another game is on the board.
    Began(Greeting),
    /// This deal has been played in another game, so this one is assisted.
    PlayedBefore,
    Moved {
        before: G,
        action: G::Move,
        /// What a check against the solution has found.
        fault: Option<String>,
    },
    /// In practice, the verdict on the move that was made last.
    Judged(Comment),
    Jumped(Jump),
    /// Nothing has changed, for this reason.
    Refused(String),
    /// Nothing has changed, but the same command again would make this clean game assisted.
    Asked(Help),
    /// Another step, or another explanation, is on show.
    Explained,
    /// The player may go on to put their question.
    Listening,
    /// The answer to a question is on show, in the hint's place.
    Answered,
    /// There are hints to choose from.
    Listed,
    Counted,
    AutoplayStopped {
        has_moved: bool,
    },
    /// The front end may open the game's review.
    Review,
    /// The game is won, and play goes on.
    Won,
    GaveUp,
    /// No move is left. The reason, if the game gives one, follows as `Explained`.
    Ended,
    NoStart(NoStart),
}

#[derive(Clone)]
pub struct Greeting {
    pub is_new: bool,
    /// Why the game is not the one that the player may expect, or what became of the last.
    pub remark: Option<String>,
}

/// A change of position other than by a new move.
#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    Undo,
    Redo,
    Restart,
    Rewind,
    Skip,
}

impl Jump {
    pub fn news(self) -> &'static str {
        match self {
            Self::Undo => "Undone.",
            Self::Redo => "Redone.",
            Self::Restart => "Back at the start. Redo brings your moves back.",
            Self::Rewind => "Back before the first mistake.",
            Self::Skip => "The technique applies here. Can you find it?",
        }
    }

    pub(super) fn refusal(self) -> &'static str {
        match self {
            Self::Undo => "There is nothing to undo.",
            Self::Redo => "There is nothing to redo.",
            Self::Restart => "This is the start.",
            Self::Rewind => "That works when a hint has found a mistake.",
            Self::Skip => "There is nothing to skip.",
        }
    }
}
