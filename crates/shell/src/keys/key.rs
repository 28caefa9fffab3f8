//! A key, free of the differences between terminals and of Caps Lock.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text::choose;

const NAMES: [(&str, KeyCode); 16] = [
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("enter", KeyCode::Enter),
    ("space", KeyCode::Char(' ')),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backtab", KeyCode::BackTab),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    ctrl: bool,
    shift: bool,
}

impl Key {
    pub const INTERRUPT: Self = Self::ctrl('c');
    pub const SUSPEND: Self = Self::ctrl('z');
    pub const REPAINT: Self = Self::ctrl('l');

    const fn ctrl(letter: char) -> Self {
        Self { code: KeyCode::Char(letter), ctrl: true, shift: false }
    }

    fn new(code: KeyCode, ctrl: bool, shift: bool) -> Self {
        let bare = |code| Self { code, ctrl: false, shift: false };
        match code {
            KeyCode::Char('h') if ctrl => bare(KeyCode::Backspace),
            KeyCode::Char('j' | 'm') if ctrl => bare(KeyCode::Enter),
            // A terminal sends these as one control code each, under whichever name.
            KeyCode::Char('i') if ctrl => bare(KeyCode::Tab),
            KeyCode::Char('[' | '3') if ctrl => bare(KeyCode::Esc),
            KeyCode::Char('8' | '?') if ctrl => bare(KeyCode::Backspace),
            KeyCode::Char('@' | '2') if ctrl => Self::ctrl(' '),
            KeyCode::Char('4') if ctrl => Self::ctrl('\\'),
            KeyCode::Char('5') if ctrl => Self::ctrl(']'),
            KeyCode::Char('6') if ctrl => Self::ctrl('^'),
            KeyCode::Char('7' | '_' | '-') if ctrl => Self::ctrl('/'),
            KeyCode::Char(c) => Self {
                code: KeyCode::Char(c.to_lowercase().next().unwrap_or(c)),
                ctrl,
                shift: false,
            },
            KeyCode::Tab if shift => bare(KeyCode::BackTab),
            KeyCode::BackTab => bare(code),
            _ => Self { code, ctrl, shift },
        }
    }

    pub fn code(self) -> KeyCode {
        self.code
    }

    /// The key that types `character`.
    pub(super) fn of(character: char) -> Self {
        Self::new(KeyCode::Char(character), false, false)
    }

    /// The character that this key types, if any.
    pub(super) fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| !self.ctrl)
    }

    /// Whether an ordinary terminal sends this as a key of its own.
    pub(super) fn can_arrive(self) -> bool {
        match self.code {
            KeyCode::Char(c) if self.ctrl => c.is_ascii_alphabetic() || " \\]^/".contains(c),
            KeyCode::Enter | KeyCode::Esc | KeyCode::Tab | KeyCode::Backspace => {
                !self.ctrl && !self.shift
            }
            _ => true,
        }
    }

    /// The key as the footer shows it.
    pub fn symbol(self) -> String {
        let (name, symbol) = match self.code {
            KeyCode::Left => ("left", "←"),
            KeyCode::Right => ("right", "→"),
            KeyCode::Up => ("up", "↑"),
            KeyCode::Down => ("down", "↓"),
            KeyCode::PageUp => ("pageup", "pgup"),
            KeyCode::PageDown => ("pagedown", "pgdn"),
            KeyCode::BackTab => ("backtab", "shift-tab"),
            _ => return self.to_string(),
        };
        self.to_string().replace(name, symbol)
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let held = |modifier| event.modifiers.contains(modifier);
        // Windows reports AltGr as Ctrl and Alt.
        let ctrl = held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT);
        Self::new(event.code, ctrl, held(KeyModifiers::SHIFT))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ctrl = if self.ctrl { "ctrl-" } else { "" };
        let shift = if self.shift { "shift-" } else { "" };
        match NAMES.iter().find(|(_, code)| *code == self.code) {
            Some((name, _)) => write!(f, "{ctrl}{shift}{name}"),
            None => write!(f, "{ctrl}{shift}{}", self.code.to_string().to_lowercase()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = if text == " " { text.into() } else { text.trim().to_lowercase() };
        let (ctrl, name) = strip_modifier(&text, "ctrl");
        let (shift, name) = strip_modifier(name, "shift");
        let function = name.strip_prefix('f').and_then(|number| number.parse().ok());
        let code = match (name.parse::<char>(), function) {
            (Ok(_), _) if shift => {
                return Err("Write the character itself. A capital is the same key as its small \
                            letter, so that Caps Lock does no harm."
                    .into());
            }
            (Ok(character), _) if !character.is_control() => KeyCode::Char(character),
            (_, Some(number @ 1..=12)) => KeyCode::F(number),
            _ => named(name)?,
        };
        Ok(Self::new(code, ctrl, shift))
    }
}

/// Whether `name` starts with `modifier` and a separator, and the rest of it.
fn strip_modifier<'a>(name: &'a str, modifier: &str) -> (bool, &'a str) {
    match name.strip_prefix(modifier).and_then(|rest| rest.strip_prefix(['-', '+', '_'])) {
        Some(rest) => (true, rest),
        None => (false, name),
    }
}

fn named(name: &str) -> Result<KeyCode, String> {
    let name = name.replace(['-', '_', ' '], "");
    let name = match name.as_str() {
        "escape" => "esc",
        "return" => "enter",
        name => name,
    };
    let others = "So is any one character or f1 to f12, and ctrl- or shift- may come first.";
    let index = choose(name, &NAMES.map(|(name, _)| name))
        .map_err(|why| format!("There is no such key. {why} {others}"))?;
    let (_, code) = NAMES[index];
    Ok(code)
}
