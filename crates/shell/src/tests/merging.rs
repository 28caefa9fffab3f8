//! Homes that play, learn, crash and have wrong clocks, and are copied over each other in any order.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use arcade_engine::{Cancel, Dice, Outcome, Record, Summary};
use arcade_sudoku::Sudoku;
use arcade_twenty48::Direction::{Down, Left, Right, Up};
use arcade_twenty48::Twenty48;
use jiff::civil::date;
use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;
use tempfile::TempDir;

use super::config::schemas;
use super::seeded;
use crate::config::{Config, Difficulty};
use crate::game::{Hosted, difficulty_of};
use crate::games::ALL;
use crate::jobs::Workers;
use crate::learn::Progress;
use crate::play::Command::{GiveUp, Hint, Play, Undo};
use crate::play::{Command, Controller, Preferences, Start};
use crate::store::{
    Clock, Entry, ExerciseAnswer, Folders, Listed, LogEvent, PuzzleAnswer, Quota, Store, tallies,
};
use crate::tui::app::Lobby;

const YEAR: SignedDuration = SignedDuration::from_hours(365 * 24);
const CLOCKS: [Clock; 4] = [
    Clock::SYSTEM,
    Clock::SYSTEM,
    Clock(&|| Timestamp::now() + YEAR),
    Clock(&|| Timestamp::now() - YEAR),
];

type Files = BTreeMap<PathBuf, Vec<u8>>;

fn files_in(root: &Path, folders: &[&str]) -> Files {
    let mut files = Files::new();
    let mut waiting: Vec<PathBuf> = folders.iter().map(|folder| root.join(folder)).collect();
    while let Some(path) = waiting.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => files.extend(
                fs::read(&path).map(|bytes| (path.strip_prefix(root).unwrap().into(), bytes)),
            ),
        }
    }
    files
}

fn put(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn tiny_2048() -> Difficulty {
    difficulty_of::<Twenty48>("tiny", &arcade_twenty48::Settings::new(3, 3, 16, 0.1).unwrap())
}

fn to_the_target() -> impl Iterator<Item = Command<Twenty48>> {
    [Left, Down, Right, Down].repeat(4).into_iter().map(Play)
}

fn controller<G: Hosted>(start: Start, store: &Store) -> Controller<G> {
    let cancel = Cancel::default();
    let begun = start.begin::<G>(store, &[], &cancel).unwrap();
    let config = Config::defaults(&schemas());
    let preferences = Preferences { confirms_help: false, ..Preferences::of::<G>(&config, None) };
    let mut controller = Controller::new(begun, preferences, Workers::InTurn(cancel), 0);
    controller.poll(None);
    controller
}

/// Continues a home's 2048 game, or deals the one that every home gets.
fn latest_2048(store: &Store) -> Controller<Twenty48> {
    controller(Start::Latest { otherwise: tiny_2048(), seed: 1, insist: false }, store)
}

/// What a sync does with a file that both sides have in different versions.
#[derive(Clone, Copy, PartialEq)]
enum Conflict {
    /// Under wrong clocks, either version can be the newer one.
    NewerWins,
    KeepBoth,
    /// The copy stops in the middle of a file.
    Interrupted,
}

struct World {
    homes: Vec<TempDir>,
    dice: Dice,
    /// Every state of a game that reached a disk, with its game's id.
    played: Vec<(String, Record)>,
    logged: Vec<Entry>,
    /// The games whose result any home has shown as assisted.
    assisted: HashSet<String>,
}

impl World {
    fn new(seed: u64, homes: usize) -> Self {
        Self {
            homes: (0..homes).map(|_| TempDir::new().unwrap()).collect(),
            dice: Dice::new(seed, 0),
            played: Vec::new(),
            logged: Vec::new(),
            assisted: HashSet::new(),
        }
    }

    fn store(&self, home: usize, clock: Clock) -> Store {
        Store::new(Folders::under(self.homes[home].path()), clock, ALL.examiner(), drop)
    }

    fn any_home(&mut self) -> usize {
        self.dice.below(self.homes.len())
    }

    fn any_store(&mut self, home: usize) -> Store {
        let clock = CLOCKS[self.dice.below(CLOCKS.len())];
        self.store(home, clock)
    }

    fn step(&mut self) {
        let home = self.any_home();
        match self.dice.below(8) {
            0 | 1 => self.play::<Twenty48>(home, tiny_2048()),
            2 | 3 => {
                let (name, settings) = <Sudoku as arcade_engine::Game>::difficulties()[0];
                self.play::<Sudoku>(home, difficulty_of::<Sudoku>(name, &settings));
            }
            4 => self.learn(home),
            _ => self.copy_somehow(home),
        }
        for game in self.store(home, Clock::SYSTEM).list() {
            // A line played after the result only stands in until the file with that result arrives.
            let is_result = !game.is_second_line() && !game.label.after_result;
            if is_result && game.summary.finish.is_some_and(|finish| finish.assisted) {
                self.assisted.insert(game.id.clone());
            }
        }
    }

    fn play<G: Hosted>(&mut self, home: usize, difficulty: Difficulty) {
        let store = self.any_store(home);
        let seed = self.dice.below(3) as u64;
        let start = match self.dice.below(6) {
            0 => Start::New(difficulty, seed),
            1 => Start::Daily(date(2030, 1, 1), "easy".into()),
            _ => Start::Latest { otherwise: difficulty, seed, insist: false },
        };
        let mut controller = controller::<G>(start, &store);
        for _ in 0..self.dice.below(5) {
            self.act(&mut controller);
            store.flush().unwrap();
            self.played.push((controller.game().id().into(), controller.session().record()));
            if self.dice.below(4) == 0 {
                self.copy_somehow(home);
            }
        }
        // A crash leaves the disk as it is now, locks and all.
        store.flush().unwrap();
        let root = self.homes[home].path().to_owned();
        let crashed = (self.dice.below(3) == 0).then(|| files_in(&root, &[""]));
        drop(controller);
        store.flush().unwrap();
        if let Some(files) = crashed {
            fs::remove_dir_all(&root).unwrap();
            files.iter().for_each(|(path, bytes)| put(&root.join(path), bytes));
        }
    }

    fn go_on(&self, home: usize, commands: impl IntoIterator<Item = Command<Twenty48>>) {
        let store = self.store(home, Clock::SYSTEM);
        let mut controller = latest_2048(&store);
        for command in commands {
            controller.apply_confirmed(command);
        }
        drop(controller);
        store.flush().unwrap();
    }

    fn has_assisted_result(&self, home: usize) -> bool {
        self.view(home).lines.iter().any(|line| line.is_assisted)
    }

    /// The line that stands for a home's only game.
    fn result(&self, home: usize) -> Summary {
        let games = self.store(home, Clock::SYSTEM).list();
        games.iter().find(|game| !game.is_second_line()).unwrap().summary.clone()
    }

    fn act<G: Hosted>(&mut self, controller: &mut Controller<G>) {
        let moves = match self.dice.below(12) {
            0 => return drop(controller.apply(Hint(None))),
            1 => return drop(controller.apply(Undo)),
            2 => return drop(controller.apply(GiveUp)),
            3 | 4 => 60,
            _ => 2,
        };
        for _ in 0..moves {
            let near = arcade_engine::Spot::new(self.dice.below(9), self.dice.below(9));
            let hint = controller.session().position().explain(Some(near), &Cancel::default());
            let Some(action) = hint.and_then(|hint| hint.action().cloned()) else { return };
            controller.apply(Play(action));
        }
    }

    fn learn(&mut self, home: usize) {
        let store = self.any_store(home);
        for _ in 0..=self.dice.below(3) {
            let event = self.any_event();
            let entry = Entry::new(store.clock().now(), "sudoku", event);
            store.log(entry.clone());
            store.flush().unwrap();
            self.logged.push(entry);
            if self.dice.below(3) == 0 {
                self.copy_somehow(home);
            }
        }
    }

    fn any_event(&mut self) -> LogEvent {
        // Two homes may pose the same puzzle.
        let id = self.dice.below(6) as u64;
        let right = self.dice.below(2) == 0;
        let lesson = "pointing".to_string();
        match self.dice.below(6) {
            0 => {
                let ms = right.then_some(id);
                LogEvent::Exercise(ExerciseAnswer { lesson, ms, hinted: false, passes: right })
            }
            1 => LogEvent::PuzzleMoves { id, moves: vec!["r1c1=1".into()] },
            2 => LogEvent::Rush { score: id as u32 },
            3 => LogEvent::Plan(Quota { puzzles: 1 + id as usize, ..Quota::default() }),
            _ => LogEvent::Puzzle(PuzzleAnswer { id, rating: 900, idea: lesson, right, ms: 1 }),
        }
    }

    /// Copies between `home` and another, one way or the other.
    fn copy_somehow(&mut self, home: usize) {
        let other = self.any_home();
        let conflicts = [Conflict::NewerWins, Conflict::KeepBoth, Conflict::Interrupted];
        let conflict = conflicts[self.dice.below(3)];
        match self.dice.below(2) {
            0 => self.copy(home, other, conflict),
            _ => self.copy(other, home, conflict),
        }
    }

    fn copy(&mut self, from: usize, to: usize, conflict: Conflict) {
        for (name, mut bytes) in files_in(self.homes[from].path(), &["games", "learn"]) {
            let mut path = self.homes[to].path().join(name);
            match (fs::read(&path), conflict) {
                (Ok(there), _) if there == bytes => continue,
                (Ok(_), Conflict::NewerWins) if self.dice.below(2) == 0 => continue,
                (Ok(_), Conflict::KeepBoth) => {
                    let name = path.file_name().unwrap().display();
                    path = path.with_file_name(format!("{:08x} {name}", self.dice.seed()));
                }
                (_, Conflict::Interrupted) if self.dice.below(3) == 0 => {
                    bytes.truncate(self.dice.below(bytes.len()));
                }
                _ => {}
            }
            put(&path, &bytes);
        }
    }

    /// Lets every home look at its files, and then gives each a copy of all of them.
    fn settle(&mut self) {
        for home in 0..self.homes.len() {
            self.view(home);
            self.copy(home, 0, Conflict::KeepBoth);
        }
        for home in 1..self.homes.len() {
            self.copy(0, home, Conflict::KeepBoth);
        }
    }

    fn view(&self, home: usize) -> View {
        let store = self.store(home, Clock::SYSTEM);
        let games = store.list();
        let records = tallies(&games, store.clock().present());
        let (reply, entries) = std::sync::mpsc::channel();
        store.logbook_to(None, move |read| reply.send(read).unwrap());
        let (_, entries) = entries.recv().unwrap().unwrap();
        let progress = Progress::of(entries.clone(), store.clock());
        let line = |game: &std::sync::Arc<Listed>| Line {
            id: game.id.clone(),
            game_id: game.game_id().into(),
            is_assisted: game.summary.finish.is_some_and(|finish| finish.assisted),
            is_after_result: game.label.after_result,
            record: store.read(game).unwrap().record,
        };
        View {
            lines: games.iter().map(line).collect(),
            records: records.iter().map(|tally| (tally.name(), tally.cells())).collect(),
            entries,
            ratings: progress.rating("sudoku").curve(),
            best_rush: progress.best_rushes("sudoku").1,
        }
    }
}

#[derive(Debug, PartialEq)]
struct Line {
    id: String,
    game_id: String,
    is_assisted: bool,
    is_after_result: bool,
    record: Record,
}

/// All that one home shows.
#[derive(Debug, PartialEq)]
struct View {
    lines: Vec<Line>,
    records: Vec<(String, [String; 6])>,
    entries: Vec<Entry>,
    ratings: Vec<f64>,
    best_rush: Option<u32>,
}

#[test]
fn a_line_that_holds_a_later_ending_leaves_the_result_assisted() {
    let mut world = World::new(0, 3);
    world.go_on(0, [Play(Down), Play(Down)]);
    world.settle();
    world.go_on(0, [Play(Left), GiveUp]);
    world.go_on(1, [Undo]);
    world.go_on(2, [GiveUp]);
    world.copy(2, 1, Conflict::KeepBoth);
    assert!(world.has_assisted_result(1));
    world.settle();
    assert!(world.has_assisted_result(1));
}

#[test]
fn a_line_that_holds_earlier_help_leaves_the_result_assisted() {
    let mut world = World::new(0, 2);
    world.go_on(0, [Play(Down), Play(Down)]);
    world.settle();
    world.go_on(1, [Undo]);
    world.go_on(0, to_the_target());
    world.copy(0, 1, Conflict::KeepBoth);
    assert!(world.has_assisted_result(1));
    world.go_on(0, [Undo]);
    world.settle();
    assert!(world.has_assisted_result(1));
}

#[test]
fn a_line_that_holds_a_rehearsal_leaves_the_result_assisted() {
    let mut world = World::new(0, 3);
    world.go_on(1, []);
    world.copy(1, 2, Conflict::KeepBoth);
    world.go_on(1, [Play(Down)]);
    world.go_on(0, [Play(Down), GiveUp]);
    world.go_on(2, [Play(Down), Play(Down)]);
    world.copy(1, 0, Conflict::KeepBoth);
    assert!(world.has_assisted_result(0));
    world.settle();
    assert!(world.has_assisted_result(0));
}

#[test]
fn a_line_played_after_the_result_does_not_take_its_place() {
    let mut world = World::new(0, 2);
    world.go_on(0, [Play(Down)]);
    world.settle();
    world.go_on(0, [GiveUp]);
    world.go_on(1, [Play(Down), Play(Left)]);
    world.settle();
    world.go_on(1, [GiveUp]);
    let result = world.result(1);
    assert_eq!((result.moves, result.finish.unwrap().assisted), (1, false));
}

#[test]
fn picking_up_a_won_game_does_not_let_a_later_loss_count() {
    let mut world = World::new(0, 2);
    world.go_on(0, [Play(Down), Play(Down)]);
    world.settle();
    world.go_on(0, to_the_target());
    world.go_on(1, [GiveUp]);
    world.settle();
    world.go_on(0, []);
    assert_eq!(world.result(0).finish.unwrap().outcome, Outcome::Won);
}

#[test]
fn an_ended_game_is_listed_once_after_its_last_move_is_undone() {
    let mut world = World::new(0, 2);
    let store = world.store(0, Clock::SYSTEM);
    let mut controller = latest_2048(&store);
    for slide in [Left, Down, Right, Up].repeat(100) {
        controller.apply(Play(slide));
    }
    assert!(controller.session().is_over());
    store.flush().unwrap();
    world.copy(0, 1, Conflict::KeepBoth);
    controller.apply_confirmed(Undo);
    store.flush().unwrap();
    world.copy(0, 1, Conflict::KeepBoth);
    assert_eq!(world.view(1).lines.len(), 1);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_copy_loses_anything_or_improves_a_record(seed: u64, homes in 2..=3_usize) {
        let mut world = World::new(seed, homes);
        for _ in 0..20 {
            world.step();
        }
        world.settle();
        let view = world.view(0);

        for home in 1..homes {
            prop_assert_eq!(&world.view(home), &view);
        }
        for (id, record) in &world.played {
            let mut lines = view.lines.iter().filter(|line| line.game_id == *id);
            prop_assert!(lines.any(|line| line.record.holds(record)), "{id} lost {record:?}");
        }
        prop_assert_eq!(view.entries.len(), world.logged.len());
        prop_assert!(world.logged.iter().all(|entry| view.entries.contains(entry)));
        let puzzle_id = |entry: &Entry| match &entry.event {
            LogEvent::Puzzle(answer) => Some(answer.id),
            _ => None,
        };
        let puzzles: HashSet<u64> = world.logged.iter().filter_map(puzzle_id).collect();
        prop_assert_eq!(view.ratings.len(), puzzles.len());
        for line in &view.lines {
            prop_assert!(line.is_assisted || !world.assisted.contains(&line.id), "{line:?}");
            let holds = |other: &&Line| {
                let may_hide = line.is_after_result || !other.is_after_result;
                may_hide && other.game_id == line.game_id && other.record.holds(&line.record)
            };
            prop_assert_eq!(view.lines.iter().filter(holds).count(), 1, "{:?}", line);
        }
    }
}
