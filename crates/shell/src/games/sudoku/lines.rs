//! The lines between a grid's cells, and what stands on them.

use arcade_engine::Spot;
use arcade_sudoku::Diagonal;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::plan::{Border, Plan};
use super::shapes::middle;
use super::tints::mixed;
use crate::tui::look::Look;
use crate::tui::widgets::{Axis, Canvas, Grid, Pitch};

/// Where lines meet. Each arm is missing, light or heavy: the arm up picks the row, the arm down
/// the string, and then come the arms left and right.
const CROSSINGS: [[&str; 3]; 3] = [
    [" ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳"],
    ["╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈"],
    ["╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋"],
];

/// The index of a heavy arm in [`CROSSINGS`].
const HEAVY: usize = 2;

/// Where each line in view is, with the number of cells before it.
fn lines(axis: &Axis, pitch: Pitch) -> Vec<(u16, usize)> {
    let has_line = |&before: &usize| {
        if before.is_multiple_of(pitch.group.into()) { pitch.edge > 0 } else { pitch.gap > 0 }
    };
    let position = |before| {
        if before == axis.shown.start { axis.start(before) - 1 } else { axis.end(before - 1) }
    };
    (axis.shown.start..=axis.shown.end)
        .filter(has_line)
        .map(|before| (position(before), before))
        .collect()
}

/// A border's glyphs, running across and running down.
fn glyphs(border: Border, plan: &Plan, look: &Look, is_tinted: bool) -> [&'static str; 2] {
    match border {
        Border::Open => [" ", " "],
        // With nothing but lines to tell regions apart, their crossings are enough for the cells.
        Border::Rule if plan.has_regions && (look.is_flat() || !look.unicode) => [" ", " "],
        Border::Rule if !look.unicode && plan.has_cages => [".", ":"],
        Border::Rule if !look.unicode => ["─", ":"],
        Border::Rule if plan.has_cages => ["┈", "┊"],
        Border::Rule | Border::Fence => ["─", "│"],
        Border::Wall if !look.unicode && plan.is_irregular() => ["━", "#"],
        Border::Wall => ["━", "┃"],
        // Without a tint across it, any line would be taken for the cage's edge.
        Border::Doorway if !look.unicode => [" ", ":"],
        Border::Doorway if !is_tinted => [" ", " "],
        Border::Doorway => ["┈", "┊"],
    }
}

/// How heavy a border is where it meets others, as an index into [`CROSSINGS`].
fn weight(border: Option<Border>) -> usize {
    match border {
        None | Some(Border::Open) => 0,
        Some(Border::Rule | Border::Fence) => 1,
        Some(Border::Wall | Border::Doorway) => HEAVY,
    }
}

/// The glyph where lines of these weights meet.
fn crossing([up, down, left, right]: [usize; 4]) -> char {
    CROSSINGS[up][down].chars().nth(3 * left + right).unwrap_or(' ')
}

/// Draws the lines. `is_tinted` says that the cages' tints show, so that their fences can be faint.
pub fn draw(canvas: &mut Canvas, grid: &Grid, plan: &Plan, is_tinted: bool) {
    let look = canvas.look;
    let fence = mixed(look.line, look.frame, 60).unwrap_or(look.frame);
    let ink = |border: Border| match border {
        Border::Wall | Border::Doorway => look.frame,
        Border::Fence if !is_tinted => fence,
        Border::Open | Border::Rule | Border::Fence => look.line,
    };
    let across = lines(&grid.y, grid.shape.y);
    let down = lines(&grid.x, grid.shape.x);
    for &(y, row) in &across {
        for column in grid.x.shown.clone() {
            let Some(border) = plan.border_above(Spot::new(row, column)) else { continue };
            let [glyph, _] = glyphs(border, plan, look, is_tinted);
            let line = glyph.repeat(grid.shape.x.cell.into());
            canvas.put(grid.x.start(column), y, &line, ink(border));
            // A post at either side keeps the box's edge in sight.
            if border == Border::Doorway && glyph == " " {
                canvas.put(grid.x.start(column), y, "━", ink(border));
                canvas.put(grid.x.end(column) - 1, y, "━", ink(border));
            }
        }
    }
    for &(x, column) in &down {
        for row in grid.y.shown.clone() {
            let Some(border) = plan.border_left_of(Spot::new(row, column)) else { continue };
            let [_, glyph] = glyphs(border, plan, look, is_tinted);
            for y in grid.y.start(row)..grid.y.end(row) {
                canvas.put(x, y, glyph, ink(border));
            }
        }
        for &(y, row) in &across {
            let corner = Spot::new(row, column);
            if let Some(glyph) = slash_at(plan, corner) {
                canvas.put(x, y, glyph, look.accent);
                continue;
            }
            let arms = arms(plan, corner);
            let glyph = crossing(arms.map(weight));
            let strongest = arms.into_iter().flatten().max().unwrap_or(Border::Open);
            canvas.put(x, y, &glyph.to_string(), ink(strongest));
        }
    }
}

/// The borders that run up, down, left and right from the top left corner of a cell.
fn arms(plan: &Plan, spot: Spot) -> [Option<Border>; 4] {
    [
        plan.border_left_of(Spot::new(spot.row.wrapping_sub(1), spot.column)),
        plan.border_left_of(spot),
        plan.border_above(Spot::new(spot.row, spot.column.wrapping_sub(1))),
        plan.border_above(spot),
    ]
}

/// The stroke of the diagonals that pass through the top left corner of a cell.
fn slash_at(plan: &Plan, Spot { row, column }: Spot) -> Option<&'static str> {
    let falls = plan.diagonals.contains(&Diagonal::Falling) && row == column;
    let rises = plan.diagonals.contains(&Diagonal::Rising) && row + column == plan.size.side();
    match (falls, rises) {
        // The frame keeps its corners.
        _ if row.is_multiple_of(plan.size.side()) => None,
        (true, true) => Some("╳"),
        (true, false) => Some("╲"),
        (false, true) => Some("╱"),
        (false, false) => None,
    }
}

/// Carries the diagonals on through their cells, where those have room. Without tints, the
/// crossings alone are too far apart to read as a line.
pub fn draw_diagonals(canvas: &mut Canvas, grid: &Grid, plan: &Plan) {
    for (spot, cell) in grid.cells() {
        for diagonal in plan.diagonals_at(spot) {
            let (glyph, x) = match diagonal {
                Diagonal::Falling => ("╲", cell.x),
                Diagonal::Rising => ("╱", cell.right() - 1),
            };
            let is_empty = cell.positions().all(|position| canvas.has_no_glyph(position));
            let usual = if is_empty { middle(cell) } else { Position::new(x, cell.y) };
            // No note has its place in the last corner of a tall cell.
            let corner = Position::new(cell.right() - 1, cell.bottom() - 1);
            let spare = (cell.height > 1 && !is_empty).then_some(corner);
            let mut positions = [usual].into_iter().chain(spare);
            if let Some(position) = positions.find(|&position| canvas.has_no_glyph(position)) {
                canvas.put(position.x, position.y, glyph, canvas.look.accent);
            }
        }
    }
}

/// Fills the gaps between cells, so that a cage, a region or a shaded band is one block. `ground`
/// gives the background for the gap between some cells.
pub fn join_patches(
    canvas: &mut Canvas,
    grid: &Grid,
    plan: &Plan,
    ground: impl Fn(&[Spot]) -> Option<Color>,
) {
    for (spot, cell) in grid.cells() {
        let right = Spot::new(spot.row, spot.column + 1);
        let below = Spot::new(spot.row + 1, spot.column);
        let across = Spot::new(spot.row + 1, spot.column + 1);
        let beside = Rect { x: cell.right(), width: grid.shape.x.gap, ..cell };
        let under = Rect { y: cell.bottom(), height: grid.shape.y.gap, ..cell };
        let corner = Rect { x: beside.x, width: beside.width, ..under };
        let gaps: [(Rect, &[Spot]); 3] = [
            (beside, &[spot, right]),
            (under, &[spot, below]),
            (corner, &[spot, right, below, across]),
        ];
        for (gap, spots) in gaps {
            let is_joined =
                |&other: &Spot| grid.cell(other).is_some() && plan.patch(other) == plan.patch(spot);
            let is_inside = spots.iter().all(is_joined);
            if is_inside && let Some(color) = ground(spots) {
                canvas.tint(gap, Style::new().bg(color));
            }
        }
    }
}

/// Writes a cage's total on the line above its first cell.
pub fn draw_total(canvas: &mut Canvas, cell: Rect, total: &str, style: Style) {
    canvas.put(cell.x, cell.y - 1, total, style);
}

/// Draws a frame round a cell. Without colour it has to look unlike a box's border.
pub fn frame(canvas: &mut Canvas, plan: &Plan, spot: Spot, cell: Rect, color: Color) {
    // Each corner keeps the arms that lead away from the cell, so that the grid has no gaps.
    let corner = |down: usize, right: usize| {
        let mut weights = arms(plan, Spot::new(spot.row + down, spot.column + right)).map(weight);
        weights[1 - down] = HEAVY;
        weights[3 - right] = HEAVY;
        crossing(weights)
    };
    let [top_left, top_right, bottom_left, bottom_right, across, down] = if canvas.look.is_flat() {
        ['╔', '╗', '╚', '╝', '═', '║']
    } else {
        [corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1), '━', '┃']
    };
    let style = Style::new().fg(color).bold();
    let edge = across.to_string().repeat(cell.width.into());
    let down = &down.to_string();
    canvas.put(cell.x - 1, cell.y - 1, &format!("{top_left}{edge}{top_right}"), style);
    canvas.put(cell.x - 1, cell.bottom(), &format!("{bottom_left}{edge}{bottom_right}"), style);
    for row in cell.rows() {
        canvas.put(row.x - 1, row.y, down, style);
        canvas.put(row.right(), row.y, down, style);
    }
}

/// Lights the two sides of a cell, and leaves the lines there as they are.
pub fn light_sides(canvas: &mut Canvas, cell: Rect, color: Color) {
    for x in [cell.x - 1, cell.right()] {
        canvas.tint(Rect { x, width: 1, ..cell }, canvas.look.chip(color));
    }
}

/// Underlines the cells at the foot of each box or region, where there are no rows for lines.
pub fn underline_walls(canvas: &mut Canvas, grid: &Grid, plan: &Plan) {
    if grid.shape.y.edge > 0 {
        return;
    }
    let is_at_foot = |row: usize, column: usize| {
        let below = Spot::new(row + 1, column);
        below.row < plan.size.side() && plan.border_above(below) == Some(Border::Wall)
    };
    for (spot, cell) in grid.cells().filter(|(spot, _)| is_at_foot(spot.row, spot.column)) {
        let next = spot.column + 1;
        let runs_on = grid.x.shown.contains(&next) && is_at_foot(spot.row, next);
        let right = if runs_on { grid.x.start(next) } else { cell.right() };
        canvas.tint(Rect { width: right - cell.x, ..cell }, Style::new().underlined());
    }
}
