//! Plays games until a board comes up that needs an idea.

use std::ops::RangeInclusive;

use arcade_engine::{Cancel, Dice, Game, Idea};

use super::choice::Choice;
use super::lesson::{Lesson, TACTICS, compare, rivals};
use crate::rules::settings::ORIGINAL;
use crate::solver::searchable::{Searchable, pack};
use crate::solver::steady::Steady;
use crate::teach::ideas;
use crate::teach::reasons::facts::{self, gives_up_corner};
use crate::{Board, Deal, Direction, Twenty48};

/// The largest tiles of an exercise. Earlier than the first, hardly any slide does harm.
const LARGEST_TILES: RangeInclusive<u64> = 256..=1024;
/// The least danger that the fault which a lesson is about must add.
const CLEARLY_WORSE: f32 = 0.02;
/// The first moves of a game, which are made at random.
const RANDOM_MOVES: usize = 8;
/// The games without a find after which a tile twice as large may be out of place.
const PATIENCE: u32 = 3;

/// A board that needs `idea`. None only if it is cancelled.
pub(super) fn find(idea: Idea, dice: &mut Dice, cancel: &Cancel) -> Option<Choice> {
    // The player slides without thought once in `slips` moves, which makes the trouble that people
    // have.
    let slips = match idea {
        ideas::DEAD_END => 3,
        ideas::MAKE_ROOM | ideas::TRAPPED_TILE => 6,
        _ => 20,
    };
    // The answer leaves no tile above `misfit` out of place, so it is a model to follow.
    let misfit = match idea {
        ideas::DEAD_END => 64,
        ideas::KEEP_ORDER => 8,
        _ => 32,
    };
    for games in (0..).take_while(|_| !cancel.is_raised()) {
        let misfit = misfit << (games / PATIENCE).min(8);
        let mut game = Twenty48::start(&Deal::new(ORIGINAL, dice.seed()));
        // Or the first board to qualify would seldom have large tiles.
        let earliest = 150 + dice.below(250);
        while let Some(direction) = at_a_glance(&game.board)
            && game.board.largest() <= *LARGEST_TILES.end()
        {
            if game.moves >= earliest
                && is_model(&game.board.slide(direction)?.0, misfit)
                && let Some(choice) = exercise(&game, idea, direction)
            {
                return Some(choice);
            }
            // The network would always take the same edge of an empty board.
            let slips = if game.moves < RANDOM_MOVES { 1 } else { slips };
            let slip = Direction::ALL.get(dice.below(4 * slips)).copied().filter(|&slip| {
                idea == ideas::REGAIN_CORNER || !gives_up_corner(&game.board, slip)
            });
            game.play(&slip.unwrap_or(direction)).or_else(|_| game.play(&direction)).ok()?;
        }
    }
    None
}

/// The slide that the network likes best without a search, of those that leave a corner if any
/// does.
pub(super) fn at_a_glance(board: &Board) -> Option<Direction> {
    let slides = pack(board)?.slides();
    let loyal = slides.map(|after| after.filter(|after| after.has_largest_in_corner()));
    let open = Direction::ALL.into_iter().zip(if loyal == [None; 4] { slides } else { loyal });
    let rated = open.filter_map(|(direction, after)| Some((direction, after?.danger())));
    rated.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
}

/// The board, if `direction` alone does the lesson's task, a hint advises it, and the rest are
/// faults. The quick tests come first.
fn exercise(game: &Twenty48, idea: Idea, direction: Direction) -> Option<Choice> {
    let board = &game.board;
    let lesson = Lesson::Tactic(idea);
    let rivals = Vec::from_iter(rivals(board, direction));
    if rivals.len() < 2
        || facts::corner(board).is_some() == (idea == ideas::REGAIN_CORNER)
        || gives_up_corner(board, direction)
        || rivals.iter().any(|&rival| lesson.reason(game, direction, rival).is_none())
    {
        return None;
    }
    let tempting = *rivals.iter().find(|&&rival| needs(game, idea, direction, rival))?;
    let danger = |direction| {
        Steady::after(board, direction, game.settings.four_chance()).map(Steady::danger)
    };
    if danger(tempting)? - danger(direction)? < CLEARLY_WORSE {
        return None;
    }
    Choice::new(game).filter(|choice| choice.has_only(direction))
}

fn is_model(after: &Board, misfit: u64) -> bool {
    let largest = after.largest();
    let worst = || facts::Home::of(after)?.worst_misfit(after);
    LARGEST_TILES.contains(&largest)
        && after.total_from(largest) == largest
        && worst().is_none_or(|worst| worst.outer.number <= misfit)
}

/// Whether a hint would give this idea against the rival, and no earlier lesson rules it out.
fn needs(game: &Twenty48, idea: Idea, direction: Direction, rival: Direction) -> bool {
    let mut earlier = TACTICS.into_iter().take_while(|&other| other != idea);
    // A learner can check a loss to the next tile, but hardly one that is four moves off.
    let is_fatal = |direction| {
        game.board.slide(direction).is_some_and(|(after, _)| facts::fatal(&after, 0.5).is_some())
    };
    let is_in_sight = || idea != ideas::DEAD_END || is_fatal(rival) && !is_fatal(direction);
    compare(game, direction, rival).is_some_and(|comparison| {
        is_in_sight()
            && earlier.all(|other| comparison.by(other).is_none())
            && comparison.reason().is_some_and(|reason| reason.idea == idea)
    })
}
