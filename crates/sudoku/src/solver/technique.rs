//! The names, base ratings and glossary of the techniques.

use std::fmt;
use std::str::FromStr;

use arcade_engine::{BadText, Idea};

use crate::rules::geometry::Geometry;
use crate::rules::kind::Variant;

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

struct GlossaryEntry {
    technique: Technique,
    idea: Idea,
    /// The rating of its easiest form, in tenths.
    tenths: u8,
}

const fn entry(
    technique: Technique,
    id: &'static str,
    name: &'static str,
    tenths: u8,
    summary: &'static str,
) -> GlossaryEntry {
    GlossaryEntry { technique, idea: Idea::new(id, name, summary), tenths }
}

/// Every technique, easiest first.
#[rustfmt::skip]
static GLOSSARY: [GlossaryEntry; 58] = {
    use Technique::*;
    [
        entry(LastCell, "last-cell", "Last cell", 10,
            "A row, column or box has one empty cell, which takes the missing digit."),
        entry(CageLastCell, "last-in-cage", "Last in cage", 11,
            "A cage has one empty cell, which takes what is left of its total."),
        entry(HiddenSingle, "hidden-single", "Hidden single", 12,
            "A digit fits in only one cell of a row, column or box."),
        entry(Combinations, "combinations", "Combinations", 14,
            "Only some sets of different digits make a cage's total, so its cells take no others."),
        entry(DirectPointing, "direct-pointing", "Direct pointing", 17,
            "Pointing that at once leaves the digit a single place in another box."),
        entry(RuleOf45, "rule-of-45", "Rule of 45", 18,
            "A row, column or box adds up to 45. If its cages miss it by one cell, that cell \
             holds the difference."),
        entry(DirectHiddenPair, "direct-hidden-pair", "Direct hidden pair", 20,
            "A hidden pair that at once leaves another digit a single place."),
        entry(CageFit, "cage-fit", "Cage fit", 21,
            "A note in a cage goes if the other cells' notes cannot make up the total with it."),
        entry(CageDigit, "needed-digit", "Needed digit", 22,
            "Every sum that is left for a cage has some digit, so a cell that sees all its places \
             there cannot take it."),
        entry(NakedSingle, "naked-single", "Naked single", 23,
            "A cell has only one digit left that it can take."),
        entry(DirectHiddenTriple, "direct-hidden-triple", "Direct hidden triple", 25,
            "A hidden triple that at once leaves another digit a single place."),
        entry(Pointing, "pointing", "Pointing", 26,
            "A digit's places in a box lie on one line, so the rest of that line cannot take it."),
        entry(Claiming, "claiming", "Claiming", 28,
            "A digit's places in a line lie in one box, so the rest of that box cannot take it."),
        entry(DiagonalPointing, "diagonal-pointing", "Diagonal pointing", 29,
            "A cell that sees every place of a digit on a diagonal cannot take it, and nor can one \
             that sees every place in a box or line with the help of a diagonal."),
        entry(NakedPair, "naked-pair", "Naked pair", 30,
            "Two cells of a row, column or box allow only two digits, and so use them up."),
        entry(Innies, "innies", "Innies", 31,
            "The cells of a row, column or box that its whole cages leave over make 45 less those \
             cages, and act as a cage of their own."),
        entry(Leftovers, "law-of-leftovers", "Law of leftovers", 31,
            "Where some lines nearly match as many regions, the cells that stick out hold the same \
             digits as those left out."),
        entry(XWing, "x-wing", "X-wing", 32,
            "In two rows a digit fits only in the same two columns, which need it nowhere else."),
        entry(Outies, "outies", "Outies", 33,
            "The cells by which cages stick out of a row, column or box make those cages less 45. \
             They may repeat a digit."),
        entry(HiddenPair, "hidden-pair", "Hidden pair", 34,
            "Two digits fit in only two cells of a row, column or box, which take no others."),
        entry(NakedTriple, "naked-triple", "Naked triple", 36,
            "A naked pair with three cells and three digits; a cell need not allow all three."),
        entry(Swordfish, "swordfish", "Swordfish", 38,
            "An X-wing with three rows and three columns."),
        entry(HiddenTriple, "hidden-triple", "Hidden triple", 40,
            "A hidden pair with three digits and three cells."),
        entry(Skyscraper, "skyscraper", "Skyscraper", 40,
            "A digit has two places in each of two parallel lines. Two line up, so one of the \
             others holds it."),
        entry(TwoStringKite, "two-string-kite", "Two-string kite", 41,
            "A digit has two places in a row and two in a column. Two share a box, so one of the \
             others holds it."),
        entry(TurbotFish, "turbot-fish", "Turbot fish", 41,
            "A digit has two places in a box and two elsewhere. Two see each other, so one of the \
             others holds it."),
        entry(XyWing, "xy-wing", "XY-wing", 42,
            "A cell with X or Y sees one with X or Z and one with Y or Z. One of those two is Z."),
        entry(FinnedXWing, "finned-x-wing", "Finned X-wing", 42,
            "An X-wing but for a fin of extra places in one box, so it works only in that box. \
             With a corner missing it is called sashimi."),
        entry(EmptyRectangle, "empty-rectangle", "Empty rectangle", 43,
            "A turbot fish in which the digit's places in the box lie on one row and one column."),
        entry(GroupedLinks, "grouped-strong-links", "Grouped strong links", 43,
            "A skyscraper or kite in which neighbouring cells of a box count as one place."),
        entry(XyzWing, "xyz-wing", "XYZ-wing", 44,
            "An XY-wing whose middle cell allows Z too. One of the three cells is Z."),
        entry(WWing, "w-wing", "W-wing", 44,
            "Two cells with X or Z each see one of the two places for X in a row, column or box. \
             One of the two cells is Z."),
        entry(UniqueRectangle, "unique-rectangle", "Unique rectangle", 45,
            "Four corners in two boxes cannot all come down to the same two digits, which could \
             then be swapped."),
        entry(SimpleColouring, "simple-colouring", "Simple colouring", 45,
            "Wherever a digit has two places they get opposite colours. It is in every cell of one \
             colour, and in none of the other."),
        entry(UniqueLoop, "unique-loop", "Unique loop", 46,
            "A unique rectangle with six corners or more."),
        entry(HiddenRectangle, "hidden-rectangle", "Hidden rectangle", 47,
            "A unique rectangle in which one digit has no other place in a corner's row and \
             column, so that corner cannot take the other digit."),
        entry(AvoidableRectangle, "avoidable-rectangle", "Avoidable rectangle", 48,
            "A unique rectangle in which you have filled some corners. It holds as long as none is \
             a given."),
        entry(IncompleteRectangle, "incomplete-rectangle", "Incomplete rectangle", 49,
            "A unique or hidden rectangle in which a corner has lost one of the two digits."),
        entry(NakedQuad, "naked-quad", "Naked quad", 50,
            "A naked pair with four cells and four digits."),
        entry(Jellyfish, "jellyfish", "Jellyfish", 52,
            "An X-wing with four rows and four columns."),
        entry(FinnedSwordfish, "finned-swordfish", "Finned swordfish", 53,
            "A finned or sashimi X-wing with three rows and three columns."),
        entry(HiddenQuad, "hidden-quad", "Hidden quad", 54,
            "A hidden pair with four digits and four cells."),
        entry(ThreeLinks, "three-strong-links", "Three strong links", 54,
            "A skyscraper or kite with a third pair of places between its two ends."),
        entry(WxyzWing, "wxyz-wing", "WXYZ-wing", 55,
            "An XYZ-wing with four cells and four digits."),
        entry(Bug, "bug", "BUG", 56,
            "If every cell had two digits, each twice in its row, column and box, there would be \
             no single solution."),
        entry(SueDeCoq, "sue-de-coq", "Sue de Coq", 56,
            "Cells in a line and a box that cross have as many digits as cells, and none can be \
             used twice. So each is used once."),
        entry(AlsXz, "als-xz", "ALS-XZ", 57,
            "An almost locked set (ALS) has one more digit than cells. If only one of two such sets \
             can hold X, one of them holds Z, another digit that they share."),
        entry(LargeWing, "large-wing", "Large wing", 62,
            "An XYZ-wing with five cells and five digits."),
        entry(FinnedJellyfish, "finned-jellyfish", "Finned jellyfish", 64,
            "A finned or sashimi X-wing with four rows and four columns."),
        entry(XChain, "x-chain", "X-chain", 65,
            "One digit is followed from place to place: if not here then there, so not there, and \
             so on."),
        entry(XyChain, "xy-chain", "XY-chain", 65,
            "A chain through cells with two digits each, in which each cell decides the next."),
        entry(MixedChain, "mixed-chain", "Mixed chain", 70,
            "A chain through both cells with two digits and digits with two places. It is also \
             called an alternating inference chain (AIC), or a nice loop."),
        entry(GroupedChain, "grouped-chain", "Grouped chain", 72,
            "A chain in which cells that share a line and a box count as one place for a digit."),
        entry(AlsChain, "als-chain", "ALS chain", 73,
            "A chain through almost locked sets. A set that loses one digit needs all its others."),
        entry(Nishio, "nishio", "Nishio", 75,
            "A digit is tried in a cell, and leaves itself no place in some row, column or box."),
        entry(ForcingChains, "forcing-chains", "Forcing chains", 80,
            "Every choice for a cell, or every place for a digit, leads to the same result."),
        entry(DynamicChains, "dynamic-chains", "Dynamic chains", 85,
            "A digit is tried in a cell, and the singles that follow end in a contradiction."),
        entry(Reveal, "reveal", "Reveal", 90,
            "No technique here finds a step, so a cell is filled in from the solution."),
    ]
};

/// Where each technique stands in the glossary, by its number.
static INDICES: [usize; GLOSSARY.len()] = {
    let mut indices = [0; GLOSSARY.len()];
    let mut index = 0;
    while index < GLOSSARY.len() {
        indices[GLOSSARY[index].technique as usize] = index;
        index += 1;
    }
    indices
};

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

    /// What a glossary says of the technique.
    pub fn summary(self) -> &'static str {
        self.idea().summary
    }

    /// The technique as an idea, whose id is its name in lower case, with hyphens.
    pub fn idea(self) -> Idea {
        self.entry().idea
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
    pub fn is_rated(self) -> bool {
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
        self.entry().tenths
    }

    fn entry(self) -> &'static GlossaryEntry {
        &GLOSSARY[INDICES[self as usize]]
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
