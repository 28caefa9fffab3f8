//! Setting up a game on the spot, from the same knobs that the config has.

use arcade_engine::BadSetting;
use ratatui::layout::{Margin, Rect, Size};

use super::context::Context;
use super::dialog::{draw_box, inside_box};
use super::screen::{Go, Screen};
use crate::config::{Difficulty, Form, Kind, Knob, Value, Values};
use crate::keys::action::{CHOOSE, DIGITS, ERASE, LEAP_LEFT, LEAP_RIGHT, LEFT, RIGHT};
use crate::keys::{Action, Binding};
use crate::tui::widgets::{Canvas, Input, List};

type OnPlay = dyn Fn(Difficulty, &mut Context) -> Go;

pub struct FormScreen {
    play: Box<OnPlay>,
    game: &'static str,
    form: Form,
    base: Difficulty,
    values: Values,
    list: List,
    /// The row whose number is being typed.
    typing: Option<usize>,
}

impl FormScreen {
    /// A form for one game. `play` says where to go with the finished settings.
    pub fn new(
        game: &'static str,
        form: Form,
        play: impl Fn(Difficulty, &mut Context) -> Go + 'static,
        cx: &Context,
    ) -> Self {
        let next = cx.next_difficulty(game);
        let base = if next.name == form.name { next } else { cx.config.game(game).chosen() };
        let value = |knob: &Knob| (*knob, base.values.get(knob).unwrap_or(knob.least()));
        let values = form.knobs.iter().map(value).collect();
        let base = Difficulty { name: form.name.into(), ..base.clone() };
        Self { play: Box::new(play), game, form, base, values, list: List::default(), typing: None }
    }

    fn difficulty(&self, cx: &Context) -> Result<Difficulty, BadSetting> {
        (cx.config.file.schema(self.game).tune)(&self.base, &self.values)
    }

    fn inside(&self, area: Rect) -> Rect {
        inside_box(area, Size::new(48, self.form.knobs.len() as u16 + 5))
    }

    /// Changes the selected knob's value, by a step or by a digit that is typed.
    fn adjust(&mut self, action: Action) {
        let Some(knob) = self.form.knobs.get(self.list.selected) else { return };
        let Some(value) = self.values.get(knob) else { return };
        let was_typing = self.typing.take() == Some(self.list.selected);
        let digit = if action == ERASE { Some(0) } else { action.digit().map(u64::from) };
        let value = match (action, knob.kind, value) {
            (LEFT, ..) => knob.step(value, -1),
            (RIGHT, ..) => knob.step(value, 1),
            (LEAP_LEFT, ..) => knob.step(value, -10),
            (LEAP_RIGHT, ..) => knob.step(value, 10),
            (_, Kind::Whole { max, .. }, Value::Whole(number)) if let Some(digit) = digit => {
                self.typing = Some(self.list.selected);
                let longer = number * 10 + digit;
                Value::Whole(if was_typing && longer <= max { longer } else { digit })
            }
            _ => value,
        };
        self.values.set(knob, value);
    }
}

impl Screen for FormScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        List::keys([
            Binding::new(&[CHOOSE], "Play with these settings").footer("play"),
            Binding::new(&[LEFT, RIGHT], "Change the value").footer("change"),
            Binding::new(&[LEAP_LEFT, LEAP_RIGHT], "Change it by ten steps"),
            Binding::new(&DIGITS, "Type a whole number"),
            Binding::new(&[ERASE], "Type a zero"),
        ])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        let knobs = self.form.knobs.len();
        let chosen = self.list.handle(&input, knobs + 1);
        if let Input::Action(action) = input {
            self.adjust(action);
        }
        match self.difficulty(cx) {
            Ok(difficulty) if chosen == Some(knobs) || input == Input::Action(CHOOSE) => {
                (self.play)(difficulty, cx)
            }
            _ => Go::Stay,
        }
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let inside = self.inside(area);
        let rows = self.form.knobs.len() + 1;
        let height = inside.height.saturating_sub(1).min(rows as u16);
        self.list.lay_out(Rect { height, ..inside }, rows);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let look = canvas.look;
        let knobs = self.form.knobs;
        let title = format!("{}: {}", cx.config.file.schema(self.game).title, self.form.name);
        let rows = knobs.len() as u16 + 1;
        let inside = self.inside(area);
        let list = self.list.area();
        draw_box(canvas, area, inside, &title);
        for (index, row) in self.list.draw(canvas) {
            match knobs.get(index).and_then(|knob| Some((knob, self.values.get(knob)?))) {
                Some((knob, value)) => {
                    canvas.line(row, knob.label());
                    self.list.draw_value(canvas, row, index, &value.to_string());
                }
                None => canvas.button(Rect { width: 8, ..row }, "Play", Input::Pick(index)),
            }
        }
        let top = list.bottom() + u16::from(inside.height > rows + 3);
        let below =
            Rect { y: top, height: inside.bottom() - top, ..inside }.inner(Margin::new(2, 0));
        let (remark, color) = match self.difficulty(cx) {
            Err(bad) => (format!("! The {}.", bad.to_string().replace('_', " ")), look.bad),
            Ok(Difficulty { caution: Some(caution), .. }) => (caution, look.accent),
            Ok(_) => match knobs.get(self.list.selected) {
                Some(knob) => (knob.about.into(), look.dim),
                None => ("Deal a game with these settings.".into(), look.dim),
            },
        };
        canvas.paragraph(below, &remark, color);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
