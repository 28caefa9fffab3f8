//! How the player likes to play.

use crate::config::{Config, Difficulty, Knob, Values, options};
use crate::game::Hosted;

pub struct Preferences {
    /// The game's own options.
    pub options: Values,
    pub confirms_help: bool,
    pub starts_with_odds: bool,
    /// Whether each move is checked against the solution.
    pub is_checked: bool,
    /// Whether each move in practice gets a verdict.
    pub hears_verdicts: bool,
    pub moves_a_second: u32,
    /// The difficulty that the player has asked for, if they have.
    pub requested: Option<Difficulty>,
    /// The next game's difficulty, where none is requested and this game has none to repeat.
    pub usual: Difficulty,
}

impl Preferences {
    pub fn of<G: Hosted>(config: &Config, requested: Option<Difficulty>) -> Self {
        let game = config.game(G::NAME);
        let is_on = |option: Option<Knob>| option.is_some_and(|knob| game.options.is_on(&knob));
        Self {
            options: game.options.clone(),
            confirms_help: config.options.is_on(&options::CONFIRM_HELP),
            starts_with_odds: is_on(G::INFO.odds.and_then(|odds| odds.option)),
            is_checked: is_on(G::INFO.check_option),
            hears_verdicts: is_on(G::INFO.verdict_option),
            moves_a_second: config.options.whole(&options::AUTOPLAY_SPEED).unwrap_or(1) as u32,
            requested,
            usual: game.chosen().clone(),
        }
    }
}
