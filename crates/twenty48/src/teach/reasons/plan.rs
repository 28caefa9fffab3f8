//! The plan: which tile to build next, and where.

use arcade_engine::Spot;

use super::facts::{self, Home, Tile};
use super::late;
use super::words::a;
use crate::Board;

/// The least largest tile for which a plan is worth having.
const MIN_LARGEST: u64 = 64;
/// The least tile that is worth planning for. Smaller ones come and go.
const MIN_GOAL: u64 = 8;
/// The fewest empty cells in which there is room to build.
const MIN_ROOM: usize = 3;

/// A sentence on the tile to build. It follows the large tiles from the corner, along their edge
/// and back along the next line, for as long as they fall. None without a corner.
pub(crate) fn next_tile(board: &Board) -> Option<String> {
    if board.largest() < MIN_LARGEST || board.empty_cells().count() < MIN_ROOM {
        return None;
    }
    if let Some(walls) = late::walls(board) {
        let twin = a(walls.last()?.number);
        return Some(format!("Plan from there: build {twin} beside the one that you have."));
    }
    let home = Home::of(board)?;
    let is_broken = late::intruder(board, &home).is_some();
    let mut run = vec![facts::corner(board)?];
    for spot in home.winding_path().into_iter().skip(1) {
        let last = *run.last()?;
        match facts::tile_at(board, spot) {
            Some(next) if next.number == last.number => {
                return Some(format!("Plan from there: merge the two {last}s{}.", outcome(&run)));
            }
            Some(next) if next.number > last.number => {
                let side = side_of(last.spot, next.spot);
                return Some(format!(
                    "Plan from there: grow the {last} {side} the {next} until they match."
                ));
            }
            Some(next) if next.number >= MIN_GOAL || is_broken => run.push(next),
            _ => {
                let side = side_of(spot, last.spot);
                let twin = a(last.number);
                let line = home.name_of_line(last.spot);
                return Some(format!(
                    "Plan from there: get {twin} {side} the one in the {line}{}.",
                    outcome(&run)
                ));
            }
        }
    }
    None
}

/// What a twin for the last tile of a run would merge on into, such as `, to make a 256`.
fn outcome(run: &[Tile]) -> String {
    let mut made = run.last().map_or(0, |tile| tile.number);
    for tile in run.iter().rev() {
        if tile.number != made {
            break;
        }
        made *= 2;
    }
    format!(", to make {}", a(made))
}

/// Where `spot` lies as seen from its neighbour.
fn side_of(spot: Spot, neighbour: Spot) -> &'static str {
    if spot.row < neighbour.row {
        "above"
    } else if spot.row > neighbour.row {
        "below"
    } else if spot.column < neighbour.column {
        "left of"
    } else {
        "right of"
    }
}
