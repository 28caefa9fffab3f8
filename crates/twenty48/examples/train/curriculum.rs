//! The boards that the general network practises on.
//!
//! Whole games would spend nearly all their moves on easy boards and seldom see a late one. So the
//! way to 32768 is cut into legs, and each leg is played from positions that earlier play reached.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use arcade_engine::Dice;
use arcade_twenty48::Formation;
use arcade_twenty48::networks::packed::{Packed, VIEWS};

use crate::{add_tile, any_slide};

/// What the tiles grow by in one leg.
const LEG: u32 = 256;
/// What the tiles grow by past a multiple of [`LEG`] before a leg ends, so that it has its merges.
const RUN_OUT: u32 = 80;
/// The last two legs are those in which 32768 is made.
const LEGS: usize = 130;
const STARTS_KEPT: usize = 128;
/// The legs in which 16384, 8192 and 4096 stand, and the last formation takes shape.
const LAST_STRETCH: Range<usize> = 112..128;
/// The danger that each move of those legs adds while the large tiles are in no block. Over the
/// network's horizon it comes to about what the last step then loses.
const TOLL: f32 = 0.0005;

/// The cells of the largest tiles, in order, as most people keep them.
const SNAKE: [usize; 7] = [0, 1, 2, 3, 7, 6, 5];
/// A snake that turns back at the near end.
const ROWS: [usize; 7] = [0, 1, 2, 3, 4, 5, 6];

pub(crate) struct Leg {
    number: usize,
    /// A board just after a slide.
    pub(crate) start: Packed,
    /// What the tiles add up to when the leg ends.
    pub(crate) last_total: u32,
    /// Whether a slide is now and then made at random.
    pub(crate) is_careless: bool,
    /// Whether this is the network's own play, from which later legs may start.
    is_earnest: bool,
    /// Whether the large tiles are to be steered into a block.
    is_steered: bool,
}

impl Leg {
    /// The danger that is added to a board, beyond what its games show.
    pub(crate) fn toll(&self, board: Packed) -> f32 {
        let is_block = |view| Packed(board.view(view).0 & !Formation::Block.walls()).largest() < 9;
        let is_due = self.is_steered && board.total_from(9) < 32768 && !(0..VIEWS).any(is_block);
        if is_due { TOLL } else { 0.0 }
    }
}

pub(crate) struct Curriculum {
    is_steered: bool,
    /// For each leg, boards from which it has been started.
    starts: Vec<Vec<Packed>>,
    /// Each leg as many times as it should be drawn.
    lottery: Vec<usize>,
    played: [u32; LEGS],
    lost: [u32; LEGS],
}

impl Curriculum {
    pub(crate) fn new(is_steered: bool) -> Self {
        // A leg's number in binary is its large tiles, and the more there are the harder it is. The
        // first legs are where people play.
        let tickets = |leg: usize| match leg {
            0..8 => 16,
            8..16 | 128.. => 6,
            _ if is_steered && LAST_STRETCH.contains(&leg) => 5 * leg.count_ones() as usize,
            _ => [1, 1, 1, 2, 3, 5, 8, 10][leg.count_ones() as usize],
        };
        let lottery = (0..LEGS).flat_map(|leg| vec![leg; tickets(leg)]).collect();
        Self {
            is_steered,
            starts: vec![Vec::new(); LEGS],
            lottery,
            played: [0; LEGS],
            lost: [0; LEGS],
        }
    }

    pub(crate) fn next_leg(&self, dice: &mut Dice) -> Leg {
        let number = self.lottery[dice.below(self.lottery.len())];
        let starts = &self.starts[number];
        let is_steered = self.is_steered && LAST_STRETCH.contains(&number);
        // A model board now and then lets the network learn the block.
        let is_model = starts.is_empty() || dice.below(if is_steered { 12 } else { 32 }) == 0;
        let own = if is_model { model(number, dice) } else { starts[dice.below(starts.len())] };
        // People leave other boards than the network would, and it has to rate those too.
        let start = match dice.below(if number < 16 { 8 } else { 24 }) {
            0 | 1 => messed_up(own, dice),
            2 => arranged(own, SNAKE),
            3 if dice.below(2) == 0 => arranged(own, ROWS),
            3 => messed_up(arranged(own, SNAKE), dice),
            _ => own,
        };
        let is_careless = dice.below(2) == 0;
        let last_total = (number as u32 + 1) * LEG + RUN_OUT;
        Leg {
            number,
            start,
            last_total,
            is_careless,
            is_earnest: start == own && !is_careless,
            is_steered,
        }
    }

    /// Notes how a leg ended: on this board, or in a loss.
    pub(crate) fn record(&mut self, leg: &Leg, end: Option<Packed>, dice: &mut Dice) {
        if !leg.is_earnest {
            return;
        }
        self.played[leg.number] += 1;
        self.lost[leg.number] += u32::from(end.is_none());
        if let Some(end) = end
            && let Some(starts) = self.starts.get_mut(leg.number + 1)
        {
            if starts.len() == STARTS_KEPT {
                starts.swap_remove(dice.below(STARTS_KEPT));
            }
            starts.push(end);
        }
    }

    /// The share of games that would get as far as `tile`, going by the legs played.
    fn share_reaching(&self, tile: u32) -> f64 {
        let survival = |leg: usize| 1.0 - self.lost[leg] as f64 / self.played[leg] as f64;
        (0..=(tile / LEG) as usize).map(survival).product()
    }
}

impl fmt::Display for Curriculum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shares = [2048, 8192, 16384, 32768].map(|tile| self.share_reaching(tile));
        write!(f, "2048, 8192, 16384 and 32768 reached in {shares:.3?}")
    }
}

/// A board with a leg's large tiles in a block, and a few small ones.
fn model(leg: usize, dice: &mut Dice) -> Packed {
    let mut board = match leg {
        ..128 => Formation::Block.holding(leg as u32 * LEG),
        // The last legs start from a second 512, with all the merges to 32768 still to come.
        _ => Formation::Block.before(32768).with_tile(Formation::Block.order()[6], 9),
    };
    for _ in 0..2 {
        board = add_tile(board, board, dice).0;
    }
    board
}

/// The board with its tiles from 64 up swapped into these cells, largest first.
fn arranged(board: Packed, cells: [usize; 7]) -> Packed {
    let mut ranks: [u8; 16] = std::array::from_fn(|cell| board.rank(cell));
    for (filled, &cell) in cells.iter().enumerate() {
        let others = (0..16).filter(|other| !cells[..filled].contains(other));
        let largest = others.min_by_key(|&other| Reverse(ranks[other])).unwrap_or(cell);
        if ranks[largest] >= 6 {
            ranks.swap(cell, largest);
        }
    }
    (0..16).fold(Packed(0), |board, cell| board.with_tile(cell, ranks[cell]))
}

/// The board after from one to about sixty moves at random.
fn messed_up(mut board: Packed, dice: &mut Dice) -> Packed {
    for _ in 0..1 << dice.below(7) {
        let (dealt, _) = add_tile(board, board, dice);
        let Some(after) = any_slide(dealt.slides(), dice) else { break };
        board = after;
    }
    board
}
