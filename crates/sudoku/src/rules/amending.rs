//! The edits that are added to a move before it is played, so that a saved game spells them out.

use crate::game::Sudoku;
use crate::rules::cell::Cell;
use crate::rules::moves::{Change, Edit, Move};
use crate::rules::notation::MAX_EDITS;

impl Sudoku {
    /// A removal, after writing the notes that it takes off. A classic's are all filled in, which
    /// in a killer would skip the very digits that a step on combinations removes.
    pub fn with_notes(&self, action: Move) -> Move {
        if !self.geometry().cages().is_empty() {
            self.with_own_notes(&action)
        } else if self.sheet.has_full_notes(&self.board()) {
            action
        } else {
            Move::of([&[Edit::FillNotes], action.edits()].concat())
        }
    }

    /// A removal, after writing in its own cells the candidates that it takes off, and those that
    /// their cages allow.
    pub(crate) fn with_own_notes(&self, action: &Move) -> Move {
        let board = self.board();
        let mut edits = Vec::new();
        for cell in action.cells_with_removals().iter() {
            let options = board.options(cell);
            let removed = action.removals_in(cell);
            let usable = options & self.sheet.usable(cell);
            // A cell that is left without notes would forget the removal.
            let wanted = if usable.is_within(removed) { options } else { usable | removed };
            let missing = (options & wanted) - self.notes(cell.spot());
            if !missing.is_empty() {
                edits.push(Edit::At(cell.spot(), Change::Toggle(missing)));
            }
        }
        edits.extend(action.edits());
        Move::of(edits)
    }

    /// The move, with any bookmark that would replace another set inside that one instead.
    pub(crate) fn keeping_bookmarks(&self, action: Move) -> Move {
        let mut count = self.bookmark_count();
        let mut edits = action.edits().to_vec();
        for edit in &mut edits {
            match edit {
                Edit::Bookmark | Edit::NestedBookmark => {
                    *edit = if count == 0 { Edit::Bookmark } else { Edit::NestedBookmark };
                    count += 1;
                }
                Edit::Return => count = count.saturating_sub(1),
                _ => {}
            }
        }
        Move::of(edits)
    }

    /// The move, after writing notes if it rules out a candidate that is not yet written.
    pub(crate) fn supplying_notes(&self, action: Move) -> Move {
        let is_legal = |action: &Move| self.clone().make(action).is_ok();
        if action.cells_with_removals().is_empty() || is_legal(&action) {
            return action;
        }
        let noted = self.with_notes(action.clone());
        if noted.edits().len() <= MAX_EDITS && is_legal(&noted) { noted } else { action }
    }

    /// The move, followed by giving back the notes of any digit that it erases or overwrites.
    pub(crate) fn restoring_notes(&self, action: Move) -> Move {
        let mut after = self.clone();
        let is_gone = |after: &Self, cell: Cell| after.grid()[cell] != self.grid()[cell];
        if after.make(&action).is_err() || !self.filled().iter().any(|cell| is_gone(&after, cell)) {
            return action;
        }
        let mut restored = after.sheet.clone();
        restored.restore_notes();
        // One edit more than the most would not be read back.
        if restored.looks_like(&after.sheet) || action.edits().len() >= MAX_EDITS {
            return action;
        }
        Move::of([action.edits(), &[Edit::RestoreNotes]].concat())
    }
}
