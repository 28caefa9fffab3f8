//! A cell's pencil marks.

use crate::rules::digit::{Digit, Digits};

/// A cell's notes of one kind.
///
/// Many players write only some of a cell's candidates, so a digit that is not written says
/// nothing. Only one that was written and then taken off is a claim that it cannot go there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    written: Digits,
    ruled_out: Digits,
    /// The last digits written by hand. Taking them straight off again mends a slip.
    fresh: Digits,
    /// Notes that the player's digits took away, and that come back if those digits go.
    owed: Digits,
    /// What was ruled out when a digit took the last note.
    lapsed: Digits,
}

impl Notes {
    pub(crate) fn written(self) -> Digits {
        self.written
    }

    pub(crate) fn ruled_out(self) -> Digits {
        self.ruled_out
    }

    pub(crate) fn toggle(&mut self, digits: Digits) {
        let added = digits - self.written;
        let taken = digits & self.written;
        let fresh = added - self.ruled_out;
        self.set((self.written | added) - taken, self.ruled_out | (taken - self.fresh));
        self.fresh = fresh;
        self.owed = self.owed - digits;
    }

    pub(crate) fn rule_out(&mut self, digits: Digits) {
        self.set(self.written - digits, self.ruled_out | digits);
    }

    /// Writes all of `options`. `blocked` are the digits that fit but for the player's own.
    pub(crate) fn fill(&mut self, options: Digits, blocked: Digits) {
        self.set(options, self.ruled_out);
        self.owe(blocked);
    }

    pub(crate) fn owe(&mut self, digits: Digits) {
        self.owed = self.owed | (digits - self.ruled_out);
    }

    /// Takes off a digit that was placed in a peer.
    pub(crate) fn yield_to(&mut self, digit: Digit) {
        if self.written == digit.into() {
            self.lapsed = self.ruled_out;
        }
        self.owe(self.written & digit.into());
        self.set(self.written - digit, self.ruled_out);
    }

    /// Writes again whatever it is owed of the digits that fit.
    pub(crate) fn restore(&mut self, fitting: Digits) {
        let due = self.owed & fitting;
        if !due.is_empty() {
            self.set(self.written | due, self.ruled_out | self.lapsed);
            self.owed = self.owed - due;
            self.lapsed = Digits::NONE;
        }
    }

    /// Replaces the notes. A cell that is left without notes makes no claims.
    fn set(&mut self, written: Digits, ruled_out: Digits) {
        self.written = written;
        self.ruled_out = if written.is_empty() { Digits::NONE } else { ruled_out - written };
        self.fresh = Digits::NONE;
    }
}
