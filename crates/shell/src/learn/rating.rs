//! A player's rating in one game, from their first tries at its puzzles.

use std::collections::HashSet;

use arcade_engine::{Dice, PUZZLE_RATINGS};
use jiff::Timestamp;
use jiff::civil::Date;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::store::PuzzleAnswer;

/// Nothing is known of a new player, so the first answers move the rating far.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 500.0, volatility: 0.09 };
/// How far a puzzle's measured difficulty may be from its true one.
const PUZZLE_DEVIATION: f64 = 80.0;
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.75, convergence_tolerance: 0.0001 };
/// No rating falls below this, so that a player who was guessing can soon climb again.
const FLOOR: f64 = 100.0;

/// A rating is provisional until so many puzzles are answered.
const PLACING_PUZZLES: usize = 10;
/// While the deviation is above this, a player who keeps solving gets much harder puzzles.
const UNSETTLED: f64 = 110.0;
const LEAP: f64 = 200.0;
/// Puzzles are otherwise this much below the rating, give or take `SPREAD`, so that most are solved.
const EASE: f64 = 75.0;
const SPREAD: usize = 125;

/// One rated answer.
pub(super) struct Rated {
    pub answer: PuzzleAnswer,
    pub at: Timestamp,
    pub day: Date,
    /// The player's rating after it.
    pub rating: f64,
}

pub struct Rating {
    glicko: Glicko2Rating,
    /// The answers that count, oldest first.
    pub(super) history: Vec<Rated>,
    answered_ids: HashSet<u64>,
    /// A number that every answer changes, from which the next puzzle is dealt.
    next_id: u64,
    /// The right moves that have been made so far in the next puzzle.
    moves: Vec<String>,
}

/// The puzzle that waits for a player. It stays the same until it is answered.
pub(super) struct NextPuzzle {
    /// Its seed.
    pub id: u64,
    pub rating: u16,
    pub moves: Vec<String>,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            glicko: NEWCOMER,
            history: Vec::new(),
            answered_ids: HashSet::new(),
            next_id: 0,
            moves: Vec::new(),
        }
    }
}

impl Rating {
    pub(super) fn add(&mut self, answer: PuzzleAnswer, at: Timestamp, day: Date) {
        // The times give each player puzzles of their own.
        self.next_id = self.next_id.wrapping_add((1 << 32) + u64::from(answer.ms));
        self.moves.clear();
        // Two windows or machines may have posed the same puzzle.
        if !self.answered_ids.insert(answer.id) {
            return;
        }
        let puzzle =
            Glicko2Rating { rating: answer.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
        let outcome = if answer.right { Outcomes::WIN } else { Outcomes::LOSS };
        self.glicko = glicko2_rating_period(&self.glicko, &[(puzzle, outcome)], &CONFIG);
        self.glicko.rating = self.glicko.rating.max(FLOOR);
        self.history.push(Rated { answer, at, day, rating: self.glicko.rating });
    }

    pub(super) fn note_moves(&mut self, id: u64, moves: Vec<String>) {
        if id == self.next_id {
            self.moves = moves;
        }
    }

    pub(super) fn next_puzzle(&self) -> NextPuzzle {
        let is_on_a_run = self.history.iter().rev().take(2).all(|rated| rated.answer.right);
        let offset = if self.history.is_empty() {
            0.0
        } else if is_on_a_run && self.glicko.deviation > UNSETTLED {
            LEAP
        } else {
            Dice::new(self.next_id, 0).below(2 * SPREAD) as f64 - SPREAD as f64 - EASE
        };
        let rating = (self.glicko.rating + offset) as u16;
        NextPuzzle {
            id: self.next_id,
            rating: rating.clamp(*PUZZLE_RATINGS.start(), *PUZZLE_RATINGS.end()),
            moves: self.moves.clone(),
        }
    }

    pub fn value(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    /// The true rating is within twice this of the value, nineteen times in twenty.
    pub fn deviation(&self) -> i32 {
        self.glicko.deviation.round() as i32
    }

    pub fn answered(&self) -> usize {
        self.history.len()
    }

    /// How many more puzzles it takes to place the player.
    pub fn left_to_place(&self) -> usize {
        PLACING_PUZZLES.saturating_sub(self.answered())
    }

    pub(super) fn has_answered(&self, id: u64) -> bool {
        self.answered_ids.contains(&id)
    }

    /// Whether the player solves at least half of the easiest puzzles.
    pub(super) fn is_on_the_scale(&self) -> bool {
        self.value() >= i32::from(*PUZZLE_RATINGS.start())
    }

    /// The highest rating since the player was placed.
    pub(super) fn peak(&self) -> Option<i32> {
        (PLACING_PUZZLES..=self.answered()).map(|answers| self.value_after(answers)).max()
    }

    /// Whether the last answer was the one that placed the player.
    pub fn is_just_placed(&self) -> bool {
        self.answered() == PLACING_PUZZLES
    }

    /// The value, once the player is placed.
    pub fn placed(&self) -> Option<i32> {
        (self.left_to_place() == 0).then(|| self.value())
    }

    /// The value as a player reads it, with a question mark until they are placed.
    pub fn in_brief(&self) -> String {
        match self.placed() {
            Some(value) => value.to_string(),
            None if self.history.is_empty() => "unrated".into(),
            None => format!("{}?", self.value()),
        }
    }

    /// How far the last answer moved it.
    pub fn last_change(&self) -> i32 {
        self.value() - self.value_after(self.answered().saturating_sub(1))
    }

    /// How far the answers of `day` moved it. None without any, or before the player was placed.
    pub fn change_on(&self, day: Date) -> Option<i32> {
        let of_day = self.history.iter().rev().take_while(|rated| rated.day == day).count();
        let before = self.answered() - of_day;
        (of_day > 0 && before >= PLACING_PUZZLES).then(|| self.value() - self.value_after(before))
    }

    /// The rating after each answer, oldest first.
    pub fn curve(&self) -> Vec<f64> {
        self.history.iter().map(|rated| rated.rating).collect()
    }

    fn value_after(&self, answers: usize) -> i32 {
        let last = answers.checked_sub(1).map(|index| self.history[index].rating);
        last.unwrap_or(NEWCOMER.rating).round() as i32
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// The ratings of a player who solves half of the puzzles of difficulty `skill`.
    fn curve_of(skill: f64, seed: u64, puzzles: usize) -> Vec<f64> {
        let mut rating = Rating::default();
        let mut dice = Dice::new(seed, 0);
        for _ in 0..puzzles {
            let NextPuzzle { id, rating: difficulty, .. } = rating.next_puzzle();
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - skill) / 400.0));
            let right = (dice.below(1000) as f64) < 1000.0 * chance;
            let ms = dice.below(9999) as u32;
            let answer = PuzzleAnswer { id, rating: difficulty, idea: String::new(), right, ms };
            rating.add(answer, Timestamp::UNIX_EPOCH, date(2030, 1, 1));
        }
        rating.curve()
    }

    #[test]
    fn ten_puzzles_place_a_player_roughly_and_thirty_closely() {
        for skill in [500.0, 1000.0, 1500.0, 2000.0] {
            let curves: Vec<_> = (0..100).map(|seed| curve_of(skill, seed, 30)).collect();
            let mean_error = |answers: usize| {
                curves.iter().map(|curve| (curve[answers - 1] - skill).abs()).sum::<f64>() / 100.0
            };
            assert!(mean_error(10) < 250.0, "{skill}: {}", mean_error(10));
            assert!(mean_error(30) < 130.0, "{skill}: {}", mean_error(30));
        }
    }

    #[test]
    fn only_the_first_answer_to_a_puzzle_counts() {
        let mut rating = Rating::default();
        for right in [false, true] {
            let answer = PuzzleAnswer { id: 0, rating: 900, idea: String::new(), right, ms: 0 };
            rating.add(answer, Timestamp::UNIX_EPOCH, date(2030, 1, 1));
        }
        assert!(rating.answered() == 1 && rating.value() < 900);
    }
}
