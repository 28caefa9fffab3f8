//! The rules, as the engine asks for them.

use std::fmt;

use arcade_engine::{BadText, Cancel, Dice, Game, NoDeal, Outcome, Refusal, counted, thousands};

use crate::rules::{DIFFICULTIES, MINI};
use crate::{Deal, Direction, Rules, Twenty48, practice, text};

impl Game for Twenty48 {
    const NAME: &'static str = "2048";

    type Settings = Rules;
    type Deal = Deal;
    type Move = Direction;

    fn difficulties() -> Vec<(&'static str, Rules)> {
        DIFFICULTIES.into_iter().chain([MINI]).collect()
    }

    fn deal(rules: &Rules, seed: u64, cancel: &Cancel) -> Result<Deal, NoDeal<Rules>> {
        if rules.is_practice() {
            practice::typical(rules, seed, cancel)
        } else {
            Ok(Deal::new(*rules, seed))
        }
    }

    fn settings(deal: &Deal) -> Rules {
        deal.rules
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
        let (Deal { rules, seed, .. }, board) = (deal, deal.opening());
        let head_start = if rules.is_practice() { board.total_from(rules.target()) } else { 0 };
        Self { rules: *rules, seed: *seed, board, head_start, score: 0, moves: 0, new_tile: None }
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
        let cell = self.rules.add_tile(&mut self.board, &mut dice);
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
        self.board.is_stuck() || self.rules.is_practice() && self.has_target()
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }
}

impl fmt::Display for Twenty48 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        text::write_labelled(f, &self.board)?;
        let (score, moves) = (thousands(self.score), counted(self.moves, "move"));
        write!(f, "\nScore {score}, largest tile {}, {moves}", self.board.largest())
    }
}
