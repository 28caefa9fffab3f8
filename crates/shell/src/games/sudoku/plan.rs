//! What is printed on a grid before any digit: its boxes or regions, cages and diagonals.

use arcade_engine::Spot;
use arcade_sudoku::{Cage, Diagonal, Geometry, Size};

/// What lies between two neighbouring cells, from the faintest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Border {
    /// Nothing, because the cells share a cage and a box.
    Open,
    /// The usual line between two cells.
    Rule,
    /// The edge of a cage.
    Fence,
    /// The edge of a box or a region.
    Wall,
    /// The edge of a box or a region, where a cage crosses it.
    Doorway,
}

/// A value for each cell, by row and column. A small grid uses the top left.
type ByCell<T> = [[T; 9]; 9];

/// A grid's outlines. Unlike a [`Geometry`], it may be half drawn.
pub struct Plan {
    pub size: Size,
    pub diagonals: Vec<Diagonal>,
    /// Whether irregular regions replace the boxes.
    pub has_regions: bool,
    /// Whether the grid is drawn as a killer, which it may be before it has a cage.
    pub has_cages: bool,
    /// The total of each cage that has one, with the cell in which it is printed.
    pub totals: Vec<(Spot, usize)>,
    regions: ByCell<Option<usize>>,
    cages: ByCell<Option<usize>>,
}

impl Default for Plan {
    fn default() -> Self {
        Self::new(Size::default())
    }
}

impl Plan {
    /// A grid with the usual boxes and nothing more.
    pub fn new(size: Size) -> Self {
        let mut regions = ByCell::default();
        for Spot { row, column } in size.spots() {
            let band = row / size.box_height();
            regions[row][column] = Some(band * size.box_height() + column / size.box_width());
        }
        Self {
            size,
            diagonals: Vec::new(),
            has_regions: false,
            has_cages: false,
            totals: Vec::new(),
            regions,
            cages: ByCell::default(),
        }
    }

    pub fn of(geometry: &Geometry) -> Self {
        let mut plan = Self::new(geometry.size());
        plan.diagonals = geometry.diagonals().to_vec();
        if geometry.has_regions() {
            plan.set_regions(&regions_of(geometry));
        }
        if !geometry.cages().is_empty() {
            plan.set_cages(geometry.cages());
        }
        plan
    }

    pub fn set_regions(&mut self, regions: &[Vec<Spot>]) {
        self.has_regions = true;
        self.regions = numbered(regions.iter().cloned());
    }

    pub fn set_cages(&mut self, cages: &[Cage]) {
        let total = |cage: &Cage| Some((*cage.spots().first()?, cage.total()?));
        self.has_cages = true;
        self.cages = numbered(cages.iter().map(Cage::spots));
        self.totals = cages.iter().filter_map(total).collect();
    }

    /// Whether the lines differ from puzzle to puzzle, so that nothing may be drawn over them.
    pub fn is_irregular(&self) -> bool {
        self.has_cages || self.has_regions
    }

    pub fn region(&self, spot: Spot) -> Option<usize> {
        *self.regions.get(spot.row)?.get(spot.column)?
    }

    pub fn cage(&self, spot: Spot) -> Option<usize> {
        *self.cages.get(spot.row)?.get(spot.column)?
    }

    /// The total that is printed in a cell.
    pub fn total(&self, spot: Spot) -> Option<usize> {
        self.totals.iter().find(|(first, _)| *first == spot).map(|&(_, total)| total)
    }

    /// The number of the shape that a cell is tinted with: its cage, or else its irregular region.
    pub fn patch(&self, spot: Spot) -> Option<usize> {
        if self.has_cages {
            self.cage(spot)
        } else {
            self.region(spot).filter(|_| self.has_regions)
        }
    }

    pub fn diagonals_at(&self, spot: Spot) -> impl Iterator<Item = Diagonal> {
        self.diagonals.iter().copied().filter(move |diagonal| diagonal.contains(self.size, spot))
    }

    /// Whether two cells share a row, a column, a box or region, a diagonal or a cage.
    pub fn share_a_house(&self, one: Spot, other: Spot) -> bool {
        one.row == other.row
            || one.column == other.column
            || is_shared(self.region(one), self.region(other))
            || is_shared(self.cage(one), self.cage(other))
            || self.diagonals_at(one).any(|diagonal| diagonal.contains(self.size, other))
    }

    /// The border along the top of a cell. None beyond the grid's edge.
    pub fn border_above(&self, spot: Spot) -> Option<Border> {
        self.border(Spot::new(spot.row.wrapping_sub(1), spot.column), spot)
    }

    /// The border along the left of a cell. None beyond the grid's edge.
    pub fn border_left_of(&self, spot: Spot) -> Option<Border> {
        self.border(Spot::new(spot.row, spot.column.wrapping_sub(1)), spot)
    }

    fn border(&self, one: Spot, other: Spot) -> Option<Border> {
        let is_inside = |spot: Spot| spot.row.max(spot.column) < self.size.side();
        if !is_inside(one) || !is_inside(other) {
            return (is_inside(one) || is_inside(other)).then_some(Border::Wall);
        }
        let shares_region = self.region(one) == self.region(other);
        let shares_cage = is_shared(self.cage(one), self.cage(other));
        Some(match (shares_region, shares_cage) {
            (true, true) => Border::Open,
            (true, false) if self.cage(one) == self.cage(other) => Border::Rule,
            (true, false) => Border::Fence,
            (false, true) => Border::Doorway,
            (false, false) => Border::Wall,
        })
    }
}

/// The cells of each box or region.
pub fn regions_of(geometry: &Geometry) -> Vec<Vec<Spot>> {
    let size = geometry.size();
    let cells = |index| size.spots().filter(|&spot| geometry.region(spot) == Some(index)).collect();
    (0..size.side()).map(cells).collect()
}

fn numbered(groups: impl Iterator<Item = Vec<Spot>>) -> ByCell<Option<usize>> {
    let mut numbers = ByCell::default();
    for (number, spots) in groups.enumerate() {
        for Spot { row, column } in spots {
            numbers[row][column] = Some(number);
        }
    }
    numbers
}

fn is_shared(one: Option<usize>, other: Option<usize>) -> bool {
    one.is_some() && one == other
}
