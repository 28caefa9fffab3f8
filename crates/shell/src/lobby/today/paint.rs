//! Today's look: three short lists, and a calendar beside them.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::calendar::{self, Calendar};
use super::{TodayRow, TodayScreen, daily_game, daily_status};
use crate::keys::action::MODE;
use crate::learn::{Part, RATING_SPAN};
use crate::tui::screens::Context;
use crate::tui::widgets::{Canvas, Input, centred, width_of};

const LIST_WIDTH: u16 = 46;
/// The columns of a game's title, and of a rating with its change.
const TITLE_WIDTH: u16 = 13;
const RATING_WIDTH: u16 = 13;
const CURVE_WIDTH: u16 = 14;

/// Where the three lists are. Each begins with its heading.
struct Sections {
    five_minutes: Rect,
    dailies: Rect,
    ratings: Rect,
    /// The empty rows under a heading.
    gap: u16,
}

impl Sections {
    fn row(&self, section: Rect, index: usize) -> Rect {
        let row = Rect { y: section.y + 1 + self.gap + index as u16, height: 1, ..section };
        row.intersection(section)
    }
}

impl TodayScreen {
    pub(super) fn lay_out_page(&mut self, area: Rect, cx: &Context) {
        let below_bar = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let width = (area.width / 5 * 4).clamp(78, 110);
        self.body = centred(below_bar, Size::new(width, 22));
        let free = self.body.width.saturating_sub(self.list_width());
        let has_room = free >= calendar::WIDTH + 4
            && self.sections().ratings.y > self.body.y + calendar::HEIGHT;
        let x = self.body.x + self.list_width() + (free.saturating_sub(calendar::WIDTH) / 2).min(8);
        let area = Rect { x, width: calendar::WIDTH, ..self.sections().five_minutes };
        let today = cx.learner.progress().today();
        self.calendar = has_room.then(|| Calendar::new(area, today, self.day(cx)));
    }

    fn list_width(&self) -> u16 {
        (self.body.width * 3 / 5).max(LIST_WIDTH).min(self.body.width)
    }

    fn sections(&self) -> Sections {
        let games = self.games.len() as u16;
        let parts = Part::ALL.len() as u16;
        let spare = self.body.height.saturating_sub(3 + parts + 2 * games);
        let gap = u16::from(spare >= 7);
        let between = (spare.saturating_sub(3 * gap) / 3).min(2);
        let mut y = self.body.y + u16::from(spare > 3 * gap + 2 * between);
        let mut section = |rows: u16, width: u16| {
            let area = Rect::new(self.body.x, y, width, 1 + gap + rows);
            y = area.bottom() + between;
            area.intersection(self.body)
        };
        Sections {
            five_minutes: section(parts, self.list_width()),
            dailies: section(games, self.list_width()),
            ratings: section(games, self.body.width),
            gap,
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let today = cx.learner.progress().today();
        let streak = self.days.streak_in_words(today).unwrap_or_default();
        let date = today.strftime("%A %-d %B").to_string();
        canvas.title_bar(Rect { height: 1, ..area }, "Today", &[date], &streak);
        let sections = self.sections();
        let games_heading = match self.past_day {
            Some(day) if day.year() == today.year() => {
                day.strftime("Games of %A %-d %B").to_string()
            }
            Some(day) => day.strftime("Games of %-d %B %Y").to_string(),
            None => "Games of the day".into(),
        };
        let headings = [
            (sections.five_minutes, "Your five minutes"),
            (sections.dailies, &games_heading),
            (sections.ratings, "Your ratings"),
        ];
        for (section, heading) in headings {
            let row = Rect { x: section.x + 2, width: section.width.saturating_sub(2), ..section };
            canvas.line(Rect { height: section.height.min(1), ..row }, heading.bold());
        }
        self.draw_plan(canvas, &sections);
        for (index, &row) in self.rows.iter().enumerate() {
            match row {
                TodayRow::FiveMinutes => {}
                TodayRow::Daily(game) => {
                    let area =
                        self.list.draw_row(canvas, sections.row(sections.dailies, game), index);
                    self.draw_daily(canvas, area, game, cx);
                }
                TodayRow::Rating(game) => {
                    let area =
                        self.list.draw_row(canvas, sections.row(sections.ratings, game), index);
                    self.draw_rating(canvas, area, game, cx);
                }
            }
        }
        if let Some(calendar) = &self.calendar {
            calendar.draw(canvas, &self.days);
        }
    }

    fn name_style(&self, row: TodayRow, canvas: &Canvas) -> Style {
        if self.selected() == row {
            Style::new().fg(canvas.look.accent).bold()
        } else {
            Style::new()
        }
    }

    /// The parts are one choice, whose bar lies on the part that comes next.
    fn draw_plan(&self, canvas: &mut Canvas, sections: &Sections) {
        let look = canvas.look;
        let lines = self.plan.lines();
        let current = lines.iter().position(|line| !line.is_done).unwrap_or(0);
        for (index, line) in lines.iter().enumerate() {
            let row = sections.row(sections.five_minutes, index);
            canvas.hotspot(row, Input::Pick(0));
            let mut area = Rect { x: row.x + 2, width: row.width.saturating_sub(4), ..row };
            let mut style = Style::new();
            if index == current {
                area = self.list.draw_row(canvas, row, 0);
                style = self.name_style(TodayRow::FiveMinutes, canvas);
            }
            let status = if self.is_starting && index == current {
                "getting ready…"
            } else {
                &line.status
            };
            let name = sign(line.is_done, canvas) + Span::styled(line.name.as_str(), style);
            if name.width() as u16 + width_of(status) < area.width {
                canvas.line(area, status.fg(look.dim).into_right_aligned_line());
            }
            canvas.line(area, name);
        }
        if lines.len() == 1 && !self.plan.is_begun() {
            let row = sections.row(sections.five_minutes, 1);
            let row = Rect { x: row.x + 4, width: row.width.saturating_sub(4), ..row };
            canvas.line(row, "Drills and lessons come as you play.".fg(look.dim));
        }
    }

    fn draw_daily(&self, canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
        let look = canvas.look;
        let game = self.games[index];
        let level = &self.levels[index];
        let listed = daily_game(cx.library.dailies(), self.day(cx), game.name(), level);
        let is_done = listed.is_some_and(|listed| listed.outcome().is_some());
        let title = Span::styled(game.title(), self.name_style(TodayRow::Daily(index), canvas));
        let name = sign(is_done, canvas) + title + format!(" {level} ").fg(look.dim);
        let status = daily_status(listed);
        let has_room = name.width() as u16 + width_of(&status) <= area.width;
        let status = listed.filter(|_| !has_room).map_or(status, |listed| listed.state().into());
        canvas.line(area, status.fg(look.dim).into_right_aligned_line());
        canvas.line(area, name);
        if self.selected() == TodayRow::Daily(index) {
            let x = area.x + 3 + width_of(game.title());
            canvas.hotspot(Rect { x, width: width_of(level), ..area }, Input::Action(MODE));
        }
    }

    fn draw_rating(&self, canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
        let look = canvas.look;
        let progress = cx.learner.progress();
        let rating = progress.rating(self.games[index].name());
        let title = format!("  {:1$}", self.games[index].title(), usize::from(TITLE_WIDTH) - 1);
        let mut line =
            Line::from(Span::styled(title, self.name_style(TodayRow::Rating(index), canvas)));
        let value = format!("{:>7}", rating.in_brief());
        line.push_span(if rating.answered() == 0 { value.fg(look.dim) } else { value.bold() });
        if let Some(change) = rating.change_on(progress.today()) {
            line.push_span(format!(" {change:+}").fg(if change < 0 {
                look.bad
            } else {
                look.good
            }));
        }
        canvas.line(area, line);
        let curve = Rect { x: area.x + TITLE_WIDTH + RATING_WIDTH + 1, width: CURVE_WIDTH, ..area };
        canvas.curve(curve.intersection(area), &rating.curve(), RATING_SPAN, look.info);
        let outlook = Rect { x: curve.right() + 2, ..area }.intersection(area);
        let text = progress.outlook(&self.courses[index]);
        if width_of(&text) <= outlook.width {
            canvas.line(outlook, text.fg(look.dim));
        }
    }
}

fn sign(is_done: bool, canvas: &Canvas) -> Span<'static> {
    if is_done { "✓ ".fg(canvas.look.good) } else { "· ".fg(canvas.look.dim) }
}
