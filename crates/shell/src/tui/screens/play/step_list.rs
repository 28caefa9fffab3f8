//! The list of other steps, which takes the pane's place so that the board can show each.

use arcade_engine::Explanation;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::game::Hosted;
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, DOWN, HINT, JUMPS, NEXT, PREVIOUS, UP};
use crate::tui::widgets::{Canvas, Input, List, width_of, wrap};

/// The fewest rows of a step: one for its idea, and one for what it proves.
const MIN_STEP_ROWS: u16 = 2;

/// The rows of the heading, in an area that has them to spare.
const HEADING_ROWS: u16 = 2;
const MIN_ROWS_FOR_HEADING: u16 = 8;

pub struct StepList<G: Hosted> {
    steps: Vec<Explanation<G>>,
    /// The selection. It is laid out as if each step had one row.
    list: List,
    area: Rect,
    /// The rows of each step, which are as many as the longest needs.
    step_rows: u16,
}

impl<G: Hosted> StepList<G> {
    /// None if there are no steps.
    pub fn new(steps: Vec<Explanation<G>>) -> Option<Self> {
        let list = List::selecting_first();
        (!steps.is_empty()).then_some(Self {
            steps,
            list,
            area: Rect::ZERO,
            step_rows: MIN_STEP_ROWS,
        })
    }

    pub fn keys() -> Vec<Binding> {
        vec![
            Binding::new(&[CHOOSE], "Follow this step; or click it again").footer("follow"),
            Binding::new(&[HINT], "Follow it too"),
            Binding::new(&[UP, DOWN], "Show another step; or click it").footer("preview"),
            Binding::new(&[PREVIOUS, NEXT], "Show the step before or after"),
            Binding::new(&JUMPS, "Jump through the list"),
        ]
    }

    /// All that the selected step shows, with what it proves.
    pub fn preview(&self) -> &G::Diagram {
        &self.steps[self.list.selected].conclusion().diagram
    }

    /// Moves the selection, and returns its index if the player chose it.
    pub fn handle(&mut self, input: &Input) -> Option<usize> {
        let input = match input {
            Input::Action(PREVIOUS) => &Input::Action(UP),
            Input::Action(NEXT) => &Input::Action(DOWN),
            Input::Action(HINT) => &Input::Action(CHOOSE),
            other => other,
        };
        self.list.handle(input, self.steps.len())
    }

    pub fn lay_out(&mut self, area: Rect) {
        self.area = area;
        let longest = self.steps.iter().map(|step| outline(step, area.width).len()).max();
        let longest = longest.unwrap_or_default() as u16;
        self.step_rows = longest.min(self.rows().height).max(MIN_STEP_ROWS);
        let height = self.rows().height / self.step_rows;
        self.list.lay_out(Rect { height, ..area }, self.steps.len());
    }

    /// The area under the heading.
    fn rows(&self) -> Rect {
        let top = if self.area.height >= MIN_ROWS_FOR_HEADING { HEADING_ROWS } else { 0 };
        Rect { y: self.area.y + top, height: self.area.height - top, ..self.area }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let rows = self.rows();
        let count = format!("{}/{}", self.list.selected + 1, self.steps.len());
        let first_row = Rect { height: 1, ..self.area };
        if rows != self.area {
            canvas.line(first_row, "Easiest first".fg(look.accent).bold());
        }
        let tops = (rows.y..).step_by(self.step_rows.into());
        for (index, y) in self.list.in_view().zip(tops) {
            // The selection's bar stands in the gap before the pane, as that of a step does.
            let row = Rect::new(rows.x.saturating_sub(1), y, rows.width + 1, self.step_rows);
            self.list.draw_row(canvas, row, index);
            let area = Rect { y, height: self.step_rows, ..rows };
            for (row, text) in area.rows().zip(outline(&self.steps[index], rows.width)) {
                canvas.line(
                    row,
                    if row.y == y { text.fg(look.text).bold() } else { text.fg(look.dim) },
                );
            }
        }
        canvas.line(first_row, Line::from(count.fg(look.dim)).right_aligned());
    }
}

/// A step in lines of some width: its idea, and under that what it proves. What follows the idea's
/// name, such as a chain's length, goes down too if it does not fit.
fn outline<G: Hosted>(step: &Explanation<G>, width: u16) -> Vec<String> {
    let text = G::outline(step);
    let (mut idea, mut rest) = text.split_once(": ").unwrap_or((&text, ""));
    if width_of(idea) > width
        && let Some(parts) = text.split_once(", ")
    {
        idea = parts.0;
        rest = parts.1;
    }
    let mut lines = vec![idea.to_string()];
    lines.extend(wrap(rest, width).into_iter().map(String::from));
    lines
}
