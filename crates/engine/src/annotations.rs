//! What happened beside the moves that stand: hints, refused moves, and moves that were undone.
//!
//! They are kept as they are stored, a line each in the order in which they happened: the number of
//! moves that stood, the kind, and the detail. A line is never changed, and one of a kind that a
//! later release adds is carried along.

use std::fmt::Write;
use std::sync::Arc;

/// Stands between the moves of one annotation.
pub(crate) const THEN: &str = " | ";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A hint was shown. The detail is its idea's id.
    Hint,
    /// A move changed nothing. The detail is the move.
    Refused,
    /// Moves were undone and played over. The detail is all of them.
    Dropped,
    /// Save formats 1 and 2 kept only the mistakes among such moves. The detail is the way from the
    /// moves that stood when it was saved, and ends in the mistake.
    Undone,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Hint, Self::Refused, Self::Dropped, Self::Undone];

    fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Refused => "refused",
            Self::Dropped => "dropped",
            Self::Undone => "undone",
        }
    }
}

pub(crate) struct Annotation<'a> {
    /// The number of moves that stood at the time.
    pub(crate) index: usize,
    /// How many of those moves still stand.
    pub(crate) surviving: usize,
    pub(crate) kind: Kind,
    pub(crate) detail: &'a str,
}

#[derive(Clone, Default)]
pub(crate) struct Annotations(Arc<String>);

impl Annotations {
    pub(crate) fn from_text(text: &str) -> Self {
        let is_closed = text.is_empty() || text.ends_with('\n');
        Self(Arc::new(if is_closed { text.into() } else { format!("{text}\n") }))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn add(&mut self, index: usize, kind: Kind, detail: &str) {
        let _ = writeln!(Arc::make_mut(&mut self.0), "{index} {} {detail}", kind.name());
    }

    pub(crate) fn latest_first(&self) -> impl Iterator<Item = Annotation<'_>> {
        let mut lowest_drop = usize::MAX;
        self.0.lines().rev().filter_map(move |line| {
            let (index, rest) = line.split_once(' ')?;
            let (name, detail) = rest.split_once(' ')?;
            let index: usize = index.parse().ok()?;
            let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name)?;
            if kind == Kind::Dropped {
                lowest_drop = lowest_drop.min(index);
            }
            Some(Annotation { index, surviving: index.min(lowest_drop), kind, detail })
        })
    }

    /// The annotations of one kind, in order: the index of the move that each comes before, and
    /// its detail.
    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = (usize, &str)> {
        let found: Vec<_> = self.latest_first().filter(|found| found.kind == kind).collect();
        found.into_iter().rev().map(|found| (found.surviving, found.detail))
    }
}
