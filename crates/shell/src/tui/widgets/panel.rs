//! The column of figures beside a board.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::Canvas;

/// Where there are at least this many rows, facts have a blank one between them.
const ROOMY: u16 = 17;

pub struct Panel {
    /// The part that is not yet filled.
    left: Rect,
    gap: u16,
}

impl Panel {
    pub fn new(area: Rect) -> Self {
        Self { left: area, gap: u16::from(area.height >= ROOMY) }
    }

    pub fn width(&self) -> u16 {
        self.left.width
    }

    pub fn rows_left(&self) -> u16 {
        self.left.height
    }

    pub fn is_roomy(&self) -> bool {
        self.gap > 0
    }

    /// The next `rows`, if that many are left.
    pub fn take(&mut self, rows: u16) -> Option<Rect> {
        if rows > self.left.height {
            return None;
        }
        let taken = Rect { height: rows, ..self.left };
        let used = self.left.height.min(rows + self.gap);
        self.left = Rect { y: self.left.y + used, height: self.left.height - used, ..self.left };
        Some(taken)
    }

    pub fn best(&mut self, canvas: &mut Canvas, best: Option<&str>) {
        if let Some(best) = best {
            self.fact(canvas, "Best", best);
        }
    }

    /// Draws a label with its value under it, if they fit.
    pub fn fact<'t>(&mut self, canvas: &mut Canvas, label: &str, value: impl Into<Line<'t>>) {
        let value = value.into().bold();
        if label.len().max(value.width()) > self.width().into() {
            return;
        }
        let Some(area) = self.take(2) else { return };
        canvas.put(area.x, area.y, label, canvas.look.dim);
        canvas.line(Rect { y: area.y + 1, height: 1, ..area }, value);
    }
}
