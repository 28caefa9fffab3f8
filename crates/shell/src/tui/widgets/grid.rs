//! Where a board's cells are on the screen: their size, scrolling, labels and the cursor's moves.

use std::ops::Range;

use arcade_engine::Spot;
use crossterm::event::MouseEvent;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use crate::keys::Action;
use crate::keys::action::*;

/// The spacing of cells in one direction.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pitch {
    pub cell: u16,
    pub gap: u16,
    /// How many cells stand together in a group.
    pub group: u16,
    /// The gap between two groups.
    pub group_gap: u16,
    /// The gap round the outside.
    pub edge: u16,
    /// Whether a tile reaches into the gap above it, and not into the one below.
    pub rises: bool,
}

impl Pitch {
    pub const fn even(cell: u16, gap: u16) -> Self {
        Self { cell, gap, group: 1, group_gap: gap, edge: 0, rises: false }
    }

    /// The spacing of rows of tiles, the last of which reaches half a row further.
    pub const fn tiles(cell: u16) -> Self {
        Self { edge: 1, ..Self::even(cell, 1) }
    }

    /// The spacing of tiles of one row, which reach a little above it to have their text in the middle.
    pub const LOW_TILES: Self = Self { rises: true, ..Self::even(1, 1) };

    fn offset(self, index: usize) -> u16 {
        let index = index as u16;
        index * (self.cell + self.gap) + index / self.group.max(1) * (self.group_gap - self.gap)
    }

    fn span(self, cells: Range<usize>) -> u16 {
        self.offset(cells.end.max(1) - 1) + self.cell - self.offset(cells.start)
    }
}

/// Where the numbers of a board's columns stand.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ColumnLabels {
    #[default]
    InTopEdge,
    /// In a row of their own, above the top edge.
    Above,
    InBottomEdge,
}

/// A board's dimensions, with one way of spacing its cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shape {
    pub columns: usize,
    pub rows: usize,
    pub x: Pitch,
    pub y: Pitch,
    pub labels: ColumnLabels,
}

impl Shape {
    /// The first of `pitches` with which the board and `spare` more columns fit, or else the last.
    pub fn fitting(
        room: Size,
        spare: u16,
        columns: usize,
        rows: usize,
        pitches: &[(Pitch, Pitch)],
    ) -> Self {
        let labels = ColumnLabels::default();
        let mut shapes = pitches.iter().map(|&(x, y)| Self { columns, rows, x, y, labels });
        let fits = |shape: &Self| {
            shape.size().width + spare <= room.width && shape.size().height <= room.height
        };
        shapes.clone().find(fits).or(shapes.next_back()).unwrap_or_default()
    }

    /// The board's size with its labels.
    pub fn size(self) -> Size {
        let width = self.left_margin() + self.x.span(0..self.columns) + self.x.edge;
        Size::new(width, self.top_margin() + self.y.span(0..self.rows) + self.y.edge)
    }

    fn top_margin(self) -> u16 {
        1 + u16::from(self.labels == ColumnLabels::Above || self.y.rises)
    }

    fn left_margin(self) -> u16 {
        self.rows.max(1).ilog10() as u16 + 2 + self.x.edge
    }
}

#[derive(Clone, Default)]
pub struct Axis {
    pitch: Pitch,
    origin: u16,
    pub shown: Range<usize>,
}

impl Axis {
    /// Scrolls no further than it takes to show `focus` with `margin` cells round it.
    fn lay(
        &mut self,
        pitch: Pitch,
        origin: u16,
        room: u16,
        count: usize,
        focus: usize,
        margin: usize,
    ) {
        let fits = |shown: &usize| {
            (0..3.min(count - shown + 1)).all(|from| pitch.span(from..from + shown) <= room)
        };
        let shown = (1..=count).take_while(fits).last().unwrap_or(1);
        // At first the focus is in the middle.
        let margin = if self.shown.is_empty() { shown } else { margin };
        let margin = margin.min((shown - 1) / 2);
        let first = self.shown.start.min(focus.saturating_sub(margin));
        let first = first.max((focus + margin + 1).saturating_sub(shown)).min(count - shown);
        *self = Self { pitch, origin, shown: first..first + shown };
    }

    pub fn start(&self, index: usize) -> u16 {
        self.origin + self.pitch.offset(index) - self.pitch.offset(self.shown.start)
    }

    pub fn end(&self, index: usize) -> u16 {
        self.start(index) + self.pitch.cell
    }

    /// The cell at a position on the screen. A gap belongs to the cell whose tile reaches into it.
    fn index_at(&self, position: u16) -> Option<usize> {
        let position = position.saturating_add(self.pitch.rises.into());
        let reach = |index| self.start(index)..self.end(index) + self.pitch.gap;
        self.shown.clone().find(|&index| reach(index).contains(&position))
    }
}

/// A board as it was last laid out. It has no cells before that.
#[derive(Clone, Default)]
pub struct Grid {
    pub shape: Shape,
    pub x: Axis,
    pub y: Axis,
}

impl Grid {
    pub fn lay(&mut self, area: Rect, shape: Shape, focus: Spot, margin: usize) {
        let left = shape.left_margin();
        let width = area.width.saturating_sub(left + shape.x.edge);
        let top = shape.top_margin();
        let height = area.height.saturating_sub(top + shape.y.edge);
        self.x.lay(shape.x, area.x + left, width, shape.columns, focus.column, margin);
        self.y.lay(shape.y, area.y + top, height, shape.rows, focus.row, margin);
        self.shape = shape;
    }

    fn shows(&self, spot: Spot) -> bool {
        self.x.shown.contains(&spot.column) && self.y.shown.contains(&spot.row)
    }

    /// Where a cell is on the screen, unless it is scrolled out of view.
    pub fn cell(&self, spot: Spot) -> Option<Rect> {
        let width = self.shape.x.cell;
        let height = self.shape.y.cell;
        self.shows(spot)
            .then(|| Rect::new(self.x.start(spot.column), self.y.start(spot.row), width, height))
    }

    pub fn cells(&self) -> impl Iterator<Item = (Spot, Rect)> {
        let row = |row| self.x.shown.clone().map(move |column| Spot::new(row, column));
        self.y.shown.clone().flat_map(row).filter_map(|spot| Some((spot, self.cell(spot)?)))
    }

    pub fn spot_at(&self, mouse: &MouseEvent) -> Option<Spot> {
        Some(Spot::new(self.y.index_at(mouse.row)?, self.x.index_at(mouse.column)?))
    }

    /// Wipes a cell to `color`, as a tile where there are gaps between the rows.
    pub fn fill(&self, canvas: &mut Canvas, cell: Rect, color: Color) {
        if self.shape.y.gap > 0 && self.shape.x.gap == 0 {
            canvas.slim_tile(cell, color);
        } else if self.shape.y.rises {
            canvas.low_tile(cell, color);
        } else if self.shape.y.gap > 0 {
            canvas.tile(cell, color);
        } else {
            canvas.fill(cell, color);
        }
    }

    /// Numbers the rows and columns, and points to where more of the board is, within `area`.
    pub fn draw_labels(&self, canvas: &mut Canvas, area: Rect) {
        let shape = self.shape;
        let dim = Style::new().fg(canvas.look.dim).not_bold();
        let left = self.x.origin - shape.left_margin();
        let width = usize::from(shape.left_margin() - shape.x.edge - 1);
        for row in self.y.shown.clone() {
            let label = match row {
                _ if row == self.y.shown.start && row > 0 => "▲".into(),
                _ if row + 1 == self.y.shown.end && row + 1 < shape.rows => "▼".into(),
                _ => (row + 1).to_string(),
            };
            let y = self.y.start(row) + shape.y.cell / 2;
            canvas.put(left, y, &format!("{label:>width$}"), dim);
        }
        let y = match shape.labels {
            ColumnLabels::InTopEdge | ColumnLabels::Above => self.y.origin - shape.top_margin(),
            ColumnLabels::InBottomEdge => self.y.end(self.y.shown.end - 1),
        };
        // On a line inside the board, the numbers would seem to be a part of it.
        if shape.labels == ColumnLabels::InBottomEdge && self.y.shown.end < shape.rows {
            canvas.fill(Rect { y, height: 1, ..area }, canvas.look.background);
        }
        self.draw_column_labels(canvas, y, area.right(), dim);
    }

    /// Numbers the columns. Where room is short, only the first and every fifth are written.
    fn draw_column_labels(&self, canvas: &mut Canvas, y: u16, right: u16, dim: Style) {
        let pitch = self.shape.x;
        let columns = self.shape.columns;
        let shown = &self.x.shown;
        let is_crowded = pitch.cell + pitch.gap <= columns.ilog10() as u16 + 1;
        let x = |column| self.x.start(column) + (pitch.cell - 1) / 2;
        let fits = |column: usize| x(column) + ((column + 1).ilog10() as u16) < right;
        for column in shown.clone() {
            let number = column + 1;
            if pitch.edge > 0 && pitch.cell > 3 {
                // In a break in the frame.
                canvas.put(x(column) - 1, y, &format!(" {number} "), dim);
            } else if !is_crowded || (number == 1 || number % 5 == 0) && fits(column) {
                canvas.put(x(column), y, &number.to_string(), dim);
            }
        }
        if shown.start > 0 {
            canvas.put(x(shown.start) - 1, y, "‹", dim);
        }
        if shown.end < columns {
            canvas.put(self.x.end(shown.end - 1) - 1, y, "›", dim);
        }
    }

    /// How far Page Up and Home jump: to the edge, or by a screenful where the board scrolls.
    fn page(&self) -> (usize, usize) {
        let page = |axis: &Axis| {
            if axis.shown.is_empty() { usize::from(u8::MAX) } else { axis.shown.len() }
        };
        (page(&self.x), page(&self.y))
    }
}

/// Where `action` takes a cursor on a board of `size`, as columns and rows. None for other actions.
pub fn steer(
    cursor: Spot,
    action: Action,
    grid: &Grid,
    (columns, rows): (usize, usize),
    leap: isize,
    wrap: bool,
) -> Option<Spot> {
    let (across, down) = grid.page();
    let (right, down) = match action {
        LEFT => (-1, 0),
        RIGHT => (1, 0),
        UP => (0, -1),
        DOWN => (0, 1),
        LEAP_LEFT => (-leap, 0),
        LEAP_RIGHT => (leap, 0),
        LEAP_UP => (0, -leap),
        LEAP_DOWN => (0, leap),
        HOME => (-(across as isize), 0),
        END => (across as isize, 0),
        PAGE_UP => (0, -(down as isize)),
        PAGE_DOWN => (0, down as isize),
        _ => return None,
    };
    let step = |from: usize, by: isize, count: usize| {
        if wrap && ARROWS.contains(&action) {
            (from as isize + by).rem_euclid(count as isize) as usize
        } else {
            from.saturating_add_signed(by).min(count - 1)
        }
    };
    Some(Spot::new(step(cursor.row, down, rows), step(cursor.column, right, columns)))
}
