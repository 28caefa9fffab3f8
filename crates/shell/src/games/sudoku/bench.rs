//! The tools in the player's hand: what a digit key writes, where, and what is highlighted.

use arcade_engine::Spot;
use arcade_sudoku::{Colour, Digit};

/// What a digit key writes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InputMode {
    #[default]
    Digit,
    Note,
    CornerNote,
    Paint(Colour),
}

impl InputMode {
    /// The mode after a press of the key for `other`: that mode, or digits if it is on already.
    pub fn switched(self, other: Self) -> Self {
        if self == other { Self::Digit } else { other }
    }

    /// The next colour to paint with, or digits after the last.
    pub fn next_colour(self) -> Self {
        let next = match self {
            Self::Paint(held) => Colour::all().skip_while(|&colour| colour != held).nth(1),
            _ => Colour::all().next(),
        };
        next.map_or(Self::Digit, Self::Paint)
    }

    /// The other colour of a pair, for colouring a chain. The first pair starts with blue.
    pub fn other_colour(self) -> Self {
        Self::Paint(match self {
            Self::Paint(Colour::Blue) => Colour::Green,
            Self::Paint(Colour::Yellow) => Colour::Purple,
            Self::Paint(Colour::Purple) => Colour::Yellow,
            _ => Colour::Blue,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Digit => "digit",
            Self::Note => "note",
            Self::CornerNote => "corner note",
            Self::Paint(colour) => colour.name(),
        }
    }
}

/// The cells that one edit goes to, instead of the cursor's.
#[derive(Default)]
pub struct Selection {
    spots: Vec<Spot>,
    /// Whether the selection has been edited, and so lasts only until the cursor moves.
    is_used: bool,
}

impl Selection {
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn is_empty(&self) -> bool {
        self.spots.is_empty()
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.spots.contains(&spot)
    }

    pub fn add(&mut self, spot: Spot) {
        if !self.contains(spot) {
            self.toggle(spot);
        }
    }

    pub fn toggle(&mut self, spot: Spot) {
        if self.contains(spot) {
            self.spots.retain(|&held| held != spot);
        } else {
            self.spots.push(spot);
        }
        self.is_used = false;
    }

    pub fn mark_used(&mut self) {
        self.is_used = true;
    }

    pub fn clear_if_used(&mut self) {
        if self.is_used {
            *self = Self::default();
        }
    }
}

#[derive(Default)]
pub struct Bench {
    pub mode: InputMode,
    pub selection: Selection,
    /// The digit that stays highlighted wherever the cursor goes.
    pub held: Option<Digit>,
    /// Whether the next digit key chooses the digit to hold.
    pub is_choosing: bool,
    /// Whether every digit key chooses the digit to hold, which Enter or a click then writes.
    pub is_digit_first: bool,
    pub shows_pairs: bool,
    /// Whether the panel lists these tools.
    pub is_open: bool,
}

impl Bench {
    /// Whether Esc has something to put down.
    pub fn is_busy(&self) -> bool {
        let paints = matches!(self.mode, InputMode::Paint(_));
        self.is_choosing
            || !self.selection.is_empty()
            || paints
            || self.highlights()
            || self.is_open
    }

    fn highlights(&self) -> bool {
        self.held.is_some() || self.is_digit_first || self.shows_pairs
    }

    /// Puts down one thing that is in hand, the latest first.
    pub fn put_down(&mut self) {
        if self.is_choosing {
            self.is_choosing = false;
        } else if !self.selection.is_empty() {
            self.selection = Selection::default();
        } else if matches!(self.mode, InputMode::Paint(_)) {
            self.mode = InputMode::Digit;
        } else if self.highlights() {
            self.held = None;
            self.is_digit_first = false;
            self.shows_pairs = false;
        } else {
            self.is_open = false;
        }
    }
}
