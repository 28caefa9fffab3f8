//! What a player can do.

use arcade_engine::Spot;

use crate::rules::board::Candidate;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::sheet::Colour;
use crate::solver::deduction::Effect;

/// One or more edits that are made, and undone, together. They print with commas between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(Vec<Edit>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    At(Spot, Change),
    /// One change for two cells or more.
    Each(Cells, Change),
    FillNotes,
    /// Gives back the notes of a digit that has gone. It is an edit of its own because older
    /// saves lack it, and must replay as they were played.
    RestoreNotes,
    ClearColours,
    /// Sets the only bookmark. Older saves use it to replace one, and must replay as they were.
    Bookmark,
    /// Sets a bookmark inside a trial, and keeps the earlier ones.
    NestedBookmark,
    /// Goes back to the latest bookmark, and drops it.
    Return,
    /// Places every single that is left.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Place { digit: Digit, clear_notes: bool },
    Toggle(Digits),
    RuleOut(Digits),
    Erase,
    Corner(Digits),
    Paint(Colour),
    PaintNote(Digit, Colour),
}

impl Edit {
    pub(crate) fn each(cells: Cells, change: Change) -> Self {
        match cells.only() {
            Some(cell) => Self::At(cell.spot(), change),
            None => Self::Each(cells, change),
        }
    }
}

impl Change {
    /// The digits that the change names.
    pub(crate) fn digits(self) -> Digits {
        match self {
            Self::Place { digit, .. } | Self::PaintNote(digit, _) => digit.into(),
            Self::Toggle(digits) | Self::RuleOut(digits) | Self::Corner(digits) => digits,
            Self::Erase | Self::Paint(_) => Digits::NONE,
        }
    }

    /// A toggle of several digits as a toggle of each.
    pub(crate) fn digit_by_digit(self) -> Vec<Self> {
        match self {
            Self::Toggle(digits) => digits.iter().map(|digit| Self::Toggle(digit.into())).collect(),
            Self::Corner(digits) => digits.iter().map(|digit| Self::Corner(digit.into())).collect(),
            other => vec![other],
        }
    }
}

impl Move {
    /// Places a digit. `clear_notes` also takes it out of the notes of the cell's peers.
    pub fn place(spot: Spot, digit: Digit, clear_notes: bool) -> Self {
        Self::at(spot, Change::Place { digit, clear_notes })
    }

    /// Writes a note, or takes it off again.
    pub fn note(spot: Spot, digit: Digit) -> Self {
        Self::at(spot, Change::Toggle(digit.into()))
    }

    /// Takes a note off, as a claim that the digit cannot go there.
    pub fn rule_out(spot: Spot, digit: Digit) -> Self {
        Self::at(spot, Change::RuleOut(digit.into()))
    }

    /// Writes a corner note, or takes it off again. Neither says anything to a hint.
    pub fn corner_note(spot: Spot, digit: Digit) -> Self {
        Self::at(spot, Change::Corner(digit.into()))
    }

    /// Colours a cell, or one of its notes. The same colour again takes it off.
    pub fn paint(spot: Spot, note: Option<Digit>, colour: Colour) -> Self {
        Self::at(spot, note.map_or(Change::Paint(colour), |digit| Change::PaintNote(digit, colour)))
    }

    /// Erases the cell's digit, or else its notes and colours.
    pub fn erase(spot: Spot) -> Self {
        Self::at(spot, Change::Erase)
    }

    /// Notes in every blank cell the digits that fit it and its cage, less those ruled out.
    pub fn fill_notes() -> Self {
        Self(vec![Edit::FillNotes])
    }

    pub fn clear_colours() -> Self {
        Self(vec![Edit::ClearColours])
    }

    /// Remembers the position, for a trial.
    pub fn bookmark() -> Self {
        Self(vec![Edit::Bookmark])
    }

    /// Goes back to the latest bookmark, and drops it.
    pub fn return_to_bookmark() -> Self {
        Self(vec![Edit::Return])
    }

    /// Fills the grid, if singles alone can.
    pub fn finish() -> Self {
        Self(vec![Edit::Finish])
    }

    /// The same change to all of these cells instead, as far as each can take it.
    pub fn across(self, spots: &[Spot]) -> Self {
        let cells: Cells = spots.iter().filter_map(|&spot| Cell::at(spot)).collect();
        match self.0[..] {
            [Edit::At(_, change)] if !cells.is_empty() => Self(vec![Edit::each(cells, change)]),
            _ => self,
        }
    }

    /// The first cell that the move acts on.
    pub fn spot(&self) -> Option<Spot> {
        self.0.iter().find_map(|edit| match *edit {
            Edit::At(spot, _) => Some(spot),
            Edit::Each(cells, _) => cells.first().map(Cell::spot),
            _ => None,
        })
    }

    /// Every cell that the move names.
    pub(crate) fn cells(&self) -> Cells {
        let cells_of = |edit: &Edit| match *edit {
            Edit::At(spot, _) => Cell::at(spot).map(Cells::from),
            Edit::Each(cells, _) => Some(cells),
            _ => None,
        };
        self.0.iter().filter_map(cells_of).collect()
    }

    /// Whether [`Move::finish`] is part of the move.
    pub fn finishes(&self) -> bool {
        self.0.contains(&Edit::Finish)
    }

    pub(crate) fn of(edits: Vec<Edit>) -> Self {
        Self(edits)
    }

    fn at(spot: Spot, change: Change) -> Self {
        Self(vec![Edit::At(spot, change)])
    }

    pub(crate) fn applying(effect: &Effect) -> Self {
        if let &Effect::Place(Candidate { cell, digit }) = effect {
            return Self::place(cell.spot(), digit, true);
        }
        let rule_out = |(cell, digits): (Cell, _)| Edit::At(cell.spot(), Change::RuleOut(digits));
        Self(effect.removals().map(rule_out).collect())
    }

    /// The cells in which the move rules candidates out.
    pub(crate) fn cells_with_removals(&self) -> Cells {
        let cells_of = |edit: &Edit| match *edit {
            Edit::At(spot, Change::RuleOut(_)) => Cell::at(spot).map(Cells::from),
            Edit::Each(cells, Change::RuleOut(_)) => Some(cells),
            _ => None,
        };
        self.0.iter().filter_map(cells_of).collect()
    }

    /// The digits that the move rules out of a cell.
    pub(crate) fn removals_in(&self, cell: Cell) -> Digits {
        let digits_of = |edit: &Edit| match *edit {
            Edit::At(spot, Change::RuleOut(digits)) if spot == cell.spot() => digits,
            Edit::Each(cells, Change::RuleOut(digits)) if cells.contains(cell) => digits,
            _ => Digits::NONE,
        };
        self.0.iter().flat_map(|edit| digits_of(edit).iter()).collect()
    }

    pub(crate) fn edits(&self) -> &[Edit] {
        &self.0
    }
}
