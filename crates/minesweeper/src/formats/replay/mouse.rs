//! From presses and releases to clicks, as the classic game reads them.

use arcade_engine::{Spot, thousands};

use super::Fault;

/// The most presses and releases in a replay. It bounds the memory that a review takes, and leaves
/// room for three clicks on every cell of the largest board.
const MAX_EVENTS: usize = 400_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EventKind {
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// Whichever of left and right is up goes down.
    BothDown,
    /// The button goes down if it is up, and up if it is down.
    LeftChange,
    RightChange,
    MiddleChange,
    /// A flag that was set before the recording began.
    EarlyFlag,
}

impl EventKind {
    /// The six kinds that `.rmv` and `.evf` number alike.
    pub(super) fn of_code(code: u8) -> Option<Self> {
        let from_2 = [
            Self::LeftDown,
            Self::LeftUp,
            Self::RightDown,
            Self::RightUp,
            Self::MiddleDown,
            Self::MiddleUp,
        ];
        from_2.get(usize::from(code).checked_sub(2)?).copied()
    }
}

pub(super) struct Event {
    pub kind: EventKind,
    pub time_ms: u64,
    /// Pixels from the board's top left corner.
    pub x: i64,
    pub y: i64,
}

/// A replay's presses and releases, of which there are at most [`MAX_EVENTS`].
#[derive(Default)]
pub(super) struct Events {
    list: Vec<Event>,
}

impl Events {
    pub(super) fn push(&mut self, event: Event) -> Result<(), Fault> {
        if self.list.len() == MAX_EVENTS {
            let limit = thousands(MAX_EVENTS as u64);
            return Err(format!("it has more than {limit} presses and releases"));
        }
        self.list.push(event);
        Ok(())
    }

    /// The clicks that the events make, on cells of so many pixels.
    pub(super) fn clicks(&self, cell_size: u32) -> impl Iterator<Item = Click> {
        let mut mouse = Mouse::default();
        self.list.iter().filter_map(move |event| mouse.click(event, cell_size))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    /// A chord, by both buttons or by the middle one.
    Both,
    RightDown,
    /// A release of the right button, where the press did not become a chord.
    RightUp,
}

pub(super) struct Click {
    pub button: Button,
    /// The cell under the pointer. None above the board or to its left.
    pub spot: Option<Spot>,
    pub time_ms: u64,
}

#[derive(Default)]
struct Mouse {
    left: bool,
    right: bool,
    middle: bool,
    /// Whether the button that is still down was part of a chord, and so does nothing more.
    spent: bool,
}

impl Mouse {
    fn click(&mut self, event: &Event, cell_size: u32) -> Option<Click> {
        let button = self.button(event.kind)?;
        let cell = |pixels: i64| usize::try_from(pixels).ok()?.checked_div(cell_size as usize);
        let spot = cell(event.y).zip(cell(event.x)).map(|(row, column)| Spot::new(row, column));
        Some(Click { button, spot, time_ms: event.time_ms })
    }

    fn button(&mut self, kind: EventKind) -> Option<Button> {
        match kind {
            EventKind::LeftChange => {
                self.button(if self.left { EventKind::LeftUp } else { EventKind::LeftDown })
            }
            EventKind::RightChange => {
                self.button(if self.right { EventKind::RightUp } else { EventKind::RightDown })
            }
            EventKind::MiddleChange => {
                self.button(if self.middle { EventKind::MiddleUp } else { EventKind::MiddleDown })
            }
            EventKind::EarlyFlag => Some(Button::RightDown),
            EventKind::LeftDown => {
                self.left = true;
                self.spent = false;
                None
            }
            EventKind::RightDown => {
                self.right = true;
                self.spent = false;
                (!self.left).then_some(Button::RightDown)
            }
            EventKind::BothDown => {
                self.left = true;
                self.right = true;
                None
            }
            EventKind::MiddleDown => {
                self.middle = true;
                None
            }
            EventKind::MiddleUp => std::mem::take(&mut self.middle).then_some(Button::Both),
            EventKind::LeftUp => {
                // It needs no press, since some recordings begin between the two.
                let click = self.release(Some(Button::Left));
                self.left = false;
                click
            }
            EventKind::RightUp => {
                let click = self.release(self.right.then_some(Button::RightUp));
                self.right = false;
                click
            }
        }
    }

    /// The click of a release: a chord if both buttons are down, or else what it does `alone`.
    fn release(&mut self, alone: Option<Button>) -> Option<Button> {
        if self.left && self.right {
            self.spent = true;
            return Some(Button::Both);
        }
        alone.filter(|_| !self.spent)
    }
}
