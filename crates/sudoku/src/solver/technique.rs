//! The techniques, and the puzzles in which each holds.

use std::fmt;
use std::str::FromStr;

use arcade_engine::{BadText, Idea};

use crate::rules::geometry::Geometry;
use crate::rules::kind::Variant;
use crate::solver::glossary::{self, GLOSSARY};

/// A way of reasoning. Share codes hold these numbers, so a new one takes the next free number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Technique {
    LastCell = 0,
    HiddenSingle = 1,
    DirectPointing = 2,
    DirectHiddenPair = 3,
    NakedSingle = 4,
    DirectHiddenTriple = 5,
    Pointing = 6,
    Claiming = 7,
    NakedPair = 8,
    XWing = 9,
    HiddenPair = 10,
    NakedTriple = 11,
    Swordfish = 12,
    HiddenTriple = 13,
    Skyscraper = 14,
    TwoStringKite = 15,
    TurbotFish = 16,
    XyWing = 17,
    EmptyRectangle = 18,
    GroupedLinks = 19,
    XyzWing = 20,
    UniqueRectangle = 21,
    UniqueLoop = 22,
    NakedQuad = 23,
    Jellyfish = 24,
    HiddenQuad = 25,
    ThreeLinks = 26,
    WxyzWing = 27,
    Bug = 28,
    LargeWing = 29,
    XChain = 30,
    XyChain = 31,
    MixedChain = 32,
    Nishio = 33,
    ForcingChains = 34,
    DynamicChains = 35,
    /// No technique at all: what a hint falls back on past the ladder.
    Reveal = 36,
    WWing = 37,
    FinnedXWing = 38,
    SimpleColouring = 39,
    HiddenRectangle = 40,
    FinnedSwordfish = 41,
    SueDeCoq = 42,
    AlsXz = 43,
    FinnedJellyfish = 44,
    CageLastCell = 45,
    Combinations = 46,
    RuleOf45 = 47,
    CageFit = 48,
    CageDigit = 49,
    Innies = 50,
    Outies = 51,
    Leftovers = 52,
    DiagonalPointing = 53,
    AvoidableRectangle = 54,
    IncompleteRectangle = 55,
    GroupedChain = 56,
    AlsChain = 57,
}

const OTHER_NAMES: [(&str, Technique); 6] = [
    ("AIC", Technique::MixedChain),
    ("ALS", Technique::AlsXz),
    ("Simple coloring", Technique::SimpleColouring),
    ("Sashimi X-wing", Technique::FinnedXWing),
    ("Sashimi swordfish", Technique::FinnedSwordfish),
    ("Sashimi jellyfish", Technique::FinnedJellyfish),
];

impl Technique {
    /// Every technique, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        GLOSSARY.iter().map(|entry| entry.technique)
    }

    pub fn name(self) -> &'static str {
        self.idea().title
    }

    /// The technique as an idea, whose id is its name in lower case, with hyphens.
    pub fn idea(self) -> Idea {
        glossary::entry_of(self).idea
    }

    /// Whether puzzles that need the technique are common enough to find within a second or two.
    pub fn can_be_practised(self) -> bool {
        !matches!(
            self,
            Self::NakedQuad
                | Self::Jellyfish
                | Self::HiddenQuad
                | Self::XChain
                | Self::FinnedJellyfish
                | Self::Reveal
        )
    }

    /// Whether the technique is on the ladder that rates puzzles. The others are for hints alone.
    pub(crate) fn is_rated(self) -> bool {
        self as u8 <= Self::Reveal as u8 || self.variant() != Variant::Classic
    }

    /// The technique that other solvers count as a form of this one, and list under its name.
    pub(crate) fn wider_form(self) -> Option<Self> {
        match self {
            Self::UniqueRectangle => Some(Self::IncompleteRectangle),
            Self::MixedChain => Some(Self::GroupedChain),
            _ => None,
        }
    }

    /// The variant whose rules the technique argues from.
    pub fn variant(self) -> Variant {
        match self {
            Self::CageLastCell
            | Self::Combinations
            | Self::RuleOf45
            | Self::CageFit
            | Self::CageDigit
            | Self::Innies
            | Self::Outies => Variant::Killer,
            Self::Leftovers => Variant::Jigsaw,
            Self::DiagonalPointing => Variant::Diagonal,
            _ => Variant::Classic,
        }
    }

    /// The techniques that hold in a geometry, easiest first.
    pub(crate) fn sound_in(geometry: &Geometry) -> impl Iterator<Item = Self> {
        Self::all().filter(|technique| technique.is_sound_in(geometry))
    }

    pub(crate) fn is_sound_in(self, geometry: &Geometry) -> bool {
        self.is_sound_with(|variant| geometry.has_rules_of(variant))
    }

    /// Whether the technique holds in a puzzle that has the rules of some variants. Uniqueness
    /// arguments allow for regions and diagonals, but a swap of two digits can break a cage.
    pub(crate) fn is_sound_with(self, has_rules_of: impl Fn(Variant) -> bool) -> bool {
        match self {
            Self::UniqueRectangle
            | Self::UniqueLoop
            | Self::HiddenRectangle
            | Self::AvoidableRectangle
            | Self::IncompleteRectangle
            | Self::Bug => !has_rules_of(Variant::Killer),
            _ => self.variant() == Variant::Classic || has_rules_of(self.variant()),
        }
    }

    /// Whether the technique needs notes, as all do that place no digit at once.
    pub(crate) fn needs_notes(self) -> bool {
        self.tenths() >= Self::Pointing.tenths()
            || matches!(self, Self::Combinations | Self::CageFit | Self::CageDigit)
    }

    pub(crate) fn of(idea: Idea) -> Option<Self> {
        Self::all().find(|technique| technique.idea().id == idea.id)
    }

    /// The rating of its easiest form, in tenths. One that is not rated has its place among those.
    pub(crate) fn tenths(self) -> u8 {
        glossary::entry_of(self).tenths
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = BadText;

    /// Reads a technique's name, and ignores case, `-`, `_` and spaces.
    fn from_str(text: &str) -> Result<Self, BadText> {
        let plain = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
        let wanted = plain(text.trim());
        let names = Self::all().map(|technique| (technique.name(), technique));
        let named = names.chain(OTHER_NAMES).find(|(name, _)| plain(name) == wanted);
        named.map(|(_, technique)| technique).ok_or_else(|| {
            BadText::new("No technique has that name. Try one such as pointing or x-wing.")
        })
    }
}
