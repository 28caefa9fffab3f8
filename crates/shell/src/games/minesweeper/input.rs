//! The cursor and the mouse's buttons.

use arcade_engine::Spot;
use arcade_minesweeper::{Minesweeper, Move, Tile};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::odds::{size, touches_number};
use super::options::{FLAG, QUESTION_MARKS, WRAP};
use super::view::{MinesweeperView, Press};
use crate::keys::action::*;
use crate::keys::{Action, Binding};
use crate::tui::view::{MOVING, Scene};
use crate::tui::widgets::{Input, steer};

fn open(game: &Minesweeper, spot: Spot) -> Move {
    if matches!(game.tile(spot), Tile::Open(_)) { Move::Chord(spot) } else { Move::Open(spot) }
}

fn flag(scene: &Scene<Minesweeper>, spot: Spot) -> Move {
    match scene.game.tile(spot) {
        Tile::Flag if scene.options.is_on(&QUESTION_MARKS) => Move::Question(spot),
        Tile::Flag | Tile::Question => Move::Clear(spot),
        _ => Move::Flag(spot),
    }
}

fn leap_of(mouse: &MouseEvent) -> Option<Action> {
    match mouse.kind {
        MouseEventKind::ScrollUp => Some(LEAP_UP),
        MouseEventKind::ScrollDown => Some(LEAP_DOWN),
        MouseEventKind::ScrollLeft => Some(LEAP_LEFT),
        MouseEventKind::ScrollRight => Some(LEAP_RIGHT),
        _ => None,
    }
}

/// What the mouse did. Ctrl and a click is a Mac's right click.
fn kind_of(mouse: &MouseEvent) -> MouseEventKind {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left)
            if mouse.modifiers.contains(KeyModifiers::CONTROL) =>
        {
            MouseEventKind::Down(MouseButton::Right)
        }
        kind => kind,
    }
}

impl MinesweeperView {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        vec![
            Binding::new(&ARROWS, "Move the cursor"),
            Binding::new(&[CHOOSE], "Open a cell, or chord a number; or click it").footer("open"),
            Binding::new(
                &[FLAG],
                "Set or remove a flag, or flag all round a number; or right-click",
            )
            .footer("flag"),
            Binding::new(&[ERASE], "Remove a flag or a question mark"),
            Binding::new(&LEAPS, "Move by five cells").under(MOVING),
            Binding::new(&JUMPS, "Jump to an edge, or by a screenful").under(MOVING),
            Binding::new(
                &[PREVIOUS, NEXT],
                "Jump to the last or next covered cell beside a number",
            )
            .under(MOVING),
        ]
    }

    pub(super) fn take_input(&mut self, input: &Input, scene: &Scene<Minesweeper>) -> Option<Move> {
        let action = match input {
            Input::Action(action) => *action,
            Input::Mouse(mouse) if let Some(leap) = leap_of(mouse) => leap,
            Input::Mouse(mouse) => return self.click(mouse, scene),
            _ => return None,
        };
        self.is_mousing = false;
        self.follows_diagram = false;
        self.act(action, scene)
    }

    fn act(&mut self, action: Action, scene: &Scene<Minesweeper>) -> Option<Move> {
        let game = scene.game;
        let cursor = self.cursor_on(scene.game);
        match action {
            CHOOSE => return Some(open(game, cursor)),
            FLAG => return Some(flag(scene, cursor)),
            ERASE => return Some(Move::Clear(cursor)),
            NEXT | PREVIOUS => self.cursor = Some(next_on_frontier(game, cursor, action == NEXT)?),
            _ => {
                self.cursor = Some(steer(
                    cursor,
                    action,
                    &self.grid,
                    size(game),
                    5,
                    scene.options.is_on(&WRAP),
                )?)
            }
        }
        None
    }

    fn click(&mut self, mouse: &MouseEvent, scene: &Scene<Minesweeper>) -> Option<Move> {
        self.is_mousing = true;
        let kind = kind_of(mouse);
        let spot = self.grid.spot_at(mouse);
        let pressed = self.press;
        let is_open = spot.is_some_and(|spot| matches!(scene.game.tile(spot), Tile::Open(_)));
        self.is_off_board = spot.is_none();
        self.press = match (kind, pressed) {
            (MouseEventKind::Down(MouseButton::Middle), _)
            | (MouseEventKind::Down(MouseButton::Left), Press::Flag | Press::FlagAll)
            | (MouseEventKind::Down(MouseButton::Right), Press::Open) => Press::Chord,
            (MouseEventKind::Down(MouseButton::Left), _) => Press::Open,
            (MouseEventKind::Down(MouseButton::Right), _) if is_open => Press::FlagAll,
            (MouseEventKind::Down(MouseButton::Right), _) => Press::Flag,
            (MouseEventKind::Up(_), _) => Press::None,
            _ => pressed,
        };
        let spot = spot?;
        self.cursor = Some(spot);
        match (kind, pressed) {
            (MouseEventKind::Down(_), _) if self.press == Press::Flag => Some(flag(scene, spot)),
            (MouseEventKind::Up(_), Press::FlagAll) if !scene.game.flags_round(spot).is_empty() => {
                Some(Move::Flag(spot))
            }
            (MouseEventKind::Up(_), Press::Open) => Some(open(scene.game, spot)),
            (MouseEventKind::Up(_), Press::Chord) if is_open => Some(Move::Chord(spot)),
            _ => None,
        }
    }
}

/// The next covered cell that touches a number, along the rows and round the end.
fn next_on_frontier(game: &Minesweeper, from: Spot, is_forward: bool) -> Option<Spot> {
    let (width, height) = size(game);
    let count = width * height;
    let start = from.row * width + from.column;
    (1..count)
        .map(|steps| (start + if is_forward { steps } else { count - steps }) % count)
        .map(|index| Spot::new(index / width, index % width))
        .find(|&spot| {
            matches!(game.tile(spot), Tile::Covered | Tile::Question) && touches_number(game, spot)
        })
}
