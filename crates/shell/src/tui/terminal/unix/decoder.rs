//! Puts keys, clicks and pastes together from bytes that may come in any pieces, as over SSH.
//! It has no clock: it says how long to wait, and is told when that time has passed.

use std::mem;
use std::time::Duration;

use crossterm::event::Event;

use super::sequence::{self, ESC, PASTE_END, PASTE_START, Parsed};
use crate::tui::terminal::burst::MAX_PASTE;

#[derive(Default)]
pub struct Decoder {
    /// The start of something unfinished.
    pending: Vec<u8>,
    /// Whether `pending` has timed out. The next piece shows whether it is the rest, or new keys.
    is_stalled: bool,
}

impl Decoder {
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Event> {
        if mem::take(&mut self.is_stalled) && !is_rest_of(&self.pending, piece) {
            self.pending.clear();
        }
        let mut events = Vec::new();
        self.push_all(piece, &mut events);
        events
    }

    /// How long to wait for more bytes before [`Decoder::time_out`]. None for as long as it takes.
    pub fn timeout(&self) -> Option<Duration> {
        if self.pending.is_empty() || self.is_stalled {
            return None;
        }
        let milliseconds = match self.pending[..] {
            // Most likely the Esc key, which must feel instant.
            [ESC] | [ESC, ESC] => 30,
            // Most likely Alt with a key, which must not swallow the next one.
            [ESC, _] => 100,
            _ if self.pending.starts_with(PASTE_START) => 2000,
            _ => 500,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// What the bytes so far mean if no more belong to them.
    pub fn time_out(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        match self.pending[..] {
            [ESC] | [ESC, ESC] => {
                events = vec![sequence::escape(); self.pending.len()];
                // If the rest of a sequence follows after all, it is too late to obey it. It is
                // then dropped, as if Alt had been held.
                self.pending = vec![ESC, ESC];
                self.is_stalled = true;
            }
            [ESC, kind @ (b']' | b'P' | b'_'), ref body @ ..]
                if !sequence::is_reply(kind, body) =>
            {
                // That was Alt with a key, and then other keys.
                let keys = body.to_vec();
                self.pending.clear();
                self.push_all(&keys, &mut events);
            }
            _ => self.is_stalled = true,
        }
        events
    }

    fn push_all(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        for &byte in bytes {
            self.push(byte, events);
        }
    }

    fn push(&mut self, byte: u8, events: &mut Vec<Event>) {
        if self.pending.len() == MAX_PASTE {
            // The newest bytes stay, since they may be the start of the end.
            self.pending.remove(MAX_PASTE - PASTE_END.len());
        }
        self.pending.push(byte);
        match sequence::parse(&self.pending) {
            Parsed::Unfinished => {}
            Parsed::Whole(event) => {
                events.extend(event);
                self.pending.clear();
            }
            Parsed::CutShort(event, left_over) => {
                events.extend(event);
                let bytes = mem::take(&mut self.pending);
                self.push_all(&bytes[bytes.len() - left_over..], events);
            }
        }
    }
}

/// Whether `piece`, which has come late, goes on from `start`. If not, the player has typed it.
fn is_rest_of(start: &[u8], piece: &[u8]) -> bool {
    // Keys come one to a piece, so two characters together were not typed.
    let is_one_character = String::from_utf8_lossy(piece).chars().count() == 1;
    if start.starts_with(PASTE_START) {
        // A paste whose end is lost must not swallow the keys for good.
        let is_end = piece.starts_with(PASTE_END) || PASTE_END.starts_with(piece);
        let ends_paste = [start, piece].concat().ends_with(PASTE_END);
        let is_key = is_one_character || (piece.starts_with(&[ESC]) && !is_end);
        return ends_paste || !is_key;
    }
    match (start, piece) {
        ([ESC, ESC], _) => matches!(piece, [b'[' | b'O', _, ..]),
        // This may have been Alt with a key.
        ([ESC, b'[' | b'O'], _) => matches!(piece, [b'A'..=b'Z', ..] | [b'0'..=b'[', _, ..]),
        // Any byte can be a coordinate in the first mouse protocol.
        ([ESC, b'[', b'M', ..], _) => true,
        ([ESC, b'[' | b'O', ..] | [ESC, ESC, ..], _) => {
            matches!(piece, [b'0'..=b'Z' | b'm' | b'u' | b'~', ..])
        }
        ([ESC, ..], _) => !is_one_character,
        // Half a character is dropped by itself if anything but its other half follows.
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::keys::Key;
    use crate::tests::seeded;
    use crate::text::MEBIBYTE;

    fn in_words(events: Vec<Event>) -> String {
        let word = |event| match event {
            Event::Key(key) => Key::from(key).to_string(),
            Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        events.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// An empty piece is a silence that outlasts the decoder's timeout.
    fn decoded<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
        let mut decoder = Decoder::default();
        let decode = |piece: &[u8]| match piece {
            [] => decoder.time_out(),
            _ => decoder.feed(piece),
        };
        in_words(pieces.into_iter().chain([&[][..]]).flat_map(decode).collect())
    }

    fn holds_however_split(table: &[(&[u8], &str)]) {
        for &(bytes, meaning) in table {
            assert_eq!(decoded(bytes.chunks(1)), meaning, "{}", bytes.escape_ascii());
            assert_eq!(decoded([bytes]), meaning, "{}", bytes.escape_ascii());
            for (head, tail) in (1..bytes.len()).map(|at| bytes.split_at(at)) {
                assert_eq!(decoded([head, tail]), meaning, "{}", bytes.escape_ascii());
            }
        }
    }

    #[test]
    fn keys() {
        holds_however_split(&[
            (b"q7 \r\t\x7f\x08\x03", "q 7 space enter tab backspace backspace ctrl-c"),
            ("é€😀".as_bytes(), "é € 😀"),
            (b"\x1b", "esc"),
            (b"\x1b\x1b\x1b", "esc esc esc"),
            (b"\x1b[A\x1b[B\x1bOC\x1bOD", "up down right left"),
            (b"\x1b[1;2A\x1b[1;5D\x1b[3;6~", "shift-up ctrl-left ctrl-shift-delete"),
            (b"\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~", "home home home end end"),
            (b"\x1b[2~\x1b[5~\x1b[6~\x1b[Z\x1bOM", "insert pageup pagedown backtab enter"),
            (b"\x1bOP\x1b[[A\x1b[[E\x1b[15~\x1b[17~\x1b[24~", "f1 f1 f5 f5 f6 f12"),
        ]);
    }

    #[test]
    fn clicks() {
        holds_however_split(&[
            (b"\x1b[<0;30;11M\x1b[<0;30;11m", "Down(Left)@29,10 Up(Left)@29,10"),
            (b"\x1b[<18;1;1M\x1b[<32;300;2M", "Down(Right)@0,0 Drag(Left)@299,1"),
            (b"\x1b[<64;1;1M\x1b[<65;1;1M", "ScrollUp@0,0 ScrollDown@0,0"),
            (b"\x1b[M \xe8!\x1b[M#\xe8!", "Down(Left)@199,0 Up(Left)@199,0"),
        ]);
    }

    #[test]
    fn alt_with_a_key_and_unknown_sequences_are_dropped_whole() {
        let dropped: [&[u8]; _] = [
            b"\x1b1",
            b"\x1bf\x1bb",
            b"\x1b\r\x1b\x7f\x1b\x01",
            "\x1bф".as_bytes(),
            b"\x1b[1;3A\x1b[1;9D\x1b[1;7C",
            b"\x1b\x1b[A\x1b\x1bOD",
            b"\x1b[7$\x1b[23$\x1b[7^\x1b[a\x1bOa\x1b[[Z",
            b"\x1b[I\x1b[12;40R\x1b[?62;4c\x1b[?2026;2$y\x1b[97;3u\x1b[201~",
            b"\x1b[<35;5;5M\x1b[<0;0;0M\x1b[<0;99999;1M\x1b[<128;1;1M\x1b[<0;1M",
            b"\x1b]11;rgb:dddd/aaaa/0000\x07",
            b"\x1b]52;c;d2FzZA==\x1b\\",
            b"\x1bP>|XTerm(390)\x1b\\\x1b_Gi=1;OK\x1b\\",
            b"\xff\x80\xe2\x82",
        ];
        for bytes in dropped {
            holds_however_split(&[(&[bytes, b"x"].concat(), "x")]);
        }
    }

    #[test]
    fn a_broken_sequence_does_not_take_the_next_with_it() {
        holds_however_split(&[
            (b"\x1b[1;\x1b[A", "up"),
            (b"\x1b[\x03\x1bO\x03\x1b]\x03", "ctrl-c ctrl-c ctrl-c"),
            (b"\x1b]11;rgb\x1b[A", "up"),
            (b"\xd1\x1b[A", "up"),
        ]);
    }

    #[test]
    fn alt_with_a_key_that_also_starts_a_reply_leaves_the_next_keys_alone() {
        holds_however_split(&[
            (b"\x1b]wasd", "w a s d"),
            (b"\x1b]5", "5"),
            (b"\x1b]12h", "1 2 h"),
            (b"\x1bP1\x1b[A", "1 up"),
            (b"\x1b_a\x1b^s\x1bXd", "a s d"),
        ]);
    }

    #[test]
    fn keys_in_the_modes_that_another_program_left_on() {
        holds_however_split(&[
            (b"\x1b[1;129D\x1b[1;66A\x1b[3;129~", "left shift-up delete"),
            (b"\x1b[99;5u\x1b[99;133u\x1b[27;5;99~", "ctrl-c ctrl-c ctrl-c"),
            (b"\x1b[27u\x1b[13;129u\x1b[9;2u\x1b[127u", "esc enter backtab backspace"),
            (b"\x1b[97;1:1u\x1b[97;1:2u\x1b[97;1:3u\x1b[1;1:3A", "a a"),
            (b"\x1b[47:63;2u\x1b[47;2;63u\x1b[27;2;63~", "? ? ?"),
            (b"\x1b[57404;129u\x1b[57414u\x1b[57417u\x1b[57441;2u", "5 enter left"),
            (b"\x1b[49;2u", ""),
        ]);
    }

    /// Each `||` is a silence, and a single `|` only parts two pieces.
    fn holds_across_silences(table: &[(&str, &str)]) {
        for &(pieces, meaning) in table {
            assert_eq!(decoded(pieces.split('|').map(str::as_bytes)), meaning, "{pieces:?}");
        }
    }

    #[test]
    fn a_key_after_a_silence_is_a_key() {
        holds_across_silences(&[
            ("\x1b||q", "esc q"),
            ("\x1b||[|A", "esc [ a"),
            ("\x1b||\x1b||\x1b[A", "esc esc up"),
            ("\x1b[||q", "q"),
            ("\x1b[||5", "5"),
            ("\x1b]||q", "q"),
            ("\x1b[<0;3||q", "q"),
            ("\x1b[200~wasd||q", "q"),
            ("\x1b[200~wasd||\x03", "ctrl-c"),
            ("\x1b[200~wasd||\x1b[A", "up"),
        ]);
    }

    #[test]
    fn a_late_piece_is_never_keys() {
        let paste = "Paste(\"call 555\")";
        holds_across_silences(&[
            ("\x1b||[Aq", "esc q"),
            ("\x1b||[<0;30;11Mq", "esc q"),
            ("\x1b||[200~q\x1b[201~", "esc Paste(\"q\")"),
            ("\x1b[||A", "up"),
            ("\x1b[||<0;30;11M", "Down(Left)@29,10"),
            ("\x1b[<0;3||0||;11||m", "Up(Left)@29,10"),
            ("\x1b[M ||q!", "Down(Left)@80,0"),
            ("\x1b]11;rgb:||dddd/aaaa/0000\x07", ""),
            ("\x1b[200~ca||ll ||555\x1b[201~", paste),
            ("\x1b[200~call 555||\x1b[201~", paste),
            ("\x1b[200~call 555\x1b[201||~", paste),
        ]);
    }

    #[test]
    fn esc_waits_under_50_ms_and_nothing_waits_at_rest() {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1b");
        assert!(decoder.timeout().unwrap() < Duration::from_millis(50));
        decoder.feed(b"[A");
        assert_eq!(decoder.timeout(), None);
    }

    #[test]
    fn a_paste_is_one_event_and_a_huge_one_is_cut_just_over_the_limit() {
        let arrow_inside = b"\x1b[200~a\r\x1b[Ab\x1b[201~q";
        holds_however_split(&[(arrow_inside, "Paste(\"a\\r\\u{1b}[Ab\") q")]);
        for (length, kept) in
            [(MEBIBYTE, MEBIBYTE..MEBIBYTE + 1), (MEBIBYTE + 999, MEBIBYTE + 1..MAX_PASTE)]
        {
            let bytes = [PASTE_START, &vec![b'a'; length], PASTE_END, b"q"].concat();
            let events = Decoder::default().feed(&bytes);
            let [Event::Paste(text), Event::Key(_)] = &events[..] else { panic!("not one paste") };
            assert!(kept.contains(&text.len()));
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn no_mangled_sequence_jams_it(noise in vec(select(&b"\x1b\x1b\x1b[[O]PM<01;~$A\\\x07\xd1\x84"[..]), 1..40)) {
            // Half a click may take three bytes more.
            prop_assert!(decoded([&noise[..], b"", b"q", b"q", b"q", b"q"]).ends_with('q'));
        }
    }
}
