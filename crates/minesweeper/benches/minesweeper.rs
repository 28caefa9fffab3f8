//! Dealing, odds, the adviser, hints, reviews and replays.

use arcade_engine::{Cancel, Dice, Game, Session, Spot, Teach};
use arcade_minesweeper::{Deal, Minesweeper, Mode, Move, Position, Settings, Tile};
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

fn expert(mode: Mode) -> Settings {
    Settings::new(30, 16, 99, mode).unwrap()
}

fn deal(settings: Settings, seed: u64) -> Deal {
    let blank = Minesweeper::deal(&settings, seed, &Cancel::default()).unwrap();
    Minesweeper::complete(&blank, None, &Cancel::default()).unwrap()
}

/// Each position of twenty Expert games played by hints, with the move made from it.
fn turns() -> Vec<(Minesweeper, Move)> {
    let mut turns = Vec::new();
    for seed in 0..20 {
        let mut game = Minesweeper::start(&deal(expert(Mode::Opening), seed));
        while let Some(hint) = game.explain(None, &Cancel::default()) {
            let action = *hint.action().unwrap();
            turns.push((game.clone(), action));
            game.play(&action).unwrap();
        }
    }
    turns
}

/// The positions from those games in which no cell was safe.
fn guesses() -> Vec<Position> {
    let is_guess = |(game, action): &(Minesweeper, Move)| {
        let odds = game.position().odds(&Cancel::default()).unwrap();
        matches!(action, Move::Open(spot) if odds.at(*spot) != Some(0.0))
    };
    turns().into_iter().filter(is_guess).map(|(game, _)| game.position()).collect()
}

/// Times one pass over `items`. The rate that divan prints is items a second.
fn each<T: Sync, R>(bencher: Bencher, items: &[T], work: impl Fn(&T) -> R + Sync) {
    bencher.counter(ItemsCount::new(items.len())).bench(|| {
        for item in items {
            divan::black_box(work(item));
        }
    });
}

const SIZES: [&str; 5] = ["9x9x10", "30x16x99", "30x20x130", "30x16x170", "100x100x2000"];

#[divan::bench(args = SIZES, sample_count = 10)]
fn deal_no_guess(bencher: Bencher, size: &str) {
    let size: Vec<usize> = size.split('x').map(|number| number.parse().unwrap()).collect();
    let settings = Settings::new(size[0], size[1], size[2], Mode::NoGuess).unwrap();
    each(bencher, &Vec::from_iter(0..50), |&seed| deal(settings, seed));
}

#[divan::bench(sample_count = 3)]
fn deal_fiendish(bencher: Bencher) {
    let (_, settings) = Minesweeper::difficulties().pop().unwrap();
    each(bencher, &Vec::from_iter(0..50), |&seed| deal(settings, seed));
}

#[divan::bench]
fn odds(bencher: Bencher) {
    each(bencher, &guesses(), |position| position.odds(&Cancel::default()));
}

#[divan::bench(sample_count = 10)]
fn odds_and_best_guess(bencher: Bencher) {
    each(bencher, &guesses(), |position| {
        position.best(&position.odds(&Cancel::default()).unwrap())
    });
}

#[divan::bench(sample_count = 3)]
fn autoplay_classic_expert(bencher: Bencher) {
    let settings = expert(Mode::Classic);
    each(bencher, &Vec::from_iter(0..200), |&seed| arcade_minesweeper::autoplay(&settings, seed));
}

#[divan::bench(sample_count = 5)]
fn hint(bencher: Bencher) {
    each(bencher, &turns(), |(game, _)| game.explain(None, &Cancel::default()));
}

#[divan::bench(sample_count = 10)]
fn replay_10_000_moves_on_the_largest_board(bencher: Bencher) {
    let start =
        Minesweeper::start(&deal(Settings::new(255, 255, 13_000, Mode::Classic).unwrap(), 1));
    let shown = start.revealed();
    let mut game = start.clone();
    let safe = Spot::all(255, 255).filter(|&spot| shown.tile(spot) != Tile::Mine);
    let moves: Vec<Move> =
        safe.map(Move::Open).filter(|action| game.play(action).is_ok()).take(10_000).collect();
    bencher.bench(|| {
        let mut game = start.clone();
        moves.iter().try_for_each(|action| game.play(action))
    });
}

#[divan::bench(sample_count = 3)]
fn review_3000_scattered_clicks_on_the_largest_board(bencher: Bencher) {
    let settings = Settings::new(255, 255, 13_000, Mode::Classic).unwrap();
    let mut session = Session::<Minesweeper>::new(deal(settings, 1));
    let shown = session.position().revealed();
    let mut dice = Dice::new(1, 0);
    while session.move_count() < 3000 {
        let spot = Spot::new(dice.below(255), dice.below(255));
        if shown.tile(spot) == Tile::Covered {
            session.play(Move::Open(spot)).ok();
        }
    }
    bencher.bench(|| session.review(&Cancel::default(), &|_| ()));
}
