//! The screen on which a lesson is taken or drills are done.

mod input;
mod keys;

use std::time::Instant;

use arcade_engine::Game;
use ratatui::layout::{Rect, Size};

use crate::config::options;
use crate::game::Hosted;
use crate::keys::Binding;

use crate::learn::{Command, Event, Round, Stage, Topic, Trainer};
use crate::play::Odds;
use crate::tui::board::{BoardWidget, PaneSource};
use crate::tui::screens::{AnswerSlot, Context, Go, MIN_SIZE, Manual, Screen};
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Input, Message, PaneContent, Tone};

pub fn lesson<V: View>(topic: Topic, seed: u64, cx: &Context) -> Box<dyn Screen> {
    let trainer = Trainer::new(topic, cx.learner.progress(), cx.workers.clone(), seed);

    Box::new(LessonScreen::<V> {
        trainer,
        board: BoardWidget::default(),
        commands: AnswerSlot::default(),
        news: String::new(),
        has_just_answered: false,
    })
}

struct LessonScreen<V: View> {
    trainer: Trainer<V::Game>,
    board: BoardWidget<V>,
    commands: AnswerSlot<Command<V::Game>>,
    /// What the last move did.
    news: String,
    /// Whether the last input that went to the board was an answer.
    has_just_answered: bool,
}

fn scene<'a, G: Hosted>(round: &'a Round<G>, cx: &'a Context) -> Scene<'a, G> {
    Scene {
        game: round.position(),
        diagram: round.diagram(),
        odds: Odds::Off,
        options: &cx.config.game(G::NAME).options,
        is_live: round.takes_answers(),
        best: None,
    }
}

impl<V: View> LessonScreen<V> {
    fn heading(&self, round: &Round<V::Game>, cx: &Context) -> PaneContent {
        let lesson = self.trainer.lesson();
        let trainer = &self.trainer;
        let heading = trainer.heading();
        let (tone, title, preface) = match round.stage() {
            Stage::Text => (Tone::Plain, lesson.idea.title, lesson.text.clone()),
            Stage::Asked => (Tone::Plain, &*heading, trainer.task()),
            Stage::Hinted => (Tone::Plain, "Hint", String::new()),
            Stage::Wrong => (Tone::Bad, "✗ Not that", String::new()),
            Stage::Example => (Tone::Plain, "Example", String::new()),
            _ if let Some(walkthrough) = round.walkthrough() => {
                (Tone::Good, walkthrough.title(), String::new())
            }
            Stage::Shown => (Tone::Plain, "Example", format!("{}\n\n{}", self.news, trainer.aim())),
            Stage::Solved(took) => {
                let (tone, title) = match took {
                    _ if trainer.has_just_passed() => (Tone::Cheer, "Lesson passed"),
                    Some(_) => (Tone::Good, "✓ Correct"),
                    None => (Tone::Plain, "That is it"),
                };
                (tone, title, trainer.verdict(took, cx.learner.progress()))
            }
        };
        PaneContent { tone, title: title.into(), preface, ..PaneContent::default() }
    }

    fn apply(&mut self, command: Command<V::Game>, cx: &mut Context) -> Go {
        self.board.message = Message::default();
        let events = self.trainer.apply(command, &mut cx.learner);
        self.show(events, cx)
    }

    fn show(&mut self, events: Vec<Event<V::Game>>, cx: &Context) -> Go {
        for event in events {
            let Some(round) = self.trainer.round() else { return Go::Back };
            let view = &mut self.board.view;
            match event {
                Event::Began => {
                    *view = V::default();
                    if let Some(answer) = round.solution().action() {
                        view.expect(round.position(), answer);
                    }
                }
                Event::Explained | Event::Undone => view.jumped(),
                Event::Moved { before, action } => {
                    view.follow(&action);
                    let beat = options::beat(&cx.config.options);
                    view.moved(&before, &action, round.position(), beat);
                    self.news = before.describe(&action, round.position());
                    continue;
                }
                Event::Remarked(remark) => {
                    self.board.message = Message::plain(remark);
                    continue;
                }
                Event::Finished => return Go::Back,
            }
            if let Some(diagram) = round.diagram() {
                view.look_at(diagram);
            }
        }
        Go::Stay
    }

    fn can_cancel_in_view(&self) -> bool {
        self.trainer.round().is_some_and(Round::takes_answers) && self.board.view.can_cancel()
    }
}

impl<V: View> Screen for LessonScreen<V> {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        self.trainer.round().map(|round| self.table(round)).unwrap_or_default()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        self.take_input(input, cx)
    }

    fn dismiss(&mut self, cx: &mut Context) -> bool {
        if self.trainer.round().is_some_and(Round::can_close) {
            self.apply(Command::Close, cx);
        } else if self.can_cancel_in_view() {
            self.board.view.cancel();
        } else {
            return false;
        }
        true
    }

    fn way_out(&self) -> Option<&'static str> {
        match self.trainer.round() {
            Some(round) if round.can_close() => Some("close"),
            _ if self.can_cancel_in_view() => Some("cancel"),
            _ => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if let Some(command) = self.commands.take() {
            return self.apply(command, cx);
        }
        let events = self.trainer.poll(&mut cx.learner);
        self.show(events, cx)
    }

    fn next_frame(&self) -> Option<Instant> {
        self.board.view.next_frame()
    }

    fn needs(&self) -> Size {
        match self.trainer.round() {
            Some(round) => BoardWidget::<V>::needs(round.position(), false),
            None => MIN_SIZE,
        }
    }

    fn manual(&self) -> Manual {
        let text = "Answer by making the move on the board. Any right use of the idea passes, and a \
                    sound move by another idea costs nothing. Only a first try without a hint counts.";
        Manual { title: "Learn", text, ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let Some(round) = self.trainer.round() else { return };
        let source =
            PaneSource { content: self.heading(round, cx), walkthrough: round.walkthrough() };
        self.board.lay_out(area, &scene(round, cx), Some(source), false, &cx.look);
        let is_refuted = round.stage() == Stage::Wrong
            && self.board.message.is_empty()
            && !self.board.is_pane_at_the_foot();
        self.board.status = if self.trainer.is_busy() {
            Some(Message::plain("Thinking…"))
        } else {
            is_refuted.then(|| Message::plain("That move was not made. Try again."))
        };
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let trainer = &self.trainer;
        let bar = Rect { height: 1, ..area };
        let title = if trainer.drills_left().is_some() { "Drill" } else { "Learn" };
        let Some(round) = trainer.round() else {
            canvas.title_bar(bar, title, &[], "");
            return canvas.centre(area, "Setting the board…", canvas.look.dim);
        };
        let scene = scene(round, cx);
        self.board.draw(canvas, &scene);
        self.board.draw_message(canvas);
        // An exercise is not played for points.
        let headline = scene.game.score().is_none().then(|| self.board.headline(&scene));
        let details = [
            trainer.lesson().idea.title.into(),
            headline.unwrap_or_default(),
            V::Game::INFO.title.into(),
        ];
        canvas.title_bar(bar, title, &details, &trainer.tally(cx.learner.progress()));
    }
}
