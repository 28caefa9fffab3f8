//! Rated puzzles: a few slides in a row from a played game, and the grade of each answer.

use arcade_engine::{Cancel, Dice, Explanation, Game, Grade, PUZZLE_RATINGS, Puzzle, Step};

use super::choice::Choice;
use super::finder::at_a_glance;
use super::lesson::Lesson;
use super::puzzle_rating::{Question, Tree};
use crate::rules::settings::ORIGINAL;
use crate::teach::reasons::{facts, with_warning};
use crate::teach::{Diagram, Preview, ideas};
use crate::{Board, Deal, Direction, Effort, Twenty48};

/// The difficulties, with the rating from which a player is ready for each. The original needs the
/// corner and merges, the small board needs pairs lined up, and the rest need every idea.
pub(super) const LADDER: [(&str, u16); 5] =
    [("easy", 0), ("medium", 1000), ("mini", 1400), ("hard", 1800), ("expert", 2200)];

/// The most slides of one puzzle.
const MAX_MOVES: usize = 4;
/// The greatest chance with which a blind player may solve a puzzle.
const MAX_BLIND_CHANCE: f32 = 0.23;
/// The distance from the rating that was asked for within which a puzzle is taken at once.
const NEAR: u16 = 80;
/// The boards that are looked at before the nearest puzzle so far is taken.
const MAX_BOARDS: usize = 240;
/// The games are by a player who slides without thought once in so many moves.
const SLIPS: usize = 8;

/// The puzzle that is nearest to a rating, of those that a few games hold. None only if cancelled.
pub(super) fn find(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Twenty48>> {
    let scale = PUZZLE_RATINGS;
    let rating = rating.clamp(*scale.start(), *scale.end());
    let mut dice = Dice::new(seed, 0);
    let mut nearest: Option<Puzzle<Twenty48>> = None;
    let mut distance = u16::MAX;
    let mut boards = 0;
    loop {
        let mut game = Twenty48::start(&Deal::new(ORIGINAL, dice.seed()));
        // A stronger player gets larger tiles.
        let earliest = usize::from(rating) / 10 + 30 + dice.below(150);
        while game.outcome().is_none() {
            if cancel.is_raised() {
                return None;
            }
            if game.moves >= earliest && is_promising(&game.board, rating) {
                if let Some(puzzle) = starting_at(&game, rating, distance) {
                    distance = puzzle.rating.abs_diff(rating);
                    nearest = Some(puzzle);
                }
                boards += 1;
                if distance <= NEAR || boards >= MAX_BOARDS && nearest.is_some() {
                    return nearest;
                }
            }
            play_on(&mut game, &mut dice)?;
        }
    }
}

/// Makes one move as a person might. A slip never gives up the corner.
fn play_on(game: &mut Twenty48, dice: &mut Dice) -> Option<()> {
    let slip = Direction::ALL.get(dice.below(4 * SLIPS));
    let slip = slip.filter(|&&slip| !facts::gives_up_corner(&game.board, slip));
    if slip.is_some_and(|slip| game.play(slip).is_ok()) {
        return Some(());
    }
    game.play(&at_a_glance(&game.board)?).ok()
}

/// A quick test that saves most searches: the harder faults are made on crowded boards.
fn is_promising(board: &Board, rating: u16) -> bool {
    let max_room = match rating {
        ..700 => 16,
        700..1500 => 4,
        _ => 2,
    };
    board.empty_cells().count() <= max_room && facts::slides(board).count() >= 3
}

/// A puzzle from this position that a blind player seldom solves, if there is one whose rating is
/// less than `distance` from the one that was asked for.
fn starting_at(start: &Twenty48, rating: u16, distance: u16) -> Option<Puzzle<Twenty48>> {
    let miss = |tree: &Tree| tree.rating().abs_diff(rating);
    let is_fit = |tree: &Tree| tree.chance(None) <= MAX_BLIND_CHANCE && miss(tree) < distance;
    let best_length = |questions: &[Question]| {
        let line = |moves| Some((moves, Tree::line(&questions[..moves])?));
        let fit = (1..=questions.len()).filter_map(line).filter(|(_, line)| is_fit(line));
        fit.min_by_key(|(_, line)| miss(line)).map(|(moves, _)| moves)
    };
    // Nearly all boards fail, and a quick search shows it.
    best_length(&advised_line(start, rating, Effort::Fast))?;
    let questions = advised_line(start, rating, Effort::Normal);
    let moves = best_length(&questions)?;
    let faults = questions[..moves].iter().flat_map(|question| &question.faults);
    let idea = faults.max_by(|a, b| a.difficulty.total_cmp(&b.difficulty))?.idea?;
    let tree = Tree::whole(start, moves).filter(is_fit)?;
    Some(Puzzle { position: start.clone(), moves, rating: tree.rating(), idea })
}

/// The questions that the advised slides lead through, for as long as they are fair at this rating.
fn advised_line(start: &Twenty48, rating: u16, effort: Effort) -> Vec<Question> {
    let mut game = start.clone();
    let mut questions = Vec::new();
    while questions.len() < MAX_MOVES
        && let Some(question) =
            Question::new(&game, effort).filter(|question| question.is_fair(rating))
    {
        let is_idle_start = questions.is_empty() && question.faults.is_empty();
        if is_idle_start || game.play(&question.right[0]).is_err() {
            break;
        }
        questions.push(question);
    }
    questions
}

/// Any slide but a fault is right. None if the slide moves nothing.
pub(super) fn grade(game: &Twenty48, answer: Direction) -> Option<Grade<Twenty48>> {
    let choice = Choice::new(game)?;
    if choice.is_sound(answer) {
        return choice.praise(Lesson::WholeBoard, answer).map(Grade::Right);
    }
    let verdicts = &choice.verdicts;
    let best = choice.best;
    let comparison = verdicts.compare(best, answer)?;
    let reason = comparison.reason();
    let idea = reason.as_ref().map_or(ideas::WHOLE_BOARD, |reason| reason.idea);
    let (after, _) = game.board.slide(best)?;
    let shown = reason.as_ref().and_then(|reason| reason.sides().0.first().cloned());
    let shown = shown.unwrap_or_else(|| Preview::after(best, &after));
    let merit = reason.as_ref().map_or("does better, as only a search shows", |it| &it.merit);
    let remedy = with_warning(format!("Slide {best}: it {merit}."), &game.board, best);
    let remedy = Step::new(remedy, Diagram::new(verdicts, Some(best), vec![shown]));
    let flaw = choice.refutation(answer, reason.as_ref())?;
    Some(Grade::Wrong(Explanation::new(idea, flaw).then([remedy]).advising(best)))
}
