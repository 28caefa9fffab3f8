//! Short ways to set up a game.

use arcade_engine::{Assessment, Cancel, Explanation, Game, Report, Session, Spot};
use arcade_minesweeper::{Deal, Minesweeper, Mode, Move, Position, Settings, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run, and no files left behind.
pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn never() -> Cancel {
    Cancel::default()
}

pub(crate) fn spot(text: &str) -> Spot {
    text.parse().unwrap()
}

pub(crate) fn spots(text: &str) -> Vec<Spot> {
    text.split_whitespace().map(spot).collect()
}

pub(crate) fn settings(width: usize, height: usize, mines: usize, mode: Mode) -> Settings {
    Settings::new(width, height, mines, mode).unwrap()
}

/// A position from its header and rows, parted by spaces.
pub(crate) fn position(text: &str) -> Position {
    text.replace(' ', "\n").parse().unwrap()
}

/// A game on the board with these rows, parted by spaces, after moves parted by commas.
pub(crate) fn game(rows: &str, moves: &str) -> Minesweeper {
    let layout = rows.replace(' ', "\n").parse().unwrap();
    let mut game = Minesweeper::start(&Deal::from_layout(layout).unwrap());
    for text in moves.split_terminator(',') {
        game.play(&game.parse_move(text).unwrap()).unwrap();
    }
    game
}

/// The move that a hint or a review argues for.
pub(crate) fn advised(explanation: &Explanation<Minesweeper>) -> Move {
    *explanation.action().unwrap()
}

pub(crate) fn texts(explanation: &Explanation<Minesweeper>) -> Vec<String> {
    explanation.steps().iter().map(|step| step.text.clone()).collect()
}

pub(crate) fn deal(settings: Settings, seed: u64, start: Option<Spot>) -> Deal {
    let blank = Minesweeper::deal(&settings, seed, &never()).unwrap();
    Minesweeper::complete(&blank, start.map(Move::Open).as_ref(), &never()).unwrap()
}

/// A dealt game with its first move made.
pub(crate) fn begun(deal: &Deal) -> Minesweeper {
    let mut game = Minesweeper::start(deal);
    game.play(&Minesweeper::first_move(deal).unwrap()).unwrap();
    game
}

/// A session that reaches the position of `game`, and then makes one more move. Question marks come
/// and go before that move, so that it joins no run of slips.
pub(crate) fn session_after(game: &Minesweeper, action: Move) -> Session<Minesweeper> {
    // A recorded deal lets any move come first.
    let imported = Deal::from_layout(game.layout().unwrap().clone()).unwrap();
    let mut session = Session::<Minesweeper>::new(format!("{imported} recorded").parse().unwrap());
    for spot in all_spots(game) {
        if matches!(game.tile(spot), Tile::Open(_))
            && session.position().tile(spot) == Tile::Covered
        {
            session.play(Move::Open(spot)).unwrap();
        }
    }
    for spot in all_spots(game).filter(|&spot| game.tile(spot) == Tile::Flag) {
        session.play(Move::Flag(spot)).unwrap();
    }
    let covered = all_spots(game).find(|&spot| game.tile(spot) == Tile::Covered);
    for spot in covered.into_iter().cycle().take(2) {
        session.play(Move::Question(spot)).unwrap();
        session.play(Move::Clear(spot)).unwrap();
    }
    session.play(action).unwrap();
    session
}

pub(crate) fn review(session: &Session<Minesweeper>) -> Report<Minesweeper> {
    session.review(&never(), &|_| ()).unwrap()
}

/// What a review makes of a move in this position.
pub(crate) fn assess(game: &Minesweeper, action: Move) -> Assessment<Minesweeper> {
    review(&session_after(game, action)).assessments().last().unwrap().clone()
}

pub(crate) fn all_spots(game: &Minesweeper) -> impl Iterator<Item = Spot> + use<> {
    Spot::all(game.settings().width(), game.settings().height())
}

pub(crate) fn mines(game: &Minesweeper) -> Vec<Spot> {
    let rows = game.layout().unwrap().to_string().replace('\n', "");
    all_spots(game).zip(rows.chars()).filter(|&(_, c)| c == '*').map(|(spot, _)| spot).collect()
}

/// The tiles as rows parted by spaces, in plain mode's symbols.
pub(crate) fn tiles(game: &Minesweeper) -> String {
    let symbol = |spot: Spot| match game.tile(spot) {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(0) => '.',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Mine => '*',
        Tile::Fatal => '!',
        Tile::WrongFlag => 'X',
    };
    let row = |row| (0..game.settings().width()).map(|c| symbol(Spot::new(row, c))).collect();
    (0..game.settings().height()).map(row).collect::<Vec<String>>().join(" ")
}

/// A small game that is not over, with some safe cells opened and some flags set at random.
pub(crate) fn small_games() -> impl Strategy<Value = Minesweeper> {
    let clicks = prop::collection::vec((0..20usize, prop::bool::weighted(0.2)), 0..8);
    (3..=5usize, 2..=4usize, 15..45usize, any::<u64>(), clicks).prop_filter_map(
        "the first click won",
        |(width, height, percent, seed, clicks)| {
            let count = (width * height * percent / 100).max(1);
            let mut game = begun(&deal(settings(width, height, count, Mode::Classic), seed, None));
            let mines = mines(&game);
            for (index, flag) in clicks {
                let spot = Spot::new(index / width % height, index % width);
                let mut next = game.clone();
                let action = if flag { Move::Flag(spot) } else { Move::Open(spot) };
                if (flag || !mines.contains(&spot)) && next.play(&action).is_ok() && !next.is_over()
                {
                    game = next;
                }
            }
            (!game.is_over()).then_some(game)
        },
    )
}
