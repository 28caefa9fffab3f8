//! Counting the layouts of a whole board: its regions, the cells that touch no clue, and the total.

use std::ops::Range;

use super::count::{Count, Huge, MAX_F64_CELLS, add_scaled, dot, risk};
use super::knowledge::Knowledge;
use super::region::Sweep;
use super::trellis::{Budget, Trellis, Uncounted};
use crate::rules::{Cell, Patch};

/// The work for one census, which holds it to about 30 MB. Real play needs a small part of it.
pub(super) const MAX_WORK: usize = 1_500_000;

/// The share of cells that are taken to be mines where the total is not known. It is about Expert's.
pub(super) const USUAL_DENSITY: f64 = 0.2;

/// The odds of the unknown cells. Without a total, each layout weighs as [`USUAL_DENSITY`] makes it.
pub(crate) struct Census {
    /// How many layouts fit.
    layouts: Huge,
    /// The cells that touch a clue, region by region, with the chance of a mine in each.
    groups: Vec<(Patch, f64)>,
    /// The groups of each region whose clues fix its total, and that total.
    fixed: Vec<(Range<usize>, usize)>,
    /// The chance of a mine in a cell that touches no clue, if there is such a cell.
    inland_risk: Option<f64>,
    work: usize,
}

impl Census {
    /// Counts the layouts. A clue with no unknown cell is taken on trust, so deduce first where one
    /// may be wrong.
    pub(crate) fn take(knowledge: &Knowledge) -> Result<Self, Uncounted> {
        if knowledge.has_total() && knowledge.unknown_left() <= MAX_F64_CELLS {
            Self::count::<f64>(knowledge)
        } else {
            Self::count::<Huge>(knowledge)
        }
    }

    /// What share of another census's layouts these are.
    pub(crate) fn share_of(&self, whole: &Self) -> f64 {
        self.layouts.over(whole.layouts)
    }

    pub(super) fn has_at_most(&self, layouts: usize) -> bool {
        self.layouts.over(Huge::of(layouts as f64)) <= 1.0
    }

    pub(crate) fn groups(&self) -> &[(Patch, f64)] {
        &self.groups
    }

    pub(super) fn fixed_regions(&self) -> impl Iterator<Item = (&[(Patch, f64)], usize)> {
        self.fixed.iter().map(|(groups, mines)| (&self.groups[groups.clone()], *mines))
    }

    pub(crate) fn inland_risk(&self) -> Option<f64> {
        self.inland_risk
    }

    /// What the counting took, in table entries. A position one click on takes much the same.
    pub(crate) fn work(&self) -> usize {
        self.work
    }

    fn count<C: Count>(knowledge: &Knowledge) -> Result<Self, Uncounted> {
        let mut budget = Budget { left: MAX_WORK };
        let clues: Vec<Cell> = knowledge.live_clues().collect();
        let mut sweep = Sweep::new(knowledge, &clues);
        let regions = clues.iter().filter_map(|&clue| sweep.region(clue, &mut budget));
        let regions = regions.collect::<Result<Vec<Trellis<C>>, _>>()?;
        Self::combine(knowledge, &regions, &mut budget)
    }

    fn combine<C: Count>(
        knowledge: &Knowledge,
        regions: &[Trellis<C>],
        budget: &mut Budget,
    ) -> Result<Self, Uncounted> {
        // Tables are indexed by extra mines, beyond the fewest that the regions can hold. `before`
        // counts the ways for the regions ahead of each one to hold that many, and `after` the ways
        // for everything behind it to take up the rest.
        let mut before = vec![vec![C::of(1.0)]];
        for (index, region) in regions.iter().enumerate() {
            let so_far = &before[index];
            budget.spend(so_far.len() * region.totals().len().div_ceil(16))?;
            let mut joined = vec![C::ZERO; so_far.len() + region.totals().len() - 1];
            for (extra, &ways) in region.totals().iter().enumerate() {
                add_scaled(&mut joined[extra..], so_far, ways);
            }
            before.push(joined);
        }
        let all = &before[regions.len()];

        let min_mines: usize = regions.iter().map(Trellis::min_mines).sum();
        let spare = usize::try_from(knowledge.mines_left() - min_mines as isize)
            .map_err(|_| Uncounted::WrongTotal)?;
        let inland = knowledge.unknown_left() - regions.iter().map(Trellis::cells).sum::<usize>();
        let Inland { weights: mut after, risk: inland_risk } = if knowledge.has_total() {
            Inland::taking_the_rest(inland, spare, all)
        } else {
            Inland::at_usual_density(all.len())
        };
        let layouts = dot(all, &after);
        if layouts.is_zero() {
            return Err(Uncounted::WrongTotal);
        }

        let mut groups = Vec::with_capacity(64);
        let mut fixed = Vec::new();
        let mut weights = Vec::new();
        for (region, before) in regions.iter().zip(&before).rev() {
            weights.clear();
            weights.extend((0..region.totals().len()).map(|extra| dot(before, &after[extra..])));
            let first = groups.len();
            region.risks(&weights, |group, risk| groups.push((group, risk)));
            if region.totals().len() == 1 {
                fixed.push((first..groups.len(), region.min_mines()));
            }
            for extra in 0..before.len() {
                after[extra] = dot(region.totals(), &after[extra..]);
            }
        }
        let inland_risk = (inland > 0).then_some(inland_risk);
        let work = knowledge.grid().table_len() + MAX_WORK - budget.left;
        Ok(Self { layouts: layouts.to_huge(), groups, fixed, inland_risk, work })
    }

    /// Every unknown cell with its chance of a mine.
    pub(crate) fn risks<'a>(
        &'a self,
        knowledge: &'a Knowledge,
    ) -> impl Iterator<Item = (Cell, f64)> + 'a {
        let grid = knowledge.grid();
        let coast = self
            .groups
            .iter()
            .flat_map(move |&(group, risk)| group.cells(grid).map(move |cell| (cell, risk)));
        coast.chain(knowledge.inland_cells().filter_map(|cell| Some((cell, self.inland_risk?))))
    }
}

/// What the cells that touch no clue add to a count.
struct Inland<C> {
    /// The weight of each number of extra mines in the regions.
    weights: Vec<C>,
    risk: f64,
}

impl<C: Count> Inland<C> {
    /// The `cells` that take whatever the regions leave of `spare` mines. `regions` has the ways for
    /// them to take each number.
    fn taking_the_rest(cells: usize, spare: usize, regions: &[C]) -> Self {
        let weights = inland_ways::<C>(cells, spare, regions.len());
        let mut mined = C::ZERO;
        let mut clear = C::ZERO;
        for extra in spare.saturating_sub(cells)..regions.len().min(spare + 1) {
            let ways = regions[extra] * weights[extra];
            let mines = spare - extra;
            mined = mined + ways * C::of(mines as f64);
            clear = clear + ways * C::of((cells - mines) as f64);
        }
        Self { weights, risk: risk(mined, clear) }
    }

    /// Cells that no total ties to the regions.
    fn at_usual_density(len: usize) -> Self {
        let ratio = C::of(USUAL_DENSITY / (1.0 - USUAL_DENSITY));
        let weights = std::iter::successors(Some(C::of(1.0)), |&weight| Some(weight * ratio));
        Self { weights: weights.take(len).collect(), risk: USUAL_DENSITY }
    }
}

/// The ways to lay `mines` in `cells`, then one mine fewer, and so on, for `len` entries.
fn inland_ways<C: Count>(cells: usize, mines: usize, len: usize) -> Vec<C> {
    let mut table = vec![C::ZERO; len];
    let mut ways = C::of(1.0);
    for laid in 0..mines.min(cells) + 1 {
        if let Some(entry) = table.get_mut(mines - laid) {
            *entry = ways;
        }
        ways = ways * C::of((cells - laid) as f64 / (laid + 1) as f64);
    }
    table
}
