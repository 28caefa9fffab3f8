//! What Simple Sudoku copies, and HoDoKu for it: up to three framed grids of one game. They are the
//! givens, the givens with the player's digits, and the candidates.

use std::mem;

use super::sections::Section;
use crate::dealing::progress::Progress;

/// A grid, with the number of its first line.
type NumberedGrid = (usize, Progress);

/// Whether a border is drawn as those two programs draw the top of a grid.
pub(super) fn is_frame(border: &str) -> bool {
    let border = border.trim_start();
    border.starts_with("*--") || border.starts_with(".--")
}

/// The framed grids that may yet turn out to be one game.
#[derive(Default)]
pub(super) struct Clipboard {
    grids: Vec<NumberedGrid>,
}

impl Clipboard {
    /// Takes the next grid, and returns the games that are then complete.
    pub(super) fn add(&mut self, grid: NumberedGrid) -> Vec<NumberedGrid> {
        let (_, next) = &grid;
        let mut games = if self.goes_on_with(next) { Vec::new() } else { self.finish() };
        let is_last = next.is_started() || self.grids.len() == 2;
        self.grids.push(grid);
        if is_last {
            games.extend(self.finish());
        }
        games
    }

    fn goes_on_with(&self, next: &Progress) -> bool {
        let Some((_, last)) = self.grids.last() else { return false };
        let could_be_candidates = next.is_started() || next.grid().is_full();
        last.grid().is_part_of(next.grid()) && (self.grids.len() == 1 || could_be_candidates)
    }

    /// The games that the grids so far amount to. The clipboard starts afresh.
    pub(super) fn finish(&mut self) -> Vec<NumberedGrid> {
        let mut grids = mem::take(&mut self.grids);
        match &mut grids[..] {
            [(_, game), (_, state), (_, candidates)] => {
                Section::State.add(state, game);
                Section::PencilMarks.add(candidates, game);
            }
            [(_, game), (_, candidates)] if candidates.is_started() => {
                Section::PencilMarks.add(candidates, game);
            }
            [(_, game), (_, state)] if state != game => Section::State.add(state, game),
            _ => return grids,
        }
        grids.truncate(1);
        grids
    }
}
