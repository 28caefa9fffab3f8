//! Coin tosses: two ways to lay the same mines that no number will ever tell apart.
//!
//! A toss costs half of the games in which it turns up, whenever it is made. So the part of a
//! cell's risk that comes from a toss is no reason to avoid that cell, and a toss that is already
//! certain should be made at once, for the number that it reveals.

use crate::rules::Cell;
use crate::solver::logic::{Census, Depth, Fact, Knowledge, Odds};

/// The worth of a cell whose whole risk is a toss: 1, give or take rounding.
pub(super) const SURE: f64 = 1.0 - 1e-9;
/// The chance below which a toss is not worth counting exactly.
const NEGLIGIBLE: f64 = 0.002;
/// The longest chain of either-or pairs that is followed.
const MAX_CHAIN: usize = 16;

/// Two sets of cells: either the `heads` are mines and the `tails` safe, or the other way round.
struct Toss {
    heads: Vec<Cell>,
    tails: Vec<Cell>,
}

/// The chance that `cell` is safe, leaving out the games that a toss with it loses anyway.
pub(super) fn worth(knowledge: &Knowledge, census: &Census, odds: &Odds, cell: Cell) -> f64 {
    let tosses = shapes(knowledge, cell).chain(chain(knowledge, cell));
    let lost = tosses.filter_map(|toss| toss.chance(knowledge, census, odds)).fold(0.0, f64::max);
    odds.risk(cell).map_or(0.0, |risk| (1.0 - risk) / (1.0 - lost))
}

/// The pairs side by side and the squares of four that `cell` could be part of.
fn shapes(knowledge: &Knowledge, cell: Cell) -> impl Iterator<Item = Toss> {
    let at = move |offset| knowledge.grid().shift(cell, offset);
    let pairs = [(-1, 0), (0, -1), (0, 1), (1, 0)]
        .into_iter()
        .filter(move |&side| knowledge.is_unknown(at(side)))
        .map(move |side| Toss { heads: vec![cell], tails: vec![at(side)] });
    let squares = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
        .into_iter()
        .map(move |(down, right)| [at((down, right)), at((down, 0)), at((0, right))])
        .filter(|others| others.iter().all(|&other| knowledge.is_unknown(other)))
        .map(move |[opposite, one, other]| Toss {
            heads: vec![cell, opposite],
            tails: vec![one, other],
        });
    pairs.chain(squares)
}

/// The cells tied to `cell` by clues that each have one mine in two cells.
fn chain(knowledge: &Knowledge, cell: Cell) -> Option<Toss> {
    let mut links = vec![(cell, true)];
    let mut visited = 0;
    while let Some(&(link, side)) = links.get(visited).filter(|_| visited < MAX_CHAIN) {
        let pairs = knowledge.clues_round(link).map(|clue| knowledge.unknown_round(clue));
        for other in pairs.filter(|pair| pair.len() == 2).flat_map(|p| p.cells(knowledge.grid())) {
            if links.iter().all(|&(linked, _)| linked != other) {
                links.push((other, !side));
            }
        }
        visited += 1;
    }
    let cells =
        |wanted| links.iter().filter(|&&(_, side)| side == wanted).map(|&(cell, _)| cell).collect();
    let toss = Toss { heads: cells(true), tails: cells(false) };
    (toss.heads.len() == toss.tails.len()).then_some(toss)
}

impl Toss {
    /// The chance that it comes up heads with mines in all cells that could have told.
    fn chance(&self, knowledge: &Knowledge, census: &Census, odds: &Odds) -> Option<f64> {
        let informers = self.informers(knowledge)?;
        let rough: f64 = informers.iter().filter_map(|&cell| odds.risk(cell)).product();
        if rough * odds.risk(self.heads[0])? < NEGLIGIBLE {
            return None;
        }
        let mut trial = knowledge.clone();
        self.heads.iter().chain(&informers).for_each(|&cell| trial.prove_mine(cell));
        self.tails.iter().for_each(|&cell| trial.prove_safe(cell));
        trial.deduce(Depth::Singles).ok()?;
        Some(Census::take(&trial).ok()?.share_of(census))
    }

    /// The unknown cells whose numbers would tell heads from tails. None if a safe one does.
    fn informers(&self, knowledge: &Knowledge) -> Option<Vec<Cell>> {
        let grid = knowledge.grid();
        let touching = |side: &[Cell], cell| side.iter().filter(|&&c| grid.touch(c, cell)).count();
        let members = || self.heads.iter().chain(&self.tails);
        let mut informers = Vec::new();
        for cell in members().flat_map(|&member| grid.around(member)) {
            let tells = touching(&self.heads, cell) != touching(&self.tails, cell);
            if tells && matches!(knowledge.fact(cell), Fact::Clue | Fact::Safe) {
                return None;
            }
            if tells
                && knowledge.is_unknown(cell)
                && !members().chain(&informers).any(|&c| c == cell)
            {
                informers.push(cell);
            }
        }
        Some(informers)
    }
}
