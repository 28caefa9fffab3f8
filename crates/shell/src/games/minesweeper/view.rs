//! The board with its figures and its odds.

use arcade_engine::{Game, Outcome, Spot};
use arcade_minesweeper::{Diagram, Forecast, Minesweeper, Move, Settings, Tile};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;

use super::odds::{around, percent, size};
use super::options::{FLAG, MINE_COUNT};
use super::{cells, diagram, overlay};
use crate::keys::{Action, Binding};
use crate::play::Odds;
use crate::tui::look::Look;
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Grid, Input, Panel, Shape, Swatch, centred};

/// The most cells of a diagram that the board scrolls to.
const MAX_FOLLOWED: usize = 32;

const SAMPLE: [&str; 7] =
    ["001F####", "0012####", "0001F2##", "1101121#", "F100001#", "2210012#", "#F1001F#"];

/// What the buttons that are down will do when one is released.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Press {
    #[default]
    None,
    Open,
    Chord,
    /// The right button has done its work, but the left may still join it.
    Flag,
    /// The right button is down on a number. Let go alone, it flags all round it.
    FlagAll,
}

#[derive(Default)]
pub struct MinesweeperView {
    /// Where the player last pointed. Until they have, the cursor is in the middle of the board.
    pub(super) cursor: Option<Spot>,
    pub(super) grid: Grid,
    pub(super) press: Press,
    /// Whether the mouse has been dragged off the board, where a release does nothing.
    pub(super) is_off_board: bool,
    /// Whether the board scrolls to the diagram on show, and not to the cursor.
    pub(super) follows_diagram: bool,
    /// Whether the mouse was used last. The board must not scroll in the middle of a click.
    pub(super) is_mousing: bool,
}

fn shape(game: &Minesweeper, room: Size) -> Shape {
    let (width, height) = size(game);
    cells::shape(width, height, room, if room.width >= 100 { 24 } else { 12 })
}

fn mines_left(game: &Minesweeper) -> String {
    if game.has_count() { game.mines_left().to_string() } else { "not given".into() }
}

/// An uncertain cell's chance of a mine, short enough for the panel.
fn risk(chance: f64, is_exact: bool) -> String {
    if is_exact {
        format!("{} mine", percent(chance))
    } else {
        format!("about {:.0}%", (chance * 100.0).clamp(1.0, 99.0))
    }
}

/// The cursor's cell as hints name it, and what that name means.
fn draw_cursor_name(canvas: &mut Canvas, panel: &mut Panel, cursor: Spot) {
    let Some(area) = panel.take(3) else { return };
    let lines = [
        cursor.to_string().bold(),
        format!("row {}", cursor.row + 1).fg(canvas.look.dim),
        format!("column {}", cursor.column + 1).fg(canvas.look.dim),
    ];
    for (row, line) in area.rows().zip(lines) {
        canvas.line(row, line);
    }
}

impl MinesweeperView {
    pub(super) fn cursor_on(&self, game: &Minesweeper) -> Spot {
        let (width, height) = size(game);
        self.cursor.unwrap_or(Spot::new(height / 2, width / 2))
    }

    /// What the odds say of the cursor's cell.
    fn chance(&self, scene: &Scene<Minesweeper>) -> Option<String> {
        let cursor = self.cursor_on(scene.game);
        match scene.odds {
            Odds::Off => None,
            Odds::Counting => Some("counting…".into()),
            Odds::Known(Forecast { odds, .. }) => Some(match odds.at(cursor) {
                None => "open".into(),
                Some(..=0.0) if scene.game.tile(cursor) == Tile::Flag => "wrong flag".into(),
                Some(..=0.0) => "safe".into(),
                Some(1.0..) => "a mine".into(),
                Some(chance) => risk(chance, odds.is_exact()),
            }),
        }
    }

    /// The cells that the buttons which are down would open.
    fn pressed(&self, game: &Minesweeper) -> Vec<Spot> {
        let spot = self.cursor_on(game);
        let mut spots = match (self.press, game.tile(spot)) {
            _ if self.is_off_board => Vec::new(),
            (Press::Open | Press::Chord, Tile::Open(_)) => around(game, spot).collect(),
            (Press::Open, _) => vec![spot],
            _ => Vec::new(),
        };
        spots.retain(|&spot| matches!(game.tile(spot), Tile::Covered | Tile::Question));
        spots
    }

    fn paint_tiles(&self, canvas: &mut Canvas, scene: &Scene<Minesweeper>) {
        let hides_mines = scene.diagram.is_some_and(|diagram| diagram.hides_mines);
        let shows_mines = scene.game.outcome() == Some(Outcome::Lost) && !hides_mines;
        for (spot, _) in self.grid.cells() {
            let tile = match scene.diagram {
                Some(diagram) => diagram::tile_under(diagram, scene.game, spot),
                None => scene.game.tile(spot),
            };
            if tile == Tile::Covered && shows_mines {
                cells::paint_faint(canvas, &self.grid, spot);
            } else {
                cells::paint(canvas, &self.grid, spot, tile);
            }
        }
    }

    fn draw_odds_panel(&self, canvas: &mut Canvas, panel: &mut Panel, scene: &Scene<Minesweeper>) {
        let Some(Forecast { odds, best_guess }) = scene.odds.known() else { return };
        if let Some(guess) = best_guess {
            overlay::draw_best_guess(canvas, panel, guess);
        }
        let elsewhere = |(spot, _)| {
            odds.at(spot).filter(|&chance| overlay::is_elsewhere(scene.game, spot, chance))
        };
        if let Some(chance) = self.grid.cells().find_map(elsewhere) {
            panel.fact(canvas, "Other cells", risk(chance, odds.is_exact()));
        }
        overlay::draw_legend(canvas, panel, &self.grid);
    }
}

impl View for MinesweeperView {
    type Game = Minesweeper;

    fn size(game: &Minesweeper, room: Size) -> Size {
        shape(game, room).size()
    }

    fn lay_out(&mut self, room: Size, area: Rect, scene: &Scene<Minesweeper>) {
        let shape = shape(scene.game, room);
        let cursor = self.cursor_on(scene.game);
        let followed = scene.diagram.filter(|_| self.follows_diagram);
        let spots = Vec::from_iter(followed.into_iter().flat_map(diagram::focus));
        if spots.is_empty() {
            self.grid.lay(area, shape, cursor, if self.is_mousing { 0 } else { 3 });
        }
        // Each scrolls no further than it must, so all are in view if they fit.
        for &spot in &spots[spots.len().saturating_sub(MAX_FOLLOWED)..] {
            self.grid.lay(area, shape, spot, 1);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene<Minesweeper>) {
        let game = scene.game;
        let cursor = self.cursor_on(scene.game);
        self.grid.draw_labels(canvas, area);
        self.paint_tiles(canvas, scene);
        // The odds make way for a diagram, whose marks they would be taken for.
        let forecast = scene.odds.known().filter(|_| scene.diagram.is_none());
        if let Some(forecast) = forecast {
            overlay::paint(canvas, &self.grid, game, forecast);
        }
        // On a board that is only read, it would be taken for a mark unless it shows a move.
        if !game.is_over() && (scene.is_live || self.cursor.is_some()) {
            cells::paint_cursor(canvas, &self.grid, cursor, game.tile(cursor));
            if let Some(forecast) = forecast {
                overlay::paint_on_cursor(canvas, &self.grid, game, forecast, cursor);
            }
        }
        if let Some(diagram) = scene.diagram {
            diagram::paint(canvas, &self.grid, diagram, game);
            let is_reduced = diagram.reduced.iter().any(|reduced| reduced.spot == cursor);
            if scene.is_live && diagram.clues.contains(&cursor) && !is_reduced {
                cells::bracket(canvas, &self.grid, cursor);
            }
        }
        if scene.is_live {
            for spot in self.pressed(game) {
                cells::paint_pressed(canvas, &self.grid, spot);
            }
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: &mut Panel, scene: &Scene<Minesweeper>) {
        let cursor = self.cursor_on(scene.game);
        panel.fact(canvas, "Mines left", mines_left(scene.game));
        match self.chance(scene) {
            Some(chance) => panel.fact(canvas, &cursor.to_string(), chance),
            None if scene.is_live => draw_cursor_name(canvas, panel, cursor),
            None => {}
        }
        if scene.diagram.is_none() {
            self.draw_odds_panel(canvas, panel, scene);
        }
        panel.best(canvas, scene.best);
    }

    fn headline(&self, scene: &Scene<Minesweeper>) -> String {
        let Some(chance) = self.chance(scene) else {
            let left = scene.game.has_count().then(|| format!("{} left", scene.game.mines_left()));
            return left.unwrap_or_default();
        };
        let cursor = self.cursor_on(scene.game);
        match scene.odds.known().and_then(|forecast| forecast.best_guess.as_ref()) {
            Some(guess) => format!("{cursor} {chance}, best {}", guess.spot),
            None => format!("{cursor} {chance}"),
        }
    }

    fn legend(game: &Minesweeper, diagram: &Diagram, look: &Look) -> Vec<Swatch> {
        diagram::legend(diagram, game, look)
    }

    fn preview(canvas: &mut Canvas, area: Rect, _: &Settings) {
        let shape = cells::shape(SAMPLE[0].len(), SAMPLE.len(), area.as_size(), 0);
        let mut grid = Grid::default();
        grid.lay(centred(area, shape.size()), shape, Spot::default(), 0);
        for (spot, _) in grid.cells() {
            let tile = match SAMPLE[spot.row].as_bytes()[spot.column] {
                b'#' => Tile::Covered,
                b'F' => Tile::Flag,
                digit => Tile::Open(digit - b'0'),
            };
            cells::paint(canvas, &grid, spot, tile);
        }
    }

    const ACTIONS: &[Action] = &[FLAG, MINE_COUNT];

    fn keys(&self) -> Vec<Binding> {
        self.bindings()
    }

    fn handle(&mut self, input: &Input, scene: &Scene<Minesweeper>) -> Option<Move> {
        self.take_input(input, scene)
    }

    fn question(&self, game: &Minesweeper) -> Option<Move> {
        Some(Move::Open(self.cursor_on(game)))
    }

    fn cursor(&self) -> Option<Spot> {
        self.cursor
    }

    fn follow(&mut self, action: &Move) {
        self.cursor = Some(action.spot());
    }

    fn look_at(&mut self, _: &Diagram) {
        self.follows_diagram = true;
    }
}
