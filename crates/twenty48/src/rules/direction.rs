//! The four moves.

use std::fmt;
use std::str::FromStr;

use arcade_engine::BadText;

/// A move: the way in which every tile slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        })
    }
}

impl FromStr for Direction {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        match text.trim().to_ascii_lowercase().as_str() {
            "left" | "a" | "h" => Ok(Self::Left),
            "right" | "d" | "l" => Ok(Self::Right),
            "up" | "w" | "k" => Ok(Self::Up),
            "down" | "s" | "j" => Ok(Self::Down),
            _ => Err(BadText::new("A move is left, right, up or down (or a, d, w or s).")),
        }
    }
}
