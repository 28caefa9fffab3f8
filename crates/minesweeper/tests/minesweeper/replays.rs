//! Other programs' replays, from files that are written here.

use std::time::Duration;

use arcade_engine::{Game, Outcome, Session};
use arcade_minesweeper::{Minesweeper, ReplayFormat, Speed};
use proptest::prelude::*;

use crate::support::*;

/// Rows and columns from 0, on a board of 5 by 4. Its third row reads `1 1 2 1 1`.
const MINES: [(u8, u8); 2] = [(3, 1), (3, 3)];

/// A press or a release, numbered as `.rmv` and `.evf` number them.
struct Event {
    code: u8,
    time_ms: u32,
    x: u16,
    y: u16,
}

/// Each word is `L`, `R` or `M` going down, or its small letter going up, or the cell to move to.
/// A tenth of a second passes after each event.
fn events(script: &str) -> Vec<Event> {
    let mut events = Vec::new();
    let mut at = spot("r1c1");
    for word in script.split(' ') {
        match ["L", "l", "R", "r", "M", "m"].iter().position(|&known| known == word) {
            Some(index) => events.push(Event {
                code: index as u8 + 2,
                time_ms: 100 * events.len() as u32,
                x: 16 * at.column as u16 + 8,
                y: 16 * at.row as u16 + 8,
            }),
            None => at = spot(word),
        }
    }
    events
}

fn avf(events: &[Event]) -> Vec<u8> {
    let mut file = vec![0x34, 9, 9, 9, 9, 6, 4, 3, 0, 2];
    file.extend(MINES.iter().flat_map(|&(row, column)| [row + 1, column + 1]));
    file.extend(b"\x07[\x07\x7f\x30[3|W5H4M2|B4T2.00]\x05\x09\x04");
    for event in events {
        let [x_high, x] = event.x.to_be_bytes();
        let [y_high, y] = event.y.to_be_bytes();
        let second = event.time_ms / 1000 + 1;
        let hundredths = event.time_ms % 1000 / 10;
        let bits = 1 | 1 << (event.code - 1);
        file.extend([bits, x_high, second as u8, x, hundredths as u8, y_high, 0, y]);
    }
    file.extend([0; 8]);
    file
}

fn rmv(version: u8, events: &[Event]) -> Vec<u8> {
    let mut file = match version {
        1 => b"*rmv\0\x01....\0\x01\0\x01\0\x02\0\x0c\0\0\0\x04......RV\0\0".to_vec(),
        _ => b"*rmv\0\x02......\0\x01\0\x02\0\x0c\0\0\0\x07\0\0......V\0\0".to_vec(),
    };
    let left = if version == 1 { 12 } else { 0 };
    let top = if version == 1 { 56 } else { 0 };
    file.extend([0, 0, 0, 0, 5, 4, 0, 2]);
    file.extend(MINES.iter().flat_map(|&(row, column)| [column, row]));
    file.extend(&[0, 0, 0, 3, 4, 0, 16][..if version == 1 { 4 } else { 7 }]);
    for event in events {
        file.push(event.code);
        file.extend(&event.time_ms.to_be_bytes()[1..]);
        file.push(0);
        file.extend([event.x + left, event.y + top].iter().flat_map(|pixels| pixels.to_be_bytes()));
        file.extend([9, 0, 0]);
    }
    file.push(17);
    file
}

fn evf(version: u8, events: &[Event]) -> Vec<u8> {
    let mut file = if version < 3 { vec![version, 0] } else { vec![version, 0, 0x80] };
    file.extend([4, 5, 0, 2, 16]);
    file.extend(vec![0; [14, 14, 15, 15, 32][usize::from(version)]]);
    file.extend([0, 0, 0b1010_0000]);
    if version == 4 {
        file.extend(b"\0\x01pace\0");
    }
    let mut x = 0;
    let mut y = 0;
    for event in events {
        if version == 4 {
            // A pause, a cell that shows a 1, and the event.
            file.extend([255, 0, 50, 101, 10, 2, 3, event.code, 40]);
        } else {
            file.push(event.code);
            file.extend(&event.time_ms.to_be_bytes()[1..]);
            x = 0;
            y = 0;
        }
        let change = [event.x.wrapping_sub(x), event.y.wrapping_sub(y)];
        file.extend(change.iter().flat_map(|pixels| pixels.to_be_bytes()));
        x = event.x;
        y = event.y;
    }
    file.push(0);
    file
}

fn files(script: &str) -> Vec<(ReplayFormat, Vec<u8>)> {
    let events = events(script);
    let mut files = vec![(ReplayFormat::Avf, avf(&events))];
    files.extend((1..=2).map(|version| (ReplayFormat::Rmv, rmv(version, &events))));
    files.extend((0..=4).map(|version| (ReplayFormat::Evf, evf(version, &events))));
    files
}

fn moves(session: &Session<Minesweeper>) -> String {
    let made = (0..session.move_count()).map(|index| session.move_at(index).unwrap().0.to_string());
    Vec::from_iter(made).join(", ")
}

/// A flag whose button stays down for a chord, a wasted chord, a middle click and a left one.
const WIN: &str = "L l r4c2 R r3c1 L l r L R r l r3c2 M m r4c5 L l";

#[test]
fn every_format_and_version_gives_the_same_game() {
    for (format, file) in files(WIN) {
        let session = format.read(&file).unwrap();
        assert_eq!(moves(&session), "open r1c1, flag r4c2, chord r3c1, chord r3c2, open r4c5");
        assert_eq!(session.position().outcome(), Some(Outcome::Won));
        let speed = Speed::of(&session);
        assert_eq!((speed.left, speed.right, speed.chords, speed.wasted), (2, 1, 3, 1));
        assert_eq!(speed.time, Duration::from_millis(1200));
        assert_eq!(moves(&Session::resume(&session.record()).unwrap()), moves(&session));
    }
}

#[test]
fn a_flag_before_the_first_click_holds_an_opening_back_and_starts_no_clock() {
    for (format, file) in files("R r L l r1c5 L l r9c9 L l r4c2 L l r4c1 L l") {
        let session = format.read(&file).unwrap();
        assert_eq!(tiles(session.position()), "X.... ..... 11211 #!#*#");
        assert_eq!(session.position().solved_bv3(), 0);
        assert_eq!(session.clock(), Duration::from_millis(400));
    }
}

#[test]
fn a_left_click_that_is_let_go_off_the_board_counts_once_the_game_has_begun() {
    for (format, file) in files("r9c9 L l r1c1 L l r4c1 L r9c9 l R r r4c1 L l") {
        let session = format.read(&file).unwrap();
        let speed = Speed::of(&session);
        assert_eq!((speed.left, speed.right, speed.wasted), (3, 0, 1));
        let remark = review(&session).assessments()[1].explanation().unwrap().text();
        assert_eq!(remark, "Before this move, 1 click changed nothing: one off the board.");
    }
}

#[test]
fn a_replay_with_more_clicks_than_any_game_takes_is_refused() {
    let file = evf(3, &events(&["R r"; 200_001].join(" ")));
    let message = ReplayFormat::Evf.read(&file).err().unwrap().message;
    assert!(message.ends_with("more than 400,000 presses and releases."), "{message}");
}

#[test]
fn replays_that_are_not_read_are_refused_by_name() {
    assert_eq!(ReplayFormat::of_extension("evf"), Ok(ReplayFormat::Evf));
    for (extension, name) in [("mvf", "Minesweeper Clone replay"), ("rawvf", "RAWVF")] {
        let message = ReplayFormat::of_extension(extension).unwrap_err().message;
        assert!(
            message.contains(name) && message.ends_with(".avf, .rmv and .evf replays."),
            "{message}"
        );
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    for (format, file) in files(WIN) {
        for length in 0..file.len() {
            let message = format.read(&file[..length]).err().unwrap().message;
            assert!(message.ends_with("replay cannot be read: it is cut short."), "{message}");
        }
    }
}

#[test]
fn a_win_that_the_clicks_do_not_bear_out_is_refused() {
    let mut file = evf(3, &events("L l"));
    file[1] = 0x80;
    assert!(ReplayFormat::Evf.read(&file).err().unwrap().message.contains("claims a win"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_file_gives_a_message_or_a_game_that_can_be_reviewed(
        changes in prop::collection::vec(any::<(usize, u8)>(), 1..4),
    ) {
        for (format, mut file) in files(WIN) {
            let length = file.len();
            changes.iter().for_each(|&(index, byte)| file[index % length] = byte);
            match format.read(&file) {
                Ok(session) => prop_assert!(session.review(&never(), &|_| ()).is_some()),
                Err(fault) => prop_assert!(fault.message.is_ascii()),
            }
        }
    }
}
