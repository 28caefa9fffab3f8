//! A game's part in the config, the flags and the forms.

use arcade_engine::BadSetting;

use super::Hosted;
use crate::config::{Difficulty, Schema};
use crate::keys::Action;

pub fn schema<G: Hosted>(actions: &'static [Action]) -> Schema {
    let info = G::INFO;
    let named = |(name, settings): (&str, _)| difficulty_of::<G>(name, &settings);
    Schema {
        name: G::NAME,
        title: info.title,
        aliases: info.aliases,
        built_in: G::difficulties().into_iter().map(named).collect(),
        newer: info.newer,
        default: info.default,
        daily: info.daily.unwrap_or(info.default),
        synonyms: info.synonyms,
        knobs: info.knobs,
        everywhere: info.everywhere,
        modes: (info.modes)(),
        forms: info.forms,
        options: info.options,
        actions,
        tune: |base, changes| {
            let before = settings_of::<G>(base)?;
            let tuned = G::tune(&before, changes)?;
            let caution = G::caution(&before, &tuned);
            Ok(Difficulty { caution, ..difficulty_of::<G>(&base.name, &tuned) })
        },
    }
}

pub fn difficulty_of<G: Hosted>(name: &str, settings: &G::Settings) -> Difficulty {
    let values = G::values(settings);
    Difficulty { name: name.into(), values, text: settings.to_string(), caution: None }
}

/// A difficulty has a value for every knob that matters, so any settings will do to start from.
pub fn settings_of<G: Hosted>(difficulty: &Difficulty) -> Result<G::Settings, BadSetting> {
    let (_, any) = G::difficulties().swap_remove(0);
    G::tune(&any, &difficulty.values)
}

/// The name of the mode that these settings are in, unless it is the game's first.
pub fn unusual_mode<G: Hosted>(settings: &G::Settings) -> Option<String> {
    let values = G::values(settings);
    let mut others = (G::INFO.modes)().into_iter().skip(1);
    others.find(|mode| mode.is_set_in(&values)).map(|mode| mode.name)
}

pub fn in_brief<G: Hosted>(difficulty: &Difficulty) -> String {
    settings_of::<G>(difficulty).map_or(difficulty.text.clone(), |settings| G::in_brief(&settings))
}
