//! Why no layout fits a position, and what may have been misread.

use arcade_engine::{BadText, Spot, counted, listed};

use super::deduce::{Clash, Depth};
use super::knowledge::Knowledge;
use super::region::{settled_by, spans};
use super::trellis::Uncounted;
use crate::rules::{Cell, Position, Seen};

/// How many of the numbers nearest to a clash are searched for those that cause it.
const MAX_SUSPECTS: usize = 40;
/// The most numbers that a message names.
const MAX_NAMED: usize = 5;

impl Position {
    /// Why no layout fits. The line is that of the position's `.mine` text.
    pub(super) fn fault(&self) -> BadText {
        let Some(clue) = clash(Knowledge::of(self)) else {
            return BadText::new(format!("This position is impossible: {}", self.wrong_total()));
        };
        let culprits = self.culprits(clue);
        let named = match &culprits {
            Some(clues) => listed(clues.iter().map(|&clue| self.name(clue)), "and"),
            None => format!("{} and the numbers round it", self.name(clue)),
        };
        let culprits = culprits.unwrap_or(vec![clue]);
        let line = self.grid().spot(culprits[0]).row + 2;
        let advice = self.misreading(&culprits).unwrap_or_default();
        let message = format!("This position is impossible: no layout fits {named}. {advice}");
        BadText::at(line, message.trim_end())
    }

    /// The numbers that [`Position::odds`] names when they cannot all be met.
    pub fn clashing_numbers(&self) -> Vec<Spot> {
        let Some(clue) = clash(Knowledge::of(self)) else { return Vec::new() };
        let culprits = self.culprits(clue).unwrap_or(vec![clue]);
        culprits.into_iter().map(|clue| self.grid().spot(clue)).collect()
    }

    fn number(&self, cell: Cell) -> Option<u8> {
        if let Seen::Open(number) = self.seen(cell) { Some(number) } else { None }
    }

    fn name(&self, clue: Cell) -> String {
        format!("the {} at {}", self.number(clue).unwrap_or(0), self.grid().spot(clue))
    }

    /// A few numbers near `clue` that cannot all be met, with none to spare.
    fn culprits(&self, clue: Cell) -> Option<Vec<Cell>> {
        let grid = self.grid();
        let mut clues = Vec::from_iter(grid.cells().filter(|&cell| self.number(cell).is_some()));
        clues.sort_by_key(|&other| grid.distance(clue, other));
        clues.truncate(MAX_SUSPECTS);
        clash(self.knowing_only(&clues))?;
        for index in (0..clues.len()).rev() {
            let spared = clues.remove(index);
            if clash(self.knowing_only(&clues)).is_none() {
                clues.insert(index, spared);
            }
        }
        clues.sort_unstable();
        (clues.len() <= MAX_NAMED).then_some(clues)
    }

    /// What would be known if these were the only numbers that could be read.
    fn knowing_only(&self, clues: &[Cell]) -> Knowledge {
        let mut knowledge = Knowledge::new(self.grid(), 0);
        for cell in self.grid().cells() {
            match self.seen(cell) {
                Seen::Open(number) if clues.contains(&cell) => knowledge.reveal(cell, number),
                Seen::Open(_) => knowledge.prove_safe(cell),
                Seen::Mine => knowledge.prove_mine(cell),
                Seen::Covered | Seen::Flag => {}
            }
        }
        knowledge
    }

    /// Another reading of a sign, or of one number, by which the numbers would agree.
    fn misreading(&self, culprits: &[Cell]) -> Option<String> {
        if self.fits_if_covered(Seen::Mine) {
            return Some(MINES_MISREAD.into());
        }
        let mut mendings = Vec::new();
        for &clue in culprits {
            let number = self.number(clue)?;
            let mut others = (0..=8).filter(|other| number.abs_diff(*other) == 1);
            if let Some(other) = others.find(|&other| self.fits_with(clue, other)) {
                mendings.push(format!("{} were {other}", self.grid().spot(clue)));
            }
        }
        if !mendings.is_empty() {
            return Some(format!("Is one misread? They would fit if {}.", listed(mendings, "or")));
        }
        self.fits_if_covered(Seen::Open(0)).then(|| ZEROS_MISREAD.into())
    }

    fn fits_with(&self, clue: Cell, number: u8) -> bool {
        let mut mended = self.clone();
        mended.set(clue, Seen::Open(number));
        clash(Knowledge::of(&mended)).is_none()
    }

    /// Whether the numbers would agree if every cell that looks like `seen` were covered.
    fn fits_if_covered(&self, seen: Seen) -> bool {
        let mut mended = self.clone();
        for cell in self.grid().cells().filter(|&cell| self.seen(cell) == seen) {
            mended.set(cell, Seen::Covered);
        }
        clash(Knowledge::of(&mended)).is_none()
    }

    /// The fault of a position whose numbers agree with each other, but not with its count.
    fn wrong_total(&self) -> String {
        let total = self.mines().unwrap_or(0);
        let mut text = format!("no layout that fits the numbers has {}.", counted(total, "mine"));
        let flagged = if self.count(Seen::Flag) > 0 { ", with the flagged ones" } else { "" };
        let mut knowledge = Knowledge::of(self);
        knowledge.forget_total();
        if let Some(spans) = spans(&knowledge) {
            let known = self.count(Seen::Mine);
            let min = known + spans.iter().map(|span| span.min_mines).sum::<usize>();
            let on_the_coast: usize = spans.iter().map(|span| span.max_mines).sum();
            let max = known + on_the_coast + knowledge.inland_cells().count();
            if total < min {
                text += &format!(" It takes at least {min}{flagged}.");
            } else if total > max {
                text += &format!(" There is room for at most {max}{flagged}.");
            }
        }
        if self.count(Seen::Mine) > total {
            text += &format!(" {MINES_MISREAD}");
        }
        text
    }
}

const MINES_MISREAD: &str = "M and * are read as known mines, and so is ? under a line such as \
                             30x16x99. Write H or # for a covered cell.";
const ZEROS_MISREAD: &str =
    "A dot, a 0 or a gap is read as an open cell. Write H or # for a covered one.";

/// A number that cannot be met with any total of mines.
fn clash(mut knowledge: Knowledge) -> Option<Cell> {
    knowledge.forget_total();
    if let Err(Clash(clue)) = knowledge.deduce(Depth::Pairs) {
        return Some(clue);
    }
    let clues: Vec<Cell> = knowledge.live_clues().collect();
    match settled_by(&knowledge, &clues) {
        Err(Uncounted::Clash(clue)) => Some(clue),
        _ => None,
    }
}
