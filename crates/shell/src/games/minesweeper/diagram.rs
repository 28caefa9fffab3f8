//! A step of a proof, drawn over the board. Every mark has a glyph of its own, so none needs colour.

use arcade_engine::{Game, Spot, listed};
use arcade_minesweeper::{Diagram, Minesweeper, Tile};
use ratatui::style::{Color, Style};

use super::cells::{self, MINE, WRONG_FLAG, tick};
use super::odds::size;
use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Grid, Swatch};

const SUBSCRIPTS: [&str; 9] = ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈"];

/// What a step says of some cells.
struct Marking {
    spots: Vec<Spot>,
    /// The sign for the cells. None leaves what each shows.
    glyph: Option<String>,
    ground: Color,
    ink: Style,
    meaning: &'static str,
}

/// What a diagram marks. The later markings are drawn over the earlier.
fn markings(diagram: &Diagram, game: &Minesweeper, look: &Look) -> Vec<Marking> {
    let quiet = |spots: &[Spot], glyph: &str, ground, ink: Color, meaning| Marking {
        spots: spots.to_vec(),
        glyph: Some(glyph.into()),
        ground,
        ink: Style::new().fg(ink).bold(),
        meaning,
    };
    let loud = |spots: &[Spot], glyph: Option<&str>, ground, meaning| Marking {
        spots: spots.to_vec(),
        glyph: glyph.map(String::from),
        ground,
        ink: look.chip(ground),
        meaning,
    };
    let meaning = match diagram.clues.len() {
        _ if diagram.counts_mines => "a group",
        0 | 1 => "the choices",
        _ => "shared",
    };
    let areas = diagram.areas.iter().zip(('a'..='z').cycle()).map(|(area, letter)| {
        // A letter must not hide what a lost board shows.
        let is_free = |&spot: &Spot| {
            diagram.hides_mines || !matches!(game.tile(spot), Tile::Mine | Tile::WrongFlag)
        };
        let area = Vec::from_iter(area.iter().copied().filter(is_free));
        quiet(&area[..], &letter.to_string(), look.info_tint, look.info, meaning)
    });
    let if_mine = if is_layout(diagram) { "could be a mine" } else { "then a mine" };
    let if_safe = if is_layout(diagram) { "could be safe" } else { "then safe" };
    let tick = tick(look);
    let maybe_safe = format!("{tick}?");
    // A tick on a flag would say that the flag is right.
    let is_flag = |spot: &Spot| matches!(game.tile(*spot), Tile::Flag | Tile::WrongFlag);
    let flags_and_rest = |spots: &[Spot]| spots.iter().copied().partition::<Vec<_>, _>(is_flag);
    let (known_wrong, known_safe) = flags_and_rest(&diagram.known_safe);
    let (wrong, safe) = flags_and_rest(&diagram.safe);
    let others = [
        loud(&diagram.clues[..], None, look.info, "the clues"),
        loud(diagram.broken.as_slice(), None, look.bad, "not met"),
        quiet(&diagram.known_mines, MINE, look.bad_tint, look.bad, "known mine"),
        quiet(&known_safe, tick, look.good_tint, look.good, "known safe"),
        quiet(&known_wrong, WRONG_FLAG, look.good_tint, look.accent, "wrong flag"),
        quiet(&diagram.supposed_mines, "●?", look.bad_tint, look.accent, if_mine),
        quiet(&diagram.supposed_safe, &maybe_safe, look.good_tint, look.accent, if_safe),
        loud(&diagram.mines, Some(MINE), look.bad, "a mine"),
        loud(&safe, Some(tick), look.good, "safe"),
        loud(&wrong, Some(WRONG_FLAG), look.accent, "wrong flag"),
        loud(diagram.guess.as_slice(), Some("?"), look.accent, "a guess"),
        loud(&diagram.wasted, None, look.accent, "wasted click"),
    ];
    areas.chain(others).filter(|marking| !marking.spots.is_empty()).collect()
}

pub fn legend(diagram: &Diagram, game: &Minesweeper, look: &Look) -> Vec<Swatch> {
    let mut markings = markings(diagram, game, look);
    let is_unmarked_mine = |spot| {
        game.tile(spot) == Tile::Mine && markings.iter().all(|mark| !mark.spots.contains(&spot))
    };
    let (width, height) = size(game);
    if game.is_over() && !diagram.hides_mines && Spot::all(width, height).any(is_unmarked_mine) {
        // The lost board shows them all, and so none is singled out as known.
        markings.retain(|marking| marking.glyph.as_deref() != Some(MINE));
        markings.push(Marking {
            spots: Vec::new(),
            glyph: Some(MINE.into()),
            ground: look.bad_tint,
            ink: Style::new().fg(look.bad).bold(),
            meaning: "a mine",
        });
    }
    markings.dedup_by_key(|marking| marking.meaning);
    // A sign has one entry, which is for what the step proves.
    for index in (0..markings.len()).rev() {
        let glyph = &markings[index].glyph;
        if glyph.is_some() && markings[index + 1..].iter().any(|later| later.glyph == *glyph) {
            markings.remove(index);
        }
    }
    let swatch = |Marking { spots, glyph, ground, ink, meaning }| {
        let style = Style::new().bg(ground).patch(ink);
        let glyph = glyph.unwrap_or_default();
        let is_flagged = glyph == MINE
            && !spots.is_empty()
            && spots.iter().all(|&spot| game.tile(spot) == Tile::Flag);
        Swatch::new(format!("{:2}", if is_flagged { "▶" } else { &glyph }), style, meaning)
    };
    let reduced = diagram.reduced.first().filter(|_| look.unicode).map(|reduced| {
        let sample = format!(" {}", SUBSCRIPTS[usize::from(reduced.to)]);
        Swatch::new(sample, look.chip(look.info), "still needs")
    });
    markings.into_iter().map(swatch).chain(reduced).collect()
}

/// A cell as it is drawn under a diagram, which may show a lost board as it was before.
pub fn tile_under(diagram: &Diagram, game: &Minesweeper, spot: Spot) -> Tile {
    match game.tile(spot) {
        Tile::Mine if diagram.hides_mines => Tile::Covered,
        Tile::Open(_) if diagram.covered.binary_search(&spot).is_ok() => Tile::Covered,
        tile => tile,
    }
}

pub fn paint(canvas: &mut Canvas, grid: &Grid, diagram: &Diagram, game: &Minesweeper) {
    let look = canvas.look;
    for Marking { spots, glyph, ground, ink, .. } in markings(diagram, game, look) {
        for spot in spots {
            let text = match (glyph.as_deref(), game.tile(spot)) {
                // Where the game was lost must stay in sight, whatever is said of the cell.
                (Some(glyph), Tile::Fatal) if glyph.chars().count() == 1 => format!("{glyph}!"),
                (Some(MINE), Tile::Flag) => "▶".into(),
                (Some(glyph), Tile::Flag | Tile::WrongFlag) if glyph.chars().count() == 1 => {
                    format!("{glyph}▶")
                }
                (Some(glyph), _) => glyph.into(),
                (None, Tile::Open(number)) => number_in(diagram, spot, number, look),
                (None, Tile::Flag) => "▶".into(),
                (None, _) => String::new(),
            };
            cells::draw(canvas, grid, spot, ground, &text, ink);
        }
    }
}

/// A clue, with the mines that it still needs written small. In ASCII that would read as one number.
fn number_in(diagram: &Diagram, spot: Spot, number: u8, look: &Look) -> String {
    let reduced = diagram.reduced.iter().find(|reduced| reduced.spot == spot && look.unicode);
    format!("{number}{}", reduced.map_or("", |reduced| SUBSCRIPTS[usize::from(reduced.to)]))
}

/// Whether it shows one way in which the mines could lie, and not a chain from some numbers.
fn is_layout(diagram: &Diagram) -> bool {
    diagram.clues.is_empty() && !diagram.counts_mines && !diagram.supposed_mines.is_empty()
}

/// A layout's mines in words: they are the only cells that a step draws and does not name.
pub fn in_words(diagram: &Diagram) -> Option<String> {
    let mines = listed(&diagram.supposed_mines, "and");
    is_layout(diagram).then(|| format!("Shown as mines, besides the flags: {mines}."))
}

/// The cells to keep in view, of which the last matter most.
pub fn focus(diagram: &Diagram) -> impl Iterator<Item = Spot> {
    let supposed = diagram.supposed_safe.iter().chain(&diagram.supposed_mines);
    let proved = diagram.mines.iter().chain(&diagram.safe).chain(&diagram.guess);
    diagram.wasted.iter().chain(supposed).chain(proved).chain(&diagram.clues).copied()
}
