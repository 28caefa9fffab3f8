//! What a run of bytes from the terminal means.

use crossterm::event::{Event, KeyCode};

use super::{keys, mouse};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
pub const PASTE_START: &[u8] = b"\x1b[200~";
pub const PASTE_END: &[u8] = b"\x1b[201~";
/// The longest number that an OSC reply starts with.
const MAX_OSC_DIGITS: usize = 4;
/// How the DCS replies start: a version, a serial number, a setting and a capability.
const DCS_REPLIES: [&[u8]; 6] = [b">|", b"!|", b"0$r", b"1$r", b"0+r", b"1+r"];

pub enum Parsed {
    Unfinished,
    /// The bytes are complete. They have no event if they are Alt with a key, or unknown.
    Whole(Option<Event>),
    /// The bytes ended early, and the last so many of them are the start of something else.
    CutShort(Option<Event>, usize),
}

use Parsed::{CutShort, Unfinished, Whole};

/// What `bytes` mean. All but the last of them must have been parsed already, as [`Parsed::Unfinished`].
pub fn parse(bytes: &[u8]) -> Parsed {
    if let Some(rest) = bytes.strip_prefix(PASTE_START) {
        return rest.strip_suffix(PASTE_END).map_or(Unfinished, |text| Whole(Some(paste(text))));
    }
    match bytes {
        [ESC] | [ESC, ESC] => Unfinished,
        // Alt with an arrow or the like, as rxvt and macOS send it.
        [ESC, ESC, b'[' | b'O', ..] => match parse(&bytes[1..]) {
            Whole(event) => Whole(event.filter(|event| matches!(event, Event::Paste(_)))),
            other => other,
        },
        [ESC, ESC, _] => CutShort(Some(escape()), 2),
        [ESC, b'[', rest @ ..] => control_sequence(rest),
        [ESC, b'O', rest @ ..] => single_shift(rest),
        [ESC, kind @ (b']' | b'P' | b'_'), body @ ..] => control_string(*kind, body),
        [ESC, with_alt @ ..] => match character(with_alt) {
            Whole(_) => Whole(None),
            other => other,
        },
        _ => character(bytes),
    }
}

pub fn escape() -> Event {
    key(KeyCode::Esc)
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn paste(text: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(text).into_owned())
}

fn character(bytes: &[u8]) -> Parsed {
    match str::from_utf8(bytes) {
        Ok(text) => Whole(text.chars().next().map(keys::typed).map(Event::Key)),
        Err(error) if error.error_len().is_none() => Unfinished,
        Err(_) if bytes.len() > 1 => CutShort(None, 1),
        Err(_) => Whole(None),
    }
}

/// What follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Parsed {
    match bytes {
        [b'M', button, column, row] => Whole(mouse::x10(*button, *column, *row).map(Event::Mouse)),
        [] | [b'M', ..] | [b'['] => Unfinished,
        // The Linux console's first five function keys.
        [b'[', letter @ b'A'..=b'E'] => Whole(Some(key(KeyCode::F(letter - b'A' + 1)))),
        // rxvt ends Shift with Home and the like on a byte that elsewhere has more to follow.
        [b'0'..=b'9', b'$'] | [b'0'..=b'9', b'0'..=b'9', b'$'] => Whole(None),
        [.., b' '..=b'?'] => Unfinished,
        [b'<', parameters @ .., last @ (b'M' | b'm')] => {
            Whole(mouse::sgr(parameters, *last).map(Event::Mouse))
        }
        [parameters @ .., last @ b'@'..=b'~'] => {
            Whole(keys::parse(parameters, *last).map(Event::Key))
        }
        _ => CutShort(None, 1),
    }
}

/// What follows `ESC O`.
fn single_shift(bytes: &[u8]) -> Parsed {
    match bytes {
        [] | [.., b'0'..=b'9' | b';'] => Unfinished,
        // The number pad's Enter.
        [b'M'] => Whole(Some(key(KeyCode::Enter))),
        [parameters @ .., last @ b' '..=b'~'] => {
            Whole(keys::parse(parameters, *last).map(Event::Key))
        }
        _ => CutShort(None, 1),
    }
}

/// What follows `ESC ]`, `ESC P` or `ESC _`. Each is Alt with a key, and also the start of a
/// terminal's reply to some other program's question.
fn control_string(kind: u8, body: &[u8]) -> Parsed {
    if !is_reply(kind, body) {
        let may_become_one = match kind {
            b']' => body.len() <= MAX_OSC_DIGITS && body.iter().all(u8::is_ascii_digit),
            b'P' => DCS_REPLIES.iter().any(|start| start.starts_with(body)),
            _ => body.is_empty(),
        };
        return if may_become_one { Unfinished } else { CutShort(None, body.len()) };
    }
    match body {
        [.., BELL] | [.., ESC, b'\\'] => Whole(None),
        [.., ESC, _] => CutShort(None, 2),
        [.., ESC | b' '..] => Unfinished,
        _ => CutShort(None, 1),
    }
}

/// Whether the control string that `ESC` and `kind` open starts as a terminal's replies do.
pub fn is_reply(kind: u8, body: &[u8]) -> bool {
    match kind {
        b']' => {
            let digits = body.iter().take_while(|byte| byte.is_ascii_digit()).count();
            digits > 0 && body.get(digits) == Some(&b';')
        }
        b'P' => DCS_REPLIES.iter().any(|start| body.starts_with(start)),
        // kitty's graphics.
        _ => body.starts_with(b"G"),
    }
}
