//! Taking a game out of the arcade: as a line to paste, or as a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use arcade_engine::{Help, Outcome, Session, thousands};

use super::saved_session::to_save;
use crate::disk;
use crate::game::{Export, Hosted};
use crate::store::Label;
use crate::text::fine_clock;

/// The result so far and the command that deals the same game, or else why there is none.
pub fn share_text<G: Hosted>(session: &Session<G>, label: &Label) -> Result<String, &'static str> {
    let Some(code) = session.code() else {
        return Err(if !label.imported {
            "The game gets its share code with its first move."
        } else if G::is_practice(session.deal()) {
            "Practice has no share code."
        } else {
            "A game from a file has no share code."
        });
    };
    let title = G::INFO.title;
    let kind = label.daily.map_or(label.difficulty.clone(), |date| format!("daily {date}"));
    let result = result_text(session).map(|result| format!(": {result}")).unwrap_or_default();
    Ok(format!("{title} {kind}{result}. Play it: arcade play {code}"))
}

/// How a game ended, as in `won in 04:12.53, assisted`.
fn result_text<G: Hosted>(session: &Session<G>) -> Option<String> {
    let finish = session.finish()?;
    let outcome = if finish.outcome == Outcome::Won { "won" } else { "lost" };
    let figure = match finish.score {
        Some(score) => format!("with {} points", thousands(score)),
        None => format!("in {}", fine_clock(Duration::from_millis(finish.time_ms))),
    };
    let assisted = if finish.assisted { ", assisted" } else { "" };
    Some(format!("{outcome} {figure}{assisted}"))
}

/// The whole game, then its deal and `position` in other programs' formats.
pub fn exports<G: Hosted>(session: &Session<G>, label: &Label, position: &G) -> Vec<Export> {
    // The file shows the deal. Unless it is marked as assisted, it could be put back as a save.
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
    [vec![whole], boards(session, position)].concat()
}

/// The deal, then `position`.
pub fn boards<G: Hosted>(session: &Session<G>, position: &G) -> Vec<Export> {
    let mut positions = position.positions();
    if position.is_over() {
        for export in &mut positions {
            export.opens_with = None;
        }
    }
    [G::exports(session), positions].concat()
}

/// Writes `export` under a new name in `folder`, and returns its path. A failure leaves no file.
pub fn write_new(folder: &Path, stem: &str, export: &Export) -> io::Result<PathBuf> {
    for number in 1.. {
        let path = folder.join(format!("{stem}-{number}.{}", export.format));
        let mut file = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            file => file?,
        };
        let written = file.write_all(&export.bytes).and_then(|()| disk::sync(&file));
        if written.is_err() {
            drop(file);
            let _ = fs::remove_file(&path);
        }
        return written.map(|()| path);
    }
    Err(ErrorKind::AlreadyExists.into())
}
