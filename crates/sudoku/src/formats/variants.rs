//! Telling a puzzle with rules that are not read, which must never be solved as a classic.

use arcade_engine::BadText;

use super::{Item, Parsed};
use crate::dealing::progress::Progress;
use crate::rules::kind::Variant;

const KILLER: &str = "a killer Sudoku";
const JIGSAW: &str = "a jigsaw Sudoku";
const DIAGONAL: &str = "a diagonal Sudoku";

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

/// The variant that `name` stands for, if it is one that is played.
fn played(name: &str) -> Option<Variant> {
    match name {
        KILLER => Some(Variant::Killer),
        JIGSAW => Some(Variant::Jigsaw),
        DIAGONAL => Some(Variant::Diagonal),
        _ => None,
    }
}

/// The refusal of a puzzle that is `what`, such as [`KILLER`].
pub(super) fn refusal(what: &str) -> String {
    if played(what).is_some() {
        format!("This is {what}, whose rules arcade cannot read in this form.")
    } else {
        format!("This is {what}, which arcade does not play.")
    }
}

/// The refusal of a grid whose side is not one that is played.
pub(super) fn refusal_of_side(side: usize) -> String {
    format!("This Sudoku is {side}x{side}, which arcade does not play. It has 4x4, 6x6 and 9x9.")
}

/// Whether a puzzle was read with the rules of the variant that its words call it.
pub(super) fn has_rules_of(name: &str, progress: &Progress) -> bool {
    played(name).is_some_and(|variant| progress.geometry().has_rules_of(variant))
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
fn are_boxes(regions: &[u8]) -> bool {
    let corner_of_box = |index: usize| index / 27 * 27 + index % 9 / 3 * 3;
    regions.len() == 81 && (0..81).all(|index| regions[index] == regions[corner_of_box(index)])
}

/// What a title says that a puzzle is: a variant, and the number of the line that names it.
#[derive(Clone, Copy, Default)]
pub(super) struct TitleClaim(Option<(&'static str, usize)>);

impl TitleClaim {
    /// Refuses a puzzle that lacks the rules of the variant that its title names.
    pub(super) fn check(self, item: Item) -> Item {
        let Self(Some((variant, title))) = self else { return item };
        let (line, progress) = item?;
        if has_rules_of(variant, &progress) {
            return Ok((line, progress));
        }
        let advice = format!("Line {title} says so: if it is wrong, take it out.");
        Err(BadText::at(line, format!("{} {advice}", refusal(variant))))
    }
}

/// What the titles and comments so far say of the puzzles below them.
#[derive(Default)]
pub(super) struct Titles {
    claim: TitleClaim,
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
            self.claim = TitleClaim(Some((variant, number)));
        }
    }

    /// What the titles say of the puzzle that has just been read.
    pub(super) fn claim(&mut self) -> TitleClaim {
        self.has_puzzles = true;
        self.claim
    }
}
