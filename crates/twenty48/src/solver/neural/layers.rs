//! The arithmetic of a neural network's two layers.
//!
//! It is all lane by lane, and never fused, so every processor gives the same result whatever the
//! width of its vectors.

use fearless_simd::{f32x16, prelude::*};

use crate::solver::logistic;

/// The number of units in each layer.
pub const WIDTH: usize = 32;

/// A number for each unit of a layer.
pub type Row = [f32; WIDTH];

/// The rows of a second layer: one for each unit of the first, then [`BIAS`] and [`OUTPUT`].
pub type Head = [Row; WIDTH + 2];
pub const BIAS: usize = WIDTH;
pub const OUTPUT: usize = WIDTH + 1;

/// What each unit of the first layer starts from. It keeps them all active until they have learned.
const RESTING: Row = [0.1; WIDTH];
/// The greatest sum, up or down, that counts. Beyond it all is certain.
const MAX_SUM: f32 = 20.0;

/// What a board sets off in each layer.
pub struct Activity {
    pub first: Row,
    pub second: Row,
    pub danger: f32,
}

impl Activity {
    /// `first` is the sum of the rows of the board's patterns.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, mut first: Row, head: &Head) -> Self {
        add_scaled(simd, &mut first, &RESTING, 1.0);
        rectify(simd, &mut first);
        let mut second = mix(simd, &first, head);
        add_scaled(simd, &mut second, &head[BIAS], 1.0);
        rectify(simd, &mut second);
        let sum = dot(simd, &second, &head[OUTPUT]);
        Self { first, second, danger: logistic::danger(sum.clamp(-MAX_SUM, MAX_SUM)) }
    }
}

/// The sum of the first rows, each times its own amount.
#[inline(always)]
pub fn mix<S: Simd>(simd: S, amounts: &Row, rows: &[Row]) -> Row {
    // Two sums let the additions overlap.
    let mut even = [0.0; WIDTH];
    let mut odd = [0.0; WIDTH];
    for (amounts, rows) in amounts.as_chunks::<2>().0.iter().zip(rows[..WIDTH].as_chunks::<2>().0) {
        add_scaled(simd, &mut even, &rows[0], amounts[0]);
        add_scaled(simd, &mut odd, &rows[1], amounts[1]);
    }
    add_scaled(simd, &mut even, &odd, 1.0);
    even
}

#[inline(always)]
pub fn add_scaled<S: Simd>(simd: S, sum: &mut Row, row: &Row, scale: f32) {
    for (sum, &row) in sum.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sum = (lanes(simd, *sum) + lanes(simd, row) * scale).into();
    }
}

#[inline(always)]
pub fn dot<S: Simd>(simd: S, a: &Row, b: &Row) -> f32 {
    let mut sums = lanes(simd, [0.0; _]);
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        sums += lanes(simd, a) * lanes(simd, b);
    }
    let (low, high) = sums.split();
    let (low, high) = (low + high).split();
    let [a, b, c, d]: [f32; 4] = (low + high).into();
    (a + c) + (b + d)
}

#[inline(always)]
fn rectify<S: Simd>(simd: S, row: &mut Row) {
    for part in row.as_chunks_mut().0 {
        *part = lanes(simd, *part).max(0.0).into();
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, numbers: [f32; 16]) -> f32x16<S> {
    numbers.simd_into(simd)
}
