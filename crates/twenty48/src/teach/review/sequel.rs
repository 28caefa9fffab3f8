//! What the rest of the game adds to a marked move, so that all the marks tell one story.

use arcade_engine::{counted, listed};

use super::cost::Costed;
use super::{Episode, LONGEST_TROUBLE};
use crate::teach::reasons::facts;

/// A game that is lost within so many moves had not recovered.
const RESPITE: usize = 25;
/// A player may take a board in less danger for a safe one.
const UNSAFE: f32 = 0.25;
/// A longer list of moves is cut short.
const MAX_LISTED: usize = 5;

#[derive(Default)]
pub(super) struct Sequel {
    /// That the game turned here, which is said first.
    pub(super) verdict: Option<&'static str>,
    /// An earlier move that would have spared the player an unlucky tile.
    pub(super) way_out: Option<String>,
    /// Sentences on what came of it.
    pub(super) outcome: Vec<String>,
}

impl Sequel {
    pub(super) fn of(episode: &Episode, moves: &[Costed], turning_point: Option<usize>) -> Self {
        let Episode { place, end, ref further, .. } = *episode;
        let stays_unsafe = moves[place..].iter().all(|one| one.danger_left >= UNSAFE);
        let verdict = (turning_point == Some(place)).then_some(match end {
            None if stays_unsafe && place + 1 < moves.len() => {
                "The game turned here: the board was never safe again."
            }
            _ => "The game turned here.",
        });
        let way_out = episode.way_out(moves).and_then(|at| {
            Some(format!("slide {} earlier, at move {}.", moves[at].better?, at + 1))
        });
        let followed = (!further.is_empty()).then(|| {
            format!("{} followed, {}.", counted(further.len(), "more mistake"), at_moves(further))
        });
        // Once the game has turned, no relief is worth the name.
        let is_relief = |&end: &usize| {
            end - place < LONGEST_TROUBLE
                && turning_point.is_none_or(|turn| end < turn && end + RESPITE < moves.len())
        };
        let relief =
            end.filter(is_relief).map(|end| format!("You had got over it by move {}.", end + 1));
        let ending = corner_regained(place, moves).or(relief);
        Self { verdict, way_out, outcome: followed.into_iter().chain(ending).collect() }
    }
}

/// If this move lost the corner, or forced the next one to: when the largest tile had one again.
fn corner_regained(place: usize, moves: &[Costed]) -> Option<String> {
    let out = place + usize::from(moves[place].is_forced);
    let Costed { before, after, .. } = moves.get(out)?;
    let largest = facts::corner(&before.board)?;
    if facts::keeps_corner(&before.board, &after.board) {
        return None;
    }
    let away = moves[out..].iter().position(|one| facts::corner(&one.after.board).is_some());
    Some(match away {
        Some(0) => format!("Move {} left the largest tile in another corner.", out + 1),
        Some(1) => format!("The {largest} went straight back to a corner."),
        Some(away) => format!("You had a corner again at move {}.", out + away + 1),
        None => format!("The {largest} never got back to a corner."),
    })
}

/// Such as `at moves 4 and 9`.
pub(super) fn at_moves(places: &[usize]) -> String {
    let numbers = listed(places.iter().take(MAX_LISTED).map(|place| place + 1), "and");
    match places.len() {
        1 => format!("at move {numbers}"),
        ..=MAX_LISTED => format!("at moves {numbers}"),
        _ => format!("first at moves {numbers}"),
    }
}
