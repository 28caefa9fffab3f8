//! Gathers the characters that come at once. The Windows console and GNU screen send a paste as
//! plain keys, which would be played as moves.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};

use super::events::{Event, Signal};
use crate::text::MEBIBYTE;

/// Nobody types this many characters at once, and no share code has fewer.
const MIN_BURST: usize = 5;
/// Enough bytes of a paste are kept for its reader to see that it is over the limit.
pub const MAX_PASTE: usize = MEBIBYTE + 64;
/// How long the next piece of a burst may take.
const PAUSE: Duration = Duration::from_millis(20);

/// Characters that came too quickly to have been typed one by one. They are a paste, or else keys
/// that a slow link has held up.
#[derive(Debug, PartialEq)]
pub struct Burst {
    pub text: String,
}

impl Burst {
    pub fn keys(&self) -> impl Iterator<Item = KeyEvent> {
        self.text.chars().map(key_for)
    }
}

/// Passes input on in its order, with runs of characters joined into bursts.
pub struct Gatherer<F> {
    send: F,
    text: String,
    /// How many characters have come since the last call to [`Gatherer::pause`].
    recent: usize,
}

impl<F: Fn(Event)> Gatherer<F> {
    pub fn new(send: F) -> Self {
        Self { send, text: String::new(), recent: 0 }
    }

    pub fn push(&mut self, input: Input) {
        if input.is_key_release() {
            return;
        }
        if let Some(character) = input.as_key_event().and_then(character_of) {
            self.recent += 1;
            if self.text.len() < MAX_PASTE {
                self.text.push(character);
            }
            return;
        }
        self.flush();
        (self.send)(match input {
            Input::Resize(..) => Event::Signal(Signal::Resized),
            input => Event::Input(input),
        });
    }

    /// Call this when no more input is ready. It says how long to wait for the rest of a burst
    /// before [`Gatherer::flush`]. After a single key there is no wait, and it has been sent.
    pub fn pause(&mut self) -> Option<Duration> {
        if mem::take(&mut self.recent) > 1 {
            return Some(PAUSE);
        }
        self.flush();
        None
    }

    pub fn flush(&mut self) {
        self.recent = 0;
        let text = mem::take(&mut self.text);
        let is_one_key_held = text.chars().all(|character| text.starts_with(character));
        if is_one_key_held || text.chars().count() < MIN_BURST {
            for character in text.chars() {
                (self.send)(Event::Input(Input::Key(key_for(character))));
            }
        } else {
            (self.send)(Event::Burst(Burst { text }));
        }
    }
}

/// The character that a key stands for in pasted text.
fn character_of(key: KeyEvent) -> Option<char> {
    // Windows reports AltGr as Ctrl and Alt.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let held = key.modifiers - KeyModifiers::SHIFT;
    match key.code {
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Char(character) if held.is_empty() || held == alt_gr => Some(character),
        KeyCode::Enter if key.modifiers.is_empty() => Some('\r'),
        KeyCode::Tab if key.modifiers.is_empty() => Some('\t'),
        _ => None,
    }
}

fn key_for(character: char) -> KeyEvent {
    KeyEvent::from(match character {
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(character),
    })
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use crossterm::event::KeyEventKind;

    use super::*;
    use crate::keys::Key;

    /// What is sent for pieces that follow each other closely, and whether it still waits.
    fn gathered(pieces: &[&str]) -> (String, bool) {
        let sent = RefCell::new(Vec::new());
        let mut gatherer = Gatherer::new(|event| {
            sent.borrow_mut().push(match event {
                Event::Burst(burst) => format!("{:?}", burst.text),
                Event::Input(Input::Key(key)) => Key::from(key).to_string(),
                _ => "?".into(),
            })
        });
        let mut waits = false;
        for piece in pieces {
            for character in piece.chars() {
                let key =
                    if character == '←' { KeyCode::Left.into() } else { key_for(character) };
                gatherer.push(Input::Key(key));
                gatherer.push(Input::Key(KeyEvent { kind: KeyEventKind::Release, ..key }));
            }
            waits = gatherer.pause().is_some();
        }
        gatherer.flush();
        (sent.take().join(" "), waits)
    }

    #[test]
    fn text_that_comes_at_once_is_one_burst() {
        assert_eq!(gathered(&["211K-8"]).0, r#""211K-8""#);
        assert_eq!(gathered(&["2 4\r", "8 16", "\r"]).0, r#""2 4\r8 16\r""#);
    }

    #[test]
    fn quick_keys_stay_keys_in_their_order() {
        assert_eq!(gathered(&["llllll"]).0, "l l l l l l");
        assert_eq!(gathered(&["wasd←wa"]).0, "w a s d left w a");
    }

    #[test]
    fn a_key_that_comes_alone_never_waits() {
        assert_eq!(gathered(&["w", "a", "s", "d", "w"]), ("w a s d w".into(), false));
    }
}
