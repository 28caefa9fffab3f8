//! Stored games and their settings, in a player's words.

use arcade_engine::capitalised;

use super::any_game::AnyGame;
use crate::store::Listed;
use crate::tui::screens::Context;

/// The settings whose records are kept under `text`. Of settings without a name, only that is known.
pub fn settings(game: &dyn AnyGame, text: &str, cx: &Context) -> String {
    let configured = &cx.config.game(game.name()).difficulties;
    let built_in = &cx.config.file.schema(game.name()).built_in;
    match configured.iter().chain(built_in).find(|known| known.text == text) {
        Some(known) => game.in_brief(known),
        None => capitalised(text),
    }
}

/// A game's settings, length and share code, in a line.
pub fn game(games: &[&dyn AnyGame], listed: &Listed, cx: &Context) -> String {
    let text = &listed.summary.settings;
    let settings = games
        .iter()
        .find(|game| game.name() == listed.summary.game)
        .map_or(capitalised(text), |&game| settings(game, text, cx));
    let help = if listed.is_assisted() { ", assisted" } else { "" };
    let code = listed.summary.code.as_ref().map(|code| format!(" Share code {code}."));
    let copy = if listed.is_second_line() {
        " It is a copy of another game, and they count as one."
    } else {
        ""
    };
    format!("{settings}. {}{help}.{}{copy}", listed.moves(), code.unwrap_or_default())
}
