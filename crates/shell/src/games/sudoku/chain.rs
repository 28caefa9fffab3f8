//! A chain on the board: a letter on each of its cells, and arrows along the grid's lines.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use arcade_engine::Spot;
use arcade_sudoku::{Diagram, Link, Strength};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::ink;
use super::plan::Plan;
use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Grid, Swatch};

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

/// Draws a chain's arrows.
pub fn draw_arrows(canvas: &mut Canvas, grid: &Grid, plan: &Plan, diagram: &Diagram) {
    let look = canvas.look;
    for Arrow { link, path } in arrows(grid, plan, diagram) {
        let style = match diagram.links.len() - 1 - link {
            0 if is_reading(diagram) => Style::new().fg(look.accent).bold(),
            BRIGHT_LINKS.. if is_reading(diagram) => Style::new().fg(look.dim),
            _ => Style::new().fg(look.text),
        };
        draw_arrow(canvas, &path, diagram.links[link].strength, style, plan);
    }
}

/// What each kind of arrow on the board means.
pub fn legend(grid: &Grid, plan: &Plan, diagram: &Diagram, look: &Look) -> Vec<Swatch> {
    let arrows = arrows(grid, plan, diagram);
    let meanings = [
        (Some(Strength::Strong), "strong link"),
        (Some(Strength::Weak), "weak link"),
        (None, "leads to"),
    ];
    let mut swatches = Vec::new();
    for (strength, meaning) in meanings {
        if arrows.iter().any(|arrow| diagram.links[arrow.link].strength == strength) {
            let [across, ..] = strokes(strength, look);
            swatches.push(Swatch::new(across.repeat(2), look.text, meaning));
        }
    }
    swatches
}

/// Whether the step on show is about the latest link.
fn is_reading(diagram: &Diagram) -> bool {
    diagram.links.last().is_some_and(|link| link.cells == diagram.focus)
}

/// The arrows of a step, where there are lines between all cells. They add up from step to step if
/// the whole chain can be drawn. Otherwise only the link that is being read has any, since a part of
/// a chain would pass for the whole.
fn arrows(grid: &Grid, plan: &Plan, diagram: &Diagram) -> Vec<Arrow> {
    let links = &diagram.links;
    if links.is_empty() || grid.shape.x.gap == 0 || grid.shape.y.gap == 0 {
        return Vec::new();
    }
    let last = links.len() - 1;
    if let Some(mut arrows) = whole_chain(grid, plan, diagram) {
        arrows.retain(|arrow| arrow.link <= last);
        arrows
    } else if is_reading(diagram) {
        lay_out(grid, plan, links, last..=last).unwrap_or_default()
    } else {
        Vec::new()
    }
}

/// The arrows of every link, with those still to come. None unless all find a direct way, and where
/// they would hide cages or regions.
fn whole_chain(grid: &Grid, plan: &Plan, diagram: &Diagram) -> Option<Vec<Arrow>> {
    if plan.is_irregular() {
        return None;
    }
    let links = [&diagram.links[..], &diagram.later_links].concat();
    let are_direct = |arrows: &Vec<Arrow>| arrows.iter().all(|arrow| is_direct(&arrow.path));
    let from_the_end = lay_out(grid, plan, &links, (0..links.len()).rev()).filter(are_direct);
    from_the_end.or_else(|| lay_out(grid, plan, &links, 0..links.len()).filter(are_direct))
}

/// The arrows to some links, of which the first has the first choice. No two overlap, so that each
/// can be traced. None if one finds no way.
fn lay_out(
    grid: &Grid,
    plan: &Plan,
    links: &[Link],
    order: impl Iterator<Item = usize>,
) -> Option<Vec<Arrow>> {
    let mut free = tracks(grid);
    for position in links.iter().flat_map(|link| letter_positions(grid, plan, &link.cells)) {
        free.remove(&position);
    }
    let mut arrows = Vec::new();
    for index in order {
        let link = &links[index];
        for source in sources(link, &links[..index]) {
            let from = letter_positions(grid, plan, &cells_apart(source, link));
            let to = letter_positions(grid, plan, &cells_apart(link, source));
            let path = route(&from, &to, &free)?;
            free.retain(|position| !path.contains(position));
            arrows.push(Arrow { link: index, path });
        }
    }
    Some(arrows)
}

/// The cells of a link that another lacks, or all of them if it lacks none. Inside a set, two links
/// can share a cell.
fn cells_apart(link: &Link, other: &Link) -> Vec<Spot> {
    let mut cells = link.cells.clone();
    cells.retain(|cell| !other.cells.contains(cell));
    if cells.is_empty() { link.cells.clone() } else { cells }
}

/// The letters of a cell. It has several where links share it.
fn letters(diagram: &Diagram, spot: Spot) -> String {
    let links = diagram.links.iter().filter(|link| link.cells.contains(&spot));
    BTreeSet::from_iter(links.map(|link| link.letter)).into_iter().collect()
}

/// Whether letters stand inside their cells, for want of room above or to leave the walls whole.
fn are_inside(grid: &Grid, plan: &Plan) -> bool {
    grid.shape.y.cell == 1 || plan.is_irregular()
}

/// The style of a cell's letter, which fades once the reading of a long chain has passed it.
fn letter_style(diagram: &Diagram, spot: Spot, look: &Look) -> Style {
    let mut latest = diagram.links.iter().rev().take(BRIGHT_LINKS);
    let is_recent = latest.any(|link| link.cells.contains(&spot) || link.set.contains(&spot));
    if is_reading(diagram) && !is_recent {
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
    let own = letters(diagram, spot);
    let set = diagram.links.iter().rfind(|link| link.set.contains(&spot)).map(|link| link.letter);
    let set = set.filter(|&letter| look.is_flat() && !own.contains(letter));
    let mut text = if are_inside(grid, plan) { own } else { String::new() };
    text.extend(set.map(|letter| letter.to_ascii_lowercase()));
    (!text.is_empty()).then(|| Span::styled(text, letter_style(diagram, spot, look)))
}

/// Draws the letters that stand above their cells.
pub fn draw_letters(canvas: &mut Canvas, grid: &Grid, plan: &Plan, diagram: &Diagram) {
    for link in diagram.links.iter().filter(|_| !are_inside(grid, plan)) {
        for &spot in &link.cells {
            let Some(cell) = grid.cell(spot) else { continue };
            let style = letter_style(diagram, spot, canvas.look);
            canvas.put(cell.x, cell.y - 1, &format!("{:^3}", letters(diagram, spot)), style);
        }
    }
}

fn letter_positions(grid: &Grid, plan: &Plan, spots: &[Spot]) -> Vec<Position> {
    let letter = |cell: Rect| {
        if are_inside(grid, plan) {
            Rect::new(cell.x, cell.y, 1, 1)
        } else {
            Rect::new(cell.x, cell.y - 1, TAG, 1)
        }
    };
    let cells = spots.iter().filter_map(|&spot| grid.cell(spot));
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

/// The shortest way over `free` positions from one letter to another. Its ends are on the letters.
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

/// Draws an arrow along `path`, but for its ends, which are the letters.
fn draw_arrow(
    canvas: &mut Canvas,
    path: &[Position],
    strength: Option<Strength>,
    style: Style,
    plan: &Plan,
) {
    let [across, down, down_right, down_left, up_right, up_left] = strokes(strength, canvas.look);
    for window in path.windows(3) {
        let &[before, at, after] = window else { continue };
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

/// An arrow's glyphs: across, down, and the corners from the top left to the bottom right. A weak
/// link is dashed and any other double, as `-` and `=` are in Eureka notation.
fn strokes(strength: Option<Strength>, look: &Look) -> [&'static str; 6] {
    match strength {
        Some(Strength::Weak) if !look.unicode => [":"; 6],
        _ if !look.unicode => ["*"; 6],
        // Without colour, thin dashes would be lost among the grid's lines.
        Some(Strength::Weak) if look.is_flat() => ["╍", "╏", "┏", "┓", "┗", "┛"],
        Some(Strength::Weak) => ["╌", "╎", "╭", "╮", "╰", "╯"],
        Some(Strength::Strong) | None => ["═", "║", "╔", "╗", "╚", "╝"],
    }
}

fn head(at: Position, letter: Position) -> &'static str {
    match (letter.x == at.x, letter.x > at.x || letter.y > at.y) {
        (true, true) => "▼",
        (true, false) => "▲",
        (false, true) => "►",
        (false, false) => "◄",
    }
}
