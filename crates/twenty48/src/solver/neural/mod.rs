//! The small neural networks that rate 4x4 boards.
//!
//! Each pattern on a board adds a row of weights to the first layer, and one of three second layers
//! mixes them. A file holds, in this order:
//!
//! - the second layers, in four bytes a weight
//! - a byte for each pattern: how many bytes each weight of its row takes, which is 0, 1 or 2
//! - the rows, as whole numbers of [`WEIGHT_UNIT`]

pub mod layers;

use std::array;

use fearless_simd::{Level, Simd, dispatch};

use layers::{Activity, Head, WIDTH};

/// The number of second layers.
pub const HEADS: usize = 3;
/// What 1 stands for in a row.
pub const WEIGHT_UNIT: f32 = 1.0 / 128.0;

/// A board as a network reads it.
#[derive(Clone, Copy)]
pub struct Input<const N: usize> {
    pub patterns: [u32; N],
    /// The second layer for this stage of the game.
    pub head: usize,
}

pub(super) struct Network {
    level: Level,
    heads: Box<[Head; HEADS]>,
    rows: Vec<[i16; WIDTH]>,
}

impl Network {
    /// Reads the file of a network that knows so many patterns.
    pub(super) fn new(file: &[u8], patterns: usize) -> Self {
        let mut heads = Box::new([[[0.0; _]; _]; _]);
        let (numbers, rest) = file.split_at(size_of_val(&*heads));
        let weights = heads.as_flattened_mut().as_flattened_mut();
        for (weight, number) in weights.iter_mut().zip(floats(numbers)) {
            *weight = number;
        }
        let (sizes, mut rest) = rest.split_at(patterns);
        let mut rows = vec![[0; WIDTH]; patterns];
        for (row, &size) in rows.iter_mut().zip(sizes).filter(|&(_, &size)| size > 0) {
            let (bytes, later) = rest.split_at(usize::from(size) * WIDTH);
            rest = later;
            *row = match size {
                1 => array::from_fn(|unit| bytes[unit].cast_signed().into()),
                _ => array::from_fn(|unit| i16::from_le_bytes(bytes.as_chunks().0[unit])),
            };
        }
        Self { level: Level::new(), heads, rows }
    }

    pub(super) fn danger<const N: usize>(&self, input: &Input<N>) -> f32 {
        dispatch!(self.level, simd => self.activity(simd, input).danger)
    }

    #[inline(always)]
    fn activity<S: Simd, const N: usize>(&self, simd: S, input: &Input<N>) -> Activity {
        let mut sums = [0; WIDTH];
        for &pattern in &input.patterns {
            for (sum, &weight) in sums.iter_mut().zip(&self.rows[pattern as usize]) {
                *sum += weight;
            }
        }
        let mut first = [0.0; WIDTH];
        for (unit, sum) in first.iter_mut().zip(sums) {
            *unit = f32::from(sum) * WEIGHT_UNIT;
        }
        Activity::new(simd, first, &self.heads[input.head])
    }
}

/// The numbers that these bytes hold, in four bytes each.
pub fn floats(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number))
}
