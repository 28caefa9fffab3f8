//! Where exercises come from: a puzzle is played by hints until it needs the technique.

use std::iter;

use arcade_engine::{Cancel, Dice};

use super::bank;
use super::scene::Scene;
use crate::dealing::recipe::Recipe;
use crate::rules::board::Board;
use crate::rules::grid::Grid;
use crate::rules::settings::Settings;
use crate::rules::symmetry::Symmetry;
use crate::solver::deduction::Deduction;
use crate::solver::ladder::Ascent;
use crate::solver::survey;
use crate::solver::technique::Technique::{self, *};
use crate::teach::review::search::BASIC;

/// Steps of more effort are slow to find, so the way to an exercise has only a few.
const QUICK: u8 = 50;
const MAX_SLOW_STEPS: usize = 5;

/// The most parts that an exercise's chain has.
const LONGEST: usize = 30;

/// From this rating on, the player is told where on the board to look.
const CUED_FROM: u8 = 50;

const CHAINS_AND_TRIALS: [Technique; 6] =
    [XChain, XyChain, MixedChain, Nishio, ForcingChains, DynamicChains];

/// What it takes for a position to need a technique.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    /// It is the easiest way on.
    Easiest,
    /// It hardly ever is. So the basic steps have run out, and no easier one shares its removals.
    Rare,
    /// Every pattern and short chain has run out, and no plainer trial shares its removal.
    Trial,
}

impl Need {
    pub(super) fn of(technique: Technique) -> Self {
        match technique {
            Nishio | ForcingChains | DynamicChains => Self::Trial,
            SimpleColouring | SueDeCoq | AlsXz => Self::Rare,
            _ if !technique.can_be_practised() => Self::Rare,
            _ => Self::Easiest,
        }
    }
}

pub(super) struct Stop {
    board: Board,
    /// The step that a hint would give, unless it is too hard.
    easiest: Option<Deduction>,
}

pub(super) fn scene(technique: Technique, dice: &mut Dice, cancel: &Cancel) -> Option<Scene> {
    let mut banked = bank::seeds(technique);
    dice.shuffle(&mut banked);
    let seeds = banked.into_iter().chain(iter::repeat_with(|| dice.seed()));
    seeds.take_while(|_| !cancel.is_raised()).find_map(|seed| scene_in(technique, seed, cancel))
}

pub(super) fn scene_in(technique: Technique, seed: u64, cancel: &Cancel) -> Option<Scene> {
    let givens = givens(technique, seed);
    stops(&givens, ceiling(technique), cancel).find_map(|stop| stop.scene(technique, &givens))
}

/// The puzzle that Practice would try for this seed.
pub(super) fn givens(technique: Technique, seed: u64) -> Grid {
    Recipe { level: Settings::practice(technique, Symmetry::Rotational), seed }.build().0
}

/// The most effort of a step on the way to a technique.
pub(super) fn ceiling(technique: Technique) -> u8 {
    match Need::of(technique) {
        Need::Rare => QUICK,
        _ if survey::least_effort(technique) > BASIC => survey::TRIAL as u8 - 1,
        _ => technique.tenths().max(DirectPointing.tenths()),
    }
}

pub(super) fn stops(givens: &Grid, ceiling: u8, cancel: &Cancel) -> impl Iterator<Item = Stop> {
    let (mut ascent, mut slow_steps) = (Ascent::new(givens, ceiling, cancel), Some(0));
    iter::from_fn(move || {
        let slow = slow_steps.filter(|&slow| slow < MAX_SLOW_STEPS && !ascent.is_solved())?;
        let board = ascent.board().clone();
        let easiest = ascent.next_by_hints().and_then(|round| round.into_iter().next());
        let is_slow = |step| survey::effort(step) > QUICK.into();
        slow_steps = easiest.as_ref().map(|step| slow + usize::from(is_slow(step)));
        Some(Stop { board, easiest })
    })
}

impl Stop {
    /// None unless the technique is needed here.
    pub(super) fn scene(&self, technique: Technique, givens: &Grid) -> Option<Scene> {
        let Self { board, easiest } = self;
        let effort = easiest.as_ref().map_or(survey::ANY, survey::effort);
        let found;
        let step = match Need::of(technique) {
            Need::Easiest => easiest.as_ref().filter(|step| step.technique == technique)?,
            Need::Rare if effort > BASIC => {
                found = survey::find(technique, board);
                let step = found.iter().min_by_key(|step| survey::effort(step))?;
                let shares = |other: &Deduction| found.iter().any(|one| overlap(one, other));
                let most = survey::effort(step) - 1;
                survey::easiest(board, most, shares, &Cancel::default())
                    .is_empty()
                    .then_some(step)?
            }
            Need::Trial if easiest.is_none() => {
                found = survey::find(technique, board);
                let step = found.iter().min_by_key(|step| survey::effort(step))?;
                let plainer = CHAINS_AND_TRIALS.into_iter().take_while(|&one| one != technique);
                let mut others = plainer.flat_map(|one| survey::find(one, board));
                others.all(|other| !overlap(step, &other)).then_some(step)?
            }
            Need::Rare | Need::Trial => return None,
        };
        let is_fair = match technique.needs_notes() {
            true => step.size.is_none_or(|size| size <= LONGEST),
            false => board.all_options() == Board::new(board.grid()).all_options(),
        };
        let scene = is_fair.then(|| Scene::of(givens, board, step))?;
        Some(if technique.tenths() >= CUED_FROM { scene.focused_on(step) } else { scene })
    }
}

/// Whether `other` does a part of what `step` does.
fn overlap(step: &Deduction, other: &Deduction) -> bool {
    step.effect.removed().iter().any(|&candidate| other.effect.rules_out(candidate))
}
