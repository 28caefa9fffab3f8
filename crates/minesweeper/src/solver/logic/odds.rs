//! The chance of a mine in every covered cell.

use arcade_engine::{BadText, Cancel, Spot};

use super::census::{Census, MAX_WORK};
use super::count::is_certain;
use super::deduce::{Clash, Depth};
use super::estimate::estimate;
use super::knowledge::{Fact, Knowledge};
use super::region::settled_by;
use super::trellis::Uncounted;
use crate::rules::{Cell, Grid, Position};

/// The chance of a mine in every covered cell, with all layouts that fit taken as equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    grid: Grid,
    risks: Vec<Option<f64>>,
    exact: bool,
    has_total: bool,
    work: usize,
}

impl Odds {
    /// A cell's chance of a mine, or None if it is open. It is exactly 0.0 or 1.0 only when that is
    /// certain, even in an estimate.
    pub fn at(&self, spot: Spot) -> Option<f64> {
        self.risks[self.grid.find(spot)?]
    }

    /// Whether every layout was counted. A tangled position, one without a count of mines, or a
    /// cancelled count gives an estimate.
    pub fn is_exact(&self) -> bool {
        self.exact && self.has_total
    }

    /// Whether the position has a count of mines. Without one, a cell in five is taken to be a mine.
    pub fn has_total(&self) -> bool {
        self.has_total
    }

    /// What the counting took, in the units of [`Census::work`].
    pub(crate) fn work(&self) -> usize {
        self.work
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn risk(&self, cell: Cell) -> Option<f64> {
        self.risks[cell]
    }

    /// Every covered cell with its chance of a mine.
    pub(crate) fn covered(&self) -> impl Iterator<Item = (Cell, f64)> + Clone {
        self.risks.iter().enumerate().filter_map(|(cell, risk)| Some((cell, (*risk)?)))
    }

    /// The lowest chance of a mine in any covered cell.
    pub(crate) fn least_risk(&self) -> f64 {
        self.covered().map(|(_, risk)| risk).fold(1.0, f64::min)
    }

    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.covered().filter(|&(_, risk)| risk == 0.0).map(|(cell, _)| cell)
    }

    pub(crate) fn has_safe_cell(&self) -> bool {
        self.safe_cells().next().is_some()
    }

    /// Whether a covered cell is certain to be safe, or to be a mine.
    pub(crate) fn settles(&self, cell: Cell) -> bool {
        self.risk(cell).is_some_and(is_certain)
    }

    /// The cells that may or may not be mines, with their chances.
    pub(crate) fn doubtful(&self) -> impl Iterator<Item = (Cell, f64)> + Clone {
        self.covered().filter(|&(_, risk)| !is_certain(risk))
    }

    /// All that is known about the position that these are the odds of.
    pub(crate) fn applied_to(&self, position: &Position) -> Knowledge {
        let mut knowledge = Knowledge::of(position);
        self.record_certain(&mut knowledge);
        knowledge
    }

    fn record_certain(&self, knowledge: &mut Knowledge) {
        for (cell, risk) in self.covered() {
            if is_certain(risk) && knowledge.is_unknown(cell) {
                knowledge.prove(cell, risk == 1.0);
            }
        }
    }

    /// Works the odds out, and leaves in `knowledge` all that they make certain.
    pub(crate) fn of(knowledge: &mut Knowledge, cancel: &Cancel) -> Result<Self, Uncounted> {
        knowledge.deduce(Depth::Pairs).map_err(|Clash(clue)| Uncounted::Clash(clue))?;
        let Risks { unknown, exact, work } = match count(knowledge) {
            Err(Uncounted::Tangled) => untangle(knowledge, cancel)?,
            counted => counted?,
        };
        let grid = knowledge.grid();
        let mut risks = vec![None; grid.table_len()];
        for cell in grid.cells() {
            risks[cell] = match knowledge.fact(cell) {
                Fact::Mine => Some(1.0),
                Fact::Safe => Some(0.0),
                _ => None,
            };
        }
        for (cell, risk) in unknown {
            risks[cell] = Some(risk);
        }
        let odds = Self { grid, risks, exact, has_total: knowledge.has_total(), work };
        odds.record_certain(knowledge);
        Ok(odds)
    }
}

/// The result of a count or an estimate.
struct Risks {
    /// Every unknown cell with its chance of a mine.
    unknown: Vec<(Cell, f64)>,
    exact: bool,
    work: usize,
}

fn count(knowledge: &Knowledge) -> Result<Risks, Uncounted> {
    let census = Census::take(knowledge)?;
    Ok(Risks { unknown: census.risks(knowledge).collect(), exact: true, work: census.work() })
}

/// Settles what the simpler regions can, then counts again or, failing that, estimates.
fn untangle(knowledge: &mut Knowledge, cancel: &Cancel) -> Result<Risks, Uncounted> {
    let room = 0..=knowledge.unknown_left() as isize;
    if knowledge.has_total() && !room.contains(&knowledge.mines_left()) {
        return Err(Uncounted::WrongTotal);
    }
    if !cancel.is_raised() {
        let clues: Vec<Cell> = knowledge.live_clues().collect();
        let settled = settled_by(knowledge, &clues)?;
        settled.iter().for_each(|&(cell, mine)| knowledge.prove(cell, mine));
        if !settled.is_empty() {
            match count(knowledge) {
                Err(Uncounted::Tangled) => {}
                counted => return Ok(Risks { work: MAX_WORK, ..counted? }),
            }
        }
    }
    Ok(Risks { unknown: estimate(knowledge, cancel), exact: false, work: MAX_WORK })
}

impl Position {
    /// The odds of this position, with flags as covered cells. If no layout fits, the error has the
    /// line of the fault in the position's `.mine` text.
    pub fn odds(&self, cancel: &Cancel) -> Result<Odds, BadText> {
        Odds::of(&mut Knowledge::of(self), cancel).map_err(|_| self.fault())
    }
}
