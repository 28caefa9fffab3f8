//! A chain on the board: a letter on each of its cells, and arrows along the grid's lines.

use std::collections::{HashMap, HashSet, VecDeque};

use arcade_engine::Spot;
use arcade_sudoku::{Diagram, Link};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::ink;
use super::plan::Plan;
use crate::tui::look::Look;
use crate::tui::widgets::{Axis, Canvas, Grid};

/// The columns of a letter that stands on the line above its cell.
const TAG: u16 = 3;

/// How much longer than the direct way an arrow of a whole chain may be.
const MAX_DETOUR: usize = 8;

/// How many of the latest links stay bright while a chain is being read.
const BRIGHT_LINKS: usize = 4;

/// The glyphs of the straight parts of a wall.
const WALLS: &str = "━┃#┿╂┯┷┠┨";

struct Arrow {
    /// The index of the link that the arrow leads to.
    link: usize,
    path: Vec<Position>,
}

/// Draws a chain's arrows, where there are lines between all cells. No two overlap, so that each
/// can be traced. Unless all find a direct way, only those of the link that is being read are
/// drawn, since a part of a chain would pass for the whole. More would also hide cages or regions.
pub fn draw_arrows(canvas: &mut Canvas, grid: &Grid, plan: &Plan, diagram: &Diagram) {
    if grid.shape.x.gap == 0 || grid.shape.y.gap == 0 {
        return;
    }
    let look = canvas.look;
    let links = &diagram.links;
    let Some(last) = links.len().checked_sub(1) else { return };
    let is_reading = links[last].cells == diagram.focus;
    let is_clear = |arrows: &Vec<Arrow>| {
        !plan.is_irregular() && arrows.iter().all(|arrow| is_direct(&arrow.path))
    };
    let arrows = (lay_out(grid, plan, links, (0..=last).rev()).filter(is_clear))
        .or_else(|| lay_out(grid, plan, links, 0..=last).filter(is_clear))
        .or_else(|| lay_out(grid, plan, links, last..=last).filter(|_| is_reading));
    for Arrow { link, path } in arrows.unwrap_or_default() {
        let style = match last - link {
            0 if is_reading => Style::new().fg(look.accent).bold(),
            BRIGHT_LINKS.. if is_reading => Style::new().fg(look.dim),
            _ => Style::new().fg(look.text),
        };
        draw_arrow(canvas, &path, links[link].is_weak, style, grid, plan);
    }
}

/// The arrows to some links, of which the first has the first choice. None if one finds no way.
fn lay_out(
    grid: &Grid,
    plan: &Plan,
    links: &[Link],
    order: impl Iterator<Item = usize>,
) -> Option<Vec<Arrow>> {
    let mut free = tracks(grid);
    for position in links.iter().flat_map(|link| letter_positions(grid, plan, link)) {
        free.remove(&position);
    }
    let mut arrows = Vec::new();
    for index in order {
        let link = &links[index];
        let to = letter_positions(grid, plan, link);
        // A link inside a set may stay in one of its cells, and then has no way to go.
        let is_elsewhere =
            |source: &&Link| !link.cells.iter().any(|cell| source.cells.contains(cell));
        for source in sources(link, &links[..index]).into_iter().filter(is_elsewhere) {
            let path = route(&letter_positions(grid, plan, source), &to, &free)?;
            free.retain(|position| !path.contains(position));
            arrows.push(Arrow { link: index, path });
        }
    }
    Some(arrows)
}

/// Whether letters stand inside their cells, for want of room above or to leave the walls whole.
fn are_inside(grid: &Grid, plan: &Plan) -> bool {
    grid.shape.y.cell == 1 || plan.is_irregular()
}

/// The style of a cell's letter, which fades once the reading of a long chain has passed it.
fn letter_style(diagram: &Diagram, spot: Spot, look: &Look) -> Style {
    let is_reading = diagram.links.last().is_some_and(|link| link.cells == diagram.focus);
    let mut latest = diagram.links.iter().rev().take(BRIGHT_LINKS);
    let is_recent = latest.any(|link| link.cells.contains(&spot) || link.set.contains(&spot));
    if is_reading && !is_recent {
        look.chip(look.dim).not_bold()
    } else {
        ink::of_letter(diagram, spot, look)
    }
}

/// What a cell shows before its notes: its letter, unless that stands above it. Where a set has no
/// shade, its other cells show its letter in lower case.
pub fn tag(
    diagram: &Diagram,
    spot: Spot,
    grid: &Grid,
    plan: &Plan,
    look: &Look,
) -> Option<Span<'static>> {
    let own = diagram.links.iter().rfind(|link| link.cells.contains(&spot)).map(|link| link.letter);
    let set = diagram.links.iter().rfind(|link| link.set.contains(&spot)).map(|link| link.letter);
    let set =
        set.filter(|_| look.is_flat() && set != own).map(|letter| letter.to_ascii_lowercase());
    let text = String::from_iter(own.filter(|_| are_inside(grid, plan)).into_iter().chain(set));
    (!text.is_empty()).then(|| Span::styled(text, letter_style(diagram, spot, look)))
}

/// Draws the letters that stand above their cells.
pub fn draw_letters(canvas: &mut Canvas, grid: &Grid, plan: &Plan, diagram: &Diagram) {
    for link in diagram.links.iter().filter(|_| !are_inside(grid, plan)) {
        for &spot in &link.cells {
            let Some(cell) = grid.cell(spot) else { continue };
            let style = letter_style(diagram, spot, canvas.look);
            canvas.put(cell.x, cell.y - 1, &format!(" {} ", link.letter), style);
        }
    }
}

fn letter_positions(grid: &Grid, plan: &Plan, link: &Link) -> Vec<Position> {
    let letter = |cell: Rect| {
        if are_inside(grid, plan) {
            Rect::new(cell.x, cell.y, 1, 1)
        } else {
            Rect::new(cell.x, cell.y - 1, TAG, 1)
        }
    };
    let cells = link.cells.iter().filter_map(|&spot| grid.cell(spot));
    cells.flat_map(|cell| letter(cell).positions()).collect()
}

/// The earlier links that one follows from, each letter once.
fn sources<'a>(link: &Link, earlier: &'a [Link]) -> Vec<&'a Link> {
    if let Some(only) = earlier.iter().rfind(|other| other.cells == link.from) {
        return vec![only];
    }
    let mut letters = HashSet::new();
    let is_source = |other: &&Link| other.cells.iter().all(|cell| link.from.contains(cell));
    earlier.iter().filter(is_source).filter(|other| letters.insert(other.letter)).collect()
}

/// The grid's lines, less the top edge between its crossings, where the columns' numbers are.
fn tracks(grid: &Grid) -> HashSet<Position> {
    let top = grid.y.start(grid.y.shown.start);
    let around = |(_, cell): (_, Rect)| {
        let is_track = move |at: &Position| !cell.contains(Position::new(at.x, at.y.max(top)));
        cell.outer(Margin::new(1, 1)).positions().filter(is_track)
    };
    grid.cells().flat_map(around).collect()
}

/// The shortest way over `free` places from one letter to another, with a place of each.
fn route(from: &[Position], to: &[Position], free: &HashSet<Position>) -> Option<Vec<Position>> {
    let mut came_from = HashMap::new();
    let mut queue = VecDeque::from_iter(from.iter().copied());
    while let Some(at @ Position { x, y }) = queue.pop_front() {
        let ways = [(x.saturating_sub(1), y), (x + 1, y), (x, y.saturating_sub(1)), (x, y + 1)];
        for next in ways.map(Position::from) {
            if to.contains(&next) && free.contains(&at) {
                let back = std::iter::successors(Some(at), |at| came_from.get(at).copied());
                let mut path: Vec<Position> = [next].into_iter().chain(back).collect();
                path.reverse();
                return Some(path);
            }
            if free.contains(&next) && !came_from.contains_key(&next) {
                came_from.insert(next, at);
                queue.push_back(next);
            }
        }
    }
    None
}

fn is_direct(path: &[Position]) -> bool {
    let start = path[0];
    let end = path[path.len() - 1];
    path.len() <= usize::from(start.x.abs_diff(end.x) + start.y.abs_diff(end.y)) + MAX_DETOUR
}

/// Draws an arrow along `path`, but for its ends, which are the letters. A weak link's is dashed.
fn draw_arrow(
    canvas: &mut Canvas,
    path: &[Position],
    is_weak: bool,
    style: Style,
    grid: &Grid,
    plan: &Plan,
) {
    for window in path.windows(3) {
        let &[before, at, after] = window else { continue };
        // Without colour it has to look unlike the grid. With it, a box keeps its heavy border.
        let [across, down, down_right, down_left, up_right, up_left] = match canvas.look {
            look if !look.unicode => [if is_weak { ":" } else { "*" }; 6],
            _ if is_weak => ["╍", "╏", "┏", "┓", "┗", "┛"],
            look if look.is_flat() || plan.is_irregular() => ["═", "║", "╔", "╗", "╚", "╝"],
            _ => {
                let across =
                    if is_border(&grid.y, at.y, plan.size.box_height()) { "━" } else { "─" };
                let down =
                    if is_border(&grid.x, at.x, plan.size.box_width()) { "┃" } else { "│" };
                [across, down, "╭", "╮", "╰", "╯"]
            }
        };
        let left = before.x.min(after.x) < at.x;
        let right = before.x.max(after.x) > at.x;
        let up = before.y.min(after.y) < at.y;
        let below = before.y.max(after.y) > at.y;
        let glyph = match (right, below) {
            _ if path.last() == Some(&after) => head(at, after),
            _ if !up && !below => across,
            _ if !left && !right => down,
            (true, true) => down_right,
            (false, true) => down_left,
            (true, false) => up_right,
            (false, false) => up_left,
        };
        // An arrow only lights a total, and a wall that differs from puzzle to puzzle.
        let under = canvas.glyph_at(at);
        let is_total = plan.has_cages && under.is_some_and(|glyph| glyph.is_ascii_digit());
        let is_wall = plan.is_irregular() && under.is_some_and(|glyph| WALLS.contains(glyph));
        if is_total || (is_wall && path.last() != Some(&after)) {
            let lit =
                if canvas.look.is_flat() { canvas.look.chip(canvas.look.accent) } else { style };
            canvas.tint(Rect::new(at.x, at.y, 1, 1), lit);
        } else {
            canvas.put(at.x, at.y, glyph, style);
        }
    }
}

/// Whether a line is the border of a box.
fn is_border(axis: &Axis, line: u16, cells_in_a_box: usize) -> bool {
    axis.shown.clone().any(|index| {
        let starts_here = index.is_multiple_of(cells_in_a_box) && axis.start(index) == line + 1;
        let ends_here = (index + 1).is_multiple_of(cells_in_a_box) && axis.end(index) == line;
        starts_here || ends_here
    })
}

fn head(at: Position, letter: Position) -> &'static str {
    match (letter.x == at.x, letter.x > at.x || letter.y > at.y) {
        (true, true) => "▼",
        (true, false) => "▲",
        (false, true) => "►",
        (false, false) => "◄",
    }
}
