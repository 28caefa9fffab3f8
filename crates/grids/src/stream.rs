//! The boards in a text, for games whose text holds nothing but rows and titles.

use std::collections::VecDeque;
use std::iter;

use super::{Cell, Line, Sheet, Table, tidy};
use arcade_engine::BadText;

/// The most bytes of text in one board, also once it is unpacked.
pub const LARGEST_ITEM: usize = 1 << 20;
/// How far to look for the end of an item that is too large, before giving up on the input.
const MAX_SKIPPED: usize = 64 * LARGEST_ITEM;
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
            Line::Row(row) => found.extend(table.row(number, row)),
        }
    }
    found.extend(table.close());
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
    /// The bytes of the current item, and the number of its first line.
    length: usize,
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
    /// The line and the width of the last row of the last board, if that had several.
    last_row: Option<(usize, usize)>,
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
                if !std::mem::take(&mut self.has_rows) {
                    self.length = 0;
                }
                self.table.blank()
            }
            Line::Words(words) => {
                self.note_words(number, &words);
                self.table.words(number, &words)
            }
            Line::Row(row) => {
                (self.has_rows, self.stray) = (true, None);
                self.table.row(number, row)
            }
        };
        self.emit(ended);
    }

    /// An item that is too large is refused once, and skipped as far as the next blank line.
    fn is_past_limit(&mut self, number: usize, text: &str) -> bool {
        let was_past = self.length > LARGEST_ITEM;
        if was_past && text.trim().is_empty() {
            self.length = 0;
            return true;
        }
        if self.length == 0 {
            self.start = number;
        }
        // A line that is skipped costs more than its bytes.
        self.length += text.len() + if was_past { 16 } else { 1 };
        if self.length > LARGEST_ITEM && !was_past {
            (self.table, self.stray, self.has_boards) = (Table::default(), None, true);
            let message = "This item is larger than the limit of 1 MiB.";
            self.ready.push_back(Err(BadText::at(self.start, message)));
        }
        self.length > LARGEST_ITEM
    }

    fn note_words(&mut self, number: usize, words: &str) {
        let first_word: String = words.chars().take_while(|c| c.is_alphabetic()).collect();
        let is_like_title = self.title.as_ref() == Some(&first_word);
        if !self.has_boards && !self.has_rows {
            self.title.get_or_insert(first_word);
        } else if !self.has_rows && !is_like_title && !words.contains(':') && !C::is_heading(words)
        {
            self.stray.get_or_insert(number);
        }
    }

    fn report_stray(&mut self) {
        if let Some(line) = self.stray.take() {
            self.ready
                .push_back(Err(BadText::at(line, format!("This is not a board. {}", self.advice))));
        }
    }

    fn emit(&mut self, sheets: Vec<Sheet<C>>) {
        if !sheets.is_empty() {
            (self.has_boards, self.length) = (true, 0);
        }
        for sheet in sheets {
            let above = self.last_row.take().map(|(line, width)| (line + 2, width));
            let item = match &sheet.rows[..] {
                [row] if above == Some((sheet.line, row.cells.len())) => {
                    Err(BadText::at(sheet.line, CUT_OFF))
                }
                [_, .., last] => {
                    self.last_row = Some((last.line, last.cells.len()));
                    Ok(sheet)
                }
                _ => Ok(sheet),
            };
            self.ready.push_back(item);
        }
    }

    fn finish(&mut self) {
        let last = self.table.close();
        self.emit(last);
        if !std::mem::replace(&mut self.has_boards, true) {
            self.stray = self.first;
        }
        self.report_stray();
    }
}
