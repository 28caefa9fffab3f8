//! Puts keys, clicks and pastes together from bytes that may come in any pieces, as over SSH.
//! It has no clock: it says how long to wait, and is told when that time has passed.

use std::mem;
use std::time::Duration;

use crossterm::event::Event;

use super::sequence::{self, ESC, PASTE_END, PASTE_START, Reading};
use crate::text::MEBIBYTE;

/// Enough of a paste is kept for its reader to see that it is over the limit.
const MAX_KEPT: usize = MEBIBYTE + 64;

#[derive(Default)]
pub struct Decoder {
    /// The start of something unfinished.
    pending: Vec<u8>,
    /// Whether the last byte was an ESC that we took for the key, for want of more.
    has_guessed: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        // The guess was wrong if the rest of a sequence follows, faster than anybody types. It is
        // too late to obey that, so it is dropped as if Alt had been held.
        if mem::take(&mut self.has_guessed) && matches!(bytes, [b'[' | b'O', _, ..]) {
            self.pending = vec![ESC, ESC];
        }
        let mut events = Vec::new();
        bytes.iter().for_each(|&byte| self.push(byte, &mut events));
        events
    }

    /// How long to wait for more bytes before [`Decoder::give_up`]. None for as long as it takes.
    pub fn patience(&self) -> Option<Duration> {
        let milliseconds = match self.pending[..] {
            [] => return None,
            // Most likely the Esc key, which must feel instant.
            [ESC] | [ESC, ESC] => 30,
            [ESC, b'[' | b'O'] => 500,
            // Most likely Alt with a key, which must not swallow the next one.
            [ESC, _] => 100,
            _ if self.pending.starts_with(PASTE_START) => 2000,
            _ => 500,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// What the bytes so far mean if no more belong to them.
    pub fn give_up(&mut self) -> Vec<Event> {
        let pending = mem::take(&mut self.pending);
        self.has_guessed = matches!(pending[..], [ESC] | [ESC, ESC]);
        if self.has_guessed {
            return vec![sequence::escape(); pending.len()];
        }
        pending.strip_prefix(PASTE_START).map(sequence::paste).into_iter().collect()
    }

    fn push(&mut self, byte: u8, events: &mut Vec<Event>) {
        if self.pending.len() == MAX_KEPT {
            // The newest bytes stay, since they may be the start of the end.
            self.pending.remove(MAX_KEPT - PASTE_END.len());
        }
        self.pending.push(byte);
        match sequence::read(&self.pending) {
            Reading::Unfinished => {}
            Reading::Whole(event) => {
                events.extend(event);
                self.pending.clear();
            }
            Reading::CutShort(event, left_over) => {
                events.extend(event);
                let bytes = mem::take(&mut self.pending);
                bytes[bytes.len() - left_over..].iter().for_each(|&byte| self.push(byte, events));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::keys::Key;

    fn in_words(events: Vec<Event>) -> String {
        let word = |event| match event {
            Event::Key(key) => Key::from(key).to_string(),
            Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        events.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// An empty piece is a silence that outlasts the decoder's patience.
    fn decoded<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
        let mut decoder = Decoder::default();
        let decode = |piece: &[u8]| match piece {
            [] => decoder.give_up(),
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
            b"\x1b[I\x1b[12;40R\x1b[?62;4c\x1b[?2026;2$y\x1b[97;5u\x1b[201~",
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
            (b"\x1bPwasd\x1b[A", "up"),
            (b"\xd1\x1b[A", "up"),
        ]);
    }

    #[test]
    fn a_silence_ends_what_is_unfinished() {
        let table = [
            ("\x1b||q", "esc q"),
            ("\x1b||[|A", "esc [ a"),
            ("\x1b||[Aq", "esc q"),
            ("\x1b||[<0;30;11Mq", "esc q"),
            ("\x1b||[200~q\x1b[201~", "esc Paste(\"q\")"),
            ("\x1b[||q", "q"),
            ("\x1b]||q", "q"),
            ("\x1b[200~wasd||q", "Paste(\"wasd\") q"),
        ];
        for (pieces, meaning) in table {
            assert_eq!(decoded(pieces.split('|').map(str::as_bytes)), meaning, "{pieces:?}");
        }
    }

    #[test]
    fn esc_waits_under_50_ms_and_nothing_waits_at_rest() {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1b");
        assert!(decoder.patience().unwrap() < Duration::from_millis(50));
        decoder.feed(b"[A");
        assert_eq!(decoder.patience(), None);
    }

    #[test]
    fn a_paste_is_one_event_and_a_huge_one_is_cut_just_over_the_limit() {
        let arrow_inside = b"\x1b[200~a\r\x1b[Ab\x1b[201~q";
        holds_however_split(&[(arrow_inside, "Paste(\"a\\r\\u{1b}[Ab\") q")]);
        for (length, kept) in
            [(MEBIBYTE, MEBIBYTE..MEBIBYTE + 1), (MEBIBYTE + 999, MEBIBYTE + 1..MAX_KEPT)]
        {
            let bytes = [PASTE_START, &vec![b'a'; length], PASTE_END, b"q"].concat();
            let events = Decoder::default().feed(&bytes);
            let [Event::Paste(text), Event::Key(_)] = &events[..] else { panic!("not one paste") };
            assert!(kept.contains(&text.len()));
        }
    }

    proptest! {
        #[test]
        fn no_bytes_jam_it(noise in vec(select(&b"\x1b\x1b\x1b[[O]PM<01;~$A\\\x07\xd1\x84"[..]), 1..40)) {
            prop_assert!(decoded([&noise[..], b"", b"q"]).ends_with('q'));
        }
    }
}
