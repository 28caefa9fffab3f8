//! The games of one record as a table, which any of its columns can sort.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{Outcome, counted, thousands};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::about;
use super::any_game::AnyGame;
use crate::game::Column;
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, LEFT, RIGHT};
use crate::play::Start;
use crate::store::{Listed, Present, Tally};
use crate::text::fine_clock;
use crate::tui::screens::{Context, Go, Screen};
use crate::tui::widgets::{Canvas, Input, List, Message, Page};

/// The room for `won`, `lost` or `left` at the start of a row.
const STATE_WIDTH: u16 = 4;

#[derive(Clone, Copy)]
enum SortKey {
    Date,
    Score,
    Time,
    Figure(Column),
}

impl SortKey {
    fn heading(self) -> &'static str {
        match self {
            Self::Date => "Played",
            Self::Score => "Score",
            Self::Time => "Time",
            Self::Figure(column) => column.heading,
        }
    }

    /// The column's width, with the gap before it.
    fn width(self) -> u16 {
        match self {
            Self::Date => 18,
            Self::Score | Self::Time => 12,
            Self::Figure(column) => column.width + 2,
        }
    }

    fn text(self, game: &Listed) -> String {
        match self {
            Self::Date => game.when(),
            Self::Score => score(game).map(thousands).unwrap_or_default(),
            Self::Time => fine_clock(time(game)),
            Self::Figure(column) => figure(game, column).map(column.show).unwrap_or_default(),
        }
    }

    /// Puts the latest or the best first. A loss is often quick, so it comes after every win.
    fn order(self, one: &Listed, other: &Listed, present: Present) -> Ordering {
        let is_unwon = |game: &Listed| game.outcome() != Some(Outcome::Won);
        let wins_first = is_unwon(one).cmp(&is_unwon(other));
        let quickest = time(one).cmp(&time(other));
        match self {
            Self::Date => present.order(other.label.played).cmp(&present.order(one.label.played)),
            Self::Score => score(other).cmp(&score(one)),
            Self::Time => wins_first.then(quickest),
            Self::Figure(column) => {
                let value = |game| figure(game, column).unwrap_or_default();
                wins_first.then(value(other).total_cmp(&value(one))).then(quickest)
            }
        }
    }
}

fn time(game: &Listed) -> Duration {
    Duration::from_millis(game.summary.finish.map_or(game.summary.clock_ms, |end| end.time_ms))
}

fn score(game: &Listed) -> Option<u64> {
    game.summary.finish.map_or(game.summary.score, |end| end.score)
}

fn figure(game: &Listed, column: Column) -> Option<f64> {
    game.figures.get(column.id).copied()
}

/// A column on the screen.
struct ShownColumn {
    index: usize,
    key: SortKey,
    width: u16,
}

pub struct ResultsScreen {
    game: &'static dyn AnyGame,
    /// The name of the record.
    name: String,
    rows: Vec<Arc<Listed>>,
    keys: Vec<SortKey>,
    /// The index of the key that the rows are sorted by.
    sorted: usize,
    list: List,
}

impl ResultsScreen {
    pub fn new(game: &'static dyn AnyGame, tally: &Tally) -> Self {
        let mut keys = vec![SortKey::Date];
        keys.extend(tally.for_points.then_some(SortKey::Score));
        keys.push(SortKey::Time);
        keys.extend(game.info().columns.iter().copied().map(SortKey::Figure));
        let rows = tally.games.iter().rev().cloned().collect();
        Self { game, name: tally.name(), rows, keys, sorted: 0, list: List::selecting_first() }
    }

    fn sort(&mut self, index: usize, present: Present) {
        let key = self.keys[index];
        self.rows.sort_unstable_by(|one, other| {
            key.order(one, other, present).then(SortKey::Date.order(one, other, present))
        });
        self.sorted = index;
        self.list.selected = 0;
    }

    /// As many columns as fit, spread over `width`. The one that sorts is always among them.
    fn shown(&self, width: u16) -> Vec<ShownColumn> {
        let room = width.saturating_sub(STATE_WIDTH);
        let mut shown = Vec::from_iter(0..self.keys.len());
        let needed = |shown: &[usize]| shown.iter().map(|&at| self.keys[at].width()).sum::<u16>();
        while shown.len() > 1 && needed(&shown) > room {
            // The date goes first, and then the last.
            let is_spare = |&index: &usize| index != self.sorted;
            let date = shown.iter().position(|index| *index == 0 && is_spare(index));
            shown.remove(date.or(shown.iter().rposition(is_spare)).unwrap_or(0));
        }
        let spare = room.saturating_sub(needed(&shown)) / shown.len() as u16;
        let column = |index: usize| {
            let key = self.keys[index];
            ShownColumn { index, key, width: key.width() + spare }
        };
        shown.into_iter().map(column).collect()
    }

    fn draw_headings(&self, canvas: &mut Canvas, row: Rect, shown: &[ShownColumn]) {
        let mut x = row.x + STATE_WIDTH;
        for &ShownColumn { index, key, width } in shown {
            let look = canvas.look;
            let area = Rect { x, width, ..row };
            let heading = if index == self.sorted {
                format!("▼{}", key.heading()).fg(look.accent).bold()
            } else {
                key.heading().fg(look.dim)
            };
            canvas.line(area, heading.into_right_aligned_line());
            canvas.hotspot(area, Input::Tab(index));
            x = area.right();
        }
    }
}

impl Screen for ResultsScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let goes_on = self.rows.get(self.list.selected).is_some_and(|game| !game.summary.over);
        List::keys([
            Binding::new(&[CHOOSE], "Replay the game, or continue it if it is not over")
                .footer(if goes_on { "continue" } else { "replay" }),
            Binding::new(&[LEFT, RIGHT], "Sort by another column; or click its heading")
                .footer("sort"),
        ])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if let Some(index) = input.tab(self.sorted, self.keys.len()) {
            self.sort(index, cx.library.store.clock().present());
        }
        let Some(index) = self.list.handle(&input, self.rows.len()) else { return Go::Stay };
        let game = &self.rows[index];
        if !game.summary.over {
            return Go::Play(self.game.name(), Start::Saved(game.id.clone()));
        }
        cx.library.store.read(game).map_or(Go::Stay, |saved| Go::Replay(Box::new(saved)))
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        self.list.lay_out(Page::of_list(area).below(1), self.rows.len());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let page = Page::of_list(area);
        let list = self.list.area();
        let look = canvas.look;
        let details =
            [self.game.title().into(), self.name.clone(), counted(self.rows.len(), "game")];
        canvas.title_bar(page.bar, "Records", &details, "");
        let shown = self.shown(list.width.saturating_sub(4));
        let heading_row = Rect { x: list.x + 2, y: list.y - 1, height: 1, ..list };
        self.draw_headings(canvas, heading_row, &shown);
        for (index, row) in self.list.draw(canvas) {
            let game = &self.rows[index];
            let color = if game.outcome() == Some(Outcome::Won) { look.good } else { look.dim };
            let mut line =
                Line::from(format!("{:1$.1$}", game.state(), STATE_WIDTH.into()).fg(color));
            for &ShownColumn { index, key, width } in &shown {
                let style = if index == self.sorted { Style::new().bold() } else { Style::new() };
                line += Span::styled(format!("{:>1$}", key.text(game), width.into()), style);
            }
            canvas.line(row, line);
        }
        if let Some(game) = self.rows.get(self.list.selected) {
            Message::plain(about::game(&[self.game], game, cx)).draw(canvas, page.message);
        }
    }
}
