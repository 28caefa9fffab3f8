//! Boards whose columns are lined up with spaces, and whose empty cells are only wider spaces.
//!
//! Such a board cannot show an empty row or column, so its size is in doubt.

use std::iter;
use std::ops::Range;

use crate::Cell;
use crate::field::Field;
use crate::row::Row;

/// No game whose cells are words has a board with a longer side.
const MAX_SIDE: usize = 20;

/// Where a word, or a column of them, stands in its line.
type Span = Range<usize>;

/// Whether every row, even one of a single word, could be a board's row with gaps in it.
pub(crate) fn could_all_be_rows<C: Cell>(rows: &[Row<C>]) -> bool {
    let Some(alignment) = Alignment::of(rows) else { return false };
    alignment.is_uneven() && alignment.columns.len() == rows.len()
}

/// Puts an empty field into each gap. Returns whether there were gaps, or there is space in which
/// a whole column may be missing.
pub(crate) fn fill<C: Cell>(rows: &mut [Row<C>]) -> bool {
    let Some(alignment) = Alignment::of(rows) else { return false };
    let width = alignment.columns.len();
    let mut has_gaps = width < rows.len()
        && !rows.iter().any(Row::has_strays)
        && alignment.has_room_for_a_column(rows);
    if alignment.is_uneven() {
        for (row, words) in rows.iter_mut().zip(&alignment.words) {
            has_gaps |= words.len() < width;
            let mut fields = vec![Field::EMPTY; width];
            for (field, word) in row.fields.drain(..).zip(words) {
                fields[alignment.column_of(word)] = field;
            }
            row.fields = fields;
        }
    }
    has_gaps
}

/// How the words of some rows line up.
struct Alignment {
    /// The words of each row.
    words: Vec<Vec<Span>>,
    columns: Vec<Span>,
}

impl Alignment {
    /// None for rows that are not lined up, or that have a sign for a blank.
    fn of<C: Cell>(rows: &[Row<C>]) -> Option<Self> {
        if C::PACKED || !(2..=MAX_SIDE).contains(&rows.len()) {
            return None;
        }
        let words: Vec<Vec<Span>> = rows.iter().map(words_of).collect::<Option<_>>()?;
        let mut is_used = vec![false; rows.iter().map(|row| row.spaced.len()).max()?];
        for word in words.iter().flatten() {
            is_used[word.clone()].fill(true);
        }
        let alignment = Self { words, columns: runs(is_used.into_iter()) };
        let are_apart = |words: &Vec<Span>| {
            words.is_sorted_by(|a, b| alignment.column_of(a) < alignment.column_of(b))
        };
        alignment.words.iter().all(are_apart).then_some(alignment)
    }

    fn column_of(&self, word: &Span) -> usize {
        self.columns.partition_point(|column| column.end <= word.start)
    }

    /// Whether the spaces differ. Words that are all as far apart line up only by chance.
    fn is_uneven(&self) -> bool {
        let distances = self.words.iter().flat_map(|words| spaces_between(words));
        let indents = self.words.iter().flat_map(|words| words.first()).map(|word| word.start);
        distances.clone().min() != distances.max() || indents.clone().min() != indents.max()
    }

    /// Whether there is more space beside a column than any word would need.
    fn has_room_for_a_column<C>(&self, rows: &[Row<C>]) -> bool {
        let end = rows.iter().map(|row| row.spaced.len()).min().unwrap_or(0);
        let columns = self.columns.iter().cloned();
        let with_edges: Vec<Span> =
            iter::once(0..0).chain(columns).chain(iter::once(end..end)).collect();
        let longest_word = self.words.iter().flatten().map(Span::len).max();
        spaces_between(&with_edges).max() > longest_word
    }
}

/// Where the words of a row stand, if each is one field and none stands for a blank.
fn words_of<C: Cell>(row: &Row<C>) -> Option<Vec<Span>> {
    let has_blanks = row.writes_blanks() || row.fields.iter().any(Field::is_empty);
    if has_blanks || row.width() > MAX_SIDE {
        return None;
    }
    let words = runs(row.spaced.bytes().map(|byte| byte != b' '));
    (words.len() == row.width()).then_some(words)
}

fn spaces_between(spans: &[Span]) -> impl Iterator<Item = usize> + Clone {
    spans.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end))
}

/// The runs of true.
fn runs(is_used: impl Iterator<Item = bool>) -> Vec<Span> {
    let mut runs: Vec<Span> = Vec::new();
    for (index, _) in is_used.enumerate().filter(|&(_, is_used)| is_used) {
        match runs.last_mut() {
            Some(last) if last.end == index => last.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}
