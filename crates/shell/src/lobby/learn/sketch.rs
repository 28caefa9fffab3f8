//! A lesson's small picture. `docs/reference/learning.md` describes its tokens.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, width_of};

/// A cell of a sketch that is drawn large. A row and a column are left between such cells.
const TILE: Size = Size::new(7, 3);

/// A cell's text, and its style if it is more than a gap.
fn cell(token: &str, look: &Look) -> (String, Style) {
    let on = |ground, ink| Style::new().bg(ground).fg(ink).bold();
    let (text, style) = match token {
        "_" => ("", Style::new()),
        "←" | "→" | "↑" | "↓" => (token, Style::new().fg(look.accent).bold()),
        "." => ("·", on(look.surface, look.dim).not_bold()),
        "#" => (if look.is_flat() { "■" } else { "" }, on(look.covered, look.dim)),
        "*" => ("●", on(look.covered, look.bad)),
        "+" => ("✓", look.chip(look.good)),
        _ if let Some(text) = token.strip_prefix('+') => (text, look.chip(look.good)),
        _ if let Some(text) = token.strip_prefix('-') => {
            return (format!("×{text}"), on(look.bad_tint, look.bad));
        }
        _ if let Some(text) = token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) => {
            let flat = on(look.info_tint, look.text).underlined();
            (text, if look.is_flat() { flat } else { on(look.info_tint, look.info) })
        }
        _ => (token, on(look.surface, look.text).not_bold()),
    };
    (text.into(), style)
}

pub struct Sketch<'a> {
    text: &'a str,
    cell: Size,
}

impl<'a> Sketch<'a> {
    /// A sketch with a row of the screen for each of its own.
    pub fn small(text: &'a str) -> Self {
        let width = |token: &str| width_of(token.trim_matches(['[', ']', '+', '-']));
        let widest = text.split_whitespace().map(width).max().unwrap_or(0);
        Self { text: text.trim(), cell: Size::new(widest.max(1) + 2, 1) }
    }

    /// This sketch in tiles if they fit into `room`, and otherwise as it is.
    pub fn enlarged(self, room: Size) -> Self {
        let cell = Size::new(self.cell.width.max(TILE.width), TILE.height);
        let large = Self { cell, ..self };
        let fits = large.width() <= room.width && large.height() <= room.height;
        if fits { large } else { self }
    }

    fn width(&self) -> u16 {
        let columns = self.text.lines().map(|line| line.split_whitespace().count()).max();
        (columns.unwrap_or(0) as u16 * (self.cell.width + 1)).saturating_sub(1)
    }

    pub fn height(&self) -> u16 {
        self.text.lines().count() as u16 * self.row_pitch()
    }

    fn row_pitch(&self) -> u16 {
        if self.cell.height > 1 { self.cell.height + 1 } else { 1 }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Size { width, height } = self.cell;
        let tops = (area.y..area.bottom()).step_by(self.row_pitch().into());
        for (y, line) in tops.zip(self.text.lines()) {
            let lefts =
                (area.x..=area.right().saturating_sub(width)).step_by(usize::from(width) + 1);
            for (x, token) in lefts.zip(line.split_whitespace()) {
                let (text, style) = cell(token, canvas.look);
                let tile = Rect::new(x, y, width, height);
                if let Some(ground) = style.bg.filter(|_| height > 1) {
                    canvas.tile(tile, ground);
                }
                canvas.tint(tile, style);
                canvas.centre(tile, &text, style);
            }
        }
    }
}
