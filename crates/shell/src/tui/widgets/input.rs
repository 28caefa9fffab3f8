//! What a screen is told that the player did.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::keys::Action;
use crate::keys::action::{LEFT, NEXT, PREVIOUS, RIGHT};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key from the screen's table, or a click on something that stands for one.
    Action(Action),
    /// A key that is not in the screen's table.
    OtherKey,
    /// A click that moves a list's selection to a row.
    Select(usize),
    /// A click that selects a row and chooses it.
    Pick(usize),
    /// A click on one of a screen's tabs.
    Tab(usize),
    /// Any other use of the mouse.
    Mouse(MouseEvent),
    /// A character, for a screen that takes text.
    Typed(char),
    Pasted(String),
}

impl Input {
    /// Where the left button went down, if not on something that stands for a key.
    pub fn click(&self) -> Option<Position> {
        let Self::Mouse(mouse) = self else { return None };
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        is_click.then_some(Position::new(mouse.column, mouse.row))
    }

    /// Which of `count` tabs this turns to from the `current` one. The keys go round at the ends.
    pub fn tab(&self, current: usize, count: usize) -> Option<usize> {
        match *self {
            Self::Action(RIGHT | NEXT) => Some((current + 1) % count),
            Self::Action(LEFT | PREVIOUS) => Some((current + count - 1) % count),
            Self::Tab(index) if index < count => Some(index),
            _ => None,
        }
    }

    /// Whether this is a key, a paste or a click, and not a drag, a release or the wheel.
    pub fn is_press(&self) -> bool {
        match self {
            Self::Mouse(mouse) => matches!(mouse.kind, MouseEventKind::Down(_)),
            _ => true,
        }
    }
}
