//! Telling what a player has brought: a share code, or a file or paste with boards of some game.

mod boards;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use arcade_engine::ShareCode;

pub use self::boards::Boards;
use self::boards::{findings, playable_share};
use crate::game::{Likeness, Unplayable, Upload};
use crate::lobby::any_game::{Analysis, AnyGame, Games};
use crate::store::SavedGame;
use crate::text::{dropped_file, read_at_most};

const MAX_MEBIBYTES: usize = 16;

/// What a player has brought.
pub enum Import {
    Code(&'static dyn AnyGame, ShareCode),
    Boards(Boards),
    Analysis(Box<dyn Analysis>),
    /// A finished game of ours. One that goes on would give its answers away.
    Finished(Box<SavedGame>),
    /// Another program's replay, which is never stored.
    Replay(Box<SavedGame>),
}

/// The words for a file that is to be replayed and not played. `what` follows "FILE is".
pub fn only_for_replay(source: &str, what: &str) -> anyhow::Error {
    anyhow!("{source} is {what}. `arcade replay` opens it, and can play on from any move.")
}

/// Reads a file of boards, a share code, a finished game or a replay.
pub fn read(games: Games, path: &Path) -> Result<Import> {
    if let Some(replay) = read_replay(games, path)? {
        return Ok(Import::Replay(Box::new(replay)));
    }
    let upload = Upload::new(read_bytes(path)?, extension_of(path));
    interpret(games, &path.display().to_string(), &upload)
}

/// Reads another program's replay. None if no game takes a file of this extension for one.
pub fn read_replay(games: Games, path: &Path) -> Result<Option<SavedGame>> {
    let extension = extension_of(path);
    let Some(game) = games.iter().find(|game| game.info().replays.contains(&extension.as_str()))
    else {
        return Ok(None);
    };
    let replay = game.read_replay(&extension, &read_bytes(path)?);
    replay.with_context(|| path.display().to_string()).map(Some)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, MAX_MEBIBYTES).with_context(|| path.display().to_string())
}

fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Reads what was typed or pasted: the name of a file, a share code, or a board itself.
pub fn recognise(games: Games, text: &str) -> Result<Import> {
    if let Some(path) = dropped_file(text) {
        return read(games, &path);
    }
    // The line that the copy key makes ends in the command that plays it.
    let word = text.trim().trim_matches(['\'', '"']);
    let word = word.rsplit("arcade play ").next().unwrap_or(word);
    if let Some((game, code)) = share_code(games, word) {
        return Ok(Import::Code(game, code));
    }
    let upload = Upload::new(text.into(), String::new());
    interpret(games, "The text", &upload).map_err(|refusal| {
        let has_codes = !codes_among_words(games, text).is_empty();
        if has_codes { refusal } else { mistake_in(word).unwrap_or(refusal) }
    })
}

/// What is wrong with a line that was hardly meant as a board: a code, a link or a file's name.
fn mistake_in(word: &str) -> Option<anyhow::Error> {
    let Err(typo) = word.parse::<ShareCode>() else {
        return Some(anyhow!("This code is of a game that this version of arcade lacks."));
    };
    if word.lines().count() != 1 {
        return None;
    }
    if word.contains("://") {
        let advice =
            "This link does not hold a board itself, and arcade fetches nothing. Copy the board.";
        return (word.len() < 81 && !word.contains('#')).then(|| anyhow!(advice));
    }
    let has_extension =
        word.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    let is_path =
        word.contains(char::is_alphabetic) && (word.contains(['/', '\\']) || has_extension);
    if is_path && !word.contains(['<', '=']) {
        return Some(anyhow!("{word}: there is no such file."));
    }
    let could_be_code = word.len() < 60 && !word.contains([':', '[', ',', '/', '_', '#', '.']);
    could_be_code.then(|| anyhow!("That is no file, and no share code either. {typo}"))
}

fn share_code(games: Games, text: &str) -> Option<(&'static dyn AnyGame, ShareCode)> {
    let code: ShareCode = text.parse().ok()?;
    let game = games.iter().find(|game| game.owns(&code))?;
    Some((*game, code))
}

/// The different share codes in a text. Each must have its dashes, or a word might pass for one.
fn codes_among_words(games: Games, text: &str) -> Vec<(&'static dyn AnyGame, ShareCode)> {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    let grouped = words.filter(|word| word.find('-') == Some(4));
    let mut codes: Vec<_> = grouped.filter_map(|word| share_code(games, word)).collect();
    codes.dedup_by(|(_, one), (_, other)| one == other);
    codes
}

/// What an upload is: a saved game, boards, a position to analyse, or words with a share code.
fn interpret(games: Games, source: &str, upload: &Upload) -> Result<Import> {
    match SavedGame::parse(&upload.text) {
        Ok(saved) if saved.record.summary.over => return Ok(Import::Finished(Box::new(saved))),
        Ok(_) => return Err(only_for_replay(source, "a saved game")),
        Err(_) => {}
    }
    let findings = findings(games, upload);
    let analyst = findings.iter().find(|(_, finding)| finding.likeness.is_position());
    let analyst = analyst.map(|&(game, _)| game);
    let refusal = match Boards::of(games, source, upload, findings) {
        Ok(boards) => return Ok(Import::Boards(boards)),
        Err(refusal) => refusal,
    };
    if let Some(read) = analyst.and_then(|game| game.analysis(upload)) {
        let analysis = read.map_err(|bad| anyhow!("{source}, line {}: {bad}", bad.line))?;
        return Ok(Import::Analysis(analysis));
    }
    match &codes_among_words(games, upload.head())[..] {
        [] => Err(refusal),
        [(game, code)] => Ok(Import::Code(*game, code.clone())),
        [(_, first), ..] => bail!("{source} has several share codes. Give one, such as {first}."),
    }
}

/// For input that a tool could make nothing of: whose it is, and words to follow "FILE is".
pub fn identify(games: Games, bytes: &[u8]) -> Option<(&'static dyn AnyGame, Unplayable)> {
    let upload = Upload::new(bytes.into(), String::new());
    let findings = findings(games, &upload);
    if let Some(&(game, _)) = findings.iter().find(|(_, finding)| playable_share(finding) > 0) {
        let description = format!("a board of {}, which `arcade play` opens.", game.title());
        return Some((game, Unplayable { description, tools: &[], is_position: false }));
    }
    findings.into_iter().find_map(|(game, finding)| match finding.likeness {
        Likeness::Other(what) => Some((game, what)),
        _ => None,
    })
}
