//! Putting the next board before the player.

use arcade_engine::{Cancel, Exercise};

use super::{Mode, Trainer, TrainerEvent};
use crate::game::Hosted;
use crate::jobs::GRACE;
use crate::learn::learner::Learner;
use crate::learn::progress::Progress;
use crate::learn::rating::NextPuzzle;
use crate::learn::round::{PuzzleState, Round, Stage};
use crate::store::LogEvent;

impl<G: Hosted> Trainer<G> {
    /// Shows a lesson's text, beside the board of its example.
    pub(super) fn open_lesson(&mut self, index: usize) {
        self.mode = Mode::Lesson { index, has_just_passed: false };
        let idea = self.syllabus.lessons[index].idea;
        let seed = self.syllabus.lessons[index].example;
        self.pose(move |cancel| {
            Some(Round::new(idea, G::exercise(idea, seed, cancel)?, Stage::Text))
        });
    }

    pub(super) fn pose_next(&mut self, progress: &Progress) {
        if self.left_today(progress) == Some(0) {
            return self.finish();
        }
        let seed = self.dice.seed();
        match &mut self.mode {
            Mode::Lesson { index, .. } => {
                let idea = self.syllabus.lessons[*index].idea;
                let exercise = move |cancel: &_| G::exercise(idea, seed, cancel);
                self.pose(move |cancel| Some(Round::new(idea, exercise(cancel)?, Stage::Asked)));
            }
            Mode::Drills { current, waiting } => {
                *current = waiting.pop_front();
                let Some(drill) = current.as_ref().map(|due| due.drill.clone()) else {
                    return self.finish();
                };
                let idea =
                    self.syllabus.lessons[self.syllabus.teaching(&drill.idea).unwrap_or(0)].idea;
                let exercise = move |cancel: &_| G::recall(idea, &drill.position, seed, cancel);
                self.pose(move |cancel| Some(Round::new(idea, exercise(cancel)?, Stage::Asked)));
            }
            Mode::Puzzles { .. } => {
                let next = progress.rating(G::NAME).next_puzzle();
                self.pose(move |cancel| puzzle(next, cancel));
            }
            Mode::Rush(rush) if rush.is_over() => match rush.next_missed() {
                Some(missed) => {
                    self.round = Some(missed);
                    self.events.extend([TrainerEvent::Began, TrainerEvent::Explained]);
                }
                None => self.finish(),
            },
            Mode::Rush(rush) => {
                let next = NextPuzzle { id: seed, rating: rush.next_rating(), moves: Vec::new() };
                self.pose(move |cancel| puzzle(next, cancel));
            }
        }
    }

    fn pose(&mut self, round: impl FnOnce(&Cancel) -> Option<Round<G>> + Send + 'static) {
        self.posing = Some(self.workers.start(GRACE, round));
    }

    pub(super) fn take_round(&mut self, round: Option<Round<G>>, learner: &mut Learner) {
        let Some(round) = round else {
            // A drill that cannot be set up would be due, and fail, for ever.
            let is_broken_drill = self.is_drill() && !self.workers.is_quitting();
            return if is_broken_drill { self.drop_drill(learner) } else { self.finish() };
        };
        self.round = Some(round);
        match &mut self.mode {
            Mode::Lesson { has_just_passed, .. } => *has_just_passed = false,
            Mode::Rush(rush) => rush.start_clock(),
            Mode::Drills { .. } | Mode::Puzzles { .. } => {}
        }
        self.events.push(TrainerEvent::Began);
    }

    pub(super) fn drop_drill(&mut self, learner: &mut Learner) {
        if let Mode::Drills { current: Some(due), .. } = &self.mode {
            self.log(LogEvent::Drop(due.id.clone()), learner);
        }
        self.pose_next(learner.progress());
    }

    fn finish(&mut self) {
        self.round = None;
        self.events.push(TrainerEvent::Finished);
    }
}

/// Deals a puzzle, and makes the moves that the player has found in it already.
fn puzzle<G: Hosted>(next: NextPuzzle, cancel: &Cancel) -> Option<Round<G>> {
    let puzzle = G::puzzle(next.rating, next.id, cancel)?;
    let mut position = puzzle.position;
    let mut moves = Vec::new();
    for text in next.moves.into_iter().take(puzzle.moves.saturating_sub(1)) {
        // Another release may have dealt another puzzle.
        let action = position.parse_move(&text).ok();
        let Some(after) = action.and_then(|action| after_move(&position, &action)) else { break };
        position = after;
        moves.push(text);
    }
    let mut round = Round::new(puzzle.idea, asking(position, cancel)?, Stage::Asked);
    let moves_left = puzzle.moves - moves.len();
    round.puzzle = Some(PuzzleState { id: next.id, rating: puzzle.rating, moves, moves_left });
    Some(round)
}

fn after_move<G: Hosted>(position: &G, action: &G::Move) -> Option<G> {
    let mut after = position.clone();
    after.play(action).ok()?;
    (!after.is_over()).then_some(after)
}

/// A position of a puzzle, with the hint as its solution. None if the game is over.
pub(super) fn asking<G: Hosted>(position: G, cancel: &Cancel) -> Option<Exercise<G>> {
    let solution = position.explain(None, cancel)?;
    Some(Exercise::new(position, solution))
}
