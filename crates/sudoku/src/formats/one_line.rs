//! Any puzzle on one line, as the tools print it.

use super::Parsed;
use crate::dealing::progress::Progress;
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::kind::{Size, Variant};

impl Progress {
    /// The puzzle on one line: its cells if it has no further rules, or else Solo's id, or failing
    /// that its geometry and then its cells.
    pub fn to_line(&self) -> String {
        if self.geometry().kind().variant == Variant::Classic {
            return self.givens().to_string();
        }
        self.to_solo().unwrap_or_else(|| format!("{}{}", self.geometry().prefix(), self.givens()))
    }
}

/// Reads a geometry and then its cells.
pub(super) fn read_with_geometry(text: &str) -> Option<Parsed> {
    let (size, rest) = text.split_once(", ")?;
    let has_rule = ["regions ", "falling ", "rising ", "cage "].iter().any(|r| rest.starts_with(r));
    let size = Size::ALL.into_iter().find(|known| has_rule && known.to_string() == size)?;
    let read = || {
        let (geometry, cells) = Geometry::split_prefix(text).map_err(|bad| bad.message)?;
        let fault = format!("After the rules and a colon, write the {} cells.", size.area());
        Ok(Progress::of_givens(geometry, Grid::from_line_of(size, cells).ok_or(fault)?))
    };
    Some(read())
}

/// Reads the cells of a 4x4 or a 6x6. So short a line can be a row of some other board, so it must
/// look like a puzzle: no clash, a blank, and all the digits but one at least.
pub(super) fn read_small(text: &str) -> Option<Progress> {
    let size = Size::of_area(text.len()).filter(|&size| size != Size::Nine)?;
    let grid = Grid::from_line_of(size, text)?;
    let progress = Progress::from(grid);
    let has_digits = grid.digits_in(size.cells()).len() + 1 >= size.side();
    (has_digits && !grid.is_full() && progress.geometry().allows(&grid)).then_some(progress)
}
