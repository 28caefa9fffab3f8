//! Putting a file's lines together into games.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use arcade_engine::{BadText, counted};
use arcade_grids::{Sheet, Table};

use super::line::LineKind;
use super::listed_rules::ListedRules;
use super::sections::{self, Section};
use super::simple_sudoku::{self, Clipboard};
use super::small::{NO_WHOLE_GRID, Part, SmallGrid};
use super::variants::{self, TitleClaim, Titles};
use super::walls::Walls;
use super::{Item, Parsed, entry, on_line};
use crate::dealing::progress::{Entry, Progress};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::kind::Size;

const EMPTY_LINK: &str = "This link holds no puzzle that arcade can read, and it fetches nothing. \
                          Open it, and copy the puzzle or its long link.";
const RULES_ALONE: &str = "These rules belong to no grid. Write them straight below one whose \
                           rows are numbered.";

#[derive(Default)]
pub(super) struct Reader {
    /// The items that are complete.
    pub(super) ready: VecDeque<Item>,
    table: Table<Entry>,
    small: SmallGrid,
    walls: Walls,
    /// Whether the grid that is being read has the frame that a clipboard's grids have.
    is_framed: bool,
    clipboard: Clipboard,
    section: Section,
    held: Option<Held>,
    /// Whether the last item was a puzzle on one line. Stray words are then a bad item.
    in_list: bool,
    /// The title above the first item. Later titles repeat its first word.
    first_title: Option<Title>,
    titles: Titles,
    has_items: bool,
    last_grid: Option<Grid>,
    /// Whether the last item was a code or a link. A link without a puzzle is then a bad item.
    in_codes: bool,
    /// The line of such a link above the first item.
    empty_link: Option<usize>,
}

/// A puzzle whose rules and progress may follow it, on lines of their own.
struct Held {
    item: Item,
    claim: TitleClaim,
}

struct Title {
    line: usize,
    first_word: String,
}

impl Reader {
    /// Takes the line with this number.
    pub(super) fn read(&mut self, number: usize, text: &str) {
        let kind = LineKind::of(text);
        let may_be_small = self.table.is_empty() && self.section != Section::Unwanted;
        let part = if may_be_small { Part::of(&kind, text) } else { Part::End };
        let is_kept = match part {
            Part::Row => true,
            Part::Mistyped if self.small.sheet().is_none() => true,
            _ if self.small.lines.is_empty() => return self.take(number, kind, text),
            Part::Between => true,
            Part::Gap => self.small.goes_on_after_gap(),
            Part::Mistyped | Part::LongRow | Part::End => false,
        };
        if is_kept && !self.small.is_too_long() {
            return self.small.add(number, text, part);
        }
        match part {
            Part::LongRow => self.give_up_small(),
            _ => self.close_small(),
        }
        self.take(number, kind, text);
    }

    /// Takes the lines that were kept in case they are a small grid.
    fn close_small(&mut self) {
        if let Some((size, sheet)) = self.small.sheet() {
            for (number, text) in mem::take(&mut self.small).lines {
                match LineKind::of(&text) {
                    // Above a whole grid, what looked like a mistyped row was its title.
                    LineKind::Title(_) if number < sheet.line => self.titles.read(number, &text),
                    _ => self.walls.read(&text),
                }
            }
            self.in_list = false;
            self.take_sheet(size, Ok(sheet));
        } else if let Some(fault) = self.small.fault() {
            self.small = SmallGrid::default();
            self.release_all();
            self.emit(Err(fault));
        } else {
            self.give_up_small();
        }
    }

    /// Reads the lines that were kept as any others.
    fn give_up_small(&mut self) {
        for (number, text) in mem::take(&mut self.small).lines {
            self.take(number, LineKind::of(&text), &text);
        }
    }

    fn take(&mut self, number: usize, kind: LineKind, text: &str) {
        match kind {
            LineKind::Section(section) => {
                self.close_table();
                self.section = section;
            }
            LineKind::Notes(notes) => {
                if let Some(Held { item: Ok((_, progress)), .. }) = &mut self.held
                    && self.section == Section::Notes
                {
                    for (cell, notes) in notes {
                        sections::note(progress, cell, notes);
                    }
                }
            }
            _ if self.section == Section::Unwanted => {}
            LineKind::Rules(rules) => self.take_rules(number, &rules),
            LineKind::Border => {
                self.is_framed |= simple_sudoku::is_frame(text);
                self.walls.read(text);
            }
            LineKind::Remark => self.titles.read(number, text),
            LineKind::Blank => {
                let ended = self.table.blank();
                self.take_sheets(ended);
                self.is_framed = false;
                if !self.section.is_in_brackets() {
                    self.release_held();
                }
            }
            LineKind::MisorderedLabels => {
                let ended = self.table.misordered_labels(number);
                self.take_sheets(ended);
            }
            LineKind::Row(row) => {
                self.walls.read(text);
                let ended = self.table.row(number, row);
                self.take_sheets(ended);
                self.in_list = false;
            }
            _ if self.section.holds_a_grid_of_progress() => {}
            LineKind::Title(first_word) => {
                self.take_title(Title { line: number, first_word });
                self.titles.read(number, text);
            }
            LineKind::EmptyLink => {
                self.take_empty_link(number);
                self.titles.read(number, text);
            }
            LineKind::Whole(found) => self.take_line(number, text, found),
            LineKind::Code(found) => {
                self.report_empty_link();
                self.take_line(number, text, vec![*found]);
                self.in_list = false;
                self.in_codes = true;
            }
        }
    }

    fn take_rules(&mut self, number: usize, rules: &ListedRules) {
        let Some(held) = &mut self.held else {
            return self.emit(Err(BadText::at(number, RULES_ALONE)));
        };
        if let Ok((line, progress)) = &held.item {
            held.item = match rules.add_to(progress) {
                Ok(progress) => Ok((*line, progress)),
                Err(message) => Err(BadText::at(number, message)),
            };
        }
    }

    /// Takes a link without a puzzle. It is a fault alone or among codes, but not beside a grid.
    fn take_empty_link(&mut self, number: usize) {
        if self.in_codes || !self.has_items {
            self.report_empty_link();
            self.empty_link = Some(number);
        }
    }

    fn report_empty_link(&mut self) {
        if let Some(line) = self.empty_link.take() {
            self.emit(Err(BadText::at(line, EMPTY_LINK)));
            self.in_codes = true;
        }
    }

    /// Takes the games on one line, unless its other words call them a variant.
    fn take_line(&mut self, number: usize, text: &str, found: Vec<Parsed>) {
        let variant = variants::named_in(text);
        let item = |parsed: Parsed| match variant {
            Some(variant)
                if parsed.as_ref().is_ok_and(|game| !variants::has_rules_of(variant, game)) =>
            {
                Err(BadText::at(number, variants::refusal(variant)))
            }
            _ => on_line(number, parsed),
        };
        self.take_whole(found.into_iter().map(item).collect());
    }

    /// Takes the items of some XML.
    pub(super) fn take_markup(&mut self, items: Vec<Item>) {
        self.close_small();
        self.take_whole(items);
    }

    /// Takes items to which nothing that follows can add.
    fn take_whole(&mut self, items: Vec<Item>) {
        for item in items {
            self.close_table();
            self.release_all();
            let item = self.titles.claim().check(item);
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
            self.take_sheet(Size::Nine, sheet);
        }
    }

    fn take_sheet(&mut self, size: Size, sheet: Result<Sheet<Entry>, BadText>) {
        self.has_items = true;
        self.empty_link = None;
        let is_framed = mem::take(&mut self.is_framed);
        let is_labelled = sheet.as_ref().is_ok_and(|sheet| sheet.is_labelled);
        let geometry = mem::take(&mut self.walls).geometry(size);
        let item = sheet.and_then(|sheet| {
            let geometry = geometry.map_err(|bad| bad.below(sheet.line))?;
            read_sheet(&geometry, sheet)
        });
        let claim = self.titles.claim();
        if self.section.holds_a_grid_of_progress() {
            if let Some(Held { item: Ok((_, progress)), .. }) = &mut self.held
                && let Ok((_, grid)) = item
                && progress.geometry().size() == grid.geometry().size()
            {
                self.section.add(&grid, progress);
            }
            return;
        }
        if is_labelled || self.section == Section::Puzzle {
            self.release_all();
            self.held = Some(Held { item, claim });
            return;
        }
        match claim.check(item) {
            Ok((line, game)) if is_framed && game.geometry().is_classic() => {
                self.release_held();
                let games = self.clipboard.add((line, game));
                self.emit_games(games);
            }
            item => {
                self.release_all();
                self.emit(item);
            }
        }
    }

    fn release_held(&mut self) {
        if let Some(Held { item, claim }) = self.held.take() {
            self.emit(claim.check(item));
        }
    }

    /// Stops waiting for more of any game.
    fn release_all(&mut self) {
        self.release_held();
        let games = self.clipboard.finish();
        self.emit_games(games);
    }

    /// Takes the end of the text.
    pub(super) fn finish(&mut self) {
        self.close_small();
        self.close_table();
        self.release_all();
        self.report_empty_link();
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
        self.in_codes = false;
        self.empty_link = None;
        self.has_items = true;
        if !is_solution {
            self.ready.push_back(item);
        }
    }
}

fn read_sheet(geometry: &Arc<Geometry>, Sheet { line, mut rows, .. }: Sheet<Entry>) -> Item {
    let side = geometry.size().side();
    let total = rows.iter().map(|row| row.cells.len()).sum();
    if rows.len() == 1 && Size::of_area(total).is_some() {
        return on_line(line, entry::gather_line(rows.remove(0).cells));
    }
    if rows.len() != side && rows.iter().all(|row| row.cells.len() <= Size::Six.side()) {
        return Err(BadText::at(line, NO_WHOLE_GRID));
    }
    if rows.len() != side {
        let cells = counted(total, "cell");
        let rows = counted(rows.len(), "row");
        let message = format!("The puzzle has {cells} in {rows}, and needs 81 in 9.");
        return Err(BadText::at(line, message));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != side) {
        let cells = counted(row.cells.len(), "cell");
        let message = format!("This row has {cells}, and needs {side}. The puzzle has {total}.");
        return Err(BadText::at(row.line, message));
    }
    let faulty = rows.iter().find(|row| row.cells.iter().any(Result::is_err));
    let bad_line = faulty.map_or(line, |row| row.line);
    let cells = rows.into_iter().flat_map(|row| row.cells).map(Result::ok);
    let progress = entry::gather_in(geometry, cells.collect());
    Ok((line, progress.map_err(|message| BadText::at(bad_line, message))?))
}

fn not_a_puzzle(line: usize) -> BadText {
    BadText::at(line, "This is not a puzzle. Write 81 cells, with 1 to 9 or a dot for a blank.")
}
