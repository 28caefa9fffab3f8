//! The file that holds one line of play of one game. `docs/reference/saves.md` describes it.

use std::fmt;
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

/// The format that every save is written in. All earlier ones are read too.
const FORMAT: u64 = 3;

/// When a game was left for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Left {
    pub at: Timestamp,
    /// Whether it was assisted then. A later look at its answers leaves it in the clean record.
    pub assisted: bool,
}

/// What the shell knows about a game beyond its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// The game's id, which all its lines of play share. Formats 1 and 2 have it in the file's name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// How often the game has been saved. Of two files with the same play it tells the later.
    #[serde(default)]
    pub revision: u32,
    pub difficulty: String,
    /// The date whose daily game this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Whether the deal came from the player's own file or typing.
    pub imported: bool,
    /// Whether it began as a copy of a game that was won already, and so is in no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won_before: bool,
    /// Whether it was taken up when its deal had a result already, which it then cannot spoil.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub after_result: bool,
    /// Whether it was thrown away. It stays in order to hide the files that it was continued from.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub discarded: bool,
    /// Whether it was opened from a review or a lesson. The menu does not continue such a game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub detour: bool,
    /// When it was last saved.
    pub played: Timestamp,
    /// When it first had a move, help, or more than a glance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub begun: Option<Timestamp>,
    /// When it first had help.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped: Option<Timestamp>,
    /// When it was first won or lost.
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
    format: u64,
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

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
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
        Self::from_bytes(&Self::read_bytes(path)?)
    }

    pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Unreadable> {
        read_at_most(path, MAX_MEBIBYTES).map_err(|error| Unreadable::OutOfReach(error.to_string()))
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
            Some(1..=FORMAT) => {}
            Some(later) if later > FORMAT => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged("it names no format".into())),
        }
        let broken = || Unreadable::Damaged("it is cut short or was edited".into());
        // The TOML parser takes twenty times a text's size in memory, so the long parts go round it.
        let [head, turns, tail] = journal::replayed(text).ok_or_else(broken)?;
        let rest = head + &tail;
        let [before, annotations, after] = match journal::split_at_block(&rest, "asides") {
            [_, annotations, _] if needs_toml(annotations) => [&rest, "", ""],
            parts => parts,
        };
        if before.len() + after.len() > MEBIBYTE {
            return Err(Unreadable::Damaged("it has more than 1 MiB besides its moves".into()));
        }
        let rest = [before, after].concat();
        let mut saved: Self = toml::from_str(&rest).map_err(|_| broken())?;
        saved.record.annotations += annotations;
        saved.label.unknown = Unknown::of(&rest, &saved);
        saved.record.turns += &turns;
        saved.format = FORMAT;
        // The difficulty ends up in the line that a player pastes elsewhere, and the id in a path.
        saved.label.difficulty.retain(|c| !c.is_control());
        saved.label.id = path_safe(&saved.label.id);
        Ok(saved)
    }

    pub fn to_text(&self) -> String {
        self.label.unknown.written_with(self).expect("a saved game holds only what TOML can")
    }
}

/// Whether the lines of a multi-line string may mean something else in TOML, or be refused by it.
fn needs_toml(lines: &str) -> bool {
    let is_special = |byte: u8| matches!(byte, b'\\' | b'"') || byte.is_ascii_control();
    lines.bytes().any(|byte| byte != b'\n' && is_special(byte))
}

/// An id as it can stand in a file's name on any system.
pub(super) fn path_safe(id: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    id.chars().take(48).map(safe).collect()
}
