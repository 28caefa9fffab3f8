//! The four directions as the adviser rates them, in words and as a panel.

use arcade_twenty48::{Advice, Diagram, Direction};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use crate::config::{Kind, Knob};
use crate::tui::widgets::Canvas;

pub const ALWAYS: Knob = Knob::new(
    "adviser",
    Kind::Switch,
    "Keep the adviser's panel on. That makes a game an assisted one.",
);

pub const ROWS: u16 = 5;

/// A smaller chance of losing soon is not worth a warning.
const RISKY: f32 = 0.01;

/// The ratings stand in where a step has nothing of its own to show.
pub fn is_shown_for(diagram: &Diagram) -> bool {
    diagram.previews.is_empty() && diagram.pointer.is_none() && diagram.marked.is_empty()
}

fn risk(advice: &Advice, direction: Direction) -> Option<String> {
    let risk = advice.rating(direction).map(|rating| rating.risk).filter(|&risk| risk >= RISKY)?;
    Some(format!("{:.0}% risk", risk * 100.0))
}

fn figure(advice: &Advice, direction: Direction) -> String {
    match advice.cost(direction).map(|share| share * 100.0) {
        None => "no move".into(),
        Some(_) if advice.best() == Some(direction) => "best".into(),
        Some(..0.05) => "as good".into(),
        Some(percent @ ..9.95) => format!("-{percent:.1}%"),
        Some(percent) => format!("-{percent:.0}%"),
    }
}

pub fn rating_in_words(advice: &Advice, direction: Direction) -> String {
    let risk = risk(advice, direction).map(|risk| format!(" ({risk} of losing soon)"));
    figure(advice, direction) + &risk.unwrap_or_default()
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "←",
        Direction::Right => "→",
        Direction::Up => "↑",
        Direction::Down => "↓",
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, advice: &Advice) {
    let look = canvas.look;
    let is_wide = area.width >= 26;
    canvas.line(
        Rect { height: 1, ..area },
        if is_wide { "Adviser     points to come" } else { "Adviser" }.fg(look.dim),
    );
    for (direction, row) in Direction::ALL.into_iter().zip(area.rows().skip(1)) {
        let arrow = arrow(direction);
        let is_best = advice.best() == Some(direction);
        let risk = risk(advice, direction);
        let style = match advice.cost(direction) {
            None => Style::new().fg(look.dim),
            Some(_) if is_best => Style::new().fg(look.good).bold(),
            Some(_) => Style::new().fg(if risk.is_some() { look.bad } else { look.info }),
        };
        canvas.put(
            row.x,
            row.y,
            &if is_wide { format!("{arrow} {direction}") } else { arrow.into() },
            style,
        );
        canvas.line(row, figure(advice, direction).fg(look.text).into_right_aligned_line());
        match (risk, advice.cost(direction)) {
            (Some(risk), _) if is_wide => canvas.put(row.x + 8, row.y, &risk, look.bad),
            (Some(_), _) => canvas.put(row.x + 1, row.y, "!", look.bad),
            // Halved by a loss of a hundredth, since good moves differ by far less than that.
            (None, Some(share)) if is_wide => canvas.put(
                row.x + 8,
                row.y,
                &"━".repeat((9.0 / (1.0 + share * 100.0)).ceil() as usize),
                style,
            ),
            (None, _) => 0,
        };
    }
}
