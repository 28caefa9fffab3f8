//! Moves as they are typed and saved.

use std::fmt;

use arcade_engine::{BadText, Spot, counted};

use crate::rules::{Grid, Move};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = match self {
            Self::Open(_) => "open",
            Self::Chord(_) => "chord",
            Self::Flag(_) => "flag",
            Self::Question(_) => "question",
            Self::Clear(_) => "clear",
        };
        write!(f, "{verb} {}", self.spot())
    }
}

/// A line that a player typed, before the tile that it names decides what it means.
pub(crate) enum Typed {
    Cell(Spot),
    Move(Move),
}

impl Typed {
    pub(crate) fn read(text: &str, grid: Grid) -> Result<Self, BadText> {
        let text = text.trim().to_ascii_lowercase();
        // A cell starts with its first digit, or with the `r` just before it.
        let digits = text.find(|c: char| c.is_ascii_digit()).ok_or_else(bad_form)?;
        let (verb, cell) = match text[..digits].trim_end().strip_suffix('r') {
            Some(verb) if text[digits..].contains('c') => text.split_at(verb.len()),
            _ => text.split_at(digits),
        };
        let action = match verb.trim_end() {
            "" => return read_spot(cell, grid).map(Self::Cell),
            "open" | "o" => Move::Open,
            "chord" | "c" => Move::Chord,
            "flag" | "f" => Move::Flag,
            "question" | "?" => Move::Question,
            "clear" | "unflag" => Move::Clear,
            _ => return Err(bad_form()),
        };
        Ok(Self::Move(action(read_spot(cell, grid)?)))
    }
}

fn read_spot(text: &str, grid: Grid) -> Result<Spot, BadText> {
    match text.parse::<usize>() {
        Ok(number) if (1..=grid.area()).contains(&number) => Ok(grid.nth(number - 1)),
        Ok(_) => Err(BadText::new(format!("The cells are numbered 1 to {}.", grid.area()))),
        Err(_) => match text.parse() {
            Ok(spot) if grid.contains(spot) => Ok(spot),
            Ok(_) => Err(BadText::new(off_the_board(grid))),
            Err(_) => Err(bad_form()),
        },
    }
}

pub(crate) fn off_the_board(grid: Grid) -> String {
    let rows = counted(grid.height, "row");
    let columns = counted(grid.width, "column");
    format!("That is off the board, which has {rows} and {columns}.")
}

fn bad_form() -> BadText {
    BadText::new("Type r3c5 to open row 3, column 5, or flag r3c5, chord r3c5 or ? r3c5.")
}
