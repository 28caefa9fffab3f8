//! One grid of any kind, in black and greys.

use arcade_engine::Spot;
use arcade_sudoku::{Deal, Geometry, Grid, Size};

use super::outline::{first_of_each_piece, outlines};
use super::pen::{BLACK, Font, Grey, Lettering, Pen, Point, Stroke, WHITE};
use crate::games::sudoku::plan::regions_of;

/// The side of a cell. Every other length here is in proportion to it.
const CELL: f32 = 100.0;
const CAGE_INSET: f32 = 10.0;

const DIAGONAL_SHADE: Grey = 0.87;
const CELL_LINE: Stroke = Stroke { width: 1.6, grey: 0.5, dashes: &[] };
const WALL: Stroke = Stroke { width: 7.0, grey: BLACK, dashes: &[] };
const CAGE_LINE: Stroke = Stroke { width: 2.0, grey: BLACK, dashes: &[7.0, 5.0] };

const GIVEN: Lettering = Lettering { font: Font::Bold, size: 54.0, grey: BLACK };
const SOLVED: Lettering = Lettering { font: Font::Regular, size: 54.0, grey: 0.3 };
const TOTAL: Lettering = Lettering { font: Font::Bold, size: 25.0, grey: BLACK };

/// What a grid shows.
#[derive(Clone, Copy)]
pub(super) enum Face {
    Puzzle,
    Answer,
}

/// Draws a grid that is `width` wide, from its top left corner.
pub(super) fn draw(pen: &mut Pen, corner: Point, width: f32, puzzle: &Deal, face: Face) {
    let geometry = puzzle.geometry();
    let scale = width / (geometry.size().side() as f32 * CELL);
    pen.scaled(corner, scale, |pen| {
        draw_houses(pen, geometry);
        match face {
            Face::Puzzle => {
                draw_cages(pen, geometry);
                write_digits(pen, &puzzle.givens(), &puzzle.givens());
            }
            Face::Answer => write_digits(pen, &puzzle.solution(), &puzzle.givens()),
        }
    });
}

fn corner_of(spot: Spot) -> Point {
    Point::new(spot.column as f32 * CELL, spot.row as f32 * CELL)
}

fn draw_houses(pen: &mut Pen, geometry: &Geometry) {
    let size = geometry.size();
    for spot in size.spots().filter(|&spot| geometry.is_on_a_diagonal(spot)) {
        pen.fill(corner_of(spot), CELL, CELL, DIAGONAL_SHADE);
    }
    let end = size.side() as f32 * CELL;
    // A small grid has larger cells, and its lines should be no heavier for that.
    let weight = size.side() as f32 / Size::Nine.side() as f32;
    let cell_line = Stroke { width: CELL_LINE.width * weight, ..CELL_LINE };
    let wall = Stroke { width: WALL.width * weight, ..WALL };
    for line in 1..size.side() {
        let at = line as f32 * CELL;
        pen.trace(&[Point::new(at, 0.0), Point::new(at, end)], cell_line);
        pen.trace(&[Point::new(0.0, at), Point::new(end, at)], cell_line);
    }
    for region in regions_of(geometry) {
        for corners in outlines(&region, CELL, 0.0) {
            pen.trace(&corners, wall);
        }
    }
}

/// Draws the cages. The pieces of one that has several share a letter.
fn draw_cages(pen: &mut Pen, geometry: &Geometry) {
    let mut letters = ('a'..='z').chain('A'..='Z');
    for cage in geometry.cages() {
        for corners in outlines(&cage.spots(), CELL, CAGE_INSET) {
            pen.trace(&corners, CAGE_LINE);
        }
        let pieces = first_of_each_piece(&cage.spots());
        let letter = if pieces.len() > 1 { letters.next() } else { None };
        let mut total = cage.total();
        for spot in pieces {
            let mut label = total.take().map(|total| total.to_string()).unwrap_or_default();
            label.extend(letter);
            write_label(pen, geometry, spot, &label);
        }
    }
}

/// Writes a cage's label in a cell's corner, in a gap in the dashes.
fn write_label(pen: &mut Pen, geometry: &Geometry, spot: Spot, label: &str) {
    const MARGIN: f32 = 3.0;

    if label.is_empty() {
        return;
    }
    let width = label.len() as f32 * TOTAL.size * Font::DIGIT_WIDTH;
    let height = TOTAL.size * Font::DIGIT_HEIGHT;
    let shade = if geometry.is_on_a_diagonal(spot) { DIAGONAL_SHADE } else { WHITE };
    let corner = corner_of(spot).moved(WALL.width * 0.6, WALL.width * 0.6);
    pen.fill(corner, width + 2.0 * MARGIN, height + 2.0 * MARGIN, shade);
    pen.write(corner.moved(MARGIN, MARGIN + height), label, TOTAL);
}

/// Writes the digits along the rows, which is the order in which they are copied or read aloud.
fn write_digits(pen: &mut Pen, grid: &Grid, givens: &Grid) {
    for spot in grid.size().spots() {
        let Some(digit) = grid.digit(spot) else { continue };
        let lettering = if givens.digit(spot).is_some() { GIVEN } else { SOLVED };
        let right = (CELL - lettering.size * Font::DIGIT_WIDTH) / 2.0;
        let down = (CELL + lettering.size * Font::DIGIT_HEIGHT) / 2.0;
        pen.write(
            corner_of(spot).moved(right.round(), down.round()),
            &digit.to_string(),
            lettering,
        );
    }
}
