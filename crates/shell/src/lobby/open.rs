//! A box in which to type or paste a share code, a board, or the name of a file.

use anyhow::Result;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::Block;

use super::boards;
use crate::jobs::{GRACE, Job};
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, ERASE};
use crate::lobby::any_game::Games;
use crate::lobby::import::{Import, recognise};

use crate::text::{MEBIBYTE, decode};
use crate::tui::screens::{Context, Go, Screen};
use crate::tui::widgets::{Canvas, Input, Message, Page, Tone, centred, width_of};

/// The largest box. It has room for a Sudoku on one line, or for the rows of a large minefield.
const MAX_BOX: Size = Size::new(96, 26);
/// What the box shows while it is empty.
const ADVICE: &str = "Paste or type one of these:

• a share code
• a file's name; or drop the file here
• a board's rows, then an empty line
• a size such as 9x9x10, to analyse

Enter alone gives a grid to type a puzzle into.";

pub struct OpenScreen {
    games: Games,
    text: String,
    message: Message,
    /// The job that reads what was entered, since a large file takes a while.
    reading: Option<Job<Result<Import>>>,
}

impl OpenScreen {
    pub fn new(games: Games) -> Self {
        Self { games, text: String::new(), message: Message::default(), reading: None }
    }

    /// Plays `text` if it can, and otherwise shows it in the box with what is wrong.
    pub fn pasted(games: Games, text: String, cx: &mut Context) -> Go {
        let mut screen = Self::new(games);
        match screen.handle(Input::Pasted(text), cx) {
            Go::Stay => Go::to(screen),
            go => go,
        }
    }

    fn submit(&mut self, cx: &mut Context) -> Go {
        let games = self.games;
        let text = self.text.clone();
        self.reading = Some(cx.workers.start(GRACE, move |_| recognise(games, &text)));
        self.message = Message::plain("Reading…");
        self.tick(cx)
    }

    /// Goes to a game's own grid, starts the next row, or opens what is in the box.
    fn enter(&mut self, cx: &mut Context) -> Go {
        if let Some(editor) = self.editor() {
            self.text.clear();
            return Go::Push(editor);
        }
        if self.is_mid_board() {
            self.text.push('\n');
        } else if !self.text.trim().is_empty() {
            return self.submit(cx);
        }
        Go::Stay
    }

    /// A game's own grid, if nothing is typed yet or one row that suits it.
    fn editor(&self) -> Option<Box<dyn Screen>> {
        let text = self.text.trim();
        let is_first_row = self.is_mid_board() && !text.contains('\n');
        if !text.is_empty() && !is_first_row {
            return None;
        }
        self.games.iter().find_map(|game| game.editor(text))
    }

    /// The last `count` rows of the text, cut to `width`, from the bottom up.
    fn last_rows(&self, width: usize, count: usize) -> Vec<String> {
        let mut rows = Vec::new();
        for line in self.text.rsplit('\n').take(count) {
            if line.is_empty() {
                rows.push(String::new());
            }
            let characters: Vec<char> = line.chars().collect();
            rows.extend(characters.chunks(width).rev().take(count).map(String::from_iter));
        }
        rows.truncate(count);
        rows
    }

    /// Whether the line being typed looks like a board's row, which more are to follow.
    fn is_mid_board(&self) -> bool {
        let last = self.text.rsplit('\n').next().unwrap_or_default().trim();
        let is_row = !last.is_empty()
            && last.len() < 81
            && !last.contains(|c: char| c.is_alphabetic() && !"xX".contains(c));
        is_row && last.parse::<arcade_engine::ShareCode>().is_err()
    }
}

impl Screen for OpenScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let choose = match self.text.trim() {
            "" => "type on a grid",
            _ if self.is_mid_board() => "next row",
            _ => "open",
        };
        vec![
            Binding::new(&[CHOOSE], "Open it, or start the next row").footer(choose),
            Binding::new(&[ERASE], "Erase the last character"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        match input {
            _ if self.reading.is_some() => {}
            Input::Pasted(text) if self.text.len() + text.len() > MEBIBYTE => {
                self.message = Message::new(
                    Tone::Bad,
                    "Not pasted",
                    "The limit is 1 MiB. Name the file instead.",
                );
            }
            Input::Pasted(text) => {
                // What was refused is mended where it came from, and pasted again.
                if !self.message.is_empty() {
                    self.text.clear();
                }
                self.text += decode(text.as_bytes()).trim_end();
                return self.submit(cx);
            }
            Input::Typed(character) => {
                self.text.push(character);
                self.message = Message::default();
            }
            Input::Action(ERASE) => {
                self.text.pop();
                self.message = Message::default();
            }
            Input::Action(CHOOSE) => return self.enter(cx),
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        let Some(read) = Job::collect(&mut self.reading) else { return Go::Stay };
        self.message = Message::default();
        read.and_then(|import| boards::open(import, cx)).unwrap_or_else(|why| {
            self.message = Message::new(Tone::Bad, "Not opened", format!("{why:#}"));
            Go::Stay
        })
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let page = Page::of_list(area);
        let look = canvas.look;
        canvas.title_bar(page.bar, "Open", &["a code or a puzzle".into()], "");
        let column = Rect { y: page.body.y, height: page.body.height, ..page.message };
        let frame = centred(column, MAX_BOX);
        canvas.widget(frame, Block::bordered().border_style(look.frame));
        let inside = frame.inner(Margin::new(2, 1));
        let width = usize::from(inside.width).saturating_sub(1).max(1);
        let rows = self.last_rows(width, inside.height.into());
        for (row, text) in inside.rows().zip(rows.iter().rev()) {
            canvas.line(row, text.as_str());
        }
        if self.text.is_empty() {
            canvas.paragraph(inside.inner(Margin::new(2, 0)), ADVICE, look.dim);
        }
        if let Some(last) = rows.first() {
            let x = inside.x + width_of(last);
            let y = inside.y + rows.len() as u16 - 1;
            canvas.put(x, y, " ", look.chip(look.accent));
        }
        let below = Rect { y: frame.bottom(), height: area.bottom() - frame.bottom(), ..frame };
        self.message.draw(canvas, below);
    }
}
