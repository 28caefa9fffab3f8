//! One board with its slides rated, and how an answer fares on it.

use arcade_engine::{Explanation, Grade, Idea};

use super::lesson::{Lesson, compare, rivals};
use crate::teach::reasons::Reason;
use crate::teach::reasons::facts::gives_up_corner;
use crate::teach::{Verdicts, ideas};
use crate::{Direction, Twenty48};

/// A position that has a move, with the verdicts on its slides.
pub(super) struct Choice {
    pub(super) game: Twenty48,
    pub(super) verdicts: Verdicts,
    /// The slide that a hint advises.
    pub(super) best: Direction,
}

impl Choice {
    /// Judges the slides of a position. None if no move is left.
    pub(super) fn new(game: &Twenty48) -> Option<Self> {
        let verdicts = Verdicts::for_game(game);
        Some(Self { game: game.clone(), best: verdicts.best()?, verdicts })
    }

    /// Whether a slide is no fault.
    pub(super) fn is_sound(&self, direction: Direction) -> bool {
        !self.verdicts.is_fault(direction)
    }

    /// Whether a hint advises this slide, and every other is a fault.
    pub(super) fn has_only(&self, direction: Direction) -> bool {
        self.best == direction && !rivals(&self.game.board, direction).any(|it| self.is_sound(it))
    }

    /// Whether some slide is wrong by the lesson's idea, whoever does its task is never wrong, and
    /// the best slide does it.
    pub(super) fn suits(&self, lesson: Lesson) -> bool {
        let Self { game, best, .. } = self;
        let wrong = Vec::from_iter(
            rivals(&game.board, *best).filter(|&direction| !self.is_sound(direction)),
        );
        let Lesson::Tactic(idea) = lesson else { return !wrong.is_empty() };
        let why = |&direction: &Direction| Some(lesson.reason(game, *best, direction)?.idea);
        let outdoes = |direction| {
            !gives_up_corner(&game.board, direction)
                && lesson.reason(game, direction, *best).is_some()
        };
        !gives_up_corner(&game.board, *best)
            && !rivals(&game.board, *best).any(outdoes)
            && wrong.iter().all(|direction| why(direction).is_some())
            && wrong.iter().any(|direction| why(direction) == Some(idea))
    }

    /// Each slide that the lesson holds against `direction`. The one that it is most about comes
    /// last.
    pub(super) fn objections(
        &self,
        lesson: Lesson,
        direction: Direction,
    ) -> Vec<(Direction, Reason)> {
        let board = &self.game.board;
        let is_told = |&rival: &Direction| lesson != Lesson::WholeBoard || !self.is_sound(rival);
        let object = |rival| Some((rival, lesson.reason(&self.game, direction, rival)?));
        let mut objections =
            Vec::from_iter(rivals(board, direction).filter(is_told).filter_map(object));
        objections.sort_unstable_by_key(|&(rival, _)| {
            (!gives_up_corner(board, rival), !self.is_sound(rival), rival as u8)
        });
        objections
    }

    pub(super) fn grade(&self, lesson: Lesson, answer: Direction) -> Option<Grade<Twenty48>> {
        let Self { game, best, .. } = self;
        let against = lesson.reason(game, *best, answer);
        if !self.is_sound(answer) {
            let reason = match compare(game, *best, answer).and_then(|it| it.reason()) {
                // Losing the game outweighs whatever the lesson is about.
                Some(reason) if reason.idea == ideas::DEAD_END => Some(reason),
                reason => against.or(reason),
            };
            let step = self.refutation(answer, reason.as_ref())?;
            return Some(Grade::Wrong(Explanation::new(lesson.idea(), step)));
        }
        match against.filter(|_| lesson != Lesson::WholeBoard) {
            Some(reason) => {
                let remark = self.aside(answer, &reason);
                Some(Grade::Beside { remark, stands: false })
            }
            None => self.praise(lesson, answer).map(Grade::Right),
        }
    }
}

/// What tells a sound slide from the most tempting of the faults.
pub(super) fn idea_behind(verdicts: &Verdicts, played: Direction) -> Option<Idea> {
    let rival = verdicts.faults().pop()?;
    Some(verdicts.compare(played, rival)?.reason()?.idea)
}
