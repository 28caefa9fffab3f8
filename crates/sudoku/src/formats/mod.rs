//! Reading puzzles and games in progress as other programs and people write them, and writing them
//! for other programs.
//!
//! No format is ever chosen. Each line is classed by its own content (`line`): a row for the
//! reader of grids, or a whole puzzle in one of the formats that have a file here.

mod coach;
mod entry;
mod exchange;
mod f_puzzles;
mod forum_killer;
mod hodoku;
mod line;
mod listed_rules;
mod lz_string;
mod one_line;
mod opensudoku;
mod other_rules;
mod packed;
mod pencil_marks;
mod reader;
mod sections;
mod simple_sudoku;
mod small;
mod solo;
mod sudokuwiki;
mod sukaku;
mod variants;
mod walls;
mod xml;

use std::iter;

use arcade_engine::BadText;

use crate::dealing::progress::Progress;

use reader::Reader;

/// A game with the number of its first line, or a fault.
type Item = Result<(usize, Progress), BadText>;

/// A game that one line holds, or what is wrong with it.
type Parsed = Result<Progress, String>;

/// Every puzzle or game in progress in some numbered lines, with the number of its first line. A
/// bad item is reported with its line, and reading goes on after it.
///
/// ```
/// let text = "Puzzle 1\n".to_string() + &"1 . . | . . . | . . 9\n".repeat(9);
/// let lines = (1..).zip(text.lines().map(String::from));
/// let (line, progress) = arcade_sudoku::read_progress(lines).next().unwrap()?;
/// assert_eq!((line, progress.to_line()), (2, "1.......9".repeat(9)));
/// # Ok::<(), arcade_engine::BadText>(())
/// ```
pub fn read_progress(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Progress), BadText>> {
    let mut lines = lines.fuse();
    let mut reader = Reader::default();
    iter::from_fn(move || {
        while reader.ready.is_empty() {
            let Some((number, text)) = lines.next() else {
                reader.finish();
                break;
            };
            if xml::starts_markup(&text) {
                reader.take_markup(xml::read(number, &text, &mut lines));
            } else {
                reader.read(number, &text);
            }
        }
        reader.ready.pop_front()
    })
}

/// Whether a line holds another program's code or link for a Sudoku, even one that is refused.
pub fn holds_a_code(line: &str) -> bool {
    line::code(line).is_some()
}

fn on_line(number: usize, parsed: Parsed) -> Item {
    match parsed {
        Ok(progress) => Ok((number, progress)),
        Err(message) => Err(BadText::at(number, message)),
    }
}
