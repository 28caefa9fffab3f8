//! The harm that a slide does beside the advised one, by each measure, and how it is told.

use super::{BLUNDER, DESPERATE, SLIP, Verdict, Verdicts};
use crate::Direction;
use crate::dealing::practice;
use crate::solver::RISK_MOVES;
use crate::solver::steady::Steady;
use crate::teach::ideas;
use crate::teach::reasons::words::{chance, percent};
use crate::teach::reasons::{Reason, facts};

/// The least fall in the chance of a tile that is worth a player's attention.
const NOTABLE_FALL: f32 = 0.05;
/// The least chance of coming through that a share is taken of. Below it every slide is hopeless.
const MIN_HOPE: f32 = 0.05;
/// The least chance of a forced move that it is a slip to allow.
const LIKELY_TRAP: f64 = 0.05;

/// One measure of what a slide gives up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Harm {
    /// The exact risk of losing within a few moves rises.
    Risk { from: f32, to: f32 },
    /// The steady player's danger rises.
    Danger { from: f32, to: f32 },
    /// The adviser loses this share of its value.
    Points(f32),
    /// The disorder rises by this much, on a board that no network knows.
    Disorder(f32),
    /// A large tile is left without the corner that it could have had, or may be forced out of it.
    Corner,
}

impl Harm {
    /// The harm on the scale that all measures share, from 0 to 1.
    pub(super) fn cost(self) -> f32 {
        let cost = match self {
            Self::Risk { from, to } | Self::Danger { from, to } => to - from,
            Self::Points(share) => share,
            // A rule of thumb is no ground for calling a slide a blunder, so this stays below one.
            Self::Disorder(rise) => BLUNDER * rise.max(0.0) / (BLUNDER + rise.max(0.0)),
            Self::Corner => SLIP,
        };
        cost.clamp(0.0, 1.0)
    }
}

/// The steady player's chance of the next big tile, after the advised slide and after another.
pub(crate) struct Prospect {
    pub(crate) tile: u64,
    pub(crate) from: f32,
    to: f32,
}

impl Verdicts {
    /// The greatest harm that a slide does by any measure. None if it moves nothing.
    pub(super) fn greatest_harm(&self, direction: Direction) -> Option<Harm> {
        let best = self.best?;
        let from = self.advice.rating(best)?.risk;
        let to = self.advice.rating(direction)?.risk;
        let mut harms = Vec::new();
        if self.is_measured() {
            harms.push(Harm::Points(self.share_given_up(best, direction)));
        } else {
            harms.push(Harm::Disorder(self.disorder(direction) - self.disorder(best)));
        }
        // In a desperate spot only lasting counts, and the adviser reads that best.
        let is_desperate = from >= DESPERATE;
        if !is_desperate && self.is_steady() {
            harms.push(Harm::Danger { from: self.danger(best), to: self.danger(direction) });
        }
        if !is_desperate && self.forgoes_corner(best, direction) {
            harms.push(Harm::Corner);
        }
        harms.push(Harm::Risk { from, to });
        harms.into_iter().max_by(|a, b| a.cost().total_cmp(&b.cost()))
    }

    /// The share of the best slide's prospects that another gives up, with the best play.
    fn share_given_up(&self, best: Direction, direction: Direction) -> f32 {
        let hope = 1.0 - self.advice.danger(best);
        let mut fall = self.advice.danger(direction) - self.advice.danger(best);
        let chance = |slide| self.advice.rating(slide)?.chance;
        if !self.is_steady()
            && let Some((from, to)) = chance(best).zip(chance(direction))
        {
            // These chances are all that the player is shown, so a verdict has to agree with them.
            fall = fall.max(from - to);
            if fall < SLIP {
                return fall;
            }
        }
        fall / hope.max(MIN_HOPE)
    }

    /// Whether a slide forgoes or risks a corner that the best one makes sure of. The adviser can
    /// afford that on a roomy board, but for a person it is how trouble starts.
    fn forgoes_corner(&self, best: Direction, direction: Direction) -> bool {
        let Some((good, _)) = self.board.slide(best) else { return false };
        let Some((bad, _)) = self.board.slide(direction) else { return false };
        if best == direction || !facts::minds_corner(&self.board) || facts::corner(&good).is_none()
        {
            return false;
        }
        if facts::corner(&bad).is_none() {
            return true;
        }
        let chance: f64 = facts::traps(&bad, self.four_chance).iter().map(|fall| fall.chance).sum();
        chance >= LIKELY_TRAP && !facts::can_be_forced(&good)
    }

    /// A sentence with the verdict on a fault, and its price unless the reason has given one. None
    /// for a slide that is no fault.
    pub(crate) fn price(&self, direction: Direction, reason: Option<&Reason>) -> Option<String> {
        let verdict = self.of(direction).filter(|verdict| verdict.is_fault())?;
        Some(match self.loss(direction, reason) {
            Some(loss) => format!("That is a {verdict}: {loss}."),
            None => format!("That is a {verdict}."),
        })
    }

    /// What a fault loses, as a clause. None if the reason has said so, or no figure can be given.
    pub(crate) fn loss(&self, direction: Direction, reason: Option<&Reason>) -> Option<String> {
        if reason.is_some_and(|reason| reason.idea == ideas::DEAD_END) {
            return None;
        }
        let change =
            |from: f32, to: f32| format!("from {} to {}", percent(from.into()), percent(to.into()));
        let typical_risk =
            |from, to| format!("a typical player's risk of losing soon rises {}", change(from, to));
        let from = self.danger(self.best?);
        let to = self.danger(direction);
        Some(match (self.harms[direction as usize]?, self.prospect(direction)) {
            (_, Some(Prospect { tile, from, to })) => {
                format!("a typical player's chance of {tile} falls {}", change(from, to))
            }
            (Harm::Risk { from, to }, _) => {
                format!("the risk of losing within {RISK_MOVES} moves rises {}", change(from, to))
            }
            (Harm::Danger { from, to }, _) => typical_risk(from, to),
            // One board is priced in one player's terms, as far as can be.
            (Harm::Points(_), _) if self.is_steady() && to - from >= SLIP => typical_risk(from, to),
            (Harm::Points(share), _) if self.advice.goal().is_none() => {
                format!("it costs {} of the points to come", percent(share.into()))
            }
            (Harm::Points(_), _) => {
                let fall = self.fall_to(self.best?, self.advice.rating(direction)?.chance?)?;
                format!("with the best play, the chance of {} falls {fall}", self.advice.goal()?)
            }
            (Harm::Disorder(_), _) if reason.is_none() => "it leaves the board less tidy".into(),
            (Harm::Disorder(_) | Harm::Corner, _) => return None,
        })
    }

    /// `from 83% to 61%`, if the chance with the best play has visibly fallen since a slide.
    pub(crate) fn fall_to(&self, slide: Direction, left: f32) -> Option<String> {
        let before = self.advice.rating(slide)?.chance.filter(|&before| before > left)?;
        let from = chance(before);
        let to = chance(left);
        (from != to).then(|| format!("from {from} to {to}"))
    }

    /// The fall in the chance of the next big tile, where that is the price of a mistake. Practice
    /// from this board aims at the same tile.
    pub(crate) fn prospect(&self, direction: Direction) -> Option<Prospect> {
        let Harm::Danger { .. } = self.harms[direction as usize]? else { return None };
        if self.of(direction)? < Verdict::Mistake {
            return None;
        }
        let tile = practice::goal(&self.board);
        if !Steady::foretells(&self.board, self.four_chance, tile) {
            return None;
        }
        let from = self.chance_of(tile, self.best?)?;
        let to = self.chance_of(tile, direction)?;
        (from - to >= NOTABLE_FALL).then_some(Prospect { tile, from, to })
    }

    /// The steady player's chance of making `tile` after a slide.
    pub(crate) fn chance_of(&self, tile: u64, direction: Direction) -> Option<f32> {
        Some(Steady::after(&self.board, direction, self.four_chance)?.chance_of(tile))
    }
}
