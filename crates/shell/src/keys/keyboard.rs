//! Keyboards other than the American one, whose keys mean what the key in their place means.

use super::action::{Action, ERASE};
use super::key::Key;

/// The layouts whose digit rows differ. Other scripts need no setting, since none is ambiguous.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyboard {
    Qwerty,
    Azerty,
    /// The Czech and Slovak layouts.
    Czech,
    Lithuanian,
}

/// Keys as a layout has them, over the American keys in the same places.
type Translation = (&'static str, &'static str);

const CZECH: Translation = ("+ěščřžýáíéľť", "123456789025");
const LITHUANIAN: Translation = ("ąčęėįšųū", "12345678");
/// What only one layout has on its digit row, and so is safe on any keyboard.
const UNMISTAKABLE: Translation = ("ěščřžýáíľť", "2345678925");
const CYRILLIC: Translation =
    ("йцукенгшщзхъфывапролджэячсмитьбюіїєў", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o");
const GREEK: Translation = ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm");

/// The zero of each script whose keyboards type its own digits. The other nine follow it.
const ZEROS: &str = "٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０";

impl Keyboard {
    /// The usual keyboard in a locale such as `fr_BE.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        let mut parts = locale.split(['_', '-', '.', '@']);
        let language = parts.next().unwrap_or_default();
        let country = parts.next().unwrap_or_default();
        match (language, country) {
            ("fr", "CA" | "CH" | "LU") => Self::Qwerty,
            ("fr", _) | (_, "BE" | "FR") => Self::Azerty,
            ("cs" | "sk", _) => Self::Czech,
            ("lt", _) => Self::Lithuanian,
            _ => Self::Qwerty,
        }
    }

    /// Whether a default key of `action` is one on this keyboard. The digits' defaults include
    /// the AZERTY row, of which `&` or `!` is elsewhere Shift and another digit.
    pub(super) fn has(self, key: Key, action: Action) -> bool {
        let is_on_digit_row = action.digit().is_some() || action == ERASE;
        match (self, key.character().filter(|_| is_on_digit_row)) {
            (Self::Azerty, _) | (_, None | Some('0'..='9')) => true,
            (Self::Qwerty, Some(character)) => character.is_alphabetic(),
            (Self::Czech | Self::Lithuanian, Some(_)) => false,
        }
    }

    /// The American key that `key` stands for.
    pub(super) fn usual_key(self, key: Key) -> Option<Key> {
        let typed = key.character()?;
        let digit_row = match self {
            Self::Czech => CZECH,
            Self::Lithuanian => LITHUANIAN,
            Self::Qwerty | Self::Azerty => UNMISTAKABLE,
        };
        let mut pairs = [digit_row, CYRILLIC, GREEK]
            .into_iter()
            .flat_map(|(own, usual)| own.chars().zip(usual.chars()));
        let translated = pairs.find(|&(own, _)| own == typed).map(|(_, usual)| usual);
        let digit = |zero: char| char::from_digit(u32::from(typed).checked_sub(zero.into())?, 10);
        translated.or_else(|| ZEROS.chars().find_map(digit)).map(Key::of)
    }
}
