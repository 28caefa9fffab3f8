//! Numbers, lists and words as a sentence has them.

use std::fmt::Display;

/// A number with commas between its thousands.
///
/// ```
/// assert_eq!(arcade_engine::thousands(16204), "16,204");
/// ```
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        higher => format!("{},{:03}", thousands(higher), number % 1000),
    }
}

/// A count and its noun, in the plural unless the count is 1.
///
/// ```
/// use arcade_engine::counted;
///
/// assert_eq!([counted(1, "mine"), counted(2, "guess")], ["1 mine", "2 guesses"]);
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", thousands(count as u64))
}

/// Some items with commas between them, and `conjunction` before the last.
///
/// ```
/// assert_eq!(arcade_engine::listed([1, 2, 3], "or"), "1, 2 or 3");
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Some words as they start a sentence.
///
/// ```
/// assert_eq!(arcade_engine::capitalised("hidden single"), "Hidden single");
/// ```
pub fn capitalised(words: impl Display) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
