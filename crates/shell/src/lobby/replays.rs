//! Files to replay. Other programs' are told by their extensions, and are never stored.

use std::path::Path;

use anyhow::{Context, Result};

use super::any_game::Games;
use crate::store::SavedGame;
use crate::text::{dropped_file, read_at_most};

const MAX_MEBIBYTES: usize = 16;

/// Reads another program's replay. None if no game takes such a file for a replay.
pub fn read(games: Games, path: &Path) -> Result<Option<SavedGame>> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some(game) = games.iter().find(|game| game.info().replays.contains(&extension.as_str()))
    else {
        return Ok(None);
    };
    let name = || path.display().to_string();
    let bytes = read_at_most(path, MAX_MEBIBYTES).with_context(name)?;
    game.read_replay(&extension, &bytes).with_context(name).map(Some)
}

/// The game in the file that `text` names, if that is another program's replay or a finished game
/// of ours. An unfinished one would give its answers away.
pub fn dropped(games: Games, text: &str) -> Option<Result<SavedGame>> {
    let path = dropped_file(text)?;
    if let Some(replay) = read(games, &path).transpose() {
        return Some(replay);
    }
    let own = SavedGame::read(&path).ok()?;
    own.record.summary.over.then_some(Ok(own))
}
