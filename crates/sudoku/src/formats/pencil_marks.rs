//! The grid of candidates that forums use. It is read like any other grid.

use arcade_grids::Cell as _;

use crate::dealing::progress::{Entry, Progress};
use crate::rules::cell::Cell;

/// A row of candidates without the stars that point cells out from a space away, as in `* 45`.
/// Elsewhere a lone star is a blank.
pub(super) fn without_loose_stars(text: &str) -> Option<String> {
    if !text.contains('*') {
        return None;
    }
    let words: Vec<&str> =
        text.split([' ', '|']).filter(|word| !["", "*"].contains(word)).collect();
    let cells = || words.iter().filter_map(|word| Entry::read(word));
    let has_candidates = cells().any(|cell| matches!(cell, Entry::Notes(notes) if notes.len() > 1));
    (has_candidates && cells().count() >= 9).then(|| words.join(" "))
}

impl Progress {
    /// The game as a grid of digits and candidates. A digit that stands alone would pass for a given,
    /// so a placed one is written `+5`, and a last candidate `(5)`.
    pub fn to_pencil_marks(&self) -> String {
        let board = self.board();
        let word = |cell| match (self.entry(cell), board.options(cell)) {
            (Entry::Given(digit), _) => digit.to_string(),
            (Entry::Placed(digit), _) => format!("+{digit}"),
            (_, options) if options.is_empty() => ".".into(),
            (_, options) if options.len() == 1 => format!("({options})"),
            (_, options) => options.to_string(),
        };
        let words: Vec<String> = Cell::all().map(word).collect();
        let widest = |column| words.iter().skip(column).step_by(9).map(String::len).max();
        let widths: Vec<usize> = (0..9).filter_map(widest).collect();
        let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 4);
        let border = format!("+{}+\n", widths.chunks(3).map(dashes).collect::<Vec<_>>().join("+"));
        let mut text = border.clone();
        for (index, word) in words.iter().enumerate() {
            let bar = if index % 3 == 0 { "| " } else { "" };
            let width = widths[index % 9];
            text += &format!("{bar}{word:width$} ");
            if index % 9 == 8 {
                text += "|\n";
            }
            if index % 27 == 26 {
                text += &border;
            }
        }
        text
    }
}
