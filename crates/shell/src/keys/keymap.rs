//! Which key asks for which action. Actions that never meet on one screen may share a key, and
//! where they do meet, a key that the player has chosen beats a default.

use arcade_engine::listed;

use super::action::{self, Action, Binding};
use super::key::Key;
use super::keyboard::Keyboard;
use crate::text::{Entry, Problem};

/// An action with its keys.
#[derive(Clone, Debug, PartialEq)]
struct Bound {
    action: Action,
    /// The title of the game whose own action it is.
    game: Option<&'static str>,
    keys: Vec<Key>,
    /// Whether the player has chosen these keys, which then beat any default.
    is_chosen: bool,
}

impl Bound {
    fn with_default_keys(action: Action, game: Option<&'static str>) -> Self {
        let keys = action.keys.split_whitespace().map(|key| key.parse().expect("a default key"));
        Self { action, game, keys: keys.collect(), is_chosen: false }
    }

    /// Whether this action has `key` on a screen where `other` can be asked for too.
    fn takes(&self, key: Key, other: &Self) -> bool {
        let share_a_game = self.game.zip(other.game).is_none_or(|(one, other)| one == other);
        let meets = self.action != other.action && share_a_game && self.action.meets(other.action);
        meets && self.keys.contains(&key)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    bound: Vec<Bound>,
    /// What the player's keys have displaced, in sentences.
    remarks: Vec<String>,
}

impl Keymap {
    /// The usual keys for the shared actions, and for those of each game under its title.
    pub fn new(games: impl Iterator<Item = (&'static str, &'static [Action])>) -> Self {
        let mut bound: Vec<_> =
            action::shared().map(|action| Bound::with_default_keys(action, None)).collect();
        for (game, actions) in games {
            bound.extend(actions.iter().map(|&own| Bound::with_default_keys(own, Some(game))));
        }
        Self { bound, remarks: Vec::new() }
    }

    /// Applies the config's `[keys]`. Clashes are looked for last, so that two keys can be swapped.
    pub fn remap(&mut self, entries: &[Entry]) -> Result<(), Problem> {
        let names: Vec<_> = self.bound.iter().map(|bound| bound.action.name).collect();
        for entry in entries {
            let keys: Result<_, String> = entry.list()?.iter().map(|key| key.parse()).collect();
            let keys = keys.map_err(|why| entry.problem(why))?;
            let bound = &mut self.bound[entry.among(&names)?];
            // Spelling a default out, as `config show` does, is no choice.
            bound.is_chosen = bound.keys != keys;
            bound.keys = keys;
        }
        for entry in entries.iter().rev() {
            let bound = &self.bound[entry.among(&names)?];
            self.check(bound).map_err(|why| entry.problem(why))?;
        }
        let chosen: Vec<_> = self.bound.iter().filter(|bound| bound.is_chosen).cloned().collect();
        for bound in &chosen {
            for &key in &bound.keys {
                self.displace(key, bound, &chosen);
            }
        }
        Ok(())
    }

    fn check(&self, bound: &Bound) -> Result<(), String> {
        if !bound.is_chosen {
            return Ok(());
        }
        for &key in &bound.keys {
            if key == Key::SUSPEND || (key == Key::INTERRUPT && bound.action != action::QUIT) {
                return Err("ctrl-c always quits, and ctrl-z always suspends.".into());
            }
            if let Some(rival) =
                self.bound.iter().find(|other| other.is_chosen && other.takes(key, bound))
            {
                let name = bound.action.name;
                let other = rival.action.name;
                return Err(format!(
                    "`{key}` clashes: it is your key for both `{name}` and `{other}`. Give one of \
                     them other keys, or none with {other} = []."
                ));
            }
        }
        Ok(())
    }

    /// Takes `key` from the defaults that `taker` meets, and says what they are left with.
    fn displace(&mut self, key: Key, taker: &Bound, chosen: &[Bound]) {
        let name = taker.action.name;
        if !key.can_arrive() {
            self.remarks
                .push(format!("Most terminals cannot send `{key}`, your key for `{name}`."));
        }
        if key == Key::REPAINT {
            self.remarks
                .push(format!("`{key}` is your key for `{name}`, and redraws the screen too."));
        }
        for loser in self.bound.iter_mut().filter(|other| other.takes(key, taker)) {
            let is_kept = |kept: &&Key| !chosen.iter().any(|other| other.takes(**kept, loser));
            let kept: Vec<_> =
                loser.keys.iter().filter(is_kept).map(|kept| format!("`{kept}`")).collect();
            let fate = if kept.is_empty() {
                "has no key".into()
            } else {
                format!("keeps {}", listed(kept, "and"))
            };
            let scope =
                taker.game.or(loser.game).map(|game| format!(" in {game}")).unwrap_or_default();
            let other = loser.action.name;
            self.remarks
                .push(format!("`{key}` is your key for `{name}`, so{scope} `{other}` {fate}."));
            // A shared action loses the key only in the game that has taken it: see `within`.
            if taker.game.is_none() || loser.game.is_some() {
                loser.keys.retain(|&kept| kept != key);
            }
        }
    }

    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    pub fn all(&self) -> impl Iterator<Item = (Action, &[Key])> {
        self.bound.iter().map(|bound| (bound.action, &bound.keys[..]))
    }

    /// The keys of one screen, whose key table this is.
    pub fn within(&self, table: &[Binding], keyboard: Keyboard) -> ScreenKeys {
        let is_here = |bound: &&Bound| table.iter().any(|row| row.actions.contains(&bound.action));
        let here: Vec<&Bound> = self.bound.iter().filter(is_here).collect();
        let is_taken = |key| here.iter().any(|bound| bound.is_chosen && bound.keys.contains(&key));
        let keys = |bound: &&Bound| {
            let is_free = |key: Key| !is_taken(key) && keyboard.has(key, bound.action);
            let keys = bound.keys.iter().copied().filter(|&key| bound.is_chosen || is_free(key));
            (bound.action, keys.collect())
        };
        ScreenKeys { keys: here.iter().map(keys).collect(), keyboard }
    }
}

/// The keys of one screen, on which each has one meaning.
pub struct ScreenKeys {
    keys: Vec<(Action, Vec<Key>)>,
    keyboard: Keyboard,
}

impl ScreenKeys {
    pub fn action(&self, key: Key) -> Option<Action> {
        let find = |key| self.keys.iter().find(|(_, keys)| keys.contains(&key));
        find(key).or_else(|| find(self.keyboard.usual_key(key)?)).map(|(action, _)| *action)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.keys.iter().find(|(known, _)| *known == action).map_or(&[], |(_, keys)| keys)
    }

    /// The first key of each action, as one short label: `t`, `←↓↑→` or `1-9`.
    pub fn label(&self, actions: &[Action]) -> String {
        self.nth_label(actions, 0).unwrap_or_default()
    }

    /// Every way to press `actions`, such as `←↓↑→`, `hjkl` and `wasd`.
    pub fn labels(&self, actions: &[Action]) -> Vec<String> {
        // Past the first, the digits' keys are for other keyboards than the reader's.
        let max_labels = if actions[0].digit().is_some() { 1 } else { 3 };
        let labels = (0..max_labels).map_while(|nth| self.nth_label(actions, nth));
        // In the arrows' order, these four would not be known by their usual name.
        labels.map(|label| if label == "aswd" { "wasd".into() } else { label }).collect()
    }

    fn nth_label(&self, actions: &[Action], nth: usize) -> Option<String> {
        let keys = actions.iter().filter_map(|&action| self.keys(action).get(nth));
        let symbols: Vec<String> = keys.map(|key| key.symbol()).collect();
        let first = symbols.first()?;
        let last = symbols.last()?;
        // A modifier that all the keys share is written once, as in `shift-←↓↑→`.
        let stem = first.rfind('-').filter(|&dash| dash > 0).map_or("", |dash| &first[..=dash]);
        let ends: Option<String> =
            symbols.iter().map(|symbol| symbol.strip_prefix(stem)?.parse::<char>().ok()).collect();
        Some(match ends {
            Some(_) if symbols.len() > 4 => format!("{first}-{last}"),
            Some(ends) => format!("{stem}{ends}"),
            None => symbols.join("/"),
        })
    }
}
