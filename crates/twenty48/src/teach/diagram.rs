//! What an explanation shows beside its words.

use arcade_engine::Spot;

use crate::{Board, Direction, Verdicts};

/// What one step of an explanation shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// The verdict on each slide.
    pub verdicts: Verdicts,
    /// The slide to point at.
    pub pointer: Option<Direction>,
    /// What would follow, to be drawn small and side by side. At most two.
    pub previews: Vec<Preview>,
    /// The cells to look at on the board itself, in reading order.
    pub marked: Vec<Spot>,
}

impl Diagram {
    pub(super) fn new(
        verdicts: &Verdicts,
        pointer: Option<Direction>,
        previews: Vec<Preview>,
    ) -> Self {
        Self { verdicts: verdicts.clone(), pointer, previews, marked: Vec::new() }
    }

    pub(super) fn marking(verdicts: &Verdicts, spots: &[Spot]) -> Self {
        let board = verdicts.board();
        let all = Spot::all(board.width(), board.height());
        let marked = all.filter(|spot| spots.contains(spot)).collect();
        Self { marked, ..Self::new(verdicts, None, Vec::new()) }
    }
}

/// A board that could come about.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// A few words, such as `After left`.
    pub caption: String,
    pub board: Board,
    /// The cells that the words are about.
    pub marked: Vec<Spot>,
    /// Where the new tile is, on a board that has one.
    pub new_tile: Option<Spot>,
}

impl Preview {
    pub(super) fn new(caption: impl Into<String>, board: &Board) -> Self {
        Self { caption: caption.into(), board: board.clone(), marked: Vec::new(), new_tile: None }
    }

    pub(super) fn after(direction: Direction, board: &Board) -> Self {
        Self::new(format!("After {direction}"), board)
    }

    pub(super) fn with_new_tile(self, new_tile: Option<Spot>) -> Self {
        Self { new_tile, ..self.marking(new_tile) }
    }

    pub(super) fn marking(self, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self { marked: spots.into_iter().collect(), ..self }
    }
}
