//! The board with its figures, and the adviser's ratings.

use std::time::{Duration, Instant};

use arcade_engine::{Game, Spot, thousands};
use arcade_twenty48::{Board, Diagram, Direction, Settings, Twenty48, Verdicts};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::tiles::{self, Animation};
use super::{adviser, previews};
use crate::keys::Binding;
use crate::keys::action::{ARROWS, DOWN, LEFT, RIGHT, UP};
use crate::tui::look::Look;
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Grid, Input, Message, Panel, Shape, Swatch, Tone, centred};

const FRAME: Duration = Duration::from_millis(16);
/// How long a new largest tile stays announced, so that a quick player sees it.
const MILESTONE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Twenty48View {
    grid: Grid,
    /// The points that the last move made.
    pub(super) gained: u64,
    pub(super) animation: Option<Animation>,
    /// A new largest tile, and when it was made.
    pub(super) milestone: Option<(u64, Instant)>,
    /// Where the button went down.
    pub(super) press: Option<(u16, u16)>,
}

fn shape(game: &Twenty48, room: Size) -> Shape {
    tiles::shape(game.board(), room, if room.width >= 70 { 24 } else { 0 })
}

impl View for Twenty48View {
    type Game = Twenty48;

    const GREETING: &str = "Press an arrow key, or drag the tiles.";
    const PANEL: (u16, u16) = (9, 26);
    const ODDS_ROWS: u16 = adviser::ROWS;

    fn size(game: &Twenty48, room: Size) -> Size {
        shape(game, room).size()
    }

    fn lay_out(&mut self, room: Size, area: Rect, scene: &Scene<Twenty48>) {
        self.animation.take_if(|animation| animation.beats().is_none());
        self.grid.lay(area, shape(scene.game, room), Spot::default(), 0);
    }

    fn draw(&self, canvas: &mut Canvas, _: Rect, scene: &Scene<Twenty48>) {
        let board = scene.game.board();
        tiles::draw(canvas, &self.grid, board, self.animation.as_ref());
        if let Some(diagram) = scene.diagram.filter(|_| self.animation.is_none()) {
            tiles::annotate(canvas, &self.grid, board, diagram);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: &mut Panel, scene: &Scene<Twenty48>) {
        let game = scene.game;
        let mut score = Line::from(thousands(game.score().unwrap_or(0)));
        if self.gained > 0 && panel.width() >= 16 {
            score += format!(" +{}", thousands(self.gained)).fg(canvas.look.good);
        }
        panel.fact(canvas, "Score", score);
        let advise = |canvas: &mut Canvas, panel: &mut Panel| {
            if let Some(verdicts) = scene.odds.known()
                && let Some(area) = panel.take(adviser::ROWS)
            {
                adviser::draw(canvas, area, verdicts);
            }
        };
        // Last where all of it fits, so that the other figures keep their places.
        if !panel.is_roomy() {
            advise(canvas, panel);
        }
        panel.best(canvas, scene.best);
        let largest = game.board().largest();
        let target = game.settings().target();
        if game.settings().is_practice() {
            panel.fact(canvas, "Goal", format!("a new {target}"));
        } else if largest >= target {
            panel.fact(canvas, "You won", format!("★ {largest}").fg(canvas.look.good));
        } else {
            panel.fact(canvas, "Largest", largest.to_string());
        }
        panel.fact(canvas, "Moves", thousands(game.moves() as u64));
        if panel.is_roomy() {
            advise(canvas, panel);
        }
    }

    fn headline(&self, scene: &Scene<Twenty48>) -> String {
        format!("{} points", thousands(scene.game.score().unwrap_or(0)))
    }

    fn legend(_: &Self::Game, diagram: &Diagram, _: &Look) -> Vec<Swatch> {
        let arrow =
            diagram.pointer.map(|direction| (adviser::arrow(direction), "tiles that would move"));
        let mark = (!diagram.marked.is_empty()).then_some((tiles::MARK, "look here"));
        let swatch = |(sign, meaning)| Swatch::new(sign, Style::new().bold(), meaning);
        arrow.into_iter().chain(mark).map(swatch).collect()
    }

    fn inset_rows(diagram: &Diagram, width: u16) -> u16 {
        if adviser::is_shown_for(diagram) {
            adviser::ROWS
        } else {
            previews::rows(&diagram.previews, width)
        }
    }

    fn draw_inset(canvas: &mut Canvas, area: Rect, diagram: &Diagram) {
        if adviser::is_shown_for(diagram) {
            Self::draw_odds(canvas, area, &diagram.verdicts);
        } else {
            previews::draw(canvas, area, &diagram.previews);
        }
    }

    fn draw_odds(canvas: &mut Canvas, area: Rect, verdicts: &Verdicts) {
        let width = area.width.min(Self::PANEL.1);
        adviser::draw(canvas, Rect { width, ..area }, verdicts);
    }

    fn preview(canvas: &mut Canvas, area: Rect, _: &Settings) {
        let Ok(board) = ". 2 . .\n4 8 2 .\n16 32 64 4\n1024 512 256 128".parse::<Board>() else {
            return;
        };
        let shape = tiles::shape(&board, area.as_size(), 0);
        let mut grid = Grid::default();
        grid.lay(centred(area, shape.size()), shape, Spot::default(), 0);
        tiles::draw(canvas, &grid, &board, None);
    }

    fn needs(game: &Twenty48) -> Size {
        tiles::shape(game.board(), Size::ZERO, 0).size()
    }

    fn keys(&self) -> Vec<Binding> {
        vec![Binding::new(&ARROWS, "Slide the tiles; or swipe with the mouse").footer("slide")]
    }

    fn handle(&mut self, input: &Input, _: &Scene<Twenty48>) -> Option<Direction> {
        match input {
            Input::Action(LEFT) => Some(Direction::Left),
            Input::Action(RIGHT) => Some(Direction::Right),
            Input::Action(UP) => Some(Direction::Up),
            Input::Action(DOWN) => Some(Direction::Down),
            Input::Mouse(mouse) => self.swipe(mouse),
            _ => None,
        }
    }

    fn moved(
        &mut self,
        before: &Twenty48,
        direction: &Direction,
        after: &Twenty48,
        beat: Duration,
    ) -> Option<Message> {
        self.gained = after.score()? - before.score()?;
        self.milestone.take_if(|(_, made)| made.elapsed() > MILESTONE);
        if let Some(tile) = before.milestone(after) {
            self.milestone = Some((tile, Instant::now()));
        }
        self.animation = Some(Animation::new(before.board(), *direction, after.new_tile(), beat));
        let (tile, _) = self.milestone?;
        Some(Message::new(
            Tone::Good,
            format!("★ {tile}"),
            format!("A new largest tile. Next is {}.", 2 * tile),
        ))
    }

    fn jumped(&mut self) {
        self.gained = 0;
        self.animation = None;
        self.milestone = None;
    }

    fn next_frame(&self) -> Option<Instant> {
        self.animation.as_ref().map(|_| Instant::now() + FRAME)
    }
}
