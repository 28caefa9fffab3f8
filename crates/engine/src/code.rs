//! Share codes: a deal's recipe as a dozen or so symbols that can be read aloud.
//!
//! A code is the game's initial, the recipe's numbers, and two check symbols. A number takes a
//! symbol for each four bits, lowest first, and the symbol's fifth bit says that more follow.

use std::fmt;
use std::str::FromStr;

use crate::{BadText, Cancel, Game};

/// Crockford's base 32, which leaves out the letters that look like digits.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MORE: u8 = 16;
/// The largest prime that two symbols can hold. It catches any one wrong symbol or swapped pair.
const CHECK_PRIME: u32 = 1021;
const MAX_SYMBOLS: usize = 200;

/// A deal of some game, as a code that a player can pass on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode {
    game: u8,
    recipe: Vec<u64>,
}

impl ShareCode {
    pub(crate) fn of<G: Game>(deal: &G::Deal) -> Option<Self> {
        Some(Self { game: initial::<G>()?, recipe: G::recipe(deal)? })
    }

    pub fn is_for<G: Game>(&self) -> bool {
        initial::<G>() == Some(self.game)
    }

    /// None for the code of another game, or of a deal that this release does not know.
    pub fn deal<G: Game>(&self, cancel: &Cancel) -> Option<G::Deal> {
        self.is_for::<G>().then(|| G::from_recipe(&self.recipe, cancel)).flatten()
    }

    fn values(&self) -> Vec<u8> {
        let mut values = vec![self.game];
        for mut number in self.recipe.iter().copied() {
            while number >= u64::from(MORE) {
                values.push(MORE | (number as u8 % MORE));
                number >>= 4;
            }
            values.push(number as u8);
        }
        let mut check = 1;
        for &value in &values {
            check = (check * 32 + u32::from(value)) % CHECK_PRIME;
        }
        // Shifted as if two more symbols followed, so that a swap with a check symbol shows too.
        let check = (CHECK_PRIME - check * 32 * 32 % CHECK_PRIME) % CHECK_PRIME;
        values.extend([(check / 32) as u8, (check % 32) as u8]);
        values
    }
}

/// The number that some symbols' values spell, lowest bits first.
fn number_of(values: &[u8]) -> u64 {
    let mut number = 0;
    for &value in values.iter().rev() {
        number = number << 4 | u64::from(value % MORE);
    }
    number
}

fn initial<G: Game>() -> Option<u8> {
    G::NAME.chars().next().and_then(value)
}

fn value(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    SYMBOLS.iter().position(|&known| char::from(known) == symbol).map(|value| value as u8)
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, value) in self.values().into_iter().enumerate() {
            let dash = if index > 0 && index % 4 == 0 { "-" } else { "" };
            write!(f, "{dash}{}", char::from(SYMBOLS[usize::from(value)]))?;
        }
        Ok(())
    }
}

impl FromStr for ShareCode {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let symbols = text.chars().filter(|&c| !is_gap(c)).take(MAX_SYMBOLS);
        let Some(values) = symbols.map(value).collect::<Option<Vec<u8>>>() else {
            return Err(BadText::new("A share code has only digits and letters, and no U."));
        };
        let typo = || BadText::new("Its check does not add up, so look for a typo.");
        let [game, numbers @ .., _, _] = values.as_slice() else { return Err(typo()) };
        let recipe = numbers.split_inclusive(|&value| value < MORE).map(number_of).collect();
        let code = Self { game: *game, recipe };
        if code.values() == values { Ok(code) } else { Err(typo()) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn sample() -> ShareCode {
        ShareCode { game: 2, recipe: vec![1, 0xDEAD_BEEF] }
    }

    #[test]
    fn the_spelling_is_pinned() {
        assert_eq!(sample().to_string(), "21ZY-YVXT-YDBQ");
    }

    #[test]
    fn case_gaps_and_lookalikes_do_not_matter() {
        let typed = sample().to_string().to_lowercase().replace('-', " ").replace('1', "l");
        assert_eq!(typed.parse(), Ok(sample()));
    }

    #[test]
    fn every_wrong_symbol_and_swapped_pair_is_caught() {
        let right = sample().to_string().replace('-', "").into_bytes();
        let passes = |text: &[u8]| String::from_utf8_lossy(text).parse::<ShareCode>().is_ok();
        for index in 0..right.len() {
            for &symbol in SYMBOLS {
                let mut typo = right.clone();
                typo[index] = symbol;
                assert_eq!(passes(&typo), typo == right);
            }
            let mut typo = right.clone();
            typo.swap(index, index.saturating_sub(1));
            assert_eq!(passes(&typo), typo == right);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_recipe_round_trips(game in 0..32u8, recipe in prop::collection::vec(any::<u64>(), 0..8)) {
            let code = ShareCode { game, recipe };
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }

        #[test]
        fn text_is_refused_or_is_one_code(text in "[0-9A-Za-z -]{0,40}|\\PC{0,20}") {
            if let Ok(code) = text.parse::<ShareCode>() {
                prop_assert_eq!(code.to_string().parse(), Ok(code));
            }
        }
    }
}
