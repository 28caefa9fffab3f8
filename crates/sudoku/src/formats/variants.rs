//! Telling a puzzle with rules that are not read, which must never be solved as a classic.

use arcade_engine::BadText;

use super::{Item, Parsed};
use crate::dealing::progress::Progress;
use crate::rules::kind::Variant;

pub(super) const KILLER: &str = "a killer Sudoku";
pub(super) const JIGSAW: &str = "a jigsaw Sudoku";
pub(super) const DIAGONAL: &str = "a diagonal Sudoku";

/// What titles and links call each variant, in lower case and with spaces for punctuation. Words
/// such as "killer" and "diagonal" are not enough alone: they describe classic puzzles too.
const NAMES: [(&str, &[&str]); 10] = [
    (KILLER, &["killer sudoku", "killersudoku", "killer cages"]),
    (JIGSAW, &["jigsaw", "jigsawsudoku", "irregular sudoku", "squiggly sudoku"]),
    (DIAGONAL, &["diagonal sudoku", "sudoku x", "sudokux", "x sudoku", "xsudoku"]),
    ("a Windoku", &["windoku", "hyper sudoku", "hypersudoku"]),
    ("an anti-knight Sudoku", &["anti knight", "antiknight"]),
    ("an anti-king Sudoku", &["anti king", "antiking"]),
    ("a thermometer Sudoku", &["thermo sudoku", "thermometer sudoku"]),
    ("an arrow Sudoku", &["arrow sudoku"]),
    ("a sandwich Sudoku", &["sandwich sudoku"]),
    ("a Kropki Sudoku", &["kropki sudoku"]),
];

/// A line with more words than this is prose, which may mention a variant in passing.
const MAX_TITLE_WORDS: usize = 10;

/// The refusal of a puzzle that is `what`, such as [`KILLER`].
pub(super) fn refusal(what: &str) -> String {
    if [KILLER, JIGSAW, DIAGONAL, "a 4x4 Sudoku", "a 6x6 Sudoku"].contains(&what) {
        format!("This is {what}, which arcade cannot read in this form.")
    } else {
        format!("This is {what}, which arcade does not play.")
    }
}

/// Whether a puzzle was read with a variant's rules, so that words which name one are no warning.
pub(super) fn has_its_rules(progress: &Progress) -> bool {
    progress.geometry().kind().variant != Variant::Classic
}

/// The variant that the words of a line name, if any.
pub(super) fn named_in(text: &str) -> Option<&'static str> {
    // Every name has one of these letters. Most lines of a list have none, and are spared the rest.
    if !text.bytes().any(|byte| matches!(byte.to_ascii_lowercase(), b'k' | b'j')) {
        return None;
    }
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = words.collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    // These techniques of the classic game start like Sudoku X.
    let words = words.replace("x wing", "").replace("x chain", "").replace("x cycle", "");
    let is_said = |name: &&str| {
        let is_whole = |(start, _)| {
            !words[..start].ends_with(char::is_alphanumeric)
                && !words[start + name.len()..].starts_with(char::is_alphabetic)
        };
        words.contains(name) && words.match_indices(name).any(is_whole)
    };
    NAMES.into_iter().find(|(_, names)| names.iter().any(is_said)).map(|(variant, _)| variant)
}

/// Refuses a line in a notation that only variants use. None for any other line.
pub(super) fn read(text: &str) -> Option<Parsed> {
    let is_drawn = ["f-puzzles.com/?", "sudokupad.app/", "crackingthecryptic.com/sudoku/"];
    if is_drawn.iter().any(|link| text.contains(link)) && text.len() > 100 {
        let message = "This is an f-puzzles or SudokuPad link, which arcade does not read. If the \
                       puzzle is a classic 9x9, write its 81 cells.";
        return Some(Err(message.into()));
    }
    if text.contains("3x3::k:") || text.contains("SumoCueV1=") {
        return Some(Err(refusal(KILLER)));
    }
    let mut words = text.split([' ', '\t', '"', ',', ';', ':', '|']);
    words.any(is_map_of_regions).then(|| Err(refusal(JIGSAW)))
}

/// Whether a word gives each cell one of nine regions that are neither the boxes nor the rows.
pub(super) fn is_map_of_regions(word: &str) -> bool {
    let labels = word.as_bytes();
    if labels.len() != 81 || !labels.iter().all(u8::is_ascii_alphanumeric) {
        return false;
    }
    // A solution has nine of each digit too, but never two alike side by side.
    let like_neighbours = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let has_nine = |label: &u8| labels.iter().filter(|&other| other == label).count() == 9;
    (20..72).contains(&like_neighbours) && labels.iter().all(has_nine) && !are_boxes(labels)
}

/// Whether the regions of 81 cells along the rows are the usual boxes, whatever they are called.
pub(super) fn are_boxes<Region: PartialEq>(regions: &[Region]) -> bool {
    let corner_of_box = |index: usize| index / 27 * 27 + index % 9 / 3 * 3;
    regions.len() == 81 && (0..81).all(|index| regions[index] == regions[corner_of_box(index)])
}

/// What the titles and comments so far say of the puzzles below them.
#[derive(Default)]
pub(super) struct Titles {
    /// A variant, and the number of the line that names it.
    named: Option<(&'static str, usize)>,
    /// Whether a puzzle has come since the last title, so that the next title starts afresh.
    has_puzzles: bool,
}

impl Titles {
    /// Takes a line of words.
    pub(super) fn read(&mut self, number: usize, text: &str) {
        if self.has_puzzles {
            *self = Self::default();
        }
        if let Some(variant) = named_in(text)
            && text.split_whitespace().count() <= MAX_TITLE_WORDS
        {
            self.named = Some((variant, number));
        }
    }

    /// Refuses a puzzle whose title names a variant, unless it came with rules of its own.
    pub(super) fn check(&mut self, item: Item) -> Item {
        self.has_puzzles = true;
        let Some((variant, title)) = self.named else { return item };
        let (line, progress) = item?;
        if has_its_rules(&progress) {
            return Ok((line, progress));
        }
        let advice = format!("Line {title} says so: if it is wrong, take it out.");
        Err(BadText::at(line, format!("{} {advice}", refusal(variant))))
    }
}
