//! The networks of the small boards, which learn from their own play.

use arcade_engine::Dice;
use arcade_twenty48::networks::logistic::danger;
use arcade_twenty48::networks::packed::Packed;
use arcade_twenty48::networks::small::{FOUR_BY_THREE, Shape, THREE_BY_THREE, Tally};

use crate::learner::{self, Learner};
use crate::{Training, add_tile, any_slide};

/// How many times each loss is played again, since a game is decided in its few tight spots.
const RETRIES: usize = 8;
/// For so many moves the learner is held to a corner. Left to itself, it can settle for good on a
/// poor place for its largest tile.
const BEGINNER_MOVES: usize = 5_000_000;

/// The 4x3 network learns how long it will last, which comes far sooner than so long a game's
/// score.
pub(crate) struct FourByThree;

impl Training for FourByThree {
    type Model = [Learner; 1];

    const ROUNDS: u64 = 9;

    fn model(&self) -> Self::Model {
        [Learner::new(FOUR_BY_THREE.weights)]
    }

    fn file(&self, learners: &Self::Model) -> Vec<u8> {
        learner::file(learners)
    }

    fn round(&mut self, round: u64, dice: Dice, learners: &mut Self::Model) -> String {
        let rate = rate(0.2, Self::ROUNDS - round);
        let curriculum = Curriculum {
            shape: &FOUR_BY_THREE,
            moves: 20_000_000,
            retry_moves: 200,
            messes: 8,
            swaps: false,
        };
        let liking = |learner: &Learner, after| learner.sum(&FOUR_BY_THREE.indexes(after));
        curriculum.run(round, dice, &mut learners[0], liking, |learner, path| {
            let indexes = Vec::from_iter(path.iter().map(|&board| FOUR_BY_THREE.indexes(board)));
            learner.learn(&indexes, 1.0, 150.0, rate);
        })
    }
}

/// The 3x3 network learns the final score itself, since the last few merges are much of what is to
/// come.
pub(crate) struct ThreeByThree;

impl Training for ThreeByThree {
    type Model = [Learner; 1];

    const ROUNDS: u64 = 24;

    fn model(&self) -> Self::Model {
        [Learner::new(THREE_BY_THREE.weights)]
    }

    fn file(&self, learners: &Self::Model) -> Vec<u8> {
        learner::file(learners)
    }

    fn round(&mut self, round: u64, dice: Dice, learners: &mut Self::Model) -> String {
        let shape = &THREE_BY_THREE;
        let learner = &mut learners[0];
        if round == 1 {
            // A board that it has never met should not look better than those it knows.
            learner.weights.fill(-0.1);
        }
        // First it finds one good style, and then how to go on from boards in any other.
        let swaps = round > 16;
        let rate = rate(0.25, if swaps { Self::ROUNDS } else { 16 } - round);
        let curriculum = Curriculum { shape, moves: 6_000_000, retry_moves: 80, messes: 2, swaps };
        let liking = |learner: &Learner, after| {
            shape.final_score(Tally::of(after), danger(learner.sum(&shape.indexes(after)))) / 1000.0
        };
        curriculum.run(round, dice, learner, liking, |learner, path| {
            let mut score = Tally::of(path[path.len() - 1]).score;
            for &board in path.iter().rev() {
                let tally = Tally::of(board);
                let ceiling = shape.ceiling(tally.total);
                let target = (ceiling - score) / (ceiling - tally.score);
                let learned = learner.nudge(&shape.indexes(board), target, rate);
                // One new tile in ten is a 4, whose 4 points a tally counts but nobody scored.
                score = score.midpoint(shape.final_score(tally, learned)) - 0.4;
            }
        })
    }
}

/// The rate of learning. The last rounds take smaller steps, so that the weights settle.
fn rate(full: f32, rounds_left: u64) -> f32 {
    match rounds_left {
        4.. => full,
        1.. => 0.4 * full,
        0 => 0.15 * full,
    }
}

struct Curriculum {
    shape: &'static Shape,
    /// The moves in a round.
    moves: usize,
    /// How far before a loss a retry may start.
    retry_moves: usize,
    /// One retry in so many starts with a slide at random. People leave messier boards than the
    /// learner would, and it has to rate those too.
    messes: usize,
    /// Whether every other retry starts with its largest tile swapped into any cell.
    swaps: bool,
}

impl Curriculum {
    /// Plays a round's games by a `liking` of less than 100, and gives
    /// `learn` the boards after each slide of each.
    #[inline(always)]
    fn run(
        &self,
        round: u64,
        mut dice: Dice,
        learner: &mut Learner,
        liking: impl Fn(&Learner, Packed) -> f32,
        learn: impl Fn(&mut Learner, &[Packed]),
    ) -> String {
        let mut moves = 0;
        let mut games = 0;
        let mut scores = 0.0;
        while moves < self.moves {
            let mut start = Packed(1);
            for retry in 0..=RETRIES {
                let is_beginner = round == 1 && moves < BEGINNER_MOVES;
                let path = self.play(start, is_beginner, &mut dice, |after| liking(learner, after));
                learn(learner, &path);
                moves += path.len();
                if retry == 0 {
                    games += 1;
                    scores += Tally::of(path[path.len() - 1]).score;
                }
                start = path[path.len() - 1 - dice.below(path.len().min(self.retry_moves))];
                if dice.below(self.messes) == 0 {
                    start =
                        any_slide(self.slides_after(start, &mut dice), &mut dice).unwrap_or(start);
                }
                if self.swaps && dice.below(2) == 0 {
                    start = self.swap_largest(start, &mut dice);
                }
            }
        }
        learner.fade_errors();
        format!("about {:.0} points a game without a search", scores / games as f32)
    }

    #[inline(always)]
    fn play(
        &self,
        start: Packed,
        is_beginner: bool,
        dice: &mut Dice,
        liking: impl Fn(Packed) -> f32,
    ) -> Vec<Packed> {
        let is_held = |after| is_beginner && self.shape.has_largest_in_corner(after);
        let mut path = vec![start];
        loop {
            let slides = self.slides_after(path[path.len() - 1], dice).into_iter().flatten();
            let rated = slides
                .map(|after| (after, liking(after) + if is_held(after) { 100.0 } else { 0.0 }));
            match rated.max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((best, _)) => path.push(best),
                None => return path,
            }
        }
    }

    fn swap_largest(&self, board: Packed, dice: &mut Dice) -> Packed {
        let from = (0..12).max_by_key(|&cell| board.rank(cell)).expect("there are cells");
        let to = 4 * dice.below(3) + dice.below(self.shape.width);
        let differing = u64::from(board.rank(from) ^ board.rank(to));
        Packed(board.0 ^ differing << (4 * from) ^ differing << (4 * to))
    }

    /// The slides once a new tile has come.
    #[inline(always)]
    fn slides_after(&self, board: Packed, dice: &mut Dice) -> [Option<Packed>; 4] {
        self.shape.slides(add_tile(board, self.shape.walled(board), dice).0)
    }
}
