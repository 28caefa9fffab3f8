//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use arcade_engine::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    pub fn new(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then(|| Self(number - 1))
    }

    pub fn get(self) -> u8 {
        self.0 + 1
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// The digit that makes a total by itself.
    pub(crate) fn of_total(total: usize) -> Option<Self> {
        Self::new(total.try_into().ok()?)
    }

    /// The digit counted from 0, to look it up in a table.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// A set of digits. It prints as a cell's notes do, such as `149`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(u16);

impl Digits {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0x1ff);

    /// The digits from 1 to `last`.
    pub(crate) fn up_to(last: usize) -> Self {
        Self((1 << last) - 1) & Self::ALL
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 == 1
    }

    /// The digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(first)
        })
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What the digits add up to.
    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The set as bits, of which the lowest stands for 1.
    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    /// The set that [`Digits::bits`] gave. None if a bit past the ninth is set.
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        (bits <= Self::ALL.0).then_some(Self(bits))
    }

    pub(crate) fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit(self.0.trailing_zeros() as u8))
    }

    /// The digit, if there is exactly one.
    pub(crate) fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// The set if it has one digit, and otherwise the empty set.
    pub(crate) fn if_alone(self) -> Self {
        if self.0 & self.0.wrapping_sub(1) == 0 { self } else { Self::NONE }
    }

    /// The digits as a sentence has them: `1, 4 and 9`.
    pub(crate) fn listed(self, conjunction: &str) -> String {
        listed(self.iter(), conjunction)
    }
}

impl From<Digit> for Digits {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.0)
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for Digits {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for Digits {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
