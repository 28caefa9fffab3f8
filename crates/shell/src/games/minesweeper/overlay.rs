//! The odds over the board: a bar that grows with the danger, since digits would run into the
//! board's own numbers.

use arcade_engine::Spot;
use arcade_minesweeper::{Minesweeper, Odds, Tile};
use ratatui::style::{Color, Style};

use super::cells::{self, MINE, tick};
use super::odds::touches_number;
use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Grid, Panel};

/// A range of chances, and its sign.
struct Band {
    up_to: f64,
    glyph: &'static str,
    color: Color,
    meaning: &'static str,
}

fn bands(look: &Look) -> [Band; 6] {
    let bars = if look.unicode { ["▁", "▃", "▅", "▇"] } else { ["_", "-", "=", "%"] };
    let band = |up_to, glyph, color, meaning| Band { up_to, glyph, color, meaning };
    [
        band(0.0, tick(look), look.good, "safe"),
        band(0.15, bars[0], look.good, "to 15%"),
        band(0.35, bars[1], look.text, "to 35%"),
        band(0.6, bars[2], look.accent, "to 60%"),
        band(1.0_f64.next_down(), bars[3], look.bad, "more"),
        band(1.0, MINE, look.bad, "a mine"),
    ]
}

/// The cells that touch no number all have the same odds, which the panel gives once.
pub fn is_elsewhere(game: &Minesweeper, spot: Spot, chance: f64) -> bool {
    chance.fract() > 0.0 && !touches_number(game, spot)
}

/// A cell that has a gap round it and room for three characters can show the figure itself.
fn shows_figures(grid: &Grid) -> bool {
    grid.shape.x.gap > 0
}

pub fn paint(canvas: &mut Canvas, grid: &Grid, game: &Minesweeper, odds: &Odds) {
    let look = canvas.look;
    let bands = bands(canvas.look);
    for (spot, cell) in grid.cells() {
        let Some(chance) = odds.at(spot) else { continue };
        let Some(band) = bands.iter().find(|band| chance <= band.up_to) else { continue };
        let ground = if chance == 0.0 { look.good_tint } else { cells::cover(look, grid, spot) };
        let ink = Style::new().fg(band.color);
        if game.tile(spot) == Tile::Flag {
            // A flag is only an opinion, so one that is not certain has its odds beside it.
            let text = format!("▶{}", if chance < 1.0 { band.glyph } else { "" });
            cells::draw(canvas, grid, spot, ground, &text, ink);
        } else if is_elsewhere(game, spot, chance) {
            let dot = if look.is_flat() { "·" } else { "" };
            cells::draw(canvas, grid, spot, ground, dot, look.dim.into());
        } else if shows_figures(grid) && chance.fract() > 0.0 {
            grid.fill(canvas, cell, ground);
            canvas.centre(cell, &format!("{}%", (chance * 100.0).round().clamp(1.0, 99.0)), ink);
        } else {
            cells::draw(canvas, grid, spot, ground, band.glyph, ink);
        }
    }
}

pub fn draw_legend(canvas: &mut Canvas, panel: &mut Panel, grid: &Grid) {
    let look = canvas.look;
    let mut bands = Vec::from(bands(look));
    bands.retain(|band| !shows_figures(grid) || band.up_to.fract() == 0.0);
    let Some(area) = panel.take(bands.len() as u16) else { return };
    for (row, band) in area.rows().zip(bands) {
        let ground = if band.up_to == 0.0 { look.good_tint } else { look.covered };
        let sample = format!("{} ", band.glyph);
        let x = canvas.put(row.x, row.y, &sample, Style::new().fg(band.color).bg(ground));
        canvas.put(x + 1, row.y, band.meaning, look.dim);
    }
}
