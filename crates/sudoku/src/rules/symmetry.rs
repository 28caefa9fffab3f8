//! The patterns that a puzzle's givens can form.

use arcade_engine::Spot;

use crate::rules::cell::Cell;
use crate::rules::kind::Size;

/// The pattern of a puzzle's givens. Share codes hold these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// The same after half a turn.
    #[default]
    Rotational = 0,
    None = 1,
    /// The left half mirrors the right.
    Mirror = 2,
    /// Mirrored in the diagonal from the top left.
    Diagonal = 3,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::None => "none",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cell that is a given whenever this one is. It may be the cell itself.
    pub(crate) fn twin(self, cell: Cell, size: Size) -> Cell {
        let last = size.side() - 1;
        let Spot { row, column } = cell.spot();
        let twin = match self {
            Self::Rotational => Spot::new(last - row, last - column),
            Self::None => return cell,
            Self::Mirror => Spot::new(row, last - column),
            Self::Diagonal => Spot::new(column, row),
        };
        Cell::at(twin).unwrap_or(cell)
    }
}
