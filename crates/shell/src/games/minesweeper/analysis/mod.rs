//! The analysis board: a position from anywhere, to be edited and asked about. It is never saved,
//! and is in no record.

mod board;
mod plain;
mod screen;

use anyhow::Result;
use arcade_engine::BadText;
use arcade_grids::numbered;
use arcade_minesweeper::{Position, read_positions};

use self::screen::AnalysisScreen;

use crate::game::Upload;
use crate::lobby::any_game::Analysis;
use crate::plain::Console;
use crate::tui::screens::{Context, Screen};

/// The positions of an upload.
struct Opened {
    first: Position,
    others: Vec<Position>,
    /// What is wrong with the first of the others that could not be read.
    unread: Option<BadText>,
}

impl Opened {
    fn remark(&self) -> String {
        match &self.unread {
            Some(bad) => format!("Line {} is left out: {bad} ", bad.line),
            None => String::new(),
        }
    }
}

impl Analysis for Opened {
    fn screen(self: Box<Self>, cx: &Context) -> Box<dyn Screen> {
        Box::new(AnalysisScreen::new(*self, cx))
    }

    fn plain(self: Box<Self>, console: &mut Console) -> Result<()> {
        plain::analyse(*self, console)
    }
}

pub fn read_analysis(upload: &Upload) -> Option<Result<Box<dyn Analysis>, BadText>> {
    if let Some(first) = blank(upload.text.trim()) {
        return Some(Ok(Box::new(Opened { first, others: Vec::new(), unread: None })));
    }

    let mut positions = read_positions(numbered(&upload.text));
    let mut opened = match positions.next()? {
        Ok((_, first)) => Opened { first, others: Vec::new(), unread: None },
        Err(bad) => return Some(Err(bad)),
    };
    for item in positions {
        match item {
            Ok((_, position)) => opened.others.push(position),
            Err(bad) => opened.unread = opened.unread.or(Some(bad)),
        }
    }
    Some(Ok(Box::new(opened)))
}

/// The covered board that a size alone stands for, such as `9x9x10`.
fn blank(text: &str) -> Option<Position> {
    let numbers: Option<Vec<usize>> = text.split('x').map(|part| part.parse().ok()).collect();
    let [width, height, mines] = numbers?.try_into().ok()?;
    Position::blank(width, height, mines)
}
