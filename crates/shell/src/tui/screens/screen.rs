//! A layer of the display. Layers are stacked, and the top one gets the input.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use arcade_engine::Teach;
use ratatui::layout::{Rect, Size};

use super::context::Context;
use crate::keys::{Action, Binding};
use crate::learn::Topic;
use crate::play::Start;
use crate::store::SavedGame;
use crate::tui::widgets::{Canvas, Input};

/// The smallest window in which anything is drawn.
pub const MIN_SIZE: Size = Size::new(24, 8);

/// What a screen wants next. Games and replays are asked for by value, so that no screen has to
/// know the ones that it leads to.
pub enum Go {
    Stay,
    Back,
    /// Goes back, with an answer for that screen. [`AnswerSlot::give`] makes one.
    Answer(Box<dyn FnOnce()>),
    /// Goes back, and presses a key of that screen.
    Press(Action),
    /// Goes back, and on from there.
    BackAndOn(Box<Go>),
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Leaves every screen but the menu, for the game of this name.
    Play(&'static str, Start),
    Replay(Box<SavedGame>),
    /// Opens a topic of the game of this name, with a seed for its exercises.
    Learn(&'static str, Topic, u64),
    Quit,
}

impl Go {
    pub fn to(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// Where a screen finds the answer to a dialog that it has opened, at its next tick.
pub struct AnswerSlot<T>(Rc<Cell<Option<T>>>);

impl<T: 'static> AnswerSlot<T> {
    pub fn give(&self, answer: T) -> Go {
        let slot = self.0.clone();
        Go::Answer(Box::new(move || slot.set(Some(answer))))
    }

    pub fn take(&self) -> Option<T> {
        self.0.take()
    }
}

impl<T> Default for AnswerSlot<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Clone for AnswerSlot<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// What the help says beside a screen's keys.
#[derive(Default)]
pub struct Manual {
    pub title: &'static str,
    pub text: String,
    pub glossary: Vec<(&'static str, &'static str)>,
}

impl Manual {
    /// The manual of a screen with a game's board, whose glossary is that game's ideas.
    pub fn with_ideas<G: Teach>(title: &'static str, text: String) -> Self {
        let glossary = G::ideas().into_iter().map(|idea| (idea.title, idea.summary));
        Self { title, text, glossary: glossary.collect() }
    }
}

pub trait Screen {
    /// The screen's key table. Help, back and quit are added for every screen.
    fn keys(&self, cx: &Context) -> Vec<Binding>;

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go;

    /// Called before each frame, to fit the screen to `area`. This is where it scrolls.
    fn lay_out(&mut self, _area: Rect, _cx: &Context) {}

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context);

    fn manual(&self) -> Manual {
        Manual::default()
    }

    /// Lets the screen use Esc to close something of its own, and says whether it did.
    fn dismiss(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// The footer's word for Esc, where that does more than go back.
    fn way_out(&self) -> Option<&'static str> {
        None
    }

    /// Called before each frame, to collect the work of jobs and of time.
    fn tick(&mut self, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// When the screen wants a frame even if nothing happens.
    fn next_frame(&self) -> Option<Instant> {
        None
    }

    /// Called when the screen comes to the top, and when it stops being there.
    fn set_active(&mut self, _active: bool, _cx: &mut Context) {}

    /// The smallest window that the screen can be drawn in, with the footer.
    fn needs(&self) -> Size {
        MIN_SIZE
    }

    /// Whether the screen below shows round this one.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether letters are text here, and no keys.
    fn takes_text(&self) -> bool {
        false
    }
}
