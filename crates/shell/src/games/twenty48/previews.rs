//! The small boards that show what would follow a slide, in the pane and in words.

use arcade_engine::Spot;
use arcade_twenty48::Preview;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::tiles;

use crate::tui::widgets::Canvas;

/// The columns that a cell takes, with the gap after it.
const NARROWEST_CELL: u16 = 4;
const WIDEST_CELL: u16 = 5;

/// How the boards share a pane.
struct Layout {
    cell: u16,
    /// How many boards stand side by side.
    abreast: u16,
    /// The columns of one board, with its caption and the gap beside it.
    width: u16,
    height: u16,
}

impl Layout {
    /// The layout for a pane so wide. None if there are no boards, or not even one fits.
    fn of(previews: &[Preview], room: u16) -> Option<Self> {
        let board = &previews.first()?.board;
        let columns = board.width() as u16;
        let height = board.height() as u16 + 1;
        (1..=previews.len() as u16).rev().find_map(|abreast| {
            let cell = ((room + 2) / abreast).saturating_sub(1) / columns;
            let cell = cell.min(WIDEST_CELL);
            let width = (cell * columns + 3).min((room + 2) / abreast);
            (cell >= NARROWEST_CELL).then_some(Self { cell, abreast, width, height })
        })
    }
}

pub fn rows(previews: &[Preview], width: u16) -> u16 {
    let rows = |layout: Layout| (previews.len() as u16).div_ceil(layout.abreast) * layout.height;
    Layout::of(previews, width).map_or(0, rows)
}

pub fn draw(canvas: &mut Canvas, area: Rect, previews: &[Preview]) {
    let Some(Layout { cell, abreast, width, height }) = Layout::of(previews, area.width) else {
        return;
    };
    let look = canvas.look;
    for (index, Preview { caption, board, marked, new_tile, .. }) in (0..).zip(previews) {
        let left = area.x + index % abreast * width;
        let top = area.y + index / abreast * height;
        canvas
            .line(Rect::new(left, top, width, 1).intersection(area), caption.as_str().fg(look.dim));
        for spot in Spot::all(board.width(), board.height()) {
            let tile = board.tile(spot);
            let room = usize::from(cell - 1);
            let style = match tile {
                _ if marked.contains(&spot) => look.chip(look.info).underlined(),
                Some(tile) => look.chip(tiles::color(look, tile)),
                None => Style::new().fg(look.dim).bg(look.surface),
            };
            let label = tile.map_or("·".into(), |tile| tiles::label(tile, room));
            let label = if *new_tile == Some(spot) { format!("[{label}]") } else { label };
            let x = left + spot.column as u16 * cell;
            let y = top + 1 + spot.row as u16;
            canvas.put(x, y, &format!("{label:^room$}"), style);
        }
    }
}

/// Each board under its caption, with the cells that the words are about in brackets.
pub fn in_words(previews: &[Preview]) -> String {
    let grid = |Preview { caption, board, marked, new_tile, .. }: &Preview| {
        let width = board.largest().to_string().len() + 3;
        let cell = |spot| {
            let label = board.tile(spot).map_or(".".into(), |tile| tile.to_string());
            let label = if marked.contains(&spot) { format!("[{label}]") } else { label + " " };
            format!("{label:>width$}")
        };
        let row = |row| {
            let cells = (0..board.width()).map(|column| cell(Spot::new(row, column)));
            format!("\n{}", String::from_iter(cells).trim_end())
        };
        let note = if new_tile.is_some() { ", with the new tile in brackets" } else { "" };
        format!("{caption}{note}:{}", String::from_iter((0..board.height()).map(row)))
    };
    Vec::from_iter(previews.iter().map(grid)).join("\n")
}

/// All that a small board adds to the words beside it, for a pane with no room to draw it.
pub fn new_tile_in_words(preview: &Preview) -> Option<String> {
    let spot = preview.new_tile?;
    let tile = preview.board.tile(spot)?;
    let row = spot.row + 1;
    let column = spot.column + 1;
    Some(format!("That {tile} lands in row {row} from the top, column {column} from the left."))
}
