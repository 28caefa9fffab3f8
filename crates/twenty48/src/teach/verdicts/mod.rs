//! The one verdict on a slide, which the hint, the panel, the review and the course all give.
//!
//! A slide is set against the advised one, before its new tile, so luck has no part in the verdict.

mod advised;
mod harm;

use std::fmt;

use crate::solver::has_network;
use crate::solver::steady::Steady;
use crate::teach::reasons::Comparison;
use crate::{Advice, Board, Direction, Effort, Twenty48, advise};
use harm::Harm;

/// The least cost of a slip.
const SLIP: f32 = 0.01;
/// The least cost of a mistake.
const MISTAKE: f32 = 0.05;
/// The least cost of a blunder.
const BLUNDER: f32 = 0.2;
/// The risk of the best slide from which a board is desperate.
const DESPERATE: f32 = 0.5;
/// The danger that every board is taken to have, so that a trifle on a safe one is no great waste.
const BACKGROUND_DANGER: f32 = 0.01;

/// How good a slide is, from the best to the worst. It prints as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The slide that a hint advises.
    Best,
    /// Another slide that costs next to nothing.
    Fine,
    Slip,
    Mistake,
    Blunder,
}

impl Verdict {
    /// Whether the slide is a slip or worse.
    pub fn is_fault(self) -> bool {
        self >= Self::Slip
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Fine => "fine",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One board, with a [`Verdict`] on each of its slides.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdicts {
    board: Board,
    four_chance: f64,
    advice: Advice,
    best: Option<Direction>,
    /// The steady player's danger after each slide, on a board that it knows.
    steady_dangers: Option<[f32; 4]>,
    /// The greatest harm of each slide, or None where nothing moves.
    harms: [Option<Harm>; 4],
}

impl Verdicts {
    /// Judges every slide of a board. A game's own verdicts use [`Effort::Normal`].
    pub fn new(board: &Board, four_chance: f64, effort: Effort) -> Self {
        let advice = advise(board, four_chance, effort);
        let best = advised::advised(board, &advice);
        let danger =
            |direction| Steady::after(board, direction, four_chance).map_or(1.0, Steady::danger);
        let steady_dangers = Steady::knows(board).then(|| Direction::ALL.map(danger));
        let mut verdicts = Self {
            board: board.clone(),
            four_chance,
            advice,
            best,
            steady_dangers,
            harms: [None; 4],
        };
        verdicts.harms = Direction::ALL.map(|direction| verdicts.greatest_harm(direction));
        verdicts
    }

    /// The verdicts that a player of this game is given, wherever they ask.
    pub(crate) fn for_game(game: &Twenty48) -> Self {
        Self::new(&game.board, game.settings.four_chance(), Effort::Normal)
    }

    /// The verdict on a slide. None if it moves nothing.
    pub fn of(&self, direction: Direction) -> Option<Verdict> {
        Some(match self.cost(direction)? {
            _ if self.best == Some(direction) => Verdict::Best,
            BLUNDER.. => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            SLIP.. => Verdict::Slip,
            _ => Verdict::Fine,
        })
    }

    /// The slide to advise. None when no move is left.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// What a slide gives up beside the best, from 0 to 1. None if it moves nothing.
    pub fn cost(&self, direction: Direction) -> Option<f32> {
        self.harms[direction as usize].map(Harm::cost)
    }

    /// Whether the costs are chances or shares of the score. Otherwise they only rank the slides.
    pub fn is_measured(&self) -> bool {
        has_network(&self.board)
    }

    /// A typical player's chance of the next big tile after a slide, where that is known.
    pub fn typical_chance(&self, direction: Direction) -> Option<f32> {
        let is_known = |&goal: &u64| Steady::foretells(&self.board, self.four_chance, goal);
        self.chance_of(self.advice.goal().filter(is_known)?, direction)
    }

    /// The adviser's own figures.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn four_chance(&self) -> f64 {
        self.four_chance
    }

    /// Every slide that moves something.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.advice.rating(direction).is_some())
    }

    pub(crate) fn is_fault(&self, direction: Direction) -> bool {
        self.of(direction).is_some_and(Verdict::is_fault)
    }

    /// The faults, costliest first.
    pub(crate) fn faults(&self) -> Vec<Direction> {
        let cost = |direction| self.cost(direction).unwrap_or(0.0);
        let mut faults = Vec::from_iter(self.directions().filter(|&it| self.is_fault(it)));
        faults.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        faults
    }

    pub(crate) fn compare(&self, better: Direction, worse: Direction) -> Option<Comparison<'_>> {
        Comparison::new(&self.board, self.four_chance, better, worse)
    }

    /// Whether [`Self::danger`] is the steady player's.
    pub(crate) fn is_steady(&self) -> bool {
        self.steady_dangers.is_some()
    }

    /// The danger to a person after a slide: the steady player's if known, or else the adviser's.
    pub(crate) fn danger(&self, direction: Direction) -> f32 {
        match self.steady_dangers {
            Some(dangers) => dangers[direction as usize],
            None => self.advice.danger(direction),
        }
    }

    /// The danger to a person on this board, which is 1 when no move is left.
    pub(crate) fn least_danger(&self) -> f32 {
        self.directions().map(|direction| self.danger(direction)).fold(1.0, f32::min)
    }

    /// The share of the trouble after a slide that is needless, from 0 to 1. Unlike the cost, it
    /// shows on a board that is still safe.
    pub(crate) fn waste(&self, direction: Direction) -> f32 {
        let cost = self.cost(direction).unwrap_or(0.0);
        let trouble = |it| if self.is_measured() { self.danger(it) } else { self.disorder(it) };
        cost / (cost + self.best.map_or(0.0, trouble) + BACKGROUND_DANGER)
    }

    /// The rule of thumb's danger, scaled so that a misplaced tile costs alike on every size: about
    /// a mistake for a 512 that is out of line.
    fn disorder(&self, direction: Direction) -> f32 {
        let cells = self.board.ranks().len() as f32;
        self.advice.danger(direction) * cells * cells * cells / 1200.0
    }
}
