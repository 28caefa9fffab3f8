//! The boards in a text, for games whose text holds nothing but rows and titles.

use std::collections::VecDeque;
use std::{iter, mem};

use arcade_engine::BadText;

use crate::{Cell, Line, Sheet, Table, tidy};

/// The most bytes of text in one board, also once it is unpacked.
pub const MAX_ITEM_BYTES: usize = 1 << 20;
/// How far to look for the end of an item that is too large, before giving up on the input.
const MAX_SKIPPED: usize = 64 * MAX_ITEM_BYTES;
const CUT_OFF: &str =
    "A blank line cuts this row off from the board above. If they are one board, take it out.";

/// The lines of a text, each with its number.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(text.lines().map(String::from))
}

/// The one board in some lines, whatever blank ones there are among them.
pub fn sheet<C: Cell>(
    lines: impl Iterator<Item = (usize, String)>,
) -> Result<Option<Sheet<C>>, BadText> {
    let mut table = Table::default();
    let mut found = Vec::new();
    for (number, text) in lines {
        match Line::<C>::of(&tidy(&text)) {
            Line::Blank | Line::Comment => {}
            Line::Row(row) if table.is_padding(&row) => {}
            Line::Border => table.border(),
            Line::Words(words) => found.extend(table.words(number, &words)),
            Line::MisorderedLabels => found.extend(table.misordered_labels(number)),
            Line::Row(row) => found.extend(table.row(number, row)),
        }
    }
    found.extend(table.close());
    let mut found: Vec<Sheet<C>> = found.into_iter().collect::<Result<_, _>>()?;
    match found.get(1) {
        Some(second) => Err(BadText::at(second.line, "A second board starts here.")),
        None => Ok(found.pop()),
    }
}

/// Every board in some lines, as soon as it ends. Blank lines or titles stand between boards.
/// Words that belong to no board are an error, which ends in `advice`.
pub fn sheets<C: Cell>(
    lines: impl Iterator<Item = (usize, String)>,
    advice: &str,
) -> impl Iterator<Item = Result<Sheet<C>, BadText>> {
    let mut lines = lines.fuse();
    let mut reader = Reader {
        ready: VecDeque::new(),
        table: Table::default(),
        advice,
        length: 0,
        start: 1,
        has_rows: false,
        has_boards: false,
        first: None,
        title: None,
        stray: None,
        last_row: None,
    };
    iter::from_fn(move || {
        while reader.ready.is_empty() && reader.length <= MAX_SKIPPED {
            let Some((number, text)) = lines.next() else {
                reader.finish();
                break;
            };
            reader.read(number, &text);
        }
        reader.ready.pop_front()
    })
}

struct Reader<'a, C> {
    ready: VecDeque<Result<Sheet<C>, BadText>>,
    table: Table<C>,
    advice: &'a str,
    /// The bytes of the current item.
    length: usize,
    /// The number of the current item's first line.
    start: usize,
    /// Whether there has been a row since the last blank line.
    has_rows: bool,
    has_boards: bool,
    /// The first line of words or cells.
    first: Option<usize>,
    /// The first word above the first board. Later titles start alike.
    title: Option<String>,
    /// The line of some words that no row has followed yet.
    stray: Option<usize>,
    /// The last row of the last board, if that had several.
    last_row: Option<LastRow>,
}

struct LastRow {
    line: usize,
    width: usize,
}

impl<C: Cell> Reader<'_, C> {
    fn read(&mut self, number: usize, text: &str) {
        if self.is_past_limit(number, text) {
            return;
        }
        let line = Line::<C>::of(&tidy(text));
        if let Line::Words(_) | Line::Row(_) = line {
            self.first.get_or_insert(number);
        }
        let ended = match line {
            Line::Comment => Vec::new(),
            Line::Border => {
                self.table.border();
                Vec::new()
            }
            Line::Blank => {
                self.report_stray();
                if !mem::take(&mut self.has_rows) {
                    self.length = 0;
                }
                self.table.blank()
            }
            Line::Words(words) => {
                self.note_words(number, &words);
                self.table.words(number, &words)
            }
            Line::MisorderedLabels => self.table.misordered_labels(number),
            Line::Row(row) => {
                self.has_rows = true;
                self.stray = None;
                self.table.row(number, row)
            }
        };
        self.emit(ended);
    }

    /// Counts a line, and says whether to skip it. An item that is too large is refused once, and
    /// skipped as far as the next blank line.
    fn is_past_limit(&mut self, number: usize, text: &str) -> bool {
        let was_past = self.length > MAX_ITEM_BYTES;
        if was_past && text.trim().is_empty() {
            self.length = 0;
            return true;
        }
        if self.length == 0 {
            self.start = number;
        }
        // A line that is skipped costs more than its bytes.
        self.length += text.len() + if was_past { 16 } else { 1 };
        if self.length > MAX_ITEM_BYTES && !was_past {
            self.table = Table::default();
            self.stray = None;
            self.has_boards = true;
            let message = "This item is larger than the limit of 1 MiB.";
            self.ready.push_back(Err(BadText::at(self.start, message)));
        }
        self.length > MAX_ITEM_BYTES
    }

    fn note_words(&mut self, number: usize, words: &str) {
        if self.has_rows {
            return;
        }
        let first_word = words.split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
        if !self.has_boards {
            self.title.get_or_insert_with(|| first_word.into());
            return;
        }
        let is_like_title = self.title.as_deref() == Some(first_word);
        if !is_like_title && !words.contains(':') && C::heading(words).is_none() {
            self.stray.get_or_insert(number);
        }
    }

    fn report_stray(&mut self) {
        if let Some(line) = self.stray.take() {
            let message = format!("This is not a board. {}", self.advice);
            self.ready.push_back(Err(BadText::at(line, message)));
        }
    }

    fn emit(&mut self, ended: Vec<Result<Sheet<C>, BadText>>) {
        for item in ended {
            self.has_boards = true;
            self.length = 0;
            let above = self.last_row.take();
            let item = item.and_then(|sheet| unless_cut_off(sheet, above));
            if let Ok(sheet) = &item
                && let [_, .., last] = &sheet.rows[..]
            {
                self.last_row = Some(LastRow { line: last.line, width: last.cells.len() });
            }
            self.ready.push_back(item);
        }
    }

    fn finish(&mut self) {
        let ended = self.table.close();
        self.emit(ended);
        if !self.has_boards {
            self.has_boards = true;
            self.stray = self.first;
        }
        self.report_stray();
    }
}

/// Refuses a board of one row that only a blank line parts from a board as wide `above` it.
fn unless_cut_off<C>(sheet: Sheet<C>, above: Option<LastRow>) -> Result<Sheet<C>, BadText> {
    if let Some(above) = above
        && let [row] = &sheet.rows[..]
        && sheet.line == above.line + 2
        && row.cells.len() == above.width
    {
        return Err(BadText::at(sheet.line, CUT_OFF));
    }
    Ok(sheet)
}
