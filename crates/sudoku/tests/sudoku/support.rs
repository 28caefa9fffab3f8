//! Puzzles, players and readers that the tests share.

use arcade_engine::{BadText, Cancel, Explanation, Game, Report, Session, Spot, Teach};
use arcade_grids::numbered;
use arcade_sudoku::{
    Deal, Digit, Grid, Progress, Settings, SolutionStep, Sudoku, Symmetry, Technique, read_progress,
};
use proptest::test_runner::{Config, RngSeed};

/// One of our own medium puzzles.
pub(crate) const GIVENS: &str =
    "4....12.9......8....5.4.......68.15...45.73...26.13.......3.6....7......3.94....1";
pub(crate) const SOLUTION: &str =
    "438751269712396845695842713973684152184527396526913487851239674247165938369478521";

/// `PROPTEST_CASES`, 256 by default, divided by what a case of this test costs.
pub(crate) fn cases(cost: u32) -> Config {
    let usual = Config::default();
    let cases = usual.cases.div_ceil(cost);
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..usual }
}

/// The givens of each game in a text, with the number of its first line.
pub(crate) fn read(text: &str) -> Vec<Result<(usize, Grid), BadText>> {
    let items = read_progress((1..).zip(text.lines().map(String::from)));
    items.map(|item| item.map(|(line, progress)| (line, progress.givens()))).collect()
}

/// The one item of a text: a game, or what is wrong with it.
pub(crate) fn only(text: &str) -> Result<Progress, String> {
    let mut found = Vec::from_iter(read_progress(numbered(text)));
    assert_eq!(found.len(), 1, "\n{text}\n{found:?}");
    found.remove(0).map(|(_, progress)| progress).map_err(|bad| bad.message)
}

pub(crate) fn grid(text: &str) -> Grid {
    read(text).remove(0).unwrap().1
}

pub(crate) fn import(givens: &str) -> Deal {
    Deal::take_over(&Progress::from(grid(givens)), &Cancel::default()).unwrap()
}

pub(crate) fn spot(text: &str) -> Spot {
    text.parse().unwrap()
}

pub(crate) fn level(difficulty: usize) -> Settings {
    Sudoku::difficulties()[difficulty].1
}

pub(crate) fn deal(level: Settings, seed: u64) -> Deal {
    Sudoku::deal(&level, seed, &Cancel::default()).unwrap()
}

pub(crate) fn play(game: &mut Sudoku, text: &str) {
    game.play(&game.parse_move(text).unwrap()).unwrap();
}

/// [`GIVENS`] after some moves.
pub(crate) fn after(moves: &[&str]) -> Sudoku {
    let mut game = Sudoku::start(&import(GIVENS));
    for text in moves.iter() {
        play(&mut game, text);
    }
    game
}

/// A session of [`GIVENS`] after some moves, which are amended as a player's are.
pub(crate) fn session(moves: &[&str]) -> Session<Sudoku> {
    let mut session = Session::new(import(GIVENS));
    for text in moves.iter() {
        session.play(text.parse().unwrap()).unwrap();
    }
    session
}

pub(crate) fn explain(game: &Sudoku) -> Option<Explanation<Sudoku>> {
    game.explain(None, &Cancel::default())
}

/// Follows hints until the game is won, and gives each position on the way with its hint.
pub(crate) fn by_hints(mut game: Sudoku) -> Vec<(Sudoku, Explanation<Sudoku>)> {
    let mut path = Vec::new();
    while let Some(hint) = explain(&game) {
        let before = game.clone();
        game.play(hint.action().unwrap()).unwrap();
        path.push((before, hint));
        assert!(path.len() < 1000, "the hints go round in circles");
    }
    assert!(game.is_over());
    path
}

/// A practice puzzle, and the position in which its technique applies.
pub(crate) fn practising(technique: Technique) -> (Deal, Sudoku) {
    let puzzle = deal(Settings::practice(technique, Symmetry::default()), 2);
    let mut game = Sudoku::start(&puzzle);
    for action in puzzle.lead_up() {
        game.play(&action).unwrap();
    }
    (puzzle, game)
}

/// Whether a step places only the solution's digits, and removes none of them.
pub(crate) fn is_sound(step: &SolutionStep, solution: &Grid) -> bool {
    let is_true = |&(spot, digit): &(Spot, Digit)| solution.digit(spot) == Some(digit);
    step.placed().iter().all(is_true) && !step.removed().iter().any(is_true)
}

pub(crate) fn review(session: &Session<Sudoku>) -> Report<Sudoku> {
    session.review(&Cancel::default(), &|_| ()).unwrap()
}

/// The digits that seed 1 at master level gives up before its first elimination.
pub(crate) const OPENING: &str = "r5c1=9 r4c4=1 r5c9=5 r7c7=8 r9c6=9 r9c7=1 r8c9=9 r3c5=1 r9c4=3 \
                                  r5c6=3 r7c4=5 r7c5=6 r7c3=9 r8c2=2";

/// Seed 1 at master level after some moves, with spaces between them.
pub(crate) fn master(moves: &str) -> Session<Sudoku> {
    let mut session = Session::new(deal(level(4), 1));
    for text in moves.split_whitespace() {
        session.play(text.parse().unwrap()).unwrap();
    }
    session
}
