//! Showing what the controller says has happened.

use std::time::{Duration, Instant};

use arcade_engine::{Game, Help, Outcome, counted};

use super::confetti::Confetti;
use super::step_list::StepList;
use super::{PlayScreen, dialogs};
use crate::config::options;
use crate::keys::action::{RESTART, REVIEW, SKIP, WHY};
use crate::play::{COST_OF_HELP, Command, Event, Greeting, Jump, PLAYED_BEFORE, why_assisted};
use crate::tui::board::BoardWidget;
use crate::tui::screens::card::{self, Figures};
use crate::tui::screens::context::Context;
use crate::tui::screens::screen::{Go, Screen};
use crate::tui::view::View;
use crate::tui::widgets::{Block, Message, PaneContent, Tone};

/// A win that play goes on from stays announced this long, so that a quick player sees it.
const CHEER: Duration = Duration::from_secs(4);

impl<V: View> PlayScreen<V> {
    pub(super) fn show(&mut self, events: Vec<Event<V::Game>>, cx: &mut Context) -> Go {
        let mut go = Go::Stay;
        for event in events {
            match event {
                Event::Began(greeting) => self.begin(greeting, cx),
                Event::Moved { before, action, fault } => {
                    self.show_move(&before, &action, fault, cx)
                }
                Event::PlayedBefore => self.board.message = Message::plain(PLAYED_BEFORE),
                Event::Judged(comment) => {
                    let tone = if comment.is_sound { Tone::Good } else { Tone::Bad };
                    self.board.message = Message::new(tone, comment.title, comment.text);
                }
                Event::Jumped(jump) => self.show_jump(jump),
                Event::Refused(reason) => self.board.message = Message::plain(reason),
                Event::Asked(help) => self.board.message = self.question(help, cx),
                Event::Listening => self.board.is_listening = true,
                Event::Explained | Event::Answered => {
                    if let Some(walkthrough) = self.controller.walkthrough() {
                        self.board.view.look_at(&walkthrough.step().diagram);
                    }
                }
                Event::AutoplayStopped { has_moved } => {
                    let undo = if has_moved { " One undo takes all of it back." } else { "" };
                    self.board.message = Message::plain(format!("Autoplay has stopped.{undo}"));
                }
                Event::Won => {
                    self.cheered = Some(Instant::now());
                    self.board.message = self.cheer();
                }
                Event::GaveUp | Event::Ended => {
                    self.board.message = Message::default();
                    self.figures = Figures::of(self.controller.session(), &cx.library.store);
                }
                Event::Listed => {
                    self.others = StepList::new(self.controller.alternatives().to_vec());
                    self.look_at_preview();
                }
                Event::Counted => {}
                Event::Review => go = Go::Replay(Box::new(self.controller.game().saved())),
                Event::NoStart(failure) => {
                    let instead = |near| self.commands.give(Command::Next(Some(near)));
                    go = Go::to(dialogs::no_deal(failure, instead));
                }
            }
        }
        go
    }

    pub(super) fn begin(&mut self, Greeting { is_new, remark }: Greeting, cx: &mut Context) {
        let session = self.controller.session();
        let next = self.controller.next_difficulty();
        let greeting = match remark {
            Some(remark) => remark,
            None if is_new
                && session.summary().help.contains(&Help::Retry)
                && session.move_count() > session.undo_limit() =>
            {
                format!("This is a new, assisted game: {COST_OF_HELP}.")
            }
            None if is_new && self.controller.game().is_practice() => String::new(),
            None if is_new => why_assisted(session).unwrap_or(V::GREETING.into()),
            None if next.text == V::Game::settings(session.deal()).to_string() => {
                "Welcome back.".into()
            }
            None => format!("Welcome back. Your next game will be {}.", next.name),
        };
        let is_detour = self.controller.game().label().detour;
        if let Some(requested) =
            self.controller.preferences.requested.clone().filter(|_| !is_detour)
        {
            cx.config.choose(Self::NAME, requested);
        }
        self.board = BoardWidget::default();
        self.cheered = None;
        self.confetti = None;
        self.board.message = Message::plain(greeting);
        self.follow(self.controller.session().move_count().checked_sub(1));
    }

    /// Draws attention to the move with this index, if there is one.
    fn follow(&mut self, index: Option<usize>) {
        if let Some(index) = index
            && let Some((action, _)) = self.controller.session().move_at(index)
        {
            self.board.view.follow(action);
        }
    }

    pub(super) fn show_move(
        &mut self,
        before: &V::Game,
        action: &<V::Game as Game>::Move,
        fault: Option<String>,
        cx: &Context,
    ) {
        let mut beat = options::beat(&cx.config.options);
        let outcome = self.controller.session().position().outcome();
        if (before.outcome(), outcome) == (None, Some(Outcome::Won)) {
            self.confetti = Confetti::thrown(beat);
        }
        if self.controller.is_autoplaying() {
            beat = beat.min(self.controller.autoplay_pause() / 2);
        }
        self.board.view.follow(action);
        let remark =
            self.board.view.moved(before, action, self.controller.session().position(), beat);
        let fault = fault.map(|fault| Message::new(Tone::Bad, "✗", fault));
        self.cheered.take_if(|cheered| cheered.elapsed() > CHEER);
        self.board.message =
            remark.or(fault).or(self.cheered.map(|_| self.cheer())).unwrap_or_default();
    }

    pub(super) fn show_jump(&mut self, jump: Jump) {
        let move_count = self.controller.session().move_count();
        self.cheered = None;
        self.confetti = None;
        self.board.view.jumped();
        self.follow(if jump == Jump::Redo { move_count.checked_sub(1) } else { Some(move_count) });
        if !matches!(jump, Jump::Undo | Jump::Redo) {
            self.board.message = Message::plain(jump.news());
        }
    }

    fn question(&self, help: Help, cx: &Context) -> Message {
        let what = match (self.last_key, help) {
            (Some(REVIEW), _) => "A review makes",
            (Some(WHY), _) => "Asking why makes",
            (Some(SKIP), _) => "Skipping ahead makes",
            (Some(RESTART), _) => "A restart makes",
            (None, _) | (_, Help::Check | Help::Retry) => "That makes",
            (_, Help::Hint) => "A hint makes",
            (_, Help::Odds) => "The odds make",
            (_, Help::Autoplay) => "Autoplay makes",
            (_, Help::Undo) => "Undo makes",
        };
        let again = match self.last_key {
            Some(action) => format!("Press {}", cx.keys(&self.keys(cx)).label(&[action])),
            None => "Do it".into(),
        };
        let has_result = self.controller.session().finish().is_some();
        let cost = if has_result { "only the score so far counts" } else { COST_OF_HELP };
        let text = format!("{what} this an assisted game: {cost}.\n{again} again to go on.");
        Message::new(Tone::Plain, "Sure?", text)
    }

    /// The card of a game that is over, or won.
    pub(super) fn ending(&self) -> PaneContent {
        let card = self.controller.card();
        let is_new_best = card.is_new_best;
        let mut content = card::content(card, &self.figures);
        if is_new_best {
            content.preface = format!("{}. {}", content.title, content.preface).trim().into();
            content.title = "New best!".into();
        }
        if !self.controller.game().is_practice() {
            content.blocks.extend(why_assisted(self.controller.session()).map(Block::Text));
        }
        if self.controller.session().is_over() && !self.controller.shows_card() {
            content.blocks.clear();
        }
        content
    }

    pub(super) fn cheer(&self) -> Message {
        let PaneContent { tone, title, preface, .. } = self.ending();
        Message::new(tone, title, preface)
    }

    /// What the message says for as long as it is so.
    pub(super) fn status(&self) -> Option<Message> {
        let controller = &self.controller;
        if controller.is_dealing() {
            Some(Message::plain("Dealing…"))
        } else if controller.is_autoplaying() {
            let speed = counted(controller.preferences.moves_a_second as usize, "move");
            let text = format!("{speed} a second. Any other key stops it.");
            Some(Message::new(Tone::Plain, "Autoplay", text))
        } else {
            controller.is_thinking().then(|| Message::plain("Thinking…"))
        }
    }
}
