//! One line of the logbook. `docs/saves.md` has its format.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The format that every entry is written in. All earlier ones are read too.
pub(super) const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub format: u32,
    pub at: Timestamp,
    pub game: String,
    #[serde(rename = "deed")]
    pub event: LogEvent,
}

impl Entry {
    pub fn new(at: Timestamp, game: &str, event: LogEvent) -> Self {
        Self { format: FORMAT, at, game: game.into(), event }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogEvent {
    /// A first try at an exercise. `ms` is the time that a right answer took, and is missing after
    /// a wrong one or a hint.
    Exercise {
        lesson: String,
        ms: Option<u64>,
    },
    Study(Box<Study>),
    /// A first try at a drill.
    Drill {
        of: DrillId,
        day: Date,
        right: bool,
    },
    /// A drill was given up for good.
    Drop(DrillId),
}

/// What one finished game showed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// The saved game's id.
    pub id: String,
    /// What answers call this study, where that is not `id`. Two installations can study one game
    /// and find different drills.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    pub played: Timestamp,
    /// The review's accuracy, from 0 to 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    pub ideas: BTreeMap<String, IdeaCounts>,
    pub drills: Vec<StoredDrill>,
}

impl Study {
    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or(&self.id)
    }
}

/// How the player fared with one idea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct IdeaCounts {
    pub found: u32,
    pub missed: u32,
    /// The time that all the found ones took together.
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDrill {
    pub idea: String,
    pub position: String,
    /// About how long it takes.
    pub seconds: u32,
}

/// A study's key, and an index into its drills.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DrillId(pub String, pub usize);
