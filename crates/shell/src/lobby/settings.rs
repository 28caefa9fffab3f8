//! The theme and the options. A change shows at once, and is written to the config.

use ratatui::layout::{Rect, Size};

use crate::config::{Knob, Value, options};
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, LEFT, RIGHT};
use crate::lobby::any_game::{AnyGame, Games};
use crate::tui::screens::{Context, Go, Screen};
use crate::tui::widgets::{Canvas, Input, List, Message, Page, Tone, centred};

const LIST_WIDTH: u16 = 42;

#[derive(Clone, Copy)]
enum SettingRow {
    Theme,
    /// An option of one game, or of all.
    Option(Option<&'static dyn AnyGame>, Knob),
    /// A knob of all of a game's difficulties.
    Everywhere(&'static dyn AnyGame, Knob),
}

pub struct SettingsScreen {
    games: Games,
    rows: Vec<SettingRow>,
    list: List,
    /// The theme that the chooser stands on, which is not the one in force if its file is wrong.
    theme: String,
    trouble: Option<String>,
    preview: Option<Rect>,
}

impl SettingsScreen {
    pub fn new(games: Games, cx: &Context) -> Self {
        let mut rows = vec![SettingRow::Theme];
        rows.extend(options::ALL.map(|(knob, _)| SettingRow::Option(None, knob)));
        for &game in games {
            let schema = cx.config.file.schema(game.name());
            rows.extend(schema.everywhere.iter().map(|knob| SettingRow::Everywhere(game, *knob)));
            let options = schema.options.iter();
            rows.extend(options.map(|(knob, _)| SettingRow::Option(Some(game), *knob)));
        }
        Self {
            games,
            rows,
            list: List::selecting_first(),
            theme: cx.config.theme_name.clone(),
            trouble: None,
            preview: None,
        }
    }

    fn step(&mut self, steps: i32, cx: &mut Context) -> anyhow::Result<()> {
        let (game, key, value) = match self.rows[self.list.selected] {
            SettingRow::Theme => {
                let mut names = cx.config.file.themes.names();
                let at = names.iter().position(|name| *name == self.theme).unwrap_or(0) as i32;
                self.theme =
                    names.swap_remove((at + steps).rem_euclid(names.len() as i32) as usize);
                cx.config.theme = cx.config.file.themes.load(&self.theme)?;
                cx.config.theme_name.clone_from(&self.theme);
                (None, "theme", self.theme.as_str().into())
            }
            SettingRow::Option(game, knob) => {
                let options = cx.config.options_mut(game.map(AnyGame::name));
                let value = knob.step(options.get(&knob).unwrap_or(knob.least()), steps);
                options.set(&knob, value);
                (game.map(AnyGame::name), knob.key, value.into())
            }
            SettingRow::Everywhere(game, knob) => {
                let value = knob.step(usual_value(game, &knob, cx), steps);
                cx.config.set_everywhere(game.name(), knob, value);
                (Some(game.name()), knob.key, value.into())
            }
        };
        cx.restyle();
        cx.config.file.set(game, key, value)
    }

    /// A row's label and value.
    fn texts(&self, row: SettingRow, cx: &Context) -> (String, String) {
        let of_game = |game: &dyn AnyGame, knob: Knob| {
            format!("{}: {}", game.title(), knob.label().to_lowercase())
        };
        let (label, value) = match row {
            SettingRow::Theme => return ("Theme".into(), self.theme.clone()),
            SettingRow::Option(None, knob) => (knob.label(), cx.config.options.get(&knob)),
            SettingRow::Option(Some(game), knob) => {
                (of_game(game, knob), cx.config.game(game.name()).options.get(&knob))
            }
            SettingRow::Everywhere(game, knob) => {
                (of_game(game, knob), Some(usual_value(game, &knob, cx)))
            }
        };
        (label, value.map(|value| value.to_string()).unwrap_or_default())
    }
}

/// A knob's value in the game's default difficulty.
fn usual_value(game: &dyn AnyGame, knob: &Knob, cx: &Context) -> Value {
    let default = cx.config.file.schema(game.name()).default;
    let usual = cx.config.game(game.name()).difficulties.iter().find(|known| known.name == default);
    usual.and_then(|usual| usual.values.get(knob)).unwrap_or(knob.least())
}

impl Screen for SettingsScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        List::keys([
            Binding::new(&[LEFT, RIGHT], "Change the setting, and save it in the config")
                .footer("change"),
            Binding::new(&[CHOOSE], "Take its next value"),
        ])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        let row = self.list.selected;
        let is_chosen = self.list.handle(&input, self.rows.len()).is_some();
        if is_chosen || matches!(input, Input::Action(LEFT | RIGHT)) {
            let steps = if input == Input::Action(LEFT) { -1 } else { 1 };
            self.trouble = self.step(steps, cx).err().map(|error| format!("{error:#}"));
        } else if row != self.list.selected {
            self.trouble = None;
        }
        Go::Stay
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let body = Page::of_list(area).body;
        let mut list = centred(body, Size::new(LIST_WIDTH, self.rows.len() as u16));
        self.preview = None;
        if body.width >= LIST_WIDTH + 35 && body.height >= 13 {
            list.x = body.x;
            self.preview =
                Some(Rect { x: list.right() + 1, width: body.width - LIST_WIDTH - 1, ..body });
        }
        self.list.lay_out(list, self.rows.len());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let page = Page::of_list(area);
        canvas.title_bar(page.bar, "Settings", &[format!("saved in {}", cx.config_path())], "");
        let (game, about) = match self.rows[self.list.selected] {
            SettingRow::Theme => (
                None,
                "The colours. Themes of your own go in a folder `themes`, beside the config.",
            ),
            SettingRow::Option(game, knob) => (game, knob.about),
            SettingRow::Everywhere(game, knob) => (Some(game), knob.about),
        };
        if let Some(preview) = self.preview {
            let game = game.unwrap_or(self.games[0]);
            game.preview(canvas, preview, cx.next_difficulty(game.name()));
        }
        for (index, row) in self.list.draw(canvas) {
            let (label, value) = self.texts(self.rows[index], cx);
            canvas.line(row, label);
            self.list.draw_value(canvas, row, index, &value);
        }
        let message = match &self.trouble {
            Some(trouble) => Message::new(Tone::Bad, "Not saved", trouble),
            None => Message::plain(about),
        };
        message.draw(canvas, page.message);
    }
}
