//! Judging an answer, and adding a first try to the logbook.

use arcade_engine::{Exercise, Explanation, Grade};

use super::posing::asking;
use super::{Mode, Trainer, TrainerEvent};
use crate::game::Hosted;
use crate::jobs::GRACE;
use crate::learn::learner::Learner;
use crate::learn::lessons::Status;
use crate::learn::round::Stage;
use crate::store::{ExerciseAnswer, LogEvent, PuzzleAnswer};

pub(super) struct Graded<G: Hosted> {
    action: G::Move,
    after: G,
    grade: Grade<G>,
    /// What a puzzle goes on to ask, if the move is right and not its last.
    sequel: Option<Exercise<G>>,
}

#[derive(Clone, Copy, PartialEq)]
enum FirstTry {
    Right,
    Wrong,
    Hinted,
}

impl<G: Hosted> Trainer<G> {
    /// Shows more of the solution, and at last makes its move.
    pub(super) fn reveal(&mut self, learner: &mut Learner) {
        let Some(round) = self.round() else { return };
        if round.takes_answers() {
            self.record(FirstTry::Hinted, learner);
        } else if !matches!(round.stage(), Stage::Text | Stage::Example) {
            return;
        }
        let Some(round) = &mut self.round else { return };
        if round.reveal() {
            return self.events.push(TrainerEvent::Explained);
        }
        let solution = round.solution().clone();
        let before = round.asked().clone();
        let Some(action) = solution.action().cloned() else { return };
        let action = before.amend(action);
        let mut after = before.clone();
        let _ = after.play(&action);
        round.solve(after, solution);
        self.events.push(TrainerEvent::Moved { before, action });
    }

    pub(super) fn grade(&mut self, action: G::Move, learner: &mut Learner) {
        let Some(round) = self.round() else { return };
        let before = round.asked().clone();
        // Where one key stands for several moves, the first speaks for them.
        let Some(action) = before.unfold(action).into_iter().next() else { return };
        let action = before.amend(action);
        let mut after = before.clone();
        if let Err(refusal) = after.play(&action) {
            return match before.explain_refusal(&action) {
                Some(why) => self.take_wrong(why, learner),
                None => self.remark(refusal.to_string()),
            };
        }
        let idea = (!round.is_puzzle()).then(|| round.idea());
        let goes_on = round.is_clean() && round.puzzle.as_ref().is_some_and(|it| it.moves_left > 1);
        self.grading = Some(self.workers.start(GRACE, move |cancel| {
            let grade = match idea {
                Some(idea) => before.grade(idea, &action, cancel),
                None => before.grade_puzzle(&action, cancel),
            };
            let has_sequel = goes_on && matches!(grade, Grade::Right(_));
            let sequel = has_sequel.then(|| asking(after.clone(), cancel)).flatten();
            Graded { action, after, grade, sequel }
        }));
    }

    pub(super) fn take_grade(&mut self, graded: Graded<G>, learner: &mut Learner) {
        // A job that was told to give up may have any verdict.
        let is_void = self.workers.is_quitting();
        let Some(round) = self.round.as_mut().filter(|_| !is_void) else { return };
        let Graded { action, after, grade, sequel } = graded;
        let moved = TrainerEvent::Moved { before: round.asked().clone(), action: action.clone() };
        match (grade, sequel) {
            (Grade::Right(_), Some(sequel)) => {
                round.advance(&action, sequel);
                self.events.push(moved);
                self.note_puzzle_moves(learner);
            }
            (Grade::Right(why), None) => self.take_right(after, why, moved, learner),
            (Grade::Wrong(why), _) => self.take_wrong(why, learner),
            (Grade::Beside { remark, stands }, _) => {
                if stands {
                    round.mark(after);
                    self.events.push(moved);
                }
                self.remark(remark);
            }
            (Grade::Working, _) => {
                round.mark(after);
                self.events.push(moved);
            }
        }
    }

    fn take_right(
        &mut self,
        after: G,
        why: Explanation<G>,
        moved: TrainerEvent<G>,
        learner: &mut Learner,
    ) {
        self.record(FirstTry::Right, learner);
        let Some(round) = &mut self.round else { return };
        round.solve(after, why);
        if let Mode::Rush(rush) = &mut self.mode {
            let text = rush.score();
            self.events.push(TrainerEvent::Scored { is_right: true, text });
            return self.pose_next(learner.progress());
        }
        self.events.push(moved);
    }

    fn take_wrong(&mut self, why: Explanation<G>, learner: &mut Learner) {
        let Some(round) = &mut self.round else { return };
        let was_clean = round.is_clean();
        round.refute(why);
        if was_clean {
            self.log_first_try(FirstTry::Wrong, learner);
        }
        let (Mode::Rush(rush), Some(round)) = (&mut self.mode, &self.round) else {
            return self.events.push(TrainerEvent::Explained);
        };
        let text = rush.miss(round.clone());
        self.events.push(TrainerEvent::Scored { is_right: false, text });
        if !self.end_rush_if_due(learner) {
            self.pose_next(learner.progress());
        }
    }

    /// Keeps a puzzle's right moves, so that it waits where it stands.
    fn note_puzzle_moves(&mut self, learner: &mut Learner) {
        let Some(puzzle) = self.round().and_then(|round| round.puzzle.as_ref()) else { return };
        let text = format!("{} more.", puzzle.moves_left);
        let event = LogEvent::PuzzleMoves { id: puzzle.id, moves: puzzle.moves.clone() };
        if matches!(self.mode, Mode::Puzzles { .. }) {
            self.log(event, learner);
        }
        self.events.push(TrainerEvent::Scored { is_right: true, text });
    }

    /// Only the first thing that a player does with a board counts, and it is kept at once.
    fn record(&mut self, first_try: FirstTry, learner: &mut Learner) {
        if self.round().is_some_and(|round| round.is_clean()) {
            self.log_first_try(first_try, learner);
        }
    }

    fn log_first_try(&mut self, first_try: FirstTry, learner: &mut Learner) {
        let Some(round) = &self.round else { return };
        let right = first_try == FirstTry::Right;
        let ms = round.elapsed().as_millis() as u64;
        let event = match (&mut self.mode, &round.puzzle) {
            (Mode::Lesson { index, has_just_passed }, _) => {
                let before = learner.progress().lesson(&self.syllabus, *index);
                let passes =
                    right && before.status != Status::Passed && before.run + 1 >= before.needed;
                *has_just_passed = passes;
                LogEvent::Exercise(ExerciseAnswer {
                    lesson: round.idea().id.into(),
                    ms: right.then_some(ms),
                    hinted: first_try == FirstTry::Hinted,
                    passes,
                })
            }
            (Mode::Drills { current: Some(due), .. }, _) => {
                LogEvent::Drill { of: due.id.clone(), day: learner.progress().today(), right }
            }
            (Mode::Puzzles { is_repeat }, Some(puzzle)) => {
                learner.read();
                *is_repeat = learner.progress().rating(G::NAME).has_answered(puzzle.id);
                if *is_repeat {
                    return;
                }
                let ms = ms.try_into().unwrap_or(u32::MAX);
                let idea = round.idea().id.into();
                LogEvent::Puzzle(PuzzleAnswer {
                    id: puzzle.id,
                    rating: puzzle.rating,
                    idea,
                    right,
                    ms,
                })
            }
            _ => return,
        };
        self.log(event, learner);
    }

    pub(super) fn log(&mut self, event: LogEvent, learner: &mut Learner) {
        self.has_logged = true;
        learner.log(G::NAME, event);
    }
}
