//! The real binary on a pseudo-terminal: how soon it draws, and in how many bytes and megabytes.

#[path = "../../../tests/e2e/sandbox.rs"]
pub mod sandbox;

use std::time::{Duration, Instant};

use arcade_engine::{Cancel, Dice, Game, Session, Spot, Teach};
use arcade_minesweeper::{Minesweeper, Mode, Move, Settings};
use arcade_sudoku::{self as sudoku, Digit, Sudoku};
use arcade_twenty48::{self as twenty48, Direction, Twenty48};
use sandbox::{PATIENCE, Sandbox, Window};

const RUNS: usize = 21;
const MOVES: usize = 100;

fn main() {
    let empty = sandbox();
    report("first frame", median(|| waited(empty.open("").sees("q quit"))));

    for (game, ready) in
        [("2048", "Score"), ("sudoku", "Digits"), ("mines -d expert", "Mines left")]
    {
        let mut window = empty.open(&format!("{game} --seed 1"));
        keys(&format!("{game}: an arrow"), window.sees(ready), ["\x1b[D", "\x1b[C"]);
    }
    let mut window = empty.open("mines -d expert --seed 1");
    keys("mines -d expert: a flag, saved", window.sees("Mines left").press(" \x1b[H"), ["f", "f"]);

    long_game("2048", &long_2048(100_000), "Score", ["h", "j"]);
    long_game("mines", &long_minesweeper(10_000), "Mines left", ["u", "r"]);
    many_games(10_000);
    many_answers(100_000);
    starts(100);
    starts(10_000);

    review("2048", &long_2048_by_hints());
    review("sudoku", &long_sudoku());
    review("mines", &long_minesweeper_by_hints());
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::of(env!("CARGO_BIN_EXE_arcade"));
    sandbox.write(".config/arcade/config.toml", "animation = 'off'\nconfirm_help = false");
    sandbox
}

fn report(what: &str, time: Duration) {
    println!("{what:56}{:8.2} ms", time.as_secs_f64() * 1000.0);
}

fn median(mut measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = (0..RUNS).map(|_| measure()).collect();
    times.sort();
    times[RUNS / 2]
}

fn waited(window: &Window) -> Duration {
    window.answered.saturating_duration_since(window.asked)
}

/// The time from a key to the last byte of its frame, pressing two keys in turn.
fn keys(what: &str, window: &mut Window, keys: [&str; 2]) {
    window.settle(Duration::from_millis(200));
    let mut keys = keys.into_iter().cycle();
    let before = window.bytes.len();
    let time = median(|| {
        window.press(keys.next().unwrap()).read(PATIENCE);
        window.settle(Duration::from_millis(5));
        waited(window)
    });
    report(&format!("{what} ({} bytes)", (window.bytes.len() - before) / RUNS), time);
}

/// A figure about the program's process, where there is a `/proc` to ask.
fn of_process(window: &Window, file: &str, field: &str) -> Option<f64> {
    let text = std::fs::read_to_string(format!("/proc/{}/{file}", window.child.process_id()?));
    let text = text.ok()?;
    let (_, after) = text.split_once(field)?;
    after.split_whitespace().next()?.parse().ok()
}

fn peak_memory(window: &Window) -> String {
    let kilobytes = of_process(window, "status", "VmHWM:");
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{:.1} MB", kilobytes / 1024.0))
}

fn save<G: Game>(sandbox: &Sandbox, id: usize, session: &Session<G>) {
    let label = format!(
        "format = 3\n[label]\nid = '{id}'\ndifficulty = 'custom'\nimported = false\n\
         played = '2026-01-01T00:00:00Z'"
    );
    let record = toml::Table::from_iter([(
        "record".into(),
        toml::Value::try_from(session.record()).unwrap(),
    )]);
    sandbox.write(&format!(".local/share/arcade/games/{id}.toml"), format!("{label}\n{record}"));
}

fn long_game<G: Game>(game: &str, session: &Session<G>, ready: &str, moves: [&str; 2]) {
    let sandbox = sandbox();
    let name = format!("{game}, {} moves", session.move_count());
    save(&sandbox, 0, session);
    report(&format!("{name}: load"), median(|| waited(sandbox.open(game).sees(ready))));
    let mut window = sandbox.open(game);
    keys(&format!("{name}: undo and redo"), window.sees(ready), ["u", "r"]);
    println!("{name}: {}", peak_memory(&window));
    let written =
        |window: &Window| Some(of_process(window, "io", "wchar:")? - window.bytes.len() as f64);
    let before = written(&window);
    for key in moves.into_iter().cycle().take(MOVES) {
        window.press(key).read(PATIENCE);
        window.settle(Duration::from_millis(50));
    }
    if let Some((before, after)) = before.zip(written(&window)) {
        println!("{name}: {:.0} bytes saved a move", (after - before) / MOVES as f64);
    }
}

fn sandbox_with(count: usize) -> Sandbox {
    let sandbox = sandbox();
    for id in 0..count {
        let mut session =
            dealt::<Twenty48>(&twenty48::Settings::new(4, 4, 2048, 0.1).unwrap(), id as u64);
        for direction in Direction::ALL.repeat(25) {
            // A slide that moves nothing is refused.
            let _ = session.play(direction);
        }
        session.give_up();
        save(&sandbox, id, &session);
    }
    sandbox
}

/// The time to the first board. The start after the games were written has to list them.
fn starts(count: usize) {
    let sandbox = sandbox_with(count);
    let start = |arguments: &str| {
        let is_plain = arguments.contains("plain");
        let mut window = sandbox.open(arguments);
        let time = waited(window.sees(if is_plain { "Type help" } else { "Score" }));
        window.press(if is_plain { "quit\r" } else { "q" }).wait_for_exit();
        time
    };
    report(&format!("{count} games: a start after another writer"), start("2048"));
    for arguments in ["2048", "2048 --new", "2048 --daily", "2048 --plain"] {
        report(&format!("{count} games: arcade {arguments}"), median(|| start(arguments)));
    }
}

fn many_games(count: usize) {
    let sandbox = sandbox_with(count);
    let records = || {
        let mut window = sandbox.open("");
        let started = window.asked;
        let time = window.sees("q quit").press("kkk\r").sees("Scores").answered - started;
        window.press("q").wait_for_exit();
        time
    };
    report(&format!("{count} games: start to records, with no index"), records());
    report(
        &format!("{count} games: first frame"),
        median(|| waited(sandbox.open("").sees("q quit"))),
    );
    report(&format!("{count} games: start to records"), median(records));
    let learn = || waited(sandbox.open("").sees("q quit").press("jjj\r").sees("Your own mistakes"));
    report(&format!("{count} games: menu to Learn, with none studied"), learn());
    report(&format!("{count} games: menu to Learn"), median(learn));
    keys(
        &format!("{count} games: a key in the menu"),
        sandbox.open("").sees("Won 0 of"),
        ["j", "k"],
    );
}

fn many_answers(count: usize) {
    let sandbox = sandbox();
    let answer = |id: usize| {
        let at = jiff::Timestamp::from_second(1_600_000_000 + 1000 * id as i64).unwrap();
        let game = ["2048", "sudoku", "minesweeper"][id % 3];
        let puzzle = serde_json::json!({
            "id": id, "rating": 1200, "idea": "pointing", "right": id % 5 < 3, "ms": 9000,
        });
        let day = at.strftime("%F").to_string();
        let deed = serde_json::json!({ "puzzle": puzzle });
        let entry =
            serde_json::json!({ "format": 2, "at": at, "day": day, "game": game, "deed": deed });
        format!("{entry}\n")
    };
    sandbox.write(".local/share/arcade/learn/log.jsonl", String::from_iter((0..count).map(answer)));
    for (what, arguments, ready) in
        [("first frame", "", "q quit"), ("arcade today", "today", "Ready for")]
    {
        report(
            &format!("{count} answers: {what}"),
            median(|| waited(sandbox.open(arguments).sees(ready))),
        );
    }
    let mut window = sandbox.open("");
    window.sees("q quit").settle(Duration::from_secs(1));
    keys(&format!("{count} answers: into Today and out"), window.press("jjjj"), ["\r", "\x1b[27u"]);
}

fn review<G: Teach>(game: &str, session: &Session<G>) {
    let started = Instant::now();
    let judged = session.review(&Cancel::default(), &|_| ()).unwrap().assessments().len();
    report(&format!("{game}: review of {judged} moves"), started.elapsed());
}

fn dealt<G: Game>(settings: &G::Settings, seed: u64) -> Session<G> {
    let cancel = Cancel::default();
    Session::new(G::complete(&G::deal(settings, seed, &cancel).unwrap(), None, &cancel).unwrap())
}

/// Tries moves until `count` stand.
fn played<G: Game>(
    mut session: Session<G>,
    count: usize,
    mut choose: impl FnMut(&G, &mut Dice) -> G::Move,
) -> Session<G> {
    let mut dice = Dice::new(1, 0);
    while session.move_count() < count && !session.is_over() {
        session.set_clock(session.clock() + Duration::from_millis(300));
        let _ = session.play(choose(session.position(), &mut dice));
    }
    session
}

fn hinted<G: Teach>(game: &G, _: &mut Dice) -> G::Move {
    game.explain(None, &Cancel::default()).unwrap().action().unwrap().clone()
}

fn long_2048(count: usize) -> Session<Twenty48> {
    let mut ways =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    played(dealt(&twenty48::Settings::new(8, 8, 2048, 0.1).unwrap(), 1), count, |_, _| {
        ways.next().unwrap()
    })
}

fn long_2048_by_hints() -> Session<Twenty48> {
    played(dealt(&twenty48::Settings::new(4, 4, 2048, 0.1).unwrap(), 1), 1000, hinted)
}

fn long_minesweeper(count: usize) -> Session<Minesweeper> {
    let session = dealt::<Minesweeper>(&Settings::new(255, 255, 13_000, Mode::Opening).unwrap(), 1);
    let rows = session.deal().layout().unwrap().to_string().replace('\n', "");
    played(session, count, |_, dice| {
        let spot = Spot::new(dice.below(255), dice.below(255));
        if rows.as_bytes()[spot.row * 255 + spot.column] == b'*' {
            Move::Flag(spot)
        } else {
            Move::Open(spot)
        }
    })
}

fn long_minesweeper_by_hints() -> Session<Minesweeper> {
    played(dealt(&Settings::new(60, 40, 495, Mode::NoGuess).unwrap(), 1), 1000, hinted)
}

fn long_sudoku() -> Session<Sudoku> {
    played(dealt(&Sudoku::difficulties()[3].1, 1), 1000, |_, dice| {
        let digit = Digit::new(dice.below(9) as u8 + 1).unwrap();
        sudoku::Move::place(Spot::new(dice.below(9), dice.below(9)), digit, true)
    })
}
