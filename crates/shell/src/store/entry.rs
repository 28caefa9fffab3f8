//! One line of the logbook. `docs/reference/saves.md` has its format.

use std::collections::BTreeMap;
use std::ops::Not;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::clock::local_date;

/// The format that every entry is written in. All earlier ones are read too.
pub(super) const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub format: u32,
    pub at: Timestamp,
    /// The day that it was where the player sat, so that a journey breaks no streak.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    pub game: String,
    #[serde(rename = "deed")]
    pub event: LogEvent,
}

impl Entry {
    pub fn new(at: Timestamp, game: &str, event: LogEvent) -> Self {
        Self { format: FORMAT, at, day: Some(local_date(at)), game: game.into(), event }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogEvent {
    Exercise(ExerciseAnswer),
    Study(Box<Study>),
    /// A first try at a drill.
    Drill {
        of: DrillId,
        day: Date,
        right: bool,
    },
    /// A drill was given up for good.
    Drop(DrillId),
    Puzzle(PuzzleAnswer),
    /// The right moves so far in a puzzle that takes several.
    #[serde(rename = "puzzle_moves")]
    PuzzleMoves {
        id: u64,
        moves: Vec<String>,
    },
    /// A rush has ended, with so many puzzles solved.
    Rush {
        score: u32,
    },
    /// The day's five minutes were begun.
    Plan(Quota),
}

/// A first try at an exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseAnswer {
    pub lesson: String,
    /// The time that a right answer took. It is missing after a wrong one or a hint.
    pub ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hinted: bool,
    /// Whether it completed the run that passes the lesson.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub passes: bool,
}

/// A first try at a rated puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleAnswer {
    /// The puzzle's seed.
    pub id: u64,
    /// The puzzle's difficulty.
    pub rating: u16,
    pub idea: String,
    pub right: bool,
    pub ms: u32,
}

/// One game's share of a day's five minutes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quota {
    pub drills: usize,
    pub puzzles: usize,
    /// The id of the day's lesson, if it is in this game, and the most exercises of it.
    pub lesson: Option<String>,
    pub exercises: usize,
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
    /// The id of the one idea that the review said to work on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<String>,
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
