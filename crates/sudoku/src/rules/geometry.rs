//! A puzzle's houses, peers and cages. Every rule and technique asks here, and assumes none of them.

use std::sync::{Arc, LazyLock};

use arcade_engine::{BadText, Spot, counted, listed};

use crate::rules::board::Candidate;
use crate::rules::cage::Cage;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digits;
use crate::rules::grid::Grid;
use crate::rules::house::{House, Shape};
use crate::rules::kind::{Kind, Size, Variant};

/// One of the grid's two long diagonals, as it runs from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl Diagonal {
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    pub fn contains(self, size: Size, Spot { row, column }: Spot) -> bool {
        match self {
            Self::Falling => row == column,
            Self::Rising => row + column + 1 == size.side(),
        }
    }
}

/// The rules of one puzzle: its size, its boxes or regions, its diagonals and its cages.
///
/// ```
/// use arcade_sudoku::{Cage, Geometry, Size};
///
/// let spots = ["r1c1".parse()?, "r1c2".parse()?];
/// let cage = Cage::new(Size::Six, &spots, Some(11))?;
/// let geometry = Geometry::new(Size::Six).with_cages(vec![cage])?;
/// assert_eq!(geometry.to_string(), "6x6, cage 11 r1c1 r1c2");
/// # Ok::<(), arcade_engine::BadText>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Geometry {
    size: Size,
    /// The boxes, rows, columns and diagonals. Boxes come first, because people look there first.
    houses: Vec<House>,
    diagonals: Vec<Diagonal>,
    /// The cages, in the order of their first cells.
    cages: Vec<Cage>,
    /// For each cell, a bit for each of `houses` that it lies in.
    house_bits: [u32; 81],
    peers: [Cells; 81],
}

impl Geometry {
    /// Rows, columns and the usual boxes.
    pub fn new(size: Size) -> Self {
        Self::assemble(size, &usual_boxes(size), Vec::new(), Vec::new())
    }

    /// Replaces the boxes. `labels` has one for each cell along the rows, and cells with equal
    /// labels form a region. Fails unless every region has as many cells as a row.
    pub fn with_regions(self, labels: &[usize]) -> Result<Self, BadText> {
        let size = self.size;
        if labels.len() != size.area() {
            let cells = counted(labels.len(), "cell");
            return Err(BadText::new(format!(
                "The regions have {cells}, and need {}.",
                size.area()
            )));
        }
        let labelled = || size.cells().iter().zip(labels);
        let mut regions: Vec<Cells> = Vec::new();
        for (cell, label) in labelled() {
            let region: Cells =
                labelled().filter(|(_, other)| *other == label).map(|(cell, _)| cell).collect();
            if region.len() != size.side() {
                let cells = counted(region.len(), "cell");
                let side = size.side();
                return Err(BadText::new(format!(
                    "The region of {cell} has {cells}, and needs {side}."
                )));
            }
            if !regions.contains(&region) {
                regions.push(region);
            }
        }
        Ok(Self::assemble(size, &regions, self.diagonals, self.cages))
    }

    /// Replaces the diagonals that hold each digit once.
    pub fn with_diagonals(self, diagonals: &[Diagonal]) -> Self {
        let diagonals = Diagonal::BOTH.into_iter().filter(|one| diagonals.contains(one)).collect();
        Self::assemble(self.size, &self.regions(), diagonals, self.cages)
    }

    /// Replaces the cages. Fails if two overlap, or one does not fit the grid.
    pub fn with_cages(self, cages: Vec<Cage>) -> Result<Self, BadText> {
        let mut caged = Cells::NONE;
        for cage in &cages {
            cage.check(self.size)?;
            if let Some(cell) = (caged & cage.cells).first() {
                return Err(BadText::new(format!("{cell} is in two cages.")));
            }
            caged = caged | cage.cells;
        }
        Ok(Self::assemble(self.size, &self.regions(), self.diagonals, cages))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The kind of Sudoku. One with several variants' rules goes by the first in [`Variant::ALL`].
    pub fn kind(&self) -> Kind {
        let variant = Variant::ALL[1..].iter().find(|&&variant| self.has_rules_of(variant));
        Kind::new(variant.copied().unwrap_or(Variant::Classic), self.size)
    }

    /// Whether this is the 9x9 grid with its usual boxes and nothing more.
    pub fn is_classic(&self) -> bool {
        self.kind() == Kind::CLASSIC
    }

    /// Whether irregular regions replace the boxes.
    pub fn has_regions(&self) -> bool {
        self.houses[0].shape() == Shape::Region
    }

    /// The box or region of a cell, counted from 0 in the order of their first cells.
    pub fn region(&self, spot: Spot) -> Option<usize> {
        Some(self.box_of(self.cell(spot)?).number() - 1)
    }

    pub fn diagonals(&self) -> &[Diagonal] {
        &self.diagonals
    }

    pub fn is_on_a_diagonal(&self, spot: Spot) -> bool {
        self.cell(spot).is_some_and(|cell| self.houses_of(cell).any(House::is_diagonal))
    }

    /// The cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub fn cage(&self, spot: Spot) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.contains(spot))
    }
}

impl Geometry {
    /// The usual geometry of a size, which all its puzzles share.
    pub(crate) fn usual(size: Size) -> Arc<Self> {
        static USUAL: LazyLock<[Arc<Geometry>; 3]> =
            LazyLock::new(|| Size::ALL.map(|size| Arc::new(Geometry::new(size))));
        let index = Size::ALL.iter().position(|&known| known == size).unwrap_or_default();
        Arc::clone(&USUAL[index])
    }

    /// A geometry from parts that are known to fit together.
    pub(crate) fn assemble(
        size: Size,
        regions: &[Cells],
        diagonals: Vec<Diagonal>,
        mut cages: Vec<Cage>,
    ) -> Self {
        let mut regions = regions.to_vec();
        regions.sort_by_key(|region| region.first());
        cages.sort_by_key(|cage| cage.cells.first());
        let box_shape = if regions == usual_boxes(size) { Shape::Box } else { Shape::Region };
        let along = |diagonal: &Diagonal| {
            size.cells().iter().filter(|cell| diagonal.contains(size, cell.spot())).collect()
        };
        let groups = [
            (box_shape, regions),
            (Shape::Row, grouped(size, |spot| spot.row)),
            (Shape::Column, grouped(size, |spot| spot.column)),
            (Shape::Diagonal, diagonals.iter().map(along).collect()),
        ];
        let mut houses = Vec::new();
        for (shape, group) in groups {
            houses.extend((1..).zip(group).map(|(n, cells)| House::new(shape, n, cells, size)));
        }
        let mut house_bits = [0; 81];
        for (index, house) in houses.iter().enumerate() {
            for cell in house.cells().iter() {
                house_bits[cell.index()] |= 1 << index;
            }
        }
        let mut peers = [Cells::NONE; 81];
        for cells in houses.iter().map(|house| house.cells()).chain(cages.iter().map(|c| c.cells)) {
            for cell in cells.iter() {
                peers[cell.index()] = peers[cell.index()] | (cells - cell);
            }
        }
        Self { size, houses, diagonals, cages, house_bits, peers }
    }

    pub(crate) fn has_rules_of(&self, variant: Variant) -> bool {
        match variant {
            Variant::Classic => true,
            Variant::Killer => !self.cages.is_empty(),
            Variant::Jigsaw => self.has_regions(),
            Variant::Diagonal => !self.diagonals.is_empty(),
        }
    }

    /// The cell at a spot, if the grid reaches that far.
    pub(crate) fn cell(&self, spot: Spot) -> Option<Cell> {
        Cell::at(spot).filter(|&cell| self.size.cells().contains(cell))
    }

    /// The cells of each box or region.
    pub(crate) fn regions(&self) -> Vec<Cells> {
        self.boxes().map(House::cells).collect()
    }

    /// Every house: the boxes, the rows, the columns and the diagonals.
    pub(crate) fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses.iter().copied()
    }

    /// The boxes, or the regions in their place.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = House> + Clone {
        self.houses[..self.size.side()].iter().copied()
    }

    /// The rows, the columns and the diagonals.
    pub(crate) fn lines(&self) -> impl Iterator<Item = House> + Clone {
        self.houses[self.size.side()..].iter().copied()
    }

    /// The rows, or else the columns.
    pub(crate) fn parallel(&self, shape: Shape) -> &[House] {
        let side = self.size.side();
        let first = if shape == Shape::Row { side } else { 2 * side };
        &self.houses[first..first + side]
    }

    /// The cell's box, row, column and diagonals, in that order.
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.house_indices(cell).map(|index| self.houses[index])
    }

    /// A bit for each house that a cell lies in, by its index among [`Geometry::houses`].
    pub(crate) fn house_bits(&self, cell: Cell) -> u32 {
        self.house_bits[cell.index()]
    }

    /// The indices among [`Geometry::houses`] of those that a cell lies in.
    pub(crate) fn house_indices(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone + use<> {
        let mut bits = self.house_bits(cell);
        std::iter::from_fn(move || {
            let index = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(index)
        })
    }

    /// The box or region of a cell of the grid.
    pub(crate) fn box_of(&self, cell: Cell) -> House {
        self.houses[self.house_bits(cell).trailing_zeros() as usize]
    }

    /// The row of a cell, or else its column.
    pub(crate) fn line_of(&self, cell: Cell, shape: Shape) -> House {
        let Spot { row, column } = cell.spot();
        self.parallel(shape)[if shape == Shape::Row { row } else { column }]
    }

    /// The other cells of a cell's houses and cage: those that it *sees*.
    pub(crate) fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.index()]
    }

    /// A cell and its peers.
    pub(crate) fn around(&self, cell: Cell) -> Cells {
        self.peers(cell) | cell
    }

    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.peers(one).contains(other)
    }

    /// Whether two candidates cannot both be true.
    pub(crate) fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            self.sees(one.cell, other.cell)
        } else {
            one.cell == other.cell
        }
    }

    /// Whether each of the cells sees all the others, so that their digits differ.
    pub(crate) fn all_see_each_other(&self, cells: Cells) -> bool {
        cells.iter().all(|cell| cells.is_within(self.around(cell)))
    }

    /// The cells that see every one of these.
    pub(crate) fn common_peers(&self, cells: Cells) -> Cells {
        cells.iter().fold(Cells::ALL, |common, cell| common & self.peers(cell))
    }

    /// The houses that hold every one of these cells.
    pub(crate) fn common_houses(&self, cells: Cells) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(|first| self.houses_of(first));
        houses.filter(move |house| cells.is_within(house.cells()))
    }

    /// The line that all the cells lie on, or else their box, or else their cage.
    pub(crate) fn shared_house(&self, cells: Cells) -> Option<House> {
        self.common_houses(cells).last().or_else(|| {
            let cage = self.cage(cells.first()?.spot())?;
            cells.is_within(cage.cells).then(|| cage.house(self.size))
        })
    }

    /// The house through which one cell sees another.
    pub(crate) fn house_between(&self, one: Cell, other: Cell) -> Option<House> {
        self.shared_house(Cells::from(one) | other)
    }

    /// The houses through which some cells see others.
    pub(crate) fn houses_between(&self, cells: Cells, others: Cells) -> Cells {
        let shared = |cell: Cell| {
            (others & self.peers(cell)).iter().filter_map(move |one| self.house_between(cell, one))
        };
        cells.iter().flat_map(shared).collect()
    }

    /// The names of what some cells lie in: row, column, box, and perhaps diagonal and cage.
    pub(crate) fn nouns(&self, cells: impl Into<Cells>) -> Vec<&'static str> {
        let cells = cells.into();
        let mut shapes = vec![Shape::Row, Shape::Column, self.houses[0].shape()];
        if cells.iter().any(|cell| self.is_on_a_diagonal(cell.spot())) {
            shapes.push(Shape::Diagonal);
        }
        if self.cages.iter().any(|cage| !(cage.cells & cells).is_empty()) {
            shapes.push(Shape::Cage);
        }
        shapes.into_iter().map(Shape::name).collect()
    }

    /// [`Geometry::nouns`] in a sentence: `row, column or box`.
    pub(crate) fn in_words(&self, cells: impl Into<Cells>, conjunction: &str) -> String {
        listed(self.nouns(cells), conjunction)
    }

    /// `box`, or in a jigsaw `region`.
    pub(crate) fn box_noun(&self) -> &'static str {
        self.houses[0].shape().name()
    }

    /// `boxes`, or in a jigsaw `regions`.
    pub(crate) fn boxes_noun(&self) -> &'static str {
        if self.has_regions() { "regions" } else { "boxes" }
    }

    /// The digits in a cell's peers.
    pub(crate) fn seen_from(&self, grid: &Grid, cell: Cell) -> Digits {
        grid.digits_in(self.peers(cell))
    }

    /// A peer that holds the same digit.
    pub(crate) fn clash(&self, grid: &Grid, cell: Cell) -> Option<Cell> {
        let digit = grid[cell]?;
        self.peers(cell).iter().find(|&peer| grid[peer] == Some(digit))
    }

    /// The rule that a cell's digit breaks, such as `r1c1 and r1c5 both hold 7 in row 1`.
    pub(crate) fn describe_clash(&self, grid: &Grid, cell: Cell) -> Option<String> {
        let digit = grid[cell]?;
        if let Some(peer) = self.clash(grid, cell) {
            let pair = Cells::from(cell) | peer;
            return Some(format!("{pair} both hold {digit} in {}", self.shared_house(pair)?));
        }
        let cage = self.cage(cell.spot()).filter(|cage| cage.is_broken(grid))?;
        let name = cage.house(self.size);
        let sum = grid.sum(cage.cells);
        Some(match (cage.cells & grid.blanks()).len() {
            0 => format!("{name} adds up to {sum}"),
            _ => format!("{name} holds {sum} so far, and can no longer make its total"),
        })
    }

    /// Whether no digit of a grid clashes, and no total is missed.
    pub(crate) fn allows(&self, grid: &Grid) -> bool {
        grid.entries().all(|(cell, _)| self.clash(grid, cell).is_none())
            && !self.cages.iter().any(|cage| cage.is_broken(grid))
    }
}

fn usual_boxes(size: Size) -> Vec<Cells> {
    let height = size.box_height();
    grouped(size, |spot| spot.row / height * height + spot.column / size.box_width())
}

/// The grid's cells in as many groups as a row has cells.
fn grouped(size: Size, group_of: impl Fn(Spot) -> usize) -> Vec<Cells> {
    let mut groups = vec![Cells::NONE; size.side()];
    for cell in size.cells().iter() {
        let group = &mut groups[group_of(cell.spot())];
        *group = *group | cell;
    }
    groups
}
