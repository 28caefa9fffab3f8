//! The screen on which a game is played. It turns input into commands, and shows their events.

mod confetti;
mod dialogs;
mod events;
mod keys;
mod step_list;

use std::time::Instant;

use arcade_engine::{Game, Outcome};
use ratatui::layout::{Rect, Size};

use self::confetti::Confetti;
use self::step_list::StepList;
use super::card::Figures;
use super::context::Context;
use super::screen::{AnswerSlot, Go, Manual, Screen};
use super::sharing::{self, Errand};
use super::waiting::Waiting;
use crate::config::Value;
use crate::config::options::{self, AUTOPLAY_SPEED};
use crate::game::Hosted;
use crate::keys::action::*;
use crate::keys::{Action, Binding};
use crate::play::{Begun, Command, Controller, Preferences, Start, StepDirection, share};
use crate::text::clock;
use crate::tui::board::{BoardWidget, PaneSource};
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Input, Message, PaneContent};

/// Deals the game, and then plays it.
pub fn play<V: View>(start: Start, cx: &Context) -> Box<dyn Screen> {
    let known = cx.config.game(V::Game::NAME).difficulties.clone();
    let store = cx.library.store.clone();
    let deal = move |cancel: &_| start.begin::<V::Game>(&store, &known, cancel);
    let then = |dealt, cx: &mut Context| -> Box<dyn Screen> {
        match dealt {
            Ok(begun) => Box::new(PlayScreen::<V>::new(begun, cx)),
            Err(failure) => {
                let instead =
                    |near| Go::Play(V::Game::NAME, Start::New(near, cx.outside.dice.seed()));
                Box::new(dialogs::no_deal(failure, instead))
            }
        }
    };
    Box::new(Waiting::new(V::Game::INFO.title, "Dealing…", deal, then, cx))
}

struct PlayScreen<V: View> {
    controller: Controller<V::Game>,
    board: BoardWidget<V>,
    /// The list of other steps, while the player chooses from it.
    others: Option<StepList<V::Game>>,
    commands: AnswerSlot<Command<V::Game>>,
    exports: AnswerSlot<Errand>,
    /// The key of the last command, if it is one that may need confirming.
    last_key: Option<Action>,
    /// When a win was announced that play goes on from.
    cheered: Option<Instant>,
    confetti: Option<Confetti>,
    /// The figures of a game that is over. They are worked out once, and not for every frame.
    figures: Figures,
}

fn scene<G: Hosted>(controller: &Controller<G>) -> Scene<'_, G> {
    Scene {
        game: controller.position(),
        diagram: controller.walkthrough().map(|walkthrough| &walkthrough.step().diagram),
        odds: controller.odds(),
        options: &controller.preferences.options,
        is_live: !controller.session().is_over(),
        best: controller.best(),
    }
}

/// The scene in which a question is put: the last position that had a move in it, left bare.
fn open_scene<G: Hosted>(controller: &Controller<G>) -> Scene<'_, G> {
    Scene { game: controller.open_position(), diagram: None, is_live: true, ..scene(controller) }
}

/// The scene that is drawn: bare for a question, or with the step that the list is at.
fn shown_scene<'a, G: Hosted>(
    controller: &'a Controller<G>,
    others: Option<&'a StepList<G>>,
    is_listening: bool,
) -> Scene<'a, G> {
    match others {
        _ if is_listening => open_scene(controller),
        Some(others) => {
            Scene { diagram: Some(others.preview()), is_live: false, ..scene(controller) }
        }
        None => scene(controller),
    }
}

impl<V: View> PlayScreen<V> {
    const NAME: &str = V::Game::NAME;

    fn new(begun: Begun<V::Game>, cx: &mut Context) -> Self {
        let preferences =
            Preferences::of::<V::Game>(&cx.config, cx.config.requested(Self::NAME).cloned());

        let controller =
            Controller::new(begun, preferences, cx.workers.clone(), cx.outside.dice.seed());
        cx.note_played(Self::NAME);
        Self {
            controller,
            board: BoardWidget::default(),
            others: None,
            commands: AnswerSlot::default(),
            exports: AnswerSlot::default(),
            last_key: None,
            cheered: None,
            confetti: None,
            figures: Figures::default(),
        }
    }

    /// The controller's command for an action, if it has one.
    fn command(&self, action: Action) -> Option<Command<V::Game>> {
        Some(match action {
            UNDO => Command::Undo,
            REDO => Command::Redo,
            REWIND => Command::Rewind,
            RESTART => Command::Restart,
            CHOOSE if self.controller.session().is_over() => Command::Restart,
            GIVE_UP => Command::GiveUp,
            SKIP => Command::Skip,
            HINT => Command::Hint(self.board.view.cursor()),
            // After the end the cursor is hidden, so the player first has to see where it is.
            WHY if self.controller.session().is_over() => Command::Why(None),
            WHY => Command::Why(self.board.view.question(self.controller.position())),
            NEXT if V::Game::INFO.has_alternatives => Command::ListHints,
            ODDS => Command::Odds,
            AUTOPLAY => Command::Autoplay,
            REVIEW => Command::Review,
            NEW => Command::Next(None),
            _ => return None,
        })
    }

    fn apply(&mut self, command: Command<V::Game>, cx: &mut Context) -> Go {
        self.board.message = Message::default();
        self.last_key = keys::key_for(&command);
        let events = self.controller.apply(command);
        self.show(events, cx)
    }

    fn steer_autoplay(&mut self, input: &Input, cx: &mut Context) -> Go {
        let speed = &mut self.controller.preferences.moves_a_second;
        match input {
            Input::Action(SLOWER) => *speed = (*speed / 2).max(1),
            Input::Action(FASTER) => *speed = (*speed * 2).min(100),
            _ if input.is_press() => return self.apply(Command::Cancel, cx),
            _ => {}
        }
        cx.config.options.set(&AUTOPLAY_SPEED, Value::Whole((*speed).into()));
        Go::Stay
    }

    /// Turns the pane's page, or else goes to another step of the explanation.
    fn turn(&mut self, direction: StepDirection, cx: &mut Context) -> Go {
        if self.board.turn_page(direction) {
            return Go::Stay;
        }
        let walkthrough = self.controller.walkthrough();
        if walkthrough.is_some_and(|walkthrough| walkthrough.has_step(direction)) {
            return self.apply(Command::Turn(direction), cx);
        }
        Go::Stay
    }

    /// Takes input while the list of other steps is open.
    fn browse(&mut self, input: &Input, cx: &mut Context) -> Go {
        let Some(index) = self.others.as_mut().and_then(|others| others.handle(input)) else {
            self.look_at_preview();
            return Go::Stay;
        };
        self.others = None;
        self.apply(Command::ChooseHint(index), cx)
    }

    fn look_at_preview(&mut self) {
        if let Some(others) = &self.others {
            self.board.view.look_at(others.preview());
        }
    }

    fn can_cancel_in_view(&self) -> bool {
        !self.controller.session().is_over() && self.board.view.can_cancel()
    }
}

impl<V: View> Screen for PlayScreen<V> {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        if self.others.is_some() {
            return StepList::<V::Game>::keys();
        }
        keys::table(&self.controller, &self.board, &self.figures, self.last_key)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if self.controller.is_autoplaying() {
            return self.steer_autoplay(&input, cx);
        }
        if self.others.is_some() {
            return self.browse(&input, cx);
        }
        if self.board.is_listening {
            let Some(question) = self.board.listen(&input, &open_scene(&self.controller)) else {
                return Go::Stay;
            };
            let events = self.controller.apply_confirmed(Command::Why(Some(question)));
            return self.show(events, cx);
        }
        self.board.uncover(&input);
        if let Some(direction) = self.board.direction(&input) {
            return self.turn(direction, cx);
        }
        let session = self.controller.session();
        let label = self.controller.game().label();
        match input {
            // One tap too many, from a player who ends a game by hints, would hide the card.
            Input::Action(HINT) if self.controller.shows_card() && self.last_key == Some(HINT) => {}
            Input::Action(HINT) if self.controller.hint().is_some() && self.board.has_more() => {
                self.board.turn_page(StepDirection::Forward);
            }
            Input::Action(action) if let Some(command) = self.command(action) => {
                return self.apply(command, cx);
            }
            Input::Action(COPY) => {
                let position = self.controller.position();
                let message = &mut self.board.message;
                return sharing::copy(session, label, position, message, &self.exports, cx);
            }
            Input::Action(LESSON) if let Some(idea) = self.controller.lesson_idea() => {
                return cx.lesson(Self::NAME, idea);
            }
            Input::Action(FIGURES) => self.figures.toggle(&cx.library.store),
            Input::Action(EXPORT) => {
                let mut exports = share::exports(session, label, self.controller.position());
                exports.retain(|export| session.is_over() || !export.gives_answers);
                return sharing::ask_format(exports, &self.exports);
            }
            Input::Action(PAUSE) if !self.controller.is_dealing() => {
                return Go::to(dialogs::pause(&self.controller, &self.commands, cx));
            }
            Input::Pasted(_) => {
                self.board.message =
                    Message::plain("To play a code or a puzzle, paste it in the menu.");
            }
            _ if session.is_over() || self.controller.is_dealing() => {}
            _ => {
                let action = self.board.view.handle(&input, &scene(&self.controller));
                if let Some(action) = action {
                    return self.apply(Command::Play(action), cx);
                }
            }
        }
        Go::Stay
    }

    fn dismiss(&mut self, cx: &mut Context) -> bool {
        if self.others.is_some() {
            self.others = None;
        } else if self.board.is_listening {
            self.board.is_listening = false;
        } else if self.controller.can_cancel() {
            self.apply(Command::Cancel, cx);
        } else if self.can_cancel_in_view() {
            self.board.view.cancel();
        } else {
            return false;
        }
        true
    }

    fn way_out(&self) -> Option<&'static str> {
        if self.others.is_some() {
            Some("back")
        } else if self.board.is_listening {
            Some("cancel")
        } else if self.controller.hint().is_some() || self.controller.is_looking_back() {
            Some("close")
        } else if self.controller.can_cancel() || self.can_cancel_in_view() {
            Some("cancel")
        } else {
            None
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if let Some(errand) = self.exports.take() {
            self.board.message = sharing::run(Self::NAME, errand, cx);
        }
        let events = match self.commands.take() {
            // A dialog has asked whatever there was to ask.
            Some(command) => {
                self.board.message = Message::default();
                self.controller.apply_confirmed(command)
            }
            None => self.controller.poll(self.board.view.cursor()),
        };
        let go = self.show(events, cx);
        self.confetti.take_if(|confetti| confetti.has_fallen());
        go
    }

    fn next_frame(&self) -> Option<Instant> {
        let frames = [
            self.controller.game().next_second(),
            self.controller.next_change(),
            self.board.view.next_frame(),
            self.confetti.as_ref().map(Confetti::next_frame),
        ];
        frames.into_iter().flatten().min()
    }

    fn set_active(&mut self, active: bool, _: &mut Context) {
        self.controller.watch(active);
        if !active {
            self.confetti = None;
        }
    }

    fn needs(&self) -> Size {
        BoardWidget::<V>::needs(self.controller.position(), false)
    }

    fn manual(&self) -> Manual {
        Manual::with_ideas::<V::Game>(V::Game::INFO.title, self.controller.position().rules())
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let controller = &self.controller;
        let has_ended = controller.session().is_over() && !controller.is_looking_back();
        let is_listening = self.board.is_listening;
        let scene = shown_scene(controller, self.others.as_ref(), is_listening);
        let source = match controller.hint() {
            _ if is_listening => None,
            // The list is drawn in an empty pane.
            _ if self.others.is_some() => {
                Some(PaneSource { content: PaneContent::default(), walkthrough: None })
            }
            Some(hint) => Some(PaneSource::hint(hint)),
            None => has_ended.then(|| PaneSource {
                content: self.ending(),
                walkthrough: controller.walkthrough(),
            }),
        };
        self.board.status = self.status();
        self.board.lay_out(area, &scene, source, false, &cx.look);
        if let Some(others) = &mut self.others {
            others.lay_out(self.board.pane_area());
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let game = self.controller.game();
        let session = self.controller.session();
        let scene = shown_scene(&self.controller, self.others.as_ref(), self.board.is_listening);
        // A stopped clock hides the board.
        let is_shown = game.is_watched() || session.is_over();
        if is_shown {
            self.board.draw(canvas, &scene);
            if let Some(others) = &self.others {
                others.draw(canvas);
            }
            self.board.draw_message(canvas);
        }
        if let Some(confetti) = &self.confetti {
            confetti.draw(canvas, area);
        }
        let only_if = |holds: bool, text: String| if holds { text } else { String::new() };
        let has_won = session.finish().is_some_and(|finish| finish.outcome == Outcome::Won);
        let goes_on_after_a_win = has_won && !session.is_over();
        let details = [
            if self.controller.is_looking_back() {
                format!("{} · before the end", self.controller.card().ending.title)
            } else {
                String::new()
            },
            only_if(is_shown, self.board.headline(&scene)),
            only_if(goes_on_after_a_win, "★ won".into()),
            game.label().kind().into(),
            V::Game::caption(session.deal()),
            only_if(session.is_assisted(), "assisted".into()),
            session.code().map(|code| format!("share code {code}")).unwrap_or_default(),
        ];
        let has_clock = cx.config.options.is_on(&options::CLOCK) || session.is_over();
        let clock = only_if(has_clock, clock(game.clock()));
        canvas.hotspot(self.board.bar(), Input::Action(PAUSE));
        canvas.title_bar(self.board.bar(), V::Game::INFO.title, &details, &clock);
    }
}
