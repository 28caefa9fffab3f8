//! `cargo bench -p arcade-twenty48`

use arcade_engine::{Cancel, Dice, Game, Session, Teach};
use arcade_twenty48::{Direction, Effort, Settings, Twenty48, advise};
use divan::counter::ItemsCount;
use divan::{Bencher, black_box};

const SIDES: [usize; 4] = [3, 4, 5, 8];

fn main() {
    divan::main();
}

struct Turn {
    before: Twenty48,
    direction: Direction,
}

/// Games by a player who slips once in eight, with `count` moves between them.
fn sessions(side: usize, count: usize) -> Vec<Session<Twenty48>> {
    let settings = Settings::new(side, side, 512, 0.1).unwrap();
    let mut dice = Dice::new(1, 0);
    let mut sessions = Vec::new();
    let mut left = count;
    while left > 0 {
        let deal = Twenty48::deal(&settings, dice.seed(), &Cancel::default()).unwrap();
        let mut session = Session::<Twenty48>::new(deal);
        while left > 0
            && let Some(best) = advise(session.position().board(), 0.1, Effort::Fast).best()
        {
            let direction = if dice.below(8) == 0 { Direction::ALL[dice.below(4)] } else { best };
            session.play(direction).or_else(|_| session.play(best)).unwrap();
            left -= 1;
        }
        sessions.push(session);
    }
    sessions
}

fn turns(side: usize, count: usize) -> Vec<Turn> {
    let mut turns = Vec::new();
    for session in sessions(side, count) {
        let mut game = session.position_at(0);
        for &direction in session.moves() {
            turns.push(Turn { before: game.clone(), direction });
            game.play(&direction).unwrap();
        }
    }
    turns
}

fn over_turns<T>(bencher: Bencher, turns: &[Turn], work: impl Fn(&Turn) -> T) {
    bencher.counter(ItemsCount::new(turns.len())).bench_local(|| {
        for turn in turns {
            black_box(work(turn));
        }
    });
}

#[divan::bench(args = SIDES)]
fn slide_1000_boards(bencher: Bencher, side: usize) {
    over_turns(bencher, &turns(side, 1000), |turn| turn.before.board().slide(turn.direction));
}

#[divan::bench(args = SIDES)]
fn play_1000_moves(bencher: Bencher, side: usize) {
    over_turns(bencher, &turns(side, 1000), |turn| {
        let mut game = turn.before.clone();
        game.play(&turn.direction).map(|()| game)
    });
}

#[divan::bench(args = [Effort::Fast, Effort::Normal, Effort::Strong], sample_count = 3)]
fn advise_on_1000_boards(bencher: Bencher, effort: Effort) {
    over_turns(bencher, &turns(4, 1000), |turn| advise(turn.before.board(), 0.1, effort));
}

/// Each sample is one position, so the slowest column is the longest wait.
#[divan::bench(args = SIDES, sample_count = 1000, sample_size = 1)]
fn hint(bencher: Bencher, side: usize) {
    let turns = turns(side, 1000);
    let mut games = turns.iter().map(|turn| &turn.before).cycle();
    bencher.bench_local(|| games.next()?.explain(None, &Cancel::default()));
}

/// A small board does not last 1,000 moves, so it takes several games.
#[divan::bench(args = SIDES, sample_count = 3)]
fn review_1000_moves(bencher: Bencher, side: usize) {
    let sessions = sessions(side, 1000);
    bencher.bench_local(|| {
        for session in &sessions {
            black_box(session.review(&Cancel::default(), &|_| ()));
        }
    });
}
