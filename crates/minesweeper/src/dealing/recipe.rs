//! The numbers in a share code: `[version, kind, start, seed]`.
//!
//! The kind is a logic, a size and a mode in one number, and the start counts cells along the rows
//! from 0. A size that is not built in adds its width, height and mines at the end.

use arcade_engine::Cancel;

use super::deal::{Deal, Mines, Source};
use super::generator::VERSION;
use crate::rules::{Logic, Mode, Settings};

/// Codes name their settings by their indexes in these lists, which therefore never change.
const SIZES: [[usize; 3]; 4] = [[9, 9, 10], [16, 16, 40], [30, 16, 99], [30, 20, 130]];
const MODES: [Mode; 3] = [Mode::NoGuess, Mode::Opening, Mode::Classic];
const LOGICS: [Logic; 3] = [Logic::Pairs, Logic::Simple, Logic::Chains];
/// The kinds that each logic has: every mode of the built-in sizes, and of any other.
const KINDS: usize = (SIZES.len() + 1) * MODES.len();
/// What strict mode adds to the kind of the same no-guess board.
const STRICT: usize = LOGICS.len() * KINDS;

impl Deal {
    pub(crate) fn recipe(&self) -> Option<Vec<u64>> {
        let Mines::Laid { start, source: Source::Generator { version, seed }, .. } = self.mines
        else {
            return None;
        };
        let settings = self.settings;
        let size = [settings.width(), settings.height(), settings.mines()];
        let built_in = SIZES.iter().position(|&known| known == size);
        let mode = MODES.iter().position(|&mode| mode == settings.mode().dealt_as())?;
        let logic =
            LOGICS.iter().position(|&logic| logic == settings.grade().unwrap_or_default())?;
        let kind = logic * KINDS + built_in.unwrap_or(SIZES.len()) * MODES.len() + mode;
        let kind = if settings.mode() == Mode::Strict { kind + STRICT } else { kind };
        let start = start.row * settings.width() + start.column;
        let mut recipe = vec![version, kind as u64, start as u64, seed];
        if built_in.is_none() {
            recipe.extend(size.map(|number| number as u64));
        }
        Some(recipe)
    }

    pub(crate) fn from_recipe(recipe: &[u64], cancel: &Cancel) -> Option<Self> {
        let &[VERSION, kind, start, seed, ref custom @ ..] = recipe else { return None };
        let small = |number: u64| usize::try_from(number).ok();
        let kind = small(kind)?;
        let start = small(start)?;
        let is_strict = kind >= STRICT;
        let logic = LOGICS[kind % STRICT / KINDS];
        let kind = kind % KINDS;
        let [width, height, mines] = match *custom {
            [width, height, mines] => [small(width)?, small(height)?, small(mines)?],
            _ => *SIZES.get(kind / MODES.len())?,
        };
        let mode = if is_strict { Mode::Strict } else { MODES[kind % MODES.len()] };
        let settings = Settings::new(width, height, mines, mode).ok()?.with_logic(logic);
        let start = (start < settings.grid().area()).then(|| settings.grid().nth(start))?;
        let deal = Self::blank(settings, seed).completed(Some(start), cancel).ok()?;
        // Each deal has one recipe, so any other spelling of it is a mistake.
        (deal.recipe()? == recipe).then_some(deal)
    }
}
