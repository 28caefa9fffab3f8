//! Putting a file's lines together into games.

use std::collections::VecDeque;
use std::mem;

use arcade_engine::{BadText, counted};
use arcade_grids::{Sheet, Table};

use super::line::LineKind;
use super::sections::{self, Section};
use super::simple_sudoku::{self, Clipboard};
use super::variants::{self, Titles};
use super::{Item, Parsed, entry, on_line};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::grid::Grid;

#[derive(Default)]
pub(super) struct Reader {
    /// The items that are complete.
    pub(super) ready: VecDeque<Item>,
    table: Table<Entry>,
    /// Whether the grid that is being read has the frame that a clipboard's grids have.
    is_framed: bool,
    clipboard: Clipboard,
    section: Section,
    /// A puzzle whose progress may follow it, in sections of its own.
    held: Option<(usize, Progress)>,
    /// Whether the last item was a puzzle on one line. Stray words are then a bad item.
    in_list: bool,
    /// The title above the first item. Later titles repeat its first word.
    first_title: Option<Title>,
    titles: Titles,
    has_items: bool,
    last_grid: Option<Grid>,
}

struct Title {
    line: usize,
    first_word: String,
}

impl Reader {
    /// Takes the line with this number.
    pub(super) fn read(&mut self, number: usize, text: &str) {
        match LineKind::of(text) {
            LineKind::Section(section) => {
                self.close_table();
                self.section = section;
            }
            LineKind::Notes(notes) => {
                if let Some((_, progress)) = &mut self.held
                    && self.section == Section::Notes
                {
                    for (cell, notes) in notes {
                        sections::note(progress, cell, notes);
                    }
                }
            }
            _ if self.section == Section::Unwanted => {}
            LineKind::Border => self.is_framed |= simple_sudoku::is_frame(text),
            LineKind::Remark => self.titles.read(number, text),
            LineKind::Blank => {
                let ended = self.table.blank();
                self.take_sheets(ended);
                self.is_framed = false;
                if !self.section.is_in_brackets() {
                    self.release_held();
                }
            }
            LineKind::Row(row) => {
                let ended = self.table.row(number, row);
                self.take_sheets(ended);
                self.in_list = false;
            }
            _ if self.section.holds_a_grid_of_progress() => {}
            LineKind::Title(first_word) => {
                self.take_title(Title { line: number, first_word });
                self.titles.read(number, text);
            }
            LineKind::Whole(found) => self.take_line(number, text, found),
            LineKind::Code(found) => {
                self.take_line(number, text, vec![*found]);
                self.in_list = false;
            }
        }
    }

    /// Takes the games on one line, unless its other words call them a variant.
    fn take_line(&mut self, number: usize, text: &str, found: Vec<Parsed>) {
        let variant = variants::named_in(text);
        let item = |parsed: Parsed| match variant {
            Some(variant) if !parsed.as_ref().is_ok_and(variants::has_its_rules) => {
                Err(BadText::at(number, variants::refusal(variant)))
            }
            _ => on_line(number, parsed),
        };
        self.take_whole(found.into_iter().map(item).collect());
    }

    /// Takes items to which nothing that follows can add.
    pub(super) fn take_whole(&mut self, items: Vec<Item>) {
        for item in items {
            self.close_table();
            self.release_all();
            let item = self.titles.check(item);
            self.emit(item);
            self.in_list = true;
        }
    }

    fn take_title(&mut self, title: Title) {
        self.close_table();
        let is_like_first =
            self.first_title.as_ref().is_some_and(|first| first.first_word == title.first_word);
        if !self.has_items {
            self.first_title = Some(title);
        } else if self.in_list && !is_like_first {
            self.emit(Err(not_a_puzzle(title.line)));
        }
    }

    fn close_table(&mut self) {
        let ended = self.table.close();
        self.take_sheets(ended);
    }

    fn take_sheets(&mut self, sheets: Vec<Result<Sheet<Entry>, BadText>>) {
        for sheet in sheets {
            self.has_items = true;
            let is_framed = mem::take(&mut self.is_framed);
            let is_labelled = sheet.as_ref().is_ok_and(|sheet| sheet.is_labelled);
            let item = self.titles.check(sheet.and_then(read_sheet));
            if self.section.holds_a_grid_of_progress() {
                if let Some((_, progress)) = &mut self.held
                    && let Ok((_, grid)) = item
                {
                    self.section.add(&grid, progress);
                }
                continue;
            }
            match item {
                Ok(game) if is_labelled || self.section == Section::Puzzle => {
                    self.release_all();
                    self.held = Some(game);
                }
                Ok(game) if is_framed => {
                    self.release_held();
                    let games = self.clipboard.add(game);
                    self.emit_games(games);
                }
                item => {
                    self.release_all();
                    self.emit(item);
                }
            }
        }
    }

    fn release_held(&mut self) {
        let game = self.held.take();
        self.emit_games(game);
    }

    /// Stops waiting for more of any game.
    fn release_all(&mut self) {
        self.release_held();
        let games = self.clipboard.finish();
        self.emit_games(games);
    }

    /// Takes the end of the text.
    pub(super) fn finish(&mut self) {
        self.close_table();
        self.release_all();
        if !self.has_items
            && let Some(title) = self.first_title.take()
        {
            self.emit(Err(not_a_puzzle(title.line)));
        }
    }

    fn emit_games(&mut self, games: impl IntoIterator<Item = (usize, Progress)>) {
        for game in games {
            self.emit(Ok(game));
        }
    }

    /// Makes an item ready, unless it is the solution that is printed after a puzzle.
    fn emit(&mut self, item: Item) {
        let grid = item.as_ref().ok().map(|(_, progress)| progress.givens());
        let is_solution = self.last_grid.zip(grid).is_some_and(|(last, grid)| {
            grid.is_full()
                && !last.is_full()
                && last.entries().next().is_some()
                && last.is_part_of(&grid)
        });
        self.last_grid = grid;
        self.has_items = true;
        if !is_solution {
            self.ready.push_back(item);
        }
    }
}

fn read_sheet(Sheet { line, rows, .. }: Sheet<Entry>) -> Item {
    let total = rows.iter().map(|row| row.cells.len()).sum();
    if rows.len() != 9 {
        let cells = counted(total, "cell");
        let rows = counted(rows.len(), "row");
        let message = format!("The puzzle has {cells} in {rows}, and needs 81 in 9.");
        return Err(BadText::at(line, message));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != 9) {
        let cells = row.cells.len();
        let message = format!("This row has {cells} cells, and needs 9. The puzzle has {total}.");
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
