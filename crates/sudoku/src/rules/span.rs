//! A few houses taken together, as the rule of 45 and the law of leftovers take them.

use std::fmt;

use crate::rules::cell::Cells;
use crate::rules::geometry::Geometry;
use crate::rules::house::{House, Shape};

/// The most lines in a span. The rest of the grid tells as much as a longer one from an edge.
const MAX_LINES: usize = 4;

/// One house, two boxes that touch, or some neighbouring rows or columns.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub(crate) cells: Cells,
    /// How many houses it has, and so how often it holds each digit.
    pub(crate) count: usize,
    first: House,
    last: House,
}

impl Span {
    fn of(houses: &[House]) -> Self {
        let cells = houses.iter().copied().collect();
        Self { cells, count: houses.len(), first: houses[0], last: houses[houses.len() - 1] }
    }

    /// Each box, row and column by itself.
    pub(crate) fn single(geometry: &Geometry) -> impl Iterator<Item = Self> {
        geometry.houses().filter(|house| !house.is_diagonal()).map(|house| Self::of(&[house]))
    }

    /// The spans of two houses or more, the shortest first.
    pub(crate) fn several(geometry: &Geometry) -> impl Iterator<Item = Self> {
        let pairs = geometry.boxes().flat_map(|first| {
            let touching = first.cells().neighbours();
            let later = geometry.boxes().skip(first.number());
            let later = later.filter(move |&last| !(touching & last).is_empty());
            later.map(move |last| Self::of(&[first, last]))
        });
        let longest = MAX_LINES.min(geometry.size().side() / 2);
        pairs.chain((2..=longest).flat_map(|count| Self::lines(geometry, count)))
    }

    /// Every `count` neighbouring rows, and as many columns.
    pub(crate) fn lines(geometry: &Geometry, count: usize) -> impl Iterator<Item = Self> {
        let windows = move |shape| geometry.parallel(shape).windows(count).map(Self::of);
        [Shape::Row, Shape::Column].into_iter().flat_map(windows)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { first, last, count, .. } = *self;
        let noun = first.shape().name();
        match count {
            1 => first.fmt(f),
            _ if first.is_box() => write!(f, "{first} and {last}"),
            2 => write!(f, "{noun}s {} and {}", first.number(), last.number()),
            _ => write!(f, "{noun}s {} to {}", first.number(), last.number()),
        }
    }
}
