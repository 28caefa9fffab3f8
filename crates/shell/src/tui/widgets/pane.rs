//! The explanation pane: a title, the steps told so far, and a legend.
//!
//! The step that is being read is always in view, with as many of the others as fit. What does
//! not fit is pointed to, and read a page at a time.

use std::mem;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::blocks::Block;
use super::canvas::{Canvas, width_of, wrap};
use super::legend::{self, Swatch};
use super::message::{Tone, led_by};
use crate::tui::look::Look;

/// With fewer rows, the title shares a line with the step, and nothing is set apart.
const TALL: u16 = 9;
/// With this many columns, letters have a margin of their own.
const WIDE: u16 = 28;

#[derive(Clone, Default, PartialEq)]
pub struct PaneContent {
    pub tone: Tone,
    pub title: String,
    /// What the steps are about.
    pub preface: String,
    /// The steps shown so far, each with its letter.
    pub steps: Vec<(Option<char>, String)>,
    pub current: usize,
    /// The number of steps, shown or not.
    pub total: usize,
    /// The rows left free under the current step, for a picture.
    pub inset_rows: u16,
    /// The words that stand in for the step's picture where that does not fit.
    pub inset_in_words: String,
    /// What follows the steps.
    pub blocks: Vec<Block>,
    pub legend: Vec<Swatch>,
}

impl PaneContent {
    /// Whether the legend is worth a page: at the end of a lettered argument, all its marks show.
    fn needs_legend(&self) -> bool {
        let is_lettered = self.steps.iter().any(|(letter, _)| letter.is_some());
        is_lettered && self.current + 1 == self.total && self.blocks.is_empty()
    }
}

/// Which of the lesser things a pane has room for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Extras {
    /// The legend and the footnotes.
    #[default]
    All,
    Legend,
    None,
}

#[derive(Default)]
pub struct Pane {
    content: PaneContent,
    area: Rect,
    /// Where the legend and a short pane's title go, if not in `area`.
    margin: Option<Rect>,
    /// How many of the blocks that suit the margin are in it. The rest have no room there.
    margin_blocks: usize,
    extras: Extras,
    heading: Vec<Line<'static>>,
    foot: Vec<Line<'static>>,
    lines: Vec<Line<'static>>,
    /// Which of `lines` are the current step's text.
    step: Range<usize>,
    /// Which of `lines` are left free for the current step's picture.
    inset: Range<usize>,
    /// Which of `lines` must be read before the next step.
    focus: Range<usize>,
    page: usize,
}

impl Pane {
    pub fn lay_out(&mut self, content: PaneContent, area: Rect, margin: Option<Rect>, look: &Look) {
        let page = if content == self.content { self.page } else { 0 };
        // Lesser things give way, one after another, until nothing is cut off.
        let attempts = [Extras::All, Extras::Legend, Extras::None];
        let mut attempts =
            attempts.map(|extras| Self::new(content.clone(), area, margin, extras, look));
        let shows_all = attempts.iter().position(|pane| pane.lines.len() <= pane.rows());
        let shows_step = || attempts.iter().position(|pane| !pane.has_pages());
        let fewest = if content.needs_legend() { Extras::Legend } else { Extras::None } as usize;
        let choice = shows_all.or_else(shows_step).map_or(fewest, |choice| choice.min(fewest));
        *self = mem::take(&mut attempts[choice]);
        self.page = page.min(self.pages() - 1);
    }

    fn new(
        content: PaneContent,
        area: Rect,
        margin: Option<Rect>,
        extras: Extras,
        look: &Look,
    ) -> Self {
        let mut pane = Self { content, area, margin, extras, ..Self::default() };
        if pane.is_tall() {
            pane.heading = pane.heading(area.width, look);
            let legend = legend::lines(&pane.content.legend, area.width, look);
            let has_room = margin.is_none() && legend.len() <= usize::from(area.height / 3);
            if extras != Extras::None && has_room && !legend.is_empty() {
                pane.foot = [Line::default()].into_iter().chain(legend).collect();
            }
        }
        if let Some(margin) = margin {
            pane.margin_blocks = pane.count_blocks_that_fit(margin, look);
        }
        pane.flow(look);
        pane
    }

    fn count_blocks_that_fit(&self, margin: Rect, look: &Look) -> usize {
        let title = self.margin_title(margin, look);
        let mut rows = title.iter().filter(|line| line.width() > 0).count();
        let mut count = 0;
        for block in self.content.blocks.iter().filter(|block| block.suits_a_margin()) {
            rows += block.lines(margin.width, look).len();
            if rows > margin.height.into() {
                break;
            }
            count += 1;
        }
        count
    }

    fn margin_title(&self, margin: Rect, look: &Look) -> Vec<Line<'static>> {
        if self.is_tall() { Vec::new() } else { self.heading(margin.width, look) }
    }

    pub fn has_more(&self) -> bool {
        self.page + 1 < self.pages()
    }

    /// Turns to another page of the current step, and says whether there was one.
    pub fn turn_page(&mut self, is_onward: bool) -> bool {
        let can_turn = if is_onward { self.has_more() } else { self.page > 0 };
        if can_turn {
            self.page = if is_onward { self.page + 1 } else { self.page - 1 };
        }
        can_turn
    }

    pub fn has_pages(&self) -> bool {
        self.pages() > 1
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Draws the pane, and returns the area for the current step's picture if that is in view.
    pub fn draw(&self, canvas: &mut Canvas) -> Option<Rect> {
        let look = canvas.look;
        let window = self.window();
        let shown = self.shown();
        let foot = Rect { y: window.bottom(), height: self.foot.len() as u16, ..window };
        for (area, lines) in [(self.area, &self.heading), (foot, &self.foot)] {
            for (row, line) in area.rows().zip(lines) {
                canvas.line(row, line.clone());
            }
        }
        let is_set_apart = self.content.steps.len() > 1;
        for (row, index) in window.rows().zip(shown.clone()) {
            if is_set_apart && self.is_tall() && self.step.contains(&index) {
                canvas.fill(row, look.info_tint);
                let marker = if look.unicode { "▌" } else { ">" };
                canvas.put(row.x.saturating_sub(1), row.y, marker, look.accent);
            }
            canvas.line(row, self.lines[index].clone());
        }
        self.draw_signs(canvas, window, &shown);
        if let Some(margin) = self.margin {
            self.draw_margin(canvas, margin);
        }
        let is_in_view = shown.start <= self.inset.start && self.inset.end <= shown.end;
        (is_in_view && !self.inset.is_empty()).then(|| Rect {
            y: window.y + (self.inset.start - shown.start) as u16,
            height: self.inset.len() as u16,
            ..window
        })
    }

    fn draw_margin(&self, canvas: &mut Canvas, margin: Rect) {
        let look = canvas.look;
        let mut lines = self.margin_title(margin, look);
        let narrow = self.content.blocks.iter().filter(|block| block.suits_a_margin());
        for block in narrow.take(self.margin_blocks) {
            lines.extend(block.lines(margin.width, look));
            lines.push(Line::default());
        }
        lines.extend(legend::lines(&self.content.legend, margin.width, look));
        if lines.len() > margin.height.into() {
            lines.retain(|line| line.width() > 0);
        }
        for (row, line) in margin.rows().zip(lines) {
            canvas.line(row, line);
        }
    }

    /// Points to the lines that are out of view.
    fn draw_signs(&self, canvas: &mut Canvas, window: Rect, shown: &Range<usize>) {
        let style = Style::new().fg(canvas.look.accent).bold();
        let mut draw_sign = |y, sign| {
            canvas.put(window.right().saturating_sub(width_of(sign)), y, sign, style);
        };
        if shown.start > 0 {
            if self.is_tall() {
                draw_sign(window.y - 1, "▲ earlier");
            } else {
                draw_sign(window.y, "▲");
            }
        }
        if shown.end < self.lines.len() {
            draw_sign(window.bottom() - 1, if self.is_tall() { "▼ more" } else { "▼" });
        }
    }

    fn is_tall(&self) -> bool {
        self.area.height >= TALL
    }

    /// Where the flowing lines go.
    fn window(&self) -> Rect {
        let top = self.heading.len() as u16;
        let foot = self.foot.len() as u16;
        let height = self.area.height.saturating_sub(top + foot).max(1);
        Rect { y: self.area.y + top, height, ..self.area }
    }

    /// How many lines are in view at a time. A tall pane keeps a row for saying that there are more.
    fn rows(&self) -> usize {
        let rows = usize::from(self.window().height);
        (rows - usize::from(self.is_tall() && self.lines.len() > rows)).max(1)
    }

    /// Where each page of the focus starts. None starts within the picture.
    fn page_starts(&self) -> Vec<usize> {
        let mut starts = vec![self.focus.start];
        let mut start = self.focus.start;
        while start + self.rows() < self.focus.end {
            let next = start + self.rows();
            let cuts_the_inset = self.inset.contains(&next) && self.inset.start > start;
            start = if cuts_the_inset { self.inset.start } else { next };
            starts.push(start);
        }
        starts
    }

    fn pages(&self) -> usize {
        self.page_starts().len()
    }

    /// The lines in view. A focus that fits sits at the foot, under the steps that led to it.
    fn shown(&self) -> Range<usize> {
        let starts = self.page_starts();
        let mut first = starts[self.page].min(self.focus.end.saturating_sub(self.rows()));
        // Where rows are plenty, an earlier step is not shown from its middle.
        let is_mid_step = |index: usize| index > 0 && self.lines[index - 1].width() > 0;
        while self.is_tall() && first < self.focus.start && is_mid_step(first) {
            first += 1;
        }
        first..self.lines.len().min(first + self.rows())
    }

    fn counter(&self) -> String {
        let PaneContent { current, total, .. } = self.content;
        match total {
            0 | 1 => String::new(),
            _ if self.area.width >= WIDE && self.is_tall() => {
                format!("step {} of {total}", current + 1)
            }
            _ => format!("{}/{total}", current + 1),
        }
    }

    fn heading(&self, columns: u16, look: &Look) -> Vec<Line<'static>> {
        let width = usize::from(columns);
        let counter = self.counter();
        let mut lines = led_by(self.content.tone.title(&self.content.title, look), "", columns);
        lines.retain(|line| line.width() > 0);
        match lines.last_mut().filter(|line| line.width() + counter.len() < width) {
            Some(line) => {
                line.push_span(format!("{counter:>0$}", width - line.width()).fg(look.dim))
            }
            None if counter.is_empty() => {}
            None => lines.push(counter.fg(look.dim).into()),
        }
        lines.push(Line::default());
        lines
    }

    /// Wraps the content into `lines`, and notes where the current step is among them.
    fn flow(&mut self, look: &Look) {
        let PaneContent { preface, steps, current, .. } = self.content.clone();
        // A short pane keeps its last columns for the signs.
        let width = self.area.width.saturating_sub(if self.is_tall() { 0 } else { 2 });
        let is_first = current == 0;
        // The title leads the current step, or the preface before a first step.
        let mut title = self.inline_title(width, look);
        if !preface.is_empty() || steps.is_empty() {
            let lead = if is_first { mem::take(&mut title) } else { Span::default() };
            self.add(led_by(lead, &preface, width));
        }
        for (index, (letter, text)) in steps.iter().enumerate() {
            if index == current {
                self.step = self.add(self.step_lines(title.clone(), *letter, text, width, look));
                self.focus.start = if is_first { 0 } else { self.step.start };
                self.add_inset_and_legend(width, look);
                self.focus.end = self.lines.len();
            } else {
                let mut lines = self.step_lines(Span::default(), *letter, text, width, look);
                if !self.is_tall() {
                    lines = lines.into_iter().map(|line| line.fg(look.dim)).collect();
                }
                self.add(lines);
            }
        }
        let mut left_in_margin = self.margin_blocks;
        for block in self.content.blocks.clone() {
            if block.suits_a_margin() && left_in_margin > 0 {
                left_in_margin -= 1;
            } else {
                self.add_block(&block, width, look);
            }
        }
        if current + 1 >= steps.len() {
            self.focus.end = self.lines.len();
        }
    }

    fn add_block(&mut self, block: &Block, width: u16, look: &Look) {
        match block {
            _ if !self.is_tall() => drop(self.add(block.run_together(width))),
            Block::Footnote(_) if self.extras == Extras::All && self.margin.is_none() => {
                self.lines.extend(block.lines(width, look));
            }
            Block::Footnote(_) => {}
            _ => drop(self.add(block.lines(width, look))),
        }
    }

    /// The title of a pane that has no room for it above the text or in the margin.
    fn inline_title(&self, width: u16, look: &Look) -> Span<'static> {
        let PaneContent { tone, title, current, .. } = &self.content;
        if self.is_tall() || self.margin.is_some() {
            Span::default()
        } else if *current > 0 && self.is_title_in_the_way(width) {
            tone.title(&self.counter(), look)
        } else {
            tone.title(format!("{title} {}", self.counter()).trim(), look)
        }
    }

    /// Adds what follows the current step: its picture, and the legend if that is nowhere else.
    fn add_inset_and_legend(&mut self, width: u16, look: &Look) {
        let PaneContent { inset_rows, current, total, .. } = self.content;
        if inset_rows >= self.window().height {
            self.add(led_by(Span::default(), &self.content.inset_in_words, width));
        } else if inset_rows > 0 {
            self.inset = self.add(vec![Line::raw(" "); inset_rows.into()]);
        }
        // A page for the legend alone is worth one key, but not one at every step.
        let legend = legend::lines(&self.content.legend, width, look);
        let fits =
            self.lines.len() - self.focus.start + legend.len() <= self.window().height.into();
        let is_due = fits || current + 1 == total;
        let is_wanted = self.extras != Extras::None || !self.is_tall();
        let is_elsewhere = !self.foot.is_empty() || self.margin.is_some();
        if is_due && is_wanted && !is_elsewhere && self.content.blocks.is_empty() {
            self.add(legend);
        }
    }

    /// Whether a short pane shows all of the current step only if its title does not lead it.
    fn is_title_in_the_way(&self, width: u16) -> bool {
        let PaneContent { title, steps, current, .. } = &self.content;
        let text = steps.get(*current).map_or("", |(_, text)| text);
        let fits = |lead| led_by(Span::raw(lead), text, width).len() <= self.window().height.into();
        fits(self.counter()) && !fits(format!("{title} {}", self.counter()))
    }

    /// Adds a paragraph, and returns its lines.
    fn add(&mut self, paragraph: impl IntoIterator<Item = Line<'static>>) -> Range<usize> {
        let mut paragraph = paragraph.into_iter().peekable();
        if self.is_tall() && !self.lines.is_empty() && paragraph.peek().is_some() {
            self.lines.push(Line::default());
        }
        let start = self.lines.len();
        self.lines.extend(paragraph);
        start..self.lines.len()
    }

    fn step_lines(
        &self,
        lead: Span<'static>,
        letter: Option<char>,
        text: &str,
        width: u16,
        look: &Look,
    ) -> Vec<Line<'static>> {
        let Some(letter) = letter else { return led_by(lead, text, width) };
        if !self.is_tall() {
            return led_by(lead, &format!("{letter}: {text}"), width);
        }
        let chip = if width >= WIDE { format!(" {letter} ") } else { letter.to_string() };
        let mut margin = Span::styled(chip.clone(), look.chip(look.accent));
        let mut lines = Vec::new();
        for part in wrap(text, width.saturating_sub(chip.len() as u16 + 1)) {
            lines.push(margin + Span::raw(format!(" {part}")));
            margin = " ".repeat(chip.len()).into();
        }
        lines
    }
}
