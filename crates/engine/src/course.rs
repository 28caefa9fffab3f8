//! The [`Course`] trait: what a game supplies in order to be learned.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Cancel, Explanation, Idea, Moment, Report, Session, Step, Teach};

/// The scale of difficulty, from a first move in the game to the hardest that hints explain.
pub const PUZZLE_RATINGS: RangeInclusive<u16> = 400..=2400;

/// Exercises, their grading, and what a played game shows of its player.
///
/// Every method is pure, as in [`Game`](crate::Game), and may take a moment.
pub trait Course: Teach {
    /// A position that needs `idea`, and another for each seed. None if the idea has no lesson.
    fn exercise(idea: Idea, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>>;

    /// Judges a legal move as an answer. Any right use of `idea` passes.
    fn grade(&self, idea: Idea, answer: &Self::Move, cancel: &Cancel) -> Grade<Self>;

    /// Why a move that the rules refused is a wrong answer all the same, where free tries of it would
    /// lead a guesser to the right one.
    fn explain_refusal(&self, _answer: &Self::Move) -> Option<Explanation<Self>> {
        None
    }

    /// A position from real-looking play whose difficulty is as near to `rating` as there is, and
    /// another for each seed. The same arguments give the same puzzle. None only if cancelled.
    fn puzzle(rating: u16, seed: u64, cancel: &Cancel) -> Option<Puzzle<Self>>;

    /// Judges a legal move in a puzzle, which names no idea. The move that [`Teach::explain`]
    /// advises is always right, and a sound move is never [`Grade::Beside`] the point.
    fn grade_puzzle(&self, answer: &Self::Move, cancel: &Cancel) -> Grade<Self>;

    /// The built-in difficulties that a player climbs, easiest first, each with the puzzle rating
    /// from which they are ready for it. By default all of them, evenly spread over the scale.
    fn ladder() -> Vec<(&'static str, u16)> {
        let names = Vec::from_iter(Self::difficulties().into_iter().map(|(name, _)| name));
        let step = PUZZLE_RATINGS.len() / names.len();
        names.into_iter().zip(PUZZLE_RATINGS.step_by(step)).collect()
    }

    /// What can be drilled of a moment that a review found in this position. None where there is
    /// nothing to learn, as after bad luck.
    fn drill(&self, _moment: &Moment<Self>, _cancel: &Cancel) -> Option<Drill> {
        None
    }

    /// A [`Drill`] as an exercise, turned, mirrored or relabelled by the seed. The position was
    /// stored, so it may be any text at all.
    fn recall(_idea: Idea, _position: &str, _seed: u64, _: &Cancel) -> Option<Exercise<Self>> {
        None
    }

    /// Each time that an idea came up in a finished game.
    fn occurrences(session: &Session<Self>, report: &Report<Self>, _: &Cancel) -> Vec<Occurrence> {
        let explained =
            report.assessments().iter().enumerate().filter_map(|(index, assessment)| {
                let idea = assessment.explanation()?.idea();
                Some(match assessment.mark() {
                    Some(mark) if mark.mistake => Occurrence::missed(idea),
                    _ => Occurrence::found(idea, session.thinking_time(index)),
                })
            });
        explained.collect()
    }

    /// A short game from this position, in which each seed brings other luck.
    fn practice(&self, _seed: u64) -> Option<Self::Deal> {
        None
    }

    /// Whether a deal is such a short game. It is in no record, and a restart deals it afresh.
    fn is_practice(_deal: &Self::Deal) -> bool {
        false
    }

    /// A sentence on how often such a short game is won, to set beside the player's own rate.
    fn par(_deal: &Self::Deal) -> Option<String> {
        None
    }

    /// The verdict on a move of such a short game, which is given once the move is made.
    fn comment(&self, _action: &Self::Move) -> Option<Comment> {
        None
    }

    /// Settings for whole games that need `idea`, if there are any.
    fn settings_for(_idea: Idea) -> Option<Self::Settings> {
        None
    }

    /// The idea that a deal from [`Course::settings_for`] needs. Each move in it is graded.
    fn practised_idea(_deal: &Self::Deal) -> Option<Idea> {
        None
    }

    /// The moves of such a deal that a player may skip, up to the point where its idea is needed.
    fn lead_up(_deal: &Self::Deal) -> Vec<Self::Move> {
        Vec::new()
    }
}

/// A position in which the player is asked for a move.
#[derive(Clone)]
pub struct Exercise<G: Teach> {
    pub position: G,
    /// One right answer, with its move. It is both the worked example and the hint.
    pub solution: Explanation<G>,
    /// What is said and shown of this board from the start, such as where on a large one to look.
    pub cue: Option<Step<G::Diagram>>,
}

impl<G: Teach> Exercise<G> {
    pub fn new(position: G, solution: Explanation<G>) -> Self {
        Self { position, solution, cue: None }
    }

    pub fn cued(self, cue: Step<G::Diagram>) -> Self {
        Self { cue: Some(cue), ..self }
    }
}

/// A rated position, in which the player has to find the idea as well as the move.
#[derive(Clone)]
pub struct Puzzle<G: Teach> {
    pub position: G,
    /// How many right moves in a row solve it.
    pub moves: usize,
    /// Its measured difficulty, within [`PUZZLE_RATINGS`]. A player of this rating solves half.
    pub rating: u16,
    /// The hardest idea that it needs, which has a lesson.
    pub idea: Idea,
}

/// The verdict on an answer. Its explanations are drawn on the position in which the answer was given.
#[derive(Clone)]
pub enum Grade<G: Teach> {
    /// The answer is right, as the explanation shows.
    Right(Explanation<G>),
    /// The answer is wrong, as the explanation shows. The move is not made.
    Wrong(Explanation<G>),
    /// A sound move, but by another idea, as the remark says. It is made only if it `stands`.
    Beside { remark: String, stands: bool },
    /// No answer at all, but a mark on the way to one. It is made.
    Working,
}

/// What is said of a move in practice.
#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub is_sound: bool,
    /// The verdict in a word or two, such as `A slip.`
    pub title: &'static str,
    pub text: String,
}

/// A position from a player's own game, and the idea that it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub idea: Idea,
    /// One line, which [`Course::recall`] reads in every later release.
    pub position: String,
}

impl Drill {
    pub fn new(idea: Idea, position: impl Into<String>) -> Self {
        Self { idea, position: position.into() }
    }
}

/// One time that an idea came up in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occurrence {
    pub idea: Idea,
    /// How long the player took to use it. None if they missed it.
    pub took: Option<Duration>,
}

impl Occurrence {
    pub fn found(idea: Idea, took: Duration) -> Self {
        Self { idea, took: Some(took) }
    }

    pub fn missed(idea: Idea) -> Self {
        Self { idea, took: None }
    }
}
