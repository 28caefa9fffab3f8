//! The crate as the shell uses it.

mod advice;
mod chances;
mod course;
mod deals;
mod play;
mod practice;
mod puzzles;
mod reasons;
mod review;
mod slides;
mod teaching;
mod typing;
mod verdicts;

use arcade_engine::{Cancel, Dice, Game, Session};
use arcade_twenty48::Direction::{Down, Left, Right, Up};
use arcade_twenty48::{Board, Deal, Direction, Effort, Settings, Twenty48, advise};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Right loses at once, and down merges its way out.
const TRAP: &str = "1024 512 256 16 / 256 128 16 64 / 32 16 64 128 / 8 32 8 .";

/// The same cases every run. `PROPTEST_CASES` sets how many.
fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Rows are split by `/`.
fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

fn original() -> Settings {
    Settings::new(4, 4, 2048, 0.1).unwrap()
}

fn deal(settings: &Settings, seed: u64) -> Deal {
    Twenty48::deal(settings, seed, &Cancel::default()).unwrap()
}

fn dealt(settings: &Settings, seed: u64) -> Twenty48 {
    Twenty48::start(&deal(settings, seed))
}

fn practice(rows: &str, seed: u64) -> Twenty48 {
    Twenty48::start(&Deal::from_board(board(rows), &original(), seed).unwrap())
}

/// A game of a player who takes the adviser's quick choice, but any slide once in `slips` moves.
fn careless(settings: &Settings, seed: u64, slips: usize) -> Session<Twenty48> {
    let mut session = Session::new(deal(settings, seed));
    let mut dice = Dice::new(seed, u64::MAX);
    while let Some(best) = advise(Twenty48::board(session.position()), 0.1, Effort::Fast).best() {
        let direction = if dice.below(slips) == 0 { Direction::ALL[dice.below(4)] } else { best };
        session.play(direction).or_else(|_| session.play(best)).unwrap();
    }
    session
}

/// A game of a player who slides left, down, right and up in turn.
fn round_and_round(settings: &Settings, seed: u64) -> Session<Twenty48> {
    let mut session = Session::new(deal(settings, seed));
    for direction in [Left, Down, Right, Up].into_iter().cycle().take(2000) {
        session.play(direction).ok();
    }
    session
}

/// Boards of every size, half of them 4x4, with tiles up to the largest that can be typed.
fn any_board() -> impl Strategy<Value = Board> {
    let size = prop_oneof![Just((4, 4)), (3..=8usize, 3..=8usize)];
    let tile = prop_oneof![2 => Just(0), 6 => 1..5, 3 => 5..18, 1 => 18..=50];
    let cell = tile.prop_map(|rank: i32| ((1u64 << rank) & !1).to_string());
    size.prop_flat_map(move |(width, height)| {
        let row = prop::collection::vec(cell.clone(), width).prop_map(|cells| cells.join(" "));
        prop::collection::vec(row, height).prop_map(|rows| board(&rows.join("/")))
    })
}
