//! Where the mines are, as text: stars and dots, a solved board, or a position that marks them all.

use std::fmt::{self, Write};
use std::str::FromStr;

use arcade_engine::{BadText, counted};
use arcade_grids::{self as grids, Heading, Sheet, Size};

use super::rows::{STANDARD_SIZES, numbers, read_size, rectangle};
use crate::rules::Layout;

const ADVICE: &str = "write * for a mine and . for none";

/// What is written in a cell of a layout.
#[derive(Clone, Copy, PartialEq)]
enum LayoutSign {
    Mine,
    /// A mine in a position: `F`, `M` or `?`.
    Marked,
    /// A position's `H`, which is safe if all the mines are marked.
    Covered,
    /// A safe cell with its number. A dot is 0, which says nothing on a board without numbers.
    Safe(u8),
}

impl grids::Cell for LayoutSign {
    const BLANK: Self = Self::Safe(0);
    const STANDARD_SIZES: &[Size] = STANDARD_SIZES;

    /// Numbers are left to [`number`], so that they can still be taken for labels.
    fn read(word: &str) -> Option<Self> {
        match word {
            "*" => Some(Self::Mine),
            "." | "0" => Some(Self::BLANK),
            "F" | "M" | "?" => Some(Self::Marked),
            "H" => Some(Self::Covered),
            _ => None,
        }
    }

    /// A size such as `3 5` or `5x3x2`. Programs differ in which side they give first.
    fn heading(line: &str) -> Option<Heading> {
        if let Some([width, height, _]) = read_size(line) {
            return Some(Heading::Sides(width, height));
        }
        match numbers(line, &[' ', '\t', ',', ';', 'x', 'X', '×', '/'])?[..] {
            // The labels of the columns, or a row of a solved board.
            [0, ..] | [1, 2, ..] | [1, 1, _] => None,
            [one, other] | [one, other, _] => Some(Heading::Sides(one, other)),
            _ => None,
        }
    }
}

fn number(word: &str) -> Option<LayoutSign> {
    word.parse().ok().filter(|&number| number <= 8).map(LayoutSign::Safe)
}

/// Every board in some numbered lines, with the number of its first line. A bad item is reported
/// with its line, and reading goes on after it.
pub fn read_layouts(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Layout), BadText>> {
    let sheets = grids::sheets(lines, "Write rows of * for a mine and . for none.");
    sheets.map(|sheet| sheet.and_then(|sheet| Ok((sheet.line, from_sheet(&sheet)?))))
}

fn from_sheet(sheet: &Sheet<LayoutSign>) -> Result<Layout, BadText> {
    let (grid, signs) = rectangle(sheet, None, number, ADVICE)?;
    let mined = signs.iter().map(|sign| matches!(sign, LayoutSign::Mine | LayoutSign::Marked));
    let layout = Layout::from_cells(grid, mined);
    let is_position = signs.contains(&LayoutSign::Marked) || signs.contains(&LayoutSign::Covered);
    if is_position {
        check_all_marked(sheet, &layout)?;
    }
    if is_position || signs.iter().any(|sign| matches!(sign, LayoutSign::Safe(1..))) {
        check_numbers(sheet, &layout, &signs)?;
    }
    Ok(layout)
}

/// Refuses a position unless it marks as many mines as its first line says that there are.
fn check_all_marked(sheet: &Sheet<LayoutSign>, layout: &Layout) -> Result<(), BadText> {
    let marked = layout.mines().count();
    let fault = match read_size(&sheet.heading) {
        Some([_, _, mines]) if mines == marked => return Ok(()),
        Some([_, _, mines]) => format!(
            "This position marks {}, and has {mines}. It is a board only if it marks them all.",
            counted(marked, "mine")
        ),
        None => format!("H, F, M and ? need a first line such as 30x16x99. Otherwise {ADVICE}."),
    };
    Err(BadText::at(sheet.line, fault))
}

/// Refuses a board with a number that its mines do not give.
fn check_numbers(
    sheet: &Sheet<LayoutSign>,
    layout: &Layout,
    signs: &[LayoutSign],
) -> Result<(), BadText> {
    let grid = layout.grid();
    for (cell, &sign) in grid.cells().zip(signs) {
        if let LayoutSign::Safe(number) = sign
            && number != layout.number(cell)
        {
            let spot = grid.spot(cell);
            let shown = if number == 0 { "no number".into() } else { format!("a {number}") };
            let mines = counted(layout.number(cell).into(), "mine");
            let fault = format!("{spot} has {shown}, but touches {mines}. Mend it, or {ADVICE}.");
            return Err(BadText::at(sheet.rows[spot.row].line, fault));
        }
    }
    Ok(())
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
