//! The moment of celebration after a win, in any game.

use std::time::{Duration, Instant};

use arcade_engine::Dice;
use ratatui::layout::{Position, Rect};

use crate::tui::widgets::Canvas;

const BEATS: u32 = 16;
const FRAME: Duration = Duration::from_millis(33);
const CELLS_A_PIECE: u32 = 14;
const PIECES: [&str; 5] = ["★", "•", "▪", "◆", "*"];

/// A burst that rises from the foot of the window and falls back. It is only ever drawn, so no key
/// waits for it.
pub struct Confetti {
    thrown: Instant,
    flight: Duration,
}

impl Confetti {
    /// A burst that starts now, unless animation is off.
    pub fn thrown(beat: Duration) -> Option<Self> {
        (!beat.is_zero()).then(|| Self { thrown: Instant::now(), flight: beat * BEATS })
    }

    pub fn has_fallen(&self) -> bool {
        self.thrown.elapsed() >= self.flight
    }

    pub fn next_frame(&self) -> Instant {
        Instant::now() + FRAME
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let colors = [look.accent, look.good, look.info, look.bad];
        let time = self.thrown.elapsed().div_duration_f32(self.flight);
        // The same dice for every frame, so that each piece keeps its path.
        let mut dice = Dice::new(0, 0);
        let mut random_share = || dice.below(1000) as f32 / 1000.0;
        for piece in 0..(area.area() / CELLS_A_PIECE).min(400) as usize {
            let aim = random_share();
            let peak = random_share();
            let delay = random_share();
            let flown = (time - 0.25 * delay) / 0.75;
            let across = 0.5 + (aim - 0.5) * (0.3 + flown);
            let up = (0.35 + 0.65 * peak) * 4.0 * flown * (1.0 - flown);
            if up > 0.0 && (0.0..1.0).contains(&across) {
                let x = area.x + (across * f32::from(area.width)) as u16;
                let y = area.bottom() - 1 - (up * f32::from(area.height - 1)) as u16;
                // It hides nothing, and keeps out of the gaps between words.
                if (x.saturating_sub(1)..=x + 1).all(|x| canvas.is_blank(Position::new(x, y))) {
                    canvas.put(x, y, PIECES[piece % PIECES.len()], colors[piece % colors.len()]);
                }
            }
        }
    }
}
