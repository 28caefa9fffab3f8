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
use super::formats;
use crate::game::Upload;
use crate::lobby::any_game::Analysis;
use crate::plain::Console;
use crate::tui::screens::{Context, Screen};

/// The position that an upload starts with.
struct Opened {
    position: Position,
    /// Whether the upload has further positions, which are left out.
    has_more: bool,
}

impl Opened {
    fn remark(&self) -> &'static str {
        if self.has_more { "This is the first of several positions. " } else { "" }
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
    if let Some(position) = blank(upload.text.trim()) {
        return Some(Ok(Box::new(Opened { position, has_more: false })));
    }
    if !formats::is_position(upload) {
        return None;
    }
    let mut positions = read_positions(numbered(upload.head()));
    Some(match positions.next()? {
        Ok((_, position)) => {
            let has_more = positions.any(|next| next.is_ok());
            Ok(Box::new(Opened { position, has_more }))
        }
        Err(bad) => Err(bad),
    })
}

/// The covered board that a size alone stands for, such as `9x9x10`.
fn blank(text: &str) -> Option<Position> {
    let numbers: Option<Vec<usize>> = text.split('x').map(|part| part.parse().ok()).collect();
    let [width, height, mines] = numbers?.try_into().ok()?;
    Position::blank(width, height, mines)
}
