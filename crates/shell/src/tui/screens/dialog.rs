//! A box with a question and its answers, over another screen.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::widgets::Block;

use super::context::Context;
use super::screen::{Go, Screen};
use crate::keys::Binding;
use crate::keys::action::CHOOSE;
use crate::tui::widgets::{Canvas, Input, List, centred, width_of, wrap};

pub struct Dialog {
    title: String,
    text: String,
    choices: Vec<(String, Go)>,
    list: List,
    inside: Rect,
    /// A key that picks the first choice.
    shortcut: Option<Binding>,
}

impl Dialog {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            choices: Vec::new(),
            list: List::default(),
            inside: Rect::ZERO,
            shortcut: None,
        }
    }

    pub fn choice(mut self, label: impl Into<String>, go: Go) -> Self {
        self.choices.push((label.into(), go));
        self
    }

    /// Starts on the choice that was added last.
    pub fn selected(mut self) -> Self {
        self.list.selected = self.choices.len() - 1;
        self
    }

    pub fn shortcut(self, binding: Binding) -> Self {
        Self { shortcut: Some(binding), ..self }
    }
}

/// The middle of a box that holds about `size`.
pub fn inside_box(area: Rect, size: Size) -> Rect {
    centred(area, Size::new(size.width + 2, size.height + 2)).inner(Margin::new(1, 1))
}

/// Draws a box round `inside`, with a row of air above and below where `area` has room for it.
pub fn draw_box(canvas: &mut Canvas, area: Rect, inside: Rect, title: &str) {
    let rows = if area.height >= inside.height + 6 { 2 } else { 1 };
    let look = canvas.look;
    let frame = inside.outer(Margin::new(1, rows));
    canvas.forget_hotspots();
    canvas.fade();
    // A column of air keeps the text behind from touching the frame.
    canvas.fill(frame.outer(Margin::new(1, 0)), look.background);
    canvas.fill(frame, look.bar);
    let title = format!(" {title} ").fg(look.accent).bold();
    canvas.widget(frame, Block::bordered().border_style(look.frame).title(title));
}

impl Screen for Dialog {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = vec![Binding::new(&[CHOOSE], "Choose").footer("choose")];
        keys.extend(self.shortcut);
        List::keys(keys)
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Go {
        let is_shortcut =
            self.shortcut.is_some_and(|binding| input == Input::Action(binding.actions[0]));
        let chosen = self.list.handle(&input, self.choices.len()).or(is_shortcut.then_some(0));
        let Some(index) = chosen else { return Go::Stay };
        let (_, go) = &mut self.choices[index];
        std::mem::replace(go, Go::Back)
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let lines = self.text.lines().chain(self.choices.iter().map(|(label, _)| label.as_str()));
        let widest = lines.map(width_of).max().unwrap_or(0);
        let width =
            (widest.max(width_of(&self.title)) + 4).clamp(32, 72).min(area.width.saturating_sub(2));
        let wrapped = wrap(&self.text, width.saturating_sub(4));
        let text_rows = if self.text.is_empty() { 0 } else { wrapped.len().min(100) as u16 + 1 };
        let choices = self.choices.len() as u16;
        self.inside = inside_box(area, Size::new(width, text_rows + choices));
        let height = choices.min(self.inside.height);
        let list = Rect { y: self.inside.bottom() - height, height, ..self.inside };
        self.list.lay_out(list, self.choices.len());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        draw_box(canvas, area, self.inside, &self.title);
        let text = Rect { height: self.list.area().y - self.inside.y, ..self.inside };
        canvas.paragraph(text.inner(Margin::new(2, 0)), &self.text, canvas.look.text);
        for (index, row) in self.list.draw(canvas) {
            let (label, _) = &self.choices[index];
            canvas.line(row, label.as_str());
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
