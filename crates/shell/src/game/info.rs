//! A game's constants, in one value.

use crate::config::{Form, Knob, Mode, Value};

/// All that the shell knows of a game without running it. Start from [`GameInfo::EMPTY`].
pub struct GameInfo {
    pub title: &'static str,
    /// Other names for the game on the command line and in the config.
    pub aliases: &'static [&'static str],
    /// A line for the menu.
    pub tagline: &'static str,
    /// A paragraph for the help.
    pub rules: &'static str,
    /// How plain mode's moves are written.
    pub notation: &'static str,
    /// The game's file in `assets/lessons`.
    pub lessons: &'static str,

    /// The built-in difficulty that is played unless another is chosen.
    pub default: &'static str,
    /// The built-in difficulty of the daily game, where it is not the default.
    pub daily: Option<&'static str>,
    /// The built-in difficulties that version 0.1 lacked. A player's preset of such a name may be
    /// older than they are, so it starts from the default difficulty.
    pub newer: &'static [&'static str],
    /// Other names for built-in difficulties, each with the one that it means.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// What a difficulty sets.
    pub knobs: &'static [Knob],
    /// The knobs that change every difficulty when the game's own section has them.
    pub everywhere: &'static [Knob],
    /// The values of those knobs that the menu offers beside the difficulty, the usual first.
    pub modes: fn() -> Vec<Mode>,
    /// The choices beside the difficulties, whose settings the player makes on the spot.
    pub forms: &'static [Form],
    /// How the game is played, whatever the difficulty. Each option has its default.
    pub options: &'static [(Knob, Value)],
    /// The option that has each move checked against the solution.
    pub check_option: Option<Knob>,
    /// The option that has each move in practice judged by `Course::comment`.
    pub verdict_option: Option<Knob>,

    /// The odds key, in a game whose `Teach::odds` gives any.
    pub odds: Option<OddsInfo>,
    /// The why key, in a game whose `Teach::why` gives answers.
    pub why: Option<WhyInfo>,
    /// Whether `Teach::alternatives` has other hints to offer.
    pub has_alternatives: bool,
    /// Whether `Course::practice` gives anything.
    pub has_practice: bool,

    /// The figures that are kept with each finished game.
    pub columns: &'static [Column],
    /// The column that a player climbs step by step. Records say how often each height is reached.
    pub climb: Option<Column>,
    /// The extensions of other programs' replays, in lower case.
    pub replays: &'static [&'static str],
}

impl GameInfo {
    /// No words, no settings and no extras.
    pub const EMPTY: Self = Self {
        title: "",
        aliases: &[],
        tagline: "",
        rules: "",
        notation: "",
        lessons: "",
        default: "",
        daily: None,
        newer: &[],
        synonyms: &[],
        knobs: &[],
        everywhere: &[],
        modes: Vec::new,
        forms: &[],
        options: &[],
        check_option: None,
        verdict_option: None,
        odds: None,
        why: None,
        has_alternatives: false,
        has_practice: false,
        columns: &[],
        climb: None,
        replays: &[],
    };
}

/// What the odds key is called in one game.
#[derive(Clone, Copy)]
pub struct OddsInfo {
    /// The footer's word for the key while the odds are off.
    pub show: &'static str,
    /// The footer's words for the key while the odds are on.
    pub hide: &'static str,
    /// What the key does, for the help.
    pub help: &'static str,
    /// The option that turns the odds on from the start.
    pub option: Option<Knob>,
}

/// How a player puts a question of their own in one game.
#[derive(Clone, Copy)]
pub struct WhyInfo {
    /// What the key does, for the help.
    pub help: &'static str,
    /// What the screen says while it waits for the question.
    pub prompt: &'static str,
    /// A move that could follow `why` in plain mode.
    pub example: &'static str,
}

/// A figure that is kept with each finished game, and that its records can be sorted by. The
/// highest comes first.
#[derive(Clone, Copy)]
pub struct Column {
    /// Lists of games keep the value under this name.
    pub id: &'static str,
    pub heading: &'static str,
    pub width: u16,
    pub show: fn(f64) -> String,
}
