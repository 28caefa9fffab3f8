//! A game's boards as other programs and people write them.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use arcade_engine::{BadText, Cancel, Record};

use crate::config::Difficulty;
use crate::text::{NumberedLine, decode, lines_of, through};

/// A file, or something pasted, that may hold a board of any game.
pub struct Upload {
    pub text: String,
    pub bytes: Vec<u8>,
    /// The file's extension in lower case, or an empty text.
    pub extension: String,
    sample: Vec<String>,
}

impl Upload {
    /// A game may stop looking once it has found more than this many.
    pub const MAX_BOARDS: usize = 100_000;

    /// A game stops looking if it has found no board in this many lines that are not blank.
    pub const MAX_PREAMBLE_LINES: usize = 100_000;

    /// Where this many items in a row are bad from the start, the upload is not that game's.
    const MAX_MISSES: usize = 1000;

    /// The start of the text that is enough for any one board.
    const HEAD_BYTES: usize = 256 * 1024;

    const SAMPLE_LINES: usize = 16;
    const SAMPLE_LINE_BYTES: usize = 4096;

    pub fn new(bytes: Vec<u8>, extension: String) -> Self {
        let text = decode(&bytes);
        let has_cells = |line: &&str| {
            !line.starts_with("# ") && line.contains(|c: char| c.is_numeric() || ".*".contains(c))
        };
        let sample = text.lines().filter(has_cells).take(Self::SAMPLE_LINES);
        let sample = sample.map(|line| start_of(line, Self::SAMPLE_LINE_BYTES).into()).collect();
        Self { text, bytes, extension, sample }
    }

    /// What a game's `reader` finds in the text.
    pub fn read<'a, B: ImportedBoard, Items: Iterator<Item = Result<(usize, B), BadText>> + 'a>(
        &'a self,
        reader: impl FnOnce(Box<dyn Iterator<Item = NumberedLine> + 'a>) -> Items,
    ) -> Vec<Result<Found, BadText>> {
        let has_boards = Rc::new(Cell::new(false));
        let may_go_on = Rc::clone(&has_boards);
        let mut preamble = 0;
        let items = through(lines_of(&self.text), |lines| {
            reader(Box::new(lines.take_while(move |(_, text)| {
                preamble += usize::from(!text.trim_matches(' ').is_empty());
                may_go_on.get() || preamble <= Self::MAX_PREAMBLE_LINES
            })))
        });
        let mut items = items.map(|item| {
            has_boards.set(has_boards.get() || item.is_ok());
            item.map(|(line, board)| Found::new(line, board))
        });
        let mut found: Vec<_> = items.by_ref().take(Self::MAX_MISSES).collect();
        if found.iter().any(Result::is_ok) {
            found.extend(items.take(Self::MAX_BOARDS + 1 - found.len()));
        }
        found
    }

    /// The first lines that have a digit or a dot or a star, to tell whose they look like.
    pub fn sample(&self) -> impl Iterator<Item = &str> + Clone {
        self.sample.iter().map(String::as_str)
    }

    /// The start of the text, from which to tell what it is without reading all of it again.
    pub fn head(&self) -> &str {
        start_of(&self.text, Self::HEAD_BYTES)
    }
}

fn start_of(text: &str, max_bytes: usize) -> &str {
    &text[..text.floor_char_boundary(max_bytes)]
}

/// A board that has been read, and can be dealt.
pub trait ImportedBoard: Send + Sync + 'static {
    /// One line for a list of boards.
    fn caption(&self) -> String;

    /// Says why the board cannot be played. It is quick: whatever takes time is left to the deal.
    fn check(&self) -> Result<(), BadText>;

    /// Deals the board, which may take seconds. The new game comes as a save holds it, since one
    /// list has the boards of several games.
    fn deal(&self, difficulty: &Difficulty, seed: u64, cancel: &Cancel) -> Result<Record, BadText>;
}

/// A board, and where in an upload it was found.
#[derive(Clone)]
pub struct Found {
    /// The number of the board's first line.
    pub line: usize,
    pub board: Arc<dyn ImportedBoard>,
}

impl Found {
    pub fn new(line: usize, board: impl ImportedBoard) -> Self {
        Self { line, board: Arc::new(board) }
    }
}

/// What a game makes of an upload.
#[derive(Default)]
pub struct Finding {
    pub items: Vec<Result<Found, BadText>>,
    /// The likeness decides whose faults the player is told, where no game can play the upload.
    pub likeness: Likeness,
}

/// How much an upload looks like a game's own.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    #[default]
    None,
    Slight,
    Strong,
    /// The upload is the game's, but no board to play.
    Other(Unplayable),
}

/// What an upload is, if it is a game's own but no board to play.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Unplayable {
    /// The words that follow "FILE is".
    pub description: String,
    /// The game's tools that read such an upload.
    pub tools: &'static [&'static str],
    /// Whether the upload is a position, which the game opens on its board for analysis.
    pub is_position: bool,
}

impl Likeness {
    pub fn other(description: impl Into<String>, tools: &'static [&'static str]) -> Self {
        Self::Other(Unplayable { description: description.into(), tools, is_position: false })
    }

    pub fn position(description: impl Into<String>, tools: &'static [&'static str]) -> Self {
        Self::Other(Unplayable { description: description.into(), tools, is_position: true })
    }

    pub fn is_position(&self) -> bool {
        matches!(self, Self::Other(what) if what.is_position)
    }
}

/// A game, or a part of it, as a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    /// The name for `--format`, and the file's extension.
    pub format: &'static str,
    pub about: &'static str,
    pub bytes: Vec<u8>,
    /// Whether it tells more than the player can see, which is help in a game that goes on.
    pub gives_answers: bool,
    /// The command that reads it, after `arcade`. None for a board that cannot be played on.
    pub opens_with: Option<&'static str>,
}

impl Export {
    /// A position as the player sees it, in text that `arcade play` reads.
    pub fn position(format: &'static str, about: &'static str, text: &str) -> Self {
        let bytes = format!("{}\n", text.trim_end()).into_bytes();
        Self { format, about, bytes, gives_answers: false, opens_with: Some("play") }
    }
}
