//! Each game's records by difficulty, with a chart of the selected one's results.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::results::ResultsScreen;
use super::{about, climb};
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, LEFT, RIGHT};
use crate::lobby::any_game::Games;
use crate::store::Tally;
use crate::tui::screens::{Context, Go, Manual, Screen};
use crate::tui::widgets::{Canvas, Input, List, Page};

/// What the mark before a row's name means, for as much of it as the title bar has room for.
const ASSISTED: [&str; 2] = ["+ is assisted", "with help such as a hint, and so counted apart"];

pub struct RecordsScreen {
    games: Games,
    /// The records of each game, in the order of `games`.
    tallies: Vec<Vec<Tally>>,
    game: usize,
    list: List,
}

impl RecordsScreen {
    pub fn new(games: Games, cx: &Context) -> Self {
        let tallies =
            games.iter().map(|game| cx.library.tallies(game.name()).cloned().collect()).collect();
        let last = cx.library.games().iter().find(|listed| listed.summary.finish.is_some());
        let game =
            games.iter().position(|game| last.is_some_and(|last| last.summary.game == game.name()));
        Self { games, tallies, game: game.unwrap_or(0), list: List::selecting_first() }
    }
}

/// The screen's body. There is no message here, so the chart takes those rows.
fn body(area: Rect) -> Rect {
    let body = Page::of_list(area).body;
    Rect { height: area.bottom() - body.y - u16::from(area.height > 16), ..body }
}

/// The columns of one game's records.
struct Table {
    name_width: usize,
    /// The widths of as many cells as fit beside the names.
    cell_widths: Vec<usize>,
}

impl Table {
    fn of(tallies: &[Tally], width: u16) -> Self {
        let longest = tallies.iter().map(|tally| row_name(tally).chars().count()).max();
        let name_width = longest.unwrap_or(0).min(usize::from(width) / 3 + 1);
        let mut room = usize::from(width) - name_width;
        let mut cell_widths = Vec::new();
        for width in Tally::column_widths(tallies) {
            let Some(left) = room.checked_sub(width) else { break };
            room = left;
            cell_widths.push(width);
        }
        let spare = room / cell_widths.len().max(1);
        cell_widths.iter_mut().for_each(|width| *width += spare);
        Self { name_width, cell_widths }
    }

    fn row(&self, name: &str, cells: [String; 6]) -> String {
        let mut row = format!("{name:0$.0$}", self.name_width);
        for (cell, &width) in cells.iter().zip(&self.cell_widths) {
            row += &format!("{cell:>width$}");
        }
        row
    }
}

fn row_name(tally: &Tally) -> String {
    format!("{}{}", if tally.assisted { "+ " } else { "" }, tally.title())
}

fn draw_chart(canvas: &mut Canvas, area: Rect, tally: &Tally, settings: &str) {
    let look = canvas.look;
    let what = if tally.for_points { "Scores" } else { "Winning times" };
    let heading =
        Line::from(vec![what.bold(), format!(", oldest first · {settings}").fg(look.dim)]);
    canvas.line(Rect { height: 1, ..area }, heading);
    let chart =
        Rect { x: area.x + 10, y: area.y + 2, width: area.width - 10, height: area.height - 3 };
    let shown = &tally.results[tally.results.len().saturating_sub(chart.width.into())..];
    let Some(&highest) = shown.iter().max() else {
        return canvas.centre(chart, "No wins yet.", look.dim);
    };
    canvas.put(area.x, chart.y, &format!("{:>9}", tally.show(Some(highest))), look.dim);
    canvas.put(area.x, chart.bottom() - 1, &format!("{:>9}", 0), look.dim);
    let pitch =
        (usize::from(chart.width) / shown.len()).min(usize::from(chart.width / 10).max(4)) as u16;
    let best = tally.best();
    canvas.rule(Rect { y: chart.bottom(), ..chart });
    for (index, &result) in shown.iter().enumerate() {
        let bar = Rect { x: chart.x + index as u16 * pitch, width: (pitch - 1).max(1), ..chart };
        let color = if Some(result) == best { look.accent } else { look.info };
        let share = result as f32 / highest.max(1) as f32;
        canvas.bars(bar, (0..bar.width).map(|_| (share, color)));
        if Some(result) == best {
            let rows = ((share * f32::from(chart.height)).ceil() as u16).max(1);
            canvas.centre(
                Rect { y: chart.bottom() - rows - 1, height: 1, ..bar },
                "★",
                look.accent,
            );
        }
    }
}

impl Screen for RecordsScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        List::keys([
            Binding::new(&[LEFT, RIGHT], "Show another game").footer("game"),
            Binding::new(&[CHOOSE], "List these games, to sort them or replay one")
                .footer_if(!self.tallies[self.game].is_empty(), "list"),
        ])
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Go {
        let tallies = &self.tallies[self.game];

        if let Some(index) = self.list.handle(&input, tallies.len()) {
            return Go::to(ResultsScreen::new(self.games[self.game], &tallies[index]));
        }
        let Some(game) = input.tab(self.game, self.games.len()) else { return Go::Stay };
        self.game = game;
        self.list.selected = 0;
        Go::Stay
    }

    fn manual(&self) -> Manual {
        let text = "Games with the same settings share a row. Those played with help, or on a deal \
                    seen before, have a row of their own, marked +. The median is the middle \
                    result, and a streak is the wins in a row. The trend compares your latest results with \
                    those before them.";
        Manual { title: "Records", text: text.into(), ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let body = body(area);
        let rows = self.tallies[self.game].len();
        let top = body.y + 2 + u16::from(area.height > 16);
        let height = (body.bottom() - top).div_ceil(2).min(rows.min(1000) as u16);
        self.list.lay_out(Rect { y: top, height, ..body }, rows);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let tallies = &self.tallies[self.game];
        let has_assisted = tallies.iter().any(|tally| tally.assisted);
        let note = if has_assisted { ASSISTED.map(String::from).into() } else { Vec::new() };
        canvas.title_bar(Rect { height: 1, ..area }, "Records", &note, "");
        let body = body(area);
        let table = self.list.area();
        let titles = Vec::from_iter(self.games.iter().map(|game| game.title()));
        canvas.tabs(Rect { x: body.x + 1, ..body }, &titles, self.game, 0);
        if tallies.is_empty() {
            canvas.centre(body, "Finish a game to start a record.", canvas.look.dim);
            return;
        }
        let columns = Table::of(tallies, table.width - 4);
        let headings = columns.row("", Tally::HEADINGS.map(String::from));
        canvas.put(table.x + 2, table.y - 1, &headings, canvas.look.dim);
        for (index, row) in self.list.draw(canvas) {
            let tally = &tallies[index];
            let style = if tally.assisted { canvas.look.dim.into() } else { Style::new() };
            canvas.line(row, Line::styled(columns.row(&row_name(tally), tally.cells()), style));
        }
        let tally = &tallies[self.list.selected];
        let mut top = table.bottom() + 1;
        if let Some(column) = self.games[self.game].info().climb
            && let Some(line) = climb::in_words(column, tally)
            && top < body.bottom()
        {
            canvas.line(Rect::new(body.x + 2, top, body.width - 4, 1), line);
            top += 2;
        }
        let height = body.bottom().saturating_sub(top);
        if height >= 5 {
            let chart = Rect { x: body.x + 2, y: top, width: body.width - 4, height };
            let settings = about::settings(self.games[self.game], &tally.settings, cx);
            draw_chart(canvas, chart, tally, &settings);
        }
    }
}
