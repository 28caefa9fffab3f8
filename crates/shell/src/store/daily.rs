//! The games of the day, and the streak.

use std::collections::HashSet;
use std::iter;
use std::sync::Arc;

use arcade_engine::{Dice, Outcome};
use jiff::civil::Date;

use super::clock::Clock;
use super::listed::Listed;

pub fn today() -> Date {
    Clock::SYSTEM.today()
}

/// Everyone must get the same game, so this may never change. `level` is the name of any but the
/// game's usual daily difficulty.
pub fn seed(game: &str, level: Option<&str>, date: Date) -> u64 {
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let of_game = game.bytes().map(u64::from).sum();
    let stream = level
        .unwrap_or_default()
        .bytes()
        .fold(of_game, |stream: u64, byte| stream.rotate_left(8) ^ u64::from(byte));
    Dice::new(day as u64, stream).seed()
}

/// The days in a row on which a daily game was won. Today breaks nothing until it is over.
pub fn streak(games: &[Arc<Listed>], today: Date) -> usize {
    let is_won = |game: &&Arc<Listed>| game.outcome() == Some(Outcome::Won);
    let won: HashSet<Date> =
        games.iter().filter(is_won).filter_map(|game| game.label.daily).collect();
    iter::successors(Some(today), |day| day.yesterday().ok())
        .skip(usize::from(!won.contains(&today)))
        .take_while(|day| won.contains(day))
        .count()
}
