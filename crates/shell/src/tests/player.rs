//! An app in a folder of its own, with fixed dice and a fixed date, and someone to work it.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use arcade_engine::Dice;
use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tempfile::TempDir;

use super::{TestClock, screenshot};
use crate::config::ConfigFile;
use crate::games;
use crate::jobs::{Work, Workers};
use crate::keys::{Key, Keyboard};
use crate::lobby::any_game::Games;
use crate::store::{Folders, Listed, Store, Tally, tallies};
use crate::tui::app::{App, Lobby};
use crate::tui::look::{Abilities, Depth, Glyphs};
use crate::tui::screens::{Context, Go};

/// The deadline of every loop. Only a failure takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// The jobs that wait to be done. None while each job is done at once.
type HeldJobs = Arc<Mutex<Option<Vec<Work>>>>;

/// All that a player could notice of a key.
#[derive(PartialEq)]
struct Observation {
    text: String,
    styles: Vec<Style>,
    cursor: Option<Position>,
    clipboard: Option<String>,
    has_quit: bool,
}

/// The keys that type `text`.
pub fn typing(text: &str) -> String {
    text.chars().flat_map(|character| [character, ' ']).collect()
}

pub struct Player {
    pub app: App,
    pub size: (u16, u16),
    pub time: TestClock,
    notices: Receiver<String>,
    held_jobs: HeldJobs,
    /// The home folder. It is dropped last, when the games are written.
    pub home: TempDir,
}

fn workers(held_jobs: HeldJobs) -> Workers {
    Workers::Scheduled(Arc::new(move |job| {
        if let Some(held) = held_jobs.lock().unwrap().as_mut() {
            held.push(job);
            return;
        }
        job();
    }))
}

impl Player {
    pub fn new(config: &str) -> Self {
        Self::of(games::ALL, config)
    }

    pub fn of(games: Games, config: &str) -> Self {
        let home = TempDir::new().unwrap();
        let path = home.path().join("config.toml");
        // An animation would make a screen depend on when it is drawn.
        let still = if config.contains("animation") { "" } else { "animation = 'off'\n" };
        fs::write(&path, format!("{still}{config}")).unwrap();
        Self::starting_in(games, home)
    }

    /// Quits, lets `meanwhile` change the home folder, and starts again.
    pub fn restart(self, meanwhile: impl FnOnce(&Path)) -> Self {
        let Self { app, home, .. } = self;
        drop(app);
        meanwhile(home.path());
        Self::starting_in(games::ALL, home)
    }

    fn starting_in(games: Games, home: TempDir) -> Self {
        let path = home.path().join("config.toml");
        let file = ConfigFile::at(path, games.iter().map(|game| game.schema()).collect());
        let time = TestClock::new();
        let (say, notices) = mpsc::channel();
        let store =
            Store::new(Folders::under(home.path()), time.clock, games.examiner(), move |notice| {
                drop(say.send(notice))
            });
        let held_jobs = HeldJobs::default();
        let abilities =
            Abilities { depth: Depth::Rgb, glyphs: Glyphs::Unicode, max_copy: usize::MAX };
        let mut cx = Context::new(file, store, workers(held_jobs.clone()), abilities);
        cx.outside.dice = Dice::new(1, 1);
        cx.outside.keyboard = Keyboard::Qwerty;
        cx.outside.export_folder = home.path().into();
        cx.outside.home = Some(home.path().into());
        Self { app: App::new(games, cx, Go::Stay), size: (80, 23), time, notices, held_jobs, home }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.app.tick();
        self
    }

    /// Presses keys, named as in the config and with spaces between. Each must change something.
    /// A key that is asked about is pressed again, and must then have made the game assisted.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let mut before = self.observe();
        for key in keys.split_whitespace() {
            let mut after = self.send_key(key).observe();
            if after.text.contains("Sure?") {
                after = self.send_key(key).observe();
                assert!(
                    self.saved()[0].is_assisted(),
                    "`{key}` asked for nothing:\n{}",
                    after.text
                );
            }
            assert!(after != before, "`{key}` of `{keys}` changed nothing:\n{}", after.text);
            before = after;
        }
        self
    }

    /// Presses a key that must be asked about, and leaves the question open.
    #[track_caller]
    pub fn press_until_asked(&mut self, key: &str) -> &mut Self {
        self.send_key(key).sees("Sure?")
    }

    /// Presses keys of which none may change anything.
    #[track_caller]
    pub fn press_to_no_effect(&mut self, keys: &str) -> &mut Self {
        let before = self.observe();
        for key in keys.split_whitespace() {
            let after = self.send_key(key).observe();
            assert!(after == before, "`{key}` changed\n{}\nto\n{}", before.text, after.text);
        }
        self
    }

    /// Presses keys without looking at the screen, so that some of them may do nothing.
    pub fn press_blindly(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.send_key(key);
        }
        self
    }

    fn send_key(&mut self, key: &str) -> &mut Self {
        let modifiers = match key.split_once('-') {
            Some(("shift", _)) => KeyModifiers::SHIFT,
            Some(("ctrl", _)) => KeyModifiers::CONTROL,
            _ => KeyModifiers::NONE,
        };
        let code = key.parse::<Key>().unwrap().code();
        self.send(Event::Key(KeyEvent::new(code, modifiers)))
    }

    /// Takes `step` again and again until `is_done`, or fails at the deadline.
    #[track_caller]
    pub fn repeat_until(
        &mut self,
        is_done: impl Fn(&mut Self) -> bool,
        mut step: impl FnMut(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it never ended:\n{}", self.screen());
            step(self);
        }
        self
    }

    /// Presses `keys` blindly, round after round, until the game is over.
    #[track_caller]
    pub fn play_to_the_end(&mut self, keys: &str) -> &mut Self {
        self.repeat_until(
            |player| player.saved()[0].summary.over,
            |player| player.press_blindly(keys),
        )
    }

    /// Lets the app take in what time and its jobs have done.
    pub fn tick(&mut self) -> &mut Self {
        self.app.tick();
        self
    }

    /// Makes every job from here on wait for [`Player::finish_jobs`], as on a slow machine.
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.held_jobs.lock().unwrap().get_or_insert_default();
        self
    }

    /// Does the jobs that are held, in the order in which they were started, and holds the next.
    pub fn finish_held_jobs(&mut self) -> &mut Self {
        let jobs = self.held_jobs.lock().unwrap().replace(Vec::new());
        for job in jobs.into_iter().flatten() {
            job();
        }
        self.tick()
    }

    /// Does the jobs that are held, and every later one at once.
    pub fn finish_jobs(&mut self) -> &mut Self {
        let jobs = self.held_jobs.lock().unwrap().take();
        for job in jobs.into_iter().flatten() {
            job();
        }
        self.tick()
    }

    /// Takes hints until the game is over.
    pub fn follow_hints(&mut self) -> &mut Self {
        self.play_to_the_end(&"t ".repeat(20))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.buffer();
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn click(&mut self, button: MouseButton, position: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), position)
            .mouse(MouseEventKind::Up(button), position)
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.click(MouseButton::Left, position)
    }

    /// Gives the game up from the pause dialog.
    pub fn give_up(&mut self) -> &mut Self {
        self.click_on("Give up").click_on("Yes")
    }

    /// The column and row at which the screen first has `text`.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        for (row, line) in screen.lines().enumerate() {
            if let Some((before, _)) = line.split_once(text) {
                return (before.chars().count() as u16, row as u16);
            }
        }
        panic!("no {text:?} on the screen:\n{screen}")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is on the screen:\n{screen}");
        self
    }

    pub fn buffer(&mut self) -> Buffer {
        let (buffer, _) = self.draw();
        buffer
    }

    /// Draws a frame, and says where the terminal's cursor rests.
    fn draw(&mut self) -> (Buffer, Option<Position>) {
        for notice in self.notices.try_iter() {
            self.app.notify(notice);
        }
        let (columns, rows) = self.size;
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        let cursor = self.app.draw(&mut buffer);
        (buffer, cursor)
    }

    fn observe(&mut self) -> Observation {
        let (buffer, cursor) = self.draw();
        Observation {
            text: screenshot::text(&buffer),
            styles: buffer.content.iter().map(|cell| cell.style()).collect(),
            cursor,
            clipboard: self.app.cx.outside.clipboard.clone(),
            has_quit: self.app.is_done,
        }
    }

    /// The screen as text, with every clock at zero.
    pub fn screen(&mut self) -> String {
        screenshot::text(&self.buffer())
    }

    /// The screen, then the same again with a letter for each style, then what the letters mean.
    pub fn styled_screen(&mut self) -> String {
        let buffer = self.buffer();
        let styles = screenshot::styles(&buffer, &self.app.cx.look);
        format!("{}\n\n{styles}", screenshot::text(&buffer))
    }

    pub fn records(&self) -> Vec<Tally> {
        tallies(&self.app.cx.library.store.list(), self.time.clock.present())
    }

    /// The saved games, the last played first.
    pub fn saved(&self) -> Vec<Listed> {
        self.app.cx.library.store.list().iter().map(|game| Listed::clone(game)).collect()
    }
}
