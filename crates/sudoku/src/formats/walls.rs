//! The walls between a jigsaw's regions, as plain mode draws them.
//!
//! ```text
//!   +---+---+---+---+
//! 1 | 1   .   . | 4 |
//!   +   +---+---+   +
//! ```

use std::borrow::Cow;
use std::sync::Arc;

use arcade_engine::{BadText, Spot};

use crate::rules::cell::{Cell, Cells};
use crate::rules::geometry::Geometry;
use crate::rules::kind::Size;

/// The characters of a cell and the wall on its left.
const CELL_WIDTH: usize = 4;

/// The walls of the grid that is being read.
#[derive(Default)]
pub(super) struct Walls {
    /// Each pair of cells that touch and have no wall between them.
    open: Vec<Cells>,
    /// How many rows have been read.
    rows: usize,
    /// Whether each cell of the first row has a wall on its left.
    first_row: Vec<bool>,
    /// Whether some row has other walls, as it cannot in a drawing of boxes.
    are_irregular: bool,
}

impl Walls {
    /// Takes a row or a border.
    pub(super) fn read(&mut self, text: &str) {
        let text = text.trim();
        if let Some(walls) = walls_of_row(text) {
            if text.starts_with('1') || self.rows == self.side() {
                *self = Self { first_row: walls.clone(), ..Self::default() };
            }
            self.are_irregular |= walls != self.first_row;
            for column in (1..walls.len()).filter(|&column| !walls[column]) {
                self.join(Spot::new(self.rows, column - 1), Spot::new(self.rows, column));
            }
            self.rows += 1;
        } else if text.starts_with('+') && (1..self.side()).contains(&self.rows) {
            let roofs = text.bytes().skip(2).step_by(CELL_WIDTH);
            for (column, _) in (0..self.side()).zip(roofs).filter(|&(_, roof)| roof == b' ') {
                self.join(Spot::new(self.rows - 1, column), Spot::new(self.rows, column));
            }
        }
    }

    fn side(&self) -> usize {
        self.first_row.len()
    }

    fn join(&mut self, one: Spot, other: Spot) {
        let pair = [one, other].into_iter().filter_map(Cell::at).collect();
        if !self.open.contains(&pair) {
            self.open.push(pair);
        }
    }

    /// The geometry of the grid. Unless its walls are a jigsaw's, it has the usual boxes.
    pub(super) fn geometry(self, size: Size) -> Result<Arc<Geometry>, BadText> {
        let usual = Geometry::usual(size);
        if self.rows != size.side() {
            return Ok(usual);
        }
        match Geometry::new(size).with_regions(&labels(size, &areas(size, self.open))) {
            Ok(geometry) => Ok(geometry.into()),
            Err(bad) if self.are_irregular => Err(bad),
            Err(_) => Ok(usual),
        }
    }
}

/// Whether a line lies between two rows that no wall parts.
pub(super) fn has_only_corners(text: &str) -> bool {
    text.starts_with('+') && text.chars().all(|sign| "+ ".contains(sign))
}

/// Whether each cell has a wall on its left, if a line is a numbered row with room for walls.
fn walls_of_row(text: &str) -> Option<Vec<bool>> {
    let [b'1'..=b'9', b' ', cells @ .., b'|'] = text.as_bytes() else { return None };
    let has_wall = |cell: &[u8]| match *cell {
        [wall @ (b'|' | b' '), b' ', b'.' | b'1'..=b'9', b' '] => Some(wall == b'|'),
        _ => None,
    };
    Size::of_side(cells.len() / CELL_WIDTH)?;
    cells.chunks(CELL_WIDTH).map(has_wall).collect()
}

/// A row without its walls, which would otherwise pass for the bars between a table's cells.
pub(super) fn without_walls(text: &str) -> Cow<'_, str> {
    match walls_of_row(text.trim()) {
        Some(_) => text.replace('|', " ").into(),
        None => text.into(),
    }
}

/// The areas of a grid in which only these pairs of cells are `open` to each other.
pub(super) fn areas(size: Size, open: impl IntoIterator<Item = Cells>) -> Vec<Cells> {
    let mut areas = Vec::from_iter(size.cells().iter().map(Cells::from));
    for pair in open {
        let joined: Cells = areas.extract_if(.., |area| !(*area & pair).is_empty()).collect();
        areas.push(joined);
    }
    areas
}

/// The index of each cell's area, along the rows.
pub(super) fn labels(size: Size, areas: &[Cells]) -> Vec<usize> {
    let label = |cell| areas.iter().position(|area| area.contains(cell));
    size.cells().iter().filter_map(label).collect()
}
