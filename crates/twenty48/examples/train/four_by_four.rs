//! The 4x4 network, and the games that it practises on.
//!
//! Whole games would spend nearly all their moves on easy boards and seldom see a late one. So the
//! way to 32768 is cut into legs, and each leg is played from positions that earlier play reached.

use arcade_engine::Dice;
use arcade_twenty48::networks::packed::Packed;
use arcade_twenty48::networks::tuples::{WEIGHTS, danger, indexes};

use crate::learner::Learner;
use crate::{Training, add_tile, any_slide, export};

/// A leg ends when the tiles add up to the next multiple of this.
const LEG: u32 = 1024;
/// The last leg is the one in which 32768 is made.
const LEGS: usize = 33;
const STARTS_KEPT: usize = 256;

const HORIZON: f32 = 400.0;
const MOVES_A_ROUND: usize = 100_000_000;

pub(crate) struct FourByFour;

impl Training for FourByFour {
    const ROUNDS: u64 = 14;
    const TABLES: &[usize] = &[WEIGHTS];

    fn round(&mut self, round: u64, dice: Dice, learners: &mut [Learner]) -> String {
        // The last rounds take smaller steps, so that the weights settle.
        let rate = match round {
            ..=11 => 0.16,
            12..=13 => 0.06,
            _ => 0.02,
        };
        let mut curriculum = Curriculum::new(dice);
        let mut moves = 0;
        while moves < MOVES_A_ROUND {
            moves += curriculum.practise(&mut learners[0], rate);
        }
        let shares = [2048, 8192, 16384, 32768].map(|tile| curriculum.share_reaching(tile));
        format!("2048, 8192, 16384 and 32768 reached in {shares:.3?}")
    }

    fn file(learners: &[Learner]) -> Vec<u8> {
        export::pruned(&learners[0])
    }
}

struct Curriculum {
    dice: Dice,
    /// For each leg, boards from which it has been started.
    starts: Vec<Vec<Packed>>,
    /// Each leg as many times as it should be drawn.
    lottery: Vec<usize>,
    played: [u32; LEGS],
    lost: [u32; LEGS],
}

impl Curriculum {
    fn new(dice: Dice) -> Self {
        // A leg's number in binary is its large tiles, and the more there are the harder it is.
        let tickets = |leg: usize| match leg {
            0..4 => 8,
            _ => 2 + leg.count_ones().pow(2) as usize,
        };
        let lottery = (0..LEGS).flat_map(|leg| vec![leg; tickets(leg)]).collect();
        let mut starts = vec![Vec::new(); LEGS];
        starts[0] = (0..16).map(|cell| Packed(0).with_tile(cell, 1)).collect();
        Self { dice, starts, lottery, played: [0; LEGS], lost: [0; LEGS] }
    }

    /// Plays one leg and learns from it. Returns the number of moves.
    fn practise(&mut self, learner: &mut Learner, rate: f32) -> usize {
        let leg = self.lottery[self.dice.below(self.lottery.len())];
        let index = self.dice.below(self.starts[leg].len());
        let Some(&start) = self.starts[leg].get(index) else { return 0 };
        // People leave messier boards than the learner would, and it has to rate those too.
        let messy = self.dice.below(if leg < 4 { 2 } else { 12 }) == 0;
        let mut board = if messy { self.mess_up(start) } else { start };

        let mut path = vec![indexes(board)];
        let mut total = board.total();
        let survived = loop {
            let (dealt, tile) = add_tile(board, board, &mut self.dice);
            let slides = dealt.slides().into_iter().flatten();
            let rated = slides.map(|after| (after, learner.sum(&indexes(after))));
            let Some((safest, _)) = rated.max_by(|a, b| a.1.total_cmp(&b.1)) else { break false };
            board = safest;
            total += tile;
            if total >= (leg as u32 + 1) * LEG {
                break true;
            }
            path.push(indexes(board));
        };

        let last_danger = match survived {
            false => 1.0,
            true if leg + 1 == LEGS => 0.0,
            true => danger(learner.sum(&indexes(board))),
        };
        learner.learn(&path, last_danger, HORIZON, rate);
        if !messy {
            self.record(leg, survived.then_some(board));
        }
        path.len()
    }

    fn record(&mut self, leg: usize, end: Option<Packed>) {
        self.played[leg] += 1;
        self.lost[leg] += u32::from(end.is_none());
        if let Some(end) = end
            && let Some(starts) = self.starts.get_mut(leg + 1)
        {
            if starts.len() == STARTS_KEPT {
                starts.swap_remove(self.dice.below(STARTS_KEPT));
            }
            starts.push(end);
        }
    }

    /// Makes from one to about a hundred moves at random.
    fn mess_up(&mut self, mut board: Packed) -> Packed {
        for _ in 0..1 << self.dice.below(8) {
            let (dealt, _) = add_tile(board, board, &mut self.dice);
            let Some(after) = any_slide(dealt.slides(), &mut self.dice) else { break };
            board = after;
        }
        board
    }

    /// The share of games that would get as far as `tile`, going by the legs played.
    fn share_reaching(&self, tile: u32) -> f64 {
        let survival = |leg: usize| 1.0 - self.lost[leg] as f64 / self.played[leg] as f64;
        (0..=(tile / LEG) as usize).map(survival).product()
    }
}
