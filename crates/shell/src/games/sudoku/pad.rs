//! The panel: the mode, a button for each digit with the count that is left, and the bench.

use arcade_sudoku::{Digit, Sudoku};
use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::bench::{Bench, InputMode};
use super::ink;
use super::options::*;
use crate::keys::action::{DIGITS, ERASE};
use crate::tui::widgets::{Canvas, Input, Panel};

/// The width of a digit's button.
const BUTTON: u16 = 5;
/// The width of a panel that has three buttons in a row.
pub const WIDE: u16 = 3 * BUTTON + 2;

fn left(game: &Sudoku, digit: Digit) -> String {
    match game.left(digit) {
        0 => "✓".into(),
        count => format!("×{count}"),
    }
}

/// The rows that the panel takes with large buttons.
pub const ROWS: u16 = 17;
/// The rows that an open bench adds to the panel.
pub const BENCH_ROWS: u16 = 9;
/// The rows of the mode and the small buttons for digits.
pub const DIGIT_ROWS: u16 = 4;

/// Draws the panel, with large buttons if they leave room for the rest.
pub fn draw(canvas: &mut Canvas, panel: &mut Panel, game: &Sudoku, bench: &Bench) {
    let look = canvas.look;
    let is_noting = bench.mode == InputMode::Note;
    let tab = |is_on: bool| if is_on { look.chip(look.info) } else { look.dim.into() };
    let is_wide = panel.width() >= WIDE;
    let is_pad = is_wide && panel.rows_left() >= ROWS + if bench.is_open { BENCH_ROWS } else { 0 };
    if let Some(row) = panel.take(1) {
        canvas.hotspot(row, Input::Action(NOTES));
        if is_wide {
            canvas.line(
                row,
                vec![
                    " Digits ".set_style(tab(bench.mode == InputMode::Digit)),
                    "  Notes  ".set_style(tab(is_noting)),
                ],
            )
        } else {
            canvas.line(row, if is_noting { "NOTES" } else { "notes" }.set_style(tab(is_noting)))
        }
    }
    let size = game.geometry().size();
    let columns = if is_wide { size.box_width() as u16 } else { 1 };
    let height = if is_pad { 2 } else { 1 };
    let pitch = if is_pad { 3 } else { 1 };
    let Some(area) = panel.take(size.side() as u16 / columns * pitch) else { return };
    for ((digit, action), index) in size.digits().iter().zip(DIGITS).zip(0..) {
        let x = area.x + index % columns * (BUTTON + 1);
        let button = Rect::new(x, area.y + index / columns * pitch, BUTTON, height);
        canvas.hotspot(button, Input::Action(action));
        let style =
            if game.left(digit) == 0 { Style::new().fg(look.dim) } else { Style::new().bold() };
        if is_pad {
            canvas.tile(button, look.surface);
            canvas.centre(Rect { height: 1, ..button }, &digit.to_string(), style);
            canvas.centre(button, &left(game, digit), look.dim);
        } else {
            canvas.fill(button, look.surface);
            canvas.line(
                button,
                vec![format!("{digit} ").set_style(style), left(game, digit).fg(look.dim)],
            );
        }
        if bench.held == Some(digit) {
            canvas.tint(button, look.chip(look.accent));
        }
    }
    if is_wide {
        draw_buttons(canvas, panel, bench);
        if bench.is_open {
            draw_bench(canvas, panel, game, bench);
        }
    }
}

fn draw_buttons(canvas: &mut Canvas, panel: &mut Panel, bench: &Bench) {
    let look = canvas.look;
    let gap = u16::from(panel.is_roomy() && !bench.is_open);
    if let Some(area) = panel.take(2 + gap) {
        let erase = Rect::new(area.x, area.y + 1 + gap, 7, 1);
        let tools = Rect { x: erase.right() + 1, width: 9, ..erase };
        let fill = Rect::new(area.x, area.y, WIDE, 1);
        canvas.button(fill, "Write all notes", Input::Action(FILL_NOTES));
        canvas.button(erase, "Erase", Input::Action(ERASE));
        canvas.button(tools, "Tools", Input::Action(BENCH));
        if bench.is_open {
            canvas.tint(tools, look.chip(look.info));
        }
    }
}

/// Lists the tools with their keys, and lights those that are in use.
fn draw_bench(canvas: &mut Canvas, panel: &mut Panel, game: &Sudoku, bench: &Bench) {
    let look = canvas.look;
    let lit = |is_on: bool| is_on.then(|| look.chip(look.info));
    let (colour, paint) = match bench.mode {
        InputMode::Paint(colour) => {
            (format!("Colour: {colour}"), Some(ink::of_colour(colour, look)))
        }
        _ => ("Colour".into(), None),
    };
    let tools = [
        (HIGHLIGHT, "Highlight digit", lit(bench.is_choosing || bench.held.is_some())),
        (PAIRS, "Two-note cells", lit(bench.shows_pairs)),
        (DIGIT_FIRST, "Digit first", lit(bench.is_digit_first)),
        (SELECT, "Select cells", lit(!bench.selection.is_empty())),
        (CORNER_NOTES, "Corner notes", lit(bench.mode == InputMode::CornerNote)),
        (COLOUR, &colour, paint),
        (BOOKMARK, "Set bookmark", lit(game.has_bookmark())),
        (RETURN, "Go to bookmark", None),
        (FINISH, "Finish", None),
    ];
    let Some(area) = panel.take(tools.len() as u16) else { return };
    for (row, (action, name, style)) in area.rows().zip(tools) {
        let key = canvas.keys.label(&[action]);
        canvas.line(row, Line::from(key.fg(look.accent)).right_aligned());
        canvas.put(row.x, row.y, name, style.unwrap_or_default());
        canvas.hotspot(row, Input::Action(action));
    }
}
