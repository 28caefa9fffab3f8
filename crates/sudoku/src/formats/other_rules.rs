//! Refusing the rules of f-puzzles and sudoku.coach that are not played, by the names players use.

use arcade_engine::listed;
use serde_json::Value;

/// A refusal names no more rules than this.
const MAX_NAMED: usize = 5;
const MAX_KEY_LENGTH: usize = 30;

/// Each rule, and how its keys start, in lower case.
const RULES: [(&str, &[&str]); 20] = [
    ("thermometers", &["thermo"]),
    ("arrows", &["arrow"]),
    ("the anti-knight rule", &["antiknight"]),
    ("the anti-king rule", &["antiking"]),
    ("the non-consecutive rule", &["nonconsecutive"]),
    ("disjoint groups", &["disjoint"]),
    ("extra regions", &["extraregion"]),
    ("little killer sums", &["littlekiller"]),
    ("sandwich sums", &["sandwich"]),
    ("Kropki dots", &["difference", "ratio", "kropki"]),
    ("XV signs", &["xv"]),
    ("odd or even cells", &["odd", "even"]),
    ("minimum or maximum cells", &["minimum", "maximum"]),
    ("quadruples", &["quadruple"]),
    ("palindromes", &["palindrome"]),
    ("between lines", &["between"]),
    ("renban lines", &["renban"]),
    ("whisper lines", &["whisper", "germanwhisper"]),
    ("given candidates", &["givenpencilmarks"]),
    // Setters draw whatever rule their program lacks.
    ("drawn clues", &["cosmetic", "line", "circle", "rectangle", "text"]),
];

/// Fails if there are any `keys`, each of which is a rule that is not played.
pub(super) fn refuse<'a>(keys: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let mut names = Vec::new();
    for name in keys.map(name_of) {
        if !names.contains(&name) && names.len() < MAX_NAMED {
            names.push(name);
        }
    }
    if names.is_empty() { Ok(()) } else { Err(refusal(&listed(names, "and"))) }
}

/// The refusal of a puzzle that has `rules`, such as "thermometers".
pub(super) fn refusal(rules: &str) -> String {
    format!("This Sudoku has {rules}, which arcade does not play.")
}

fn name_of(key: &str) -> String {
    let signs = key.chars().filter(char::is_ascii_alphanumeric);
    let key: String = signs.take(MAX_KEY_LENGTH).collect();
    let lower = key.to_ascii_lowercase();
    match RULES.iter().find(|(_, starts)| starts.iter().any(|start| lower.starts_with(start))) {
        Some((name, _)) => name.to_string(),
        None => format!("the rule \"{key}\""),
    }
}

/// Whether a member of some JSON says anything. A rule that is switched off may be written too.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
    }
}

/// A cage's total, as a number or as text. Any other clue, such as `>10`, is another rule.
pub(super) fn total(clue: &Value) -> Result<Option<usize>, String> {
    if !is_set(clue) {
        return Ok(None);
    }
    let number = clue.as_u64().or_else(|| clue.as_str()?.trim().parse().ok());
    let total = number.and_then(|number| usize::try_from(number).ok());
    total.map(Some).ok_or_else(|| refusal("a cage whose clue is no total"))
}
