//! Labels that are out of order.
//!
//! Such a board may be meant as it is drawn, or as its labels sort it, so it is refused.

use arcade_engine::BadText;

use crate::Cell;
use crate::labels::label_number;

/// The fault of the columns' labels on this line.
pub(crate) fn columns_fault(line: usize) -> BadText {
    let message = "The columns' labels are out of order. Put the columns in order from left to \
                   right, or take the labels out to read them as they stand.";
    BadText::at(line, message)
}

/// The fault of the rows' labels, of which the first is on this line.
pub(crate) fn rows_fault(line: usize) -> BadText {
    let message = "The rows' labels are out of order. Put the rows in order from top to bottom, \
                   or take the labels out to read them as they stand.";
    BadText::at(line, message)
}

/// Whether some labels would count from 0 or 1 if they were sorted, but do not go up as they stand.
pub(crate) fn are_misordered(labels: impl Iterator<Item = Option<u16>>) -> bool {
    let Some(mut numbers) = labels.collect::<Option<Vec<u16>>>() else { return false };
    // A tenth column may have only its last digit.
    if numbers.is_sorted() || numbers == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] {
        return false;
    }
    numbers.sort_unstable();
    let are_distinct = numbers.is_sorted_by(|one, next| one < next);
    // Letters may leave out the I.
    let highest = numbers.len() + usize::from(numbers.len() >= 9);
    are_distinct && numbers.iter().all(|&number| usize::from(number) <= highest)
}

/// Whether a line is such as `D,C,B,A` or `Column 2,Column 1`, perhaps after a word in the corner.
pub(crate) fn is_misordered_header<C: Cell>(text: &str) -> bool {
    const MARKS: &[char] = &[',', ';', '\t', '|'];

    let separators = if text.contains(MARKS) { MARKS } else { &[' '] };
    let words = text.split(separators).map(|word| word.trim_matches([' ', '"', '\'']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let [corner, after_corner @ ..] = &words[..] else { return false };
    let has_corner = after_corner.len() > 2 && C::read(corner).is_none();
    are_misordered_names::<C>(&words) || has_corner && are_misordered_names::<C>(after_corner)
}

/// Whether some words are labels of one kind that are out of order, and could not be a row.
fn are_misordered_names<C: Cell>(words: &[&str]) -> bool {
    let Some((name, _)) = words.first().and_then(|word| name_and_number(word)) else {
        return false;
    };
    // Where cells are single signs, digits in any order can be cells.
    let may_be_cells = C::PACKED && !words[0].starts_with(char::is_alphabetic);
    if may_be_cells || words.iter().all(|word| C::read(word).is_some()) {
        return false;
    }
    let number = |word: &&str| {
        let (own_name, number) = name_and_number(word)?;
        (own_name == name).then_some(number)
    };
    are_misordered(words.iter().map(number))
}

/// Splits a label such as `Column 3` in two. A single letter has no name before its number.
fn name_and_number(word: &str) -> Option<(&str, u16)> {
    if word.len() == 1 {
        return Some(("", label_number(word)?));
    }
    let name = word.trim_end_matches(|sign: char| sign.is_ascii_digit());
    Some((name, word[name.len()..].parse().ok()?))
}
