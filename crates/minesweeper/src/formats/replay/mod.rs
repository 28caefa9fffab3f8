//! Other programs' replays. Each holds a board and timed mouse events, which are played again here.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod rmv;

use std::time::Duration;

use arcade_engine::{BadText, Game, Outcome, Session, Spot, listed};

use self::mouse::{Button, Click, Events};
use crate::dealing::Deal;
use crate::game::Minesweeper;
use crate::rules::{Grid, Layout, Move, Tile};

/// The extensions of replays that are known but not read, each with what it is.
const UNREAD: [(&str, &str); 2] =
    [("mvf", "a Minesweeper Clone replay"), ("rawvf", "a Minesweeper replay in RAWVF text")];

/// A kind of replay that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayFormat {
    /// Minesweeper Arbiter's `.avf`.
    Avf,
    /// Viennasweeper's `.rmv`, versions 1 and 2.
    Rmv,
    /// Metasweeper's `.evf`, versions 0 to 4.
    Evf,
}

impl ReplayFormat {
    const ALL: [Self; 3] = [Self::Avf, Self::Rmv, Self::Evf];

    /// The format of files with this extension, which is in lower case.
    pub fn of_extension(extension: &str) -> Result<Self, BadText> {
        if let Some(format) = Self::ALL.into_iter().find(|known| known.extension() == extension) {
            return Ok(format);
        }
        let unread = UNREAD.into_iter().find(|&(unread, _)| unread == extension);
        let kind = unread.map_or("a file", |(_, kind)| kind);
        let known = listed(Self::ALL.map(|known| format!(".{}", known.extension())), "and");
        Err(BadText::new(format!(
            "This is {kind} (.{extension}), which arcade does not read. It reads {known} replays."
        )))
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Evf => "evf",
        }
    }

    /// The game as it was played, with the clock running from its first click.
    pub fn read(self, bytes: &[u8]) -> Result<Session<Minesweeper>, BadText> {
        let recording = match self {
            Self::Avf => avf::read(bytes),
            Self::Rmv => rmv::read(bytes),
            Self::Evf => evf::read(bytes),
        };
        recording.and_then(Recording::play).map_err(|fault| {
            BadText::new(format!("This .{} replay cannot be read: {fault}.", self.extension()))
        })
    }
}

/// What is wrong with a file, to follow a colon.
type Fault = String;

/// What every format has to say.
struct Recording {
    layout: Layout,
    /// The side of a cell, in the events' pixels.
    cell_size: u32,
    question_marks: bool,
    events: Events,
    /// Whether the file says that the game was won. Not every format says.
    claims_a_win: bool,
}

impl Recording {
    fn play(self) -> Result<Session<Minesweeper>, Fault> {
        let deal = Deal::recorded(self.layout.clone())
            .map_err(|_| "its board is one cell wide, or has no mine or no safe cell")?;
        let mut session = Session::<Minesweeper>::new(deal);
        let mut began = None;
        // A right press on an open cell most often begins a chord. It is a click of its own only
        // when it is let go alone.
        let mut pressed_in_vain = None;
        let grid = self.layout.grid();
        for Click { button, spot, time_ms } in self.events.clicks(self.cell_size) {
            let spot = match spot.filter(|&spot| grid.contains(spot)) {
                Some(spot) => spot,
                // Rankings count a left click that is let go off the board. The session refuses it.
                None if button == Button::Left && began.is_some() => {
                    Spot::new(grid.height, grid.width)
                }
                None => continue,
            };
            let tile = session.position().tile(spot);
            if button == Button::RightDown {
                pressed_in_vain = matches!(tile, Tile::Open(_)).then_some(spot);
            }
            let action = match (button, pressed_in_vain) {
                _ if session.is_over() => break,
                (Button::Left, _) => Move::Open(spot),
                (Button::Both, _) => Move::Chord(spot),
                (Button::RightDown, None) => self.next_mark(spot, tile),
                (Button::RightUp, Some(pressed)) => Move::Flag(pressed),
                (Button::RightDown | Button::RightUp, _) => continue,
            };
            let since = began.unwrap_or(time_ms);
            session.set_clock(Duration::from_millis(time_ms.saturating_sub(since)));
            // The session counts a refused click as wasted, as the player's own program did.
            if session.play(action).is_ok() && button == Button::Left {
                began = Some(since);
            }
        }
        if began.is_none() {
            return Err("it never opens a cell".into());
        }
        if self.claims_a_win && session.position().outcome() != Some(Outcome::Won) {
            return Err("it claims a win, but by the usual rules its clicks do not win".into());
        }
        Ok(session)
    }

    fn next_mark(&self, spot: Spot, tile: Tile) -> Move {
        match tile {
            Tile::Flag if self.question_marks => Move::Question(spot),
            Tile::Flag | Tile::Question => Move::Clear(spot),
            _ => Move::Flag(spot),
        }
    }
}

fn lay(grid: Grid, mines: impl IntoIterator<Item = Spot>) -> Result<Layout, Fault> {
    let mut layout = Layout::new(grid, []);
    for spot in mines {
        match grid.find(spot) {
            None => return Err("a mine is off the board".into()),
            Some(cell) if layout.is_mine(cell) => {
                return Err(format!("it has two mines at {spot}"));
            }
            Some(cell) => layout.toggle(cell),
        };
    }
    Ok(layout)
}
