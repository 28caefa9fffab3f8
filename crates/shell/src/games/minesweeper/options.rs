//! Minesweeper's options and its own keys.

use crate::config::{Kind, Knob};
use crate::keys::Action;

pub const QUESTION_MARKS: Knob =
    Knob::new("question_marks", Kind::Switch, "A flag turns into a question mark before it goes.");
pub const WRAP: Knob =
    Knob::new("wrap", Kind::Switch, "The cursor goes round the edges of the board.")
        .labelled("Cursor wraps");

pub const FLAG: Action = Action::new("flag", "f");
/// On the analysis board, types the count of mines left.
pub const MINE_COUNT: Action = Action::new("mine_count", "=");
