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
pub const WIDE: u16 = 3 * BUTTON + 2;

fn left(game: &Sudoku, digit: Digit) -> String {
    match game.left(digit) {
        0 => "✓".into(),
        count => format!("×{count}"),
    }
}

/// Draws the panel. `is_tall` says that there is room for the bench under a full pad.
pub fn draw(canvas: &mut Canvas, panel: &mut Panel, game: &Sudoku, bench: &Bench, is_tall: bool) {
    let look = canvas.look;
    let is_noting = bench.mode == InputMode::Note;
    let tab = |is_on: bool| if is_on { look.chip(look.info) } else { look.dim.into() };
    let is_wide = panel.width() >= WIDE;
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
    let is_pad = is_wide && panel.is_roomy() && (is_tall || !bench.is_open);
    let Some(area) = panel.take(if is_wide && !is_pad { 3 } else { 9 }) else { return };
    for ((digit, action), index) in Digit::all().zip(DIGITS).zip(0..) {
        let height = if is_pad { 2 } else { 1 };
        let pitch = if is_pad { 3 } else { 1 };
        let button = if is_wide {
            Rect::new(area.x + index % 3 * (BUTTON + 1), area.y + index / 3 * pitch, BUTTON, height)
        } else {
            Rect::new(area.x, area.y + index, BUTTON, 1)
        };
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
        draw_buttons(canvas, panel, game, bench);
    }
}

fn draw_buttons(canvas: &mut Canvas, panel: &mut Panel, game: &Sudoku, bench: &Bench) {
    let look = canvas.look;
    if let Some(area) = panel.take(2) {
        let more = if bench.is_open { "[Hide the bench]" } else { "[Bench]" };
        for (x, y, label, action) in
            [(0, 0, "[Erase]", ERASE), (8, 0, "[Fill in]", FILL_NOTES), (0, 1, more, BENCH)]
        {
            let button = Rect::new(area.x + x, area.y + y, label.len() as u16, 1);
            canvas.fill(button, look.surface);
            canvas.centre(button, label, Style::new());
            canvas.hotspot(button, Input::Action(action));
        }
    }
    let lit = |is_on: bool| is_on.then(|| look.chip(look.info));
    let (colour, paint) = match bench.mode {
        InputMode::Paint(colour) => {
            (format!("Colour: {colour}"), Some(ink::of_colour(colour, look)))
        }
        _ => ("Colour".into(), None),
    };
    let tools = [
        (HIGHLIGHT, "Highlight", lit(bench.is_choosing || bench.held.is_some())),
        (PAIRS, "Pairs", lit(bench.shows_pairs)),
        (DIGIT_FIRST, "Digit first", lit(bench.is_digit_first)),
        (SELECT, "Select", lit(!bench.selection.is_empty())),
        (CORNER_NOTES, "Corner notes", lit(bench.mode == InputMode::CornerNote)),
        (COLOUR, &colour, paint),
        (BOOKMARK, "Bookmark", lit(game.has_bookmark())),
        (RETURN, "Return", None),
        (FINISH, "Finish", None),
    ];
    let Some(area) = bench.is_open.then(|| panel.take(tools.len() as u16)).flatten() else {
        return;
    };
    for (row, (action, name, style)) in area.rows().zip(tools) {
        let key = canvas.keys.label(&[action]);
        canvas.line(row, Line::from(key.fg(look.accent)).right_aligned());
        canvas.put(row.x, row.y, name, style.unwrap_or_default());
        canvas.hotspot(row, Input::Action(action));
    }
}
