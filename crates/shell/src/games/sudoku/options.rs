//! Sudoku's options and its own keys.

use crate::config::{Kind, Knob};
use crate::keys::Action;

pub const CHECK: Knob = Knob::new(
    "check",
    Kind::Switch,
    "Mark a digit that is not the solution's. That is help: a game cannot set a record with it.",
)
.labelled("Show mistakes");
pub const CLEAR_NOTES: Knob = Knob::new(
    "clear_notes",
    Kind::Switch,
    "A digit that you place leaves the notes of its row, column and box.",
);
pub const START_WITH_NOTES: Knob =
    Knob::new("start_with_notes", Kind::Switch, "A new puzzle starts with its notes filled in.");

pub const NOTES: Action = Action::new("notes", "m");
pub const FILL_NOTES: Action = Action::new("fill_notes", "i");
pub const BENCH: Action = Action::new("bench", "\\");
pub const HIGHLIGHT: Action = Action::new("highlight", "f");
pub const PAIRS: Action = Action::new("pairs", "=");
pub const DIGIT_FIRST: Action = Action::new("digit_first", "*");
pub const SELECT: Action = Action::new("select", "x");
pub const CORNER_NOTES: Action = Action::new("corner_notes", "z");
pub const COLOUR: Action = Action::new("colour", "/");
pub const OTHER_COLOUR: Action = Action::new("other_colour", "|");
pub const BOOKMARK: Action = Action::new("bookmark", ":");
pub const RETURN: Action = Action::new("return", ";");
pub const FINISH: Action = Action::new("finish", "ctrl-f");
