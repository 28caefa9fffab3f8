//! How promising a position is, found by playing out the likeliest lines from it.
//!
//! A position's outlook is roughly the chance of getting from it to easy play, where safe cells
//! lead to more safe cells. The constants were tuned on games played out from Expert positions.

use super::ROUNDING;
use crate::rules::Cell;
use crate::solver::logic::{Census, Depth, Fact, Knowledge, is_certain};

/// The most cells that a line is followed for, which also bounds the recursion.
const MAX_LINE: usize = 9;
/// The most safe cells in hand at which a guess is near enough for a closer look to matter.
const FEW_SAFE: usize = 2;
/// The chance that one safe cell leads nowhere, and what each further one multiplies that by.
const STALL: f64 = 0.42;
const STALL_AGAIN: f64 = 0.48;
/// What surviving a guess is worth, given that another may follow.
const AFTER_A_GUESS: f64 = 0.95;
/// How much the lowest risks count, lowest first. It is good to have a choice of guesses.
const RISK_WEIGHTS: [f64; 4] = [0.7, 0.1, 0.1, 0.1];
/// The risk worth running for a cell with one unknown neighbour fewer, whose number says more.
const RISK_PER_NEIGHBOUR: f64 = 0.004;

/// A position that may come about.
pub(super) struct Prospect<'a> {
    knowledge: &'a Knowledge,
    census: &'a Census,
    /// The safe cells that are still covered and may tell something.
    safe: &'a [Cell],
    /// The chance of getting here, and the cells opened on the way.
    likelihood: f64,
    depth: usize,
}

impl<'a> Prospect<'a> {
    /// The real position, in which no cell is safe.
    pub(super) fn now(knowledge: &'a Knowledge, census: &'a Census) -> Self {
        Self { knowledge, census, safe: &[], likelihood: 1.0, depth: 0 }
    }
}

/// A cell to open, and its chance of a mine.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub cell: Cell,
    pub risk: f64,
}

/// A way of looking ahead.
pub(super) struct Outlook<'a> {
    /// Lines less likely than this are not played on, but judged as they stand.
    pub horizon: f64,
    /// The cells that touch no clue in the real position, fewest unknown neighbours first.
    pub inland: &'a [Cell],
}

impl Outlook<'_> {
    /// The outlook after a pick, over all that it may show and with a mine counted as 0. Once that
    /// is sure to be below `floor`, the answer is 0.
    pub(super) fn after(&self, from: &Prospect, pick: Pick, floor: f64) -> f64 {
        let Pick { cell, risk } = pick;
        let mut outlook = 0.0;
        let mut unseen = 1.0 - risk;
        for mines in 0..=from.knowledge.unknown_round(cell).len() as isize {
            let mut knowledge = from.knowledge.clone();
            knowledge.reveal(cell, (mines - from.knowledge.need(cell)) as u8);
            let Some(census) = settle(&mut knowledge) else { continue };
            let chance = census.share_of(from.census);
            if from.depth == 0 && chance > 1.0 - risk - ROUNDING {
                // It can show only one number, so its risk buys nothing.
                return 0.0;
            }
            let mut safe = from.safe.to_vec();
            safe.extend(std::iter::from_fn(|| knowledge.take_safe()));
            safe.retain(|&cell| knowledge.fact(cell) == Fact::Safe && may_tell(&knowledge, cell));
            let next = Prospect {
                knowledge: &knowledge,
                census: &census,
                safe: &safe,
                likelihood: from.likelihood * chance,
                depth: from.depth + 1,
            };
            outlook += chance * self.of(&next);
            unseen -= chance;
            if outlook + unseen < floor {
                return 0.0;
            } else if unseen < ROUNDING {
                break;
            }
        }
        outlook
    }

    fn of(&self, prospect: &Prospect) -> f64 {
        if prospect.census.inland_risk() == Some(0.0) || prospect.knowledge.unknown_left() == 0 {
            return 1.0;
        }
        let in_sight = prospect.likelihood >= self.horizon && prospect.depth < MAX_LINE;
        match in_sight.then(|| self.next_pick(prospect)).flatten() {
            Some(pick) => self.after(prospect, pick, 0.0),
            None => at_a_glance(prospect),
        }
    }

    /// What a player would do next without looking ahead. None when all is going well.
    fn next_pick(&self, prospect: &Prospect) -> Option<Pick> {
        let Prospect { knowledge, census, safe, .. } = *prospect;
        let neighbours = |cell| knowledge.unknown_round(cell).len();
        if !safe.is_empty() {
            let cell = safe.iter().copied().min_by_key(|&cell| neighbours(cell))?;
            return (safe.len() <= FEW_SAFE).then_some(Pick { cell, risk: 0.0 });
        }
        let inland = census.inland_risk().filter(|&risk| risk < 1.0).and_then(|risk| {
            let mut cells = self.inland.iter().copied();
            let cell = cells.find(|&c| knowledge.is_unknown(c) && !knowledge.touches_clue(c))?;
            Some(Pick { cell, risk })
        });
        let cost = |pick: &Pick| pick.risk + RISK_PER_NEIGHBOUR * neighbours(pick.cell) as f64;
        coast_guesses(prospect).chain(inland).min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }
}

/// Counts the layouts and records every cell next to a clue that is certain. None if none fit.
fn settle(knowledge: &mut Knowledge) -> Option<Census> {
    knowledge.deduce(Depth::Singles).ok()?;
    let census = Census::take(knowledge).ok()?;
    for &(group, risk) in census.groups().iter().filter(|&&(_, risk)| is_certain(risk)) {
        group.cells(knowledge.grid()).for_each(|cell| knowledge.prove(cell, risk == 1.0));
    }
    Some(census)
}

/// The outlook judged only by the safe cells in hand and the guesses to fall back on.
fn at_a_glance(prospect: &Prospect) -> f64 {
    // With nothing better on offer, a guess is a coin toss.
    let mut lowest = [0.5; RISK_WEIGHTS.len()];
    let inland = prospect.census.inland_risk().map(|risk| [risk; RISK_WEIGHTS.len()]);
    for mut risk in inland.into_iter().flatten().chain(coast_guesses(prospect).map(|c| c.risk)) {
        for kept in &mut lowest {
            if risk < *kept {
                std::mem::swap(kept, &mut risk);
            }
        }
    }
    let risk: f64 = lowest.iter().zip(RISK_WEIGHTS).map(|(risk, weight)| risk * weight).sum();
    let stall = match prospect.safe.len() {
        0 => 1.0,
        safe => (1..safe).fold(STALL, |stall, _| stall * STALL_AGAIN),
    };
    1.0 - stall * (1.0 - AFTER_A_GUESS * (1.0 - risk))
}

/// The cells next to a clue that are worth guessing.
fn coast_guesses(prospect: &Prospect) -> impl Iterator<Item = Pick> {
    let knowledge = prospect.knowledge;
    let uncertain = prospect.census.groups().iter().filter(|&&(_, risk)| risk > 0.0 && risk <= 0.5);
    let picks = uncertain.flat_map(|&(group, risk)| {
        group.cells(knowledge.grid()).map(move |cell| Pick { cell, risk })
    });
    picks.filter(|pick| may_tell(knowledge, pick.cell))
}

/// Whether a covered cell's number may be news. It is not if the cell has no unknown neighbours, or
/// just the same ones as a clue.
fn may_tell(knowledge: &Knowledge, cell: Cell) -> bool {
    let grid = knowledge.grid();
    let round = knowledge.unknown_round(cell);
    let with_itself = round.len() + usize::from(knowledge.is_unknown(cell));
    let is_alike = |clue| {
        knowledge.unknown_round(clue).len() == with_itself
            && round.cells(grid).all(|neighbour| grid.touch(neighbour, clue))
    };
    round.len() > 0 && !knowledge.clues_round(cell).any(is_alike)
}
