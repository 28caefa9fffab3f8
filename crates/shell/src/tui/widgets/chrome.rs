//! What surrounds a screen: the title bar, the room for a message, and the footer of keys.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, width_of, wrap};
use super::input::Input;
use crate::keys::{Action, Binding};

/// The rows above the footer.
pub struct Page {
    pub bar: Rect,
    pub body: Rect,
    pub message: Rect,
}

impl Page {
    /// Divides `area`. The message keeps its rows even when empty, so that a board never moves.
    pub fn of(area: Rect) -> Self {
        let rows = match area.height {
            0..10 => 1,
            10..26 => 2,
            _ => 3,
        };
        let body = Rect { y: area.y + 1, height: area.height.saturating_sub(1 + rows), ..area };
        let below = Rect { y: body.bottom(), height: rows, ..area };
        let margin = if area.width < 60 { 0 } else { 2 };
        let message = centred(below, Size::new((area.width - 2 * margin).min(110), rows));
        Self { bar: Rect { height: 1, ..area }, body, message }
    }

    /// Divides `area` for a list or a table, which stands in one column with its message.
    pub fn of_list(area: Rect) -> Self {
        let Self { bar, body, message } = Self::of(area);
        let width = (area.width / 6 * 5).clamp(79, 124);
        // A row of air keeps the list apart from the title bar, and one from the message.
        let gap = u16::from(area.height > 16);
        let body = Rect { y: body.y + gap, height: body.height - 2 * gap, ..body };
        let body = centred(body, Size::new(width, body.height));
        let inset = if area.width < 60 { 0 } else { 2 };
        Self {
            bar,
            body,
            message: Rect { x: body.x + inset, width: body.width - 2 * inset, ..message },
        }
    }

    /// The body without its first `rows`.
    pub fn below(&self, rows: u16) -> Rect {
        Rect { y: self.body.y + rows, height: self.body.height.saturating_sub(rows), ..self.body }
    }
}

struct FooterEntry {
    keys: String,
    label: &'static str,
    actions: &'static [Action],
}

impl FooterEntry {
    fn width(&self) -> u16 {
        width_of(&self.keys) + width_of(self.label) + 3
    }
}

impl Canvas<'_> {
    /// Draws the title, with as many of `details` as there is room for, in their order.
    pub fn title_bar(&mut self, area: Rect, title: &str, details: &[String], right: &str) {
        let look = self.look;
        self.fill(area, look.bar);
        let title = format!(" {} ", title.to_uppercase());
        let mut x = self.put(area.x, area.y, &title, look.chip(look.accent));
        let end = area.right().saturating_sub(width_of(right) + 1).max(x + 1);
        self.put(end, area.y, right, Style::new().bold());
        let mut separator = " ";
        let mut color = look.text;
        for detail in details.iter().filter(|detail| !detail.is_empty()) {
            let text = format!("{separator}{detail}");
            if x + width_of(&text) < end {
                x = self.put(x, area.y, &text, color);
                separator = " · ";
                color = look.dim;
            }
        }
    }

    /// Draws the keys that have a label. The last two are help and the way out, so where room is
    /// short the others are dropped first.
    pub fn footer(&mut self, area: Rect, bindings: &[Binding]) {
        let mut entries = Vec::new();
        for binding in bindings {
            let Some(label) = binding.label else { continue };
            let keys = self.keys.label(binding.actions);
            if !keys.is_empty() {
                entries.push(FooterEntry { keys, label, actions: binding.actions });
            }
        }
        while entries.iter().map(FooterEntry::width).sum::<u16>() > area.width {
            entries.remove(entries.len().saturating_sub(3));
        }
        self.fill(area, self.look.bar);
        let mut x = area.x + 1;
        for entry in entries {
            if let [action] = entry.actions {
                self.hotspot(
                    Rect { x: x - 1, width: entry.width(), ..area },
                    Input::Action(*action),
                );
            }
            x = self.put(x, area.y, &entry.keys, Style::new().fg(self.look.accent).bold());
            x = self.put(x + 1, area.y, entry.label, self.look.dim) + 2;
        }
    }

    /// Names side by side, of which one is chosen. A click on one is `Input::Tab` of its index
    /// after `first`. Returns the column after them.
    pub fn tabs(&mut self, area: Rect, names: &[&str], chosen: usize, first: usize) -> u16 {
        let mut x = area.x;
        for (index, name) in names.iter().enumerate() {
            let look = self.look;
            let name = format!(" {name} ");
            let tab = Rect { x, width: width_of(&name), height: 1, ..area };
            self.hotspot(tab, Input::Tab(first + index));
            let style = if index == chosen { look.chip(look.info) } else { look.dim.into() };
            x = self.put(x, area.y, &name, style);
        }
        x
    }

    /// A warning along the bottom of `area`, over whatever is there.
    pub fn notice(&mut self, area: Rect, text: &str) {
        let lines = wrap(text, area.width.saturating_sub(4));
        let height = area.height.min(lines.len().clamp(2, 5) as u16);
        let area = Rect { y: area.bottom() - height, height, ..area };
        self.fill(area, self.look.background);
        self.tint(area, self.look.chip(self.look.bad));
        self.put(area.x + 1, area.y, "!", Style::new());
        for (row, line) in area.rows().zip(lines) {
            self.line(Rect { x: row.x + 3, ..row }, Line::raw(line));
        }
    }
}
