//! The verdicts on the four slides, in words and as a panel.

use arcade_twenty48::{Diagram, Direction, Verdict, Verdicts};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use crate::config::{Kind, Knob};
use crate::tui::look::Look;
use crate::tui::widgets::Canvas;

pub const ALWAYS: Knob = Knob::new(
    "adviser",
    Kind::Switch,
    "Keep the adviser's panel on. That makes a game an assisted one.",
);

/// The height of the panel.
pub const ROWS: u16 = 5;

/// The least width of a panel that has the directions' names and the figures.
const WIDE: u16 = 26;
/// The least chance of losing soon that is worth a warning.
const RISKY: f32 = 0.01;

/// Whether the panel stands in for a step that has nothing of its own to show.
pub fn is_shown_for(diagram: &Diagram) -> bool {
    diagram.previews.is_empty() && diagram.pointer.is_none() && diagram.marked.is_empty()
}

fn risk(verdicts: &Verdicts, direction: Direction) -> Option<String> {
    let risk = verdicts.advice().rating(direction)?.risk;
    (risk >= RISKY).then(|| format!("{:.0}% risk", risk * 100.0))
}

/// What a slide costs, if that is measured and shows. It is rounded down, as the verdict's bounds
/// are.
fn cost(verdicts: &Verdicts, direction: Direction) -> Option<String> {
    let cost = verdicts.cost(direction).filter(|_| verdicts.is_measured())?;
    match (cost * 1000.0) as u32 {
        0 => None,
        tenths @ ..100 => Some(format!("-{}.{}%", tenths / 10, tenths % 10)),
        tenths => Some(format!("-{}%", tenths / 10)),
    }
}

fn verdict(verdicts: &Verdicts, direction: Direction) -> &'static str {
    verdicts.of(direction).map_or("no move", Verdict::name)
}

/// The panel as a sentence.
pub fn in_words(verdicts: &Verdicts) -> String {
    let sentence = |direction: Direction| {
        let risk = risk(verdicts, direction).map(|risk| risk + " of losing soon");
        let figures = Vec::from_iter(cost(verdicts, direction).into_iter().chain(risk));
        let figures =
            if figures.is_empty() { String::new() } else { format!(" ({})", figures.join(", ")) };
        format!("{direction} {}{figures}", verdict(verdicts, direction))
    };
    format!("The slides: {}.", Direction::ALL.map(sentence).join(", "))
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "←",
        Direction::Right => "→",
        Direction::Up => "↑",
        Direction::Down => "↓",
    }
}

fn style(look: &Look, verdict: Option<Verdict>) -> Style {
    match verdict {
        None => Style::new().fg(look.dim),
        Some(Verdict::Best) => Style::new().fg(look.good).bold(),
        Some(Verdict::Fine) => Style::new().fg(look.good),
        Some(Verdict::Slip) => Style::new().fg(look.info),
        Some(Verdict::Mistake) => Style::new().fg(look.bad),
        Some(Verdict::Blunder) => Style::new().fg(look.bad).bold(),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, verdicts: &Verdicts) {
    let look = canvas.look;
    let is_wide = area.width >= WIDE;
    let heading = Rect { height: 1, ..area };
    canvas.line(heading, "Adviser".fg(look.dim));
    if is_wide && verdicts.is_measured() {
        canvas.line(heading, "cost".fg(look.dim).into_right_aligned_line());
    }
    for (direction, row) in Direction::ALL.into_iter().zip(area.rows().skip(1)) {
        let arrow = arrow(direction);
        let verdict = verdict(verdicts, direction);
        let style = style(look, verdicts.of(direction));
        let risk = risk(verdicts, direction);
        if !is_wide {
            let warning = if risk.is_some() { '!' } else { ' ' };
            canvas.put(row.x, row.y, &format!("{arrow}{warning}{verdict}"), style);
            continue;
        }
        canvas.put(row.x, row.y, &format!("{arrow} {direction:<6} {verdict}"), style);
        let figure = match risk {
            Some(risk) => risk.fg(look.bad),
            None => cost(verdicts, direction).unwrap_or_default().fg(look.text),
        };
        canvas.line(row, figure.into_right_aligned_line());
    }
}
