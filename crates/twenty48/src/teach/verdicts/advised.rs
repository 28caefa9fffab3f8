//! Which slide to advise a person, who has a corner and a plan that the adviser has not.

use super::DESPERATE;
use crate::teach::reasons::facts::{self, Home};
use crate::{Advice, Board, Direction};

/// The share of the points to come that a player's corner is worth.
const CORNER_WORTH: f32 = 0.0101;
/// What the corner is worth on a small board, where the largest tile often has to move and the
/// adviser knows exactly when.
const SMALL_CORNER_WORTH: f32 = 0.0005;
/// The share of the points to come within which two slides are as good as each other.
const AS_GOOD: f32 = 0.0003;
/// The danger from which a game is all but lost.
const HOPELESS: f32 = 0.95;
/// The difference within which two risks are the same to a person in such a game.
const SAME_RISK: f32 = 0.05;

/// The least gain in the chance of the next big tile that decides between two sound slides.
const CLEAR_GAIN: f32 = 0.02;

/// The adviser's best slide, unless one that is as good keeps the player's corner and order.
pub(super) fn advised(board: &Board, advice: &Advice) -> Option<Direction> {
    let danger = |direction| advice.danger(direction);
    let mut slides = Vec::from_iter(facts::slides(board));
    // Of equal slides the adviser's own comes first, since it was searched the deepest.
    slides.sort_by_key(|&(direction, _)| advice.best() != Some(direction));
    slides.sort_by(|&(a, _), &(b, _)| danger(a).total_cmp(&danger(b)));

    // When the game is all but lost, a person would rather last the next few moves.
    let risk = |direction| advice.rating(direction).map_or(1.0, |rating| rating.risk);
    let is_hopeless = |direction| danger(direction) > HOPELESS && risk(direction) >= DESPERATE;
    if slides.iter().all(|&(direction, _)| is_hopeless(direction)) {
        let least = slides.iter().map(|&(direction, _)| risk(direction)).fold(1.0, f32::min);
        slides.retain(|&(direction, _)| risk(direction) < least + SAME_RISK);
    }

    let corner_worth = if board.is_small() { SMALL_CORNER_WORTH } else { CORNER_WORTH };
    let is_sound = |direction| advice.cost(direction) <= Some(corner_worth);

    // With the tile only merges away, its chance comes from a search that sees more.
    let chance = |direction| advice.rating(direction).and_then(|it| it.chance).unwrap_or(0.0);
    let usual = chance(slides.first()?.0);
    prefer(&mut slides, |slide, _| is_sound(slide) && chance(slide) >= usual + CLEAR_GAIN);
    prefer(&mut slides, |slide, after| is_sound(slide) && facts::keeps_corner(board, after));
    prefer(&mut slides, |slide, after| is_sound(slide) && after.milestone_since(board).is_some());
    prefer(&mut slides, |slide, _| is_sound(slide) && chance(slide) >= 1.0);

    let least = danger(slides.first()?.0);
    // The dangers of a large board are tiny, so there the margin is a share of the danger too.
    let margin = if board.ranks().len() > 16 { 0.02 * least } else { AS_GOOD * (1.0 - least) };
    slides.retain(|&(direction, _)| danger(direction) - least <= margin);
    let home = Home::of(board);
    let disorder = |(direction, after): &&(Direction, Board)| {
        let lifted = home.as_ref().and_then(|home| home.lifted(board, *direction));
        let is_cornerless = facts::corner(after).is_none();
        (is_cornerless, facts::can_be_forced(after), lifted.map(|tile| tile.number))
    };
    slides.iter().min_by_key(disorder).map(|&(direction, _)| direction)
}

/// Keeps only the slides that are preferred, if there are any.
fn prefer(slides: &mut Vec<(Direction, Board)>, is_preferred: impl Fn(Direction, &Board) -> bool) {
    if slides.iter().any(|(direction, after)| is_preferred(*direction, after)) {
        slides.retain(|(direction, after)| is_preferred(*direction, after));
    }
}
