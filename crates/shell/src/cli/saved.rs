//! Finding the saved game that a command names.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::lobby::any_game::{AnyGame, Games};
use crate::lobby::import;
use crate::store::{SavedGame, Store};
use crate::text::warn;
use crate::tui::app::Lobby;

pub fn store(games: Games) -> Store {
    Store::of_user(games.examiner(), warn)
}

/// Marks an unfinished game as assisted. To be called before its answers are shown.
pub fn mark_as_assisted(games: Games, game: &dyn AnyGame, saved: &SavedGame) -> Result<()> {
    let refusal = |why| anyhow!("this would show the answers of an unfinished game. {why}");
    if game.mark_as_assisted(&store(games), saved).map_err(refusal)? {
        warn("this game is unfinished, and now counts as assisted.");
    }
    Ok(())
}

/// The game in a file or with an id, or else the last finished one.
pub fn find(games: Games, file_or_id: Option<String>) -> Result<SavedGame> {
    if let Some(path) = file_or_id.as_deref().map(Path::new)
        && path.exists()
    {
        return read_file(games, path);
    }
    let store = store(games);
    let all = store.list();
    let listed = match &file_or_id {
        Some(id) => {
            all.iter().find(|game| game.id.eq_ignore_ascii_case(id)).with_context(|| {
                format!("{id} is neither a file nor an id that `arcade history` lists.")
            })?
        }
        // A game that is over comes before one that goes on after its win.
        None => all
            .iter()
            .filter(|game| game.summary.finish.is_some())
            .min_by_key(|game| !game.summary.over)
            .context("no game has been finished yet.")?,
    };
    store.read(listed).context("the game cannot be read.")
}

fn read_file(games: Games, path: &Path) -> Result<SavedGame> {
    match import::read_replay(games, path)? {
        Some(replay) => Ok(replay),
        None => SavedGame::read(path).map_err(|why| anyhow!("{} {why}.", path.display())),
    }
}
