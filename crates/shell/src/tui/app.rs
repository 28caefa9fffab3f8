//! The stack of screens. It knows nothing of the terminal: events come in, and a buffer is drawn.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::keys::action::{BACK, CHOOSE, ERASE, HELP, HINT, QUIT};
use crate::keys::{Binding, Key};
use crate::learn::Topic;
use crate::play::Start;
use crate::store::{Examiner, SavedGame};
use crate::tui::screens::{Context, Dialog, Go, HelpScreen, MIN_SIZE, Screen};
use crate::tui::terminal::Burst;
use crate::tui::widgets::{Canvas, Hotspots, Input, centred};

/// A warning stays this long and then until the next key, unless a hint needs the room.
const NOTICE_TIME: Duration = Duration::from_secs(3);

/// The screens that depend on which games there are.
pub trait Lobby {
    fn examiner(&self) -> Examiner;
    fn menu(&self, cx: &Context) -> Box<dyn Screen>;
    fn play(&self, game: &str, start: Start, cx: &Context) -> Option<Box<dyn Screen>>;
    fn replay(&self, saved: SavedGame, cx: &Context) -> Box<dyn Screen>;
    fn lesson(&self, game: &str, topic: Topic, seed: u64, cx: &Context) -> Option<Box<dyn Screen>>;
}

/// Tells of a mistake in the config. `choice` leads `onward`, to where the player was going.
pub fn config_dialog(problem: &str, choice: &str, onward: Go) -> Dialog {
    Dialog::new("The config has a mistake", problem).choice(choice, onward).choice("Quit", Go::Quit)
}

pub struct App {
    lobby: Box<dyn Lobby>,
    /// The stack, with the menu at the bottom. It is dropped before `cx`, so that games are saved.
    screens: Vec<Box<dyn Screen>>,
    pub cx: Context,
    hotspots: Hotspots,
    /// The warnings that wait to be read. The last is the one on show.
    notices: Vec<String>,
    /// When the warning on show came up.
    noticed: Instant,
    pub is_done: bool,
}

impl App {
    /// Opens the menu, and goes on to `launch`, where the command line asked to go.
    pub fn new(lobby: impl Lobby + 'static, cx: Context, launch: Go) -> Self {
        let mut app = Self {
            screens: vec![lobby.menu(&cx)],
            lobby: Box::new(lobby),
            cx,
            hotspots: Hotspots::default(),
            notices: Vec::new(),
            noticed: Instant::now(),
            is_done: false,
        };
        if matches!(launch, Go::Stay) {
            app.cx.library.refresh();
            app.cx.learner.refresh();
        }
        let first = match app.cx.config.problem() {
            Some(problem) => {
                let onward = Go::BackAndOn(Box::new(launch));
                Go::to(config_dialog(problem, "Go on with the defaults", onward))
            }
            None => launch,
        };
        app.follow(first);
        app
    }

    fn top(&self) -> &dyn Screen {
        self.screens[self.screens.len() - 1].as_ref()
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        let last = self.screens.len() - 1;
        act(self.screens[last].as_mut(), &mut self.cx)
    }

    fn bindings(&self) -> Vec<Binding> {
        let top = self.top();
        let is_menu = self.screens.len() == 1;
        let mut bindings = top.keys(&self.cx);
        let own = bindings.len();
        if !top.takes_text() && !bindings.iter().any(|binding| binding.actions == [HELP]) {
            bindings.push(Binding::new(&[HELP], "Help").footer("help"));
        }
        let way_back = if self.screens.len() == 2 && !top.is_overlay() { "menu" } else { "back" };
        let way_out = top.way_out().unwrap_or(way_back);
        bindings.push(Binding::new(&[BACK], "Go back one step").footer_if(!is_menu, way_out));
        bindings.push(Binding::new(&[QUIT], "Quit; every game is kept").footer_if(is_menu, "quit"));
        for binding in &mut bindings[own..] {
            *binding = binding.under("Anywhere");
        }
        bindings
    }

    pub fn notify(&mut self, notice: String) {
        self.noticed = Instant::now();
        self.notices.push(notice);
    }

    /// Tells the top screen whether the player can see it, as when the process is stopped.
    pub fn set_active(&mut self, active: bool) {
        self.with_top(|top, cx| top.set_active(active, cx));
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            // Windows reports AltGr as Ctrl and Alt. No action has a key with Alt alone.
            Event::Key(key)
                if key.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL)
                    == KeyModifiers::ALT =>
            {
                return;
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => self.meaning(key),
            Event::Mouse(mouse) => {
                match (mouse.kind, self.hotspots.at(Position::new(mouse.column, mouse.row))) {
                    (MouseEventKind::Down(MouseButton::Left), Some(input)) => input,
                    _ => Input::Mouse(mouse),
                }
            }
            Event::Paste(text) => Input::Pasted(text),
            _ => return,
        };
        if input == Input::Action(HINT) {
            self.notices.clear();
        } else if !self.notices.is_empty() && self.noticed.elapsed() > NOTICE_TIME {
            self.notices.pop();
            self.noticed = Instant::now();
        }
        self.dispatch(input);
    }

    /// Whether a burst is pasted text, and not keys of this screen that a slow link has held up.
    pub fn is_paste(&self, burst: &Burst) -> bool {
        if self.top().takes_text() {
            return burst.text.trim_end().contains(['\r', '\n', '\t']);
        }
        let keys = self.cx.keys(&self.bindings());
        burst.keys().any(|key| keys.action(key.into()).is_none())
    }

    fn meaning(&self, event: KeyEvent) -> Input {
        let key = Key::from(event);
        if key == Key::INTERRUPT {
            return Input::Action(QUIT);
        }
        match (key.code(), event.code) {
            _ if !self.top().takes_text() => {}
            (KeyCode::Enter, _) => return Input::Action(CHOOSE),
            (KeyCode::Backspace, _) => return Input::Action(ERASE),
            (KeyCode::Esc, _) => return Input::Action(BACK),
            (_, KeyCode::Char(typed)) if event.modifiers != KeyModifiers::CONTROL => {
                return Input::Typed(typed);
            }
            (_, KeyCode::Char(_)) => return Input::OtherKey,
            _ => {}
        }
        self.cx.keys(&self.bindings()).action(key).map_or(Input::OtherKey, Input::Action)
    }

    fn dispatch(&mut self, input: Input) {
        let has_own_help =
            || self.top().keys(&self.cx).iter().any(|binding| binding.actions == [HELP]);
        let go = match input {
            Input::Action(QUIT) => Go::Quit,
            Input::Action(HELP) if !has_own_help() => {
                Go::to(HelpScreen::new(self.top().manual(), &self.bindings(), &self.cx))
            }
            Input::Action(BACK) => {
                let is_dismissed = self.with_top(|top, cx| top.dismiss(cx));
                if is_dismissed { Go::Stay } else { Go::Back }
            }
            input => self.with_top(|top, cx| top.handle(input, cx)),
        };
        self.follow(go);
    }

    pub fn tick(&mut self) {
        self.cx.library.collect();
        let go = self.with_top(|top, cx| top.tick(cx));
        self.follow(go);
    }

    pub fn next_frame(&self) -> Option<Instant> {
        self.top().next_frame()
    }

    fn follow(&mut self, go: Go) {
        let depth = self.screens.len();
        match go {
            Go::Stay => {}
            Go::Quit => self.is_done = true,
            Go::Back if depth == 1 => {}
            Go::Back => self.restack(depth - 1, |_| None),
            Go::Answer(give) => {
                give();
                self.restack(depth - 1, |_| None);
            }
            Go::Press(action) => {
                self.restack(depth - 1, |_| None);
                self.dispatch(Input::Action(action));
            }
            Go::BackAndOn(onward) => {
                self.restack(depth - 1, |_| None);
                self.follow(*onward);
            }
            Go::Push(screen) => self.restack(depth, |_| Some(screen)),
            Go::Replace(screen) => self.restack(depth - 1, |_| Some(screen)),
            Go::Play(game, start) => self.restack(1, |app| app.lobby.play(game, start, &app.cx)),
            Go::Replay(saved) => self.restack(depth, |app| Some(app.lobby.replay(*saved, &app.cx))),
            Go::Learn(game, topic, seed) => {
                self.cx.learner.read();
                self.restack(depth, |app| app.lobby.lesson(game, topic, seed, &app.cx));
            }
        }
    }

    /// Keeps `depth` screens, then adds what `new` makes. The old ones go first, with their locks.
    fn restack(&mut self, depth: usize, new: impl FnOnce(&Self) -> Option<Box<dyn Screen>>) {
        self.set_active(false);
        self.screens.truncate(depth.max(1));
        let new = new(self);
        self.screens.extend(new);
        self.hotspots = Hotspots::default();
        self.set_active(true);
        self.tick();
    }

    /// Draws a frame, and returns where the terminal's cursor should rest.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let area = buffer.area;
        let page = Rect { height: area.height.saturating_sub(1), ..area };
        let bottom = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let mut width = MIN_SIZE.width;
        let mut height = MIN_SIZE.height;
        for screen in &self.screens[bottom..] {
            let needs = screen.needs();
            width = width.max(needs.width);
            height = height.max(needs.height);
        }
        let fits = area.width >= width && area.height >= height;
        if fits {
            for screen in &mut self.screens[bottom..] {
                screen.lay_out(page, &self.cx);
            }
        }

        let bindings = self.bindings();
        let keys = self.cx.keys(&bindings);
        let mut canvas = Canvas::new(buffer, &self.cx.look, &keys);
        if fits {
            for screen in &self.screens[bottom..] {
                screen.draw(&mut canvas, page, &self.cx);
            }
            canvas.footer(Rect { y: page.bottom(), height: 1, ..area }, &bindings);
            if let Some(notice) = self.notices.last() {
                canvas.notice(page, notice);
            }
        } else {
            let text = format!("Needs {width}×{height}");
            canvas.paragraph(centred(area, Size::new(12, 2)), &text, self.cx.look.text);
        }
        let (hotspots, cursor) = canvas.finish();
        self.hotspots = hotspots;
        cursor
    }
}
