//! Progress that is written after its puzzle: the sections of an `.sdk` file, and the list of notes
//! under plain mode's board.

use arcade_engine::Spot;

use crate::dealing::progress::{Entry, Progress};
use crate::rules::cell::Cell;
use crate::rules::digit::{Digit, Digits};

const MAX_NAME_BYTES: usize = 40;

/// The part of a file that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    None,
    /// The givens.
    Puzzle,
    /// The givens and the player's digits.
    State,
    PencilMarks,
    /// Colours, or the solution.
    Unwanted,
    /// Plain mode's `Notes:`.
    Notes,
}

impl Section {
    /// The section that a line such as `[State]` starts.
    pub(super) fn named(text: &str) -> Option<Self> {
        if text == "Notes:" {
            return Some(Self::Notes);
        }
        let name = text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        // Anything else in brackets is a code, a link or a forum's tags.
        if name.len() > MAX_NAME_BYTES || name.contains(['[', ':']) {
            return None;
        }
        let is = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        if !name.starts_with(|symbol: char| symbol.is_alphabetic() && symbol != 'x') {
            None
        } else if is(&["state"]) {
            Some(Self::State)
        } else if is(&["pencil", "candidate"]) {
            Some(Self::PencilMarks)
        } else if is(&["colo", "solution"]) {
            Some(Self::Unwanted)
        } else {
            Some(Self::Puzzle)
        }
    }

    pub(super) fn is_in_brackets(self) -> bool {
        !matches!(self, Self::None | Self::Notes)
    }

    pub(super) fn holds_a_grid_of_progress(self) -> bool {
        matches!(self, Self::State | Self::PencilMarks)
    }

    /// Adds the grid that this section holds to its puzzle.
    pub(super) fn add(self, grid: &Progress, puzzle: &mut Progress) {
        for cell in puzzle.grid().blanks().iter() {
            let entry = match (self, grid.entry(cell)) {
                (Self::State, Entry::Given(digit)) => Entry::Placed(digit),
                (_, Entry::Given(digit)) => Entry::Notes(digit.into()),
                (_, entry) => entry,
            };
            puzzle.set(cell, entry);
        }
    }
}

/// Reads a line such as `r1c3 35   r1c4 2357`.
pub(super) fn listed_notes(text: &str) -> Option<Vec<(Cell, Digits)>> {
    if !text.starts_with('r') {
        return None;
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let read = |pair: &[&str]| {
        let notes = pair.get(1)?.chars().map(Digit::from_char).collect::<Option<Digits>>();
        Cell::at(pair[0].parse::<Spot>().ok()?).zip(notes)
    };
    words.chunks(2).map(read).collect()
}

/// Gives a cell of the grid its notes, unless it has a digit.
pub(super) fn note(puzzle: &mut Progress, cell: Cell, notes: Digits) {
    let size = puzzle.geometry().size();
    if size.cells().contains(cell) && puzzle.grid()[cell].is_none() {
        puzzle.set(cell, Entry::Notes(notes & size.digits()));
    }
}
