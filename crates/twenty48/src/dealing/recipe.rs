//! A deal as the numbers of a share code.

use crate::rules::settings::DIFFICULTIES;
use crate::{Deal, Settings};

impl Deal {
    /// This deal as `[difficulty, seed]`, or for other settings as their four numbers and the seed.
    pub(crate) fn recipe(&self) -> Option<Vec<u64>> {
        if self.typed.is_some() {
            return None;
        }
        // Settings taken from a typed board can have a target that no recipe accepts.
        Settings::from_numbers(self.settings.numbers())?;
        Some(match DIFFICULTIES.iter().position(|(_, settings)| *settings == self.settings) {
            Some(difficulty) => vec![difficulty as u64, self.seed],
            None => self.settings.numbers().into_iter().chain([self.seed]).collect(),
        })
    }

    pub(crate) fn from_recipe(recipe: &[u64]) -> Option<Self> {
        let (&seed, settings) = recipe.split_last()?;
        let settings = match *settings {
            [difficulty] => DIFFICULTIES.get(usize::try_from(difficulty).ok()?)?.1,
            _ => Settings::from_numbers(settings.try_into().ok()?)?,
        };
        // One deal has one recipe: a built-in difficulty is never spelled out.
        Some(Self::new(settings, seed)).filter(|deal| deal.recipe().as_deref() == Some(recipe))
    }
}
