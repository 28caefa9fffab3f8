use arcade_engine::{BadText, Cancel, Explanation, Game, Report, Session, Spot, Teach};
use arcade_sudoku::{Deal, Digit, Grid, Progress, Settings, Solutions, Sudoku, read_grids};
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

pub(crate) fn read(text: &str) -> Vec<Result<(usize, Grid), BadText>> {
    read_grids((1..).zip(text.lines().map(String::from))).collect()
}

pub(crate) fn grid(text: &str) -> Grid {
    read(text).remove(0).unwrap().1
}

pub(crate) fn import(givens: &str) -> Deal {
    Deal::take_over(&Progress::from(grid(givens)), &Cancel::default()).unwrap()
}

pub(crate) fn solution(puzzle: &Deal) -> Grid {
    match puzzle.givens().solve() {
        Solutions::One(solution) => solution,
        other => panic!("{puzzle}: {other:?}"),
    }
}

pub(crate) fn digit_at(grid: &Grid, spot: Spot) -> Option<Digit> {
    Digit::new(grid.to_string().as_bytes()[spot.row * 9 + spot.column].wrapping_sub(b'0'))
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

/// The same in a session, as a player makes them.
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

pub(crate) fn review(session: &Session<Sudoku>) -> Report<Sudoku> {
    session.review(&Cancel::default(), &|_| ()).unwrap()
}

/// The digits that seed 1 at master level gives up before its first elimination.
pub(crate) const OPENING: &str = "r5c1=9 r4c4=1 r5c9=5 r7c7=8 r9c6=9 r9c7=1 r8c9=9 r3c5=1 r9c4=3 \
                                  r5c6=3 r7c4=5 r7c5=6 r7c3=9 r8c2=2";

/// That puzzle after some moves, with spaces between them.
pub(crate) fn master(moves: &str) -> Session<Sudoku> {
    let mut session = Session::new(deal(level(4), 1));
    for text in moves.split_whitespace() {
        session.play(text.parse().unwrap()).unwrap();
    }
    session
}
