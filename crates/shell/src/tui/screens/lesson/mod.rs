//! The screen on which a lesson is taken, and drills and puzzles are done.

mod input;
mod keys;

use std::time::Instant;

use arcade_engine::Game;
use ratatui::layout::{Rect, Size};

use crate::config::options;
use crate::game::Hosted;
use crate::keys::Binding;
use crate::keys::action::CHOOSE;
use crate::learn::{Round, Stage, Topic, Trainer, TrainerCommand, TrainerEvent};
use crate::play::Odds;
use crate::tui::board::{BoardWidget, PaneSource};
use crate::tui::screens::{AnswerSlot, Context, Go, MIN_SIZE, Manual, Screen};
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Input, Message, PaneContent, Tone};

const ABOUT_LESSONS: &str = "Answer by making the move on the board. Any right use of the idea \
    passes, and a sound move by another idea costs nothing. Only a first try without a hint counts, \
    and a run of them passes a lesson. Wrong answers make that run longer.";
const ABOUT_PUZZLES: &str = "Answer by making the move on the board. A wrong move ends the puzzle, \
    and a hint counts as a miss. Each answer moves your rating, and the puzzles follow it. One that \
    you leave waits for you.\n\nA rush is three minutes of rising puzzles, and is not rated. A miss \
    costs ten seconds, and a run of right answers earns more.";

pub fn lesson<V: View>(topic: Topic, seed: u64, cx: &Context) -> Box<dyn Screen> {
    Box::new(LessonScreen::<V> {
        trainer: Trainer::new(topic, cx.learner.progress(), cx.workers.clone(), seed),
        board: BoardWidget::default(),
        commands: AnswerSlot::default(),
        news: String::new(),
        has_just_answered: false,
    })
}

struct LessonScreen<V: View> {
    trainer: Trainer<V::Game>,
    board: BoardWidget<V>,
    commands: AnswerSlot<TrainerCommand<V::Game>>,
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
        let trainer = &self.trainer;
        let progress = cx.learner.progress();
        let verdict = trainer.verdict_title();
        let (tone, title, preface) = match round.stage() {
            Stage::Text => {
                let text = trainer.lesson().map(|lesson| lesson.text.clone());
                (Tone::Plain, round.idea().title.into(), text.unwrap_or_default())
            }
            Stage::Asked => (Tone::Plain, trainer.heading(), trainer.task()),
            Stage::Hinted => (Tone::Plain, "Hint".into(), String::new()),
            Stage::Wrong => (Tone::Bad, format!("✗ {verdict}"), String::new()),
            Stage::Failed => (Tone::Bad, format!("✗ {verdict}"), trainer.verdict(progress)),
            Stage::Example => (Tone::Plain, "Example".into(), String::new()),
            _ if let Some(walkthrough) = round.walkthrough() => {
                (Tone::Good, walkthrough.title().into(), String::new())
            }
            Stage::Shown => (
                Tone::Plain,
                "Example".into(),
                format!("{}\n\n{}", self.news, trainer.aim(progress)),
            ),
            Stage::Solved(Some(_)) if !trainer.has_just_passed() => {
                (Tone::Good, format!("✓ {verdict}"), trainer.verdict(progress))
            }
            Stage::Solved(None) => (Tone::Plain, verdict.into(), trainer.verdict(progress)),
            Stage::Solved(_) | Stage::TimeUp => {
                (Tone::Cheer, verdict.into(), trainer.verdict(progress))
            }
        };
        PaneContent { tone, title, preface, ..PaneContent::default() }
    }

    fn apply(&mut self, command: TrainerCommand<V::Game>, cx: &mut Context) -> Go {
        self.board.message = Message::default();
        let events = self.trainer.apply(command, &mut cx.learner);
        self.show(events, cx)
    }

    fn show(&mut self, events: Vec<TrainerEvent<V::Game>>, cx: &Context) -> Go {
        for event in events {
            let Some(round) = self.trainer.round() else {
                return if self.trainer.leads_on() { Go::Press(CHOOSE) } else { Go::Back };
            };
            let view = &mut self.board.view;
            match event {
                TrainerEvent::Began => {
                    *view = V::default();
                    // In a puzzle, even the kind of answer would give the idea away.
                    if let Some(answer) = round.solution().action().filter(|_| !round.is_puzzle()) {
                        view.expect(round.position(), answer);
                    }
                    round.diagram().into_iter().for_each(|diagram| view.look_at(diagram));
                }
                TrainerEvent::Explained | TrainerEvent::Undone | TrainerEvent::TimeUp => {
                    view.jumped();
                    round.diagram().into_iter().for_each(|diagram| view.look_at(diagram));
                }
                TrainerEvent::Moved { before, action } => {
                    view.follow(&action);
                    view.moved(
                        &before,
                        &action,
                        round.position(),
                        options::beat(&cx.config.options),
                    );
                    self.news = before.describe(&action, round.position());
                }
                TrainerEvent::Remarked(remark) => self.board.message = Message::plain(remark),
                TrainerEvent::Scored { is_right: true, text } => {
                    self.board.message = Message::new(Tone::Good, "✓ Correct", text);
                }
                TrainerEvent::Scored { is_right: false, text } => {
                    self.board.message = Message::new(Tone::Bad, "✗ Missed", text);
                }
                TrainerEvent::Finished => {}
            }
        }
        Go::Stay
    }

    fn can_cancel_in_view(&self) -> bool {
        self.trainer.round().is_some_and(Round::takes_answers) && self.board.view.can_cancel()
    }

    /// What Esc does short of leaving, and the footer's word for it.
    fn escape(&self) -> Option<(TrainerCommand<V::Game>, &'static str)> {
        match self.trainer.round()? {
            round if round.can_close() => Some((TrainerCommand::Close, "close")),
            _ if self.can_cancel_in_view() => None,
            _ => self.trainer.is_rushing().then_some((TrainerCommand::Stop, "stop")),
        }
    }
}

impl<V: View> Screen for LessonScreen<V> {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        self.trainer.round().map(|round| self.table(round, cx)).unwrap_or_default()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        self.take_input(input, cx)
    }

    fn dismiss(&mut self, cx: &mut Context) -> bool {
        if let Some((command, _)) = self.escape() {
            self.apply(command, cx);
        } else if self.can_cancel_in_view() {
            self.board.view.cancel();
        } else {
            return false;
        }
        true
    }

    fn way_out(&self) -> Option<&'static str> {
        let own = self.escape().map(|(_, word)| word);
        own.or(self.can_cancel_in_view().then_some("cancel"))
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if let Some(command) = self.commands.take() {
            return self.apply(command, cx);
        }
        let events = self.trainer.poll(&mut cx.learner);
        self.show(events, cx)
    }

    fn next_frame(&self) -> Option<Instant> {
        self.board.view.next_frame().into_iter().chain(self.trainer.next_change()).min()
    }

    fn needs(&self) -> Size {
        match self.trainer.round() {
            Some(round) => BoardWidget::<V>::needs(round.position(), false),
            None => MIN_SIZE,
        }
    }

    fn manual(&self) -> Manual {
        if self.trainer.round().is_some_and(Round::is_puzzle) {
            Manual { title: "Puzzles", text: ABOUT_PUZZLES.into(), ..Manual::default() }
        } else {
            Manual { title: "Learn", text: ABOUT_LESSONS.into(), ..Manual::default() }
        }
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let Some(round) = self.trainer.round() else { return };
        let source =
            PaneSource { content: self.heading(round, cx), walkthrough: round.walkthrough() };
        self.board.lay_out(area, &scene(round, cx), Some(source), false, &cx.look);
        let has_room = self.board.message.is_empty() && !self.board.is_pane_at_the_foot();
        let status = match round.stage() {
            _ if self.trainer.is_busy() => Some("Thinking…"),
            Stage::Text if has_room => {
                Some("Read this first. An example follows, and then you play.")
            }
            Stage::Wrong if has_room => Some("That move was not made. Try again."),
            _ => None,
        };
        self.board.status = status.map(Message::plain);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let trainer = &self.trainer;
        let progress = cx.learner.progress();
        let bar = Rect { height: 1, ..area };
        let Some(round) = trainer.round() else {
            canvas.title_bar(bar, trainer.title(), &[], "");
            return canvas.centre(area, "Setting the board…", canvas.look.dim);
        };
        let scene = scene(round, cx);
        self.board.draw(canvas, &scene);
        self.board.draw_message(canvas);
        // An exercise is not played for points.
        let headline = scene.game.score().is_none().then(|| self.board.headline(&scene));
        let details =
            [trainer.subject(progress), headline.unwrap_or_default(), V::Game::INFO.title.into()];
        canvas.title_bar(bar, trainer.title(), &details, &trainer.tally(progress));
    }
}
