//! The menu's look: the logo, a row for each choice, and a preview of the selected game.

use arcade_engine::counted;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::{Menu, MenuItem, icons, mode};
use crate::keys::action::{CHOOSE, DIGITS, MODE};
use crate::lobby::any_game::AnyGame;
use crate::lobby::logo;
use crate::tui::look::Look;
use crate::tui::screens::Context;
use crate::tui::widgets::{Canvas, Input, centred, width_of};

const LIST_WIDTH: u16 = 42;
/// An icon does not grow with the window, so its caption is kept near it.
const MAX_ICON_PREVIEW_ROWS: u16 = 21;

impl Menu {
    pub(super) fn lay_out_list(&mut self, area: Rect) {
        let games = self.games.len() as u16;
        let rows = self.rows.len() as u16;
        let full = logo::ROWS + 2 + rows + 2 * games;
        let is_roomy = area.height > full;
        // The last row is for the config's path.
        let area = Rect { height: area.height - u16::from(area.height > rows + games + 1), ..area };
        let body = if is_roomy {
            let width = (area.width / 12 * 11).clamp(80, 124);
            centred(area, Size::new(width, full.max(area.height * 5 / 6)))
        } else {
            let top = 1 + u16::from(area.height > rows + games + 1);
            Rect { y: area.y + top, height: area.height - top, ..area }
        };
        let mut list =
            centred(body, Size::new(LIST_WIDTH, if is_roomy { full } else { body.height }));
        self.preview = None;
        self.has_logo = is_roomy;
        if body.width >= LIST_WIDTH + 36 && body.height >= 15 {
            list.x = body.x + 1;
            let left = list.right() + 1;
            self.preview = Some(Rect { x: left, width: body.right() - left, ..body });
        }
        if is_roomy {
            list = Rect { y: list.y + logo::ROWS + 2, height: full - logo::ROWS - 2, ..list };
        }
        self.list.lay_out(list, self.rows.len());
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let list = self.list.area();
        if self.has_logo {
            logo::draw(canvas, Rect { x: list.x + 2, y: list.y - logo::ROWS - 1, ..list })
        } else {
            canvas.title_bar(Rect { height: 1, ..area }, "Arcade", &[], "")
        }
        if usize::from(area.bottom() - list.y) > self.rows.len() + self.games.len() {
            draw_config_path(canvas, Rect { y: area.bottom() - 1, height: 1, ..area }, cx);
        }
        if let Some(preview) = self.preview {
            self.draw_preview(canvas, preview, cx);
        }
        if usize::from(list.height) < self.rows.len() + self.games.len() {
            for (index, row) in self.list.draw(canvas) {
                self.draw_row(canvas, index, row, cx);
            }
            return;
        }
        let mut y = list.y;
        for index in 0..self.rows.len() {
            let is_game = index < self.games.len();
            let row = Rect { y, height: 1 + u16::from(is_game), ..list };
            y = row.bottom() + u16::from(is_game && self.has_logo);
            let row = self.list.draw_row(canvas, row, index);
            self.draw_row(canvas, index, row, cx);
        }
    }

    /// A game's second line.
    fn status(&self, game: &dyn AnyGame, cx: &Context) -> String {
        if let Some(listed) = self.unfinished(game.name(), cx) {
            return format!("Continue {} · {}", listed.kind(), listed.progress());
        }
        if self.forms.contains_key(game.name()) {
            return "Set it up on the next screen".into();
        }
        let next = cx.next_difficulty(game.name());
        let mut clean = cx.library.tallies(game.name()).filter(|tally| !tally.assisted);
        match clean.find(|tally| tally.settings == next.text) {
            // A player who is choosing needs to know what each choice is.
            Some(tally) if !self.turned.contains_key(game.name()) => {
                let best = tally.best().map(|best| format!(" · best {}", tally.show(Some(best))));
                format!("Won {} of {}{}", tally.won, tally.games.len(), best.unwrap_or_default())
            }
            _ => game.in_brief(next),
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, area: Rect, cx: &Context) {
        let look = canvas.look;
        let style = self.row_style(index, look);
        let text = first_line(area);
        let (label, detail) = match self.rows[index] {
            MenuItem::Game(game) => return self.draw_game(canvas, game, index, area, cx),
            MenuItem::Learn if self.drills_due == 0 => ("Learn", String::new()),
            MenuItem::Learn => ("Learn", format!("{} due", counted(self.drills_due, "drill"))),
            MenuItem::Today => ("Today", self.streak.clone().unwrap_or_default()),
            MenuItem::Saved => match cx.library.unfinished_count() {
                0 => ("Saved games", String::new()),
                count => ("Saved games", format!("{count} unfinished")),
            },
            MenuItem::Records => ("Records", String::new()),
            MenuItem::Open => ("Open a code or a puzzle", String::new()),
            MenuItem::Settings => ("Settings", String::new()),
        };
        let detail = match area.width {
            35.. => format!("{detail}  "),
            _ if label.len() + detail.len() < text.width.into() => detail,
            _ => String::new(),
        };
        canvas.line(text, detail.fg(look.dim).into_right_aligned_line());
        canvas.line(text, Span::styled(format!("{label} "), style));
    }

    fn row_style(&self, index: usize, look: &Look) -> Style {
        if index == self.list.selected { Style::new().fg(look.accent) } else { Style::new() }
    }

    /// Draws a game's row: its key, title, mode and difficulty, and its status if there is room.
    fn draw_game(
        &self,
        canvas: &mut Canvas,
        game: &dyn AnyGame,
        index: usize,
        area: Rect,
        cx: &Context,
    ) {
        let look = canvas.look;
        let text = first_line(area);
        let key = DIGITS.get(index).map(|&digit| canvas.keys.label(&[digit]));
        canvas.line(Rect { width: 1, ..area }, key.unwrap_or_default().fg(look.dim));
        canvas.line(text, Span::styled(game.title(), self.row_style(index, look).bold()));

        let mode = mode(game.name(), cx).map_or(String::new(), |mode| format!(" {mode}"));
        let choice = self.choice(game.name(), cx);
        let title_width = width_of(game.title());
        let room = text.width.saturating_sub(title_width + width_of(choice) + 5);
        let mode_width = if width_of(&mode) <= room { width_of(&mode) } else { 0 };
        let mode_area = Rect { x: text.x + title_width, width: mode_width, ..text };
        canvas.line(mode_area, mode.fg(look.dim));
        if index == self.list.selected {
            canvas.hotspot(mode_area, Input::Action(MODE));
        }

        let is_next = self.unfinished(game.name(), cx).is_some() && room >= mode_width + 6;
        let prefix = if is_next { "next: " } else { "" };
        self.list.draw_value(canvas, area, index, &format!("{prefix}{choice}"));
        if area.height > 1 {
            canvas.line(Rect { y: text.y + 1, ..text }, self.status(game, cx).fg(look.dim));
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let height =
            if self.selected_game().is_some() { area.height } else { MAX_ICON_PREVIEW_ROWS };
        let area = centred(area, Size::new(area.width, height));
        let top = u16::from(area.height > 17) * 3;
        let picture = Rect { y: area.y + top, height: area.height - top - 1, ..area };
        let mut illustrated = |icon, about| {
            icons::draw(canvas, picture, icon);
            about
        };
        let about = match self.rows[self.list.selected] {
            MenuItem::Learn => illustrated(&icons::BOOK, "Lessons, and your own mistakes."),
            MenuItem::Today => illustrated(&icons::CALENDAR, "Five minutes, and daily games."),
            MenuItem::Saved => illustrated(&icons::DISK, "Pick one up, or go over it."),
            MenuItem::Records => illustrated(&icons::CUP, "Your bests, streaks and trends."),
            MenuItem::Open => illustrated(&icons::FOLDER, "Paste or type it, or name a file."),
            MenuItem::Settings => illustrated(&icons::SLIDERS, "Themes and options."),
            MenuItem::Game(game) => {
                canvas.hotspot(area, Input::Action(CHOOSE));
                game.preview(canvas, picture, cx.next_difficulty(game.name()));
                game.info().tagline
            }
        };
        canvas.centre(Rect { y: area.bottom() - 1, height: 1, ..area }, about, canvas.look.dim);
    }
}

/// The first line of a row, without the columns for its key.
fn first_line(row: Rect) -> Rect {
    Rect { x: row.x + 2, width: row.width.saturating_sub(2), height: 1, ..row }
}

/// Says where the config is, in the longest words that fit.
fn draw_config_path(canvas: &mut Canvas, row: Rect, cx: &Context) {
    let path = cx.config_path();
    let lines = [
        format!("Set your own levels: `arcade config edit` ({path})"),
        format!("Config: {path}"),
        "Config: run `arcade config edit`".into(),
    ];
    if let Some(line) = lines.iter().find(|line| width_of(line) <= row.width) {
        canvas.centre(row, line, canvas.look.dim);
    }
}
