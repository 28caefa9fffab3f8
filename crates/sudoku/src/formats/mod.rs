//! Reading puzzles and games in progress as other programs and people write them, and writing them
//! for other programs.
//!
//! No format is ever chosen. Each line is classed by its own content (`line`): a row for the
//! engine's reader of grids, or a whole puzzle in one of the formats that have a file here.

mod coach;
mod entry;
mod exchange;
mod hodoku;
mod line;
mod opensudoku;
mod pencil_marks;
mod sections;
mod solo;
mod sudokuwiki;
mod sukaku;
mod xml;

use std::collections::VecDeque;

use arcade_engine::{BadText, counted};
use arcade_grids::{Sheet, Table};

use crate::dealing::progress::{Entry, Progress};
use crate::rules::grid::Grid;
use line::Line;
use sections::Section;

type Item = Result<(usize, Progress), BadText>;

/// The givens of each game that [`read_progress`] finds.
///
/// ```
/// let text = "Puzzle 1\n".to_string() + &"1 . . | . . . | . . 9\n".repeat(9);
/// let lines = (1..).zip(text.lines().map(String::from));
/// let (line, grid) = arcade_sudoku::read_grids(lines).next().unwrap()?;
/// assert_eq!((line, grid.to_string()), (2, "1.......9".repeat(9)));
/// # Ok::<(), arcade_engine::BadText>(())
/// ```
pub fn read_grids(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Grid), BadText>> {
    read_progress(lines).map(|item| item.map(|(line, progress)| (line, progress.givens())))
}

/// Every puzzle or game in progress in some numbered lines, with the number of its first line. A
/// bad item is reported with its line, and reading goes on after it.
pub fn read_progress(
    lines: impl Iterator<Item = (usize, String)>,
) -> impl Iterator<Item = Result<(usize, Progress), BadText>> {
    let mut lines = lines.fuse();
    let mut reader = Reader::default();
    std::iter::from_fn(move || {
        while reader.ready.is_empty() {
            match lines.next() {
                Some((number, text)) if xml::starts_markup(&text) => {
                    let found = xml::read(number, text, &mut lines);
                    reader.read_whole(found);
                }
                Some((number, text)) => reader.read(number, &text),
                None => {
                    reader.finish();
                    break;
                }
            }
        }
        reader.ready.pop_front()
    })
}

#[derive(Default)]
struct Reader {
    ready: VecDeque<Item>,
    table: Table<Entry>,
    section: Section,
    /// A puzzle whose progress may follow it, in sections of its own.
    held: Option<(usize, Progress)>,
    /// The last item was a puzzle on one line, and here stray words are a bad item, not a title.
    in_list: bool,
    /// The first word of the title above the first item. Later titles repeat it.
    title: Option<(usize, String)>,
    has_items: bool,
    last_grid: Option<Grid>,
}

impl Reader {
    fn read(&mut self, number: usize, text: &str) {
        let on_this_line = |found: Result<Progress, String>| match found {
            Ok(progress) => Ok((number, progress)),
            Err(message) => Err(BadText::at(number, message)),
        };
        match Line::classify(text) {
            Line::Section(section) => {
                self.close_table();
                self.section = section;
            }
            Line::Notes(notes) => {
                if let (Some((_, progress)), Section::Notes) = (&mut self.held, self.section) {
                    notes
                        .into_iter()
                        .for_each(|(cell, notes)| sections::note(progress, cell, notes));
                }
            }
            _ if self.section == Section::Unwanted => {}
            Line::Ignored => {}
            Line::Blank => {
                let ended = self.table.blank();
                self.take(ended);
                if !self.section.is_in_brackets() {
                    self.release();
                }
            }
            Line::Row(row) => {
                let ended = self.table.row(number, row);
                self.take(ended);
                self.in_list = false;
            }
            _ if self.section.holds_a_grid_of_progress() => {}
            Line::Words(first_word) => self.read_words(number, first_word),
            Line::Whole(found) => self.read_whole(found.into_iter().map(on_this_line).collect()),
            Line::Code(found) => {
                self.read_whole(vec![on_this_line(*found)]);
                self.in_list = false;
            }
        }
    }

    fn read_whole(&mut self, items: Vec<Item>) {
        for item in items {
            self.close_table();
            self.release();
            self.emit(item);
            self.in_list = true;
        }
    }

    fn read_words(&mut self, number: usize, first_word: String) {
        self.close_table();
        if !self.has_items && self.held.is_none() {
            self.title = Some((number, first_word));
        } else if self.in_list && self.title.as_ref().is_none_or(|title| title.1 != first_word) {
            self.emit(Err(not_a_puzzle(number)));
        }
    }

    fn close_table(&mut self) {
        let ended = self.table.close();
        self.take(ended);
    }

    fn take(&mut self, sheets: Vec<Sheet<Entry>>) {
        for sheet in sheets {
            let may_go_on = sheet.is_labelled || self.section == Section::Deal;
            let item = read_sheet(sheet);
            if self.section.holds_a_grid_of_progress() {
                if let (Some((_, progress)), Ok((_, more))) = (&mut self.held, item) {
                    self.section.add(&more, progress);
                }
                continue;
            }
            self.release();
            match item {
                Ok(puzzle) if may_go_on => self.held = Some(puzzle),
                item => self.emit(item),
            }
        }
    }

    fn release(&mut self) {
        if let Some(puzzle) = self.held.take() {
            self.emit(Ok(puzzle));
        }
    }

    fn finish(&mut self) {
        self.close_table();
        self.release();
        if let (false, Some((number, _))) = (self.has_items, &self.title) {
            self.emit(Err(not_a_puzzle(*number)));
        }
    }

    /// Leaves out a solution that is printed after its puzzle.
    fn emit(&mut self, item: Item) {
        let grid = item.as_ref().ok().map(|(_, progress)| progress.givens());
        let is_solution = self.last_grid.zip(grid).is_some_and(|(last, grid)| {
            grid.is_full() && !last.is_full() && last != Grid::EMPTY && last.is_part_of(&grid)
        });
        (self.last_grid, self.has_items) = (grid, true);
        if !is_solution {
            self.ready.push_back(item);
        }
    }
}

fn read_sheet(Sheet { line, rows, .. }: Sheet<Entry>) -> Item {
    let all = rows.iter().map(|row| row.cells.len()).sum();
    if rows.len() != 9 {
        let (cells, rows) = (counted(all, "cell"), counted(rows.len(), "row"));
        return Err(BadText::at(
            line,
            format!("The puzzle has {cells} in {rows}, and needs 81 in 9."),
        ));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != 9) {
        let cells = row.cells.len();
        let message = format!("This row has {cells} cells, and needs 9. The puzzle has {all}.");
        return Err(BadText::at(row.line, message));
    }
    let faulty = rows.iter().find(|row| row.cells.iter().any(Result::is_err));
    let bad_line = faulty.map_or(line, |row| row.line);
    let progress = entry::gather(rows.into_iter().flat_map(|row| row.cells).map(Result::ok));
    Ok((line, progress.map_err(|message| BadText::at(bad_line, message))?))
}

fn not_a_puzzle(line: usize) -> BadText {
    BadText::at(line, "This is not a puzzle. Write 81 cells, with 1 to 9 or a dot for a blank.")
}

/// For a puzzle of another size, or with more rules.
fn not_classic(what: &str) -> String {
    format!("This {what} is not of a classic 9x9 Sudoku, which is the only kind that arcade plays.")
}
