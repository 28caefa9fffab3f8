//! The one place where bytes become lines. Text is UTF-8, or UTF-16 with a byte order mark.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc;

use arcade_engine::BadText;
use encoding_rs_io::DecodeReaderBytesBuilder;

pub const MEBIBYTE: usize = 1 << 20;
/// How far to look for the end of a line that is too long, before giving up on the input.
const MAX_SKIPPED: usize = 64 * MEBIBYTE;
/// No reader of boards tells a longer run of blank lines from one of this length.
const MAX_BLANK_RUN: usize = 3;
const TOO_LONG: &str = "This line is longer than the limit of 1 MiB.";

/// A line's number, from 1, and its text.
pub type NumberedLine = (usize, String);

/// Reads a whole file, or refuses one that is larger than `mebibytes`.
pub fn read_at_most(path: &Path, mebibytes: usize) -> io::Result<Vec<u8>> {
    take_at_most(File::open(path)?, mebibytes)
}

/// Reads all of `input`, or refuses it if it is larger than `mebibytes`.
pub fn take_at_most(input: impl Read, mebibytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take((mebibytes * MEBIBYTE) as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > mebibytes * MEBIBYTE {
        let message = format!("the file is larger than the limit of {mebibytes} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// The text of a whole file, with `\n` after every line.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() + 1);
    for (_, line) in Lines::new(decoded(bytes), usize::MAX).flatten() {
        text.push_str(&line);
        text.push('\n');
    }
    text
}

/// The same as [`lines`], for text that has been through [`decode`].
pub fn lines_of(text: &str) -> impl Iterator<Item = Result<NumberedLine, BadText>> {
    (1..).zip(text.split_terminator('\n')).map(|(number, line)| {
        if line.len() > MEBIBYTE {
            return Err(BadText::at(number, TOO_LONG));
        }
        Ok((number, line.to_string()))
    })
}

/// Streams lines of at most a mebibyte.
pub fn lines<'a>(input: impl Read + 'a) -> impl Iterator<Item = Result<NumberedLine, BadText>> {
    let mut input = BufReader::new(input);
    // The decoder waits for three bytes, and a player who has typed `h` waits for us.
    let is_one_key = matches!(input.fill_buf(), Ok([b'\n'] | [_, b'\n']));
    let text: Box<dyn Read + 'a> =
        if is_one_key { Box::new(input) } else { Box::new(decoded(input)) };
    Lines::new(text, MEBIBYTE)
}

fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().build(input)
}

/// Whether a line was saved in some other encoding.
pub fn is_garbled(line: &str) -> bool {
    // Two searches for one character each are far quicker than one for either.
    line.contains(char::REPLACEMENT_CHARACTER) || line.contains('\0')
}

/// What to add to a complaint, where a line [`is_garbled`].
pub fn advice_on_encoding(line: usize) -> String {
    format!("Line {line} is not UTF-8 text: save the file as UTF-8.")
}

/// Feeds the good lines to a `reader` of boards, and puts the bad ones among what it yields.
pub fn through<'a, T, Items: Iterator<Item = Result<T, BadText>>>(
    mut lines: impl Iterator<Item = Result<NumberedLine, BadText>> + 'a,
    reader: impl FnOnce(Box<dyn Iterator<Item = NumberedLine> + 'a>) -> Items,
) -> impl Iterator<Item = Result<T, BadText>> {
    let (report, reported) = mpsc::channel();
    let last_garbled = Rc::new(Cell::new(None));
    let noted = Rc::clone(&last_garbled);
    let mut blank_run = 0;
    let good = iter::from_fn(move || {
        loop {
            let (number, text) = match lines.next()? {
                Ok(line) => line,
                Err(bad) => {
                    _ = report.send(bad);
                    continue;
                }
            };
            let is_blank = text.bytes().all(|byte| byte == b' ');
            blank_run = if is_blank { blank_run + 1 } else { 0 };
            if blank_run > MAX_BLANK_RUN {
                continue;
            }
            if is_garbled(&text) {
                noted.set(Some(number));
            }
            return Some((number, text));
        }
    });
    let advise = move |item: Result<T, BadText>| match (item, last_garbled.take()) {
        (Err(bad), Some(line)) => {
            Err(BadText::at(bad.line, format!("{bad} {}", advice_on_encoding(line))))
        }
        (item, _) => item,
    };
    let mut items = reader(Box::new(good)).map(advise).peekable();
    iter::from_fn(move || {
        items.peek();
        reported.try_recv().ok().map(Err).or_else(|| items.next())
    })
}

struct Lines<R> {
    input: BufReader<R>,
    max_bytes: usize,
    number: usize,
    /// Whether the last line ended in `\r`, which a `\n` may still follow.
    after_return: bool,
    /// How many empty lines were passed in looking for that `\n`.
    passed: usize,
    ended: bool,
}

impl<R: Read> Lines<R> {
    fn new(input: R, max_bytes: usize) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Self { input, max_bytes, number: 0, after_return: false, passed: 0, ended: false }
    }

    fn skip(&mut self, byte: u8) -> io::Result<bool> {
        let is_next = self.input.fill_buf()?.first() == Some(&byte);
        self.input.consume(is_next.into());
        Ok(is_next)
    }

    /// Reads on after a `\r`. Line ends that were made Windows' twice are `\r\r\n`, which is one.
    fn finish_line_end(&mut self) -> io::Result<()> {
        while self.passed < MEBIBYTE && self.skip(b'\r')? {
            self.passed += 1;
        }
        if self.skip(b'\n')? {
            self.passed = 0;
        }
        Ok(())
    }

    /// Appends some more of the current line to `raw`, and returns whether that is all of it.
    fn read_some(&mut self, raw: &mut Vec<u8>) -> io::Result<bool> {
        let buffer = self.input.fill_buf()?;
        let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = end.unwrap_or(buffer.len());
        raw.extend_from_slice(&buffer[..length]);
        self.ended = buffer.is_empty();
        self.after_return = buffer.get(length) == Some(&b'\r');
        self.input.consume(length + usize::from(end.is_some()));
        Ok(end.is_some())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        if std::mem::take(&mut self.after_return) {
            self.finish_line_end()?;
        }
        if self.passed > 0 {
            self.passed -= 1;
            return Ok(Some(String::new()));
        }
        let mut raw = Vec::new();
        let mut skipped = 0;
        let mut is_whole = false;
        while !self.ended && !is_whole {
            is_whole = self.read_some(&mut raw)?;
            if raw.len() > self.max_bytes {
                skipped += std::mem::take(&mut raw).len();
                self.ended = skipped > MAX_SKIPPED;
            }
        }
        if skipped > 0 {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, TOO_LONG));
        }
        if raw.is_empty() {
            return Ok(is_whole.then(String::new));
        }
        let text = String::from_utf8(raw)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        Ok(Some(visible(text)))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<NumberedLine, BadText>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.number += 1;
        let line = self.read_line().map_err(|error| {
            self.ended |= error.kind() != io::ErrorKind::FileTooLarge;
            BadText::at(self.number, error.to_string())
        });
        Some(line.transpose()?.map(|text| (self.number, text)))
    }
}

/// A line without the characters that editors and web pages slip in unseen.
fn visible(text: String) -> String {
    if text.is_ascii() && !text.ends_with('\x1a') {
        return text;
    }
    let shown = |c| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\x1a' => None,
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let saved = [
            "ab é\n\nc\n".into(),
            "ab é\n\nc".into(),
            "\u{feff}ab é\r\n\r\nc\r\n".into(),
            "ab\u{a0}é\r\rc\r".into(),
            "ab é\r\r\n\r\r\nc\r\r\n\x1a".into(),
            utf16("\u{feff}ab é\r\n\r\nc", u16::to_le_bytes),
            utf16("\u{feff}ab é\n\nc\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).trim_end(), "ab é\n\nc", "{bytes:?}");
        }
    }

    fn boards(bytes: &[u8]) -> Vec<Result<usize, BadText>> {
        let found = through(lines(bytes), arcade_twenty48::read_boards);
        found.map(|board| board.map(|(line, _)| line)).collect()
    }

    #[test]
    fn another_encoding_is_harmless_in_a_title_and_named_elsewhere() {
        assert_eq!(boards(b"Caf\xe9\n# \xe9t\xe9\n2 . .\n. . .\n. . 4"), [Ok(3)]);
        let without_mark = utf16("2 . .\n. . .\n. . 4", u16::to_le_bytes);
        for bytes in [&b"2 . .\n. \xb7 .\n. . 4"[..], b"2\xa0.\xa0.", &without_mark] {
            assert!(
                boards(bytes).remove(0).unwrap_err().message.ends_with("save the file as UTF-8.")
            );
        }
    }

    #[test]
    fn a_run_of_blank_lines_reaches_the_reader_cut_short_and_keeps_its_numbers() {
        let text = format!("a{}b", "\n".repeat(1000));
        let numbers = through(lines_of(&text), |lines| lines.map(|(number, _)| Ok(number)));
        assert_eq!(numbers.flatten().collect::<Vec<_>>(), [1, 2, 3, 4, 1001]);
    }

    #[test]
    fn a_first_line_of_one_key_is_not_kept_waiting() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("read too far")
            }
        }
        for line in ["", "h", "up", "left"] {
            let typed = format!("{line}\n");
            assert_eq!(lines(typed.as_bytes().chain(Silent)).next(), Some(Ok((1, line.into()))));
        }
    }

    #[test]
    fn an_item_past_the_limit_is_refused_and_the_next_is_read() {
        let board = "2 . .\n. . .\n. . 4";
        for huge in ["x".repeat(MEBIBYTE + 1), "2 2 2 2\n".repeat(MEBIBYTE / 4)] {
            let mut found = boards(format!("{board}\n\n{huge}\n\n\n{board}").as_bytes());
            let refusal = found.remove(1).unwrap_err();
            assert!(refusal.line == 5 && refusal.message.contains("1 MiB"), "{refusal:?}");
            assert!(matches!(found[..], [Ok(1), Ok(_)]));
        }
    }
}
