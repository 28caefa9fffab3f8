//! A game in progress, and its rules as the engine asks for them.

use std::fmt;

use arcade_engine::{
    BadText, Cancel, Dice, Game, NoDeal, Outcome, Refusal, Spot, counted, thousands,
};

use crate::dealing::practice;
use crate::rules::notation;
use crate::rules::settings::{DIFFICULTIES, MINI};
use crate::{Board, Deal, Direction, Settings};

/// A position of 2048: the board, the score, and what decides the tiles to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
    pub(crate) board: Board,
    /// In practice, what the tiles as large as the target added up to at the start.
    pub(crate) head_start: u64,
    pub(crate) score: u64,
    pub(crate) moves: usize,
    pub(crate) new_tile: Option<Spot>,
}

impl Twenty48 {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Where the last move's new tile appeared.
    pub fn new_tile(&self) -> Option<Spot> {
        self.new_tile
    }

    /// The new largest tile that the move to `after` made, from 512 up. Making the target is a win
    /// instead.
    pub fn milestone(&self, after: &Self) -> Option<u64> {
        let wins = after.has_target() && !self.has_target();
        after.board.milestone_since(&self.board).filter(|_| !wins)
    }

    pub(crate) fn has_target(&self) -> bool {
        self.board.total_from(self.settings.target()) > self.head_start
    }
}

impl Game for Twenty48 {
    const NAME: &'static str = "2048";

    type Settings = Settings;
    type Deal = Deal;
    type Move = Direction;

    fn difficulties() -> Vec<(&'static str, Settings)> {
        DIFFICULTIES.into_iter().chain([MINI]).collect()
    }

    fn deal(settings: &Settings, seed: u64, cancel: &Cancel) -> Result<Deal, NoDeal<Settings>> {
        if settings.is_practice() {
            practice::typical(settings, seed, cancel)
        } else {
            Ok(Deal::new(*settings, seed))
        }
    }

    fn settings(deal: &Deal) -> Settings {
        deal.settings
    }

    fn recipe(deal: &Deal) -> Option<Vec<u64>> {
        deal.recipe()
    }

    fn from_recipe(recipe: &[u64], _: &Cancel) -> Option<Deal> {
        Deal::from_recipe(recipe)
    }

    fn fingerprint(deal: &Deal) -> Option<String> {
        Some(deal.fingerprint())
    }

    fn start(deal: &Deal) -> Self {
        let Deal { settings, seed, .. } = deal;
        let board = deal.opening();
        let head_start =
            if settings.is_practice() { board.total_from(settings.target()) } else { 0 };
        Self {
            settings: *settings,
            seed: *seed,
            board,
            head_start,
            score: 0,
            moves: 0,
            new_tile: None,
        }
    }

    fn parse_move(&self, text: &str) -> Result<Direction, BadText> {
        text.parse()
    }

    fn play(&mut self, direction: &Direction) -> Result<(), Refusal> {
        let Some((board, points)) = self.board.slide(*direction) else {
            return Err(Refusal::illegal(if self.is_over() {
                "No move is left.".into()
            } else {
                format!("Nothing slides {direction}.")
            }));
        };
        self.board = board;
        self.score += points;
        self.moves += 1;
        // The dice depend only on the move's number, so undo cannot roll a tile again.
        let mut dice = Dice::new(self.seed, self.moves as u64);
        let cell = self.settings.add_tile(&mut self.board, &mut dice);
        self.new_tile = cell.map(|cell| self.board.spot(cell));
        Ok(())
    }

    fn describe(&self, direction: &Direction, after: &Self) -> String {
        let mut text = match after.score.saturating_sub(self.score) {
            0 => format!("Slid {direction}."),
            points => format!("Slid {direction} for {} points.", thousands(points)),
        };
        if let Some(spot) = after.new_tile
            && let Some(tile) = after.board.tile(spot)
        {
            text += &format!(" A {tile} appeared at {spot}.");
        }
        if let Some(tile) = self.milestone(after) {
            text += &format!(" {tile} is a new largest tile.");
        }
        text
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.has_target() { Some(Outcome::Won) } else { self.is_over().then_some(Outcome::Lost) }
    }

    fn is_over(&self) -> bool {
        self.board.is_stuck() || self.settings.is_practice() && self.has_target()
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }
}

impl fmt::Display for Twenty48 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        notation::write_labelled(f, &self.board)?;
        let score = thousands(self.score);
        let moves = counted(self.moves, "move");
        write!(f, "\nScore {score}, largest tile {}, {moves}", self.board.largest())
    }
}
