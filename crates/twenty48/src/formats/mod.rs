//! Boards as people type them and as other programs write them.

mod lists;

use std::str::FromStr;

use arcade_engine::{BadText, counted, thousands};
use arcade_grids::{self as grids, Heading, Sheet, SheetRow, Size};

use crate::Board;
use crate::rules::board::{Rank, SIDES, TOP_RANK, rank_of};
use lists::as_rows;

const ADVICE: &str =
    "Write rows of tiles with spaces between them, and 0 or . for each empty cell.";

#[derive(Clone, Copy, PartialEq)]
struct Tile(Rank);

impl grids::Cell for Tile {
    const BLANK: Self = Self(0);
    const PACKED: bool = false;
    const STANDARD_SIZES: &[Size] = &[Size::new(4, 4)];

    fn read(word: &str) -> Option<Self> {
        if matches!(word, "." | "null" | "None") {
            return Some(Self::BLANK);
        }
        // Spreadsheets write 4 as `4.0` or `4E+00` too. Every tile is exact as a float.
        let number: f64 = word.parse().ok()?;
        let whole = Some(number as u64).filter(|&whole| whole as f64 == number)?;
        if whole == 0 {
            Some(Self::BLANK)
        } else {
            rank_of(whole).filter(|&rank| rank <= TOP_RANK).map(Self)
        }
    }

    /// A size, such as `4x4` or `4 4`. No row is that short.
    fn heading(line: &str) -> Option<Heading> {
        let &[one @ b'3'..=b'8', b' ' | b'x', other @ b'3'..=b'8'] = line.trim().as_bytes() else {
            return None;
        };
        Some(Heading::Sides((one - b'0').into(), (other - b'0').into()))
    }
}

/// Every board in some numbered lines, with the number of its first line. A bad item is reported
/// with its line, and reading goes on after it.
pub fn read_boards(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Board), BadText>> {
    let sheets = grids::sheets(as_rows(lines), ADVICE);
    sheets.map(|sheet| sheet.and_then(|sheet| Ok((sheet.line, from_rows(&sheet.rows)?))))
}

impl FromStr for Board {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let sheet: Option<Sheet<Tile>> = grids::sheet(as_rows(grids::numbered(text)))?;
        from_rows(&sheet.map(|sheet| sheet.rows).unwrap_or_default())
    }
}

fn from_rows(rows: &[SheetRow<Tile>]) -> Result<Board, BadText> {
    let width = rows.first().map_or(0, |row| row.cells.len());
    let mut ranks = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if index == *SIDES.end() {
            return Err(BadText::at(row.line, "A board has 3 to 8 rows, and this one has more."));
        }
        ranks.extend(read_row(row, width).map_err(|message| BadText::at(row.line, message))?);
    }
    if !SIDES.contains(&rows.len()) {
        let message = format!("A board has 3 to 8 rows, and this one has {}.", rows.len());
        return Err(BadText::at(rows.last().map_or(1, |row| row.line), message));
    }
    let mut board = Board::empty(width, rows.len());
    for (cell, rank) in ranks.into_iter().enumerate() {
        board.put(cell, rank);
    }
    Ok(board)
}

fn read_row(row: &SheetRow<Tile>, width: usize) -> Result<Vec<Rank>, String> {
    let rank = |cell: &Result<Tile, String>| match cell {
        Ok(Tile(rank)) => Ok(*rank),
        Err(word) if word.contains("..") || row.cells.len() == 1 => {
            Err(format!("\"{}\" is not a tile. {ADVICE}", excerpt(word)))
        }
        Err(word) => Err(format!(
            "\"{}\" is not a tile. Write a power of two from 2 to {}, or 0 or . for an empty cell.",
            excerpt(word),
            thousands(1 << TOP_RANK),
        )),
    };
    let ranks = row.cells.iter().map(rank).collect::<Result<Vec<_>, _>>()?;
    let cells = counted(ranks.len(), "cell");
    if ranks.len() != width {
        Err(format!(
            "The board is ragged: this row has {cells} and the first has {width}. {ADVICE}"
        ))
    } else if !SIDES.contains(&width) {
        Err(format!("A row has 3 to 8 cells, and this one has {cells}."))
    } else {
        Ok(ranks)
    }
}

/// The start of a word, with nothing in it that a terminal could obey.
fn excerpt(word: &str) -> String {
    const MAX_LENGTH: usize = 20;
    let harmless = |c: char| if c.is_ascii_graphic() || c.is_alphanumeric() { c } else { '?' };
    let start: String = word.chars().take(MAX_LENGTH).map(harmless).collect();
    if word.chars().nth(MAX_LENGTH).is_some() { start + "..." } else { start }
}
