//! The board in ASCII, for plain mode.

use std::fmt;

use arcade_engine::Spot;

use crate::rules::{Grid, Tile};

/// Writes the column numbers, then each row after its number.
pub(crate) fn write_board(
    f: &mut fmt::Formatter,
    grid: Grid,
    symbol: impl Fn(Spot) -> char,
) -> fmt::Result {
    let margin = grid.height.to_string().len();
    // Whole column numbers are clearest, but would make Expert wrap on an 80-column screen. There
    // the digits of each number are stacked instead.
    let digits = grid.width.to_string().len();
    let width = if margin + grid.width * (digits + 1) < 80 { digits } else { 1 };
    for first in (0..digits).step_by(width) {
        let labels = (1..=grid.width).map(|column| format!("{column:digits$}"));
        let line: String =
            labels.map(|label| format!(" {}", &label[first..first + width])).collect();
        writeln!(f, "{:margin$}{line}", "")?;
    }
    for row in 0..grid.height {
        write!(f, "{:margin$}", row + 1)?;
        for column in 0..grid.width {
            write!(f, " {:>width$}", symbol(Spot::new(row, column)))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// The sign for a tile. A mine that is given, in a game that is not over, has one of its own.
pub(crate) fn symbol(tile: Tile, is_over: bool) -> char {
    match tile {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(0) => '.',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Mine if is_over => '*',
        Tile::Mine => 'M',
        Tile::Fatal => '!',
        Tile::WrongFlag => 'X',
    }
}
