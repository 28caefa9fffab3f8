//! The ways in which terminals report keys.
//!
//! We ask for neither kitty's keyboard protocol nor xterm's `modifyOtherKeys`. Both are read all
//! the same, since a program that crashes leaves them on.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

// The modifiers' bits. A terminal sends their sum plus one.
const SHIFT: u32 = 1;
const CTRL: u32 = 4;
const CAPS_LOCK: u32 = 64;
const NUM_LOCK: u32 = 128;

/// kitty's number for a key being let go.
const RELEASE: u32 = 3;
/// kitty's code for the number pad's 0. The rest of [`PAD_CHARACTERS`] follow, then [`PAD_KEYS`].
const PAD_ZERO: u32 = 57399;
const PAD_CHARACTERS: &[u8] = b"0123456789./*-+\r=,";
const PAD_KEYS: [KeyCode; 10] = [
    KeyCode::Left,
    KeyCode::Right,
    KeyCode::Up,
    KeyCode::Down,
    KeyCode::PageUp,
    KeyCode::PageDown,
    KeyCode::Home,
    KeyCode::End,
    KeyCode::Insert,
    KeyCode::Delete,
];

/// The key that sends `character` by itself.
pub fn typed(character: char) -> KeyEvent {
    let with_ctrl = |byte: u8| KeyEvent::new(KeyCode::Char(byte.into()), KeyModifiers::CONTROL);
    match character {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '\0' => with_ctrl(b' '),
        '\x01'..='\x1a' => with_ctrl(character as u8 - 0x01 + b'a'),
        '\x1c'..='\x1f' => with_ctrl(character as u8 - 0x1c + b'4'),
        _ => KeyCode::Char(character).into(),
    }
}

/// The key of a sequence with these parameters and this last byte. None for a release, for Alt
/// with a key, and for what is unknown.
pub fn parse(parameters: &[u8], last: u8) -> Option<KeyEvent> {
    let parameters = str::from_utf8(parameters).ok()?;
    if !parameters.chars().all(|c| c.is_ascii_digit() || c == ';' || c == ':') {
        return None;
    }
    // Semicolons part the fields, and colons the numbers within a field.
    let number_at = |field: usize, index: usize| -> Option<u32> {
        parameters.split(';').nth(field)?.split(':').nth(index)?.parse().ok()
    };
    if number_at(1, 1) == Some(RELEASE) {
        return None;
    }
    let modifiers = modifiers(number_at(1, 0).unwrap_or(1))?;
    let code = match (number_at(0, 0).unwrap_or(1), last) {
        (27, b'~') => typed(char::from_u32(number_at(2, 0)?)?).code,
        (number, b'u') if modifiers.contains(KeyModifiers::SHIFT) => {
            let shifted = number_at(0, 1).or(number_at(2, 0));
            match kitty_key(shifted.unwrap_or(number))? {
                // What Shift makes of such a key depends on the keyboard.
                KeyCode::Char(c) if shifted.is_none() && c.is_ascii_digit() => return None,
                code => code,
            }
        }
        (number, b'u') => kitty_key(number)?,
        (number, _) => named_key(number, last)?,
    };
    Some(KeyEvent::new(code, modifiers))
}

/// The modifiers that a terminal's number stands for. None if Alt, Meta or the like is held.
fn modifiers(number: u32) -> Option<KeyModifiers> {
    let bits = number.checked_sub(1)?;
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, bits & SHIFT != 0);
    modifiers.set(KeyModifiers::CONTROL, bits & CTRL != 0);
    let others = bits & !(SHIFT | CTRL | CAPS_LOCK | NUM_LOCK);
    (others == 0).then_some(modifiers)
}

/// kitty names a key by its character, or else by a code from Unicode's private area.
fn kitty_key(number: u32) -> Option<KeyCode> {
    let character = char::from_u32(number)?;
    if !('\u{e000}'..='\u{f8ff}').contains(&character) {
        return Some(typed(character).code);
    }
    let index = number.checked_sub(PAD_ZERO)? as usize;
    match PAD_CHARACTERS.get(index) {
        Some(&byte) => Some(typed(byte.into()).code),
        None => PAD_KEYS.get(index - PAD_CHARACTERS.len()).copied(),
    }
}

fn named_key(number: u32, last: u8) -> Option<KeyCode> {
    Some(match (number, last) {
        (1, b'A') => KeyCode::Up,
        (1, b'B') => KeyCode::Down,
        (1, b'C') => KeyCode::Right,
        (1, b'D') => KeyCode::Left,
        (1, b'Z') => KeyCode::BackTab,
        (1, b'H') | (1 | 7, b'~') => KeyCode::Home,
        (1, b'F') | (4 | 8, b'~') => KeyCode::End,
        (2, b'~') => KeyCode::Insert,
        (3, b'~') => KeyCode::Delete,
        (5, b'~') => KeyCode::PageUp,
        (6, b'~') => KeyCode::PageDown,
        (1, b'P'..=b'S') => KeyCode::F(last - b'P' + 1),
        (11..=15, b'~') => KeyCode::F(number as u8 - 10),
        (17..=21, b'~') => KeyCode::F(number as u8 - 11),
        (23..=24, b'~') => KeyCode::F(number as u8 - 12),
        _ => return None,
    })
}
