//! A few weeks, with the days on which the player did something.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};

use crate::learn::Days;
use crate::tui::widgets::Canvas;

pub const WIDTH: u16 = 20;
const WEEKS: i32 = 5;
/// The rows of the title, a gap, and the names of the weekdays.
const HEAD: u16 = 3;
pub const HEIGHT: u16 = HEAD + WEEKS as u16;

pub struct Calendar {
    area: Rect,
    /// The Monday of the first week.
    first: Date,
    today: Date,
    selected: Date,
}

impl Calendar {
    /// The weeks up to today's, or earlier ones if those do not have the `selected` day.
    pub fn new(area: Rect, today: Date, selected: Date) -> Self {
        let monday =
            |day: Date| day.saturating_sub(i32::from(day.weekday().to_monday_zero_offset()).days());
        let weeks_back = (monday(today) - monday(selected)).get_days() / 7;
        let first = monday(today).saturating_sub((weeks_back / WEEKS * WEEKS + WEEKS - 1).weeks());
        Self { area, first, today, selected }
    }

    /// Each day that has come, with its cell.
    fn cells(&self) -> impl Iterator<Item = (Date, Rect)> {
        let days = self.first.series(1.day()).take_while(|&day| day <= self.today);
        days.zip(0..7 * WEEKS as u16).map(|(day, index)| {
            (day, Rect::new(self.area.x + 3 * (index % 7), self.area.y + HEAD + index / 7, 2, 1))
        })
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
        canvas.put(x, y + HEAD - 1, "Mo Tu We Th Fr Sa Su", look.dim);
        for (day, cell) in self.cells() {
            let style = if day == self.selected {
                look.chip(look.accent)
            } else if !days.contains(day) {
                look.dim.into()
            } else if look.is_flat() {
                Style::new().fg(look.good).bold().underlined()
            } else {
                Style::new().fg(look.good).bg(look.good_tint).bold()
            };
            canvas.put(cell.x, cell.y, &format!("{:2}", day.day()), style);
        }
        let longest = days.longest_streak();
        if longest > 1 {
            let below = Rect::new(x, y + HEIGHT + 1, WIDTH + 4, 1);
            canvas.line(below, format!("Longest run: {longest} days").fg(look.dim));
        }
    }
}
