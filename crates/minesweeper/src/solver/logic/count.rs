//! Numbers for counting layouts, of which a big board has more than an `f64` can hold.

use std::ops::{Add, Mul};

/// A number that is never negative. Nothing is subtracted, so only an impossible case counts zero.
pub(crate) trait Count: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;

    fn of(value: f64) -> Self;
    fn is_zero(self) -> bool;
    fn over(self, whole: Self) -> f64;
    fn to_huge(self) -> Huge;
}

/// The most cells whose layouts an `f64` can count: they are at most 2 to that power.
pub(crate) const MAX_F64_CELLS: usize = 1000;

impl Count for f64 {
    const ZERO: Self = 0.0;

    fn of(value: f64) -> Self {
        value
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }

    fn to_huge(self) -> Huge {
        let mut huge = Huge::of(self);
        while huge.digits >= BASE {
            huge = Huge::new(huge.digits, huge.scale);
        }
        huge
    }
}

/// `digits * BASE ^ scale`, with the digits from 1 up to `BASE` unless they are 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Huge {
    digits: f64,
    scale: i32,
}

const BASE: f64 = 1e100;

impl Huge {
    /// Rescales digits that are at most one scale out.
    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }
}

impl Count for Huge {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };

    fn of(value: f64) -> Self {
        Self::new(value, 0)
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.scale - whole.scale)
    }

    fn to_huge(self) -> Huge {
        self
    }
}

impl Add for Huge {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl Mul for Huge {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

/// The sum of the products of matching entries, as far as the shorter list goes.
pub(super) fn dot<C: Count>(one: &[C], other: &[C]) -> C {
    one.iter().zip(other).fold(C::ZERO, |sum, (&a, &b)| sum + a * b)
}

/// Adds `factor` times each of `terms` to the matching one of `sums`.
pub(super) fn add_scaled<C: Count>(sums: &mut [C], terms: &[C], factor: C) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = *sum + term * factor);
}

/// The chance of a mine, from the weights for and against. It is 0 or 1 only when that is certain.
pub(super) fn risk<C: Count>(mined: C, clear: C) -> f64 {
    match (mined.is_zero(), clear.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mined.over(mined + clear).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

/// Whether a chance from [`risk`] says for certain that a cell is safe, or that it is a mine.
pub(crate) fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}
