//! How a game starts, and the line that saves it.

use std::fmt;
use std::str::FromStr;

use arcade_engine::{BadText, Dice};

use crate::rules::board::{Rank, TOP_RANK, rank_of};
use crate::rules::notation::cell_text;
use crate::rules::settings::LOWEST_TARGET;
use crate::solver::endgame::Endgame;
use crate::solver::searchable::pack;
use crate::{Board, Settings};

const PRACTICE: &str = " practice";

/// All that decides a game.
///
/// It prints as `4x4 target=2048 fours=0.1 seed=7`. A typed start adds `board=2,.,./.,4,./.,.,.`,
/// and practice adds the word `practice` after that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
    pub(super) typed: Option<Board>,
}

impl Deal {
    pub(crate) fn new(settings: Settings, seed: u64) -> Self {
        Self { settings, seed, typed: None }
    }

    /// A game that starts from `board`. It keeps the target of `settings` as far as the board's
    /// size allows, and aims for twice the largest tile if the board already holds that target.
    pub fn from_board(board: Board, settings: &Settings, seed: u64) -> Result<Self, BadText> {
        if board.largest() == 0 {
            Err(BadText::new("The board is empty. Give it at least one tile."))
        } else if board.largest() > 1 << TOP_RANK {
            Err(BadText::new("The board holds a tile that is too large to save."))
        } else if board.is_stuck() {
            Err(BadText::new("No move is left on this board."))
        } else {
            Ok(Self { settings: settings.fitted_to(&board), seed, typed: Some(board) })
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn practising(self, target: Rank) -> Self {
        let endgame = self.typed.as_ref().and_then(pack).and_then(Endgame::of);
        let settings = self.settings.practising(target, endgame.map(|it| it.formation));
        Self { settings, ..self }
    }

    /// The first board: the typed one, or two tiles from the seed.
    pub(crate) fn opening(&self) -> Board {
        self.typed.clone().unwrap_or_else(|| {
            let mut board = Board::empty(self.settings.width(), self.settings.height());
            let mut dice = Dice::new(self.seed, 0);
            self.settings.add_tile(&mut board, &mut dice);
            self.settings.add_tile(&mut board, &mut dice);
            board
        })
    }

    /// All that decides the tiles. The target does not.
    pub(crate) fn fingerprint(&self) -> String {
        format!("{} {} {}", self.settings.four_chance(), self.seed, self.opening())
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { settings, seed, typed } = self;
        write!(f, "{}x{} ", settings.width(), settings.height())?;
        write!(f, "target={} fours={} seed={seed}", settings.target(), settings.four_chance())?;
        if let Some(board) = typed {
            let row_text = |row: &[_]| Vec::from_iter(row.iter().copied().map(cell_text)).join(",");
            write!(f, " board={}", Vec::from_iter(board.rows().map(row_text)).join("/"))?;
        }
        if settings.is_practice() {
            write!(f, "{PRACTICE}")?;
        }
        Ok(())
    }
}

impl FromStr for Deal {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let mut parts = text.splitn(2, " board=");
        let start = parts.next().unwrap_or_default();
        let deal = read_start(start).ok_or_else(|| {
            BadText::new("A 2048 deal is written like 4x4 target=2048 fours=0.1 seed=7.")
        })?;
        let Some(rows) = parts.next() else { return Ok(deal) };
        let is_practice = rows.ends_with(PRACTICE);
        let rows = rows.strip_suffix(PRACTICE).unwrap_or(rows);
        let board =
            rows.replace('/', "\n").parse().map_err(|e: BadText| BadText::new(e.message))?;
        let mut typed = Self::from_board(board, &deal.settings, deal.seed)?;
        if is_practice && let Some(target) = rank_of(deal.settings.target()) {
            typed = typed.practising(target);
        }
        if typed.settings.numbers() != deal.settings.numbers() {
            return Err(BadText::new("The deal's board does not match its size and target."));
        }
        Ok(typed)
    }
}

fn read_start(text: &str) -> Option<Deal> {
    fn value<T: FromStr>(word: &str, key: &str) -> Option<T> {
        word.strip_prefix(key)?.parse().ok()
    }

    let words: Vec<&str> = text.split_whitespace().collect();
    let [size, target, fours, seed] = words[..] else { return None };
    let (width, height) = size.split_once('x')?;
    let width = width.parse().ok()?;
    let height = height.parse().ok()?;
    let target = rank_of(value(target, "target=")?).filter(|&rank| rank >= LOWEST_TARGET)?;
    let settings =
        Settings::new(width, height, 1 << LOWEST_TARGET, value(fours, "fours=")?).ok()?;
    Some(Deal::new(settings.aiming_at(target), value(seed, "seed=")?))
}
