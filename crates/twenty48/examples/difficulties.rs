//! Measures the difficulties by how often one fixed, weak player reaches their targets.
//!
//! ```text
//! cargo run --release -p arcade-twenty48 --example difficulties
//! ```
//!
//! The player owes nothing to the adviser, so it is the same on every size of board. It imagines a
//! few ways that the tiles could fall, looks three moves ahead, and likes large tiles in one
//! corner.

use arcade_engine::{Cancel, Dice, Game, Outcome, Spot};
use arcade_twenty48::{Board, Deal, Direction, Settings, Twenty48};

const GAMES: u64 = 200;
const FUTURES: usize = 3;
const MOVES_AHEAD: usize = 3;

fn main() {
    for (name, settings) in Twenty48::difficulties() {
        let share = (0..GAMES).filter(|&seed| wins(&settings, seed)).count() as f64 / GAMES as f64;
        let error = (share * (1.0 - share) / GAMES as f64).sqrt();
        println!(
            "{name}: {:.1}% ± {:.1} of {GAMES} games ({settings})",
            100.0 * share,
            100.0 * error
        );
    }
}

fn wins(settings: &Settings, seed: u64) -> bool {
    let deal = Twenty48::deal(settings, seed, &Cancel::default()).expect("2048 always deals");
    let mut game = Twenty48::start(&deal);
    let mut dice = Dice::new(seed, u64::MAX);
    while game.outcome().is_none() {
        let futures: [Twenty48; FUTURES] = std::array::from_fn(|_| {
            let deal = Deal::from_board(game.board().clone(), settings, dice.seed());
            Twenty48::start(&deal.expect("the game is not over"))
        });
        let hope = |&direction: &Direction| -> Option<u64> {
            futures.iter().map(|future| best_outlook(future, direction, MOVES_AHEAD)).sum()
        };
        let direction = Direction::ALL.into_iter().max_by_key(hope).expect("there are four");
        game.play(&direction).expect("an open slide beats a closed one");
    }
    game.outcome() == Some(Outcome::Won)
}

/// None if the slide moves nothing.
fn best_outlook(game: &Twenty48, direction: Direction, moves: usize) -> Option<u64> {
    let mut game = game.clone();
    game.play(&direction).ok()?;
    if moves == 1 {
        return Some(liking(game.board()));
    }
    let outlooks = Direction::ALL.map(|next| best_outlook(&game, next, moves - 1));
    Some(outlooks.into_iter().flatten().max().unwrap_or(0))
}

/// Each cell counts for twice the one before it, along a path that winds through the rows.
fn liking(board: &Board) -> u64 {
    let width = board.width();
    let worth = |spot: Spot| {
        let along = if spot.row.is_multiple_of(2) { spot.column } else { width - 1 - spot.column };
        board.tile(spot).unwrap_or(0) << (spot.row * width + along)
    };
    Spot::all(width, board.height()).map(worth).sum()
}
