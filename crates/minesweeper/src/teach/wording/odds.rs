//! A cell's chance of a mine, and where it comes from.

use arcade_engine::{Step, counted};

use super::{Wording, need, sentence};
use crate::rules::Cell;
use crate::solver::logic::{Knowledge, Odds};
use crate::teach::diagram::{Diagram, guess_at};
use crate::teach::proof::Clue;

/// A number's share of mines shows a cell's chance if it comes this close.
const NEAR_ENOUGH: f64 = 0.03;

/// A risk as a percentage, which reads as 0% or 100% only when it is certain.
pub(in crate::teach) fn chance(risk: f64, odds: &Odds) -> String {
    percent(risk, odds.is_exact())
}

/// A chance as a percentage, which says so if it is an estimate.
pub(super) fn percent(chance: f64, is_exact: bool) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "under 1%".to_owned(),
        100.0 if chance < 1.0 => "over 99%".to_owned(),
        rounded if is_exact => format!("{rounded}%"),
        rounded => format!("roughly {rounded}%"),
    }
}

impl Wording<'_> {
    /// An uncertain cell's chance, beside the estimate from its worst number. `knowledge` has all
    /// that is certain.
    pub(in crate::teach) fn odds(
        &self,
        cell: Cell,
        odds: &Odds,
        knowledge: &Knowledge,
    ) -> Step<Diagram> {
        let spot = self.spot(cell);
        let risk = odds.risk(cell).unwrap_or_default();
        let chance = chance(risk, odds);
        let estimate = |clue: &Clue| clue.need as f64 / clue.unknown.len() as f64;
        let clues = knowledge.clues_round(cell).map(|clue| Clue::at(clue, knowledge));
        let Some(clue) = clues.max_by(|one, other| estimate(one).total_cmp(&estimate(other)))
        else {
            let cells = knowledge.inland_cells().count();
            let mines = risk * cells as f64;
            let text = match cells {
                _ if !odds.has_total() => {
                    "It touches no number, and no count of mines is given.".to_owned()
                }
                1 => format!(
                    "{spot} touches no number. The count of mines left gives it a chance of {chance}."
                ),
                _ => format!(
                    "{spot} is one of {cells} cells that touch no number. They hold {mines:.1} mines \
                     on average, so its chance is {chance}."
                ),
            };
            return guess_at(spot, text);
        };
        let cells = counted(clue.unknown.len(), "cell");
        let share = format!("{} needs {} in {cells}", self.clue(&clue), need(&clue));
        let text = match estimate(&clue) {
            estimate if (estimate - risk).abs() <= NEAR_ENOUGH => {
                format!("{share}, and the chance at {spot} is {chance}.")
            }
            estimate => format!(
                "{share}: an estimate of {}% for {spot}. With every number counted, it is {chance}.",
                (estimate * 100.0).round()
            ),
        };
        let areas = vec![self.spots(&clue.unknown)];
        Step::new(sentence(text), Diagram { guess: Some(spot), areas, ..self.setting([&clue]) })
    }
}
