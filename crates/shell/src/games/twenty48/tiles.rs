//! Drawing the board, at rest and while a move plays out.

use std::time::{Duration, Instant};

use arcade_engine::Spot;
use arcade_twenty48::{Board, Diagram, Direction, Travel};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Style};

use super::adviser::arrow;
use super::digits;
use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Grid, Pitch, Shape, Weight};

pub const MARK: &str = "●";

const PITCHES: [(Pitch, Pitch); 9] = [
    (Pitch::even(21, 1), Pitch::tiles(9)),
    (Pitch::even(17, 1), Pitch::tiles(7)),
    (Pitch::even(13, 1), Pitch::tiles(5)),
    (Pitch::even(9, 1), Pitch::tiles(3)),
    (Pitch::even(6, 1), Pitch::tiles(2)),
    (Pitch::even(6, 1), Pitch::tiles(1)),
    (Pitch::even(5, 1), Pitch::tiles(1)),
    (Pitch::even(5, 1), Pitch::even(1, 0)),
    (Pitch::even(4, 0), Pitch::even(1, 0)),
];

/// The largest tiles that leave `spare` columns beside the board.
pub fn shape(board: &Board, room: Size, spare: u16) -> Shape {
    Shape::fitting(room, spare, board.width(), board.height(), &PITCHES)
}

/// A move as it plays out. The slide takes a beat,
/// and then the merged and the new tiles take another.
pub struct Animation {
    travels: Vec<Travel>,
    new_tile: Option<Spot>,
    started: Instant,
    beat: Duration,
}

impl Animation {
    pub fn new(
        before: &Board,
        direction: Direction,
        new_tile: Option<Spot>,
        beat: Duration,
    ) -> Self {
        Self { travels: before.travels(direction), new_tile, started: Instant::now(), beat }
    }

    /// How many beats have passed. None once the animation is over.
    pub fn beats(&self) -> Option<f32> {
        Some(self.started.elapsed().div_duration_f32(self.beat)).filter(|&beats| beats < 2.0)
    }
}

pub fn draw(canvas: &mut Canvas, grid: &Grid, board: &Board, animation: Option<&Animation>) {
    for (_, cell) in grid.cells() {
        grid.fill(canvas, cell, canvas.look.surface);
        if canvas.look.is_flat() || grid.shape.y.gap == 0 {
            canvas.centre(cell, "·", canvas.look.dim);
        }
    }
    let moment = animation.and_then(|animation| Some((animation, animation.beats()?)));
    if let Some((animation, beats)) = moment.filter(|(_, beats)| *beats < 1.0) {
        // Already on its way in the first frame, and slowing as it arrives.
        let share = 1.0 - (0.85 * (1.0 - beats)).powi(2);
        let between = |from: u16, to: u16| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u16
        };
        for travel in &animation.travels {
            if let Some((from, to)) = grid.cell(travel.from).zip(grid.cell(travel.to)) {
                draw_tile(
                    canvas,
                    grid,
                    Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..to },
                    travel.tile,
                );
            }
        }
        return;
    }
    for (spot, cell) in grid.cells() {
        let Some(tile) = board.tile(spot) else { continue };
        let animation = moment.filter(|(_, beats)| *beats < 1.7).map(|(animation, _)| animation);
        let has_merged = animation
            .is_some_and(|a| a.travels.iter().any(|travel| travel.merges && travel.to == spot));
        let gap = grid.shape.x.gap;
        let cell = if has_merged {
            Rect { x: cell.x - gap, width: cell.width + 2 * gap, ..cell }
        } else if animation.is_some_and(|animation| animation.new_tile == Some(spot)) {
            cell.inner(Margin::new(cell.width / 4, cell.height / 3))
        } else {
            cell
        };
        draw_tile(canvas, grid, cell, tile);
    }
}

/// Puts a dot on each marked cell, and an arrow on each tile that would move or merge.
pub fn annotate(canvas: &mut Canvas, grid: &Grid, board: &Board, diagram: &Diagram) {
    let mut put = |spot, sign| {
        if let Some(cell) = grid.cell(spot) {
            canvas.put(cell.right() - 1 - u16::from(cell.height > 1), cell.y, sign, Style::new());
        }
    };
    for &spot in &diagram.marked {
        put(spot, MARK);
    }
    if let Some(direction) = diagram.pointer {
        let moving = board.travels(direction).into_iter().filter(|travel| travel.from != travel.to);
        for travel in moving {
            put(travel.from, arrow(direction));
        }
    }
}

/// The colour of a tile. The last one serves every tile from 131072 up.
pub fn color(look: &Look, tile: u64) -> Color {
    look.tiles[(tile.ilog2() as usize).clamp(1, look.tiles.len()) - 1]
}

fn draw_tile(canvas: &mut Canvas, grid: &Grid, cell: Rect, tile: u64) {
    let look = canvas.look;
    let color = color(canvas.look, tile);
    let style = look.chip(color);
    grid.fill(canvas, cell, color);
    canvas.tint(cell, style);
    let is_large = match cell.height {
        7.. if look.unicode => {
            digits::draw(canvas, cell, &label(tile, digits::room(grid.shape.x.cell)), style)
        }
        5.. => canvas.large_number(cell, tile, Weight::Heavy, style),
        _ => false,
    };
    if !is_large {
        canvas.centre(cell, &label(tile, cell.width.into()), style);
    }
}

/// A tile's number, or such as `16k` for 16384 where that does not fit.
pub fn label(tile: u64, width: usize) -> String {
    let units = ["", "k", "M", "G", "T", "P", "E"].into_iter().zip((0..).step_by(10));
    let mut labels = units.map(|(unit, shift)| format!("{}{unit}", tile >> shift));
    labels.find(|label| label.len() <= width).unwrap_or_default()
}
