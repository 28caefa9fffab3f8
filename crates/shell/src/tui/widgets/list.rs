//! Rows of which one is selected, by key, wheel or click.

use std::ops::Range;

use crossterm::event::MouseEventKind::{ScrollDown, ScrollUp};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, width_of};
use super::input::Input;
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, DOWN, END, HOME, JUMPS, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};

#[derive(Default)]
pub struct List {
    pub selected: usize,
    /// The index of the first row in view.
    first: usize,
    /// Where the list was last laid out.
    area: Rect,
    rows: usize,
    /// Whether a first click only selects, as where a row has more than one thing to do.
    selects_first: bool,
}

impl List {
    pub fn selecting_first() -> Self {
        Self { selects_first: true, ..Self::default() }
    }

    /// The list's keys, followed by a screen's own.
    pub fn keys(more: impl IntoIterator<Item = Binding>) -> Vec<Binding> {
        let own = [
            Binding::new(&[UP, DOWN], "Move up and down the list"),
            Binding::new(&JUMPS, "Jump through the list"),
        ];
        own.into_iter().chain(more).collect()
    }

    /// Moves the selection, and returns it if the player chose it.
    pub fn handle(&mut self, input: &Input, rows: usize) -> Option<usize> {
        let last = rows.checked_sub(1)?;
        let at = self.selected;
        let wanted = match *input {
            Input::Action(UP) => at.checked_sub(1).unwrap_or(last),
            Input::Action(DOWN) => (at + 1) % rows,
            Input::Action(HOME) => 0,
            Input::Action(END) => last,
            Input::Action(PAGE_UP) => at.saturating_sub(self.page()),
            Input::Action(PAGE_DOWN) => at + self.page(),
            Input::Mouse(mouse) if mouse.kind == ScrollUp => at.saturating_sub(1),
            Input::Mouse(mouse) if mouse.kind == ScrollDown => at + 1,
            Input::Select(row) | Input::Pick(row) => row,
            _ => at,
        };
        self.selected = wanted.min(last);
        matches!(input, Input::Action(CHOOSE) | Input::Pick(_)).then_some(self.selected)
    }

    /// Scrolls no further than it takes to show the selection.
    pub fn lay_out(&mut self, area: Rect, rows: usize) {
        self.area = area;
        self.rows = rows;
        self.selected = self.selected.min(rows.saturating_sub(1));
        let first = self.first.min(rows.saturating_sub(self.page()));
        self.first = first.clamp((self.selected + 1).saturating_sub(self.page()), self.selected);
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The indices of the rows that are in view.
    pub fn in_view(&self) -> Range<usize> {
        self.first..self.rows.min(self.first + self.page())
    }

    fn page(&self) -> usize {
        self.area.height.max(1).into()
    }

    /// Draws the selection, and returns the rows in view for the caller to fill.
    pub fn draw(&self, canvas: &mut Canvas) -> Vec<(usize, Rect)> {
        let Self { area, rows, .. } = *self;
        let mut shown = Vec::new();
        for (index, row) in (self.first..rows).zip(area.rows()) {
            shown.push((index, self.draw_row(canvas, row, index)));
        }
        let right = area.right().saturating_sub(1);
        if self.first > 0 {
            canvas.put(right, area.y, "▲", canvas.look.dim);
        }
        if self.first + self.page() < rows {
            canvas.put(right, area.bottom().saturating_sub(1), "▼", canvas.look.dim);
        }
        shown
    }

    /// Draws one row's background wherever the caller wants it, and returns the room for its text.
    pub fn draw_row(&self, canvas: &mut Canvas, row: Rect, index: usize) -> Rect {
        let is_selected = index == self.selected;
        let picks = is_selected || !self.selects_first;
        canvas.hotspot(row, if picks { Input::Pick(index) } else { Input::Select(index) });
        if is_selected {
            canvas.rest_cursor(Position::new(row.x + 2, row.y));
            canvas.fill(row, canvas.look.surface);
            canvas.reverse_if_flat(Rect {
                x: row.x + 1,
                width: row.width.saturating_sub(1),
                ..row
            });
            let marker = if canvas.look.unicode { "▌" } else { ">" };
            for y in row.top()..row.bottom() {
                canvas.put(row.x, y, marker, canvas.look.accent);
            }
        }
        Rect { x: row.x + 2, width: row.width.saturating_sub(4), ..row }
    }

    /// A value at the right of a row. On the selected one it has arrows that step it.
    pub fn draw_value(&self, canvas: &mut Canvas, row: Rect, index: usize, value: &str) {
        let row = Rect { height: 1, ..row };
        let width = (width_of(value) + 4).min(row.width);
        let area = Rect { x: row.right() - width, width, ..row };
        if index == self.selected {
            canvas.line(area, Line::styled(format!("‹ {value} ›"), Style::new().bold()));
            let back = Rect { x: area.x.saturating_sub(1), width: 3, ..area };
            canvas.hotspot(Rect { width: width + 1, ..area }, Input::Action(RIGHT));
            canvas.hotspot(back, Input::Action(LEFT));
        } else {
            let style = Style::new().fg(canvas.look.dim).not_bold();
            canvas.line(area, Line::styled(format!("  {value}  "), style));
            canvas.hotspot(area, Input::Select(index));
        }
    }
}
