//! The file that holds one game. `docs/saves.md` describes it.

use std::path::Path;

use arcade_engine::Record;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::journal;
use super::unknown::Unknown;
use crate::text::{MEBIBYTE, decode, read_at_most};

const MAX_MEBIBYTES: usize = 16;
pub(super) const MAX_BYTES: usize = MAX_MEBIBYTES * MEBIBYTE;

/// The format that every save is written in.
const FORMAT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Left {
    pub at: Timestamp,
    /// As it was then. A later look at its answers does not take it out of the clean record.
    pub assisted: bool,
}

/// What the shell knows about a game beyond its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub difficulty: String,
    /// The date whose daily game this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Whether the deal came from the player's own file or typing.
    pub imported: bool,
    /// Whether it began as a copy of a game that was won already, and so is in no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won_before: bool,
    pub played: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<Timestamp>,
    /// Whether it was left for a new game. Until it is picked up again it counts as played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Left>,
    /// What a later release has added anywhere in the file.
    #[serde(skip)]
    pub unknown: Unknown,
}

impl Label {
    /// The difficulty's name, or `daily`.
    pub fn kind(&self) -> &str {
        if self.daily.is_some() { "daily" } else { &self.difficulty }
    }

    pub fn is_for_the_record(&self) -> bool {
        !self.imported && !self.won_before
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    format: u32,
    pub label: Label,
    pub record: Record,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged(String),
    Newer,
    /// The fault is not in the file, such as a missing permission.
    OutOfReach(String),
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Damaged(why) => write!(f, "is not a whole saved game ({why})"),
            Self::Newer => write!(f, "is from a newer version of arcade"),
            Self::OutOfReach(why) => write!(f, "cannot be read: {why}"),
        }
    }
}

impl SavedGame {
    pub fn new(label: Label, record: Record) -> Self {
        Self { format: FORMAT, label, record }
    }

    pub fn read(path: &Path) -> Result<Self, Unreadable> {
        Self::read_with_bytes(path).map(|(_, saved)| saved)
    }

    pub(super) fn read_with_bytes(path: &Path) -> Result<(Vec<u8>, Self), Unreadable> {
        let bytes = read_at_most(path, MAX_MEBIBYTES);
        let bytes = bytes.map_err(|error| Unreadable::OutOfReach(error.to_string()))?;
        Self::from_bytes(&bytes).map(|saved| (bytes, saved))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        match std::str::from_utf8(bytes) {
            Ok(text) if text.is_ascii() && !text.contains(['\r', '\0']) => Self::parse(text),
            // An exported game may have been through a mail program or an editor.
            _ => Self::parse(&decode(bytes)),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        // A later format may not even be TOML past this line.
        let format = text.lines().find_map(|line| line.strip_prefix("format")?.split_once('='));
        match format.and_then(|(_, number)| number.trim().parse::<u64>().ok()) {
            Some(1 | 2) => {}
            Some(3..) => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged("it names no format".into())),
        }
        let broken = || Unreadable::Damaged("it is cut short or was edited".into());
        let [head, turns, tail] = journal::replayed(text).ok_or_else(broken)?;
        if head.len() + tail.len() > MEBIBYTE {
            return Err(Unreadable::Damaged("it has more than 1 MiB besides its moves".into()));
        }
        // The TOML parser takes twenty times a text's size in memory, so the moves go round it.
        let rest = head + &tail;
        let mut saved: Self = toml::from_str(&rest).map_err(|_| broken())?;
        saved.label.unknown = Unknown::of(&rest, &saved);
        saved.record.turns += &turns;
        // It ends up in the line that a player pastes elsewhere.
        saved.label.difficulty.retain(|c| !c.is_control());
        Ok(saved)
    }

    pub fn to_text(&self) -> String {
        self.label.unknown.written_with(self).expect("a saved game holds only what TOML can")
    }

    /// Whether it holds play or help that `other` lacks.
    pub(super) fn adds_to(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.record.summary, &other.record.summary);
        !other.record.turns.starts_with(&self.record.turns)
            || ours.code != theirs.code
            || !ours.help.is_subset(&theirs.help)
            || (ours.finish.is_some() && theirs.finish.is_none())
    }
}
