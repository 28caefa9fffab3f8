//! Taking a game out of the arcade: as a line to paste, or as a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use arcade_engine::{Help, Outcome, Session, thousands};

use super::saved_session::to_save;
use crate::game::{Export, Hosted};
use crate::store::Label;
use crate::text::fine_clock;

/// The result so far and the command that deals the same game, or else why there is none.
pub fn share_text<G: Hosted>(session: &Session<G>, label: &Label) -> Result<String, &'static str> {
    let code = session.code().ok_or(match label.imported {
        true if G::is_practice(session.deal()) => "Practice has no share code.",
        true => "A game from a file has no share code.",
        false => "The game gets its share code with its first move.",
    })?;
    let kind = label.daily.map_or(label.difficulty.clone(), |date| format!("daily {date}"));
    let result = session.finish().map(|finish| {
        let outcome = if finish.outcome == Outcome::Won { "won" } else { "lost" };
        let figure = match finish.score {
            Some(score) => format!("with {} points", thousands(score)),
            None => format!("in {}", fine_clock(Duration::from_millis(finish.time_ms))),
        };
        format!(": {outcome} {figure}{}", if finish.assisted { ", assisted" } else { "" })
    });
    Ok(format!(
        "{} {kind}{}. Play it: arcade play {code}",
        G::INFO.title,
        result.unwrap_or_default()
    ))
}

/// The whole game, then its board in other programs' formats.
pub fn exports<G: Hosted>(session: &Session<G>, label: &Label) -> Vec<Export> {
    // Otherwise it could be put back in place of the game that it has given away.
    let mut marked = session.clone();
    if !marked.is_over()
        && !marked.is_assisted()
        && G::fingerprint(marked.deal()).is_some()
        && label.is_for_the_record()
    {
        marked.use_help(Help::Hint);
    }
    let whole = Export {
        format: "toml",
        about: "The whole game, to replay",
        bytes: to_save(&marked, label.clone()).to_text().into_bytes(),
        gives_answers: true,
        opens_with: Some("replay"),
    };
    [whole].into_iter().chain(boards(session)).collect()
}

/// The deal, then the position as it stands.
pub fn boards<G: Hosted>(session: &Session<G>) -> Vec<Export> {
    let mut positions = session.position().positions();
    if session.position().is_over() {
        positions.iter_mut().for_each(|position| position.opens_with = None);
    }
    [G::exports(session), positions].concat()
}

/// Writes to a name in `folder` that is not taken yet, and returns it. A failure leaves no file.
pub fn write_new(folder: &Path, stem: &str, export: &Export) -> io::Result<PathBuf> {
    for number in 1.. {
        let path = folder.join(format!("{stem}-{number}.{}", export.format));
        let mut file = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            file => file?,
        };
        let written = file.write_all(&export.bytes).and_then(|()| crate::disk::sync(&file));
        if written.is_err() {
            drop(file);
            let _ = fs::remove_file(&path);
        }
        return written.map(|()| path);
    }
    Err(ErrorKind::AlreadyExists.into())
}
