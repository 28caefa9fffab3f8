//! Making a deal of a board from a file.

use std::cmp::Reverse;
use std::sync::Arc;

use arcade_engine::BadText;

use super::deal::{Deal, Mines, Source};
use super::generator::unknown_after;
use crate::rules::{Cell, Layout, Mode, Settings};
use crate::solver::logic::Depth;

/// The cells that may be played through in looking for the best start.
const MAX_WORK: usize = 2_000_000;

impl Deal {
    /// A deal of an imported board. A file does not say where to start, so this picks the opening
    /// from which logic gets furthest.
    pub fn from_layout(layout: Layout) -> Result<Self, BadText> {
        Self::of_file(layout, Source::Imported)
    }

    pub(crate) fn recorded(layout: Layout) -> Result<Self, BadText> {
        Self::of_file(layout, Source::Recorded)
    }

    fn of_file(layout: Layout, source: Source) -> Result<Self, BadText> {
        let grid = layout.grid();
        let settings = layout.settings()?;
        let start = best_start(&layout).ok_or_else(|| unplayable("no cell is safe"))?;
        let layout = Arc::new(layout);
        let start = grid.spot(start);
        Ok(Self { settings, mines: Mines::Laid { layout, start, source } })
    }
}

impl Layout {
    /// The layout's size and mines as settings, or why a game cannot have those.
    pub fn settings(&self) -> Result<Settings, BadText> {
        let grid = self.grid();
        let mines = self.mines().count();
        if mines == 0 {
            return Err(unplayable("it has no mines. Write * for each"));
        }
        let settings = Settings::new(grid.width, grid.height, mines, Mode::Classic);
        settings.map(Settings::imported).map_err(|fault| unplayable(&format!("its {fault}")))
    }
}

fn unplayable(fault: &str) -> BadText {
    BadText::new(format!("This board cannot be played: {fault}."))
}

fn best_start(layout: &Layout) -> Option<Cell> {
    let mut openings = layout.openings();
    openings.sort_by_key(|zeros| Reverse(zeros.len()));
    let zeros = openings.iter().map(|zeros| zeros[0]).take(MAX_WORK / layout.grid().area());
    zeros.min_by_key(|&zero| unknown_after(Depth::Pairs, layout, zero)).or_else(|| {
        let safe = layout.grid().cells().filter(|&cell| !layout.is_mine(cell));
        safe.min_by_key(|&cell| layout.number(cell))
    })
}
