//! A position as text: a `.mine` file, the board that plain mode prints, or rows from a forum.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::{self, Write};
use std::iter;
use std::rc::Rc;
use std::str::FromStr;

use arcade_engine::{BadText, counted};
use arcade_grids::{self as grids, Heading, Line, Sheet, Size};

use super::count::MineCount;
use super::rows::{STANDARD_SIZES, read_size, rectangle};
use crate::rules::{MAX_SIDE, Position, Seen};

const ADVICE: &str = "write 0 to 8 or . for an open cell, H or # for a covered one, F for a flag \
                      and M for a known mine";
const NO_ROWS: &str = "Write a position as rows of numbers, with # for a covered cell.";
const NOTHING_COVERED: &str =
    "No cell is covered: a dot or a 0 is an open cell. Write H, # or ? for a covered one.";
/// What stands in for a line with a count, so that the reader of grids takes it for a remark.
const REMARK: &str = "Count: given";

/// What is written in a cell of a position.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Plain(Seen),
    /// A known mine in a `.mine` file, and a covered cell anywhere else.
    Query,
    /// A covered cell as some programs write it, and a wrong flag in plain mode.
    Cross,
    /// A known mine, and any mine of a lost board in plain mode.
    Star,
}

impl grids::Cell for Sign {
    const BLANK: Self = Self::Plain(Seen::Open(0));
    const STANDARD_SIZES: &[Size] = STANDARD_SIZES;

    fn read(word: &str) -> Option<Self> {
        Some(match word.as_bytes() {
            b"H" | b"h" | b"#" => Self::Plain(Seen::Covered),
            b"F" | b"f" => Self::Plain(Seen::Flag),
            b"M" => Self::Plain(Seen::Mine),
            b"*" | b"!" => Self::Star,
            b"." => Self::BLANK,
            &[digit @ b'0'..=b'8'] => Self::Plain(Seen::Open(digit - b'0')),
            b"?" => Self::Query,
            b"X" | b"x" => Self::Cross,
            _ if ["■", "█", "▒", "░"].contains(&word) => Self::Plain(Seen::Covered),
            _ if ["⚑", "🚩"].contains(&word) => Self::Plain(Seen::Flag),
            _ => return None,
        })
    }

    fn heading(line: &str) -> Option<Heading> {
        let [width, height, _] = read_size(line)?;
        // A size that is too large is refused later, and must not be made room for now.
        Some(Heading::Exact(Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE))))
    }
}

/// A count of mines, and the number of its line.
#[derive(Clone, Copy)]
struct CountLine {
    line: usize,
    count: MineCount,
}

/// Every position in some numbered lines, with the number of the line that has its heading, or
/// would have. A bad item is reported with its line, and reading goes on after it.
pub fn read_positions(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Position), BadText>> {
    let counts = Rc::new(RefCell::new(VecDeque::new()));
    let noted = Rc::clone(&counts);
    let lines = lines.map(move |(line, text)| note_count(line, text, &mut noted.borrow_mut()));
    let mut sheets = grids::sheets::<Sign>(lines, NO_ROWS).peekable();
    iter::from_fn(move || {
        let sheet = match sheets.next()? {
            Ok(sheet) => sheet,
            Err(bad) => {
                counts.borrow_mut().retain(|count| count.line > bad.line);
                return Some(Err(bad));
            }
        };
        let last_line = sheet.rows.last().map_or(sheet.line, |row| row.line);
        let mut count = take_count(&mut counts.borrow_mut(), last_line);
        if count.is_none() {
            let mut reach = last_line + 1;
            let is_straight_below = counts.borrow().front().is_some_and(|it| it.line == reach);
            if !is_straight_below && sheet.heading.is_empty() {
                // A count further down is this board's too, unless it heads the next.
                reach = match sheets.peek() {
                    Some(Ok(Sheet { line, .. }) | Err(BadText { line, .. })) => {
                        line.saturating_sub(2)
                    }
                    None => usize::MAX,
                };
            }
            count = take_count(&mut counts.borrow_mut(), reach);
        }
        let line = if sheet.heading.is_empty() { sheet.line - 1 } else { sheet.line };
        Some(from_sheet(&sheet, count).map(|position| (line, position)))
    })
}

/// Notes the count in a line, if it has one, and returns the line as the grid's reader is to see it.
fn note_count(line: usize, text: String, counts: &mut VecDeque<CountLine>) -> (usize, String) {
    let Some(count) = MineCount::read(&text) else { return (line, text) };
    counts.push_back(CountLine { line, count });
    let is_words = matches!(Line::<Sign>::of(&grids::tidy(&text)), Line::Words(_));
    if is_words && read_size(&text).is_none() { (line, REMARK.into()) } else { (line, text) }
}

/// Takes the counts as far as `last_line`, and returns the one of the mines left or else the first.
fn take_count(counts: &mut VecDeque<CountLine>, last_line: usize) -> Option<CountLine> {
    let end = counts.partition_point(|count| count.line <= last_line);
    counts.drain(..end).min_by_key(|taken| !matches!(taken.count, MineCount::Left(_)))
}

/// Whether a text starts with a position's rows, whatever else it lacks. A Sudoku can be written in
/// the same signs, but its digits are too high for the covered cells round them.
pub fn looks_like_position(text: &str) -> bool {
    let Some(sheet) = grids::sheets::<Sign>(grids::numbered(text), "").find_map(Result::ok) else {
        return false;
    };
    let Ok((grid, signs)) = rectangle(&sheet, None, |_| None, "") else { return false };
    let mut is_covered = grid.table(false, false);
    // No layout writes a mine as `?`, so that sign makes a position even of rows with no number.
    let has_query = signs.contains(&Sign::Query);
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
    grid.height > 1 && (fitting > 0 || has_query) && fitting * 10 >= numbers.len() * 9
}

impl FromStr for Position {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let mut counts = VecDeque::new();
        let lines = grids::numbered(text).map(|(line, text)| note_count(line, text, &mut counts));
        let sheet = grids::sheet(lines)?.ok_or(BadText::new(NO_ROWS))?;
        from_sheet(&sheet, take_count(&mut counts, usize::MAX))
    }
}

fn from_sheet(sheet: &Sheet<Sign>, count: Option<CountLine>) -> Result<Position, BadText> {
    match read_size(&sheet.heading) {
        Some(size) => from_mine_file(sheet, size),
        None => from_rows(sheet, count),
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
        Sign::Query | Sign::Star => Seen::Mine,
        Sign::Cross => Seen::Covered,
    };
    Ok(Position::new(grid, Some(mines), signs.into_iter().map(seen)))
}

/// A position without a heading: from a forum, or as plain mode prints it.
fn from_rows(sheet: &Sheet<Sign>, count: Option<CountLine>) -> Result<Position, BadText> {
    let (grid, signs) = rectangle(sheet, None, |_| None, ADVICE)?;
    // A lost board of plain mode crosses its wrong flags, and counts the mines on show as left.
    let shows_mines = signs.contains(&Sign::Star);
    let is_lost = sheet.is_labelled && count.is_some() && shows_mines;
    let seen = |sign| match sign {
        Sign::Plain(seen) => seen,
        Sign::Star => Seen::Mine,
        Sign::Cross if is_lost => Seen::Flag,
        Sign::Query | Sign::Cross => Seen::Covered,
    };
    let cells: Vec<Seen> = signs.into_iter().map(seen).collect();
    let Some(CountLine { line, count }) = count else {
        if !cells.iter().any(|cell| matches!(cell, Seen::Covered | Seen::Flag)) {
            return Err(BadText::at(sheet.line, NOTHING_COVERED));
        }
        return Ok(Position::new(grid, None, cells));
    };
    let is_marked = |&&cell: &&Seen| cell == Seen::Flag || cell == Seen::Mine && !is_lost;
    let marked = cells.iter().filter(is_marked).count();
    let mines = match count {
        MineCount::Bare(number) if marked > 0 => {
            let mines = if number == 1 { "1 mine".into() } else { format!("{number} mines") };
            let advice = format!("Write \"{mines} left\" or \"{mines} in all\".");
            return Err(BadText::at(line, format!("Are the marked mines counted here? {advice}")));
        }
        MineCount::Left(left) => marked.checked_add_signed(left),
        MineCount::Total(total) | MineCount::Bare(total) => usize::try_from(total).ok(),
    };
    match mines.filter(|&mines| mines <= grid.area()) {
        Some(mines) => Ok(Position::new(grid, Some(mines), cells)),
        None => Err(BadText::at(line, "The count of mines does not fit this board.")),
    }
}

/// Writes the position as a `.mine` file, or as its rows alone if it has no count of mines.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(mines) = self.mines() {
            writeln!(f, "{}x{}x{mines}", self.width(), self.height())?;
        }
        for (index, row) in self.grid().rows().enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            for cell in row {
                f.write_char(match self.seen(cell) {
                    Seen::Covered => 'H',
                    Seen::Flag => 'F',
                    Seen::Mine if self.mines().is_some() => '?',
                    Seen::Mine => 'M',
                    Seen::Open(number) => char::from(b'0' + number),
                })?;
            }
        }
        Ok(())
    }
}
