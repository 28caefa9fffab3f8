//! A position as text: a `.mine` file, or the board that plain mode prints.

use std::fmt::{self, Write};
use std::str::FromStr;

use arcade_engine::{BadText, counted};
use arcade_grids::{self as grids, Heading, Sheet, Size};

use super::rows::{STANDARD_SIZES, read_size, rectangle};
use crate::rules::{MAX_SIDE, Position, Seen};

const ADVICE: &str = "write 0 to 8 or . for an open cell, H or # for a covered one, F for a flag \
                      and ? for a known mine";
const NO_SIZE: &str = "Start a position with its width, height and mines, as in 30x16x99.";

/// What is written in a cell of a position.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Plain(Seen),
    /// A known mine in a `.mine` file, and the player's question mark in plain mode.
    Query,
    /// A covered cell as some programs write it, and a wrong flag in plain mode.
    Cross,
}

impl grids::Cell for Sign {
    const BLANK: Self = Self::Plain(Seen::Open(0));
    const STANDARD_SIZES: &[Size] = STANDARD_SIZES;

    fn read(word: &str) -> Option<Self> {
        Some(match word.as_bytes() {
            b"H" | b"h" | b"#" => Self::Plain(Seen::Covered),
            b"F" | b"f" => Self::Plain(Seen::Flag),
            b"*" | b"!" | b"M" => Self::Plain(Seen::Mine),
            b"." => Self::BLANK,
            &[digit @ b'0'..=b'8'] => Self::Plain(Seen::Open(digit - b'0')),
            b"?" => Self::Query,
            b"X" | b"x" => Self::Cross,
            _ => return None,
        })
    }

    fn heading(line: &str) -> Option<Heading> {
        let [width, height, _] = read_size(line)?;
        // A size that is too large is refused later, and must not be made room for now.
        Some(Heading::Exact(Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE))))
    }
}

/// Every position in some numbered lines, with the number of its first line. A bad item is reported
/// with its line, and reading goes on after it.
pub fn read_positions(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Position), BadText>> {
    let sheets = grids::sheets(lines, NO_SIZE);
    sheets.map(|sheet| sheet.and_then(|sheet| Ok((sheet.line, from_sheet(&sheet)?))))
}

/// Whether a text starts with a position's rows, whatever else it lacks. A Sudoku can be written in
/// the same signs, but its digits are too high for the covered cells round them.
pub fn looks_like_position(text: &str) -> bool {
    let Some(sheet) = grids::sheets::<Sign>(grids::numbered(text), "").find_map(Result::ok) else {
        return false;
    };
    let Ok((grid, signs)) = rectangle(&sheet, None, |_| None, "") else { return false };
    let mut is_covered = grid.table(false, false);
    let mut numbers = Vec::new();
    for (cell, sign) in grid.cells().zip(signs) {
        match sign {
            Sign::Plain(Seen::Open(0)) => {}
            Sign::Plain(Seen::Open(number)) => numbers.push((cell, usize::from(number))),
            _ => is_covered[cell] = true,
        }
    }
    let covered_round = |cell| grid.around(cell).iter().filter(|&&near| is_covered[near]).count();
    let fitting = numbers.iter().filter(|&&(cell, number)| covered_round(cell) >= number).count();
    grid.height > 1 && fitting > 1 && fitting * 10 >= numbers.len() * 9
}

impl FromStr for Position {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        from_sheet(&grids::sheet(grids::numbered(text))?.ok_or(BadText::new(NO_SIZE))?)
    }
}

fn from_sheet(sheet: &Sheet<Sign>) -> Result<Position, BadText> {
    let mines_left = sheet.footer.strip_prefix("Mines left:").and_then(|n| n.trim().parse().ok());
    match (read_size(&sheet.heading), mines_left) {
        (Some(size), _) => from_mine_file(sheet, size),
        (None, Some(mines_left)) => from_plain_mode(sheet, mines_left),
        (None, None) => Err(BadText::at(sheet.line, NO_SIZE)),
    }
}

fn from_mine_file(
    sheet: &Sheet<Sign>,
    [width, height, mines]: [usize; 3],
) -> Result<Position, BadText> {
    let bad = |fault: String| Err(BadText::at(sheet.line, fault));
    if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return bad(format!("The width and height must be from 1 to {MAX_SIDE}."));
    }
    if mines > width * height {
        return bad(format!("A {width}x{height} board has no room for so many mines."));
    }
    let (grid, signs) = rectangle(sheet, Some(width), |_| None, ADVICE)?;
    if grid.height != height {
        let found = counted(grid.height, "row");
        return bad(format!("The position has {found}, but its first line says {height}."));
    }
    let seen = |sign| match sign {
        Sign::Plain(seen) => seen,
        Sign::Query => Seen::Mine,
        Sign::Cross => Seen::Covered,
    };
    Ok(Position::new(grid, mines, signs.into_iter().map(seen)))
}

fn from_plain_mode(sheet: &Sheet<Sign>, mines_left: isize) -> Result<Position, BadText> {
    let (grid, signs) = rectangle(sheet, None, |_| None, ADVICE)?;
    let seen = |sign| match sign {
        Sign::Plain(seen) => seen,
        Sign::Query => Seen::Covered,
        Sign::Cross => Seen::Flag,
    };
    let cells: Vec<Seen> = signs.into_iter().map(seen).collect();
    let flags = cells.iter().filter(|&&cell| cell == Seen::Flag).count();
    match flags.checked_add_signed(mines_left).filter(|&mines| mines <= grid.area()) {
        Some(mines) => Ok(Position::new(grid, mines, cells)),
        None => Err(BadText::at(sheet.line, "The count of mines left does not fit this board.")),
    }
}

/// Writes the position as a `.mine` file.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}x{}", self.width(), self.height(), self.mines())?;
        for row in self.grid().rows() {
            f.write_char('\n')?;
            for cell in row {
                f.write_char(match self.seen(cell) {
                    Seen::Covered => 'H',
                    Seen::Flag => 'F',
                    Seen::Mine => '?',
                    Seen::Open(number) => char::from(b'0' + number),
                })?;
            }
        }
        Ok(())
    }
}
