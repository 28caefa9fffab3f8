//! What a difficulty chooses: the size, the target and the chance of a 4.

use std::fmt;

use arcade_engine::{BadSetting, Dice, listed};

use crate::rules::board::{Rank, SIDES, TOP_RANK, rank_of};
use crate::{Board, Formation};

/// The smallest target, which is 8 because a game can start with a 4.
pub(crate) const LOWEST_TARGET: Rank = 3;

/// The tiles that there is practice for.
const BIG_TILES: [u64; 6] = [1024, 2048, 4096, 8192, 16384, 32768];
/// The least tile whose practice starts from a formation.
const FORMATION_TILE: u64 = 16384;

/// The settings of the original game.
pub(crate) const ORIGINAL: Settings = Settings::square(4, 11, 100);

/// The difficulties that share codes name by index, so an entry never changes or moves.
pub(crate) const DIFFICULTIES: [(&str, Settings); 4] = [
    ("easy", Settings::square(5, 11, 100)),
    ("medium", ORIGINAL),
    ("hard", Settings::square(4, 12, 200)),
    ("expert", Settings::square(4, 13, 300)),
];

/// The 3x3 difficulty, which share codes spell out.
pub(crate) const MINI: (&str, Settings) = ("mini", Settings::square(3, 8, 100));

/// The size of the board, the tile that wins, and the chance of a 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    width: usize,
    height: usize,
    target: Rank,
    /// How many new tiles in 1,000 are 4s. A whole number deals the same on every machine.
    fours: usize,
    /// Whether the game starts part of the way to its target, and ends there.
    is_practice: bool,
    /// How the large tiles stand at the start of practice to 16384 or more.
    formation: Option<Formation>,
}

impl Settings {
    const fn square(side: usize, target: Rank, fours: usize) -> Self {
        Self { width: side, height: side, target, fours, is_practice: false, formation: None }
    }

    /// Checks each setting against its range. `four_chance` is kept to the nearest thousandth.
    pub fn new(
        width: usize,
        height: usize,
        target: u64,
        four_chance: f64,
    ) -> Result<Self, BadSetting> {
        for (key, side) in [("width", width), ("height", height)] {
            if !SIDES.contains(&side) {
                return Err(BadSetting { key, allowed: "from 3 to 8".into() });
            }
        }
        if !(0.0..=1.0).contains(&four_chance) {
            return Err(BadSetting { key: "four_chance", allowed: "from 0 to 1".into() });
        }
        let fours = (four_chance * 1000.0).round() as usize;
        let highest = highest_target(width * height, fours);
        let target = rank_of(target).filter(|rank| (LOWEST_TARGET..=highest).contains(rank));
        let target = target.ok_or_else(|| BadSetting {
            key: "target",
            allowed: format!(
                "a power of two from 8 to {} on a {width}x{height} board",
                1u64 << highest
            ),
        })?;
        Ok(Self { width, height, target, fours, is_practice: false, formation: None })
    }

    /// Practice on the original's board. Up to 8192 it starts about fifty moves before the tile, and
    /// beyond that from the six large tiles of the formation.
    pub fn just_before(tile: u64, formation: Formation) -> Result<Self, BadSetting> {
        if !BIG_TILES.contains(&tile) {
            return Err(BadSetting { key: "practice", allowed: listed(BIG_TILES, "or") });
        }
        Ok(Self::new(4, 4, tile, 0.1)?.practising(tile.ilog2() as Rank, Some(formation)))
    }

    /// How the large tiles stand at the start of practice to 16384 or more.
    pub fn formation(&self) -> Option<Formation> {
        self.formation
    }

    /// Whether this is practice, where the board may hold the target already and the aim is
    /// another.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn target(&self) -> u64 {
        1 << self.target
    }

    pub fn four_chance(&self) -> f64 {
        self.fours as f64 / 1000.0
    }

    /// Width, height, the target's rank and the 4s in 1,000, for a recipe.
    pub(crate) fn numbers(&self) -> [u64; 4] {
        [self.width as u64, self.height as u64, self.target.into(), self.fours as u64]
    }

    pub(crate) fn from_numbers([width, height, target, fours]: [u64; 4]) -> Option<Self> {
        let target = 1u64.checked_shl(target.try_into().ok()?)?;
        Self::new(width.try_into().ok()?, height.try_into().ok()?, target, fours as f64 / 1000.0)
            .ok()
    }

    /// These settings with another target, reachable or not: a typed board may hold any tile.
    pub(crate) fn aiming_at(self, target: Rank) -> Self {
        Self { target, ..self }
    }

    /// These settings as practice, to a new tile of this rank.
    pub(crate) fn practising(self, target: Rank, formation: Option<Formation>) -> Self {
        let formation = formation.filter(|_| 1 << target >= FORMATION_TILE);
        Self { target, is_practice: true, formation, ..self }
    }

    /// These settings at the size of `board`, with a target that it does not hold yet.
    pub(crate) fn fitted_to(self, board: &Board) -> Self {
        let width = board.width();
        let height = board.height();
        let next = rank_of(board.largest()).map_or(0, |largest| largest + 1);
        let target = self.target.min(highest_target(width * height, self.fours)).max(next);
        Self { width, height, target, is_practice: false, formation: None, ..self }
    }

    /// Adds a new tile and says in which cell. Saved games depend on the order of the two rolls.
    pub(crate) fn add_tile(&self, board: &mut Board, dice: &mut Dice) -> Option<usize> {
        let index = dice.below(board.empty_cells().count());
        let cell = board.empty_cells().nth(index)?;
        board.put(cell, if dice.below(1000) < self.fours { 2 } else { 1 });
        Some(cell)
    }
}

/// The largest tile that a board can build. That takes one cell for each smaller rank,
/// and one fewer if a 4 can come.
fn highest_target(cells: usize, fours: usize) -> Rank {
    (cells as Rank + Rank::from(fours > 0)).min(TOP_RANK)
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = self.fours as f64 / 10.0;
        let aim = if self.is_practice { "practice to" } else { "target" };
        write!(f, "{}x{}, {aim} {}, {percent}% fours", self.width, self.height, self.target())
    }
}
