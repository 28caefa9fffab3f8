//! Drawing cages and regions: the cursor leaves a stroke, which a total or its last cell ends.

use arcade_engine::{BadText, Spot};
use arcade_sudoku::Cage;

use super::draft::Draft;

/// What a stroke becomes.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Cage,
    Region,
}

impl Outline {
    /// Whether a cell is in no outline of this kind yet.
    pub fn is_free(self, draft: &Draft, spot: Spot) -> bool {
        match self {
            Self::Cage => draft.cage_at(spot).is_none(),
            Self::Region => draft.region_at(spot).is_none(),
        }
    }
}

#[derive(Default)]
pub struct Pen {
    /// The cells of the outline that is being drawn, in the order in which they were reached.
    pub stroke: Vec<Spot>,
    /// The first figure of a total that needs two.
    pub tens: Option<usize>,
}

impl Pen {
    pub fn is_down(&self) -> bool {
        !self.stroke.is_empty() || self.tens.is_some()
    }

    /// Takes in a cell that the cursor has moved to. A stroke begins between two free cells, and
    /// passes over those that are taken.
    pub fn extend(&mut self, draft: &Draft, outline: Outline, from: Spot, to: Spot) {
        self.tens = None;
        if from == to || !outline.is_free(draft, to) || self.stroke.contains(&to) {
            return;
        }
        if self.stroke.is_empty() && outline.is_free(draft, from) {
            self.stroke.push(from);
        }
        if (1..draft.size.side()).contains(&self.stroke.len()) {
            self.stroke.push(to);
        }
    }

    /// Takes the stroke's last cell back, and gives the one before it.
    pub fn retract(&mut self) -> Option<Spot> {
        self.stroke.pop();
        let last = self.stroke.last().copied();
        if self.stroke.len() == 1 {
            self.stroke.clear();
        }
        last
    }

    /// The cells that a total would go to: the stroke, or else the cursor's cage or cell.
    pub fn cells(&self, draft: &Draft, cursor: Spot) -> Vec<Spot> {
        match draft.cage_at(cursor) {
            _ if !self.stroke.is_empty() => self.stroke.clone(),
            Some(index) => draft.cages[index].spots(),
            None => vec![cursor],
        }
    }

    /// Takes a figure of a total, and gives the cage once the total is whole. No cage can have both
    /// a total of one figure and a longer one that begins with it.
    pub fn type_figure(
        &mut self,
        draft: &Draft,
        cursor: Spot,
        figure: usize,
    ) -> Result<Option<Cage>, BadText> {
        let cells = self.cells(draft, cursor);
        if let Some(tens) = self.tens.take() {
            return Cage::new(draft.size, &cells, Some(10 * tens + figure)).map(Some);
        }
        let cage = Cage::new(draft.size, &cells, Some(figure)).ok();
        if cage.is_none() {
            self.tens = Some(figure);
        }
        Ok(cage)
    }
}
