//! Each technique's id, name, base rating and summary.

use arcade_engine::Idea;

use crate::solver::technique::Technique;

pub(super) struct GlossaryEntry {
    pub(super) technique: Technique,
    pub(super) idea: Idea,
    /// The rating of its easiest form, in tenths.
    pub(super) tenths: u8,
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
pub(super) static GLOSSARY: [GlossaryEntry; 58] = {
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

pub(super) fn entry_of(technique: Technique) -> &'static GlossaryEntry {
    &GLOSSARY[INDICES[technique as usize]]
}
