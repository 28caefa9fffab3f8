//! Swipes into slides.

use arcade_twenty48::Direction;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::view::Twenty48View;

/// In columns, of which a row is worth two.
const SWIPE: i32 = 3;

impl Twenty48View {
    /// A drag slides as soon as it is long enough, and only once.
    pub(super) fn swipe(&mut self, mouse: &MouseEvent) -> Option<Direction> {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.press = Some((mouse.column, mouse.row)),
            MouseEventKind::Drag(_) | MouseEventKind::Up(_) => {
                let (column, row) = self.press?;
                let right = i32::from(mouse.column) - i32::from(column);
                let down = 2 * (i32::from(mouse.row) - i32::from(row));
                self.press.take_if(|_| right.abs().max(down.abs()) >= SWIPE)?;
                return Some(match right.abs() > down.abs() {
                    true if right > 0 => Direction::Right,
                    true => Direction::Left,
                    false if down > 0 => Direction::Down,
                    false => Direction::Up,
                });
            }
            _ => {}
        }
        None
    }
}
