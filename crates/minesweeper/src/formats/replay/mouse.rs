//! From presses and releases to clicks, as the classic game reads them.

use arcade_engine::Spot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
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

impl Kind {
    /// The six that `.rmv` and `.evf` number alike.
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
    pub kind: Kind,
    pub time_ms: u64,
    /// Pixels from the board's top left corner.
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    /// A chord, by both buttons or by the middle one.
    Both,
    RightDown,
    /// Only where the press did not become a chord.
    RightUp,
}

pub(super) struct Click {
    pub button: Button,
    pub spot: Spot,
    pub time_ms: u64,
}

#[derive(Default)]
pub(super) struct Mouse {
    left: bool,
    right: bool,
    middle: bool,
    /// Whether the button that is still down was part of a chord, and so does nothing more.
    spent: bool,
}

impl Mouse {
    pub(super) fn click(&mut self, event: &Event, cell_size: u32) -> Option<Click> {
        let button = self.button(event.kind)?;
        let cell = |pixels: i64| usize::try_from(pixels).ok()?.checked_div(cell_size as usize);
        Some(Click {
            button,
            spot: Spot::new(cell(event.y)?, cell(event.x)?),
            time_ms: event.time_ms,
        })
    }

    fn button(&mut self, kind: Kind) -> Option<Button> {
        match kind {
            Kind::LeftChange => self.button(if self.left { Kind::LeftUp } else { Kind::LeftDown }),
            Kind::RightChange => {
                self.button(if self.right { Kind::RightUp } else { Kind::RightDown })
            }
            Kind::MiddleChange => {
                self.button(if self.middle { Kind::MiddleUp } else { Kind::MiddleDown })
            }
            Kind::EarlyFlag => Some(Button::RightDown),
            Kind::LeftDown => {
                self.left = true;
                self.spent = false;
                None
            }
            Kind::RightDown => {
                self.right = true;
                self.spent = false;
                (!self.left).then_some(Button::RightDown)
            }
            Kind::BothDown => {
                self.left = true;
                self.right = true;
                None
            }
            Kind::MiddleDown => {
                self.middle = true;
                None
            }
            Kind::MiddleUp => std::mem::take(&mut self.middle).then_some(Button::Both),
            Kind::LeftUp | Kind::RightUp => self.release(kind == Kind::LeftUp),
        }
    }

    /// A left release needs no press, since some recordings begin between the two.
    fn release(&mut self, left: bool) -> Option<Button> {
        let chord = self.left && self.right;
        let alone = if left { Button::Left } else { Button::RightUp };
        let was_down = std::mem::take(if left { &mut self.left } else { &mut self.right });
        if chord {
            self.spent = true;
            return Some(Button::Both);
        }
        (!self.spent && (left || was_down)).then_some(alone)
    }
}
