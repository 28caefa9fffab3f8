//! What kind of puzzle to deal.

use std::fmt;
use std::str::FromStr;

use arcade_engine::{BadSetting, BadText};

use crate::rules::kind::Kind;
use crate::rules::symmetry::Symmetry;
use crate::solver::rating::{DIFFICULTIES, SCALE, from_tenths, to_tenths};
use crate::solver::technique::Technique;

/// What kind of puzzle to deal. It prints as `rated 1.7 to 2.3, rotational`,
/// `practice X-wing, no symmetry` or `imported`. Any kind but the classic comes first, as in
/// `6x6 killer, imported`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(crate) aim: Aim,
    pub(crate) symmetry: Symmetry,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The lowest and the highest rating, in tenths.
    Band(u8, u8),
    Practice(Technique),
    Imported,
}

impl Settings {
    pub(crate) const IMPORTED: Self =
        Self { aim: Aim::Imported, symmetry: Symmetry::None, kind: Kind::CLASSIC };

    /// A band of ratings, both ends included. They are rounded to one decimal.
    pub fn new(min_rating: f64, max_rating: f64, symmetry: Symmetry) -> Result<Self, BadSetting> {
        let read = |key, value, lowest| {
            to_tenths(value).filter(|&tenths| tenths >= lowest).ok_or_else(|| {
                let lowest = from_tenths(lowest);
                let highest = from_tenths(*SCALE.end());
                BadSetting { key, allowed: format!("from {lowest:.1} to {highest:.1}") }
            })
        };
        let min = read("min_rating", min_rating, *SCALE.start())?;
        let max = read("max_rating", max_rating, min)?;
        Ok(Self { aim: Aim::Band(min, max), symmetry, kind: Kind::CLASSIC })
    }

    /// A puzzle that needs the technique, if possible as its hardest step. It is classic, unless the
    /// technique belongs to a variant.
    pub fn practice(technique: Technique, symmetry: Symmetry) -> Self {
        let kind = Kind { variant: technique.variant(), ..Kind::CLASSIC };
        Self { aim: Aim::Practice(technique), symmetry, kind }
    }

    /// These settings for another kind of Sudoku. Dealing says so if that kind has no such puzzles.
    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn min_rating(&self) -> f64 {
        from_tenths(match self.aim {
            Aim::Band(min, _) => min,
            Aim::Practice(technique) => technique.tenths(),
            Aim::Imported => *SCALE.start(),
        })
    }

    /// The highest rating wanted: the top of the scale, unless the aim is a band.
    pub fn max_rating(&self) -> f64 {
        from_tenths(match self.aim {
            Aim::Band(_, max) => max,
            Aim::Practice(_) | Aim::Imported => *SCALE.end(),
        })
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The technique to practise.
    pub fn technique(&self) -> Option<Technique> {
        match self.aim {
            Aim::Practice(technique) => Some(technique),
            Aim::Band(..) | Aim::Imported => None,
        }
    }

    pub(crate) fn difficulties(symmetry: Symmetry) -> [(&'static str, Self); 5] {
        DIFFICULTIES.map(|(name, min, max)| {
            (name, Self { aim: Aim::Band(min, max), symmetry, kind: Kind::CLASSIC })
        })
    }
}

fn symmetry_words(symmetry: Symmetry) -> &'static str {
    if symmetry == Symmetry::None { "no symmetry" } else { symmetry.name() }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symmetry = symmetry_words(self.symmetry);
        if self.kind != Kind::CLASSIC {
            write!(f, "{}, ", self.kind)?;
        }
        match self.aim {
            Aim::Band(min, max) => {
                write!(f, "rated {:.1} to {:.1}, {symmetry}", from_tenths(min), from_tenths(max))
            }
            Aim::Practice(technique) => write!(f, "practice {technique}, {symmetry}"),
            Aim::Imported => f.write_str("imported"),
        }
    }
}

impl FromStr for Settings {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let read = |(aim, words): (&str, &str)| {
            let symmetry = Symmetry::ALL.into_iter().find(|&s| symmetry_words(s) == words)?;
            if let Some(name) = aim.strip_prefix("practice ") {
                return Some(Self::practice(name.parse().ok()?, symmetry));
            }
            let (min, max) = aim.strip_prefix("rated ")?.split_once(" to ")?;
            Self::new(min.parse().ok()?, max.parse().ok()?, symmetry).ok()
        };
        let prefixed = |kind| Some((kind, text.strip_prefix(&format!("{kind}, "))?));
        let (kind, text) = Kind::all().find_map(prefixed).unwrap_or((Kind::CLASSIC, text));
        let settings = match text {
            "imported" => Some(Self::IMPORTED),
            _ => text.split_once(", ").and_then(read),
        };
        (settings.map(|settings| settings.of_kind(kind)))
            .ok_or_else(|| BadText::new("Write a level as: rated 1.7 to 2.3, rotational."))
    }
}
