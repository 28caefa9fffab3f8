//! Solving, rating, generating and hinting, at each difficulty.

use arcade_engine::{Cancel, Game, Session, Spot, Teach};
use arcade_sudoku::{
    Deal, Digit, Kind, Move, Progress, Settings, Sudoku, Technique, read_progress,
};
use divan::Bencher;
use divan::counter::ItemsCount;

const DIFFICULTIES: [&str; 5] = ["easy", "medium", "hard", "expert", "master"];
/// The easiest and the hardest level of each other kind.
const OTHER_LEVELS: [&str; 11] = [
    "killer easy",
    "killer expert",
    "jigsaw easy",
    "jigsaw master",
    "diagonal easy",
    "diagonal master",
    "6x6 easy",
    "6x6 hard",
    "6x6 killer easy",
    "6x6 killer medium",
    "4x4 easy",
];
const PUZZLES: u64 = 20;

fn main() {
    divan::main();
}

/// Puzzles of a difficulty, which may follow the name of a kind.
fn deal(level: &str) -> Vec<Deal> {
    let (kind, difficulty) = level.rsplit_once(' ').unwrap_or(("classic", level));
    let (kind, _) = Kind::DEALT.into_iter().find(|(one, _)| one.to_string() == kind).unwrap();
    let is_named = |(name, _): &(&str, Settings)| *name == difficulty;
    let (_, settings) = Sudoku::difficulties().into_iter().find(is_named).unwrap();
    let settings = settings.of_kind(kind);
    (0..PUZZLES).map(|seed| Sudoku::deal(&settings, seed, &Cancel::default()).unwrap()).collect()
}

fn each_puzzle<T>(bencher: Bencher, level: &str, work: fn(&Progress) -> T) {
    let puzzles: Vec<Progress> = deal(level).iter().map(Deal::puzzle).collect();
    bencher
        .counter(ItemsCount::new(PUZZLES))
        .bench(|| puzzles.iter().map(work).collect::<Vec<_>>());
}

#[divan::bench(args = DIFFICULTIES.into_iter().chain(OTHER_LEVELS), sample_count = 20)]
fn solve(bencher: Bencher, level: &str) {
    each_puzzle(bencher, level, Progress::solve);
}

#[divan::bench(args = DIFFICULTIES, sample_count = 20)]
fn rate(bencher: Bencher, difficulty: &str) {
    each_puzzle(bencher, difficulty, |puzzle| Deal::take_over(puzzle, &Cancel::default()));
}

#[divan::bench(args = DIFFICULTIES.into_iter().chain(OTHER_LEVELS), sample_count = 10)]
fn generate(bencher: Bencher, difficulty: &str) {
    bencher.counter(ItemsCount::new(PUZZLES)).bench(|| deal(difficulty));
}

/// The hint for each puzzle's hardest step.
#[divan::bench(args = DIFFICULTIES.into_iter().chain(OTHER_LEVELS), sample_count = 20)]
fn hint(bencher: Bencher, difficulty: &str) {
    let cancel = Cancel::default();
    let at_hardest_step = |puzzle: &Deal| {
        let mut game = Sudoku::start(puzzle);
        let mut hardest = (None, game.clone());
        while let Some(hint) = game.explain(None, &cancel) {
            let rank = Technique::all().position(|technique| technique.name() == hint.idea().title);
            if rank > hardest.0 {
                hardest = (rank, game.clone());
            }
            game.play(hint.action().unwrap()).unwrap();
        }
        hardest.1
    };
    let games: Vec<Sudoku> = deal(difficulty).iter().map(at_hardest_step).collect();
    let hints = || games.iter().map(|game| game.explain(None, &cancel)).collect::<Vec<_>>();
    bencher.counter(ItemsCount::new(PUZZLES)).bench(hints);
}

/// A game of 1,000 moves, in which every cell is given one digit after another.
#[divan::bench(args = DIFFICULTIES, sample_count = 5)]
fn review(bencher: Bencher, difficulty: &str) {
    let mut session = Session::<Sudoku>::new(deal(difficulty).remove(0));
    let rounds = (0..5).flat_map(|_| Digit::all());
    let moves =
        rounds.flat_map(|digit| Spot::all(9, 9).map(move |spot| Move::place(spot, digit, true)));
    for action in moves {
        if session.move_count() < 1000 {
            // A given refuses it.
            _ = session.play(action);
        }
    }
    bencher.bench(|| session.review(&Cancel::default(), &|_| ()));
}

#[divan::bench]
fn read_lines(bencher: Bencher) {
    let lines: Vec<String> = deal("easy").iter().map(|p| p.givens().to_string()).collect();
    (bencher.counter(ItemsCount::new(PUZZLES)).with_inputs(|| lines.clone()))
        .bench_values(|lines| read_progress((1..).zip(lines)).collect::<Vec<_>>());
}
