//! The odds over the board: a bar that grows with the danger, since digits would run into the
//! board's own numbers.

use arcade_engine::Spot;
use arcade_minesweeper::{BestGuess, Drawback, Forecast, Minesweeper, Tile};
use ratatui::style::{Color, Style};

use super::cells::{self, MINE, WRONG_FLAG, tick};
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

/// Whether a cell is one of those that touch no number, whose common odds the panel gives once.
pub fn is_elsewhere(game: &Minesweeper, spot: Spot, chance: f64) -> bool {
    chance.fract() > 0.0 && !touches_number(game, spot)
}

/// Whether cells stand far enough apart to show the figure itself.
fn shows_figures(grid: &Grid) -> bool {
    grid.shape.y.gap > 0
}

/// What the odds put on a cell.
enum Sign {
    Text(String),
    /// A chance that is written out.
    Figure(f64),
}

/// A sign, with its ground and ink.
struct Face {
    sign: Sign,
    ground: Color,
    ink: Style,
}

pub fn paint(canvas: &mut Canvas, grid: &Grid, game: &Minesweeper, forecast: &Forecast) {
    for (spot, _) in grid.cells() {
        if let Some(face) = face(canvas.look, grid, game, forecast, spot) {
            draw_face(canvas, grid, spot, face);
        }
    }
}

/// Writes a cell's odds again on a cursor that has wiped them.
pub fn paint_on_cursor(
    canvas: &mut Canvas,
    grid: &Grid,
    game: &Minesweeper,
    forecast: &Forecast,
    cursor: Spot,
) {
    let look = canvas.look;
    if let Some(ink) = cells::solid_cursor(look, grid)
        && let Some(Face { sign, .. }) = face(look, grid, game, forecast, cursor)
    {
        draw_face(canvas, grid, cursor, Face { sign, ground: look.accent, ink });
    }
}

/// How a cell shows its odds. None if it has none.
fn face(
    look: &Look,
    grid: &Grid,
    game: &Minesweeper,
    Forecast { odds, best_guess }: &Forecast,
    spot: Spot,
) -> Option<Face> {
    let chance = odds.at(spot)?;
    let band = bands(look).into_iter().find(|band| chance <= band.up_to)?;
    let mut ground = if chance == 0.0 { look.good_tint } else { cells::cover(look, grid, spot) };
    let mut ink = Style::new().fg(band.color);
    let is_flagged = game.tile(spot) == Tile::Flag;
    let sign = if best_guess.as_ref().is_some_and(|guess| guess.spot == spot) {
        ground = look.info;
        ink = look.chip(look.info);
        Sign::Text(if is_flagged { "?▶" } else { "?" }.into())
    } else if is_flagged && chance == 0.0 {
        ink = Style::new().fg(look.accent).bold();
        Sign::Text(format!("{WRONG_FLAG}▶"))
    } else if is_flagged {
        // A flag is only an opinion, so one that is not certain has its odds beside it.
        Sign::Text(format!("▶{}", if chance < 1.0 { band.glyph } else { "" }))
    } else if is_elsewhere(game, spot, chance) {
        ink = look.dim.into();
        Sign::Text(if look.is_flat() { "·" } else { "" }.into())
    } else if shows_figures(grid) && chance.fract() > 0.0 {
        Sign::Figure(chance)
    } else {
        Sign::Text(band.glyph.into())
    };
    Some(Face { sign, ground, ink })
}

fn draw_face(canvas: &mut Canvas, grid: &Grid, spot: Spot, Face { sign, ground, ink }: Face) {
    let Some(cell) = grid.cell(spot) else { return };
    match sign {
        Sign::Text(text) => cells::draw(canvas, grid, spot, ground, &text, ink),
        Sign::Figure(chance) => {
            let text = figure(grid, chance);
            grid.fill(canvas, cell, ground);
            if grid.shape.x.gap > 0 {
                canvas.centre(cell, &text, ink);
            } else {
                canvas.put(cell.x + 1, cell.y, &text, ink);
            }
        }
    }
}

/// A chance as a percentage. Where cells have no gap it takes two columns, to keep figures apart.
fn figure(grid: &Grid, chance: f64) -> String {
    let percent = (chance * 100.0).round().clamp(1.0, 99.0);
    let has_room = grid.shape.x.gap > 0 || percent < 10.0;
    if has_room { format!("{percent}%") } else { percent.to_string() }
}

/// The best guess in the panel: its cell, why it beats a safer one, and its chance to win.
pub fn draw_best_guess(canvas: &mut Canvas, panel: &mut Panel, guess: &BestGuess) {
    let look = canvas.look;
    let mut notes = Vec::new();
    if guess.is_flagged {
        notes.push("flag unsure".to_owned());
    }
    if let Some(wins) = guess.win_chance {
        notes.push(format!("wins {:.0}%", (wins * 100.0).clamp(1.0, 99.0)));
    }
    notes.extend(guess.safer.map(|safer| advantage(safer.drawback).to_owned()));
    let Some(area) = panel.take(2 + notes.len() as u16) else { return };
    canvas.put(area.x, area.y, "Best guess", look.dim);
    let x = canvas.put(area.x, area.y + 1, "? ", look.chip(look.info));
    canvas.put(x + 1, area.y + 1, &guess.spot.to_string(), Style::new().bold());
    for (row, note) in area.rows().skip(2).zip(notes) {
        canvas.put(row.x, row.y, &note, look.text);
    }
}

/// What the best guess has over a safer cell, short enough for the narrowest panel.
fn advantage(drawback: Drawback) -> &'static str {
    match drawback {
        Drawback::WinsLess(_) | Drawback::WinsNoMore => "wins most",
        Drawback::LeavesPocket | Drawback::LeavesToss => "unavoidable",
        Drawback::TellsLess => "tells more",
    }
}

pub fn draw_legend(canvas: &mut Canvas, panel: &mut Panel, grid: &Grid) {
    let look = canvas.look;
    let mut bands = Vec::from(bands(look));
    bands.retain(|band| !shows_figures(grid) || band.up_to.fract() == 0.0);
    if shows_figures(grid) && grid.shape.x.gap == 0 {
        bands.insert(1, Band { up_to: 0.25, glyph: "25", color: look.text, meaning: "25% mine" });
    }
    let Some(area) = panel.take(bands.len() as u16) else { return };
    for (row, band) in area.rows().zip(bands) {
        let ground = if band.up_to == 0.0 { look.good_tint } else { look.covered };
        let sample = format!("{:2}", band.glyph);
        let x = canvas.put(row.x, row.y, &sample, Style::new().fg(band.color).bg(ground));
        canvas.put(x + 1, row.y, band.meaning, look.dim);
    }
}
