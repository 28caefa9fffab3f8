//! The seeds of the games of the day.

use arcade_engine::Dice;
use jiff::civil::Date;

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
