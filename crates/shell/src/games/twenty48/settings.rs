//! 2048's knobs, and the settings that they make.

use crate::config::{Kind, Knob, Value, Values};
use arcade_engine::BadSetting;
use arcade_twenty48::{Formation, Settings};

const SIDE: Kind = Kind::Whole { min: 3, max: 8 };
pub(super) const SIZE: Knob = Knob::new("size", SIDE, "The width and the height at once.");
pub(super) const WIDTH: Knob = Knob::new("width", SIDE, "Columns, from 3 to 8.");
pub(super) const HEIGHT: Knob = Knob::new("height", SIDE, "Rows, from 3 to 8.");
pub(super) const TARGET: Knob =
    Knob::new("target", Kind::PowerOfTwo, "The tile that wins. Play can go on after it.");
pub(super) const FOUR_CHANCE: Knob = Knob::new(
    "four_chance",
    Kind::Number { min: 0.0, max: 1.0, step: 0.05 },
    "The chance that a new tile is a 4.",
);
pub(super) const PRACTICE: Knob = Knob::new(
    "practice",
    Kind::Word(|| {
        vec!["1024", "2048", "4096", "8192", "16384", "16384-snake", "32768", "32768-snake"]
    }),
    "The tile to practise. From 16384, six large tiles start in a 2×3 block, or in a winding row: a snake.",
);
pub(super) const VERDICTS: Knob =
    Knob::new("verdicts", Kind::Switch, "In practice, judge each slide once it is made.");

/// What follows the tile in a practice that starts from a snake.
const SNAKE: &str = "-snake";

pub(super) fn values(settings: &Settings) -> Values {
    let ending = if settings.formation() == Some(Formation::Snake) { SNAKE } else { "" };
    if settings.is_practice()
        && let Ok(tile) = PRACTICE.parse(&format!("{}{ending}", settings.target()))
    {
        return Values::from_iter([(PRACTICE, tile)]);
    }
    Values::from_iter([
        (WIDTH, settings.width().into()),
        (HEIGHT, settings.height().into()),
        (TARGET, Value::Whole(settings.target())),
        (FOUR_CHANCE, Value::Number(settings.four_chance())),
    ])
}

fn read_practice(word: &str) -> Option<(u64, Formation)> {
    Some(match word.strip_suffix(SNAKE) {
        Some(tile) => (tile.parse().ok()?, Formation::Snake),
        None => (word.parse().ok()?, Formation::Block),
    })
}

pub(super) fn tune(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
    let is_tuned = changes.iter().any(|(key, _)| key != PRACTICE.key);
    match changes.word(&PRACTICE).and_then(read_practice) {
        Some(_) if is_tuned => {
            let allowed = "left out where a size, a target or a chance is given".into();
            return Err(BadSetting { key: PRACTICE.key, allowed });
        }
        Some((tile, formation)) => return Settings::just_before(tile, formation),
        None if !is_tuned => return Ok(*base),
        None => {}
    }
    let side = |knob, usual| changes.count(knob).or(changes.count(&SIZE)).unwrap_or(usual);
    let width = side(&WIDTH, base.width());
    let height = side(&HEIGHT, base.height());
    let four_chance = changes.number(&FOUR_CHANCE).unwrap_or(base.four_chance());
    let aiming_at = |target| Settings::new(width, height, target, four_chance);
    match changes.whole(&TARGET) {
        Some(target) => aiming_at(target),
        // A board that is too small for the old target takes the largest that it can reach.
        None => {
            let mut smaller = (1..64).map(|halvings| aiming_at(base.target() >> halvings));
            aiming_at(base.target()).or_else(|error| smaller.find_map(Result::ok).ok_or(error))
        }
    }
}
