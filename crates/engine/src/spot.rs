//! Where a cell is on a board.

use std::fmt;
use std::str::FromStr;

use crate::BadText;

/// A cell's row and column, counted from 0 in the code and from 1 in text.
///
/// ```
/// use arcade_engine::Spot;
///
/// assert_eq!("R3C5".parse(), Ok(Spot::new(2, 4)));
/// assert_eq!(Spot::new(2, 4).to_string(), "r3c5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

impl Spot {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Every spot of a board, along the rows.
    pub fn all(width: usize, height: usize) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |row| (0..width).map(move |column| Self { row, column }))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Spot {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let index = |digits: &str| digits.trim().parse::<usize>().ok()?.checked_sub(1);
        text.trim()
            .strip_prefix(['r', 'R'])
            .and_then(|rest| rest.split_once(['c', 'C']))
            .and_then(|(row, column)| Some(Self::new(index(row)?, index(column)?)))
            .ok_or_else(|| BadText::new("Write a cell as r3c5, for row 3 and column 5."))
    }
}
