//! Viennasweeper's `.rmv`: the lengths of its sections, and then the sections.

use arcade_engine::Spot;

use super::bytes::Bytes;
use super::mouse::{Event, EventKind, Events};
use super::{Fault, Recording, lay};
use crate::rules::Grid;

/// The side of every cell in version 1.
const OLD_CELL_SIZE: u32 = 16;
/// The margins of version 1, which measures from the corner of its window.
const OLD_LEFT: i64 = 12;
const OLD_TOP: i64 = 56;
const WON: u8 = 16;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes::new(file);
    if bytes.take(4)? != b"*rmv" {
        return Err("it does not begin with *rmv".into());
    }
    let old = match bytes.number(2)? {
        1 => true,
        2 => false,
        version => return Err(format!("it is of version {version}, and only 1 and 2 are known")),
    };
    // The file's length, and in version 2 the program that wrote it.
    bytes.take(if old { 4 } else { 6 })?;
    let result = if old { bytes.number(2)? } else { 0 };
    let texts = result + bytes.number(2)? + bytes.number(2)?;
    let board = bytes.number(2)?;
    let flags = bytes.number(2)?;
    let properties = bytes.number(2)?;
    let extensions = if old { 0 } else { bytes.number(2)? };
    // The lengths of the events and of the checksum, and then the names of program and player.
    bytes.take(4 + 2 + texts)?;

    let mut board = Bytes::new(bytes.take(board)?);
    let [.., width, height] = board.array::<6>()?;
    let layout = lay(Grid { width: width.into(), height: height.into() }, spots(&mut board)?)?;
    let flags = if flags == 0 { Vec::new() } else { spots(&mut Bytes::new(bytes.take(flags)?))? };
    let properties = bytes.take(properties)?;
    let question_marks = properties.first().is_some_and(|&marks| marks != 0);
    let cell_size = properties.get(6).filter(|_| !old).map_or(OLD_CELL_SIZE, |&size| size.into());
    bytes.take(extensions)?;

    let pixels = |cells: usize| cells as i64 * i64::from(cell_size);
    let early = |flag: Spot| Event {
        kind: EventKind::EarlyFlag,
        time_ms: 0,
        x: pixels(flag.column),
        y: pixels(flag.row),
    };
    let mut events = Events::default();
    for flag in flags {
        events.push(early(flag))?;
    }
    let claims_a_win = read_events(&mut bytes, old, &mut events)? == WON;
    Ok(Recording { layout, cell_size, question_marks, events, claims_a_win })
}

/// Reads a count of spots, and then a column and a row for each.
fn spots(bytes: &mut Bytes) -> Result<Vec<Spot>, Fault> {
    let count = bytes.number(2)?;
    let pairs = bytes.take(2 * count)?.as_chunks().0.iter();
    Ok(pairs.map(|&[column, row]| Spot::new(row.into(), column.into())).collect())
}

/// Reads the events, and returns the code that ends them.
fn read_events(bytes: &mut Bytes, old: bool, events: &mut Events) -> Result<u8, Fault> {
    let left = if old { OLD_LEFT } else { 0 };
    let top = if old { OLD_TOP } else { 0 };
    loop {
        let code = bytes.byte()?;
        let length = match code {
            0 => 4,
            1..=7 => 8,
            // What a cell shows, or a small movement.
            9..=14 | 18..=28 => 2,
            15..=17 => return Ok(code),
            _ => return Err(format!("it has an event of the unknown kind {code}")),
        };
        let mut detail = Bytes::new(bytes.take(length)?);
        let Some(kind) = EventKind::of_code(code) else { continue };
        let time_ms = detail.number(3)? as u64;
        detail.take(1)?;
        events.push(Event {
            kind,
            time_ms,
            x: detail.signed()? - left,
            y: detail.signed()? - top,
        })?;
    }
}
