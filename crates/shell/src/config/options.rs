//! The options that hold for every game.

use std::time::Duration;

use super::knob::{Kind, Knob, Value, Values};

/// The heading for these options. TOML's top level ends at the first heading, so a file needs this
/// one to have them after its games.
pub const SECTION: &str = "general";

pub const COLORS: Knob = Knob::new(
    "colors",
    Kind::Word(|| vec!["auto", "truecolor", "256", "16", "none"]),
    "How many colours the terminal has. Change it if they look wrong.",
)
.labelled("Colours");
pub const GLYPHS: Knob = Knob::new(
    "glyphs",
    Kind::Word(|| vec!["auto", "unicode", "ascii"]),
    "What lines and marks are drawn with. Choose ascii if they look broken.",
)
.labelled("Symbols");
pub const MOUSE: Knob =
    Knob::new("mouse", Kind::Switch, "Play with the mouse. Off lets the terminal select text.");
const ANIMATION: Knob = Knob::new(
    "animation",
    Kind::Word(|| vec!["off", "fast", "normal", "slow"]),
    "How quickly things move. No speed ever holds up a key.",
);
pub const AUTOPLAY_SPEED: Knob =
    Knob::new("autoplay_speed", Kind::Whole { min: 1, max: 100 }, "Autoplay's moves a second.");

pub const CLOCK: Knob =
    Knob::new("clock", Kind::Switch, "Show the clock during play. It runs either way.");
pub const CONFIRM_HELP: Knob = Knob::new(
    "confirm_help",
    Kind::Switch,
    "Ask before a game's first hint or other help, after which it cannot set a record.",
)
.labelled("Ask before help");
pub const KEYBOARD: Knob = Knob::new(
    "keyboard",
    Kind::Word(|| vec!["auto", "qwerty", "azerty"]),
    "Whether keys such as & are digits, as on a French keyboard.",
);

/// Every general option, with its default.
pub const ALL: [(Knob, Value); 8] = [
    (COLORS, Value::Word("auto")),
    (GLYPHS, Value::Word("auto")),
    (MOUSE, Value::Switch(true)),
    (ANIMATION, Value::Word("normal")),
    (AUTOPLAY_SPEED, Value::Whole(5)),
    (CLOCK, Value::Switch(true)),
    (CONFIRM_HELP, Value::Switch(true)),
    (KEYBOARD, Value::Word("auto")),
];

/// How long one step of an animation takes.
pub fn beat(options: &Values) -> Duration {
    Duration::from_millis(match options.word(&ANIMATION) {
        Some("off") => 0,
        Some("fast") => 50,
        Some("slow") => 200,
        _ => 100,
    })
}
