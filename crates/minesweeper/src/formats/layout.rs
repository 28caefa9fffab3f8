//! Where the mines are, as text and as an `.mbf` file.

use std::fmt::{self, Write};
use std::str::FromStr;

use arcade_engine::{BadText, Spot, counted};
use arcade_grids::{self as grids, Sheet};

use super::rows::{numbers, rectangle};
use crate::rules::{Grid, Layout};

impl Layout {
    /// Reads a byte each of width and height, two big-endian bytes of mine count, then a byte each
    /// of column and row for every mine.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, BadText> {
        let bad = |fault: &str| BadText::new(format!("This is not an .mbf board: {fault}."));
        let Some((&[width, height, high, low], places)) = bytes.split_first_chunk() else {
            return Err(bad("it is shorter than the 4 bytes of a header"));
        };
        let grid = Grid { width: width.into(), height: height.into() };
        if grid.area() == 0 {
            return Err(bad("its width or height is 0"));
        }
        let mines = usize::from(u16::from_be_bytes([high, low]));
        if places.len() != 2 * mines {
            let (wanted, found) = (4 + 2 * mines, bytes.len());
            let mines = counted(mines, "mine");
            return Err(bad(&format!("with {mines} it would be {wanted} bytes, not {found}")));
        }
        let mut layout = Self::new(grid, []);
        for &[column, row] in places.as_chunks().0 {
            let spot = Spot::new(row.into(), column.into());
            match grid.find(spot) {
                None => return Err(bad(&format!("the mine at {spot} is off the board"))),
                Some(cell) if layout.is_mine(cell) => {
                    return Err(bad(&format!("it has two mines at {spot}")));
                }
                Some(cell) => layout.toggle(cell),
            };
        }
        Ok(layout)
    }

    pub fn to_mbf(&self) -> Vec<u8> {
        let mut bytes = vec![self.grid().width as u8, self.grid().height as u8];
        bytes.extend((self.mines().count() as u16).to_be_bytes());
        for spot in self.mines().map(|cell| self.grid().spot(cell)) {
            bytes.extend([spot.column as u8, spot.row as u8]);
        }
        bytes
    }
}

const ADVICE: &str = "write * for a mine and . for none";

#[derive(Clone, Copy, PartialEq)]
struct IsMine(bool);

impl grids::Cell for IsMine {
    const BLANK: Self = Self(false);

    fn read(word: &str) -> Option<Self> {
        matches!(word, "*" | ".").then_some(Self(word == "*"))
    }

    fn is_heading(line: &str) -> bool {
        sides_in(line).is_some()
    }
}

/// From a line such as `3 5` or `5x3x2`. Programs differ in which side they give first.
fn sides_in(line: &str) -> Option<[usize; 2]> {
    match numbers(line, &[' ', '\t', ',', ';', 'x', 'X', '×', '/'])?[..] {
        // The numbers of the columns.
        [0, 1] | [0, 1, 2] | [1, 2] | [1, 2, 3] => None,
        [one, other] | [one, other, _] => Some([one, other]),
        _ => None,
    }
}

/// Every board in some numbered lines, with the number of its first line. A bad item is reported
/// with its line, and reading goes on after it.
pub fn read_layouts(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Layout), BadText>> {
    let sheets = grids::sheets(lines, "Write rows of * for a mine and . for none.");
    sheets.map(|sheet| sheet.and_then(|sheet| Ok((sheet.line, from_sheet(&sheet)?))))
}

fn from_sheet(sheet: &Sheet<IsMine>) -> Result<Layout, BadText> {
    let (grid @ Grid { width, height }, cells) = rectangle(sheet, None, ADVICE)?;
    match sides_in(&sheet.heading) {
        Some(sides @ [one, other]) if sides != [width, height] && sides != [height, width] => {
            let fault =
                format!("The board is {width} by {height}, but this line says {one} by {other}.");
            Err(BadText::at(sheet.line, fault))
        }
        _ => Ok(Layout::from_cells(grid, cells.into_iter().map(|cell| cell.0))),
    }
}

impl FromStr for Layout {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let sheet = grids::sheet(grids::numbered(text))?;
        from_sheet(&sheet.ok_or_else(|| BadText::new(format!("There are no rows: {ADVICE}.")))?)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, mut row) in self.grid().rows().enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            row.try_for_each(|cell| f.write_char(if self.is_mine(cell) { '*' } else { '.' }))?;
        }
        Ok(())
    }
}
