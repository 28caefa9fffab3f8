//! Boards whose columns are lined up with spaces, and whose empty cells are only wider spaces.
//!
//! Such a board cannot show an empty row or column. So its gaps are taken for empty cells only if
//! that makes it a square. Otherwise they stay [`Field::unclear`].

use std::ops::Range;

use super::Cell;
use super::row::{Content, Field, Row};

/// Where a word, or a column of them, stands in its line.
type Span = Range<usize>;

/// Whether the rows are as many as the columns in which they are lined up.
pub(super) fn is_square<C: Cell>(rows: &[Row<C>]) -> bool {
    Layout::of(rows).is_some_and(|layout| layout.is_uneven() && layout.columns.len() == rows.len())
}

/// Puts an unclear field into each gap.
pub(super) fn mark<C: Cell>(rows: &mut [Row<C>]) {
    let Some(layout) = Layout::of(rows) else { return };
    let may_lack_a_column = layout.columns.len() < rows.len()
        && !rows.iter().any(Row::has_strays)
        && layout.has_room_for_a_column(rows);
    if may_lack_a_column {
        rows[0].fields.push(Field::unclear());
    } else if layout.is_uneven() {
        for (row, words) in rows.iter_mut().zip(&layout.words) {
            let mut fields = vec![Field::unclear(); layout.columns.len()];
            for (field, word) in row.fields.drain(..).zip(words) {
                fields[layout.column_of(word)] = field;
            }
            row.fields = fields;
        }
    }
}

/// Makes blanks of the gaps in a square. Unless it has labels, one of three is too likely to be
/// what shows of a larger one.
pub(super) fn settle<C: Cell>(rows: &mut [Row<C>], is_labelled: bool) {
    if (is_labelled || rows.len() > 3) && rows.iter().all(|row| row.width() == rows.len()) {
        let fields = rows.iter_mut().flat_map(|row| &mut row.fields);
        for field in fields.filter(|field| field.word() == Some("")) {
            field.content = Content::Cell(C::BLANK);
        }
    }
}

struct Layout {
    /// Those of each row.
    words: Vec<Vec<Span>>,
    columns: Vec<Span>,
}

impl Layout {
    /// No game whose cells are words has a board so large.
    const LONGEST_SIDE: usize = 20;

    /// None for rows that are not lined up, or that have a sign for a blank.
    fn of<C: Cell>(rows: &[Row<C>]) -> Option<Self> {
        if C::PACKED || !(2..=Self::LONGEST_SIDE).contains(&rows.len()) {
            return None;
        }
        let words_of = |row: &Row<C>| {
            let words = spans(row.spaced.bytes().map(|byte| byte != b' '));
            let has_blanks = row.writes_blanks() || row.fields.iter().any(Field::is_empty);
            (words.len() == row.width() && words.len() <= Self::LONGEST_SIDE && !has_blanks)
                .then_some(words)
        };
        let words: Vec<Vec<Span>> = rows.iter().map(words_of).collect::<Option<_>>()?;
        let mut is_used = vec![false; rows.iter().map(|row| row.spaced.len()).max()?];
        words.iter().flatten().for_each(|word| is_used[word.clone()].fill(true));
        let layout = Self { words, columns: spans(is_used.into_iter()) };
        let are_apart = |words: &Vec<Span>| {
            words.is_sorted_by(|a, b| layout.column_of(a) < layout.column_of(b))
        };
        layout.words.iter().all(are_apart).then_some(layout)
    }

    fn column_of(&self, word: &Span) -> usize {
        self.columns.partition_point(|column| column.end <= word.start)
    }

    /// Words that are all the same distance apart line up only by chance.
    fn is_uneven(&self) -> bool {
        let distances = self.words.iter().flat_map(|words| spaces_between(words));
        let indents = self.words.iter().flat_map(|words| words.first()).map(|word| word.start);
        distances.clone().min() != distances.max() || indents.clone().min() != indents.max()
    }

    /// Whether there is more space beside a column than any word would need.
    fn has_room_for_a_column<C>(&self, rows: &[Row<C>]) -> bool {
        let end = rows.iter().map(|row| row.spaced.len()).min().unwrap_or(0);
        let with_edges =
            [&[Span::default()][..], &self.columns, &[Span { start: end, end }]].concat();
        spaces_between(&with_edges).max() > self.words.iter().flatten().map(Span::len).max()
    }
}

fn spaces_between(spans: &[Span]) -> impl Iterator<Item = usize> + Clone {
    spans.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end))
}

/// The runs of true.
fn spans(is_used: impl Iterator<Item = bool>) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for (at, _) in is_used.enumerate().filter(|&(_, is_used)| is_used) {
        match spans.last_mut() {
            Some(last) if last.end == at => last.end += 1,
            _ => spans.push(at..at + 1),
        }
    }
    spans
}
