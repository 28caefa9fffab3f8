//! Whether a typed puzzle can be played.

use arcade_engine::Spot;
use arcade_sudoku::{Progress, Solutions};

use super::draft::Draft;

pub enum Verdict {
    Ready(Box<Progress>),
    /// The puzzle has several solutions, two of which differ in these cells.
    Ambiguous(Vec<Spot>),
    /// What is wrong with the puzzle, as a sentence.
    Faulty(String),
}

impl Verdict {
    /// Counts the solutions, which for a mistyped killer can take seconds.
    pub fn of(draft: &Draft) -> Self {
        let progress = match draft.progress() {
            Ok(progress) => progress,
            Err(bad) => return Self::Faulty(bad.message),
        };
        match progress.check() {
            Ok(()) => Self::Ready(Box::new(progress)),
            Err(_) if progress.solve() == Solutions::Several => {
                Self::Ambiguous(progress.ambiguous_cells())
            }
            Err(bad) => Self::Faulty(bad.message),
        }
    }
}
