//! Numbers in solid blocks, for the largest tiles that a window can hold.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::widgets::Canvas;

const GLYPHS: &str = "0123456789k";
/// Each glyph is three columns and a gap. It starts half a row down, since a tile ends half a row
/// below its cell.
const FONT: [&str; 3] = [
    "▄▄▄  ▄  ▄▄▄ ▄▄▄ ▄ ▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄   ",
    "█ █ ▀█  ▄▄█ ▄▄█ █▄█ █▄▄ █▄▄   █ █▄█ █▄█ █▄▀ ",
    "█▄█ ▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█   █ █▄█ ▄▄█ █ █ ",
];

/// The most glyphs that leave a margin in a cell of this width.
pub fn room(width: u16) -> usize {
    (width.saturating_sub(1) / 4).into()
}

/// Draws `label` in the middle of `cell` and returns true, if the font has all of it.
pub fn draw(canvas: &mut Canvas, cell: Rect, label: &str, style: Style) -> bool {
    let Some(indexes) = label.chars().map(|glyph| GLYPHS.find(glyph)).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let left = cell.x + (cell.width + 1).saturating_sub(4 * indexes.len() as u16) / 2;
    for (y, strokes) in (cell.y + cell.height / 2 - 1..).zip(FONT) {
        let glyph = |&index: &usize| strokes.chars().skip(4 * index).take(4);
        canvas.put(left, y, String::from_iter(indexes.iter().flat_map(glyph)).trim_end(), style);
    }
    true
}
