//! How hard a puzzle is, on Sudoku Explainer's scale: the rating of its hardest step.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use arcade_engine::{BadText, Cancel};

use crate::rules::board::Board;
use crate::solver::ladder::{NO_CEILING, Rounds};
use crate::solver::technique::Technique;

/// The ends of the scale, in tenths.
pub(crate) const SCALE: RangeInclusive<u8> = 10..=120;

/// Each difficulty with its lowest and highest rating, in tenths.
pub(crate) const DIFFICULTIES: [(&str, u8, u8); 5] = [
    ("easy", *SCALE.start(), 15),
    ("medium", 17, 23),
    ("hard", 25, 34),
    ("expert", 36, 52),
    ("master", 53, *SCALE.end()),
];

/// A puzzle's hardest step and its rating. It prints as `3.2 X-wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    tenths: u8,
    technique: Technique,
}

impl Rating {
    /// The rating, to one decimal.
    pub fn value(&self) -> f64 {
        from_tenths(self.tenths)
    }

    /// Whether the puzzle is past the ladder, so that the value is only a lower bound.
    pub fn at_least(&self) -> bool {
        self.technique == Technique::Reveal
    }

    /// The technique of the hardest step.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    pub fn difficulty(&self) -> &'static str {
        let [easier @ .., hardest] = DIFFICULTIES;
        easier.into_iter().find(|&(_, _, top)| self.tenths <= top).unwrap_or(hardest).0
    }

    pub(crate) fn tenths(&self) -> u8 {
        self.tenths
    }

    /// Rates a board that has a solution. None if `cancel` is raised, or as soon as a step above
    /// `ceiling` is needed.
    pub(crate) fn up_to(ceiling: u8, board: Board, cancel: &Cancel) -> Option<Self> {
        let rating = Self::climb(Rounds::new(board, ceiling, cancel));
        (!rating.at_least() && !cancel.is_raised()).then_some(rating)
    }

    /// Rates a board that has one solution, however hard. Raising `cancel` spoils the result.
    pub(crate) fn of(board: Board, cancel: &Cancel) -> Self {
        Self::climb(Rounds::new(board, NO_CEILING, cancel))
    }

    fn climb(mut rounds: Rounds) -> Self {
        let mut hardest = Self { tenths: *SCALE.start(), technique: Technique::LastCell };
        for round in rounds.by_ref() {
            if round[0].tenths > hardest.tenths {
                hardest = Self { tenths: round[0].tenths, technique: round[0].technique };
            }
        }
        if rounds.is_solved() {
            return hardest;
        }
        Self {
            tenths: hardest.tenths.max(Technique::Reveal.tenths()),
            technique: Technique::Reveal,
        }
    }
}

pub(crate) fn from_tenths(tenths: u8) -> f64 {
    f64::from(tenths) / 10.0
}

/// A rating in tenths. None for one that is off the scale.
pub(crate) fn to_tenths(value: f64) -> Option<u8> {
    Some((value * 10.0).round() as u8).filter(|tenths| SCALE.contains(tenths))
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1} {}", self.value(), self.technique)
    }
}

impl FromStr for Rating {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let read = |(value, name): (&str, &str)| {
            Some(Self { tenths: to_tenths(value.parse().ok()?)?, technique: name.parse().ok()? })
        };
        (text.split_once(' ').and_then(read))
            .ok_or_else(|| BadText::new("Write a rating as 3.2 X-wing."))
    }
}
