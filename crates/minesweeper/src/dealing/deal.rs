//! All that is needed to start a game.

use std::sync::Arc;

use arcade_engine::{Cancel, Dice, NoDeal, Spot};

use super::generator;
use crate::rules::{Layout, Settings};

/// The stream of a seed that picks a start. The generator has its own.
const START_STREAM: u64 = 1;

/// Settings and their mines. The mines depend on the first click, so a new deal is blank until
/// [`Game::complete`](arcade_engine::Game::complete) is given that click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) settings: Settings,
    pub(super) mines: Mines,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mines {
    Unlaid { seed: u64 },
    Laid { layout: Arc<Layout>, start: Spot, source: Source },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Generator {
        version: u64,
        seed: u64,
    },
    Imported,
    /// From another program's replay, and played by that program's rules: any move may come first,
    /// and an opening leaves flags standing.
    Recorded,
}

impl Deal {
    pub(crate) fn blank(settings: Settings, seed: u64) -> Self {
        // A new game after an imported one is an ordinary deal of that size.
        Self { settings: settings.in_mode(settings.mode()), mines: Mines::Unlaid { seed } }
    }

    /// Lays the mines round `start`, which is on the board, or round a cell that the seed picks.
    pub(crate) fn completed(
        &self,
        start: Option<Spot>,
        cancel: &Cancel,
    ) -> Result<Self, NoDeal<Settings>> {
        let Mines::Unlaid { seed } = self.mines else { return Ok(self.clone()) };
        let grid = self.settings.grid();
        let start =
            start.unwrap_or_else(|| grid.nth(Dice::new(seed, START_STREAM).below(grid.area())));
        let layout = Arc::new(generator::lay(self.settings, start, seed, cancel)?);
        let source = Source::Generator { version: generator::VERSION, seed };
        Ok(Self { settings: self.settings, mines: Mines::Laid { layout, start, source } })
    }

    /// Where the mines are. None while the deal is blank.
    pub fn layout(&self) -> Option<&Layout> {
        self.laid().map(|(layout, _)| layout.as_ref())
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    /// What tells two deals with the same answers. A seed lays much the same mines round any first
    /// click, and in any mode.
    pub(crate) fn fingerprint(&self) -> Option<String> {
        match &self.mines {
            Mines::Unlaid { .. } => None,
            Mines::Laid { source: Source::Generator { seed, .. }, .. } => {
                Some(format!("{}x{} {seed}", self.settings.width(), self.settings.height()))
            }
            Mines::Laid { layout, .. } => Some(layout.to_string()),
        }
    }

    /// Whether the deal came from another program's replay.
    pub fn is_recorded(&self) -> bool {
        matches!(self.mines, Mines::Laid { source: Source::Recorded, .. })
    }

    /// The mines and the first click, once there are any.
    pub(crate) fn laid(&self) -> Option<(&Arc<Layout>, Spot)> {
        match &self.mines {
            Mines::Unlaid { .. } => None,
            Mines::Laid { layout, start, .. } => Some((layout, *start)),
        }
    }
}
