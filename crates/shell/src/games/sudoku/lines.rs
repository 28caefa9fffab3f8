//! The grid's sizes, and the lines between its cells.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::tui::widgets::{Axis, Canvas, Grid, Pitch, Shape};

/// Cells with a line between any two, or only between boxes.
const fn ruled(cell: u16) -> Pitch {
    Pitch { cell, gap: 1, third_gap: 1, edge: 1 }
}

const fn boxed(cell: u16) -> Pitch {
    Pitch { gap: 0, ..ruled(cell) }
}

const PITCHES: [(Pitch, Pitch); 8] = [
    (ruled(7), ruled(3)),
    (ruled(5), ruled(2)),
    (ruled(5), ruled(1)),
    (ruled(5), boxed(1)),
    (ruled(3), ruled(1)),
    (boxed(3), boxed(1)),
    (boxed(5), Pitch::even(1, 0)),
    (boxed(3), Pitch::even(1, 0)),
];

/// The largest cells that leave `spare` columns beside the grid.
pub fn shape(room: Size, spare: u16) -> Shape {
    Shape::fitting(room, spare, 9, 9, &PITCHES)
}

/// Where each line in view is, with the number of cells before it.
fn lines(axis: &Axis, pitch: Pitch) -> Vec<(u16, usize)> {
    let has_line = |&before: &usize| if before % 3 == 0 { pitch.edge > 0 } else { pitch.gap > 0 };
    let position = |before| {
        if before == axis.shown.start { axis.start(before) - 1 } else { axis.end(before - 1) }
    };
    (axis.shown.start..=axis.shown.end)
        .filter(has_line)
        .map(|before| (position(before), before))
        .collect()
}

fn crossing(rows_before: usize, columns_before: usize) -> &'static str {
    let kind = |before| match before {
        0 => 0,
        3 | 6 => 2,
        9 => 3,
        _ => 1,
    };
    let glyphs =
        [["┏", "┯", "┳", "┓"], ["┠", "┼", "╂", "┨"], ["┣", "┿", "╋", "┫"], ["┗", "┷", "┻", "┛"]];
    glyphs[kind(rows_before)][kind(columns_before)]
}

pub fn draw(canvas: &mut Canvas, grid: &Grid) {
    let look = canvas.look;
    let ink = |is_thick: bool| Style::new().fg(if is_thick { look.frame } else { look.line });
    let left = grid.x.start(grid.x.shown.start);
    let right = grid.x.end(grid.x.shown.end - 1);
    let top = grid.y.start(grid.y.shown.start);
    let bottom = grid.y.end(grid.y.shown.end - 1);
    let across = lines(&grid.y, grid.shape.y);
    let down = lines(&grid.x, grid.shape.x);
    for &(y, rows) in &across {
        canvas.put(
            left,
            y,
            &if rows % 3 == 0 { "━" } else { "─" }.repeat((right - left).into()),
            ink(rows % 3 == 0),
        );
    }
    let thin = if look.unicode { "│" } else { ":" };
    for &(x, columns) in &down {
        for y in top..bottom {
            canvas.put(x, y, if columns % 3 == 0 { "┃" } else { thin }, ink(columns % 3 == 0));
        }
        for &(y, rows) in &across {
            canvas.put(x, y, crossing(rows, columns), ink(rows % 3 == 0 || columns % 3 == 0));
        }
    }
}

/// Draws a frame round a cell. Without colour it has to look unlike a box's border.
pub fn frame(canvas: &mut Canvas, cell: Rect, color: Color) {
    let [top_left, top_right, bottom_left, bottom_right, across, down] = if canvas.look.is_flat() {
        ["╔", "╗", "╚", "╝", "═", "║"]
    } else {
        ["┏", "┓", "┗", "┛", "━", "┃"]
    };
    let style = Style::new().fg(color).bold();
    let edge = across.repeat(cell.width.into());
    canvas.put(cell.x - 1, cell.y - 1, &format!("{top_left}{edge}{top_right}"), style);
    canvas.put(cell.x - 1, cell.bottom(), &format!("{bottom_left}{edge}{bottom_right}"), style);
    for row in cell.rows() {
        canvas.put(row.x - 1, row.y, down, style);
        canvas.put(row.right(), row.y, down, style);
    }
}

/// Underlines the last row of each band, where there are no rows to spare for lines.
pub fn underline_bands(canvas: &mut Canvas, grid: &Grid) {
    let left = grid.x.start(grid.x.shown.start);
    let right = grid.x.end(grid.x.shown.end - 1);
    for row in [2, 5].into_iter().filter(|row| grid.shape.y.edge == 0 && grid.y.shown.contains(row))
    {
        canvas.tint(Rect::new(left, grid.y.start(row), right - left, 1), Style::new().underlined());
    }
}
