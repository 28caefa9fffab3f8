//! What a difficulty chooses: a size, a number of mines and a mode.

use std::fmt;

use arcade_engine::{BadSetting, Spot, counted};

use crate::rules::{Grid, MAX_SIDE, Position};

/// What the first click promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The first click opens an area, from which logic alone finishes the board.
    NoGuess,
    /// The first click opens an area.
    Opening,
    /// The first click is safe.
    Classic,
    /// A no-guess board, on which opening a cell that nothing proves always loses.
    Strict,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::NoGuess, Self::Opening, Self::Classic, Self::Strict];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Opening => "opening",
            Self::Classic => "classic",
            Self::Strict => "strict",
        }
    }

    /// The mode whose boards this one is played on.
    pub(crate) fn dealt_as(self) -> Self {
        if self == Self::Strict { Self::NoGuess } else { self }
    }
}

/// The hardest argument that a no-guess board may need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Logic {
    /// One number at a time.
    Simple,
    /// Two numbers that overlap, as in a 1-2.
    #[default]
    Pairs,
    /// A supposition followed through several numbers, or adding up the last mines.
    Chains,
}

impl Logic {
    pub const ALL: [Self; 3] = [Self::Simple, Self::Pairs, Self::Chains];

    pub fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Pairs => "pairs",
            Self::Chains => "chains",
        }
    }
}

/// A board's settings. Those of a game are in range, with room for at least one safe cell.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Settings {
    grid: Grid,
    mines: usize,
    /// The mode that it was dealt in. An imported board has none.
    mode: Option<Mode>,
    /// The logic, which outlasts a change of mode, though only no-guess boards are graded by it.
    logic: Logic,
}

impl Settings {
    pub(crate) const BEGINNER: Self = Self::built_in(9, 9, 10);
    pub(crate) const INTERMEDIATE: Self = Self::built_in(16, 16, 40);
    pub(crate) const EXPERT: Self = Self::built_in(30, 16, 99);
    pub(crate) const EVIL: Self = Self::built_in(30, 20, 130);
    pub(crate) const FIENDISH: Self = Self { logic: Logic::Chains, ..Self::EVIL };

    const fn built_in(width: usize, height: usize, mines: usize) -> Self {
        Self { grid: Grid { width, height }, mines, mode: Some(Mode::NoGuess), logic: Logic::Pairs }
    }

    /// The size of a position that is only looked at. Its count of mines is 0 if it has none.
    pub(crate) fn of_position(position: &Position) -> Self {
        let mines = position.mines().unwrap_or(0);
        Self { grid: position.grid(), mines, mode: None, logic: Logic::Pairs }
    }

    pub fn new(width: usize, height: usize, mines: usize, mode: Mode) -> Result<Self, BadSetting> {
        let grid = checked_grid(width, height)?;
        if !(1..grid.area()).contains(&mines) {
            let allowed = format!("from 1 to {} on a {width}x{height} board", grid.area() - 1);
            return Err(BadSetting { key: "mines", allowed });
        }
        Ok(Self { grid, mines, mode: Some(mode), logic: Logic::Pairs })
    }

    /// Settings in which `density` is the share of the cells that are mines.
    pub fn with_density(
        width: usize,
        height: usize,
        density: f64,
        mode: Mode,
    ) -> Result<Self, BadSetting> {
        let area = checked_grid(width, height)?.area();
        if !(density > 0.0 && density < 1.0) {
            let allowed = "above 0 and below 1, such as 0.17".to_owned();
            return Err(BadSetting { key: "density", allowed });
        }
        let mines = (density * area as f64).round() as usize;
        Self::new(width, height, mines.clamp(1, area - 1), mode)
    }

    pub fn width(&self) -> usize {
        self.grid.width
    }

    pub fn height(&self) -> usize {
        self.grid.height
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What the first click promises. An imported board counts as classic.
    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or(Mode::Classic)
    }

    pub fn logic(&self) -> Logic {
        self.logic
    }

    /// These settings with another logic. Where a board may need a guess they stay equal.
    pub fn with_logic(self, logic: Logic) -> Self {
        Self { logic, ..self }
    }

    /// The logic that its boards are graded by, where that is not the default.
    pub fn grade(&self) -> Option<Logic> {
        Some(self.logic)
            .filter(|&logic| logic != Logic::Pairs && self.mode().dealt_as() == Mode::NoGuess)
    }

    pub(crate) fn grid(self) -> Grid {
        self.grid
    }

    /// The first click that wins most often. Where it may be a number, a corner is likeliest to
    /// open an area; where an area is promised, one a little way in is larger.
    pub(crate) fn best_start(self) -> Spot {
        match self.mode() {
            Mode::Classic => Spot::new(0, 0),
            Mode::Opening | Mode::NoGuess | Mode::Strict => {
                Spot::new((self.height() / 4).min(3), (self.width() / 4).min(3))
            }
        }
    }

    pub(crate) fn in_mode(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    pub(crate) fn imported(self) -> Self {
        Self { mode: None, ..self }
    }

    /// The mode's name, or the word for a board that has none.
    pub(crate) fn origin(self) -> &'static str {
        self.mode.map_or("imported", Mode::name)
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        let key =
            |settings: &Self| (settings.grid, settings.mines, settings.mode, settings.grade());
        key(self) == key(other)
    }
}

fn checked_grid(width: usize, height: usize) -> Result<Grid, BadSetting> {
    for (key, side) in [("width", width), ("height", height)] {
        if !(2..=MAX_SIDE).contains(&side) {
            return Err(BadSetting { key, allowed: format!("from 2 to {MAX_SIDE}") });
        }
    }
    Ok(Grid { width, height })
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Grid { width, height } = self.grid;
        write!(f, "{width}x{height}, {}, {}", counted(self.mines, "mine"), self.origin())?;
        match self.grade() {
            Some(logic) => write!(f, ", {}", logic.name()),
            None => Ok(()),
        }
    }
}
