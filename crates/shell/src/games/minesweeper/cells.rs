//! The sizes of a cell, and how each kind looks.

use arcade_engine::Spot;
use arcade_minesweeper::Tile;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Grid, Pitch, Shape, Weight};

const PITCHES: [(Pitch, Pitch); 6] = [
    (Pitch::even(7, 1), Pitch::tiles(3)),
    (Pitch::even(5, 1), Pitch::tiles(2)),
    (Pitch::even(3, 1), Pitch::LOW_TILES),
    (Pitch::even(3, 0), Pitch::LOW_TILES),
    (Pitch::even(3, 0), Pitch::even(1, 0)),
    (Pitch::even(2, 0), Pitch::even(1, 0)),
];
const NUMBERS: [&str; 9] = [" ", "1", "2", "3", "4", "5", "6", "7", "8"];
const LARGE_FLAG: [&str; 3] = ["╻▄▄", "┃▀▀", "┻  "];
const LARGE_MINE: [&str; 3] = ["╲╻╱", "╺●╸", "╱╹╲"];

pub const MINE: &str = "●";
const FATAL_MINE: &str = "●!";
pub const WRONG_FLAG: &str = "✗";

/// The sign for a safe cell. In ASCII a tick would come out as the same star as a mine.
pub fn tick(look: &Look) -> &'static str {
    if look.unicode { "✓" } else { "+" }
}

/// The largest cells that leave `spare` columns beside the board.
pub fn shape(columns: usize, rows: usize, room: Size, spare: u16) -> Shape {
    Shape::fitting(room, spare, columns, rows, &PITCHES)
}

/// The ground of a covered cell. Those that have no gaps between them are chequered.
pub fn cover(look: &Look, grid: &Grid, spot: Spot) -> Color {
    let is_even = (spot.row + spot.column).is_multiple_of(2);
    if is_even || grid.shape.y.gap > 0 { look.covered } else { look.covered_alt }
}

/// Wipes a cell to `ground`, and writes on it.
pub fn draw(canvas: &mut Canvas, grid: &Grid, spot: Spot, ground: Color, text: &str, ink: Style) {
    let Some(cell) = grid.cell(spot) else { return };
    grid.fill(canvas, cell, ground);
    // Where there is no colour, a chip is reversed text, which has to cover the whole cell.
    if ink.add_modifier.contains(Modifier::REVERSED) {
        canvas.tint(cell, ink);
    }
    if draw_large(canvas, cell, text, ink) {
        return;
    }
    // The first glyph is in the middle, whether or not another follows it.
    canvas.put(cell.x + (cell.width - 1) / 2, cell.y + cell.height / 2, text, ink);
}

/// Draws a number, a flag or a mine three rows high and returns true, if the cell has room.
fn draw_large(canvas: &mut Canvas, cell: Rect, text: &str, ink: Style) -> bool {
    if cell.height < 3 || !canvas.look.unicode {
        return false;
    }
    let middle = cell.x + cell.width / 2;
    if let Some(number) = text.chars().next().and_then(|first| first.to_digit(10)) {
        canvas.put(middle + 2, cell.bottom() - 1, &text[1..], ink);
        return canvas.large_number(cell, number.into(), Weight::Heavy, ink);
    }
    let picture = match text {
        "▶" => LARGE_FLAG,
        MINE | FATAL_MINE => LARGE_MINE,
        _ => return false,
    };
    if text == FATAL_MINE {
        canvas.put(middle + 2, cell.y + 1, "!", ink);
    }
    for (row, strokes) in cell.rows().zip(picture) {
        canvas.put(middle - 1, row.y, strokes, ink);
    }
    true
}

pub fn paint(canvas: &mut Canvas, grid: &Grid, spot: Spot, tile: Tile) {
    let look = canvas.look;
    let ground = match tile {
        Tile::Open(_) => look.bar,
        Tile::Fatal => look.bad,
        Tile::Mine => look.bad_tint,
        _ => cover(look, grid, spot),
    };
    let (glyph, ink) = face(tile, look);
    draw(canvas, grid, spot, ground, glyph, ink);
    // Without shades, one small sign would be all that is seen of a covered tile.
    let is_shaded = look.is_flat() && look.unicode && tile == Tile::Covered;
    if let Some(cell) = grid.cell(spot).filter(|_| is_shaded && grid.shape.x.gap > 0) {
        let shade = "░".repeat(cell.width.into());
        for row in cell.rows() {
            canvas.put(row.x, row.y, &shade, look.dim);
        }
    }
}

/// A covered cell of a lost board. Without shades, its usual block would hide the mines among them.
pub fn paint_faint(canvas: &mut Canvas, grid: &Grid, spot: Spot) {
    let look = canvas.look;
    let ink = if look.is_flat() { look.dim } else { look.frame };
    draw(canvas, grid, spot, cover(look, grid, spot), "·", ink.into());
}

fn face(tile: Tile, look: &Look) -> (&'static str, Style) {
    let bold = |color| Style::new().fg(color).bold();
    match tile {
        // In sixteen colours, the dim grey is so bright on black that it would drown the numbers.
        Tile::Covered if look.is_flat() && look.background == Color::Black => {
            ("■", Color::DarkGray.into())
        }
        Tile::Covered if look.is_flat() => ("■", look.dim.into()),
        Tile::Covered => ("·", look.frame.into()),
        Tile::Flag => ("▶", bold(look.bad)),
        Tile::Question => ("?", bold(look.accent)),
        Tile::Open(0) => (NUMBERS[0], Style::new()),
        Tile::Open(count) => {
            (NUMBERS[usize::from(count)], bold(look.numbers[usize::from(count) - 1]))
        }
        Tile::Mine => (MINE, bold(look.bad)),
        Tile::Fatal => (FATAL_MINE, look.chip(look.bad)),
        Tile::WrongFlag => (WRONG_FLAG, bold(look.accent)),
    }
}

/// A covered cell that the button which is held would open.
pub fn paint_pressed(canvas: &mut Canvas, grid: &Grid, spot: Spot) {
    let look = canvas.look;
    draw(canvas, grid, spot, look.bar, "○", Style::new().fg(look.accent));
}

/// The ink of a cursor that is a block of colour, drawn afresh. None where it is a pair of brackets.
pub fn solid_cursor(look: &Look, grid: &Grid) -> Option<Style> {
    let is_solid = grid.shape.x.cell <= 2 || (grid.shape.y.gap > 0 && !look.is_flat());
    let chip = look.chip(look.accent);
    // Without colour, a hint's numbers are reversed too.
    let is_reversed = chip.add_modifier.contains(Modifier::REVERSED);
    is_solid.then(|| if is_reversed { chip.underlined() } else { chip })
}

pub fn paint_cursor(canvas: &mut Canvas, grid: &Grid, cursor: Spot, tile: Tile) {
    let Some(cell) = grid.cell(cursor) else { return };
    let look = canvas.look;
    let row = Rect { y: cell.y + cell.height / 2, height: 1, ..cell };
    canvas.rest_cursor(Position::new(row.x + row.width / 2, row.y));
    if let Some(ink) = solid_cursor(look, grid) {
        return draw(canvas, grid, cursor, look.accent, face(tile, look).0, ink);
    }
    // Among small cells, or without colour, brackets help it to stand out.
    let chip = look.chip(look.accent);
    canvas.tint(if grid.shape.y.gap == 0 || cell.height >= 3 { cell } else { row }, chip);
    bracket(canvas, grid, cursor);
}

/// Puts brackets round what a cell shows, if it is wide enough.
pub fn bracket(canvas: &mut Canvas, grid: &Grid, spot: Spot) {
    let Some(cell) = grid.cell(spot).filter(|cell| cell.width > 2) else { return };
    let y = cell.y + cell.height / 2;
    canvas.put(cell.x, y, "[", Style::new());
    canvas.put(cell.right() - 1, y, "]", Style::new());
}
