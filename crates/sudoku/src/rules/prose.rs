//! A move in plain text. It tells only what the player can see, and so never
//! whether a digit is right.

use arcade_engine::{Game, Spot, counted};

use crate::game::Sudoku;
use crate::rules::cell::Cell;
use crate::rules::digit::Digits;
use crate::rules::moves::{Change, Edit, Move};

pub(crate) fn describe(before: &Sudoku, action: &Move, after: &Sudoku) -> String {
    let sentences = action.edits().iter().filter_map(|&edit| describe_edit(before, edit, after));
    let mut sentences: Vec<String> = sentences.collect();
    sentences.extend(describe_removals(action));
    if after.is_over() {
        sentences.push("The puzzle is solved.".into());
    }
    sentences.join(" ")
}

fn describe_edit(before: &Sudoku, edit: Edit, after: &Sudoku) -> Option<String> {
    Some(match edit {
        Edit::At(spot, change) => describe_change(before, spot, change, after)?,
        Edit::Each(cells, Change::Place { digit, .. }) => {
            let placed = cells.iter().filter(|&cell| before.grid()[cell] != after.grid()[cell]);
            format!("Placed {digit} in {}.", counted(placed.count(), "cell"))
        }
        Edit::Each(_, Change::Erase) => "Erased those cells.".into(),
        Edit::Each(_, Change::Paint(_) | Change::PaintNote(..)) => {
            "Changed the colours of those cells.".into()
        }
        Edit::Each(..) => "Changed the notes of those cells.".into(),
        Edit::FillNotes => "Filled in the notes.".into(),
        Edit::RestoreNotes => "Notes that it had taken are back.".into(),
        Edit::ClearColours => "Cleared all colours.".into(),
        Edit::Bookmark => "Bookmark set. Try an idea, and come back here if it fails.".into(),
        Edit::NestedBookmark => {
            format!("Set bookmark {}. The earlier trial still stands.", before.bookmark_count() + 1)
        }
        Edit::Return if before.bookmark_count() > 1 => {
            format!(
                "Returned to bookmark {}. The earlier trial still stands.",
                before.bookmark_count()
            )
        }
        Edit::Return => "Returned to the bookmark.".into(),
        Edit::Finish => format!("Placed {}.", counted(before.grid().blanks().len(), "single")),
    })
}

fn describe_change(before: &Sudoku, spot: Spot, change: Change, after: &Sudoku) -> Option<String> {
    let cell = Cell::at(spot)?;
    let notes = |kind: &str, digits: Digits| {
        if digits.is_empty() {
            format!("{cell} has no {} now.", kind.to_lowercase())
        } else {
            format!("{kind} in {cell}: {}.", digits.listed("and"))
        }
    };
    Some(match change {
        Change::Place { digit, .. } => match after.geometry().describe_clash(after.grid(), cell) {
            Some(clash) => format!("That clashes: {clash}."),
            None if after.grid().is_full() && !after.is_over() => {
                format!("Placed {digit} in {cell}. The grid is full, but some digits clash.")
            }
            None => format!("Placed {digit} in {cell}."),
        },
        Change::Erase => describe_erasure(before, spot),
        Change::Toggle(_) => notes("Notes", after.notes(spot)),
        Change::Corner(_) => notes("Corner notes", after.corner_notes(spot)),
        Change::Paint(_) => {
            format!("{cell} is {}.", after.colour(spot).map_or("uncoloured", |c| c.name()))
        }
        Change::PaintNote(digit, _) => {
            let colour = after.note_colour(spot, digit).map_or("uncoloured", |c| c.name());
            format!("The {digit} in {cell} is {colour}.")
        }
        Change::RuleOut(_) => return None,
    })
}

fn describe_erasure(before: &Sudoku, spot: Spot) -> String {
    if let Some(digit) = before.digit(spot) {
        return format!("Erased the {digit} from {spot}.");
    }
    let notes = before.notes(spot) | before.corner_notes(spot);
    let erased = if notes.is_empty() {
        "colour"
    } else if before.colour(spot).is_some() {
        "notes and the colour"
    } else {
        "notes"
    };
    format!("Erased the {erased} of {spot}.")
}

/// One sentence for all the notes that a move rules out, since a hint may rule out a dozen.
fn describe_removals(action: &Move) -> Option<String> {
    let removals = action.edits().iter().filter_map(|edit| match *edit {
        Edit::At(spot, Change::RuleOut(digits)) => Some((spot, digits)),
        _ => None,
    });
    match removals.collect::<Vec<_>>()[..] {
        [] => None,
        [(spot, digits)] => {
            Some(format!("Removed {} from the notes of {spot}.", digits.listed("and")))
        }
        ref several => {
            let notes = several.iter().map(|(_, digits)| digits.len()).sum();
            Some(format!("Removed {} from {} cells.", counted(notes, "note"), several.len()))
        }
    }
}
