//! What a move says of the solution.

use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::digit::Digits;
use crate::rules::geometry::Geometry;
use crate::rules::moves::{Edit, Move};
use crate::solver::deduction::Effect;

#[derive(Clone, Copy)]
pub(super) enum Claim {
    Is(Candidate),
    IsNot(Candidate),
}

impl Claim {
    /// The digits that a move places, and the candidates of `board` that it takes off the notes.
    /// Colours, corner notes and new notes claim nothing, and nor does going back to a bookmark.
    pub(super) fn all(before: &Sudoku, action: &Move, after: &Sudoku, board: &Board) -> Vec<Self> {
        if action.edits().contains(&Edit::Return) {
            return Vec::new();
        }
        let placed =
            after.grid().entries().filter(|&(cell, digit)| before.grid()[cell] != Some(digit));
        let mut claims =
            Vec::from_iter(placed.map(|(cell, digit)| Self::Is(Candidate { cell, digit })));
        for cell in after.grid().blanks().iter() {
            let taken = before.grid()[cell].map_or(after.ruled_out(cell), |_| Digits::NONE);
            // The notes forget a removal if none is left, so the move's own words count too.
            let struck = action.removals_in(cell);
            let gone = board.candidates(cell, (taken - before.ruled_out(cell)) | struck);
            claims.extend(gone.into_iter().map(Self::IsNot));
        }
        claims
    }

    pub(super) fn candidate(self) -> Candidate {
        let (Self::Is(candidate) | Self::IsNot(candidate)) = self;
        candidate
    }

    pub(super) fn is_true_of(self, game: &Sudoku) -> bool {
        game.is_true(self.candidate()) == matches!(self, Self::Is(_))
    }

    pub(super) fn follows_from(self, effect: &Effect, geometry: &Geometry) -> bool {
        match self {
            Self::Is(candidate) => effect.placed() == [candidate],
            Self::IsNot(candidate) => effect.rules_out(candidate, geometry),
        }
    }

    /// The claim in words, such as `r3c5 is not 7`.
    pub(super) fn words(self) -> String {
        match self {
            Self::Is(Candidate { cell, digit }) => format!("{cell} is {digit}"),
            Self::IsNot(Candidate { cell, digit }) => format!("{cell} is not {digit}"),
        }
    }
}
