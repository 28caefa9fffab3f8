//! Choosing a guess by its outlook: a glance at every fairly safe cell, then a long look at a few.

use super::outlook::{Outlook, Pick, Prospect};
use super::{Choice, Method, ROUNDING, toss};
use crate::rules::Cell;
use crate::solver::logic::{Census, Knowledge, Odds};

/// The share of the best chance to survive that earns a cell a glance.
const FAIRLY_SAFE: f64 = 0.82;
/// The share of the best score at a glance that earns a cell the long look.
const PROMISING: f64 = 0.95;
const SHORTLIST: usize = 6;
/// How unlikely a line the long look still follows.
const HORIZON: f64 = 0.02;
/// How much worse than its outlook a cell away from the clues does, as games show.
const INLAND_DISCOUNT: f64 = 0.993;

/// The work for one choice, in the units of [`Census::work`]. A big or tangled board can afford
/// fewer censuses, and so gets a shallower search.
const MAX_WORK: usize = 8_000_000;
const CENSUSES_PER_GLANCE: usize = 10;
const CENSUSES_FOR_LONG_LOOK: usize = 800;

#[derive(Clone, Copy)]
struct Candidate {
    pick: Pick,
    /// The part of its risk that has to be run anyway.
    toss_risk: f64,
    /// What its outlook is multiplied by.
    bonus: f64,
    /// At first the most that it could score, and then its score at the last look.
    score: f64,
}

pub(super) fn best(knowledge: &Knowledge, census: &Census, odds: &Odds) -> Option<Choice> {
    let affordable = MAX_WORK / census.work();
    let mut inland: Vec<Cell> = knowledge.inland_cells().collect();
    inland.sort_by_key(|&cell| knowledge.unknown_round(cell).len());

    let mut candidates = Vec::new();
    for pick in picks(knowledge, census, &inland).take(affordable / CENSUSES_PER_GLANCE) {
        let worth = toss::worth(knowledge, census, odds, pick.cell);
        let toss_risk = worth - (1.0 - pick.risk);
        if worth >= toss::SURE {
            return Some(Choice { cell: pick.cell, method: Method::Lookahead { toss_risk } });
        }
        let score = worth * if knowledge.touches_clue(pick.cell) { 1.0 } else { INLAND_DISCOUNT };
        candidates.push(Candidate { pick, toss_risk, bonus: score / (1.0 - pick.risk), score });
    }
    keep_best(&mut candidates, FAIRLY_SAFE);

    let now = Prospect::now(knowledge, census);
    let glance = Outlook { horizon: f64::INFINITY, inland: &inland };
    rescore(&mut candidates, &glance, &now, PROMISING);
    // Equal scores come from cells that mirror each other.
    candidates.dedup_by(|one, other| (one.score - other.score).abs() < ROUNDING);
    candidates.truncate(SHORTLIST);
    if candidates.len() > 1 && affordable >= CENSUSES_FOR_LONG_LOOK {
        rescore(&mut candidates, &Outlook { horizon: HORIZON, ..glance }, &now, 1.0);
    }
    let &Candidate { pick, toss_risk, .. } = candidates.first()?;
    Some(Choice { cell: pick.cell, method: Method::Lookahead { toss_risk } })
}

/// The cells that might be guessed, safest first. Of those that are out of the clues' reach, the
/// one with the fewest unknown neighbours stands for all.
fn picks(knowledge: &Knowledge, census: &Census, inland: &[Cell]) -> impl Iterator<Item = Pick> {
    let is_remote = |cell| {
        let mut neighbours = knowledge.unknown_round(cell).cells(knowledge.grid());
        !knowledge.touches_clue(cell) && neighbours.all(|next| !knowledge.touches_clue(next))
    };
    let remote = inland
        .iter()
        .copied()
        .find(|&cell| is_remote(cell) && knowledge.unknown_round(cell).len() > 0);
    let wanted = |&(cell, _): &(Cell, f64)| Some(cell) == remote || !is_remote(cell);
    let mut picks: Vec<Pick> =
        census.risks(knowledge).filter(wanted).map(|(cell, risk)| Pick { cell, risk }).collect();
    picks.retain(|pick| pick.risk < 1.0);
    picks.sort_by_key(|pick| knowledge.unknown_round(pick.cell).len());
    picks.sort_by(|one, other| one.risk.total_cmp(&other.risk));
    picks.into_iter()
}

/// Scores the candidates anew, and keeps those that reach `share` of the best.
fn rescore(candidates: &mut Vec<Candidate>, outlook: &Outlook, now: &Prospect, share: f64) {
    let mut top = 0.0;
    for Candidate { pick, bonus, score, .. } in candidates.iter_mut() {
        *score = *bonus * outlook.after(now, *pick, top * share / *bonus);
        top = score.max(top);
    }
    keep_best(candidates, share);
}

fn keep_best(candidates: &mut Vec<Candidate>, share: f64) {
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    let top = candidates.first().map_or(0.0, |candidate| candidate.score);
    candidates.retain(|candidate| candidate.score >= top * share);
}
