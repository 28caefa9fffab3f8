//! What a list knows of a game.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{Help, Outcome, Summary, counted, thousands};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::saved::{Label, SavedGame, Unreadable, path_safe};
use crate::text::clock;

/// What only a game's own rules can tell from its save.
#[derive(Default)]
pub struct Findings {
    /// A hash of the deal's fingerprint, which games with the same answers share.
    pub fingerprint: Option<u64>,
    /// The name of its mode, such as `killer`, unless that is the usual one.
    pub mode: Option<String>,
    /// Whether it has had a move, help, or more than a glance.
    pub is_begun: bool,
    /// A finished game's measures, by their ids.
    pub figures: BTreeMap<String, f64>,
}

/// Examines a save by its game's rules. It fails for a result that the moves do not bear out.
pub type Examiner = Arc<dyn Fn(&SavedGame) -> Result<Findings, String> + Send + Sync>;

/// FNV-1a, for hashes that are stored. The standard hasher may change.
pub fn stable_hash(parts: &[&str]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in parts.iter().flat_map(|part| part.bytes().chain([0])) {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

/// One line of play in a list of games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listed {
    /// The name of its file, without the extension.
    pub file: String,
    /// What the player calls it: its game's id, with a number after that for a second line of play.
    pub id: String,
    /// Its `id` is always that of the game, and `begun` and `helped` are there if they apply.
    pub label: Label,
    pub summary: Summary,
    mode: Option<String>,
    pub fingerprint: Option<u64>,
    pub figures: BTreeMap<String, f64>,
    /// Whether the file is of a format that holds no id.
    pub(super) is_named_by_file: bool,
    /// The bytes of its annotations, and the number of its moves. Play only ever adds to this pair.
    pub(super) length: (usize, usize),
    /// A hash of the deal, the moves and the annotations.
    pub(super) play_hash: u64,
}

impl Listed {
    pub(super) fn of(
        file: &str,
        saved: &SavedGame,
        examine: &Examiner,
    ) -> Result<Self, Unreadable> {
        let findings = examine(saved).map_err(Unreadable::Damaged)?;
        let record = &saved.record;
        let mut label = saved.label.clone();
        let is_named_by_file = label.id.is_empty();
        if is_named_by_file {
            label.id = path_safe(id_in_name(file));
        }
        // Where the file does not say when, it was by the time of its result or its last save.
        let at_the_latest = label.finished.unwrap_or(label.played);
        if findings.is_begun {
            label.begun.get_or_insert(at_the_latest);
        }
        if !record.summary.help.is_empty() {
            label.helped.get_or_insert(label.played);
        }
        Ok(Self {
            file: file.into(),
            id: label.id.clone(),
            label,
            summary: record.summary.clone(),
            mode: findings.mode,
            fingerprint: findings.fingerprint,
            figures: findings.figures,
            is_named_by_file,
            length: (record.annotations.len(), record.turns.lines().count()),
            play_hash: stable_hash(&[&record.deal, &record.turns, &record.annotations]),
        })
    }

    /// The id that all lines of play of its game share.
    pub fn game_id(&self) -> &str {
        &self.label.id
    }

    /// Whether another line of play stands for its game in the records.
    pub fn is_second_line(&self) -> bool {
        self.id != self.label.id
    }

    /// Whether it counts as played and not won, for having been left for a new game.
    pub fn is_left(&self) -> bool {
        self.label.left.is_some() && self.summary.finish.is_none()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.summary.finish.map(|finish| finish.outcome)
    }

    /// When it got its result, or else was left, or else was last played.
    pub fn ended(&self) -> Timestamp {
        let left = self.label.left.map(|left| left.at);
        self.label.finished.or(left).unwrap_or(self.label.played)
    }

    /// Whether it has had help, beyond being a deal that was played before.
    pub fn has_had_help(&self) -> bool {
        self.summary.help.iter().any(|&help| help != Help::Retry)
    }

    pub fn status(&self) -> &'static str {
        match self.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        }
    }

    pub fn is_assisted(&self) -> bool {
        !self.summary.help.is_empty()
    }

    /// Whether the menu may continue it as the game of this name.
    pub fn can_go_on(&self, game: &str) -> bool {
        self.summary.game == game && !self.summary.over && !self.label.detour
    }

    pub fn is_daily(&self, date: Date, game: &str, level: &str) -> bool {
        self.label.daily == Some(date)
            && self.summary.game == game
            && self.label.difficulty == level
    }

    /// The status as a person reads it. Scripts know only those of [`Listed::status`].
    pub fn state(&self) -> &'static str {
        if self.is_left() { "left" } else { self.status() }
    }

    /// Its difficulty with its mode, as in `killer medium`.
    pub fn level(&self) -> String {
        self.with_mode(&self.label.difficulty)
    }

    /// Its level, or for a daily game its mode and `daily`.
    pub fn kind(&self) -> String {
        self.with_mode(self.label.kind())
    }

    fn with_mode(&self, name: &str) -> String {
        match &self.mode {
            // The name of a daily game or of a preset may tell the mode already.
            Some(mode) if !name.contains(mode) => format!("{mode} {name}"),
            _ => name.into(),
        }
    }

    /// Whether it has the difficulty of this name and these settings.
    pub fn is_at(&self, difficulty: &str, settings: &str) -> bool {
        self.label.kind() == difficulty && self.summary.settings == settings
    }

    /// The score, or else the time.
    pub fn progress(&self) -> String {
        match self.summary.score {
            Some(score) => format!("{} points", thousands(score)),
            None => clock(Duration::from_millis(self.summary.clock_ms)),
        }
    }

    /// The number of its moves, in words.
    pub fn moves(&self) -> String {
        counted(self.summary.moves, "move")
    }

    /// The local date and time when it was last played.
    pub fn when(&self) -> String {
        self.label.played.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// The id of a game in format 1 or 2. Sync tools and people put words and dates round it.
fn id_in_name(file: &str) -> &str {
    let ids = file.split(|c: char| !c.is_ascii_hexdigit()).filter(|part| part.len() == 8);
    let is_date = |part: &&str| part.parse::<Date>().is_ok();
    ids.min_by_key(is_date).unwrap_or(file)
}
