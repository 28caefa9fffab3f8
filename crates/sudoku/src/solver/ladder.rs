//! The order in which techniques are tried: always the lowest rung that finds anything.

use arcade_engine::Cancel;

use crate::rules::board::{Board, Candidate};
use crate::rules::grid::Grid;
use crate::solver::argument::Argument;
use crate::solver::balance::Side;
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::solver::techniques::forty_five::Form;
use crate::solver::techniques::{
    bug, cages, chains, diagonal, fish, forcing, forty_five, leftovers, links, locked, singles,
    subsets, uniqueness, wings,
};

type Finder = fn(&Board) -> Vec<Deduction>;

/// A finder, with the lowest rating that it gives, in tenths, and its technique or the first of them.
type Rung = (u8, Technique, Finder);

/// The rungs, easiest first. As in Sudoku Explainer, a rung's harder forms still come before the next
/// rung: an empty rectangle (4.3) before an XY-wing (4.2).
const RUNGS: &[Rung] = {
    use Technique::*;
    &[
        (10, LastCell, singles::last_cells),
        (11, CageLastCell, cages::last_cells),
        (12, HiddenSingle, singles::hidden_in_boxes),
        (14, Combinations, cages::combinations),
        (15, HiddenSingle, singles::hidden_in_lines),
        (17, DirectPointing, locked::direct_pointing),
        (18, RuleOf45, |board| forty_five::one_cell(board, Form::Plain)),
        (20, DirectHiddenPair, |board| subsets::direct_hidden(board, 2, DirectHiddenPair)),
        (21, CageFit, |board| cages::fits(board, cages::SMALL)),
        (22, CageDigit, |board| cages::needed_digits(board, cages::SMALL)),
        (23, NakedSingle, singles::naked),
        (25, DirectHiddenTriple, |board| subsets::direct_hidden(board, 3, DirectHiddenTriple)),
        (26, Pointing, locked::pointing),
        (26, RuleOf45, |board| forty_five::one_cell(board, Form::Harder)),
        (28, Claiming, locked::claiming),
        (28, CageFit, |board| cages::fits(board, cages::MEDIUM)),
        (29, CageDigit, |board| cages::needed_digits(board, cages::MEDIUM)),
        (29, DiagonalPointing, diagonal::pointing),
        (30, NakedPair, |board| subsets::naked(board, 2, NakedPair)),
        (31, Innies, |board| forty_five::several_cells(board, Side::Innies, Form::Plain)),
        (31, Leftovers, leftovers::find),
        (32, XWing, |board| fish::find(board, 2, XWing)),
        (33, Outies, |board| forty_five::several_cells(board, Side::Outies, Form::Plain)),
        (34, HiddenPair, |board| subsets::hidden(board, 2, HiddenPair)),
        (36, NakedTriple, |board| subsets::naked(board, 3, NakedTriple)),
        (37, CageDigit, cages::forced_digits),
        (38, Swordfish, |board| fish::find(board, 3, Swordfish)),
        (38, CageFit, |board| cages::fits(board, cages::LARGE)),
        (39, CageDigit, |board| cages::needed_digits(board, cages::LARGE)),
        (39, Innies, |board| forty_five::several_cells(board, Side::Innies, Form::Harder)),
        (40, HiddenTriple, |board| subsets::hidden(board, 3, HiddenTriple)),
        (40, Skyscraper, links::two),
        (41, Outies, |board| forty_five::several_cells(board, Side::Outies, Form::Harder)),
        (42, XyWing, wings::xy),
        (44, XyzWing, wings::xyz),
        (45, UniqueRectangle, uniqueness::find),
        (50, NakedQuad, |board| subsets::naked(board, 4, NakedQuad)),
        (52, Jellyfish, |board| fish::find(board, 4, Jellyfish)),
        (54, HiddenQuad, |board| subsets::hidden(board, 4, HiddenQuad)),
        (54, ThreeLinks, links::three),
        (55, WxyzWing, |board| wings::large(board, 4, WxyzWing)),
        (56, Bug, bug::find),
        (62, LargeWing, |board| wings::large(board, 5, LargeWing)),
        (65, XChain, chains::find),
        (75, Nishio, forcing::nishio),
        (80, ForcingChains, forcing::cases),
        (85, DynamicChains, forcing::dynamic),
    ]
};

/// The rungs that hold in a board's geometry.
fn rungs(board: &Board) -> impl Iterator<Item = &'static Rung> {
    RUNGS.iter().filter(|(_, technique, _)| technique.is_sound_in(&board.geometry))
}

/// The ceiling of a search that may go to the top of the ladder.
pub(crate) const NO_CEILING: u8 = u8::MAX;

/// The easiest deductions on a board, all of one rating. There are none if that rating would be
/// above `ceiling`, past the ladder, or once `cancel` is raised.
pub(crate) fn easiest(board: &Board, ceiling: u8, cancel: &Cancel) -> Vec<Deduction> {
    if board.blanks().is_empty() {
        return Vec::new();
    }
    let rungs = rungs(board).take_while(|&&(lowest, ..)| lowest <= ceiling && !cancel.is_raised());
    let mut found =
        rungs.map(|(.., find)| find(board)).find(|found| !found.is_empty()).unwrap_or_default();
    let lowest = found.iter().map(|deduction| deduction.tenths).fold(ceiling, u8::min);
    found.retain(|deduction| deduction.tenths == lowest);
    found
}

/// A solve that makes all of the easiest deductions at once, round after round. It ends when the
/// grid is full or [`easiest`] finds nothing.
pub(crate) struct Rounds<'a> {
    board: Board,
    ceiling: u8,
    cancel: &'a Cancel,
}

impl<'a> Rounds<'a> {
    pub(crate) fn new(board: Board, ceiling: u8, cancel: &'a Cancel) -> Self {
        Self { board, ceiling, cancel }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.board.blanks().is_empty()
    }

    /// What is deduced until a technique is the only easiest way on. None if it never is.
    pub(crate) fn before(mut self, technique: Technique) -> Option<Vec<Effect>> {
        let mut effects = Vec::new();
        loop {
            let round = if technique.is_rated() { self.next()? } else { self.next_by_hints()? };
            if round.iter().all(|deduction| deduction.technique == technique) {
                return Some(effects);
            }
            effects.extend(round.into_iter().map(|deduction| deduction.effect));
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The next round in the order of hints, which know more techniques than the ladder.
    pub(crate) fn next_by_hints(&mut self) -> Option<Vec<Deduction>> {
        self.make(survey::easiest(&self.board, self.ceiling.into(), |_| true, self.cancel))
    }

    fn make(&mut self, round: Vec<Deduction>) -> Option<Vec<Deduction>> {
        for deduction in round.iter() {
            deduction.effect.apply(&mut self.board);
        }
        (!round.is_empty()).then_some(round)
    }
}

impl Iterator for Rounds<'_> {
    /// The deductions of one round, of which there is at least one.
    type Item = Vec<Deduction>;

    fn next(&mut self) -> Option<Vec<Deduction>> {
        self.make(easiest(&self.board, self.ceiling, self.cancel))
    }
}

/// The way on past the ladder: the true digit of a cell with the fewest options.
pub(crate) fn reveal(board: &Board, solution: &Grid) -> Option<Deduction> {
    let cell = board.blanks().iter().min_by_key(|&cell| board.options(cell).len())?;
    let digit = solution[cell]?;
    let house = board.geometry.box_of(cell);
    Some(Deduction::placing(Technique::Reveal, Candidate { cell, digit }, move |_| Argument {
        look: format!(
            "No technique that this game knows finds a step. It can reveal a cell in {house}."
        ),
        area: house.cells(),
        pattern: format!("This is no deduction: it reveals {cell} from the solution."),
        cells: cell.into(),
        reason: format!("The solution has {digit} there"),
        ..Argument::default()
    }))
}

/// The steps that place a digit at once, which a player can find without writing notes.
pub(crate) fn without_notes(board: &Board) -> impl Iterator<Item = Deduction> {
    let plain = rungs(board).filter(|(_, technique, _)| !technique.needs_notes());
    plain.flat_map(|(.., find)| find(board))
}
