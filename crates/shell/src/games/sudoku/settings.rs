//! Sudoku's knobs, and the settings that they make.

use arcade_engine::BadSetting;
use arcade_sudoku::{Settings, Size, Symmetry, Technique, Variant};

use crate::config::{Kind, Knob, Mode, Value, Values};

const RATING: Kind = Kind::Number { min: 1.0, max: 12.0, step: 0.1 };
pub(super) const MIN_RATING: Knob =
    Knob::new("min_rating", RATING, "The lowest rating, on Sudoku Explainer's scale.");
pub(super) const MAX_RATING: Knob = Knob::new("max_rating", RATING, "The highest rating.");
pub(super) const SYMMETRY: Knob = Knob::new(
    "symmetry",
    Kind::Word(|| Symmetry::ALL.map(|symmetry| symmetry.name()).into()),
    "The pattern of the givens.",
);
pub(super) const VARIANT: Knob = Knob::new(
    "variant",
    Kind::Word(|| Variant::ALL.map(Variant::name).into()),
    "The rules beside rows and columns: cages, irregular regions or diagonals.",
);
pub(super) const SIZE: Knob =
    Knob::new("size", Kind::OneOf(&[4, 6, 9]), "How many cells a row has.");
pub(super) const TECHNIQUE: Knob = Knob::new(
    "technique",
    Kind::Word(|| {
        Technique::all()
            .filter(|technique| technique.can_be_practised())
            .map(Technique::name)
            .chain(["AIC"])
            .collect()
    }),
    "Deal a puzzle that needs this technique.",
);

/// The kinds that are dealt, as the menu offers them.
pub(super) fn modes() -> Vec<Mode> {
    let mode = |(kind, hardest): (arcade_sudoku::Kind, &'static str)| Mode {
        name: kind.to_string(),
        values: vec![(VARIANT, Value::Word(kind.variant.name())), (SIZE, kind.size.side().into())],
        hardest: Some(hardest),
        has_own_dailies: kind != arcade_sudoku::Kind::CLASSIC,
    };
    arcade_sudoku::Kind::DEALT.map(mode).into()
}

pub(super) fn values(settings: &Settings) -> Values {
    let aim = match settings.technique() {
        Some(technique) => vec![(TECHNIQUE, Value::Word(technique.name()))],
        None => vec![
            (MIN_RATING, Value::Number(settings.min_rating())),
            (MAX_RATING, Value::Number(settings.max_rating())),
        ],
    };
    let shared = [
        (SYMMETRY, Value::Word(settings.symmetry().name())),
        (VARIANT, Value::Word(settings.kind().variant.name())),
        (SIZE, settings.kind().size.side().into()),
    ];
    aim.into_iter().chain(shared).collect()
}

/// Changes some settings. A kind that lacks a difficulty is refused only when it is dealt, since the
/// config gives its kind to every difficulty.
pub(super) fn tune(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
    let mut kind = base.kind();
    // A variant that came with a technique goes with it.
    if base.technique().is_some_and(|technique| technique.variant() != Variant::Classic) {
        kind.variant = Variant::Classic;
    }
    if let Some(size) = changes.count(&SIZE).and_then(Size::of_side) {
        kind.size = size;
    }
    let named = Variant::ALL.into_iter().find(|one| changes.word(&VARIANT) == Some(one.name()));
    kind.variant = named.unwrap_or(kind.variant);
    let tuned = tune_aim(base, changes)?;
    // A variant's own technique brings that variant with it.
    if tuned.kind().variant != Variant::Classic {
        kind.variant = tuned.kind().variant;
    }
    Ok(tuned.of_kind(kind))
}

fn tune_aim(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
    let symmetry =
        Symmetry::ALL.into_iter().find(|symmetry| changes.word(&SYMMETRY) == Some(symmetry.name()));
    let symmetry = symmetry.unwrap_or(base.symmetry());
    let technique = changes.word(&TECHNIQUE).and_then(|name| name.parse().ok());
    match (technique, changes.number(&MIN_RATING), changes.number(&MAX_RATING)) {
        (Some(technique), None, None) => Ok(Settings::practice(technique, symmetry)),
        (Some(_), ..) => Err(BadSetting {
            key: TECHNIQUE.key,
            allowed: "left out where a rating is given".into(),
        }),
        (None, None, None) if let Some(technique) = base.technique() => {
            Ok(Settings::practice(technique, symmetry))
        }
        (None, min, max) => {
            // A bound that is given past the old band's other end leaves that end open.
            let old_min = Some(base.min_rating()).filter(|&old| max.is_none_or(|max| old <= max));
            let old_max = Some(base.max_rating()).filter(|&old| min.is_none_or(|min| old >= min));
            Settings::new(min.or(old_min).unwrap_or(1.0), max.or(old_max).unwrap_or(12.0), symmetry)
        }
    }
}

#[cfg(test)]
mod tests {
    use arcade_engine::{Course, Game, Teach};
    use arcade_sudoku::Sudoku;

    use super::*;

    #[test]
    fn every_kind_and_every_lessons_game_survives_its_values() {
        let (_, easy) = Sudoku::difficulties()[0];
        let kinds = arcade_sudoku::Kind::DEALT.map(|(kind, _)| easy.of_kind(kind));
        for settings in Sudoku::ideas().into_iter().filter_map(Sudoku::settings_for).chain(kinds) {
            assert_eq!(tune(&easy, &values(&settings)), Ok(settings));
        }
    }

    #[test]
    fn a_variant_comes_and_goes_with_its_technique() {
        let choose = |base: &Settings, technique: Technique| {
            tune(base, &Values::from_iter([(TECHNIQUE, Value::Word(technique.name()))])).unwrap()
        };
        let innies = choose(&Sudoku::difficulties()[0].1, Technique::Innies);
        assert_eq!(innies.kind().variant, Variant::Killer);
        assert_eq!(choose(&innies, Technique::Bug).kind().variant, Variant::Classic);
    }
}
