//! What a player can do to a cell.

use arcade_engine::Spot;

/// A click on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Spot),
    /// Opens the other neighbours of a number that has as many flags round it.
    Chord(Spot),
    Flag(Spot),
    Question(Spot),
    /// Removes a flag or a question mark.
    Clear(Spot),
}

impl Move {
    pub fn spot(self) -> Spot {
        let (Self::Open(spot)
        | Self::Chord(spot)
        | Self::Flag(spot)
        | Self::Question(spot)
        | Self::Clear(spot)) = self;
        spot
    }
}
