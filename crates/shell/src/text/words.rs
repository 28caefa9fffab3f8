//! Names as people type them, and times and messages as they read them.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use arcade_engine::listed;

/// The form in which names are compared: letter case, `_` and spaces make no difference.
pub fn plain_name(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' ', '–', '‑'], "-")
}

/// Whether two names differ only in what [`plain_name`] ignores.
pub fn is_same_name(one: &str, other: &str) -> bool {
    plain_name(one) == plain_name(other)
}

/// The index of the name that `typed` means. The error says what is allowed, and what is near.
pub fn choose(typed: &str, names: &[impl AsRef<str>]) -> Result<usize, String> {
    let typed = plain_name(typed);
    let plain: Vec<String> = names.iter().map(|name| plain_name(name.as_ref())).collect();
    if let Some(index) = plain.iter().position(|name| *name == typed) {
        return Ok(index);
    }
    let allowed = format!("Allowed: {}.", one_of(names));
    Err(match nearest(&typed, &plain) {
        Some(index) => format!("Did you mean `{}`? {allowed}", names[index].as_ref()),
        None => allowed,
    })
}

/// The index of the name that `typed` may be a slip for.
fn nearest(typed: &str, names: &[String]) -> Option<usize> {
    // No name is longer, and the comparison is slow on long text.
    let typed: String = typed.chars().take(40).collect();
    let distance = |index: usize| strsim::damerau_levenshtein(&typed, &names[index]);
    let nearest = (0..names.len()).min_by_key(|&index| distance(index))?;
    (distance(nearest) <= names[nearest].len().div_ceil(3)).then_some(nearest)
}

/// Names in a sentence, as in `easy, medium or hard`.
pub fn one_of(names: &[impl AsRef<str>]) -> String {
    listed(names.iter().map(AsRef::as_ref), "or")
}

/// Text that may have come from a file, made safe for a terminal. Line ends are kept.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\n' => c,
        '\t' => ' ',
        _ if is_control_code(c) => '?',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// Whether a terminal would obey `character`, by moving or by turning text round, and not show it.
pub fn is_control_code(character: char) -> bool {
    let is_bidi_or_line_break = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || is_bidi_or_line_break
}

/// Prints a line for people to standard output.
pub fn print(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(text.to_string().trim_end()))
}

/// Prints to standard error, and carries on if that is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "arcade: {}", printable(&message.to_string()));
}

/// A time to the second: `04:12`, or `1:04:12`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    let within_hour = format!("{:02}:{:02}", seconds / 60 % 60, seconds % 60);
    match seconds / 3600 {
        0 => within_hour,
        hours => format!("{hours}:{within_hour}"),
    }
}

/// A time to the hundredth of a second: `04:12.53`.
pub fn fine_clock(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_or_the_nearest_is_offered() {
        let names = ["no-guess", "opening", "classic"];
        let allowed = "Allowed: no-guess, opening or classic.";
        assert_eq!(choose(" No_Guess", &names), Ok(0));
        assert_eq!(choose("clasic", &names), Err(format!("Did you mean `classic`? {allowed}")));
        assert_eq!(choose("hard", &names), Err(allowed.into()));
    }

    #[test]
    fn clocks_grow_an_hour_when_they_need_one() {
        assert_eq!(fine_clock(Duration::from_millis(252_539)), "04:12.53");
        assert_eq!(clock(Duration::from_secs(3852)), "1:04:12");
    }
}
