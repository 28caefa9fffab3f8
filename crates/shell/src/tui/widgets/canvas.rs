//! A buffer that clips whatever is drawn on it, and remembers what can be clicked.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};
use textwrap::WordSplitter::NoHyphenation;

use super::input::Input;
use crate::keys::ScreenKeys;
use crate::tui::look::Look;

#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Input)>);

impl Hotspots {
    /// What a click at `position` means. What was drawn last is on top.
    pub fn at(&self, position: Position) -> Option<Input> {
        let (_, input) = self.0.iter().rfind(|(area, _)| area.contains(position))?;
        Some(input.clone())
    }

    fn add(&mut self, area: Rect, input: Input) {
        self.0.push((area, input));
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: &'a Look,
    pub keys: &'a ScreenKeys,
    hotspots: Hotspots,
    cursor: Option<Position>,
    /// The row to reverse once its text is drawn, in a look that has no shade for it.
    selected_row: Option<Rect>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look, keys: &'a ScreenKeys) -> Self {
        buffer.set_style(buffer.area, Style::new().fg(look.text).bg(look.background));
        Self { buffer, look, keys, hotspots: Hotspots::default(), cursor: None, selected_row: None }
    }

    /// What can be clicked, and where the terminal's own cursor should rest.
    pub fn finish(mut self) -> (Hotspots, Option<Position>) {
        if let Some(row) = self.selected_row {
            self.tint(row, Style::new().fg(self.look.text).bg(self.look.background).reversed());
        }
        self.look.fit_glyphs(self.buffer);
        (self.hotspots, self.cursor)
    }

    /// Puts the terminal's cursor on the selection, for braille displays and magnifiers to follow.
    pub fn rest_cursor(&mut self, position: Position) {
        self.cursor = Some(position).filter(|&position| self.buffer.area.contains(position));
    }

    /// Has a list's selected row reversed, with all that is drawn on it, if there are no shades.
    pub fn reverse_if_flat(&mut self, row: Rect) {
        self.selected_row = self.look.is_flat().then_some(row);
    }

    pub fn hotspot(&mut self, area: Rect, input: Input) {
        self.hotspots.add(area, input);
    }

    /// Makes all that is drawn so far deaf to clicks, for something that comes over it.
    pub fn forget_hotspots(&mut self) {
        self.hotspots = Hotspots::default();
    }

    /// Writes `text`, and returns the column after it. Control characters are left out.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: impl Into<Style>) -> u16 {
        if !self.buffer.area.contains(Position::new(x, y)) {
            return x;
        }
        self.buffer.set_stringn(x, y, text, usize::MAX, style).0
    }

    /// Writes one line, aligned as it says, and cut off with an ellipsis at the edge of `area`.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let area = self.clip(area);
        let line = line.into();
        if line.width() <= area.width.into() {
            line.render(area, self.buffer);
        } else if !area.is_empty() {
            line.left_aligned().render(area, self.buffer);
            self.put(area.right() - 1, area.y, "…", Style::new());
        }
    }

    /// Writes `text` in the middle of `area`, or just below and left of it.
    pub fn centre(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let spot =
            Rect { y: area.y + area.height / 2, ..centred(area, Size::new(width_of(text), 1)) };
        if width_of(text) <= area.width {
            self.put(spot.x, spot.y, text, style);
        } else {
            self.line(spot, Line::styled(text, style));
        }
    }

    /// Wraps `text` into `area`, and returns the rows that it took.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: impl Into<Style> + Copy) -> u16 {
        let mut rows = 0;
        for (row, line) in area.rows().zip(wrap(text, area.width)) {
            self.line(row, Line::styled(line, style));
            rows += 1;
        }
        rows
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Sinks all that is drawn so far into the background, for something that comes over it.
    pub fn fade(&mut self) {
        self.selected_row = None;
        let mix = |own: u8, ground: u8| own.midpoint(ground).midpoint(ground);
        for cell in &mut self.buffer.content {
            let Color::Rgb(red, green, blue) = self.look.background else {
                cell.modifier = Modifier::DIM;
                continue;
            };
            for color in [&mut cell.fg, &mut cell.bg] {
                if let Color::Rgb(r, g, b) = *color {
                    *color = Color::Rgb(mix(r, red), mix(g, green), mix(b, blue));
                }
            }
        }
    }

    pub fn is_blank(&self, position: Position) -> bool {
        let is_bare = |cell: &Cell| cell.symbol() == " " && cell.modifier.is_empty();
        self.buffer.cell(position).is_some_and(is_bare)
    }

    /// Whether a position holds a space, in whatever style.
    pub fn has_no_glyph(&self, position: Position) -> bool {
        self.buffer.cell(position).is_some_and(|cell| cell.symbol() == " ")
    }

    pub fn glyph_at(&self, position: Position) -> Option<char> {
        self.buffer.cell(position)?.symbol().chars().next()
    }

    /// Restyles what is there.
    pub fn tint(&mut self, area: Rect, style: impl Into<Style>) {
        self.buffer.set_style(area, style);
    }

    /// Wipes `area` to a background.
    pub fn fill(&mut self, area: Rect, background: Color) {
        for position in self.clip(area).positions() {
            self.buffer[position] = Cell::EMPTY;
        }
        self.tint(area, Style::new().fg(self.look.text).bg(background));
    }

    /// A block that reaches half a row below `area`, so that blocks a row apart look as close as
    /// blocks a column apart.
    pub fn tile(&mut self, area: Rect, color: Color) {
        self.fill(area, color);
        self.rim(Rect { y: area.bottom(), ..area }, "▀", color);
    }

    /// A block of one row that reaches a quarter of a row above `area`.
    pub fn low_tile(&mut self, area: Rect, color: Color) {
        self.fill(area, color);
        self.rim(Rect { y: area.y.saturating_sub(1), ..area }, "▂", color);
    }

    /// A block that leaves half a column free at each side, for blocks with no column between them.
    pub fn slim_tile(&mut self, area: Rect, color: Color) {
        self.fill(area, color);
        let background = self.look.background;
        if self.look.unicode && !self.look.is_flat() && background != Color::Reset {
            for row in area.rows() {
                self.put(row.x, row.y, "▌", background);
                self.put(row.right() - 1, row.y, "▐", background);
            }
        }
    }

    /// Carries a tile on into a part of `row`, where the terminal can show that.
    fn rim(&mut self, row: Rect, glyph: &str, color: Color) {
        if self.look.unicode && color != self.look.background {
            for x in row.left()..row.right() {
                self.put(x, row.y, glyph, Style::new().fg(color).not_bold());
            }
        }
    }

    /// A button of one row. Where there are no shades, it is reversed text.
    pub fn button(&mut self, area: Rect, label: &str, input: Input) {
        let look = self.look;
        self.fill(area, look.covered);
        self.centre(area, label, Style::new());
        if look.is_flat() {
            self.tint(area, Modifier::REVERSED);
        }
        self.hotspot(area, input);
    }

    /// A bar for each column, from its share of the full height.
    pub fn bars(&mut self, area: Rect, bars: impl Iterator<Item = (f32, Color)>) {
        let full = u64::from(area.height) * 8;
        let bar = |(share, color): (f32, Color)| {
            SparklineBar::from(((share * full as f32) as u64).clamp(1, full.max(1)))
                .style(Style::from(color))
        };
        self.widget(area, Sparkline::default().data(bars.map(bar)).max(full));
    }

    /// The course of a figure, oldest first, stretched or squeezed to fit. One value is no curve.
    /// Its height stands for at least `span`, so that a small change looks small.
    pub fn curve(&mut self, area: Rect, values: &[f64], span: f64, color: Color) {
        // Curves in neighbouring rows must not touch.
        const HIGHEST_BAR: f64 = 0.85;
        const LOWEST_BAR: f64 = 0.1;
        if values.len() < 2 {
            return;
        }
        let columns = usize::from(area.width);
        let mean_at = |column: usize| {
            let start = column * values.len() / columns;
            let end = ((column + 1) * values.len() / columns).max(start + 1);
            values[start..end].iter().sum::<f64>() / (end - start) as f64
        };
        let means: Vec<f64> = (0..columns).map(mean_at).collect();
        let low = means.iter().copied().fold(f64::INFINITY, f64::min);
        let high = means.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let share = |mean: f64| (mean - low) / span.max(high - low);
        let height = |mean: f64| (LOWEST_BAR + (HIGHEST_BAR - LOWEST_BAR) * share(mean)) as f32;
        self.bars(area, means.into_iter().map(|mean| (height(mean), color)));
    }

    /// A thin line along the top of `area`, such as the one that a chart stands on.
    pub fn rule(&mut self, area: Rect) {
        self.put(area.x, area.y, &"─".repeat(area.width.into()), self.look.line);
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(self.clip(area), self.buffer);
    }

    fn clip(&self, area: Rect) -> Rect {
        if area.intersects(self.buffer.area) {
            area.intersection(self.buffer.area)
        } else {
            Rect::ZERO
        }
    }
}

/// Breaks `text` into lines, but never at a dash, which would split a share code.
pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, textwrap::Options::new(width.max(1).into()).word_splitter(NoHyphenation))
}

pub fn width_of(text: &str) -> u16 {
    textwrap::core::display_width(text).min(1000) as u16
}

/// As much of `size` as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
