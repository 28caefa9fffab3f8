//! The rules and every key of the screen below, from that screen's own key table.

use crossterm::event::MouseEventKind::{ScrollDown, ScrollUp};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::context::Context;
use super::screen::{Go, Manual, Screen};
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, DOWN, END, HELP, HOME, JUMPS, PAGE_DOWN, PAGE_UP, UP};
use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Input, centred, width_of, wrap};

/// The least width of a column, where there are two.
const MIN_COLUMN_WIDTH: u16 = 54;
const MAX_COLUMN_WIDTH: u16 = 76;
const GUTTER: u16 = 4;

pub struct HelpScreen {
    manual: Manual,
    /// The keys to list. Those under one heading are together.
    keys: Vec<ListedKey>,
    /// The index of the first row in view.
    top: usize,
    /// One column of rows or two, which scroll as one.
    columns: Vec<(Rect, Vec<HelpRow>)>,
}

struct ListedKey {
    /// Every way to press the key.
    labels: String,
    binding: Binding,
}

#[derive(Clone, Default)]
struct HelpRow {
    line: Line<'static>,
    /// The index of the key that a click on the row presses.
    key: Option<usize>,
}

impl From<Line<'static>> for HelpRow {
    fn from(line: Line<'static>) -> Self {
        Self { line, key: None }
    }
}

impl HelpScreen {
    pub fn new(manual: Manual, table: &[Binding], cx: &Context) -> Self {
        let screen_keys = cx.keys(table);
        // The headings of the footer's keys come first.
        let in_footer = table.iter().filter(|binding| binding.label.is_some());
        let mut headings = vec![None];
        for binding in in_footer.chain(table) {
            if !headings.contains(&binding.heading) {
                headings.push(binding.heading);
            }
        }
        let mut keys = Vec::new();
        for heading in headings {
            for &binding in table.iter().filter(|binding| binding.heading == heading) {
                let labels = screen_keys.labels(binding.actions).join(" ");
                if !labels.is_empty() {
                    keys.push(ListedKey { labels, binding });
                }
            }
        }
        Self { manual, keys, top: 0, columns: Vec::new() }
    }

    fn page(&self) -> usize {
        self.columns.first().map_or(1, |(area, _)| area.height.max(1).into())
    }

    fn length(&self) -> usize {
        self.columns.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0)
    }

    /// The rules, the keys under each heading, and the glossary. Each ends in an empty row.
    fn sections(&self, look: &Look, width: u16) -> Vec<Vec<HelpRow>> {
        let heading =
            |text: &'static str| vec![HelpRow::from(Line::from(text.bold().underlined()))];
        let mut sections = Vec::new();
        if !self.manual.text.is_empty() {
            let lines = wrap(&self.manual.text, width).into_iter();
            sections.push(lines.map(|line| Line::raw(line.into_owned()).into()).collect());
        }
        let mut index = 0;
        for keys in self.keys.chunk_by(|a, b| a.binding.heading == b.binding.heading) {
            let mut rows = heading(keys[0].binding.heading.unwrap_or("Keys"));
            for ListedKey { labels, binding } in keys {
                let key = (binding.actions.len() == 1).then_some(index);
                let lines = entry(labels, look.accent, binding.help, width).into_iter();
                rows.extend(lines.map(|row| HelpRow { key, ..row }));
                index += 1;
            }
            sections.push(rows);
        }
        if !self.manual.glossary.is_empty() {
            let terms = self.manual.glossary.iter();
            let terms = terms.flat_map(|(term, meaning)| entry(term, look.info, meaning, width));
            sections.push(heading("Glossary").into_iter().chain(terms).collect());
        }
        for rows in &mut sections {
            rows.push(HelpRow::default());
        }
        sections
    }
}

/// A term beside its meaning. One that is too long gets a line of its own.
fn entry(term: &str, color: Color, meaning: &str, width: u16) -> Vec<HelpRow> {
    let indent = (width * 3 / 8).min(22);
    let mut rows = Vec::new();
    let blank = || Span::raw(" ".repeat(indent.into()));
    let mut lead = format!("{term:0$}", indent.into()).fg(color).bold();
    if width_of(term) >= indent {
        rows.push(Line::from(lead).into());
        lead = blank();
    }
    for line in wrap(meaning, width - indent) {
        rows.push((lead + Span::raw(line.into_owned())).into());
        lead = blank();
    }
    rows
}

/// How many sections the first of two columns takes, for the longer one to be as short as can be.
fn halfway(sections: &[Vec<HelpRow>]) -> usize {
    let rows = |part: &[Vec<HelpRow>]| part.iter().map(Vec::len).sum::<usize>();
    let longer = |&count: &usize| rows(&sections[..count]).max(rows(&sections[count..]));
    (0..=sections.len()).rev().min_by_key(longer).unwrap_or(0)
}

impl Screen for HelpScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let is_long = self.length() > self.page();
        vec![
            Binding::new(&[UP, DOWN], "Scroll").footer_if(is_long, "scroll"),
            Binding::new(&[CHOOSE], "Show the next page")
                .footer_if(self.top + self.page() < self.length(), "next page"),
            Binding::new(&JUMPS, "Jump"),
            Binding::new(&[HELP], "Close the help"),
        ]
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Go {
        self.top = match input {
            Input::Action(HELP) => return Go::Back,
            Input::Pick(key) => return Go::Press(self.keys[key].binding.actions[0]),
            Input::Action(UP) => self.top.saturating_sub(1),
            Input::Action(DOWN) => self.top + 1,
            Input::Action(PAGE_UP) => self.top.saturating_sub(self.page()),
            Input::Action(PAGE_DOWN | CHOOSE) => self.top + self.page(),
            Input::Action(HOME) => 0,
            Input::Action(END) => u16::MAX.into(),
            Input::Mouse(mouse) if mouse.kind == ScrollUp => self.top.saturating_sub(3),
            Input::Mouse(mouse) if mouse.kind == ScrollDown => self.top + 3,
            _ => self.top,
        };
        Go::Stay
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let margin = u16::from(area.height > 16);
        let body = Rect { y: area.y + 1 + margin, height: area.height - 1 - margin, ..area };
        let room = area.width - 2 - 2 * margin;
        let column = |width| centred(body, Size::new(width, body.height));
        let sections = self.sections(&cx.look, room.min(90));
        let half = (room.saturating_sub(GUTTER) / 2).min(MAX_COLUMN_WIDTH);
        self.columns = vec![(column(room.min(90)), sections.concat())];
        if half >= MIN_COLUMN_WIDTH && self.length() > self.page() {
            let sections = self.sections(&cx.look, half);
            let both = column(2 * half + GUTTER);
            let (left, right) = sections.split_at(halfway(&sections));
            self.columns = vec![
                (Rect { width: half, ..both }, left.concat()),
                (Rect { x: both.right() - half, width: half, ..both }, right.concat()),
            ];
        }
        // The last section of a column needs no empty row after it.
        for (_, rows) in &mut self.columns {
            rows.pop();
        }
        self.top = self.top.min(self.length().saturating_sub(self.page()));
        let spare = self.page().saturating_sub(self.length() + 1) as u16;
        for (column, _) in &mut self.columns {
            column.y += spare / 2;
            column.height -= spare;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let more = if self.top + self.page() < self.length() { "▼ more" } else { "" };
        canvas.title_bar(Rect { height: 1, ..area }, "Help", &[self.manual.title.into()], more);
        for (column, rows) in &self.columns {
            for (line, row) in column.rows().zip(rows.iter().skip(self.top)) {
                canvas.line(line, row.line.clone());
                if let Some(key) = row.key {
                    canvas.hotspot(line, Input::Pick(key));
                }
            }
        }
    }
}
