//! Minesweeper's knobs, and the settings that they make.

use crate::config::{self, Kind, Knob, Value, Values};
use arcade_engine::BadSetting;
use arcade_minesweeper::{Logic, Mode, Settings};

const SIDE: Kind = Kind::Whole { min: 2, max: 255 };
pub(super) const WIDTH: Knob = Knob::new("width", SIDE, "Columns, from 2 to 255.");
pub(super) const HEIGHT: Knob = Knob::new("height", SIDE, "Rows, from 2 to 255.");
pub(super) const MINES: Knob =
    Knob::new("mines", Kind::Whole { min: 1, max: 255 * 255 - 1 }, "How many mines there are.");
pub(super) const DENSITY: Knob = Knob::new(
    "density",
    Kind::Number { min: 0.0, max: 1.0, step: 0.01 },
    "The share of cells with a mine, such as 0.17.",
);
pub(super) const MODE: Knob = Knob::new(
    "mode",
    Kind::Word(|| Mode::ALL.map(|mode| mode.name()).into()),
    "No-guess: logic finishes it. Strict: and a guess loses. Opening: a safe area to start. \
     Classic: one safe cell.",
);
pub(super) const LOGIC: Knob = Knob::new(
    "logic",
    Kind::Word(|| Logic::ALL.map(|logic| logic.name()).into()),
    "What a no-guess board may need. Simple: one number at a time. Pairs: two numbers together. \
     Chains: more.",
)
.labelled("Hardest step");

pub(super) fn modes() -> Vec<config::Mode> {
    let offer = |mode: Mode| config::Mode {
        name: mode.name().into(),
        values: vec![(MODE, Value::Word(mode.name()))],
        hardest: None,
        has_own_dailies: false,
    };
    Mode::ALL.map(offer).into()
}

pub(super) fn values(settings: &Settings) -> Values {
    Values::from_iter([
        (WIDTH, settings.width().into()),
        (HEIGHT, settings.height().into()),
        (MINES, settings.mines().into()),
        (MODE, Value::Word(settings.mode().name())),
        (LOGIC, Value::Word(settings.logic().name())),
    ])
}

pub(super) fn tune(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
    let width = changes.count(&WIDTH).unwrap_or(base.width());
    let height = changes.count(&HEIGHT).unwrap_or(base.height());
    let mode = Mode::ALL
        .into_iter()
        .find(|mode| changes.word(&MODE) == Some(mode.name()))
        .unwrap_or(base.mode());
    let logic = Logic::ALL
        .into_iter()
        .find(|logic| changes.word(&LOGIC) == Some(logic.name()))
        .unwrap_or(base.logic());
    let settings = match (changes.count(&MINES), changes.number(&DENSITY)) {
        (Some(_), Some(_)) => {
            Err(BadSetting { key: DENSITY.key, allowed: "left out where `mines` is given".into() })
        }
        (None, Some(density)) => Settings::with_density(width, height, density, mode),
        (mines, None) => Settings::new(width, height, mines.unwrap_or(base.mines()), mode),
    };
    Ok(settings?.with_logic(logic))
}

/// A warning where a larger board keeps too few mines. Beginner has one in eight cells.
pub(super) fn caution(base: &Settings, tuned: &Settings) -> Option<String> {
    let mines = tuned.mines();
    let cells = tuned.width() * tuned.height();
    (mines * 12 < cells && mines == base.mines())
        .then(|| format!("So few mines make this size trivial. Set mines to about {}.", cells / 6))
}
