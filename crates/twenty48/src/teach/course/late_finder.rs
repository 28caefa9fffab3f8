//! Boards for the lessons past 2048.
//!
//! Playing up to one would take thousands of moves. So the large tiles are set out, and the small
//! ones come by play.

use arcade_engine::{Cancel, Dice, Game, Idea};

use super::choice::Choice;
use super::lesson::{Lesson, compare, rivals};
use crate::rules::board::Rank;
use crate::rules::settings::ORIGINAL;
use crate::solver::packed::{Packed, VIEWS};
use crate::solver::searchable::{Searchable, pack, unpack};
use crate::teach::ideas;
use crate::teach::reasons::facts::{self, gives_up_corner};
use crate::teach::reasons::late::shifts;
use crate::{Board, Deal, Direction, Formation, Twenty48};

/// The moves that are played before a board may be an exercise.
const MIN_MOVES: usize = 12;
/// The moves after which other large tiles are set out.
const MAX_MOVES: usize = 100;
/// The player slides without thought once in so many moves.
const SLIPS: usize = 6;
/// The least tile that the player never moves by choice.
const SETTLED: u64 = 128;

/// A board that needs `idea`. None only if it is cancelled.
pub(super) fn find(idea: Idea, dice: &mut Dice, cancel: &Cancel) -> Option<Choice> {
    while !cancel.is_raised() {
        let board = unpack(large_tiles(idea, dice).view(dice.below(VIEWS)));
        let mut game = Twenty48::start(&Deal::from_board(board, &ORIGINAL, dice.seed()).ok()?);
        while game.moves < MAX_MOVES
            && let Some(direction) = next_slide(&game.board, dice)
        {
            if game.moves >= MIN_MOVES
                && let Some(choice) = exercise(&game, idea)
            {
                return Some(choice);
            }
            game.play(&direction).ok()?;
        }
    }
    None
}

/// The tiles that an idea's boards start from, with their corner at the top left.
fn large_tiles(idea: Idea, dice: &mut Dice) -> Packed {
    let small = Packed(0).with_tile(8, 1).with_tile(10, 1);
    if idea == ideas::SMALL_SPACE {
        let formation = Formation::ALL[dice.below(2)];
        return Packed(formation.before(16384 << dice.below(2)).0 | small.0);
    }
    let largest = 11 + dice.below(2) as Rank;
    let third = 8 + dice.below(2) as Rank;
    let mut row = vec![largest, 10, third, third - 1];
    if idea == ideas::MEND_ROW {
        row.insert(1 + dice.below(2), 1 + dice.below(3) as Rank);
    }
    (0..4).fold(small, |board, cell| board.with_tile(cell, row[cell]))
}

/// The slide of a player who leaves the large tiles alone. None if that cannot be done.
fn next_slide(board: &Board, dice: &mut Dice) -> Option<Direction> {
    let mut slides = Vec::from_iter(facts::slides(board));
    slides.retain(|&(direction, _)| !shifts(board, direction, SETTLED));
    if dice.below(SLIPS) == 0 {
        return slides.get(dice.below(slides.len())).map(|&(direction, _)| direction);
    }
    let rated =
        slides.iter().filter_map(|(direction, after)| Some((*direction, pack(after)?.danger())));
    rated.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
}

/// The board, if one slide alone does the lesson's task, a hint advises it, and the rest are faults.
fn exercise(game: &Twenty48, idea: Idea) -> Option<Choice> {
    let board = &game.board;
    let lesson = Lesson::Tactic(idea);
    if facts::slides(board).count() < 3 {
        return None;
    }
    let does_task = |&direction: &Direction| {
        let is_ruled_out = |rival| lesson.reason(game, direction, rival).is_some();
        !gives_up_corner(board, direction) && rivals(board, direction).all(is_ruled_out)
    };
    let direction = Direction::ALL.into_iter().find(does_task)?;
    // A slide tempts nobody if it plainly moves a large tile, or merges less than the answer.
    let merges = |direction| facts::merges(board, direction).count();
    let largest = |direction| facts::largest_merge(board, direction).map(|tile| tile.number);
    let is_tempting = |rival| {
        let reason = compare(game, direction, rival).and_then(|it| it.reason());
        let is_as_greedy =
            merges(rival) >= merges(direction) && largest(rival) >= largest(direction);
        is_as_greedy
            && !shifts(board, rival, SETTLED)
            && reason.is_some_and(|reason| reason.idea == idea)
    };
    if !rivals(board, direction).any(is_tempting) {
        return None;
    }
    Choice::new(game).filter(|choice| choice.has_only(direction))
}
