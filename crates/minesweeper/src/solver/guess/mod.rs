//! The best cell to open when none is safe.
//!
//! The safest cell is often not it. Where few layouts are left, `endgame` finds the play that wins
//! most of them. Elsewhere `lookahead` weighs each cell's risk against its `outlook`, after
//! `toss` has said how much of that risk has to be run some time anyway.

mod endgame;
mod lookahead;
mod outlook;
mod toss;

use arcade_engine::Spot;

use crate::rules::{Cell, Position};
use crate::solver::logic::{Census, Knowledge, Odds};

/// Chances that differ by no more than this are the same.
pub(crate) const ROUNDING: f64 = 1e-9;
/// The least gap in risk at which another cell is called safer.
const SAFER: f64 = 0.01;

/// The guess that hints, odds, reviews and lessons all name, with what they may say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct BestGuess {
    pub spot: Spot,
    /// The chance of a mine there.
    pub risk: f64,
    /// Whether the risks were counted, and not estimated.
    pub is_exact: bool,
    /// Whether the player has a flag on it.
    pub is_flagged: bool,
    /// Whether it is an even chance that nothing can settle.
    pub is_coin_toss: bool,
    /// The chance that perfect play wins from here, where few enough layouts are left to know.
    pub win_chance: Option<f64>,
    /// The safest cell, where that is clearly safer.
    pub safer: Option<SaferCell>,
}

/// A cell that is safer than the best guess, and why it is passed over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaferCell {
    pub spot: Spot,
    pub risk: f64,
    pub drawback: Drawback,
}

/// Why a safer cell is not the best guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawback {
    /// Perfect play wins less often from it: this often.
    WinsLess(f64),
    /// Perfect play wins no more often from it.
    WinsNoMore,
    /// The best guess is in a pocket that needs a guess whatever is opened elsewhere.
    LeavesPocket,
    /// Some or all of the best guess's risk is a toss that has to be made anyway.
    LeavesToss,
    /// Its number is less likely to lead to safe cells.
    TellsLess,
}

/// A guess, and how it was found.
pub(crate) struct Choice {
    pub cell: Cell,
    method: Method,
}

enum Method {
    /// A search of the whole board, which gave this chance to win.
    Board(f64),
    /// A search of a pocket with these cells.
    Pocket(Vec<Cell>),
    /// A look ahead. `toss_risk` is the part of the cell's risk that has to be run anyway.
    Lookahead { toss_risk: f64 },
    /// The least risk, in a position that is too tangled for more.
    Safest,
}

impl Position {
    /// A safe cell if there is one, without a flag if possible, and otherwise the best guess. None
    /// when only mines are left. `odds` must be this position's.
    pub fn best(&self, odds: &Odds) -> Option<Spot> {
        if odds.grid() != self.grid() {
            return None;
        }
        let safe = odds.safe_cells().map(|cell| self.grid().spot(cell));
        let safe = safe.min_by_key(|&spot| self.is_flagged(spot));
        safe.or_else(|| Some(self.grid().spot(choose(&odds.applied_to(self), odds)?.cell)))
    }

    /// The guess most likely to lead to a win. None while a cell is safe, and when only mines are
    /// left. `odds` must be this position's.
    pub fn best_guess(&self, odds: &Odds) -> Option<BestGuess> {
        if odds.grid() != self.grid() || odds.has_safe_cell() {
            return None;
        }
        let Choice { cell, method } = choose(&odds.applied_to(self), odds)?;
        let spot = self.grid().spot(cell);
        let mut guess = BestGuess {
            spot,
            risk: odds.risk(cell)?,
            is_exact: odds.is_exact(),
            is_flagged: self.is_flagged(spot),
            is_coin_toss: is_coin_toss(self, odds, cell),
            win_chance: match method {
                Method::Board(win_chance) => Some(win_chance),
                Method::Lookahead { .. } | Method::Safest => None,
                Method::Pocket(_) => win_chance(self, odds, cell),
            },
            safer: None,
        };
        guess.safer = self.safer_than(&guess, &method, odds);
        Some(guess)
    }

    fn safer_than(&self, guess: &BestGuess, method: &Method, odds: &Odds) -> Option<SaferCell> {
        let cell = safest(odds)?;
        let risk = odds.risk(cell).filter(|&risk| risk < guess.risk - SAFER)?;
        let drawback = match method {
            _ if guess.is_coin_toss => Drawback::LeavesToss,
            Method::Pocket(cells) if !cells.contains(&cell) => Drawback::LeavesPocket,
            Method::Board(_) | Method::Pocket(_) => {
                let is_less = |&wins: &f64| Some(wins + SAFER) < guess.win_chance;
                let wins = win_chance(self, odds, cell).filter(is_less);
                wins.map_or(Drawback::WinsNoMore, Drawback::WinsLess)
            }
            Method::Lookahead { toss_risk } if risk + toss_risk >= guess.risk => {
                Drawback::LeavesToss
            }
            Method::Lookahead { .. } | Method::Safest => Drawback::TellsLess,
        };
        Some(SaferCell { spot: self.grid().spot(cell), risk, drawback })
    }
}

/// The best guess in a position with no safe cell, whose certain mines are all in `knowledge`.
pub(crate) fn choose(knowledge: &Knowledge, odds: &Odds) -> Option<Choice> {
    let reasoned = census(knowledge, odds).and_then(|census| {
        endgame::best(knowledge, &census).or_else(|| lookahead::best(knowledge, &census, odds))
    });
    reasoned.or_else(|| Some(Choice { cell: safest(odds)?, method: Method::Safest }))
}

/// The chance that perfect play wins by guessing this cell, in a position with no safe one. None if
/// too many layouts are left to search.
pub(crate) fn win_chance(position: &Position, odds: &Odds, cell: Cell) -> Option<f64> {
    let knowledge = odds.applied_to(position);
    endgame::win_chance(&knowledge, &census(&knowledge, odds)?, cell)
}

/// Whether a cell is an even chance that nothing can settle, whatever else is opened first.
pub(crate) fn is_coin_toss(position: &Position, odds: &Odds, cell: Cell) -> bool {
    odds.risk(cell).is_some_and(|risk| (risk - 0.5).abs() < ROUNDING) && {
        let knowledge = odds.applied_to(position);
        let worth = census(&knowledge, odds).map(|all| toss::worth(&knowledge, &all, odds, cell));
        worth >= Some(toss::SURE)
    }
}

fn census(knowledge: &Knowledge, odds: &Odds) -> Option<Census> {
    odds.is_exact().then(|| Census::take(knowledge).ok()).flatten()
}

fn safest(odds: &Odds) -> Option<Cell> {
    let cells = odds.covered().filter(|&(_, risk)| risk < 1.0);
    cells.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(cell, _)| cell)
}
