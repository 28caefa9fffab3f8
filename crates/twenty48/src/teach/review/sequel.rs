//! What the rest of the game adds to a marked slide, so that all the marks tell one story.

use super::slide::Slide;
use crate::teach::reasons::facts;

/// The moves that a game must go on for after a recovery, for it to be called one.
const RESPITE: usize = 25;
/// The moves after which a game has turned on other things.
const LONGEST_TROUBLE: usize = 100;
/// The danger from which no player would take a board for a safe one.
const UNSAFE: f32 = 0.25;

#[derive(Default)]
pub(super) struct Sequel {
    /// A sentence that the game turned here, which is said first.
    pub(super) turn: Option<&'static str>,
    /// A sentence on what came of the slide.
    pub(super) outcome: Option<String>,
}

impl Sequel {
    pub(super) fn of(index: usize, slides: &[Slide], turning_point: Option<usize>) -> Self {
        let stays_unsafe = slides[index..].iter().all(|slide| slide.danger_left >= UNSAFE);
        let turn = if stays_unsafe && index + 1 < slides.len() {
            "The game turned here: the board was never safe again."
        } else {
            "The game turned here."
        };
        Self {
            turn: (turning_point == Some(index)).then_some(turn),
            outcome: corner_regained(index, slides)
                .or_else(|| recovery(index, slides, turning_point)),
        }
    }
}

/// When the board was as safe again as before a slide. Once the game has turned, no relief is worth
/// the name.
fn recovery(index: usize, slides: &[Slide], turning_point: Option<usize>) -> Option<String> {
    let danger = slides[index].before.least_danger();
    let last = slides.len().saturating_sub(RESPITE).min(index + LONGEST_TROUBLE);
    let last = last.min(turning_point.unwrap_or(last));
    let end = (index + 1..last).find(|&later| slides[later].danger_left <= danger)?;
    Some(format!("You had got over it by move {}.", end + 1))
}

/// If a slide lost the corner, or forced the next one to: when the largest tile had one again.
fn corner_regained(index: usize, slides: &[Slide]) -> Option<String> {
    let out = index + usize::from(slides[index].is_forced);
    let Slide { before, after, .. } = slides.get(out)?;
    let largest = facts::corner(before.board())?;
    if facts::keeps_corner(before.board(), after) {
        return None;
    }
    let away = slides[out..].iter().position(|slide| facts::corner(&slide.after).is_some());
    Some(match away {
        Some(0) => format!("Move {} left the largest tile in another corner.", out + 1),
        Some(1) => format!("The {largest} went straight back to a corner."),
        Some(away) => format!("You had a corner again at move {}.", out + away + 1),
        None => format!("The {largest} never got back to a corner."),
    })
}
