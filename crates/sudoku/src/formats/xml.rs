//! Puzzles in XML: each `data` attribute, as OpenSudoku writes it, or else any that stands in a
//! tag or in the text between tags.

use std::io::{self, BufRead, Read};

use arcade_grids::{MAX_ITEM_BYTES, tidy};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::line::whole_puzzles;
use super::{Item, Parsed, on_line, opensudoku};

/// A longer word after `<` is no tag's name, but a code or a link in angle brackets.
const MAX_NAME_BYTES: usize = 40;

pub(super) fn starts_markup(line: &str) -> bool {
    let Some(rest) = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('<') else {
        return false;
    };
    let name = rest.split([' ', '\t', '>']).next().unwrap_or_default();
    name.starts_with(['?', '!', '/'])
        || name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.len() <= MAX_NAME_BYTES
}

/// Reads to the end of a line, and on through `more` while a tag or a comment is open.
pub(super) fn read(
    number: usize,
    line: &str,
    more: &mut impl Iterator<Item = (usize, String)>,
) -> Vec<Item> {
    let mut feed = Feed { number, line: format!("{}\n", tidy(line)), at: 0, taken: 0, more };
    let mut items = Vec::new();
    while !feed.rest().trim_start().is_empty() {
        let number = feed.number;
        let found = match feed.rest().split('<').next().unwrap_or_default() {
            "" => read_markup(&mut feed),
            text => {
                let found = whole_puzzles(text.trim()).unwrap_or_default();
                feed.consume(text.len());
                found
            }
        };
        items.extend(found.into_iter().map(|parsed| on_line(number, parsed)));
    }
    items
}

fn read_markup(feed: &mut Feed<impl Iterator<Item = (usize, String)>>) -> Vec<Parsed> {
    feed.taken = 0;
    let mut parser = Reader::from_reader(&mut *feed);
    parser.config_mut().allow_unmatched_ends = true;
    match parser.read_event_into(&mut Vec::new()) {
        Ok(Event::Start(tag) | Event::Empty(tag)) => read_tag(&tag),
        Ok(Event::CData(text)) => whole_puzzles(text.trim()).unwrap_or_default(),
        Ok(_) => Vec::new(),
        Err(_) => {
            feed.at = feed.line.len();
            let fault = if feed.taken > MAX_ITEM_BYTES {
                "This item is larger than the limit of 1 MiB."
            } else {
                "This XML tag or comment is not closed as it should be."
            };
            vec![Err(fault.into())]
        }
    }
}

fn read_tag(tag: &BytesStart) -> Vec<Parsed> {
    let mut attributes = tag.html_attributes();
    let data = attributes.with_checks(false).flatten().find(|one| one.key.as_ref() == "data");
    match data.map(|data| data.normalized_value(XmlVersion::Implicit1_0)) {
        Some(Ok(data)) => vec![opensudoku::read(&data)],
        Some(Err(_)) => vec![Err("This game's data has an & that XML does not allow.".into())],
        None => whole_puzzles(tag.attributes_raw()).unwrap_or_default(),
    }
}

/// Lines as the bytes that the parser wants. It takes a further one only when the parser asks.
struct Feed<'a, Lines> {
    number: usize,
    line: String,
    /// How much of `line` has been read.
    at: usize,
    /// The bytes of the further lines that the current tag has taken.
    taken: usize,
    more: &'a mut Lines,
}

impl<Lines> Feed<'_, Lines> {
    fn rest(&self) -> &str {
        self.line.get(self.at..).unwrap_or_default()
    }
}

impl<Lines: Iterator<Item = (usize, String)>> BufRead for Feed<'_, Lines> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.at == self.line.len()
            && self.taken <= MAX_ITEM_BYTES
            && let Some((number, line)) = self.more.next()
        {
            self.number = number;
            self.line = format!("{}\n", tidy(&line));
            self.at = 0;
            self.taken += self.line.len();
        }
        Ok(&self.line.as_bytes()[self.at..])
    }

    fn consume(&mut self, length: usize) {
        self.at += length;
    }
}

impl<Lines: Iterator<Item = (usize, String)>> Read for Feed<'_, Lines> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
