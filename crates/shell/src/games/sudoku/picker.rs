//! A strip of digits beside the cursor, for a mouse that has no pad while something is explained.

use arcade_engine::Spot;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::keys::action::{DIGITS, ERASE};
use crate::tui::widgets::{Canvas, Grid, Input};

const BUTTON: u16 = 3;

/// Draws the strip below the cursor's cell, or above it in the last row. `area` is the board's.
pub fn draw(canvas: &mut Canvas, grid: &Grid, area: Rect, cursor: Spot) {
    let Some(cell) = grid.cell(cursor) else { return };
    let digits = (1..=grid.shape.columns).map(|digit| digit.to_string()).zip(DIGITS);
    let buttons = Vec::from_iter(digits.chain([("✗".into(), ERASE)]));
    let width = BUTTON * buttons.len() as u16;
    let y = if cell.bottom() < area.bottom() { cell.bottom() } else { cell.y.saturating_sub(1) };
    let strip =
        Rect::new((cell.x + cell.width / 2).saturating_sub(width / 2), y, width, 1).clamp(area);
    let lefts = (strip.x..strip.right()).step_by(BUTTON.into());
    for ((label, action), x) in buttons.into_iter().zip(lefts) {
        let button = Rect { x, width: BUTTON, ..strip }.intersection(strip);
        canvas.fill(button, canvas.look.background);
        canvas.centre(button, &label, Style::new());
        canvas.tint(button, canvas.look.chip(canvas.look.accent));
        canvas.hotspot(button, Input::Action(action));
    }
}
