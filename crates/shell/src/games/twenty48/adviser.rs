//! The verdicts on the four slides, in words and as a panel.

use arcade_twenty48::{Diagram, Direction, Verdict, Verdicts, chance_in_words};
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

/// A typical player's chance of the next big tile after a slide. It tells slides apart where the best
/// play would rescue them all.
fn typical_chance(verdicts: &Verdicts, direction: Direction) -> Option<String> {
    verdicts.typical_chance(direction).map(|chance| format!("{:.0}%", 100.0 * chance))
}

/// A slide's chance of the next big tile with the best play.
fn chance(verdicts: &Verdicts, direction: Direction) -> Option<String> {
    verdicts.advice().rating(direction)?.chance.map(chance_in_words)
}

fn verdict(verdicts: &Verdicts, direction: Direction) -> &'static str {
    verdicts.of(direction).map_or("no move", Verdict::name)
}

/// The panel as a sentence.
pub fn in_words(verdicts: &Verdicts) -> String {
    let sentence = |direction: Direction| {
        let risk = risk(verdicts, direction).map(|risk| risk + " of losing soon");
        let figure = chance(verdicts, direction).or_else(|| cost(verdicts, direction));
        let typical = typical_chance(verdicts, direction).map(|it| it + " for a typical player");
        let figures = Vec::from_iter(figure.into_iter().chain(typical).chain(risk));
        let figures =
            if figures.is_empty() { String::new() } else { format!(" ({})", figures.join(", ")) };
        format!("{direction} {}{figures}", verdict(verdicts, direction))
    };
    let goal = verdicts.advice().goal();
    let key = goal.map(|goal| format!(", with their chance of {goal} by the best play"));
    format!("The slides{}: {}.", key.unwrap_or_default(), Direction::ALL.map(sentence).join(", "))
}

/// A slide's most telling chance and its verdict in eight columns, such as `83% best`.
fn in_brief(verdicts: &Verdicts, direction: Direction) -> Option<String> {
    let best_play = verdicts.advice().rating(direction)?.chance;
    let percent = (100.0 * verdicts.typical_chance(direction).or(best_play)?).round().min(99.0);
    let word = match verdicts.of(direction)? {
        Verdict::Mistake | Verdict::Blunder => "bad",
        verdict => verdict.name(),
    };
    Some(format!("{percent:2}% {word}"))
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
    let typical = Direction::ALL.map(|direction| typical_chance(verdicts, direction));
    let has_typical = typical.iter().any(Option::is_some);
    let (title, column) = match verdicts.advice().goal() {
        Some(goal) if !is_wide => (format!("To {goal}"), ""),
        Some(goal) if has_typical => (format!("To {goal}"), "typical  best"),
        Some(goal) => (format!("Chance of {goal},"), "best play"),
        None if is_wide && verdicts.is_measured() => ("Adviser".into(), "cost"),
        None => ("Adviser".into(), ""),
    };
    canvas.line(heading, title.fg(look.dim));
    canvas.line(heading, column.fg(look.dim).into_right_aligned_line());
    for (direction, row) in Direction::ALL.into_iter().zip(area.rows().skip(1)) {
        let arrow = arrow(direction);
        let verdict = verdict(verdicts, direction);
        let style = style(look, verdicts.of(direction));
        let risk = risk(verdicts, direction);
        if !is_wide {
            let warning = if risk.is_some() { '!' } else { ' ' };
            let text = in_brief(verdicts, direction).unwrap_or(format!("{warning}{verdict}"));
            canvas.put(row.x, row.y, &format!("{arrow}{text}"), style);
            continue;
        }
        canvas.put(row.x, row.y, &format!("{arrow} {direction:<6} {verdict}"), style);
        let colour = if risk.is_some() { look.bad } else { look.text };
        let figure = chance(verdicts, direction).or(risk).or_else(|| cost(verdicts, direction));
        let figure = figure.unwrap_or_default();
        let figure = match &typical[direction as usize] {
            Some(typical) => format!("{typical} {figure:>5}"),
            None => figure,
        };
        canvas.line(row, figure.fg(colour).into_right_aligned_line());
    }
}
