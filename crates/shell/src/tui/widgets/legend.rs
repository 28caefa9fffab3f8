//! What the colours and marks on a board mean.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{width_of, wrap};
use crate::tui::look::Look;

#[derive(Clone, PartialEq)]
pub struct Swatch {
    sample: Span<'static>,
    meaning: String,
}

impl Swatch {
    /// One entry of a legend, with `sample` and `style` as the board has them.
    pub fn new(
        sample: impl Into<String>,
        style: impl Into<Style>,
        meaning: impl Into<String>,
    ) -> Self {
        Self { sample: Span::styled(sample.into(), style), meaning: meaning.into() }
    }
}

/// Lays a legend out, with as many entries to a line as fit.
pub(super) fn lines(legend: &[Swatch], width: u16, look: &Look) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for Swatch { sample, meaning } in legend {
        let indent = sample.width() + 1;
        let needed = 3 + indent + usize::from(width_of(meaning));
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => {
                let meaning = Span::styled(format!(" {meaning}"), look.dim);
                line.extend(["   ".into(), sample.clone(), meaning]);
            }
            None => {
                let mut lead = sample.clone();
                for part in wrap(meaning, width.saturating_sub(indent as u16)) {
                    lines.push(lead + Span::styled(format!(" {part}"), look.dim));
                    lead = " ".repeat(indent - 1).into();
                }
            }
        }
    }
    lines
}
