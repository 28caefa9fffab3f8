//! Typing a puzzle in on the board, with its clashes shown.
//!
//! Each change is kept as a draft, which the editor opens on until it is played or thrown away.

use std::sync::Arc;

use arcade_engine::{Game, Spot, counted};
use arcade_grids::numbered;
use arcade_sudoku::{Digit, Progress, Solutions, Sudoku, read_grids};
use crossterm::event::{KeyCode, KeyEvent, MouseEventKind};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::lines;
use crate::game::Hosted;
use crate::keys::action::{ARROWS, CHOOSE, DIGITS, ERASE, JUMPS, LEAPS};
use crate::keys::{Action, Binding, Key};
use crate::play::Start;
use crate::text::decode;
use crate::tui::screens::{Context, Go, Screen};
use crate::tui::widgets::{Canvas, Grid, Input, Message, Page, Tone, Weight, centred, steer};

/// The memo that keeps what has been typed.
const DRAFT: &str = "sudoku-draft";

/// The fewest givens with which a puzzle can have one solution.
const MIN_GIVENS: usize = 17;

type Givens = [Option<Digit>; 81];

struct Editor {
    givens: Givens,
    cursor: Spot,
    /// Whether the last key filled a row. An Enter straight after that only ends the row.
    has_wrapped: bool,
    /// Whether Esc has been pressed once, and would now throw the puzzle away.
    is_leaving: bool,
    /// Whether the editor has been on the screen, and so has looked for a draft.
    has_opened: bool,
    message: Message,
    grid: Grid,
    board_area: Rect,
}

/// The editor. None unless `first_row` is empty, or nine cells with a digit among them.
pub fn editor(first_row: &str) -> Option<Box<dyn Screen>> {
    let mut givens = [None; 81];
    let mut cursor = Spot::default();
    if !first_row.is_empty() {
        givens = read(&format!("{first_row}{}", "\n.........".repeat(8)))?;
        givens.iter().flatten().next()?;
        cursor.row = 1;
    }

    let mut editor = Editor {
        givens,
        cursor,
        has_wrapped: false,
        is_leaving: false,
        has_opened: false,
        message: Message::default(),
        grid: Grid::default(),
        board_area: Rect::default(),
    };
    editor.message = editor.verdict();
    Some(Box::new(editor))
}

fn read(text: &str) -> Option<Givens> {
    let (_, grid) = read_grids(numbered(text)).next()?.ok()?;
    Vec::from_iter(grid.to_string().chars().map(digit_of)).try_into().ok()
}

fn digit_of(symbol: char) -> Option<Digit> {
    Digit::new(symbol.to_digit(10)? as u8)
}

fn index(spot: Spot) -> usize {
    spot.row * 9 + spot.column
}

impl Editor {
    fn count(&self) -> usize {
        self.givens.iter().flatten().count()
    }

    fn progress(&self) -> Progress {
        arcade_sudoku::Grid::from(self.givens).into()
    }

    fn clashes(&self, spot: Spot) -> bool {
        let sees = |other: &Spot| {
            let same_box = (other.row / 3, other.column / 3) == (spot.row / 3, spot.column / 3);
            *other != spot && (other.row == spot.row || other.column == spot.column || same_box)
        };
        let digit = self.givens[index(spot)];
        digit.is_some()
            && Spot::all(9, 9).filter(sees).any(|peer| self.givens[index(peer)] == digit)
    }

    fn verdict(&self) -> Message {
        let progress = self.progress();
        match progress.check() {
            Ok(()) => Message::new(Tone::Good, "One solution", "It is ready to play."),
            Err(_) if progress.solve() == Solutions::Several => {
                Message::plain(match self.count() {
                    ..MIN_GIVENS => "Type the givens along the rows, with space or . for a blank.",
                    _ => "It still has several solutions.",
                })
            }
            Err(bad) => Message::new(Tone::Bad, "!", bad.message),
        }
    }

    fn keep_draft(&self, cx: &Context) {
        let line = format!("{}\n", arcade_sudoku::Grid::from(self.givens));
        cx.library.store.set_memo(DRAFT, (self.count() > 0).then_some(line));
    }

    /// Goes on after the last given of the draft, if there is one.
    fn resume_draft(&mut self, cx: &Context) {
        let draft = cx.library.store.memo(DRAFT);
        let Some(givens) = draft.and_then(|text| read(&text)) else { return };
        let Some(last) = givens.iter().rposition(Option::is_some) else { return };
        self.givens = givens;
        self.go_to(80.min(last + 1));
        self.message = Message::plain("This is the puzzle that you were typing.");
    }

    /// Writes a cell and moves on to the next.
    fn enter(&mut self, digit: Option<Digit>) {
        let at = index(self.cursor);
        self.givens[at] = digit;
        self.has_wrapped = at % 9 == 8 && at < 80;
        self.go_to(80.min(at + 1));
    }

    /// Erases the cursor's given or, as in a line of text, the one before an empty cell.
    fn erase(&mut self) {
        if self.givens[index(self.cursor)].is_none() {
            self.go_to(index(self.cursor).saturating_sub(1));
        }
        self.givens[index(self.cursor)] = None;
    }

    fn go_to(&mut self, index: usize) {
        self.cursor = Spot::new(index / 9, index % 9);
    }

    fn act(&mut self, action: Action) {
        match action.digit() {
            Some(digit) => self.enter(Digit::new(digit)),
            None if action == ERASE => self.erase(),
            None => {
                self.cursor =
                    steer(self.cursor, action, &self.grid, (9, 9), 3, true).unwrap_or(self.cursor)
            }
        }
    }

    fn play(&mut self, cx: &mut Context) -> Go {
        let progress = self.progress();
        if let Err(bad) = progress.check() {
            self.message = Message::new(Tone::Bad, "Not yet", bad.message);
            return Go::Stay;
        }
        cx.library.store.set_memo(DRAFT, None);
        let difficulty = cx.next_difficulty(Sudoku::NAME).clone();
        Go::Play(Sudoku::NAME, Start::Imported(Arc::new(progress), difficulty, 0))
    }

    fn draw_cell(&self, canvas: &mut Canvas, spot: Spot, cell: Rect) {
        let look = canvas.look;
        let clashes = self.clashes(spot);
        if clashes {
            canvas.fill(cell, look.bad_tint);
        }
        let x = cell.x + cell.width / 2;
        let y = cell.y + cell.height / 2;
        let Some(digit) = self.givens[index(spot)] else {
            if self.grid.shape.y.gap == 0 {
                canvas.put(x, y, "·", look.line);
            }
            return;
        };
        let style = Style::new().fg(if clashes { look.bad } else { look.text }).bold();
        let mark = if clashes { "!" } else { "" };
        if !look.is_flat() && canvas.large_number(cell, digit.get().into(), Weight::Heavy, style) {
            canvas.put(x + 2, y, mark, style);
        } else {
            canvas.put(x, y, &format!("{digit}{mark}"), style);
        }
    }
}

impl Screen for Editor {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::new(&DIGITS, "Enter a given, and move on").footer("given"),
            Binding::new(&ARROWS, "Move the cursor; or click a cell").footer("move"),
            Binding::new(&[ERASE], "Erase this given, or the one before").footer("erase"),
            Binding::new(&[CHOOSE], "Play the puzzle").footer("play"),
            Binding::new(&LEAPS, "Move by a box"),
            Binding::new(&JUMPS, "Jump to an edge"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        let has_wrapped = std::mem::take(&mut self.has_wrapped);
        let before = self.givens;
        self.is_leaving = false;
        match input {
            Input::Action(CHOOSE) if has_wrapped => {}
            Input::Action(CHOOSE) => return self.play(cx),
            Input::Action(action) => self.act(action),
            Input::Typed(' ' | '.' | '0') => self.enter(None),
            Input::Typed(letter) => {
                let key = Key::from(KeyEvent::from(KeyCode::Char(letter)));
                if let Some(action) = cx.keys(&self.keys(cx)).action(key) {
                    self.act(action);
                }
            }
            Input::Pasted(text) => {
                self.givens = read(&decode(text.as_bytes())).unwrap_or(self.givens)
            }
            Input::Mouse(mouse) if let MouseEventKind::Down(_) = mouse.kind => {
                self.cursor = self.grid.spot_at(&mouse).unwrap_or(self.cursor);
            }
            _ => {}
        }
        if self.givens != before {
            self.keep_draft(cx);
        }
        self.message = self.verdict();
        Go::Stay
    }

    fn set_active(&mut self, active: bool, cx: &mut Context) {
        if !active || self.has_opened {
            return;
        }
        self.has_opened = true;
        if self.count() == 0 {
            self.resume_draft(cx);
        } else {
            self.keep_draft(cx);
        }
    }

    fn dismiss(&mut self, cx: &mut Context) -> bool {
        if self.is_leaving {
            cx.library.store.set_memo(DRAFT, None);
        }
        let warns = self.count() > 0 && !self.is_leaving;
        self.is_leaving = true;
        self.message = Message::new(Tone::Bad, "Leave?", "That throws the puzzle away.");
        warns
    }

    fn way_out(&self) -> Option<&'static str> {
        self.is_leaving.then_some("leave")
    }

    /// Space and 0 are blanks here, and not Enter and Backspace.
    fn takes_text(&self) -> bool {
        true
    }

    fn needs(&self) -> Size {
        Size::new(32, 10)
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let body = Page::of(area).body;
        let shape = lines::shape(body.as_size(), 0);
        self.board_area = centred(body, shape.size());
        self.grid.lay(self.board_area, shape, self.cursor, 1);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let page = Page::of(area);
        let details = [counted(self.count(), "given"), "type a puzzle in".into()];
        canvas.title_bar(page.bar, Sudoku::INFO.title, &details, &self.cursor.to_string());
        for (spot, cell) in self.grid.cells() {
            self.draw_cell(canvas, spot, cell);
        }
        lines::draw(canvas, &self.grid);
        lines::underline_bands(canvas, &self.grid);
        self.grid.draw_labels(canvas, self.board_area);
        if let Some(cell) = self.grid.cell(self.cursor) {
            canvas.rest_cursor(Position::new(cell.x + cell.width / 2, cell.y + cell.height / 2));
            canvas.tint(cell, canvas.look.chip(canvas.look.accent));
        }
        self.message.draw(canvas, page.message);
    }
}
