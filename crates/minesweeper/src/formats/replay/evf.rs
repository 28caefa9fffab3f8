//! Metasweeper's `.evf`: a header, some texts, a bit for each cell, and then the events.

use super::bytes::Bytes;
use super::mouse::{Event, EventKind, Events};
use super::{Fault, Recording};
use crate::rules::{Grid, Layout};

/// Bits of the summary.
const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
/// A bit of the settings, which versions before 3 do not have.
const NO_QUESTION_MARKS: u8 = 0x80;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes::new(file);
    let [version, summary] = bytes.array()?;
    if version > 4 {
        return Err(format!("it is of version {version}, and only 0 to 4 are known"));
    }
    let settings = if version >= 3 { bytes.byte()? } else { NO_QUESTION_MARKS };
    let [height, width, _, _, cell_size] = bytes.array()?;
    skip_particulars(&mut bytes, version, summary)?;
    let grid = Grid { width: width.into(), height: height.into() };
    let bits = bytes.take(grid.area().div_ceil(8))?.iter();
    let mined = bits.flat_map(|byte| (0..8).map(move |bit| byte & (0x80 >> bit) != 0));
    Ok(Recording {
        layout: Layout::from_cells(grid, mined),
        cell_size: cell_size.into(),
        question_marks: settings & NO_QUESTION_MARKS == 0,
        events: if version == 4 { relative_events(&mut bytes)? } else { events(&mut bytes)? },
        claims_a_win: summary & WON != 0,
    })
}

/// Skips the mode, the 3BV and the time, and who played where and when.
fn skip_particulars(bytes: &mut Bytes, version: u8, summary: u8) -> Result<(), Fault> {
    bytes.take(if version < 4 { 7 } else { 26 })?;
    let texts = match version {
        0 | 1 => 7,
        2 | 3 => 8,
        _ if summary & CONVERTED != 0 => 6,
        _ => 4,
    };
    for _ in 0..texts {
        bytes.until(0)?;
    }
    let device = if version == 4 { bytes.number(2)? } else { 0 };
    bytes.take(device)?;
    Ok(())
}

fn events(bytes: &mut Bytes) -> Result<Events, Fault> {
    let mut events = Events::default();
    while let code @ 1..=254 = bytes.byte()? {
        let time_ms = bytes.number(3)? as u64;
        let x = bytes.signed()?;
        let y = bytes.signed()?;
        if let Some(kind) = mouse_kind(code)? {
            events.push(Event { kind, time_ms, x, y })?;
        }
    }
    Ok(events)
}

/// Reads the events of version 4, whose times and points are changes from the one before.
fn relative_events(bytes: &mut Bytes) -> Result<Events, Fault> {
    // The names of the recording program's own measures.
    for _ in 0..bytes.number(2)? {
        bytes.until(0)?;
    }
    let mut events = Events::default();
    let mut time_ms = 0;
    let mut x = 0;
    let mut y = 0;
    while let code @ 1.. = bytes.byte()? {
        time_ms += bytes.number(if code == 255 { 2 } else { 1 })? as u64;
        let unused = match code {
            // The state of the game, or a pause.
            80..=99 | 255 => 0,
            // What a cell shows.
            100..=199 => 2,
            // A measure's index, and its value as a number or as text.
            200 => 2 + 8,
            201 => {
                bytes.take(2)?;
                bytes.until(0)?;
                0
            }
            _ => {
                x += bytes.signed()?;
                y += bytes.signed()?;
                if let Some(kind) = mouse_kind(code)? {
                    events.push(Event { kind, time_ms, x, y })?;
                }
                0
            }
        };
        bytes.take(unused)?;
    }
    Ok(events)
}

/// The kind of a mouse event. None for a movement.
fn mouse_kind(code: u8) -> Result<Option<EventKind>, Fault> {
    Ok(Some(match code {
        1 => return Ok(None),
        2..=7 => return Ok(EventKind::of_code(code)),
        8 => EventKind::EarlyFlag,
        9 => EventKind::BothDown,
        10 => EventKind::LeftChange,
        11 => EventKind::RightChange,
        12 => EventKind::MiddleChange,
        _ => return Err(format!("it has an event of the unknown kind {code}")),
    }))
}
