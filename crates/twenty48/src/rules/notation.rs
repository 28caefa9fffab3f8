//! Boards as plain mode and the tools print them.

use std::fmt;

use super::board::{Board, Rank};

/// Rows of tiles in columns, with `.` for an empty cell.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.largest().to_string().len();
        let cell = |&rank: &Rank| format!("{:>width$}", cell_text(rank));
        let row = |row: &[Rank]| Vec::from_iter(row.iter().map(cell)).join(" ");
        f.write_str(&Vec::from_iter(self.rows().map(row)).join("\n"))
    }
}

/// A tile's number, or `.` for an empty cell.
pub(crate) fn cell_text(rank: Rank) -> String {
    if rank == 0 { ".".into() } else { (1u64 << rank).to_string() }
}

/// Prints the tiles under a line of column numbers, each row after its own number.
pub(crate) fn write_labelled(f: &mut fmt::Formatter, board: &Board) -> fmt::Result {
    let width = board.largest().to_string().len().max(4) + 1;
    write!(f, "  ")?;
    for column in 1..=board.width() {
        write!(f, "{:>width$}", format!("c{column}"))?;
    }
    for (number, row) in (1..).zip(board.rows()) {
        write!(f, "\nr{number}")?;
        for &rank in row {
            write!(f, "{:>width$}", cell_text(rank))?;
        }
    }
    Ok(())
}
