//! The line or two at the foot of a screen. A longer text grows upwards, over what is there.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrap};
use crate::tui::look::Look;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// The tone of a win, on a band of colour.
    Cheer,
}

impl Tone {
    pub(super) fn title(self, title: &str, look: &Look) -> Span<'static> {
        let bold = |color| Span::styled(title.to_string(), Style::new().fg(color).bold());
        match self {
            _ if title.is_empty() => Span::default(),
            Self::Plain => bold(look.accent),
            Self::Good => bold(look.good),
            Self::Bad => bold(look.bad),
            Self::Cheer => Span::styled(format!(" ★ {title} ★ "), look.chip(look.good)),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Message {
    tone: Tone,
    title: String,
    text: String,
}

impl Message {
    pub fn new(tone: Tone, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { tone, title: title.into(), text: text.into() }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(Tone::Plain, "", text)
    }

    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.text.is_empty()
    }

    /// The rows that the message takes: `area`, and as many above as it needs short of the title bar.
    pub fn extent(&self, area: Rect, look: &Look) -> Rect {
        let rows = self.lines(area.width, look).len().min(100) as u16;
        let height = rows.min(area.bottom().saturating_sub(1)).max(area.height);
        Rect { y: area.bottom() - height, height, ..area }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.is_empty() {
            return;
        }
        let look = canvas.look;
        let extent = self.extent(area, canvas.look);
        let mut lines = self.lines(area.width, look);
        if lines.len() > extent.height.into() {
            lines[usize::from(extent.height.max(1)) - 1] = Line::styled("…", look.accent);
        }
        // Right across, so that no stump of what it covers is left beside it.
        let band = Rect { x: 0, width: canvas.area().width, ..extent };
        canvas.fill(band, if extent == area { look.background } else { look.surface });
        for (row, line) in extent.rows().zip(lines) {
            canvas.line(row, line);
        }
    }

    fn lines(&self, width: u16, look: &Look) -> Vec<Line<'static>> {
        led_by(self.tone.title(&self.title, look), &self.text, width)
    }
}

/// Wraps `text` after a lead in a style of its own.
pub(super) fn led_by(lead: Span<'static>, text: &str, width: u16) -> Vec<Line<'static>> {
    let plain = |text| wrap(text, width).into_iter().map(|line| Line::raw(line.into_owned()));
    if lead.content.is_empty() {
        return plain(text).collect();
    }
    let stand_in = "x".repeat(lead.width());
    let whole = format!("{stand_in}  {text}");
    let mut lines = wrap(&whole, width).into_iter();
    match lines.next().and_then(|first| Some(first.strip_prefix(&stand_in)?.to_string())) {
        Some(rest) => {
            let later = lines.map(|line| Line::raw(line.into_owned()));
            [lead + Span::raw(rest)].into_iter().chain(later).collect()
        }
        // The lead alone is more than a line, and a cheer's stars would end up on different ones.
        None => {
            let style = lead.style;
            let parts = wrap(lead.content.trim_matches([' ', '★']), width).into_iter();
            let parts = parts.map(|line| Line::styled(line.into_owned(), style));
            parts.chain(plain(text)).collect()
        }
    }
}
