//! The same puzzle with other digits, its lines in another order, and perhaps on its side.

use arcade_engine::{Dice, Spot};

use crate::dealing::progress::{Entry, Progress};
use crate::rules::cage::Cage;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::kind::Variant;

/// Where each digit, row and column goes.
pub(super) struct Disguise {
    digits: Vec<Digit>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_turned: bool,
}

impl Disguise {
    /// A disguise that a geometry allows. Totals fix the digits, and only a mirror keeps regions,
    /// cages and diagonals in one piece.
    pub(super) fn new(geometry: &Geometry, dice: &mut Dice) -> Self {
        let size = geometry.size();
        let mut digits = Vec::from_iter(size.digits().iter());
        if geometry.cages().is_empty() {
            dice.shuffle(&mut digits);
        }
        let mut lines = |per_box| match geometry.kind().variant {
            Variant::Classic => shuffled(size.side(), per_box, dice),
            _ if dice.below(2) == 1 => (0..size.side()).rev().collect(),
            _ => (0..size.side()).collect(),
        };
        let rows = lines(size.box_height());
        let columns = lines(size.box_width());
        let is_turned = dice.below(2) == 1 && size.box_height() == size.box_width();
        Self { digits, rows, columns, is_turned }
    }

    pub(super) fn cell(&self, cell: Cell) -> Option<Cell> {
        let row = *self.rows.get(cell.spot().row)?;
        let column = *self.columns.get(cell.spot().column)?;
        Cell::at(if self.is_turned { Spot::new(column, row) } else { Spot::new(row, column) })
    }

    pub(super) fn progress(&self, original: &Progress) -> Option<Progress> {
        let renamed = |digit: Digit| self.digits[digit.index()];
        let mut progress = Progress::blank(self.geometry(original.geometry())?.into());
        for cell in original.geometry().size().cells().iter() {
            let entry = match original.entry(cell) {
                Entry::Given(digit) => Entry::Given(renamed(digit)),
                Entry::Placed(digit) => Entry::Placed(renamed(digit)),
                Entry::Notes(notes) => Entry::Notes(notes.iter().map(renamed).collect()),
            };
            progress.set(self.cell(cell)?, entry);
        }
        Some(progress)
    }

    fn geometry(&self, original: &Geometry) -> Option<Geometry> {
        let size = original.size();
        let moved = |cells: Cells| cells.iter().filter_map(|cell| self.cell(cell)).collect();
        let regions: Vec<Cells> = original.regions().into_iter().map(moved).collect();
        let cages = original.cages().iter().map(|&cage| Cage { cells: moved(cage.cells), ..cage });
        let mut diagonals = Vec::new();
        for house in original.houses().filter(|house| house.is_diagonal()) {
            let end = moved(house.cells()).first()?.spot();
            diagonals.extend(Diagonal::BOTH.into_iter().find(|one| one.contains(size, end)));
        }
        let geometry = Geometry::assemble(size, &regions, Vec::new(), cages.collect());
        Some(geometry.with_diagonals(&diagonals))
    }
}

/// An order of lines that keeps those of a box together.
fn shuffled(count: usize, per_box: usize, dice: &mut Dice) -> Vec<usize> {
    let lines = Vec::from_iter(0..count);
    let mut bands = Vec::from_iter(lines.chunks(per_box).map(<[usize]>::to_vec));
    dice.shuffle(&mut bands);
    for band in &mut bands {
        dice.shuffle(band);
    }
    bands.concat()
}
