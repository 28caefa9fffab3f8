//! An app in a folder of its own, with fixed dice and a fixed date, and someone to work it.

use std::fs;
use std::sync::mpsc::{self, Receiver};

use arcade_engine::{Cancel, Dice};
use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use tempfile::TempDir;

use crate::config::ConfigFile;
use crate::games;
use crate::jobs::Workers;
use crate::keys::{Key, Keyboard};
use crate::lobby::any_game::Games;
use crate::store::{Listed, Store};
use crate::tui::app::{App, Lobby};
use crate::tui::look::{Abilities, Depth, Glyphs};
use crate::tui::screens::{Context, Go};

const STYLE_LETTERS: &str = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// `PROPTEST_CASES` overrides the number.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub struct Player {
    pub app: App,
    pub size: (u16, u16),
    notices: Receiver<String>,
    /// Dropped last, when the games are written.
    pub home: TempDir,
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
        let bold = if config.contains("confirm_help") { "" } else { "confirm_help = false\n" };
        fs::write(&path, format!("{still}{bold}{config}")).unwrap();
        let file = ConfigFile::at(path, games.iter().map(|game| game.schema()).collect());
        let (say, notices) = mpsc::channel();
        let store =
            Store::new(home.path().into(), games.examiner(), move |notice| drop(say.send(notice)));
        let mut cx = Context::new(
            file,
            store,
            Workers::InTurn(Cancel::default()),
            Abilities { depth: Depth::Rgb, glyphs: Glyphs::Unicode, max_copy: usize::MAX },
        );
        cx.outside.dice = Dice::new(1, 1);
        cx.outside.keyboard = Keyboard::Qwerty;
        cx.outside.today = || jiff::civil::date(2030, 5, 17);
        cx.outside.export_folder = home.path().into();
        cx.outside.home = Some(home.path().into());
        Self { app: App::new(games, cx, Go::Stay), size: (80, 23), notices, home }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.app.tick();
        self
    }

    /// Keys as the config names them, with spaces between.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            let shift =
                if key.starts_with("shift-") { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
            self.send(Event::Key(KeyEvent::new(key.parse::<Key>().unwrap().code(), shift)));
        }
        self
    }

    /// Takes hints until the game is over.
    pub fn follow_hints(&mut self) -> &mut Self {
        for _ in 0..5000 {
            if self.saved()[0].summary.over {
                return self;
            }
            self.press(&"t ".repeat(20));
        }
        panic!("hints did not finish the game:\n{}", self.screen());
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.buffer();
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn click(&mut self, button: MouseButton, position: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), position)
            .mouse(MouseEventKind::Up(button), position)
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.click(MouseButton::Left, position)
    }

    /// From the pause dialog.
    pub fn give_up(&mut self) -> &mut Self {
        self.click_on("Give up").click_on("Yes")
    }

    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let mut positions = (0..)
            .zip(screen.lines())
            .filter_map(|(row, line)| Some((line[..line.find(text)?].chars().count() as u16, row)));
        positions.next().unwrap_or_else(|| panic!("no {text:?} on the screen:\n{screen}"))
    }

    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    pub fn buffer(&mut self) -> Buffer {
        self.notices.try_iter().for_each(|notice| self.app.notify(notice));
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    /// With every clock at zero.
    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let row = |cells: &[Cell]| {
            let mut glyphs: Vec<char> =
                cells.iter().flat_map(|cell| cell.symbol().chars()).collect();
            for colon in 2..glyphs.len() {
                let is_digit = |index| glyphs.get(index).is_some_and(char::is_ascii_digit);
                if glyphs[colon] == ':'
                    && [colon - 2, colon - 1, colon + 1, colon + 2].into_iter().all(is_digit)
                    && !is_digit(colon + 3)
                {
                    let time = glyphs[colon - 2..]
                        .iter_mut()
                        .take_while(|glyph| glyph.is_ascii_digit() || ":.".contains(**glyph));
                    time.filter(|glyph| glyph.is_ascii_digit()).for_each(|digit| *digit = '0');
                }
            }
            String::from_iter(glyphs).trim_end().to_string()
        };
        buffer.content.chunks(self.size.0.max(1).into()).map(row).collect::<Vec<_>>().join("\n")
    }

    /// The screen, then the same again with a letter for each style, then what the letters mean.
    pub fn styled_screen(&mut self) -> String {
        let (buffer, look) = (self.buffer(), &self.app.cx.look);
        let mut styles = vec![(look.text, look.background, Modifier::empty())];
        let mut letter = |cell: &Cell| {
            let is_blank = cell.symbol() == " " && cell.modifier.is_empty();
            let style = (if is_blank { look.text } else { cell.fg }, cell.bg, cell.modifier);
            if !styles.contains(&style) {
                styles.push(style);
            }
            styles.iter().zip(STYLE_LETTERS.chars()).find(|pair| *pair.0 == style).unwrap().1
        };
        let row = |cells: &[Cell]| String::from_iter(cells.iter().map(&mut letter));
        let rows: Vec<_> = buffer.content.chunks(self.size.0.into()).map(row).collect();
        let rows: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
        let meaning = |((ink, ground, attributes), letter)| {
            format!("\n{letter}: {ink} on {ground}, {attributes:?}")
        };
        let key: String =
            styles.into_iter().zip(STYLE_LETTERS.chars()).skip(1).map(meaning).collect();
        format!("{}\n\n{}{key}", self.screen(), rows.join("\n"))
    }

    /// The last played first.
    pub fn saved(&self) -> Vec<Listed> {
        self.app.cx.library.store.list().iter().map(|game| Listed::clone(game)).collect()
    }
}
