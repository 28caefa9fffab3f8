//! Rated puzzles: small games are played until one stops at a position of the right difficulty.

use arcade_engine::{Cancel, Dice, Game, Puzzle};

use super::difficulty::{self, FIRST_CHAIN, FIRST_PATTERN};
use super::exercise::{self, GRID, MINES};
use super::snapshot::Snapshot;
use crate::game::Minesweeper;
use crate::rules::{Cell, Layout, Move};
use crate::solver::logic::{Depth, Fact, Knowledge, Odds};

/// The stream of a seed that puzzles are dealt from.
const STREAM: u64 = 2;
/// How near to the asked rating a puzzle ends the search.
const NEAR_ENOUGH: u16 = 50;
/// The games after which the search takes the nearest puzzle so far.
const MAX_GAMES: usize = 1000;
/// One game in so many is played without flags.
const FLAGLESS: usize = 4;

/// A puzzle near to `rating`. None if the search was cancelled.
pub(super) fn find(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Minesweeper>> {
    let rating = difficulty::on_scale(rating);
    let mut dice = Dice::new(seed, STREAM);
    let mut nearest: Option<Puzzle<Minesweeper>> = None;
    let gap = |puzzle: &Puzzle<Minesweeper>| puzzle.rating.abs_diff(rating);
    let mut games = 0;
    while !cancel.is_raised() {
        let (layout, start) = exercise::deal_any(&mut dice);
        let positions = if rating < FIRST_PATTERN {
            early_positions(layout, start, &mut dice)
        } else {
            let depth = if rating <= FIRST_CHAIN { Depth::Singles } else { Depth::Pairs };
            stalls(&layout, start, depth, &mut dice, cancel)
        };
        let puzzles = positions.into_iter().filter_map(|game| difficulty::rate(game, cancel));
        nearest = nearest.into_iter().chain(puzzles).min_by_key(gap);
        games += 1;
        let is_good =
            |puzzle: &mut Puzzle<Minesweeper>| gap(puzzle) <= NEAR_ENOUGH || games >= MAX_GAMES;
        if let Some(puzzle) = nearest.take_if(is_good) {
            return Some(puzzle).filter(|_| !cancel.is_raised());
        }
    }
    None
}

/// The positions of a game without flags, for as long as single numbers show safe cells.
fn early_positions(layout: Layout, start: Cell, dice: &mut Dice) -> Vec<Minesweeper> {
    let mut positions = Vec::new();
    let Some(mut game) = Minesweeper::from_layout(layout) else { return positions };
    let mut next = Some(start);
    while let Some(cell) = next {
        if game.play(&Move::Open(GRID.spot(cell))).is_err() || game.is_over() {
            break;
        }
        positions.push(game.clone());
        let mut knowledge = Knowledge::of(&game.position());
        // The numbers of a real layout never clash.
        let _ = knowledge.deduce(Depth::Singles);
        let mut safe = Vec::from_iter(std::iter::from_fn(|| knowledge.take_safe()));
        dice.shuffle(&mut safe);
        next = safe.pop();
    }
    positions
}

/// The positions of a careful and lucky player's game in which reasoning of this depth runs out.
fn stalls(
    layout: &Layout,
    start: Cell,
    depth: Depth,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Vec<Minesweeper> {
    let has_flags = dice.below(FLAGLESS) > 0;
    let mut knowledge = Knowledge::new(GRID, MINES);
    knowledge.prove_safe(start);
    let mut positions = Vec::new();
    loop {
        knowledge.explore(depth, |cell| layout.number(cell));
        let is_open = |cell| knowledge.fact(cell) == Fact::Clue;
        let is_flagged = |cell| has_flags && knowledge.fact(cell) == Fact::Mine;
        positions.extend(Snapshot::new(layout, is_open, is_flagged).to_game());
        if exercise::advance(&mut knowledge, |odds| safest_survivor(odds, layout), cancel).is_none()
        {
            return positions;
        }
    }
}

/// The safest guess that happens to survive.
fn safest_survivor(odds: &Odds, layout: &Layout) -> Option<Cell> {
    let safe = odds.covered().filter(|&(cell, _)| !layout.is_mine(cell));
    safe.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(cell, _)| cell)
}
