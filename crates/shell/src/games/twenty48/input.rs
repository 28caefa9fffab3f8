//! Swipes into slides.

use arcade_twenty48::Direction;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::view::Twenty48View;

/// The length of a swipe in columns, of which a row is worth two.
const SWIPE: i32 = 3;

impl Twenty48View {
    /// The slide that a drag makes, as soon as it is long enough, and only once.
    pub(super) fn swipe(&mut self, mouse: &MouseEvent) -> Option<Direction> {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.press = Some((mouse.column, mouse.row)),
            MouseEventKind::Drag(_) | MouseEventKind::Up(_) => {
                let (column, row) = self.press?;
                let right = i32::from(mouse.column) - i32::from(column);
                let down = 2 * (i32::from(mouse.row) - i32::from(row));
                if right.abs().max(down.abs()) < SWIPE {
                    return None;
                }
                self.press = None;
                return Some(if right.abs() > down.abs() {
                    if right > 0 { Direction::Right } else { Direction::Left }
                } else if down > 0 {
                    Direction::Down
                } else {
                    Direction::Up
                });
            }
            _ => {}
        }
        None
    }
}
