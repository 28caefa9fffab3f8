//! The rule of 45: what the cells add up to by which some houses and their cages differ.

use crate::rules::board::Board;
use crate::rules::cage::Cage;
use crate::rules::cell::Cells;
use crate::rules::span::Span;

/// Empty cells, and what they add up to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sum {
    pub(crate) cells: Cells,
    pub(crate) total: usize,
    /// Whether the cells all see each other, so that their digits differ.
    pub(crate) is_distinct: bool,
}

impl Sum {
    /// What is left of a cage. None if it is full, has no total, or is past it.
    pub(crate) fn of(cage: &Cage, board: &Board) -> Option<Self> {
        let cells = cage.cells & board.blanks();
        if cells.is_empty() {
            return None;
        }
        Some(Self { cells, total: cage.remainder(board.grid())?, is_distinct: true })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    /// The empty cells of a span that its cages leave over.
    Innies,
    /// The empty cells by which the cages that cover a span stick out of it.
    Outies,
}

/// A span set against cages that nearly match it. Digits that are placed make up some of the
/// difference, and the innies or the outies the rest.
#[derive(Clone, Copy)]
pub(crate) struct Balance {
    pub(crate) span: Span,
    pub(crate) side: Side,
    /// The cells of the cages that are counted.
    pub(crate) caged: Cells,
    /// The sum of those cages' totals.
    totals: usize,
    /// The innies or the outies.
    pub(crate) cells: Cells,
}

impl Balance {
    /// None if the side has no cell, or if the other side cannot be left without one.
    pub(crate) fn of(board: &Board, span: Span, side: Side) -> Option<Self> {
        let blanks = board.blanks();
        let mut caged = Cells::NONE;
        let mut totals = 0;
        for cage in board.geometry.cages() {
            let open = cage.cells & blanks;
            let has_innies = !(open & span.cells).is_empty();
            let is_counted = cage.cells.is_within(span.cells)
                || (has_innies && (side == Side::Outies || open.is_within(span.cells)));
            if is_counted && let Some(total) = cage.total {
                caged = caged | cage.cells;
                totals += total;
            }
        }
        let innies = (span.cells - caged) & blanks;
        let outies = (caged - span.cells) & blanks;
        let cells = match side {
            Side::Outies if !innies.is_empty() => return None,
            Side::Outies => outies,
            Side::Innies => innies,
        };
        (!cells.is_empty() && !caged.is_empty()).then_some(Self {
            span,
            side,
            caged,
            totals,
            cells,
        })
    }

    /// The filled cells of the span that lie in none of the cages.
    pub(crate) fn filled_within(&self) -> Cells {
        self.span.cells - self.caged - self.cells
    }

    /// The filled cells of the cages that lie outside the span.
    pub(crate) fn filled_without(&self) -> Cells {
        self.caged - self.span.cells - self.cells
    }

    /// What the span adds up to.
    pub(crate) fn whole(&self, board: &Board) -> usize {
        self.span.count * board.geometry.size().house_total()
    }

    /// What the cages and the filled cells account for.
    pub(crate) fn known(&self, board: &Board) -> Option<usize> {
        let grid = board.grid();
        (self.totals + grid.sum(self.filled_within())).checked_sub(grid.sum(self.filled_without()))
    }

    /// What the innies or outies add up to. None if that is less than nothing.
    pub(crate) fn sum(&self, board: &Board) -> Option<Sum> {
        let total = match self.side {
            Side::Innies => self.whole(board).checked_sub(self.known(board)?)?,
            Side::Outies => self.known(board)?.checked_sub(self.whole(board))?,
        };
        let is_distinct = board.geometry.all_see_each_other(self.cells);
        Some(Sum { cells: self.cells, total, is_distinct })
    }
}
