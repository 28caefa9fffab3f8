//! The order in which techniques are tried: always the lowest rung that finds anything.

use arcade_engine::Cancel;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Shape;
use crate::rules::grid::Grid;
use crate::solver::argument::Argument;
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::solver::techniques::{
    bug, chains, fish, forcing, links, locked, singles, subsets, uniqueness, wings,
};

type Finder = fn(&Board) -> Vec<Deduction>;

/// Each finder, with the lowest rating that it gives, in tenths. As in Sudoku Explainer, a rung's
/// harder forms still come before the next rung: an empty rectangle (4.3) before an XY-wing (4.2).
const RUNGS: &[(u8, Finder)] = &[
    (10, singles::last_cells),
    (12, singles::hidden_in_boxes),
    (15, singles::hidden_in_lines),
    (17, locked::direct_pointing),
    (20, |board| subsets::direct_hidden(board, 2, Technique::DirectHiddenPair)),
    (23, singles::naked),
    (25, |board| subsets::direct_hidden(board, 3, Technique::DirectHiddenTriple)),
    (26, locked::pointing),
    (28, locked::claiming),
    (30, |board| subsets::naked(board, 2, Technique::NakedPair)),
    (32, |board| fish::find(board, 2, Technique::XWing)),
    (34, |board| subsets::hidden(board, 2, Technique::HiddenPair)),
    (36, |board| subsets::naked(board, 3, Technique::NakedTriple)),
    (38, |board| fish::find(board, 3, Technique::Swordfish)),
    (40, |board| subsets::hidden(board, 3, Technique::HiddenTriple)),
    (40, links::two),
    (42, wings::xy),
    (44, wings::xyz),
    (45, uniqueness::find),
    (50, |board| subsets::naked(board, 4, Technique::NakedQuad)),
    (52, |board| fish::find(board, 4, Technique::Jellyfish)),
    (54, |board| subsets::hidden(board, 4, Technique::HiddenQuad)),
    (54, links::three),
    (55, |board| wings::large(board, 4, Technique::WxyzWing)),
    (56, bug::find),
    (62, |board| wings::large(board, 5, Technique::LargeWing)),
    (65, chains::find),
    (75, forcing::nishio),
    (80, forcing::cases),
    (85, forcing::dynamic),
];

/// The ceiling of a search that may go to the top of the ladder.
pub(crate) const NO_CEILING: u8 = u8::MAX;

/// The easiest deductions on a board, all of one rating. There are none if that rating would be
/// above `ceiling`, past the ladder, or once `cancel` is raised.
pub(crate) fn easiest(board: &Board, ceiling: u8, cancel: &Cancel) -> Vec<Deduction> {
    if board.blanks().is_empty() {
        return Vec::new();
    }
    let rungs = RUNGS.iter().take_while(|&&(lowest, _)| lowest <= ceiling && !cancel.is_raised());
    let mut found =
        rungs.map(|(_, find)| find(board)).find(|found| !found.is_empty()).unwrap_or_default();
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
    pub(crate) fn new(givens: &Grid, ceiling: u8, cancel: &'a Cancel) -> Self {
        Self::on_board(Board::new(givens), ceiling, cancel)
    }

    pub(crate) fn on_board(board: Board, ceiling: u8, cancel: &'a Cancel) -> Self {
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
    let house = cell.house(Shape::Box);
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

/// The singles and the direct steps, which a player can find without writing notes.
pub(crate) fn without_notes(board: &Board) -> impl Iterator<Item = Deduction> {
    let rungs = RUNGS.iter().take_while(|&&(lowest, _)| lowest < Technique::Pointing.tenths());
    rungs.flat_map(|(_, find)| find(board))
}
