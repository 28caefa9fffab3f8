//! What can be set for one game, in terms that need no knowledge of which game it is.

use arcade_engine::BadSetting;

use super::knob::{Knob, Value, Values};
use crate::keys::Action;
use crate::text::{choose, is_same_name};

/// A game's settings under a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    pub name: String,
    pub values: Values,
    /// The settings as the game prints them.
    pub text: String,
    /// What the player may not have meant by these settings.
    pub caution: Option<String>,
}

/// A choice beside the difficulties, whose settings the player makes on the spot.
#[derive(Clone, Copy)]
pub struct Form {
    pub name: &'static str,
    pub knobs: &'static [Knob],
}

/// A way to play a game, which sets knobs in all of its difficulties.
#[derive(Clone)]
pub struct Mode {
    pub name: String,
    pub values: Vec<(Knob, Value)>,
    /// The last built-in difficulty that exists in this mode. None if all do.
    pub hardest: Option<&'static str>,
    /// Whether each difficulty has a daily game in this mode too.
    pub has_own_dailies: bool,
}

impl Mode {
    pub fn is_set_in(&self, values: &Values) -> bool {
        self.values.iter().all(|(knob, value)| values.get(knob) == Some(*value))
    }
}

/// What the config needs to know of a game. Much of it is copied from the game's `GameInfo`, so that
/// this module does not depend on `game`, which depends on it.
#[derive(Clone)]
pub struct Schema {
    pub name: &'static str,
    pub title: &'static str,
    /// Other names for the game.
    pub aliases: &'static [&'static str],
    pub built_in: Vec<Difficulty>,
    /// The built-in difficulties that version 0.1 lacked. A preset of such a name may be
    /// older than they are, so it starts from the default difficulty.
    pub newer: &'static [&'static str],
    pub default: &'static str,
    /// The built-in difficulty of the daily game, unless the player asks for another.
    pub daily: &'static str,
    /// Other names for built-in difficulties, each with the one that it means.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// The knobs that a difficulty sets.
    pub knobs: &'static [Knob],
    /// The knobs that change every difficulty when the game's own section has them.
    pub everywhere: &'static [Knob],
    /// What the menu offers beside the difficulty.
    pub modes: Vec<Mode>,
    pub forms: &'static [Form],
    /// The options for how the game is played at any difficulty, each with its default.
    pub options: &'static [(Knob, Value)],
    pub actions: &'static [Action],
    /// Changes some of a difficulty's values.
    pub tune: fn(&Difficulty, &Values) -> Result<Difficulty, BadSetting>,
}

impl Schema {
    /// The index of a difficulty's mode. None if it is in none that the menu offers.
    pub fn mode_of(&self, difficulty: &Difficulty) -> Option<usize> {
        self.modes.iter().position(|mode| mode.is_set_in(&difficulty.values))
    }

    /// The built-in difficulties that exist in a mode, with its knobs set.
    pub fn levels_in(&self, mode: &Mode) -> Vec<Difficulty> {
        let values = Values::from_iter(mode.values.iter().copied());
        let levels = self.built_in.iter().filter_map(|level| (self.tune)(level, &values).ok());
        levels.filter(|level| self.ceiling_of(level).is_none()).collect()
    }

    /// The modes that have daily games of their own.
    pub fn daily_modes(&self) -> impl Iterator<Item = &Mode> {
        self.modes.iter().filter(|mode| mode.has_own_dailies)
    }

    /// The hardest difficulty of a built-in one's mode, if that mode stops short of it.
    pub fn ceiling_of(&self, difficulty: &Difficulty) -> Option<&'static str> {
        let hardest = self.modes[self.mode_of(difficulty)?].hardest?;
        let rank = |name: &str| self.built_in.iter().position(|known| known.name == name);
        (rank(&difficulty.name)? > rank(hardest)?).then_some(hardest)
    }

    /// The difficulties that have a daily game: the built-in ones, and then those of some modes,
    /// under names such as `killer medium`. Saved games and seeds depend on these names.
    pub fn dailies(&self) -> Vec<Difficulty> {
        let mut dailies = self.built_in.clone();
        for mode in self.daily_modes() {
            for level in self.levels_in(mode) {
                dailies.push(Difficulty { name: format!("{} {}", mode.name, level.name), ..level });
            }
        }
        dailies
    }

    /// The name of the daily game in the mode of `like`. It is at `level`, or else as near to the
    /// usual daily level as the mode goes.
    pub fn daily_name(&self, like: &Difficulty, level: Option<&str>) -> String {
        let mode = self.mode_of(like).map(|index| &self.modes[index]);
        let Some(mode) = mode.filter(|mode| mode.has_own_dailies) else {
            return level.unwrap_or(self.daily).into();
        };
        let usual = Difficulty { name: self.daily.into(), ..like.clone() };
        format!("{} {}", mode.name, level.or(self.ceiling_of(&usual)).unwrap_or(self.daily))
    }

    /// The name of the daily game that the player means by a mode, with or without a level.
    pub fn daily_called(&self, typed: &str) -> Option<String> {
        if let Some(mode) = self.daily_modes().find(|mode| is_same_name(typed, &mode.name)) {
            return Some(self.daily_name(self.levels_in(mode).first()?, None));
        }
        let mut names = self.dailies().into_iter().skip(self.built_in.len()).map(|it| it.name);
        names.find(|name| is_same_name(typed, name))
    }

    /// Whether a knob chooses among the daily games.
    pub fn picks_a_daily(&self, key: &str) -> bool {
        self.daily_modes().flat_map(|mode| &mode.values).any(|(knob, _)| knob.key == key)
    }

    pub fn is_everywhere(&self, knob: &Knob) -> bool {
        self.everywhere.iter().any(|known| known.key == knob.key)
    }

    /// Whether a knob that is set for the whole game reaches this difficulty. It spares a built-in
    /// one that is defined by that knob.
    pub fn reaches(&self, knob: &Knob, difficulty: &str) -> bool {
        let value_in = |name: &str| {
            self.built_in
                .iter()
                .find(|known| known.name == name)
                .map(|known| known.values.get(knob))
        };
        value_in(difficulty).is_none_or(|own| Some(own) == value_in(self.default))
    }

    /// Which of `difficulties` the player means by `typed`.
    pub fn find(&self, typed: &str, difficulties: &[Difficulty]) -> Result<usize, String> {
        let names: Vec<&str> = difficulties.iter().map(|known| known.name.as_str()).collect();
        let why = match choose(typed, &names) {
            Ok(index) => return Ok(index),
            Err(why) => why,
        };
        match self.synonyms.iter().find(|(synonym, _)| is_same_name(typed, synonym)) {
            Some((_, meant)) => choose(meant, &names),
            None => Err(format!("{} has no such difficulty. {why}", self.title)),
        }
    }
}
