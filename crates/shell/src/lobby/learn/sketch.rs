//! A lesson's small picture. `docs/reference/learning.md` describes its tokens.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, width_of};

/// A cell's text, and its style if it is more than a gap.
fn cell(token: &str, look: &Look) -> (String, Style) {
    let on = |ground, ink| Style::new().bg(ground).fg(ink).bold();
    let (text, style) = match token {
        "_" => ("", Style::new()),
        "←" | "→" | "↑" | "↓" => (token, Style::new().fg(look.accent).bold()),
        "." => ("·", on(look.surface, look.dim).not_bold()),
        "#" => (if look.is_flat() { "■" } else { "" }, on(look.covered, look.dim)),
        "*" => ("●", on(look.covered, look.bad)),
        "+" => ("✓", look.chip(look.good)),
        _ if let Some(text) = token.strip_prefix('+') => (text, look.chip(look.good)),
        _ if let Some(text) = token.strip_prefix('-') => {
            return (format!("×{text}"), on(look.bad_tint, look.bad));
        }
        _ if let Some(text) = token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) => {
            let style = on(look.info_tint, look.info);
            (text, if look.is_flat() { style.underlined() } else { style })
        }
        _ => (token, on(look.surface, look.text).not_bold()),
    };
    (text.into(), style)
}

pub fn rows(sketch: &str) -> u16 {
    sketch.trim().lines().count() as u16
}

pub fn draw(canvas: &mut Canvas, area: Rect, sketch: &str) {
    let look = canvas.look;
    let text = |token: &str| width_of(token.trim_matches(['[', ']', '+', '-'])).max(1);
    let width = sketch.split_whitespace().map(text).max().unwrap_or(1) + 2;
    for (row, line) in area.rows().zip(sketch.trim().lines()) {
        let lefts = (row.x..=row.right().saturating_sub(width)).step_by(usize::from(width) + 1);
        for (x, token) in lefts.zip(line.split_whitespace()) {
            let (text, style) = cell(token, look);
            canvas.put(x, row.y, &format!("{text:^0$}", width.into()), style);
        }
    }
}
