//! Random numbers that are the same on every machine and in every release.
//!
//! Saves and share codes depend on these sequences. rand keeps raw ChaCha8 output stable but not
//! its ranges and shuffles, so those are written here.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A seeded source of random numbers.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `stream` of a seed is an independent sequence: one per move, candidate or game.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`. The bias, `bound` in 2³², is too small to see at a board's size.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A seed for something else, small enough to keep a share code short.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.0.next_u32())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequences_are_pinned() {
        let mut dice = Dice::new(1, 2);
        let mut cards = [1, 2, 3, 4, 5, 6];
        dice.shuffle(&mut cards);
        assert_eq!(
            (cards, dice.below(1000), dice.seed()),
            ([3, 4, 1, 5, 6, 2], 477, 2_239_284_241)
        );
    }
}
