//! The parts of a pane that follow its text: measures, advice and further paragraphs.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{width_of, wrap};
use super::message::led_by;
use crate::game::Measure;
use crate::tui::look::Look;

/// The widest that a share's bar is drawn, and the narrowest.
const MAX_BAR: u16 = 20;
const MIN_BAR: u16 = 5;

#[derive(Clone, PartialEq)]
pub enum Block {
    Measures(Vec<Measure>),
    /// A name that stands out, under a quiet heading.
    Advice {
        heading: &'static str,
        name: &'static str,
    },
    /// Quiet words under the last block. They are left out where anything else would be cut off.
    Footnote(String),
    Text(String),
}

impl Block {
    /// Whether it reads well in a narrow margin beside the board.
    pub(super) fn suits_a_margin(&self) -> bool {
        matches!(self, Self::Measures(_) | Self::Advice { .. })
    }

    /// Its lines, a row for each of its parts.
    pub(super) fn lines(&self, width: u16, look: &Look) -> Vec<Line<'static>> {
        let wrapped = |text: &str| {
            wrap(text, width)
                .into_iter()
                .map(|line| Line::raw(line.into_owned()))
                .collect::<Vec<_>>()
        };
        match self {
            Self::Measures(measures) => measure_lines(measures, width, look),
            Self::Advice { heading, name } => {
                let name = wrapped(name).into_iter().map(|line| line.fg(look.accent).bold());
                [heading.fg(look.dim).into()].into_iter().chain(name).collect()
            }
            Self::Footnote(text) => {
                wrapped(text).into_iter().map(|line| line.fg(look.dim)).collect()
            }
            Self::Text(text) => wrapped(text),
        }
    }

    /// Its lines, run together for a pane of only a few rows.
    pub(super) fn run_together(&self, width: u16) -> Vec<Line<'static>> {
        let text = match self {
            Self::Measures(measures) => Measure::in_words(measures),
            Self::Advice { heading, name } => format!("{heading}: {name}."),
            Self::Footnote(_) => return Vec::new(),
            Self::Text(text) => text.clone(),
        };
        led_by(Span::default(), &text, width)
    }
}

/// Labels in one column and values in the next. Where that is too wide, a value keeps to the right
/// edge, or goes under its label.
fn measure_lines(measures: &[Measure], width: u16, look: &Look) -> Vec<Line<'static>> {
    let labels = measures.iter().map(|measure| width_of(measure.label)).max().unwrap_or(0);
    let values = measures.iter().map(|measure| width_of(&measure.text)).max().unwrap_or(0);
    let shared_column = (labels + 2).min(width.saturating_sub(values));
    let mut lines = Vec::new();
    for Measure { label, text, share } in measures {
        let column = if shared_column > labels {
            shared_column
        } else {
            width.saturating_sub(width_of(text))
        };
        let mut line = Line::from(format!("{label:0$}", column.into()).fg(look.dim));
        let bar_width = width.saturating_sub(column + width_of(text) + 1).min(MAX_BAR);
        if column <= width_of(label) {
            lines.push(std::mem::take(&mut line));
        } else if let Some(share) = share.filter(|_| bar_width >= MIN_BAR) {
            let full = (share.clamp(0.0, 1.0) * f32::from(bar_width)) as usize;
            line.push_span("━".repeat(full).fg(look.good));
            line.push_span("─".repeat(usize::from(bar_width) - full).fg(look.dim));
            line.push_span(" ");
        }
        lines.push(line + text.clone().bold());
    }
    lines
}
