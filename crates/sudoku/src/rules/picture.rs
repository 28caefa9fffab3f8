//! A position in plain text.

use std::fmt;

use arcade_engine::Spot;

use crate::game::Sudoku;
use crate::rules::digit::Digit;
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::moves::{Change, Edit, Move};

/// The width at which a list of cages goes on to another line.
const MAX_WIDTH: usize = 78;

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.geometry().has_regions() {
            write_regions(self, f)?;
        } else {
            write_boxes(self, f)?;
        }
        write_rules(self.geometry(), f)?;
        write_notes(self, f)?;
        write_tools(self, f)
    }
}

fn sign(game: &Sudoku, row: usize, column: usize) -> String {
    game.digit(Spot::new(row, column)).map_or(".".into(), |digit| digit.to_string())
}

fn write_boxes(game: &Sudoku, f: &mut fmt::Formatter) -> fmt::Result {
    let size = game.geometry().size();
    let width = size.box_width();
    let line = |text_of: &dyn Fn(usize) -> String, between: &str| {
        let texts = Vec::from_iter((0..size.side()).map(text_of));
        Vec::from_iter(texts.chunks(width).map(|texts| texts.join(" "))).join(between)
    };
    let dashes = format!("{}+", "-".repeat(2 * width + 1));
    let border = format!("  +{}", dashes.repeat(size.side() / width));
    write!(f, "    {}\n{border}", line(&|column| (column + 1).to_string(), "   "))?;
    for row in 0..size.side() {
        write!(f, "\n{} | {} |", row + 1, line(&|column| sign(game, row, column), " | "))?;
        if (row + 1) % size.box_height() == 0 {
            write!(f, "\n{border}")?;
        }
    }
    Ok(())
}

/// Writes the grid with room for a wall on each side of each cell.
fn write_regions(game: &Sudoku, f: &mut fmt::Formatter) -> fmt::Result {
    let side = game.geometry().size().side();
    // Rows and columns count from 1 here, so that the outside has numbers too.
    let region = |row: usize, column: usize| {
        game.geometry().region(Spot::new(row.checked_sub(1)?, column.checked_sub(1)?))
    };
    let has_roof = |row, column| region(row, column) != region(row - 1, column);
    let has_left_wall = |row, column| region(row, column) != region(row, column - 1);
    let numbers: String = (1..=side).map(|column| format!("   {column}")).collect();
    write!(f, " {numbers}")?;
    for row in 1..=side + 1 {
        let mut walls = String::new();
        let mut cells = String::new();
        for column in 1..=side + 1 {
            let is_corner =
                has_roof(row, column) || has_roof(row, column - 1) || has_left_wall(row, column);
            walls += if is_corner { "+" } else { " " };
            walls += if has_roof(row, column) { "---" } else { "   " };
            cells += if has_left_wall(row, column) { "|" } else { " " };
            if column <= side {
                cells += &format!(" {} ", sign(game, row - 1, column - 1));
            }
        }
        write!(f, "\n  {}", walls.trim_end())?;
        if row <= side {
            write!(f, "\n{row} {cells}")?;
        }
    }
    Ok(())
}

/// Writes the rules that the grid does not show.
fn write_rules(geometry: &Geometry, f: &mut fmt::Formatter) -> fmt::Result {
    let side = geometry.size().side();
    for diagonal in geometry.diagonals() {
        match diagonal {
            Diagonal::Falling => write!(f, "\nDiagonal: r1c1 to r{side}c{side}")?,
            Diagonal::Rising => write!(f, "\nDiagonal: r1c{side} to r{side}c1")?,
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for cage in geometry.cages().iter().map(ToString::to_string) {
        match lines.last_mut() {
            Some(line) if line.len() + cage.len() + 2 <= MAX_WIDTH => *line += &format!(", {cage}"),
            _ => lines.push(format!("Cages: {cage}")),
        }
    }
    lines.iter().try_for_each(|line| write!(f, "\n{line}"))
}

fn write_notes(game: &Sudoku, f: &mut fmt::Formatter) -> fmt::Result {
    let noted: Vec<String> = Spot::all(9, 9)
        .filter(|&spot| !game.notes(spot).is_empty())
        .map(|spot| format!("{spot} {:9}", game.notes(spot).to_string()))
        .collect();
    if !noted.is_empty() {
        f.write_str("\nNotes:")?;
    }
    noted.chunks(5).try_for_each(|line| write!(f, "\n  {}", line.join(" ").trim_end()))
}

/// Writes each corner note and colour as the move that makes it.
fn write_tools(game: &Sudoku, f: &mut fmt::Formatter) -> fmt::Result {
    let mut corners = Vec::new();
    let mut colours = Vec::new();
    for spot in Spot::all(9, 9) {
        let corner = Some(game.corner_notes(spot)).filter(|digits| !digits.is_empty());
        corners.extend(corner.map(|digits| Edit::At(spot, Change::Corner(digits))));
        let painted =
            Digit::all().filter_map(|d| Some(Change::PaintNote(d, game.note_colour(spot, d)?)));
        let paints = game.colour(spot).map(Change::Paint).into_iter().chain(painted);
        colours.extend(paints.map(|change| Edit::At(spot, change)));
    }
    for (title, edits) in [("Corner notes", corners), ("Colours", colours)] {
        for line in edits.chunks(4) {
            write!(f, "\n{title}: {}", Move::of(line.to_vec()))?;
        }
    }
    match game.bookmark_count() {
        0 => Ok(()),
        1 => f.write_str("\nA bookmark is set."),
        count => write!(f, "\n{count} bookmarks are set."),
    }
}
