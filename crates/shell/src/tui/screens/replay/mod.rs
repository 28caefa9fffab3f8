//! Going through a game again, with the review's word on each move.

mod keys;
mod pane;
mod playback;
mod timeline;

use std::time::{Duration, Instant};

use arcade_engine::{BadText, Game, Session, thousands};
use crossterm::event::MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
use ratatui::layout::{Position, Rect, Size};

use self::pane::source;
use self::playback::Playback;
use self::timeline::Timeline;
use super::card::Figures;
use super::context::Context;
use super::dialog::Dialog;
use super::play::play;
use super::screen::{AnswerSlot, Go, Manual, Screen};
use super::sharing::{self, Errand};
use super::waiting::Waiting;
use crate::config::options;
use crate::game::Hosted;
use crate::jobs::Job;
use crate::keys::Binding;
use crate::keys::action::*;
use crate::play::{
    PastResults, ReplayTarget, Replayer, Start, StepDirection, mark_as_assisted, share,
};
use crate::store::SavedGame;
use crate::text::clock;
use crate::tui::board::{BoardWidget, PaneSource};
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Input, Message, PaneContent};

const PROGRESS_FRAME: Duration = Duration::from_millis(80);

/// Loads the game, and then replays it.
pub fn replay<V: View>(saved: SavedGame, cx: &Context) -> Box<dyn Screen> {
    let store = cx.library.store.clone();
    let load = move |_: &_| {
        let session = Session::<V::Game>::resume(&saved.record)?;
        mark_as_assisted::<V::Game>(&store, &saved).map_err(|why| BadText::new(why.to_string()))?;
        Ok((session, saved))
    };
    let then = |loaded: Result<_, BadText>, cx: &mut Context| -> Box<dyn Screen> {
        match loaded {
            Ok((session, saved)) => Box::new(ReplayScreen::<V>::new(session, saved, cx)),
            Err(why) => Box::new(no_replay(&why)),
        }
    };
    Box::new(Waiting::new("Replay", "Loading…", load, then, cx))
}

pub fn no_replay(why: &BadText) -> Dialog {
    let text = format!("The game cannot be opened: {}.", why.message.trim_end_matches('.'));
    Dialog::new("No replay", text).choice("Go back", Go::Back)
}

/// A replay. Its board shows the position before a move, and its pane is about that move.
struct ReplayScreen<V: View> {
    replayer: Replayer<V::Game>,
    saved: SavedGame,
    board: BoardWidget<V>,
    playback: Playback,
    exports: AnswerSlot<Errand>,
    figures: Figures,
    past: Option<PastResults>,
    looking_up_past: Option<Job<PastResults>>,
}

/// What the view is to draw. While the game is played back, the board is left bare.
fn scene<'a, G: Hosted>(
    replayer: &'a Replayer<G>,
    playback: &Playback,
    cx: &'a Context,
) -> Scene<'a, G> {
    let walkthrough = replayer.walkthrough().filter(|_| !playback.is_playing());
    Scene {
        game: replayer.position(),
        diagram: walkthrough.map(|walkthrough| &walkthrough.step().diagram),
        odds: replayer.odds(),
        options: &cx.config.game(G::NAME).options,
        is_live: false,
        best: None,
    }
}

/// The scene in which a question is put: the board left bare, with its cursor.
fn open_scene<'a, G: Hosted>(replayer: &'a Replayer<G>, cx: &'a Context) -> Scene<'a, G> {
    Scene { diagram: None, is_live: true, ..scene(replayer, &Playback::default(), cx) }
}

impl<V: View> ReplayScreen<V> {
    fn new(session: Session<V::Game>, saved: SavedGame, cx: &Context) -> Self {
        let store = &cx.library.store;
        Self {
            figures: Figures::of(&session, store),
            past: None,
            looking_up_past: Some(PastResults::look_up(&session, &saved.label, store, &cx.workers)),
            replayer: Replayer::new(session, &cx.workers),
            saved,
            board: BoardWidget::default(),
            playback: Playback::default(),
            exports: AnswerSlot::default(),
        }
    }

    fn timeline(&self) -> Timeline {
        Timeline { area: self.board.graph(), moves: self.replayer.session().move_count() }
    }

    fn is_at_end(&self) -> bool {
        self.replayer.comment().is_none()
    }

    fn go_to(&mut self, target: ReplayTarget, cx: &Context) {
        let from = self.replayer.move_count();
        let before = self.replayer.position().clone();
        let made = self.replayer.comment().filter(|comment| !comment.was_undone);
        let made = made.map(|comment| comment.action.clone());
        let is_found = self.replayer.go_to(target);
        if !is_found {
            return;
        }
        self.board.view.jumped();
        let is_one_move_on =
            matches!(target, ReplayTarget::AfterMoves(_)) && self.replayer.move_count() == from + 1;
        if is_one_move_on && let Some(action) = made {
            let beat = options::beat(&cx.config.options);
            self.board.view.moved(&before, &action, self.replayer.position(), beat);
        }
        self.look();
    }

    fn turn(&mut self, direction: StepDirection) {
        if self.board.turn_page(direction) {
            return;
        }
        if self.replayer.turn(direction) {
            self.look();
        }
    }

    /// Brings the next move, and what is said of it, into view.
    fn look(&mut self) {
        // Under a hint or an answer, the cursor stays where the player has put it.
        if let Some(comment) = self.replayer.comment().filter(|_| self.replayer.hint().is_none()) {
            self.board.view.follow(&comment.action);
        }
        if let Some(walkthrough) = self.replayer.walkthrough() {
            self.board.view.look_at(&walkthrough.step().diagram);
        }
    }

    /// Where in the game `input` asks to go, if it asks that.
    fn target(&self, input: &Input) -> Option<ReplayTarget> {
        let move_count = self.replayer.move_count();
        let moves = self.replayer.session().move_count();
        let timeline = self.timeline();
        let wanted = match *input {
            Input::Action(PREVIOUS) => return Some(ReplayTarget::Mark(StepDirection::Back)),
            Input::Action(NEXT) => return Some(ReplayTarget::Mark(StepDirection::Forward)),
            Input::Action(REWIND) => return Some(ReplayTarget::TurningPoint),
            Input::Action(LEFT) => move_count.saturating_sub(1),
            Input::Action(RIGHT) => move_count + 1,
            Input::Action(UP) => move_count.saturating_sub(10),
            Input::Action(DOWN) => move_count + 10,
            Input::Action(PAGE_UP) => move_count.saturating_sub(moves.div_ceil(10)),
            Input::Action(PAGE_DOWN) => move_count + moves.div_ceil(10),
            Input::Action(HOME) => 0,
            Input::Action(END) => moves,
            Input::Mouse(mouse) => match mouse.kind {
                ScrollUp => move_count.saturating_sub(1),
                ScrollDown => move_count + 1,
                Down(_) | Drag(_)
                    if timeline.area.contains(Position::new(mouse.column, mouse.row)) =>
                {
                    timeline.index_at(mouse.column, self.replayer.report())
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(ReplayTarget::AfterMoves(wanted))
    }

    fn steer_playback(&mut self, input: &Input) {
        match input {
            Input::Action(SLOWER) => self.playback.shift(-1, &self.replayer),
            Input::Action(FASTER) => self.playback.shift(1, &self.replayer),
            _ if input.is_press() => self.playback.stop(),
            _ => {}
        }
    }
}

impl<V: View> Screen for ReplayScreen<V> {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        self.bindings()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if self.playback.is_playing() {
            self.steer_playback(&input);
            return Go::Stay;
        }
        if self.board.is_listening {
            if let Some(question) = self.board.listen(&input, &open_scene(&self.replayer, cx)) {
                self.replayer.ask_why(question);
            }
            return Go::Stay;
        }
        if input.is_press() {
            self.board.message = Message::default();
        }
        let session = self.replayer.session();
        let label = &self.saved.label;
        match input {
            _ if let Some(direction) = self.board.direction(&input) => self.turn(direction),
            _ if let Some(target) = self.target(&input) => self.go_to(target, cx),
            Input::Action(CHOOSE) => {
                let start = if self.is_at_end() { 0 } else { self.replayer.move_count() };
                self.go_to(ReplayTarget::AfterMoves(start), cx);
                self.playback.go_on(&self.replayer);
            }
            Input::Action(HINT) if self.replayer.hint().is_some() && self.board.has_more() => {
                self.board.turn_page(StepDirection::Forward);
            }
            Input::Action(HINT) => {
                self.replayer.ask_for_hint();
                self.look();
            }
            // The arrows go through the moves here, so the player first has to point.
            Input::Action(WHY) => {
                self.replayer.step_back_from_the_end();
                self.look();
                self.board.is_listening = true;
            }
            Input::Action(ODDS) => _ = self.replayer.switch_odds(),
            Input::Action(NEW) => {
                let start =
                    Start::Branch(Box::new(self.saved.clone()), self.replayer.branch_point());
                return Go::Play(V::Game::NAME, start);
            }
            Input::Action(PRACTISE) => {
                let of = Box::new(self.saved.clone());
                let move_count = self.replayer.branch_point();
                let seed = cx.outside.dice.seed();
                return Go::Push(play::<V>(Start::Practice { of, move_count, seed }, cx));
            }
            Input::Action(COPY) => {
                let position = self.replayer.position();
                let message = &mut self.board.message;
                return sharing::copy(session, label, position, message, &self.exports, cx);
            }
            Input::Action(LESSON) if let Some(idea) = self.replayer.lesson_idea() => {
                return cx.lesson(V::Game::NAME, idea);
            }
            Input::Action(FIGURES) => self.figures.toggle(&cx.library.store),
            Input::Action(EXPORT) => {
                let exports = share::exports(session, label, self.replayer.position());
                return sharing::ask_format(exports, &self.exports);
            }
            _ => {}
        }
        Go::Stay
    }

    fn dismiss(&mut self, _: &mut Context) -> bool {
        if self.board.is_listening {
            self.board.is_listening = false;
            return true;
        }
        let can_cancel = self.playback.is_playing() || self.replayer.can_cancel();
        if self.playback.is_playing() {
            self.playback.stop()
        } else {
            self.replayer.cancel()
        }
        can_cancel
    }

    fn way_out(&self) -> Option<&'static str> {
        match self.replayer.hint() {
            _ if self.board.is_listening => Some("cancel"),
            Some(_) => Some("close"),
            None if self.playback.is_playing() || self.replayer.can_cancel() => Some("cancel"),
            None => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if let Some(errand) = self.exports.take() {
            self.board.message = sharing::run(V::Game::NAME, errand, cx);
        }
        if let Some(past) = Job::collect(&mut self.looking_up_past) {
            self.past = Some(past);
        }
        match self.replayer.poll() {
            Ok(true) => self.look(),
            Ok(false) => {}
            Err(why) => self.board.message = Message::plain(why),
        }
        if self.playback.is_due() {
            self.go_to(ReplayTarget::AfterMoves(self.replayer.move_count() + 1), cx);
            self.playback.go_on(&self.replayer);
        }
        Go::Stay
    }

    fn next_frame(&self) -> Option<Instant> {
        let progress = self.replayer.progress().map(|_| Instant::now() + PROGRESS_FRAME);
        let frames = [
            self.playback.due(),
            self.board.view.next_frame(),
            self.replayer.next_change(),
            progress,
        ];
        frames.into_iter().flatten().min()
    }

    fn set_active(&mut self, _: bool, _: &mut Context) {
        self.playback.stop();
    }

    fn needs(&self) -> Size {
        BoardWidget::<V>::needs(self.replayer.position(), true)
    }

    fn manual(&self) -> Manual {
        let text = "The graph shows how the game stood after each move. ▼ marks a mistake, and ○ a \
                    moment that was not your fault. The board shows the position before a move, \
                    with what was there to find.";
        Manual { title: "Replay", text: text.into(), ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        if self.board.is_listening {
            let source = PaneSource { content: PaneContent::default(), walkthrough: None };
            let scene = open_scene(&self.replayer, cx);
            return self.board.lay_out(area, &scene, Some(source), true, &cx.look);
        }
        let scene = scene(&self.replayer, &self.playback, cx);
        let source = source(&self.replayer, &self.playback, self.past.as_ref(), &self.figures);
        self.board.lay_out(area, &scene, Some(source), true, &cx.look);
    }

    fn draw(&self, canvas: &mut Canvas, _: Rect, cx: &Context) {
        let replayer = &self.replayer;
        let scene = if self.board.is_listening {
            open_scene(replayer, cx)
        } else {
            scene(replayer, &self.playback, cx)
        };
        self.board.draw(canvas, &scene);
        match replayer.progress() {
            Some(done) => self.timeline().draw_progress(canvas, done),
            None => self.timeline().draw(canvas, replayer.report(), replayer.move_count()),
        }
        self.board.draw_message(canvas);
        let next = thousands(replayer.move_count() as u64 + 1);
        let last = thousands(replayer.session().move_count() as u64);
        let details = [
            if self.is_at_end() { "the end".into() } else { format!("move {next} of {last}") },
            self.playback.caption(),
            self.board.headline(&scene),
            format!("{} {}", V::Game::INFO.title, self.saved.label.difficulty),
        ];
        canvas.title_bar(self.board.bar(), "Replay", &details, &clock(replayer.clock()));
    }
}
