//! Where exercises come from: a puzzle is played by hints until it needs the technique.

use std::iter;

use arcade_engine::{Cancel, Dice};

use super::bank;
use super::scene::Scene;
use crate::dealing::recipe::{Built, Recipe};
use crate::rules::board::Board;
use crate::rules::grid::Grid;
use crate::rules::kind::Variant;
use crate::rules::settings::Settings;
use crate::rules::symmetry::Symmetry;
use crate::solver::deduction::Deduction;
use crate::solver::ladder::Rounds;
use crate::solver::survey;
use crate::solver::technique::Technique::{self, *};
use crate::teach::search::BASIC;

/// The most effort of a step that is quick to find. The way to an exercise has few others.
const QUICK: u8 = 50;
const MAX_SLOW_STEPS: usize = 5;

/// The most parts that an exercise's chain has.
const MAX_CHAIN_SIZE: usize = 30;

/// From this rating on, the player is told where on the board to look.
const CUED_FROM: u8 = 50;

const CHAINS_AND_TRIALS: [Technique; 8] =
    [XChain, XyChain, MixedChain, GroupedChain, AlsChain, Nishio, ForcingChains, DynamicChains];

/// What it takes for a position to need a technique.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    /// The technique is the easiest way on.
    Easiest,
    /// The basic steps have run out, and no easier step shares the technique's removals.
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

/// A position on the way through a puzzle.
pub(super) struct Stage {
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
    let built = Some(built(technique, seed)).filter(Built::is_unique)?;
    let mut stages = stages(built.board(), ceiling(technique), cancel);
    stages.find_map(|stage| stage.scene(technique, &built.givens))
}

/// The puzzle that Practice would try for this seed.
pub(super) fn built(technique: Technique, seed: u64) -> Built {
    Recipe { settings: Settings::practice(technique, Symmetry::Rotational), seed }.build()
}

/// The most effort of a step on the way to a technique.
pub(super) fn ceiling(technique: Technique) -> u8 {
    match Need::of(technique) {
        Need::Rare => QUICK,
        _ if survey::min_effort(technique) > BASIC => survey::TRIAL as u8 - 1,
        _ => technique.tenths().max(DirectPointing.tenths()),
    }
}

pub(super) fn stages(board: Board, ceiling: u8, cancel: &Cancel) -> impl Iterator<Item = Stage> {
    let mut rounds = Rounds::new(board, ceiling, cancel);
    let mut slow_steps = 0;
    let mut is_stuck = false;
    iter::from_fn(move || {
        if is_stuck || slow_steps == MAX_SLOW_STEPS || rounds.is_solved() {
            return None;
        }
        let board = rounds.board().clone();
        let easiest = rounds.next_by_hints().and_then(|round| round.into_iter().next());
        match &easiest {
            Some(step) => slow_steps += usize::from(survey::effort(step) > QUICK.into()),
            None => is_stuck = true,
        }
        Some(Stage { board, easiest })
    })
}

impl Stage {
    /// The stage as a scene, if the technique is needed in it.
    pub(super) fn scene(&self, technique: Technique, givens: &Grid) -> Option<Scene> {
        let Self { board, easiest } = self;
        let effort = easiest.as_ref().map_or(survey::ANY, survey::effort);
        let found;
        let step = match Need::of(technique) {
            Need::Easiest => easiest.as_ref().filter(|step| step.technique == technique)?,
            Need::Rare if effort > BASIC => {
                found = survey::find(technique, board);
                let step = found.iter().min_by_key(|step| survey::effort(step))?;
                let shares = |other: &Deduction| found.iter().any(|one| overlap(board, one, other));
                let max_effort = survey::effort(step) - 1;
                survey::easiest(board, max_effort, shares, &Cancel::default())
                    .is_empty()
                    .then_some(step)?
            }
            Need::Trial if easiest.is_none() => {
                found = survey::find(technique, board);
                let step = found.iter().min_by_key(|step| survey::effort(step))?;
                let plainer = CHAINS_AND_TRIALS.into_iter().take_while(|&one| one != technique);
                let mut others = plainer.flat_map(|one| survey::find(one, board));
                others.all(|other| !overlap(board, step, &other)).then_some(step)?
            }
            Need::Rare | Need::Trial => return None,
        };
        let is_fair = if technique.needs_notes() {
            is_in_reach(step)
        } else if technique.variant() == Variant::Killer {
            // An exercise comes from a game under way, so that placed digits count in its sum.
            board.grid().entries().next().is_some()
        } else {
            board.all_options() == board.without_removals().all_options()
        };
        let scene = is_fair.then(|| Scene::of(givens, board, step))?;
        // A BUG's box has so few empty cells that it would give the answer away.
        let is_cued = (technique.tenths() >= CUED_FROM && technique != Bug)
            || matches!(technique, RuleOf45 | Innies | Outies | Leftovers);
        Some(if is_cued { scene.focused_on(step) } else { scene })
    }
}

/// Whether a player can follow a step. A long enough chain proves almost anything.
pub(super) fn is_in_reach(step: &Deduction) -> bool {
    step.size.is_none_or(|size| size <= MAX_CHAIN_SIZE)
}

/// Whether `other` does a part of what `step` does.
fn overlap(board: &Board, step: &Deduction, other: &Deduction) -> bool {
    step.effect
        .removed()
        .iter()
        .any(|&candidate| other.effect.rules_out(candidate, &board.geometry))
}
