//! The general network learns each board's danger from its own games.

use arcade_engine::Dice;
use arcade_twenty48::networks::four_by_four::{PATTERNS, input};
use arcade_twenty48::networks::packed::Packed;

use crate::curriculum::{Curriculum, Leg};
use crate::descent::{Descent, Rates};
use crate::{Training, add_tile, any_slide};

/// Left free, the network comes to a snake, which is the easier to play without a search. So it is
/// then steered into a block for the last step, and last it settles.
const PHASES: [Phase; 3] = [
    Phase { rounds: 40, pace: 1.0, is_steered: false },
    Phase { rounds: 9, pace: 0.7, is_steered: true },
    Phase { rounds: 6, pace: 0.3, is_steered: true },
];
const MOVES_A_ROUND: usize = 30_000_000;
/// The moves that are gathered and shuffled before they are learned. Those of one game are too
/// alike to be learned in a row.
const BATCH: usize = 30_000;

/// How many moves ahead danger reaches, on average.
const HORIZON: f32 = 400.0;
/// How much of a target comes from later moves and not from the next board's own estimate.
const LAMBDA: f32 = 0.4;
/// The most empty cells for which every new tile is tried. On such a board the tile decides much,
/// and the average is a far steadier target than the one tile that came.
const TIGHT: usize = 2;
/// A careless leg has a random slide once in this many moves.
const CARELESSNESS: usize = 200;

/// The least weight for which a row is kept in the file.
const MIN_WEIGHT: f32 = 0.025;

/// Rounds in which the steps shrink from a first size to nearly none.
struct Phase {
    rounds: u64,
    /// How large the first steps are, from 0 to 1.
    pace: f32,
    is_steered: bool,
}

impl Phase {
    /// The phase that a round is in, and the pace by then.
    fn of(round: u64) -> (Self, f32) {
        let mut last = 0;
        for phase in PHASES {
            last += phase.rounds;
            if round <= last {
                let pace = phase.pace * (last + 1 - round) as f32 / phase.rounds as f32;
                return (phase, pace);
            }
        }
        unreachable!("every round is in a phase")
    }
}

pub(crate) struct FourByFour;

impl Training for FourByFour {
    type Model = Descent;

    const ROUNDS: u64 = PHASES[0].rounds + PHASES[1].rounds + PHASES[2].rounds;

    fn model(&self) -> Descent {
        Descent::new(PATTERNS)
    }

    fn round(&mut self, round: u64, mut dice: Dice, descent: &mut Descent) -> String {
        let (phase, pace) = Phase::of(round);
        let rates =
            Rates { first: 0.0002 + 0.006 * pace * pace, second: 0.00001 + 0.0003 * pace * pace };
        descent.start_round();
        let mut curriculum = Curriculum::new(phase.is_steered);
        for _ in 0..MOVES_A_ROUND / BATCH {
            let mut targets = Vec::new();
            while targets.len() < BATCH {
                let leg = curriculum.next_leg(&mut dice);
                let end = play(&leg, descent, &mut dice, &mut targets);
                curriculum.record(&leg, end, &mut dice);
            }
            dice.shuffle(&mut targets);
            for (board, target) in targets {
                descent.learn(&input(board), target, rates);
            }
        }
        curriculum.to_string()
    }

    fn file(&self, descent: &Descent) -> Vec<u8> {
        descent.file(MIN_WEIGHT)
    }
}

/// A board just after a slide, and what the next tile made of it.
struct Turn {
    board: Packed,
    /// The danger one move on.
    expected: f32,
    /// The danger after the tile that came and the safest slide, if that slide was made.
    followed: Option<f32>,
}

/// Plays a leg, and adds each of its boards to `targets` with the danger that it should be given.
/// Returns the last board, unless the game was lost.
fn play(
    leg: &Leg,
    descent: &Descent,
    dice: &mut Dice,
    targets: &mut Vec<(Packed, f32)>,
) -> Option<Packed> {
    let mut turns = Vec::new();
    let mut board = leg.start;
    let mut danger;
    let end = loop {
        let (dealt, _) = add_tile(board, board, dice);
        let safest = safest(descent, dealt);
        danger = safest.map_or(1.0, |(_, danger)| danger);
        let expected =
            if board.room() <= TIGHT { average(descent, board, dealt, danger) } else { danger };
        let slips = leg.is_careless && dice.below(CARELESSNESS) == 0;
        turns.push(Turn { board, expected, followed: (!slips).then_some(danger) });
        let next =
            if slips { any_slide(dealt.slides(), dice) } else { safest.map(|(after, _)| after) };
        match next {
            Some(after) if after.total() < leg.last_total => board = after,
            end => break end,
        }
    };
    for Turn { board, expected, followed } in turns.into_iter().rev() {
        let surprise = followed.map_or(0.0, |followed| danger - followed);
        danger = (1.0 - 1.0 / HORIZON) * (expected + LAMBDA * surprise);
        danger += leg.toll(board) * (1.0 - danger);
        targets.push((board, danger));
    }
    end
}

/// The board after the safest slide, and its danger. None if no move is left.
fn safest(descent: &Descent, board: Packed) -> Option<(Packed, f32)> {
    let slides = board.slides().into_iter().flatten();
    slides.map(|after| (after, descent.danger(&input(after)))).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The danger one move on, over every new tile. That of the board `dealt` is known already.
fn average(descent: &Descent, board: Packed, dealt: Packed, known: f32) -> f32 {
    let mut sum = 0.0;
    for cell in board.empty_cells() {
        for (rank, chance) in [(1, 0.9), (2, 0.1)] {
            let next = board.with_tile(cell, rank);
            let danger =
                if next == dealt { known } else { safest(descent, next).map_or(1.0, |it| it.1) };
            sum += chance * danger;
        }
    }
    sum / board.room() as f32
}
