//! A few weeks, with the days on which the player did something.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Style, Stylize};

use crate::learn::Days;
use crate::tui::widgets::Canvas;

/// A day where there is room only for its number. A larger one is a tile.
pub const SMALL_DAY: Size = Size::new(2, 1);
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const WEEKS: i32 = 5;
/// The rows of the title, a gap, and the names of the weekdays.
const HEAD: u16 = 3;

pub struct Calendar {
    area: Rect,
    /// The size of a day's cell.
    cell: Size,
    /// The Monday of the first week.
    first: Date,
    today: Date,
    selected: Date,
}

impl Calendar {
    /// The weeks up to today's, or earlier ones if those do not have the `selected` day.
    pub fn new(area: Rect, cell: Size, today: Date, selected: Date) -> Self {
        let monday =
            |day: Date| day.saturating_sub(i32::from(day.weekday().to_monday_zero_offset()).days());
        let weeks_back = (monday(today) - monday(selected)).get_days() / 7;
        let first = monday(today).saturating_sub((weeks_back / WEEKS * WEEKS + WEEKS - 1).weeks());
        Self { area, cell, first, today, selected }
    }

    /// The size of a calendar whose days have the size `cell`.
    pub fn size(cell: Size) -> Size {
        let last_week = (WEEKS as u16 - 1) * week_pitch(cell);
        Size::new(7 * (cell.width + 1) - 1, HEAD + last_week + cell.height)
    }

    /// The cell of the day that is `index` days after the first.
    fn cell(&self, index: u16) -> Rect {
        let x = self.area.x + index % 7 * (self.cell.width + 1);
        let y = self.area.y + HEAD + index / 7 * week_pitch(self.cell);
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    /// Each day that has come, with its cell.
    fn cells(&self) -> impl Iterator<Item = (Date, Rect)> {
        let days = self.first.series(1.day()).take_while(|&day| day <= self.today);
        days.zip(0..7 * WEEKS as u16).map(|(day, index)| (day, self.cell(index)))
    }

    pub fn day_at(&self, position: Position) -> Option<Date> {
        self.cells().find(|(_, cell)| cell.contains(position)).map(|(day, _)| day)
    }

    pub fn draw(&self, canvas: &mut Canvas, days: &Days) {
        let look = canvas.look;
        let Rect { x, y, .. } = self.area;
        let last = self.cells().last().map_or(self.first, |(day, _)| day);
        let title = format!("{} to {}", self.first.strftime("%-d %b"), last.strftime("%-d %b"));
        canvas.put(x, y, &title, Style::new().bold());
        for (index, weekday) in (0..).zip(WEEKDAYS) {
            canvas.centre(
                Rect { y: y + HEAD - 1, height: 1, ..self.cell(index) },
                weekday,
                look.dim,
            );
        }
        for (day, cell) in self.cells() {
            self.draw_day(canvas, cell, day, days);
        }
        let longest = days.longest_streak();
        if longest > 1 {
            let text = format!("Longest run: {longest} days").fg(look.dim);
            let size = Self::size(self.cell);
            if self.cell == SMALL_DAY {
                canvas.line(Rect::new(x, y + size.height + 1, size.width + 4, 1), text);
            } else {
                canvas.line(Rect::new(x, y, size.width, 1), text.into_right_aligned_line());
            }
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, cell: Rect, day: Date, days: &Days) {
        let look = canvas.look;
        let is_tile = self.cell != SMALL_DAY;
        let style = if day == self.selected {
            look.chip(look.accent)
        } else if !days.contains(day) {
            Style::new().fg(look.dim).bg(if is_tile { look.surface } else { look.background })
        } else if look.is_flat() {
            Style::new().fg(look.good).bold().underlined()
        } else {
            Style::new().fg(look.good).bg(look.good_tint).bold()
        };
        if is_tile {
            canvas.tile(cell, style.bg.unwrap_or(look.background));
            canvas.tint(cell, style.not_underlined());
        }
        canvas.centre(cell, &format!("{:2}", day.day()), style);
    }
}

/// The rows from one week to the next. Tiles have a row between them.
fn week_pitch(cell: Size) -> u16 {
    cell.height + u16::from(cell != SMALL_DAY)
}
