//! The changes at the end of a long save, which spare a move from writing all of it again.
//!
//! The journal knows a save only as text in three parts: what comes before the moves, the moves,
//! and what follows. Each of its lines replaces the middle of every part.

use serde::{Deserialize, Serialize};

/// Ends the save proper. All that follows it is comments, so the file is still TOML.
pub const HEADING: &str = "\n# Changes since the above was written:\n";
const LEAD: &str = "# ";

const QUOTES: &str = "\"\"\"";

/// The most bytes that replaying a journal may shift. A real one shifts a small part of this, and
/// a made-up one could take hours.
const MAX_SHIFTED_BYTES: u64 = 1 << 33;

/// One edit: the bytes kept at the start, the bytes kept at the end, and what goes between them.
#[derive(Serialize, Deserialize)]
struct Splice(usize, usize, String);

impl Splice {
    fn between(old: &str, new: &str) -> Self {
        let is_same = |(old, new): &(u8, u8)| old == new;
        let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
        let start = new.floor_char_boundary(start);
        let old = &old[start..];
        let new = &new[start..];
        let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
        let middle = new.ceil_char_boundary(new.len() - end);
        Self(start, new.len() - middle, new[..middle].into())
    }

    /// Makes the edit, and returns how many bytes it has shifted.
    fn apply(&self, text: &mut String) -> Option<usize> {
        let Self(start, end, middle) = self;
        let range = *start..text.len().checked_sub(*end)?;
        text.get(range.clone())?;
        text.replace_range(range, middle);
        Some(*end)
    }
}

/// The text up to the multi-line string under `key`, that string's lines, and the rest.
pub fn split_at_block<'a>(text: &'a str, key: &str) -> [&'a str; 3] {
    let opening = format!("\n{key} = {QUOTES}\n");
    let start = text.find(&opening).map(|at| at + opening.len());
    match start.and_then(|start| Some((start, start + text[start..].find(QUOTES)?))) {
        Some((start, end)) => [&text[..start], &text[start..end], &text[end..]],
        None => [text, "", ""],
    }
}

/// The text up to the moves, the moves, and the rest.
fn parts(text: &str) -> [&str; 3] {
    split_at_block(text, "turns")
}

/// The line that turns `old` into `new`.
pub fn line(old: &str, new: &str) -> String {
    let old = parts(old);
    let new = parts(new);
    let splices = [0, 1, 2].map(|part| Splice::between(old[part], new[part]));
    format!("{LEAD}{}\n", serde_json::to_string(&splices).expect("numbers and text are JSON"))
}

/// The parts of a file with its changes made. None if one before the last is broken: only the
/// last can be cut short by a crash, and then its move was never reported as saved.
pub fn replayed(file: &str) -> Option<[String; 3]> {
    let (save, changes) = file.split_once(HEADING).unwrap_or((file, ""));
    let mut parts = parts(save).map(String::from);
    let mut lines = changes.lines().peekable();
    let mut shifted = 0;
    while let Some(line) = lines.next() {
        let json = line.strip_prefix(LEAD).unwrap_or_default();
        let Ok(splices) = serde_json::from_str::<[Splice; 3]>(json) else {
            return lines.peek().is_none().then_some(parts);
        };
        for (splice, part) in splices.iter().zip(&mut parts) {
            shifted += splice.apply(part)? as u64;
        }
        if shifted > MAX_SHIFTED_BYTES {
            return None;
        }
    }
    Some(parts)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tests::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_file_cut_anywhere_in_its_changes_is_one_of_the_saves(
            saves in prop::collection::vec(["[aéè\n]{0,6}", "[12 \n]{0,9}", "[bé€\"]{0,6}"], 1..6),
            cut in any::<prop::sample::Index>(),
        ) {
            let text = |[head, turns, tail]: &[String; 3]| format!("{head}\nturns = {QUOTES}\n{turns}{QUOTES}{tail}");
            let saves: Vec<_> = saves.iter().map(text).collect();
            let changes: String = saves.windows(2).map(|pair| line(&pair[0], &pair[1])).collect();
            let kept = &changes[..changes.floor_char_boundary(cut.index(changes.len() + 1))];
            let whole_lines = kept.lines().filter(|line| line.ends_with("\"]]")).count();
            let found = replayed(&format!("{}{HEADING}{kept}", saves[0])).unwrap();
            prop_assert_eq!(&found.concat(), &saves[whole_lines]);
        }
    }
}
