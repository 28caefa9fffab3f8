//! The graph of how a game stood after each move, with its marked moments above it.

use std::ops::Range;

use arcade_engine::{Assessment, Report, Teach};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::widgets::Canvas;

pub struct Timeline {
    pub area: Rect,
    pub moves: usize,
}

impl Timeline {
    /// The marked move under a column of the screen, or else the first move there.
    pub fn index_at<G: Teach>(&self, x: u16, report: Option<&Report<G>>) -> usize {
        let moves = self.moves_at(x - self.area.x);
        let mut marked = report.into_iter().flat_map(Report::moments).map(|moment| moment.index);
        marked.find(|index| moves.contains(index)).unwrap_or(moves.start)
    }

    /// The moves that a column stands for. In a short game, several columns share one.
    fn moves_at(&self, column: u16) -> Range<usize> {
        let width = usize::from(self.area.width.max(1));
        let first = usize::from(column) * self.moves / width;
        first..((usize::from(column) + 1) * self.moves / width).max(first + 1)
    }

    fn x_of(&self, move_count: usize) -> u16 {
        let middle = (2 * move_count + 1) * usize::from(self.area.width) / (2 * self.moves.max(1));
        self.area.x + (middle as u16).min(self.area.width.saturating_sub(1))
    }

    /// Draws the graph. Without a report it is level, and on one row it is a line under the marks.
    pub fn draw<G: Teach>(
        &self,
        canvas: &mut Canvas,
        report: Option<&Report<G>>,
        move_count: usize,
    ) {
        let look = canvas.look;
        let area = self.area;
        let assessments = report.map_or(&[][..], Report::assessments);
        let highest =
            assessments.iter().map(Assessment::evaluation).fold(f32::MIN_POSITIVE, f32::max);
        let bar = |column: u16| {
            let moves = self.moves_at(column);
            let color = if moves.start < move_count { look.info } else { look.frame };
            let assessments = assessments.get(moves).unwrap_or_default();
            let has_mistake =
                assessments.iter().filter_map(Assessment::mark).any(|mark| mark.mistake);
            let standing = assessments.last().map_or(0.0, Assessment::evaluation);
            (standing / highest, if has_mistake { look.bad } else { color })
        };
        match area.height {
            0 => return,
            1 => self.draw_progress(canvas, move_count),
            rows => {
                let graph = Rect { y: area.y + 1, height: rows - 1, ..area };
                canvas.bars(graph, (0..area.width).map(bar));
            }
        }
        let mut moments = report.map(Report::moments).unwrap_or_default();
        moments.sort_by_key(|moment| moment.mark.mistake);
        let here = self.x_of(move_count);
        canvas.put(here, area.y, "│", Style::new().fg(look.accent).bold());
        for moment in moments {
            let (glyph, color) =
                if moment.mark.mistake { ("▼", look.bad) } else { ("○", look.dim) };
            let x = self.x_of(moment.index);
            let style = if x == here { look.chip(look.accent) } else { color.into() };
            canvas.put(x, area.y, glyph, style);
        }
    }

    pub fn draw_progress(&self, canvas: &mut Canvas, done: usize) {
        let width = usize::from(self.area.width);
        let row = self.area.bottom().saturating_sub(1);
        let filled = (width * done / self.moves.max(1)).min(width);
        let x = canvas.put(self.area.x, row, &"━".repeat(filled), canvas.look.info);
        canvas.put(x, row, &"─".repeat(width - filled), canvas.look.frame);
    }
}
