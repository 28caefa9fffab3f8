//! The two ways in which terminals report the mouse.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

// A report's code has the button in its two lowest bits, and a flag in each other.
const BUTTON: u16 = 0b11;
const SHIFT: u16 = 4;
const ALT: u16 = 8;
const CTRL: u16 = 16;
const MOTION: u16 = 32;
const WHEEL: u16 = 64;

/// A report in the first protocol, which GNU screen still speaks: three bytes, each 32 too high.
pub fn x10(code: u8, column: u8, row: u8) -> Option<MouseEvent> {
    let number = |byte: u8| u16::from(byte.saturating_sub(32));
    event(number(code), number(column), number(row), false)
}

/// A report in the SGR protocol, whose `last` byte tells a release from a press.
pub fn sgr(parameters: &[u8], last: u8) -> Option<MouseEvent> {
    let parts = str::from_utf8(parameters).ok()?.split_terminator(';');
    let numbers: Vec<u16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [code, column, row] = numbers[..] else { return None };
    event(code, column, row, last == b'm')
}

/// The event for a report, whose cells count from 1.
fn event(code: u16, column: u16, row: u16, is_release: bool) -> Option<MouseEvent> {
    let button = match code & BUTTON {
        0 => Some(MouseButton::Left),
        1 => Some(MouseButton::Middle),
        2 => Some(MouseButton::Right),
        _ => None,
    };
    let kind = match (code & !(BUTTON | SHIFT | ALT | CTRL), button) {
        (0, Some(button)) if is_release => MouseEventKind::Up(button),
        (0, Some(button)) => MouseEventKind::Down(button),
        // The first protocol does not say which button was let go.
        (0, None) => MouseEventKind::Up(MouseButton::Left),
        (MOTION, Some(button)) => MouseEventKind::Drag(button),
        (WHEEL, _) => match code & BUTTON {
            0 => MouseEventKind::ScrollUp,
            1 => MouseEventKind::ScrollDown,
            2 => MouseEventKind::ScrollLeft,
            _ => MouseEventKind::ScrollRight,
        },
        _ => return None,
    };
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, code & SHIFT != 0);
    modifiers.set(KeyModifiers::ALT, code & ALT != 0);
    modifiers.set(KeyModifiers::CONTROL, code & CTRL != 0);
    Some(MouseEvent { kind, column: column.checked_sub(1)?, row: row.checked_sub(1)?, modifiers })
}
