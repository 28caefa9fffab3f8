//! A killer's arithmetic beside the board: a cage's combinations, and the total of a selection.

use arcade_engine::{Spot, counted};
use arcade_sudoku::{Cage, Digits, Sudoku};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, width_of};

/// The rows of a heading and the longest list of combinations.
pub const ROWS: u16 = 5;

/// The narrowest panel for the sums. With less, the title bar has them.
pub const MIN_WIDTH: u16 = 9;

/// The columns that the title bar of a small window can spare.
const MIN_HEADLINE_WIDTH: u16 = 23;

/// The columns that a wider title bar keeps for its title, a lesson's name and its tally.
const REST_OF_THE_BAR: u16 = 40;

/// Draws the total of the selection if there is one, and otherwise the cursor's cage.
pub fn draw(canvas: &mut Canvas, area: Rect, game: &Sudoku, cursor: Spot, selection: &[Spot]) {
    let look = canvas.look;
    let lines = match game.geometry().cage(cursor) {
        _ if !selection.is_empty() => vec![
            format!("{} selected", counted(selection.len(), "cell")).fg(look.dim).into(),
            selection_total(game, selection).bold().into(),
        ],
        Some(cage) => cage_lines(game, cage, cursor, area.width, look),
        None => vec!["No cage here".fg(look.dim).into()],
    };
    let is_cut_short = lines.len() > area.height.into();
    for (row, line) in area.rows().zip(lines) {
        canvas.line(row, line);
    }
    if is_cut_short && !area.is_empty() {
        canvas.put(area.right() - 1, area.bottom() - 1, "…", look.dim);
    }
}

/// The same in one short line, which begins with `cell`, for a title bar of some width.
pub fn headline(
    game: &Sudoku,
    cell: String,
    cursor: Spot,
    selection: &[Spot],
    bar_width: u16,
) -> String {
    if !selection.is_empty() {
        return selection_total(game, selection);
    }
    let Some(total) = game.geometry().cage(cursor).and_then(Cage::total) else { return cell };
    let width = bar_width.saturating_sub(REST_OF_THE_BAR).max(MIN_HEADLINE_WIDTH);
    let fits = |text: &str| width_of(text) < width;
    let mut text = format!("{cell} · {total}:");
    for digits in game.combinations(cursor) {
        let longer = format!("{text} {digits}");
        if !fits(&longer) {
            return text + "…";
        }
        text = longer;
    }
    text
}

/// What is known of a selection's total, such as `Sum 45` or `Sum 38 + 1 cell`.
fn selection_total(game: &Sudoku, selection: &[Spot]) -> String {
    let is_filled = |spot: Spot| game.digit(spot).is_some();
    let is_covered = |cage: &Cage| {
        let mut spots = cage.spots().into_iter();
        cage.total().is_some() && spots.all(|spot| is_filled(spot) || selection.contains(&spot))
    };
    let is_known =
        |&spot: &Spot| is_filled(spot) || game.geometry().cage(spot).is_some_and(is_covered);
    let known = Vec::from_iter(selection.iter().copied().filter(is_known));
    match (game.total(&known), selection.len() - known.len()) {
        (None | Some(0), _) => "Sum not known".into(),
        (Some(total), 0) => format!("Sum {total}"),
        (Some(total), open) => format!("Sum {total} + {}", counted(open, "cell")),
    }
}

fn cage_lines(
    game: &Sudoku,
    cage: &Cage,
    cursor: Spot,
    width: u16,
    look: &Look,
) -> Vec<Line<'static>> {
    let spots = cage.spots();
    let cells = counted(spots.len(), "cell");
    let Some(total) = cage.total() else {
        return vec![format!("{cells}, no total").bold().into()];
    };
    let mut lines = vec![Line::from(format!("{total} in {cells}").bold())];
    if game.has_wrong_total(cursor) {
        lines.push("! Wrong total".fg(look.bad).into());
        return lines;
    }
    let held: Digits = spots.iter().filter_map(|&spot| game.digit(spot)).collect();
    let gap = if spots.len() <= 2 { "  " } else { " " };
    let in_a_row = (usize::from(width) + gap.len()) / (spots.len() + gap.len());
    for row in game.combinations(cursor).chunks(in_a_row.max(1)) {
        let mut line = Line::default();
        for (index, digits) in row.iter().enumerate() {
            if index > 0 {
                line.push_span(gap);
            }
            for digit in digits.iter() {
                let style = if held.contains(digit) { look.info.into() } else { Style::new() };
                line.push_span(Span::styled(digit.to_string(), style));
            }
        }
        lines.push(line);
    }
    lines
}
