//! Today's look: three short lists, and a calendar beside them.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{TodayRow, TodayScreen, daily_game, daily_status};
use crate::keys::action::MODE;
use crate::learn::RATING_SPAN;
use crate::tui::screens::Context;
use crate::tui::widgets::{Canvas, Input, width_of};

/// The columns of a game's title, and of a rating with its change.
const TITLE_WIDTH: u16 = 13;
const RATING_WIDTH: u16 = 13;
const CURVE_WIDTH: u16 = 14;
/// The columns before the curve of a rating that has several rows.
const LARGE_RATING_WIDTH: u16 = 32;

impl TodayScreen {
    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let today = cx.learner.progress().today();
        let streak = self.days.streak_in_words(today).unwrap_or_default();
        let date = today.strftime("%A %-d %B").to_string();
        canvas.title_bar(Rect { height: 1, ..area }, "Today", &[date], &streak);
        let sections = &self.layout;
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
            canvas.line(section.heading(), heading.bold());
        }
        self.draw_plan(canvas);
        for (index, &row) in self.rows.iter().enumerate() {
            match row {
                TodayRow::FiveMinutes => {}
                TodayRow::Daily(game) => {
                    let area = self.list.draw_row(canvas, sections.dailies.entry(game), index);
                    self.draw_daily(canvas, area, game, cx);
                }
                TodayRow::Rating(game) => {
                    let area = self.list.draw_row(canvas, sections.ratings.entry(game), index);
                    self.draw_rating(canvas, area, game, cx);
                }
            }
        }
        if let Some(calendar) = &sections.calendar {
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
    fn draw_plan(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let lines = self.plan.lines();
        let current = lines.iter().position(|line| !line.is_done).unwrap_or(0);
        for (index, line) in lines.iter().enumerate() {
            let row = self.layout.five_minutes.entry(index);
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
            canvas.line(second_line(area), line.about.fg(look.dim));
        }
        if lines.len() == 1 && !self.plan.is_begun() {
            let row = self.layout.five_minutes.entry(1);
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
        if area.height > 1 {
            let levels = cx.config.file.schema(game.name()).dailies();
            let about =
                levels.iter().find(|known| known.name == *level).map(|it| game.in_brief(it));
            canvas.line(second_line(area), about.unwrap_or_default().fg(look.dim));
        }
        if self.selected() == TodayRow::Daily(index) {
            let x = area.x + 3 + width_of(game.title());
            canvas.hotspot(
                Rect { x, width: width_of(level), height: 1, ..area },
                Input::Action(MODE),
            );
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
        let text = progress.outlook(&self.courses[index]);
        if area.height > 1 {
            let words = Rect {
                y: area.y + (area.height - 2) / 2,
                width: LARGE_RATING_WIDTH,
                height: 2,
                ..area
            };
            canvas.line(words, line);
            canvas.line(second_line(words), text.fg(look.dim));
            let chart = Rect { x: words.right(), ..area }.intersection(area);
            self.draw_curve(canvas, area, chart, index, &rating.curve());
            if rating.answered() < 2 {
                canvas.rule(Rect { y: chart.y + chart.height / 2, ..chart });
            }
            return;
        }
        canvas.line(area, line);
        let curve = Rect { x: area.x + TITLE_WIDTH + RATING_WIDTH + 1, width: CURVE_WIDTH, ..area };
        self.draw_curve(canvas, area, curve.intersection(area), index, &rating.curve());
        let outlook = Rect { x: curve.right() + 2, ..area }.intersection(area);
        if width_of(&text) <= outlook.width {
            canvas.line(outlook, text.fg(look.dim));
        }
    }

    /// Draws a game's ratings in `chart`, which is a part of its `entry`.
    fn draw_curve(
        &self,
        canvas: &mut Canvas,
        entry: Rect,
        chart: Rect,
        index: usize,
        ratings: &[f64],
    ) {
        canvas.curve(chart, ratings, RATING_SPAN, canvas.look.info);
        // A reversed curve would seem to hang from above, so a reversed selection stops before it.
        if self.selected() == TodayRow::Rating(index) && !chart.is_empty() {
            canvas.reverse_if_flat(Rect { x: entry.x - 1, width: chart.x - entry.x, ..entry });
        }
    }
}

/// The row under an entry's name. It is empty if the entry has only one row.
fn second_line(entry: Rect) -> Rect {
    Rect { x: entry.x + 2, y: entry.y + 1, height: 1, ..entry }.intersection(entry)
}

fn sign(is_done: bool, canvas: &Canvas) -> Span<'static> {
    if is_done { "✓ ".fg(canvas.look.good) } else { "· ".fg(canvas.look.dim) }
}
