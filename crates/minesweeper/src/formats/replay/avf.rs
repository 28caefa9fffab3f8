//! Minesweeper Arbiter's `.avf`: the mines, a stretch of text in brackets, then events of 8 bytes.

use arcade_engine::Spot;

use super::bytes::{Bytes, cut_short};
use super::mouse::{Event, EventKind, Events};
use super::{Fault, Recording, lay};
use crate::rules::{Grid, MAX_SIDE};

const CELL_SIZE: u32 = 16;
/// The byte that stands two before the text when question marks are on.
const QUESTION_MARKS: u8 = 17;
/// The bits of an event's first byte. The lowest is always set, and alone it means a movement.
const BUTTONS: [(u8, EventKind); 7] = [
    (2 | 8, EventKind::BothDown),
    (2, EventKind::LeftDown),
    (4, EventKind::LeftUp),
    (8, EventKind::RightDown),
    (16, EventKind::RightUp),
    (32, EventKind::MiddleDown),
    (64, EventKind::MiddleUp),
];

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes::new(file);
    let [.., level] = bytes.array::<6>()?;
    let grid = match level {
        3 => Grid { width: 8, height: 8 },
        4 => Grid { width: 16, height: 16 },
        5 => Grid { width: 30, height: 16 },
        6 => Grid { width: bytes.number(1)? + 1, height: bytes.number(1)? + 1 },
        _ => return Err("its level is unknown".into()),
    };
    let mines = match level {
        3 => 10,
        4 => 40,
        5 => 99,
        _ => bytes.number(2)?,
    };
    if grid.width.max(grid.height) > MAX_SIDE {
        return Err(format!("its board is more than {MAX_SIDE} cells across"));
    }
    let from_one = |number: u8| usize::from(number).wrapping_sub(1);
    let pairs = bytes.take(2 * mines)?.as_chunks().0.iter();
    let spots = pairs.map(|&[row, column]| Spot::new(from_one(row), from_one(column)));
    let layout = lay(grid, spots)?;

    // The text begins with a digit and a bar, which tells its bracket from a stray byte.
    let is_text = |start: &[u8]| matches!(start, [_, _, b'[', b'0'..=b'9', b'|']);
    bytes.take(bytes.rest.windows(5).position(is_text).ok_or_else(cut_short)?)?;
    let question_marks = bytes.byte()? == QUESTION_MARKS;
    bytes.until(b']')?;
    // Padding of any length follows. The first event is in the first second, which is written as 1.
    let is_event = |start: &[u8]| matches!(start, [_, _, 1, _, _, _, 0, _]);
    bytes.take(bytes.rest.windows(8).position(is_event).ok_or_else(cut_short)?)?;
    let events = events(&mut bytes)?;
    Ok(Recording { layout, cell_size: CELL_SIZE, question_marks, events, claims_a_win: false })
}

/// Reads the events, which end with one whose second is 0.
fn events(bytes: &mut Bytes) -> Result<Events, Fault> {
    let mut events = Events::default();
    loop {
        let [mut bits, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] =
            bytes.array()?;
        let Some(second) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else {
            return Ok(events);
        };
        let time_ms = 1000 * u64::from(second) + 10 * u64::from(hundredths);
        let x = u16::from_be_bytes([x_high, x_low]).into();
        let y = u16::from_be_bytes([y_high, y_low]).into();
        for (mask, kind) in BUTTONS {
            if bits & mask == mask {
                bits &= !mask;
                events.push(Event { kind, time_ms, x, y })?;
            }
        }
    }
}
