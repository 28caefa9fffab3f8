//! The [`View`] trait: a game's part of the screen.
//!
//! A view sees no session. It gets a position and a diagram, so the same board serves play,
//! replays and anything else that has those.

use std::time::{Duration, Instant};

use arcade_engine::{Game, Spot, Teach};
use ratatui::layout::{Rect, Size};

use super::look::Look;
use super::screens::Screen;
use super::widgets::{Canvas, Input, Message, Panel, Swatch};
use crate::config::Values;
use crate::game::Hosted;
use crate::keys::{Action, Binding};
use crate::play::Odds;

/// The help's heading for the keys that take the cursor far.
pub const MOVING: &str = "Moving faster";

/// All that a view may look at.
pub struct Scene<'a, G: Hosted> {
    pub game: &'a G,
    /// The diagram of the step that is being read.
    pub diagram: Option<&'a G::Diagram>,
    pub odds: Odds<'a, G>,
    pub options: &'a Values,
    /// Whether moves can be made, which they cannot in a replay or after the end.
    pub is_live: bool,
    /// The best score or time so far with these settings.
    pub best: Option<&'a str>,
}

type Move<V> = <<V as View>::Game as Game>::Move;
type Diagram<V> = <<V as View>::Game as Teach>::Diagram;

/// Draws a game's board, and turns input into its moves. A view owns the cursor and the animation,
/// and nothing that is saved.
pub trait View: Default + 'static {
    type Game: Hosted;

    /// The actions that this view adds to the shared ones.
    const ACTIONS: &'static [Action] = &[];

    /// What a new game says until its first move, if the board does not show how to make one.
    const GREETING: &str = "";

    /// The narrowest and the widest that the panel beside the board can be.
    const PANEL: (u16, u16) = (10, 12);

    /// The rows of the panel without which the mouse cannot make a move.
    const PAD_ROWS: u16 = 0;

    /// The rows of the odds, in a game that shows them in its panel and not on its board.
    const ODDS_ROWS: u16 = 0;

    /// The largest board that suits `room`, or the smallest there is. One too large will scroll.
    fn size(game: &Self::Game, room: Size) -> Size;

    /// The least room in which the game can be played.
    fn needs(_game: &Self::Game) -> Size {
        Size::new(24, 5)
    }

    /// Called before each frame, with the `room` that [`View::size`] was given and the area
    /// that the board then got. It may scroll, and end an animation.
    fn lay_out(&mut self, _room: Size, _area: Rect, _scene: &Scene<Self::Game>) {}

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene<Self::Game>);

    fn draw_panel(&self, _canvas: &mut Canvas, _panel: &mut Panel, _scene: &Scene<Self::Game>) {}

    /// The main figure, for the title bar while the panel is not there to show it.
    fn headline(&self, _scene: &Scene<Self::Game>) -> String {
        String::new()
    }

    /// What each colour and mark of a diagram means.
    fn legend(_game: &Self::Game, _diagram: &Diagram<Self>, _look: &Look) -> Vec<Swatch> {
        Vec::new()
    }

    /// What the signs mean that only the board as it is laid out has.
    fn board_legend(&self, _scene: &Scene<Self::Game>, _look: &Look) -> Vec<Swatch> {
        Vec::new()
    }

    /// The rows that a diagram wants under its step's text, in a pane of this width. Where there
    /// are too few, the pane has the diagram spelt out instead.
    fn inset_rows(_diagram: &Diagram<Self>, _width: u16) -> u16 {
        0
    }

    fn draw_inset(_canvas: &mut Canvas, _area: Rect, _diagram: &Diagram<Self>) {}

    /// Draws the odds in [`View::ODDS_ROWS`] of a pane that has displaced the panel.
    fn draw_odds(_canvas: &mut Canvas, _area: Rect, _odds: &<Self::Game as Teach>::Odds) {}

    /// A picture of the game with some settings, for the menu.
    fn preview(_canvas: &mut Canvas, _area: Rect, _settings: &<Self::Game as Game>::Settings) {}

    /// A screen on which to type a board in, if the game has one, and `first_row` is empty or could
    /// be that board's.
    fn editor(_first_row: &str) -> Option<Box<dyn Screen>> {
        None
    }

    /// The keys that [`View::handle`] wants.
    fn keys(&self) -> Vec<Binding>;

    fn handle(&mut self, input: &Input, scene: &Scene<Self::Game>) -> Option<Move<Self>>;

    /// The move that the why key asks about at once. With none, the player's next move is the question.
    fn question(&self, _game: &Self::Game) -> Option<Move<Self>> {
        None
    }

    /// Whether Esc has something of the view's own to drop, such as a selection.
    fn can_cancel(&self) -> bool {
        false
    }

    fn cancel(&mut self) {}

    fn cursor(&self) -> Option<Spot> {
        None
    }

    /// Draws attention to a move that was just made, undone or redone, or comes next in a replay.
    fn follow(&mut self, _action: &Move<Self>) {}

    /// Gets ready for an exercise whose answer is of this kind, without giving it away.
    fn expect(&mut self, _game: &Self::Game, _answer: &Move<Self>) {}

    /// Brings a diagram into view.
    fn look_at(&mut self, _diagram: &Diagram<Self>) {}

    /// Called for each move that is made. An animation's steps should take a `beat` each.
    fn moved(
        &mut self,
        _before: &Self::Game,
        _action: &Move<Self>,
        _after: &Self::Game,
        _beat: Duration,
    ) -> Option<Message> {
        None
    }

    /// Called when the position changes other than by one move.
    fn jumped(&mut self) {}

    /// When an animation next wants to be drawn.
    fn next_frame(&self) -> Option<Instant> {
        None
    }
}
