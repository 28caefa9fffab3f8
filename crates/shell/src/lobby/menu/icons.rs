//! Pictures for the menu's rows that are not games.

use ratatui::layout::{Rect, Size};

use crate::tui::widgets::{Canvas, centred};

/// Rows of square dots: `#` in the accent's colour, `+` in a second one, and `.` for none.
pub type Icon = [&'static str; 9];

#[rustfmt::skip]
pub const BOOK: Icon = [
    ".++#########",
    ".++#########",
    ".++##.....##",
    ".++#########",
    ".++##...####",
    ".++#########",
    ".++#########",
    ".++.........",
    "..++++++++++",
];

#[rustfmt::skip]
pub const CALENDAR: Icon = [
    "..#......#..",
    "############",
    "############",
    "#..........#",
    "#.++.++.++.#",
    "#..........#",
    "#.++.##....#",
    "#..........#",
    "############",
];

#[rustfmt::skip]
pub const DISK: Icon = [
    "#++++++++#..",
    "#+++++.++##.",
    "#++++++++###",
    "############",
    "##........##",
    "##.++++++.##",
    "##........##",
    "##.++++...##",
    "############",
];

#[rustfmt::skip]
pub const CUP: Icon = [
    "..########..",
    "############",
    "#.########.#",
    "#.########.#",
    ".##########.",
    "....####....",
    ".....##.....",
    "...++++++...",
    "..++++++++..",
];

#[rustfmt::skip]
pub const FOLDER: Icon = [
    "++++........",
    "++++++++++..",
    "+........+..",
    "+..#########",
    "+.##########",
    "+.#########.",
    "+##########.",
    "+#########..",
    "##########..",
];

#[rustfmt::skip]
pub const SLIDERS: Icon = [
    "..##........",
    "++##++++++++",
    "..##........",
    "........##..",
    "++++++++##++",
    "........##..",
    "....##......",
    "++++##++++++",
    "....##......",
];

/// Draws an icon in the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, icon: &Icon) {
    let look = canvas.look;
    let size = Size::new(2 * icon[0].len() as u16, icon.len() as u16);
    let area = centred(area, size);
    for position in area.positions() {
        let row = icon[usize::from(position.y - area.y)].as_bytes();
        let color = match row[usize::from((position.x - area.x) / 2)] {
            b'#' => look.accent,
            b'+' => look.info,
            _ => continue,
        };
        canvas.put(position.x, position.y, " ", look.chip(color));
    }
}
