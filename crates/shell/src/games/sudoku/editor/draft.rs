//! A puzzle as far as it has been typed in.

use std::collections::BTreeMap;

use arcade_engine::{BadText, Spot, counted};
use arcade_sudoku::{Cage, Diagonal, Digit, Geometry, Progress, Size};

use crate::games::sudoku::plan::{Plan, regions_of};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub size: Size,
    pub givens: BTreeMap<Spot, Digit>,
    /// The cages, in the order in which they were drawn.
    pub cages: Vec<Cage>,
    /// The regions that are drawn so far. With none, the grid has the usual boxes.
    pub regions: Vec<Vec<Spot>>,
    pub diagonals: Vec<Diagonal>,
}

impl Draft {
    pub fn of(progress: &Progress) -> Self {
        let geometry = progress.geometry();
        let givens = progress.givens();
        let given = |spot| Some((spot, givens.digit(spot)?));
        Self {
            givens: geometry.size().spots().filter_map(given).collect(),
            ..Self::of_geometry(geometry)
        }
    }

    fn of_geometry(geometry: &Geometry) -> Self {
        Self {
            size: geometry.size(),
            givens: BTreeMap::new(),
            cages: geometry.cages().to_vec(),
            regions: if geometry.has_regions() { regions_of(geometry) } else { Vec::new() },
            diagonals: geometry.diagonals().to_vec(),
        }
    }

    /// An empty grid of another size, with the same diagonals.
    pub fn resized(&self, size: Size) -> Self {
        Self { size, diagonals: self.diagonals.clone(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.givens.is_empty() && self.cages.is_empty() && self.regions.is_empty()
    }

    pub fn plan(&self) -> Plan {
        let mut plan = Plan::new(self.size);
        plan.diagonals = self.diagonals.clone();
        if !self.regions.is_empty() {
            plan.set_regions(&self.regions);
        }
        if !self.cages.is_empty() {
            plan.set_cages(&self.cages);
        }
        plan
    }

    /// The index of a cell's cage.
    pub fn cage_at(&self, spot: Spot) -> Option<usize> {
        self.cages.iter().position(|cage| cage.contains(spot))
    }

    /// The index of a cell's region.
    pub fn region_at(&self, spot: Spot) -> Option<usize> {
        self.regions.iter().position(|region| region.contains(&spot))
    }

    pub fn uncaged_count(&self) -> usize {
        self.size.spots().filter(|&spot| self.cage_at(spot).is_none()).count()
    }

    pub fn sum_of_totals(&self) -> usize {
        self.cages.iter().filter_map(Cage::total).sum()
    }

    /// What all the digits of a full grid add up to.
    pub fn grid_total(&self) -> usize {
        self.size.side() * self.size.digits().sum()
    }

    /// The puzzle, unless its regions are unfinished or its totals cannot be right.
    pub fn progress(&self) -> Result<Progress, BadText> {
        let has_all_totals =
            self.uncaged_count() == 0 && self.cages.iter().all(|cage| cage.total().is_some());
        let sum = self.sum_of_totals();
        let needed = self.grid_total();
        if has_all_totals && sum != needed {
            let fault = format!("The totals add up to {sum}, and a full grid makes {needed}.");
            return Err(BadText::new(format!("{fault} Type a cage's total again to mend it.")));
        }
        let mut geometry = self.geometry_without_regions()?;
        if !self.regions.is_empty() {
            let labels: Option<Vec<usize>> =
                self.size.spots().map(|spot| self.region_at(spot)).collect();
            let missing = counted(self.size.side().saturating_sub(self.regions.len()), "region");
            let labels = labels.ok_or_else(|| BadText::new(format!("It lacks {missing}.")))?;
            geometry = geometry.with_regions(&labels)?;
        }
        Progress::new(geometry, self.givens.clone())
    }

    fn geometry_without_regions(&self) -> Result<Geometry, BadText> {
        Geometry::new(self.size).with_diagonals(&self.diagonals).with_cages(self.cages.clone())
    }

    /// A line of cells, a line of rules, and a line for each region.
    pub fn to_text(&self) -> Option<String> {
        let cell = |spot| self.givens.get(&spot).map_or(".".into(), Digit::to_string);
        let cells: String = self.size.spots().map(cell).collect();
        let mut text = format!("{cells}\n{}\n", self.geometry_without_regions().ok()?);
        for region in &self.regions {
            text += &Vec::from_iter(region.iter().map(Spot::to_string)).join(" ");
            text.push('\n');
        }
        Some(text)
    }

    /// Reads [`Draft::to_text`]. The line of cells alone is a classic puzzle.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let cells = lines.next()?;
        let mut draft = match lines.next() {
            Some(rules) => Self::of_geometry(&rules.parse().ok()?),
            None => Self::default(),
        };
        let size = Size::of_area(cells.len()).filter(|&size| size == draft.size)?;
        for (spot, symbol) in size.spots().zip(cells.chars()).filter(|&(_, symbol)| symbol != '.') {
            let digit = Digit::new(symbol.to_digit(10)? as u8)?;
            draft.givens.insert(spot, Some(digit).filter(|&digit| size.digits().contains(digit))?);
        }
        for line in lines {
            let spot = |word: &str| size.spots().find(|spot| spot.to_string() == word);
            draft.regions.push(line.split(' ').map(spot).collect::<Option<_>>()?);
        }
        Some(draft)
    }
}
